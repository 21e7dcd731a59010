#include "core/project/document_search.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class PropagationTest : public QObject {
    Q_OBJECT

private slots:
    void testDecisionPropagatesOnlyToUnreviewedWholeWords()
    {
        const TemporaryDirectory directory;
        const ProjectFixture fixture(
            directory.writeFile("n.csv", "name,text\na,fever and fever\nb,FEVER feverish\nc,fever\n"));
        fixture.recordVerdict(3, 0, Verdict::Irrelevant);
        fixture.runReviewAction(1, [&](const DocumentReview &documentReview) {
            return documentReview.setConcept(fixture.loadAnnotations(1).at(0), "EX022");
        });
        const ReviewAnnotation decision = fixture.loadAnnotations(1).at(0);
        const auto locations = findOccurrences(*fixture.project, "fever", decision);
        QCOMPARE(locations.size(), 2U);
        propagateDecision(*fixture.project, decision, locations);
        const ReviewAnnotation propagated = fixture.loadAnnotations(2).at(0);
        QCOMPARE((QStringList{propagated.cui, propagated.replacedCui, toVerdictCode(propagated.verdict)}),
                 (QStringList{"EX022", "EX033", "alternative"}));
        QCOMPARE(fixture.loadAnnotations(3).at(0).verdict, Verdict::Irrelevant);
        undo(*fixture.project);
        QVERIFY(fixture.project->loadDecisions(2).empty());
    }

    void testPropagationSkipsLongerLinksDecisionsAndFinishedDocuments()
    {
        const TemporaryDirectory directory;
        const ProjectFixture fixture(directory.writeFile(
            "n.csv", "name,text\na,stenosis\nb,mitral stenosis\nc,spinal stenosis\nd,a stenosis\ne,denies stenosis\n"));
        const auto addAnnotation = [&](DocumentId id, Span span) {
            fixture.runReviewAction(id,
                                    [&](const DocumentReview &review) { return review.addAnnotation(span, "EX002"); });
        };
        addAnnotation(1, {0, 8});
        addAnnotation(3, {0, 15});
        fixture.runReviewAction(4, [](const DocumentReview &review) { return review.setFinished(true); });
        QCOMPARE(fixture.project->loadSuggestions(2).at(0).span, (Span{0, 15}));
        const ReviewAnnotation decision = fixture.project->loadDecisions(1).at(0);
        const std::vector<Occurrence> occurrences = findOccurrences(*fixture.project, "stenosis", decision);
        QCOMPARE(occurrences.size(), 1U);
        QCOMPARE(occurrences.front().documentName, "e");

        addAnnotation(5, {0, 15}); // The preview is now out of date.
        propagateDecision(*fixture.project, decision, occurrences);
        QCOMPARE(fixture.project->loadDecisions(5).size(), 1U);
    }

    void testPropagatedDecisionStaysOpenUntilConfirmed()
    {
        const TemporaryDirectory directory;
        const ProjectFixture fixture(directory.writeFile("n.csv", "name,text\na,fever\nb,denies fever\n"));
        fixture.runReviewAction(1, [&](const DocumentReview &review) {
            return review.setMetaAnnotation(fixture.loadAnnotations(1).at(0), "Negation", "Affirmed");
        });
        const ReviewAnnotation decision = fixture.loadAnnotations(1).at(0);
        propagateDecision(*fixture.project, decision, findOccurrences(*fixture.project, "fever", decision));
        QVERIFY(findOccurrences(*fixture.project, "fever", decision).empty());
        const DocumentSummary summary = fixture.project->findDocumentSummary(2).value();
        QCOMPARE((QList{summary.openCount, summary.decidedCount}), (QList{1, 0}));
        QVERIFY(!summary.isFinished);
        QCOMPARE(fixture.loadAnnotations(2).at(0).origin, u"decision:%1"_s.arg(decision.id));
        const Document document = fixture.project->loadDocument(summary);
        QVERIFY(!document.isComplete && document.annotations.at(0).isPropagated);
        QVERIFY(!isGoldAnnotation(document.annotations[0]) && document.annotations[0].metaAnnotations.isEmpty());

        fixture.recordVerdict(2, 0, Verdict::Correct);
        QVERIFY(isGoldAnnotation(fixture.project->loadDocument(summary).annotations.at(0)));
        QVERIFY(!fixture.loadAnnotations(2).at(0).isPropagated);
    }
};

CATSCOPE_TEST(PropagationTest)
#include "propagation_test.moc"
