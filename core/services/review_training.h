#pragma once

#include "core/project/edit.h"

namespace catscope {

/// A model version that was trained on a project's decisions while the review went on.
struct Refit {
    ModelPtr baseModel;
    ModelPtr model;          ///< Null if there was nothing new to learn.
    qint64 lastActionId = 0; ///< The newest action that training could see.
    qint64 decisionCount = 0;
};

/// True if the project learns as it goes, and has 25 more decisions, and a quarter more, than at its last refit.
bool isRefitDue(const Project &project);
/// Trains `model` on the decisions in the project's unlocked documents. Runs on a worker thread and changes nothing.
Refit computeRefit(const Project &project, const ModelPtr &model, const Progress &progress = {});
/// Makes `refit.model` the project's model, as a part of the newest undoable action, so that undoing an answer also
/// reverts the training on it. Does nothing if the model was changed or an action was undone in the meantime.
/// loadStoredVersions() lists the version, and setProjectPack() rolls it back.
ChangeSet commitRefit(const Project &project, const Refit &refit);

/// Returns the version of `model` to save as a pack: with the project's phrase decisions as names, or `model` itself if
/// there are none. Show listAddedNames() of the result before saving. It is not stored in the project.
ModelPtr addPhraseDecisions(const Project &project, const ModelPtr &model, const Progress &progress = {});

} // namespace catscope
