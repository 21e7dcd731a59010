#include "core/evaluation/relaxed_matching.h"

#include <algorithm>

namespace catscope {
namespace {

struct UnmatchedLabels {
    UnmatchedLabels(const std::set<SpanCuiLabel> &labels, const std::set<SpanCuiLabel> &otherLabels)
    {
        for (const SpanCuiLabel &label : labels) {
            if (!otherLabels.contains(label)) {
                spans.push_back(label.first);
                cuis.push_back(label.second);
            }
        }
    }

    std::vector<Span> spans;
    std::vector<QString> cuis;
};

bool areParentAndChild(const Hierarchy &hierarchy, const QString &firstCui, const QString &secondCui)
{
    const Hierarchy::Node first = hierarchy.find(firstCui.toStdString());
    const Hierarchy::Node second = hierarchy.find(secondCui.toStdString());
    return first != noId && second != noId &&
           (std::ranges::count(hierarchy.getParents(first), second) > 0 ||
            std::ranges::count(hierarchy.getParents(second), first) > 0);
}

ConfusionCounts createMatchCounts(qint64 matchCount, qint64 predictionCount, qint64 goldCount)
{
    return {matchCount, predictionCount - matchCount, goldCount - matchCount};
}

QSet<QString> collectLabelCuis(const std::set<SpanCuiLabel> &labels)
{
    QSet<QString> cuis;
    for (const SpanCuiLabel &label : labels)
        cuis.insert(label.second);
    return cuis;
}

} // namespace

QString getMatchingRuleCode(MatchingRule rule)
{
    constexpr std::array codes{"exact", "overlap", "parent_or_child", "overlap_and_parent_or_child", "document_level"};
    return codes.at(std::size_t(rule));
}

QString getMatchingRuleLabel(MatchingRule rule)
{
    return std::array{Tr::tr("Same span and concept"), Tr::tr("Overlapping span"), Tr::tr("Parent or child concept"),
                      Tr::tr("Overlapping span, parent or child"), Tr::tr("Concepts per document")}
        .at(std::size_t(rule));
}

MatchCounts countMatches(const std::set<SpanCuiLabel> &expectedLabels, const std::set<SpanCuiLabel> &predictedLabels,
                         const Hierarchy &hierarchy)
{
    const UnmatchedLabels expected(expectedLabels, predictedLabels);
    const UnmatchedLabels predicted(predictedLabels, expectedLabels);
    const std::vector<std::vector<std::size_t>> overlaps = findOverlaps(predicted.spans, expected.spans);
    const auto countWith = [&](bool allowsOverlap, bool allowsRelatives) {
        qint64 matchCount = std::ssize(predictedLabels) - std::ssize(predicted.spans);
        std::vector<bool> isMatched(expected.spans.size());
        for (std::size_t i = 0; i < overlaps.size(); ++i) {
            const auto match = std::ranges::find_if(overlaps[i], [&](std::size_t j) {
                return !isMatched[j] && (allowsOverlap || predicted.spans[i] == expected.spans[j]) &&
                       (predicted.cuis[i] == expected.cuis[j] ||
                        (allowsRelatives && areParentAndChild(hierarchy, predicted.cuis[i], expected.cuis[j])));
            });
            if (match != overlaps[i].end()) {
                isMatched[*match] = true;
                ++matchCount;
            }
        }
        return createMatchCounts(matchCount, std::ssize(predictedLabels), std::ssize(expectedLabels));
    };
    const QSet<QString> expectedCuis = collectLabelCuis(expectedLabels);
    const QSet<QString> predictedCuis = collectLabelCuis(predictedLabels);
    return {countWith(false, false), countWith(true, false), countWith(false, true), countWith(true, true),
            createMatchCounts((expectedCuis & predictedCuis).size(), predictedCuis.size(), expectedCuis.size())};
}

MatchScores computeMatchScores(std::span<const MatchCounts> countsByDocument)
{
    MatchScores scores;
    std::vector<ConfusionCounts> ruleCounts(countsByDocument.size());
    for (std::size_t rule = 0; rule < matchingRuleCount; ++rule) {
        std::ranges::transform(countsByDocument, ruleCounts.begin(),
                               [rule](const MatchCounts &counts) { return counts.at(rule); });
        scores.at(rule) = computeScores(ruleCounts);
    }
    return scores;
}

std::vector<std::vector<std::size_t>> findOverlaps(std::span<const Span> queries, std::span<const Span> targets)
{
    std::vector<std::vector<std::size_t>> overlaps(queries.size());
    std::vector<std::size_t> openTargets;
    std::size_t nextTarget = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        for (; nextTarget < targets.size() && targets[nextTarget].start < queries[i].end; ++nextTarget)
            openTargets.push_back(nextTarget);
        std::erase_if(openTargets, [&](std::size_t target) { return targets[target].end <= queries[i].start; });
        std::ranges::copy_if(openTargets, std::back_inserter(overlaps[i]),
                             [&](std::size_t target) { return targets[target].overlaps(queries[i]); });
    }
    return overlaps;
}

} // namespace catscope
