#include "core/linkers/combined/registration.h"
#include "core/pack/pack_reader.h"
#include "core/project/sample_store.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/session/review_session.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTabBar>

using namespace catscope;
using namespace catscope::test;

class PhrasesWindowTest : public QObject {
    Q_OBJECT

    /// Returns a CSV file in which `count` documents have each text. "%1" in a text is the document's number.
    static QByteArray createCsv(const QList<std::pair<int, QString>> &countsAndTexts)
    {
        QString csv = "name,text\n";
        int number = 0;
        for (const auto &[count, text] : countsAndTexts) {
            for (int copyIndex = 0; copyIndex < count; ++copyIndex)
                csv += ("n%1," + text + '\n').arg(++number);
        }
        return csv.toUtf8();
    }

    /// "echo" is linked to Echocardiogram, which is wrong here, and only `combined` links "warfarine".
    static QByteArray createWardCsv()
    {
        return createCsv({{60, "Day %1: the patient hears an echo in one ear."},
                          {40, "Day %1: no gout today."},
                          {30, "Day %1: high pyrexia overnight."},
                          {12, "Day %1: continue warfarine tonight."}});
    }

    static QString getSuggestedCuis(MainWindowFixture &fixture, DocumentId id)
    {
        QStringList cuis;
        for (const Suggestion &suggestion : fixture.getSession().project.getProject().loadSuggestions(id))
            cuis.append(suggestion.cui);
        return cuis.join(' ');
    }

    static void expectTypedDialog(MainWindowFixture &fixture, const QString &text = {})
    {
        fixture.expectDialog([&fixture, text](QDialog &) {
            MainWindowFixture::typeText(text);
            fixture.pressKey(Qt::Key_Return);
        });
    }

    static void createProjectByKeyboard(MainWindowFixture &fixture, ProjectPurpose purpose)
    {
        const QString documentsPath = fixture.directory.writeFile("notes.csv", createWardCsv());
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("ward");
            fixture.pressKey(Qt::ALT | Qt::Key_M);
            MainWindowFixture::typeText(getTestPackPath());
            fixture.pressKey(Qt::ALT | Qt::Key_O);
            MainWindowFixture::typeText(documentsPath);
            if (purpose == ProjectPurpose::Validate)
                fixture.pressKey(Qt::ALT | Qt::Key_V);
            fixture.saveScreenshot("new-project");
            fixture.pressKey(Qt::Key_Return);
        });
        expectTypedDialog(fixture); // The import preview.
        fixture.pressKey(QKeySequence::New);
    }

