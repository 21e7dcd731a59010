#pragma once

#include "core/corpus/document_reader.h"
#include "core/io/read_options.h"
#include "core/model/model.h"
#include "core/pack/pack_factory.h"
#include "core/privacy/document_support.h"

namespace catscope {

/// Reads MedCAT's vocabulary text, or the text or binary files of word2vec, fastText and GloVe. They are
/// UTF-8, whichever encoding `options` names.
std::vector<VocabularyWord> readWordVectors(const QString &path, const ReadOptions &options = {},
                                            const Progress &progress = {});

struct WordVectorTrainingOptions {
    int dimensions = 200;
    /// A word is included only if it occurs in at least this many distinct documents. Up to minSupportDocumentCount,
    /// they must also be from distinct patients.
    int minDocumentCount = minSupportDocumentCount;
    quint64 seed = 0;
    bool isPublicCorpus = false; ///< See TrainingOptions::isPublicCorpus.
};

/// Trains a vector for each frequent word from co-occurrence counts: positive pointwise mutual information (PPMI),
/// reduced by randomized SVD. `tokenizerModel` provides the tokenization rules and the terminology: a word that
/// looks like a name or a number is included only if the terminology has it.
std::vector<VocabularyWord> trainWordVectors(const Model &tokenizerModel, const DocumentSource &textSource,
                                             const WordVectorTrainingOptions &options, const Progress &progress = {});

} // namespace catscope
