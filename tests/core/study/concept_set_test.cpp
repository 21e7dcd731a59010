#include "core/study/concept_counts.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

class ConceptSetTest : public QObject {
    Q_OBJECT

    const ModelPtr m_model = createHierarchyModel();

private slots:
    void testExclusionsOverrideDescendants()
    {
        QCOMPARE(resolveConceptSet(*m_model, {{"CARDIAC"}}), (QStringList{"EX017", "EX018", "EX019"}));
        QCOMPARE(resolveConceptSet(*m_model, {{"EX019", false}}), QStringList{"EX019"});
        QCOMPARE(resolveConceptSet(*m_model, {{"EX019", true, true}, {"CARDIAC"}}), QStringList{"EX017"});
        QCOMPARE(resolveConceptSet(*m_model, {{"CARDIAC"}, {"EX019", false, true}}), (QStringList{"EX017", "EX018"}));
    }

    void testParseResolvesIdsAndRejectsUnknownOnes()
    {
        QCOMPARE(parseConceptSet(*m_model, "heart=CARDIAC, ex025,-EX018").cuis,
                 (QStringList{"EX017", "EX019", "EX025"}));
        VERIFY_CONTAINS(captureErrorMessage([&] { parseConceptSet(*m_model, "heart=EX017,EX999"); }), "EX999");
        VERIFY_CONTAINS(captureErrorMessage([&] { parseConceptSet(*m_model, "heart=-EX017"); }), "selects no concept");
    }

    void testCuiListRoundTripsInEveryFormat()
    {
        const TemporaryDirectory directory;
        const ConceptSet set = parseConceptSet(*m_model, "heart=CARDIAC,-EX018");
        for (const char *name : {"list.csv", "list.json", "list.txt"}) {
            writeCuiList(directory.filePath(name), *m_model, set);
            QCOMPARE(resolveConceptSet(*m_model, readCuiList(directory.filePath(name), *m_model).entries), set.cuis);
        }
        VERIFY_CONTAINS(readCuiList(directory.writeFile("a.txt", "EX017\nEX999\n"), *m_model).warnings.join(' '),
                        "EX999");
    }

    void testSetsAreProjectFilterUntilSwitchedOff()
    {
        const StudyFixture fixture(createCohortRows(1));
        const Project &project = *fixture.project;
        QCOMPARE(project.loadSettings().filter, (ConceptFilter{{"EX023", "EX025"}, {}}));
        StudyDefinition definition = loadStudyDefinition(project);
        QCOMPARE(definition.findSetIndices("EX023"), QList<qsizetype>{1});
        definition.filtersProject = false;
        definition.guidelines = "Count <b>treated</b> gout.";
        definition.rule = {2, false, QDate(2020, 1, 1), QDate(2020, 12, 31)};
        QVERIFY(saveStudyDefinition(project, definition, nullptr).isSettingsChanged);
        QVERIFY(project.loadSettings().filter.isEmpty());
        QVERIFY(loadStudyDefinition(project) == definition);
        undo(project);
        QCOMPARE(project.loadSettings().filter.cuis.size(), 2);
    }

    void testNamesThatRepeatAColumnAreRejected()
    {
        for (const char *name : {"Patient", "gout", "gout_mentions"})
            VERIFY_CONTAINS(captureErrorMessage([&] { checkStudyDefinition({{{"gout"}, {name}}}); }), "two columns");
    }

    void testCountsAndRelatedConceptsIgnoreProjectFilter()
    {
        const StudyFixture fixture({{"a", "1", "", "Heart failure, and again heart failure. A heart attack."},
                                    {"b", "2", "", "Myocardial infarction and gout."}});
        const ConceptCounts counts(*fixture.project, m_model);
        QCOMPARE(counts.countMentions({"EX017"}), (MentionCounts{2, 1}));
        QCOMPARE(counts.countMentions({"EX017", "EX018"}), (MentionCounts{4, 2}));
        const std::vector<RelatedConcept> related = counts.findRelatedConcepts({"EX019"});
        QCOMPARE(related.size(), 2U);
        QVERIFY(related[0].cui == "EX018" && related[0].reason == RelatedConcept::Reason::Descendant);
        QVERIFY(related[1].cui == "EX017" && related[1].reason == RelatedConcept::Reason::Sibling);
        QCOMPARE(counts.findRelatedConcepts({"EX019"}, {"EX018"}).size(), 1U);
    }
};

CATSCOPE_TEST(ConceptSetTest)
#include "concept_set_test.moc"
