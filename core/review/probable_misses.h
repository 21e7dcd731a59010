#pragma once

#include "core/review/review_queue.h"
#include "core/review/review_state.h"

namespace catscope::review {

/// Proposes concepts for unlinked phrases. Holds references to its arguments.
class ConceptProposer {
public:
    /// `search` may be null.
    ConceptProposer(const ReviewState &state, const ConceptSearch *search) : m_state(state), m_search(search) {}

    /// Returns the phrase, concept and cause for `mention` of `tracked`. The CUI is empty if there is no proposal.
    ProbableMiss proposeConcept(const TrackedGroup &tracked, const GroupMention &mention);

private:
    QString findNearbyConcept(const GroupMention &mention) const;
    QString findConceptByInitials(const QString &shortForm);

    const ReviewState &m_state;
    const ConceptSearch *m_search;
    std::optional<QHash<QString, std::pair<int, QString>>> m_linksByInitials; ///< The count and CUI of the commonest.
};

std::vector<ProbableMiss> findProbableMisses(const ReviewState &state, const ConceptSearch *search,
                                             std::size_t maxCount);

} // namespace catscope::review
