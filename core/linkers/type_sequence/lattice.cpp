#include "core/linkers/type_sequence/lattice.h"

#include <cmath>
#include <numeric>

namespace catscope {
namespace {

using LatticeScores = std::vector<double>;

void findViterbiPath(Lattice &lattice)
{
    std::vector<std::vector<int>> backPointers;
    LatticeScores scores{0};
    for (const LatticeColumn &column : lattice.columns) {
        LatticeScores nextScores(column.nodes.size(), -HUGE_VAL);
        backPointers.emplace_back(column.nodes.size());
        for (std::size_t node = 0; node < nextScores.size(); ++node) {
            for (std::size_t previousNode = 0; previousNode < scores.size(); ++previousNode) {
                if (const double score = scores[previousNode] + std::log(column.nodes[node].transitions[previousNode]);
                    score > nextScores[node]) {
                    nextScores[node] = score;
                    backPointers.back()[node] = int(previousNode);
                }
            }
        }
        scores = std::move(nextScores);
    }
    int node = int(std::ranges::max_element(scores) - scores.begin());
    lattice.logProbability = scores[std::size_t(node)];
    for (std::size_t column = lattice.columns.size(); column-- > 0;)
        lattice.columns[column].bestNodeIndex = std::exchange(node, backPointers[column][std::size_t(node)]);
}

/// Scales `values` to sum to 1. Applied at each step, because long sentences would otherwise underflow.
void normalizeToUnitSum(LatticeScores &values)
{
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    for (double &value : values)
        value /= total;
}

void computeMarginals(Lattice &lattice)
{
    std::vector<LatticeScores> forward{{1}};
    for (const LatticeColumn &column : lattice.columns) {
        LatticeScores nextForward;
        for (const LatticeNode &node : column.nodes)
            nextForward.push_back(
                std::inner_product(node.transitions.begin(), node.transitions.end(), forward.back().begin(), 0.0));
        normalizeToUnitSum(nextForward);
        forward.push_back(std::move(nextForward));
    }
    LatticeScores backward(forward.back().size(), 1);
    for (std::size_t column = lattice.columns.size(); column-- > 0;) {
        std::vector<LatticeNode> &nodes = lattice.columns[column].nodes;
        LatticeScores &marginals = forward[column + 1];
        std::ranges::transform(marginals, backward, marginals.begin(), std::multiplies());
        normalizeToUnitSum(marginals);
        LatticeScores previousBackward(forward[column].size());
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            nodes[node].marginal = marginals[node];
            for (std::size_t previousNode = 0; previousNode < previousBackward.size(); ++previousNode)
                previousBackward[previousNode] += nodes[node].transitions[previousNode] * backward[node];
        }
        normalizeToUnitSum(previousBackward);
        backward = std::move(previousBackward);
    }
}

} // namespace

void decodeLattice(Lattice &lattice)
{
    findViterbiPath(lattice);
    computeMarginals(lattice);
}

} // namespace catscope
