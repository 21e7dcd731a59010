#pragma once

#include "core/base/string_table.h"

namespace catscope {

/// A directed graph of is-a edges between IDs. A node may have several parents, need not be a concept of the model, and
/// may be part of a cycle.
class Hierarchy {
public:
    using Node = std::uint32_t;

    class Builder {
    public:
        Builder() = default;
        explicit Builder(const Hierarchy &baseHierarchy);
        void addEdge(std::string_view child, std::string_view parent);
        Hierarchy build();

    private:
        StringTable m_ids;
        std::vector<std::pair<Node, Node>> m_edges;
    };

    Node size() const { return m_ids.size(); }
    std::size_t countEdges() const;
    /// Returns noId if `id` is in no edge.
    Node find(std::string_view id) const { return m_ids.find(id); }
    std::string_view getId(Node node) const { return m_ids[node]; }
    std::span<const Node> getParents(Node node) const { return m_parents[node]; }
    std::span<const Node> getChildren(Node node) const { return m_children[node]; }
    std::vector<Node> findRoots() const;
    /// Returns `root` and its descendants in breadth-first order.
    std::vector<Node> findDescendants(Node root) const;

    void forEachArray(const auto &visitor)
    {
        m_ids.forEachArray(visitor);
        m_parents.forEachArray(visitor);
        m_children.forEachArray(visitor);
    }

private:
    StringTable m_ids;
    FlatLists<Node> m_parents;
    FlatLists<Node> m_children;
};

} // namespace catscope
