#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace catscope {

/// The role of a word between the words of a name.
enum class WordClass : std::uint8_t {
    Content,
    Function,    ///< An article, a linking verb or a preposition of location or possession.
    Modifier,    ///< A word of degree or laterality.
    Preposition, ///< Any other preposition. It relates two separate things.
    Conjunction,
    Negation, ///< It states that a finding is absent or normal.
};

/// `foldedWord` is a result of foldWord().
WordClass classifyWord(std::string_view foldedWord);

/// Returns the letters and digits of `lowercase`: without accents, with Greek letters spelled out, and with an ordinal
/// or a Roman numeral as digits.
std::string foldWord(std::string_view lowercase);

} // namespace catscope
