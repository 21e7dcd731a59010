#pragma once

#include "core/linking/explanation.h"
#include "core/project/phrase_rules.h"

namespace catscope::review {

/// Maps each token of a document to the longest of some spans that covers it.
class SpanCoverage {
public:
    SpanCoverage() = default;
    SpanCoverage(const PhraseTokens &tokens, const std::vector<Span> &spans);
    SpanCoverage(const PhraseTokens &tokens, const std::vector<Suggestion> &suggestions);

    /// Returns the index of the span that covers `token`, or -1.
    int findIndex(int token) const { return m_indexByToken.empty() ? -1 : m_indexByToken[std::size_t(token)]; }
    /// Returns the index of the span whose tokens are `tokenSpan`, or -1.
    int findExactIndex(Span tokenSpan) const;
    Span getTokenSpan(int index) const { return m_tokenSpans[std::size_t(index)]; }
    /// Returns the number of spans that overlap `tokenSpan`, or -1 if one has at least `length` code points.
    int countShorterSpans(Span tokenSpan, int length) const;

private:
    std::vector<Span> m_tokenSpans;
    std::vector<int> m_lengths;
    std::vector<int> m_indexByToken;
};

/// A span that the linker scored, whether or not it linked it.
struct LinkerCandidate {
    Span tokenSpan; ///< In PhraseTokens.
    ConceptId conceptId = noId;
    NameId name = noId;
    float mentionProbability = 0;
    float conceptProbability = 0; ///< Given that the span is a mention.
    bool isPrimaryName = false;
    bool isFiltered = false; ///< By the pack's or the project's concept filter.
};

struct SampleDocument {
    DocumentId id = 0;
    std::string text;
    PhraseTokens tokens;
    std::vector<Suggestion> modelSuggestions{}; ///< Without the phrase rules.
    SpanCoverage modelCoverage{};
    std::vector<LinkerCandidate> candidates{}; ///< Sorted by `tokenSpan`.

    const LinkerCandidate *findCandidate(Span tokenSpan) const;
    QString getText(Span span) const;
};

/// The unlocked documents that the queue reads.
struct SampleCorpus {
    std::vector<SampleDocument> documents; ///< Sorted by id.
    qint64 textSize = 0;
    double scale = 1; ///< The number of the project's unlocked documents for each one in the sample.
    bool isSample = false;
    bool hasConceptFilter = false;

    /// Returns -1 if the document is not in the sample.
    int findDocumentIndex(DocumentId id) const;
};

/// Reads and links up to `maxTextSize` bytes: the documents that have answers, then a fixed random selection.
SampleCorpus loadSampleCorpus(const Project &project, const ModelPtr &model, qint64 maxTextSize,
                              const Progress &progress);

} // namespace catscope::review
