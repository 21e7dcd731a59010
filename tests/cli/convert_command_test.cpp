#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "core/project/document_import.h"
#include "core/project/suggestions.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class ConvertCommandTest : public QObject {
    Q_OBJECT

    static QJsonArray getDocumentRecords(const CliResult &result)
    {
        if (result.exitCode != 0)
            throw Error(result.standardError);
        return parseJson(result.standardOutput)["projects"][0]["documents"].toArray();
    }

    const QByteArray m_export =
        R"({"projects":[{"name":"p","documents":[{"name":"n","text":"gout, rash, pain","annotations":[
{"cui":"A","start":0,"end":4},{"cui":"B","start":6,"end":10,"killed":true},{"cui":"C","start":12,"end":16,"validated":false}]}]}]})";

private slots:
    void testLosslessExportNamesMedCatExport()
    {
        const CliResult result = runCli({"convert", "-", "-o", "-"}, m_export);
        QCOMPARE(getDocumentRecords(result).at(0)["annotations"].toArray().size(), 3);
        VERIFY_CONTAINS(result.standardError, "would learn 2 rejected or unreviewed");
        VERIFY_CONTAINS(result.standardError, "--to medcat");
    }

    void testMedCatExportHasOnlyConfirmedLinks()
    {
        const CliResult result = runCli({"convert", "-", "--to", "medcat", "-o", "-"}, m_export);
        const QJsonValue document = getDocumentRecords(result).at(0);
        QCOMPARE(document["annotations"].toArray().size(), 1);
        QCOMPARE(document["annotations"][0]["cui"].toString(), "A");
        QCOMPARE(document["is_complete"], QJsonValue(false));
        VERIFY_CONTAINS(result.standardError, "Left out 1 unreviewed link");
        VERIFY_CONTAINS(result.standardError, "Left out 1 rejected link");
    }

    void testSuffixSelectsFormat()
    {
        for (const auto &[path, formatId] : {std::pair{"a.JSON", "trainer"},
                                             {"v1.2.medcat.json", "medcat"},
                                             {"medcat.json", "trainer"},
                                             {"a.bioc.json", "bioc-json"},
                                             {"a.xml", "bioc-xml"},
                                             {"x.y/a", "brat"}})
            QCOMPARE(inferOutputFormat(path)->id, formatId);
        const CliResult result = runCli({"convert", "-", "-o", "a.conll"}, m_export);
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.standardError, "a.conll");
    }

    void testStandardInputIsReadWhole()
    {
        const QByteArray table = "id,text\n" + QByteArray("1," + QByteArray(1000, 'x') + '\n').repeated(200);
        QCOMPARE(getDocumentRecords(runCli({"convert", "-", "--format", "csv", "-o", "-"}, table)).size(), 200);
#ifdef Q_OS_UNIX
        QCOMPARE(getDocumentRecords(runCli({"convert", "/dev/stdin", "-o", "-"}, table)).size(), 200);
#endif
    }

    void testEmptyInputIsRefused()
    {
        const CliResult result = runCli({"convert", "-", "--format", "pubtator", "-o", "-"}, "\n");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "no note could be read");
    }

    void testBadSpanNeedsSkipOption()
    {
        const QByteArray pubTator = "1|t|Gout\n1\t0\t4\tGout\tX\tA\n1\t1\t3\tzz\tX\tB\n";
        QCOMPARE(runCli({"convert", "-", "-o", "-"}, pubTator).exitCode, 1);
        for (const QString option : {"--skip-bad-spans", "--skip-invalid"}) {
            const CliResult result = runCli({"convert", "-", option, "-o", "-"}, pubTator);
            QCOMPARE(getDocumentRecords(result).at(0)["annotations"].toArray().size(), 1);
            VERIFY_CONTAINS(result.standardError, "line 3");
        }
    }

    void testAnnotateOutputBecomesSuggestions()
    {
        const TemporaryDirectory directory;
        const QString notesPath = directory.writeFile("notes.csv", "id,text\na,A fever.\nb,Nothing.\na,Now a cough.\n");
        const QByteArray links = runCli({"annotate", "-m", getTestPackPath(), notesPath}).standardOutput;
        VERIFY_CONTAINS(runCli({"convert", "-", "-o", "-"}, links).standardError, "--texts");
        const QByteArray linksWithText =
            runCli({"annotate", "-m", getTestPackPath(), "--include-text", notesPath}).standardOutput;
        for (const QJsonArray &documents :
             {getDocumentRecords(runCli({"convert", "-", "--texts", notesPath, "-o", "-"}, links)),
              getDocumentRecords(runCli({"convert", "-", "-o", "-"}, linksWithText))}) {
            QCOMPARE(documents.size(), 3);
            QCOMPARE(documents[1]["is_complete"], QJsonValue(false));
            QCOMPARE(documents[2]["annotations"][0]["value"].toString(), "cough");
            QCOMPARE(documents[2]["annotations"][0]["validated"], QJsonValue(false));
        }
    }

    void testWithSuggestionsExportsUntouchedDocuments()
    {
        const TemporaryDirectory directory;
        const QString projectPath = directory.filePath("p.catscope");
        Project::create(projectPath);
        {
            const std::unique_ptr<Project> project = Project::open(projectPath);
            importDocument(*project, "n", "A fever.");
            SuggestionGenerator(getTestModel(), {}).refreshAll(*project, [](const auto &) {});
        }
        QCOMPARE(getDocumentRecords(runCli({"convert", projectPath, "-o", "-"})).size(), 0);
        const QJsonValue document =
            getDocumentRecords(runCli({"convert", projectPath, "--with-suggestions", "-o", "-"})).at(0);
        QCOMPARE(document["annotations"][0]["cui"].toString(), "EX033");
        QCOMPARE(document["annotations"][0]["validated"], QJsonValue(false));
        QCOMPARE(document["is_complete"], QJsonValue(false));
    }
};

CATSCOPE_TEST(ConvertCommandTest)
#include "convert_command_test.moc"
