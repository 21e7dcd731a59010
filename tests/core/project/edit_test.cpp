#include "core/project/annotators.h"
#include "core/project/backups.h"
#include "tests/support/core/project_fixture.h"

#include <QRandomGenerator>

using namespace catscope;
using namespace catscope::test;

class EditTest : public QObject {
    Q_OBJECT

    static std::vector<ReviewAnnotation> applyChangeSet(std::vector<ReviewAnnotation> decisions, ChangeSet changes,
                                                        DocumentId documentId)
    {
        for (const auto &[id, decision] : changes.decisions[documentId]) {
            std::erase_if(decisions, [&](const ReviewAnnotation &oldDecision) { return oldDecision.id == id; });
            if (decision)
                decisions.push_back(*decision);
        }
        std::ranges::sort(decisions, {}, &ReviewAnnotation::id);
        return decisions;
    }

    static ChangeSet applyRandomEdit(const ProjectFixture &fixture, QRandomGenerator &random)
    {
        const DocumentId documentId = 1 + random.bounded(2);
        const std::vector<ReviewAnnotation> annotations = fixture.loadAnnotations(documentId);
        const ReviewAnnotation &annotation = annotations[random.bounded(uint(annotations.size()))];
        const Span span{random.bounded(50), 50 + random.bounded(50)};
        return fixture.runReviewAction(documentId, [&](const DocumentReview &documentReview) {
            switch (random.bounded(12)) {
            case 0: return documentReview.setConcept(annotation, "EX001");
            case 1: return documentReview.addAnnotation(span, "EX002");
            case 2: return documentReview.clearDecision(annotation);
            case 3: return documentReview.setSpan(annotation, span);
            case 4: return documentReview.setMetaAnnotation(annotation, "Negation", QString::number(span.start));
            case 5:
                return &annotation == &annotations.front()
                           ? documentReview.setComment(annotation, "hm")
                           : documentReview.addRelation(annotations.front(), annotation, "causes");
            case 6: return documentReview.setVerdicts({annotations.begin(), annotations.begin() + 3}, Verdict::Correct);
            case 7: return documentReview.setFinished(span.start % 2 == 0);
            case 8: return selectAnnotator(*fixture.project, span.start % 2 == 0 ? "ann" : "bob");
            case 9:
                return adjudicateSpan(*fixture.project, {documentId, annotation.span},
                                      {applyConcept(annotation, "EX003")}, "adjudicated");
            default: return documentReview.setVerdict(annotation, Verdict(1 + span.start % 3));
            }
        });
    }

private slots:
    void testUndoAndRedoRestoreStateAfterRandomEdits()
    {
        const ProjectFixture fixture;
        const Project &project = *fixture.project;
        const auto captureState = [&] {
            QStringList counts;
            for (const DocumentSummary &summary : project.loadDocumentSummaries())
                counts.append(u"%1 %2 %3"_s.arg(summary.openCount).arg(summary.decidedCount).arg(summary.isFinished));
            return std::pair(exportAllDocuments(project), counts);
        };
        QRandomGenerator random(5);
        std::vector states{captureState()};
        while (states.size() < 80) {
            const qint64 previousUndoId = findNextUndo(project).value().id;
            std::array decisionsByDocument{project.loadDecisions(1), project.loadDecisions(2)};
            const ChangeSet changes = applyRandomEdit(fixture, random);
            for (const DocumentId documentId : {1, 2})
                QVERIFY(applyChangeSet(decisionsByDocument.at(documentId - 1), changes, documentId) ==
                        project.loadDecisions(documentId));
            if (findNextUndo(project).value().id != previousUndoId)
                states.push_back(captureState());
            for (const DocumentId documentId : {1, 2})
                QCOMPARE(project.findDocumentSummary(documentId).value().openCount,
                         std::ranges::count(fixture.loadAnnotations(documentId), Verdict::Unreviewed,
                                            &ReviewAnnotation::verdict));
        }
        for (std::size_t i = states.size() - 1; i > 0; --i) {
            undo(project);
            QVERIFY(captureState() == states[i - 1]);
        }
        undo(project);
        QVERIFY(project.loadDocumentSummaries().empty() && !findNextUndo(project));
        for (const auto &expected : states) {
            redo(project);
            QVERIFY(captureState() == expected);
        }
        QCOMPARE(loadHistory(project).size(), 3 * states.size());
        verifyProject(project);
    }

    void testAnnotatorsHaveSeparateLayersAndNamesBelongToProject()
    {
        ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        selectAnnotator(*fixture.project, "bob");
        QCOMPARE(fixture.project->findDocumentSummary(1).value().decidedCount, 0);
        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        VERIFY_CONTAINS(captureErrorMessage([&] { fixture.project->setUser("ann"); }), "another annotator");
        fixture.reopen();
        QCOMPARE(fixture.project->getUser(), "bob");
        QCOMPARE(fixture.project->loadDecisions(1).at(0).user, "bob");
        selectAnnotator(*fixture.project, "ann");
        QCOMPARE(fixture.project->loadDecisions(1).at(0).verdict, Verdict::Correct);
        undo(*fixture.project);
        QCOMPARE(fixture.project->getUser(), "bob");
    }
};

CATSCOPE_TEST(EditTest)
#include "edit_test.moc"
