#include "core/text/regex_tokenizer.h"

#include "core/text/unicode.h"

#include <array>

namespace catscope {
namespace {

enum CharacterClass : std::uint8_t {
    Unclassified = 0,
    Space = 1,
    AsciiAlphanumeric = 2,
    OtherWordCharacter = 4,
    Symbol = 8
};

CharacterClass classifyCharacter(char32_t c)
{
    if (unicode::isAsciiAlphanumeric(c))
        return AsciiAlphanumeric;
    if (unicode::isSpace(c))
        return Space;
    return unicode::isWordCharacter(c) ? OtherWordCharacter : Symbol;
}

std::array<CharacterClass, 128> buildAsciiClassTable()
{
    std::array<CharacterClass, 128> classes{};
    for (char32_t c = 0; c < classes.size(); ++c)
        classes[c] = classifyCharacter(c);
    return classes;
}

} // namespace

void tokenizeWithRegexRules(std::string_view text, std::vector<Span> &tokens)
{
    static const auto asciiClassTable = buildAsciiClassTable();
    constexpr unsigned wordClasses = AsciiAlphanumeric | OtherWordCharacter;

    tokens.clear();
    unsigned continuationClasses = 0; // The character classes that extend the current token; 0 between tokens.
    unsigned previousClass = Space;
    int start = 0;
    for (std::size_t position = 0; position < text.size();) {
        const int characterStart = int(position);
        const char32_t c = unicode::decodeNextCodePoint(text, position);
        const unsigned currentClass = c < asciiClassTable.size() ? asciiClassTable[c] : classifyCharacter(c);
        if ((currentClass & continuationClasses) == 0) {
            if (continuationClasses != 0)
                tokens.push_back({start, characterStart});
            start = characterStart;
            if (currentClass == Space)
                continuationClasses = 0;
            else if (currentClass != AsciiAlphanumeric)
                continuationClasses = OtherWordCharacter | Symbol;
            else
                continuationClasses = (previousClass & wordClasses) != 0 ? wordClasses | Symbol : wordClasses;
        }
        previousClass = currentClass;
    }
    if (continuationClasses != 0)
        tokens.push_back({start, int(text.size())});
}

} // namespace catscope
