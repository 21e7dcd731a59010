#pragma once

#include "core/corpus/document.h"

namespace catscope {

/// Annotated documents that share a concept filter: a project, or one collection of a file.
struct AnnotatedSet {
    std::vector<const Document *> documents;
    QStringList allowedCuis; ///< Empty allows all.
};

using AnnotatedSets = std::vector<AnnotatedSet>;

/// Returns `sets` with only the documents for which `predicate` is true.
AnnotatedSets filterDocuments(AnnotatedSets sets, const auto &predicate)
{
    for (AnnotatedSet &set : sets)
        std::erase_if(set.documents, [&](const Document *document) { return !predicate(*document); });
    return sets;
}

inline std::vector<const Document *> listDocuments(const AnnotatedSets &sets)
{
    std::vector<const Document *> documents;
    for (const AnnotatedSet &set : sets)
        documents.insert(documents.end(), set.documents.begin(), set.documents.end());
    return documents;
}

} // namespace catscope
