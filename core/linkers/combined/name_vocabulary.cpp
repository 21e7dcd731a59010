#include "core/linkers/combined/name_vocabulary.h"

#include "core/text/stemmer.h"

#include <algorithm>

namespace catscope::ranking {
namespace {

constexpr std::size_t minCorrectedLength = 4;
constexpr std::size_t maxCorrectedLength = 40;

bool isCorrectable(std::string_view word)
{
    return word.size() >= minCorrectedLength && word.size() <= maxCorrectedLength &&
           std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::uint32_t computeSpellingBucket(char firstLetter, std::size_t length)
{
    return std::uint32_t(firstLetter) << 8U | std::uint32_t(length);
}

std::uint32_t computeLetterMask(std::string_view word)
{
    std::uint32_t mask = 0;
    for (const char c : word)
        mask |= 1U << std::uint32_t(c - 'a');
    return mask;
}

/// Returns `first` and `second` without their common prefix and suffix.
std::pair<std::string_view, std::string_view> trimCommonAffixes(std::string_view first, std::string_view second)
{
    while (!first.empty() && second.starts_with(first.front()))
        first.remove_prefix(1), second.remove_prefix(1);
    while (!first.empty() && second.ends_with(first.back()))
        first.remove_suffix(1), second.remove_suffix(1);
    return {first, second};
}

bool isLetterMoved(std::string_view source, std::string_view target)
{
    return source.size() == target.size() && source.size() <= 3 && source.front() == target.back() &&
           target.starts_with(source.substr(1));
}

bool isVowel(char c)
{
    return std::string_view("aeiouy").contains(c);
}

} // namespace

std::uint32_t NameVocabulary::addWord(std::string_view word)
{
    const std::uint32_t index = m_words.intern(word);
    if (index == m_forms.size()) {
        const std::string normalized = normalizeSpelling(word);
        m_forms.push_back({m_normalizedWords.intern(normalized), m_stems.intern(computeStem(normalized))});
    }
    return index;
}

void NameVocabulary::addCompounds(std::uint32_t word)
{
    constexpr std::size_t maxPrefixLength = 5;
    constexpr std::size_t minRestLength = 3;
    const std::string_view spelling = m_words[word];
    for (std::size_t length = 2; length <= maxPrefixLength && length + minRestLength <= spelling.size(); ++length) {
        const std::uint32_t prefix = m_words.find(spelling.substr(0, length));
        // A prefix with the word's own stem is followed only by a suffix.
        if (prefix != noId && m_forms[prefix].stem != m_forms[word].stem)
            m_compounds.push_back({m_restStems.intern(computeStem(normalizeSpelling(spelling.substr(length)))),
                                   m_forms[prefix].stem, m_forms[word]});
    }
}

std::span<const NameVocabulary::Compound> NameVocabulary::findCompoundsEndingWith(std::string_view word) const
{
    return std::ranges::equal_range(m_compounds, m_restStems.find(computeStem(normalizeSpelling(word))), {},
                                    &Compound::restStem);
}

void NameVocabulary::buildSpellingIndex()
{
    for (std::uint32_t word = 0; word < m_words.size(); ++word) {
        addCompounds(word);
        if (const std::string_view spelling = m_words[word]; isCorrectable(spelling))
            m_spellingEntries.push_back(
                {computeSpellingBucket(spelling.front(), spelling.size()), computeLetterMask(spelling), word});
    }
    std::ranges::stable_sort(m_spellingEntries, {}, &SpellingEntry::bucket);
    std::ranges::stable_sort(m_compounds, {}, &Compound::restStem);
}

WordForms NameVocabulary::findForms(std::string_view word) const
{
    if (const std::uint32_t index = m_words.find(word); index != noId)
        return m_forms[index];
    const std::string normalized = normalizeSpelling(word);
    return {m_normalizedWords.find(normalized), m_stems.find(computeStem(normalized))};
}

// The edit is a contrast if its two variants of the word's prefix, or of its suffix, form another pair of words.
bool NameVocabulary::isContrast(std::string_view word, std::string_view correction) const
{
    constexpr std::size_t contextLength = 3;
    constexpr int minPairCount = 2;
    const auto [wordPart, correctionPart] = trimCommonAffixes(word, correction);
    const auto editStart = std::size_t(wordPart.data() - word.data());
    const std::size_t tailLength = word.size() - editStart - wordPart.size();
    const bool isPrefix = tailLength > editStart;
    const auto getAffix = [&](std::string_view text) {
        return isPrefix ? text.substr(0, text.size() - tailLength + std::min(tailLength, contextLength - 1))
                        : text.substr(editStart - std::min(editStart, contextLength));
    };
    const std::string_view wordAffix = getAffix(word);
    const std::string_view correctionAffix = getAffix(correction);
    const std::uint32_t affixMask = computeLetterMask(wordAffix);
    int pairCount = 0;
    for (const SpellingEntry &entry : m_spellingEntries) {
        if ((entry.letterMask & affixMask) != affixMask)
            continue;
        const std::string_view other = m_words[entry.word];
        if (isPrefix ? !other.starts_with(wordAffix) : !other.ends_with(wordAffix))
            continue;
        const std::uint32_t counterpart = m_words.find(std::string(other).replace(
            isPrefix ? 0 : other.size() - wordAffix.size(), wordAffix.size(), correctionAffix));
        if (counterpart != noId && m_forms[counterpart].stem != m_forms[entry.word].stem && ++pairCount == minPairCount)
            return true;
    }
    return false;
}

std::vector<NameVocabulary::Correction> NameVocabulary::findCorrections(std::string_view word) const
{
    constexpr std::size_t maxCorrectionCount = 3;
    std::vector<Correction> corrections;
    if (!isCorrectable(word))
        return corrections;
    const std::uint32_t letterMask = computeLetterMask(word);
    const std::uint32_t bucket = computeSpellingBucket(word.front(), word.size());
    for (auto entry = std::ranges::lower_bound(m_spellingEntries, bucket - 1, {}, &SpellingEntry::bucket);
         entry != m_spellingEntries.end() && entry->bucket <= bucket + 1 && corrections.size() < maxCorrectionCount;
         ++entry) {
        std::uint32_t differingLetters = entry->letterMask ^ letterMask;
        differingLetters &= differingLetters - 1;
        if ((differingLetters & (differingLetters - 1)) != 0) // More than two.
            continue;
        const auto [removed, inserted] = trimCommonAffixes(word, m_words[entry->word]);
        const bool isSingleEdit = removed.size() <= 1 && inserted.size() <= 1;
        const bool isReplacement = isSingleEdit && removed.size() == inserted.size();
        if (removed.size() + inserted.size() == 0 ||
            (!isSingleEdit && !isLetterMoved(removed, inserted) && !isLetterMoved(inserted, removed)) ||
            (isReplacement && isContrast(word, m_words[entry->word])))
            continue;
        corrections.push_back({m_forms[entry->word], isReplacement && !(isVowel(removed[0]) && isVowel(inserted[0]))});
    }
    return corrections;
}

} // namespace catscope::ranking
