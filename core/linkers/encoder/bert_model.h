#pragma once

#include "core/neural/bert_service.h"
#include "core/serialization/safetensors.h"
#include "core/text/word_piece_tokenizer.h"

namespace catscope {

/// A BERT model's config and tokenizer, validated against each other. It contains no weights.
class BertSpec {
public:
    /// From the content of config.json, tokenizer_config.json and vocab.txt.
    BertSpec(const QJsonObject &config, const QJsonObject &tokenizerConfig, const std::string &vocabulary);
    static BertSpec fromMetadata(const QJsonObject &metadata);
    QJsonObject toMetadata() const { return m_metadata; }

    const neural::BertConfig &getConfig() const { return m_config; }
    const WordPieceTokenizer &getTokenizer() const { return m_tokenizer; }

    /// Returns exactly the tensors of `sourceWeights` that the network needs, under their standard BERT names. Missing
    /// layers on top of BERT (projection, MLM head) are initialized to the identity. Throws if any other tensor is
    /// missing or has the wrong shape.
    Weights selectWeights(Weights sourceWeights, bool withMlmHead) const;

private:
    neural::BertConfig m_config;
    WordPieceTokenizer m_tokenizer;
    QJsonObject m_metadata;
};

struct BertModel {
    BertSpec spec;
    Weights weights;
};

/// Reads a Hugging Face BERT or DistilBERT model from `directory` without executing any code from it. Error messages
/// include the file name.
BertModel readBertDirectory(const QString &directory, bool withMlmHead = false);

} // namespace catscope
