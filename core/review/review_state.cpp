#include "core/review/review_state.h"

#include "core/project/review_digests.h"

namespace catscope::review {
namespace {

/// Returns the rules that are in only one of `before` and `after`, which are sorted by id.
std::vector<const PhraseDecision *> listChangedRules(const PhraseRules &before, const PhraseRules &after)
{
    std::vector<const PhraseDecision *> changedRules;
    for (const auto &[rules, otherRules] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const PhraseDecision &rule : rules->getDecisions()) {
            const auto other = std::ranges::lower_bound(otherRules->getDecisions(), rule.id, {}, &PhraseDecision::id);
            if (other == otherRules->getDecisions().end() || *other != rule)
                changedRules.push_back(&rule);
        }
    }
    return changedRules;
}

bool isSameLink(const Suggestion &first, const Suggestion &second)
{
    return first.span == second.span && first.cui == second.cui;
}

/// The mentions of one group in one document.
struct DocumentTally {
    int documentIndex = -1;
    int openCount = 0;
    int confirmedCount = 0;
    int rejectedCount = 0;

    void addTo(GroupTally &tally) const
    {
        tally.maxDocumentCount = std::max(tally.maxDocumentCount, openCount);
        if (const auto voteCount = float(confirmedCount + rejectedCount); voteCount > 0) {
            tally.positiveVotes += float(confirmedCount) / voteCount;
            tally.negativeVotes += float(rejectedCount) / voteCount;
        }
    }
};

} // namespace

ReviewState::ReviewState(const Project &project, ModelPtr model, qint64 maxTextSize, const Progress &progress)
    : m_model(std::move(model)),
      m_corpus(loadSampleCorpus(project, m_model, maxTextSize, progress.createSubrange(0, 0.6))),
      m_statistics(m_corpus, *m_model, progress.createSubrange(0.6, 0.7)),
      m_extractor(m_corpus, m_statistics, *m_model), m_states(m_corpus.documents.size())
{
    trackCandidateGroups(progress.createSubrange(0.7, 1));
    readChanges(project);
    updateValues();
}

/// Tracks all groups that the linker scored, and those of the others that are expected to hold the most mentions.
void ReviewState::trackCandidateGroups(const Progress &progress)
{
    constexpr std::size_t maxUnscoredGroupCount = 6000;
    std::vector<PhraseGroup> groups =
        findPhraseGroups(m_corpus, collectCandidatePhrases(m_corpus, m_statistics, progress.createStep(0, 3)),
                         progress.createStep(1, 3));
    std::vector<std::pair<float, std::size_t>> expectedCounts;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        progress.createStep(2, 3).report(index, groups.size());
        const GroupFeatures features = m_extractor.extractFeatures(groups[index]);
        if (features.groupClass == GroupClass::Candidate)
            trackGroup(std::exchange(groups[index], {}), features, true);
        else if (!m_corpus.hasConceptFilter || features.groupClass == GroupClass::Extension)
            expectedCounts.emplace_back(m_errorModel.predict(features).mention * float(groups[index].mentions.size()),
                                        index);
    }
    std::ranges::sort(expectedCounts, std::greater());
    for (std::size_t rank = 0; rank < expectedCounts.size(); ++rank) {
        PhraseGroup &group = groups[expectedCounts[rank].second];
        if (rank < maxUnscoredGroupCount) {
            const GroupFeatures features = m_extractor.extractFeatures(group);
            trackGroup(std::exchange(group, {}), features, true);
        } else {
            m_untrackedErrorCount += double(expectedCounts[rank].first);
        }
    }
    for (const TrackedGroup &tracked : m_groups)
        m_fullyTrackedKeys.insert(tracked.group.key);
    for (const PhraseGroup &group : groups) {
        if (!group.mentions.empty())
            m_fullyTrackedKeys.erase(group.key);
    }
}

void ReviewState::trackGroup(PhraseGroup group, const GroupFeatures &features, bool isTrainingExample)
{
    for (const GroupMention &mention : group.mentions) {
        std::vector<std::size_t> &groupIndices = m_states[std::size_t(mention.documentIndex)].groupIndices;
        if (groupIndices.empty() || groupIndices.back() != m_groups.size())
            groupIndices.push_back(m_groups.size());
    }
    m_groupIndicesByKey.emplace(group.key, m_groups.size());
    m_groups.push_back({std::move(group), features, isTrainingExample});
}

