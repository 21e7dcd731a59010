#include "core/relations/triads.h"

#include <numeric>

namespace catscope::relations {
namespace {

constexpr std::size_t jointStateCount = 27;

constexpr std::array<std::size_t, 3> decodeJointState(std::size_t joint)
{
    return {joint / 9, joint / 3 % 3, joint % 3};
}

constexpr std::array<RuleWeights, jointStateCount> ruleCounts = [] {
    std::array<RuleWeights, jointStateCount> counts{};
    for (std::size_t joint = 0; joint < jointStateCount; ++joint) {
        const auto states = decodeJointState(joint);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::size_t incomingState = states[corner];
            const std::size_t outgoingState = states[(corner + 1) % 3];
            const std::size_t third = states[(corner + 2) % 3];
            if (incomingState == Unrelated || outgoingState == Unrelated)
                continue;
            if (incomingState != outgoingState) {
                ++counts[joint][incomingState == Forward ? Collider : Fork];
                continue;
            }
            ++counts[joint][Chain];
            ++counts[joint][third == Unrelated ? OpenChain : third == incomingState ? Cycle : ClosedChain];
        }
    }
    return counts;
}();

std::vector<std::vector<Arc>> findStrongestArcs(const CooccurrenceGraph &graph, std::span<const float> strengths)
{
    constexpr std::size_t maxArcsPerNode = 20;
    std::vector<std::vector<Arc>> strongest(graph.getNodeCount());
    const auto getStrength = [&](Arc arc) { return strengths[arc / 2]; };
    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); ++arc) {
        std::vector<Arc> &arcs = strongest[graph.getSource(arc)];
        if (arcs.size() == maxArcsPerNode && getStrength(arc) <= getStrength(arcs.back()))
            continue;
        if (arcs.size() == maxArcsPerNode)
            arcs.pop_back();
        arcs.insert(std::ranges::upper_bound(arcs, getStrength(arc), std::greater(), getStrength), arc);
    }
    return strongest;
}

} // namespace

void forEachTriad(const CooccurrenceGraph &graph, std::span<const float> strengths,
                  const std::function<void(const Triad &)> &callback, const Progress &progress)
{
    const auto strongest = findStrongestArcs(graph, strengths);
    std::vector<bool> isStrong(graph.getArcCount());
    for (const std::vector<Arc> &arcs : strongest) {
        for (const Arc arc : arcs)
            isStrong[arc] = true;
    }
    for (Index middle = 0; middle < graph.getNodeCount(); ++middle) {
        progress.report(middle, graph.getNodeCount());
        const auto isEarlierCorner = [&](Arc firstArc, Arc secondArc) {
            return isStrong[firstArc] && isStrong[secondArc] && graph.getSource(firstArc) < middle;
        };
        const std::vector<Arc> &arcs = strongest[middle];
        for (std::size_t i = 0; i < arcs.size(); ++i) {
            for (std::size_t j = i + 1; j < arcs.size(); ++j) {
                const Arc third = graph.findArc(graph.getTarget(arcs[j]), graph.getTarget(arcs[i]));
                if (!isEarlierCorner(getReverseArc(arcs[i]), getReverseArc(third)) &&
                    !isEarlierCorner(getReverseArc(arcs[j]), third))
                    callback({getReverseArc(arcs[i]), arcs[j], third});
            }
        }
    }
}

std::array<double, 3> computeStateMask(Label forward, Label backward)
{
    if (forward == Label::Yes || backward == Label::Yes)
        return {0, double(forward == Label::Yes), double(backward == Label::Yes)};
    return {1, double(forward != Label::No), double(backward != Label::No)};
}

TriadFactor::TriadFactor(const RuleWeights &weights)
{
    for (std::size_t joint = 0; joint < jointStateCount; ++joint)
        m_factors[joint] =
            scoreToOdds(std::inner_product(weights.begin(), weights.end(), ruleCounts[joint].begin(), 0.0));
}

