#pragma once

#include "core/relations/labels.h"

#include <cmath>

namespace catscope::relations {

/// Three arcs that form a cycle over three nodes: a to m, m to b, and b to a. Only the last may be a placeholder for an
/// unseen pair.
using Triad = std::array<Arc, 3>;

/// Calls `callback` once for each triad formed by two of a node's 20 strongest edges. `strengths` is indexed by edge.
void forEachTriad(const CooccurrenceGraph &graph, std::span<const float> strengths,
                  const std::function<void(const Triad &)> &callback, const Progress &progress = {});

/// The angle rules (Chain, Fork, Collider), and the triadic rules, which depend on the state of a chain's third edge.
enum TriadRule : std::uint8_t { Chain, Fork, Collider, ClosedChain, OpenChain, Cycle, RuleCount };
using RuleWeights = std::array<double, RuleCount>;

enum EdgeState : std::uint8_t { Unrelated, Forward, Backward };
/// Values indexed by the edge of a triad and then by `EdgeState`.
using EdgeStateMatrix = std::array<std::array<double, 3>, 3>;

/// Returns 1 for each `EdgeState` that is consistent with the labels of the edge's two arcs, otherwise 0.
std::array<double, 3> computeStateMask(Label forward, Label backward);

/// The factor graph of one triad, solved exactly over its 27 states.
class TriadFactor {
public:
    struct Posterior {
        double partitionFunction = 0;
        EdgeStateMatrix marginals{};
        std::array<double, 27> joint{};
    };

    explicit TriadFactor(const RuleWeights &weights);

    /// `odds` is indexed by arc and relative to the Unrelated state; it is 0 for a direction that no relation type
    /// allows.
    static EdgeStateMatrix getTriadOdds(const Triad &triad, std::span<const double> odds);
    static double scoreToOdds(double score) { return std::exp(std::clamp(score, -60.0, 60.0)); }
    Posterior computePosterior(const EdgeStateMatrix &odds) const;
    /// Returns the expected count of each rule under the distribution `joint`.
    static RuleWeights computeExpectedCounts(const std::array<double, 27> &joint);

private:
    std::array<double, 27> m_factors{};
};

/// The marginal probability of each arc, averaged over its triads and conditioned on the labels of the other edges.
class Marginals {
public:
    Marginals(std::span<const double> odds, std::span<const Label> labels, const RuleWeights &weights);

    EdgeStateMatrix computeTriadMarginals(const Triad &triad) const;
    void addTriad(const Triad &triad);
    double getProbability(Arc arc) const;
    /// Returns the change in the log-odds of `arc` due to its triads. `arc` must have a relation type.
    double computeTriadContribution(Arc arc) const;

private:
    double computeUnaryProbability(Arc arc) const;

    std::span<const double> m_odds;
    std::span<const Label> m_labels;
    TriadFactor m_factor;
    std::vector<double> m_probabilitySums;
    std::vector<Index> m_triadCounts; ///< By edge.
};

} // namespace catscope::relations
