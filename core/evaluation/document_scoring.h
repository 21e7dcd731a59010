#pragma once

#include "core/evaluation/evaluation.h"
#include "core/evaluation/gold_annotations.h"
#include "core/linking/annotator.h"

namespace catscope {

/// Appends the counts and errors of one document to `evaluation`. Returns the predictions that `gold` can judge.
std::set<SpanCuiLabel> scoreEntities(const Document &document, const GoldAnnotations &gold,
                                     std::span<const LinkedEntity> entities, const Model &model,
                                     Evaluation &evaluation);

enum class LinkChangeKind : std::uint8_t { Unchanged, Unreviewed, Fixed, Broken, IncorrectEitherWay };

/// An empty CUI means that `span` is not linked.
LinkChangeKind classifyLinkChange(const GoldAnnotations &gold, Span span, const QString &cuiBefore,
                                  const QString &cuiAfter);

} // namespace catscope
