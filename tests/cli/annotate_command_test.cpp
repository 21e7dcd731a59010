#include "core/base/json.h"
#include "core/io/csv_writer.h"
#include "tests/support/core/input_files.h"

using namespace catscope;
using namespace catscope::test;

class AnnotateCommandTest : public QObject {
    Q_OBJECT

    static CliResult runAnnotate(const QStringList &arguments, const QByteArray &input = {})
    {
        return runCli(QStringList{"annotate", "-m", getTestPackPath()} + arguments, input);
    }

    TemporaryDirectory m_directory;

private slots:
    void testCsvOutputHasOneRowPerEntity()
    {
        const QString inputPath =
            m_directory.writeFile("n.csv", "id,ward,cui,text\nn1,=A1,x,fever and fever\nn2,B,y,nothing\n");
        const QString outputPath = m_directory.filePath("links.csv");
        QCOMPARE(runAnnotate({inputPath, "--keep-column", "ward", "--keep-column", "cui", "-o", outputPath}).exitCode,
                 0);
        const QByteArrayList lines = readFileBytes(outputPath).replace('"', "").split('\n');
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[0], "name,ward,column_cui,start,end,source_value,cui,pretty_name,type_ids,acc");
        QVERIFY(lines[0].startsWith(csvByteOrderMark));
        VERIFY_CONTAINS(lines[2], "n1,'=A1,x,10,15,fever,EX033,");

        const CliResult result = runAnnotate({inputPath, "--keep-column", "ward"});
        QCOMPARE(parseJson(result.standardOutput.split('\n').first())["ward"], "=A1");
        VERIFY_CONTAINS(result.standardError, "2 notes");
        VERIFY_CONTAINS(runAnnotate({inputPath, "--keep-column", "bed"}).standardError, "no column is headed “bed”");
        QCOMPARE(runAnnotate({inputPath, "--explain", "-o", outputPath}).exitCode, 2);
        QCOMPARE(runAnnotate({inputPath, "-o", m_directory.filePath("links.xlsx")}).exitCode, 2);
        QCOMPARE(runAnnotate({inputPath, "--encoding", "unknown"}).exitCode, 2);
    }

    void testStandardInputRecordsAreAnsweredAtOnce_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("record");
        QTest::newRow("JSON Lines") << QStringList() << ""_ba << "{\"text\":\"fever\"}\n"_ba;
        QTest::newRow("CSV") << QStringList() << "id,text\r\n"_ba << "1,\"a\nfever\"\r\n"_ba;
        QTest::newRow("lines") << QStringList{"--format", "lines"} << ""_ba << "fever\n"_ba;
    }

    void testStandardInputRecordsAreAnsweredAtOnce()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, header);
        QFETCH(const QByteArray, record);
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/catscope-cli",
                      QStringList{"annotate", "-m", getTestPackPath(), "--threads", "2", "-"} + arguments);
        process.write(header);
        for (int i = 0; i < 3; ++i) {
            process.write(record);
            QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), 30000);
            VERIFY_CONTAINS(process.readLine(), "EX033");
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    void testPipesAreReadWhole()
    {
        QByteArray csv = "id,text\n";
        for (int i = 0; i < 2000; ++i)
            csv += QByteArray::number(i) + ",A note that is long enough to fill several chunks of the pipe\n";
        QStringList paths{"-"};
#ifdef Q_OS_LINUX
        paths.append("/dev/stdin");
#endif
        for (const QString &path : std::as_const(paths)) {
            for (const QByteArray &input : {csv, compressBytes(csv)})
                QCOMPARE(runCli({"convert", path, "--format", "csv", "--to", "pubtator", "-o", "-"}, input)
                             .standardOutput.count("|t|"),
                         2000);
        }
        const QString workbookPath = writeWorkbook(m_directory.filePath("n.xlsx"), {{"A", {"id|text", "1|fever"}}});
        VERIFY_CONTAINS(runAnnotate({"-"}, readFileBytes(workbookPath)).standardOutput, "EX033");
    }

    void testStreamedExplanationsKeepInputOrder()
    {
        const QByteArray input =
            "fever\n" + QByteArray("fever, ").repeated(3000) + QByteArray(50000, ' ') + "\nfever\n";
        const QByteArrayList lines =
            runAnnotate({"--explain", "--format", "lines", "--threads", "2", "-"}, input).standardOutput.split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[1].size() > 1 << 20);
        QCOMPARE(parseJson(lines[1])["explanations"].toArray().size(), 3000);
        QCOMPARE(parseJson(lines[2])["name"], "3");
    }

    void testMedicationFindsMimicIvTables()
    {
        m_directory.writeFile("mimic/hosp/admissions.csv.gz",
                              compressBytes("subject_id,hadm_id,admittime\n1,2,2180-05-06 22:23:00\n"));
        m_directory.writeFile("mimic/hosp/diagnoses_icd.csv", "subject_id,hadm_id,icd_code,icd_version\n1,2,I10,10\n");
        m_directory.writeFile("mimic/hosp/prescriptions.csv", "subject_id,hadm_id,ndc\n1,2,11\n");
        QCOMPARE(
            parseJson(
                runCli({"medication", "info", "--visits", m_directory.filePath("mimic")}).standardOutput)["drug_uses"],
            1);
    }
};

CATSCOPE_TEST(AnnotateCommandTest)
#include "annotate_command_test.moc"
