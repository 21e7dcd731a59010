#include "core/linking/token_stream.h"

#include "core/text/regex_tokenizer.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace catscope {

TokenStream::TokenStream(const Model &model) : m_model(model), m_lexicon(model)
{
    if (model.getConfig().usesSpacy())
        m_normalizer.emplace(model, m_lexicon);
}

void TokenStream::tokenize(std::string_view text)
{
    if (m_lexicon.isFull()) {
        m_lexicon.clear();
        if (m_normalizer)
            m_normalizer->clearWordCache();
    }
    m_text = text;
    m_offsets = OffsetMap(text);
    if (m_normalizer)
        spacy::tokenizeText(text, m_model.getConfig().usesDiacritics, m_byteSpans);
    else
        tokenizeWithRegexRules(text, m_byteSpans);
    m_tokens.clear();
    for (const Span byteSpan : m_byteSpans) {
        const LexemeId lexemeId =
            m_lexicon.addLexeme({text.data() + byteSpan.start, std::size_t(byteSpan.getLength())});
        m_tokens.push_back({byteSpan, lexemeId, m_lexicon[lexemeId].lowercaseForm});
    }
}

void TokenStream::assignProvisionalNorms()
{
    for (int token = 0; token < size(); ++token) {
        if (!getLexeme(token).isSkipped)
            m_tokens[std::size_t(token)].norm = getPossibleNorms(token).front();
    }
}

std::string_view TokenStream::getTextWithTrailingSpace(int token) const
{
    const Span byteSpan = (*this)[token].byteSpan;
    auto end = std::size_t(byteSpan.end);
    if (m_normalizer)
        end += hasTrailingSpace(m_text, m_tokens, token) ? 1 : 0;
    else if (std::size_t nextOffset = end;
             end < m_text.size() && unicode::isSpace(unicode::decodeNextCodePoint(m_text, nextOffset)))
        end = nextOffset;
    return m_text.substr(std::size_t(byteSpan.start), end - std::size_t(byteSpan.start));
}

Span TokenStream::toCharacterSpan(Span tokenSpan) const
{
    return {m_offsets.fromByte((*this)[tokenSpan.start].byteSpan.start),
            m_offsets.fromByte((*this)[tokenSpan.end - 1].byteSpan.end)};
}

Span TokenStream::toTokenSpan(Span span) const
{
    const auto findFirstToken = [this](int codePoint) {
        return int(std::ranges::lower_bound(m_tokens, m_offsets.toByte(codePoint), {},
                                            [](const Token &token) { return token.byteSpan.start; }) -
                   m_tokens.begin());
    };
    return {findFirstToken(span.start), findFirstToken(span.end)};
}

std::vector<int> TokenStream::getUnskippedTokens(Span tokenSpan) const
{
    std::vector<int> tokenIndices;
    for (int token = tokenSpan.start; token < tokenSpan.end; ++token) {
        if (!getLexeme(token).isSkipped)
            tokenIndices.push_back(token);
    }
    return tokenIndices;
}

std::vector<PreparedName> TokenStream::prepareNames(std::string_view nameText)
{
    tokenize(nameText);
    const std::vector<int> tokenIndices = getUnskippedTokens({0, size()});
    if (m_normalizer)
        resolveNorms(tokenIndices);
    std::vector<PreparedName> forms;
    for (const QString &version : m_model.getConfig().nameVersions) {
        if (!m_normalizer && !forms.empty()) // Without lemmas, all versions are the same.
            break;
        PreparedName form{{}, unicode::isUpper(nameText)};
        form.tokens.reserve(tokenIndices.size());
        std::ptrdiff_t letterCount = 0;
        for (const int token : tokenIndices) {
            const std::string_view word =
                version == u"CLEAN" ? m_lexicon.getForm((*this)[token].norm) : getLowercase(token);
            if (!word.empty())
                form.tokens.emplace_back(word);
            letterCount += std::ranges::count_if(word, [](char c) { return c >= 'a' && c <= 'z'; });
        }
        if (!form.tokens.empty() && letterCount >= m_model.getConfig().minLettersInName &&
            std::ranges::count(forms, form.tokens, &PreparedName::tokens) == 0)
            forms.push_back(std::move(form));
    }
    return forms;
}

std::vector<NameId> TokenStream::findKnownNames(std::string_view nameText)
{
    std::vector<NameId> nameIds;
    for (const PreparedName &form : prepareNames(nameText)) {
        if (const NameId id = m_model.findName(form.joinTokens(m_model.getConfig().separator)); id != noId)
            nameIds.push_back(id);
    }
    return nameIds;
}

void addRawName(ModelEditor &editor, ConceptId id, const QString &name, NameStatus status)
{
    const std::vector<PreparedName> forms = TokenStream(editor.getWorkingCopy()).prepareNames(name.toStdString());
    if (forms.empty())
        throw Error(Tr::tr("A name in this model needs at least %n letter(s) from a to z.", nullptr,
                           editor.getWorkingCopy().getConfig().minLettersInName));
    for (const PreparedName &form : forms)
        editor.addName(id, form, status);
}

} // namespace catscope
