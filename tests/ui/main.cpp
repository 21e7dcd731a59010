#include "tests/support/core/test_runner.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    catscope::test::setUpGuiTestEnvironment();
    return catscope::test::runNamedTest();
}
