#pragma once

#include "core/linking/normalizer.h"
#include "core/model/model_editor.h"
#include "core/text/offset_map.h"

namespace catscope {

/// Tokenizes one text at a time according to a model's config. Holds references to the model and the text.
class TokenStream {
public:
    explicit TokenStream(const Model &model);
    Q_DISABLE_COPY_MOVE(TokenStream)
    ~TokenStream() = default;

    void tokenize(std::string_view text);

    const Model &getModel() const { return m_model; }
    std::string_view getText() const { return m_text; }
    const Lexicon &getLexicon() const { return m_lexicon; }
    const OffsetMap &getOffsets() const { return m_offsets; }
    int size() const { return int(m_tokens.size()); }

    const Token &operator[](int token) const { return m_tokens[std::size_t(token)]; }
    const Lexeme &getLexeme(int token) const { return m_lexicon[(*this)[token].lexeme]; }
    std::string_view getLowercase(int token) const { return m_lexicon.getForm(getLexeme(token).lowercaseForm); }
    std::string_view getTextWithTrailingSpace(int token) const;

    /// False with the regex tokenizer: a token's norm is then its lowercase form, and the next four methods are not
    /// needed.
    bool hasNormalizer() const { return m_normalizer.has_value(); }
    /// Assigns the first possible norm to each token that is not skipped.
    void assignProvisionalNorms();
    std::span<const FormId> getPossibleNorms(int token)
    {
        return m_normalizer->getPossibleNorms((*this)[token].lexeme);
    }
    void resolveNorms(std::span<const int> tokenIndices) { m_normalizer->resolveNorms(m_text, m_tokens, tokenIndices); }
    std::vector<Normalization> explainNormalization(std::span<const int> tokenIndices)
    {
        return m_normalizer->explainNormalization(m_text, m_tokens, tokenIndices);
    }

    /// Returns the code point range that `tokenSpan` covers.
    Span toCharacterSpan(Span tokenSpan) const;
    /// Returns the tokens that start within the code point range `span`.
    Span toTokenSpan(Span span) const;

    /// Returns the indices of the tokens in `tokenSpan` that are not skipped.
    std::vector<int> getUnskippedTokens(Span tokenSpan) const;

    /// Tokenizes `nameText`, replacing the current text, and returns its normalized name forms; empty if it is not a
    /// valid name.
    std::vector<PreparedName> prepareNames(std::string_view nameText);
    /// Returns the ids of the prepareNames() forms that the model has as a name or a prefix.
    std::vector<NameId> findKnownNames(std::string_view nameText);

private:
    const Model &m_model;
    Lexicon m_lexicon;
    std::optional<Normalizer> m_normalizer;

    std::string_view m_text;
    OffsetMap m_offsets;
    std::vector<Span> m_byteSpans;
    std::vector<Token> m_tokens;
};

/// Normalizes the raw text `name` and adds its forms to concept `id`. Throws if it is not a valid name under the
/// model's config.
void addRawName(ModelEditor &editor, ConceptId id, const QString &name, NameStatus status);

} // namespace catscope
