#include "core/io/data_directory.h"
#include "core/study/work_files.h"
#include "tests/support/ui/study_driver.h"
#include "ui/workspaces/study/highlighted_documents_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTreeWidget>

using namespace catscope;
using namespace catscope::test;

class StudyWorkspaceTest : public QObject {
    Q_OBJECT

    /// Twelve patients. For diabetes, p01 to p03 are true positives, p04 is a false positive and p05 a false negative.
    static QByteArray getNotesCsv()
    {
        return "name,patient_id,date,text\n"
               "n01,p01,2021-03-01,Review of diabetes. Feet intact.\n"
               "n02,p01,2023-06-01,Her diabetes is well controlled.\n"
               "n03,p02,2022-01-10,Admitted with heart failure. Also has diabetes.\n"
               "n04,p03,2020-05-05,History of diabetes.\n"
               "n05,p04,2022-02-02,Took a leaflet about diabetes.\n"
               "n06,p05,2022-03-03,Known T2DM on tablets.\n"
               "n07,p06,2022-04-04,Worsening heart failure.\n"
               "n08,p07,2022-05-05,Exacerbation of COPD.\n"
               "n09,p08,2022-06-06,Denies diabetes.\n"
               "n10,p09,2022-07-07,Sprained ankle.\n"
               "n11,p10,2022-08-08,Migraine since Monday.\n"
               "n12,p11,2022-09-09,Well today.\n"
               "n13,p12,2022-10-10,Routine check.\n";
    }

    static SimulatedAnnotator createAnnotator(const QString &name, const QString &diabetesPattern = "diabetes|T2DM")
    {
        return {name,
                {{"DEMO098", QRegularExpression(diabetesPattern)},
                 {"DEMO022", QRegularExpression("heart failure")},
                 {"DEMO075", QRegularExpression("COPD")}},
                QRegularExpression("Denies|leaflet")};
    }

    static void importNotes(MainWindowFixture &fixture)
    {
        fixture.window.getFileCommands().openPaths(
            {getExampleDirectory() + "/example.zip", fixture.directory.writeFile("notes.csv", getNotesCsv())});
        fixture.waitUntilIdle();
    }

    static void defineDiabetesStudy(MainWindowFixture &fixture)
    {
        importNotes(fixture);
        fixture.createProjectFile();
        showStudyStep(fixture, 1);
        addConceptSet(fixture, "Diabetes", "diabetes mellitus");
    }

    static StudyDefinition loadDefinition(MainWindowFixture &fixture)
    {
        return loadStudyDefinition(fixture.getSession().project.getProject());
    }

    static void clickCell(MainWindowFixture &fixture, const QString &tableName, int row, int column)
    {
        auto *table = fixture.findObject<Table>(tableName);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, column)).center());
        fixture.waitUntilIdle();
    }

