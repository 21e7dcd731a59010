#pragma once

#include "core/linking/entity_linker.h"
#include "core/text/phrase_tokens.h"

#include <map>

namespace catscope {

/// A phrase decision in a saved pack. Editing the names is enough for MedCAT's linkers, but Catscope's own also link
/// variants of the remaining names, and may leave an exact name unlinked.
class PhraseOverrides {
public:
    PhraseOverrides() = default;
    /// Returns the overrides that `model` stores, or null.
    static std::shared_ptr<const PhraseOverrides> findStored(const Model &model);
    void storeInModel(ModelEditor &editor) const;

    /// The arguments are as in PhraseDecision. The pack reveals `key` to anyone who guesses the phrase.
    void setOverride(PhraseKey key, const QString &suggestedCui, const QString &cui);
    /// Changes the `results` for the text of `tokens`. An override lapses if a later edit of the names contradicts it.
    void applyToResults(const TokenStream &tokens, std::span<LinkingResult> results) const;

private:
    std::map<std::pair<PhraseKey, std::string>, std::string> m_cuis; ///< By key and suggested CUI.
};

} // namespace catscope
