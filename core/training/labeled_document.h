#pragma once

#include "core/corpus/document.h"
#include "core/linking/name_detector.h"
#include "core/math/random.h"
#include "core/training/training_document.h"

namespace catscope {

/// A training document with its labels and their provenance.
struct LabeledDocument : TrainingDocument {
    bool isFullyAnnotated = false; ///< Unannotated spans are negative examples.
    bool isInTrainingSet = false;  ///< The model pack has already been trained on it.
    bool isWeaklyLabeled = false;  ///< The annotations are automatically detected unambiguous names.
    bool isAugmented = false;

    /// Returns a hash of `id` and the review decisions, so that a document with further decisions counts as new.
    quint64 computeDecisionsHash() const;
    /// Returns what computeDecisionsHash() returned in Catscope 0.2. It must never be stored.
    quint64 computeLegacyDecisionsHash() const;
};

/// Creates labeled documents using the names of one model.
class WeakLabeler {
public:
    explicit WeakLabeler(const Model &model) : m_model(model), m_tokens(model), m_detector(m_tokens) {}
    Q_DISABLE_COPY_MOVE(WeakLabeler)
    ~WeakLabeler() = default;

    LabeledDocument createWeakLabels(TrainingDocument unlabeledDocument);
    /// Estimates `isFullyAnnotated` and `isInTrainingSet` from the statistics of `documents` as a whole.
    std::vector<LabeledDocument> createGoldLabels(std::span<const TrainingDocument> documents);
    /// Data augmentation: returns a copy of `labeledDocument` in which some labeled mentions are replaced by an
    /// ambiguous name of the same concept, or `std::nullopt` if no mention was replaced.
    std::optional<LabeledDocument> augmentWithAmbiguousNames(const LabeledDocument &labeledDocument, Random &random);

private:
    std::vector<DetectedMention> findUnambiguousMentions(std::string_view text);
    struct CoverageCounts {
        double totalCount = 0;
        double coveredCount = 0;
    };
    /// Counts the unambiguous names in `document`, and those that are annotated.
    void countAnnotatedNames(const Document &document, CoverageCounts &counts);
    /// Counts the gold annotations in `document`, and those whose name the model has.
    void countKnownGoldNames(const Document &document, CoverageCounts &counts);
    NameId selectAmbiguousName(ConceptId id, Span tokenSpan, Random &random) const;

    const Model &m_model;
    TokenStream m_tokens;
    NameDetector m_detector;
};

} // namespace catscope
