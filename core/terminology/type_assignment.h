#pragma once

#include "core/base/progress.h"
#include "core/model/model_editor.h"

namespace catscope {

/// Selects concepts. Patterns match the whole string, ignore case, and support the wildcards * and ?. An empty pattern
/// matches everything.
struct TypeRule {
    QString namePattern; ///< Matched against each of the concept's names.
    QString cuiPattern;
    std::optional<TypeId> currentType; ///< noId selects concepts without a type.
    bool isInverted = false;
    QString ancestor{}; ///< An id or a preferred name. Selects that concept and its descendants.
};

std::vector<ConceptId> findMatchingConcepts(const Model &model, const TypeRule &rule, const Progress &progress = {});

enum class AssignmentMode : std::uint8_t { Replace, Add, Remove };

void assignType(ModelEditor &editor, std::span<const ConceptId> concepts, TypeId type, AssignmentMode mode);

} // namespace catscope