private slots:
    void init() { QSettings().clear(); }

    void testKeyboardLeadsFromImportToImprovedPack()
    {
        MainWindowFixture fixture;
        createProjectByKeyboard(fixture, ProjectPurpose::Improve);
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().linkerOptions.linker, combinedLinkerId);
        const QString text = "An echo and gout, on warfarine.";
        QCOMPARE(annotateText(*getTestModel(), text), (QStringList{"echo=EX040", "gout=EX025"}));

        fixture.pressKey(Qt::CTRL | Qt::Key_7);
        QCOMPARE(fixture.getLabelText("phraseTitle"), "“echo” → Echocardiogram");
        fixture.pressKeys({Qt::Key_2, Qt::Key_1, Qt::Key_1});
        VERIFY_CONTAINS(fixture.getLabelText("phraseSummary"), "3 of 4 phrases decided");
        for (int row = 0; row < 3 && !fixture.getLabelText("phraseTitle").contains("warfarine"); ++row)
            fixture.pressKey(Qt::Key_Down);
        QCOMPARE(fixture.getLabelText("phraseTitle"), "“warfarine” → Warfarin");
        fixture.pressKey(Qt::Key_1);
        VERIFY_CONTAINS(fixture.getLabelText("phraseSummary"), "4 of 4 phrases decided");

        const QString packPath = fixture.directory.filePath("improved.zip");
        fixture.expectDialog([&](QDialog &) {
            QCOMPARE(fixture.getTableRows("addedNames"), QStringList{"warfarine | Warfarin"});
            fixture.pressKey(Qt::Key_Return);
        });
        expectTypedDialog(fixture, packPath);
        fixture.pressKey(QKeySequence::Save);
        const ModelPtr savedPack = readPack(packPath);
        QCOMPARE(annotateText(*savedPack, text), (QStringList{"gout=EX025", "warfarine=EX027"}));
    }

    void testProbableMissIsAcceptedWithOneKey()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        constexpr DocumentId lastDocumentId = 142;
        QCOMPARE(getSuggestedCuis(fixture, lastDocumentId), "");
        fixture.pressKeys({Qt::CTRL | Qt::Key_7, Qt::Key_2, Qt::Key_1, Qt::Key_1, Qt::CTRL | Qt::Key_Tab});
        QCOMPARE(fixture.getLabelText("missTitle"), "“warfarine” → Warfarin");
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(getSuggestedCuis(fixture, lastDocumentId), "EX027");
    }

    void testPhraseDecisionStoresOnlyVisibleLines()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        fixture.pressKey(Qt::CTRL | Qt::Key_7);
        VERIFY_CONTAINS(fixture.getTableRows("phraseTable").at(1), "40 negated");
        const QStringList lines = fixture.getTableRows("phraseLines");
        const auto getDocumentId = [&](qsizetype row) { return lines.at(row).section(' ', 0, 0).mid(1).toLongLong(); };
        fixture.pressKeys({Qt::Key_Return, Qt::Key_Space});
        expectTypedDialog(fixture, "cough");
        fixture.pressKey(Qt::Key_4);
        QCOMPARE(fixture.getLabelText("phraseTitle"), "“gout” → Gout");

        QVERIFY(fixture.loadDecisions(getDocumentId(0)).empty());
        QCOMPARE(getSuggestedCuis(fixture, getDocumentId(0)), "EX040");
        QCOMPARE(fixture.loadDecisions(getDocumentId(1)).at(0).cui, "EX037");
        QVERIFY(fixture.loadDecisions(getDocumentId(59)).empty());
        QCOMPARE(getSuggestedCuis(fixture, getDocumentId(59)), "EX037");
        QVERIFY(std::ranges::none_of(fixture.getSession().project.getDocuments(), &DocumentSummary::isFinished));

        fixture.getSession().navigator.showLocation({getDocumentId(59), {}});
        QCOMPARE(fixture.getLabelText("conceptName"), "Cough");
        VERIFY_CONTAINS(fixture.getLabelText("state"), "“echo”");
        fixture.pressKeys({Qt::CTRL | Qt::Key_7, Qt::CTRL | Qt::Key_Z});
        QVERIFY(fixture.getSession().project.getProject().listReviewedDocumentIds().empty());
        QCOMPARE(getSuggestedCuis(fixture, getDocumentId(59)), "EX040");
        QCOMPARE(fixture.getLabelText("phraseTitle"), "“echo” → Echocardiogram");
    }

    void testFilteredConcordanceCannotBeDecided()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        fixture.pressKeys({Qt::CTRL | Qt::Key_7, Qt::Key_Return, Qt::Key_Tab});
        MainWindowFixture::typeText("Day 5");
        fixture.pressKeys({Qt::Key_Escape, Qt::Key_2, Qt::Key_X});
        QVERIFY(fixture.getSession().review->phrases.getRules().isEmpty());
        fixture.findObject<QLineEdit>("phraseLinesFilter")->clear();
        fixture.pressKey(Qt::Key_2);
        QCOMPARE(fixture.getSession().review->phrases.getRules().getDecisions().at(0).exceptions.size(), 11U);
        fixture.pressKeys({Qt::Key_Up, Qt::Key_0});
        QVERIFY(fixture.getSession().review->phrases.getRules().isEmpty());
    }

    void testSensesAreDecidedSeparately()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createCsv({{60, "Bed %1: calves swollen so DVT scan requested urgently."},
                                                {40, "Job %1: software release passed DVT engineering checks."}}));
        fixture.pressKey(Qt::CTRL | Qt::Key_7);
        QCOMPARE(fixture.findObject<QTabBar>("phraseSenses")->count(), 3);
        QCOMPARE(fixture.getTableRows("phraseLines").size(), 60);
        fixture.pressKeys({Qt::Key_1, Qt::Key_2});
        QCOMPARE(getSuggestedCuis(fixture, 60), "EX021");
        QCOMPARE(getSuggestedCuis(fixture, 100), "");
    }

    void testQueueShowsEffectAndUndoRevertsIt()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        fixture.pressKey(Qt::CTRL | Qt::Key_K);
        const QueueSession &queue = fixture.getSession().review->queue;
        for (int skipCount = 0; skipCount < 10 && queue.getQuestion().value().phrase != "echo"; ++skipCount)
            fixture.pressKey(Qt::Key_Space);
        QCOMPARE(fixture.getLabelText("question"), "Does “echo” mean Echocardiogram here?");
        VERIFY_CONTAINS(fixture.getLabelText("queueState"), "The queue is on");
        const double initialErrorCount = queue.getQueue()->getEstimatedErrorCount();
        QCOMPARE(fixture.getLabelText("estimatedErrors"), u"About %1 errors left"_s.arg(qRound(initialErrorCount)));
        const DocumentId otherId = queue.getQuestion().value().location.documentId == 1 ? 2 : 1;

        fixture.pressKey(Qt::Key_2);
        QCOMPARE(fixture.getLabelText("lastEffect"), "The last answer corrected 59 other mentions.");
        QCOMPARE(getSuggestedCuis(fixture, otherId), "");
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(getSuggestedCuis(fixture, otherId), "EX040");
        QCOMPARE(fixture.getTableRows("answers"), QStringList());
        QCOMPARE(fixture.getLabelText("question"), "Does “echo” mean Echocardiogram here?");

        fixture.pressKeys({Qt::Key_S, Qt::Key_1});
        QCOMPARE(queue.getAnswers().at(0).answer.annotations.at(0).span.getLength(), 7); // "an echo"
    }

    void testQueueTakesKeysAfterProjectIsCreated()
    {
        MainWindowFixture fixture;
        fixture.window.getFileCommands().openPaths(
            {getTestPackPath(), fixture.directory.writeFile("n.csv", createWardCsv())});
        fixture.waitUntilIdle();
        fixture.pressKey(Qt::CTRL | Qt::Key_K);
        expectTypedDialog(fixture, "ward");
        fixture.pressKeys({Qt::Key_Space, Qt::Key_2});
        QCOMPARE(fixture.getTableRows("answers").size(), 1);
        QVERIFY(!fixture.window.menuBar()->actions().at(2)->isEnabled()); // Review acts on Annotate's selection.
    }

    void testRemovedLinkNamesItsOrigin()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        fixture.pressKeys({Qt::CTRL | Qt::Key_7, Qt::CTRL | Qt::Key_F});
        MainWindowFixture::typeText("out");
        QCOMPARE(fixture.getTableRows("phraseTable"), QStringList());
        fixture.pressKey(QKeySequence::SelectAll);
        MainWindowFixture::typeText("gou");
        fixture.pressKeys({Qt::Key_Return, Qt::Key_2});
        const auto reviewedIds = fixture.getSession().project.getProject().listReviewedDocumentIds();
        DocumentId unseenId = 61;
        while (reviewedIds.contains(unseenId))
            ++unseenId;
        fixture.getSession().navigator.showLocation({unseenId, {}});
        fixture.waitUntilIdle();
        fixture.selectInDocument("gout");
        VERIFY_CONTAINS(fixture.getLabelText("state"), "removed.\nFollows from the decision on the phrase “gout”");
    }

    void testRefitRunsInBackgroundAndRollsBack()
    {
        MainWindowFixture fixture;
        createProjectByKeyboard(fixture, ProjectPurpose::Improve);
        const QString initialVersion = fixture.getSession().model.getModel()->getVersion();
        fixture.pressKeys({Qt::CTRL | Qt::Key_7, Qt::Key_2, Qt::Key_1, Qt::CTRL | Qt::Key_K});
        QVERIFY(fixture.getSession().model.getModel()->getVersion() != initialVersion);
        const std::set<DocumentId> reviewedIds = fixture.getSession().project.getProject().listReviewedDocumentIds();
        fixture.pressKey(Qt::ALT | Qt::Key_B);
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), initialVersion);
        QCOMPARE(fixture.getSession().project.getProject().listReviewedDocumentIds(), reviewedIds);
    }

    void testLockedDocumentIsNotLearned()
    {
        MainWindowFixture fixture;
        createProjectByKeyboard(fixture, ProjectPurpose::Improve);
        ProjectSession &project = fixture.getSession().project;
        project.applyEdit([&] { return lockDocuments(project.getProject(), "test", {1}); });
        const ModelPtr initialModel = fixture.getSession().model.getModel();
        fixture.pressKeys({Qt::Key_2, Qt::Key_F, Qt::CTRL | Qt::Key_7});
        QVERIFY(project.findDocument(1)->isFinished);
        QCOMPARE(fixture.getSession().model.getModel(), initialModel);
        QCOMPARE(fixture.getTableRows("phraseLines").size(), 59);
    }

    void testValidationProjectLearnsNothing()
    {
        MainWindowFixture fixture;
        createProjectByKeyboard(fixture, ProjectPurpose::Validate);
        fixture.pressKeys({Qt::Key_2, Qt::Key_F, Qt::CTRL | Qt::Key_7, Qt::Key_2});
        VERIFY_CONTAINS(fixture.getLabelText("phraseHint"), "validates its pack");
        QCOMPARE(getSuggestedCuis(fixture, 2), "EX040");
        fixture.pressKey(Qt::CTRL | Qt::Key_K);
        QCOMPARE(fixture.getLabelText("emptyTitle"), "This project validates its pack");
        QCOMPARE(fixture.getSession().model.getModel()->getVersion(), getTestModel()->getVersion());
    }

    void testBlindReviewHidesPhrases()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(createWardCsv());
        fixture.pressKey(Qt::CTRL | Qt::Key_7);
        fixture.changeSettings([](ProjectSettings &settings) { settings.isBlind = true; });
        QCOMPARE(fixture.getLabelText("emptyTitle"), "Blind review is on");
        QVERIFY(!fixture.isWidgetVisible("phraseTable"));
    }
};

CATSCOPE_TEST(PhrasesWindowTest)
#include "phrases_window_test.moc"
