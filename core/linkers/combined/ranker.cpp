#include "core/linkers/combined/ranker.h"

#include "core/base/cbor.h"

namespace catscope::ranking {
namespace {

const FeatureGroup &findStoredFeatureGroup(const QCborValue &entry)
{
    const auto featureGroup = std::ranges::find(getFeatureGroups(), entry[0].toString(), &FeatureGroup::key);
    const QCborArray keys = entry[1].toArray();
    if (featureGroup == getFeatureGroups().end() ||
        !std::equal(featureGroup->features.begin(), featureGroup->features.end(), keys.begin(), keys.end(),
                    [](const FeatureSpec &feature, const QCborValue &key) { return key.toString() == feature.key; }))
        throw Error(Tr::tr("the linker uses evidence that this Catscope lacks; please upgrade"));
    return *featureGroup;
}

/// A split on a column whose element of `featureIndices` is noId always selects the first child, like a missing value.
ObliviousTree decodeTree(const QCborValue &entry, std::span<const std::uint32_t> featureIndices)
{
    const QList<std::uint32_t> columns = decodeNumbers<std::uint32_t>(entry[0]);
    const QList<float> splitThresholds = decodeNumbers<float>(entry[1]);
    const QList<float> values = decodeFiniteFloats(entry[2], "trees.values");
    ObliviousTree tree;
    validateStoredCount("trees.features", columns.size(), treeDepth);
    validateStoredCount("trees.thresholds", splitThresholds.size(), treeDepth);
    validateStoredCount("trees.values", values.size(), tree.values.size());
    validateStoredRange("trees.features", std::ranges::max(columns), 0, double(featureIndices.size() - 1));
    for (std::size_t level = 0; level < treeDepth; ++level) {
        const std::uint32_t feature = featureIndices[columns[qsizetype(level)]];
        tree.featureIndices.at(level) = feature == noId ? 0 : feature;
        tree.splitThresholds.at(level) =
            feature == noId ? std::numeric_limits<float>::max() : splitThresholds[qsizetype(level)];
    }
    std::ranges::copy(values, tree.values.begin());
    return tree;
}

} // namespace

Ranker::Ranker(const std::vector<const FeatureGroup *> &enabledGroups) : featureGroups(enabledGroups), bias(2.5F)
{
    for (const FeatureGroup *featureGroup : featureGroups)
        std::ranges::transform(featureGroup->features, std::back_inserter(weights), &FeatureSpec::initialWeight);
}

Ranker::Ranker(const QCborValue &stored)
    : exampleCount(decodeStoredInteger(stored["examples"], "examples", 0, qint64(1) << 50)),
      predatesMatchFeatures(stored["predates_match"].toBool())
{
    // The feature index of each stored column, or noId for a column of a group that Catscope 0.2 had.
    std::vector<std::uint32_t> featureIndices;
    std::uint32_t featureCount = 0;
    for (const QCborValue &entry : stored["evidence"].toArray()) {
        if (QStringList{"type", "type_sequence", "one_sense"}.contains(entry[0].toString())) {
            featureIndices.insert(featureIndices.end(), std::size_t(entry[1].toArray().size()), noId);
            continue;
        }
        const FeatureGroup &featureGroup = findStoredFeatureGroup(entry);
        if (std::ranges::count(featureGroups, &featureGroup) > 0)
            throwInvalidStoredField("evidence", Tr::tr("a list with “%1” twice").arg(featureGroup.key),
                                    Tr::tr("distinct feature groups"));
        std::generate_n(std::back_inserter(featureIndices), featureGroups.emplace_back(&featureGroup)->features.size(),
                        [&] { return featureCount++; });
    }
    if (featureGroups.empty())
        throwInvalidStoredField("evidence", Tr::tr("empty"), Tr::tr("at least one feature group"));
    const QList<float> coefficients = decodeFiniteFloats(stored["weights"], "weights");
    validateStoredCount("weights", coefficients.size(), featureIndices.size() + 1);
    bias = coefficients.first();
    for (std::size_t column = 0; column < featureIndices.size(); ++column) {
        if (featureIndices[column] != noId)
            weights.push_back(coefficients[qsizetype(column) + 1]);
    }
    for (const QCborValue &entry : stored["trees"].toArray())
        trees.push_back(decodeTree(entry, featureIndices));
}

void Ranker::appendMatchFeatures()
{
    predatesMatchFeatures = true;
    for (const FeatureGroup &featureGroup : getFeatureGroups()) {
        if ((featureGroup.key == u"match" || featureGroup.key == u"wording") &&
            std::ranges::count(featureGroups, &featureGroup) == 0)
            weights.resize(weights.size() + featureGroups.emplace_back(&featureGroup)->features.size());
    }
}

QCborValue Ranker::toCbor() const
{
    QCborArray storedGroups;
    for (const FeatureGroup *featureGroup : featureGroups) {
        QCborArray keys;
        for (const FeatureSpec &feature : featureGroup->features)
            keys.append(feature.key);
        storedGroups.append(QCborArray{featureGroup->key, keys});
    }
    QCborArray storedTrees;
    for (const ObliviousTree &tree : trees)
        storedTrees.append(QCborArray{encodeNumbers(tree.featureIndices), encodeNumbers(tree.splitThresholds),
                                      encodeNumbers(tree.values)});
    return QCborMap{{"evidence", storedGroups},
                    {"weights", encodeNumbers(std::array{bias}) + encodeNumbers(weights)},
                    {"trees", storedTrees},
                    {"examples", exampleCount},
                    {"predates_match", predatesMatchFeatures}};
}

void Ranker::scoreRows(std::span<const float> rows, std::vector<float> &scores) const
{
    // Each block of rows is transposed, so that the compiler can vectorize the comparisons.
    constexpr std::size_t blockSize = 16;
    const std::size_t featureCount = weights.size();
    const std::size_t rowCount = rows.size() / featureCount;
    std::vector<std::array<float, blockSize>> columns(featureCount);
    scores.resize(rowCount);
    std::array<float, blockSize> sums{};
    const auto addLeafValues = [&](const ObliviousTree &tree) {
        std::array<int, blockSize> nodes{};
        for (std::size_t level = 0; level < treeDepth; ++level) {
            const std::array<float, blockSize> &column = columns[tree.featureIndices[level]];
            const float splitThreshold = tree.splitThresholds[level];
            for (std::size_t row = 0; row < blockSize; ++row)
                nodes[row] = 2 * nodes[row] + int(column[row] > splitThreshold);
        }
        for (std::size_t row = 0; row < blockSize; ++row)
            sums[row] += tree.values[(1U << treeDepth) + std::size_t(nodes[row])];
    };
    for (std::size_t first = 0; first < rowCount; first += blockSize) {
        sums = {};
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            std::array<float, blockSize> column{};
            for (std::size_t row = 0; row < std::min(blockSize, rowCount - first); ++row)
                column[row] = rows[(first + row) * featureCount + feature];
            for (std::size_t row = 0; row < blockSize; ++row) {
                column[row] = std::isnan(column[row]) ? missingSentinel : column[row];
                sums[row] += weights[feature] * (column[row] == missingSentinel ? 0 : column[row]);
            }
            columns[feature] = column;
        }
        for (const ObliviousTree &tree : trees)
            addLeafValues(tree);
        for (std::size_t row = 0; row < std::min(blockSize, rowCount - first); ++row)
            scores[first + row] = bias + sums[row];
    }
}

