#include "core/diagnosis/word_index.h"

#include <algorithm>

namespace catscope {
namespace {

/// One insertion, deletion, replacement or transposition changes at most two adjacent characters.
bool differsInTwoAdjacentCharacters(std::string_view first, std::string_view second)
{
    const auto prefixLength = std::size_t(std::ranges::mismatch(first, second).in1 - first.begin());
    first.remove_prefix(prefixLength);
    second.remove_prefix(prefixLength);
    while (!first.empty() && !second.empty() && first.back() == second.back()) {
        first.remove_suffix(1);
        second.remove_suffix(1);
    }
    const auto isLeadByte = [](char byte) { return (std::uint8_t(byte) & 0xC0U) != 0x80U; };
    return std::ranges::count_if(first, isLeadByte) <= 2 && std::ranges::count_if(second, isLeadByte) <= 2;
}

} // namespace

void WordIndex::addDocument(std::uint32_t documentIndex, Annotator &annotator)
{
    const TokenStream &tokens = annotator.getTokens();
    const Lexicon &lexicon = tokens.getLexicon();
    if (std::exchange(m_lexiconGeneration, lexicon.getGeneration()) != lexicon.getGeneration())
        m_formsByLexeme.clear();
    m_formsByLexeme.resize(lexicon.size());
    for (int token = 0; token < tokens.size(); ++token) {
        if (tokens.getLexeme(token).isSkipped)
            continue;
        auto &forms = m_formsByLexeme[tokens[token].lexeme];
        if (forms.isEmpty()) {
            forms.append(m_forms.intern(tokens.getLowercase(token)));
            for (const FormId norm : tokens.hasNormalizer() ? annotator.getPossibleNorms(token) : std::span<FormId>())
                forms.append(m_forms.intern(lexicon.getForm(norm)));
            m_documentsByForm.resize(m_forms.size());
        }
        for (const std::uint32_t form : forms) {
            if (auto &documents = m_documentsByForm[form]; documents.empty() || documents.back() != documentIndex)
                documents.push_back(documentIndex);
        }
    }
}

void WordIndex::markDocumentsWithForms(const QStringList &forms, std::vector<bool> &isMarked) const
{
    std::vector<std::span<const std::uint32_t>> documentLists;
    for (const QString &form : forms) {
        const std::uint32_t id = m_forms.find(form.toStdString());
        if (id == noId)
            return;
        documentLists.emplace_back(m_documentsByForm[id]);
    }
    for (const std::uint32_t document : std::ranges::min(documentLists, {}, std::ranges::size)) {
        if (std::ranges::all_of(documentLists, [&](auto list) { return std::ranges::binary_search(list, document); }))
            isMarked[document] = true;
    }
}

void WordIndex::markDocumentsNearWord(std::string_view word, std::vector<bool> &isMarked) const
{
    for (std::uint32_t form = 0; form < m_forms.size(); ++form) {
        if (!differsInTwoAdjacentCharacters(word, m_forms[form]))
            continue;
        for (const std::uint32_t document : m_documentsByForm[form])
            isMarked[document] = true;
    }
}

} // namespace catscope
