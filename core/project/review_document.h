#pragma once

#include "core/corpus/document.h"
#include "core/project/stored_row.h"

#include <functional>

namespace catscope {

using DocumentId = qint64;

/// Identifies a layer of decisions: those of one annotator, or the adjudicated ones.
using AnnotatorId = qint64;
constexpr AnnotatorId firstAnnotatorId = 1;
constexpr AnnotatorId adjudicatedLayerId = -1;

/// An annotation under review: a stored decision or, if `id` is 0, an unreviewed suggestion.
struct ReviewAnnotation : Annotation {
    /// Span of the original suggestion; differs from `span` if the reviewer moved the boundaries.
    Span suggestedSpan;
    /// What a suggestion or propagated decision follows from, such as "decision:12". Empty for the model.
    QString origin{};

    bool isSuggestion() const { return id == 0; }
    /// Whether nobody has judged this span yet.
    bool isOpen() const { return verdict == Verdict::Unreviewed || isPropagated; }
    bool operator==(const ReviewAnnotation &) const = default;
};

struct Suggestion {
    Span span;
    QString cui;
    double score = 1;
    double margin = 1;
    QString origin{}; ///< As in ReviewAnnotation.
    QMap<QString, QString> metaAnnotations{};
};

struct DocumentLocation {
    DocumentId documentId = 0;
    Span span;
    bool operator==(const DocumentLocation &) const = default;
};

/// The counts and `isFinished` refer to the active annotator.
struct DocumentSummary {
    DocumentId id = 0;
    QString name;
    int openCount = 0; ///< Suggestions, propagated decisions and imported annotations without a verdict.
    int decidedCount = 0;
    bool isFinished = false; ///< The annotator has marked the document as complete; see Document::isComplete.
    QString patientId{};
    QString date{};
    qint64 textHash = 0;
};

qint64 computeTextHash(std::string_view text);

/// Returns `decisions` plus those `suggestions` whose span has no decision, sorted by text position.
std::vector<ReviewAnnotation> mergeAnnotations(const std::vector<ReviewAnnotation> &decisions,
                                               const std::vector<Suggestion> &suggestions);

/// Conversions between a decision and a row of the `decisions` table.
StoredRow annotationToRow(const ReviewAnnotation &annotation, DocumentId documentId, AnnotatorId annotatorId);
ReviewAnnotation annotationFromRow(const StoredRow &row);
StoredRow relationToRow(const Relation &relation, DocumentId documentId, AnnotatorId annotatorId);
Span getRowSpan(const StoredRow &row);

/// Stores the annotations, relations and completion of `document` in the layer `annotatorId`. `storeRow` inserts a row
/// and returns its id.
void storeDocumentReview(const Document &document, DocumentId documentId, AnnotatorId annotatorId,
                         const std::function<qint64(const StoredRow &)> &storeRow);

} // namespace catscope
