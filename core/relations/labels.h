#pragma once

#include "core/relations/cooccurrence_graph.h"

#include <map>

namespace catscope::relations {

enum class Label : std::uint8_t { Unknown, No, Yes };

/// Identifies a relation by name and CUIs, which unlike indices are stable across analyses.
struct RelationKey {
    QString cause;
    QString name;
    QString effect;

    bool operator==(const RelationKey &) const = default;
    bool operator<(const RelationKey &other) const
    {
        return std::tie(cause, name, effect) < std::tie(other.cause, other.name, other.effect);
    }
};
/// True for confirmed, false for rejected.
using Verdicts = std::map<RelationKey, bool>;

RelationKey createRelationKey(const LinkedCorpus &corpus, RelationTriple triple);

/// Returns a label for each arc from the documents' annotations. A relation annotated in one document overrides its
/// absence from others.
std::vector<Label> computeAnnotatedLabels(const CooccurrenceGraph &graph);
std::vector<Label> applyVerdicts(std::vector<Label> labels, const CooccurrenceGraph &graph, const Verdicts &verdicts);

} // namespace catscope::relations
