#include "core/base/json.h"
#include "core/io/data_directory.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/model_widgets/type_combo_box.h"
#include "ui/widgets/plot.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class ModellingTest : public QObject {
    Q_OBJECT

    static void expectTextInputDialog(MainWindowFixture &fixture, const QString &text)
    {
        fixture.expectDialog([&fixture, text](QDialog &) {
            MainWindowFixture::typeText(text);
            fixture.pressKey(Qt::Key_Return);
        });
    }

    static void openTab(MainWindowFixture &fixture, const QString &tabWidgetName, int index)
    {
        fixture.findObject<QTabWidget>(tabWidgetName)->setCurrentIndex(index);
        fixture.waitUntilIdle();
    }

    static void clickPoint(MainWindowFixture &fixture, const QString &plotName, const Plot::Point &point)
    {
        auto *plot = fixture.findObject<Plot>(plotName);
        QTest::mouseClick(plot->findChild<QWidget *>("canvas"), Qt::LeftButton, {}, plot->getPixelPosition(point));
        fixture.waitUntilIdle();
    }

    /// Opens five documents that contain a synonym missing from the model, and annotates it in the first
    /// `documentCount`.
    static void annotateUnknownSynonym(MainWindowFixture &fixture, int documentCount)
    {
        fixture.window.getFileCommands().openPaths(
            {getTestPackPath(),
             fixture.directory.writeFile("n.csv", "name,text\na,tummy bug with fever\nb,a tummy bug\nc,gout and "
                                                  "tummy bug\nd,tummy bug again\ne,no tummy bug\n")});
        fixture.waitUntilIdle();
        fixture.createProjectFile();
        for (DocumentId documentId = 1; documentId <= documentCount; ++documentId) {
            fixture.getViewModel().openLocation({documentId, {}});
            fixture.selectInDocument("tummy bug");
            expectTextInputDialog(fixture, "EX022");
            fixture.pressKey(Qt::Key_A);
        }
    }

