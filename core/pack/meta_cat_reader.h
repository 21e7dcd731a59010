#pragma once

#include "core/model/meta_cat.h"
#include "core/pack/pack_files.h"

namespace catscope {

/// Returns true if the add-on in `directory` is a MetaCAT with an LSTM and a BPE tokenizer, the only supported
/// combination.
bool isSupportedMetaCat(const PackFiles &files, const QString &directory);

MetaCatNetwork readMetaCat(const PackFiles &files, const QString &directory);

} // namespace catscope
