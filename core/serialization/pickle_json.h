#pragma once

#include "core/serialization/pickle.h"

#include <QJsonValue>

namespace catscope::pickle {

/// Converts sets to sorted arrays, and objects to their attributes or, if they have none, to their class name.
QJsonValue toJson(Value value);
/// Converts integral numbers to ints, and arrays to lists, or to sets if their key is in `setKeys`.
Ref fromJson(Document &document, const QJsonValue &value, const QStringList &setKeys = {});

} // namespace catscope::pickle
