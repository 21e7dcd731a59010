#include "core/services/model_evaluation.h"

#include "core/privacy/fingerprint.h"
#include "core/privacy/unlabeled_texts.h"
#include "core/services/annotated_data.h"

namespace catscope {

HeldOutDocuments selectHeldOutDocuments(const AnnotatedSets &sets, std::initializer_list<const Model *> models)
{
    HeldOutDocuments heldOut{filterDocuments(sets, [&](const Document &document) {
        return std::ranges::none_of(models, [&](const Model *model) { return isTrainedOnDocument(*model, document); });
    })};
    heldOut.excludedCount = std::ssize(listDocuments(sets)) - std::ssize(listDocuments(heldOut.sets));
    return heldOut;
}

HeldOutDocuments requireHeldOutDocuments(const AnnotatedSets &sets, const Model &model)
{
    HeldOutDocuments heldOut = selectHeldOutDocuments(sets, {&model});
    if (heldOut.excludedCount > 0 && !hasDecisions(heldOut.sets))
        throw NoHeldOutDocumentsError(
            Tr::tr("The model was trained on all %Ln annotated document(s), so none is left to score it on.", nullptr,
                   int(heldOut.excludedCount)));
    return heldOut;
}

ScoredDocuments selectScoredDocuments(const AnnotatedSets &sets, const Model &model, TrainingDocumentPolicy policy)
{
    ScoredDocuments scored{sets, {}};
    Evaluation &counts = scored.trainingDocumentCounts;
    if (policy == TrainingDocumentPolicy::Include) {
        counts.includedTrainingDocumentCount = selectHeldOutDocuments(sets, {&model}).excludedCount;
    } else {
        HeldOutDocuments heldOut = requireHeldOutDocuments(sets, model);
        scored.sets = std::move(heldOut.sets);
        counts.excludedTrainingDocumentCount = heldOut.excludedCount;
    }
    counts.unlabeledTrainingDocumentCount = countUnlabeledTrainingTexts(model, listDocuments(scored.sets));
    return scored;
}

Evaluation evaluateHeldOut(const Model &model, const LinkerOptions &options, const AnnotatedSets &sets,
                           TrainingDocumentPolicy policy, const Progress &progress)
{
    const ScoredDocuments scored = selectScoredDocuments(sets, model, policy);
    Evaluation evaluation = evaluateModel(model, options, scored.sets, progress);
    evaluation += scored.trainingDocumentCounts;
    return evaluation;
}

} // namespace catscope
