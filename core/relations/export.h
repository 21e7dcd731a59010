#pragma once

#include "core/relations/analysis.h"

namespace catscope::relations {

enum class ExportFormat : std::uint8_t { Csv, GraphMl };

/// GraphML for the suffix .graphml, else CSV.
ExportFormat detectExportFormat(const QString &path);

/// Writes the predictions and then the hypotheses, in rank order. The output contains document names but no document
/// text. With a trained model, GraphML omits pairs that are not accepted unless `verdicts` confirms them.
void exportAnalysis(const Analysis &analysis, const Verdicts &verdicts, const QString &path, ExportFormat format,
                    const Progress &progress = {});

} // namespace catscope::relations
