#include "core/base/json.h"
#include "core/project/sample_store.h"
#include "tests/support/core/meta_labels.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class EvaluateCausesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    const QString m_goldPath = writeGold(30);

    QString writeGold(int documentCount) const
    {
        std::vector<Document> documents;
        documents.reserve(std::size_t(documentCount));
        for (int i = 0; i < documentCount; ++i)
            documents.push_back(makeAnnotatedDocument(QString::number(i),
                                                      u"a tummy bug, acute gout and asthma on day %1"_s.arg(i),
                                                      {{"tummy bug", "EX022", Verdict::Correct},
                                                       {"acute gout", "EX025", Verdict::Correct},
                                                       {"asthma", "EX023", Verdict::Correct}}));
        return writeTrainerExport(m_directory, documents, u"gold%1.json"_s.arg(documentCount));
    }

    static CliResult runEvaluate(const QStringList &options)
    {
        return runCli(QStringList{"evaluate", "-m", getTestPackPath()} + options);
    }

    static QJsonValue readReport(const QStringList &options) { return parseJson(runEvaluate(options).standardOutput); }

private slots:
    void testReportHasCausesNamesAndRelaxedScores()
    {
        const QJsonValue report = readReport({"--gold", m_goldPath});
        QCOMPARE((QJsonArray{report["causes"][0]["cause"], report["causes"][0]["count"], report["causes"][1]["count"],
                             report["false_positives"], report["false_negatives"]}),
                 (QJsonArray{"boundary", 60, 30, 30, 60}));
        const QJsonValue phrase = report["causes"][1]["phrases"][0];
        QCOMPARE((QJsonArray{phrase["text"], phrase["expected"], phrase["expected_name"], phrase["found"]}),
                 (QJsonArray{"tummy bug", "EX022", "Pneumonia", QJsonValue()}));
        QCOMPARE(report["by_concept"]["EX025"]["name"], "Gout");
        QCOMPARE(report["examples"][0]["expected_name"], "Pneumonia");
        QCOMPARE((QJsonArray{report["f1"], report["relaxed"]["overlap"]["f1"], report["document_level"]["f1"]}),
                 (QJsonArray{0.4, 0.8, 0.8}));
        QVERIFY(!runEvaluate({"--gold", m_goldPath, "--examples", "0"}).standardOutput.contains("tummy"));
    }

    void testSetChangesEvaluationAnnotationAndSavedPack()
    {
        QCOMPARE(readReport({"--gold", m_goldPath, "--set", "min_name_len=5"})["precision"], 1);
        const QString packPath = m_directory.filePath("set.zip");
        QCOMPARE(runCli({"types", "-m", getTestPackPath(), "--set", "min_name_len=5", "-o", packPath}).exitCode, 0);
        for (const QStringList &options :
             {QStringList{"-m", packPath}, {"-m", getTestPackPath(), "--set", "min_name_len=5"}}) {
            const QByteArray output = runCli(QStringList{"annotate", "-"} + options, "gout and asthma").standardOutput;
            QCOMPARE(parseJson(output)["entities"].toObject().size(), 1);
        }
        const CliResult result = runEvaluate({"--gold", m_goldPath, "--set", "min_name_len=long"});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.standardError, "min_name_len: expected an integer");
    }

    void testTestSplitIsStableWhenDocumentsAreAdded()
    {
        const auto listDocumentNames = [](const QString &path, const QString &split) {
            QSet<QString> names;
            for (const QJsonValue &example :
                 readReport({"--gold", path, "--split", split, "--examples", "999"})["examples"].toArray())
                names.insert(example["document"].toString());
            return names;
        };
        const QSet<QString> testNames = listDocumentNames(m_goldPath, "test");
        const QSet<QString> developmentNames = listDocumentNames(m_goldPath, "development");
        QVERIFY(!testNames.isEmpty() && !testNames.intersects(developmentNames));
        QCOMPARE(testNames.size() + developmentNames.size(), 30);
        const QSet<QString> laterTestNames = listDocumentNames(writeGold(60), "test");
        QVERIFY(laterTestNames.contains(testNames) && !laterTestNames.intersects(developmentNames));
    }

    void testLockedSampleIsTestSplit()
    {
        const ProjectFixture fixture(m_goldPath);
        lockDocuments(*fixture.project, "test", {1, 2});
        for (const auto &[split, documentCount] : {std::pair("test", 2), {"development", 28}, {"all", 30}})
            QCOMPARE(readReport({"--gold", fixture.path, "--split", split})["documents"], documentCount);
    }

    void testTextsListSuspectsWithoutGold()
    {
        const QJsonValue report =
            readReport({"--texts", m_directory.writeFile("notes.csv", "text\ngout\nasthma and Gout\n")});
        QCOMPARE((QJsonArray{report["suspects"][0]["cause"], report["suspects"][0]["phrases"][0]["count"],
                             report["unlabeled_documents"]}),
                 (QJsonArray{"short_name", 2, 2}));
        QVERIFY(report["f1"].isUndefined());
        QCOMPARE(runEvaluate({}).exitCode, 2);
    }

    void testCsvHasCauseAndMetaAnnotationRows()
    {
        const QString goldPath = writeTrainerExport(
            m_directory, {makeLabeledDocument("no %1, and asthma", "gout", "Negation", "Negated")}, "meta.json");
        const QString reportPath = m_directory.filePath("report.csv");
        const QString metaRow = R"("current","meta_annotation","Negation","Negated",)";
        QCOMPARE(runEvaluate({"--gold", goldPath, "-o", reportPath}).exitCode, 0);
        for (const QString &row :
             {metaRow + R"("1","1.0000")", uR"("cause","spurious_name")"_s, uR"("relaxed","overlap")"_s})
            VERIFY_CONTAINS(readFileBytes(reportPath), row);
        QCOMPARE(runEvaluate({"--gold", goldPath, "--meta-only", "-o", reportPath}).exitCode, 0);
        VERIFY_CONTAINS(readFileBytes(reportPath).split('\n').at(2), metaRow);
    }
};

CATSCOPE_TEST(EvaluateCausesTest)
#include "evaluate_causes_test.moc"
