#include "core/services/meta_scoring.h"

#include "core/meta_training/meta_training.h"

namespace catscope {

MetaScores evaluateMetaHeldOut(const Model &model, const QString &assertionRules, const AnnotatedSets &sets,
                               TrainingDocumentPolicy policy, const Progress &progress)
{
    if (!hasConfirmedMetaAnnotations(sets))
        return {};
    MetaEvaluation evaluation;
    evaluation.addDocuments(
        MetaAnnotator(&model, assertionRules),
        listDocuments(policy == TrainingDocumentPolicy::Include ? sets : requireHeldOutDocuments(sets, model).sets),
        progress);
    return evaluation.computeTaskScores();
}

MetaValidation runMetaCrossValidation(const Model &model, const QString &assertionRules, const AnnotatedSets &sets,
                                      const CrossValidationOptions &options, const Progress &progress)
{
    if (!hasConfirmedMetaAnnotations(sets))
        return {};
    const std::vector<TrainTestSplit> splits = createValidationSplits(model, sets, options);
    MetaEvaluation before;
    MetaEvaluation after;
    for (std::size_t fold = 0; fold < splits.size(); ++fold) {
        ModelEditor editor(model);
        trainMetaClassifiers(editor, listDocuments(splits[fold].trainingSets), assertionRules,
                             progress.createStep(fold, splits.size()));
        const std::vector<const Document *> testDocuments = listDocuments(splits[fold].testSets);
        before.addDocuments(MetaAnnotator(&model, assertionRules), testDocuments, progress.createCancelOnly());
        after.addDocuments(MetaAnnotator(&editor.getWorkingCopy(), assertionRules), testDocuments,
                           progress.createCancelOnly());
    }
    return {before.computeTaskScores(), after.computeTaskScores()};
}

bool hasConfirmedMetaAnnotations(const AnnotatedSets &sets)
{
    return std::ranges::any_of(listDocuments(sets), [](const Document *document) {
        return std::ranges::any_of(document->annotations, hasConfirmedValues);
    });
}

} // namespace catscope
