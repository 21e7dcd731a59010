#include "core/project/document_search.h"
#include "core/project/project_purpose.h"
#include "tests/support/core/phrase_fixture.h"

using namespace catscope;
using namespace catscope::test;

class PhraseDecisionsTest : public QObject {
    Q_OBJECT

    const PhraseDecision m_goutRejection{.phrase = "gout", .suggestedCui = "EX025"};

private slots:
    void testRejectionDecidesOnlySeenLinesAndIsOneUndoStep()
    {
        const PhraseFixture fixture({"Gout and asthma.", "No gout.", "Chronic gout."});
        const Project &project = *fixture.project;
        PhraseDecision decision = m_goutRejection;
        decision.exceptions = {fixture.findPhrase(3, "gout")};
        decidePhrase(project, decision, {fixture.findPhrase(1, "Gout"), fixture.findPhrase(3, "gout")});
        QCOMPARE(fixture.listLinks(1), QStringList{"asthma=EX023"});
        QCOMPARE(project.loadDecisions(1).at(0).verdict, Verdict::Incorrect);
        QCOMPARE(fixture.listLinks(2), QStringList());
        QCOMPARE(fixture.listLinks(3), QStringList{"gout=EX025"});
        QCOMPARE(project.listReviewedDocumentIds(), std::set<DocumentId>{1});
        undo(project);
        QCOMPARE(fixture.listLinks(2), QStringList{"gout=EX025"});
        QVERIFY(project.loadDecisions(1).empty());
        redo(project);
        QCOMPARE(fixture.listLinks(2), QStringList());
    }

    void testRelinkGivesSuggestionsThatNameTheirOriginAndAreNotGold()
    {
        const PhraseFixture fixture({"Gout.", "Has gout."});
        const Project &project = *fixture.project;
        decidePhrase(project, {.phrase = "gout", .suggestedCui = "EX025", .cui = "EX024"},
                     {fixture.findPhrase(1, "Gout")});
        QCOMPARE(project.loadDecisions(1).at(0).verdict, Verdict::Alternative);
        const Suggestion suggestion = project.loadSuggestions(2).at(0);
        QCOMPARE(suggestion.cui, "EX024");
        VERIFY_CONTAINS(describeOrigin(project, suggestion.origin), "the phrase “gout”");
        const Document document = exportAllDocuments(project).at(1);
        QVERIFY(!document.isComplete);
        QVERIFY(!isGoldAnnotation(document.annotations.at(0)));
    }

    void testSecondDecisionReplacesTheFirstButNoOwnDecision()
    {
        const PhraseFixture fixture({"Gout.", "Gout again."});
        const Project &project = *fixture.project;
        const std::string text = project.loadText(2);
        DocumentReview(project, 2, OffsetMap(text))
            .setVerdict(loadVisibleAnnotations(project, 2, false).at(0), Verdict::Correct);
        const std::vector lines{fixture.findPhrase(1, "Gout"), fixture.findPhrase(2, "Gout")};
        decidePhrase(project, m_goutRejection, lines);
        QCOMPARE(fixture.listLinks(2), QStringList{"Gout=EX025"});
        decidePhrase(project, {.phrase = "gout", .suggestedCui = "EX025", .cui = "EX025"}, lines);
        QCOMPARE(loadPhraseDecisions(project).size(), 1U);
        QCOMPARE(project.loadDecisions(1).at(0).verdict, Verdict::Correct);
    }

    void testAcceptedMissHoldsInLaterImportsAndForItsShortForm()
    {
        PhraseFixture fixture({"Tophaceous gout."});
        decidePhrase(*fixture.project, {.phrase = "tophaceous gout", .cui = "NEW"}, {});
        fixture.addDocuments({"Has tophaceous-gout (TG). The TG and gout.", "TG is high."});
        QCOMPARE(fixture.listLinks(1), QStringList{"Tophaceous gout=NEW"});
        QCOMPARE(fixture.listLinks(2), (QStringList{"tophaceous-gout=NEW", "TG=NEW", "TG=NEW", "gout=EX025"}));
        QCOMPARE(fixture.listLinks(3), QStringList());
        QCOMPARE(fixture.project->findDocumentSummary(2).value().openCount, 4);
    }

    void testAddedPhraseYieldsToLongerLink()
    {
        const PhraseFixture fixture({"Heart failure, and failure to thrive."});
        decidePhrase(*fixture.project, {.phrase = "failure", .cui = "NEW"}, {});
        QCOMPARE(fixture.listLinks(1), (QStringList{"Heart failure=EX017", "failure=NEW"}));
    }

    void testLockedDocumentTakesNoPart()
    {
        const PhraseFixture fixture({"Gout.", "Gout again."});
        const Project &project = *fixture.project;
        fixture.lockDocument(2);
        decidePhrase(project, m_goutRejection, {fixture.findPhrase(1, "Gout"), fixture.findPhrase(2, "Gout")});
        QCOMPARE(fixture.listLinks(2), QStringList{"Gout=EX025"});
        QVERIFY(findOccurrences(project, "gout", project.loadDecisions(1).at(0)).empty());
        const ProjectCorpus exported =
            exportProject(project, {.withUnreviewedDocuments = true, .omitsLockedDocuments = true}, nullptr);
        QCOMPARE(exported.documentIds, std::vector<DocumentId>{1});
        VERIFY_CONTAINS(exported.messages.value(0), "locked sample");
    }

    void testValidationProjectKeepsThePacksLinks()
    {
        const PhraseFixture fixture({"Gout."});
        decidePhrase(*fixture.project, m_goutRejection, {});
        setPurpose(*fixture.project, ProjectPurpose::Validate, getTestModel());
        QCOMPARE(fixture.listLinks(1), QStringList{"Gout=EX025"});
        QCOMPARE(fixture.project->loadSettings().model.version, getTestModel()->getVersion());
        VERIFY_CONTAINS(captureErrorMessage([&] { decidePhrase(*fixture.project, m_goutRejection, {}); }), "validate");
    }

    void testBadPhraseOrLineChangesNothing()
    {
        const PhraseFixture fixture({"Gout."});
        const Project &project = *fixture.project;
        VERIFY_CONTAINS(captureErrorMessage([&] { decidePhrase(project, {.phrase = " "}, {}); }), "1 to 500");
        QVERIFY(!captureErrorMessage([&] { decidePhrase(project, m_goutRejection, {{1, {2, 99}}}); }).isEmpty());
        QVERIFY(loadPhraseDecisions(project).empty());
    }
};

CATSCOPE_TEST(PhraseDecisionsTest)
#include "phrase_decisions_test.moc"
