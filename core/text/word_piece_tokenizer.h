#pragma once

#include "core/base/string_table.h"
#include "core/text/span.h"
#include "core/text/token_id.h"

#include <QJsonObject>

namespace catscope {

/// BERT token IDs and their code point spans in the text.
struct TokenizedText {
    std::vector<TokenId> ids;
    std::vector<Span> spans;

    /// Returns the index range of the tokens that overlap the code point range `span`.
    Span findOverlappingTokens(Span span) const;
};

/// BERT's WordPiece tokenizer, matching the `transformers` library. Text that looks like a special token, such as
/// "[SEP]", is tokenized as ordinary text.
class WordPieceTokenizer {
public:
    struct SpecialTokenIds {
        TokenId unk = 0;
        TokenId cls = 0;
        TokenId sep = 0;
        TokenId mask = 0;
    };

    /// From the content of vocab.txt and tokenizer_config.json.
    WordPieceTokenizer(std::string_view vocabulary, const QJsonObject &config);

    int getVocabularySize() const { return m_vocabularySize; }
    const SpecialTokenIds &getSpecialTokens() const { return m_specialTokens; }
    TokenizedText tokenize(std::string_view text) const;

private:
    struct Character {
        char32_t codePoint = 0;
        int offset = 0;
    };

    TokenId findTokenId(std::string_view token) const;
    QList<uint> normalizeCodePoint(char32_t codePoint) const;
    void flushWord(std::vector<Character> &word, TokenizedText &tokenized) const;

    StringTable m_vocabulary;
    std::vector<TokenId> m_ids; ///< A token that is listed twice has the ID of its last line.
    int m_vocabularySize = 0;
    SpecialTokenIds m_specialTokens;
    bool m_lowersCase;
    bool m_stripsAccents;
    bool m_splitsChinese;
};

} // namespace catscope
