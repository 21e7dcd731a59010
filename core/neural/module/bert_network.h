#pragma once

#include "core/neural/bert_service.h"
#include "core/neural/module/backend.h"

namespace catscope::neural {

/// BERT's forward pass, for both inference and training. Gradients propagate to the `parameters` given to the
/// constructor.
class BertNetwork {
public:
    BertNetwork(const BertConfig &config, const Parameters &parameters, Precision precision);

    struct Output {
        at::Tensor mentionVectors; ///< One unit vector per mention.
        at::Tensor maskedStates;   ///< The last layer's hidden state for each masked token.
    };
    Output forward(std::span<const InputSequence> sequences, std::span<const MaskedToken> maskedTokens = {}) const;
    at::Tensor computeHiddenStates(const std::vector<TokenId> &tokenIds) const;
    /// Returns the MLM logits over the vocabulary for each row of `maskedStates`.
    at::Tensor predictMaskedTokens(const at::Tensor &maskedStates) const;

private:
    /// Sequences of similar length, padded to `length`.
    struct Bucket {
        std::int64_t length = 0;
        std::vector<std::int64_t> tokenIds{};
        std::vector<std::int64_t> isPadding{};
        std::vector<std::int64_t> outputIndices{}; ///< Indices into `tokenIds` whose final hidden state is needed.

        void addSequence(const std::vector<TokenId> &sequence, const std::vector<int> &outputPositions);
    };

    at::Tensor computeOutputStates(const Bucket &bucket) const;
    at::Tensor applySelfAttention(const std::string &layerPrefix, const at::Tensor &states,
                                  const at::Tensor &padding) const;
    at::Tensor applyLinear(const std::string &name, const at::Tensor &rows) const;
    at::Tensor applyLayerNorm(const std::string &name, const at::Tensor &rows) const;

    BertConfig m_config;
    at::ScalarType m_matmulType;
    Parameters m_parameters;
};

const BertService &getBertService();

} // namespace catscope::neural
