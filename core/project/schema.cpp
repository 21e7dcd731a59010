#include "core/project/schema.h"

#include "core/project/review_document.h"

namespace catscope {
namespace {

constexpr int applicationId = 0x43415453; // "CATS"

ProjectTables createProjectTables()
{
    const TableSchema::Options logged{.isLogged = true};
    const TableSchema::Options loggedByDocument{.scopeColumn = "document", .isLogged = true};
    return {
        {"settings", "id TEXT, value TEXT", logged},
        {"batches", "id INTEGER", {}},
        {"imports", "id INTEGER", logged},
        {"documents",
         "id INTEGER, batch INTEGER, name TEXT, text_hash INTEGER, patient_id TEXT, date TEXT",
         {.scopeColumn = "id",
          .scopeSize = 1024,
          .derivedColumns = "suggested_with TEXT, suggestion_count INTEGER, suggestion_checksum INTEGER, "
                            "open_count INTEGER, decided_count INTEGER, is_complete INTEGER"}},
        {"texts", "id INTEGER, utf8 BLOB, extra TEXT, columns TEXT", {.hasScopes = false}},
        {"annotators", "id INTEGER, name TEXT, source TEXT", logged},
        {"active_annotator", "id INTEGER, annotator INTEGER", logged},
        {"decisions",
         "id INTEGER, document INTEGER, annotator INTEGER, start INTEGER, end INTEGER, fragments TEXT, cui TEXT, "
         "verdict INTEGER, added INTEGER, replaced_cui TEXT, score REAL, user TEXT, comment TEXT, created TEXT, "
         "modified TEXT, meta TEXT, suggested_meta TEXT, type TEXT, source TEXT, suggested_start INTEGER, "
         "suggested_end INTEGER, propagated INTEGER, origin TEXT",
         loggedByDocument},
        {"relations",
         "id INTEGER, document INTEGER, annotator INTEGER, from_decision INTEGER, to_decision INTEGER, label TEXT, "
         "user TEXT, source TEXT",
         loggedByDocument},
        {"completions", "id INTEGER, document INTEGER, annotator INTEGER, time TEXT", loggedByDocument},
        {"adjudications", "id INTEGER, document INTEGER, start INTEGER, end INTEGER, user TEXT, time TEXT",
         loggedByDocument},
        {"relation_verdicts", "id TEXT, cause TEXT, name TEXT, effect TEXT, confirmed INTEGER, user TEXT, time TEXT",
         logged},
        {"phrase_decisions",
         "id INTEGER, annotator INTEGER, phrase TEXT, cui TEXT, verdict INTEGER, replaced_cui TEXT, details TEXT, "
         "time TEXT",
         logged},
        {"sample_members", "id INTEGER, document INTEGER, sample TEXT, stratum TEXT, weight REAL, locked INTEGER",
         loggedByDocument},
        {"patient_decisions", "id INTEGER, annotator INTEGER, patient_id TEXT, question TEXT, answer TEXT, time TEXT",
         logged},
        {"versions", "id TEXT, parent TEXT, pack TEXT, summary TEXT, user TEXT, time TEXT", {}},
        {"version_deltas", "id TEXT, delta BLOB", {.hasScopes = false}},
        {"history",
         "id INTEGER, time TEXT, user TEXT, description TEXT, state INTEGER, document INTEGER, start INTEGER, "
         "end INTEGER",
         {.scopeColumn = "id", .scopeSize = 1024}},
        {"changes", "id INTEGER, action INTEGER, in_table TEXT, before TEXT, after TEXT", {.scopeColumn = "action"}}};
}

QStringList listCreateStatements()
{
    QStringList statements;
    for (const TableSchema *table : getProjectTables().listAll())
        statements += table->createStatements;
    // Suggestions are numerous and are replaced per document, so they have one checksum per document.
    statements << "CREATE TABLE suggestions (document INTEGER, start INTEGER, \"end\" INTEGER, cui TEXT, "
                  "score REAL, margin REAL, origin TEXT, meta TEXT, PRIMARY KEY (document, start, \"end\")) "
                  "WITHOUT ROWID"
               << "CREATE INDEX suggestions_by_margin ON suggestions (margin) WHERE margin < 1"
               << "CREATE TABLE phrase_index (document INTEGER PRIMARY KEY, cache_key INTEGER, data BLOB)"
               << "CREATE INDEX history_by_state ON history (state, id)"
               << "CREATE TABLE digests (table_name TEXT, scope INTEGER, row_count INTEGER, total INTEGER, "
                  "PRIMARY KEY (table_name, scope)) WITHOUT ROWID";
    return statements;
}

} // namespace

std::vector<const TableSchema *> ProjectTables::listAll() const
{
    return {&settings,      &batches,          &imports,         &documents,     &texts,
            &annotators,    &activeAnnotator,  &decisions,       &relations,     &completions,
            &adjudications, &relationVerdicts, &phraseDecisions, &sampleMembers, &patientDecisions,
            &versions,      &versionDeltas,    &history,         &changes};
}

const TableSchema *ProjectTables::findLoggedTable(const QString &name) const
{
    for (const TableSchema *table : listAll()) {
        if (table->name == name && table->options.isLogged)
            return table;
    }
    return nullptr;
}

const ProjectTables &getProjectTables()
{
    static const ProjectTables tables = createProjectTables();
    return tables;
}

void createSchema(const Database &database)
{
    database.runTransaction([&] {
        for (const QString &statement : listCreateStatements())
            database.execute(statement);
        database.execute(u"PRAGMA application_id = %1"_s.arg(applicationId));
        database.execute(u"PRAGMA user_version = %1"_s.arg(projectFormatVersion));
        insertRow(database, StoredRow(getProjectTables().annotators, {{"id", firstAnnotatorId}}));
    });
}

int readFormatVersion(const Database &database)
{
    const int version = database.queryScalar("PRAGMA user_version").toInt();
    if (database.queryScalar("PRAGMA application_id").toInt() != applicationId || version < 1)
        database.throwDamaged(Tr::tr("its header is invalid, or it is not a Catscope project"));
    if (version > projectFormatVersion)
        throw Error(database.getConnectionInfo().path, Tr::tr("was saved by a newer Catscope; please upgrade"));
    return version;
}

void checkHasOnlyTables(const Database &database)
{
    if (database
            .queryScalar("SELECT count(*) FROM sqlite_master WHERE sql LIKE 'CREATE%VIEW%' OR sql LIKE "
                         "'CREATE%TRIGGER%' OR sql LIKE 'CREATE%VIRTUAL%'")
            .toBool())
        database.throwDamaged(Tr::tr("its schema differs from that of a project"));
}

void checkSchema(const Database &database)
{
    QStringList statements;
    database.forEachRow("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'", {},
                        [&statements](const ResultRow &row) { statements.append(row[0].toString()); });
    static const QStringList expectedStatements = listCreateStatements();
    if (!std::ranges::is_permutation(statements, expectedStatements))
        database.throwDamaged(Tr::tr("its schema differs from that of a project"));
}

void copyProject(const Database::ConnectionInfo &from, const Database &to)
{
    const std::scoped_lock lock(*from.mutex);
    QStringList tables;
    to.forEachRow("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'", {},
                  [&](const ResultRow &row) { tables.append(row[0].toString()); });
    to.execute("ATTACH ? AS source", {from.uri});
    to.runTransaction([&] {
        for (const QString &table : tables + QStringList{"sqlite_sequence"}) {
            to.execute("DELETE FROM main." + table);
            to.execute(u"INSERT INTO main.%1 SELECT * FROM source.%1"_s.arg(table));
        }
    });
    to.execute("DETACH source");
}

} // namespace catscope
