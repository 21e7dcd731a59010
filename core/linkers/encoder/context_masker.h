#pragma once

#include "core/linkers/encoder/mention_dataset.h"

namespace catscope {

/// One example with its context, in the form that the encoder may be trained on.
struct MaskedExcerpt {
    std::vector<TokenId> tokenIds;
    DatasetMention anchor;
    /// The anchor and the other mentions of its concept; in a public corpus, all mentions. Sorted by position.
    std::vector<DatasetMention> mentions;
};

/// Applies the five-document rule to the encoder's input. A context word becomes one [UNK] token unless five sources
/// have it within `windowSize` words of an example of the concept. It keeps a reference to `dataset`.
class ContextMasker {
public:
    ContextMasker(const MentionDataset &dataset, int windowSize, TokenId unknownToken);

    /// Returns false if fewer than five sources have an example of concept `id`. Its excerpts then have no context.
    bool hasContext(ConceptId id) const { return m_supportedWordsByConcept.contains(id); }
    MaskedExcerpt createExcerpt(MentionIndex example) const;

private:
    void findSupportedWords(ConceptId id, std::span<const MentionIndex> examples);
    void appendContext(const DatasetDocument &document, Span tokenSpan, MaskedExcerpt &excerpt) const;

    const MentionDataset &m_dataset;
    int m_windowSize;
    TokenId m_unknownToken;
    std::map<ConceptId, QSet<quint64>> m_supportedWordsByConcept; ///< Hashes of the words' token IDs.
};

} // namespace catscope
