#pragma once

#include "core/model/model.h"

namespace catscope {

/// The MetaClassifierFactory of the tasks that `model` has been trained for. Each classifier takes the prediction of
/// the earlier classifier for its task as a feature.
MetaClassifiers createTrainedClassifiers(const Model *model, const MetaClassifiers &earlierClassifiers);

/// Returns the rules or the MetaCAT that a classifier trained for `task` builds on, or null.
std::shared_ptr<const MetaClassifier> findBaseClassifier(const MetaClassifiers &classifiers, const QString &task);

} // namespace catscope
