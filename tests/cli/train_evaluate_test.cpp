#include "core/base/json.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class TrainEvaluateTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    const QByteArray m_trainingData =
        "1|t|A tummy bug.\n1|a|Fever.\n1\t2\t11\ttummy bug\tX\tEX022\n1\t13\t18\tFever\tX\tEX033\n\n";
    const QByteArray m_testData = "2|t|Gout and cough.\n2|a|None.\n2\t0\t4\tGout\tX\tEX025\n\n";
    const QString m_trainingPath = m_directory.writeFile("train.pubtator", m_trainingData);
    const QString m_packPath = m_directory.filePath("trained.zip");
    CliResult m_trainingResult;

private slots:
    void initTestCase()
    {
        const QString notesPath =
            m_directory.writeFile("notes.csv", "text\n" + QByteArray("a tummy bug\n").repeated(5));
        m_trainingResult = runCli({"train", "-m", getTestPackPath(), "--annotations", m_trainingPath, "--check-on",
                                   notesPath, "-o", m_packPath});
        QCOMPARE(m_trainingResult.exitCode, 0);
    }

    void testTrainListsAddedNamesAndLinkCountsBeforeSaving()
    {
        const QString messagesBeforeSaving = m_trainingResult.standardError.section(m_packPath, 0, 0);
        VERIFY_CONTAINS(messagesBeforeSaving, "\n  tummy bug\tEX022\n");
        VERIFY_CONTAINS(messagesBeforeSaving, " 0 → 5");
    }

    void testEvaluateExcludesTrainingDocuments()
    {
        const CliResult result = runCli({"evaluate", "-m", m_packPath, "--gold",
                                         m_directory.writeFile("all.pubtator", m_trainingData + m_testData)});
        const QJsonValue report = parseJson(result.standardOutput);
        QCOMPARE(
            (QJsonArray{report["documents"], report["excluded_training_documents"], report["precision"],
                        report["sample_sizes"]["precision"], report["by_concept"]["EX025"]["sample_sizes"]["recall"]}),
            (QJsonArray{1, 1, 0.5, 2, 1}));
        QCOMPARE(std::lround(1000 * report["confidence_intervals"]["precision"][0].toDouble()), 95);
        VERIFY_CONTAINS(result.standardError, "Excluded 1 document");
    }

    void testEvaluateFailsWithoutHeldOutDocuments()
    {
        const QStringList arguments{"evaluate", "-m", m_packPath, "--gold", m_trainingPath};
        const CliResult result = runCli(arguments);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.standardOutput, "");
        VERIFY_CONTAINS(result.standardError, "--include-training-documents");
        const QJsonValue report =
            parseJson(runCli(arguments + QStringList{"--include-training-documents"}).standardOutput);
        QCOMPARE((QJsonArray{report["f1"], report["included_training_documents"]}), (QJsonArray{1, 1}));
    }

    void testEvaluateWritesCsvForCsvSuffix()
    {
        const QString reportPath = m_directory.filePath("report.csv");
        runCli({"evaluate", "-m", m_packPath, "--gold", m_directory.writeFile("test.pubtator", m_testData), "-o",
                reportPath});
        VERIFY_CONTAINS(readFileBytes(reportPath), R"("current","overall","","","1","0.5000","0.0945","0.9055","2",)");
    }

    void testPrefixedIdsResolveAndUnknownIdsStop()
    {
        const QString prefixedPath =
            m_directory.writeFile("prefixed.pubtator", QByteArray(m_testData).replace("EX", "MESH:EX"));
        QCOMPARE(parseJson(runCli({"evaluate", "-m", m_packPath, "--gold", prefixedPath}).standardOutput)["recall"], 1);
        const QString unknownPath =
            m_directory.writeFile("unknown.pubtator", QByteArray(m_trainingData).replace("EX", "C0"));
        const QStringList trainArguments{
            "train", "-m", m_packPath, "--annotations", unknownPath, "-o", m_directory.filePath("new.zip")};
        for (const QStringList &arguments : {trainArguments, {"evaluate", "-m", m_packPath, "--gold", unknownPath}}) {
            const CliResult result = runCli(arguments);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.standardError, "--allow-new-concepts");
        }
        QCOMPARE(runCli(trainArguments + QStringList{"--allow-new-concepts"}).exitCode, 0);
    }
};

CATSCOPE_TEST(TrainEvaluateTest)
#include "train_evaluate_test.moc"
