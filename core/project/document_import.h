#pragma once

#include "core/corpus/document_reader.h"
#include "core/project/edit.h"

namespace catscope {

struct ImportSource {
    QString path;
    DocumentOptions options;
};

struct ImportResult {
    qint64 documentCount = 0;
    qint64 decisionCount = 0;
    DocumentId firstDocumentId = 0;
    QStringList warnings; ///< About duplicate documents and skipped spans.
    ChangeSet changes;
};

/// Imports documents and their annotations as one undoable action; on failure nothing is added. A document without
/// annotations is skipped if one with the same name and text exists. Other duplicates are added with a warning.
/// Concept ids are resolved against the project's model, if it has one.
ImportResult importDocuments(const Project &project, const QList<ImportSource> &sources, const Progress &progress = {});
ImportResult importDocument(const Project &project, const QString &name, const std::string &text);
/// Removes the earliest import batch as one undoable action.
ChangeSet removeFirstImport(const Project &project);

/// Like Document::isComplete for a document read from a file, but false for a MedCATtrainer record that has neither an
/// annotation nor a completion mark: such exports also list the documents that nobody has opened.
bool isCompletedByAnnotator(const Document &document);

/// Creates an import batch. `insertRows` stores its rows and returns the history description, or an empty string to
/// discard the batch. The batch becomes visible only when the edit that registers it and runs `onCommit` succeeds.
ChangeSet importBatch(const Project &project, const std::function<QString(qint64 batchId)> &insertRows,
                      const std::function<void(Edit &)> &onCommit = {});
/// Stores the text and metadata of `document` in the batch `batchId`, and returns its id. Call it inside a transaction.
DocumentId insertDocumentText(const Database &database, qint64 batchId, const Document &document);

} // namespace catscope
