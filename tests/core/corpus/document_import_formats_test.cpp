#include "tests/support/core/input_files.h"

using namespace catscope;
using namespace catscope::test;

class DocumentImportFormatsTest : public QObject {
    Q_OBJECT

    QStringList readDates(const QByteArray &csv, const DocumentOptions &options = {}) const
    {
        QStringList dates;
        for (const Document &document : readAllDocuments(m_directory.writeFile("dates.csv", csv), options))
            dates.append(document.date);
        return dates;
    }

    TemporaryDirectory m_directory;

private slots:
    void testReaderDetectsFormatFromContent_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("expectedEntries");
        const QStringList namedEntries{"a=Gout, \"x]\"", "b=Fever"};
        const QStringList numberedEntries{"1=Gout", "2=Fever"};
        QTest::newRow("title above a table") << "Export\nid\ttext\na\tGout, \"x]\"\nb\tFever\n"_ba << namedEntries;
        QTest::newRow("table without ids") << "ward\ttext\nA\tGout\nB\tFever\n"_ba << numberedEntries;
        QTest::newRow("one column") << "text\nGout\nFever\n"_ba << numberedEntries;
        QTest::newRow("JSON array")
            << "[{'id':'a','text':'Gout, \\'x]\\'','z':[{}]},{'id':'b','text':'Fever'}]"_ba.replace('\'', '"')
            << namedEntries;
        QTest::newRow("indented JSON") << "[\n {\n  'text': 'Gout'\n },\n 'Fever'\n]\n"_ba.replace('\'', '"')
                                       << numberedEntries;
        for (const QByteArray prose : {"Note; see below\nGout; fever\n", "Sent by phone, text, or post\nGout",
                                       "[**2101**] Gout", "MRN\t12\nAge\t50\nDx\tgout"})
            QTest::newRow(prose.left(4).constData()) << prose << QStringList{"n.txt=" + prose};
    }

    void testReaderDetectsFormatFromContent()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QStringList, expectedEntries);
        QCOMPARE(readNamesAndTexts(m_directory.writeFile("n.txt", content)), expectedEntries);
    }

    void testReaderRefusesOtherFormatsByName()
    {
        const QList<std::pair<QByteArray, QString>> formats{
            {"%PDF-1.7", "PDF"},         {"{\\rtf1 Gout}", "RTF"},           {"\xD0\xCF\x11\xE0\xA1", "XLS"},
            {"PAR1\x15\x04", "Parquet"}, {"<!DOCTYPE html><p>Gout", "HTML"}, {"MSH|^~\\&|LAB", "HL7"}};
        for (const auto &[content, formatName] : formats) {
            const QString path = m_directory.writeFile("n.txt", content);
            const QString error = captureErrorMessage([&] { readAllDocuments(path); });
            VERIFY_CONTAINS(error, formatName);
            VERIFY_CONTAINS(error, "format is not supported");
        }
        const QString path = writeArchive(m_directory.filePath("n.odt"), {{"content.xml", "<a/>"}});
        VERIFY_CONTAINS(captureErrorMessage([&] { readAllDocuments(path); }), "OpenDocument");
    }

    void testReaderExtractsDocxText()
    {
        const QString path =
            writeArchive(m_directory.filePath("n.docx"),
                         {{"word/document.xml",
                           "<w:d xmlns:w='w'><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>No head</w:t></w:r>"
                           "<w:del><w:r><w:delText>less</w:delText><w:br/></w:r></w:del><w:ins><w:r><w:t>ache</w:t>"
                           "<w:tab/><w:instrText>PAGE</w:instrText></w:r></w:ins></w:p><w:p/><w:tbl><w:tc><w:p><w:t>"
                           "é</w:t><w:br/><w:t>b</w:t></w:p></w:tc></w:tbl></w:d>"},
                          {"word/header1.xml", "<h><p><t>Clinic</t></p></h>"}});
        const DocumentOptions options;
        QCOMPARE(readNamesAndTexts(path, options), {"n.docx=No headache\t\n\né\nb"});
        VERIFY_CONTAINS(formatReport(options.read), "headers");
    }

    void testReaderAccountsForEveryFileOfDirectory()
    {
        const TemporaryDirectory directory;
        const QStringList skippedNames{"README.md", "a.pdf", "scan", ".hidden", "meta.json"};
        for (const QString &name : skippedNames)
            directory.writeFile(name, name == "scan" ? "%PDF-1.4" : "{\"rows\":2}");
        directory.writeFile("Dept. letter", "Fever");
        directory.writeFile("b/p1.2024-03-01", "Gout");
        const DocumentOptions options;
        QCOMPARE(readNamesAndTexts(directory.path(), options),
                 (QStringList{"Dept. letter=Fever", "b/p1.2024-03-01=Gout"}));
        QCOMPARE(options.read.report->getReadCount(ImportUnit::File), 2);
        for (const QString &name : skippedNames)
            VERIFY_CONTAINS(formatReport(options.read), directory.filePath(name));

        directory.writeFile("bad.txt", "a\ncaf\xE9");
        const QString error = captureErrorMessage([&] { readAllDocuments(directory.path()); });
        VERIFY_CONTAINS(error, "bad.txt: line 2");
        VERIFY_CONTAINS(error, "--skip-invalid");
        const DocumentOptions skippingOptions{.read = createSkippingOptions()};
        QCOMPARE(readNamesAndTexts(directory.path(), skippingOptions).size(), 2);
        VERIFY_CONTAINS(formatReport(skippingOptions.read), "bad.txt");
    }

    void testReaderDoesNotSkipErrorsOfSink()
    {
        const QString path = m_directory.writeFile("n.txt", "Gout");
        QCOMPARE(captureErrorMessage([&] {
                     readDocuments(path, {.read = createSkippingOptions()},
                                   [](Document &&) { throw Error("disk is full"); });
                 }),
                 "disk is full");
    }

    void testReaderSkipsInvalidJsonRecords()
    {
        const QByteArray json = "[{'text':'a'},\n{'text':5},\n{'text' 'b'},\n7,\n{'text':'c'}]"_ba.replace('\'', '"');
        const QString path = m_directory.writeFile("n.json", json);
        VERIFY_CONTAINS(captureErrorMessage([&] { readAllDocuments(path); }), "n.json: line 2");
        const DocumentOptions options{.read = createSkippingOptions()};
        QCOMPARE(readNamesAndTexts(path, options), (QStringList{"1=a", "3=c"}));
        VERIFY_CONTAINS(formatReport(options.read), "line 3");
        VERIFY_CONTAINS(captureErrorMessage([&] { readAllDocuments(m_directory.writeFile("n.json", "[\"a\",")); }),
                        "never closed");
    }

    void testReaderReportsMissingAndDuplicateIds()
    {
        const DocumentOptions options;
        QCOMPARE(readNamesAndTexts(m_directory.writeFile("n.csv", "id,text\n2,a\n,b\n2,c\n"), options),
                 (QStringList{"2=a", "row-2=b", "2=c"}));
        QCOMPARE(options.read.report->getEntries().size(), 2);
        VERIFY_CONTAINS(options.read.report->formatEntries()[0], "no id");
        VERIFY_CONTAINS(options.read.report->formatEntries()[1], "n.csv, line 4");
    }

    void testReaderRefusesShortRow()
    {
        const QString path = m_directory.writeFile("n.csv", "id,text,ward\n1,Gout,A\nworse, at night\n");
        VERIFY_CONTAINS(captureErrorMessage([&] { readAllDocuments(path); }), "line 3: the row has fewer cells");
    }

    void testReaderListsHeadingsButNoData()
    {
        const auto captureError = [&](const QByteArray &csv) {
            return captureErrorMessage([&] { readAllDocuments(m_directory.writeFile("n.csv", csv)); });
        };
        VERIFY_CONTAINS(captureError("Ref;Letter Body\n1;a\n"), "“Ref”, “Letter Body”; choose one with --text-column");
        QVERIFY(!captureError("1;Jo Doe;Has gout.\n").contains("Doe"));
    }

    void testReaderFillsMetadataWithoutPersonNames()
    {
        const QString path = m_directory.writeFile(
            "n.csv", "Name,Note ID,MRN,Note Date,Ward,text\nJo Doe,n1,007,1 Mar 2024 10:00,A,Gout\n");
        const Document expected{
            .name = "n1", .text = "Gout", .patientId = "007", .date = "2024-03-01", .columns = {{"Ward", "A"}}};
        QVERIFY(readAllDocuments(path) == std::vector{expected});
        QCOMPARE(readAllDocuments(path, {.keptColumns = {"name"}})[0].columns["name"], "Jo Doe");
        QCOMPARE(readAllDocuments(path, {.patientColumn = "ward"})[0].patientId, "A");

        const QString namesPath =
            m_directory.writeFile("m.csv", "name,text\nJo Doe,a\n\"DOE, JO\",b\nnote-3,c\nDischarge Summary,d\n");
        QCOMPARE(readNamesAndTexts(namesPath), (QStringList{"row-1=a", "row-2=b", "note-3=c", "Discharge Summary=d"}));
        QCOMPARE(readNamesAndTexts(namesPath, {.nameColumn = "name"})[0], "Jo Doe=a");
    }

    void testReaderResolvesOrReportsDateOrder()
    {
        const QByteArray ambiguousCsv = "date,text\n03/04/2020,a\n";
        QCOMPARE(readDates(ambiguousCsv + "25/04/2020,b\n"), (QStringList{"2020-04-03", "2020-04-25"}));
        QCOMPARE(readDates(ambiguousCsv + "04/25/2020,b\n"), (QStringList{"2020-03-04", "2020-04-25"}));
        QCOMPARE(readDates(ambiguousCsv, {.read{.dateOrder = DateOrder::MonthFirst}}), {"2020-03-04"});
        const DocumentOptions options;
        QCOMPARE(readDates(ambiguousCsv, options), {""});
        VERIFY_CONTAINS(formatReport(options.read), "--dates");
        VERIFY_CONTAINS(captureErrorMessage([&] { readDates(ambiguousCsv, {.dateColumn = "date"}); }),
                        "line 2: the date can be read");
    }

    void testSourceReportsOnlyFirstPass()
    {
        const DocumentOptions options;
        const DocumentSource source = createFileDocumentSource({m_directory.writeFile("n.txt", "Gout")}, options);
        int documentCount = 0;
        for (int pass = 0; pass < 2; ++pass)
            source([&](Document &&) { ++documentCount; }, {});
        QCOMPARE(documentCount, 2);
        QCOMPARE(options.read.report->getReadCount(ImportUnit::Document), 1);
    }
};

CATSCOPE_TEST(DocumentImportFormatsTest)
#include "document_import_formats_test.moc"
