#include "core/training/supported_context.h"

namespace catscope {

SupportedContextVectors::SupportedContextVectors(const TokenStream &tokens, bool isPublicCorpus)
    : m_model(tokens.getModel()), m_context(tokens),
      m_usesGroups(!isPublicCorpus && m_model.getTables().words.size() > WordGroups::maxGroupCount)
{
}

void SupportedContextVectors::countContextWords(Span mentionTokens, std::string_view cui, SourceId source)
{
    if (m_usesGroups)
        collectSupportedWords(mentionTokens, cui, source);
}

const ContextVectors &SupportedContextVectors::computeVectors(Span mentionTokens, std::string_view cui, SourceId source)
{
    if (m_usesGroups) {
        collectSupportedWords(mentionTokens, cui, source);
        m_context.computeMeans();
    } else {
        m_context.computeVectors(mentionTokens);
    }
    return m_context;
}

void SupportedContextVectors::collectSupportedWords(Span mentionTokens, std::string_view cui, SourceId source)
{
    if (!m_groups)
        m_groups = WordGroups::loadFromModel(m_model);
    limitPairCount();
    const quint64 cuiHash = hashBytes(cui);
    for (ContextVectors::Word &word : m_context.collectWords(mentionTokens)) {
        if (mentionTokens.overlaps({word.token, word.token + 1}))
            continue;
        DocumentSupport &support = m_supportByPair[cuiHash ^ word.word];
        support.addSource(source);
        if (!support.isSufficient())
            word.vector = m_groups->getMeanVector(word.word);
    }
}

// Removing a pair can only lower its support, so the rule still holds.
void SupportedContextVectors::limitPairCount()
{
    if (m_supportByPair.size() < m_maxPairCount)
        return;
    m_supportByPair.removeIf([](QHash<quint64, DocumentSupport>::iterator pair) { return !pair->isSufficient(); });
    m_maxPairCount = std::max(m_maxPairCount, 2 * m_supportByPair.size());
}

} // namespace catscope
