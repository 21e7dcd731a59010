#pragma once

#include "core/model/model.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Everything needed to run a pack. Extracting it is the slow part of opening a pack, so PackIndex caches it.
struct PackContent {
    std::shared_ptr<ModelTables> tables = std::make_shared<ModelTables>();
    std::vector<SemanticType> types;
    QString fingerprint;
    /// The word vectors were skipped because their dimension differs from that of the concept vectors.
    bool hasWordDimensionMismatch = false;
    /// In-memory copies of the config, the model card, and the spaCy and add-on files needed at run time.
    PackFiles runtimeFiles;
};

/// `files` must be a v2 pack in pickle format.
PackContent extractContent(const PackFiles &files, const Progress &progress);

/// Builds a model from `content`. Unsupported components are listed in the model's config, and are skipped if the
/// options in `packSource` allow approximation.
ModelPtr assembleModel(PackContent content, PackSource packSource);

} // namespace catscope
