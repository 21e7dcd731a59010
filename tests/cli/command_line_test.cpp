#include "core/base/json.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void testAnnotateDetectsStandardInputFormat()
    {
        for (const QByteArray input : {"😀 fever", "{\"name\":\"a\",\"text\":\"😀 fever\"}\n",
                                       "name,text\na,😀 fever\n", "a|t|😀\na|a|fever\n"}) {
            const CliResult result = runCli({"annotate", "-m", getTestPackPath(), "-"}, input);
            QCOMPARE(result.exitCode, 0);
            const QJsonValue entity = parseJson(result.standardOutput)["entities"]["0"];
            QCOMPARE((QJsonArray{entity["cui"], entity["start"], entity["end"], entity["source_value"]}),
                     (QJsonArray{"EX033", 2, 7, "fever"}));
        }
    }

    void testAnnotateOutputIsIndependentOfThreadCount()
    {
        QByteArray input;
        for (int i = 0; i < 20000; ++i)
            input += "{\"text\":\"note " + QByteArray::number(i) + (i % 3 == 0 ? " valve MS" : " gout") + "\"}\n";
        const CliResult singleThreadResult =
            runCli({"annotate", "-m", getTestPackPath(), "--threads", "1", "-"}, input);
        QCOMPARE(singleThreadResult.standardOutput.count('\n'), 20000);
        QVERIFY(singleThreadResult.standardOutput ==
                runCli({"annotate", "-m", getTestPackPath(), "--threads", "3", "-"}, input).standardOutput);
    }

    void testExplainIncludesUnlinkedMentions()
    {
        const QJsonValue line = parseJson(
            runCli({"annotate", "-m", getTestPackPath(), "--explain", "-"}, "valve MS and ms").standardOutput);
        QCOMPARE(line["explanations"][0]["best_cui"], "EX002");
        QCOMPARE(line["explanations"][0]["candidates"][1]["score"], line["entities"]["0"]["acc"]);
        QCOMPARE(line["explanations"][1]["outcome"], "short_and_not_upper_case");
    }

    void testExitCodesDistinguishUsageAndInputErrors()
    {
        const TemporaryDirectory directory;
        const QString packPath = getTestPackPath();
        for (const QStringList &arguments : QList<QStringList>{{},
                                                               {"dance"},
                                                               {"info"},
                                                               {"annotate", "-m", packPath},
                                                               {"annotate", "-m", packPath, "--linker", "x", "-"},
                                                               {"annotate", "-m", packPath, "--threads", "0", "-"},
                                                               {"info", "-m", packPath, "--what"},
                                                               {"train", "-m", packPath, "-o", "x.zip"},
                                                               {"convert", "a", "-o", "b.doc"}})
            QCOMPARE(runCli(arguments).exitCode, 2);
        const QString documentPath = directory.writeFile("n.txt", "fever");
        for (const QStringList &arguments :
             QList<QStringList>{{"info", "-m", documentPath},
                                {"annotate", "-m", packPath, documentPath + ".lost"},
                                {"annotate", "-m", packPath, "-o", documentPath, documentPath},
                                {"evaluate", "-m", packPath, "--gold", documentPath}}) {
            const CliResult result = runCli(arguments);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, "n.txt");
            QCOMPARE(result.standardOutput, "");
        }
        QCOMPARE(readFileBytes(documentPath), "fever");
        QCOMPARE(runCli({"train", "--help"}).exitCode, 0);
    }

    void testParserAcceptsAllArgumentForms()
    {
        const QString packPath = getTestPackPath();
        for (const QStringList &arguments :
             QList<QStringList>{{"annotate", "-", "--model=" + packPath, "-o", "-"},
                                {"annotate", "--threshold", "-1", "-m", packPath, "--", "-"}})
            VERIFY_CONTAINS(runCli(arguments, "fever").standardOutput, "EX033");
        VERIFY_CONTAINS(runCli({"annotate", "-m", packPath, "[a,b]"}).standardError, "[a,b]: ");
        QCOMPARE(runCli({"info", "-m", packPath, "-m", packPath}).exitCode, 2);
        QCOMPARE(runCli({"info", "-m", packPath, "extra"}).exitCode, 2);
        QCOMPARE(runCli({"annotate", "-m", packPath, "--explain=false", "-"}).exitCode, 2);
        for (const QString command :
             {"info", "annotate", "types", "train", "evaluate", "build", "convert", "relations", "medication"})
            VERIFY_CONTAINS(runCli({command, "--help"}).standardOutput, "Usage: catscope-cli " + command);
    }

    void testOutOfMemoryIsReported()
    {
#if !defined(Q_OS_LINUX) || __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
        QSKIP("This build cannot run with a limited address space");
#endif
        // Each thread's stack is as large as the whole address space.
        const TemporaryDirectory directory;
        QProcess process;
        process.start("sh", {"-c", R"(ulimit -v 1000000 && ulimit -s 1000000 && exec "$0" "$@")",
                             QCoreApplication::applicationDirPath() + "/catscope-cli", "annotate", "-m",
                             getTestPackPath(), "--threads", "2", directory.writeFile("a.txt", "fever")});
        QVERIFY(process.waitForFinished());
        QCOMPARE(std::pair(process.exitStatus(), process.exitCode()), std::pair(QProcess::NormalExit, 1));
        VERIFY_CONTAINS(process.readAllStandardError(), "not enough memory");
    }

    void testFailedRunPreservesExistingOutput()
    {
        const TemporaryDirectory directory;
        const QString outputPath = directory.writeFile("out.jsonl", "old");
        QCOMPARE(runCli({"annotate", "-m", getTestPackPath(), "-o", outputPath, "-"}, "{\"text\":\"fever\"}\nbroken\n")
                     .exitCode,
                 1);
        QCOMPARE(readFileBytes(outputPath), "old");
    }

    void testConvertRejectsInvalidSpansUnlessSkipped()
    {
        const TemporaryDirectory directory;
        const QStringList arguments{
            "convert",
            directory.writeFile("p.txt", "1|t|fever\n1|a|cough\n1\t0\t5\tcough\tX\tD1\n1\t6\t11\tcough\tX\tD1\n"), "-o",
            directory.filePath("o.csv")};
        const CliResult failedResult = runCli(arguments);
        QCOMPARE(failedResult.exitCode, 1);
        VERIFY_CONTAINS(failedResult.standardError, "p.txt, line 3");
        QCOMPARE(runCli(arguments + QStringList{"--skip-bad-spans"}).exitCode, 0);
        QCOMPARE(readFileBytes(arguments.last()).count('\n'), 2);
    }

    void testOutputOptionsAreValidatedBeforeReadingInput()
    {
        VERIFY_CONTAINS(runCli({"train", "-m", "lost.zip", "--texts", "lost.csv", "-o", "tuned"}).standardError,
                        "must end in .zip");
        VERIFY_CONTAINS(
            runCli({"build", "--concepts", "lost.csv", "--linker", "type-sequence", "-o", "new.zip"}).standardError,
            "build it first");
    }

    void testCommandsAcceptLowercaseCuis()
    {
        const TemporaryDirectory directory;
        const QString tablePath = directory.writeFile("t.csv", "cui,type_id\nex033,NEW\n");
        const QString packPath = directory.filePath("out.zip");
        VERIFY_CONTAINS(runCli({"types", "-m", getTestPackPath(), "--assign", tablePath, "-o", packPath}).standardError,
                        "to 1 concept");
        QCOMPARE(runCli({"build", "-m", getTestPackPath(), "--keep", tablePath, "-o", packPath}).exitCode, 0);
    }
};

CATSCOPE_TEST(CommandLineTest)
#include "command_line_test.moc"
