// One annotator's review of one document: their decisions, relations and completion.

#pragma once

#include "core/project/edit.h"

namespace catscope {

/// Returns a value that is equal for two copies of one person's review of a document.
quint64 computeReviewHash(const Document &document);

/// Replaces the review of the document `id` in the layer `annotatorId` by that of `document`.
void replaceDocumentReview(Edit &edit, AnnotatorId annotatorId, DocumentId id, const Document &document,
                           const QString &completionTime = {});

/// Whether the `completion` row is at least as recent as `time`. An imported completion has no time, and always is.
bool isCompletedSince(const StoredRow &completion, const QString &time);

} // namespace catscope
