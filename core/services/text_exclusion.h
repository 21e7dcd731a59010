#pragma once

#include "core/training/linker_training.h"

namespace catscope {

/// Returns `data` without the documents whose text has one of `textHashes`, such as copies of locked documents in a
/// file. See loadLockedTextHashes().
TrainingData excludeTexts(TrainingData data, const QSet<quint64> &textHashes);

} // namespace catscope
