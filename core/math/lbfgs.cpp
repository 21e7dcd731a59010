#include "core/math/lbfgs.h"

#include "core/math/vectors.h"

#include <deque>

namespace catscope::relations {
namespace {

struct CorrectionPair {
    Eigen::VectorXf pointChange;
    Eigen::VectorXf gradientChange;
    float curvature = 0;
    float alpha = 0;
};

Eigen::VectorXf computeDescentDirection(const Eigen::VectorXf &gradient, std::deque<CorrectionPair> &corrections)
{
    if (corrections.empty())
        return -gradient.normalized();
    Eigen::VectorXf direction = -gradient;
    for (std::size_t remainingCount = corrections.size(); remainingCount > 0; --remainingCount) {
        CorrectionPair &correction = corrections[remainingCount - 1];
        correction.alpha = correction.pointChange.dot(direction) / correction.curvature;
        direction -= correction.alpha * correction.gradientChange;
    }
    direction *= corrections.back().curvature / corrections.back().gradientChange.squaredNorm();
    for (const CorrectionPair &correction : corrections)
        direction += (correction.alpha - correction.gradientChange.dot(direction) / correction.curvature) *
                     correction.pointChange;
    return direction;
}

} // namespace

void minimizeLbfgs(const LossFunction &loss, std::vector<float> &point, const Progress &progress)
{
    constexpr int maxIterations = 80;
    constexpr int maxHalvings = 20;
    constexpr std::size_t historySize = 8;
    constexpr double minRelativeDecrease = 1e-5;
    auto currentPoint = mapMutableVector(point.data(), point.size());
    Eigen::VectorXf gradient(currentPoint.size());
    Eigen::VectorXf nextGradient(currentPoint.size());
    Eigen::VectorXf nextPoint;
    double value = loss(point, {gradient.data(), point.size()});
    std::deque<CorrectionPair> corrections;
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        Eigen::VectorXf pointChange = computeDescentDirection(gradient, corrections);
        double nextValue = 0;
        for (int halvingCount = 0;; ++halvingCount, pointChange /= 2) {
            progress.report(iteration, maxIterations);
            if (halvingCount == maxHalvings)
                return;
            nextPoint = currentPoint + pointChange;
            nextValue = loss({nextPoint.data(), point.size()}, {nextGradient.data(), point.size()});
            if (nextValue <= value + 1e-4 * double(pointChange.dot(gradient)))
                break;
        }
        currentPoint = nextPoint;
        if (value - nextValue <= minRelativeDecrease * std::abs(value))
            return;
        if (const float curvature = pointChange.dot(nextGradient - gradient); curvature > 0)
            corrections.push_back({std::move(pointChange), nextGradient - gradient, curvature});
        if (corrections.size() > historySize)
            corrections.pop_front();
        value = nextValue;
        gradient.swap(nextGradient);
    }
}

} // namespace catscope::relations
