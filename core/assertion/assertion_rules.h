#pragma once

#include "core/assertion/assertion_tasks.h"
#include "core/assertion/phrase_trie.h"

#include <array>

namespace catscope {

struct TriggerRule {
    enum Kind : std::uint8_t { Forward, Backward, Terminator, Pseudo };
    static constexpr int scopeLengthLimit = 200;

    Kind kind = Forward;
    AssertionTask task = NegationTask;
    int valueIndex = -1;     ///< -1 for a terminator that ends the scope of every value.
    int maxScopeLength = 80; ///< In tokens.
    bool stopsAtComma = false;
    int fileIndex = 0; ///< For the same phrase and task, the rules of a later file replace those of an earlier one.
};

struct SectionRule {
    QString name;
    std::array<int, AssertionTaskCount> valueIndices{}; ///< The value of each task where no trigger applies.
};

struct TriggerMatch {
    Span tokenSpan;
    const TriggerRule *rule = nullptr;
    Span scope{}; ///< In tokens; empty unless the rule is Forward or Backward.
};

/// Compiled rule files. docs/assertions.md describes their syntax.
class AssertionRules {
public:
    static constexpr qsizetype maxFileLength = 1 << 20;

    /// Compiles the contents of rule files. Throws an Error that names the line.
    explicit AssertionRules(const QStringList &fileContents);
    /// Returns the built-in rules, extended by `customRules`. The latest result is cached.
    static std::shared_ptr<const AssertionRules> load(const QString &customRules = {});

    const StringTable &getSymbols() const { return m_symbols; }

    /// Appends the matches in `tokens[start...]`, sorted by start. For each task the leftmost, then longest phrase
    /// wins.
    void appendMatches(std::span<const RuleToken> tokens, std::size_t start, std::vector<TriggerMatch> &matches) const;

    bool canStartHeading(const RuleToken &token) const { return m_headings.isFirstSymbol(token.symbol); }
    /// Returns the longest heading at `tokens[start]` and its token count, or null.
    std::pair<const SectionRule *, std::size_t> matchHeading(std::span<const RuleToken> tokens,
                                                             std::size_t start) const;

    /// Calls `visit(className, tokenSpan)` for each phrase of a word class that starts at `tokens[start]`.
    void forEachWordClass(std::span<const RuleToken> tokens, int start, const auto &visit) const
    {
        m_wordClasses.forEachMatch(tokens, std::size_t(start), [&](int rank, std::uint32_t classIndex) {
            visit(m_wordClassNames[classIndex], Span{start, start + rank / 2});
        });
    }

private:
    friend class RuleFileParser;

    StringTable m_symbols = createSymbolTable();
    PhraseTrie m_triggers;
    PhraseTrie m_headings;
    PhraseTrie m_wordClasses;
    StringTable m_wordClassNames;
    std::vector<TriggerRule> m_triggerRules;
    std::vector<SectionRule> m_sectionRules;
};

/// Returns the validated text of the UTF-8 rule file at `path`. Errors name the file and the line.
QString readRuleFile(const QString &path);

} // namespace catscope
