#include "core/relations/stored_extraction_config.h"

#include "core/base/json.h"
#include "core/project/schema.h"

namespace catscope::relations {

namespace {

const QString extractionConfigRowId = u"relation_question"_s;

} // namespace

StoredExtractionConfig loadExtractionConfig(const Project &project)
{
    const QJsonObject json = project.loadSettingsValue(extractionConfigRowId);
    return {RelationExtractionConfig::fromJson(json), json["label_file"].toString()};
}

ChangeSet storeExtractionConfig(const Project &project, const StoredExtractionConfig &storedConfig)
{
    storedConfig.config.validate();
    QJsonObject json = storedConfig.config.toJson();
    json["label_file"] = storedConfig.labelFile;
    return Edit::run(project, Tr::tr("Changed which relations are sought"), {},
                     [&](Edit &edit) { edit.putSettingsValue(extractionConfigRowId, json); });
}

Verdicts loadVerdicts(const Project &project)
{
    Verdicts verdicts;
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().relationVerdicts))
        verdicts[{row.getString("cause"), row.getString("name"), row.getString("effect")}] =
            row.getInteger("confirmed") != 0;
    return verdicts;
}

ChangeSet storeVerdict(const Project &project, const RelationKey &relationKey, std::optional<bool> isConfirmed,
                       const QString &relationText)
{
    const QString id = toCompactJsonString(QJsonArray{relationKey.cause, relationKey.name, relationKey.effect});
    const QString description = !isConfirmed   ? Tr::tr("Cleared the verdict on: %1")
                                : *isConfirmed ? Tr::tr("Confirmed: %1")
                                               : Tr::tr("Rejected: %1");
    return Edit::run(project, description.arg(relationText), {}, [&](Edit &edit) {
        const TableSchema &table = getProjectTables().relationVerdicts;
        if (!isConfirmed)
            return edit.removeRow(table, id);
        edit.putRow(StoredRow(table, {{"id", id},
                                      {"cause", relationKey.cause},
                                      {"name", relationKey.name},
                                      {"effect", relationKey.effect},
                                      {"confirmed", *isConfirmed},
                                      {"user", project.getUser()},
                                      {"time", getCurrentTimestamp()}}));
    });
}

} // namespace catscope::relations
