#include "core/application/application.h"
#include "tests/support/core/test_runner.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    catscope::setUpApplication();
    return catscope::test::runNamedTest();
}
