// The part of NameIndex that learns which words are interchangeable, and which change the meaning, from pairs of names
// that differ in one word.

#include "core/linkers/combined/name_index.h"

#include <algorithm>
#include <numeric>

namespace catscope::ranking {
namespace {

/// A name, split into one word and the others.
struct NameSlot {
    HashKey otherStems = 0; ///< Independent of their order.
    std::uint32_t conceptId = 0;
    StemId stem = noId; ///< noId for the whole name.
    auto operator<=>(const NameSlot &) const = default;
};
using SubstituteLists = std::vector<std::vector<Substitute>>;

HashKey hashStemId(StemId stem)
{
    return combineHashes(1, stem);
}

void forEachEqualRun(auto &values, const auto &getKey, const auto &visitor)
{
    for (auto first = values.begin(); first != values.end();) {
        const auto last =
            std::find_if(first, values.end(), [&](const auto &value) { return getKey(value) != getKey(*first); });
        visitor(std::span(std::exchange(first, last), last));
    }
}

/// In a large terminology, this samples the concepts at regular intervals.
std::vector<NameSlot> collectNameSlots(const Model &model, const NameIndex &index)
{
    constexpr std::size_t maxSampledNameCount = 150000;
    constexpr std::size_t maxConceptNameCount = 100;
    const std::size_t stride = 1 + model.getTables().candidates.size() / maxSampledNameCount;
    const auto hashWord = [&](std::uint32_t word) { return hashStemId(index.getStem(word)); };
    std::vector<NameSlot> nameSlots;
    for (std::size_t id = 0; id < model.getConceptIdLimit(); id += stride) {
        const auto names = model.getConceptNames(ConceptId(id));
        for (const NameId name : names.first(std::min(names.size(), maxConceptNameCount))) {
            const auto words = index.getWords(name);
            const HashKey sum = std::transform_reduce(words.begin(), words.end(), HashKey(), std::plus(), hashWord);
            if (!words.empty())
                nameSlots.push_back({sum, std::uint32_t(id), noId});
            for (const std::uint32_t word : words)
                nameSlots.push_back({sum - hashWord(word), std::uint32_t(id), index.getStem(word)});
        }
    }
    std::ranges::sort(nameSlots);
    nameSlots.erase(std::unique(nameSlots.begin(), nameSlots.end()), nameSlots.end());
    return nameSlots;
}

SubstituteLists countSupport(const std::vector<NameSlot> &nameSlots, StemId stemCount)
{
    constexpr std::size_t maxRunLength = 12;
    constexpr std::size_t maxCandidateCount = 16;
    std::vector<std::tuple<StemId, StemId, std::uint32_t>> pairs;
    forEachEqualRun(
        nameSlots, [](const NameSlot &slot) { return std::pair(slot.otherStems, slot.conceptId); },
        [&](std::span<const NameSlot> run) {
            for (const NameSlot &first : run.first(run.size() > maxRunLength ? 0 : run.size())) {
                for (const NameSlot &second : run) {
                    if (first.stem != second.stem && first.stem != noId)
                        pairs.emplace_back(first.stem, second.stem, first.conceptId);
                }
            }
        });
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    SubstituteLists lists(stemCount);
    forEachEqualRun(
        pairs, [](const auto &pair) { return std::pair(std::get<0>(pair), std::get<1>(pair)); },
        [&](auto run) { lists[std::get<0>(run[0])].push_back({std::get<1>(run[0]), float(run.size())}); });
    for (std::vector<Substitute> &list : lists) {
        std::ranges::sort(list, std::greater(), [](const Substitute &substitute) {
            return std::tuple(substitute.stem == noId, substitute.support, substitute.stem);
        });
        list.resize(std::min(list.size(), maxCandidateCount));
    }
    return lists;
}

std::vector<std::pair<HashKey, StemId>> listImpliedStems(const std::vector<NameSlot> &nameSlots)
{
    std::vector<std::pair<HashKey, StemId>> impliedStems;
    forEachEqualRun(
        nameSlots, [](const NameSlot &slot) { return std::pair(slot.otherStems, slot.conceptId); },
        [&](std::span<const NameSlot> run) {
            for (const NameSlot &slot : run.first(run.back().stem == noId ? run.size() - 1 : 0))
                impliedStems.emplace_back(slot.otherStems, slot.stem);
        });
    std::ranges::sort(impliedStems);
    return impliedStems;
}

/// `group` holds the slots that have the same other stems.
void countContrasts(std::span<NameSlot> group, SubstituteLists &lists)
{
    std::ranges::sort(group, {}, [](const NameSlot &slot) { return std::pair(slot.stem, slot.conceptId); });
    forEachEqualRun(
        group, [](const NameSlot &slot) { return slot.stem; },
        [&](std::span<const NameSlot> run) {
            for (Substitute &substitute : run[0].stem == noId ? std::span<Substitute>() : lists[run[0].stem]) {
                const auto others = std::ranges::equal_range(group, substitute.stem, {}, &NameSlot::stem);
                const bool sharesConcept = std::ranges::any_of(run, [&](const NameSlot &slot) {
                    return std::ranges::binary_search(others, slot.conceptId, {}, &NameSlot::conceptId);
                });
                substitute.contrast += others.empty() || sharesConcept ? 0.0F : 1.0F;
            }
        });
}

} // namespace

bool NameIndex::impliesStem(StemId stem, StemId omittedStem) const
{
    return std::ranges::binary_search(m_impliedStems, std::pair(hashStemId(stem), omittedStem));
}

void NameIndex::learnSubstitutes(const Model &model)
{
    constexpr std::size_t maxSubstituteCount = 7;
    constexpr float minSymbolSupport = 5;
    constexpr float minSupportPerName = 0.015F;
    std::vector<NameSlot> nameSlots = collectNameSlots(model, *this);
    m_impliedStems = listImpliedStems(nameSlots);
    SubstituteLists lists = countSupport(nameSlots, m_vocabulary.getStemCount());
    forEachEqualRun(
        nameSlots, [](const NameSlot &slot) { return slot.otherStems; },
        [&](std::span<NameSlot> group) {
            if (group.size() > 1)
                countContrasts(group, lists);
        });

    // A letter or a number identifies a subtype, even if few names show that.
    const auto isSymbol = [this](StemId stem) {
        return stem != noId && (m_vocabulary.getStem(stem).size() < 3 || m_vocabulary.getStem(stem).front() <= '9');
    };
    m_omissions.resize(lists.size());
    for (StemId stem = 0; stem < lists.size(); ++stem) {
        std::vector<Substitute> &list = lists[stem];
        if (!list.empty() && list.front().stem == noId && !isSymbol(stem))
            m_omissions[stem] = list.front();
        std::erase_if(list, [&](const Substitute &substitute) {
            return substitute.stem == noId || substitute.contrast >= substitute.support ||
                   substitute.support < minSupportPerName * float(getNameCount(stem)) ||
                   (isSymbol(stem) && isSymbol(substitute.stem)) ||
                   ((isSymbol(stem) || isSymbol(substitute.stem)) && substitute.support < minSymbolSupport);
        });
        m_substitutes.append(std::span(list).first(std::min(list.size(), maxSubstituteCount)));
    }
}

} // namespace catscope::ranking
