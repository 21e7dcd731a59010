#include "core/neural/module/adamw.h"
#include "core/neural/module/gbert_network.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>

namespace catscope::neural {
namespace {

/// Returns the mean binary cross-entropy of `logits` against the code set that `getTargetCodes` returns for each row.
at::Tensor computeMultiLabelLoss(const at::Tensor &logits, const auto &getTargetCodes)
{
    Tensor targets{logits.sizes().vec(), std::vector<float>(std::size_t(logits.numel()))};
    for (std::int64_t row = 0; row < targets.shape[0]; ++row) {
        for (const int code : getTargetCodes(row))
            targets.values[row * targets.shape[1] + code] = 1;
    }
    return at::binary_cross_entropy_with_logits(logits, toDevice(targets));
}

class TorchGBertPredictor final : public GBertPredictor {
public:
    TorchGBertPredictor(GBertConfig config, const Weights &weights, int threadCount)
        : m_config(std::move(config)), m_parameters(toDevice(weights)), m_threadCount(threadCount)
    {
        setThreadCount(threadCount);
        m_network.cacheCodeVectors();
    }

    std::vector<float> predict(std::span<const PredictionInput> inputs) const override
    {
        return computeProbabilities([&] { return m_network.computeDrugLogits(inputs); });
    }

    std::vector<float> predictMaskedDrugs(std::span<const VisitCodes> maskedVisits) const override
    {
        return computeProbabilities(
            [&] { return m_network.computePretrainingLogits(m_network.encode(maskedVisits)[Drug], Drug, Drug); });
    }

    std::vector<float> getCodeVectors(CodeKind kind) const override
    {
        return translateTorchErrors([&] { return toFloatVector(m_network.getCachedCodeVectors(kind)); });
    }

private:
    std::vector<float> computeProbabilities(const std::function<at::Tensor()> &computeLogits) const
    {
        return translateTorchErrors([&] {
            const c10::InferenceMode inferenceMode;
            setThreadCount(m_threadCount);
            return toFloatVector(computeLogits().sigmoid());
        });
    }

    GBertConfig m_config;
    Parameters m_parameters;
    int m_threadCount;
    GBertNetwork m_network{m_config, m_parameters};
};

class TorchGBertTrainer final : public GBertTrainer {
public:
    TorchGBertTrainer(GBertConfig config, const TrainingState &state, const GBertTrainerOptions &options)
        : m_config(std::move(config)), m_parameters(toDevice(state.weights)),
          m_optimizer(state.moments, state.stepCount), m_options(options),
          m_dropout{options.dropout, std::mt19937_64(options.seed)}
    {
        for (const auto &entry : m_parameters)
            entry.second.set_requires_grad(true);
    }

    double pretrain(std::span<const VisitCodes> maskedVisits, std::span<const VisitCodes> targetVisits) override
    {
        return runOptimizerStep([&] {
            const std::array<at::Tensor, 2> encoded = m_network.encode(maskedVisits);
            const auto computePairLoss = [&](CodeKind sourceKind, CodeKind targetKind) {
                return computeMultiLabelLoss(
                    m_network.computePretrainingLogits(encoded[sourceKind], sourceKind, targetKind),
                    [&](std::int64_t row) -> const CodeSet & { return targetVisits[row][targetKind]; });
            };
            return computePairLoss(Diagnosis, Diagnosis)
                .add(computePairLoss(Drug, Drug))
                .add(computePairLoss(Diagnosis, Drug))
                .add(computePairLoss(Drug, Diagnosis));
        });
    }

    double fineTune(std::span<const PredictionInput> inputs, std::span<const CodeSet> targetDrugs) override
    {
        return runOptimizerStep([&] {
            return computeMultiLabelLoss(m_network.computeDrugLogits(inputs),
                                         [&](std::int64_t row) -> const CodeSet & { return targetDrugs[row]; });
        });
    }

    TrainingState getState() const override
    {
        return translateTorchErrors([&] {
            return TrainingState{toWeights(m_parameters), m_optimizer.getMoments(), m_optimizer.getStepCount()};
        });
    }

private:
    double runOptimizerStep(const std::function<at::Tensor()> &computeLoss)
    {
        return translateTorchErrors([&] {
            setThreadCount(m_options.threadCount);
            const at::Tensor loss = computeLoss();
            loss.backward();
            m_optimizer.step(m_parameters, m_options.learningRate, 0);
            return loss.item<double>();
        });
    }

    GBertConfig m_config;
    Parameters m_parameters;
    AdamW m_optimizer;
    GBertTrainerOptions m_options;
    DropoutState m_dropout;
    GBertNetwork m_network{m_config, m_parameters, &m_dropout};
};

class TorchGBertService final : public GBertService {
public:
    std::unique_ptr<GBertPredictor> makePredictor(const GBertConfig &config, const Weights &weights,
                                                  int threadCount) const override
    {
        return translateTorchErrors(
            [&] { return std::make_unique<TorchGBertPredictor>(config, weights, threadCount); });
    }

    std::unique_ptr<GBertTrainer> makeTrainer(const GBertConfig &config, const TrainingState &state,
                                              const GBertTrainerOptions &options) const override
    {
        return translateTorchErrors([&] { return std::make_unique<TorchGBertTrainer>(config, state, options); });
    }
};

} // namespace

const GBertService &getGBertService()
{
    static const TorchGBertService service;
    return service;
}

} // namespace catscope::neural
