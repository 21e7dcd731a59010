#include "core/assertion/document_context.h"

#include "core/assertion/trigger_scopes.h"
#include "core/text/sentences.h"

namespace catscope {
namespace {

Span findMentionTokens(const std::vector<RuleToken> &tokens, Span byteSpan)
{
    const auto first = std::ranges::partition_point(
        tokens, [&](const RuleToken &token) { return token.byteSpan.end <= byteSpan.start; });
    const auto last = std::partition_point(first, tokens.end(),
                                           [&](const RuleToken &token) { return token.byteSpan.start < byteSpan.end; });
    return {int(first - tokens.begin()), int(last - tokens.begin())};
}

} // namespace

DocumentContext::DocumentContext(const AssertionRules &rules, std::string_view text,
                                 std::span<const MetaAnnotationInput> mentions)
    : m_rules(rules), m_text(text), m_offsets(text), m_sentenceSpans(splitSentences(text)),
      m_sections(detectSections(rules, text, m_sentenceSpans)), m_mentions(mentions.size())
{
    if (m_sentenceSpans.empty())
        m_sentenceSpans.emplace_back();
    findListIntroductions();
    std::size_t sentenceIndex = 0;
    const SentenceContext *sentence = nullptr;
    for (std::size_t i = 0; i < mentions.size(); ++i) {
        if (!mentions[i].isRequested)
            continue;
        const Span byteSpan{m_offsets.toByte(mentions[i].span.start), m_offsets.toByte(mentions[i].span.end)};
        for (; sentenceIndex + 1 < m_sentenceSpans.size() && m_sentenceSpans[sentenceIndex].end <= byteSpan.start;
             ++sentenceIndex)
            sentence = nullptr;
        if (!sentence)
            sentence = &analyzeSentence(sentenceIndex);
        MentionContext &mention = m_mentions[i];
        mention = {sentence, findMentionTokens(sentence->tokens, byteSpan), findSection(byteSpan.start)};
        const auto triggers = findGoverningTriggers(sentence->matches, mention.tokenSpan);
        for (std::size_t task = 0; task < AssertionTaskCount; ++task) {
            if (triggers[task])
                mention.decisions[task] = {triggers[task]->rule->valueIndex, triggers[task]};
            else if (mention.section && mention.section->rule)
                mention.decisions[task].valueIndex = mention.section->rule->valueIndices[task];
        }
    }
}

/// A sentence that ends with a colon introduces the items below it, up to a blank line, a label or a change of marker.
void DocumentContext::findListIntroductions()
{
    constexpr int maxIntroductionLength = 400;
    constexpr std::size_t maxUnmarkedItemLength = 50;
    m_listIntroductions.resize(m_sentenceSpans.size());
    Span introduction;
    bool hasMarkers = false;
    for (std::size_t i = 0; i < m_sentenceSpans.size(); ++i) {
        const Span span = m_sentenceSpans[i];
        std::string_view sentence = m_text.substr(std::size_t(span.start), std::size_t(span.getLength()));
        sentence = sentence.substr(0, sentence.find_last_not_of(" \t\r\n,") + 1);
        if (!introduction.isEmpty()) {
            const bool isFirstItem = m_sentenceSpans[i - 1].start == introduction.start;
            hasMarkers = isFirstItem ? startsWithListMarker(sentence) : hasMarkers;
            const bool isItem = hasMarkers ? startsWithListMarker(sentence)
                                           : isLineStart(m_text, span.start) && !sentence.contains(':') &&
                                                 (isFirstItem || sentence.size() <= maxUnmarkedItemLength);
            if (isItem && (isFirstItem || !isParagraphStart(m_text, span.start)))
                m_listIntroductions[i] = introduction;
            if (m_listIntroductions[i].isEmpty() || (!hasMarkers && sentence.ends_with('.')))
                introduction = {};
        }
        if (sentence.ends_with(':') && span.getLength() <= maxIntroductionLength)
            introduction = {span.start, span.start + int(sentence.size()) - 1};
    }
}

const SentenceContext &DocumentContext::analyzeSentence(std::size_t sentenceIndex)
{
    m_tokenBuffer.clear();
    appendRuleTokens(m_text, m_listIntroductions[sentenceIndex], m_rules.getSymbols(), m_tokenBuffer);
    const std::size_t introductionLength = m_tokenBuffer.size();
    const int colon = m_listIntroductions[sentenceIndex].end;
    if (introductionLength > 0)
        m_tokenBuffer.push_back({{colon, colon + 1}, ColonSymbol});
    appendRuleTokens(m_text, m_sentenceSpans[sentenceIndex], m_rules.getSymbols(), m_tokenBuffer);
    SentenceContext &sentence = m_sentences.emplace_back(SentenceContext{m_tokenBuffer, {}});
    if (sentence.tokens.empty())
        return sentence;

    // The words of a listed heading act through the section's defaults, not as triggers.
    const int start = sentence.tokens.front().byteSpan.start;
    const DetectedSection *section = findSection(start);
    const int headingEnd = section && section->rule ? section->heading.end : 0;
    m_rules.appendMatches(sentence.tokens, std::size_t(findMentionTokens(sentence.tokens, {headingEnd, 0}).start),
                          sentence.matches);
    if (introductionLength > 0) // The colon of an introduction does not terminate its triggers.
        std::erase_if(sentence.matches, [&](const TriggerMatch &match) {
            return match.tokenSpan == Span{int(introductionLength), int(introductionLength) + 1};
        });
    computeScopes(sentence.tokens, sentence.matches);
    return sentence;
}

const DetectedSection *DocumentContext::findSection(int byteOffset) const
{
    auto next = std::ranges::partition_point(
        m_sections, [&](const DetectedSection &section) { return section.heading.start <= byteOffset; });
    if (next == m_sections.begin())
        return nullptr;
    const DetectedSection *section = &*--next;
    // A mention that is an unlisted heading is a label in the previous section, whatever its letter case.
    if (!section->rule && byteOffset < section->heading.end && next != m_sections.begin() &&
        (next - 1)->end == section->heading.start)
        return section - 1;
    return byteOffset < section->end ? section : nullptr;
}

Span DocumentContext::getTextSpan(const SentenceContext &sentence, Span tokenSpan) const
{
    return toCodePoints({sentence.tokens[std::size_t(tokenSpan.start)].byteSpan.start,
                         sentence.tokens[std::size_t(tokenSpan.end - 1)].byteSpan.end});
}

QString DocumentContext::quoteText(Span span) const
{
    return toQString(m_offsets.slice(span)).simplified();
}

} // namespace catscope
