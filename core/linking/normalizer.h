#pragma once

#include "core/linking/lexicon.h"
#include "core/text/spacy_model.h"
#include "core/text/span.h"

namespace catscope {

struct Token {
    Span byteSpan;
    LexemeId lexeme = 0;
    FormId norm = 0; ///< One of the token's possible norms until it is resolved.
};

/// Returns true if the token is followed by whitespace that is not itself a token.
bool hasTrailingSpace(std::string_view text, std::span<const Token> tokens, int token);

struct Normalization {
    std::string tag;
    std::string lemma;
    std::string correctedSpelling; ///< Empty if the spelling was not corrected.
};

/// MedCAT's token normalization under spaCy: lemmatization and spelling correction. Part-of-speech tagging dominates
/// the cost, so this class lists the norms that a word can have under any tag, and the tagger runs only on tokens whose
/// norm affects name detection.
class Normalizer {
public:
    Normalizer(const Model &model, Lexicon &lexicon);

    /// The result is never empty, and is valid until the next call with an uncached `word`.
    std::span<const FormId> getPossibleNorms(LexemeId word);
    /// Sets the norms of the tokens at `tokenIndices` (in ascending order) from their tags, without spelling
    /// correction.
    void resolveNorms(std::string_view text, std::span<Token> tokens, std::span<const int> tokenIndices);
    std::vector<Normalization> explainNormalization(std::string_view text, std::span<const Token> tokens,
                                                    std::span<const int> tokenIndices);
    void clearWordCache();

private:
    using Rules = std::vector<const spacy::AttributeRule *>;
    struct NormRange {
        std::uint32_t offset = 0;
        std::uint32_t count = 0; ///< 0 until the word's norms have been computed.
    };

    Rules findRules(std::string_view spelling, std::string_view lowercase) const;
    const std::vector<spacy::TokenAttributes> &getPossibleAttributes(const Rules &rules);
    std::vector<spacy::TokenAttributes> computeAttributes(std::string_view text, std::span<const Token> tokens,
                                                          std::span<const int> tokenIndices);
    bool isShort(std::string_view lowercase) const;
    std::string computeNorm(std::string_view spelling, std::string_view lowercase,
                            const spacy::TokenAttributes &attributes) const;
    std::string correctSpelling(LexemeId word) const;
    std::string normalizeCorrection(const std::string &correctedSpelling, bool isShortWord);

    const Model &m_model;
    const spacy::Model &m_spacy;
    Lexicon &m_lexicon;
    std::optional<spacy::Tagger> m_tagger;
    StringTable m_unnormalizedTags;
    StringTable m_addedWords; ///< The protected words, and those of the names that were added to the pack.
    Rules m_generalRules;
    std::map<std::string, Rules, std::less<>> m_rulesByWord;
    std::map<Rules, std::vector<spacy::TokenAttributes>> m_attributeCache;
    std::vector<NormRange> m_normRanges;
    std::vector<FormId> m_norms;
};

} // namespace catscope
