#include "core/corpus/document_preview.h"
#include "core/corpus/document_reader.h"
#include "core/io/csv_writer.h"
#include "core/io/zip_archive.h"
#include "tests/support/core/input_files.h"

using namespace catscope;
using namespace catscope::test;

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void testReaderDetectsDialectAndEncoding_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray canonicalCsv = "name,text\n007,\" a, \"\"b\"\"\r\né \"\nNA,5\" cut\n";
        const auto replaceSeparator = [&](char separator) {
            return QByteArray(canonicalCsv)
                .replace("e,t", "e" + QByteArray(1, separator) + "t")
                .replace("7,", "7" + QByteArray(1, separator))
                .replace("A,", "A" + QByteArray(1, separator));
        };
        QTest::newRow("clean") << "n.csv" << canonicalCsv;
        QTest::newRow("semicolons") << "n.csv" << replaceSeparator(';');
        QTest::newRow("tabs") << "n.TSV" << replaceSeparator('\t');
        QTest::newRow("tabs in a text file") << "n.txt" << replaceSeparator('\t');
        QTest::newRow("byte order mark") << "n.csv" << "\xEF\xBB\xBF" + canonicalCsv;
        QTest::newRow("UTF-16") << "n.csv"
                                << QByteArray(
                                       QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                                           QString::fromUtf8(canonicalCsv)));
        QTest::newRow("title and empty rows")
            << "n.csv" << "Notes, March\n\n" + QByteArray(canonicalCsv).replace("\nNA", "\n,\n\nNA") + ",,\n";
        QTest::newRow("headings") << "n.csv" << QByteArray(canonicalCsv).replace("name,text", " Name ,TEXT ");
        QTest::newRow("gzip") << "n.csv.gz" << compressBytes(canonicalCsv);
        QTest::newRow("gzip in parts") << "n.csv.gz"
                                       << compressBytes(canonicalCsv.left(14)) + compressBytes(canonicalCsv.mid(14));
        QTest::newRow("JSON Lines")
            << "n.jsonl"
            << "{'name':'007','text':' a, \\'b\\'\\r\\né '}\r\n\r\n{'Text':'5\\' cut','id':'NA'}"_ba.replace('\'', '"');
    }

    void testReaderDetectsDialectAndEncoding()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QCOMPARE(readNamesAndTexts(TemporaryDirectory().writeFile(name, content)),
                 (QStringList{"007= a, \"b\"\r\né ", "NA=5\" cut"}));
    }

    void testReaderErrorsIncludeFileAndCauseButNoText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QByteArray lines;
        for (int i = 0; i < 30000; ++i)
            lines += QByteArray::number(i * 7919) + '\n';
        QByteArray corrupted = compressBytes(lines);
        corrupted[corrupted.size() / 2] = char(corrupted[corrupted.size() / 2] + 1);
        QTest::newRow("no text column") << "n.csv" << "name,body\na,b\n"_ba << "no column is headed “text”";
        QTest::newRow("two text columns") << "n.csv" << "name,text,Text\na,b,c\n"_ba << "two columns";
        QTest::newRow("unquoted comma") << "n.csv" << "name,text\na,b\nc,fever, cough\n"_ba
                                        << "line 3: the row has more cells";
        QTest::newRow("unquoted line break")
            << "n.csv" << "name,text\na,fever\nand cough\n"_ba << "line 3: the row has fewer cells";
        QTest::newRow("open quote") << "n.csv" << "name,text\na,\"fever\n"_ba << "never closed";
        QTest::newRow("stray quote") << "n.csv" << "name,text\na,\"fever\" she said\nb,\"c\"\n"_ba << "must be doubled";
        QTest::newRow("Latin-1") << "n.txt" << "caf\xE9 au lait"_ba << "not UTF-8";
        QTest::newRow("half a character") << "n.txt" << "caf\xC3"_ba << "not UTF-8";
        QTest::newRow("cut-off gzip") << "n.txt.gz" << compressBytes(lines).chopped(5000) << "damaged or cut off";
        QTest::newRow("gzip without its end") << "n.txt.gz" << compressBytes(lines).chopped(4) << "damaged or cut off";
        QTest::newRow("damaged gzip") << "n.txt.gz" << corrupted << "damaged or cut off";
        QTest::newRow("bad JSON") << "n.jsonl" << "{\"text\":\"a\"}\n{\"text\":secret}\n"_ba << "line 2";
        QTest::newRow("no text key") << "n.jsonl" << "{\"body\":\"secret\"}\n"_ba
                                     << "line 1: no column is headed “text”";
        QTest::newRow("not a workbook") << "n.xlsx" << "name,text\n"_ba << "not a zip";
    }

    void testReaderErrorsIncludeFileAndCauseButNoText()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        const QString error =
            captureErrorMessage([&] { readNamesAndTexts(TemporaryDirectory().writeFile(name, content)); });
        VERIFY_CONTAINS(error, name);
        VERIFY_CONTAINS(error, cause);
        QVERIFY(!error.contains("secret") && !error.contains("fever"));
    }

    void testReaderPreservesTextAcrossChunkBoundaries()
    {
        const QString text = u"é😀\r\n\ufeff"_s.repeated(60000);
        const TemporaryDirectory directory;
        QVERIFY(readNamesAndTexts(directory.writeFile("a.txt", text.toUtf8())) == QStringList{"a.txt=" + text});
        QVERIFY(readNamesAndTexts(directory.writeFile("a.csv", "name,text\na,\"" + text.toUtf8() + '"')) ==
                QStringList{"a=" + text});
        QCOMPARE(readNamesAndTexts(directory.filePath("a.txt"), {DocumentFormat::Lines, {}, {}}).size(), 60001);
    }

    void testReaderParsesXlsxWorkbook()
    {
        const TemporaryDirectory directory;
        ZipWriter zip(directory.filePath("n.xlsx"));
        zip.add("xl/workbook.xml",
                "<workbook xmlns:r='r'><sheets><sheet state='hidden' r:id='x'/><sheet r:id='s'/></sheets></workbook>");
        zip.add("xl/_rels/workbook.xml.rels", "<R><Relationship Id='s' Target='/xl/worksheets/two.xml'/><Relationship "
                                              "Id='t' Type='a/sharedStrings' Target='strings.xml'/></R>");
        zip.add("xl/strings.xml", "<sst><si><t>name</t></si><si><r><t xml:space='preserve'>one_x000D_&#10; "
                                  "</t></r><r><t>_x005F_x0041_</t></r><rPh><t>hint</t></rPh></si></sst>");
        zip.add("xl/styles.xml", "<s><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts><cellXfs><xf "
                                 "numFmtId='0'/><xf numFmtId='164'/></cellXfs></s>");
        zip.add("xl/worksheets/two.xml",
                "<worksheet><sheetData><row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2' "
                "t='inlineStr'><is><t>text</t></is></c></row><row r='3'><c r='B3' s='1'><v>7</v></c><c r='D3' "
                "t='s'><v>1</v></c></row><row r='4'/><row r='5'><c r='B5'><v>12</v></c><c r='D5' "
                "t='str'><f>A1</f><v>two</v></c></row></sheetData></worksheet>");
        zip.finish();
        QCOMPARE(readNamesAndTexts(directory.filePath("n.xlsx")), (QStringList{"007=one\r\n _x0041_", "12=two"}));
    }

    void testReaderSortsDirectoryEntries()
    {
        const TemporaryDirectory directory;
        directory.writeFile("b.txt", "two");
        directory.writeFile("a/c.txt.gz", compressBytes("one"));
        directory.writeFile("picture.png", "\x89PNG");
        QCOMPARE(readNamesAndTexts(directory.path()), (QStringList{"a/c.txt=one", "b.txt=two"}));
    }

    void testReaderAcceptsCustomColumns()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile("n.csv", "mrn;body\n12;a, b, c, d\n");
        const ColumnPreview preview = previewColumns(path);
        QCOMPARE(preview.columnNames, (QStringList{"mrn", "body"}));
        QCOMPARE(preview.columns.text, -1);
        QCOMPARE(readNamesAndTexts(path, {std::nullopt, "mrn", "body"}), QStringList{"12=a, b, c, d"});
    }

    void testCsvOutputEscapesFormulas()
    {
        const QByteArray line = formatCsvRow({"=1+1", " @a", "-2+3", "-0.5", "a\"b"}).replace('"', '~');
        QCOMPARE(line, "~'=1+1~,~' @a~,~'-2+3~,~-0.5~,~a~~b~\r\n");
    }
};

CATSCOPE_TEST(DocumentsTest)
#include "documents_test.moc"
