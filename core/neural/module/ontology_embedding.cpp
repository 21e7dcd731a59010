#include "core/neural/module/ontology_embedding.h"

#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/zeros.h>

#include <unordered_map>

namespace catscope::neural {
namespace {

/// The edges along which the target nodes attend to themselves and their neighbors.
struct AttentionSubgraph {
    AttentionSubgraph(const std::vector<std::int64_t> &targetNodes, const std::vector<std::vector<int>> &neighbors)
        : targetCount(std::ssize(targetNodes)), nodes(targetNodes)
    {
        std::unordered_map<std::int64_t, std::int64_t> nodeIndices;
        for (const std::int64_t node : targetNodes)
            nodeIndices.emplace(node, std::ssize(nodeIndices));
        for (std::int64_t targetIndex = 0; targetIndex < targetCount; ++targetIndex) {
            edgeSources.push_back(targetIndex);
            for (const int neighbor : neighbors[targetNodes[targetIndex]]) {
                const auto [entry, isNew] = nodeIndices.emplace(neighbor, std::ssize(nodes));
                if (isNew)
                    nodes.push_back(neighbor);
                edgeSources.push_back(entry->second);
            }
            edgeTargets.resize(edgeSources.size(), targetIndex);
        }
    }

    std::int64_t targetCount;
    /// The target nodes, then their other neighbors. Edge endpoints are indices into this vector.
    std::vector<std::int64_t> nodes;
    std::vector<std::int64_t> edgeSources;
    std::vector<std::int64_t> edgeTargets;
};

at::Tensor applyGraphAttention(const AttentionSubgraph &subgraph, const at::Tensor &features,
                               const Parameters &parameters, const std::string &prefix)
{
    constexpr double negativeSlope = 0.2;
    constexpr double maxAbsLogit = 30; // Clamping keeps exp() finite without subtracting a per-node maximum.
    const at::Tensor edgeSources = toDevice(subgraph.edgeSources);
    const at::Tensor edgeTargets = toDevice(subgraph.edgeTargets);
    const at::Tensor projected = applyDense(features, parameters.at(prefix + "graph.weight"), {})
                                     .view({features.size(0), GBertConfig::headCount, -1});
    const auto computeEndpointScores = [&](const char *name, const at::Tensor &endpoints) {
        return projected.mul(parameters.at(prefix + name)).sum(-1, true).index_select(0, endpoints);
    };
    const at::Tensor attentionWeights =
        at::leaky_relu(
            computeEndpointScores("graph.own", edgeTargets).add(computeEndpointScores("graph.other", edgeSources)),
            negativeSlope)
            .clamp(-maxAbsLogit, maxAbsLogit)
            .exp();
    const auto sumByTarget = [&](const at::Tensor &edgeValues) {
        return at::zeros({subgraph.targetCount, GBertConfig::headCount, edgeValues.size(2)}, edgeValues.options())
            .index_add(0, edgeTargets, edgeValues);
    };
    return sumByTarget(projected.index_select(0, edgeSources).mul(attentionWeights))
        .div(sumByTarget(attentionWeights))
        .flatten(1)
        .add(parameters.at(prefix + "graph.bias"));
}

} // namespace

at::Tensor computeOntologyEmbeddings(const CodeGraph &graph, const Parameters &parameters, const std::string &prefix,
                                     const std::vector<std::int64_t> &codes)
{
    const AttentionSubgraph ancestorSubgraph(codes, graph.ancestors);
    const AttentionSubgraph childSubgraph(ancestorSubgraph.nodes, graph.children);
    const at::Tensor nodeEmbeddings = parameters.at(prefix + "nodes").index_select(0, toDevice(childSubgraph.nodes));
    return applyGraphAttention(ancestorSubgraph, applyGraphAttention(childSubgraph, nodeEmbeddings, parameters, prefix),
                               parameters, prefix);
}

} // namespace catscope::neural
