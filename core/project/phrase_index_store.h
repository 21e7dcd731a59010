// The table `phrase_index`, a cache with one opaque entry for each document.

#pragma once

#include "core/project/project.h"

namespace catscope {

struct PhraseIndexEntry {
    DocumentId documentId = 0;
    quint64 suggestionsKey = 0; ///< Changes with the document's stored suggestions. It is computed, not stored.
    quint64 cacheKey = 0;
    QByteArray data; ///< Empty if the document has no entry yet.
};

/// Returns the entries of the imported documents from `firstId` to `lastId`, in ascending order.
std::vector<PhraseIndexEntry> loadPhraseIndexEntries(const Project &project, DocumentId firstId, DocumentId lastId);
/// Stores `entries`, and updates the cached counts of their documents, in one transaction.
void storePhraseIndexEntries(const Project &project, const std::vector<PhraseIndexEntry> &entries);

} // namespace catscope
