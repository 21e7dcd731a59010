#include "core/model/concept_list.h"

#include <algorithm>

#include <future>

namespace catscope {
namespace {

char toAsciiLowerCase(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
}

/// Packs the first 8 lowercased bytes of `text` into an integer, which decides most comparisons without reading the
/// string.
std::uint64_t computeSortPrefix(std::string_view text)
{
    std::uint64_t prefix = 0;
    for (std::size_t i = 0; i < sizeof(prefix); ++i)
        prefix = prefix << 8U | (i < text.size() ? std::uint8_t(toAsciiLowerCase(text[i])) : 0U);
    return prefix;
}

void sortConcepts(const Model &model, std::vector<ConceptId> &ids, ConceptOrder order)
{
    const auto getSortText = [&](ConceptId id) -> std::string_view {
        if (order == ConceptOrder::Type)
            return model.getConceptTypes(id).empty() ? std::string_view()
                                                     : model.getTypes()[model.getConceptTypes(id).front()].name;
        if (order != ConceptOrder::Name)
            return order == ConceptOrder::Cui ? model.getCui(id) : std::string_view();
        const std::string_view name = model.getPreferredName(id);
        return name.empty() && !model.getConceptNames(id).empty() ? model.getName(model.findLongestName(id)) : name;
    };
    using SortKey = std::tuple<std::uint64_t, std::string_view, ConceptId>;
    const auto isLess = [](const SortKey &a, const SortKey &b) {
        if (std::get<0>(a) != std::get<0>(b))
            return std::get<0>(a) < std::get<0>(b);
        const auto toLowerCaseByte = [](char c) { return std::uint8_t(toAsciiLowerCase(c)); };
        return std::get<1>(a).data() != std::get<1>(b).data() &&
               std::ranges::lexicographical_compare(std::get<1>(a), std::get<1>(b), {}, toLowerCaseByte,
                                                    toLowerCaseByte);
    };
    std::vector<SortKey> keys(ids.size());
    const auto sortRange = [&](std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < to; ++i) {
            const std::string_view text = getSortText(ids[i]);
            keys[i] = {order == ConceptOrder::NameCount    ? model.getConceptNames(ids[i]).size()
                       : order == ConceptOrder::TrainCount ? std::uint64_t(model.getTraining(ids[i]).trainCount)
                                                           : computeSortPrefix(text),
                       text, ids[i]};
        }
        std::ranges::stable_sort(std::span(keys).subspan(from, to - from), isLess);
    };
    const std::size_t middle = ids.size() / 2;
    auto firstHalf = std::async(std::launch::async, sortRange, 0, middle);
    sortRange(middle, ids.size());
    firstHalf.get();
    std::ranges::inplace_merge(keys, keys.begin() + std::ptrdiff_t(middle), isLess);
    std::ranges::transform(keys, ids.begin(), [](const auto &key) { return std::get<2>(key); });
}

} // namespace

bool hasType(const Model &model, ConceptId id, TypeId type)
{
    return type == noId ? model.getConceptTypes(id).empty() : std::ranges::count(model.getConceptTypes(id), type) > 0;
}

std::vector<ConceptId> listConcepts(const Model &model, const ConceptSearch *search, const ConceptQuery &query,
                                    const Progress &progress)
{
    constexpr std::size_t maxSearchResults = 2000;
    const std::vector<bool> isDescendant = query.ancestorCui.isEmpty()
                                               ? std::vector<bool>()
                                               : computeDescendantMask(model, query.ancestorCui.toStdString());
    const auto matchesQuery = [&](ConceptId id) {
        return id < model.getConceptIdLimit() && (isDescendant.empty() || isDescendant[id]) && !model.isTypeEntry(id) &&
               (!query.type || hasType(model, id, *query.type)) &&
               (!query.trainedOnly || model.getTraining(id).trainCount > 0);
    };
    std::vector<ConceptId> ids;
    if (query.searchText.isEmpty()) {
        for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
            if (matchesQuery(id))
                ids.push_back(id);
        }
    } else if (search) {
        for (const ConceptMatch &match : search->find(query.searchText, maxSearchResults, matchesQuery))
            ids.push_back(match.conceptId);
    }
    progress.throwIfCanceled();
    if (query.order != ConceptOrder::Unsorted)
        sortConcepts(model, ids, query.order);
    if (query.isDescending)
        std::ranges::reverse(ids);
    return ids;
}

} // namespace catscope
