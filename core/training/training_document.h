#pragma once

#include "core/base/progress.h"
#include "core/linking/name_detector.h"
#include "core/privacy/redactor.h"

namespace catscope {

/// A document in the only form in which trainers may read it.
struct TrainingDocument {
    Document document;       ///< Redacted. A propagated annotation has the verdict Unreviewed.
    quint64 fingerprint = 0; ///< See computeDocumentFingerprint().
    /// Derived from `fingerprint`, but distinct for the distinct texts of one training run. May be stored.
    quint64 id = 0;
    std::vector<quint64> decisionFingerprints{}; ///< One per annotation. May be stored.

    // The remaining fields depend on the original text. They are for equality tests only, and must never be stored or
    // used as a seed or a sort key.
    SourceId sourceId = 0;
    quint64 textHash = 0;
    std::vector<quint64> legacyDecisionHashes{}; ///< One per annotation.

    bool hasDecisions() const;
    /// Returns true if `model` has been trained on the annotation at `annotationIndex`.
    bool isDecisionLearned(const Model &model, std::size_t annotationIndex) const;
};

/// Redacts and fingerprints the documents of one training run. A word's support includes only the documents that have
/// been passed in so far. Holds a reference to the model.
class DocumentPreparer {
public:
    /// If `isPublicCorpus` is true, no word is redacted.
    DocumentPreparer(const Model &model, bool isPublicCorpus);
    Q_DISABLE_COPY_MOVE(DocumentPreparer)
    ~DocumentPreparer() = default;

    const PublicVocabulary &getVocabulary() const { return *m_vocabulary; }

    /// Counts the words of `documents` in advance, so that they support the first document that is prepared.
    void countWords(std::span<const Document *const> documents);
    /// Returns the redacted text of `document` without fingerprints, whose memory use grows with each document.
    Document redactDocument(const Document &document);
    TrainingDocument prepareDocument(const Document &document);
    std::vector<TrainingDocument> prepareDocuments(std::span<const Document *const> documents,
                                                   const Progress &progress = {});

private:
    std::shared_ptr<const PublicVocabulary> m_vocabulary;
    bool m_isPublicCorpus;
    Redactor m_redactor;
    TokenStream m_tokens;
    NameDetector m_detector;
    /// For each fingerprint, and separately for documents with annotations: the index of each distinct text hash.
    std::map<std::pair<quint64, bool>, QHash<quint64, qsizetype>> m_textIndices;
};

} // namespace catscope
