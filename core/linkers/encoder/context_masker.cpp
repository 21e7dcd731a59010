#include "core/linkers/encoder/context_masker.h"

#include <algorithm>

namespace catscope {
namespace {

/// Returns `tokenSpan` with up to `wordCount` more words on each side.
Span extendByWords(const DatasetDocument &document, Span tokenSpan, int wordCount)
{
    const auto tokenCount = int(document.tokenIds.size());
    for (int remainingCount = wordCount; remainingCount > 0 && tokenSpan.start > 0;)
        remainingCount -= document.continuesWord[std::size_t(--tokenSpan.start)] ? 0 : 1;
    for (int remainingCount = wordCount; remainingCount > 0 && tokenSpan.end < tokenCount;) {
        ++tokenSpan.end;
        remainingCount -= tokenSpan.end < tokenCount && document.continuesWord[std::size_t(tokenSpan.end)] ? 0 : 1;
    }
    return tokenSpan;
}

/// Calls `visitor` with the token IDs of each word in `tokenSpan`, and their hash.
void forEachTokenizedWord(const DatasetDocument &document, Span tokenSpan, const auto &visitor)
{
    for (auto start = std::size_t(tokenSpan.start), end = start; end < std::size_t(tokenSpan.end); start = end) {
        ++end;
        while (end < std::size_t(tokenSpan.end) && document.continuesWord[end])
            ++end;
        const std::span word = std::span(document.tokenIds).subspan(start, end - start);
        visitor(word, hashBytes({reinterpret_cast<const char *>(word.data()), word.size_bytes()}));
    }
}

} // namespace

ContextMasker::ContextMasker(const MentionDataset &dataset, int windowSize, TokenId unknownToken)
    : m_dataset(dataset), m_windowSize(windowSize), m_unknownToken(unknownToken)
{
    for (const auto &[id, examples] : dataset.concepts) {
        DocumentSupport support;
        for (const MentionIndex example : examples.samples)
            support.addSource(dataset.documents[example.documentIndex].sourceId);
        if (dataset.isPublicCorpus)
            m_supportedWordsByConcept.try_emplace(id);
        else if (support.isSufficient())
            findSupportedWords(id, examples.samples);
    }
}

void ContextMasker::findSupportedWords(ConceptId id, std::span<const MentionIndex> examples)
{
    QSet<quint64> &supportedWords = m_supportedWordsByConcept[id];
    QHash<quint64, DocumentSupport> supportByWord;
    for (const MentionIndex example : examples) {
        const DatasetDocument &document = m_dataset.documents[example.documentIndex];
        forEachTokenizedWord(document, extendByWords(document, m_dataset[example].tokenSpan, m_windowSize),
                             [&](std::span<const TokenId>, quint64 wordHash) {
                                 DocumentSupport &support = supportByWord[wordHash];
                                 support.addSource(document.sourceId);
                                 if (support.isSufficient())
                                     supportedWords.insert(wordHash);
                             });
    }
}

MaskedExcerpt ContextMasker::createExcerpt(MentionIndex example) const
{
    const DatasetDocument &document = m_dataset.documents[example.documentIndex];
    const DatasetMention &anchor = m_dataset[example];
    const Span excerptSpan = extendByWords(document, anchor.tokenSpan, hasContext(anchor.conceptId) ? m_windowSize : 0);
    MaskedExcerpt excerpt{{}, anchor, {}};
    int copiedEnd = excerptSpan.start;
    auto mention = std::ranges::lower_bound(document.mentions, excerptSpan.start, {},
                                            [](const DatasetMention &entry) { return entry.tokenSpan.start; });
    for (; mention != document.mentions.end() && mention->tokenSpan.end <= excerptSpan.end; ++mention) {
        if (mention->conceptId != anchor.conceptId && !m_dataset.isPublicCorpus)
            continue;
        appendContext(document, {copiedEnd, mention->tokenSpan.start}, excerpt);
        copiedEnd = mention->tokenSpan.end;
        const auto start = int(excerpt.tokenIds.size());
        excerpt.tokenIds.insert(excerpt.tokenIds.end(), document.tokenIds.begin() + mention->tokenSpan.start,
                                document.tokenIds.begin() + copiedEnd);
        excerpt.mentions.push_back({mention->wordSpan, {start, int(excerpt.tokenIds.size())}, mention->conceptId});
        if (&*mention == &anchor)
            excerpt.anchor = excerpt.mentions.back();
    }
    appendContext(document, {copiedEnd, excerptSpan.end}, excerpt);
    return excerpt;
}

void ContextMasker::appendContext(const DatasetDocument &document, Span tokenSpan, MaskedExcerpt &excerpt) const
{
    forEachTokenizedWord(document, tokenSpan, [&](std::span<const TokenId> word, quint64 wordHash) {
        if (m_dataset.isPublicCorpus || m_supportedWordsByConcept.at(excerpt.anchor.conceptId).contains(wordHash))
            excerpt.tokenIds.insert(excerpt.tokenIds.end(), word.begin(), word.end());
        else
            excerpt.tokenIds.push_back(m_unknownToken);
    });
}

} // namespace catscope
