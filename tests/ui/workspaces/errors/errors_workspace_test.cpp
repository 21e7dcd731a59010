#include "core/base/json.h"
#include "tests/support/core/project_fixture.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QSettings>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class ErrorsWorkspaceTest : public QObject {
    Q_OBJECT

    /// Each document has an unknown name, every second one a spurious name, and all a correct link.
    static QString writeGold(const MainWindowFixture &fixture)
    {
        std::vector<Document> documents;
        documents.reserve(40);
        for (int i = 0; i < 40; ++i)
            documents.push_back(makeAnnotatedDocument(
                u"note %1"_s.arg(i), u"a tummy bug and asthma %1 on day %2"_s.arg(i % 2 == 0 ? "or gout" : "").arg(i),
                {{"tummy bug", "EX022", Verdict::Correct}, {"asthma", "EX023", Verdict::Correct}}));
        return writeTrainerExport(fixture.directory, documents, "gold.json");
    }

    static void openGoldAsProject(MainWindowFixture &fixture)
    {
        fixture.window.getFileCommands().openPaths({getTestPackPath(), writeGold(fixture)});
        fixture.waitUntilIdle();
        fixture.createProjectFile();
        fixture.triggerAction("errorsWorkspace");
    }

    static void openTab(MainWindowFixture &fixture, int index)
    {
        fixture.findObject<QTabWidget>("errorTabs")->setCurrentIndex(index);
        fixture.waitUntilIdle();
    }

    static void enterSetting(MainWindowFixture &fixture, const QString &name, const QString &value)
    {
        const QStringList rows = fixture.getTableRows("linkSettings");
        auto *table = fixture.findObject<Table>("linkSettings");
        table->setCurrentRow(int(rows.indexOf(QRegularExpression(name + " .*"))));
        table->setFocus();
        fixture.pressKey(Qt::Key_Return);
        MainWindowFixture::typeText(value);
        fixture.pressKey(Qt::Key_Return);
    }

