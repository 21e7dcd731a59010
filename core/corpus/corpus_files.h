#pragma once

#include "core/corpus/corpus_format.h"
#include "core/corpus/document_reader.h"
#include "core/model/model.h"

namespace catscope {

/// Whether `path` is a file or directory in an annotation format, as opposed to unannotated documents.
bool isAnnotatedCorpus(const QString &path);

/// Reads documents with their annotations, and adds to the report of `options`. Plain documents have no annotations and
/// are not complete. `textSource` supplies the texts for a format that has none.
Corpus readCorpus(const QString &path, const DocumentOptions &options = {}, const Progress &progress = {},
                  const DocumentSource &textSource = {});

/// Returns the messages of CorpusFormat::describeLoss. With a `model`, a format may include the names of concepts.
QStringList writeCorpus(const Corpus &corpus, const QString &path, const CorpusFormat &format,
                        const Model *model = nullptr);
/// Writes `corpus` in the format that the suffix of `path` implies, or else in the lossless one.
QStringList writeCorpus(const Corpus &corpus, const QString &path);

} // namespace catscope
