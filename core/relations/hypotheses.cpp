#include "core/relations/hypotheses.h"

namespace catscope::relations {
namespace {

constexpr std::size_t maxChainsPerHypothesis = 5;
constexpr std::size_t maxHypothesisCount = 100000;

/// A chain with one inhibiting relation implies an inhibiting relation, a chain with none implies a non-inhibiting one,
/// and a chain with two implies nothing.
bool hasConsistentPolarity(const CooccurrenceGraph &graph, Arc first, Arc second, int typeIndex)
{
    const QList<RelationType> &relationTypes = graph.getCorpus().getConfig().relationTypes;
    return relationTypes[graph.getRelationTypeIndex(first)].isInhibitory +
               relationTypes[graph.getRelationTypeIndex(second)].isInhibitory ==
           int(relationTypes[typeIndex].isInhibitory);
}

struct ChainEvidence {
    RelationTriple triple;
    double probability = 0;
    std::array<Arc, 2> chain{};
};

std::vector<Hypothesis> aggregateHypotheses(const Analysis &analysis, std::vector<ChainEvidence> evidenceList)
{
    std::ranges::sort(evidenceList, {}, [](const ChainEvidence &evidence) {
        return std::tuple(evidence.triple, -evidence.probability, evidence.chain);
    });
    std::vector<Hypothesis> hypotheses;
    for (const ChainEvidence &evidence : evidenceList) {
        if (hypotheses.empty() || hypotheses.back().triple != evidence.triple)
            hypotheses.push_back({evidence.triple, evidence.probability});
        hypotheses.back().support += evidence.probability;
        if (hypotheses.back().chains.size() < maxChainsPerHypothesis)
            hypotheses.back().chains.push_back(evidence.chain);
    }
    std::ranges::stable_sort(hypotheses, std::greater(), [&](const Hypothesis &hypothesis) {
        return std::pair(analysis.hasLabels(hypothesis.triple.typeIndex), float(hypothesis.support));
    });
    hypotheses.resize(std::min(hypotheses.size(), maxHypothesisCount));
    return hypotheses;
}

} // namespace

std::vector<Hypothesis> proposeHypotheses(const Analysis &analysis, const Marginals &marginals, bool requiresChain,
                                          const Progress &progress)
{
    const CooccurrenceGraph &graph = analysis.getGraph();
    const auto getStrength = [&](Arc arc) {
        return analysis.getLabel(arc) == Label::Unknown ? analysis.getProbability(arc)
                                                        : float(analysis.isAccepted(arc));
    };
    std::vector<float> strengths;
    for (Arc arc = 0; arc < graph.getArcCount(); arc += 2)
        strengths.push_back(std::max(getStrength(arc), getStrength(getReverseArc(arc))));

    std::vector<ChainEvidence> evidenceList;
    const auto addEvidence = [&](Arc first, Arc second, Arc unseenArc) {
        const int typeIndex = graph.getRelationTypeIndex(unseenArc);
        if (typeIndex < 0 || (requiresChain && !(analysis.isAccepted(first) && analysis.isAccepted(second) &&
                                                 hasConsistentPolarity(graph, first, second, typeIndex))))
            return;
        evidenceList.push_back(
            {{graph.getNodeEntity(graph.getSource(first)), graph.getNodeEntity(graph.getTarget(second)), typeIndex},
             marginals.computeTriadMarginals({first, second, getReverseArc(unseenArc)})[2][Backward],
             {first, second}});
    };
    const auto processTriad = [&](const Triad &triad) {
        if (triad[2] < graph.getFirstSeenArc()) {
            addEvidence(triad[0], triad[1], getReverseArc(triad[2]));
            addEvidence(getReverseArc(triad[1]), getReverseArc(triad[0]), triad[2]);
        }
    };
    forEachTriad(graph, strengths, processTriad, progress);
    return aggregateHypotheses(analysis, std::move(evidenceList));
}

QString formatIntermediateNames(const Analysis &analysis, const Hypothesis &hypothesis)
{
    QStringList names;
    for (const auto &chain : hypothesis.chains)
        names.append(analysis.getCorpus().getName(analysis.getGraph().getTriple(chain[0]).effect));
    return names.join("; ");
}

QString getHypothesisDisclaimer()
{
    return Tr::tr("Unverified suggestion from text");
}

} // namespace catscope::relations
