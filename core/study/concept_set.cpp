#include "core/study/concept_set.h"

#include "core/base/json.h"
#include "core/io/csv_writer.h"
#include "core/io/input_file.h"
#include "core/io/output_file.h"
#include "core/model/concept_id_resolver.h"
#include "core/terminology/concept_list_reader.h"

#include <set>

namespace catscope {
namespace {

void addSelectedConcepts(const Model &model, const ConceptSetEntry &entry, std::set<ConceptId> &conceptIds)
{
    conceptIds.insert(model.findConcept(entry.cui));
    const Hierarchy &hierarchy = model.getHierarchy();
    const Hierarchy::Node root = hierarchy.find(entry.cui.toStdString());
    if (!entry.includesDescendants || root == noId)
        return;
    for (const Hierarchy::Node node : hierarchy.findDescendants(root))
        conceptIds.insert(model.findConcept(hierarchy.getId(node)));
}

} // namespace

QJsonObject ConceptSet::toJson() const
{
    QJsonArray entryArray;
    for (const ConceptSetEntry &entry : entries)
        entryArray.append(QJsonObject{
            {"cui", entry.cui}, {"descendants", entry.includesDescendants}, {"excluded", entry.isExcluded}});
    return {{"name", name},
            {"entries", entryArray},
            {"id", id},
            {"cuis", QJsonArray::fromStringList(cuis)},
            {"extended_at", extendedAt}};
}

ConceptSet ConceptSet::fromJson(const QJsonValue &json)
{
    ConceptSet set{json["name"].toString(),
                   {},
                   json["id"].toString(),
                   jsonToStringList(json["cuis"]),
                   json["extended_at"].toString()};
    for (const QJsonValue &entry : json["entries"].toArray())
        set.entries.append({entry["cui"].toString(), entry["descendants"].toBool(), entry["excluded"].toBool()});
    set.cuis.sort();
    return set;
}

QStringList resolveConceptSet(const Model &model, const QList<ConceptSetEntry> &entries)
{
    std::set<ConceptId> includedIds;
    std::set<ConceptId> excludedIds{ConceptId(noId)};
    for (const ConceptSetEntry &entry : entries)
        addSelectedConcepts(model, entry, entry.isExcluded ? excludedIds : includedIds);
    QStringList cuis;
    for (const ConceptId id : includedIds) {
        if (!excludedIds.contains(id))
            cuis.append(toQString(model.getCui(id)));
    }
    cuis.sort();
    return cuis;
}

ConceptSet parseConceptSet(const Model &model, const QString &definition)
{
    ConceptSet set{definition.section(u'=', 0, 0).trimmed()};
    const QString context = Tr::tr("concept set “%1”").arg(set.name);
    const ConceptIdResolver resolver(model);
    for (const QString &item : definition.section(u'=', 1).split(u',', Qt::SkipEmptyParts)) {
        const bool isExcluded = item.trimmed().startsWith(u'-');
        QString cui = item.trimmed().sliced(isExcluded ? 1 : 0);
        if (model.getHierarchy().find(cui.toStdString()) == noId) {
            const ConceptId id = resolver.findConcept(cui);
            if (id == noId)
                throw Error(context, Tr::tr("“%1” is not a CUI of the model").arg(cui));
            cui = toQString(model.getCui(id));
        }
        set.entries.append({cui, true, isExcluded});
    }
    set.id = set.name;
    set.cuis = resolveConceptSet(model, set.entries);
    if (set.cuis.isEmpty())
        throw Error(context, Tr::tr("selects no concept of the model"));
    return set;
}

CuiList readCuiList(const QString &path, const Model &model)
{
    const ReadOptions options;
    CuiList list;
    std::set<ConceptId> seenIds;
    for (const ConceptId id : readConceptList(path, model, options)) {
        if (seenIds.insert(id).second)
            list.entries.append({toQString(model.getCui(id)), false, false});
    }
    list.warnings = options.report->formatEntries();
    if (list.entries.isEmpty())
        throw Error(path, (QStringList{Tr::tr("lists no concept of the model")} + list.warnings).join(". "));
    return list;
}

void writeCuiList(const QString &path, const Model &model, const ConceptSet &set)
{
    const QStringList cuis = resolveConceptSet(model, set.entries);
    if (getFormatSuffix(path) == u"json")
        return writeFile(path, toCompactJson(QJsonArray::fromStringList(cuis)) + '\n');
    if (getFormatSuffix(path) == u"txt")
        return writeFile(path, cuis.join(u'\n').toUtf8() + '\n');
    QByteArray csv = csvByteOrderMark.toByteArray() + formatCsvRow({"cui", "name"});
    for (const QString &cui : cuis)
        csv += formatCsvRow({cui, getConceptName(&model, cui)});
    writeFile(path, csv);
}

} // namespace catscope
