#include "core/neural/module/adamw.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/zeros_like.h>

#include <cmath>

namespace catscope::neural {

const at::Tensor &AdamW::getOrCreateMoment(const std::string &name, const at::Tensor &parameter)
{
    at::Tensor &moment = m_moments[name];
    if (!moment.defined())
        moment = at::zeros_like(parameter);
    return moment;
}

void AdamW::step(const Parameters &parameters, double learningRate, double weightDecay)
{
    constexpr double beta1 = 0.9;
    constexpr double beta2 = 0.999;
    constexpr double epsilon = 1e-8;
    const at::NoGradGuard noGradients;
    ++m_stepCount;
    double squaredNorm = 0;
    for (const auto &[name, parameter] : parameters) {
        at::Tensor &gradient = parameter.mutable_grad();
        if (!gradient.defined())
            continue;
        gradient = gradient.to_dense();
        squaredNorm += gradient.flatten().dot(gradient.flatten()).item<double>();
    }
    const double clipScale = 1 / std::max(1.0, std::sqrt(squaredNorm));
    const double secondMomentCorrection = std::sqrt(1 - std::pow(beta2, m_stepCount));
    const double stepSize = learningRate * secondMomentCorrection / (1 - std::pow(beta1, m_stepCount));
    for (const auto &[name, parameter] : parameters) {
        at::Tensor &gradient = parameter.mutable_grad();
        if (!gradient.defined())
            continue;
        const at::Tensor &firstMoment = getOrCreateMoment(name + ".mean", parameter);
        const at::Tensor &secondMoment = getOrCreateMoment(name + ".square", parameter);
        firstMoment.mul_(beta1).add_(gradient, clipScale * (1 - beta1));
        secondMoment.mul_(beta2).addcmul_(gradient, gradient, clipScale * clipScale * (1 - beta2));
        parameter.mul_(1 - learningRate * weightDecay)
            .addcdiv_(firstMoment, gradient.copy_(secondMoment).sqrt_().add_(epsilon * secondMomentCorrection),
                      -stepSize);
        gradient.reset();
    }
}

} // namespace catscope::neural
