#include "core/diagnosis/type_confusability.h"

#include "core/model/vector_space.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace catscope {
namespace {

std::map<std::pair<TypeId, TypeId>, qint64> countSharedNames(const Model &model, const Progress &progress)
{
    std::map<std::pair<TypeId, TypeId>, qint64> counts;
    for (NameId name = 0; name < model.getNameIdLimit(); ++name) {
        const auto candidates = model.getCandidates(name);
        if (candidates.size() < 2)
            continue;
        progress.throwIfCanceled();
        // The only candidate that has each type, or noId if several have it.
        std::map<TypeId, ConceptId> conceptsByType;
        for (const Candidate &candidate : candidates) {
            for (const TypeId type : model.getConceptTypes(candidate.conceptId)) {
                if (const auto [entry, isNew] = conceptsByType.try_emplace(type, candidate.conceptId); !isNew)
                    entry->second = noId;
            }
        }
        for (auto first = conceptsByType.begin(); first != conceptsByType.end(); ++first) {
            for (auto second = std::next(first); second != conceptsByType.end(); ++second)
                counts[{first->first, second->first}] +=
                    first->second == noId || first->second != second->second ? 1 : 0;
        }
    }
    return counts;
}

} // namespace

double computeTypeSimilarity(const Model &model, TypeId first, TypeId second)
{
    return computeTrainingSimilarity(model, model.getTraining(model.getTypes()[first].entryId),
                                     model.getTraining(model.getTypes()[second].entryId));
}

std::vector<ConfusableTypePair> rankConfusableTypes(const Model &model, std::span<const TypeId> types,
                                                    const Progress &progress)
{
    auto sharedNameCounts = countSharedNames(model, progress);
    std::vector<ConfusableTypePair> pairs;
    for (std::size_t i = 0; i < types.size(); ++i) {
        progress.throwIfCanceled();
        for (const TypeId other : types.subspan(i + 1)) {
            if (const double similarity = computeTypeSimilarity(model, types[i], other); !std::isnan(similarity))
                pairs.push_back({types[i], other, similarity, sharedNameCounts[std::minmax(types[i], other)]});
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), [](const ConfusableTypePair &pair) {
        return std::pair(pair.sharedNameCount > 0, pair.similarity);
    });
    return pairs;
}

std::vector<std::size_t> orderByClusters(std::span<const double> similarities, std::size_t itemCount)
{
    // A merged cluster keeps the row and column of its first part. `sums` holds the total over all pairs of members.
    std::vector<double> sums(similarities.begin(), similarities.end());
    std::ranges::replace_if(sums, [](double value) { return std::isnan(value); }, 0.0);
    std::vector<std::vector<std::size_t>> clusters(itemCount);
    for (std::size_t i = 0; i < itemCount; ++i)
        clusters[i] = {i};
    for (std::size_t remainingCount = itemCount; remainingCount > 1; --remainingCount) {
        std::tuple<double, std::size_t, std::size_t> closest{-HUGE_VAL, 0, 0};
        for (std::size_t i = 0; i < itemCount; ++i) {
            for (std::size_t j = i + 1; j < itemCount && !clusters[i].empty(); ++j) {
                if (!clusters[j].empty())
                    closest = std::max(
                        closest, {sums[i * itemCount + j] / double(clusters[i].size() * clusters[j].size()), i, j});
            }
        }
        const auto [similarity, kept, merged] = closest;
        for (std::size_t other = 0; other < itemCount; ++other)
            sums[other * itemCount + kept] = sums[kept * itemCount + other] += sums[merged * itemCount + other];
        std::ranges::copy(std::exchange(clusters[merged], {}), std::back_inserter(clusters[kept]));
    }
    return clusters.empty() ? std::vector<std::size_t>() : clusters.front();
}

} // namespace catscope
