#include "core/io/output_file.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class OutputFileTest : public QObject {
    Q_OBJECT

    static QStringList listEntries(const TemporaryDirectory &directory)
    {
        return QDir(directory.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void testFullDiskErrorNamesCauseAndKeepsOldFile()
    {
        NEEDS_FULL_DISK();
        const TemporaryDirectory directory;
        const QString path = directory.writeFile("out", "old");
        for (const qsizetype byteCount : {2000, 200000}) {
            QString error;
            {
                const FullDiskSimulator fullDisk(1000);
                error = captureErrorMessage([&] { writeFile(path, QByteArray(byteCount, 'x')); });
            }
            VERIFY_CONTAINS(error, qt_error_string(EFBIG));
        }
        QCOMPARE(readFileBytes(path), "old");
        QCOMPARE(listEntries(directory), {"out"});
    }

    void testCommitPreservesLinkAndPermissions()
    {
#ifdef Q_OS_WIN
        QSKIP("Needs POSIX links and permissions");
#endif
        const TemporaryDirectory directory;
        const QString path = directory.filePath("out");
        writeFile(path, "old");
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadGroup));
        QVERIFY(QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadGroup));
        QVERIFY(QFile::link(path, directory.filePath("link")));
        writeFile(directory.filePath("link"), "new");
        QCOMPARE(readFileBytes(path), "new");
        QVERIFY(QFile::permissions(path).testFlag(QFile::ReadGroup));
    }

    void testNextRunRemovesOnlyAbandonedStagingDirectories()
    {
        const TemporaryDirectory directory;
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/catscope-cli",
                      {"annotate", "-m", getTestPackPath(), "-o", directory.filePath("out.jsonl"), "-"});
        QTRY_COMPARE_WITH_TIMEOUT(listEntries(directory).size(), 1, 60000);
        QTRY_VERIFY(QDir(directory.filePath(listEntries(directory).first())).exists("lock"));
        QCOMPARE(runCli({"--version"}).exitCode, 0);
        QCOMPARE(listEntries(directory).size(), 1);
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(runCli({"--version"}).exitCode, 0);
        QCOMPARE(listEntries(directory), QStringList());
    }
};

CATSCOPE_TEST(OutputFileTest)
#include "output_file_test.moc"
