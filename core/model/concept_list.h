#pragma once

#include "core/model/concept_search.h"

namespace catscope {

enum class ConceptOrder : std::uint8_t { Name, Cui, Type, NameCount, TrainCount, Unsorted };

struct ConceptQuery {
    QString searchText;
    std::optional<TypeId> type; ///< noId for concepts that have none.
    bool trainedOnly = false;
    ConceptOrder order = ConceptOrder::Unsorted;
    bool isDescending = false;
    QString ancestorCui{}; ///< If not empty, selects only this CUI and its descendants.
};

/// Whether the concept has `type`; for noId, whether it has none.
bool hasType(const Model &model, ConceptId id, TypeId type);

/// Returns all concepts that match `query`, or the best 2,000 if `query.searchText` is set. `search` may be null if it
/// is empty.
std::vector<ConceptId> listConcepts(const Model &model, const ConceptSearch *search, const ConceptQuery &query,
                                    const Progress &progress = {});

} // namespace catscope
