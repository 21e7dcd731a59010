#include "core/review/review_queue.h"

#include "core/math/random.h"
#include "core/model/concept_search.h"
#include "tests/support/core/phrase_fixture.h"

using namespace catscope;
using namespace catscope::test;

class ReviewQueueTest : public QObject {
    Q_OBJECT

    static Question createQuestion(const PhraseFixture &fixture, DocumentId id, const QString &phrase)
    {
        return {.location = fixture.findPhrase(id, phrase), .phrase = phrase, .cui = {}};
    }

    static std::optional<Question> skipToKind(ReviewQueue &queue, QuestionKind kind)
    {
        std::optional<Question> question;
        while ((question = queue.getNextQuestion()) && question->kind != kind)
            queue.skipQuestion(*question);
        return question;
    }

    static QStringList listAllLinks(const PhraseFixture &fixture)
    {
        QStringList links;
        for (DocumentId id = 1; id <= fixture.documentCount; ++id)
            links.append(fixture.listLinks(id).join(' '));
        return links;
    }

private slots:
    void testAnswerCorrectsOtherMentionsAndUndoRevertsIt()
    {
        const PhraseFixture fixture(QStringList(12, "Gout, then gout.") + QStringList{"Asthma."});
        const Project &project = *fixture.project;
        ReviewQueue queue(project, getTestModel());
        const Question question = queue.getNextQuestion().value();
        QCOMPARE(std::pair(question.cui, question.mentionCount), std::pair(u"EX025"_s, 24));
        const double initialErrorCount = queue.getEstimatedErrorCount();
        QCOMPARE(queue.submitAnswer(project, question, {}).correctedCount, 23);
        QCOMPARE(listAllLinks(fixture), QStringList(12) + QStringList{"Asthma=EX023"});
        QCOMPARE(project.listReviewedDocumentIds().size(), 1U);
        undo(project);
        queue.synchronize(project);
        QCOMPARE(fixture.listLinks(5).size(), 2);
        QCOMPARE(queue.getNextQuestion().value().location, question.location);
        QCOMPARE(queue.getEstimatedErrorCount(), initialErrorCount);
        QCOMPARE(queue.submitAnswer(project, question, {{{question.location.span, "EX025"}}}).confirmedCount, 23);
        QVERIFY(queue.getEstimatedErrorCount() < initialErrorCount);
    }

    void testLongerSpanReplacesTheLinkInItsOtherMentionsOnly()
    {
        const PhraseFixture fixture({"Tophaceous gout.", "Has tophaceous gout.", "Gout."});
        ReviewQueue queue(*fixture.project, getTestModel());
        const Answer answer{{{fixture.findPhrase(1, "Tophaceous gout").span, "NEW"}}};
        QCOMPARE(queue.submitAnswer(*fixture.project, createQuestion(fixture, 1, "gout"), answer).correctedCount, 1);
        QCOMPARE(listAllLinks(fixture), (QStringList{"Tophaceous gout=NEW", "tophaceous gout=NEW", "Gout=EX025"}));
        VERIFY_CONTAINS(describeOrigin(*fixture.project, fixture.project->loadSuggestions(2).at(0).origin), "note 1");
    }

    void testShortFormAnswerHoldsForItsLongFormOnly()
    {
        const PhraseFixture fixture({"Zolar quenitis (ZQ). ZQ.", "Zolar quenitis.", "Zinc quota (ZQ)."});
        ReviewQueue queue(*fixture.project, getTestModel());
        const Question question = createQuestion(fixture, 1, "ZQ");
        queue.submitAnswer(*fixture.project, question, {{{question.location.span, "NEW"}}});
        QCOMPARE(listAllLinks(fixture), (QStringList{"Zolar quenitis=NEW ZQ=NEW ZQ=NEW", "Zolar quenitis=NEW", ""}));
    }

    void testContradictedAnswerIsOfferedAgainOnce()
    {
        const PhraseFixture fixture(QStringList(5, "Gout."));
        const Project &project = *fixture.project;
        ReviewQueue queue(project, getTestModel());
        const Answer acceptance{{{{0, 4}, "EX025"}}};
        queue.submitAnswer(project, createQuestion(fixture, 1, "Gout"), acceptance);
        queue.submitAnswer(project, createQuestion(fixture, 2, "Gout"), acceptance);
        QCOMPARE(queue.submitAnswer(project, createQuestion(fixture, 3, "Gout"), {}).correctedCount, 0);
        QCOMPARE(fixture.listLinks(4), QStringList{"Gout=EX025"});
        const Question question = skipToKind(queue, QuestionKind::Contradiction).value();
        QCOMPARE(question.location.documentId, 3);
        queue.submitAnswer(project, question, {});
        QVERIFY(queue.listContradictions().empty());
        undo(project);
        queue.submitAnswer(project, question, acceptance);
        QCOMPARE(listAllLinks(fixture), QStringList(5, "Gout=EX025"));
        QCOMPARE(project.loadDecisions(3).size(), 1U);
    }

