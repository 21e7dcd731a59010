#include "core/training/threshold_refit.h"

#include "core/evaluation/document_splits.h"
#include "core/evaluation/statistics.h"
#include "core/privacy/fingerprint.h"

namespace catscope {
namespace {

/// Returns the candidates from MedCAT's default up to `currentThreshold`, in ascending order.
std::vector<double> listCandidateThresholds(double currentThreshold)
{
    std::vector<double> thresholds;
    for (int hundredths = int(std::lround(100 * LinkerOptions().threshold));
         hundredths / 100.0 < std::min(currentThreshold, 1.0); hundredths += 10)
        thresholds.push_back(hundredths / 100.0);
    thresholds.push_back(currentThreshold);
    return thresholds;
}

/// Returns the index of the first of `evaluations` that is not clearly worse than the best.
std::size_t findFirstNonInferior(const std::vector<Evaluation> &evaluations)
{
    constexpr double minF1Gain = 0.02;
    const Evaluation &best = *std::ranges::max_element(
        evaluations, {}, [](const Evaluation &evaluation) { return evaluation.overall.computeF1(); });
    const auto isInferior = [&](const Evaluation &evaluation) {
        const PairedTest test = runPairedTest(evaluation, best);
        return test.isBetter() && test.f1Difference >= minF1Gain;
    };
    return std::size_t(std::ranges::find_if_not(evaluations, isInferior) - evaluations.begin());
}

double findBestThreshold(const Model &untrainedModel, const AnnotatedSets &sets, const TrainingOptions &options,
                         const Progress &progress)
{
    constexpr int foldCount = 3;
    // Folds follow the documents' order, so that the stored threshold does not depend on a hash of their text.
    quint64 documentIndex = 0;
    const std::vector<TrainTestSplit> splits = createSplits(sets, foldCount, [&](const Document &document) {
        return isTrainedOnDocument(untrainedModel, document) ? std::nullopt : std::optional(documentIndex++);
    });
    LinkerOptions linkerOptions = untrainedModel.getConfig().linkerOptions;
    const std::vector<double> thresholds = listCandidateThresholds(linkerOptions.threshold);
    std::vector<Evaluation> evaluations(thresholds.size());
    for (std::size_t fold = 0; fold < splits.size(); ++fold) {
        progress.report(fold, splits.size());
        ModelEditor editor(untrainedModel);
        trainModel(editor, {{}, splits[fold].trainingSets}, options, progress.createCancelOnly());
        for (std::size_t i = 0; i < thresholds.size(); ++i) {
            linkerOptions.threshold = thresholds[i];
            evaluations[i] += evaluateModel(editor.getWorkingCopy(), linkerOptions, splits[fold].testSets,
                                            progress.createCancelOnly());
        }
    }
    return thresholds[findFirstNonInferior(evaluations)];
}

} // namespace

TrainingReport trainAndRefitThreshold(ModelEditor &editor, const TrainingData &data, const TrainingOptions &options,
                                      const Progress &progress)
{
    LinkerOptions linkerOptions = editor.getWorkingCopy().getConfig().linkerOptions;
    if (!isMedCatLinker(linkerOptions.linker) || linkerOptions.threshold <= LinkerOptions().threshold)
        return trainModel(editor, data, options, progress);
    const Model untrainedModel = editor.getWorkingCopy();
    TrainingReport report = trainModel(editor, data, options, progress.createSubrange(0, 0.2));
    if (report.negativeCount > 0) {
        linkerOptions.threshold =
            findBestThreshold(untrainedModel, data.annotatedSets, options, progress.createSubrange(0.2, 1));
        editor.setLinkerOptions(linkerOptions);
    }
    return report;
}

} // namespace catscope
