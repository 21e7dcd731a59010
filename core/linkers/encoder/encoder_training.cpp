#include "core/linkers/encoder/encoder_training.h"

#include "core/base/eta_timer.h"
#include "core/io/output_file.h"
#include "core/linkers/encoder/checkpoint.h"
#include "core/linkers/encoder/prototypes.h"
#include "core/linkers/encoder/registration.h"
#include "core/neural/neural.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_source.h"

#include <QFileInfo>

#include <cmath>
#include <numeric>
#include <set>

namespace catscope {
namespace {

/// Returns the model to fine-tune and the hashes of the documents that it was already trained on.
std::pair<BertModel, std::set<std::uint64_t>> loadBaseModel(const Model &model, const EncoderTrainingOptions &options)
{
    const bool isPack = !options.baseModelPath.isEmpty() && isPackPath(options.baseModelPath);
    if (!options.baseModelPath.isEmpty() && !isPack)
        return {readBertDirectory(options.baseModelPath, options.samplerOptions.usesMlm), {}};
    const ModelPtr sourceModel = isPack ? readPack(options.baseModelPath) : nullptr;
    const LinkerState *encoderState =
        (sourceModel ? *sourceModel : model).findLinkerState(getLinkerName(encoderLinkerId));
    if (!encoderState && sourceModel)
        throw Error(options.baseModelPath, Tr::tr("this pack has no encoder"));
    if (!encoderState)
        throw Error(Tr::tr("The model has no encoder yet, so a folder with a BERT model is needed to start from."));
    auto [bert, prototypes] =
        withErrorContext(Tr::tr("The model’s encoder"), [&] { return TunedEncoder::parse(encoderState->getBytes()); });
    prototypes.removeTextHashes();
    bert.weights = bert.spec.selectWeights(std::move(bert.weights), options.samplerOptions.usesMlm);
    return {std::move(bert), std::move(prototypes.trainingDocumentHashes)};
}

/// Linear warmup over the first 5% of the steps, then linear decay to 0.
double computeScheduledLearningRate(int step, const EncoderTrainingOptions &options, const neural::BertConfig &config)
{
    constexpr double warmupFraction = 0.05;
    constexpr double referenceHiddenSize = 384;
    const double completedFraction = (step + 0.5) / options.stepCount;
    return options.learningRate * std::min(1.0, std::pow(referenceHiddenSize / config.hiddenSize, 2)) *
           std::min(completedFraction / warmupFraction, (1 - completedFraction) / (1 - warmupFraction));
}

template <typename T>
std::uint64_t hashVectorBytes(const std::vector<T> &values, std::uint64_t seed)
{
    return hashBytes({reinterpret_cast<const char *>(values.data()), values.size() * sizeof(T)}, seed);
}

QString computeEncoderRunHash(const Model &model, const BertModel &bert, const MentionDataset &dataset,
                              const EncoderTrainingOptions &options)
{
    const BatchSamplerOptions &samplerOptions = options.samplerOptions;
    std::uint64_t hash = hashVectorBytes<double>({double(options.stepCount), double(options.topLayerCount),
                                                  options.learningRate, double(samplerOptions.windowSize),
                                                  samplerOptions.swapProbability, double(samplerOptions.usesMlm),
                                                  double(model.getNameIdLimit()), double(options.isPublicCorpus)},
                                                 samplerOptions.seed);
    for (const auto &[name, tensor] : bert.weights)
        hash = hashVectorBytes(tensor.values, hash);
    for (const DatasetDocument &document : dataset.documents)
        hash = hashVectorBytes(document.mentions, hashVectorBytes(document.tokenIds, hash));
    return hashToHex(hash);
}

class EncoderTrainingRun {
public:
    EncoderTrainingRun(const EncoderTrainingOptions &options, EncoderTrainingStatus &status,
                       const EncoderStatusCallback &onStatus)
        : m_options(options), m_status(status), m_onStatus(onStatus)
    {
    }

