#pragma once

#include "core/relations/analysis.h"

namespace catscope::relations {

/// A prediction or a hypothesis. Holds a pointer into its `Analysis`.
struct ResultItem {
    RelationTriple triple;
    const RelationPrediction *prediction = nullptr;
    const Hypothesis *hypothesis = nullptr;

    double getProbability() const { return prediction ? prediction->probability : hypothesis->probability; }
};

struct ResultSelection {
    std::vector<ResultItem> items;
    qint64 matchCount = 0; ///< Includes the matches beyond the limit.
};

/// Returns the top `limit` predictions and the top `limit` hypotheses in which every word of `query` is a substring of
/// a concept name or equals a CUI.
std::array<ResultSelection, 2> searchResults(const Analysis &analysis, const QString &query, std::size_t limit,
                                             const Progress &progress = {});

/// Returns the top incoming and the top outgoing relations of `entity`, excluding rejected ones. With a trained model,
/// predictions must be accepted or confirmed.
std::array<std::vector<ResultItem>, 2> getNeighborRelations(const Analysis &analysis, const Verdicts &verdicts,
                                                            Index entity, const Progress &progress = {});

std::optional<bool> findVerdict(const Analysis &analysis, const Verdicts &verdicts, RelationTriple triple);
/// Such as "Warfarin treats Thrombosis".
QString formatTriple(const Analysis &analysis, RelationTriple triple);

} // namespace catscope::relations
