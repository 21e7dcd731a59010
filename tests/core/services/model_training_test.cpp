#include "core/services/model_evaluation.h"
#include "core/services/model_training.h"
#include "core/services/type_editing.h"
#include "core/training/cross_validation.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class ModelTrainingTest : public QObject {
    Q_OBJECT

    /// Each document contains one shared name, and one name that can only be learned from that document.
    static Collection createCollection()
    {
        Collection collection;
        for (int i = 0; i < 10; ++i) {
            const QString uniqueName = u"zq%1word"_s.arg(QChar('a' + i));
            collection.documents.push_back(makeAnnotatedDocument(
                uniqueName, "a tummy bug and " + uniqueName + u" and"_s.repeated(i),
                {{"tummy bug", "SHARED", Verdict::Correct}, {uniqueName, uniqueName, Verdict::Correct}}));
        }
        return collection;
    }

    static AnnotatedSets toSets(const Collection &collection, std::size_t documentCount = 10)
    {
        AnnotatedSets sets(1, {collection.getDocumentPointers(), {}});
        sets[0].documents.resize(documentCount);
        return sets;
    }

    static TrainedVersion trainOnSets(const ModelPtr &model, const AnnotatedSets &sets, bool refitsThreshold = true)
    {
        ModelEditor editor(*model);
        return trainVersion(model, editor, {{{}, sets}, {}, {}, refitsThreshold});
    }

private slots:
    void testCrossValidationDoesNotTrainOnHeldOutDocuments()
    {
        const Collection collection = createCollection();
        for (const auto &[foldCount, evaluatedCount] : {std::pair(1, 2), {5, 10}}) {
            const ValidationResult result =
                runCrossValidation(*getTestModel(), toSets(collection), {twoStepLinkerId, {}, foldCount});
            QCOMPARE((QList{result.before.overall.truePositives, result.after.overall.truePositives,
                            result.after.overall.falseNegatives}),
                     (QList<qint64>{0, evaluatedCount, evaluatedCount}));
            QCOMPARE(std::ranges::count(findPredictionChanges(result.before, result.after), true,
                                        &PredictionChange::isFixed),
                     evaluatedCount);
            QCOMPARE(result.learningCurve.back().documentCount, 8);
        }
        const Progress cancelledProgress;
        cancelledProgress.cancel();
        QVERIFY_THROWS_EXCEPTION(OperationCanceled,
                                 runCrossValidation(*getTestModel(), toSets(collection), {}, cancelledProgress));
    }

    void testSecondTrainingHasNoChanges()
    {
        const Collection collection = createCollection();
        const TrainedVersion version = trainOnSets(getTestModel(), toSets(collection));
        QCOMPARE(version.model->getTraining(version.model->findConcept(u"SHARED"_s)).trainCount, 10);
        QVERIFY(version.hasChanges && !trainOnSets(version.model, toSets(collection)).hasChanges);
    }

    void testTrainingDocumentsAreNeverHeldOut()
    {
        const Collection collection = createCollection();
        const ModelPtr model = trainOnSets(getTestModel(), toSets(collection, 7)).model;
        for (const Evaluation &evaluation :
             {runCrossValidation(*model, toSets(collection), {twoStepLinkerId, {}, 5}).after,
              evaluateHeldOut(*model, {}, toSets(collection))})
            QCOMPARE((QList{evaluation.getDocumentCount(), evaluation.excludedTrainingDocumentCount,
                            evaluation.overall.falseNegatives}),
                     (QList<qint64>{3, 7, 3}));
        QVERIFY(runCrossValidation(*model, toSets(collection, 7), {}).after.documents.empty());
        QVERIFY_THROWS_EXCEPTION(NoHeldOutDocumentsError, evaluateHeldOut(*model, {}, toSets(collection, 7)));
    }

    void testRaisedThresholdIsRefittedAfterTraining()
    {
        // One rejection makes "gout" depend on its context similarity, which never reaches 1.
        Collection collection;
        for (const QString text :
             {"gout of the heart valve", "tender gout in the toe", "swollen joints with gout flare",
              "gout with a hot swollen toe", "the tender gout flare", "a toe is swollen by gout"})
            collection.documents.push_back(makeAnnotatedDocument(
                text, text, {{"gout", "EX025", collection.documents.empty() ? Verdict::Incorrect : Verdict::Correct}}));
        for (Document &document : collection.documents)
            document.isComplete = false;
        ModelEditor editor(*getTestModel());
        editor.setLinkerOptions({.threshold = 1});
        const ModelPtr model = editor.commit("raised the threshold");
        const QString text = "gout in a tender joint";
        QVERIFY(annotateText(*model, text).contains("gout=EX025"));
        QVERIFY(!annotateText(*trainOnSets(model, toSets(collection, 6), false).model, text).contains("gout=EX025"));
        const TrainedVersion version = trainOnSets(model, toSets(collection, 6));
        VERIFY_CONTAINS(version.summary, "the threshold refitted from 1 to 0.25");
        QVERIFY(annotateText(*version.model, text).contains("gout=EX025"));
    }

    void testTypeEditsRejectMissingType()
    {
        ModelEditor editor(*getTestModel());
        type_editing::deleteType(editor, "JOINT");
        for (const auto &edit : std::initializer_list<std::function<void()>>{
                 [&] { type_editing::deleteType(editor, "JOINT"); },
                 [&] { type_editing::renameType(editor, "JOINT", "Joint"); },
                 [&] { type_editing::mergeType(editor, "DRUG", "JOINT"); },
                 [&] { type_editing::assignTypeToConcepts(editor, "JOINT", {"EX025"}, AssignmentMode::Add); }})
            VERIFY_CONTAINS(captureErrorMessage(edit), "no type with the id JOINT");
    }
};

CATSCOPE_TEST(ModelTrainingTest)
#include "model_training_test.moc"
