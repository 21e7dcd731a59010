#pragma once

#include "app/cli/arguments.h"
#include "core/services/annotated_data.h"

namespace catscope::cli {

void addSkipBadSpansOption(Arguments &arguments);
/// Prints the `validationErrors` of the file at `path`. Throws Error if there are any and --skip-bad-spans is not set.
void checkSpanErrors(const Arguments &arguments, const QString &path, const QStringList &validationErrors);

/// Declares the options that readAnnotationFiles() uses.
void addAnnotationOptions(Arguments &arguments);
/// Adds the files at `paths` to `data`, and prints what was found in them.
void readAnnotationFiles(const Arguments &arguments, const QStringList &paths, const Model &model, AnnotatedData &data);

} // namespace catscope::cli
