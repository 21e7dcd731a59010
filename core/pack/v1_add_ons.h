#pragma once

#include "core/pack/pack_files.h"

#include <QJsonObject>

namespace catscope {

bool isV1AddOn(const PackFiles &v1Files, const QString &directory);

/// Moves the MetaCAT, RelCAT and transformer NER directories of `files`, a copy of `v1Files`, to their v2 locations,
/// and registers them in the pack's config: add-ons in `files`, core components in `config`.
void convertV1AddOns(const PackFiles &v1Files, PackFiles &files, QJsonObject &config);

} // namespace catscope
