#pragma once

#include <QCborValue>

#include <array>

namespace catscope::ranking {

class WordSequence;

/// The distribution of the length and the vocabulary of the fully annotated training documents.
class CorpusProfile {
public:
    CorpusProfile() = default;
    explicit CorpusProfile(const QCborValue &stored);
    QCborValue toCbor() const;

    /// `words` must use statistics that exclude the document.
    void addDocument(const WordSequence &words);
    /// Returns true if there are too few documents to compare with.
    bool isEmpty() const;
    /// Returns 1 for a document like the training documents, 0 for one that differs clearly or if isEmpty(), and a
    /// fraction in between.
    float computeSimilarity(const WordSequence &words) const;

private:
    enum Sum : std::uint8_t {
        Count,
        Score,
        SquaredScore,
        WordSquare,
        InverseLength,
        LogLength,
        SquaredLogLength,
        SumCount
    };

    double getMean(Sum sum) const { return m_sums.at(sum) / m_sums[Count]; }

    std::array<double, SumCount> m_sums{};
};

} // namespace catscope::ranking
