#include "core/text/sentences.h"

#include <algorithm>
#include <array>

namespace catscope {
namespace {

constexpr std::size_t noBoundary = std::string_view::npos;
constexpr std::size_t maxWrappedLineLength = 135;

bool isAsciiLower(char c)
{
    return c >= 'a' && c <= 'z';
}

bool isAsciiUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isLetterByte(char c)
{
    return isAsciiLower(c) || isAsciiUpper(c);
}

bool isBlank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Returns a line break for an offset outside `text`, including one that wrapped around from 0.
char getByteAt(std::string_view text, std::size_t offset)
{
    return offset < text.size() ? text[offset] : '\n';
}

std::size_t skipWhile(std::string_view text, std::size_t offset, const auto &predicate)
{
    while (offset < text.size() && predicate(text[offset]))
        ++offset;
    return offset;
}

std::string_view getWordBefore(std::string_view text, std::size_t end)
{
    std::size_t start = end;
    while (start > 0 && (isLetterByte(text[start - 1]) || isAsciiDigit(text[start - 1])))
        --start;
    return text.substr(start, end - start);
}

/// `wordList` holds lowercase words, each between two spaces.
bool isListedWord(std::string_view word, std::string_view wordList)
{
    std::array<char, 16> key{' '};
    if (word.empty() || word.size() + 2 > key.size())
        return false;
    std::ranges::transform(word, key.begin() + 1, [](char c) { return isAsciiUpper(c) ? char(c + 'a' - 'A') : c; });
    key[word.size() + 1] = ' ';
    return wordList.contains(std::string_view(key.data(), word.size() + 2));
}

enum class PeriodRole : std::uint8_t { SentenceEnd, Abbreviation, NeverSentenceEnd };

bool isItemNumber(std::string_view text, std::string_view word)
{
    if (word.empty() || word.size() > 2 || !std::ranges::all_of(word, isAsciiDigit))
        return false;
    auto start = std::size_t(word.data() - text.data());
    if (getByteAt(text, start - 1) == ',')
        return true;
    while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        --start;
    const char previous = getByteAt(text, start - 1);
    return previous == '\n' || (previous == '.' && text[start] == ' ');
}

PeriodRole classifyPeriod(std::string_view text, std::size_t offset)
{
    constexpr std::array<std::string_view, 8> titles{"Dr", "DR", "Drs", "Mr", "Mrs", "Ms", "St", "Prof"};
    const std::string_view word = getWordBefore(text, offset);
    if (word.size() > 6 || word.empty())
        return PeriodRole::SentenceEnd;
    if (isAsciiDigit(word.front()))
        return isItemNumber(text, word) ? PeriodRole::NeverSentenceEnd : PeriodRole::SentenceEnd;
    if (word.size() == 1) {
        const std::string_view prefix = text.substr(0, offset);
        return prefix.ends_with("e.g") || prefix.ends_with("i.e") ? PeriodRole::NeverSentenceEnd
                                                                  : PeriodRole::Abbreviation;
    }
    if (std::ranges::contains(titles, word) || isListedWord(word, " vs approx fig cf incl esp "))
        return PeriodRole::NeverSentenceEnd;
    const bool isAbbreviation =
        isListedWord(word, " al etc pt pts hx dx sx fam neg pos poss prob susp mg mcg ml cm mm yr yrs mo wk hr min "
                           "rt lt bilat abd sp spp staph strep jr sr dept resp ") ||
        (isListedWord(word, " no ") && isAsciiDigit(getByteAt(text, offset + 2)) &&
         !startsWithListMarker(text.substr(offset + 2)));
    return isAbbreviation ? PeriodRole::Abbreviation : PeriodRole::SentenceEnd;
}

/// `offset` is that of a period, a question mark or an exclamation mark.
std::size_t findStartAfterPunctuation(std::string_view text, std::size_t offset)
{
    if (const char following = getByteAt(text, offset + 1); following == '.' || following == '?' || following == '!')
        return noBoundary;
    const std::size_t end = skipWhile(text, offset + 1, [](char c) { return c == ')' || c == ']' || c == '"'; });
    // Exports often have a comma in place of a line break.
    const std::size_t next = skipWhile(text, end, [](char c) { return isBlank(c) || c == ','; });
    const char first = getByteAt(text, next);
    const bool isCapitalized = isAsciiUpper(first) && isAsciiLower(getByteAt(text, next + 1));
    if (next == end)
        return isCapitalized && getWordBefore(text, offset).size() > 2 &&
                       classifyPeriod(text, offset) == PeriodRole::SentenceEnd
                   ? next
                   : noBoundary;
    if (text[offset] != '.') // A question mark before a word marks that word as uncertain.
        return isAsciiLower(first) || isBlank(getByteAt(text, offset - 1)) ? noBoundary : next;
    const PeriodRole role = classifyPeriod(text, offset);
    if (role != PeriodRole::Abbreviation)
        return role == PeriodRole::SentenceEnd ? next : noBoundary;
    if (text[end] == ',')
        return next == end + 1 && !isAsciiLower(first) ? next : noBoundary;
    return isCapitalized || (next - end > 1 && !isAsciiLower(first)) ? next : noBoundary;
}

/// Whether `text` starts with up to four words and a colon.
bool startsWithLabel(std::string_view text)
{
    const std::string_view head = text.substr(0, 50);
    const std::size_t end = head.find_first_of(":.,;\n");
    return end != std::string_view::npos && head[end] == ':' && !isAsciiDigit(getByteAt(text, end + 1)) &&
           std::ranges::count(head.substr(0, end), ' ') < 4;
}

/// Whether `nextText` continues the sentence of `line`, which is not empty and has no surrounding spaces.
bool isWrappedLine(std::string_view line, std::string_view nextText)
{
    constexpr std::size_t minWrappedLineLength = 55;
    constexpr std::size_t maxListItemLength = 30;
    if (line.back() == ':' || line.find_first_of("\t|") != std::string_view::npos || startsWithListMarker(nextText) ||
        startsWithLabel(nextText))
        return false;
    const std::string_view lastWord = getWordBefore(line, line.size());
    const bool isAnswer =
        line.substr(0, line.size() - lastWord.size()).ends_with(": ") && !isAsciiLower(nextText.front());
    if (line.back() == ',' ||
        (lastWord != "A" && !isAnswer &&
         isListedWord(lastWord,
                      " a an the of for and or nor with without no not any to in on by from at is was are were "
                      "has had have denies denied deny if his her their that including possible ")))
        return true;
    if (isAsciiLower(nextText.front()))
        return line.size() > (isAsciiLower(line.front()) ? maxListItemLength : maxListItemLength / 2);
    const std::string_view firstWord = nextText.substr(0, skipWhile(nextText, 0, isLetterByte));
    const bool isCapitalized = firstWord.size() > 1 && isAsciiLower(firstWord[1]);
    // A capitalized word continues a sentence only as an eponym or as a member of an enumeration.
    const std::string_view rest = nextText.substr(firstWord.size());
    return line.size() >= minWrappedLineLength && line.size() < maxWrappedLineLength &&
           (!isCapitalized || rest.starts_with("'s") || rest.starts_with(',') || rest.starts_with(" disease") ||
            rest.starts_with(" syndrome")) &&
           !isListedWord(firstWord, " no the he she patient pt there denies positive negative a i ");
}

std::size_t findStartAfterLineBreak(std::string_view text, std::size_t offset)
{
    std::string_view line = text.substr(0, offset);
    line.remove_prefix(line.size() - std::min(line.size(), maxWrappedLineLength + 1));
    line.remove_prefix(line.rfind('\n') + 1);
    line.remove_prefix(skipWhile(line, 0, isBlank));
    while (!line.empty() && isBlank(line.back()))
        line.remove_suffix(1);
    const std::size_t next = skipWhile(text, offset, isBlank);
    const bool isParagraphEnd = line.empty() || text.substr(offset + 1, next - offset - 1).contains('\n');
    return next == text.size() || isParagraphEnd || !isWrappedLine(line, text.substr(next)) ? next : noBoundary;
}

} // namespace

bool startsWithListMarker(std::string_view text)
{
    if (text.starts_with("\u2022") || text.starts_with("\u25CF") || text.starts_with("\u00B7") ||
        text.starts_with("\u2013 ") || text.starts_with('-') || text.starts_with('*') || text.starts_with('#'))
        return true;
    const std::size_t digitCount = skipWhile(text.substr(0, 3), 0, isAsciiDigit);
    const std::size_t length = digitCount > 0 ? digitCount : std::size_t(isLetterByte(getByteAt(text, 0)));
    const char delimiter = getByteAt(text, length);
    return length > 0 && length <= 2 && (delimiter == ')' || (delimiter == '.' && digitCount > 0)) &&
           getByteAt(text, length + 1) == ' ';
}

int findNextSentenceStart(std::string_view text, Span range)
{
    static constexpr auto isCandidate = [] {
        std::array<bool, 256> table{};
        for (const char c : std::string_view(".?!\n,"))
            table[std::uint8_t(c)] = true;
        return table;
    }();
    for (auto offset = std::size_t(range.start); offset < std::size_t(range.end); ++offset) {
        if (!isCandidate[std::uint8_t(text[offset])])
            continue;
        std::size_t next = noBoundary;
        if (text[offset] == '\n')
            next = findStartAfterLineBreak(text, offset);
        else if (text[offset] != ',')
            next = findStartAfterPunctuation(text, offset);
        else if (!isAsciiDigit(getByteAt(text, offset - 1)) && startsWithListMarker(text.substr(offset + 1)))
            next = offset + 1;
        if (next != noBoundary)
            return next < text.size() ? int(next) : -1;
    }
    return -1;
}

std::vector<Span> splitSentences(std::string_view text)
{
    std::vector<Span> sentences;
    const int size = int(text.size());
    for (int start = int(skipWhile(text, 0, isBlank)); start < size; start = sentences.back().end) {
        const int next = findNextSentenceStart(text, {start, size});
        sentences.push_back({start, next < 0 ? size : next});
    }
    return sentences;
}

std::vector<int> findSentenceStarts(std::string_view text, std::span<const Span> tokens)
{
    constexpr int maxSentenceLength = 120;
    const std::vector<Span> sentences = splitSentences(text);
    auto sentence = sentences.begin();
    std::vector<int> starts;
    for (int token = 0; token < int(tokens.size()); ++token) {
        const auto previousSentence = sentence;
        while (sentence != sentences.end() && sentence->end <= tokens[token].start)
            ++sentence;
        if (token == 0 || sentence != previousSentence || token - starts.back() == maxSentenceLength)
            starts.push_back(token);
    }
    return starts;
}

} // namespace catscope
