#include "core/text/stemmer.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace catscope {
namespace {

bool replaceSuffix(std::string &word, std::initializer_list<std::string_view> suffixes, std::size_t minStemLength,
                   std::string_view replacement = {})
{
    for (const std::string_view suffix : suffixes) {
        if (word.size() >= suffix.size() + minStemLength && word.back() == suffix.back() && word.ends_with(suffix)) {
            word.resize(word.size() - suffix.size());
            word += replacement;
            return true;
        }
    }
    return false;
}

bool hasSuffix(std::string_view word, std::initializer_list<std::string_view> suffixes)
{
    return std::ranges::any_of(suffixes, [word](std::string_view suffix) { return word.ends_with(suffix); });
}

std::size_t countCommonPrefix(std::string_view first, std::string_view second)
{
    return std::size_t(std::ranges::mismatch(first, second).in1 - first.begin());
}

std::string unifyLetters(std::string_view word)
{
    std::string unified;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const char next = i + 1 < word.size() ? word[i + 1] : '\0';
        const bool isDoubled = word.size() > 3 && word[i] == next && next > 'a' && next != 'e' && next != 'o';
        const bool isBritish = ((word[i] == 'a' || word[i] == 'o') && next == 'e') ||
                               (word[i] == 'u' && next == 'r' && unified.ends_with('o'));
        if (isDoubled || (isBritish && word.size() > 4))
            continue;
        if (word.size() <= 4)
            unified += word[i];
        else if (word[i] == 'p' && next == 'h')
            unified += 'f', ++i;
        else
            unified += word[i] == 'y' ? 'i' : word[i] == 'z' ? 's' : word[i];
    }
    return unified;
}

} // namespace

std::string normalizeSpelling(std::string_view word)
{
    using Plural = std::pair<std::string_view, std::string_view>;
    constexpr std::array irregularPlurals{Plural{"feet", "foot"}, Plural{"teeth", "tooth"}, Plural{"calves", "calf"},
                                          Plural{"testes", "testis"}};
    if (const auto plural = std::ranges::find(irregularPlurals, word, &Plural::first); plural != irregularPlurals.end())
        word = plural->second;
    // After "a", "i" or "y", "ly" ends a noun such as "anomaly".
    if (word.size() > 5 && word.ends_with("ly") && !std::string_view("aiy").contains(word[word.size() - 3]))
        word.remove_suffix(2);
    if (word.ends_with("sses"))
        word.remove_suffix(2);
    std::string normalized = unifyLetters(word);
    if (!word.ends_with("ss") && !word.ends_with("itis") && !replaceSuffix(normalized, {"ies"}, 3, "i") &&
        !replaceSuffix(normalized, {"ses", "sis"}, 3, "s") &&
        !(word.ends_with("lices") && replaceSuffix(normalized, {"ices"}, 3, "ix")))
        replaceSuffix(normalized, {"s"}, 3);
    replaceSuffix(normalized, {"e"}, 4);
    return normalized;
}

std::string computeStem(std::string normalized)
{
    if (replaceSuffix(normalized, {"itis", "itic"}, 3, "itis") || replaceSuffix(normalized, {"usion"}, 4, "ud"))
        return normalized;
    if (!replaceSuffix(normalized, {"iciti", "ation", "ating", "ated", "atou", "ical", "ines", "atic", "ism",
                                    "iti",   "ion",   "ial",   "ian",  "tic",  "at",   "iv",   "ic",   "ia",
                                    "al",    "ar",    "ou",    "um",   "a",    "i",    "u"},
                       4))
        replaceSuffix(normalized, {"ing", "nes", "ed", "i", "u"}, 3);
    replaceSuffix(normalized, {"s", "t", "c"}, 5);
    return normalized;
}

bool isSameWord(std::string_view word, std::string_view otherWord)
{
    constexpr std::size_t minDistinctiveLength = 7;
    const auto [shorter, longer] =
        word.size() < otherWord.size() ? std::pair(word, otherWord) : std::pair(otherWord, word);
    const std::size_t prefixLength = countCommonPrefix(shorter, longer);
    const std::string_view suffix = longer.substr(prefixLength);
    if (shorter.size() >= minDistinctiveLength)
        return true;
    if (prefixLength == shorter.size())
        return suffix.empty() || suffix == "s" || (suffix == "es" && hasSuffix(shorter, {"s", "x", "h"}));
    // The longer word has the British spelling, or is the plural of a word in "y".
    return (longer.size() > shorter.size() &&
            (longer.contains("ae") || longer.contains("oe") || longer.contains("our"))) ||
           (suffix == "ies" && shorter.substr(prefixLength) == "y");
}

bool isSubstanceNoun(std::string_view word)
{
    return hasSuffix(word, {"ics", "ives", "ates", "ants", "ines", "anes", "enes", "ides", "ium"});
}

bool isMeaningPreservingForm(std::string_view word, std::string_view noun)
{
    constexpr std::size_t minAdjectiveStemLength = 5;
    const std::size_t prefixLength = countCommonPrefix(word, noun);
    // Without a doubled consonant, a noun in "ing" is often an action on the word's referent, as "mouthing" is.
    if (noun.ends_with("ing") && noun.size() >= word.size() + 2)
        return noun == std::string(word) + word.back() + "ing";
    if (hasSuffix(noun, {"ness", "ity"}) && prefixLength + (hasSuffix(word, {"e", "y"}) ? 1 : 0) >= word.size())
        return true;
    if (hasSuffix(word, {"ed", "ing"}))
        return hasSuffix(noun, {"ion", "ions", "ing", "ure"});
    if (word.size() > 3 && word.ends_with('i'))
        return noun.ends_with("us");
    return prefixLength >= minAdjectiveStemLength && hasSuffix(word, {"ic", "al", "ar", "ous", "ive", "ent"}) &&
           !hasSuffix(noun, {"ic", "al", "ive", "ate"});
}

} // namespace catscope
