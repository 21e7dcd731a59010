#include "core/privacy/text_words.h"

#include "core/text/unicode.h"

#include <QChar>

#include <algorithm>
#include <array>

namespace catscope {
namespace {

constexpr std::string_view asciiWhitespace = " \t\n\r";

struct CharacterCounts {
    int uppercase = 0;
    int lowercase = 0;
    int digit = 0;
    int total = 0;
};

CharacterCounts countCharacters(std::string_view text)
{
    CharacterCounts counts;
    for (std::size_t position = 0; position < text.size(); ++counts.total) {
        const char32_t character = unicode::decodeNextCodePoint(text, position);
        counts.uppercase += QChar::isUpper(character) ? 1 : 0;
        counts.lowercase += QChar::isLower(character) ? 1 : 0;
        counts.digit += QChar::isNumber(character) ? 1 : 0;
    }
    return counts;
}

bool hasLowercaseLetter(std::string_view text)
{
    for (std::size_t position = 0; position < text.size();) {
        if (QChar::isLower(unicode::decodeNextCodePoint(text, position)))
            return true;
    }
    return false;
}

bool isPersonalTitle(const TextWord &word)
{
    constexpr std::array<std::string_view, 4> titles{"mr", "mrs", "dr", "prof"};
    // In any other capitalization these two are an abbreviation and a verb.
    return word.text == "Ms" || word.text == "Miss" || std::ranges::count(titles, word.lowercase) > 0;
}

bool isInPersonalName(const TextWord &previous, std::string_view gap, bool hasCapital)
{
    const bool followsPeriod = gap == ". " || gap == ".";
    if (isPersonalTitle(previous))
        return gap == " " || followsPeriod;
    return previous.shape == WordShape::PersonalName && hasCapital &&
           (gap == " " || gap == "-" || gap == "'" || gap == "’" || (followsPeriod && previous.span.getLength() == 1));
}

bool endsSentence(std::string_view gap)
{
    return gap.contains('\n') || (gap.find_first_of(".!?") != std::string_view::npos && gap.contains(' '));
}

WordShape classifyShape(const TextWord &word, const TextWord *previous, bool isCasedText, bool isInEmailAddress)
{
    const CharacterCounts counts = countCharacters(word.text);
    const bool hasCapital = isCasedText && counts.uppercase > 0;
    if (counts.digit == counts.total)
        return WordShape::Number;
    if (isInEmailAddress || (previous && isInPersonalName(*previous, word.gap, hasCapital)))
        return WordShape::PersonalName;
    if (counts.digit > 0)
        return WordShape::Alphanumeric;
    if (!hasCapital)
        return WordShape::Lowercase;
    if (counts.lowercase == 0)
        return WordShape::Uppercase;
    return counts.uppercase == 1 && (!previous || endsSentence(word.gap)) ? WordShape::Capitalized
                                                                          : WordShape::ProperNoun;
}

} // namespace

void forEachTextWord(std::string_view text, const std::function<void(std::string_view, Span)> &visitor)
{
    std::size_t startByte = 0;
    Span span;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t characterStart = position;
        const char32_t character = unicode::decodeNextCodePoint(text, position);
        if (character < 0x80 ? unicode::isAsciiAlphanumeric(character)
                             : QChar::isLetterOrNumber(character) || QChar::isMark(character)) {
            ++span.end;
            continue;
        }
        if (!span.isEmpty())
            visitor(text.substr(startByte, characterStart - startByte), span);
        startByte = position;
        span = {span.end + 1, span.end + 1};
    }
    if (!span.isEmpty())
        visitor(text.substr(startByte), span);
}

std::vector<TextWord> splitIntoTextWords(std::string_view text)
{
    const bool isCasedText = hasLowercaseLetter(text);
    std::vector<TextWord> words;
    std::size_t previousEnd = 0;
    std::size_t chunkEnd = 0; // The end of the current run of characters other than whitespace.
    bool isInEmailAddress = false;
    forEachTextWord(text, [&](std::string_view wordText, Span span) {
        const auto start = std::size_t(wordText.data() - text.data());
        if (start >= chunkEnd) {
            chunkEnd = std::min(text.find_first_of(asciiWhitespace, start), text.size());
            isInEmailAddress = text.substr(start, chunkEnd - start).contains('@');
        }
        TextWord word{span, wordText, text.substr(previousEnd, start - previousEnd), unicode::toLowerCase(wordText)};
        word.shape = classifyShape(word, words.empty() ? nullptr : &words.back(), isCasedText, isInEmailAddress);
        words.push_back(std::move(word));
        previousEnd = start + wordText.size();
    });
    return words;
}

void appendAsciiPunctuation(std::string_view gap, std::string &output)
{
    std::ranges::copy_if(gap, std::back_inserter(output), [](char byte) { return byte > ' ' && byte < '\x7F'; });
}

Span toTextWordSpan(std::span<const TextWord> words, Span span)
{
    const auto first =
        std::ranges::upper_bound(words, span.start, {}, [](const TextWord &word) { return word.span.end; });
    const auto last = std::ranges::lower_bound(first, words.end(), span.end, {},
                                               [](const TextWord &word) { return word.span.start; });
    return {int(first - words.begin()), int(last - words.begin())};
}

Span fromTextWordSpan(std::span<const TextWord> words, Span wordSpan)
{
    if (wordSpan.isEmpty() || !Span{0, int(words.size())}.contains(wordSpan))
        return {};
    return {words[std::size_t(wordSpan.start)].span.start, words[std::size_t(wordSpan.end - 1)].span.end};
}

} // namespace catscope
