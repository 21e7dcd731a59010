#include "core/relations/extraction_config.h"

#include "core/base/error.h"
#include "core/base/json.h"

#include <QJsonArray>

namespace catscope::relations {

bool RelationType::matchesLabel(const QString &text) const
{
    return text.compare(name, Qt::CaseInsensitive) == 0 ||
           (!label.isEmpty() && text.compare(label, Qt::CaseInsensitive) == 0);
}

bool isInhibitoryName(const QString &name)
{
    return QStringList{"treats", "relieves", "prevents", "inhibits"}.contains(name, Qt::CaseInsensitive);
}

const QStringList &getPoolingMethodNames()
{
    static const QStringList names{"mean", "idf", "max"};
    return names;
}

void RelationExtractionConfig::validate() const
{
    if (relationTypes.isEmpty() || relationTypes.size() > maxRelationTypes)
        throw Error(Tr::tr("from 1 to %1 kinds of relation can be sought at once").arg(maxRelationTypes));
    if (std::ranges::any_of(relationTypes, &QString::isEmpty, &RelationType::name))
        throw Error(Tr::tr("each kind of relation needs a name"));
    if (windowSize < 1 || windowSize > maxWindowSize)
        throw Error(Tr::tr("the window must be from 1 to %1 sentences").arg(maxWindowSize));
}

QJsonObject RelationExtractionConfig::toJson() const
{
    QJsonArray typeArray;
    for (const RelationType &relationType : relationTypes)
        typeArray.append(QJsonObject{{"name", relationType.name},
                                     {"cause_types", QJsonArray::fromStringList(relationType.causeTypes)},
                                     {"effect_types", QJsonArray::fromStringList(relationType.effectTypes)},
                                     {"label", relationType.label},
                                     {"inhibits", relationType.isInhibitory}});
    return {{"kinds", typeArray}, {"window", windowSize}, {"encoder", getPoolingMethodNames()[int(poolingMethod)]}};
}

RelationExtractionConfig RelationExtractionConfig::fromJson(const QJsonObject &json)
{
    RelationExtractionConfig config;
    QList<RelationType> parsedTypes;
    for (const QJsonValue &relationType : json["kinds"].toArray())
        parsedTypes.append({relationType["name"].toString(), jsonToStringList(relationType["cause_types"]),
                            jsonToStringList(relationType["effect_types"]), relationType["label"].toString(),
                            relationType["inhibits"].toBool()});
    if (!parsedTypes.isEmpty())
        config.relationTypes = parsedTypes.mid(0, maxRelationTypes);
    config.windowSize = std::clamp(json["window"].toInt(config.windowSize), 1, maxWindowSize);
    config.poolingMethod =
        PoolingMethod(std::max<qsizetype>(0, getPoolingMethodNames().indexOf(json["encoder"].toString())));
    return config;
}

} // namespace catscope::relations