    void testChangingTheDecisionDeletesItsRules()
    {
        const PhraseFixture fixture({"Gout.", "Gout again."});
        const Project &project = *fixture.project;
        ReviewQueue(project, getTestModel()).submitAnswer(project, createQuestion(fixture, 1, "Gout"), {});
        const std::string text = project.loadText(1);
        DocumentReview(project, 1, OffsetMap(text)).clearDecision(project.loadDecisions(1).at(0));
        QCOMPARE(listAllLinks(fixture), QStringList(2, "Gout=EX025"));
    }

    void testAssertionAnswerHoldsForTheSameWords()
    {
        const PhraseFixture fixture(QStringList(3, "No gout.") + QStringList{"Denies any gout."});
        ReviewQueue queue(*fixture.project, getTestModel());
        const Question question = skipToKind(queue, QuestionKind::Assertion).value();
        QCOMPARE(std::pair(question.task, question.value), std::pair(u"Negation"_s, u"Negated"_s));
        QCOMPARE(queue.submitAnswer(*fixture.project, question, {{}, "Affirmed"}).correctedCount, 2);
        QCOMPARE(fixture.project->loadDecisions(1).at(0).metaAnnotations["Negation"], "Affirmed");
        QCOMPARE(fixture.project->loadSuggestions(3).at(0).metaAnnotations["Negation"], "Affirmed");
        QVERIFY(fixture.project->loadSuggestions(4).at(0).metaAnnotations.isEmpty());
        QCOMPARE(skipToKind(queue, QuestionKind::Assertion).value().location.documentId, 4);
    }

    void testProbableMissesHaveProposedConcepts()
    {
        const PhraseFixture fixture(QStringList(3, "Has pneumonnia. Has HF. Has stenosis.") +
                                    QStringList{"Has heart failure. Has gout."});
        const Project &project = *fixture.project;
        ReviewQueue queue(project, getTestModel());
        const ConceptSearch search(getTestModel());
        const auto listMisses = [&] {
            QStringList misses;
            for (const ProbableMiss &miss : queue.listProbableMisses(&search, 10))
                misses.append(u"%1=%2 %3"_s.arg(miss.phrase, miss.cui).arg(miss.mentions.size()));
            misses.sort();
            return misses;
        };
        QCOMPARE(listMisses(), (QStringList{"HF=EX017 3", "pneumonnia=EX022 3"}));
        decidePhrase(project, {.phrase = "HF", .cui = "EX017"}, {});
        decidePhrase(project, {.phrase = "pneumonnia"}, {});
        queue.synchronize(project);
        QCOMPARE(listMisses(), QStringList());
    }

    void testFilteredLinkIsAProbableMissButNoQuestion()
    {
        const PhraseFixture fixture({"Gout. Asthma."});
        Edit::run(*fixture.project, "Filter", {}, [](Edit &edit) { edit.putSettings({.filter = {{"EX023"}, {}}}); });
        ReviewQueue queue(*fixture.project, getTestModel());
        const ProbableMiss miss = queue.listProbableMisses(nullptr, 1).at(0);
        QCOMPARE(std::pair(miss.cui, miss.cause), std::pair(u"EX025"_s, MissCause::Filtered));
        QVERIFY(!skipToKind(queue, QuestionKind::Miss));
    }

    void testLockedDocumentIsNeverAsked()
    {
        const PhraseFixture fixture({"Gout.", "Asthma.", "Pneumonia."});
        fixture.lockDocument(1);
        ReviewQueue queue(*fixture.project, getTestModel());
        fixture.lockDocument(2);
        queue.synchronize(*fixture.project);
        for (std::optional<Question> question; (question = queue.getNextQuestion()); queue.skipQuestion(*question))
            QCOMPARE(question->location.documentId, 3);
        VERIFY_CONTAINS(captureErrorMessage(
                            [&] { queue.submitAnswer(*fixture.project, createQuestion(fixture, 2, "Asthma"), {}); }),
                        "locked");
    }

    /// With arbitrary answers the queue ends, a new queue has the same state, and undo restores every link.
    void testRandomAnswersAreReproducibleAndReversible()
    {
        const PhraseFixture fixture({"Acute gout and severe asthma (SA).", "Acute gout. No SA.",
                                     "Severe asthma, heart failure.", "Gout; acute heart failure."});
        const Project &project = *fixture.project;
        const QStringList initialLinks = listAllLinks(fixture);
        ReviewQueue queue(project, getTestModel());
        Random random(3);
        int answerCount = 0;
        for (std::optional<Question> question; (question = queue.getNextQuestion()); ++answerCount) {
            QVERIFY(answerCount < 100);
            Answer answer{{}, "Affirmed"};
            if (const double draw = random.drawUniform(); draw < 0.6)
                answer.annotations.push_back(
                    {{draw < 0.2 ? 0 : question->location.span.start, question->location.span.end},
                     draw < 0.4 ? "A" : "B"});
            queue.submitAnswer(project, *question, answer);
        }
        QVERIFY(answerCount > 3);
        QVERIFY(qAbs(ReviewQueue(project, getTestModel()).getEstimatedErrorCount() - queue.getEstimatedErrorCount()) <
                0.01);
        for (; answerCount > 0; --answerCount)
            undo(project);
        QCOMPARE(listAllLinks(fixture), initialLinks);
    }
};

CATSCOPE_TEST(ReviewQueueTest)
#include "review_queue_test.moc"
