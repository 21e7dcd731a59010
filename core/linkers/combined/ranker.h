#pragma once

#include "core/linkers/combined/feature_extractor.h"

namespace catscope::ranking {

constexpr std::size_t treeDepth = 5;

/// A decision tree with the same split for all nodes of a level, so that it is evaluated without branching.
struct ObliviousTree {
    std::array<std::uint32_t, treeDepth> featureIndices{};
    std::array<float, treeDepth> splitThresholds{}; ///< A greater feature value selects the second child.
    std::array<float, 2 << treeDepth> values{};     ///< Node n has the children 2n and 2n + 1. The root is 1.
};

/// Replaces `missingValue` in trees, so that a missing feature compares lower than any other value.
constexpr float missingSentinel = -1e30F;

/// Scores each concept candidate in log odds against "no mention": a linear model plus gradient-boosted trees.
struct Ranker {
    std::vector<const FeatureGroup *> featureGroups;
    float bias = 0;
    std::vector<float> weights;
    std::vector<ObliviousTree> trees;
    qint64 exampleCount = 0; ///< Number of examples trained on so far.
    /// It was first trained by Catscope 0.2, whose candidates lacked most kinds of variants.
    bool predatesMatchFeatures = false;

    /// Initializes `weights` from each feature's `initialWeight`.
    explicit Ranker(const std::vector<const FeatureGroup *> &enabledGroups);
    explicit Ranker(const QCborValue &stored);
    QCborValue toCbor() const;
    /// Upgrades a ranker that was stored without the feature groups `match` and `wording`. They get weight 0.
    void appendMatchFeatures();

    void scoreRows(std::span<const float> rows, std::vector<float> &scores) const;
    /// Splits the score of `row` into the base score followed by one contribution per feature group.
    std::vector<ScoreContribution> explainScore(std::span<const float> row) const;
};

/// Applies softmax to `scores` in place, and returns the probability of "no mention", whose score is 0.
double toProbabilities(std::span<float> scores, bool allowsNoMention = true);

} // namespace catscope::ranking
