#pragma once

#include "core/base/progress.h"
#include "core/linkers/combined/ranker.h"

namespace catscope::ranking {

/// Training examples: the feature rows of mention candidates, with their gold labels.
struct RankingExamples {
    struct Group {
        std::size_t firstRow = 0;
        std::size_t rowCount = 0;
        int goldIndex = -1; ///< Index of the correct row in the group; -1 for no mention.
        /// False for an augmented example, which trains only the choice among concepts.
        bool allowsNoMention = true;
        HashKey documentHash = 0;
        bool isFromFullyAnnotatedDocument = false;
    };

    std::vector<float> rows;
    std::vector<Group> groups;
    /// In the fully annotated documents, including those for which no candidate was generated.
    std::size_t goldAnnotationCount = 0;
};

/// Trains the weights of `ranker` by Newton's method, L2-regularized toward their previous values.
void trainRankerWeights(Ranker &ranker, const RankingExamples &examples, const Progress &progress);
/// Calls trainRankerWeights(), then adds gradient-boosted trees with early stopping on held-out documents.
void trainRanker(Ranker &ranker, const RankingExamples &examples, quint64 seed, const Progress &progress);

/// Returns the link probability threshold that maximizes F1, or `std::nullopt` if there are fewer than 500 gold
/// annotations.
std::optional<double> findBestThreshold(const Ranker &ranker, const RankingExamples &examples);

} // namespace catscope::ranking
