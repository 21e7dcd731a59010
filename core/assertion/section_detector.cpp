#include "core/assertion/section_detector.h"

#include "core/text/sentences.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

int countLineBreaksBefore(std::string_view text, int offset)
{
    const std::string_view prefix = text.substr(0, std::size_t(offset));
    return int(std::ranges::count(prefix.substr(prefix.find_last_not_of(" \t\r\n") + 1), '\n'));
}

class SectionDetector {
public:
    SectionDetector(const AssertionRules &rules, std::string_view text) : m_rules(rules), m_text(text) {}

    std::vector<DetectedSection> detect(std::vector<Span> &sentences)
    {
        std::vector<Span> splitSpans;
        splitSpans.reserve(sentences.size());
        for (Span sentence : sentences) {
            closeInlineSection(sentence);
            const std::size_t previousCount = m_sections.size();
            detectHeadingWithoutColon(sentence);
            detectHeadingsWithColon(sentence);
            for (const DetectedSection &section : std::span(m_sections).subspan(previousCount)) {
                if (section.heading.start > sentence.start)
                    splitSpans.push_back({std::exchange(sentence.start, section.heading.start), section.heading.start});
            }
            splitSpans.push_back(sentence);
        }
        sentences = std::move(splitSpans);
        return std::move(m_sections);
    }

private:
    std::string_view getText(Span byteSpan) const
    {
        return m_text.substr(std::size_t(byteSpan.start), std::size_t(byteSpan.getLength()));
    }

    Span getByteSpan(std::size_t firstIndex, std::size_t endIndex) const
    {
        return {m_tokens[firstIndex].byteSpan.start, m_tokens[endIndex - 1].byteSpan.end};
    }

    bool isCapitalized(const RuleToken &token) const { return unicode::isUpper(getFirstCharacter(token)); }

    std::string_view getFirstCharacter(const RuleToken &token) const
    {
        std::size_t length = 0;
        unicode::decodeNextCodePoint(getText(token.byteSpan), length);
        return getText(token.byteSpan).substr(0, length);
    }

    void tokenize(Span byteRange, std::size_t maxCount)
    {
        m_tokens.clear();
        appendRuleTokens(m_text, byteRange, m_rules.getSymbols(), m_tokens, maxCount);
    }

    /// Skips the number or the markup before a heading.
    std::size_t findFirstWordIndex() const
    {
        const auto word = std::ranges::find_if(
            m_tokens, [](const RuleToken &token) { return token.isWord && token.symbol != NumberSymbol; });
        return std::size_t(word - m_tokens.begin());
    }

    bool containsTrigger(std::size_t tokenCount) const
    {
        std::vector<TriggerMatch> matches;
        m_rules.appendMatches(std::span(m_tokens).first(tokenCount), 0, matches);
        return std::ranges::any_of(matches, [](const TriggerMatch &match) {
            return match.rule->kind == TriggerRule::Forward && match.rule->valueIndex > 0;
        });
    }

    void addSection(const SectionRule *rule, Span heading)
    {
        if (!m_sections.empty()) {
            if (heading.start < m_sections.back().heading.end)
                return;
            m_sections.back().end = std::min(m_sections.back().end, heading.start);
        }
        m_sections.push_back({rule, heading, int(m_text.size())});
        const std::size_t contentStart = m_text.find_first_not_of(" \t\r:*", std::size_t(heading.end));
        m_isInlineSectionOpen = contentStart < m_text.size() && m_text[contentStart] != '\n';
    }

    /// A section whose content starts in the line of its heading ends with its paragraph.
    void closeInlineSection(Span sentence)
    {
        if (m_isInlineSectionOpen && isParagraphStart(m_text, sentence.start) &&
            !startsWithListMarker(getText(sentence))) {
            m_sections.back().end = sentence.start;
            m_isInlineSectionOpen = false;
        }
    }