EdgeStateMatrix TriadFactor::getTriadOdds(const Triad &triad, std::span<const double> odds)
{
    EdgeStateMatrix triadOdds;
    for (std::size_t edge = 0; edge < 3; ++edge)
        triadOdds[edge] = {1, odds[triad[edge]], odds[getReverseArc(triad[edge])]};
    return triadOdds;
}

TriadFactor::Posterior TriadFactor::computePosterior(const EdgeStateMatrix &odds) const
{
    Posterior posterior;
    for (std::size_t first = 0, joint = 0; first < 3; ++first) {
        for (std::size_t second = 0; second < 3; ++second) {
            double pairSum = 0;
            for (std::size_t third = 0; third < 3; ++third, ++joint) {
                posterior.joint[joint] = odds[0][first] * odds[1][second] * odds[2][third] * m_factors[joint];
                posterior.marginals[2][third] += posterior.joint[joint];
                pairSum += posterior.joint[joint];
            }
            posterior.marginals[0][first] += pairSum;
            posterior.marginals[1][second] += pairSum;
            posterior.partitionFunction += pairSum;
        }
    }
    const double scale = 1 / posterior.partitionFunction;
    for (double &probability : posterior.joint)
        probability *= scale;
    for (auto &marginal : posterior.marginals) {
        for (double &probability : marginal)
            probability *= scale;
    }
    return posterior;
}

RuleWeights TriadFactor::computeExpectedCounts(const std::array<double, 27> &joint)
{
    RuleWeights counts{};
    for (std::size_t state = 0; state < jointStateCount; ++state) {
        for (std::size_t rule = 0; rule < RuleCount; ++rule)
            counts[rule] += joint[state] * ruleCounts[state][rule];
    }
    return counts;
}

Marginals::Marginals(std::span<const double> odds, std::span<const Label> labels, const RuleWeights &weights)
    : m_odds(odds), m_labels(labels), m_factor(weights), m_probabilitySums(odds.size()), m_triadCounts(odds.size() / 2)
{
}

EdgeStateMatrix Marginals::computeTriadMarginals(const Triad &triad) const
{
    const EdgeStateMatrix unconstrained = TriadFactor::getTriadOdds(triad, m_odds);
    EdgeStateMatrix constrained = unconstrained;
    for (std::size_t edge = 0; edge < 3; ++edge)
        std::ranges::transform(unconstrained[edge],
                               computeStateMask(m_labels[triad[edge]], m_labels[getReverseArc(triad[edge])]),
                               constrained[edge].begin(), std::multiplies());
    EdgeStateMatrix result = m_factor.computePosterior(constrained).marginals;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        if (constrained[edge] == unconstrained[edge])
            continue;
        EdgeStateMatrix withoutOwnLabel = constrained;
        withoutOwnLabel[edge] = unconstrained[edge];
        result[edge] = m_factor.computePosterior(withoutOwnLabel).marginals[edge];
    }
    return result;
}

void Marginals::addTriad(const Triad &triad)
{
    const EdgeStateMatrix triadMarginals = computeTriadMarginals(triad);
    for (std::size_t edge = 0; edge < 3; ++edge) {
        m_probabilitySums[triad[edge]] += triadMarginals[edge][Forward];
        m_probabilitySums[getReverseArc(triad[edge])] += triadMarginals[edge][Backward];
        ++m_triadCounts[triad[edge] / 2];
    }
}

double Marginals::getProbability(Arc arc) const
{
    const Index triadCount = m_triadCounts[arc / 2];
    return triadCount > 0 ? m_probabilitySums[arc] / triadCount : computeUnaryProbability(arc);
}

double Marginals::computeTriadContribution(Arc arc) const
{
    const auto computeLogit = [](double probability) {
        constexpr double epsilon = 1e-9;
        return std::log((probability + epsilon) / (1 - probability + epsilon));
    };
    return computeLogit(getProbability(arc)) - computeLogit(computeUnaryProbability(arc));
}

double Marginals::computeUnaryProbability(Arc arc) const
{
    return m_odds[arc] / (1 + m_odds[arc] + m_odds[getReverseArc(arc)]);
}

} // namespace catscope::relations
