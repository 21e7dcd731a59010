#include "core/text/unicode.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace catscope::unicode {
namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

bool isAsciiUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

} // namespace

int countCodePoints(std::string_view text)
{
    return int(std::ranges::count_if(text, isCodePointStart));
}

bool isSpace(char32_t c)
{
    return QChar::isSpace(c) || (c >= 0x1C && c <= 0x1F);
}

bool isWordCharacter(char32_t c)
{
    return QChar::isLetterOrNumber(c) || c == '_';
}

std::string toLowerCase(std::string_view text)
{
    if (isAscii(text)) {
        std::string lowercaseText(text);
        for (char &c : lowercaseText)
            c = isAsciiUpper(c) ? char(c - 'A' + 'a') : c;
        return lowercaseText;
    }
    static const QRegularExpression finalSigmaPattern(
        R"(\p{Cased}\p{Case_Ignorable}*+\KΣ(?!\p{Case_Ignorable}*+\p{Cased}))");
    return toQString(text).replace(finalSigmaPattern, "ς").toLower().toStdString();
}

std::string toTitleCase(std::string_view text)
{
    static const QRegularExpression firstLetterPattern(R"((?<!\p{Cased})\p{Cased})");
    QString titleCaseText = toQString(toLowerCase(text));
    for (const auto &match : firstLetterPattern.globalMatch(QString(titleCaseText)))
        titleCaseText[match.capturedStart()] = titleCaseText[match.capturedStart()].toTitleCase();
    return titleCaseText.toStdString();
}

bool isUpper(std::string_view text)
{
    if (isAscii(text))
        return std::ranges::any_of(text, isAsciiUpper) &&
               std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    static const QRegularExpression uppercasePattern(R"(\p{Uppercase})");
    static const QRegularExpression lowerOrTitleCasePattern(R"([\p{Lowercase}\p{Lt}])");
    const QString utf16Text = toQString(text);
    return utf16Text.contains(uppercasePattern) && !utf16Text.contains(lowerOrTitleCasePattern);
}

bool isDigit(std::string_view text)
{
    for (std::size_t position = 0; position < text.size();) {
        if (QChar::digitValue(decodeNextCodePoint(text, position)) < 0)
            return false;
    }
    return !text.empty();
}

} // namespace catscope::unicode
