#include "core/neural/module/bert_network.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/zeros.h>

#include <cmath>
#include <numeric>

namespace catscope::neural {
namespace {

/// Returns, for each sequence, the sorted positions whose final hidden states are used.
std::vector<std::vector<int>> collectOutputPositions(std::span<const InputSequence> sequences,
                                                     std::span<const MaskedToken> maskedTokens)
{
    std::vector<std::vector<int>> positionsBySequence(sequences.size());
    for (const MaskedToken &maskedToken : maskedTokens)
        positionsBySequence[std::size_t(maskedToken.sequenceIndex)].push_back(maskedToken.position);
    for (std::size_t i = 0; i < sequences.size(); ++i) {
        for (const Span mention : sequences[i].mentions) {
            for (int position = mention.start; position < mention.end; ++position)
                positionsBySequence[i].push_back(position);
        }
        std::ranges::sort(positionsBySequence[i]);
        positionsBySequence[i].erase(std::unique(positionsBySequence[i].begin(), positionsBySequence[i].end()),
                                     positionsBySequence[i].end());
    }
    return positionsBySequence;
}

} // namespace

BertNetwork::BertNetwork(const BertConfig &config, const Parameters &parameters, Precision precision)
    : m_config(config), m_matmulType(precision == Precision::Fastest && hasFastBfloat16() ? at::kBFloat16 : at::kFloat)
{
    for (const auto &[name, parameter] : parameters) {
        const bool isMatmulParameter = name.starts_with("encoder.") && !name.contains("LayerNorm");
        m_parameters[name] = isMatmulParameter ? parameter.to(m_matmulType) : parameter;
    }
}

void BertNetwork::Bucket::addSequence(const std::vector<TokenId> &sequence, const std::vector<int> &outputPositions)
{
    const std::int64_t start = std::ssize(tokenIds);
    for (const int position : outputPositions)
        outputIndices.push_back(start + position);
    tokenIds.insert(tokenIds.end(), sequence.begin(), sequence.end());
    isPadding.resize(tokenIds.size(), 0);
    tokenIds.resize(std::size_t(start + length), 0);
    isPadding.resize(tokenIds.size(), 1);
}

at::Tensor BertNetwork::applyLinear(const std::string &name, const at::Tensor &rows) const
{
    return applyDense(rows, m_parameters.at(name + ".weight"), m_parameters.at(name + ".bias"));
}

at::Tensor BertNetwork::applyLayerNorm(const std::string &name, const at::Tensor &rows) const
{
    return at::layer_norm(rows, {m_config.hiddenSize}, m_parameters.at(name + ".LayerNorm.weight"),
                          m_parameters.at(name + ".LayerNorm.bias"), m_config.layerNormEpsilon);
}

at::Tensor BertNetwork::applySelfAttention(const std::string &layerPrefix, const at::Tensor &states,
                                           const at::Tensor &padding) const
{
    const int headSize = m_config.hiddenSize / m_config.headCount;
    const at::Tensor rows = states.to(m_matmulType);
    const auto splitHeads = [&](const char *projectionName) {
        return applyLinear(layerPrefix + "attention.self." + projectionName, rows)
            .view({padding.size(0), -1, m_config.headCount, headSize})
            .transpose(1, 2)
            .contiguous();
    };
    const at::Tensor scores =
        splitHeads("query").mul(1 / std::sqrt(headSize)).matmul(splitHeads("key").transpose(2, 3));
    return scores.add_(padding)
        .softmax(-1)
        .matmul(splitHeads("value"))
        .transpose(1, 2)
        .reshape({-1, m_config.hiddenSize});
}

at::Tensor BertNetwork::computeOutputStates(const Bucket &bucket) const
{
    constexpr double maskedLogit = -1e9;
    const at::Tensor padding =
        toDevice(bucket.isPadding).view({-1, 1, 1, bucket.length}).to(m_matmulType).mul(maskedLogit);
    const at::Tensor positionEmbeddings = m_parameters.at("embeddings.position_embeddings.weight")
                                              .narrow(0, 0, bucket.length)
                                              .add(m_parameters.at("embeddings.token_type_embeddings.weight")[0]);
    // Sparse, or each bucket would make a gradient the size of the vocabulary.
    at::Tensor states = at::embedding(m_parameters.at("embeddings.word_embeddings.weight"),
                                      toDevice(bucket.tokenIds).view({-1, bucket.length}), -1, false, true);
    states = applyLayerNorm("embeddings", states.add(positionEmbeddings).view({-1, m_config.hiddenSize}));
    for (int i = 0; i < m_config.layerCount; ++i) {
        const std::string layerPrefix = "encoder.layer." + std::to_string(i) + '.';
        at::Tensor attentionOutput = applySelfAttention(layerPrefix, states, padding);
        // The remaining operations are position-wise, so unused positions can be dropped.
        if (i + 1 == m_config.layerCount) {
            const at::Tensor outputIndices = toDevice(bucket.outputIndices);
            attentionOutput = attentionOutput.index_select(0, outputIndices);
            states = states.index_select(0, outputIndices);
        }
        states = applyLayerNorm(layerPrefix + "attention.output",
                                states.add(applyLinear(layerPrefix + "attention.output.dense", attentionOutput)));
        const at::Tensor intermediate = at::gelu(applyLinear(layerPrefix + "intermediate.dense", states));
        states =
            applyLayerNorm(layerPrefix + "output", states.add(applyLinear(layerPrefix + "output.dense", intermediate)));
    }
    return states;
}

BertNetwork::Output BertNetwork::forward(std::span<const InputSequence> sequences,
                                         std::span<const MaskedToken> maskedTokens) const
{
    constexpr std::size_t tokensPerBucket = 1024; // Larger buckets would not fit in the CPU cache.
    const std::vector<std::vector<int>> positionsBySequence = collectOutputPositions(sequences, maskedTokens);
    std::vector<std::size_t> order(sequences.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return sequences[i].tokenIds.size(); });

