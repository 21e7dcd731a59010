#include "core/assertion/meta_features.h"

#include "core/text/unicode.h"

#include <QVarLengthArray>

namespace catscope {
namespace {

// Under L2 regularization, a feature with a larger value needs fewer examples.
constexpr float ruleFeatureValue = 2;
constexpr float distantWordValue = 0.35F;

class MetaFeatureExtractor {
public:
    MetaFeatureExtractor(const DocumentContext &context, const MentionContext &mention, const MetaFeatureVisitor &visit)
        : m_context(context), m_mention(mention), m_tokens(mention.sentence->tokens), m_visit(visit)
    {
    }

    void visitRuleFeatures()
    {
        visitName(MetaFeature::Bias, "", 1);
        bool isAsserted = true;
        for (std::size_t task = 0; task < AssertionTaskCount; ++task) {
            if (const int valueIndex = m_mention.decisions[task].valueIndex; valueIndex > 0) {
                const QString &value = getAssertionTasks()[qsizetype(task)].values[valueIndex];
                visitName(MetaFeature::RuleValue, value.toStdString(), ruleFeatureValue);
                isAsserted &= value == u"Historical";
            }
        }
        visitName(MetaFeature::RuleValue, isAsserted ? "asserted" : "unasserted", ruleFeatureValue);
        if (m_mention.section && m_mention.section->rule)
            visitName(MetaFeature::SectionName, m_mention.section->rule->name.toStdString(), 1);

        const std::vector<TriggerMatch> &matches = m_mention.sentence->matches;
        auto match = std::ranges::lower_bound(matches, m_mention.tokenSpan.start, {},
                                              [](const TriggerMatch &entry) { return entry.tokenSpan.start; });
        for (; match != matches.end() && match->tokenSpan.start < getMentionEnd(); ++match) {
            if (match->rule->kind <= TriggerRule::Backward)
                visitName(MetaFeature::InnerTrigger,
                          getAssertionTasks()[match->rule->task].values[match->rule->valueIndex].toStdString(),
                          ruleFeatureValue);
        }
    }

    void visitWordFeatures()
    {
        const Span span{m_mention.tokenSpan.start, getMentionEnd()};
        for (int index = span.start; index < span.end; ++index) {
            visitWords(MetaFeature::MentionWord, {index, index + 1}, 1);
            visitWords(MetaFeature::NearbyWord, {index, index + 1}, 1);
            if (index > span.start)
                visitWords(MetaFeature::MentionWord, {index - 1, index + 1}, 0.5F);
        }
        if (!span.isEmpty()) {
            visitWords(MetaFeature::FirstWord, {span.start, span.start + 1}, 0.5F);
            visitWords(MetaFeature::LastWord, {span.end - 1, span.end}, 0.5F);
        }
        visitWords(MetaFeature::PreviousWord, {span.start - 1, span.start}, 1);
        visitWords(MetaFeature::PreviousWord, {span.start - 2, span.start}, 0.5F);
        visitWords(MetaFeature::NextWord, {span.end, span.end + 1}, 1);
        visitWords(MetaFeature::NextWord, {span.end, span.end + 2}, 0.5F);
        visitContext(span.start - 1, -1, 20, MetaFeature::ClauseWordBefore, MetaFeature::SentenceWordBefore);
        visitContext(span.end, 1, 10, MetaFeature::ClauseWordAfter, MetaFeature::SentenceWordAfter);
    }

    void visitClassFeatures()
    {
        constexpr int maxCountedLength = 4;
        const Span span{m_mention.tokenSpan.start, getMentionEnd()};
        visitName(MetaFeature::MentionLength, std::to_string(std::min(span.getLength(), maxCountedLength)), 1);
        visitClasses(MetaFeature::MentionClass, span);
        if (std::ranges::none_of(m_tokens.first(std::size_t(span.start)), &RuleToken::isWord) &&
            std::ranges::none_of(m_tokens.subspan(std::size_t(span.end)), &RuleToken::isWord)) {
            visitName(MetaFeature::StandaloneMention, "", 1);
            visitClasses(MetaFeature::StandaloneMentionClass, span);
        }
    }

private:
    /// Visits each class that has a phrase starting in `tokenSpan` once.
    void visitClasses(MetaFeature::Kind kind, Span tokenSpan)
    {
        QVarLengthArray<std::string_view, 8> visitedNames;
        for (int index = tokenSpan.start; index < tokenSpan.end; ++index) {
            m_context.getRules().forEachWordClass(m_tokens, index, [&](std::string_view name, Span phrase) {
                if (std::ranges::find(visitedNames, name) != visitedNames.end())
                    return;
                visitedNames.append(name);
                m_key.assign(1, kind).append(name);
                m_visit({m_key, 1, m_tokens.subspan(std::size_t(phrase.start), std::size_t(phrase.getLength()))});
            });
        }
    }

    int getMentionEnd() const
    {
        constexpr int maxMentionLength = 30;
        return std::min(m_mention.tokenSpan.end, m_mention.tokenSpan.start + maxMentionLength);
    }

    void visitName(MetaFeature::Kind kind, std::string_view name, float value)
    {
        m_key.assign(1, kind).append(name);
        m_visit({m_key, value});
    }

