#include "core/linking/medcat_linkers.h"

#include "core/linking/context_linker.h"
#include "core/linking/linker_registry.h"

namespace catscope {

namespace {

/// Applies ContextLinker to each mention independently.
class MedCatLinker final : public EntityLinker {
public:
    MedCatLinker(const TokenStream &tokens, const LinkerOptions &options) : m_linker(tokens, options) {}

    std::span<LinkingResult> linkMentions(std::span<const DetectedMention> detectedMentions,
                                          Explanation *explanation) override
    {
        m_results.resize(std::max(m_results.size(), detectedMentions.size()));
        auto result = m_results.begin();
        for (const DetectedMention &mention : detectedMentions) {
            throwIfCanceled();
            result->tokenSpan = mention.tokenSpan;
            result->explanation = m_linker.disambiguateMention(mention);
            if (explanation)
                result->explanation = m_linker.explainMention(mention);
            ++result;
        }
        return {m_results.begin(), result};
    }

private:
    ContextLinker m_linker;
    std::vector<LinkingResult> m_results; ///< Never shrinks, so that the candidate buffers are reused.
};

std::unique_ptr<EntityLinker> createMedCatLinker(const TokenStream &tokens, const LinkerOptions &options)
{
    return std::make_unique<MedCatLinker>(tokens, options);
}

} // namespace

void registerMedCatLinkers()
{
    registerLinker({.id = contextLinkerId,
                    .getLabel = [] { return Tr::tr("Context: concepts only"); },
                    .create = createMedCatLinker});
    registerLinker({.id = twoStepLinkerId,
                    .getLabel = [] { return Tr::tr("Two-step: concepts and types"); },
                    .create = createMedCatLinker});
}

} // namespace catscope
