#pragma once

#include "core/evaluation/statistics.h"

namespace catscope {

/// The scores of two models on the same gold documents.
struct ScoreDiff {
    qint64 documentCount = 0;
    ConfusionScores before;
    ConfusionScores after;
    PairedTest pairedTest;
    qint64 fixedCount = 0;
    qint64 brokenCount = 0;

    /// Whether F1 is significantly lower, or spans are broken and none is fixed.
    bool isRegression() const { return pairedTest.isWorse() || (brokenCount > 0 && fixedCount == 0); }
    QString formatSummary() const;
    QJsonObject toJson() const;
};

/// `predictionChanges`, if not null, receives the broken and the fixed spans, which point into `sets`.
ScoreDiff compareScores(const Model &before, const LinkerOptions &optionsBefore, const Model &after,
                        const AnnotatedSets &sets, std::vector<PredictionChange> *predictionChanges,
                        const Progress &progress = {});

} // namespace catscope
