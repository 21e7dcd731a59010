#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace catscope {

/// Writes a pack that has only the names, descriptions and types of the concepts `cuis` of `model`, and no vectors.
void writeConceptPack(const Model &model, const QStringList &cuis, const QString &path, const Progress &progress = {});

} // namespace catscope
