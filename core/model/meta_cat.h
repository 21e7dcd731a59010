#pragma once

#include "core/math/dense.h"
#include "core/model/meta_classifier.h"
#include "core/text/bpe_tokenizer.h"

#include <optional>

namespace catscope {

/// The weights of one direction of one LSTM layer. The gates are in PyTorch's order: input, forget, cell, output.
struct LstmDirection {
    DenseLayer inputToHidden;
    DenseLayer hiddenToHidden;
};

/// The configuration and weights of a BiLSTM MetaCAT add-on.
struct MetaCatNetwork {
    QString task;
    QStringList values;
    bool lowercasesText = true;
    int leftContextSize = 15;
    int rightContextSize = 10;
    std::optional<std::string> centerReplacement;
    bool usesLastStates = false; ///< Use the final hidden states instead of those at the mention.

    BpeTokenizer tokenizer;
    std::vector<float> embeddings;
    /// Per layer: the forward direction, then the backward one if present.
    std::vector<std::vector<LstmDirection>> layers;
    DenseLayer outputLayer;
};

std::shared_ptr<const MetaClassifier> createMetaCatClassifier(MetaCatNetwork network);

} // namespace catscope
