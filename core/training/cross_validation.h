#pragma once

#include "core/evaluation/document_splits.h"
#include "core/evaluation/statistics.h"
#include "core/training/trainer.h"

namespace catscope {

struct LearningCurvePoint {
    qint64 documentCount = 0; ///< Number of documents trained on so far.
    ConfusionScores scores;
};

/// The effect of a training run on documents that neither it nor any earlier run was trained on.
struct ValidationResult {
    Evaluation before;
    Evaluation after;
    std::vector<LearningCurvePoint> learningCurve;
};

struct CrossValidationOptions {
    LinkerId linker = contextLinkerId;
    TrainingOptions training{};
    int foldCount = 1; ///< 1 holds out a fifth of the documents.
};

ModelEditor createEditorForLinker(const Model &model, LinkerId linker);

/// Returns the splits of runCrossValidation().
std::vector<TrainTestSplit> createValidationSplits(const Model &model, const AnnotatedSets &sets,
                                                   const CrossValidationOptions &options);

/// Trains on part of `sets` and scores the rest, before and after. Documents that `model` has been trained on are never
/// held out.
ValidationResult runCrossValidation(const Model &model, const AnnotatedSets &sets,
                                    const CrossValidationOptions &options, const Progress &progress = {});

struct LinkerRecommendation {
    LinkerId linker = contextLinkerId;
    ConfusionScores scores;
    ConfusionScores currentLinkerScores;
};

/// Trains the other linkers on the same splits as runCrossValidation(), and returns the best one that is significantly
/// better than `currentEvaluation`, which is that function's result for `options.linker`.
std::optional<LinkerRecommendation> findBetterLinker(const Model &model, const AnnotatedSets &sets,
                                                     const CrossValidationOptions &options,
                                                     const Evaluation &currentEvaluation,
                                                     const Progress &progress = {});

} // namespace catscope
