#pragma once

#include "core/corpus/document_reader.h"
#include "core/io/output_file.h"
#include "core/services/entities_json.h"

namespace catscope {

struct BatchOptions {
    LinkerOptions linkerOptions;
    DocumentOptions documentOptions;
    int threadCount = 1;
    EntityOutputOptions outputOptions{};
};

/// Annotates all documents in `inputPaths` and writes their entities to `output`, in input order and with
/// bounded memory use. Whenever a pipe has no further input, all results so far are written.
void annotateFiles(const Model &model, const QStringList &inputPaths, const BatchOptions &options, OutputFile &output,
                   const Progress &progress = {});

} // namespace catscope
