#include "core/io/data_directory.h"
#include "tests/support/core/edge_case_document.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/widgets/plot.h"

#include "core/corpus/corpus_files.h"

#include <QAbstractItemModelTester>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QToolTip>

using namespace catscope;
using namespace catscope::test;

class ExplainingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void testFirstLaunchOpensExample()
    {
        MainWindowFixture fixture;
        VERIFY_CONTAINS(fixture.getLabelText("emptyTitle"), "Open a MedCAT model pack");
        fixture.saveScreenshot("empty");
        fixture.window.getFileCommands().restoreLastSession();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("noteTitle"), "Cardiology clinic");
        QCOMPARE(fixture.getCurrentMentionText(), "MS");
        VERIFY_CONTAINS(fixture.findObject<QListWidget>("legend")->item(0)->text(), "Heart or vessel disorder");

        // Opening a user's documents replaces the example documents.
        fixture.window.getFileCommands().openPaths({fixture.directory.writeFile("own.txt", "gout")});
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getTableRows("notes"), QStringList{"own.txt | 0/1"});
    }

    void testLastProjectIsRestoredWithoutCleanShutdown()
    {
        const TemporaryDirectory directory;
        const QString projectPath = directory.filePath("p.catscope");
        {
            MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
            fixture.getSession().project.createProject(projectPath, "p", true, [] {});
            fixture.waitUntilIdle();
        }
        MainWindowFixture fixture;
        fixture.window.getFileCommands().restoreLastSession();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getSession().project.getProject().getPath(), projectPath);
    }

    void testExplanationShowsSummaryAndOptionalScores()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        const QAbstractItemModelTester tester(fixture.findObject<Table>("candidates")->model());
        fixture.clickInDocument("MS with");
        QCOMPARE(fixture.getLabelText("conceptName"), "Mitral stenosis");
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "fit Mitral stenosis better than");
        QCOMPARE(fixture.getTableRows("candidates").first(), "Mitral stenosis | ");
        QVERIFY(fixture.getView().getAttributions().empty());
        fixture.saveScreenshot("clinician");

        fixture.clickButton("numbers");
        QCOMPARE(fixture.getTableRows("candidates").first().count('|'), 4);
        QCOMPARE(fixture.getTableRows("windows").size(), 4);
        VERIFY_CONTAINS(fixture.getTableRows("steps").last(), "passed");
        const auto getAttribution = [&](const QString &word) {
            return std::ranges::find(fixture.getView().getAttributions(), fixture.findTextSpan(word),
                                     &TokenAttribution::span)
                ->strength;
        };
        QVERIFY(getAttribution("gradient") > 0.3);
        fixture.saveScreenshot("researcher");
        fixture.findObject<Table>("candidates")->setCurrentRow(2);
        VERIFY_CONTAINS(fixture.getLabelText("tintKey"),
                        fixture.getTableRows("candidates").last().section(" | ", 0, 0));

        auto *curve = fixture.findObject<Plot>("mixing-curve");
        for (const auto &[suffix, signature] :
             {std::pair(".png", "\x89PNG"), {".pdf", "%PDF"}, {".csv", "\xEF\xBB\xBF\"Series"}}) {
            curve->save(fixture.directory.filePath("plot") + suffix);
            QVERIFY(readFileBytes(fixture.directory.filePath("plot") + suffix).startsWith(signature));
        }
        fixture.clickInDocument("warfarin");
        VERIFY_CONTAINS(fixture.getTableRows("steps").join(' '), "Only candidate, context not consulted");
        // The setting persists in a new window.
        QVERIFY(MainWindowFixture({getTestPackPath(), getTestDocumentsPath()}).getTableRows("steps").size() == 1);
    }

    void testSelectionShowsMissedLinkReason()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.selectInDocument("ankle oedema");
        QCOMPARE(fixture.getLabelText("reason"), "“ankle oedema” is not a known name in this model.");
    }

    void testTypedTextIsLinkedIncrementally()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.pressKey(Qt::CTRL | Qt::Key_T);
        MainWindowFixture::typeText("1 valve MS & gout");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getView().getSpans().size(), 2U);
        QVERIFY(fixture.getSession().project.getDocuments().empty());
        fixture.saveScreenshot("typing");
        fixture.clickButton("keepTyped");
        QCOMPARE(fixture.getSession().project.getProject().loadText(fixture.getViewModel().getId()),
                 "1 valve MS & gout");
    }

    void testLinkerOptionsCanBePreviewedResetAndApplied()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        const ModelPtr originalModel = fixture.getSession().model.getModel();
        const auto countRemovedEntities = [&] {
            return std::ranges::count(fixture.getView().getSpans(), PreviewDiff::Removed, &SpanDecoration::previewDiff);
        };
        fixture.clickButton("tuning");
        fixture.findObject<QSlider>("thresholdSlider")->setFocus();
        fixture.pressKey(Qt::Key_End);
        QCOMPARE(countRemovedEntities(), 2);
        QCOMPARE(fixture.getLabelText("trialEffect"), "2 links in this note would change.");
        QCOMPARE(fixture.getSession().model.getModel(), originalModel);
        fixture.clickInDocument("MS with");
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "under the threshold of 1.000");
        fixture.saveScreenshot("trial");
        fixture.clickButton("resetTrial");
        QCOMPARE(countRemovedEntities(), 0);
        QCOMPARE(fixture.getLabelText("conceptName"), "Mitral stenosis");

        const std::size_t entityCount = fixture.getViewModel().getAnnotations().size();
        fixture.findObject<QDoubleSpinBox>("threshold")->setValue(1);
        fixture.waitUntilIdle();
        fixture.clickButton("applyTrial");
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().linkerOptions.threshold, 1.0);
        QCOMPARE(fixture.getViewModel().getAnnotations().size(), entityCount - 2);
        fixture.getView().setFocus();
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), originalModel->getVersion());
    }

    void testFilesOpenFromMenuDropAndRecentList()
    {
        MainWindowFixture fixture;
        const QString packPath = fixture.directory.writeFile("pack.zip", readFileBytes(getTestPackPath()));
        fixture.expectFileDialog(packPath);
        fixture.pressKey(Qt::CTRL | Qt::Key_M);
        QCOMPARE(fixture.getLabelText("emptyTitle"), "Now add some notes");
        QMimeData mimeData;
        mimeData.setUrls({QUrl::fromLocalFile(getTestDocumentsPath())});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&fixture.window, &enter);
        QApplication::sendEvent(&fixture.window, &drop);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getTableRows("notes").size(), 5);

        fixture.triggerAction("closeProject");
        QVERIFY(!fixture.getSession().model.getModel());
        emit fixture.findObject<QMenu>("recent")->aboutToShow();
        fixture.findObject<QMenu>("recent")->actions().at(1)->trigger();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getSession().model.getModel()->getSource().path, packPath);

        fixture.window.getFileCommands().openPaths(
            {fixture.directory.writeFile("cut.zip", readFileBytes(packPath).left(900))});
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "cut.zip");
        QCOMPARE(fixture.getSession().model.getModel()->getSource().path, packPath);
    }

    void testEdgeCaseSpansAlignWithText()
    {
        MainWindowFixture fixture;
        Corpus corpus;
        corpus.collections.emplace_back().documents = {makeEdgeCaseDocument()};
        writeCorpus(corpus, fixture.directory.filePath("awkward.json"));
        fixture.window.getFileCommands().openPaths({getTestPackPath(), fixture.directory.filePath("awkward.json")});
        fixture.waitUntilIdle();
        fixture.saveScreenshot("awkward");
        QCOMPARE(fixture.getLabelText("noteTitle"), "a <i>/ 007");

        // Each span's rectangle must start where the preceding text on its line ends, according to QFontMetricsF.
        const double margin = fixture.getView().getSpanRects({0, 1}).first().left();
        QFont documentFont = fixture.getView().font();
        documentFont.setPointSizeF(documentFont.pointSizeF() * 1.15);
        const QFontMetricsF metrics(documentFont);
        const QList<std::tuple<QString, QString, int>> cases{
            {"cough", "😀 ", 1},
            {"chest\r\npain", "😀 cough then ", 2},
            {"\u00a0gout\u00a0", "pain;", 1},
            {"<b>fever</b> & pain < 10 days", "pain;\u00a0gout\u00a0and ", 1}};
        for (const auto &[mentionText, precedingText, lineCount] : cases) {
            QVERIFY(std::ranges::count(fixture.getView().getSpans(), fixture.findTextSpan(mentionText),
                                       &SpanDecoration::span) == 1);
            const QList<QRectF> rects = fixture.getView().getSpanRects(fixture.findTextSpan(mentionText));
            QCOMPARE(rects.size(), lineCount);
            QVERIFY(std::abs(rects[0].left() - margin - metrics.horizontalAdvance(precedingText)) < 2);
            QVERIFY(std::abs(rects[0].width() - metrics.horizontalAdvance(mentionText.section('\r', 0, 0))) < 2);
        }

        fixture.clickInDocument("fever");
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        fixture.clickInDocument("fever");
        QCOMPARE(fixture.getLabelText("words"), "“<b>fever</b> & pain < 10 days”");
        for (const QLabel *label : fixture.window.findChildren<QLabel *>())
            QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains('<'));
        const QPoint point = fixture.getView().getSpanRects(fixture.findTextSpan("cough")).first().center().toPoint();
        QHelpEvent hover(QEvent::ToolTip, point, point);
        QApplication::sendEvent(fixture.getView().viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "Cough\nEX037");
    }

    void testFirstDecisionIsDiscardedIfDisplayedConceptChanges()
    {
        MainWindowFixture fixture({getExampleDirectory() + "/example.zip", getExampleDirectory() + "/notes.csv"});
        fixture.getViewModel().openLocation(
            {std::ranges::find(fixture.getSession().project.getDocuments(), "Telephone call", &DocumentSummary::name)
                 ->id,
             {}});
        fixture.waitUntilIdle();
        fixture.clickInDocument("MS");
        const QString defaultCui = fixture.getViewModel().getCurrentAnnotation()->cui;
        fixture.clickButton("tuning");
        fixture.findObject<QSlider>("midpointSlider")->setFocus();
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
            if (fixture.getViewModel().getCurrentAnnotation()->cui == defaultCui)
                fixture.pressKey(key);
        }
        QVERIFY(fixture.getViewModel().getCurrentAnnotation()->cui != defaultCui);
        fixture.getView().setFocus();
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("trial");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_1);
        QVERIFY(!fixture.getSession().project.getProject().isInMemory());
        QVERIFY(fixture.getSession().project.getProject().loadDecisions(fixture.getViewModel().getId()).empty());
    }

    void testTourClosesWithExample()
    {
        MainWindowFixture fixture;
        fixture.triggerAction("openExample");
        QVERIFY(fixture.findObject<QWidget>("tour")->isVisible());
        fixture.triggerAction("closeProject");
        QVERIFY(!fixture.findObject<QWidget>("tour")->isVisible());
    }
};

CATSCOPE_TEST(ExplainingTest)
#include "explanation_test.moc"
