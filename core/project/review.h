#pragma once

#include "core/project/edit.h"
#include "core/text/offset_map.h"

namespace catscope {

/// Returns `annotation` with `verdict` as a person's own decision. Every verdict except Alternative refers to the
/// annotation's current CUI.
ReviewAnnotation applyVerdict(ReviewAnnotation annotation, Verdict verdict);
/// Returns `annotation` confirmed as `cui`. The verdict is Alternative if `cui` replaces the model's suggestion,
/// otherwise Correct.
ReviewAnnotation applyConcept(ReviewAnnotation annotation, const QString &cui);

/// Review operations on one document. Each call is one undoable action and is committed to disk when it returns.
class DocumentReview {
public:
    DocumentReview(const Project &project, DocumentId documentId, const OffsetMap &offsets)
        : m_project(project), m_documentId(documentId), m_offsets(offsets)
    {
    }

    ChangeSet setVerdict(const ReviewAnnotation &annotation, Verdict verdict) const;
    /// Verdict::Correct accepts what is shown, so it confirms a propagated rejection as a rejection.
    ChangeSet setVerdicts(const std::vector<ReviewAnnotation> &annotations, Verdict verdict) const;
    ChangeSet setConcept(const ReviewAnnotation &annotation, const QString &cui) const;
    ChangeSet addAnnotation(Span span, const QString &cui) const;
    /// Deletes the decision and its relations. The underlying suggestion, if any, becomes open again.
    ChangeSet clearDecision(const ReviewAnnotation &annotation) const;
    ChangeSet setComment(ReviewAnnotation annotation, const QString &comment) const;
    /// Marks the whole text as reviewed by the active annotator, or removes that mark.
    ChangeSet setFinished(bool isFinished) const;
    /// Stores `decisions` and marks the document as finished, in one action.
    ChangeSet finishWithDecisions(const std::vector<ReviewAnnotation> &decisions) const;

    // Refining an annotation implies that it is correct, so these also set an open annotation to Correct.
    ChangeSet setSpan(const ReviewAnnotation &annotation, Span span) const;
    /// An empty `value` removes the meta-annotation for `task`.
    ChangeSet setMetaAnnotation(const ReviewAnnotation &annotation, const QString &task, const QString &value) const;
    ChangeSet addRelation(const ReviewAnnotation &from, const ReviewAnnotation &to, const QString &label) const;
    ChangeSet removeRelation(qint64 id) const;

private:
    ChangeSet storeDecision(const ReviewAnnotation &annotation, const QString &description) const;
    QString quoteText(Span span) const;
    void checkSpanBounds(Span span) const;

    const Project &m_project;
    DocumentId m_documentId;
    const OffsetMap &m_offsets;
};

} // namespace catscope
