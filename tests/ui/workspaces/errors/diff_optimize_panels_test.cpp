#include "core/base/json.h"
#include "tests/support/core/optimization_corpus.h"
#include "tests/support/core/project_fixture.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/workspaces/errors/diff_panel.h"
#include "ui/workspaces/errors/optimize_panel.h"

#include <QSignalSpy>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class DiffOptimizePanelsTest : public QObject {
    Q_OBJECT

    static void openCorpus(MainWindowFixture &fixture, int documentCount)
    {
        fixture.window.getFileCommands().openPaths(
            {getTestPackPath(), writeTrainerExport(fixture.directory, makeOptimizationCorpus(documentCount))});
        fixture.waitUntilIdle();
        fixture.createProjectFile();
        fixture.triggerAction("errorsWorkspace");
    }

    /// Selects every tab that contains `widget`.
    static void showTabOf(MainWindowFixture &fixture, QWidget *widget)
    {
        for (QTabWidget *tabs : fixture.window.findChildren<QTabWidget *>()) {
            for (int i = 0; i < tabs->count(); ++i) {
                if (tabs->widget(i)->isAncestorOf(widget))
                    tabs->setCurrentIndex(i);
            }
        }
        fixture.waitUntilIdle();
    }

    static QStringList showTableRows(MainWindowFixture &fixture, const QString &tableName)
    {
        showTabOf(fixture, fixture.findObject<Table>(tableName));
        return fixture.getTableRows(tableName);
    }

    static void removeName(MainWindowFixture &fixture, const QString &cui, const std::string &name)
    {
        fixture.getSession().model.changeModel("Removing", [=](ModelEditor &editor, const Progress &) {
            editor.removeName(editor.getWorkingCopy().findConcept(cui), editor.getWorkingCopy().findName(name));
            return "Removed " + toQString(name);
        });
        fixture.waitUntilIdle();
    }

