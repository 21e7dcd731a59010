#pragma once

#include "core/project/edit.h"

namespace catscope {

struct StoredVersion {
    QString id;
    QString summary;
    QString user;
    QString time;
};

/// Returns the stored versions derived from the project's current model pack, oldest first.
std::vector<StoredVersion> loadStoredVersions(const Project &project);

/// Sets the project's model to `pack`, or to a stored `version` of it, as one undoable action.
ChangeSet setProjectPack(const Project &project, const Model &pack, const QString &version, const QString &description);
/// Stores `version` as a delta from `parent` and sets it as the project's model, as one undoable action.
ChangeSet commitModelVersion(const Project &project, const Model &version, const Model &parent);

/// Like setProjectPack(), as a part of `edit`.
void putModelReference(Edit &edit, const Model &pack, const QString &version);
/// Like commitModelVersion(), as a part of `edit`.
void putModelVersion(Edit &edit, const Model &version, const Model &parent);

/// Returns `pack` with the stored deltas up to `version` applied.
ModelPtr loadVersion(const Project &project, const ModelPtr &pack, const QString &version);

/// Returns the pack's stored path if it exists, otherwise its project-relative path if that exists, otherwise an empty
/// string. If Catscope has saved another pack there, returns the path at which it kept the replaced one.
QString findPackPath(const Project &project, const ModelReference &model);
/// Loads the project's current model version. Returns null if its pack is missing or has changed.
ModelPtr loadProjectModel(const Project &project, const Progress &progress = {});

} // namespace catscope
