#include "core/project/project_settings.h"

#include "core/base/json.h"
#include "core/base/map_entries.h"

namespace catscope {

QStringList ConceptFilter::getAllowedCuis(const Model *model) const
{
    QStringList allowedCuis = cuis;
    if (types.isEmpty())
        return allowedCuis;
    QSet<TypeId> typeIds;
    for (const QString &type : types)
        typeIds.insert(model ? model->findType(type.toStdString()) : noId);
    for (ConceptId id = 0; model && id < model->getConceptIdLimit(); ++id) {
        if (std::ranges::any_of(model->getConceptTypes(id), [&](TypeId type) { return typeIds.contains(type); }))
            allowedCuis.append(toQString(model->getCui(id)));
    }
    // An empty list would be unrestricted. No mention is ever linked to a type entry.
    return allowedCuis.isEmpty() ? QStringList{toQString(typeEntryPrefix) + types.first()} : allowedCuis;
}

void appendUnique(QStringList &list, const QStringList &items)
{
    for (const QString &item : items) {
        if (!item.isEmpty() && !list.contains(item))
            list.append(item);
    }
}

void addTask(QList<MetaTask> &tasks, const MetaTask &task)
{
    const auto existingTask = std::ranges::find(tasks, task.name, &MetaTask::name);
    appendUnique((existingTask == tasks.end() ? tasks.emplace_back(MetaTask{task.name, {}}) : *existingTask).values,
                 task.values);
}

void addUsedTasks(QList<MetaTask> &tasks, const Document &document)
{
    for (const Annotation &annotation : document.annotations) {
        for (const auto &[task, value] : MapEntries(annotation.metaAnnotations))
            addTask(tasks, {task, {value}});
    }
}

QJsonObject ProjectSettings::toJson() const
{
    QJsonArray tasks;
    for (const MetaTask &task : metaTasks)
        tasks.append(QJsonObject{{"name", task.name}, {"values", QJsonArray::fromStringList(task.values)}});
    return {{"name", name},
            {"model", QJsonObject{{"path", model.path},
                                  {"relative_path", model.relativePath},
                                  {"fingerprint", model.fingerprint},
                                  {"version", model.version},
                                  {"spacy_model", model.options.spacyModelPath},
                                  {"approximation", model.options.allowsApproximation}}},
            {"filter_cuis", QJsonArray::fromStringList(filter.cuis)},
            {"filter_types", QJsonArray::fromStringList(filter.types)},
            {"meta_tasks", tasks},
            {"relation_labels", QJsonArray::fromStringList(relationLabels)},
            {"blind", isBlind},
            {"learns_as_it_goes", isOnlineLearningEnabled},
            {"assertion_rules", assertionRules}};
}

ProjectSettings ProjectSettings::fromJson(const QJsonValue &json)
{
    const QJsonValue pack = json["model"];
    ProjectSettings settings{
        json["name"].toString(),
        {pack["path"].toString(),
         pack["relative_path"].toString(),
         pack["fingerprint"].toString(),
         pack["version"].toString(),
         {.spacyModelPath = pack["spacy_model"].toString(), .allowsApproximation = pack["approximation"].toBool()}},
        {jsonToStringList(json["filter_cuis"]), jsonToStringList(json["filter_types"])},
        {},
        jsonToStringList(json["relation_labels"]),
        json["blind"].toBool(),
        json["learns_as_it_goes"].toBool(),
        json["assertion_rules"].toString()};
    for (const QJsonValue &task : json["meta_tasks"].toArray())
        settings.metaTasks.append({task["name"].toString(), jsonToStringList(task["values"])});
    return settings;
}

} // namespace catscope
