#include "core/project/document_search.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class DocumentSearchTest : public QObject {
    Q_OBJECT

private slots:
    void testSearchFiltersByTextConceptTypeAndState()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(3, 0, Verdict::Terminated);
        const auto searchDocumentIds = [&](const DocumentQuery &query) {
            return QList<DocumentId>() << [&] {
                const auto ids = searchDocuments(*fixture.project, getTestModel().get(), query);
                return QList<DocumentId>(ids.begin(), ids.end());
            }();
        };
        QCOMPARE(searchDocumentIds({.text = "LONG FLIGHT"}), QList<DocumentId>{3});
        QCOMPARE(searchDocumentIds({.conceptText = "warfa"}), QList<DocumentId>{1});
        QCOMPARE(searchDocumentIds({.type = getTestModel()->findType("JOINT")}), QList<DocumentId>{4});
        QCOMPARE(searchDocumentIds({.verdict = Verdict::Terminated}), QList<DocumentId>{3});
        QCOMPARE(searchDocumentIds({.conceptText = "warfa", .verdict = Verdict::Terminated}), QList<DocumentId>());
        QCOMPARE(searchDocumentIds({.state = DocumentReviewState::NotStarted}), (QList<DocumentId>{1, 2, 4, 5}));
    }

    void testReviewQueueSortedByMargin()
    {
        const ProjectFixture fixture;
        std::vector<double> margins;
        for (auto location = findNextLowMarginSuggestion(*fixture.project); location;
             location = findNextLowMarginSuggestion(*fixture.project, *location)) {
            const auto suggestions = fixture.project->loadSuggestions(location->documentId);
            margins.push_back(std::ranges::find(suggestions, location->span, &Suggestion::span)->margin);
        }
        QVERIFY(margins.size() > 10 && std::ranges::is_sorted(margins));
    }
};

CATSCOPE_TEST(DocumentSearchTest)
#include "document_search_test.moc"
