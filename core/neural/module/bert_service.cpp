#include "core/neural/module/adamw.h"
#include "core/neural/module/bert_network.h"

#include <ATen/core/grad_mode.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/zeros.h>

namespace catscope::neural {
namespace {

/// Returns ln(1 + Σ exp(x)) for each row of `exponents`, over the entries where `mask` is true.
at::Tensor computeLog1pSumExp(const at::Tensor &exponents, const at::Tensor &mask)
{
    constexpr double maskedExponent = -1e4;
    const at::Tensor zeroColumn = at::zeros({exponents.size(0), 1}, exponents.options());
    return at::cat({zeroColumn, exponents.masked_fill(mask.logical_not(), maskedExponent)}, 1).logsumexp({1});
}

/// SapBERT's miner and loss, with the settings of its released code.
at::Tensor computeMultiSimilarityLosses(const at::Tensor &vectors, std::span<const MentionLabel> labels)
{
    constexpr double margin = 0.2;
    constexpr double alpha = 1;
    constexpr double beta = 60;
    constexpr double base = 0.5;
    constexpr double sentinelDistance = 10;
    const auto computeEqualityMask = [&](std::int64_t MentionLabel::*field) {
        std::vector<std::int64_t> values;
        std::ranges::transform(labels, std::back_inserter(values), field);
        const at::Tensor row = toDevice(values);
        return row.unsqueeze(1).eq(row);
    };
    const at::Tensor isNegative = computeEqualityMask(&MentionLabel::classId).logical_not();
    const at::Tensor isPositive = isNegative.logical_or(computeEqualityMask(&MentionLabel::sourceId)).logical_not();
    const at::Tensor similarities = vectors.mm(vectors.t());

    const at::Tensor distances = similarities.detach().mul(-2).add(2).clamp_min(0).sqrt();
    const at::Tensor nearestNegative =
        distances.masked_fill(isNegative.logical_not(), sentinelDistance).amin({1}, true);
    const at::Tensor farthestPositive =
        distances.masked_fill(isPositive.logical_not(), -sentinelDistance).amax({1}, true);
    const at::Tensor hardPositives = isPositive.logical_and(distances.ge(nearestNegative.sub(margin)));
    const at::Tensor hardNegatives = isNegative.logical_and(distances.le(farthestPositive.add(margin)));

    const at::Tensor shiftedSimilarities = similarities.sub(base);
    return computeLog1pSumExp(shiftedSimilarities.mul(-alpha), hardPositives)
        .div(alpha)
        .add(computeLog1pSumExp(shiftedSimilarities.mul(beta), hardNegatives).div(beta));
}

class InferenceBert final : public Bert {
public:
    InferenceBert(const BertConfig &config, const Weights &weights, Precision precision)
        : m_network(config, toDevice(weights), precision)
    {
    }

    std::vector<float> embed(std::span<const InputSequence> sequences, int threadCount) const override
    {
        if (sequences.empty())
            return {};
        return translateTorchErrors([&] {
            const c10::InferenceMode inferenceMode;
            setThreadCount(threadCount);
            return toFloatVector(m_network.forward(sequences).mentionVectors);
        });
    }

    std::vector<float> computeHiddenStates(const std::vector<TokenId> &tokenIds) const override
    {
        return translateTorchErrors([&] { return toFloatVector(m_network.computeHiddenStates(tokenIds)); });
    }

private:
    BertNetwork m_network;
};

class TorchBertTrainer final : public BertTrainer {
public:
    TorchBertTrainer(const BertConfig &config, const TrainingState &state, int topLayerCount, Precision precision,
                     int threadCount)
        : m_config(config), m_precision(precision), m_threadCount(threadCount), m_parameters(toDevice(state.weights)),
          m_optimizer(state.moments, state.stepCount)
    {
        const std::string layerPrefix = "encoder.layer.";
        for (const auto &[name, parameter] : m_parameters) {
            if (name.starts_with(layerPrefix))
                parameter.set_requires_grad(std::stoi(name.substr(layerPrefix.size())) >=
                                            config.layerCount - topLayerCount);
            else
                parameter.set_requires_grad(!name.starts_with("embeddings.") || topLayerCount >= config.layerCount);
        }
    }

    double trainStep(const TrainingBatch &batch, double learningRate) override
    {
        return translateTorchErrors([&] {
            constexpr double mlmLossWeight = 0.1;
            setThreadCount(m_threadCount);
            const BertNetwork network(m_config, m_parameters, m_precision);
            const BertNetwork::Output output = network.forward(batch.sequences, batch.maskedTokens);
            const at::Tensor loss = computeMultiSimilarityLosses(output.mentionVectors, batch.labels).mean();
            std::vector<std::int64_t> targetIds;
            std::ranges::transform(batch.maskedTokens, std::back_inserter(targetIds), &MaskedToken::targetId);
            if (targetIds.empty())
                loss.backward();
            else
                loss.add(at::cross_entropy_loss(network.predictMaskedTokens(output.maskedStates), toDevice(targetIds)),
                         mlmLossWeight)
                    .backward();
            m_optimizer.step(m_parameters, learningRate);
            return loss.item<double>();
        });
    }

    TrainingState getState() const override
    {
        return translateTorchErrors([&] {
            return TrainingState{toWeights(m_parameters), m_optimizer.getMoments(), m_optimizer.getStepCount()};
        });
    }

private:
    BertConfig m_config;
    Precision m_precision;
    int m_threadCount;
    Parameters m_parameters;
    AdamW m_optimizer;
};

class TorchBertService final : public BertService {
public:
    std::unique_ptr<Bert> makeBert(const BertConfig &config, const Weights &weights, Precision precision) const override
    {
        return translateTorchErrors([&] { return std::make_unique<InferenceBert>(config, weights, precision); });
    }

    std::unique_ptr<BertTrainer> makeTrainer(const BertConfig &config, const TrainingState &state, int topLayerCount,
                                             Precision precision, int threadCount) const override
    {
        return translateTorchErrors(
            [&] { return std::make_unique<TorchBertTrainer>(config, state, topLayerCount, precision, threadCount); });
    }

    std::vector<float> computeAnchorLosses(const Tensor &vectors, std::span<const MentionLabel> labels) const override
    {
        return translateTorchErrors(
            [&] { return toFloatVector(computeMultiSimilarityLosses(toDevice(vectors), labels)); });
    }
};

} // namespace

const BertService &getBertService()
{
    static const TorchBertService service;
    return service;
}

} // namespace catscope::neural
