#include "tests/support/core/test_runner.h"

#include "tests/support/core/test.h"

namespace catscope::test {

namespace {

QMap<QString, std::function<QObject *()>> &getTestFactories()
{
    static QMap<QString, std::function<QObject *()>> factories;
    return factories;
}

} // namespace

bool registerTest(const char *file, const std::function<QObject *()> &factory) noexcept
{
    getTestFactories().insert(QFileInfo(QString::fromUtf8(file)).baseName(), factory);
    return true;
}

int runNamedTest()
{
    const QString name = QCoreApplication::arguments().value(1);
    if (!getTestFactories().contains(name)) {
        qWarning("The first argument must be one of: %s", qPrintable(getTestFactories().keys().join(' ')));
        return 2;
    }
    constexpr int skippedStatus = 77;
    if (name.startsWith("reference_") && qEnvironmentVariableIsEmpty("CATSCOPE_REFERENCE_DATA"))
        return skippedStatus;
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const std::unique_ptr<QObject> test(getTestFactories().value(name)());
    return QTest::qExec(test.get(), QCoreApplication::arguments().mid(1));
}

} // namespace catscope::test
