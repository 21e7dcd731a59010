#pragma once

#include "core/assertion/assertion_rules.h"

#include <deque>
#include <map>

namespace catscope {

/// Adds the rules of rule files to an AssertionRules. A later file can use the $names of an earlier one.
class RuleFileParser {
public:
    explicit RuleFileParser(AssertionRules &rules) : m_rules(rules) {}

    void parseFile(const QString &content);

private:
    /// A symbol, or else a choice between `alternatives`, each a sequence.
    struct Pattern {
        std::uint32_t symbol = noId;
        std::vector<std::vector<const Pattern *>> alternatives{};
        int depth = 0;
    };
    using Nodes = std::vector<PhraseTrie::Node>;

    void parseLine(const QString &line);
    void parseDefinition(const QString &line);
    void parseHeader(const QString &line);
    void parseSectionHeader(const QStringList &words);
    void parseClassHeader(const QStringList &words);
    void parsePhrases(const QString &line);

    /// Consumes `text` up to and including `closer`, or all of it if `closer` is 0.
    const Pattern *parseChoice(std::string_view &text, char closer, int depth);
    void parseElement(std::string_view &text, int depth, std::vector<const Pattern *> &sequence);
    /// Adds `pattern` to `trie` after each of `parents`, and returns the nodes at which it ends.
    Nodes expandPattern(const Pattern &pattern, Nodes parents, PhraseTrie &trie);
    void consumeBudget(std::size_t stepCount);

    AssertionRules &m_rules;
    std::deque<Pattern> m_patterns;
    std::map<std::string, const Pattern *, std::less<>> m_definitions;
    PhraseTrie *m_currentTrie = nullptr;
    Span m_currentRuleIndices;
    int m_fileIndex = 0;
    std::size_t m_stepCount = 0;
};

} // namespace catscope
