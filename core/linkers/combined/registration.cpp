#include "core/linkers/combined/registration.h"

#include "core/linkers/combined/combined_linker.h"
#include "core/linkers/combined/combined_linker_training.h"
#include "core/linkers/combined/legacy_statistics.h"
#include "core/linkers/type_sequence/type_hmm_training.h"
#include "core/linking/linker_registry.h"
#include "core/model/linker_state_upgrade.h"

namespace catscope {

namespace {

bool trainHmmAndRanker(ModelEditor &editor, LinkerTrainingInput input, const Progress &progress)
{
    const bool hasHmmChanged = trainTypeHmm(editor, input.labeledDocuments, progress.createSubrange(0, 0.05));
    const auto result = ranking::trainCombinedLinker(input.modelBeforeAnnotations, editor.getWorkingCopy(),
                                                     input.annotatedSets, std::move(input.labeledDocuments),
                                                     input.options, progress.createSubrange(0.05, 1));
    if (!result)
        return hasHmmChanged;
    editor.setLinkerState(getLinkerName(combinedLinkerId), result->linkerState);
    // A threshold that differs from the default is kept.
    if (LinkerOptions options = editor.getWorkingCopy().getConfig().linkerOptions;
        result->threshold && options.minProbability == LinkerOptions().minProbability) {
        options.minProbability = *result->threshold;
        editor.setLinkerOptions(options);
    }
    return true;
}

std::optional<QByteArray> upgradeCombinedLinker(const Model &model)
{
    const auto linkerModel = ranking::CombinedLinkerModel::loadFromModel(model);
    if (!linkerModel->hasRecoverableCounters)
        return std::nullopt;
    return ranking::CombinedLinkerModel::serialize(ranking::removeRecoverableCounters(model, *linkerModel),
                                                   linkerModel->ranker);
}

} // namespace

void registerCombinedLinker()
{
    registerLinker(
        {.id = combinedLinkerId,
         .getLabel = [] { return Tr::tr("Combined: all the evidence"); },
         .create = [](const TokenStream &tokens, const LinkerOptions &options) -> std::unique_ptr<EntityLinker> {
             return std::make_unique<ranking::CombinedLinker>(tokens, options);
         }});
    registerLinkerStateUpgrade(combinedLinkerId, upgradeCombinedLinker);
    registerLinkerTrainer(combinedLinkerId, {.durationFraction = 0.9, .train = trainHmmAndRanker});
}

} // namespace catscope
