#pragma once

#include "core/model/model.h"

namespace catscope {

/// Converts the entries that a user typed as a concept filter, each a concept id or a name, to the model's CUIs. Throws
/// an Error that lists the entries that are unknown or name several concepts. Entries in `currentCuis` are kept as they
/// are, also if `model` is null.
QStringList resolveFilterEntries(const QStringList &entries, const QStringList &currentCuis, const Model *model);

} // namespace catscope
