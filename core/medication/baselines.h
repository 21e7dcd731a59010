#pragma once

#include "core/medication/scoring.h"

namespace catscope::medication {

/// Fits three baselines (most frequent drugs, repeat the last visit, logistic regression) and evaluates them on the
/// test patients.
std::vector<NamedScores> evaluateBaselines(const Cohort &cohort, quint64 seed, const Progress &progress = {});

/// Returns, for each code, the smoothed fraction of training visits that contain it. It is never 0 or 1.
std::vector<float> computeCodeFrequencies(const Cohort &cohort, CodeKind kind, quint64 seed);

} // namespace catscope::medication
