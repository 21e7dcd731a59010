#include "core/linkers/combined/default_ranker.h"

#include "core/base/json.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace catscope::ranking {
namespace {

const QJsonObject &getShippedWeights()
{
    static const QJsonObject weights = [] {
        QFile file(":/linker/default_ranker.json");
        if (!file.open(QIODevice::ReadOnly))
            throw Error(file.fileName(), file.errorString());
        return parseJson(file.readAll()).toObject();
    }();
    return weights;
}

Ranker applyShippedWeights(const std::vector<const FeatureGroup *> &featureGroups, bool keepsOtherWeights)
{
    Ranker ranker(featureGroups);
    ranker.bias = float(getShippedWeights()["bias"].toDouble(ranker.bias));
    auto weight = ranker.weights.begin();
    for (const FeatureGroup *featureGroup : featureGroups) {
        const bool keepsWeights = keepsOtherWeights || std::ranges::count(getDefaultFeatureGroups(), featureGroup) > 0;
        const QJsonValue groupWeights = getShippedWeights()[featureGroup->key];
        for (const FeatureSpec &feature : featureGroup->features)
            *weight++ = keepsWeights ? float(groupWeights[feature.key].toDouble(feature.initialWeight)) : 0;
    }
    return ranker;
}

} // namespace

std::vector<const FeatureGroup *> getDefaultFeatureGroups()
{
    std::vector<const FeatureGroup *> featureGroups;
    for (const FeatureGroup &featureGroup : getFeatureGroups()) {
        if (featureGroup.key == u"name" || featureGroup.key == u"abbreviation" || featureGroup.key == u"match")
            featureGroups.push_back(&featureGroup);
    }
    return featureGroups;
}

Ranker createInitialRanker(const std::vector<const FeatureGroup *> &featureGroups)
{
    return applyShippedWeights(featureGroups, true);
}

Ranker createDefaultRanker(const std::vector<const FeatureGroup *> &featureGroups)
{
    return applyShippedWeights(featureGroups, false);
}

QByteArray formatRankerWeights(const Ranker &ranker)
{
    const auto roundWeight = [](float weight) { return std::round(double(weight) * 100) / 100; };
    QJsonObject json{{"bias", roundWeight(ranker.bias)}};
    auto weight = ranker.weights.begin();
    for (const FeatureGroup *featureGroup : ranker.featureGroups) {
        QJsonObject groupWeights;
        for (const FeatureSpec &feature : featureGroup->features)
            groupWeights[feature.key] = roundWeight(*weight++);
        json[featureGroup->key] = groupWeights;
    }
    return QJsonDocument(json).toJson();
}

} // namespace catscope::ranking