    /// Replaces the weights of `bert` with the fine-tuned weights.
    void fineTune(const Model &model, const MentionDataset &dataset, BertModel &bert, const Progress &progress)
    {
        m_runHash = computeEncoderRunHash(model, bert, dataset, m_options);
        const neural::BertConfig &config = bert.spec.getConfig();
        m_trainer = neural::loadModule().bert->makeTrainer(config, loadInitialState(std::move(bert.weights)),
                                                           m_options.topLayerCount > 0 ? m_options.topLayerCount
                                                                                       : config.layerCount,
                                                           getDefaultPrecision(), m_options.threadCount);
        const BatchSampler sampler(model, bert.spec.getTokenizer(), dataset, m_options.samplerOptions);
        EtaTimer etaTimer(m_status.resumedStep, m_options.stepCount, std::chrono::minutes(3));
        for (int step = m_status.resumedStep; step < m_options.stepCount;) {
            m_status.losses.push_back(
                m_trainer->trainStep(sampler.sampleBatch(step), computeScheduledLearningRate(step, m_options, config)));
            if (!std::isfinite(m_status.losses.back()))
                throw Error(Tr::tr("Training has diverged. Try a lower learning rate."));
            ++step;
            m_status.remainingSeconds = etaTimer.estimateRemainingSeconds(step);
            m_onStatus(m_status);
            if (etaTimer.isSaveDue())
                saveCheckpoint();
            progress.report(step, m_options.stepCount);
        }
        bert.weights = m_trainer->getState().weights;
    }

    void saveCheckpoint() const
    {
        if (m_trainer && !m_options.checkpointPath.isEmpty())
            writeFile(m_options.checkpointPath,
                      serializeCheckpoint({m_runHash, m_trainer->getState(), m_status.losses}));
    }

private:
    neural::TrainingState loadInitialState(Weights initialWeights)
    {
        const QString &path = m_options.checkpointPath;
        auto savedCheckpoint =
            QFile::exists(path)
                ? withErrorContext(path,
                                   [&] { return parseCheckpoint(readTensorFile(path), m_runHash, initialWeights); })
                : std::nullopt;
        if (!savedCheckpoint)
            return {std::move(initialWeights), {}, 0};
        m_status.losses = std::move(savedCheckpoint->losses);
        m_status.resumedStep = savedCheckpoint->state.stepCount;
        return std::move(savedCheckpoint->state);
    }

