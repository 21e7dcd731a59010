#pragma once

#include "core/base/progress.h"
#include "core/corpus/document.h"
#include "core/corpus/document_options.h"

#include <functional>
#include <optional>
#include <span>

namespace catscope {

/// "text", "lines", "csv", "jsonl", "json", or the id of a CorpusFormat that is read from a file.
std::optional<DocumentFormat> parseDocumentFormat(const QString &name);

using DocumentSink = std::function<void(Document &&)>;

/// Streams each document at `paths` (files, directories, or "-" for standard input) to `sink`, in order and without
/// annotations. What was read and skipped is added to the report of `options`.
void readDocumentFiles(const QStringList &paths, const DocumentOptions &options, const DocumentSink &sink,
                       const Progress &progress = {});
void readDocuments(const QString &path, const DocumentOptions &options, const DocumentSink &sink,
                   const Progress &progress = {});

/// A repeatable stream: every call passes the same documents to the sink.
using DocumentSource = std::function<void(const DocumentSink &, const Progress &)>;
/// Returns a null function if `paths` is empty. Only the first call adds to the report of `options`. If a path
/// is a pipe, the documents are cached in memory, because it can be read only once.
DocumentSource createFileDocumentSource(const QStringList &paths, const DocumentOptions &options = {});
/// `documents` is not copied and must outlive the returned source.
DocumentSource createMemoryDocumentSource(std::span<const Document *const> documents);

} // namespace catscope
