#include "core/training/cross_validation.h"

#include "core/evaluation/document_splits.h"
#include "core/linking/linker_registry.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/unlabeled_texts.h"
#include "core/training/threshold_refit.h"

namespace catscope {

std::vector<TrainTestSplit> createValidationSplits(const Model &model, const AnnotatedSets &sets,
                                                   const CrossValidationOptions &options)
{
    constexpr int holdoutFoldCount = 5;
    // Documents with identical text share a fold, to prevent leakage.
    std::vector<TrainTestSplit> splits =
        createSplits(sets, options.foldCount > 1 ? options.foldCount : holdoutFoldCount, [&](const Document &document) {
            return isTrainedOnDocument(model, document)
                       ? std::nullopt
                       : std::optional<quint64>(hashBytes(document.text, options.training.seed));
        });
    if (options.foldCount <= 1 && !splits.empty())
        splits.resize(1);
    return splits;
}

namespace {

Evaluation trainAndEvaluate(const Model &model, LinkerId linker, const TrainTestSplit &split,
                            const TrainingOptions &options, const Progress &progress)
{
    ModelEditor editor = createEditorForLinker(model, linker);
    trainAndRefitThreshold(editor, {{}, split.trainingSets}, options, progress.createSubrange(0, 0.7));
    return evaluateModel(editor.getWorkingCopy(), editor.getWorkingCopy().getConfig().linkerOptions, split.testSets,
                         progress.createSubrange(0.7, 1));
}

AnnotatedSets takeFirstDocuments(AnnotatedSets sets, std::size_t documentCount)
{
    for (AnnotatedSet &set : sets) {
        set.documents.resize(std::min(set.documents.size(), documentCount));
        documentCount -= set.documents.size();
    }
    return sets;
}

} // namespace

ModelEditor createEditorForLinker(const Model &model, LinkerId linker)
{
    ModelEditor editor(model);
    if (linker != model.getConfig().linkerOptions.linker)
        editor.setLinkerOptions(model.getConfig().linkerOptions.withLinker(linker));
    return editor;
}

ValidationResult runCrossValidation(const Model &model, const AnnotatedSets &sets,
                                    const CrossValidationOptions &options, const Progress &progress)
{
    const std::size_t stepCount = isMedCatLinker(options.linker) ? 4 : 2;
    const std::vector<TrainTestSplit> splits = createValidationSplits(model, sets, options);
    ValidationResult result;
    for (std::size_t step = 0; step <= stepCount && !splits.empty(); ++step) {
        Evaluation evaluation;
        std::size_t totalTrainingCount = 0;
        for (std::size_t fold = 0; fold < splits.size(); ++fold) {
            const auto &[trainingSets, testSets] = splits[fold];
            const Progress foldProgress = progress.createStep(step, stepCount + 1).createStep(fold, splits.size());
            const std::size_t trainingCount = (listDocuments(trainingSets).size() * step + stepCount - 1) / stepCount;
            totalTrainingCount += trainingCount;
            evaluation += step == 0 ? evaluateModel(model, model.getConfig().linkerOptions, testSets, foldProgress)
                                    : trainAndEvaluate(model, options.linker,
                                                       {takeFirstDocuments(trainingSets, trainingCount), testSets},
                                                       options.training, foldProgress);
        }
        result.learningCurve.push_back({qint64(totalTrainingCount / splits.size()), computeOverallScores(evaluation)});
        (step == 0 ? result.before : result.after) = std::move(evaluation);
    }
    result.before.excludedTrainingDocumentCount = result.after.excludedTrainingDocumentCount = std::ranges::count_if(
        listDocuments(sets), [&](const Document *document) { return isTrainedOnDocument(model, *document); });
    for (const TrainTestSplit &split : splits)
        result.after.unlabeledTrainingDocumentCount +=
            countUnlabeledTrainingTexts(model, listDocuments(split.testSets));
    return result;
}

std::optional<LinkerRecommendation> findBetterLinker(const Model &model, const AnnotatedSets &sets,
                                                     const CrossValidationOptions &options,
                                                     const Evaluation &currentEvaluation, const Progress &progress)
{
    constexpr double minF1Gain = 0.01;
    const std::vector<TrainTestSplit> splits = createValidationSplits(model, sets, options);
    std::vector<LinkerId> linkers;
    for (const LinkerDescriptor &descriptor : getLinkers()) {
        if (descriptor.id != options.linker && (isMedCatLinker(descriptor.id) || findLinkerTrainer(descriptor.id)))
            linkers.push_back(descriptor.id);
    }
    std::optional<LinkerRecommendation> best;
    double requiredF1 = currentEvaluation.overall.computeF1() + minF1Gain;
    for (std::size_t i = 0; i < linkers.size(); ++i) {
        Evaluation evaluation;
        for (std::size_t fold = 0; fold < splits.size(); ++fold)
            evaluation += trainAndEvaluate(model, linkers[i], splits[fold], options.training,
                                           progress.createStep(i, linkers.size()).createStep(fold, splits.size()));
        PairedTest test = runPairedTest(currentEvaluation, evaluation);
        test.pValue *= double(linkers.size()); // Bonferroni correction.
        if (test.isBetter() && evaluation.overall.computeF1() > requiredF1) {
            requiredF1 = evaluation.overall.computeF1();
            best = {linkers[i], computeOverallScores(evaluation), computeOverallScores(currentEvaluation)};
        }
    }
    return best;
}

} // namespace catscope