private slots:
    void init() { QSettings().clear(); }

    void testSixStepsLeadFromImportToReport()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        addConceptSet(fixture, "Heart failure", "heart failure");
        addConceptSet(fixture, "COPD", "COPD");
        QCOMPARE(fixture.getTableRows("conceptSets").last(), "COPD | 1 | 1 | 1");
        clickCell(fixture, "conceptSets", 0, 0);
        QCOMPARE(fixture.findObject<QTreeWidget>("conceptSetTree")->topLevelItem(0)->checkState(0), Qt::Checked);
        fixture.saveScreenshot("study-sets");

        fixture.clickButton("nextStudyStep");
        QCOMPARE(fixture.getTableRows("ruleCounts").first(), "Diabetes | 4 | 33.3% | 1");
        fixture.findObject<QPlainTextEdit>("guidelinesEditor")->setFocus();
        MainWindowFixture::typeText("Count any type of diabetes, also with HbA1c <48.");

        fixture.clickButton("nextStudyStep");
        QCOMPARE(fixture.getLabelText("sampleTotal"), "To review. Patients: 12. Notes: 13.");
        fixture.clickButton("drawSample");
        QCOMPARE(fixture.getSession().project.getProject().loadLockedDocumentIds().size(), 13U);

        fixture.clickButton("nextStudyStep");
        const QStringList paths = writeWorkFilesInWindow(fixture, {"ann", "bob", "cy"}, 100);
        QCOMPARE(paths.size(), 3);
        const QList annotators{createAnnotator("ann"), createAnnotator("bob"), createAnnotator("cy", "diabetes")};
        for (qsizetype index = 0; index < paths.size(); ++index) {
            MainWindowFixture annotatorFixture({paths[index]});
            QCOMPARE(annotatorFixture.getSession().project.getProject().getUser(), annotators[index].name);
            QCOMPARE(annotatorFixture.findObject<QPlainTextEdit>("guidelines")->toPlainText(),
                     "Count any type of diabetes, also with HbA1c <48.");
            QCOMPARE(annotatorFixture.getLabelText("patientProgress"), "0 of 12 patients answered");
            annotatorFixture.saveScreenshot("study-work-file");
            reviewWorkFile(annotatorFixture, annotators[index]);
            VERIFY_CONTAINS(annotatorFixture.getLabelText("patientProgress"), "send it back");
        }
        reactivateWindow(fixture);
        mergeWorkFilesInWindow(fixture, paths);
        VERIFY_CONTAINS(fixture.getTableRows("annotatorProgress").last(), "| 12 of 12 | 13 of 13 |");
        mergeWorkFilesInWindow(fixture, {paths.first()});
        QCOMPARE(fixture.getLabelText("workFileReport"), "ann: nothing new.");
        QCOMPARE(getStudyStepSummaries(fixture).mid(3, 2), (QStringList{"2 to adjudicate", "Provisional"}));

        selectTab(fixture, "annotatorTabs", 1);
        const QStringList scores = fixture.getTableRows("agreementScores");
        // ann has 4 positives and cy 3 of those: (11/12 - 7/12) / (1 - 7/12).
        VERIFY_CONTAINS(scores.join('\n'), "Patient: Diabetes | ann and cy | 12 | Cohen’s kappa | 0.800 |");
        fixture.clickButton("startAdjudication");
        QCOMPARE(fixture.getTableRows("disagreements"), (QStringList{"p05 | Diabetes", "n06 | “T2DM”"}));
        QCOMPARE((QStringList{fixture.getLabelText("answerText1"), fixture.getLabelText("answerText3")}),
                 (QStringList{"Yes", "No"}));
        VERIFY_CONTAINS(fixture.findObject<QPlainTextEdit>("adjudicationText")->toPlainText(),
                        "Known T2DM on tablets.");
        fixture.saveScreenshot("study-adjudication");
        fixture.pressKeys({Qt::Key_1, Qt::Key_2});
        selectTab(fixture, "annotatorTabs", 1);
        QCOMPARE(fixture.getTableRows("agreementScores"), scores);

        fixture.clickButton("nextStudyStep");
        const QStringList diabetesScores = fixture.getTableRows("validationScores").first().split(" | ");
        QCOMPARE((QStringList{diabetesScores[1].left(5), diabetesScores[2].left(5), diabetesScores[3].left(5)}),
                 (QStringList{"0.750", "0.875", "0.750"}));
        selectTab(fixture, "validationTabs", 1);
        QCOMPARE(fixture.getTableRows("validationErrors"), (QStringList{"p04 | flags wrongly", "p05 | misses"}));
        VERIFY_CONTAINS(fixture.getTableRows("validationEvidence").value(0), "leaflet about");
        QTest::keyClick(fixture.findObject<QComboBox>("validationLevel"), Qt::Key_Down);
        VERIFY_CONTAINS(fixture.getLabelText("validationSummary"),
                        "True positives: 4; false positives: 1; false negatives: 1.");

        fixture.clickButton("nextStudyStep");
        QCOMPARE(fixture.getTableRows("patientTable").size(), 12);
        clickCell(fixture, "patientTable", 0, 2);
        fixture.saveScreenshot("study-results");
        for (const auto &[buttonName, fileName] : {std::pair("exportPatientTable", "patients.csv"),
                                                   {"exportPatientTable", "patients.xlsx"},
                                                   {"exportMentionTable", "mentions.csv"},
                                                   {"exportStudyReport", "report.html"}}) {
            fixture.expectFileDialog(fixture.directory.filePath(fileName));
            fixture.clickButton(buttonName);
        }
        const QString table = readFileBytes(fixture.directory.filePath("patients.csv")).replace('"', "");
        for (const char *row : {"\np02,1,1,0,", "\np04,0,0,0,", "\np05,1,0,0,", "\np11,0,0,0,"})
            VERIFY_CONTAINS(table, row);
        QVERIFY(readFileBytes(fixture.directory.filePath("patients.xlsx")).startsWith("PK"));
        VERIFY_CONTAINS(readFileBytes(fixture.directory.filePath("mentions.csv")), "Known T2DM on tablets.");
        const QString report = readFileBytes(fixture.directory.filePath("report.html"));
        VERIFY_CONTAINS(report, diabetesScores[1]);
        QVERIFY(!report.contains("tablets"));
        QCOMPARE(getStudyStepSummaries(fixture), (QStringList{"3 sets", "The default rule", "12 patients, locked",
                                                              "12 of 12 reviewed", "Scores are ready", "Exported"}));
    }

    void testFirstTickStartsProjectAndSet()
    {
        MainWindowFixture fixture;
        importNotes(fixture);
        showStudyStep(fixture, 5);
        QCOMPARE(fixture.getLabelText("emptyTitle"), "First define a concept set");
        fixture.triggerAction("showMissingStudyStep");
        MainWindowFixture::typeText("heart failure");
        fixture.pressKey(Qt::Key_Return);
        fixture.expectDialog([](QDialog &dialog) { dialog.reject(); });
        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(fixture.findObject<QTreeWidget>("conceptSetTree")->topLevelItem(0)->checkState(0), Qt::Unchecked);
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("study");
            fixture.clickButton("accept");
        });
        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(fixture.getTableRows("conceptSets"), QStringList{"Heart failure | 1 | 2 | 2"});
        QCOMPARE(fixture.getSession().project.getSettings().filter.cuis, QStringList{"DEMO022"});
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(fixture.getTableRows("conceptSets"), QStringList());
    }

    void testBranchesAreExcludedExportedAndImported()
    {
        MainWindowFixture fixture;
        importNotes(fixture);
        fixture.createProjectFile();
        showStudyStep(fixture, 1);
        addConceptSet(fixture, "Heart", "Cardiovascular disorder");
        const QStringList allCuis = loadDefinition(fixture).conceptSets.first().cuis;
        QVERIFY(allCuis.contains("DEMO022") && allCuis.contains("DEMO003"));
        fixture.pressKeys({Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}); // The child with the most mentions is first.
        QCOMPARE(fixture.getTableRows("conceptSetEntries").last(), "Except Heart failure | ");
        QCOMPARE(fixture.findObject<QTreeWidget>("conceptSetTree")->currentItem()->text(0), "Heart failure (excluded)");
        QCOMPARE(fixture.getTableRows("conceptSets"), QStringList{u"Heart | %1 | 0 | 0"_s.arg(allCuis.size() - 1)});

        const QString path = fixture.directory.filePath("heart.txt");
        fixture.expectFileDialog(path);
        fixture.clickButton("exportCuis");
        addConceptSet(fixture, "Copy", "no such concept zzzz");
        fixture.expectFileDialog(path);
        fixture.clickButton("importCuis");
        const StudyDefinition definition = loadDefinition(fixture);
        QCOMPARE(definition.conceptSets.last().cuis, definition.conceptSets.first().cuis);
        VERIFY_CONTAINS(fixture.getTableRows("relatedConcepts").value(0), "Heart failure");
        fixture.findObject<Table>("relatedConcepts")->setFocus();
        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(loadDefinition(fixture).conceptSets.last().cuis, allCuis);
    }

    void testMarkupInSetNameStaysText()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        addConceptSet(fixture, "<i>Heart", "heart failure");
        showStudyStep(fixture, 3);
        showStudyStep(fixture, 6);
        clickCell(fixture, "patientTable", 1, 3);
        QCOMPARE(fixture.getLabelText("patientEvidenceTitle"), "Evidence for patient p02: <i>Heart");
        for (const QLabel *label : fixture.window.findChildren<QLabel *>())
            QVERIFY2(!label->text().contains("<i>") || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        fixture.expectFileDialog(fixture.directory.filePath("report.html"));
        fixture.clickButton("exportStudyReport");
        const QString report = readFileBytes(fixture.directory.filePath("report.html"));
        QVERIFY(report.contains("&lt;i&gt;Heart") && !report.contains("<i>"));
    }

    void testRepeatedSetNameIsRefused()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        fixture.expectDialog([&](QDialog &dialog) {
            MainWindowFixture::typeText("diabetes");
            dialog.accept();
        });
        fixture.clickButton("addConceptSet");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "two columns");
        QCOMPARE(fixture.getTableRows("conceptSets").size(), 1);
    }

    void testRuleOptionsChangeTableAndCellsLeadToEvidence()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        showStudyStep(fixture, 2);
        const auto getPositiveCount = [&] { return fixture.getTableRows("ruleCounts").first().section(" | ", 1, 1); };
        fixture.clickButton("ruleHistorical");
        QCOMPARE(getPositiveCount(), "3");
        enterFieldText(fixture, "ruleMinCount", "2");
        QCOMPARE(getPositiveCount(), "1");
        fixture.findObject<QCheckBox>("ruleFirstDateEnabled")->setFocus();
        fixture.pressKey(Qt::Key_Space);
        fixture.pressKey(Qt::Key_Tab);
        MainWindowFixture::typeText("2022");
        fixture.pressKey(Qt::Key_Return);
        VERIFY_CONTAINS(fixture.getLabelText("ruleDescription"), "before 2022-01-01");
        QCOMPARE(getPositiveCount(), "0");
        enterFieldText(fixture, "ruleMinCount", "1");

        showStudyStep(fixture, 6);
        QTest::keyClick(fixture.findObject<QComboBox>("patientFilter"), Qt::Key_Down);
        QCOMPARE(fixture.getTableRows("patientTable").size(), 3);
        clickCell(fixture, "patientTable", 0, 2);
        const QStringList evidence = fixture.getTableRows("patientEvidence");
        QCOMPARE(evidence.size(), 2);
        QVERIFY2(evidence[0].startsWith("n02") && evidence[0].endsWith("yes") && evidence[1].endsWith("no"),
                 qPrintable(evidence.join('\n')));
        fixture.pressKeys({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(fixture.getViewModel().getId(), 2);
        QCOMPARE(fixture.getCurrentMentionText(), "diabetes");
        fixture.clickButton("patientSection");
        QCOMPARE(fixture.getTableRows("reviewEvidence").size(), 2);
        fixture.clickButton("patientAnswer0=0");
        showStudyStep(fixture, 6);
        QCOMPARE(fixture.getTableRows("patientTable").size(), 2);
    }

    void testBlindSampleIsReviewedInProjectAndEnlarged()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        showStudyStep(fixture, 3);
        enterFieldText(fixture, "sampleMargin", "0.3");
        enterFieldText(fixture, "stratumSize2", "2");
        fixture.clickButton("drawSample");
        showStudyStep(fixture, 6);
        QCOMPARE(fixture.getTableRows("patientTable").filter("hidden until reviewed").size(), 6);
        QCOMPARE(fixture.getTableRows("patientEvidence"), QStringList());

        showStudyStep(fixture, 4);
        fixture.clickButton("reviewSample");
        QCOMPARE(fixture.getLabelText("patientQuestion"), "Does patient p01 have:");
        QVERIFY(fixture.getViewModel().getAnnotations().empty());
        QCOMPARE(fixture.getTableRows("reviewEvidence"), QStringList());
        fixture.selectInDocument("diabetes");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Return); });
        fixture.pressKey(Qt::Key_A);
        QCOMPARE(fixture.getTableRows("reviewEvidence"), QStringList{"diabetes | n01 | affirmed"});
        fixture.pressKey(Qt::ALT | Qt::Key_1);
        for (int count = 0; count < 6; ++count)
            fixture.pressKey(Qt::ALT | Qt::Key_0);
        VERIFY_CONTAINS(fixture.getLabelText("patientProgress"), "All patients of the sample are answered");

        showStudyStep(fixture, 5);
        VERIFY_CONTAINS(fixture.getLabelText("validationSummary"), "True positives: 1; false positives: 3;");
        clickCell(fixture, "validationDetails", 3, 0);
        fixture.expectDialog([&](QDialog &) { fixture.clickButton("accept"); });
        fixture.clickButton("enlargeSample");
        const qint64 patientCount = loadSamples(fixture.getSession().project.getProject()).front().countPatients();
        QVERIFY(patientCount > 6);
        QCOMPARE(getStudyStepSummaries(fixture)[3], u"6 of %1 reviewed"_s.arg(patientCount));

        showStudyStep(fixture, 3);
        fixture.clickButton("sampleBlind");
        QVERIFY(!fixture.getSession().project.isDocumentBlind(1));
        fixture.expectDialog([&](QDialog &) { fixture.clickButton("accept"); });
        fixture.clickButton("removeSample");
        QVERIFY(fixture.getSession().project.getProject().loadLockedDocumentIds().empty());
    }

    void testBlindReviewHidesLinksFromAdjudicator()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        showStudyStep(fixture, 3);
        fixture.clickButton("drawSample");
        ProjectSession &session = fixture.getSession().project;
        const ConceptSet set = loadDefinition(fixture).conceptSets.first();
        session.applyEdit([&] { return answerPatientQuestion(session.getProject(), "p01", set, PatientAnswer::No); });
        session.applyEdit([&] { return selectAnnotator(session.getProject(), "bob"); });
        session.applyEdit([&] { return answerPatientQuestion(session.getProject(), "p01", set, PatientAnswer::Yes); });
        for (const bool isBlind : {true, false}) {
            showStudyStep(fixture, 4);
            selectTab(fixture, "annotatorTabs", 2);
            QCOMPARE(fixture.getLabelText("adjudicationQuestion"), "Does patient p01 have “Diabetes”?");
            QCOMPARE(fixture.findObject<HighlightedDocumentsView>()->countHighlights(), isBlind ? 0 : 2);
            showStudyStep(fixture, 5);
            selectTab(fixture, "validationTabs", 1);
            QCOMPARE(fixture.getTableRows("validationErrors").size(), isBlind ? 0 : 1);
            showStudyStep(fixture, 6);
            QCOMPARE(fixture.getTableRows("patientEvidence").size(), isBlind ? 0 : 2);
            showStudyStep(fixture, 3);
            fixture.clickButton("sampleBlind");
        }
    }

    void testWorkFileOpensInReviewAndConflictsAreReported()
    {
        MainWindowFixture fixture;
        defineDiabetesStudy(fixture);
        const QString projectPath = fixture.getSession().project.getProject().getPath();
        showStudyStep(fixture, 3);
        fixture.clickButton("drawSample");
        showStudyStep(fixture, 4);
        const QString workFilePath = writeWorkFilesInWindow(fixture, {"tester"}, 0).value(0);
        fixture.clickButton("reviewSample");
        for (int count = 0; count < 12; ++count)
            QTest::keyClick(&fixture.getView(), Qt::Key_0, Qt::AltModifier);

        showStudyStep(fixture, 4);
        fixture.window.getFileCommands().openPaths({workFilePath});
        fixture.waitUntilIdle();
        QVERIFY(fixture.getView().isVisible());
        fixture.pressKey(Qt::ALT | Qt::Key_1);
        fixture.expectDialog([&](QDialog &dialog) {
            QVERIFY(!fixture.findObject<QCheckBox>("blind")->isEnabled());
            dialog.reject();
        });
        fixture.triggerAction("projectSettings");
        fixture.triggerAction("studyWorkspace");
        QCOMPARE(fixture.getLabelText("emptyTitle"), "This is the work file of tester");

        fixture.window.getFileCommands().openPaths({projectPath});
        showStudyStep(fixture, 4);
        for (const bool usesWorkFile : {false, true}) {
            fixture.expectFileDialog(workFilePath);
            fixture.expectDialog(
                [&](QDialog &dialog) { usesWorkFile ? fixture.clickButton("accept") : dialog.reject(); });
            fixture.clickButton("mergeWorkFiles");
            VERIFY_CONTAINS(fixture.getLabelText("workFileReport"), usesWorkFile ? "patients: 1;" : "was kept: 1.");
        }
        mergeWorkFilesInWindow(fixture, {projectPath});
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "not a work file");
    }
};

CATSCOPE_TEST(StudyWorkspaceTest)
#include "study_workspace_test.moc"
