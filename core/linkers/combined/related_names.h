#pragma once

#include "core/model/model_editor.h"

namespace catscope {

/// A synonym that its terminology calls broad, narrow or related. Only the combined linker uses these, so they are not
/// among the names that MedCAT reads.
struct RelatedName {
    std::string cui;
    std::string text;
    auto operator<=>(const RelatedName &) const = default;
};

inline const QString relatedNamesStateName = QStringLiteral("related-names");

/// Returns the related names of the concepts that `model` has.
std::vector<RelatedName> loadRelatedNames(const Model &model);
/// Adds `names` to those of the edited model, and drops those of concepts that it lacks.
void storeRelatedNames(ModelEditor &editor, std::vector<RelatedName> names);

} // namespace catscope
