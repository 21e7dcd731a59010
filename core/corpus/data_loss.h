#pragma once

#include "core/corpus/document.h"

namespace catscope {

/// Whether a person gave a verdict on this very span.
inline bool isJudgedAnnotation(const Annotation &annotation)
{
    return annotation.verdict != Verdict::Unreviewed && !annotation.isPropagated;
}

inline bool isConfirmedAnnotation(const Annotation &annotation)
{
    return isJudgedAnnotation(annotation) && isPositiveVerdict(annotation.verdict);
}

/// False for a relation that MedCATtrainer marks as not validated.
bool isConfirmedRelation(const Relation &relation);

/// Whether `document` is complete in a format that has no concept filter. Under a filter, it lacks all other concepts.
inline bool isCompleteWithoutFilter(const Document &document, const Collection &collection)
{
    return document.isComplete && collection.cuis.isEmpty();
}

using AnnotationPredicate = bool (*)(const Annotation &);

/// Returns `document` with only the annotations that satisfy `isKept`, their confirmed meta-annotations and their
/// confirmed relations. It is no longer complete if a span that may be a mention was removed.
Document selectAnnotations(Document document, AnnotationPredicate isKept);

/// What an export leaves out, changes or can only mark.
enum class DataLoss : std::uint8_t {
    UnjudgedAnnotations,
    RejectedAnnotations,
    DiscontinuousOrUnlinkedAnnotations,
    MetaAnnotations,
    SuggestedMetaAnnotations,
    Relations,
    UnconfirmedRelations,
    ConceptRelations,
    DocumentFields,
    Authors,
    LineBreaks,
    ControlCharacters,
    MarkedVerdicts,
    MarkedIncompleteDocuments,
    VerdictsThatMedCatIgnores
};

/// Returns one message, with a count, for each of `losses` that applies to `corpus`.
QStringList describeDataLoss(const Corpus &corpus, std::initializer_list<DataLoss> losses);

/// Whether MedCAT's trainer, which reads neither verdicts nor fragments, learns the right thing from `annotation`.
bool isTrainableInMedCat(const Annotation &annotation);

/// Whether XML 1.0 can hold `character`, which may be half of a surrogate pair.
bool isXmlCharacter(QChar character);

} // namespace catscope
