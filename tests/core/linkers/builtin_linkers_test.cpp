#include "core/corpus/corpus_files.h"
#include "core/io/data_directory.h"
#include "core/linkers/combined/combined_linker.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/type_sequence/lattice.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/linkers/type_sequence/type_hmm.h"
#include "core/linking/annotator.h"
#include "core/linking/explanation_text.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class OwnLinkersTest : public QObject {
    Q_OBJECT

    static ModelPtr trainModelCopy(const Model &base, LinkerId linker, const std::vector<Document> &documents,
                                   bool usesAnnotations = true)
    {
        const Collection collection{.documents = documents};
        const std::vector<const Document *> pointers = collection.getDocumentPointers();
        ModelEditor editor(base);
        editor.setLinkerOptions(base.getConfig().linkerOptions.withLinker(linker));
        TrainingData data;
        if (usesAnnotations)
            data.annotatedSets.push_back({pointers, {}});
        else
            data.texts = createMemoryDocumentSource(pointers);
        trainModel(editor, data, {});
        return editor.commit("trained");
    }

    static std::vector<Document> makeUnannotatedDocuments(const QStringList &texts)
    {
        std::vector<Document> documents;
        for (const QString &text : texts)
            documents.push_back({.text = text.toStdString()});
        return documents;
    }

    static ModelPtr getSelfSupervisedModel()
    {
        static const ModelPtr model = [] {
            QStringList texts;
            for (int day = 0; day < minSupportDocumentCount; ++day)
                texts << u"Mitral stenosis with a murmur on day %1."_s.arg(day)
                      << u"Multiple sclerosis with numbness on day %1."_s.arg(day);
            return trainModelCopy(*getTestModel(), combinedLinkerId, makeUnannotatedDocuments(texts), false);
        }();
        return model;
    }

