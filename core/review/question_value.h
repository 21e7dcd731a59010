// The expected number of errors in a group of mentions, and how many of them one more answer removes.

#pragma once

#include "core/review/error_model.h"

namespace catscope::review {

/// The state of a group's mentions. The votes count each document once.
struct GroupTally {
    int linkedCount = 0;      ///< Open mentions that have a link.
    int unlinkedCount = 0;    ///< Open mentions that a rule could link.
    int displacedCount = 0;   ///< The shorter links inside the unlinked mentions.
    int maxDocumentCount = 0; ///< The open mentions in the document that has the most.
    float positiveVotes = 0;
    float negativeVotes = 0;
    std::optional<bool> hasRightConcept{}; ///< Whether the decisions confirm the linker's concept.
    std::optional<bool> hasVotedConcept{}; ///< Whether the open links have the concept of the decisions.

    int getOpenCount() const { return linkedCount + unlinkedCount; }
};

struct GroupValue {
    float mentionProbability = 0; ///< Given the votes.
    float wrongLinkProbability = 0;
    float errorCount = 0;
    float expectedCorrections = 0;
};

GroupValue computeGroupValue(const GroupTally &tally, GroupProbabilities probabilities);
/// Returns whether the phrase should be linked: by the majority of the votes, or by `priorProbability` on a tie.
bool isVotedMention(float positiveVotes, float negativeVotes, float priorProbability);

} // namespace catscope::review
