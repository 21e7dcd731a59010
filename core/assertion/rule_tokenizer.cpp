#include "core/assertion/rule_tokenizer.h"

#include "core/text/unicode.h"

namespace catscope {
namespace {

bool hasDigitAt(std::string_view text, std::size_t offset)
{
    return offset < text.size() && text[offset] >= '0' && text[offset] <= '9';
}

bool hasWordCharacterAt(std::string_view text, std::size_t offset)
{
    if (offset >= text.size())
        return false;
    const char32_t c = unicode::decodeNextCodePoint(text, offset);
    return c < 0x80 ? unicode::isAsciiAlphanumeric(c) : unicode::isWordCharacter(c);
}

} // namespace

StringTable createSymbolTable()
{
    StringTable symbols;
    for (const char *symbol :
         {"<start>", "<end>", "<word>", "<number>", "<year>", "<cell>", ",", ";", ":", "(", ")", "-"})
        symbols.intern(symbol);
    return symbols;
}

bool RuleTokenizer::readToken()
{
    for (; m_offset < m_text.size();) {
        if (m_text[m_offset] == ' ') {
            ++m_offset;
            continue;
        }
        m_start = m_offset;
        if (hasWordCharacterAt(m_text, m_offset)) {
            m_isWord = true;
            hasDigitAt(m_text, m_offset) ? readNumber() : readWord();
            readNegativeContraction();
            return true;
        }
        const std::string_view punctuation = readPunctuation();
        // Exports often have a comma in place of the line break after a label.
        if (punctuation.empty() || (m_symbolText == ":" && (punctuation == "," || punctuation == "<cell>")))
            continue;
        m_isWord = false;
        m_symbolText = punctuation;
        return true;
    }
    return false;
}

void RuleTokenizer::readWord()
{
    bool isAscii = true;
    bool isLowercase = true;
    while (m_offset < m_text.size()) {
        if (const char c = m_text[m_offset]; c >= 'a' && c <= 'z') {
            ++m_offset;
            continue;
        }
        if (!hasWordCharacterAt(m_text, m_offset))
            break;
        isLowercase = false;
        isAscii &= unicode::decodeNextCodePoint(m_text, m_offset) < 0x80;
    }
    m_symbolText = m_text.substr(m_start, m_offset - m_start);
    if (isLowercase)
        return;
    if (isAscii) {
        m_lowercaseWord.assign(m_symbolText);
        for (char &c : m_lowercaseWord)
            c = char(c | 0x20); // Digits already have this bit.
    } else {
        m_lowercaseWord = unicode::toLowerCase(m_symbolText);
    }
    m_symbolText = m_lowercaseWord;
}

void RuleTokenizer::readNegativeContraction()
{
    if (m_symbolText.back() != 'n')
        return;
    for (const std::string_view suffix : {"'t", "'T", "\u2019t", "\u2019T"}) {
        if (m_text.substr(m_offset).starts_with(suffix) && !hasWordCharacterAt(m_text, m_offset + suffix.size())) {
            m_offset += suffix.size();
            m_symbolText = m_symbolText == "can" ? "cannot" : "not";
            return;
        }
    }
}

void RuleTokenizer::readNumber()
{
    while (hasDigitAt(m_text, m_offset) || (hasDigitAt(m_text, m_offset + 1) && m_text[m_offset] == '.'))
        ++m_offset;
    const std::string_view digits = m_text.substr(m_start, m_offset - m_start);
    const bool isYear =
        digits.size() == 4 && !digits.contains('.') && (digits.starts_with("19") || digits.starts_with("20"));
    m_symbolText = isYear ? "<year>" : "<number>";
}

/// Returns an empty view for a character that yields no token.
std::string_view RuleTokenizer::readPunctuation()
{
    const char32_t c = unicode::decodeNextCodePoint(m_text, m_offset);
    switch (c) {
    case U'.': return {};
    case U'\t':
    case U'|': return "<cell>";
    case U'\u2019': return "'";
    case U'[': return "(";
    case U']': return ")";
    case U'-':
    case U'\u2010':
    case U'\u2011':
        if (m_start > 0 && unicode::isAsciiAlphanumeric(std::uint8_t(m_text[m_start - 1])) &&
            hasWordCharacterAt(m_text, m_offset))
            return {};
        [[fallthrough]];
    case U'\u2013':
    case U'\u2014':
    case U'\u2022':
    case U'\u2212': return "-";
    default: return unicode::isSpace(c) ? std::string_view() : m_text.substr(m_start, m_offset - m_start);
    }
}

void appendRuleTokens(std::string_view text, Span byteRange, const StringTable &symbols, std::vector<RuleToken> &tokens,
                      std::size_t maxCount)
{
    for (RuleTokenizer tokenizer(text, byteRange); maxCount > 0 && tokenizer.readToken(); --maxCount)
        tokens.push_back(tokenizer.getToken(symbols));
}

} // namespace catscope
