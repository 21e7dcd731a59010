#include "core/review/question_value.h"

#include <cmath>

namespace catscope::review {
namespace {

/// A phrase is nearly always a mention, nearly never, or depends on its context. This is the distribution over the
/// three.
class PhraseBelief {
public:
    explicit PhraseBelief(float probability)
    {
        const float mixedShare = std::min(probability, 1 - probability) / 2;
        m_weights = {probability - mixedShare / 2, 1 - probability - mixedShare / 2, mixedShare};
    }

    PhraseBelief addVotes(float positiveVotes, float negativeVotes) const
    {
        constexpr float maxVoteCount = 12; // Avoids an underflow.
        constexpr float answerErrorRate = 0.03F;
        const float factor = std::min(1.0F, maxVoteCount / std::max(1.0F, positiveVotes + negativeVotes));
        const auto raise = [factor](float base, float votes) {
            return votes == 0 ? 1 : votes == 1 && factor == 1 ? base : std::pow(base, votes * factor);
        };
        PhraseBelief result = *this;
        for (std::size_t index = 0; index < rates.size(); ++index) {
            const float positiveRate = rates[index] + answerErrorRate * (1 - 2 * rates[index]);
            result.m_weights[index] *= raise(positiveRate, positiveVotes) * raise(1 - positiveRate, negativeVotes);
        }
        return result;
    }

    float getTotalWeight() const { return m_weights[0] + m_weights[1] + m_weights[2]; }
    float getMentionProbability() const
    {
        return (m_weights[0] * rates[0] + m_weights[2] * rates[2]) / getTotalWeight();
    }

private:
    static constexpr std::array<float, 3> rates{1, 0, 0.5F};
    std::array<float, 3> m_weights{};
};

} // namespace

bool isVotedMention(float positiveVotes, float negativeVotes, float priorProbability)
{
    // A wrong acceptance is rarer than a wrong rejection, because it must also name a concept.
    constexpr float minTieProbability = 0.3F;
    return positiveVotes == negativeVotes ? priorProbability > minTieProbability : positiveVotes > negativeVotes;
}

GroupValue computeGroupValue(const GroupTally &tally, GroupProbabilities probabilities)
{
    constexpr float minProbability = 1e-5F;
    constexpr float confirmedConceptProbability = 0.97F;
    constexpr float contradictedConceptProbability = 0.2F;
    const float prior = std::clamp(probabilities.mention, minProbability, 1 - minProbability);
    const PhraseBelief belief = PhraseBelief(prior).addVotes(tally.positiveVotes, tally.negativeVotes);
    const float probability = belief.getMentionProbability();
    float rightConcept = probabilities.rightConcept;
    if (tally.hasVotedConcept)
        rightConcept = *tally.hasVotedConcept ? confirmedConceptProbability : contradictedConceptProbability;

    // A wrong concept or boundary is two errors: a wrong link and a missing one.
    const auto linkedCount = float(tally.linkedCount);
    const auto unlinkedWeight = float(tally.unlinkedCount + tally.displacedCount);
    const float errorCount =
        linkedCount * (1 - probability + 2 * probability * (1 - rightConcept)) + unlinkedWeight * probability;
    GroupValue value{probability, 1 - probability * rightConcept, errorCount, 0};
    if (tally.getOpenCount() == 0)
        return value;

    // The answer settles its own document. The other documents follow the majority of the votes.
    const float otherWeight =
        (linkedCount + unlinkedWeight) * (1 - float(tally.maxDocumentCount) / float(tally.getOpenCount()));
    float remainingErrorCount = 0;
    for (const float vote : {0.0F, 1.0F}) {
        const PhraseBelief next = belief.addVotes(vote, 1 - vote);
        const bool isLinked = isVotedMention(tally.positiveVotes + vote, tally.negativeVotes + 1 - vote, prior);
        const float nextProbability = next.getMentionProbability();
        const float conceptErrorRate = tally.hasVotedConcept ? 2 * (1 - confirmedConceptProbability) : 0;
        remainingErrorCount += next.getTotalWeight() / belief.getTotalWeight() * otherWeight *
                               (isLinked ? 1 - nextProbability + nextProbability * conceptErrorRate : nextProbability);
    }
    value.expectedCorrections = std::max(0.0F, errorCount - remainingErrorCount);
    return value;
}

} // namespace catscope::review
