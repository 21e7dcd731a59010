#include "ui/workspaces/annotate/document_text.h"

#include "core/linking/token_stream.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

char32_t getCodePointAt(const OffsetMap &text, int position)
{
    const std::string_view bytes = text.slice({position, position + 1});
    std::size_t start = 0;
    return bytes.empty() ? U' ' : unicode::decodeNextCodePoint(bytes, start);
}

} // namespace

bool DocumentText::isInWord(int position) const
{
    const char32_t codePoint = getCodePointAt(m_offsets, position);
    return QChar::isLetterOrNumber(codePoint) || QChar::isMark(codePoint);
}

int DocumentText::findNextWordBoundary(int position, int direction, bool isStart) const
{
    for (int boundary = position + direction; boundary >= 0 && boundary <= getLength(); boundary += direction) {
        if (isInWord(boundary) == isStart && isInWord(boundary - 1) != isStart)
            return boundary;
    }
    return position;
}

Span DocumentText::findWordAt(int position) const
{
    if (!isInWord(position) && !isInWord(position - 1))
        return {position, position};
    return {isInWord(position - 1) ? findNextWordStart(position, -1) : position,
            isInWord(position) ? findNextWordEnd(position, 1) : position};
}

Span DocumentText::findTokenAt(int position, const Model *model) const
{
    if (!model)
        return isInWord(position) ? findWordAt(position) : Span{position, position + 1};
    // No token contains white space, so it is enough to tokenize the run of other characters around `position`.
    constexpr int maxDistance = 200;
    Span run{position, position + 1};
    while (position - run.start < maxDistance && run.start > 0 &&
           !unicode::isSpace(getCodePointAt(m_offsets, run.start - 1)))
        --run.start;
    while (run.end - position < maxDistance && !unicode::isSpace(getCodePointAt(m_offsets, run.end)))
        ++run.end;
    TokenStream tokens(*model);
    tokens.tokenize(m_offsets.slice(run));
    for (int index = 0; index < tokens.size(); ++index) {
        if (const Span token = tokens.toCharacterSpan({index, index + 1}); position < run.start + token.end)
            return {std::min(position, run.start + token.start), run.start + token.end};
    }
    return {position, position + 1};
}

Span DocumentText::snapToTokens(Span span, const Model *model) const
{
    span = trimSpan(span);
    if (span.isEmpty())
        return span;
    const Span first = findTokenAt(span.start, model);
    const Span last = findTokenAt(span.end - 1, model);
    const Span nearest = trimSpan({2 * span.start <= first.start + first.end ? first.start : first.end,
                                   2 * span.end >= last.start + last.end ? last.end : last.start});
    return nearest.isEmpty() ? Span{first.start, last.end} : nearest;
}

Span DocumentText::trimSpan(Span span) const
{
    while (!span.isEmpty() && unicode::isSpace(getCodePointAt(m_offsets, span.start)))
        ++span.start;
    while (!span.isEmpty() && unicode::isSpace(getCodePointAt(m_offsets, span.end - 1)))
        --span.end;
    return span;
}

} // namespace catscope
