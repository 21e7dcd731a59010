#pragma once

namespace catscope::test {

/// Runs the test class that the first command-line argument names, with Qt Test's options after it, and returns the
/// exit status. The test classes of a layer share one executable, so that only one link step is needed.
int runNamedTest();

} // namespace catscope::test
