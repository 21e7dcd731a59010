#pragma once

#include "core/model/model.h"

namespace catscope {

/// The MetaClassifierFactory of the four built-in tasks.
MetaClassifiers createRuleClassifiers(const Model *model, const MetaClassifiers &earlierClassifiers);

} // namespace catscope
