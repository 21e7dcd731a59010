#include "tests/support/core/synthetic_visits.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"
#include "ui/workspaces/medication/timeline.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class MedicationWindowTest : public QObject {
    Q_OBJECT

    static void importVisitTable(MainWindowFixture &fixture, const QByteArray &table,
                                 const std::function<void()> &dialogAction = {})
    {
        fixture.pressKey(Qt::CTRL | Qt::Key_6);
        fixture.expectFileDialog(fixture.directory.writeFile("visits.csv", table));
        fixture.expectDialog([&](QDialog &) {
            if (dialogAction)
                dialogAction();
            fixture.clickButton("accept");
        });
        fixture.triggerAction("visitsFromTable");
        fixture.waitUntilIdle();
    }

    static double getDisplayedProbability(MainWindowFixture &fixture, const QString &drug)
    {
        return fixture.getTableRows("rankedDrugs").filter(drug).value(0).section(" | ", 2, 2).toDouble();
    }

private slots:
    void init() { QSettings().clear(); }

    void testVisitColumnsAreSelectedInPreview()
    {
        MainWindowFixture fixture;
        importVisitTable(fixture, generateVisitTable(10).replace("patient,", "who,"), [&] {
            QCOMPARE(fixture.findObject<QComboBox>("dateColumn")->currentText(), "date");
            QCOMPARE(fixture.getTableRows("preview").size(), 20);
            fixture.findObject<QComboBox>("patientColumn")->setCurrentText("who");
            fixture.saveScreenshot("medication-columns");
        });
        VERIFY_CONTAINS(fixture.getLabelText("cohortSummary"), "10 patients · 10 with several visits · 30 visits");
        VERIFY_CONTAINS(fixture.getLabelText("researchOnly"), "not for decisions");
        importVisitTable(fixture, "patient,date,kind,code\np,soon,dx,1\n");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "visits.csv: line 2: the date cannot be read");
        VERIFY_CONTAINS(fixture.getLabelText("cohortSummary"), "10 patients");
    }

    void testTrainingCanBeCancelledResumedAndSaved()
    {
        MainWindowFixture fixture;
        importVisitTable(fixture, generateVisitTable(40));
        const QString path = fixture.directory.filePath("m.safetensors");
        fixture.findObject<QSpinBox>("rounds")->setValue(100);
        fixture.expectFileDialog(path);
        QTest::mouseClick(fixture.findObject<QPushButton>("startSchedule"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!fixture.findObject<Plot>("medication-loss")->getSeries().empty(), 60000);
        fixture.clickButton("cancelSchedule");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.findObject<QPushButton>("startSchedule")->text(), "Resume");
        QVERIFY(!QFile::exists(path));
        fixture.findObject<QSpinBox>("rounds")->setValue(1);
        fixture.clickButton("startSchedule");
        fixture.waitUntilIdle();
        QCOMPARE(medication::TrainedNetwork::read(path).history.size(), 10U);
        QVERIFY(!QFile::exists(path + ".checkpoint"));
        const QStringList scores = fixture.getTableRows("medicationScores");
        QCOMPARE(scores.size(), 4);
        fixture.clickButton("evaluateNetwork");
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("scoresHeading"), "on these visits");
        QCOMPARE(fixture.getTableRows("medicationScores"), scores);
    }

    void testRecommendationsUpdateWithDiagnoses()
    {
        MainWindowFixture fixture;
        importVisitTable(
            fixture, "patient,date,kind,code\nq,2020-01-01,dx,311\nq,2020-01-01,rx,A10BA02\nq,2020-01-01,rx,N06AB06\n"
                     "q,2020-06-01,dx,486\nq,2020-06-01,dx,4019\nq,2020-06-01,dx,999\nq,2020-06-01,rx,J01CA04\n");
        fixture.expectFileDialog(fixture.directory.writeFile(
            "m.safetensors",
            medication::trainGBert(parseCohortCsv(generateVisitTable()), makeSmallTrainingOptions()).serialize()));
        fixture.triggerAction("openNetwork");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.findObject<QPushButton>("cohortRemarks")->text(), "1 remark…");
        fixture.findObject<QTabWidget>("medicationTabs")->setCurrentIndex(1);
        fixture.findObject<QLineEdit>("patientSearch")->setFocus();
        MainWindowFixture::typeText("q");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("visitHeading"), "Visit 2 of 2, on 2020-06-01");
        QVERIFY2(getDisplayedProbability(fixture, "Amoxicillin") > 0.6 &&
                     getDisplayedProbability(fixture, "Salbutamol") < 0.3,
                 qPrintable(fixture.getTableRows("rankedDrugs").join(';')));
        VERIFY_CONTAINS(fixture.getTableRows("rankedDrugs").filter("Amoxicillin")[0], " | Yes | ");

        fixture.findObject<Table>("rankedDrugs")
            ->setCurrentRow(int(fixture.getTableRows("rankedDrugs").indexOf(QRegularExpression("Metformin.*"))));
        VERIFY_CONTAINS(fixture.getTableRows("drugReasons")[0],
                        "2020-01-01: <b>Depression</b>; Metformin, Sertraline | ▲");
        fixture.findObject<Table>("visitDiagnoses")->setFocus();
        fixture.findObject<Table>("visitDiagnoses")->setCurrentRow(1);
        fixture.pressKey(Qt::Key_Space);
        fixture.findObject<QLineEdit>("addDiagnosis")->setText("asth");
        fixture.findObject<QLineEdit>("addDiagnosis")->setFocus();
        fixture.pressKey(Qt::Key_Return);
        fixture.waitUntilIdle();
        QVERIFY(getDisplayedProbability(fixture, "Amoxicillin") < 0.3 &&
                getDisplayedProbability(fixture, "Salbutamol") > 0.6);
        VERIFY_CONTAINS(fixture.getTableRows("rankedDrugs").filter("Amoxicillin")[0], "▼");
        fixture.saveScreenshot("medication-patient");
        fixture.clickButton("resetDiagnoses");
        fixture.waitUntilIdle();
        QVERIFY(getDisplayedProbability(fixture, "Amoxicillin") > 0.6);

        auto *timeline = fixture.findObject<Timeline>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->getMarkerCenter(0).toPoint());
        QCOMPARE(fixture.getLabelText("visitHeading"), "Visit 1 of 2, on 2020-01-01");
        fixture.pressKey(Qt::Key_Right);
        QCOMPARE(timeline->getCurrentIndex(), 1);

        fixture.findObject<QTabWidget>("medicationTabs")->setCurrentIndex(2);
        fixture.findObject<QLineEdit>("codeSearch")->setFocus();
        MainWindowFixture::typeText("pneu");
        QCOMPARE(fixture.getTableRows("codes"), QStringList{"486 | Pneumonia"});
        QCOMPARE(fixture.getTableRows("nearestCodes").size(), 3);
    }
};

CATSCOPE_TEST(MedicationWindowTest)
#include "medication_window_test.moc"
