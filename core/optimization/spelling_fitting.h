#pragma once

#include "core/optimization/example_sets.h"

namespace catscope {

/// Protects from spelling correction the words whose correction mostly gives wrong links in `sets`, as "injection" to
/// "infection" does, so that those links do not count against the name. A word must be public, or occur in lower case
/// in five sources.
void protectMiscorrectedWords(ModelEditor &editor, const ExampleSets &sets, const Progress &progress);

} // namespace catscope
