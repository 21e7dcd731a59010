#pragma once

#include "core/study/concept_set.h"

namespace catscope {

enum class ConceptMembership : std::uint8_t { None, Included, Excluded };

/// Returns how `entries` treat `cui`, which may also be a node of the hierarchy that is no concept.
ConceptMembership getConceptMembership(const Model &model, const QList<ConceptSetEntry> &entries, const QString &cui);

/// Returns `entries` with `cui` and its descendants included or not. A branch below an included one is removed by an
/// exclusion. Throws if `isIncluded` is true and an ancestor of `cui` is excluded.
QList<ConceptSetEntry> setBranchIncluded(const Model &model, QList<ConceptSetEntry> entries, const QString &cui,
                                         bool isIncluded);

/// Appends those `addedEntries` whose CUI is not yet in `entries`.
void appendNewEntries(QList<ConceptSetEntry> &entries, const QList<ConceptSetEntry> &addedEntries);

QStringList listExcludedCuis(const Model &model, const QList<ConceptSetEntry> &entries);

} // namespace catscope
