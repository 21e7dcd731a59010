#include "core/base/json.h"
#include "core/project/regression_cases.h"
#include "tests/support/core/optimization_corpus.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class DiffOptimizeTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    const QString m_trainingPath = writeTrainerExport(m_directory, makeOptimizationCorpus(20), "train.json");
    const QString m_goldPath = writeTrainerExport(m_directory, makeOptimizationCorpus(8, "Today: "), "gold.json");
    const QString m_packPath = m_directory.filePath("optimized.zip");
    CliResult m_optimizationResult;

private slots:
    void initTestCase()
    {
        m_optimizationResult = runCli({"optimize", "-m", getTestPackPath(), "--annotations", m_trainingPath, "--report",
                                       m_directory.filePath("report.json"), "-o", m_packPath});
        QVERIFY2(m_optimizationResult.exitCode == 0, qPrintable(m_optimizationResult.standardError));
    }

    void testOptimizeListsChangesAndHeldOutScores()
    {
        VERIFY_CONTAINS(m_optimizationResult.standardError, "\n  tummy bug\tEX022\n");
        VERIFY_CONTAINS(m_optimizationResult.standardError, "Removed names:\n  knee\tEX044\n");
        const QJsonValue report = parseJson(readFileBytes(m_directory.filePath("report.json")));
        QCOMPARE((QJsonArray{report["held_out"]["documents"], report["counts"]["names_added"],
                             report["names"][0]["name"], report["names"][0]["spurious_mentions"]}),
                 (QJsonArray{4, 1, "knee", 20}));
    }

    void testOptimizeRejectsBadUsage()
    {
        const QStringList arguments{"optimize", "-m", getTestPackPath(), "-o", m_directory.filePath("unused.zip")};
        QCOMPARE(runCli(arguments).exitCode, 2);
        QCOMPARE(runCli(arguments + QStringList{"--annotations", m_trainingPath, "--linker", "combined"}).exitCode, 2);
        QCOMPARE(runCli(arguments + QStringList{"--annotations", m_trainingPath, "--report", m_trainingPath}).exitCode,
                 1);
    }

    void testDiffReportsContentsLinkCountsAndScores()
    {
        const CliResult result =
            runCli({"diff", getTestPackPath(), m_packPath, "--gold", m_goldPath, "--fail-on-regression", "--texts",
                    m_directory.writeFile("notes.csv", "text\nknee and knee\n")});
        QCOMPARE(result.exitCode, 0);
        const QJsonValue report = parseJson(result.standardOutput);
        QCOMPARE(
            (QJsonArray{report["regression"], report["counts"]["names_removed"], report["scores"]["after"]["f1"],
                        report["scores"]["broken_count"], report["link_counts"]["by_concept"][0]}),
            (QJsonArray{false, 1, 1, 0, QJsonObject{{"cui", "EX044"}, {"name", "Knee"}, {"before", 2}, {"after", 0}}}));
        QVERIFY(report["scores"]["p_value"].toDouble() < 0.05);
    }

    void testDiffExitsWithStatus3OnRegressionOnlyIfAsked()
    {
        const QStringList arguments{"diff", m_packPath, getTestPackPath(), "--gold", m_goldPath};
        QCOMPARE(runCli(arguments).exitCode, 0);
        const CliResult result = runCli(arguments + QStringList{"--fail-on-regression"});
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(parseJson(result.standardOutput)["regression"], true);
    }

    void testDiffChecksPinnedCasesOfProject()
    {
        ProjectFixture fixture(m_directory.writeFile("pinned.csv", "text\nhis knee\n"));
        fixture.recordVerdict(1, 0, Verdict::Correct);
        setDecisionPinned(*fixture.project, {1, {4, 8}}, true);
        fixture.project.reset();
        const CliResult result =
            runCli({"diff", getTestPackPath(), m_packPath, "--gold", fixture.path, "--fail-on-regression"});
        QCOMPARE(result.exitCode, 3);
        const QJsonValue pinnedCase = parseJson(result.standardOutput)["regression_cases"][0];
        QCOMPARE((QJsonArray{pinnedCase["cui"], pinnedCase["passed_before"], pinnedCase["passed_after"]}),
                 (QJsonArray{"EX044", true, false}));
    }

    void testDiffRejectsTrainingDocumentsAndBadUsage()
    {
        const CliResult result = runCli({"diff", getTestPackPath(), m_packPath, "--gold", m_trainingPath});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "--include-training-documents");
        QCOMPARE(runCli({"diff", m_packPath}).exitCode, 2);
        QCOMPARE(runCli({"diff", getTestPackPath(), m_packPath, "-o", m_packPath}).exitCode, 1);
    }
};

CATSCOPE_TEST(DiffOptimizeTest)
#include "diff_optimize_test.moc"
