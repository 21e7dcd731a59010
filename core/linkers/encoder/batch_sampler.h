#pragma once

#include "core/linkers/encoder/context_masker.h"
#include "core/neural/bert_service.h"

namespace catscope {

struct BatchSamplerOptions {
    int windowSize = 126;         ///< Number of tokens in a mention's context window; 0 for no context.
    double swapProbability = 0.5; ///< Probability of replacing a mention with another name of its concept.
    bool usesMlm = false;         ///< Adds the masked language modeling (MLM) objective.
    quint64 seed = 0;
};

/// Samples training batches from a MentionDataset. It keeps references to `model`, `tokenizer` and `dataset`.
class BatchSampler {
public:
    BatchSampler(const Model &model, const WordPieceTokenizer &tokenizer, const MentionDataset &dataset,
                 const BatchSamplerOptions &options);

    /// Deterministic in `step`, so that training can resume from a checkpoint.
    neural::TrainingBatch sampleBatch(int step) const;

private:
    class BatchBuilder;

    const Model &m_model;
    const WordPieceTokenizer &m_tokenizer;
    const MentionDataset &m_dataset;
    BatchSamplerOptions m_options;
    ContextMasker m_masker;
    std::vector<MentionIndex> m_examples;
    /// Examples that have a context, and whose concept shares a name with another concept.
    std::vector<MentionIndex> m_ambiguousExamples;
};

} // namespace catscope
