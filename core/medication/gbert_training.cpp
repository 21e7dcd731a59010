#include "core/medication/gbert_training.h"

#include "core/base/eta_timer.h"
#include "core/base/string_table.h"
#include "core/io/output_file.h"
#include "core/medication/baselines.h"
#include "core/medication/gbert_checkpoint.h"
#include "core/neural/neural.h"
#include "core/serialization/safetensors.h"

#include <QFile>

namespace catscope::medication {
namespace {

constexpr double baseLearningRate = 5e-4;
constexpr std::size_t maxPretrainingBatchSize = 64;
constexpr std::size_t maxFineTuningBatchSize = 32;

/// A small cohort gets smaller batches; otherwise an epoch would have too few steps.
std::size_t computeBatchSize(std::size_t itemCount, std::size_t maxBatchSize)
{
    constexpr std::size_t minStepCount = 128;
    return std::clamp(itemCount / minStepCount, maxBatchSize / 8, maxBatchSize);
}

/// Returns `requested`, followed by its variants with the ontology or pre-training disabled.
std::vector<NetworkOptions> listAblationVariants(const NetworkOptions &requested)
{
    std::vector<NetworkOptions> variants;
    for (const bool pretrains : {true, false}) {
        for (const bool usesOntology : {true, false}) {
            if ((requested.pretrains || !pretrains) && (requested.usesOntology || !usesOntology))
                variants.push_back({requested.hiddenSize, usesOntology, pretrains, requested.seed});
        }
    }
    return variants;
}

QString getVariantCheckpointPath(const QString &checkpointPath, std::size_t variantIndex)
{
    return checkpointPath.isEmpty() || variantIndex == 0 ? checkpointPath
                                                         : checkpointPath + u".ablation-%1"_s.arg(variantIndex);
}

QString computeRunHash(const Cohort &cohort, const neural::GBertConfig &config, const GBertTrainingOptions &options)
{
    std::uint64_t hash = options.network.seed;
    const auto addToHash = [&hash](const std::vector<int> &values) {
        hash = hashBytes({reinterpret_cast<const char *>(values.data()), values.size() * sizeof(int)}, hash);
    };
    // `roundCount` is not hashed, so that a run can be extended with more rounds.
    addToHash({config.hiddenSize, int(config.usesOntology), int(options.network.pretrains), options.epochsPerPhase,
               int(options.dropout * 1e6)});
    for (const neural::CodeGraph &graph : config.graphs)
        std::ranges::for_each(graph.children, addToHash);
    for (const Patient &patient : cohort.patients) {
        hash = hashBytes(patient.id.toStdString(), hash);
        for (const VisitCodes &visit : patient.visits)
            std::ranges::for_each(visit, addToHash);
    }
    return hashToHex(hash);
}

class GBertTrainingRun {
public:
    GBertTrainingRun(const Cohort &cohort, const GBertTrainingOptions &options)
        : m_cohort(cohort), m_options(options), m_seed(options.network.seed),
          m_config(makeGBertConfig(cohort.codeLists, options.network.hiddenSize, options.network.usesOntology)),
          m_codeFrequencies{computeCodeFrequencies(cohort, Diagnosis, m_seed),
                            computeCodeFrequencies(cohort, Drug, m_seed)},
          m_validationSet(buildEvaluationSet(cohort, PatientSplit::Validation, m_seed)),
          m_state{computeRunHash(cohort, m_config, options)}
    {
        for (const Patient &patient : cohort.patients) {
            if (getSplit(patient, m_seed) == PatientSplit::Training)
                m_trainingPatients.push_back(&patient);
        }
    }

    TrainedNetwork run(const GBertStatusCallback &onStatus, const Progress &progress)
    {
        GBertTrainingStatus status{m_options.network.getMethodKey(), m_options.roundCount * m_options.epochsPerPhase *
                                                                         (m_options.network.pretrains ? 2 : 1)};
        loadInitialState(status.epochCount);
        EtaTimer etaTimer(getCompletedEpochCount(), status.epochCount, std::chrono::minutes(1));
        try {
            for (status.history = m_state.history; getCompletedEpochCount() < status.epochCount;
                 status.history = m_state.history) {
                onStatus(status);
                runEpoch(progress.createStep(getCompletedEpochCount(), status.epochCount));
                status.remainingSeconds = etaTimer.estimateRemainingSeconds(getCompletedEpochCount());
                if (etaTimer.isSaveDue() || getCompletedEpochCount() == status.epochCount)
                    saveCheckpoint();
            }
        } catch (const OperationCanceled &) {
            saveCheckpoint();
            throw;
        }
        onStatus(status);
        std::erase_if(m_state.bestWeights, [inferenceShapes = getTensorShapes(m_config, false)](const auto &entry) {
            return !inferenceShapes.contains(entry.first);
        });
        return {m_cohort.codeLists, m_options.network, std::move(m_state.bestWeights), std::move(m_state.history)};
    }

private:
    int getCompletedEpochCount() const { return int(m_state.history.size()); }

