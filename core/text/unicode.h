#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Character classes and case mappings with Python's semantics, on which MedCAT's results depend. All text must be
/// valid UTF-8.
namespace catscope::unicode {

inline bool isCodePointStart(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

inline bool isAsciiAlphanumeric(char32_t c)
{
    return (c | 0x20U) - 'a' < 26U || c - '0' < 10U;
}

/// Decodes the code point at byte offset `position`, and advances `position` past it.
inline char32_t decodeNextCodePoint(std::string_view text, std::size_t &position)
{
    char32_t c = static_cast<unsigned char>(text[position++]);
    if (c < 0x80)
        return c;
    c &= c < 0xE0 ? 0x1FU : c < 0xF0 ? 0x0FU : 0x07U;
    for (; position < text.size() && !isCodePointStart(text[position]); ++position)
        c = c << 6U | (static_cast<unsigned char>(text[position]) & 0x3FU);
    return c;
}

int countCodePoints(std::string_view text);

bool isSpace(char32_t c);         ///< `\s`
bool isWordCharacter(char32_t c); ///< `\w`

std::string toLowerCase(std::string_view text);
std::string toTitleCase(std::string_view text);
bool isUpper(std::string_view text);
bool isDigit(std::string_view text);

} // namespace catscope::unicode
