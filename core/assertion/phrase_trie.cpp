#include "core/assertion/phrase_trie.h"

#include "core/base/error.h"

namespace catscope {

PhraseTrie::Node PhraseTrie::addChild(Node parent, std::uint32_t symbol)
{
    if (const Node existingChild = findChild(parent, symbol); existingChild != noId)
        return existingChild;
    if (m_nodes[parent].depth == maxPhraseLength)
        throw Error(Tr::tr("the phrase has more than %1 tokens").arg(maxPhraseLength));
    if (symbol == ClauseStartSymbol && parent != root)
        throw Error(Tr::tr("<start> must be the first token of a phrase"));
    const auto child = Node(m_nodes.size());
    m_nodes.push_back({.depth = std::uint8_t(m_nodes[parent].depth + 1)});
    m_nodes[parent].hasChildren = true;
    if (symbol == AnyWordSymbol)
        m_nodes[parent].anyWordChild = child;
    if (symbol == ClauseEndSymbol)
        m_nodes[parent].clauseEndChild = child;
    if (parent == root) {
        m_rootChildren.resize(std::max<std::size_t>(m_rootChildren.size(), symbol + 1), noId);
        m_rootChildren[symbol] = child;
    } else {
        m_children.insert(quint64(parent) << 32U | symbol, child);
    }
    return child;
}

void PhraseTrie::addRule(Node node, std::uint32_t ruleIndex)
{
    constexpr int maxRuleCount = 64;
    int ruleCount = 0;
    for (std::uint32_t entry = m_nodes[node].lastEntry; entry != noId; entry = m_entries[entry].previousEntry) {
        if (m_entries[entry].ruleIndex == ruleIndex)
            return;
        if (++ruleCount == maxRuleCount)
            throw Error(Tr::tr("the phrase is in more than %1 rules").arg(maxRuleCount));
    }
    m_entries.push_back({ruleIndex, m_nodes[node].lastEntry});
    m_nodes[node].lastEntry = std::uint32_t(m_entries.size() - 1);
}

bool PhraseTrie::isClauseStart(std::span<const RuleToken> tokens, std::size_t index)
{
    return index == 0 || (tokens[index - 1].symbol >= CellSymbol && tokens[index - 1].symbol <= DashSymbol);
}

bool PhraseTrie::isClauseEnd(std::span<const RuleToken> tokens, std::size_t index)
{
    if (index == tokens.size())
        return true;
    if (tokens[index].isWord) // The next label of a table in one line.
        return index > 1 && tokens[index - 2].symbol == ColonSymbol && index + 1 < tokens.size() &&
               tokens[index + 1].symbol == ColonSymbol;
    return tokens[index].symbol >= CellSymbol && tokens[index].symbol <= DashSymbol &&
           tokens[index].symbol != ColonSymbol;
}

} // namespace catscope