    void loadInitialState(int epochCount)
    {
        const QString &path = m_options.checkpointPath;
        const auto readCheckpoint = [&] {
            return GBertCheckpoint::parse(readTensorFile(path), m_state.runHash, getTensorShapes(m_config, true));
        };
        if (auto savedState = QFile::exists(path) ? withErrorContext(path, readCheckpoint) : std::nullopt;
            savedState && std::ssize(savedState->history) <= epochCount)
            m_state = std::move(*savedState);
        else
            m_state.bestWeights = m_state.phaseBestWeights = m_state.trainingState.weights =
                createInitialWeights(m_config, m_codeFrequencies, m_seed);
    }

    void saveCheckpoint() const
    {
        if (!m_options.checkpointPath.isEmpty() && getCompletedEpochCount() > 0)
            writeFile(m_options.checkpointPath, m_state.serialize());
    }

    neural::TrainingState createPhaseInitialState(quint64 seed) const
    {
        neural::TrainingState initialState{createInitialWeights(m_config, m_codeFrequencies, seed), {}, 0};
        for (auto &[name, tensor] : initialState.weights) {
            if (!isHeadTensor(name))
                tensor = m_state.phaseBestWeights.at(name);
        }
        return initialState;
    }

    /// Modifies `m_state` only after the last operation that can fail or be canceled.
    void runEpoch(const Progress &progress)
    {
        // Without pre-training, fine-tuning is one long phase.
        const int epochInPhase = m_options.network.pretrains ? getCompletedEpochCount() % m_options.epochsPerPhase
                                                             : getCompletedEpochCount();
        const quint64 seed = hashBytes(std::to_string(getCompletedEpochCount()), m_seed);
        EpochMetrics epoch{m_options.network.pretrains && getCompletedEpochCount() / m_options.epochsPerPhase % 2 == 0};
        // With a constant learning rate, the last few patients of an epoch would bias the predictions.
        const double decay = epoch.isPretraining ? 1
                                                 : 1 - double(getCompletedEpochCount() % m_options.epochsPerPhase) /
                                                           m_options.epochsPerPhase;
        const neural::GBertService &service = *neural::loadModule().gBert;
        const auto trainer =
            service.makeTrainer(m_config, epochInPhase == 0 ? createPhaseInitialState(seed) : m_state.trainingState,
                                {baseLearningRate * decay, m_options.dropout, seed, m_options.threadCount});
        Random random(seed);
        epoch.loss = epoch.isPretraining ? pretrain(*trainer, random, progress) : fineTune(*trainer, random, progress);
        if (!std::isfinite(epoch.loss))
            throw Error(Tr::tr("Training has diverged. Try another seed."));
        neural::TrainingState trainingState = trainer->getState();
        const Scores scores = validate(*service.makePredictor(m_config, trainingState.weights, m_options.threadCount),
                                       epoch.isPretraining, progress.createCancelOnly());

        epoch.prAuc = scores.prAuc;
        epoch.selectionMetric = epoch.isPretraining ? scores.prAuc : scores.getSelectionMetric();

        const auto isNotBetter = [&](const EpochMetrics &otherEpoch) {
            return otherEpoch.isPretraining != epoch.isPretraining ||
                   otherEpoch.selectionMetric <= epoch.selectionMetric;
        };
        if (std::ranges::all_of(std::span(m_state.history).last(std::size_t(epochInPhase)), isNotBetter))
            m_state.phaseBestWeights = trainingState.weights;
        if (!epoch.isPretraining && std::ranges::all_of(m_state.history, isNotBetter))
            m_state.bestWeights = trainingState.weights;
        m_state.trainingState = std::move(trainingState);
        m_state.history.push_back(epoch);
    }

    /// Calls `runBatch(first, count)` for each batch and returns the mean of its results, weighted by batch size.
    static double runBatches(std::size_t itemCount, std::size_t maxBatchSize, const Progress &progress,
                             const auto &runBatch)
    {
        const std::size_t batchSize = computeBatchSize(itemCount, maxBatchSize);
        double weightedLossSum = 0;
        for (std::size_t first = 0; first < itemCount; first += batchSize) {
            progress.report(first, itemCount);
            const std::size_t count = std::min(batchSize, itemCount - first);
            weightedLossSum += double(count) * runBatch(first, count);
        }
        return weightedLossSum / double(itemCount);
    }

    double pretrain(neural::GBertTrainer &trainer, Random &random, const Progress &progress) const
    {
        std::vector<VisitCodes> targetVisits;
        for (const Patient *patient : m_trainingPatients)
            targetVisits.insert(targetVisits.end(), patient->visits.begin(), patient->visits.end());
        random.shuffle(targetVisits);
        return runBatches(targetVisits.size(), maxPretrainingBatchSize, progress,
                          [&](std::size_t first, std::size_t count) {
                              std::vector<VisitCodes> maskedVisits;
                              for (const VisitCodes &visit : std::span(targetVisits).subspan(first, count))
                                  maskedVisits.push_back(maskCodes(visit, m_config, random));
                              return trainer.pretrain(maskedVisits, std::span(targetVisits).subspan(first, count));
                          });
    }

