#pragma once

#include "core/review/question_value.h"

#include <deque>

namespace catscope::review {

/// The current links and decisions of one document of the sample.
struct DocumentState {
    std::vector<Suggestion> links; ///< The open suggestions, with the rules applied.
    SpanCoverage linkCoverage;
    std::vector<ReviewAnnotation> decisions;   ///< Without the open ones.
    std::vector<std::size_t> confirmedIndices; ///< The `decisions` in `confirmedCoverage`.
    SpanCoverage confirmedCoverage;
    std::set<Span> rejectedTokenSpans;
    std::set<Span> emptyTokenSpans;   ///< An answer found no mention here, so no longer span is one either.
    std::set<PhraseKey> answeredKeys; ///< The phrases that an answer has settled in this document.
    bool isFinished = false;
    bool isLocked = false;
    std::vector<std::size_t> groupIndices; ///< The tracked groups that have a mention here.
};

enum class MentionState : std::uint8_t {
    Linked,
    Unlinked,
    Unavailable, ///< Inside a longer link or decision, or settled by an answer elsewhere in its document.
    Confirmed,
    Rejected,
};

/// A group that the queue may ask about.
struct TrackedGroup {
    PhraseGroup group;
    GroupFeatures features;
    /// False for a group that is tracked only because it has a decision, which would bias the error model.
    bool isTrainingExample = true;
    bool isDecided = false; ///< A person's phrase decision covers it.
    GroupTally tally{};
    GroupProbabilities probabilities{};
    GroupValue value{};
};

/// The sample with its current links and decisions, and the estimated errors of each group of mentions.
class ReviewState {
public:
    ReviewState(const Project &project, ModelPtr model, qint64 maxTextSize, const Progress &progress);
    ~ReviewState() = default;
    Q_DISABLE_COPY_MOVE(ReviewState)

    const Model &getModel() const { return *m_model; }
    const SampleCorpus &getCorpus() const { return m_corpus; }
    const WordStatistics &getStatistics() const { return m_statistics; }
    const PhraseRules &getRules() const { return *m_rules; }
    const SampleDocument &getDocument(int index) const { return m_corpus.documents[std::size_t(index)]; }
    const DocumentState &getDocumentState(int index) const { return m_states[std::size_t(index)]; }
    const std::deque<TrackedGroup> &getGroups() const { return m_groups; }
    /// Returns null if the group is not tracked.
    const TrackedGroup *findGroup(PhraseKey key, PhraseKey longFormKey) const;
    /// Calls `visitor` with each tracked group of the phrase `key`.
    void forEachGroup(PhraseKey key, const auto &visitor) const
    {
        for (auto [entry, end] = m_groupIndicesByKey.equal_range(key); entry != end; ++entry)
            visitor(m_groups[entry->second]);
    }
    MentionState getMentionState(const PhraseGroup &group, const GroupMention &mention) const;
    /// `mention` must be MentionState::Confirmed.
    const QString &getConfirmedCui(const GroupMention &mention) const;
    DocumentLocation getLocation(const GroupMention &mention) const;
    /// The expected number of missed mentions in the groups that are too improbable to track.
    double getUntrackedErrorCount() const { return m_untrackedErrorCount; }

    /// Reads the decisions and rules that have changed, and updates the links and tallies. Returns the previous links
    /// of the documents that it updated, by document index.
    std::map<int, std::vector<Suggestion>> readChanges(const Project &project);
    /// Refits the error model, and updates each group's `value`. Does nothing if no tally has changed.
    void updateValues();

private:
    void trackCandidateGroups(const Progress &progress);
    void trackGroup(PhraseGroup group, const GroupFeatures &features, bool isTrainingExample);
    std::set<int> readDecisions(const Project &project, PhraseMatcher &newPhrases);
    void addIfUntracked(const PhraseTokens &tokens, Span tokenSpan, PhraseMatcher &newPhrases);
    void updateDocument(int documentIndex, const std::vector<const PhraseDecision *> &answers);
    std::map<int, std::vector<Suggestion>> updateDocuments(const std::set<int> &documentIndices,
                                                           const std::vector<std::size_t> &staleGroupIndices);
    GroupTally computeTally(const TrackedGroup &tracked) const;

    ModelPtr m_model;
    SampleCorpus m_corpus;
    WordStatistics m_statistics;
    FeatureExtractor m_extractor;
    ErrorModel m_errorModel;
    std::vector<DocumentState> m_states;
    std::deque<TrackedGroup> m_groups;
    std::unordered_multimap<PhraseKey, std::size_t> m_groupIndicesByKey;
    std::unordered_set<PhraseKey> m_fullyTrackedKeys; ///< The phrases that have no untracked group.
    double m_untrackedErrorCount = 0;
    std::shared_ptr<const PhraseRules> m_rules = std::make_shared<const PhraseRules>();
    std::map<DocumentId, qint64> m_reviewDigests;
    bool m_isInitialized = false;
    bool m_areValuesStale = true;
};

} // namespace catscope::review
