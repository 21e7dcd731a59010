#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "tests/support/core/meta_labels.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/model_widgets/type_combo_box.h"
#include "ui/widgets/plot.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class TrainWorkspaceTest : public QObject {
    Q_OBJECT

    /// Each document has a name that the model lacks, two that it links correctly, and one unannotated mention.
    static Collection createCollection(int firstIndex, int documentCount, const QStringList &cuis = {})
    {
        Collection collection{.name = QString::number(firstIndex), .cuis = cuis};
        for (int i = firstIndex; i < firstIndex + documentCount; ++i)
            collection.documents.push_back(
                makeAnnotatedDocument(QString::number(i), "a tummy bug with fever, gout, cough" + u" and"_s.repeated(i),
                                      {{"tummy bug", "EX022", Verdict::Correct},
                                       {"fever", "EX033", Verdict::Correct},
                                       {"gout", "EX025", Verdict::Correct}}));
        return collection;
    }

    static QString writeExport(const MainWindowFixture &fixture, std::vector<Collection> collections)
    {
        const QString path = fixture.directory.filePath("export.json");
        writeCorpus({std::move(collections)}, path);
        return path;
    }

    static QString openAsProject(MainWindowFixture &fixture, Collection collection,
                                 const QString &packPath = getTestPackPath())
    {
        fixture.window.getFileCommands().openPaths({packPath, writeExport(fixture, {std::move(collection)})});
        fixture.waitUntilIdle();
        QString path = fixture.createProjectFile();
        fixture.triggerAction("trainWorkspace");
        return path;
    }

    static void changeSettings(MainWindowFixture &fixture, const std::function<void(ProjectSettings &)> &change)
    {
        ProjectSettings settings = fixture.getSession().project.getSettings();
        change(settings);
        fixture.getSession().project.changeSettings(settings, "changed");
        fixture.waitUntilIdle();
    }

    static QByteArray exportReport(MainWindowFixture &fixture, const QString &fileName)
    {
        QFile::remove(fixture.directory.filePath(fileName));
        fixture.expectFileDialog(fixture.directory.filePath(fileName));
        fixture.clickButton("exportReport");
        return readFileBytes(fixture.directory.filePath(fileName));
    }

    static void openTab(MainWindowFixture &fixture, const QString &tabWidgetName, int index)
    {
        fixture.findObject<QTabWidget>(tabWidgetName)->setCurrentIndex(index);
        fixture.waitUntilIdle();
    }

    static QStringList listVisibleResultTabs(MainWindowFixture &fixture)
    {
        const auto *tabs = fixture.findObject<QTabWidget>("resultTabs");
        QStringList titles;
        for (int i = 0; i < tabs->count(); ++i) {
            if (tabs->isTabVisible(i))
                titles.append(tabs->tabText(i));
        }
        return titles;
    }

    /// Evaluates and trains on `path` in the window and on the command line.
    static void verifyParityWithCommandLine(MainWindowFixture &fixture, const QString &path, double expectedPrecision)
    {
        fixture.clickButton("evaluate");
        QJsonObject report = parseJson(exportReport(fixture, "report.json")).toObject();
        report.remove("method");
        report.remove("model_version");
        QCOMPARE(report["precision"].toDouble(), expectedPrecision);
        QJsonObject commandLineReport =
            parseJson(runCli({"evaluate", "-m", getTestPackPath(), "--gold", path}).standardOutput).toObject();
        // The Errors workspace exports these parts.
        for (const QString key : {"causes", "suspects", "relaxed", "document_level", "unlabeled_documents"})
            commandLineReport.remove(key);
        QCOMPARE(report, commandLineReport);

        fixture.clickButton("train");
        fixture.clickButton("keepVersion");
        const QString packPath = fixture.directory.filePath("trained.zip");
        QCOMPARE(runCli({"train", "-m", getTestPackPath(), "--annotations", path, "-o", packPath}).exitCode, 0);
        const ModelPtr commandLineModel = readPack(packPath);
        const Model &windowModel = *fixture.getSession().model.getModel();
        QCOMPARE(commandLineModel->getTrainedDecisionHashes(), windowModel.getTrainedDecisionHashes());
        for (const QString cui : {"EX022", "EX025", "EX033", "EX037"}) {
            const TrainingView expected = windowModel.getTraining(windowModel.findConcept(cui));
            const TrainingView actual = commandLineModel->getTraining(commandLineModel->findConcept(cui));
            QCOMPARE(actual.trainCount, expected.trainCount);
            QVERIFY(std::equal(actual.vectors, actual.vectors + windowModel.getDimensionCount(), expected.vectors));
        }
    }

