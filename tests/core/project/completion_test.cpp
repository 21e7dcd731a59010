#include "core/project/document_search.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void testOnlyExplicitCompletionMakesDocumentComplete()
    {
        const ProjectFixture fixture;
        fixture.runReviewAction(1, [&](const DocumentReview &review) {
            return review.setVerdicts(fixture.loadAnnotations(1), Verdict::Correct);
        });
        fixture.runReviewAction(2, [&](const DocumentReview &review) {
            return review.finishWithDecisions({applyVerdict(fixture.loadAnnotations(2).at(0), Verdict::Correct)});
        });
        const std::vector<Document> documents = exportAllDocuments(*fixture.project);
        QCOMPARE((QList{documents[0].isComplete, documents[1].isComplete, documents[2].isComplete}),
                 (QList{false, true, false}));
        undo(*fixture.project);
        QVERIFY(!fixture.project->findDocumentSummary(2).value().isFinished &&
                fixture.project->loadDecisions(2).empty());
    }

    void testCompletionSurvivesExportAndImport()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        fixture.recordVerdict(2, 0, Verdict::Correct);
        for (const DocumentId id : {2, 3})
            fixture.runReviewAction(id, [](const DocumentReview &review) { return review.setFinished(true); });
        const QString exportPath = fixture.directory.filePath("export.json");
        QCOMPARE(runCli({"convert", fixture.path, "-o", exportPath}).exitCode, 0);
        QList<bool> finishedFlags;
        for (const DocumentSummary &summary : ProjectFixture(exportPath).project->loadDocumentSummaries())
            finishedFlags.append(summary.isFinished);
        QCOMPARE(finishedFlags, (QList{false, true, true}));
    }

    void testEvaluateIgnoresUnreviewedEntitiesInGoldProject()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        QVERIFY(fixture.loadAnnotations(1).size() > 1);
        VERIFY_CONTAINS(runCli({"evaluate", "-m", getTestPackPath(), "--gold", fixture.path}).standardError,
                        "precision 1.0000");
    }

    void testReviewingAllLinksDoesNotCompleteDocument()
    {
        const ProjectFixture fixture;
        for (std::size_t annotationIndex = 0; annotationIndex < fixture.loadAnnotations(1).size(); ++annotationIndex)
            fixture.recordVerdict(1, annotationIndex, Verdict::Correct);
        const auto countCompletedDocuments = [&] {
            return searchDocuments(*fixture.project, nullptr, {.state = DocumentReviewState::Done}).size();
        };
        QCOMPARE(countCompletedDocuments(), 0U);
        changeProjectSettings(*fixture.project, [](ProjectSettings &settings) { settings.isBlind = true; });
        QCOMPARE(countCompletedDocuments(), 0U);
        fixture.runReviewAction(1, [](const DocumentReview &review) { return review.setFinished(true); });
        QCOMPARE(countCompletedDocuments(), 1U);
    }
};

CATSCOPE_TEST(CompletionTest)
#include "completion_test.moc"
