#include "app/cli/commands.h"
#include "app/cli/regression_error.h"
#include "app/cli/utf8_console.h"
#include "core/application/application.h"
#include "core/io/output_file.h"

#include <cstdio>
#include <cstdlib>

using namespace catscope;
using namespace catscope::cli;

namespace {

QString formatUsage()
{
    QString text = Tr::tr("Usage: catscope-cli COMMAND [options]") + "\n\n";
    for (const Command &command : getCommands())
        text += "  " + command.name.leftJustified(12) + command.description + '\n';
    return text + '\n' + Tr::tr("Add --help to a command to see its options.") + '\n';
}

void dispatchCommand(const QStringList &argumentList)
{
    const QString name = argumentList.value(0);
    if (name == "--version")
        return writeFile("-", "catscope-cli " CATSCOPE_VERSION "\n");
    if (name == "--help" || name == "-h" || name == "help")
        return writeFile("-", formatUsage().toUtf8());
    for (const Command &command : getCommands()) {
        if (command.name == name) {
            Arguments arguments(argumentList, command.description);
            command.run(arguments);
            return arguments.printImportReport();
        }
    }
    throw UsageError((name.isEmpty() ? Tr::tr("no command is given") : Tr::tr("there is no command “%1”").arg(name)) +
                     '\n' + formatUsage().trimmed());
}

/// Reports an allocation failure that no caller can catch, such as one in a destructor or a library's thread.
[[noreturn]] void handleTermination()
{
    try {
        if (const std::exception_ptr exception = std::current_exception())
            std::rethrow_exception(exception);
    } catch (const std::bad_alloc &) {
        std::fputs("catscope-cli: There is not enough memory for this.\n", stderr);
        std::_Exit(1);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "catscope-cli: internal error: %s\n", error.what());
    }
    std::abort();
}

} // namespace

int main(int argc, char *argv[])
{
    std::set_terminate(handleTermination);
    const QCoreApplication application(argc, argv);
    setUpApplication();
    enableUtf8Console();
    try {
        dispatchCommand(QCoreApplication::arguments().mid(1));
    } catch (const HelpShown &) {
        return 0;
    } catch (const UsageError &error) {
        printMessage(error.getMessage());
        return 2;
    } catch (const RegressionError &error) {
        printMessage(error.getMessage());
        return 3;
    } catch (const std::exception &error) {
        printMessage(formatException(error));
        return 1;
    }
    return 0;
}