private slots:
    void init() { QSettings().clear(); }

    void testExportWithSeveralProjectsMatchesCommandLine()
    {
        MainWindowFixture fixture({getTestPackPath()});
        const QString path = writeExport(fixture, {createCollection(0, 2, {"EX033"}), createCollection(2, 3)});
        fixture.triggerAction("trainWorkspace");
        QTest::keyClick(fixture.findObject<QComboBox>("trainingSource"), Qt::Key_Down);
        fixture.findObject<QLineEdit>("trainingFile")->setText(path);
        verifyParityWithCommandLine(fixture, path, 8.0 / 11);
    }

    void testProjectWithTypeFilterMatchesCommandLine()
    {
        MainWindowFixture fixture;
        const QString path = openAsProject(fixture, createCollection(0, 4));
        changeSettings(fixture, [](ProjectSettings &settings) { settings.filter.types = {"JOINT"}; });
        verifyParityWithCommandLine(fixture, path, 1);
    }

    void testMetaAnnotationsAreTrainedAndScoredOnHeldOutDocuments()
    {
        MainWindowFixture fixture;
        const QString path = openAsProject(fixture, {.documents = makeSeverityDocuments(30)});
        fixture.clickButton("train");
        auto *tabs = fixture.findObject<QTabWidget>("resultTabs");
        openTab(fixture, "resultTabs", tabs->count() - 1);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Meta-annotations");
        fixture.saveScreenshot("meta-annotation-scores");
        QCOMPARE(fixture.getTableRows("metaScores").size(), 2);
        QCOMPARE(fixture.getTableRows("metaConfusions").size(), 2);
        const QJsonValue matrix =
            parseJson(exportReport(fixture, "report.json"))["meta_annotations"]["Severity"]["confusion_matrix"];
        QCOMPARE(matrix["Mild"]["Mild"].toInt() + matrix["Severe"]["Severe"].toInt(), 6);

        fixture.clickButton("keepVersion");
        const QString packPath = fixture.directory.filePath("trained.zip");
        QCOMPARE(runCli({"train", "-m", getTestPackPath(), "--annotations", path, "-o", packPath}).exitCode, 0);
        QCOMPARE(readPack(packPath)->findLinkerState("meta-annotations")->getBytes(),
                 fixture.getSession().model.getModel()->findLinkerState("meta-annotations")->getBytes());
    }

    void testGridSearchGivesIntervalsForBestCellAndBaseline()
    {
        MainWindowFixture fixture;
        openAsProject(fixture, createCollection(0, 6));
        fixture.clickButton("fitMix");
        fixture.saveScreenshot("grid-search");
        const QString caption = fixture.getLabelText("fitGridCaption");
        QVERIFY2(caption.count(u"0.667 (0.437–0.837), n = 16"_s) == 2, qPrintable(caption));
    }

    void testBetterRequiresSignificantDifference()
    {
        MainWindowFixture fixture;
        openAsProject(fixture, createCollection(0, 10));
        fixture.clickButton("train");
        QCOMPARE(fixture.getLabelText("resultHeading"), "No clear difference on unseen notes: 2 fixed, 0 broken");
        QTest::keyClick(fixture.findObject<QComboBox>("trainingCheck"), Qt::Key_Down);
        fixture.clickButton("train");
        QCOMPARE(fixture.getLabelText("resultHeading"), "Better on unseen notes: 10 fixed, 0 broken");
        VERIFY_CONTAINS(fixture.getLabelText("resultMethod"), "p = 0.002");
        VERIFY_CONTAINS(fixture.getTableRows("overall").at(1), "0.667 (0.488–0.808) | 30 | 1.000 (0.886–1.000) | 30");
        openTab(fixture, "resultTabs", 1);
        QCOMPARE(fixture.getTableRows("predictionChanges").filter("| tummy bug |").filter("| Fixed |").size(), 10);
        VERIFY_CONTAINS(exportReport(fixture, "report.csv"), R"("before","overall","","","10","0.6667")");
    }

    void testEvaluateAndCompareExcludeTrainingDocuments()
    {
        MainWindowFixture fixture;
        openAsProject(fixture, createCollection(0, 4));
        fixture.clickButton("train");
        fixture.clickButton("keepVersion");
        fixture.clickButton("evaluate");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "trained on all 4 annotated");
        fixture.clickButton("trainingOptions");
        fixture.clickButton("includesTrainingDocuments");
        fixture.clickButton("evaluate");
        VERIFY_CONTAINS(fixture.getLabelText("resultMethod"), "The scores include 4 document");
        fixture.clickButton("compareLinkers");
        fixture.clickButton("runComparison");
        VERIFY_CONTAINS(fixture.getLabelText("comparisonSummary"), "Excluded 4 note");
        QVERIFY(!fixture.isWidgetVisible("comparedScores"));
    }

    void testAddedNamesAndLinkCountsAreShownBeforeKeep()
    {
        MainWindowFixture fixture;
        Collection collection = createCollection(0, 5);
        for (Document &document : collection.documents)
            document.annotations[2].verdict = Verdict::Terminated;
        for (int i = 0; i < 6; ++i)
            collection.documents.push_back(
                {.name = u"open %1"_s.arg(i), .text = "gout on day " + std::to_string(i), .isComplete = false});
        openAsProject(fixture, collection);
        fixture.clickButton("train");
        VERIFY_CONTAINS(fixture.getLabelText("sideEffects"), "“tummy bug”");
        VERIFY_CONTAINS(fixture.getLabelText("sideEffects"), "Gout 6 → 0");
        fixture.saveScreenshot("train-side-effects");
        openTab(fixture, "resultTabs", 5);
        QCOMPARE(fixture.getTableRows("linkCounts"), QStringList{"Gout | EX025 | 6 | 0"});
        openTab(fixture, "resultTabs", 2);
        fixture.saveScreenshot("train-by-concept");
    }

    void testBlindReviewHidesModelLinks()
    {
        MainWindowFixture fixture;
        Collection collection = createCollection(0, 5);
        collection.documents.push_back(
            {.name = "open", .text = "severe MS with a valve gradient", .isComplete = false});
        openAsProject(fixture, collection);
        fixture.clickButton("evaluate");
        QVERIFY(listVisibleResultTabs(fixture).contains("By concept"));
        fixture.triggerAction("typesWorkspace");
        openTab(fixture, "typeTabs", 3);
        const Plot *plot = fixture.findObject<Plot>("mix-effect");
        QVERIFY(!plot->getSeries().at(0).points.empty());

        changeSettings(fixture, [](ProjectSettings &settings) { settings.isBlind = true; });
        QVERIFY(
            std::ranges::all_of(plot->getSeries(), [](const Plot::Series &series) { return series.points.empty(); }));
        fixture.triggerAction("trainWorkspace");
        QCOMPARE(listVisibleResultTabs(fixture), QStringList{"By type"});
        QCOMPARE(parseJson(exportReport(fixture, "report.json"))["examples"], QJsonArray());
        fixture.clickButton("train");
        fixture.clickButton("keepVersion");
        fixture.clickButton("compareLinkers");
        fixture.findObject<QComboBox>("comparedVersion1")->setCurrentIndex(1);
        fixture.clickButton("runComparison");
        QCOMPARE(fixture.getTableRows("differences"), QStringList());
    }

    void testTypeEffectSeparatesFixedFromWrongEitherWay()
    {
        // An untrained concept can only be selected through its type similarity, so two-step changes every link.
        MainWindowFixture fixture;
        const QString text = "severe MS with a valve gradient";
        ModelEditor editor(*getTestModel());
        editor.getMutableTraining(editor.getWorkingCopy().findConcept(u"EX002"_s)).trainCount = 0;
        editor.setLinkerOptions({.linker = twoStepLinkerId, .midpoint = 0, .sharpness = 20, .threshold = -1});
        const ModelPtr model = editor.commit("edited");
        writePack(*model, fixture.directory.filePath("edited.zip"));
        const QString contextCui =
            annotateText(*model, text, model->getConfig().linkerOptions.withLinker(contextLinkerId))
                .at(0)
                .section('=', 1);
        Collection collection;
        for (const QString &cui : QStringList{"EX002", contextCui, contextCui, "EX033", "EX033", "EX033"})
            collection.documents.push_back(makeAnnotatedDocument(
                QString::number(collection.documents.size()), text + u" "_s.repeated(std::ssize(collection.documents)),
                {{"MS", cui, Verdict::Correct}}));
        openAsProject(fixture, collection, fixture.directory.filePath("edited.zip"));
        fixture.triggerAction("typesWorkspace");
        openTab(fixture, "typeTabs", 3);
        VERIFY_CONTAINS(fixture.getLabelText("mixNote"), "1 fixed, 2 broken, 3 wrong either way");
    }

    void testTypeButtonsAreSafeWhileTableIsStale()
    {
        MainWindowFixture fixture({getTestPackPath()});
        auto *deleteButton = fixture.findObject<QPushButton>("deleteType");
        QVERIFY(!deleteButton->isEnabled());
        fixture.triggerAction("typesWorkspace");
        const qsizetype typeCount = fixture.getTableRows("typeTable").size();
        QTest::mouseClick(deleteButton, Qt::LeftButton);
        QTest::mouseClick(deleteButton, Qt::LeftButton);
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "no type with the id BODY");
        QCOMPARE(fixture.getTableRows("typeTable").size(), typeCount - 1);
    }

    void testAssignByRuleKeepsExistingTypes()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("typesWorkspace");
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("gout");
            fixture.waitUntilIdle();
            fixture.findObject<TypeComboBox>("assignedType")->setCurrentText("Medicine");
            fixture.clickButton("accept");
        });
        fixture.clickButton("assignByRule");
        const Model &model = *fixture.getSession().model.getModel();
        QCOMPARE(model.getConceptTypes(model.findConcept(u"EX025"_s)).size(), 2U);
    }
};

CATSCOPE_TEST(TrainWorkspaceTest)
#include "train_workspace_test.moc"
