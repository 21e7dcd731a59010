#include "core/model/vector_space.h"
#include "core/pack/pack_factory.h"
#include "core/pack/pack_files.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/terminology/type_assignment.h"
#include "core/terminology/type_file_reader.h"
#include "core/training/trainer.h"
#include "core/training/type_vectors.h"
#include "tests/support/core/test.h"

#include <QCborValue>

using namespace catscope;
using namespace catscope::test;

class TrainingTest : public QObject {
    Q_OBJECT

    static ModelPtr trainModelCopy(const Model &base, const Document &document, const TrainingOptions &options = {},
                                   const QStringList &allowedCuis = {})
    {
        ModelEditor editor(base);
        Trainer(editor, options).trainOnAnnotatedDocuments(std::array{&document}, allowedCuis);
        return editor.commit("trained");
    }

    static qint64 getTrainCountDelta(const Model &model, const QString &cui)
    {
        return model.getTraining(model.findConcept(cui)).trainCount -
               getTestModel()->getTraining(getTestModel()->findConcept(cui)).trainCount;
    }

    static QList<float> copyContextVectors(const Model &model, const QString &cui)
    {
        const float *values = model.getTraining(model.findConcept(cui)).vectors;
        return {values, values + model.getDimensionCount() * model.getConfig().windows.size()};
    }

    static QStringList formatTypeLabels(const Model &model, const QString &cui)
    {
        QStringList ids;
        for (const TypeId type : model.getConceptTypes(model.findConcept(cui)))
            ids.append(toQString(model.getTypes()[type].id + ':' + model.getTypes()[type].name));
        return ids;
    }

private slots:
    void testNegativeSamplingFollowsWordFrequencies()
    {
        const std::vector<VocabularyWord> words{{"a", 16, {1}}, {"never", 0, {1}}, {"12", 1, {1}}, {"b", 81, {1}}};
        const WordSampler sampler(*readPack(createEmptyPack({}, words), {}));
        QMap<WordId, int> sampleCounts;
        for (int step = 0; step < 3600; ++step)
            ++sampleCounts[sampler.sampleWord((step + 0.5) / 3600)];
        QCOMPARE(sampleCounts, (QMap<WordId, int>{{0, 800}, {3, 2700}, {noId, 100}}));
    }

    void testSupervisedTrainingHandlesEachVerdict()
    {
        Document document = makeAnnotatedDocument(
            "n", "valve gout and asthma, pyrexia with migraine; a wet cough and cold feet, a tummy bug",
            {{"gout", "EX025", Verdict::Unreviewed},
             {"asthma", "EX023", Verdict::Irrelevant},
             {"pyrexia", "EX033", Verdict::Terminated},
             {"migraine", "EX015", Verdict::Incorrect},
             {"cough", "EX037", Verdict::Correct},
             {"cold", "EX012", Verdict::Alternative},
             {"tummy bug", "NEW", Verdict::Correct}});
        document.annotations[5].replacedCui = "EX011";
        const ModelPtr model = trainModelCopy(*getTestModel(), document);
        QCOMPARE((QList{getTrainCountDelta(*model, "EX025"), getTrainCountDelta(*model, "EX023"),
                        getTrainCountDelta(*model, "EX015"), getTrainCountDelta(*model, "EX037"),
                        getTrainCountDelta(*model, "EX012"), getTrainCountDelta(*model, "NEW")}),
                 (QList<qint64>{0, 0, 0, 1, 1, 1}));
        for (const QString cui : {"EX025", "EX023"})
            QCOMPARE(copyContextVectors(*model, cui), copyContextVectors(*getTestModel(), cui));
        for (const QString cui : {"EX015", "EX011"})
            QVERIFY(copyContextVectors(*model, cui) != copyContextVectors(*getTestModel(), cui));
        QCOMPARE(model->getCandidates(model->findName("migraine")).front().status, NameStatus::PrimaryAmbiguous);
        QCOMPARE(annotateText(*model, "pyrexia, fever, tummy bug"), (QStringList{"fever=EX033", "tummy bug=NEW"}));
    }

    void testSpanExcludesTokenAtEndOffset()
    {
        // If the comma were part of the span, "fever" would become a center token and the concept would get context
        // vectors.
        const ModelPtr model =
            trainModelCopy(*getTestModel(), makeAnnotatedDocument("n", "fever,", {{"fever", "NEW", Verdict::Correct}}));
        QCOMPARE(model->getTraining(model->findConcept(u"NEW"_s)).windowMask, 0U);
    }

