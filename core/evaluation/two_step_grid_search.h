#pragma once

#include "core/evaluation/document_splits.h"
#include "core/evaluation/statistics.h"

namespace catscope {

/// Linker options and their result on the test documents.
struct ScoredOptions {
    LinkerOptions options;
    Evaluation evaluation;
    ConfusionScores scores;
};

struct TwoStepGridSearchResult {
    ScoredOptions current;
    ScoredOptions withoutTypes; ///< The context linker at its best threshold.
    ScoredOptions withTypes;
    /// The search grid at the best threshold, on the training documents. `f1Scores` is indexed by
    /// [sharpness][midpoint].
    std::vector<double> midpoints;
    std::vector<double> sharpnesses;
    std::vector<Estimate> f1Scores;
    Estimate baselineF1;  ///< Of `withoutTypes`, on the training documents.
    PairedTest typesTest; ///< `withoutTypes` against `withTypes`.
    PairedTest bestTest;  ///< `current` against getBest().

    bool isTwoStepBetter() const { return typesTest.isBetter(); }
    const ScoredOptions &getBest() const { return isTwoStepBetter() ? withTypes : withoutTypes; }
};

/// Searches for the midpoint, sharpness and threshold that maximize F1 on `split.trainingSets`, and scores the results
/// on `split.testSets`.
TwoStepGridSearchResult runTwoStepGridSearch(const Model &model, const TrainTestSplit &split,
                                             const Progress &progress = {});

} // namespace catscope
