#pragma once

#include "core/project/phrase_decisions.h"

#include <unordered_map>

namespace catscope {

/// An immutable index of phrase decisions, which derives a document's suggestions from those of the model.
class PhraseRules {
public:
    PhraseRules() = default;
    explicit PhraseRules(std::vector<PhraseDecision> decisions);

    bool isEmpty() const { return m_decisions.empty(); }
    /// Oldest first.
    const std::vector<PhraseDecision> &getDecisions() const { return m_decisions; }
    /// Returns the decisions on the phrase `key`, by descending precedence.
    std::vector<const PhraseDecision *> findDecisions(PhraseKey key) const;
    /// Returns the decision that governs the mentions of `key` that the model links to `suggestedCui`, apart from
    /// exceptions, senses and single documents; null if there is none.
    const PhraseDecision *findCorpusDecision(PhraseKey key, const QString &suggestedCui) const;

    /// Returns `modelSuggestions` with the rules applied, sorted by span. An added suggestion replaces the shorter ones
    /// that it overlaps. It overlaps none of `confirmedSpans`, unless it equals that span.
    std::vector<Suggestion> deriveSuggestions(DocumentId documentId, const PhraseTokens &tokens,
                                              std::vector<Suggestion> modelSuggestions,
                                              std::span<const Span> confirmedSpans) const;

private:
    struct Rule {
        std::size_t decisionIndex = 0;
        PhraseKey longFormKey = 0;
    };
    class DocumentPass;

    std::vector<PhraseDecision> m_decisions;
    std::unordered_map<PhraseKey, std::vector<Rule>> m_rulesByKey;
    PhraseMatcher m_addedPhrases; ///< The phrases whose unlinked occurrences may get a suggestion.
};

/// Returns the rules in force: none if the project's purpose is to validate. The result is cached, so the pointer
/// changes only if the rules have changed. Project::loadSuggestions() applies them.
std::shared_ptr<const PhraseRules> loadPhraseRules(const Project &project);

/// Returns the stored suggestions of a document with the rules applied, unless the document is locked.
std::vector<Suggestion> loadDerivedSuggestions(const Project &project, DocumentId documentId);
/// Corrects the cached open count of a document for the rules. Call it inside a transaction.
void updateDerivedOpenCount(const Project &project, DocumentId documentId);
/// Returns the spans of those `decisions` that a person has confirmed.
std::vector<Span> listConfirmedSpans(const std::vector<ReviewAnnotation> &decisions);

/// Returns the words around `tokenSpan`, with equal weights.
ContextProfile computeContextProfile(const PhraseTokens &tokens, Span tokenSpan);
float computeSimilarity(const ContextProfile &context, const ContextProfile &profile);
/// Returns the index of the element of `profiles` that is most similar to `context`; the first of equals.
int findNearestProfile(const ContextProfile &context, std::span<const ContextProfile> profiles);
/// Returns the hash of the four tokens before `tokenSpan` and the two after it, for PhraseDecision::cueKey.
std::uint64_t computeCueKey(const PhraseTokens &tokens, Span tokenSpan);

} // namespace catscope
