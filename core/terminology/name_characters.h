#pragma once

#include "core/linking/token_stream.h"
#include "core/pack/pack_files.h"

#include <set>

namespace catscope {

/// Finds the characters of names that a model's tokenizer drops. MedCAT treats each token that does not start with an
/// ASCII letter or digit as punctuation, so by default "β-thalassemia" becomes "thalassemia".
class DroppedCharacters {
public:
    /// Inspects the name that `tokens` holds, and returns true if it loses a letter or a sign.
    bool inspectName(const TokenStream &tokens);
    /// Changes the config in `files` so that the dropped letters are kept. Returns false if there are none. Signs are
    /// not kept, because the tokenizers join them with adjacent punctuation, and "-" is also the hyphen.
    bool keepLetters(PackFiles &files, const ModelConfig &config) const;

private:
    std::set<QString> m_letterTokens;
    bool m_hasSplitLatin1Word = false;
};

} // namespace catscope
