#pragma once

#include "core/assertion/rule_tokenizer.h"

#include <QHash>

namespace catscope {

/// A trie of symbol sequences, with a list of rule indices at the end of each phrase.
class PhraseTrie {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;
    static constexpr int maxPhraseLength = 24;

    /// Returns the child of `parent` for `symbol`, and creates it if needed. Throws past maxPhraseLength.
    Node addChild(Node parent, std::uint32_t symbol);
    void addRule(Node node, std::uint32_t ruleIndex);
    bool isFirstSymbol(std::uint32_t symbol) const { return findChild(root, symbol) != noId; }

    /// Calls `visit(rank, ruleIndex)` for each phrase that matches `tokens` from index `start`. `rank` is twice the
    /// number of matched tokens, plus one if the phrase has <start> or <end>.
    void forEachMatch(std::span<const RuleToken> tokens, std::size_t start, const auto &visit) const
    {
        if (const Node node = findChild(root, tokens[start].symbol); node != noId)
            visitMatches(tokens, start + 1, node, 2, visit);
        if (const Node node = findChild(root, AnyWordSymbol); node != noId && tokens[start].isWord)
            visitMatches(tokens, start + 1, node, 2, visit);
        if (const Node node = findChild(root, ClauseStartSymbol); node != noId && isClauseStart(tokens, start))
            visitMatches(tokens, start, node, 1, visit);
    }

private:
    struct NodeRecord {
        Node anyWordChild = noId;
        Node clauseEndChild = noId;
        std::uint32_t lastEntry = noId;
        std::uint8_t depth = 0;
        bool hasChildren = false;
    };
    struct RuleEntry {
        std::uint32_t ruleIndex = 0;
        std::uint32_t previousEntry = noId;
    };

    static bool isClauseStart(std::span<const RuleToken> tokens, std::size_t index);
    static bool isClauseEnd(std::span<const RuleToken> tokens, std::size_t index);

    Node findChild(Node parent, std::uint32_t symbol) const
    {
        if (parent == root)
            return symbol < m_rootChildren.size() ? m_rootChildren[symbol] : noId;
        return symbol == noId ? noId : m_children.value(quint64(parent) << 32U | symbol, noId);
    }

    void visitMatches(std::span<const RuleToken> tokens, std::size_t index, Node node, int rank,
                      const auto &visit) const
    {
        const NodeRecord &record = m_nodes[node];
        for (std::uint32_t entry = record.lastEntry; entry != noId && rank > 1; entry = m_entries[entry].previousEntry)
            visit(rank, m_entries[entry].ruleIndex);
        if (record.clauseEndChild != noId && isClauseEnd(tokens, index))
            visitMatches(tokens, index, record.clauseEndChild, rank | 1, visit);
        if (!record.hasChildren || index == tokens.size())
            return;
        if (const Node child = findChild(node, tokens[index].symbol); child != noId)
            visitMatches(tokens, index + 1, child, rank + 2, visit);
        if (record.anyWordChild != noId && tokens[index].isWord)
            visitMatches(tokens, index + 1, record.anyWordChild, rank + 2, visit);
    }

    std::vector<NodeRecord> m_nodes{1};
    std::vector<RuleEntry> m_entries;
    std::vector<Node> m_rootChildren; ///< Indexed by symbol.
    QHash<quint64, Node> m_children;
};

} // namespace catscope
