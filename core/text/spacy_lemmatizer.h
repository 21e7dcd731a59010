#pragma once

#include "core/base/string_table.h"

#include <QRegularExpression>

#include <map>
#include <optional>
#include <unordered_map>

namespace catscope::spacy {

/// A condition of an attribute ruler pattern on one attribute of one token.
struct TokenPredicate {
    enum Attribute : std::uint8_t { Tag, Text, Lower, IsSpace, Unset };

    /// Unset is an attribute that no earlier component assigns, such as a dependency label.
    Attribute attribute = Unset;
    std::vector<std::string> values;
    bool isNegated = false;
    std::optional<QRegularExpression> expression;

    bool matchesValue(std::string_view value) const;
};

/// The attributes of a token after the attribute ruler has run.
struct TokenAttributes {
    std::string tag;
    std::string partOfSpeech; ///< In lower case.
    std::string morphology;
    std::string lemma;
};

struct AttributeRule {
    std::vector<std::vector<TokenPredicate>> pattern;
    std::size_t targetIndex = 0;
    std::optional<std::string> tag;
    std::optional<std::string> partOfSpeech;
    std::optional<std::string> morphology;
    std::optional<std::string> lemma;

    /// Whether a token satisfies all predicates of `pattern[patternIndex]` other than those on the tag.
    bool matchesText(std::size_t patternIndex, std::string_view tokenText, std::string_view lowercaseText) const;
    bool matchesTag(std::size_t patternIndex, std::string_view label) const;
    void applyTo(TokenAttributes &attributes) const;
};

struct LemmaTables {
    std::vector<std::pair<std::string, std::string>> suffixRules;
    StringTable knownLemmas;
    StringTable irregularForms;
    std::vector<std::vector<std::string>> irregularLemmas;
};

struct Lemmatizer {
    enum Mode : std::uint8_t { Off, Rules, Lookup };

    Mode mode = Off;
    bool shouldOverwrite = false;
    std::map<std::string, LemmaTables, std::less<>> tablesByPartOfSpeech;
    std::unordered_map<std::uint64_t, std::string> lookup;

    /// Returns the lemma in lowercase. Empty if `mode` is Off and `attributes` has no lemma.
    std::string lemmatize(std::string_view tokenText, std::string_view lowercaseText,
                          const TokenAttributes &attributes) const;
};

/// Whether English morphology says that a word is its own lemma.
bool isBaseForm(const TokenAttributes &attributes);

} // namespace catscope::spacy
