#include "core/linkers/combined/registration.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class UnjudgedSpansTest : public QObject {
    Q_OBJECT

    /// Trains the combined linker on 12 documents in which only "hypertension" and "fever" are annotated, after
    /// `modifyDocument` has changed each.
    static ModelPtr trainOnVisits(const std::function<void(Document &)> &modifyDocument)
    {
        Collection collection;
        for (int i = 0; i < 12; ++i) {
            collection.documents.push_back(makeAnnotatedDocument(
                "n", u"Visit %1. Known hypertension, now with fever. Takes warfarin and has asthma."_s.arg(i),
                {{"hypertension", "EX020", Verdict::Correct}, {"fever", "EX033", Verdict::Correct}}));
            modifyDocument(collection.documents.back());
        }
        ModelEditor editor(*getTestModel());
        editor.setLinkerOptions(getTestModel()->getConfig().linkerOptions.withLinker(combinedLinkerId));
        trainModel(editor, {{}, {{collection.getDocumentPointers(), {}}}}, {.trainsOnFalsePositives = true});
        return editor.commit("trained");
    }

    static QStringList linkVisit(const Model &model)
    {
        return annotateText(model, "Known hypertension, now with fever. Takes warfarin and has asthma.");
    }

    const QStringList m_allLinks{"hypertension=EX020", "fever=EX033", "warfarin=EX027", "asthma=EX023"};

private slots:
    void testOnlyCompleteDocumentHasNegativeExamples()
    {
        QCOMPARE(linkVisit(*trainOnVisits([](Document &) {})), m_allLinks.first(2));
        const ModelPtr model = trainOnVisits([](Document &document) { document.isComplete = false; });
        QCOMPARE(linkVisit(*model), m_allLinks);
        QVERIFY(!model->getDelta().training.contains(model->findConcept(u"EX023"_s)));
    }

    void testPropagatedDecisionIsNotTrained()
    {
        const ModelPtr model = trainOnVisits([](Document &document) {
            document.isComplete = false;
            document.annotations[0].cui = "NEW";
            document.annotations[1].verdict = Verdict::Terminated;
            for (Annotation &annotation : document.annotations)
                annotation.isPropagated = true;
        });
        QCOMPARE(linkVisit(*model), m_allLinks);
        QVERIFY(model->getDelta().training.isEmpty());
        QCOMPARE(model->getTrainedDecisionHashes(), getTestModel()->getTrainedDecisionHashes());
    }

    void testSpanWithoutConceptTrainsNoConcept()
    {
        const ModelPtr model = trainOnVisits([](Document &document) {
            document.isComplete = false;
            document.annotations[1].cui.clear();
        });
        QCOMPARE(linkVisit(*model), m_allLinks);
        QCOMPARE(model->getConceptIdLimit(), getTestModel()->getConceptIdLimit());
    }

    void testReportListsAddedConceptsAndNames()
    {
        Document document = makeAnnotatedDocument("n", "gout, podagra, a tummy bug, a zork, sore Okonedo knee",
                                                  {{"gout", "EX025", Verdict::Correct},
                                                   {"podagra", "EX025", Verdict::Correct},
                                                   {"tummy bug", "NEW", Verdict::Correct},
                                                   {"zork", "-1", Verdict::Correct},
                                                   {"sore Okonedo knee", "EX035", Verdict::Correct}});
        const Span span = document.annotations.back().span;
        document.annotations.back().fragments = {{span.start, span.start + 4}, {span.end - 4, span.end}};
        ModelEditor editor(*getTestModel());
        const TrainingReport report = trainModel(editor, {{}, {{{&document}, {}}}}, {});
        const std::vector<AddedName> expectedNames{{"podagra", "EX025"}, {"tummy bug", "NEW"}};
        QCOMPARE(report.addedCuis, QStringList{"NEW"});
        QVERIFY(report.addedNames == expectedNames && listAddedNames(editor.getWorkingCopy()) == expectedNames);
        VERIFY_CONTAINS(report.formatSummary(), "added; 2 name");
        QVERIFY(!report.formatSummary().contains("podagra"));
        QCOMPARE(editor.getWorkingCopy().getDelta().trainingHistory.value(0).documentCount, 1);

        editor.removeName(editor.getWorkingCopy().findConcept(u"EX025"_s), editor.getWorkingCopy().findName("podagra"));
        QVERIFY((listAddedNames(editor.getWorkingCopy()).front() == AddedName{"podagra", {}}));
    }
};

CATSCOPE_TEST(UnjudgedSpansTest)
#include "unjudged_spans_test.moc"
