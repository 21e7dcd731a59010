#pragma once

#include "core/linkers/combined/corpus_profile.h"
#include "core/linkers/combined/hash_key.h"

#include <QHash>

#include <span>

namespace catscope::ranking {

/// The kinds of counters. The numeric values are serialized and must not change.
enum class CounterKind : std::uint8_t {
    // `totalCount` counts the candidates generated in fully annotated documents, and `positiveCount` the correct ones:
    Surface = 1,
    CasedSurface = 2,
    CandidateConcept = 3,
    CandidateType = 4,
    WordBefore = 5,
    WordAfter = 6,
    WordInside = 7, ///< All occurrences of the word, and those inside a mention.
    SurfaceInDocuments = 8,
    SubstitutionRule = 9,
    SkippedWord = 10,
    OmittedWord = 11,
    VariantOfName = 12,
    VariantOfConcept = 13,
    // Counters without negative examples:
    SurfaceAsConcept = 20,
    CasedMention = 21,
    ConceptInDocuments = 22,
    InitialsAsConcept = 23,
    ConceptInUnlabeledDocuments = 24,
    Terminated = 25,
    DocumentText = 26,
    DocumentWithDecisions = 27,
    ConceptCooccurrence = 28,
    ConceptNeighborWord = 29,
    RejectedSurface = 30, ///< An annotator rejected a link of the surface.
    AllWords = 31,        ///< The sum of the total counts of WordInside. Its key is 0.
};

/// The kinds of context vector sums. The numeric values are serialized and must not change.
enum class VectorSumKind : std::uint8_t {
    ConceptLocal = 1,
    ConceptDocument = 2,
    ParentLocal = 3,
    ParentDocument = 4,
    TypeLocal = 5,
    TypeDocument = 6
};

struct Frequency {
    float positiveCount = 0;
    float totalCount = 0;
};

/// The combined linker's counts and context vector sums from its training documents. They accumulate over training
/// runs.
class CorpusStatistics {
public:
    CorpusStatistics() = default;
    CorpusStatistics(const QCborValue &stored, std::size_t dimensionCount);
    QCborValue toCbor() const;

    Frequency getFrequency(CounterKind kind, HashKey key) const
    {
        return m_frequencies.value(combineHashes(key, HashKey(kind)));
    }
    void addCount(CounterKind kind, HashKey key, bool isPositive = true, float weight = 1);
    void setFrequency(CounterKind kind, HashKey key, Frequency frequency)
    {
        m_frequencies.insert(combineHashes(key, HashKey(kind)), frequency);
    }
    void clearCounters() { m_frequencies.clear(); }
    /// Returns null if no vector has been added for `kind` and `key`.
    const float *findVectorSum(VectorSumKind kind, HashKey key) const;
    void addVector(VectorSumKind kind, HashKey key, std::span<const float> vector, float weight);

    QList<float> meanVector; ///< The weighted mean of the word vectors in the training documents.
    CorpusProfile profile;

private:
    QHash<HashKey, Frequency> m_frequencies;
    QHash<HashKey, QList<float>> m_vectorSums;
};

} // namespace catscope::ranking