    double fineTune(neural::GBertTrainer &trainer, Random &random, const Progress &progress) const
    {
        // A patient's visits stay together, so that each is encoded about once.
        std::vector<const Patient *> patients = m_trainingPatients;
        random.shuffle(patients);
        PredictionDataset dataset;
        for (const Patient *patient : patients) {
            for (std::size_t visit = 0; visit < patient->visits.size() && patient->visits.size() > 1; ++visit)
                dataset.add(*patient, visit);
        }
        return runBatches(dataset.inputs.size(), maxFineTuningBatchSize, progress,
                          [&](std::size_t first, std::size_t count) {
                              return trainer.fineTune(std::span(dataset.inputs).subspan(first, count),
                                                      std::span(dataset.targetDrugs).subspan(first, count));
                          });
    }

    Scores validate(const neural::GBertPredictor &network, bool isPretraining, const Progress &progress) const
    {
        Random random(m_seed);
        const auto predictMasked = [&](std::span<const PredictionInput> inputs) {
            std::vector<VisitCodes> maskedVisits;
            for (const PredictionInput &input : inputs)
                maskedVisits.push_back(maskCodes(
                    {CodeSet(), m_validationSet.targetDrugs[std::size_t(&input - m_validationSet.inputs.data())]},
                    m_config, random));
            return network.predictMaskedDrugs(maskedVisits);
        };
        const auto predict = [&](std::span<const PredictionInput> inputs) { return network.predict(inputs); };
        return evaluatePredictor(isPretraining ? Predictor(predictMasked) : Predictor(predict), m_validationSet,
                                 progress);
    }

    const Cohort &m_cohort;
    const GBertTrainingOptions &m_options;
    quint64 m_seed;
    neural::GBertConfig m_config;
    std::array<std::vector<float>, 2> m_codeFrequencies;
    PredictionDataset m_validationSet;
    std::vector<const Patient *> m_trainingPatients;
    GBertCheckpoint m_state;
};

} // namespace

VisitCodes maskCodes(VisitCodes visit, const neural::GBertConfig &config, Random &random)
{
    constexpr double maskFraction = 0.15;
    for (const CodeKind kind : codeKinds) {
        for (int &code : visit[kind]) {
            const double sample = random.drawUniform() / maskFraction;
            code = sample < 0.8   ? neural::maskedCode
                   : sample < 0.9 ? int(random.drawIndex(std::size_t(config.getCodeCount(kind))))
                                  : code;
        }
    }
    return visit;
}

QString GBertTrainingStatus::formatProgress() const
{
    if (method.isEmpty())
        return Tr::tr("Fitting the baselines…");
    QStringList parts{NamedScores{method, {}}.getDisplayName(),
                      Tr::tr("%L1 of %L2 epochs done").arg(history.size()).arg(epochCount)};
    if (remainingSeconds && std::ssize(history) < epochCount)
        parts.append(formatRemainingTime(*remainingSeconds));
    return parts.join(" · ");
}

QStringList findCheckpointFiles(const QString &checkpointPath)
{
    QStringList files;
    for (std::size_t variantIndex = 0; variantIndex < listAblationVariants({}).size(); ++variantIndex)
        files.append(getVariantCheckpointPath(checkpointPath, variantIndex));
    files.removeIf([](const QString &path) { return !QFile::exists(path); });
    return files;
}

TrainedNetwork trainGBert(const Cohort &cohort, const GBertTrainingOptions &options,
                          const GBertStatusCallback &onStatus, const Progress &progress)
{
    constexpr double trainingProgressFraction = 0.95;
    const GBertStatusCallback reportStatus = onStatus ? onStatus : [](const GBertTrainingStatus &) {};
    const quint64 seed = options.network.seed;
    buildEvaluationSet(cohort, PatientSplit::Training, seed);
    const PredictionDataset testSet = buildEvaluationSet(cohort, PatientSplit::Test, seed);
    const std::vector<NetworkOptions> variants =
        options.runsAblations ? listAblationVariants(options.network) : std::vector{options.network};
    std::optional<TrainedNetwork> result;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        GBertTrainingOptions variantOptions = options;
        variantOptions.network = variants[i];
        variantOptions.checkpointPath = getVariantCheckpointPath(options.checkpointPath, i);
        const double progressFraction = trainingProgressFraction / double(variants.size());
        TrainedNetwork trainedNetwork =
            GBertTrainingRun(cohort, variantOptions)
                .run(reportStatus,
                     progress.createSubrange(progressFraction * double(i), progressFraction * double(i + 1)));
        if (!result)
            result = trainedNetwork;
        result->scores.push_back(
            {variantOptions.network.getMethodKey(),
             evaluatePredictor(Recommender(std::move(trainedNetwork), options.threadCount).makePredictor(), testSet,
                               progress.createCancelOnly())});
    }
    reportStatus({});
    std::ranges::copy(evaluateBaselines(cohort, seed, progress.createSubrange(trainingProgressFraction, 1)),
                      std::back_inserter(result->scores));
    return std::move(*result);
}

} // namespace catscope::medication
