#pragma once

#include "core/project/edit.h"
#include "core/text/offset_map.h"

namespace catscope {

enum class DocumentReviewState : std::uint8_t { Any, NotStarted, InProgress, Done };

/// A document must match all criteria that are set. `conceptText`, `type`, `verdict`, `metaValue` and
/// `hasComment` must match the same annotation.
struct DocumentQuery {
    QString text;        ///< Case-insensitive substring of the document's name or text.
    QString conceptText; ///< A CUI, or part of a concept's name.
    std::optional<TypeId> type;
    std::optional<Verdict> verdict;
    DocumentReviewState state = DocumentReviewState::Any;
    QString metaTask{};
    /// The confirmed value of `metaTask` or, without one and outside blind review, the predicted value. Rejected links
    /// do not match.
    QString metaValue{};
    bool matchesWholeWords = false; ///< Applies to `text`.
    bool hasComment = false;

    bool operator==(const DocumentQuery &) const = default;
};

/// Returns the decisions of a document and, unless `isBlind`, its open suggestions, sorted by text position.
std::vector<ReviewAnnotation> loadVisibleAnnotations(const Project &project, DocumentId documentId, bool isBlind);

/// Returns the ids of the documents that match `query`, in ascending order.
std::vector<DocumentId> searchDocuments(const Project &project, const Model *model, const DocumentQuery &query,
                                        const Progress &progress = {});

/// A span with its left and right context.
struct Occurrence {
    DocumentId documentId = 0;
    QString documentName;
    ReviewAnnotation annotation; ///< Has an empty CUI if the span is not annotated.
    QString leftContext;
    QString text;
    QString rightContext;
};

Occurrence createOccurrence(const DocumentSummary &summary, const OffsetMap &offsets,
                            const ReviewAnnotation &annotation);

/// Returns a case-insensitive pattern that matches `phrase` at word boundaries, with any white space between its words.
QRegularExpression createWholeWordPattern(const QString &phrase);

/// Returns the whole-word, case-insensitive occurrences of `phrase` to which `decision` can be propagated: those in
/// unfinished documents that overlap no decision and no longer link. If `decision` has a negative verdict, only
/// occurrences at which its CUI is suggested are returned.
std::vector<Occurrence> findOccurrences(const Project &project, const QString &phrase, const ReviewAnnotation &decision,
                                        const Progress &progress = {});

/// Copies the verdict and CUI of `decision`, but not its meta-annotations, to those `occurrences` that still qualify,
/// as one undoable action. The copies are marked as propagated and stay open.
ChangeSet propagateDecision(const Project &project, const ReviewAnnotation &decision,
                            const std::vector<Occurrence> &occurrences, const Progress &progress = {});

/// Returns up to `limit` decisions and open suggestions for `cui`.
std::vector<Occurrence> findConceptMentions(const Project &project, const QString &cui, std::size_t limit,
                                            const Progress &progress = {});

} // namespace catscope