private slots:
    void testDiffShowsBrokenMentionsAndChecksPinnedCases()
    {
        MainWindowFixture fixture;
        openCorpus(fixture, 3);
        removeName(fixture, "EX025", "gout");
        showTabOf(fixture, fixture.findObject<DiffPanel>());
        const QString label = fixture.findObject<QComboBox>("diffModel1")->currentText();
        QVERIFY2(
            label.contains(QRegularExpression(R"(^In use · .*\d.* · F1 0\.\d\d .* on 3 held-out .* · Removed gout$)")),
            qPrintable(label));
        VERIFY_CONTAINS(fixture.findObject<QComboBox>("diffModel0")->currentText(), "as it was opened");

        fixture.clickButton("runDiff");
        QCOMPARE(fixture.getLabelText("diffVerdict"), "B regresses from A");
        fixture.saveScreenshot("diff");
        QCOMPARE(showTableRows(fixture, "diffNames"), QStringList{"Removed | gout | Gout | EX025 | P"});
        VERIFY_CONTAINS(showTableRows(fixture, "diffLinkCounts").join('\n'), "Gout | EX025 | 3 | 0");
        fixture.findObject<Table>("diffLinkCounts")->setCurrentRow(0);
        fixture.findObject<Table>("diffLinkCounts")->setFocus();
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getTableRows("diffMentions").filter("Gout | no link | Broken").size(), 3);

        fixture.findObject<Table>("diffMentions")->setCurrentRow(0);
        fixture.clickButton("diffPinCase");
        VERIFY_CONTAINS(showTableRows(fixture, "regressionCases").join('\n'), "Fails | Gout | no link");
        const QSignalSpy statusSpy(&fixture.getSession().notifier, &Notifier::statusMessagePosted);
        removeName(fixture, "EX044", "knee");
        VERIFY_CONTAINS(statusSpy.last().first().toString(), "fails 1 pinned case");
        fixture.getSession().model.restoreModelVersion(fixture.getSession().model.getPack()->getVersion());
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getTableRows("regressionCases").join('\n'), "Passes | Gout | Gout");
        fixture.findObject<Table>("regressionCases")->setCurrentRow(0);
        fixture.clickButton("unpinCase");
        QCOMPARE(fixture.getTableRows("regressionCases"), QStringList());

        fixture.expectFileDialog(fixture.directory.filePath("diff.json"));
        fixture.clickButton("exportDiff");
        QCOMPARE(parseJson(readFileBytes(fixture.directory.filePath("diff.json")))["scores"]["broken_count"], 3);
    }

    void testAnnotatePinsCurrentDecision()
    {
        MainWindowFixture fixture;
        openCorpus(fixture, 1);
        fixture.triggerAction("annotateWorkspace");
        fixture.clickInDocument("gout");
        fixture.triggerAction("pinRegressionCase");
        fixture.triggerAction("errorsWorkspace");
        VERIFY_CONTAINS(showTableRows(fixture, "regressionCases").join('\n'), "Passes | Gout | Gout");
    }

    void testDiffComparesOtherPackAndHidesLinksInBlindReview()
    {
        MainWindowFixture fixture;
        openCorpus(fixture, 2);
        removeName(fixture, "EX044", "knee");
        showTabOf(fixture, fixture.findObject<DiffPanel>());
        fixture.expectFileDialog(getTestPackPath());
        fixture.clickButton("diffOtherPack0");
        fixture.clickButton("runDiff");
        QCOMPARE(fixture.getTableRows("diffMentions").filter("Knee | no link | Fixed").size(), 2);
        fixture.changeSettings([](ProjectSettings &settings) { settings.isBlind = true; });
        QCOMPARE(fixture.getTableRows("diffMentions"), QStringList());
        QCOMPARE(showTableRows(fixture, "diffLinkCounts"), QStringList());
    }

    void testOptimizeChangesModelOnlyWhenKept()
    {
        MainWindowFixture fixture;
        openCorpus(fixture, 35);
        showTabOf(fixture, fixture.findObject<OptimizePanel>());
        fixture.clickButton("runOptimize");
        QCOMPARE(fixture.getLabelText("optimizeVerdict"), "The optimized model is better");
        fixture.saveScreenshot("optimize");
        const QString names = fixture.getTableRows("optimizeNames").join('\n');
        VERIFY_CONTAINS(names, "Removed | knee | Knee | EX044 | P | 0 | 35");
        VERIFY_CONTAINS(names, "Added | tummy bug | Pneumonia | EX022 | A | 35 | 0 | Decisions");
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "knee, tummy bug"), QStringList{"knee=EX044"});

        fixture.clickButton("keepOptimized");
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "knee, tummy bug"),
                 QStringList{"tummy bug=EX022"});
        QVERIFY(fixture.isWidgetVisible("saveOptimized"));
        fixture.getSession().project.undoOrRedo(true);
        fixture.waitUntilIdle();
        QVERIFY(!fixture.isWidgetVisible("saveOptimized"));
        removeName(fixture, "EX025", "gout");
        QVERIFY(!fixture.findObject<QPushButton>("keepOptimized")->isEnabled());
        VERIFY_CONTAINS(fixture.getLabelText("optimizeSummary"), "Optimize again");
    }

    void testOptimizeNeedsDecisionsOrAnnotationFile()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("errorsWorkspace");
        showTabOf(fixture, fixture.findObject<OptimizePanel>());
        fixture.clickButton("runOptimize");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "no decision");
        fixture.expectFileDialog(writeTrainerExport(fixture.directory, makeOptimizationCorpus(3)));
        fixture.clickButton("optimizeFile");
        fixture.clickButton("runOptimize");
        VERIFY_CONTAINS(fixture.getLabelText("optimizeVerdict"), "not checked");
        fixture.clickButton("discardOptimized");
        QVERIFY(!fixture.isWidgetVisible("keepOptimized"));
    }
};

CATSCOPE_TEST(DiffOptimizePanelsTest)
#include "diff_optimize_panels_test.moc"