const TrackedGroup *ReviewState::findGroup(PhraseKey key, PhraseKey longFormKey) const
{
    for (auto [entry, end] = m_groupIndicesByKey.equal_range(key); entry != end; ++entry) {
        if (m_groups[entry->second].group.longFormKey == longFormKey)
            return &m_groups[entry->second];
    }
    return nullptr;
}

DocumentLocation ReviewState::getLocation(const GroupMention &mention) const
{
    const SampleDocument &document = getDocument(mention.documentIndex);
    return {document.id, document.tokens.toCharacterSpan(mention.tokenSpan)};
}

const QString &ReviewState::getConfirmedCui(const GroupMention &mention) const
{
    const DocumentState &state = getDocumentState(mention.documentIndex);
    const int index = state.confirmedCoverage.findExactIndex(mention.tokenSpan);
    return state.decisions[state.confirmedIndices[std::size_t(index)]].cui;
}

MentionState ReviewState::getMentionState(const PhraseGroup &group, const GroupMention &mention) const
{
    const DocumentState &state = getDocumentState(mention.documentIndex);
    const Span tokenSpan = mention.tokenSpan;
    if (state.isLocked)
        return MentionState::Unavailable;
    for (int token = tokenSpan.start; token < tokenSpan.end; ++token) {
        if (const int index = state.confirmedCoverage.findIndex(token); index >= 0) {
            const Span confirmedSpan = state.confirmedCoverage.getTokenSpan(index);
            if (confirmedSpan == tokenSpan)
                return MentionState::Confirmed;
            return confirmedSpan.contains(tokenSpan) ? MentionState::Unavailable : MentionState::Rejected;
        }
    }
    const auto emptySpan = state.emptyTokenSpans.lower_bound({tokenSpan.start, 0});
    if (state.isFinished || state.rejectedTokenSpans.contains(tokenSpan) ||
        (emptySpan != state.emptyTokenSpans.end() && tokenSpan.contains(*emptySpan)))
        return MentionState::Rejected;
    if (state.answeredKeys.contains(group.key))
        return MentionState::Unavailable;
    if (state.linkCoverage.findExactIndex(tokenSpan) >= 0)
        return MentionState::Linked;
    return state.linkCoverage.countShorterSpans(tokenSpan, getLocation(mention).span.getLength()) >= 0
               ? MentionState::Unlinked
               : MentionState::Unavailable;
}

void ReviewState::addIfUntracked(const PhraseTokens &tokens, Span tokenSpan, PhraseMatcher &newPhrases)
{
    if (!tokenSpan.isEmpty() && m_fullyTrackedKeys.insert(tokens.computeKey(tokenSpan)).second)
        newPhrases.addPhrase(tokens, tokenSpan);
}

/// Returns the indices of the documents whose decisions have changed.
std::set<int> ReviewState::readDecisions(const Project &project, PhraseMatcher &newPhrases)
{
    std::set<int> documentIndices;
    for (const auto &[documentId, digest] : loadReviewDigests(project)) {
        const int documentIndex = m_corpus.findDocumentIndex(documentId);
        if (documentIndex < 0 || m_reviewDigests[documentId] == digest)
            continue;
        DocumentState &state = m_states[std::size_t(documentIndex)];
        state.isLocked = isDocumentLocked(project, documentId);
        state.isFinished = project.findCompletion(documentId, project.loadActiveAnnotatorId()).has_value();
        state.decisions = project.loadDecisions(documentId);
        std::erase_if(state.decisions, std::mem_fn(&ReviewAnnotation::isOpen));
        const PhraseTokens &tokens = getDocument(documentIndex).tokens;
        for (const Span span : listConfirmedSpans(state.decisions))
            addIfUntracked(tokens, tokens.toTokenSpan(span), newPhrases);
        m_reviewDigests[documentId] = digest;
        documentIndices.insert(documentIndex);
    }
    return documentIndices;
}

