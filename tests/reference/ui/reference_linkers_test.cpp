#include "core/corpus/corpus_files.h"
#include "core/evaluation/evaluation.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/linking/linker_registry.h"
#include "core/pack/pack_reader.h"
#include "core/training/linker_training.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"

#include <QComboBox>
#include <QSettings>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class LinkerChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void testCombinedLinkerIsAccurateAndCalibratedOnHeldOutData()
    {
        const Corpus trainingCorpus = readCorpus(getReferenceDataPath("bc5cdr/CDR_TrainingSet.PubTator.txt"));
        const Corpus developmentCorpus = readCorpus(getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt"));
        const std::vector<const Document *> developmentDocuments = developmentCorpus.getDocumentPointers();
        ModelEditor editor(*readPack(getReferenceDataPath("packs/mesh-regex.zip")));
        editor.setLinkerOptions({combinedLinkerId});
        trainModel(editor,
                   {{},
                    {{trainingCorpus.getDocumentPointers(), {}},
                     {{developmentDocuments.begin(), developmentDocuments.begin() + 250}, {}}}},
                   {});
        const Evaluation evaluation =
            evaluateModel(editor.getWorkingCopy(), {combinedLinkerId}, std::span(developmentDocuments).subspan(250));
        QVERIFY2(evaluation.overall.computeF1() > 0.83, qPrintable(QString::number(evaluation.overall.computeF1())));
        QVERIFY(evaluation.computeCalibrationError() < 0.05);
    }

    void testCombinedLinkerIsRecommendedForFalsePositives()
    {
        MainWindowFixture fixture;
        QByteArray documentsCsv = "text\n";
        for (int day = 1; day <= 10; ++day)
            documentsCsv +=
                "Headache on day " + QByteArray::number(day) + ". He has no pets but his ASA grade is low.\n";
        fixture.window.getFileCommands().openPaths(
            {getReferenceDataPath("packs/mesh-regex.zip"), fixture.directory.writeFile("notes.csv", documentsCsv)});
        fixture.waitUntilIdle();
        fixture.createProjectFile();
        fixture.pressKeys({Qt::Key_1, Qt::Key_2});
        for (int day = 2; day <= 10; ++day) {
            VERIFY_CONTAINS(fixture.getLabelText("message"), "press F to finish it");
            fixture.pressKeys({Qt::Key_F, Qt::Key_1, Qt::Key_2});
        }
        fixture.pressKey(Qt::Key_F);
        VERIFY_CONTAINS(fixture.getLabelText("message"), "All notes are finished");
        fixture.triggerAction("trainWorkspace");
        fixture.clickButton("train");
        VERIFY_CONTAINS(fixture.getLabelText("linkerOffer"), "Most errors are links that should not be there");
        fixture.clickButton("acceptLinker");
        QCOMPARE(fixture.getLabelText("resultHeading"), "No clear difference on unseen notes: 2 fixed, 0 broken");
    }

    void testBetterLinkerIsRecommendedExplainedAndCompared()
    {
        MainWindowFixture fixture;
        Corpus corpus = readCorpus(getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt"));
        corpus.collections[0].documents.resize(300);
        writeCorpus(corpus, fixture.directory.filePath("some.json"));
        fixture.window.getFileCommands().openPaths(
            {getReferenceDataPath("packs/mesh-regex.zip"), fixture.directory.filePath("some.json")});
        fixture.waitUntilIdle();
        fixture.triggerAction("trainWorkspace");
        fixture.clickButton("train");
        VERIFY_CONTAINS(fixture.getLabelText("linkerOffer"), "The combined linker does clearly better");
        fixture.saveScreenshot("linker-offer");
        fixture.clickButton("acceptLinker");
        VERIFY_CONTAINS(fixture.getLabelText("resultHeading"), "Better on unseen notes");
        fixture.clickButton("keepVersion");
        VERIFY_CONTAINS(fixture.getLabelText("status"), "combined linker");

        fixture.clickButton("compareLinkers");
        fixture.findObject<QComboBox>("comparedVersion1")->setCurrentIndex(1);
        fixture.clickButton("runComparison");
        VERIFY_CONTAINS(fixture.getLabelText("comparisonSummary"), "Excluded 300 note");
        QVERIFY(fixture.getTableRows("differences").size() > 100);
        fixture.saveScreenshot("linker-comparison");
        fixture.findObject<Table>("differences")->setFocus();
        fixture.findObject<Table>("differences")->setCurrentRow(0);
        fixture.pressKey(Qt::Key_Return);
        QVERIFY(fixture.getView().isVisible());

        fixture.triggerAction("typesWorkspace");
        fixture.findObject<QTabWidget>("typeTabs")->setCurrentIndex(4);
        fixture.waitUntilIdle();
        fixture.saveScreenshot("type-transitions");
        fixture.findObject<Plot>("type-transitions")->save(fixture.directory.filePath("transitions.csv"));
        VERIFY_CONTAINS(readFileBytes(fixture.directory.filePath("transitions.csv")),
                        "\"Cardiovascular Diseases\",\"Start\",\"0.0");

        fixture.getSession().navigator.showText(
            "Digoxin was given for palpitations and AF, with heart failure and hypotension.", {39, 41});
        fixture.waitUntilIdle();
        fixture.clickButton("numbers");
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "What counted most");
        VERIFY_CONTAINS(fixture.getTableRows("steps").join('\n'), "What the whole note is about | ▲");
        fixture.saveScreenshot("combined-evidence");
        fixture.clickButton("tuning");
        fixture.findObject<QComboBox>("linker")->setCurrentIndex(getLinkerIndex(typeSequenceLinkerId));
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "likeliest order of types");
        VERIFY_CONTAINS(fixture.findObject<QWidget>("lattice")->accessibleDescription(), "AF: Cardiovascular Diseases");
        fixture.saveScreenshot("type-sequence");
    }
};

CATSCOPE_TEST(LinkerChoiceTest)
#include "reference_linkers_test.moc"
