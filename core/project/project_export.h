#pragma once

#include "core/corpus/document_reader.h"
#include "core/project/project.h"

namespace catscope {

struct ExportOptions {
    /// Exports them as unreviewed annotations, which MedCAT would train on as if they were correct.
    bool withSuggestions = false;
    bool withUnreviewedDocuments = false;
    /// Whether `withSuggestions` also exports the documents that have only suggestions.
    bool withSuggestedDocuments = true;
    /// Set it for a file that may be trained on.
    bool omitsLockedDocuments = false;
};

/// Includes open suggestions as unreviewed annotations, so that unreviewed links do not count as errors.
constexpr ExportOptions trainingExportOptions{.withSuggestions = true, .withSuggestedDocuments = false};

struct ProjectCorpus {
    Corpus corpus;                       ///< One collection.
    std::vector<DocumentId> documentIds; ///< Parallel to the collection's documents.
    QStringList messages{};              ///< For the user: the number of omitted locked documents.

    DocumentId getDocumentId(const Document *document) const
    {
        return documentIds[std::size_t(document - corpus.collections.front().documents.data())];
    }
};

/// Exports the active annotator's decisions, with the adjudicated ones in their place. `model` expands the project's
/// semantic type filter into CUIs; if it is null, the project's own model is loaded for that.
ProjectCorpus exportProject(const Project &project, const ExportOptions &options, const Model *model,
                            const Progress &progress = {});

/// Reads annotations from a project file or from any annotation format.
Corpus readAnnotations(const QString &path, const ExportOptions &exportOptions, const DocumentOptions &options = {},
                       const Progress &progress = {});

} // namespace catscope