    /// A `tokenSpan` that exceeds the sentence gives the feature for the sentence boundary.
    void visitWords(MetaFeature::Kind kind, Span tokenSpan, float value)
    {
        if (tokenSpan.start < 0 || tokenSpan.end > std::ssize(m_tokens)) {
            if (tokenSpan.getLength() == 1)
                visitName(kind, "", value);
            return;
        }
        const auto tokens = m_tokens.subspan(std::size_t(tokenSpan.start), std::size_t(tokenSpan.getLength()));
        m_key.assign(1, kind);
        for (const RuleToken &token : tokens) {
            m_key += ' ';
            if (token.symbol != noId)
                m_key += m_context.getRules().getSymbols()[token.symbol];
            else
                m_key += unicode::toLowerCase(m_context.getText().substr(std::size_t(token.byteSpan.start),
                                                                         std::size_t(token.byteSpan.getLength())));
        }
        m_visit({m_key, value, tokens});
    }

    void visitContext(int first, int step, int maxLength, MetaFeature::Kind clauseKind, MetaFeature::Kind sentenceKind)
    {
        constexpr int maxNearbyDistance = 3;
        constexpr int maxClauseDistance = 8;
        bool isInClause = true;
        for (int distance = 0, index = first; distance < maxLength && index >= 0 && index < std::ssize(m_tokens);
             ++distance, index += step) {
            const RuleToken &token = m_tokens[std::size_t(index)];
            isInClause &=
                token.symbol != CommaSymbol && token.symbol != SemicolonSymbol && distance < maxClauseDistance;
            if (!token.isWord)
                continue;
            visitWords(sentenceKind, {index, index + 1}, distantWordValue);
            if (isInClause)
                visitWords(clauseKind, {index, index + 1}, 0.5F);
            if (isInClause && distance < maxNearbyDistance)
                visitWords(MetaFeature::NearbyWord, {index, index + 1}, 0.5F);
        }
    }

    const DocumentContext &m_context;
    const MentionContext &m_mention;
    std::span<const RuleToken> m_tokens;
    const MetaFeatureVisitor &m_visit;
    std::string m_key;
};

QString getWordFeaturePattern(char kind)
{
    switch (kind) {
    case MetaFeature::MentionWord:
    case MetaFeature::MentionClass:
    case MetaFeature::StandaloneMentionClass:
    case MetaFeature::FirstWord:
    case MetaFeature::LastWord: return Tr::tr("“%1” in the mention");
    case MetaFeature::PreviousWord:
    case MetaFeature::ClauseWordBefore:
    case MetaFeature::SentenceWordBefore: return Tr::tr("“%1” before the mention");
    case MetaFeature::NearbyWord: return Tr::tr("“%1” in or near the mention");
    default: return Tr::tr("“%1” after the mention");
    }
}

QString formatNamedFeature(char kind, const QString &name)
{
    switch (kind) {
    case MetaFeature::BaseValue: return Tr::tr("the untrained prediction, %1").arg(name);
    case MetaFeature::InnerTrigger: return Tr::tr("a phrase for %1 in the mention").arg(name);
    case MetaFeature::PreviousWord: return Tr::tr("the mention starts its sentence");
    case MetaFeature::NextWord: return Tr::tr("the mention ends its sentence");
    case MetaFeature::StandaloneMention: return Tr::tr("the mention is its whole sentence");
    case MetaFeature::MentionLength: return Tr::tr("the length of the mention");
    case MetaFeature::RuleValue:
        return name == u"asserted"     ? Tr::tr("the rules find that the patient has it")
               : name == u"unasserted" ? Tr::tr("the rules do not find that the patient has it")
                                       : Tr::tr("the rules give %1").arg(name);
    default: return {};
    }
}

} // namespace

bool isClassFeatureKey(std::string_view key)
{
    return key.starts_with(MetaFeature::MentionLength) || key.starts_with(MetaFeature::StandaloneMention) ||
           key.starts_with(MetaFeature::MentionClass) || key.starts_with(MetaFeature::StandaloneMentionClass);
}

std::string createBaseValueKey(const QString &baseValue)
{
    return char(MetaFeature::BaseValue) + baseValue.toStdString();
}

void forEachMetaFeature(const DocumentContext &context, std::size_t mentionIndex, const QString &baseValue,
                        const MetaFeatureVisitor &visit)
{
    if (!baseValue.isEmpty())
        visit({createBaseValueKey(baseValue)});
    MetaFeatureExtractor extractor(context, context.getMention(mentionIndex), visit);
    extractor.visitRuleFeatures();
    extractor.visitWordFeatures();
    extractor.visitClassFeatures();
}

MetaEvidence explainMetaFeature(const DocumentContext &context, std::size_t mentionIndex, const MetaFeature &feature)
{
    MetaEvidence evidence{MetaEvidence::Feature};
    if (!feature.tokens.empty()) {
        evidence.span =
            context.toCodePoints({feature.tokens.front().byteSpan.start, feature.tokens.back().byteSpan.end});
        evidence.label = getWordFeaturePattern(feature.key.front()).arg(context.quoteText(evidence.span));
    } else if (feature.key.front() == MetaFeature::SectionName) {
        evidence.span = context.toCodePoints(context.getMention(mentionIndex).section->heading);
        evidence.label = Tr::tr("the section “%1”").arg(context.quoteText(evidence.span));
    } else {
        evidence.label = formatNamedFeature(feature.key.front(), toQString(feature.key.substr(1)));
    }
    return evidence;
}

} // namespace catscope
