#pragma once

#include "core/medication/visit_tables.h"
#include "core/project/project.h"

namespace catscope::medication {

struct ProjectVisitOptions {
    /// A table that maps each document name to its patient and date. If empty, both are parsed from the name, as in
    /// "p17_2024-03-01".
    QString metadataTablePath;
    /// The semantic type IDs for each CodeKind. If empty, getDefaultTypeIds() is used.
    std::array<QStringList, 2> typeIds;
};

/// Returns the semantic types that look like disorders or drugs, judging by their UMLS or MeSH ID or by their name.
QStringList getDefaultTypeIds(const Model &model, CodeKind kind);

/// A patient's documents of one date form a visit. Its codes are their linked concepts, except rejected and negated
/// ones.
void readProjectVisits(const Project &project, const Model &model, const ProjectVisitOptions &options,
                       CohortBuilder &builder, const Progress &progress);

} // namespace catscope::medication
