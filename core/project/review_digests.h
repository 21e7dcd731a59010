// Cheap queries that tell a cache which documents have changed.

#pragma once

#include "core/project/project.h"

namespace catscope {

/// Returns, for each document that has had a decision, completion, adjudication or sample membership, a number that
/// changes whenever one of these does.
std::map<DocumentId, qint64> loadReviewDigests(const Project &project);
bool isDocumentLocked(const Project &project, DocumentId documentId);
/// Returns the number of decisions in all layers.
qint64 countDecisions(const Project &project);
/// Returns the ids of the imported documents, in ascending order.
std::vector<DocumentId> listDocumentIds(const Project &project);

} // namespace catscope
