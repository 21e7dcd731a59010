#include "core/model/hierarchy.h"

#include <QSet>

namespace catscope {
namespace {

/// Sorts and deduplicates `edges`, and returns the list of targets of each source node.
FlatLists<Hierarchy::Node> buildAdjacencyLists(std::vector<std::pair<Hierarchy::Node, Hierarchy::Node>> &edges,
                                               Hierarchy::Node nodeCount)
{
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    FlatLists<Hierarchy::Node> lists;
    std::vector<Hierarchy::Node> list;
    auto edge = edges.begin();
    for (Hierarchy::Node node = 0; node < nodeCount; ++node) {
        for (list.clear(); edge != edges.end() && edge->first == node; ++edge)
            list.push_back(edge->second);
        lists.append(list);
    }
    return lists;
}

} // namespace

Hierarchy::Builder::Builder(const Hierarchy &baseHierarchy)
{
    for (Node node = 0; node < baseHierarchy.size(); ++node) {
        for (const Node parent : baseHierarchy.getParents(node))
            addEdge(baseHierarchy.getId(node), baseHierarchy.getId(parent));
    }
}

void Hierarchy::Builder::addEdge(std::string_view child, std::string_view parent)
{
    if (child == parent)
        return;
    const Node parentNode = m_ids.intern(parent);
    m_edges.emplace_back(m_ids.intern(child), parentNode);
}

Hierarchy Hierarchy::Builder::build()
{
    Hierarchy hierarchy;
    hierarchy.m_parents = buildAdjacencyLists(m_edges, m_ids.size());
    for (auto &edge : m_edges)
        std::swap(edge.first, edge.second);
    hierarchy.m_children = buildAdjacencyLists(m_edges, m_ids.size());
    hierarchy.m_ids = std::move(m_ids);
    *this = {};
    return hierarchy;
}

std::size_t Hierarchy::countEdges() const
{
    std::size_t edgeCount = 0;
    for (Node node = 0; node < size(); ++node)
        edgeCount += getParents(node).size();
    return edgeCount;
}

std::vector<Hierarchy::Node> Hierarchy::findRoots() const
{
    std::vector<Node> rootNodes;
    for (Node node = 0; node < size(); ++node) {
        if (getParents(node).empty())
            rootNodes.push_back(node);
    }
    return rootNodes;
}

std::vector<Hierarchy::Node> Hierarchy::findDescendants(Node root) const
{
    if (root == noId)
        return {};
    std::vector<Node> descendantNodes{root};
    QSet<Node> visited{root};
    for (std::size_t i = 0; i < descendantNodes.size(); ++i) {
        for (const Node node : getChildren(descendantNodes[i])) {
            if (!visited.contains(node)) {
                visited.insert(node);
                descendantNodes.push_back(node);
            }
        }
    }
    return descendantNodes;
}

} // namespace catscope
