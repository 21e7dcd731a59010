#include "core/assertion/rule_file_parser.h"

#include "core/text/unicode.h"

#include <set>

namespace catscope {
namespace {

constexpr int maxPatternDepth = 16;

struct RuleTarget {
    AssertionTask task;
    int valueIndex;
};

/// Parses "Task" or "Task=Value".
RuleTarget parseRuleTarget(const QString &word, bool requiresValue)
{
    const QList<MetaTask> &tasks = getAssertionTasks();
    const auto task = std::ranges::find(tasks, word.section('=', 0, 0), &MetaTask::name);
    if (task == tasks.end())
        throw Error(Tr::tr("“%1” is not a task; expected Negation, Experiencer, Temporality or Certainty").arg(word));
    const int valueIndex = int(task->values.indexOf(word.section('=', 1)));
    if (valueIndex < 0 && (requiresValue || word.contains('=')))
        throw Error(Tr::tr("“%1” must be written as %2=VALUE, where VALUE is one of: %3")
                        .arg(word, task->name, task->values.join(", ")));
    return {AssertionTask(task - tasks.begin()), valueIndex};
}

int parseScopeLength(const QString &text)
{
    const int length = text.toInt();
    if (length < 1 || length > TriggerRule::scopeLengthLimit)
        throw Error(Tr::tr("within=%1: expected a number from 1 to %2")
                        .arg(text, QString::number(TriggerRule::scopeLengthLimit)));
    return length;
}

std::string_view takePrefix(std::string_view &text, std::size_t length)
{
    const std::string_view prefix = text.substr(0, length);
    text.remove_prefix(prefix.size());
    return prefix;
}

std::string_view takeDefinitionName(std::string_view &text)
{
    std::size_t length = 1;
    while (length < text.size() && (unicode::isAsciiAlphanumeric(std::uint8_t(text[length])) || text[length] == '_'))
        ++length;
    return takePrefix(text, length);
}

void checkPatternDepth(int depth)
{
    if (depth > maxPatternDepth)
        throw Error(Tr::tr("brackets and $names are nested more than %1 deep").arg(maxPatternDepth));
}

} // namespace

void RuleFileParser::parseFile(const QString &content)
{
    if (content.size() > AssertionRules::maxFileLength)
        throw Error(Tr::tr("the rules must not exceed %L1 characters").arg(AssertionRules::maxFileLength));
    m_currentTrie = nullptr;
    int lineNumber = 0;
    for (const QString &line : content.split('\n')) {
        ++lineNumber;
        try {
            parseLine(line.section('#', 0, 0));
        } catch (const Error &error) {
            throw Error(Tr::tr("line %1").arg(lineNumber), error.getMessage());
        }
    }
    ++m_fileIndex;
}

void RuleFileParser::parseLine(const QString &line)
{
    const QString content = line.simplified();
    if (content.isEmpty())
        return;
    if (line.front().isSpace())
        parsePhrases(content);
    else if (content.startsWith('$'))
        parseDefinition(content);
    else
        parseHeader(content);
}

void RuleFileParser::parseDefinition(const QString &line)
{
    const std::string utf8 = line.toStdString();
    std::string_view text = utf8;
    const std::string_view name = takeDefinitionName(text);
    if (name.size() == 1 || takePrefix(text, 2) != " =")
        throw Error(Tr::tr("expected a definition, as in “$name = phrase | phrase”"));
    const Pattern *pattern = parseChoice(text, 0, 0);
    m_definitions[std::string(name)] = pattern;
    m_currentTrie = nullptr;
}

void RuleFileParser::parseHeader(const QString &line)
{
    static const QStringList kindNames{"forward", "backward", "terminator", "pseudo"};
    QStringList words = line.split(' ');
    if (words.front() == u"section")
        return parseSectionHeader(words);
    if (words.front() == u"class")
        return parseClassHeader(words);
    std::set<TriggerRule::Kind> kinds;
    while (!words.isEmpty() && kindNames.contains(words.front()))
        kinds.insert(TriggerRule::Kind(kindNames.indexOf(words.takeFirst())));
    if (kinds.empty())
        throw Error(
            Tr::tr("“%1” is not a kind of rule; expected forward, backward, terminator, pseudo, section or class. "
                   "A line of phrases must be indented.")
                .arg(words.front()));
    TriggerRule rule{.fileIndex = m_fileIndex};
    std::vector<RuleTarget> targets;
    for (const QString &word : std::as_const(words)) {
        if (word == u"until-comma")
            rule.stopsAtComma = true;
        else if (word.startsWith(u"within="))
            rule.maxScopeLength = parseScopeLength(word.section('=', 1));
        else
            targets.push_back(parseRuleTarget(word, *kinds.begin() <= TriggerRule::Backward));
    }
    if (targets.empty())
        throw Error(Tr::tr("the rule names no task, as in “forward Negation=Negated”"));
    m_currentTrie = &m_rules.m_triggers;
    m_currentRuleIndices.start = int(m_rules.m_triggerRules.size());
    for (const TriggerRule::Kind kind : kinds) {
        for (const RuleTarget &target : targets) {
            rule.kind = kind;
            rule.task = target.task;
            rule.valueIndex = target.valueIndex;
            m_rules.m_triggerRules.push_back(rule);
        }
    }
    m_currentRuleIndices.end = int(m_rules.m_triggerRules.size());
}

void RuleFileParser::parseSectionHeader(const QStringList &words)
{
    if (words.size() < 2 || words[1].contains('='))
        throw Error(Tr::tr("the section has no name, as in “section family_history Experiencer=Other”"));
    SectionRule &rule = m_rules.m_sectionRules.emplace_back(SectionRule{words[1]});
    for (const QString &word : words.sliced(2)) {
        const RuleTarget target = parseRuleTarget(word, true);
        rule.valueIndices[target.task] = target.valueIndex;
    }
    m_currentTrie = &m_rules.m_headings;
    m_currentRuleIndices = {int(m_rules.m_sectionRules.size()) - 1, int(m_rules.m_sectionRules.size())};
}

void RuleFileParser::parseClassHeader(const QStringList &words)
{
    if (words.size() != 2)
        throw Error(Tr::tr("a class must have one name, as in “class symptom”"));
    const auto classIndex = int(m_rules.m_wordClassNames.intern(words[1].toStdString()));
    m_currentTrie = &m_rules.m_wordClasses;
    m_currentRuleIndices = {classIndex, classIndex + 1};
}

void RuleFileParser::parsePhrases(const QString &line)
{
    if (!m_currentTrie)
        throw Error(Tr::tr("phrases must follow a rule, such as “forward Negation=Negated”"));
    const std::string utf8 = line.toStdString();
    std::string_view text = utf8;
    for (const PhraseTrie::Node node : expandPattern(*parseChoice(text, 0, 0), {PhraseTrie::root}, *m_currentTrie)) {
        if (node == PhraseTrie::root)
            throw Error(Tr::tr("the phrase is empty, or all of its words are optional"));
        consumeBudget(std::size_t(m_currentRuleIndices.getLength()));
        for (int ruleIndex = m_currentRuleIndices.start; ruleIndex < m_currentRuleIndices.end; ++ruleIndex)
            m_currentTrie->addRule(node, std::uint32_t(ruleIndex));
    }
}

const RuleFileParser::Pattern *RuleFileParser::parseChoice(std::string_view &text, char closer, int depth)
{
    checkPatternDepth(depth);
    Pattern &choice = m_patterns.emplace_back();
    choice.alternatives.emplace_back();
    while (!text.empty() && (closer == 0 || text.front() != closer)) {
        if (text.front() == '|') {
            text.remove_prefix(1);
            choice.alternatives.emplace_back();
        } else {
            parseElement(text, depth, choice.alternatives.back());
        }
    }
    if (closer != 0 && takePrefix(text, 1).empty())
        throw Error(Tr::tr("“%1” is missing").arg(QLatin1Char(closer)));
    for (const auto &sequence : choice.alternatives) {
        if (sequence.empty())
            throw Error(Tr::tr("an alternative has no words"));
        for (const Pattern *element : sequence)
            choice.depth = std::max(choice.depth, element->depth + 1);
    }
    checkPatternDepth(choice.depth);
    if (closer == ']')
        choice.alternatives.emplace_back();
    return &choice;
}

void RuleFileParser::parseElement(std::string_view &text, int depth, std::vector<const Pattern *> &sequence)
{
    const char first = text.front();
    if (first == '{' || first == '[') {
        text.remove_prefix(1);
        sequence.push_back(parseChoice(text, first == '{' ? '}' : ']', depth + 1));
    } else if (first == '}' || first == ']') {
        throw Error(Tr::tr("“%1” has no opening bracket").arg(QLatin1Char(first)));
    } else if (first == '$') {
        const std::string_view name = takeDefinitionName(text);
        const auto definition = m_definitions.find(name);
        if (definition == m_definitions.end())
            throw Error(Tr::tr("%1 is not defined on an earlier line").arg(toQString(name)));
        sequence.push_back(definition->second);
    } else if (first == '<') {
        const std::string_view name = takePrefix(text, std::min(text.find('>'), text.size()) + 1);
        const std::uint32_t symbol = m_rules.m_symbols.find(name);
        if (symbol > CellSymbol)
            throw Error(Tr::tr("%1 is unknown; expected <start>, <end>, <word>, <number>, <year> or <cell>")
                            .arg(toQString(name)));
        sequence.push_back(&m_patterns.emplace_back(Pattern{symbol}));
    } else {
        const std::string_view literal = takePrefix(text, text.find_first_of("{}[]|$<"));
        for (RuleTokenizer tokenizer(literal, {0, int(literal.size())}); tokenizer.readToken();)
            sequence.push_back(&m_patterns.emplace_back(Pattern{m_rules.m_symbols.intern(tokenizer.getSymbolText())}));
    }
}

RuleFileParser::Nodes RuleFileParser::expandPattern(const Pattern &pattern, Nodes parents, PhraseTrie &trie)
{
    consumeBudget(parents.size());
    if (pattern.symbol != noId) {
        for (PhraseTrie::Node &node : parents)
            node = trie.addChild(node, pattern.symbol);
        return parents;
    }
    Nodes ends;
    for (const auto &sequence : pattern.alternatives) {
        Nodes nodes = parents;
        for (const Pattern *element : sequence)
            nodes = expandPattern(*element, std::move(nodes), trie);
        ends.insert(ends.end(), nodes.begin(), nodes.end());
    }
    return ends;
}

void RuleFileParser::consumeBudget(std::size_t stepCount)
{
    constexpr std::size_t maxStepCount = 2'000'000;
    m_stepCount += stepCount;
    if (m_stepCount > maxStepCount)
        throw Error(Tr::tr("the rules expand to more than %L1 tokens").arg(maxStepCount));
}

} // namespace catscope
