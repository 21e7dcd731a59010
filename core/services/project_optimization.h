#pragma once

#include "core/optimization/optimizer.h"
#include "core/project/project.h"

namespace catscope {

struct OptimizationRequest {
    QString annotationPath; ///< Empty for the project's decisions.
    bool distillsProjectDocuments = true;
};

/// Returns the values for OptimizationTask::excludedTextHashes.
QSet<quint64> loadLockedTextHashes(const Project &project);

OptimizationResult optimizeOnProject(const Project &project, const ModelPtr &model, const OptimizationRequest &request,
                                     const Progress &progress = {});

} // namespace catscope