    const EncoderTrainingOptions &m_options;
    EncoderTrainingStatus &m_status;
    const EncoderStatusCallback &m_onStatus;
    QString m_runHash;
    std::unique_ptr<neural::BertTrainer> m_trainer;
};

/// Also records the documents that have decisions in the edited model.
MentionDataset buildMentionDataset(ModelEditor &editor, const WordPieceTokenizer &tokenizer,
                                   const DocumentSource &texts, std::span<const Document *const> annotatedDocuments,
                                   const EncoderTrainingOptions &options, const Progress &progress)
{
    DocumentPreparer preparer(editor.getWorkingCopy(), options.isPublicCorpus);
    preparer.getVocabulary().storeInModel(editor);
    MentionDatasetBuilder builder(editor.getWorkingCopy(), tokenizer, options.samplerOptions.seed);
    for (const TrainingDocument &document :
         preparer.prepareDocuments(annotatedDocuments, progress.createCancelOnly())) {
        progress.throwIfCanceled();
        builder.addDocument(document);
        if (document.hasDecisions())
            editor.addTrainedDecisionHash(document.fingerprint);
    }
    if (texts)
        texts(
            [&](Document &&document) {
                document.annotations.clear();
                builder.addDocument(preparer.prepareDocument(document));
            },
            progress);
    MentionDataset dataset = builder.finish();
    dataset.isPublicCorpus = options.isPublicCorpus;
    if (dataset.concepts.empty())
        throw Error(
            Tr::tr("There is nothing to train the encoder on: the notes have no decisions, and no names of four "
                   "letters or more that can mean only one concept."));
    return dataset;
}

} // namespace

QString EncoderTrainingStatus::formatProgress() const
{
    if (stage == CollectingMentions)
        return Tr::tr("Collecting mentions…");
    if (stage == Encoding)
        return Tr::tr("Encoding examples and names…");
    const QString stepText = Tr::tr("Step %L1 of %L2").arg(losses.size()).arg(stepCount);
    return remainingSeconds ? stepText + " · " + formatRemainingTime(*remainingSeconds) : stepText;
}

QString EncoderTrainingStatus::formatStartMessage() const
{
    const QString message =
        (usesGpu ? Tr::tr("Tuning on %1, with the GPU") : Tr::tr("Tuning on %1")).arg(formatSummary());
    return resumedStep == 0 ? message : Tr::tr("%1, resumed after step %L2").arg(message).arg(resumedStep);
}

double EncoderTrainingStatus::computeMeanLoss(std::size_t step, std::size_t windowLength) const
{
    const std::span recentLosses = std::span(losses).first(step).last(std::min(step, windowLength));
    return std::accumulate(recentLosses.begin(), recentLosses.end(), 0.0) / double(recentLosses.size());
}

QString EncoderTrainingStatus::formatSummary() const
{
    const QString countsText = Tr::tr("%1 of %2 in %3")
                                   .arg(Tr::tr("%Ln mention(s)", nullptr, int(exampleCount)),
                                        Tr::tr("%Ln concept(s)", nullptr, int(conceptCount)),
                                        Tr::tr("%Ln note(s)", nullptr, int(documentCount)));
    return skippedDocumentCount == 0
               ? countsText
               : Tr::tr("%1, without %Ln more note(s) past the limit", nullptr, int(skippedDocumentCount))
                     .arg(countsText);
}

EncoderTrainingStatus trainEncoder(ModelEditor &editor, const DocumentSource &texts,
                                   std::span<const Document *const> annotatedDocuments,
                                   const EncoderTrainingOptions &requestedOptions,
                                   const EncoderStatusCallback &statusCallback, const Progress &progress)
{
    const EncoderStatusCallback onStatus = statusCallback ? statusCallback : [](const EncoderTrainingStatus &) {};
    const Model &model = editor.getWorkingCopy();
    EncoderTrainingStatus status;
    status.stepCount = requestedOptions.stepCount;
    status.usesGpu = neural::loadModule().hasGpu;
    onStatus(status);
    auto [bert, trainingDocumentHashes] = loadBaseModel(model, requestedOptions);
    EncoderTrainingOptions options = requestedOptions;
    options.samplerOptions.windowSize =
        std::min(options.samplerOptions.windowSize, getMaxWindowSize(bert.spec.getConfig()));

    const MentionDataset dataset = buildMentionDataset(editor, bert.spec.getTokenizer(), texts, annotatedDocuments,
                                                       options, progress.createSubrange(0, 0.02));
    status.documentCount = std::ssize(dataset.documents);
    status.skippedDocumentCount = dataset.skippedDocumentCount;
    status.conceptCount = std::ssize(dataset.concepts);
    status.exampleCount = dataset.getExampleCount();

    EncoderTrainingRun run(options, status, onStatus);
    try {
        if (options.stepCount > 0) {
            status.stage = EncoderTrainingStatus::FineTuning;
            run.fineTune(model, dataset, bert, progress.createSubrange(0.02, 0.92));
        }
        for (const DatasetDocument &document : dataset.documents)
            trainingDocumentHashes.insert(document.fingerprint);
        status.stage = EncoderTrainingStatus::Encoding;
        onStatus(status);
        Prototypes prototypes = computePrototypes(model, dataset, bert, options.samplerOptions.windowSize,
                                                  options.threadCount, progress.createSubrange(0.92, 1));
        prototypes.trainingDocumentHashes = std::move(trainingDocumentHashes);
        editor.setLinkerState(getLinkerName(encoderLinkerId),
                              TunedEncoder::serialize(std::move(bert), std::move(prototypes)));
        editor.recordTraining({!annotatedDocuments.empty(), status.documentCount});
    } catch (const OperationCanceled &) {
        run.saveCheckpoint();
        throw;
    }
    return status;
}

} // namespace catscope
