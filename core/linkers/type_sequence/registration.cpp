#include "core/linkers/type_sequence/registration.h"

#include "core/linkers/type_sequence/type_hmm_training.h"
#include "core/linkers/type_sequence/type_sequence_linker.h"
#include "core/linking/linker_registry.h"
#include "core/model/linker_state_upgrade.h"

namespace catscope {

namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is LinkerTrainer's.
bool trainTypeSequenceLinker(ModelEditor &editor, LinkerTrainingInput input, const Progress &progress)
{
    return trainTypeHmm(editor, input.labeledDocuments, progress);
}

std::optional<QByteArray> upgradeTypeHmm(const Model &model)
{
    const std::shared_ptr<const TypeHmm> hmm = TypeHmm::loadFromModel(model);
    return hmm->legacyDocumentHashes.isEmpty() ? std::nullopt : std::optional(hmm->toCbor().toCbor());
}

} // namespace

void registerTypeSequenceLinker()
{
    registerLinker({.id = typeSequenceLinkerId,
                    .getLabel = [] { return Tr::tr("Type sequence"); },
                    .hasThreshold = false,
                    .create = [](const TokenStream &tokens, const LinkerOptions &) -> std::unique_ptr<EntityLinker> {
                        return std::make_unique<TypeSequenceLinker>(tokens);
                    }});
    registerLinkerStateUpgrade(typeSequenceLinkerId, upgradeTypeHmm);
    registerLinkerTrainer(typeSequenceLinkerId, {.durationFraction = 0.4, .train = trainTypeSequenceLinker});
}

} // namespace catscope
