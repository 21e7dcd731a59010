#include "core/pack/pack_reader.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTextDocumentFragment>

using namespace catscope;
using namespace catscope::test;

class ReferenceWindowTest : public QObject {
    Q_OBJECT

    static void createTypeByRule(MainWindowFixture &fixture, const QString &id, bool isInverted)
    {
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("a*");
            if (isInverted)
                fixture.clickButton("inverted");
            QTest::keyClicks(fixture.findObject<QLineEdit>("newTypeId"), id);
            fixture.waitUntilIdle();
            QCOMPARE(fixture.getTableRows("assignPreview").size(), 2);
            fixture.saveScreenshot("assign");
            fixture.clickButton("accept");
        });
        fixture.clickButton("assignByRule");
    }

    static void captureTabs(MainWindowFixture &fixture, const QString &tabWidgetName, const QList<int> &indexes)
    {
        for (const int index : indexes) {
            fixture.findObject<QTabWidget>(tabWidgetName)->setCurrentIndex(index);
            fixture.waitUntilIdle();
            fixture.saveScreenshot(tabWidgetName + QString::number(index));
        }
    }

private slots:
    void init() { QSettings().clear(); }

    void testWindowReproducesTwoStepTutorial()
    {
        MainWindowFixture fixture(
            {getReferenceDataPath("tutorial/supervised.zip"), getReferenceDataPath("tutorial/texts.csv")});
        fixture.triggerAction("typesWorkspace");
        createTypeByRule(fixture, "SA", false);
        createTypeByRule(fixture, "NA", true);
        fixture.clickButton("derive");
        QCOMPARE(fixture.getTableRows("typeTable"),
                 (QStringList{"NA | NA | 2 | 3 | up to date", "SA | SA | 2 | 4 | up to date"}));

        fixture.triggerAction("annotateWorkspace");
        fixture.clickButton("numbers");
        fixture.clickButton("tuning");
        QTest::keyClick(fixture.findObject<QComboBox>("linker"), Qt::Key_Down);
        fixture.waitUntilIdle();
        fixture.clickButton("applyTrial");
        fixture.clickInDocument("abscess");
        QCOMPARE(fixture.getTableRows("candidates").first().section(" | ", 1), "0.9929 | 0.7396 | 0.7682 | 0.7983");
        const auto getStepValue = [&](const QString &name) {
            const auto row = int(fixture.getTableRows("steps").indexOf(QRegularExpression(name + ".*")));
            const QString toolTip =
                fixture.findObject<Table>("steps")->model()->index(row, 1).data(Qt::ToolTipRole).toString();
            return QTextDocumentFragment::fromHtml(toolTip).toPlainText().toDouble();
        };
        QVERIFY(std::abs(getStepValue("Type similarity") - 0.7396468) < 1e-5 &&
                std::abs(getStepValue("Final score") - 0.7983395) < 1e-5);
        fixture.pressKey(Qt::Key_J);
        QCOMPARE(fixture.getTableRows("candidates").first().section(" | ", 1), "0.4625 | 0.4386 | 0.4239 | 0.4524");
        QVERIFY(std::abs(getStepValue("Type similarity") - 0.4386428) < 1e-5 &&
                std::abs(getStepValue("Final score") - 0.4523670) < 1e-5);

        fixture.expectFileDialog(fixture.directory.filePath("typed.zip"));
        fixture.triggerAction("savePack");
        const ModelPtr savedModel = readPack(fixture.directory.filePath("typed.zip"));
        QCOMPARE(savedModel->getConfig().linkerOptions.linker, twoStepLinkerId);
        QCOMPARE(savedModel->getTraining(savedModel->findConcept(u"TYPE_ID:SA"_s)).trainCount, 4);
    }

    void testWindowReproducesTrainingTutorial()
    {
        MainWindowFixture fixture(
            {getReferenceDataPath("tutorial/self-supervised.zip"), getReferenceDataPath("tutorial/texts.csv")});
        fixture.triggerAction("trainWorkspace");
        QTest::keyClick(fixture.findObject<QComboBox>("trainingSource"), Qt::Key_Down);
        fixture.findObject<QLineEdit>("trainingFile")
            ->setText(getReferenceDataPath("tutorial/MCT_export_abscess.json"));
        fixture.clickButton("train");
        fixture.clickButton("keepVersion");
        fixture.triggerAction("annotateWorkspace");
        fixture.clickInDocument("abscess");
        VERIFY_CONTAINS(fixture.getLabelText("conceptLine"), "44132006");
        fixture.pressKey(Qt::Key_J);
        VERIFY_CONTAINS(fixture.getLabelText("conceptLine"), "128477000");
    }

    void testWindowLinksAndExplainsMtSamples()
    {
        MainWindowFixture fixture(
            {getReferenceDataPath("packs/mesh-regex.zip"), getReferenceDataPath("mtsamples/notes.csv")});
        QCOMPARE(fixture.getLabelText("noteCounts"), "0 of 2,000 notes finished");
        QCOMPARE(fixture.getLabelText("conceptName"), "Hydrocephalus");
        fixture.triggerAction("typesWorkspace");
        fixture.clickButton("derive");
        fixture.getSession().model.applyLinkerOptions({twoStepLinkerId});
        fixture.waitUntilIdle();
        captureTabs(fixture, "typeTabs", {0, 1, 2, 3});
        fixture.triggerAction("annotateWorkspace");
        fixture.clickButton("numbers");
        for (const DocumentSummary &summary : fixture.getSession().project.getDocuments()) {
            const auto suggestions = fixture.getSession().project.getProject().loadSuggestions(summary.id);
            const auto ambiguousSuggestion = std::ranges::find_if(
                suggestions, [](const Suggestion &suggestion) { return suggestion.margin < 0.05; });
            if (ambiguousSuggestion != suggestions.end()) {
                fixture.getSession().navigator.showLocation({summary.id, ambiguousSuggestion->span});
                break;
            }
        }
        fixture.waitUntilIdle();
        QVERIFY(fixture.getTableRows("candidates").size() > 1);
        QVERIFY(!fixture.getTableRows("candidates").join(' ').contains("-1.0"));
        fixture.saveScreenshot("real-notes");
        fixture.triggerAction("showConcept");
        captureTabs(fixture, "conceptTabs", {0, 1, 2});
    }

    void testWindowRunsTrainingAndGridSearchOnCorpus()
    {
        MainWindowFixture fixture({getReferenceDataPath("packs/mesh-regex.zip"),
                                   getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt")});
        fixture.triggerAction("trainWorkspace");
        fixture.clickButton("trainingOptions");
        fixture.clickButton("train");
        VERIFY_CONTAINS(fixture.getLabelText("resultHeading"), "Better on unseen notes");
        captureTabs(fixture, "resultTabs", {0, 1, 2});
        fixture.triggerAction("typesWorkspace");
        fixture.clickButton("derive");
        fixture.triggerAction("trainWorkspace");
        fixture.clickButton("fitMix");
        QCOMPARE(fixture.getTableRows("fits").size(), 3);
        fixture.saveScreenshot("fit");
    }
};

CATSCOPE_TEST(ReferenceWindowTest)
#include "reference_window_test.moc"
