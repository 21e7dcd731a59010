#include "core/io/zip_archive.h"
#include "core/pack/pack_writer.h"
#include "core/project/versions.h"
#include "core/study/work_files.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

class CohortCommandTest : public QObject {
    Q_OBJECT

    static void runCohort(const QStringList &arguments)
    {
        if (const CliResult result = runCli(QStringList{"cohort"} + arguments); result.exitCode != 0)
            throw Error(result.standardError);
    }

private slots:
    void testDocumentsGiveARowForEveryPatient()
    {
        const TemporaryDirectory directory;
        writePack(*createHierarchyModel(), directory.filePath("pack.zip"));
        const QString documents = directory.writeFile(
            "n.csv", "name,who,text\na,007,Had a heart attack.\nb,8,No heart failure.\nc,007,Gout.\nd,9,Well.\n");
        const CliResult result =
            runCli({"cohort", "-m", directory.filePath("pack.zip"), "--concept-set", "heart=CARDIAC", "--concept-set",
                    "gout=EX025", "--patient-column", "who", documents});
        QVERIFY(result.standardOutput.startsWith("\"patient\""));
        QStringList rows;
        for (const QStringList &row : readTableRows(directory.writeFile("out.csv", result.standardOutput)))
            rows.append(row.first(4).join(' '));
        QCOMPARE(rows, (QStringList{"patient heart gout documents", "007 1 1 2", "8 0 0 1", "9 0 0 1"}));
        VERIFY_CONTAINS(result.standardError, "heart: 1 of 3 patients");
        QVERIFY(!result.standardError.contains("no hierarchy"));
        VERIFY_CONTAINS(
            runCli({"cohort", "-m", getTestPackPath(), "--concept-set", "a=EX019", documents}).standardError,
            "no hierarchy");
    }

    void testProjectAndDocumentsGiveTheSameTables()
    {
        const QList<QStringList> rows = createCohortRows(150);
        const StudyFixture fixture(rows);
        setProjectPack(*fixture.project, *fixture.model, fixture.model->getVersion(), "pack");
        const auto getPath = [&](const QString &name) { return fixture.directory.filePath(name); };
        runCohort({fixture.path, "-o", getPath("a.xlsx"), "--mentions", getPath("a.csv")});
        runCohort({"-m", getTestPackPath(), "--concept-set", "gout=EX025", "--concept-set", "asthma=EX023", "--threads",
                   "2", writeStudyDocuments(fixture.directory, rows), "-o", getPath("b.csv"), "--mentions",
                   getPath("c.csv")});
        QCOMPARE(readTableRows(getPath("a.xlsx")), readTableRows(getPath("b.csv")));
        const QList<QStringList> mentions = readTableRows(getPath("a.csv"));
        QCOMPARE(mentions.size(), 1 + 150 + 15);
        QCOMPARE(readTableRows(getPath("c.csv")).last().sliced(11), mentions.last().sliced(11));
        QCOMPARE(
            mentions[0].first(14).join(' '),
            "note_nlp_id note_id section_concept_id snippet offset lexical_variant note_nlp_concept_id "
            "note_nlp_source_concept_id nlp_system nlp_date nlp_datetime term_exists term_temporal term_modifiers");
        QCOMPARE(mentions[3].first(6), (QStringList{"3", "p1a", "0", rows[2][3], "30", "gout"}));
        QCOMPARE(mentions[3].sliced(11, 3),
                 (QStringList{"N", "Recent", "Negation=Negated;Experiencer=Patient;Certainty=Certain"}));

        // The project's filter has kept this concept out of its suggestions.
        runCohort({fixture.path, "--concept-set", "fever=EX033", "-o", getPath("d.csv")});
        QCOMPARE(readTableRows(getPath("d.csv")).at(2).first(2), (QStringList{"p1", "1"}));
    }

    void testUserTextStaysTextAndReportHasNoPatientData()
    {
        const TemporaryDirectory directory;
        const QString setName = "<img src=x>%1&";
        const QString formula = "=SUM(1)";
        const StudyFixture fixture({{"Secretnote", "Secretid", "", "Secretname has gout."}});
        const Project &project = *fixture.project;
        const QString path =
            directory.writeFile("n.csv", "name,patient_id,text\nn_x0041_\x01,=SUM(1),Gout.\nm,007,Well.\n");
        importDocuments(project, {{path, {}}});
        setProjectPack(project, *fixture.model, fixture.model->getVersion(), "pack");
        saveStudyDefinition(project, {{{setName, {{"EX025"}}}}}, fixture.model.get());
        fixture.drawSample({.name = "<script>"});
        for (const char *name : {"<b>", "<i>"}) {
            selectAnnotator(project, name);
            for (const DocumentId id : {1, 3})
                finishDocument(project, id);
        }
        runCohort({fixture.path, "-o", directory.filePath("t.xlsx"), "--report", directory.filePath("r.html")});
        runCohort({fixture.path, "-o", directory.filePath("t.csv")});

        const QList<QStringList> sheetRows = readTableRows(directory.filePath("t.xlsx"));
        QCOMPARE((QStringList{sheetRows[0][1], sheetRows[2][0], sheetRows[2][8], sheetRows[3][0]}),
                 (QStringList{setName, formula, "n_x0041_\x01", "007"}));
        QVERIFY(!ZipArchive(directory.filePath("t.xlsx")).read("xl/worksheets/sheet1.xml").contains("<f>"));
        QCOMPARE(readTableRows(directory.filePath("t.csv"))[2][0], '\'' + formula);
        const QString report = QString::fromUtf8(readFileBytes(directory.filePath("r.html")));
        for (const char *forbiddenText : {"Secret", "SUM", "<img", "<script", "<b>", "http:", "https:"})
            QVERIFY2(!report.contains(forbiddenText), forbiddenText);
        for (const QString &expectedText : {setName.toHtmlEscaped(), fixture.model->getVersion(), u"Sensitivity"_s,
                                            u"&lt;b&gt;, &lt;i&gt;"_s, u"1.000 (0.025–1.000)"_s})
            VERIFY_CONTAINS(report, expectedText);
    }

    void testInvalidInputIsRejectedWithoutOutput()
    {
        const ProjectFixture fixture;
        const QString output = fixture.directory.filePath("out.csv");
        const auto getExitCode = [&](const QStringList &arguments) {
            return runCli(QStringList{"cohort", "-m", getTestPackPath(), "-o", output} + arguments).exitCode;
        };
        const QString documents = getTestDocumentsPath();
        QCOMPARE(getExitCode({documents}), 2);
        QCOMPARE(getExitCode({documents, "--concept-set", "EX025"}), 2);
        QCOMPARE(getExitCode({documents, "--concept-set", "patient=EX025"}), 2);
        QCOMPARE(getExitCode({documents, "--concept-set", "a=EX025", "--first-date", "1/2/2020"}), 2);
        QCOMPARE(getExitCode({documents, "--concept-set", "a=EX025", "--report", output}), 2);
        QCOMPARE(getExitCode({documents, "--concept-set", "a=EX999"}), 1);
        QCOMPARE(getExitCode({documents, "--concept-set", "a=EX025", "--patient-column", "absent"}), 1);
        QCOMPARE(getExitCode({fixture.path}), 1);
        QVERIFY(!QFile::exists(output));
    }
};

CATSCOPE_TEST(CohortCommandTest)
#include "cohort_command_test.moc"
