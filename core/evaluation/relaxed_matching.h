#pragma once

#include "core/evaluation/gold_annotations.h"
#include "core/evaluation/statistics.h"

namespace catscope {

enum class MatchingRule : std::uint8_t {
    Exact,
    Overlap,             ///< The same concept at an overlapping span.
    Hierarchy,           ///< The same concept, a parent or a child at the same span.
    OverlapAndHierarchy, ///< Both relaxations.
    DocumentLevel,       ///< The document's set of concepts, regardless of spans.
};
constexpr std::size_t matchingRuleCount = 5;

/// Indexed by MatchingRule.
using MatchCounts = std::array<ConfusionCounts, matchingRuleCount>;
using MatchScores = std::array<ConfusionScores, matchingRuleCount>;

/// Returns the stable identifier of `rule` for output files.
QString getMatchingRuleCode(MatchingRule rule);
QString getMatchingRuleLabel(MatchingRule rule);

/// Counts the matches in one document. Each label matches at most once, and exact matches come first.
MatchCounts countMatches(const std::set<SpanCuiLabel> &expectedLabels, const std::set<SpanCuiLabel> &predictedLabels,
                         const Hierarchy &hierarchy);
MatchScores computeMatchScores(std::span<const MatchCounts> countsByDocument);

/// Returns, for each of `queries`, the indices of the `targets` that overlap it. Both must be sorted by start.
std::vector<std::vector<std::size_t>> findOverlaps(std::span<const Span> queries, std::span<const Span> targets);

} // namespace catscope
