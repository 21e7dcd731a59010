#pragma once

#include "core/project/regression_cases.h"

namespace catscope {

struct RegressionResult {
    RegressionCase regressionCase;
    QString predictedCui; ///< Empty if the model does not link the span.

    bool isPassed() const { return (predictedCui == regressionCase.cui) == regressionCase.isLinkExpected; }
};

/// Runs `model` alone, without the project's filter and phrase decisions, on each of `cases`.
std::vector<RegressionResult> checkRegressionCases(const Project &project, std::span<const RegressionCase> cases,
                                                   const Model &model, const Progress &progress = {});

} // namespace catscope
