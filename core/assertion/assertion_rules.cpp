#include "core/assertion/assertion_rules.h"

#include "core/assertion/rule_file_parser.h"

#include <QFile>
#include <QStringDecoder>
#include <QVarLengthArray>

#include <mutex>

namespace catscope {
namespace {

QString readRuleText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, file.errorString());
    const QByteArray bytes = file.read(AssertionRules::maxFileLength + 1);
    if (bytes.size() > AssertionRules::maxFileLength)
        throw Error(path, Tr::tr("a rule file must not exceed %L1 bytes").arg(AssertionRules::maxFileLength));
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(path, Tr::tr("a rule file must be encoded as UTF-8"));
    return text;
}

} // namespace

AssertionRules::AssertionRules(const QStringList &fileContents)
{
    RuleFileParser parser(*this);
    for (const QString &content : fileContents)
        parser.parseFile(content);
}

std::shared_ptr<const AssertionRules> AssertionRules::load(const QString &customRules)
{
    static std::mutex mutex;
    static QString cachedCustomRules;
    static std::shared_ptr<const AssertionRules> cachedRules;
    const std::scoped_lock lock(mutex);
    if (!cachedRules || cachedCustomRules != customRules) {
        cachedRules =
            std::make_shared<const AssertionRules>(QStringList{readRuleText(":/assertion/english.rules"), customRules});
        cachedCustomRules = customRules;
    }
    return cachedRules;
}

void AssertionRules::appendMatches(std::span<const RuleToken> tokens, std::size_t start,
                                   std::vector<TriggerMatch> &matches) const
{
    struct RankedRule {
        int rank;
        const TriggerRule *rule;
        std::tuple<int, int, int> getPriority() const { return {rank / 2, rule->fileIndex, rank % 2}; }
    };
    QVarLengthArray<RankedRule, 32> candidates;
    std::array<int, AssertionTaskCount> nextStarts{};
    for (int index = int(start); index < int(tokens.size()); ++index) {
        m_triggers.forEachMatch(tokens, std::size_t(index), [&](int rank, std::uint32_t ruleIndex) {
            if (index >= nextStarts[m_triggerRules[ruleIndex].task])
                candidates.append({rank, &m_triggerRules[ruleIndex]});
        });
        if (candidates.isEmpty())
            continue;
        std::array<std::tuple<int, int, int>, AssertionTaskCount> bestPriorities{};
        for (const RankedRule &candidate : candidates)
            bestPriorities[candidate.rule->task] =
                std::max(bestPriorities[candidate.rule->task], candidate.getPriority());
        for (const RankedRule &candidate : candidates) {
            if (candidate.getPriority() != bestPriorities[candidate.rule->task])
                continue;
            nextStarts[candidate.rule->task] = index + candidate.rank / 2;
            if (candidate.rule->kind != TriggerRule::Pseudo)
                matches.push_back({{index, index + candidate.rank / 2}, candidate.rule});
        }
        candidates.clear();
    }
}

std::pair<const SectionRule *, std::size_t> AssertionRules::matchHeading(std::span<const RuleToken> tokens,
                                                                         std::size_t start) const
{
    std::pair<int, std::uint32_t> bestMatch; // Among equally long phrases, the one of the last rule wins.
    m_headings.forEachMatch(tokens, start, [&](int rank, std::uint32_t ruleIndex) {
        bestMatch = std::max(bestMatch, {rank / 2, ruleIndex});
    });
    return {bestMatch.first == 0 ? nullptr : &m_sectionRules[bestMatch.second], std::size_t(bestMatch.first)};
}

QString readRuleFile(const QString &path)
{
    QString text = readRuleText(path);
    withErrorContext(path, [&] { AssertionRules::load(text); });
    return text;
}

} // namespace catscope
