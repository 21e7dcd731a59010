#pragma once

namespace catscope::cli {

/// On Windows, sets stdin and stdout to binary mode and the console output code page to UTF-8 until the process exits.
void enableUtf8Console();

} // namespace catscope::cli
