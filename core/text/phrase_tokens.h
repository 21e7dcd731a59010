#pragma once

#include "core/text/span.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace catscope {

/// Identifies a phrase regardless of hyphens, white space, plural suffixes, British spelling and case. One short word
/// keeps its case, so that "ALL" differs from "all".
using PhraseKey = std::uint64_t;

/// A word, or one punctuation character other than a hyphen.
struct PhraseToken {
    Span span;
    std::uint64_t hash = 0; ///< Of the normalized lowercase form.
    PhraseKey key = 0;      ///< Of the phrase that consists of this token only.
    bool isWord : 1 = false;
    bool isAfterHyphen : 1 = false;
    bool isAfterLineBreak : 1 = false;
    bool hasLetter : 1 = false;
    bool hasDigit : 1 = false;
    bool startsUppercase : 1 = false;
    bool hasInnerUppercase : 1 = false;
};

/// An abbreviation that a text defines, as in "heart failure (HF)". The spans are token indices.
struct PhraseDefinition {
    Span shortForm;
    Span longForm;
    PhraseKey shortFormKey = 0;
    PhraseKey longFormKey = 0;
};

/// Splits a text for phrase matching, independently of any model. Keeps no reference to the text.
class PhraseTokens {
public:
    explicit PhraseTokens(std::string_view text);

    int size() const { return int(m_tokens.size()); }
    const PhraseToken &operator[](int index) const { return m_tokens[std::size_t(index)]; }

    /// Returns 0 if `tokenSpan` is empty.
    PhraseKey computeKey(Span tokenSpan) const;
    /// `tokenSpan` must not be empty.
    Span toCharacterSpan(Span tokenSpan) const;
    /// Returns the tokens that overlap the code point range `span`.
    Span toTokenSpan(Span span) const;
    /// Returns std::nullopt if `span` does not start and end at token boundaries.
    std::optional<Span> findExactTokenSpan(Span span) const;

    /// Returns the key of the tokens that overlap the code point range `span`.
    PhraseKey computeSpanKey(Span span) const { return computeKey(toTokenSpan(span)); }

    /// Returns the first definition of `shortFormKey`, or null.
    const PhraseDefinition *findDefinition(PhraseKey shortFormKey) const;
    /// Sorted by `shortFormKey`.
    const std::vector<PhraseDefinition> &getDefinitions() const { return m_definitions; }

private:
    void findDefinitions(std::string_view text);

    std::vector<PhraseToken> m_tokens;
    std::vector<PhraseDefinition> m_definitions;
};

/// Finds the occurrences of many phrases in one pass over a text.
class PhraseMatcher {
public:
    void addPhrase(const PhraseTokens &tokens, Span tokenSpan);
    /// Returns the token spans of all occurrences, including overlapping ones, in text order.
    std::vector<Span> findOccurrences(const PhraseTokens &tokens) const;

private:
    std::unordered_set<PhraseKey> m_keys;
    std::unordered_map<std::uint64_t, std::vector<int>> m_lengthsByFirstToken;
};

/// Returns 0 if `phrase` has no token.
PhraseKey computePhraseKey(std::string_view phrase);

inline std::uint64_t appendHash(std::uint64_t sequenceHash, std::uint64_t nextHash)
{
    const std::uint64_t product = (sequenceHash * 31 + 1) * 0x9E3779B97F4A7C15ULL;
    return (product ^ product >> 29U) + nextHash;
}

} // namespace catscope
