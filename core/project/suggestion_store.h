#pragma once

#include "core/project/database.h"
#include "core/project/review_document.h"

namespace catscope {

/// Returns the suggestions of a document, sorted by span. Throws ProjectDamagedError if they do not match their
/// checksum.
std::vector<Suggestion> loadStoredSuggestions(const Database &database, DocumentId documentId);
/// Replaces the suggestions of a document. `cacheKey` identifies the model and filter that made them. Call it inside a
/// transaction, followed by Project::updateDocumentCounts().
void replaceStoredSuggestions(const Database &database, DocumentId documentId,
                              const std::vector<Suggestion> &suggestions, const QString &cacheKey);

} // namespace catscope