void ReviewState::updateDocument(int documentIndex, const std::vector<const PhraseDecision *> &answers)
{
    const SampleDocument &document = getDocument(documentIndex);
    DocumentState &state = m_states[std::size_t(documentIndex)];
    const std::vector<Span> confirmedSpans = listConfirmedSpans(state.decisions);
    state.confirmedCoverage = SpanCoverage(document.tokens, confirmedSpans);
    state.confirmedIndices.clear();
    state.rejectedTokenSpans.clear();
    state.emptyTokenSpans.clear();
    state.answeredKeys.clear();
    std::set<Span> decidedSpans;
    for (std::size_t index = 0; index < state.decisions.size(); ++index) {
        const ReviewAnnotation &decision = state.decisions[index];
        decidedSpans.insert({decision.span, decision.suggestedSpan});
        if (isPositiveVerdict(decision.verdict))
            state.confirmedIndices.push_back(index);
        else
            state.rejectedTokenSpans.insert(document.tokens.toTokenSpan(decision.span));
    }
    for (const PhraseDecision *answer : answers) {
        state.answeredKeys.insert(document.tokens.computeSpanKey(answer->source.span));
        if (answer->isRejection())
            state.emptyTokenSpans.insert(document.tokens.toTokenSpan(answer->source.span));
    }
    state.links.clear();
    if (!state.isFinished && !state.isLocked)
        state.links =
            m_rules->deriveSuggestions(document.id, document.tokens, document.modelSuggestions, confirmedSpans);
    std::erase_if(state.links, [&](const Suggestion &link) { return decidedSpans.contains(link.span); });
    state.linkCoverage = SpanCoverage(document.tokens, state.links);
}

std::map<int, std::vector<Suggestion>> ReviewState::readChanges(const Project &project)
{
    PhraseMatcher newPhrases;
    std::set<int> documentIndices = readDecisions(project, newPhrases);
    const std::shared_ptr<const PhraseRules> previousRules = std::exchange(m_rules, loadPhraseRules(project));
    std::set<PhraseKey> changedKeys;
    for (const PhraseDecision *rule : previousRules == m_rules ? std::vector<const PhraseDecision *>()
                                                               : listChangedRules(*previousRules, *m_rules)) {
        const PhraseTokens tokens(rule->phrase.toStdString());
        addIfUntracked(tokens, {0, tokens.size()}, newPhrases);
        if (!rule->isLocal)
            changedKeys.insert(tokens.computeKey({0, tokens.size()}));
        else if (const int documentIndex = m_corpus.findDocumentIndex(rule->source.documentId); documentIndex >= 0)
            documentIndices.insert(documentIndex);
    }
    std::vector<std::size_t> groupIndices;
    for (PhraseGroup &group : findPhraseGroups(m_corpus, newPhrases)) {
        if (!findGroup(group.key, group.longFormKey)) {
            const GroupFeatures features = m_extractor.extractFeatures(group);
            groupIndices.push_back(m_groups.size());
            trackGroup(std::move(group), features, false);
        }
    }
    for (int index = 0; !m_isInitialized && index < std::ssize(m_states); ++index)
        documentIndices.insert(index);
    m_isInitialized = true;
    for (const int documentIndex : documentIndices)
        groupIndices.insert(groupIndices.end(), getDocumentState(documentIndex).groupIndices.begin(),
                            getDocumentState(documentIndex).groupIndices.end());
    for (const PhraseKey key : changedKeys) {
        for (auto [entry, end] = m_groupIndicesByKey.equal_range(key); entry != end; ++entry) {
            groupIndices.push_back(entry->second);
            for (const GroupMention &mention : m_groups[entry->second].group.mentions)
                documentIndices.insert(mention.documentIndex);
        }
    }
    return updateDocuments(documentIndices, groupIndices);
}

