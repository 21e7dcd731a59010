#pragma once

#include "core/diagnosis/error_analysis.h"

namespace catscope {

/// Returns createEvaluationReport() with relaxed and document-level scores, "causes" and "suspects"; without scored
/// documents, only the suspects. Each list of examples or phrases has up to `maxExampleCount` items.
QJsonObject createAnalysisReport(const ErrorAnalysis &analysis, qsizetype maxExampleCount);

/// Returns a line with the count of each cause, and one for the suspects, if there are any.
/// They contain no document text.
QStringList formatCauseSummary(const ErrorAnalysis &analysis);

} // namespace catscope
