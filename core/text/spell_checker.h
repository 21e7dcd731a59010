#pragma once

#include "core/base/string_table.h"

namespace catscope {

/// MedCAT's spelling correction: selects the most frequent word of the model's names at edit distance 1, or else at
/// distance 2 if `allowsTwoEdits`.
struct SpellChecker {
    const StringTable &words;
    std::span<const std::int64_t> wordCounts;
    const StringTable &addedWords; ///< Each has a frequency of 1.
    bool usesDiacritics = false;
    bool allowsTwoEdits = false;

    /// Returns the correction of `word`; empty if `word` is known or has no candidate. Frequency ties are broken
    /// alphabetically, whereas MedCAT uses hash order.
    std::string correctWord(std::string_view word) const;
};

} // namespace catscope
