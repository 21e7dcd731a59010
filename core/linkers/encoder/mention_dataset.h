#pragma once

#include "core/corpus/document.h"
#include "core/linking/name_detector.h"
#include "core/math/random.h"
#include "core/text/word_piece_tokenizer.h"
#include "core/training/training_document.h"

#include <set>

namespace catscope {

struct DatasetMention {
    Span wordSpan; ///< In indices of splitIntoTextWords().
    Span tokenSpan;
    ConceptId conceptId = noId;
};

struct DatasetDocument {
    std::uint64_t fingerprint = 0;
    SourceId sourceId = 0;
    std::vector<TokenId> tokenIds;        ///< A redacted word is one [UNK] token.
    std::vector<DatasetMention> mentions; ///< Sorted by position and non-overlapping.
    std::vector<bool> continuesWord;      ///< For each token: it belongs to the same word as the previous one.
};

/// Identifies a mention in MentionDataset::documents.
struct MentionIndex {
    std::uint32_t documentIndex = 0;
    std::uint32_t mentionIndex = 0;
    bool isManual = false; ///< The concept was assigned by a human annotator.

    auto operator<=>(const MentionIndex &) const = default;
};

struct ConceptExamples {
    qint64 totalCount = 0; ///< Number of examples seen, including those not in `samples`.
    std::vector<MentionIndex> samples;
};

/// The encoder's training data. It contains document content, so it is never written to disk.
struct MentionDataset {
    std::vector<DatasetDocument> documents;
    std::map<ConceptId, ConceptExamples> concepts;
    qint64 skippedDocumentCount = 0; ///< Documents skipped after the memory limit was reached.
    bool isPublicCorpus = false;     ///< ContextMasker masks nothing.

    const DatasetMention &operator[](MentionIndex example) const
    {
        return documents[example.documentIndex].mentions[example.mentionIndex];
    }
    qint64 getExampleCount() const;
};

/// Collects manually labeled mentions and weakly labeled ones, whose name has only one candidate concept.
class MentionDatasetBuilder {
public:
    static constexpr std::size_t maxExamplesPerConcept = 100;
    static constexpr std::size_t maxTokenCount = 100'000'000;

    MentionDatasetBuilder(const Model &model, const WordPieceTokenizer &tokenizer, quint64 seed);

    /// Skips a document whose text was already added, so add annotated documents first.
    void addDocument(const TrainingDocument &trainingDocument);
    MentionDataset finish() { return std::move(m_dataset); }

private:
    struct SpanLabel {
        Span span;
        ConceptId conceptId = noId; ///< A span with noId is not an example; it only blocks overlapping labels.
        bool isManual = false;
    };

    std::vector<SpanLabel> collectSpanLabels(const Document &document);
    void addToReservoir(ConceptId id, MentionIndex example);

    const Model &m_model;
    const WordPieceTokenizer &m_tokenizer;
    TokenStream m_tokens;
    NameDetector m_detector;
    Random m_random;
    QSet<quint64> m_seenTextHashes;
    QSet<quint64> m_seenContextHashes;
    std::size_t m_storedTokenCount = 0;
    MentionDataset m_dataset;
};

} // namespace catscope
