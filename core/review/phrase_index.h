#pragma once

#include "core/project/phrase_rules.h"

namespace catscope {

/// The number of mentions with each assertion value that is not the default. A confirmed value overrides a predicted
/// one.
struct AssertionCounts {
    int negated = 0;
    int otherExperiencer = 0;
    int historical = 0;
    int hypothetical = 0;
    int uncertain = 0;
};

/// All mentions of one phrase that are linked to one concept. A rejected or relinked mention stays in the row of the
/// model's concept; PhraseRules::findCorpusDecision(key, cui) gives the row's decision.
struct PhraseRow {
    PhraseKey key = 0;
    QString phrase; ///< As written in its first mention.
    QString cui;
    int mentionCount = 0;
    int documentCount = 0;
    int openCount = 0; ///< Mentions without a decision of their own, in unfinished documents.
    double meanScore = 0;
    AssertionCounts assertionCounts;
    bool isAmbiguous = false; ///< The phrase has several rows, or is a short form.
};

/// An immutable snapshot of the links in a project's unlocked documents, grouped by phrase and concept.
class PhraseIndex {
public:
    using DocumentCallback = std::function<void(const std::vector<DocumentId> &)>;

    /// Reads the index that the project stores, after updating its entries for the documents whose suggestions or
    /// decisions have changed. Also updates DocumentSummary::openCount after a phrase decision, and passes each batch
    /// of updated documents to `onUpdated`. A canceled call keeps the finished batches. `model` may be null.
    PhraseIndex(const Project &project, const Model *model, const DocumentCallback &onUpdated = {},
                const Progress &progress = {});

    /// Sorted by descending `mentionCount`.
    const std::vector<PhraseRow> &getRows() const { return m_rows; }
    /// Returns the mentions of getRows()[rowIndex], in document order.
    std::vector<DocumentLocation> getMentions(std::size_t rowIndex) const;

private:
    std::vector<PhraseRow> m_rows;
    std::vector<std::size_t> m_firstMentionByRow;
    std::vector<DocumentLocation> m_mentions;
};

} // namespace catscope
