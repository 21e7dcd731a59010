#pragma once

#include "core/neural/training_state.h"
#include "core/text/span.h"
#include "core/text/token_id.h"

#include <memory>
#include <span>

/// The neural module's interface for the encoder linker. The module does not validate its input: callers check shapes
/// and IDs.
namespace catscope::neural {

struct BertConfig {
    int vocabularySize = 0;
    int hiddenSize = 0;
    int layerCount = 0;
    int headCount = 0;
    int intermediateSize = 0;
    int maxPositionCount = 0;
    double layerNormEpsilon = 1e-12;
};

enum class Precision : std::uint8_t {
    Full,
    Fastest, ///< Matrix multiplications use bfloat16 if the CPU supports it.
};

/// One input sequence, including [CLS] and [SEP]. `mentions` are non-empty token spans.
struct InputSequence {
    std::vector<TokenId> tokenIds;
    std::vector<Span> mentions;
};

/// BERT with a linear projection on top. Thread-safe.
class Bert {
public:
    virtual ~Bert() = default;
    /// Returns one unit vector per mention, in order.
    virtual std::vector<float> embed(std::span<const InputSequence> sequences, int threadCount) const = 0;
    /// Returns the last layer's hidden state for each token.
    virtual std::vector<float> computeHiddenStates(const std::vector<TokenId> &tokenIds) const = 0;
};

struct MentionLabel {
    std::int64_t classId = 0;
    /// Mentions with the same `sourceId` do not form positive pairs: their shared context would leak the label.
    std::int64_t sourceId = 0;
};

/// A masked token for the MLM head to predict.
struct MaskedToken {
    int sequenceIndex = 0;
    int position = 0;
    TokenId targetId = 0;
};

struct TrainingBatch {
    std::vector<InputSequence> sequences;
    std::vector<MentionLabel> labels; ///< One for each mention, in order.
    std::vector<MaskedToken> maskedTokens;
};

class BertTrainer {
public:
    virtual ~BertTrainer() = default;
    /// Runs one optimizer step. Returns the multi-similarity loss before the update.
    virtual double trainStep(const TrainingBatch &batch, double learningRate) = 0;
    virtual TrainingState getState() const = 0;
};

class BertService {
public:
    virtual ~BertService() = default;
    virtual std::unique_ptr<Bert> makeBert(const BertConfig &config, const Weights &weights,
                                           Precision precision) const = 0;
    /// Trains the top `topLayerCount` layers, and also the embeddings if `topLayerCount` >= `config.layerCount`.
    virtual std::unique_ptr<BertTrainer> makeTrainer(const BertConfig &config, const TrainingState &state,
                                                     int topLayerCount, Precision precision, int threadCount) const = 0;
    /// The multi-similarity loss of each row of `vectors` as an anchor, over its hard triplets.
    virtual std::vector<float> computeAnchorLosses(const Tensor &vectors,
                                                   std::span<const MentionLabel> labels) const = 0;
};

} // namespace catscope::neural
