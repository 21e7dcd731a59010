#pragma once

#include "core/model/model.h"
#include "core/text/span.h"

/// Quirks of MedCAT 2.9 that affect its output. The `context` and `two-step` linkers reproduce them to match a deployed
/// model.
namespace catscope::quirks {

/// Returns the tokens that MedCAT iterates over for an entity, for center words and for the overlap check. With the
/// regex tokenizer it omits the last token, so "infarction" is kept inside "myocardial infarction".
inline Span getEntityTokens(Span tokenSpan, const ModelConfig &config)
{
    return config.tokenizer == u"regex" ? Span{tokenSpan.start, tokenSpan.end - 1} : tokenSpan;
}

/// Where `context_center` ends and `context_right` starts in the output: at the entity's last token, not after it.
inline int getOutputContextBoundary(Span tokenSpan)
{
    return tokenSpan.end - 1;
}

/// Python's min(0.99, x), which turns the NaN of an all-zero vector into the highest score.
inline double capScore(double score)
{
    constexpr double maxScore = 0.99;
    return score < maxScore ? score : maxScore;
}

/// With `filter_before_disamb`, MedCAT applies the concept filter to types. A list of allowed CUIs then excludes every
/// type that it does not list, and the type similarity is not used.
inline bool isTypeFilteredOut(const ModelConfig &config, const SemanticType &type)
{
    return config.filterBeforeDisambiguation && !config.allowedCuis.isEmpty() &&
           !config.allowedCuis.contains(toQString(typeEntryPrefix) + toQString(type.id));
}

} // namespace catscope::quirks
