#pragma once

#include "core/neural/training_state.h"

#include <array>
#include <memory>
#include <span>

/// The neural module's interface for G-BERT. The module does not validate its input: callers check shapes and codes.
namespace catscope::neural {

/// Also the index into arrays that have one element per kind of code.
enum CodeKind : std::uint8_t { Diagnosis, Drug };
constexpr std::array<CodeKind, 2> codeKinds{Diagnosis, Drug};

using CodeSet = std::vector<int>;
using VisitCodes = std::array<CodeSet, 2>;
constexpr int maskedCode = -1;

/// The first nodes are the codes; the remaining nodes are their ancestor categories.
struct CodeGraph {
    std::vector<std::vector<int>> children;  ///< For each node.
    std::vector<std::vector<int>> ancestors; ///< For each code.
};

struct GBertConfig {
    static constexpr int headCount = 4;
    static constexpr int layerCount = 2;

    int hiddenSize = 300;
    bool usesOntology = true;
    std::array<CodeGraph, 2> graphs;

    std::int64_t getCodeCount(CodeKind kind) const { return std::ssize(graphs[kind].ancestors); }
};

/// The input of one prediction. It cannot contain the visit's own drugs or later visits, which prevents label leakage.
struct PredictionInput {
    std::span<const VisitCodes> previousVisits;
    CodeSet diagnoses;
    const VisitCodes *excludedVisit = nullptr; ///< An element of `previousVisits` to ignore, or null.
};

/// Thread-safe.
class GBertPredictor {
public:
    virtual ~GBertPredictor() = default;
    /// Returns the probability of each drug for each of `inputs`.
    virtual std::vector<float> predict(std::span<const PredictionInput> inputs) const = 0;
    /// Returns the probability of each drug for each visit, computed from its masked drugs by the pre-training head.
    virtual std::vector<float> predictMaskedDrugs(std::span<const VisitCodes> maskedVisits) const = 0;
    /// Returns one row per code.
    virtual std::vector<float> getCodeVectors(CodeKind kind) const = 0;
};

struct GBertTrainerOptions {
    double learningRate = 0;
    double dropout = 0; ///< Capped at 0.1 for attention weights.
    std::uint64_t seed = 0;
    int threadCount = 1;
};

/// pretrain() and fineTune() each run one optimizer step and return the loss before the update.
class GBertTrainer {
public:
    virtual ~GBertTrainer() = default;
    virtual double pretrain(std::span<const VisitCodes> maskedVisits, std::span<const VisitCodes> targetVisits) = 0;
    virtual double fineTune(std::span<const PredictionInput> inputs, std::span<const CodeSet> targetDrugs) = 0;
    virtual TrainingState getState() const = 0;
};

class GBertService {
public:
    virtual ~GBertService() = default;
    virtual std::unique_ptr<GBertPredictor> makePredictor(const GBertConfig &config, const Weights &weights,
                                                          int threadCount) const = 0;
    virtual std::unique_ptr<GBertTrainer> makeTrainer(const GBertConfig &config, const TrainingState &state,
                                                      const GBertTrainerOptions &options) const = 0;
};

} // namespace catscope::neural
