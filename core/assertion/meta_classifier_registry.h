#pragma once

#include "core/model/model.h"

namespace catscope {

/// Returns the classifiers of one kind for `model`, which may be null. `earlierClassifiers` are those of the factories
/// registered before it.
using MetaClassifierFactory = MetaClassifiers (*)(const Model *model, const MetaClassifiers &earlierClassifiers);

/// Not thread-safe: all factories are registered at start-up, by registerBuiltInComponents().
void registerMetaClassifierFactory(MetaClassifierFactory factory);

/// Returns one classifier for each task: that of the last factory that has one.
MetaClassifiers createMetaClassifiers(const Model *model);

/// Returns null if none of `classifiers` is for `task`.
std::shared_ptr<const MetaClassifier> findMetaClassifier(const MetaClassifiers &classifiers, const QString &task);

/// The MetaClassifierFactory of the pack's MetaCAT add-ons.
MetaClassifiers getPackClassifiers(const Model *model, const MetaClassifiers &earlierClassifiers);

} // namespace catscope
