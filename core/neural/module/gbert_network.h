#pragma once

#include "core/neural/gbert_service.h"
#include "core/neural/module/backend.h"

#include <random>

namespace catscope::neural {

struct DropoutState {
    double probability = 0;
    std::mt19937_64 generator;
};

/// G-BERT's forward pass, for both inference and training. It keeps references to `config` and `parameters`.
class GBertNetwork {
public:
    /// Applies dropout if `dropout` is not null, as in training.
    GBertNetwork(const GBertConfig &config, const Parameters &parameters, DropoutState *dropout = nullptr)
        : m_config(config), m_parameters(parameters), m_dropout(dropout)
    {
    }

    /// Computes and caches all code vectors. The parameters must not change afterwards.
    void cacheCodeVectors();
    const at::Tensor &getCachedCodeVectors(CodeKind kind) const { return m_codeVectors[kind]; }

    /// Returns, for each kind of code, one vector per visit.
    std::array<at::Tensor, 2> encode(std::span<const VisitCodes> visits) const;
    /// Returns the logits of all codes of `targetKind`, given the encoded codes of `sourceKind`.
    at::Tensor computePretrainingLogits(const at::Tensor &encoded, CodeKind sourceKind, CodeKind targetKind) const;
    /// Returns the logit of each drug for each of `inputs`.
    at::Tensor computeDrugLogits(std::span<const PredictionInput> inputs) const;

private:
    class CodeSetTable;
    struct TokenLayout;

    at::Tensor computeCodeVectors(CodeKind kind, const std::vector<std::int64_t> &codes) const;
    at::Tensor computeTokenVectors(const TokenLayout &layout) const;
    at::Tensor applySelfAttention(const std::string &layerPrefix, const at::Tensor &rows, const TokenLayout &layout,
                                  bool isLastLayer) const;
    at::Tensor encode(const CodeSetTable &sets) const;
    at::Tensor applyLinear(const std::string &name, const at::Tensor &rows) const;
    at::Tensor applyLayerNorm(const std::string &name, const at::Tensor &rows) const;
    at::Tensor applyDropout(const at::Tensor &values, double maxProbability = 1) const;

    const GBertConfig &m_config;
    const Parameters &m_parameters;
    DropoutState *m_dropout;
    std::array<at::Tensor, 2> m_codeVectors;
};

const GBertService &getGBertService();

} // namespace catscope::neural
