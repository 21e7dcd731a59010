#include "app/cli/utf8_console.h"

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace catscope::cli {

void enableUtf8Console()
{
#ifdef _WIN32
    // In text mode, newline translation would invalidate character offsets, and Ctrl+Z would be read as end of file.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    static const UINT oldCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(oldCodePage); });
#endif
}

} // namespace catscope::cli