    /// A listed heading is alone in its line or sentence, or is followed by a dash. In uppercase, a comma may follow.
    void detectHeadingWithoutColon(Span sentence)
    {
        constexpr std::size_t maxTokenCount = 12;
        tokenize(sentence, 1);
        if (m_tokens.empty() || m_tokens.front().symbol == DashSymbol ||
            (findFirstWordIndex() == 0 && !m_rules.canStartHeading(m_tokens.front())))
            return;
        tokenize(sentence, maxTokenCount);
        const std::size_t first = findFirstWordIndex();
        if (first == m_tokens.size())
            return;
        const auto [rule, length] = m_rules.matchHeading(m_tokens, first);
        if (!rule)
            return;
        const Span heading = getByteSpan(first, first + length);
        const std::size_t next = m_text.find_first_not_of(" \t\r*", std::size_t(heading.end));
        const char delimiter = next < m_text.size() ? m_text[next] : '\n';
        const bool isUppercase = unicode::isUpper(getText(heading));
        const bool isNumbered = m_tokens.front().symbol == NumberSymbol;
        const bool hasDash = first + length < m_tokens.size() && m_tokens[first + length].symbol == DashSymbol;
        if ((!isNumbered && (hasDash || (delimiter == '\n' && isLineStart(m_text, sentence.start)))) ||
            (isUppercase && (delimiter == '\n' || (!isNumbered && (delimiter == ',' || delimiter == '.')))))
            addSection(rule, heading);
    }

    void detectHeadingsWithColon(Span sentence)
    {
        constexpr int maxLabelLength = 70;
        for (int labelStart = sentence.start;;) {
            const std::size_t length = getText({labelStart, sentence.end}).find(':');
            if (length == std::string_view::npos)
                return;
            const int colon = labelStart + int(length);
            labelStart = std::max(labelStart, colon - maxLabelLength);
            while (!unicode::isCodePointStart(m_text[std::size_t(labelStart)]))
                ++labelStart;
            tokenize({labelStart, colon}, maxLabelLength);
            while (!m_tokens.empty() && getText(m_tokens.back().byteSpan) == "*")
                m_tokens.pop_back();
            if (!detectListedLabel(labelStart == sentence.start) && labelStart == sentence.start)
                detectUnlistedLabel(sentence.start);
            labelStart = colon + 1;
        }
    }

    /// Searches for the longest listed heading at the end of the tokens. Inside a sentence it must be capitalized.
    bool detectListedLabel(bool startsSentence)
    {
        const std::size_t first = findFirstWordIndex();
        for (std::size_t start = first; start < m_tokens.size(); ++start) {
            const auto [rule, length] = m_rules.matchHeading(m_tokens, start);
            const bool followsPunctuation = start > 0 ? !m_tokens[start - 1].isWord : startsSentence;
            if (!rule || start + length != m_tokens.size() ||
                (!followsPunctuation && start != first && !isCapitalized(m_tokens[start])))
                continue;
            const bool isQualified = startsSentence && start > first && start - first <= 2 &&
                                     isCapitalized(m_tokens[first]) && isCapitalized(m_tokens[start - 1]) &&
                                     !containsTrigger(start);
            addSection(rule, getByteSpan(isQualified ? first : start, m_tokens.size()));
            return true;
        }
        return false;
    }

    /// An unlisted label is a heading if it is in uppercase and no acronym, or if it starts a paragraph.
    void detectUnlistedLabel(int sentenceStart)
    {
        constexpr std::size_t maxTokenCount = 7;
        constexpr int maxAcronymLength = 4;
        if (m_tokens.empty() || m_tokens.size() > maxTokenCount || !isCapitalized(m_tokens.front()))
            return;
        const Span heading = getByteSpan(0, m_tokens.size());
        if (((heading.getLength() > maxAcronymLength && unicode::isUpper(getText(heading))) ||
             isParagraphStart(m_text, sentenceStart)) &&
            !containsTrigger(m_tokens.size()))
            addSection(nullptr, heading);
    }

    const AssertionRules &m_rules;
    std::string_view m_text;
    std::vector<RuleToken> m_tokens;
    std::vector<DetectedSection> m_sections;
    bool m_isInlineSectionOpen = false;
};

} // namespace

bool isParagraphStart(std::string_view text, int offset)
{
    return countLineBreaksBefore(text, offset) > 1;
}

bool isLineStart(std::string_view text, int offset)
{
    return offset == 0 || countLineBreaksBefore(text, offset) > 0;
}

std::vector<DetectedSection> detectSections(const AssertionRules &rules, std::string_view text,
                                            std::vector<Span> &sentences)
{
    return SectionDetector(rules, text).detect(sentences);
}

} // namespace catscope
