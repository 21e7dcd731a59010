#include "core/review/phrase_index.h"

#include "core/review/phrase_concordance.h"
#include "tests/support/core/phrase_fixture.h"

using namespace catscope;
using namespace catscope::test;

class PhraseIndexTest : public QObject {
    Q_OBJECT

    static QStringList listRows(const PhraseFixture &fixture, std::vector<DocumentId> *updatedIds = nullptr)
    {
        const PhraseIndex index(*fixture.project, getTestModel().get(),
                                [updatedIds](const std::vector<DocumentId> &ids) {
                                    if (updatedIds)
                                        *updatedIds = ids;
                                });
        QStringList rows;
        for (const PhraseRow &row : index.getRows())
            rows.append(u"%1=%2 %3"_s.arg(row.phrase, row.cui).arg(row.mentionCount));
        return rows;
    }

    static std::vector<DocumentLocation> findInAllDocuments(const PhraseFixture &fixture, const QString &phrase)
    {
        std::vector<DocumentLocation> locations;
        for (DocumentId id = 1; id <= fixture.documentCount; ++id)
            locations.push_back(fixture.findPhrase(id, phrase));
        return locations;
    }

private slots:
    void testRowsCountMentionsAndAssertionValues()
    {
        const PhraseFixture fixture({"Asthma. No gout.", "Gout. Her mother has gout.", "Locked gout."});
        fixture.lockDocument(3);
        const PhraseIndex index(*fixture.project, getTestModel().get());
        QCOMPARE(index.getRows().size(), 2U);
        const PhraseRow &row = index.getRows().front();
        QCOMPARE(std::tuple(row.cui, row.mentionCount, row.documentCount, row.openCount),
                 std::tuple(u"EX025"_s, 3, 2, 3));
        QCOMPARE(std::pair(row.assertionCounts.negated, row.assertionCounts.otherExperiencer), std::pair(1, 1));
        QCOMPARE(index.getMentions(0).front(), fixture.findPhrase(1, "gout"));
        QCOMPARE(index.getMentions(1), std::vector{fixture.findPhrase(1, "Asthma")});
    }

    void testOnlyAffectedDocumentsAreUpdated()
    {
        const PhraseFixture fixture({"Asthma.", "Tophaceous gout.", "Gout."});
        const QStringList initialRows = listRows(fixture);
        std::vector<DocumentId> updatedIds;
        QCOMPARE(listRows(fixture, &updatedIds), initialRows);
        QVERIFY(updatedIds.empty());
        decidePhrase(*fixture.project, {.phrase = "tophaceous gout", .cui = "NEW"}, {});
        QCOMPARE(listRows(fixture, &updatedIds),
                 (QStringList{"Asthma=EX023 1", "Tophaceous gout=NEW 1", "Gout=EX025 1"}));
        QCOMPARE(updatedIds, std::vector<DocumentId>{2});
        undo(*fixture.project);
        QCOMPARE(listRows(fixture), initialRows);
    }

    void testRejectedPhraseKeepsItsRowAndCompletesNoDocument()
    {
        const PhraseFixture fixture({"Gout."});
        decidePhrase(*fixture.project, {.phrase = "gout", .suggestedCui = "EX025"}, {});
        QCOMPARE(listRows(fixture), QStringList{"Gout=EX025 1"});
        const DocumentSummary summary = fixture.project->findDocumentSummary(1).value();
        QCOMPARE(std::tuple(summary.openCount, summary.decidedCount, summary.isFinished), std::tuple(0, 0, false));
    }

    void testDamagedEntryIsRebuilt()
    {
        const PhraseFixture fixture({"Gout and asthma."});
        const QStringList rows = listRows(fixture);
        for (const char *data : {"substr(data, 1, 40)", "x'ffffffffffffffff00'", "NULL"}) {
            fixture.project->getDatabase().execute(u"UPDATE phrase_index SET data = "_s + data);
            QCOMPARE(listRows(fixture), rows);
        }
    }

    void testMostUnusualContextComesFirst()
    {
        QStringList texts(5, "Painful swollen toe from gout, given colchicine.");
        texts[3] = "The village of gout lies beside a river.";
        const PhraseFixture fixture(texts);
        const std::vector<PhraseSense> senses =
            createConcordance(*fixture.project, findInAllDocuments(fixture, "gout"), true);
        QCOMPARE(senses.size(), 1U);
        QCOMPARE(senses[0].lines.size(), 5U);
        QCOMPARE(senses[0].lines[0].documentId, 4);
    }

    void testSenseDecisionHoldsForSimilarContextsOnly()
    {
        QStringList texts;
        for (const char *word : {"today", "again", "still", "lately", "often"}) {
            texts.append(u"Valve murmur and echo show ZX %1."_s.arg(word));
            texts.append(u"Brain lesions and weakness from ZX, on interferon."_s);
        }
        PhraseFixture fixture(texts);
        const std::vector<PhraseSense> senses =
            createConcordance(*fixture.project, findInAllDocuments(fixture, "ZX"), true);
        QCOMPARE(senses.size(), 2U);
        const PhraseSense &cardiac = senses[senses[0].lines[0].documentId % 2 == 1 ? 0 : 1];
        QCOMPARE(cardiac.lines.size(), 5U);
        QVERIFY(cardiac.keywords.contains("murmur"));
        decidePhrase(*fixture.project, {.phrase = "ZX", .cui = "EX002", .sense = cardiac.selector}, {});
        fixture.addDocuments({"The valve, so ZX is likely.", "New lesions of ZX."});
        QCOMPARE(fixture.listLinks(11), QStringList{"ZX=EX002"});
        QCOMPARE(fixture.listLinks(12), QStringList());
    }
};

CATSCOPE_TEST(PhraseIndexTest)
#include "phrase_index_test.moc"
