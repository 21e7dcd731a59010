#pragma once

#include "core/diagnosis/error_causes.h"
#include "core/diagnosis/word_index.h"
#include "core/evaluation/relaxed_matching.h"

namespace catscope {

/// The concept of each link, sorted by span.
using DocumentLinks = std::vector<std::pair<Span, ConceptId>>;

/// Returns the links among `entities` whose CUI is in `allowedCuis`, or all if that is empty.
DocumentLinks collectLinks(std::span<const LinkedEntity> entities, const Model &model,
                           const QSet<QString> &allowedCuis);

struct AnalyzedDocument {
    const Document *document = nullptr;
    QSet<QString> allowedCuis;
    DocumentLinks links{};
    bool hasContextScores = false; ///< Whether any mention was scored by its context.
};

/// The errors of a model on a corpus, by cause. It points to the documents, which must outlive it.
struct ErrorAnalysis {
    ConfiguredModel configuredModel;
    /// The scored documents, in the order of `evaluation.documents`, and then the unlabeled ones.
    std::vector<AnalyzedDocument> documents{};
    Evaluation evaluation{};
    MatchScores scores{};
    /// The counts of the causes that are no suspects sum to the false positives and false negatives of `evaluation`.
    std::vector<CauseGroup> causes{};
    std::vector<WordIndex> wordIndices{}; ///< Together they cover `documents`.

    bool isScored(std::size_t documentIndex) const { return documentIndex < evaluation.documents.size(); }
};

/// Scores the model on `goldSets` and attributes each error to one cause. Lists the suspects among the links that no
/// gold annotation judges, including all those in `unlabeledSets`. The result does not depend on `threadCount`.
ErrorAnalysis analyzeErrors(const ConfiguredModel &configuredModel, const AnnotatedSets &goldSets,
                            const AnnotatedSets &unlabeledSets = {}, int threadCount = 1,
                            const Progress &progress = {});

} // namespace catscope
