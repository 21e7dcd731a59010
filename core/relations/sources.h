#pragma once

#include "core/corpus/document_reader.h"
#include "core/project/project.h"
#include "core/relations/analysis.h"

namespace catscope::relations {

/// Adds the documents of `project` with their decisions and open suggestions; in blind review, with their decisions
/// only. Locked documents are added only to the Test split.
void addProject(LinkedCorpus &linkedCorpus, const Project &project, DatasetSplit split, const Progress &progress = {});

struct FileOptions {
    DocumentOptions documents{};
    bool replacesAnnotations = false; ///< Replaces the file's annotations with the model's predictions.
};

/// Adds the documents in the file or directory `path`; those without annotations are annotated by the model. Returns
/// messages about skipped input.
QStringList addFile(LinkedCorpus &linkedCorpus, const QString &path, DatasetSplit split,
                    const FileOptions &options = {}, const Progress &progress = {});

/// Runs relation extraction with the project's stored config and verdicts.
std::shared_ptr<const Analysis> analyzeProject(const Project &project, const ModelPtr &model,
                                               const Progress &progress = {});

} // namespace catscope::relations
