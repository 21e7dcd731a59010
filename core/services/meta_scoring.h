#pragma once

#include "core/evaluation/meta_evaluation.h"
#include "core/services/model_evaluation.h"
#include "core/training/cross_validation.h"

namespace catscope {

/// Scores the meta-annotation tasks on the same documents as evaluateHeldOut().
MetaScores evaluateMetaHeldOut(const Model &model, const QString &assertionRules, const AnnotatedSets &sets,
                               TrainingDocumentPolicy policy, const Progress &progress = {});

struct MetaValidation {
    MetaScores before;
    MetaScores after;
};

/// Trains and scores the meta-annotation tasks on the same splits as runCrossValidation().
MetaValidation runMetaCrossValidation(const Model &model, const QString &assertionRules, const AnnotatedSets &sets,
                                      const CrossValidationOptions &options, const Progress &progress = {});

bool hasConfirmedMetaAnnotations(const AnnotatedSets &sets);

} // namespace catscope
