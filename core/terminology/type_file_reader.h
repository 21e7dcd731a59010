#pragma once

#include "core/base/progress.h"
#include "core/io/read_options.h"
#include "core/model/model_editor.h"

namespace catscope {

/// Replaces the types of the concepts listed in the file at `path`, and returns the number of those concepts. The file
/// is a table with the columns cui, type_id and optionally type_name; UMLS MRSTY.RRF; or the UMLS semantic groups file,
/// in which case each semantic type is replaced by its group.
qint64 assignTypesFromFile(ModelEditor &editor, const QString &path, const Progress &progress = {},
                           const ReadOptions &options = {});

} // namespace catscope