private slots:
    void testDecoderMatchesReferenceValue()
    {
        Lattice lattice{{{{}, {{0, 0, {0.6}}, {1, 0, {0.4}}}}, {{}, {{2, 0, {0.1, 0.8}}}}}};
        decodeLattice(lattice);
        QCOMPARE(lattice.columns[0].bestNodeIndex, 1);
        QVERIFY(std::abs(lattice.logProbability - -1.139434) < 1e-6);
        QCOMPARE(lattice.columns[0].nodes[1].marginal, 0.32 / 0.38);
    }

    void testDecoderMatchesBruteForce()
    {
        Random random(1);
        for (int iteration = 0; iteration < 300; ++iteration) {
            Lattice lattice;
            std::size_t pathCount = 1;
            for (std::size_t remainingColumnCount = 1 + random.drawIndex(5), previousNodeCount = 1;
                 remainingColumnCount > 0; --remainingColumnCount) {
                auto &nodes = lattice.columns.emplace_back().nodes;
                nodes.resize(1 + random.drawIndex(4));
                for (LatticeNode &node : nodes)
                    std::generate_n(std::back_inserter(node.transitions), previousNodeCount,
                                    [&] { return 0.01 + random.drawUniform(); });
                pathCount *= previousNodeCount = nodes.size();
            }
            decodeLattice(lattice);

            std::map<std::pair<std::size_t, std::size_t>, double> nodeProbabilities;
            std::pair<double, std::vector<std::size_t>> bestPath;
            double totalProbability = 0;
            for (std::size_t pathIndex = 0; pathIndex < pathCount; ++pathIndex) {
                std::vector<std::size_t> path;
                double probability = 1;
                for (std::size_t remainder = pathIndex; const LatticeColumn &column : lattice.columns) {
                    probability *=
                        column.nodes[remainder % column.nodes.size()].transitions[path.empty() ? 0 : path.back()];
                    path.push_back(std::exchange(remainder, remainder / column.nodes.size()) % column.nodes.size());
                }
                for (std::size_t i = 0; i < path.size(); ++i)
                    nodeProbabilities[{i, path[i]}] += probability;
                totalProbability += probability;
                bestPath = std::max(bestPath, {probability, path});
            }
            QVERIFY(std::abs(lattice.logProbability - std::log(bestPath.first)) < 1e-9);
            for (const auto &[nodePosition, probability] : nodeProbabilities) {
                QCOMPARE(std::size_t(lattice.columns[nodePosition.first].bestNodeIndex),
                         bestPath.second[nodePosition.first]);
                QVERIFY(std::abs(lattice.columns[nodePosition.first].nodes[nodePosition.second].marginal -
                                 probability / totalProbability) < 1e-9);
            }
        }
    }

    void testTypeHmmCountsUnambiguousTransitionsWithinSentence()
    {
        const ModelPtr model = trainModelCopy(
            *getTestModel(), typeSequenceLinkerId,
            makeUnannotatedDocuments({"Migraine, seizure. Gout, MS, migraine", "Hypertension and heart failure"}),
            false);
        const auto hmm = TypeHmm::loadFromModel(*model);
        const auto getState = [&](const char *type) { return hmm->findState(*model, model->findType(type)); };
        const auto typeCount = double(model->getTypes().size());
        QCOMPARE(hmm->getTransitionProbability(getState("NEURO"), getState("NEURO")), 1.1 / (1 + 0.1 * typeCount));
        QCOMPARE(hmm->getTransitionProbability(TypeHmm::startState, getState("CARDIO")), 1.1 / (3 + 0.1 * typeCount));
        QCOMPARE(annotateText(*model, "Migraine and MS. Hypertension and MS."),
                 (QStringList{"Migraine=EX015", "MS=EX001", "Hypertension=EX020", "MS=EX002"}));
        QCOMPARE(trainModelCopy(*model, typeSequenceLinkerId,
                                makeUnannotatedDocuments({"Hypertension and heart failure"}), false)
                     ->findLinkerState("type-sequence")
                     ->getBytes(),
                 model->findLinkerState("type-sequence")->getBytes());
    }

    void testCombinedLinkerFindsVariantsAndDefinedAbbreviations()
    {
        QCOMPARE(annotateText(*getSelfSupervisedModel(), "Seizures and migraines, with numbness and a relapse of MS."),
                 (QStringList{"Seizures=EX014", "migraines=EX015", "numbness=EX039", "MS=EX001"}));
        QCOMPARE(annotateText(*getSelfSupervisedModel(), "Optic neuritis (ONs) today. The ON is worse on waking."),
                 (QStringList{"Optic neuritis=EX013", "ONs=EX013", "ON=EX013"}));
        QCOMPARE(annotateText(*getSelfSupervisedModel(), "By mass spectrometry (MS). The MS was clear."),
                 QStringList());
    }

    void testFeatureContributionsSumToLogOdds()
    {
        const std::vector<Document> goldDocuments =
            readCorpus(getExampleDirectory() + "/answers.json").collections[0].documents;
        std::vector<Document> documents;
        for (int copyIndex = 0; copyIndex < 6; ++copyIndex) {
            for (Document document : goldDocuments) {
                document.text += ' ' + std::to_string(copyIndex);
                documents.push_back(document);
            }
        }
        const ModelPtr model =
            trainModelCopy(*readPack(getExampleDirectory() + "/example.zip"), combinedLinkerId, documents);
        Annotator annotator(*model, model->getConfig().linkerOptions);
        for (const Document &document : goldDocuments) {
            const std::vector<LinkedEntity> unexplainedEntities = annotator.annotate(document.text);
            Explanation explanation;
            QVERIFY(std::ranges::equal(annotator.annotate(document.text, &explanation), unexplainedEntities, {},
                                       &LinkedEntity::score, &LinkedEntity::score));
            for (const MentionExplanation &mention : explanation.mentions) {
                for (const CandidateScore &candidate : mention.candidates) {
                    const double sum = std::accumulate(
                        candidate.contributions.begin(), candidate.contributions.end(), 0.0,
                        [](double total, const ScoreContribution &contribution) { return total + contribution.value; });
                    QVERIFY(std::abs(sum - std::log(candidate.score / *mention.noMentionProbability)) < 1e-3);
                }
                QVERIFY(!formatLinkReason(*model, mention, annotator.getTokens().getOffsets()).isEmpty());
            }
        }
    }

    void testCombinedLinkerLearnsAndRetainsNegativeExamples()
    {
        std::vector<Document> documents;
        documents.reserve(12);
        for (int documentIndex = 0; documentIndex < 12; ++documentIndex)
            documents.push_back(
                makeAnnotatedDocument("n", u"Gout and fever on day %1."_s.arg(documentIndex),
                                      {{"Gout", "EX025", Verdict::Correct}, {"fever", "EX033", Verdict::Incorrect}}));
        documents.push_back(
            makeAnnotatedDocument("t", "Some migraines.", {{"migraines", "EX015", Verdict::Terminated}}));
        const ModelPtr firstModel = trainModelCopy(*getTestModel(), combinedLinkerId, documents);
        QCOMPARE(annotateText(*firstModel, "Gout, fever, migraines and a migraine."),
                 (QStringList{"Gout=EX025", "migraine=EX015"}));
        const ModelPtr secondModel =
            trainModelCopy(*firstModel, combinedLinkerId,
                           {makeAnnotatedDocument("c", "A cough.", {{"cough", "EX037", Verdict::Correct}})});
        QCOMPARE(annotateText(*secondModel, "Gout, fever, migraines and a migraine."),
                 (QStringList{"Gout=EX025", "migraine=EX015"}));
        QCOMPARE(annotateText(*secondModel, "Gout and cough."), (QStringList{"Gout=EX025", "cough=EX037"}));
        QCOMPARE(trainModelCopy(*firstModel, combinedLinkerId, documents)->findLinkerState("combined"),
                 firstModel->findLinkerState("combined"));
        QCOMPARE(trainModelCopy(*getTestModel(), combinedLinkerId, documents)->getVersion(), firstModel->getVersion());
    }

    void testLinkerStateRoundTripsAndContainsNoText()
    {
        const TemporaryDirectory directory;
        const ModelPtr model = getSelfSupervisedModel();
        writePack(*model, directory.filePath("own.zip"));
        for (const ModelPtr &restoredModel :
             {readPack(directory.filePath("own.zip")),
              ModelEditor::restoreVersion(*getTestModel(), {ModelEditor::serializeDelta(*model, *getTestModel())})}) {
            QCOMPARE(restoredModel->getConfig().linkerOptions, model->getConfig().linkerOptions);
            QCOMPARE(annotateText(*restoredModel, "A murmur and MS"), (QStringList{"murmur=EX038", "MS=EX002"}));
        }
        VERIFY_CONTAINS(getCompatibilityWarning(*model), "runs its own two-step linker");
        QVERIFY(!model->findLinkerState("combined")->getBytes().contains("murmur"));

        ModelEditor editor(*model);
        editor.setLinkerState("combined", model->findLinkerState("combined")->getBytes().chopped(9));
        VERIFY_CONTAINS(captureErrorMessage([&] { annotateText(editor.getWorkingCopy(), "MS"); }),
                        "example.zip: combined: the stored model data is damaged");
    }

    void testCliTrainsExplainsAndRejectsUntrainedLinker()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("own.zip");
        VERIFY_CONTAINS(
            runCli({"annotate", "-m", getTestPackPath(), "--linker", "type-sequence", "-"}, "MS").standardError,
            "has not been trained for the type-sequence linker");
        QCOMPARE(runCli({"types", "-m", getTestPackPath(), "--linker", "type-sequence", "-o", packPath}).exitCode, 1);
        VERIFY_CONTAINS(runCli({"train", "-m", getTestPackPath(), "--linker", "combined", "--texts",
                                getTestDocumentsPath(), "-o", packPath})
                            .standardError,
                        "Only Catscope runs the combined linker");
        VERIFY_CONTAINS(runCli({"annotate", "-m", packPath, "--explain", "-"}, "MS with a murmur").standardOutput,
                        "\"evidence\":{\"abbreviation\":0,");
        VERIFY_CONTAINS(
            runCli({"annotate", "-m", packPath, "--linker", "type-sequence", "--explain", "-"}, "MS with a murmur")
                .standardOutput,
            "likeliest order of types");
        VERIFY_CONTAINS(
            runCli({"train", "-m", packPath, "--texts", getTestDocumentsPath(), "--without", "luck", "-o", packPath})
                .standardError,
            "can be left out");
    }

    void testRetrainingPreservesFeatureGroupsAndExampleCount()
    {
        const auto getRanker = [](const ModelPtr &model) {
            return ranking::CombinedLinkerModel::loadFromModel(*model)->ranker;
        };
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("own.zip");
        const QString textsPath =
            directory.writeFile("texts.csv", "text\nMitral stenosis with a murmur.\nMultiple sclerosis with numbness.\n"
                                             "Severe mitral stenosis on the echo.\nA relapse of multiple sclerosis.\n");
        const auto trainWithout = [&](const QString &inputPackPath, const QString &featureGroup) {
            return runCli({"train", "-m", inputPackPath, "--linker", "combined", "--texts", textsPath, "--without",
                           featureGroup, "-o", packPath});
        };
        QCOMPARE(trainWithout(getTestPackPath(), "prior").exitCode, 0);
        VERIFY_CONTAINS(trainWithout(packPath, "name").standardError, "other kinds of evidence");
        const ModelPtr firstModel = readPack(packPath);
        const ModelPtr secondModel =
            trainModelCopy(*firstModel, combinedLinkerId,
                           {makeAnnotatedDocument("c", "A cough.", {{"cough", "EX037", Verdict::Correct}})});
        QVERIFY(getRanker(secondModel).featureGroups == getRanker(firstModel).featureGroups);
        QVERIFY(getRanker(firstModel).exampleCount > 1);
        QVERIFY(getRanker(secondModel).exampleCount >= getRanker(firstModel).exampleCount);
    }

    void testCorpusStatisticsExcludeOutOfVocabularyWords()
    {
        const Document document =
            makeAnnotatedDocument("n", "Okonedo gout 4711 murmur", {{"gout", "EX025", Verdict::Correct}});
        const ranking::CorpusStatistics statistics =
            ranking::CombinedLinkerModel::loadFromModel(*trainModelCopy(*getTestModel(), combinedLinkerId, {document}))
                ->statistics;
        const auto isCounted = [&](const char *word) {
            return statistics.getFrequency(ranking::CounterKind::WordInside, hashBytes(word)).totalCount > 0;
        };
        QVERIFY(isCounted("murmur") && !isCounted("okonedo") && !isCounted("4711"));
    }

    void testFilteredConceptsAreNotNegativeExamples()
    {
        std::vector<Document> documents(12);
        TrainingData data{{}, {{{}, {"EX025"}}}};
        for (Document &document : documents) {
            document = makeAnnotatedDocument("n", u"Gout and fever on day %1."_s.arg(&document - documents.data()),
                                             {{"Gout", "EX025", Verdict::Correct}});
            data.annotatedSets[0].documents.push_back(&document);
        }
        ModelEditor editor(*getTestModel());
        editor.setLinkerOptions(editor.getWorkingCopy().getConfig().linkerOptions.withLinker(combinedLinkerId));
        trainModel(editor, data, {});
        QCOMPARE(annotateText(editor.getWorkingCopy(), "Gout and fever."), (QStringList{"Gout=EX025", "fever=EX033"}));
    }
};

CATSCOPE_TEST(OwnLinkersTest)
#include "builtin_linkers_test.moc"
