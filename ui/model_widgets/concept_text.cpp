#include "ui/model_widgets/concept_text.h"

#include "core/base/json.h"
#include "core/linking/linker_registry.h"
#include "ui/widgets/theme.h"

namespace catscope {
namespace {

QString formatMappedCodes(const QJsonValue &value)
{
    if (!value.isArray())
        return value.isObject() ? toCompactJsonString(value) : jsonToString(value);
    QStringList codes;
    for (const QJsonValue &item : value.toArray())
        codes.append(formatMappedCodes(item.toObject().contains("chapter") ? item["chapter"] : item));
    return codes.join(", ");
}

} // namespace

QString formatTypeNames(const Model &model, ConceptId id)
{
    QStringList names;
    for (const TypeId type : model.getConceptTypes(id))
        names.append(toQString(model.getTypes()[type].name));
    return names.join(", ");
}

QString formatConceptSummary(const Model &model, ConceptId id)
{
    return toQString(model.getCui(id)) + " · " +
           (model.getConceptTypes(id).empty() ? Tr::tr("no type") : formatTypeNames(model, id));
}

QString formatConceptDetails(const Model &model, ConceptId id)
{
    const ModelTables &tables = model.getTables();
    QStringList paragraphs{toQString(model.getDescription(id))};
    QStringList synonyms = toQString(tables.synonyms[id]).split('\n', Qt::SkipEmptyParts);
    for (const NameId name : model.getConceptNames(id)) {
        if (tables.synonyms[id].empty() || !std::ranges::binary_search(tables.conceptNames[id], name))
            synonyms.append(model.getReadableName(name));
    }
    if (!synonyms.isEmpty())
        paragraphs.append(Tr::tr("Synonyms: %1").arg(synonyms.mid(0, 200).join("; ")));
    for (qsizetype i = 0; i < tables.ontologies.size(); ++i) {
        if (const std::string_view json = tables.mappedCodes[std::size_t(i)][id]; !json.empty())
            paragraphs.append(tables.ontologies[i].toUpper() + ": " +
                              formatMappedCodes(parseJson('[' + std::string(json) + ']')));
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QStringList getLinkerLabels()
{
    QStringList labels;
    for (const LinkerDescriptor &descriptor : getLinkers())
        labels.append(descriptor.getLabel());
    return labels;
}

QString getNameStatusLabel(NameStatus status)
{
    const std::array labels{Tr::tr("Synonym"), Tr::tr("Primary"), Tr::tr("Primary, needs context"),
                            Tr::tr("Needs context")};
    return labels.at(std::size_t(status));
}

TypeId getPrimaryType(const Model *model, const QString &cui)
{
    const auto types = model ? model->getConceptTypes(model->findConcept(cui)) : std::span<const TypeId>();
    return types.empty() ? noId : types.front();
}

QColor getTypeColor(TypeId type)
{
    return type == noId ? theme::getMutedColor() : theme::getCategoryColor(type);
}

std::vector<TypeId> getTypesSortedByName(const Model &model)
{
    std::vector<TypeId> types;
    for (TypeId type = 0; type < model.getTypes().size(); ++type) {
        if (!model.getTypes()[type].isRemoved)
            types.push_back(type);
    }
    std::ranges::stable_sort(types, {},
                             [&](TypeId type) { return toQString(model.getTypes()[type].name).toCaseFolded(); });
    return types;
}

} // namespace catscope