// The change in node value at each tree level is attributed to that level's split feature.
std::vector<ScoreContribution> Ranker::explainScore(std::span<const float> row) const
{
    std::vector<ScoreContribution> contributions{{"start", Tr::tr("Where every meaning starts"), bias}};
    std::vector<std::size_t> contributionIndexByFeature;
    for (const FeatureGroup *featureGroup : featureGroups) {
        contributionIndexByFeature.insert(contributionIndexByFeature.end(), featureGroup->features.size(),
                                          contributions.size());
        contributions.push_back({featureGroup->key, featureGroup->label});
    }
    for (std::size_t feature = 0; feature < row.size(); ++feature)
        contributions[contributionIndexByFeature[feature]].value +=
            std::isnan(row[feature]) ? 0 : weights[feature] * row[feature];
    for (const ObliviousTree &tree : trees) {
        contributions[0].value += tree.values[1];
        for (std::size_t level = 0, node = 1; level < treeDepth; ++level) {
            const float value = row[tree.featureIndices[level]];
            const std::size_t child =
                2 * node + ((std::isnan(value) ? missingSentinel : value) > tree.splitThresholds[level] ? 1 : 0);
            contributions[contributionIndexByFeature[tree.featureIndices[level]]].value +=
                tree.values[child] - tree.values[std::exchange(node, child)];
        }
    }
    return contributions;
}

double toProbabilities(std::span<float> scores, bool allowsNoMention)
{
    const float maxScore = std::max(std::ranges::max(scores), allowsNoMention ? 0 : missingSentinel);
    const double noMentionWeight = allowsNoMention ? std::exp(-maxScore) : 0;
    double total = noMentionWeight;
    for (float &score : scores)
        total += score = std::exp(score - maxScore);
    for (float &score : scores)
        score = float(score / total);
    return noMentionWeight / total;
}

} // namespace catscope::ranking
