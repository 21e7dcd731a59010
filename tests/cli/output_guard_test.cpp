#include "core/project/project.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

namespace {

/// Verifies that the command exits with status 1 and leaves `outputPath` unchanged.
void verifyOutputRefused(const QStringList &arguments, const QString &outputPath, const QString &expectedMessage)
{
    const QByteArray originalContent = readFileBytes(outputPath);
    const CliResult result = runCli(arguments + QStringList{"-o", outputPath});
    QCOMPARE(result.exitCode, 1);
    VERIFY_CONTAINS(result.standardError, expectedMessage);
    QCOMPARE(readFileBytes(outputPath), originalContent);
}

} // namespace

class OutputGuardTest : public QObject {
    Q_OBJECT

private slots:
    void testNoCommandReplacesProject()
    {
        const TemporaryDirectory directory;
        const QString projectPath = directory.filePath("study.catscope");
        Project::create(projectPath);
        const QString copyPath = directory.filePath("study.bak");
        QVERIFY(QFile::copy(projectPath, copyPath));
        const QString pack = getTestPackPath();
        const QString input = directory.writeFile("gold.pubtator", "1|t|fever\n1|a|x\n1\t0\t5\tfever\tX\tEX033\n");
        for (const QStringList &arguments : QList<QStringList>{{"annotate", "-m", pack, input},
                                                               {"evaluate", "-m", pack, "--gold", input},
                                                               {"relations", "-m", pack, input},
                                                               {"medication", "info", "--visits", input},
                                                               {"convert", input, "--to", "trainer"}}) {
            verifyOutputRefused(arguments, projectPath, "is a project");
            verifyOutputRefused(arguments, copyPath, "is a project");
        }
        VERIFY_CONTAINS(runCli({"train", "-m", pack, "--texts", input, "--checkpoint", projectPath, "-o",
                                directory.filePath("o.zip")})
                            .standardError,
                        "is a project");
    }

    void testOutputDoesNotReplaceFileInsideInputDirectory()
    {
        const TemporaryDirectory directory;
        QVERIFY(QDir(directory.path()).mkpath("notes/2024"));
        const QString notePath = directory.writeFile("notes/2024/a.txt", "fever");
        const QStringList arguments{"annotate", "-m", getTestPackPath(), directory.filePath("notes")};
        verifyOutputRefused(arguments, notePath, "is inside the input");
        QCOMPARE(runCli(arguments + QStringList{"-o", directory.filePath("notes/new.jsonl")}).exitCode, 1);
        QVERIFY(!QFileInfo::exists(directory.filePath("notes/new.jsonl")));
        QCOMPARE(runCli(arguments + QStringList{"-o", directory.filePath("notes.jsonl")}).exitCode, 0);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(notePath, directory.filePath("link.jsonl")));
        verifyOutputRefused(arguments, directory.filePath("link.jsonl"), "is inside the input");
        const QString linkedNotePath = directory.writeFile("b.txt", "cough");
        QVERIFY(QFile::link(linkedNotePath, directory.filePath("notes/b.txt")));
        verifyOutputRefused(arguments, linkedNotePath, "is inside the input");
#endif
    }

    void testOutputIsNotAddedToPackDirectory()
    {
        const TemporaryDirectory directory;
        directory.writeFile("model_card.json", "{}");
        const CliResult result = runCli({"annotate", "-m", directory.path(), "-", "-o", directory.filePath("o.jsonl")});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "is inside the input");
        QVERIFY(!QFileInfo::exists(directory.filePath("o.jsonl")));
    }

    void testOutputDoesNotReplaceCompanionFile()
    {
        const TemporaryDirectory directory;
        verifyOutputRefused({"convert", directory.writeFile("a.ann", "")}, directory.writeFile("a.txt", "fever"),
                            "is also an input");
        verifyOutputRefused({"annotate", "-m", directory.writeFile("cdb.dat", ""), "-"},
                            directory.writeFile("vocab.dat", "x"), "is also an input");
    }

    void testOnlyPackOutputReplacesSourcePack()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.writeFile("p.zip", readFileBytes(getTestPackPath()));
        const QString notePath = directory.writeFile("a.txt", "fever and cough");
        verifyOutputRefused({"annotate", "-m", packPath, notePath}, packPath, "is also an input");
        verifyOutputRefused({"train", "-m", getTestPackPath(), "--texts", notePath, "--encoder", packPath}, packPath,
                            "is also an input");
        QCOMPARE(runCli({"train", "-m", packPath, "--texts", notePath, "-o", packPath}).exitCode, 0);
        QVERIFY(readFileBytes(packPath) != readFileBytes(getTestPackPath()));
    }
};

CATSCOPE_TEST(OutputGuardTest)
#include "output_guard_test.moc"
