#include "core/io/csv_writer.h"
#include "core/io/table_reader.h"
#include "tests/support/core/input_files.h"

#include <random>

using namespace catscope;
using namespace catscope::test;

class TableReaderTest : public QObject {
    Q_OBJECT

    /// Returns the rows with "|" between cells.
    static QStringList readRows(const QString &path, const ReadOptions &options = {})
    {
        TableReader table(path, {"text", "id"}, options);
        QStringList rows;
        while (const auto row = table.readRow()) {
            QStringList cells;
            std::ranges::transform(row->cells, std::back_inserter(cells), toQString);
            rows.append(cells.join('|'));
        }
        return rows;
    }

    TemporaryDirectory m_directory;

private slots:
    void testReaderDecompressesAllStreams()
    {
        std::mt19937 generator(1);
        QByteArray longText;
        while (longText.size() < 300000)
            longText += QByteArray::number(quint32(generator()), 36) + ' ';
        for (const auto type :
             {KCompressionDevice::GZip, KCompressionDevice::BZip2, KCompressionDevice::Xz, KCompressionDevice::Zstd}) {
            const QByteArray bytes = compressBytes("id,text\n1," + longText, type) + compressBytes("\n2,b", type) +
                                     compressBytes("c\n", type);
            QVERIFY(readRows(m_directory.writeFile("streams", bytes)) == (QStringList{"1|" + longText, "2|bc"}));
            VERIFY_CONTAINS(captureErrorMessage([&] { readRows(m_directory.writeFile("cut", bytes.chopped(3))); }),
                            "cut off");
        }
        const QByteArray skippableFrame = "P*M\x18\x01\0\0\0x"_ba;
        QCOMPARE(readRows(m_directory.writeFile("p.zst", skippableFrame +
                                                             compressBytes("id,text\n1,a", KCompressionDevice::Zstd))),
                 {"1|a"});
    }

