#pragma once

#include "core/pack/pack_files.h"

#include <QJsonObject>

namespace catscope {

/// Reads a config file of MedCAT v1, in plain JSON or jsonpickle format.
QJsonObject readV1Json(const PackFiles &files, const QString &member);
/// Copies the space-separated `keys` from `section`.
QJsonObject selectKeys(const QJsonValue &section, const QString &keys);
/// Returns the v2 equivalent of the pack's main config.
QJsonObject readV1Config(const PackFiles &v1Files, const Progress &progress);

} // namespace catscope
