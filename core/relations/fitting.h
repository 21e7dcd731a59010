#pragma once

#include "core/evaluation/statistics.h"
#include "core/relations/objective.h"

namespace catscope::relations {

struct FitResult {
    std::vector<float> weights;
    double threshold = 0.5;
    /// Measured at `threshold` on a held-out 20% of the labels, before the final fit on all labels.
    std::optional<Estimate> validationF1{};
    int pseudoLabelCount = 0; ///< Pairs that were labeled by bootstrapping.
};

/// Runs one bootstrapping round: adds the most confident unlabeled pairs to `labels`, up to 10% of the gold label count
/// and in the same class ratio. Returns the number of pairs added.
int addPseudoLabels(const TrainingSample &sample, std::span<const double> probabilities, std::vector<Label> &labels);

/// The labels that are held out together.
enum class HoldoutUnit : std::uint8_t { ConceptPair, Document };

/// Trains on the labels of `sample`, which was built from `graphLabels` and `extractor`. If there are enough, 20% are
/// held out, from the label prior too, to set the threshold and to stop bootstrapping early.
FitResult fitModel(TrainingSample sample, ArcFeatureExtractor &extractor, std::span<const Label> graphLabels,
                   HoldoutUnit holdoutUnit, const Progress &progress = {});

} // namespace catscope::relations
