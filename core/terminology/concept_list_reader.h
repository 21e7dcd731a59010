#pragma once

#include "core/io/read_options.h"
#include "core/model/model.h"

namespace catscope {

/// Returns the concepts of `model` that the file lists. It is a table with a cui column, a JSON array, or plain ids
/// between line breaks, commas, semicolons or spaces. Unknown ids are counted in the report.
std::vector<ConceptId> readConceptList(const QString &path, const Model &model, const ReadOptions &options = {});

} // namespace catscope
