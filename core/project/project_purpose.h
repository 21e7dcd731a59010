#pragma once

#include "core/project/edit.h"

namespace catscope {

enum class ProjectPurpose : std::uint8_t {
    Improve,  ///< Correct the annotations with few decisions: the combined linker, phrase decisions and the queue.
    Validate, ///< Measure a deployed pack: its own linker, and no decision changes a suggestion or the model.
};

/// A project without a stored purpose has ProjectPurpose::Improve.
ProjectPurpose loadPurpose(const Project &project);

/// Stores `purpose`, and enables online learning only for ProjectPurpose::Improve. If `pack` is not null, also makes it
/// the project's model: unchanged to validate, and as a version with the combined linker to improve. One undoable
/// action.
ChangeSet setPurpose(const Project &project, ProjectPurpose purpose, const ModelPtr &pack);

} // namespace catscope
