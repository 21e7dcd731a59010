#include "core/review/probable_misses.h"

#include "core/model/concept_search.h"

namespace catscope {

QString getMissCauseLabel(MissCause cause)
{
    switch (cause) {
    case MissCause::UndefinedAbbreviation: return Tr::tr("Undefined abbreviation");
    case MissCause::DefinedAbbreviation: return Tr::tr("Abbreviation of a near name");
    case MissCause::BelowThreshold: return Tr::tr("Below the threshold");
    case MissCause::Filtered: return Tr::tr("Outside the concept filter");
    case MissCause::NearKnownName: break;
    }
    return Tr::tr("Near a known name");
}

namespace review {

/// Returns the concept of the name that best matches the words of `mention`, or else that of its last inner link.
QString ConceptProposer::findNearbyConcept(const GroupMention &mention) const
{
    const SampleDocument &document = m_state.getDocument(mention.documentIndex);
    const Model &model = m_search ? m_search->getModel() : m_state.getModel();
    const QString phrase = document.getText(m_state.getLocation(mention).span);
    if (const LinkerCandidate *candidate = document.findCandidate(mention.tokenSpan))
        return toQString(m_state.getModel().getCui(candidate->conceptId));
    for (const ConceptMatch &match : m_search ? m_search->find(phrase, 1) : std::vector<ConceptMatch>()) {
        // A name with a further word is a narrower concept.
        if (match.name != noId && model.getReadableName(match.name).count(' ') < mention.tokenSpan.getLength())
            return toQString(model.getCui(match.conceptId));
    }
    const DocumentState &state = m_state.getDocumentState(mention.documentIndex);
    for (int token = mention.tokenSpan.end - 1; token >= mention.tokenSpan.start; --token) {
        if (const int link = state.linkCoverage.findIndex(token); link >= 0)
            return state.links[std::size_t(link)].cui;
    }
    return {};
}

/// Returns the concept of the most frequent linked phrase whose initials are `shortForm`.
QString ConceptProposer::findConceptByInitials(const QString &shortForm)
{
    if (!m_linksByInitials) {
        QHash<QString, std::pair<int, QString>> links;
        for (const TrackedGroup &tracked : m_state.getGroups()) {
            const GroupMention &mention = tracked.group.mentions.front();
            if (!tracked.features.candidate || tracked.tally.linkedCount == 0 || mention.tokenSpan.getLength() < 2)
                continue;
            std::string initials;
            for (int token = mention.tokenSpan.start; token < mention.tokenSpan.end; ++token) {
                if (m_state.getStatistics().isContentWord(mention.documentIndex, token))
                    initials += m_state.getStatistics().getWord(mention.documentIndex, token).lowercase.front();
            }
            std::pair<int, QString> &best = links[toQString(initials)];
            best = std::max(best, {tracked.tally.linkedCount,
                                   toQString(m_state.getModel().getCui(tracked.features.candidate->conceptId))});
        }
        m_linksByInitials = std::move(links);
    }
    return m_linksByInitials->value(shortForm.toLower()).second;
}

ProbableMiss ConceptProposer::proposeConcept(const TrackedGroup &tracked, const GroupMention &mention)
{
    const SampleDocument &document = m_state.getDocument(mention.documentIndex);
    ProbableMiss miss;
    miss.phrase = document.getText(m_state.getLocation(mention).span);
    if (const LinkerCandidate *candidate = tracked.features.candidate) {
        miss.cui = toQString(m_state.getModel().getCui(candidate->conceptId));
        miss.cause = candidate->isFiltered ? MissCause::Filtered : MissCause::BelowThreshold;
    } else if (const PhraseDefinition *definition = document.tokens.findDefinition(tracked.group.key)) {
        miss.cui = findNearbyConcept({mention.documentIndex, definition->longForm});
        miss.cause = MissCause::DefinedAbbreviation;
    } else if (mention.tokenSpan.getLength() == 1 && tracked.features[Feature::InnerUppercase] > 0.5F) {
        miss.cui = findConceptByInitials(miss.phrase);
        miss.cause = MissCause::UndefinedAbbreviation;
    } else {
        miss.cui = findNearbyConcept(mention);
    }
    return miss;
}

std::vector<ProbableMiss> findProbableMisses(const ReviewState &state, const ConceptSearch *search,
                                             std::size_t maxCount)
{
    constexpr std::size_t maxAttemptsPerResult = 5;
    std::vector<std::pair<float, const TrackedGroup *>> rankedGroups;
    for (const TrackedGroup &tracked : state.getGroups()) {
        const GroupTally &tally = tracked.tally;
        if (tally.unlinkedCount > tally.linkedCount && !tracked.isDecided && tally.negativeVotes <= tally.positiveVotes)
            rankedGroups.emplace_back(tracked.probabilities.mention * float(tally.unlinkedCount), &tracked);
    }
    std::ranges::stable_sort(rankedGroups, std::greater(), [](const auto &entry) { return entry.first; });
    rankedGroups.resize(std::min(rankedGroups.size(), maxAttemptsPerResult * std::min(maxCount, rankedGroups.size())));
    ConceptProposer proposer(state, search);
    std::vector<ProbableMiss> misses;
    for (const auto &entry : rankedGroups) {
        const TrackedGroup &tracked = *entry.second;
        std::vector<GroupMention> mentions = tracked.group.mentions;
        std::erase_if(mentions, [&](const GroupMention &mention) {
            return state.getMentionState(tracked.group, mention) != MentionState::Unlinked;
        });
        ProbableMiss miss = proposer.proposeConcept(tracked, mentions.front());
        if (miss.cui.isEmpty())
            continue;
        miss.probability = double(tracked.probabilities.mention);
        for (const GroupMention &mention : mentions)
            miss.mentions.push_back(state.getLocation(mention));
        misses.push_back(std::move(miss));
        if (misses.size() == maxCount)
            break;
    }
    return misses;
}

} // namespace review
} // namespace catscope
