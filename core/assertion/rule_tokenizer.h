#pragma once

#include "core/base/string_table.h"
#include "core/text/span.h"

namespace catscope {

/// The ids of the symbols that the engine itself interprets. createSymbolTable() interns them in this order.
enum ReservedSymbol : std::uint8_t {
    ClauseStartSymbol,
    ClauseEndSymbol,
    AnyWordSymbol,
    NumberSymbol,
    YearSymbol,
    CellSymbol, ///< A tab or a vertical bar.
    CommaSymbol,
    SemicolonSymbol,
    ColonSymbol,
    OpeningParenthesisSymbol,
    ClosingParenthesisSymbol,
    DashSymbol,
};

StringTable createSymbolTable();

struct RuleToken {
    Span byteSpan;
    std::uint32_t symbol = noId; ///< noId if no rule contains it.
    bool isWord = false;
};

/// Splits text into words, numbers and single punctuation marks, for both the rules and the documents. Periods, and
/// hyphens inside a compound, yield no token. A contraction such as "doesn't" yields "not".
class RuleTokenizer {
public:
    RuleTokenizer(std::string_view text, Span byteRange)
        : m_text(text.substr(0, std::size_t(byteRange.end))), m_offset(std::size_t(byteRange.start))
    {
    }

    /// Advances to the next token. Returns false at the end of the range.
    bool readToken();
    /// The lowercase word, or a class such as "<number>". Valid until the next readToken().
    std::string_view getSymbolText() const { return m_symbolText; }
    RuleToken getToken(const StringTable &symbols) const
    {
        return {{int(m_start), int(m_offset)}, symbols.find(m_symbolText), m_isWord};
    }
    bool isWord() const { return m_isWord; }

private:
    void readWord();
    void readNegativeContraction();
    void readNumber();
    std::string_view readPunctuation();

    std::string_view m_text;
    std::size_t m_offset;
    std::size_t m_start = 0;
    std::string_view m_symbolText;
    std::string m_lowercaseWord;
    bool m_isWord = false;
};

/// Appends the first `maxCount` tokens of `byteRange` to `tokens`.
void appendRuleTokens(std::string_view text, Span byteRange, const StringTable &symbols, std::vector<RuleToken> &tokens,
                      std::size_t maxCount = std::numeric_limits<std::size_t>::max());

} // namespace catscope
