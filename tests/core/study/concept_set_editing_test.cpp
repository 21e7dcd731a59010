#include "core/model/model_editor.h"
#include "core/study/concept_set_editing.h"
#include "tests/support/core/test.h"

#include <random>

using namespace catscope;
using namespace catscope::test;

class ConceptSetEditingTest : public QObject {
    Q_OBJECT

    /// EX004 has two parents, and EX005 and EX006 form a cycle.
    static ModelPtr createModel()
    {
        Hierarchy::Builder builder;
        for (const auto &[child, parent] : {std::pair("EX002", "EX001"),
                                            {"EX003", "EX001"},
                                            {"EX004", "EX002"},
                                            {"EX004", "EX003"},
                                            {"EX005", "EX003"},
                                            {"EX006", "EX005"},
                                            {"EX005", "EX006"}})
            builder.addEdge(child, parent);
        ModelEditor editor(*getTestModel());
        editor.setHierarchy(builder.build());
        return editor.commit("hierarchy");
    }

private slots:
    void testUntickingBelowIncludedBranchExcludes()
    {
        const ModelPtr model = createModel();
        const QList<ConceptSetEntry> included = setBranchIncluded(*model, {}, "EX001", true);
        const QList<ConceptSetEntry> entries = setBranchIncluded(*model, included, "EX002", false);
        QCOMPARE(resolveConceptSet(*model, entries), (QStringList{"EX001", "EX003", "EX005", "EX006"}));
        QCOMPARE(listExcludedCuis(*model, entries), (QStringList{"EX002", "EX004"}));
        VERIFY_CONTAINS(captureErrorMessage([&] { setBranchIncluded(*model, entries, "EX004", true); }), "excludes");
        QVERIFY(setBranchIncluded(*model, entries, "EX002", true) == included);
    }

    void testMembershipMatchesResolutionAfterRandomTicks()
    {
        const ModelPtr model = createModel();
        std::mt19937 random(1);
        QList<ConceptSetEntry> entries;
        for (int step = 0; step < 300; ++step) {
            const QString cui = u"EX00%1"_s.arg(1 + random() % 7);
            const bool isIncluded = random() % 2 == 0;
            if (!captureErrorMessage([&] { entries = setBranchIncluded(*model, entries, cui, isIncluded); }).isEmpty())
                continue;
            const QStringList cuis = resolveConceptSet(*model, entries);
            QCOMPARE(cuis.contains(cui), isIncluded);
            for (int number = 1; number <= 7; ++number) {
                const QString other = u"EX00%1"_s.arg(number);
                QCOMPARE(getConceptMembership(*model, entries, other) == ConceptMembership::Included,
                         cuis.contains(other));
            }
        }
    }
};

CATSCOPE_TEST(ConceptSetEditingTest)
#include "concept_set_editing_test.moc"