    std::vector<at::Tensor> bucketStates;
    std::vector<std::int64_t> firstRows(sequences.size());
    std::int64_t rowCount = 0;
    for (auto next = order.begin(); next != order.end();) {
        Bucket bucket{std::ssize(sequences[*next].tokenIds)};
        for (; next != order.end() && bucket.tokenIds.size() < tokensPerBucket &&
               2 * std::ssize(sequences[*next].tokenIds) >= bucket.length;
             ++next) {
            firstRows[*next] = rowCount + std::ssize(bucket.outputIndices);
            bucket.addSequence(sequences[*next].tokenIds, positionsBySequence[*next]);
        }
        rowCount += std::ssize(bucket.outputIndices);
        bucketStates.push_back(computeOutputStates(bucket));
    }
    const at::Tensor states = at::cat(bucketStates);
    const auto findRow = [&](std::size_t sequenceIndex, int position) {
        return firstRows[sequenceIndex] + (std::ranges::lower_bound(positionsBySequence[sequenceIndex], position) -
                                           positionsBySequence[sequenceIndex].begin());
    };

    std::vector<std::int64_t> pooledRows;
    std::vector<std::int64_t> mentionIndices;
    std::vector<std::int64_t> mentionLengths;
    for (std::size_t i = 0; i < sequences.size(); ++i) {
        for (const Span mention : sequences[i].mentions) {
            for (int position = mention.start; position < mention.end; ++position)
                pooledRows.push_back(findRow(i, position));
            mentionIndices.resize(pooledRows.size(), std::ssize(mentionLengths));
            mentionLengths.push_back(mention.getLength());
        }
    }
    std::vector<std::int64_t> maskedRows;
    for (const MaskedToken &maskedToken : maskedTokens)
        maskedRows.push_back(findRow(std::size_t(maskedToken.sequenceIndex), maskedToken.position));
    const at::Tensor sums = at::zeros({std::ssize(mentionLengths), m_config.hiddenSize}, states.options())
                                .index_add(0, toDevice(mentionIndices), states.index_select(0, toDevice(pooledRows)));
    const at::Tensor projected = applyLinear("projection", sums.div(toDevice(mentionLengths).unsqueeze(1)));
    return {projected.div(projected.norm(2, {1}, true).clamp_min(1e-12)), states.index_select(0, toDevice(maskedRows))};
}

at::Tensor BertNetwork::computeHiddenStates(const std::vector<TokenId> &tokenIds) const
{
    std::vector<int> allPositions(tokenIds.size());
    std::iota(allPositions.begin(), allPositions.end(), 0);
    Bucket bucket{std::ssize(tokenIds)};
    bucket.addSequence(tokenIds, allPositions);
    return computeOutputStates(bucket);
}

at::Tensor BertNetwork::predictMaskedTokens(const at::Tensor &maskedStates) const
{
    const std::string headPrefix = "cls.predictions.transform";
    return applyDense(applyLayerNorm(headPrefix, at::gelu(applyLinear(headPrefix + ".dense", maskedStates))),
                      m_parameters.at("embeddings.word_embeddings.weight").to(m_matmulType),
                      m_parameters.at("cls.predictions.bias").to(m_matmulType))
        .to(at::kFloat);
}

} // namespace catscope::neural