private slots:
    void init() { QSettings().clear(); }

    void testCauseLeadsToDocumentAndFixIsUndoable()
    {
        MainWindowFixture fixture;
        openGoldAsProject(fixture);
        const QStringList causes{"Unknown name | 40 | 66.7%", "Spurious name | 20 | 33.3%"};
        QCOMPARE(fixture.getTableRows("causes"), causes);
        QCOMPARE(fixture.getTableRows("fixes"),
                 QStringList{"Add the name “tummy bug” to Pneumonia | 40 | 0 | 0 | ▲ 0.3175"});

        std::vector<ReferenceAnnotation> references;
        connect(&fixture.getSession().navigator, &Navigator::referencesRequested, &fixture.window,
                [&](const std::vector<ReferenceAnnotation> &annotations) { references = annotations; });
        fixture.pressKeys({Qt::Key_Down, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(fixture.getTableRows("errorMentions").size(), 20);
        fixture.pressKeys({Qt::Key_Down, Qt::Key_Return});
        QVERIFY(fixture.getView().isVisible());
        QCOMPARE(references.size(), 2U);
        QCOMPARE(references[1].span, fixture.findTextSpan("gout"));
        fixture.findTextSpan("day 2");

        fixture.triggerAction("errorsWorkspace");
        VERIFY_CONTAINS(fixture.getLabelText("fixPreview"), "20 fixed, 0 broken");
        fixture.clickButton("applyFix");
        QCOMPARE(fixture.getTableRows("causes"), QStringList{"Unknown name | 40 | 100.0%"});
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(fixture.getTableRows("causes"), causes);
    }

    void testTestSetIsLockedAndOnlyScored()
    {
        MainWindowFixture fixture;
        openGoldAsProject(fixture);
        openTab(fixture, 1);
        fixture.clickButton("createTestSet");
        const auto testCount = qsizetype(fixture.getSession().project.getProject().loadLockedDocumentIds().size());
        QVERIFY(testCount > 0);
        VERIFY_CONTAINS(fixture.getTableRows("testScores").first(), u"concept | %1 |"_s.arg(2 * testCount));
        openTab(fixture, 0);
        QCOMPARE(fixture.getTableRows("errorMentions").size(), 40 - testCount);
        fixture.clickButton("applyFix");
        openTab(fixture, 1);
        VERIFY_CONTAINS(fixture.getLabelText("testSetComparison"), "the pack as it was opened");
        VERIFY_CONTAINS(fixture.getTableRows("testScores").first(), "| 1.000 (");
    }

    void testGoldFileGivesReportOfCommandLine()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("errorsWorkspace");
        VERIFY_CONTAINS(fixture.getLabelText("errorSummary"), "no gold");
        fixture.expectFileDialog(fixture.directory.writeFile("plain.txt", "gout"));
        fixture.clickButton("openGold");
        VERIFY_CONTAINS(fixture.getLabelText("errorSummary"), "plain.txt");
        const QString goldPath = writeGold(fixture);
        fixture.expectFileDialog(goldPath);
        fixture.clickButton("openGold");
        openTab(fixture, 1);
        fixture.clickButton("createTestSet");
        fixture.expectFileDialog(fixture.directory.filePath("report.json"));
        fixture.clickButton("exportErrorReport");
        QCOMPARE(parseJson(readFileBytes(fixture.directory.filePath("report.json"))),
                 parseJson(runCli({"evaluate", "-m", getTestPackPath(), "--gold", goldPath, "--split", "development",
                                   "--examples", "999"})
                               .standardOutput));
    }

    void testSettingIsPreviewedBeforeItIsApplied()
    {
        MainWindowFixture fixture;
        openGoldAsProject(fixture);
        openTab(fixture, 2);
        enterSetting(fixture, "min_name_len", "long");
        VERIFY_CONTAINS(fixture.getLabelText("linkSettingMeaning"), "expected an integer");
        enterSetting(fixture, "min_name_len", "7");
        VERIFY_CONTAINS(fixture.getLabelText("settingsPreview"), "20 fixed, 40 broken");
        VERIFY_CONTAINS(fixture.getTableRows("settingChanges").first(), "Broken | Asthma");
        enterSetting(fixture, "min_name_len", "5");
        QVERIFY(fixture.getSession().model.getModel()->getConfig().minNameLength != 5);
        fixture.clickButton("applySettings");
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().minNameLength, 5);
        QCOMPARE(fixture.getTableRows("settingChanges"), QStringList());
    }

    void testSuspectsAreHiddenInBlindReview()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.triggerAction("errorsWorkspace");
        VERIFY_CONTAINS(fixture.getTableRows("causes").first(), "Suspect: short name");
        QVERIFY(!fixture.getTableRows("errorMentions").isEmpty());
        fixture.changeSettings([](ProjectSettings &settings) { settings.isBlind = true; });
        for (const QString table : {"causes", "causePhrases", "errorMentions"})
            QCOMPARE(fixture.getTableRows(table), QStringList());
    }

    void testTypesViewsNameTypesAndListMentions()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.triggerAction("typesWorkspace");
        fixture.findObject<QTabWidget>("typeTabs")->setCurrentIndex(1);
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getTableRows("confusableTypes").join('\n'),
                        "Heart or vessel disorder | Nervous system disorder");
        fixture.findObject<QTabWidget>("typeTabs")->setCurrentIndex(3);
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("mixNote"), "Ties at the 0.99 cap");
        const int mentionCount = fixture.getTableRows("typeEffects").first().section(" | ", 1, 1).toInt();
        fixture.findObject<Table>("typeEffects")->setFocus();
        fixture.pressKey(Qt::Key_Return);
        QVERIFY(mentionCount > 0);
        QCOMPARE(fixture.getTableRows("typeEffectMentions").size(), mentionCount);
    }

    void testMixingCurveIsVisibleWithoutScrolling()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.window.resize(1366, 730);
        QTest::qWait(50);
        fixture.clickInDocument("MS");
        fixture.clickButton("numbers");
        QTest::qWait(50);
        const auto *curve = fixture.findObject<QWidget>("mixing-curve")->findChild<QWidget *>("canvas");
        QCOMPARE(curve->visibleRegion().boundingRect().height(), curve->height());
    }
};

CATSCOPE_TEST(ErrorsWorkspaceTest)
#include "errors_workspace_test.moc"
