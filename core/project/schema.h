#pragma once

#include "core/project/row_store.h"

namespace catscope {

/// The project format version that this release writes.
constexpr int projectFormatVersion = 2;

/// The tables of a project whose rows have checksums. docs/projects.md describes them.
struct ProjectTables {
    TableSchema settings;
    TableSchema batches;
    TableSchema imports;
    TableSchema documents;
    TableSchema texts;
    TableSchema annotators;
    TableSchema activeAnnotator;
    TableSchema decisions;
    TableSchema relations;
    TableSchema completions;
    TableSchema adjudications;
    TableSchema relationVerdicts;
    TableSchema phraseDecisions;
    TableSchema sampleMembers;
    TableSchema patientDecisions;
    TableSchema versions;
    TableSchema versionDeltas;
    TableSchema history;
    TableSchema changes;

    std::vector<const TableSchema *> listAll() const;
    /// Returns null if no table with that name is logged.
    const TableSchema *findLoggedTable(const QString &name) const;
};

const ProjectTables &getProjectTables();

void createSchema(const Database &database);
/// Returns the format version. Throws unless the database is a project that this release can open or migrate.
int readFormatVersion(const Database &database);
/// Throws if the database has a view or trigger, which could make a query run without end.
void checkHasOnlyTables(const Database &database);
/// Throws unless the tables and indexes are exactly those of the current format.
void checkSchema(const Database &database);
/// Copies all rows of another project into a new one.
void copyProject(const Database::ConnectionInfo &from, const Database &to);

} // namespace catscope
