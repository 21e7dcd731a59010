#pragma once

#include "core/pack/pack_files.h"
#include "core/terminology/code_map.h"
#include "core/terminology/readers.h"
#include "core/terminology/word_vectors.h"

namespace catscope {

struct BuildRequest {
    ModelPtr baseModel; ///< The model to extend or subset; null for a new model.
    /// The concepts of `baseModel` to keep; std::nullopt keeps all.
    std::optional<std::vector<ConceptId>> subsetConcepts;
    QStringList terminologyPaths;
    ReleaseFilter filter;
    std::vector<CodeMapSource> codeMaps;
    ReadOptions readOptions; ///< For the terminology, the code maps and the vectors. Its report receives their rows.
    QString vectorsPath;     ///< If empty and `baseModel` has no word vectors, they are trained on `textSource`.
    DocumentSource textSource;
    WordVectorTrainingOptions vectorOptions;

    // For a new model only:
    QString spacyModelDirectory;      ///< If empty, the regex tokenizer is used.
    std::optional<LinkerId> linker{}; ///< One that needs no training. By default, MedCAT's.
    int minNameLength = 2;
    QString description;

    /// Called on the build thread with a description of each step as it starts.
    std::function<void(const QString &)> onStepStarted = [](const QString &) {};
};

/// An unsaved model: pass `model` and `files` to writePack().
struct BuildResult {
    ModelPtr model;
    PackFiles files;
    QStringList summary; ///< What the model contains.
};

BuildResult buildModel(const BuildRequest &request, const Progress &progress = {});

} // namespace catscope
