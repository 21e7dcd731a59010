#pragma once

#include "core/medication/project_visits.h"

namespace catscope::medication {

/// Where visits come from, and how they are read.
struct VisitSource {
    QString path; ///< A table file or a directory; empty for the project's documents.
    VisitColumns columns{};
    ProjectVisitOptions projectOptions{};
    CodeImportOptions codeOptions{};
    std::array<QString, 2> hierarchySources{"auto", "auto"}; ///< See getBuiltInHierarchyNames().

    /// Returns all files that readCohort() opens, so that callers can avoid overwriting them.
    QStringList getInputFiles() const;
};

/// `project` and `model` may be null if the source does not need them.
Cohort readCohort(const VisitSource &source, const Project *project, const Model *model, const Progress &progress = {});

} // namespace catscope::medication
