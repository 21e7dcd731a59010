#include "core/linkers/encoder/registration.h"

#include "core/linkers/encoder/encoder_linker.h"
#include "core/linking/linker_registry.h"
#include "core/model/linker_state_upgrade.h"

namespace catscope {

void registerEncoderLinker()
{
    registerLinkerStateUpgrade(encoderLinkerId, TunedEncoder::upgradeState);
    registerLinker(
        {.id = encoderLinkerId,
         .getLabel = [] { return Tr::tr("Encoder: a tuned BERT model"); },
         .create = [](const TokenStream &tokens, const LinkerOptions &options) -> std::unique_ptr<EntityLinker> {
             return std::make_unique<EncoderLinker>(tokens, options);
         }});
}

} // namespace catscope