    void testReaderDecodesNamedEncoding()
    {
        if (!isSupportedEncoding("windows-1252"))
            QSKIP("This build of Qt has no ICU");
        const QString path = m_directory.writeFile("n.csv", "id,text\n1,a\n2,\"b\n38\xB0\x92\"\n3,c\n");
        const QString error = captureErrorMessage([&] { readRows(path); });
        VERIFY_CONTAINS(error, "line 4 (row 3): is not UTF-8");
        VERIFY_CONTAINS(error, "--encoding");
        QCOMPARE(readRows(path, {.encoding = "windows-1252"}), (QStringList{"1|a", "2|b\n38°’", "3|c"}));
        QCOMPARE(readRows(path, createSkippingOptions()), (QStringList{"1|a", "3|c"}));
        QCOMPARE(readRows(m_directory.writeFile("bom.csv", "\xEF\xBB\xBFid,text\n1,é"), {.encoding = "windows-1252"}),
                 {"1|é"});
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            readRows(m_directory.writeFile("j.csv", "id,text\n1,\x82\xA0\n2,\x81 x\n"),
                                     {.encoding = "Shift_JIS"});
                        }),
                        "line 3: is not Shift_JIS");
    }

    void testReaderRefusesQuoteThatMergesRows()
    {
        for (const char separator : {'\t', ','}) {
            const QString path =
                m_directory.writeFile("n.txt", "id|text\nn9|\"Gout.\nn10|Cut of 5\"\n"_ba.replace('|', separator));
            VERIFY_CONTAINS(captureErrorMessage([&] { readRows(path); }), "line 2: a quoted cell extends");
            QCOMPARE(readRows(path, {.quoteMode = QuoteMode::None}), (QStringList{"n9|\"Gout.", "n10|Cut of 5\""}));
            QCOMPARE(readRows(path, {.quoteMode = QuoteMode::Standard}).size(), 1);
        }
        QCOMPARE(readRows(m_directory.writeFile("n.tsv", "id\ttext\nn1\t\"Drugs:\nAspirin\t81 mg\"\n")),
                 {"n1|Drugs:\nAspirin\t81 mg"});
    }

    void testReaderKeepsLeadingQuotesOfUnquotedTsv()
    {
        const ReadOptions options;
        QCOMPARE(readRows(m_directory.writeFile("n.tsv", "id\ttext\n1\t\"Open\n2\t\"Ouch\" he said\n3\tc\n"), options),
                 (QStringList{"1|\"Open", "2|\"Ouch\" he said", "3|c"}));
        QCOMPARE(options.report->getEntries().value(0).count, 2);
    }

    void testReaderSkipsAndReportsInvalidRows()
    {
        const ReadOptions options = createSkippingOptions();
        const QString path =
            m_directory.writeFile("n.csv", "Title\nid,text\n1,a,b\n2,\"open\n3,\"c\"\nid,text\n4,d,e\n5,f\n");
        QCOMPARE(readRows(path, options), (QStringList{"3|c", "5|f"}));
        QStringList entries;
        for (const ImportReport::Entry &entry : options.report->getEntries())
            entries.append(QString::number(entry.count) + entry.locations.join(';').remove(path));
        QCOMPARE(entries, (QStringList{"1, line 1", "2, line 3", "1, line 4", "1, line 6"}));
    }

    void testReaderRoundTripsRandomCells()
    {
        std::mt19937 generator(2);
        const QStringList pieces{"a", "é", "😀", ",", "\"", "\n", "\r", "\r\n", " ", ";"};
        QByteArray csv = "id,text\r\n";
        QStringList expectedRows;
        for (int row = 0; row < 5000; ++row) {
            QString text = "x";
            for (auto length = generator() % 20; length > 0; --length)
                text += pieces[qsizetype(generator() % 10)];
            csv += formatCsvRow({QString::number(row), text});
            expectedRows.append(QString::number(row) + '|' + text);
        }
        QVERIFY(readRows(m_directory.writeFile("n.csv", csv)) == expectedRows);
    }

    void testReaderAppliesColumnAssignments()
    {
        const QString path = m_directory.writeFile("n.csv", "Export,2024\ncode,str\nC1,Gout\n");
        const TableReader table(path, {"name"}, {.columns = {{"name", "STR"}}});
        QCOMPARE(table.requireColumn({"name", "term"}), 1);
        VERIFY_CONTAINS(captureErrorMessage([&] { table.requireColumn({"parent"}); }),
                        "“code”, “str”; choose one with --column parent=HEADING");
    }

    void testReaderCombinesSheetsWithSameColumns()
    {
        const QString path = writeWorkbook(m_directory.filePath("n.xlsx"), {{"Cover", {"Ward export"}},
                                                                            {"A", {"id|text", "1|a"}},
                                                                            {"_Old", {"id|text", "0|z"}},
                                                                            {"B", {"Text|ID", "b|2"}}});
        const ReadOptions options;
        QCOMPARE(readRows(path, options), (QStringList{"1|a", "2|b"}));
        for (const char *part : {"sheet “Cover”", "sheet “_Old”", "“A”, “B”", "--sheet"})
            VERIFY_CONTAINS(formatReport(options), part);
        QCOMPARE(readRows(path, {.sheet = "_Old"}), {"0|z"});
        VERIFY_CONTAINS(captureErrorMessage([&] { readRows(path, {.sheet = "C"}); }), "its sheets are “Cover”, “A”");
    }

    void testReaderFormatsWorkbookNumbers_data()
    {
        QTest::addColumn<QString>("storedValue");
        QTest::addColumn<int>("styleIndex");
        QTest::addColumn<bool>("uses1904Epoch");
        QTest::addColumn<QString>("expectedText");
        QTest::newRow("17 digits") << "401.10000000000002" << 0 << false << "401.1";
        QTest::newRow("exponent") << "3.86661006E8" << 0 << false << "386661006";
        QTest::newRow("exact long id") << "900000000000207008" << 0 << false << "900000000000207008";
        QTest::newRow("rounded long id") << "9.00000000000207E+17" << 0 << false << "9.00000000000207E+17";
        QTest::newRow("negative") << "-5E-2" << 0 << false << "-0.05";
        QTest::newRow("trailing zeros") << "250" << 1 << false << "250.00";
        QTest::newRow("built-in date") << "45352" << 2 << false << "2024-03-01";
        QTest::newRow("1904 epoch") << "43890" << 2 << true << "2024-03-01";
        QTest::newRow("date and time") << "45352.5" << 3 << false << "2024-03-01T12:00:00";
        QTest::newRow("unit") << "5" << 4 << false << "5";
    }

    void testReaderFormatsWorkbookNumbers()
    {
        QFETCH(const QString, storedValue);
        QFETCH(const int, styleIndex);
        QFETCH(const bool, uses1904Epoch);
        QFETCH(const QString, expectedText);
        const QString path = writeArchive(
            m_directory.filePath("n.xlsx"),
            {{"xl/workbook.xml",
              u"<w><workbookPr date1904='%1'/><sheet id='s'/></w>"_s.arg(int(uses1904Epoch)).toUtf8()},
             {"xl/_rels/workbook.xml.rels", "<r Id='s' Target='s.xml'/>"},
             {"xl/styles.xml", "<s><numFmt numFmtId='164' formatCode='[$-809]dd/mm/yy h:mm;@'/><numFmt numFmtId='165' "
                               "formatCode='[Red]0\" days\"'/><cellXfs><xf/><xf numFmtId='2'/><xf numFmtId='14'/><xf "
                               "numFmtId='164'/><xf numFmtId='165'/></cellXfs></s>"},
             {"xl/s.xml",
              u"<s><row><c t='str'><v>id</v></c></row><row><c s='%1'><v>%2</v></c></row></s>"_s.arg(styleIndex)
                  .arg(storedValue)
                  .toUtf8()}});
        QCOMPARE(readRows(path), {expectedText});
    }
};

CATSCOPE_TEST(TableReaderTest)
#include "table_reader_test.moc"
