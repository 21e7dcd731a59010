#include "tests/support/ui/study_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QSettings>

using namespace catscope;
using namespace catscope::test;

// The reviews are model-labelled: three variants of a keyword rule stand in for the annotators. The test checks the
// workflow, and its scores say nothing about the pack's accuracy.
class ReferenceStudyTest : public QObject {
    Q_OBJECT

    static SimulatedAnnotator createAnnotator(const QString &name, const QString &diabetesPattern,
                                              const QString &negationWords)
    {
        const auto createPattern = [](const QString &pattern) {
            return QRegularExpression("\\b(" + pattern + ")\\b", QRegularExpression::CaseInsensitiveOption);
        };
        return {name,
                {{"D003920", createPattern(diabetesPattern)},
                 {"D006333", createPattern("(congestive )?heart failure|CHF")},
                 {"D029424", createPattern("COPD|chronic obstructive (pulmonary|lung) disease")}},
                createPattern('(' + negationWords + ")\\b[^.]*$")};
    }

    static QStringList reviewSample(MainWindowFixture &fixture)
    {
        const QString diabetes = "diabetes( mellitus)?";
        const QString negation = "no|not|denies|negative";
        const QString relatives = "|family|mother|father|sister|brother";
        const QList annotators{createAnnotator("Ann", diabetes + "|diabetic|N?IDDM", negation + relatives),
                               createAnnotator("Bob", diabetes + "|diabetic", negation),
                               createAnnotator("Cy", diabetes, negation + relatives)};
        QStringList paths = writeWorkFilesInWindow(fixture, {"Ann", "Bob", "Cy"}, 30);
        for (qsizetype index = 0; index < paths.size(); ++index) {
            MainWindowFixture annotatorFixture({paths[index]});
            if (index == 0)
                annotatorFixture.saveScreenshot("real-study-work-file");
            reviewWorkFile(annotatorFixture, annotators[index]);
        }
        reactivateWindow(fixture);
        return paths;
    }

private slots:
    void init() { QSettings().clear(); }

    void testWindowRunsStudyOnMtSamples()
    {
        MainWindowFixture fixture(
            {getReferenceDataPath("packs/mesh-regex.zip"), getReferenceDataPath("mtsamples/notes.csv")});
        fixture.createProjectFile("Comorbidities");
        showStudyStep(fixture, 1);

        addConceptSet(fixture, "Heart failure", "heart failure");
        addConceptSet(fixture, "COPD", "COPD");
        addConceptSet(fixture, "Diabetes", "diabetes");
        fixture.pressKeys({Qt::Key_Down, Qt::Key_Space}); // Type 2; the pack has no hierarchy.
        QCOMPARE(fixture.getTableRows("conceptSetEntries").last(), "Diabetes Mellitus, Type 2 | ");
        fixture.saveScreenshot("real-study-sets");
        for (const QString &row : fixture.getTableRows("conceptSets"))
            QVERIFY2(row.section(" | ", -1).toInt() > 40, qPrintable(row));

        fixture.clickButton("nextStudyStep");
        fixture.findObject<QPlainTextEdit>("guidelinesEditor")->setFocus();
        MainWindowFixture::typeText("Count a current or past diagnosis of the patient. Do not count relatives.");
        fixture.saveScreenshot("real-study-rule");

        fixture.clickButton("nextStudyStep");
        enterFieldText(fixture, "sampleMargin", "0.16");
        fixture.saveScreenshot("real-study-sample");
        fixture.clickButton("drawSample");

        fixture.clickButton("nextStudyStep");
        mergeWorkFilesInWindow(fixture, reviewSample(fixture));
        fixture.saveScreenshot("real-study-annotators");
        QCOMPARE(fixture.getTableRows("annotatorProgress").size(), 3);
        selectTab(fixture, "annotatorTabs", 1);
        fixture.saveScreenshot("real-study-agreement");
        const QStringList agreementRows = fixture.getTableRows("agreementScores");
        QCOMPARE(agreementRows.filter("Patient: Diabetes").size(), 4);
        fixture.clickButton("startAdjudication");
        fixture.saveScreenshot("real-study-adjudication");
        const qsizetype disagreementCount = fixture.getTableRows("disagreements").size();
        QVERIFY(disagreementCount > 0);
        for (qsizetype count = 0; count < disagreementCount; ++count) {
            if (count == disagreementCount - 1) {
                fixture.waitUntilIdle();
                fixture.saveScreenshot("real-study-adjudication-span");
            }
            QTest::keyClick(&fixture.window, Qt::Key_1);
        }
        selectTab(fixture, "annotatorTabs", 1);
        QCOMPARE(fixture.getTableRows("agreementScores"), agreementRows);

        fixture.clickButton("nextStudyStep");
        QCOMPARE(getStudyStepSummaries(fixture)[4], "Scores are ready");
        fixture.saveScreenshot("real-study-validation");
        selectTab(fixture, "validationTabs", 1);
        fixture.saveScreenshot("real-study-validation-errors");
        QStringList shownScores;
        for (int level = 0; level < 3; ++level) {
            for (const QString &row : fixture.getTableRows("validationScores"))
                shownScores.append(row.section(" | ", 3, 3));
            QTest::keyClick(fixture.findObject<QComboBox>("validationLevel"), Qt::Key_Down);
        }

        fixture.clickButton("nextStudyStep");
        QCOMPARE(fixture.getTableRows("patientTable").size(), 2000);
        QTest::keyClick(fixture.findObject<QComboBox>("patientFilter"), Qt::Key_End);
        fixture.waitUntilIdle();
        fixture.saveScreenshot("real-study-results");
        for (const auto &[buttonName, fileName] :
             {std::pair("exportPatientTable", "patients.csv"), {"exportStudyReport", "report.html"}}) {
            fixture.expectFileDialog(fixture.directory.filePath(fileName));
            fixture.clickButton(buttonName);
        }
        const QList<QByteArray> lines = readFileBytes(fixture.directory.filePath("patients.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 2001);
        QCOMPARE(std::ranges::count_if(lines, [](const QByteArray &line) { return line.split(',').at(3) == "\"1\""; }),
                 fixture.getTableRows("patientTable").size());
        const QString report = readFileBytes(fixture.directory.filePath("report.html"));
        for (const QString &ppv : shownScores)
            QVERIFY2(ppv != "undefined" && report.contains(ppv), qPrintable(ppv));
        QVERIFY(!report.contains("note-"));
    }
};

CATSCOPE_TEST(ReferenceStudyTest)
#include "reference_study_test.moc"