std::map<int, std::vector<Suggestion>> ReviewState::updateDocuments(const std::set<int> &documentIndices,
                                                                    const std::vector<std::size_t> &staleGroupIndices)
{
    std::unordered_map<DocumentId, std::vector<const PhraseDecision *>> answersByDocument;
    for (const PhraseDecision &rule : m_rules->getDecisions()) {
        if (rule.isLocal && rule.task.isEmpty())
            answersByDocument[rule.source.documentId].push_back(&rule);
    }
    std::vector<bool> isGroupStale(m_groups.size());
    for (const std::size_t groupIndex : staleGroupIndices)
        isGroupStale[groupIndex] = true;
    std::map<int, std::vector<Suggestion>> previousLinks;
    for (const int documentIndex : documentIndices) {
        previousLinks[documentIndex] = std::move(m_states[std::size_t(documentIndex)].links);
        updateDocument(documentIndex, answersByDocument[getDocument(documentIndex).id]);
        if (std::ranges::equal(previousLinks[documentIndex], getDocumentState(documentIndex).links, isSameLink))
            continue;
        for (const std::size_t groupIndex : getDocumentState(documentIndex).groupIndices)
            isGroupStale[groupIndex] = true;
    }
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        if (!isGroupStale[index])
            continue;
        TrackedGroup &tracked = m_groups[index];
        tracked.tally = computeTally(tracked);
        const LinkerCandidate *candidate = tracked.features.candidate;
        const PhraseDecision *decision = m_rules->findCorpusDecision(
            tracked.group.key, candidate ? toQString(m_model->getCui(candidate->conceptId)) : QString());
        tracked.isDecided = decision && !decision->isInferred;
        m_areValuesStale = true;
    }
    return previousLinks;
}

GroupTally ReviewState::computeTally(const TrackedGroup &tracked) const
{
    GroupTally tally;
    DocumentTally documentTally;
    const QString *confirmedCui = nullptr;
    const QString *linkedCui = nullptr;
    for (const GroupMention &mention : tracked.group.mentions) {
        if (documentTally.documentIndex != mention.documentIndex)
            std::exchange(documentTally, {mention.documentIndex}).addTo(tally);
        const DocumentState &state = getDocumentState(mention.documentIndex);
        switch (getMentionState(tracked.group, mention)) {
        case MentionState::Linked:
            ++tally.linkedCount;
            ++documentTally.openCount;
            linkedCui = &state.links[std::size_t(state.linkCoverage.findExactIndex(mention.tokenSpan))].cui;
            break;
        case MentionState::Unlinked:
            ++tally.unlinkedCount;
            ++documentTally.openCount;
            tally.displacedCount +=
                state.linkCoverage.countShorterSpans(mention.tokenSpan, std::numeric_limits<int>::max());
            break;
        case MentionState::Confirmed:
            ++documentTally.confirmedCount;
            confirmedCui = &getConfirmedCui(mention);
            break;
        case MentionState::Rejected: ++documentTally.rejectedCount; break;
        case MentionState::Unavailable: break;
        }
    }
    documentTally.addTo(tally);
    if (confirmedCui && linkedCui)
        tally.hasVotedConcept = *confirmedCui == *linkedCui;
    if (confirmedCui && tracked.features.candidate)
        tally.hasRightConcept = *confirmedCui == toQString(m_model->getCui(tracked.features.candidate->conceptId));
    return tally;
}

void ReviewState::updateValues()
{
    constexpr std::size_t maxExampleCount = 2000;
    if (!std::exchange(m_areValuesStale, false))
        return;
    std::vector<GroupExample> examples;
    for (const TrackedGroup &tracked : m_groups) {
        const GroupTally &tally = tracked.tally;
        if (const float voteCount = tally.positiveVotes + tally.negativeVotes;
            tracked.isTrainingExample && voteCount >= 1)
            examples.push_back({&tracked.features, tally.positiveVotes / voteCount, tally.hasRightConcept});
    }
    const std::size_t keptCount = std::min(examples.size(), maxExampleCount);
    for (std::size_t index = 0; index < keptCount; ++index)
        examples[index] = examples[index * examples.size() / keptCount];
    m_errorModel.fit(std::span(examples).first(keptCount));
    for (TrackedGroup &tracked : m_groups) {
        tracked.probabilities = m_errorModel.predict(tracked.features);
        const bool isFiltered =
            tracked.features.candidate && tracked.features.candidate->isFiltered && tracked.tally.linkedCount == 0;
        tracked.value =
            tracked.isDecided || isFiltered ? GroupValue() : computeGroupValue(tracked.tally, tracked.probabilities);
    }
}

} // namespace catscope::review
