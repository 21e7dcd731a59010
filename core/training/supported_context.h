#pragma once

#include "core/linking/context_vectors.h"
#include "core/privacy/document_support.h"
#include "core/privacy/word_groups.h"

namespace catscope {

/// Computes the context vectors that may be stored for a concept. A word outside the mention contributes its own
/// vector only if five sources have it in a context of that concept, and otherwise the mean of its WordGroups group.
/// `tokens` must hold redacted text; `mentionTokens` are indices into it. Not thread-safe.
class SupportedContextVectors {
public:
    /// If `isPublicCorpus` is true, every word contributes its own vector.
    SupportedContextVectors(const TokenStream &tokens, bool isPublicCorpus);

    /// If false, counting has no effect on the vectors.
    bool usesGroups() const { return m_usesGroups; }
    /// Adds `source` to the support of each pair of `cui` and a context word. Adding it again has no effect.
    void countContextWords(Span mentionTokens, std::string_view cui, SourceId source);
    /// Counts the context words like countContextWords(), then computes the vectors with the support counted so far.
    /// The result is valid until the next call of either method.
    const ContextVectors &computeVectors(Span mentionTokens, std::string_view cui, SourceId source);

private:
    void collectSupportedWords(Span mentionTokens, std::string_view cui, SourceId source);
    void limitPairCount();

    const Model &m_model;
    ContextVectors m_context;
    bool m_usesGroups;
    std::shared_ptr<const WordGroups> m_groups; ///< Loaded on first use.
    QHash<quint64, DocumentSupport> m_supportByPair;
    qsizetype m_maxPairCount = 10'000'000;
};

} // namespace catscope
