#pragma once

#include "core/base/progress.h"
#include "core/model/model_editor.h"

namespace catscope {

/// For each type and window, the mean of its concepts' vectors weighted by their training counts.
/// A type's count is the largest sum of those counts in any window.
std::vector<TrainingRecord> computeTypeVectors(const Model &model, const Progress &progress = {});

/// Assigns the result of computeTypeVectors() to the types, and returns the number of types that received vectors.
int deriveTypeVectors(ModelEditor &editor, const Progress &progress = {});

enum class TypeVectorState : std::uint8_t {
    None,      ///< Has no vectors, and deriveTypeVectors() would produce none.
    Derivable, ///< Has no vectors, but deriveTypeVectors() would produce some.
    Current,
    Stale,   ///< Derived, but its concepts have changed since.
    Trained, ///< Trained directly; deriveTypeVectors() would replace the vectors.
};

struct TypeSummary {
    qint64 conceptCount = 0;
    qint64 trainedConceptCount = 0;
    TypeVectorState state = TypeVectorState::None;
};

std::vector<TypeSummary> summarizeTypes(const Model &model, const Progress &progress = {});

/// Returns the concepts that contribute to the derived vectors of `type`, each with its fraction of the training count,
/// largest first.
std::vector<std::pair<ConceptId, double>> computeTypeComposition(const Model &model, TypeId type);

} // namespace catscope