private slots:
    void init() { QSettings().clear(); }

    void testConceptsCanBeSearchedInspectedAndEdited()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.pressKey(Qt::CTRL | Qt::Key_2);
        QCOMPARE(fixture.getLabelText("conceptCount"), "44 concepts");
        fixture.findObject<Table>("conceptTable")->sortByColumn(0, Qt::DescendingOrder);
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getTableRows("conceptTable").first(), "Wound discharge");
        MainWindowFixture::typeText("mitral sten");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("detailsTitle"), "Mitral stenosis");
        QCOMPARE(fixture.getTableRows("sharers"), (QStringList{"Multiple sclerosis | ms", "Morphine sulfate | ms"}));
        openTab(fixture, "relatedTabs", 1);
        QCOMPARE(fixture.getTableRows("nearConcepts").size(), 30);
        openTab(fixture, "relatedTabs", 3);
        VERIFY_CONTAINS(fixture.getTableRows("mentions").first(), "Cardiology clinic");

        expectTextInputDialog(fixture, "tight valve");
        fixture.clickButton("addName");
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "a tight valve"),
                 QStringList{"tight valve=EX002"});
        fixture.findObject<Table>("names")->setCurrentRow(
            int(fixture.getTableRows("names").indexOf("ms | Needs context | 3")));
        fixture.clickButton("removeName");
        QCOMPARE(fixture.getTableRows("names").size(), 2);
        openTab(fixture, "conceptTabs", 1);
        VERIFY_CONTAINS(fixture.findObject<QPlainTextEdit>("modelCard")->toPlainText(), "Removed a name from EX002");
        openTab(fixture, "conceptTabs", 2);
        VERIFY_CONTAINS(fixture.getLabelText("settingMeaning"), "weighs type and concept equally");
    }

    void testTypesCanBeMergedDeletedAndAssigned()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.pressKey(Qt::CTRL | Qt::Key_3);
        QCOMPARE(fixture.getTableRows("typeTable").first(), "Body part | BODY | 4 | 5 | up to date");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Return); });
        fixture.clickButton("mergeType");
        QCOMPARE(fixture.getTableRows("typeTable").first(), "Finding | FINDING | 14 | 11 | stale");
        fixture.clickButton("derive");
        QCOMPARE(fixture.getTableRows("typeTable").first(), "Finding | FINDING | 14 | 16 | up to date");
        expectTextInputDialog(fixture, "Sign");
        fixture.clickButton("renameType");
        fixture.clickButton("deleteType");
        QCOMPARE(fixture.getTableRows("typeTable").size(), 6);

        fixture.clickButton("showUntyped");
        QCOMPARE(fixture.getLabelText("conceptCount"), "14 concepts");
        fixture.findObject<Table>("conceptTable")->selectAll();
        fixture.expectDialog([&](QDialog &) {
            fixture.findObject<TypeComboBox>("assignedType")->setCurrentText("Medicine");
            fixture.clickButton("accept");
        });
        fixture.clickButton("assignSelection");
        QCOMPARE(fixture.getLabelText("conceptCount"), "0 concepts");
    }

    void testClickingPlotPointSelectsItem()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.pressKey(Qt::CTRL | Qt::Key_3);
        openTab(fixture, "typeTabs", 2);
        const Plot::Point typePoint = fixture.findObject<Plot>("concept-map")->getSeries().at(2).points.at(2);
        clickPoint(fixture, "concept-map", typePoint);
        VERIFY_CONTAINS(fixture.getTableRows("typeTable").at(fixture.findObject<Table>("typeTable")->getCurrentRow()),
                        typePoint.name);

        openTab(fixture, "typeTabs", 3);
        const auto &points = fixture.findObject<Plot>("mix-effect")->getSeries().front().points;
        const Plot::Point mentionPoint = *std::ranges::max_element(points, {}, &Plot::Point::x);
        clickPoint(fixture, "mix-effect", mentionPoint);
        QCOMPARE(fixture.getLabelText("conceptName"), mentionPoint.name);
    }

    void testTrainingIsPreviewedAppliedAndPersisted()
    {
        MainWindowFixture fixture;
        annotateUnknownSynonym(fixture, 5);
        const QString baseVersion = fixture.getSession().model.getModel()->getVersion();
        fixture.pressKey(Qt::CTRL | Qt::Key_4);
        fixture.clickButton("train");
        QCOMPARE(fixture.getLabelText("resultHeading"), "No clear difference on unseen notes: 1 fixed, 0 broken");
        fixture.clickButton("discardVersion");
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), baseVersion);

        fixture.clickButton("train");
        fixture.expectFileDialog(fixture.directory.filePath("report.json"));
        fixture.clickButton("exportReport");
        const QJsonValue report = parseJson(readFileBytes(fixture.directory.filePath("report.json")));
        QCOMPARE((QJsonArray{report["before"]["f1"], report["f1"]}), (QJsonArray{0, 1}));
        openTab(fixture, "resultTabs", 1);
        QTest::mouseClick(fixture.findObject<Table>("predictionChanges")->viewport(), Qt::LeftButton, {}, {10, 10});
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getLabelText("words"), "“tummy bug”");
        fixture.pressKey(Qt::CTRL | Qt::Key_4);
        fixture.clickButton("keepVersion");
        const QString trainedVersion = fixture.getSession().model.getModel()->getVersion();
        fixture.clickButton("train");
        QCOMPARE(fixture.getLabelText("resultHeading"), "There was nothing new to learn");

        const QString path = fixture.getSession().project.getProject().getPath();
        fixture.getSession().project.closeProject();
        fixture.window.getFileCommands().openPaths({path});
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), trainedVersion);
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "tummy bug"), QStringList{"tummy bug=EX022"});
        fixture.findObject<Table>("versions")->setCurrentRow(1);
        fixture.clickButton("useVersion");
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), baseVersion);
    }

    void testCancelLeavesModelUnchanged()
    {
        MainWindowFixture fixture({getTestPackPath()});
        const ModelPtr originalModel = fixture.getSession().model.getModel();
        fixture.getSession().model.changeModel("Working", [](ModelEditor &editor, const Progress &progress) -> QString {
            editor.addConcept("HALF-DONE");
            for (;;)
                progress.throwIfCanceled();
        });
        QTRY_VERIFY(fixture.isWidgetVisible("jobTitle"));
        QCOMPARE(fixture.getLabelText("jobTitle"), "Working");
        fixture.clickButton("cancelJob");
        QCOMPARE(fixture.getSession().model.getModel(), originalModel);
        QCOMPARE(originalModel->findConcept(u"HALF-DONE"_s), noId);
    }

    void testOnlineLearningUpdatesSuggestions()
    {
        MainWindowFixture fixture;
        annotateUnknownSynonym(fixture, 1);
        ProjectSettings settings = fixture.getSession().project.getSettings();
        settings.isOnlineLearningEnabled = true;
        fixture.getSession().project.changeSettings(settings, "learn");
        fixture.pressKey(Qt::CTRL | Qt::Key_Return);
        const std::vector<ReviewAnnotation> decisions = fixture.getSession().project.getProject().loadDecisions(1);
        fixture.pressKey(Qt::Key_F);
        QCOMPARE(fixture.getLabelText("noteTitle"), "b");
        QCOMPARE(fixture.getCurrentMentionText(), "tummy bug");
        QCOMPARE(fixture.getSession().project.findDocument(5)->openCount, 1);
        QVERIFY(fixture.getSession().project.getProject().loadDecisions(1) == decisions);
    }

    void testGridSearchReportsNoImprovementFromTypes()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.pressKey(Qt::CTRL | Qt::Key_4);
        fixture.clickButton("fitMix");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "no decisions yet");
        fixture.createProjectFile();
        fixture.pressKeys({Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_4});
        fixture.clickButton("fitMix");
        QCOMPARE(fixture.getLabelText("fitHeading"), "Types do not clearly help on these decisions");
        fixture.clickButton("applyFit");
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().linkerOptions.linker, contextLinkerId);
    }

    void testQueuedEditIsNotAppliedToDifferentPack()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.getSession().model.openPack(getExampleDirectory() + "/example.zip");
        fixture.getSession().model.changeModel({}, [](ModelEditor &editor, const Progress &) {
            editor.removeType(0);
            return "deleted";
        });
        fixture.waitUntilIdle();
        QVERIFY(fixture.getSession().model.getModel()->getConceptIdLimit() > getTestModel()->getConceptIdLimit());
        QCOMPARE(fixture.getSession().model.getModel()->getDelta().log, QStringList());
    }

    void testCloseDuringSavePromptsForConfirmation()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.expectFileDialog(fixture.directory.filePath("saved.zip"));
        fixture.window.getFileCommands().savePackAction->trigger();
        bool hasPrompted = false;
        fixture.expectDialog([&](QDialog &dialog) {
            hasPrompted = true;
            dialog.reject();
        });
        QVERIFY(!fixture.window.getFileCommands().packCommands.confirmClose() && hasPrompted);
        QVERIFY(QFile::exists(fixture.directory.filePath("saved.zip")) &&
                fixture.window.getFileCommands().packCommands.confirmClose());
    }
};

CATSCOPE_TEST(ModellingTest)
#include "modeling_test.moc"