    void testEachSemanticTypeIsTrainedOnce()
    {
        ModelEditor editor(*getTestModel());
        editor.setConceptTypes(editor.getWorkingCopy().findConcept(u"EX025"_s),
                               {editor.getWorkingCopy().findType("JOINT"), editor.getWorkingCopy().findType("DRUG")});
        const ModelPtr model =
            trainModelCopy(editor.getWorkingCopy(),
                           makeAnnotatedDocument("n", "tender gout flare", {{"gout", "EX025", Verdict::Correct}}));
        QCOMPARE((QList{getTrainCountDelta(*model, "TYPE_ID:JOINT"), getTrainCountDelta(*model, "TYPE_ID:DRUG")}),
                 (QList<qint64>{1, 1}));
    }

    void testTrainerAppliesOptionsAndFilters()
    {
        const Document document =
            makeAnnotatedDocument("n", "severe MS valve, swollen gout, and migraine aura",
                                  {{"MS", "EX002", Verdict::Correct}, {"gout", "EX025", Verdict::Correct}});
        const Model &base = *getTestModel();
        QCOMPARE(getTrainCountDelta(*trainModelCopy(base, document, {}, {"EX002"}), "EX025"), 0);
        QCOMPARE(getTrainCountDelta(*trainModelCopy(base, document, {.usesFilters = false}, {"EX002"}), "EX025"), 1);
        QCOMPARE(getTrainCountDelta(*trainModelCopy(base, document, {.epochCount = 3}), "EX025"), 3);
        QCOMPARE(trainModelCopy(base, document, {.resetsCounts = true})
                     ->getTraining(base.findConcept(u"EX025"_s))
                     .trainCount,
                 101);
        QCOMPARE(copyContextVectors(*trainModelCopy(base, document), "EX001"), copyContextVectors(base, "EX001"));
        QVERIFY(copyContextVectors(*trainModelCopy(base, document, {.penalizesCompetingConcepts = true}), "EX001") !=
                copyContextVectors(base, "EX001"));
        QCOMPARE(copyContextVectors(*trainModelCopy(base, document), "EX015"), copyContextVectors(base, "EX015"));
        QVERIFY(copyContextVectors(*trainModelCopy(base, document, {.trainsOnFalsePositives = true}), "EX015") !=
                copyContextVectors(base, "EX015"));
    }

    void testAnnotationIsTrainedOnceAcrossSaves()
    {
        const TemporaryDirectory directory;
        const Document document =
            makeAnnotatedDocument("n", "Mrs Secretname has tender gout", {{"gout", "EX025", Verdict::Correct}});
        writePack(*trainModelCopy(*getTestModel(), document), directory.filePath("t.zip"));
        const ModelPtr savedModel = readPack(directory.filePath("t.zip"));
        QCOMPARE(getTrainCountDelta(*trainModelCopy(*savedModel, document), "EX025"), 1);
        QCOMPARE(
            getTrainCountDelta(*trainModelCopy(*savedModel, document, {.retrainsLearnedDecisions = true}), "EX025"), 2);
        const PackFiles files(directory.filePath("t.zip"));
        for (const QString &member : files.listMembers())
            QVERIFY(!files.read(member).toLower().contains("secretname"));
    }

    void testSelfSupervisedTrainingIsDeterministicForSeed()
    {
        const auto trainWithSeed = [](quint64 seed) {
            ModelEditor editor(*getTestModel());
            Trainer trainer(editor, {.seed = seed});
            for (int i = 0; i < 10; ++i)
                trainer.trainOnText("tender gout in the knee, and MS");
            return editor.commit("trained");
        };
        QCOMPARE(trainWithSeed(1)->getVersion(), trainWithSeed(1)->getVersion());
        QVERIFY(trainWithSeed(1)->getVersion() != trainWithSeed(2)->getVersion());
        QCOMPARE(
            (QList{getTrainCountDelta(*trainWithSeed(1), "EX025"), getTrainCountDelta(*trainWithSeed(1), "EX001")}),
            (QList<qint64>{10, 0}));
    }

