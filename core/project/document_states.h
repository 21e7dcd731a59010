#pragma once

#include "core/project/project.h"

namespace catscope {

/// A summary of the rows of a document, for deciding without reading them whether a cached result is still valid.
struct DocumentState {
    quint64 hash = 0; ///< Changes with its stored suggestions and its review rows.
    bool isLinked = false;
    bool hasSuggestions = false;
    bool hasReviewRows = false; ///< It has a decision, completion, adjudication or sample membership.
};

QHash<DocumentId, DocumentState> loadDocumentStates(const Project &project);

} // namespace catscope