    void testModelVersionIsRestoredFromDeltas()
    {
        const ModelPtr firstModel = trainModelCopy(
            *getTestModel(),
            makeAnnotatedDocument("n", "a tummy bug and pyrexia",
                                  {{"tummy bug", "NEW", Verdict::Correct}, {"pyrexia", "EX033", Verdict::Terminated}}));
        ModelEditor editor(*firstModel);
        editor.setConceptTypes(firstModel->findConcept(u"NEW"_s), {editor.addType("GUT", "Gut")});
        const ModelPtr secondModel = editor.commit("typed");
        const QByteArrayList deltas{ModelEditor::serializeDelta(*firstModel, *getTestModel()),
                                    ModelEditor::serializeDelta(*secondModel, *firstModel)};
        const ModelPtr restored = ModelEditor::restoreVersion(*getTestModel(), deltas);
        QCOMPARE(ModelEditor::serializeDelta(*restored, *getTestModel()),
                 ModelEditor::serializeDelta(*secondModel, *getTestModel()));
        QCOMPARE(annotateText(*restored, "tummy bug, pyrexia"), QStringList{"tummy bug=NEW"});
        VERIFY_CONTAINS(captureErrorMessage([&] { ModelEditor::restoreVersion(*getTestModel(), {deltas[1]}); }),
                        "another pack");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { ModelEditor::restoreVersion(*getTestModel(), {deltas[0].chopped(9)}); }),
            "damaged");
        QCborValue withFloatCount = QCborValue::fromCbor(deltas[0]);
        withFloatCount["training"][0][0] = -1e19;
        VERIFY_CONTAINS(
            captureErrorMessage([&] { ModelEditor::restoreVersion(*getTestModel(), {withFloatCount.toCbor()}); }),
            "damaged");
    }

    void testTypeVectorStateTracksStaleness()
    {
        const TypeId joint = getTestModel()->findType("JOINT");
        ModelEditor editor(*getTestModel());
        const auto getVectorState = [&] { return summarizeTypes(editor.getWorkingCopy())[joint].state; };
        QCOMPARE(getVectorState(), TypeVectorState::Current);
        assignType(editor, findMatchingConcepts(editor.getWorkingCopy(), {"KNEE", {}, {}}), joint, AssignmentMode::Add);
        QCOMPARE(getVectorState(), TypeVectorState::Stale);
        deriveTypeVectors(editor);
        QCOMPARE(getVectorState(), TypeVectorState::Current);
        QCOMPARE(getTrainCountDelta(editor.getWorkingCopy(), "TYPE_ID:JOINT"), 1);
        QCOMPARE(computeTypeComposition(editor.getWorkingCopy(), joint).front().second, 0.4);
        QCOMPARE(summarizeTypes(*trainModelCopy(editor.getWorkingCopy(),
                                                makeAnnotatedDocument("n", "gout of the heart valve",
                                                                      {{"gout", "EX025", Verdict::Correct}})))[joint]
                     .state,
                 TypeVectorState::Trained);
    }

    void testTypeAssignmentReadsCsvMrstyAndSemGroups()
    {
        const TemporaryDirectory directory;
        ModelEditor editor(*getTestModel());
        const ReadOptions options;
        const QString path =
            directory.writeFile("t.csv", "CUI;Type ID;type_name\nEX001;NA;Not available\nEX001;B;\nNOPE;B;\n");
        QCOMPARE(assignTypesFromFile(editor, path, {}, options), 1);
        QCOMPARE(options.report->getEntries().at(0).count, 1);
        QCOMPARE(formatTypeLabels(editor.getWorkingCopy(), "EX001"), (QStringList{"NA:Not available", "B:B"}));
        assignTypesFromFile(editor,
                            directory.writeFile("MRSTY.RRF", "EX002|T047|B2.2.1.2.1|Disease or Syndrome|AT1|256|\n"));
        QCOMPARE(formatTypeLabels(editor.getWorkingCopy(), "EX002"), QStringList{"T047:Disease or Syndrome"});
        assignTypesFromFile(editor, directory.writeFile("SemGroups.txt", "DISO|Disorders|T047|Disease or Syndrome\n"));
        QCOMPARE(formatTypeLabels(editor.getWorkingCopy(), "EX002"), QStringList{"DISO:Disorders"});
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            assignTypesFromFile(editor,
                                                directory.writeFile("t.csv", "cui,type_id\nEX001,A\n1.28477E+08,A\n"));
                        }),
                        "line 3");
    }

    void testNearestNeighborsAndProjectionGroupByTopic()
    {
        const Model &model = *getTestModel();
        const ConceptId gout = model.findConcept(u"EX025"_s);
        const Neighbors nearMultipleSclerosis = findNearestConcepts(model, model.findConcept(u"EX001"_s), 5);
        QVERIFY(std::ranges::count(nearMultipleSclerosis, model.findConcept(u"EX013"_s),
                                   [](const auto &neighbor) { return ConceptId(neighbor.first); }) == 1);
        QVERIFY(std::ranges::count(findNearestWords(model, gout, 16), model.findWord("joints"),
                                   &Neighbors::value_type::first) == 1);
        const std::vector<ProjectedPoint> projection = projectConcepts(model, 100);
        const auto computeDistance = [&](const QString &firstCui, const QString &secondCui) {
            const ProjectedPoint a = *std::ranges::find(projection, model.findConcept(firstCui), &ProjectedPoint::id);
            const ProjectedPoint b = *std::ranges::find(projection, model.findConcept(secondCui), &ProjectedPoint::id);
            return std::hypot(a.x - b.x, a.y - b.y);
        };
        QVERIFY(computeDistance("EX003", "TYPE_ID:DRUG") < computeDistance("EX003", "TYPE_ID:CARDIO"));
    }
};

CATSCOPE_TEST(TrainingTest)
#include "training_test.moc"
