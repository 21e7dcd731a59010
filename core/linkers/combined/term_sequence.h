#pragma once

#include "core/linkers/combined/name_index.h"
#include "core/linking/token_stream.h"
#include "core/text/english_words.h"

namespace catscope::ranking {

/// What separates a term from the previous one, from the weakest separator to the strongest.
enum class Boundary : std::uint8_t { Hyphen, Space, Slash, Comma, Bracket, Period, Clause };

/// One way in which a term can be a word of a name.
struct Reading {
    enum class Kind : std::uint8_t {
        Literal,
        Joined, ///< Together with the previous term.
        JoinedToHeading,
        FirstHalf,
        SecondHalf,
        Corrected,
        ConsonantCorrected,
        Substituted
    };

    WordForms forms;
    Kind kind = Kind::Literal;
    const Substitute *substitute = nullptr;
};

/// The attributes of a term that depend only on its spelling.
struct TermType {
    WordForms forms;
    WordClass wordClass = WordClass::Content;
    int length = 0;
    bool isInVocabulary = false; ///< It has a word vector, so it is probably spelled correctly.
    std::span<const NameVocabulary::Compound> compounds{}; ///< Those that end with it.
};

/// A word of the text, as the name matcher reads it. It may consist of several tokens, because the tokenizers split
/// words at letters outside ASCII.
struct Term {
    Span tokenSpan;
    std::uint32_t type = 0;
    WordClass wordClass = WordClass::Content;
    Boundary boundary = Boundary::Clause;
    bool followsColon = false;
    bool isInHeading = false;
    bool startsLine = false;
    bool isNegated = false; ///< A word of class Negation precedes it in its sentence.
    Span heading{};         ///< The terms of the heading that applies to it.
};

/// The terms of a token stream's current text, with their clause boundaries and headings.
class TermSequence {
public:
    TermSequence(const TokenStream &tokens, const NameIndex &index) : m_tokens(tokens), m_index(index) {}

    void readTokens();
    int size() const { return int(m_terms.size()); }
    const Term &operator[](int term) const { return m_terms[std::size_t(term)]; }
    const TermType &getType(int term) const { return m_types[(*this)[term].type]; }
    std::string_view getSpelling(int term) const { return m_spellings[(*this)[term].type]; }
    /// Returns Boundary::Clause if `term` is past the end.
    Boundary getBoundary(int term) const { return term < size() ? (*this)[term].boundary : Boundary::Clause; }
    std::span<const Reading> getReadings(int term) const { return m_readings[(*this)[term].type]; }
    /// Returns the forms of `term` joined to the previous term, if the two can be one word.
    WordForms findJoinedForms(int term) const;
    /// Returns the forms of the compound of the two terms, as "eyelashes" is of "EYES" and "lashes".
    WordForms findCompoundForms(int firstTerm, int secondTerm) const;
    Span toTermSpan(Span tokenSpan) const;
    Span toTokenSpan(Span termSpan) const
    {
        return {(*this)[termSpan.start].tokenSpan.start, (*this)[termSpan.end - 1].tokenSpan.end};
    }
    /// Returns the text from the start of the first term of `termSpan` to the end of the last.
    std::string_view getText(Span termSpan) const;

private:
    std::uint32_t addType(std::string_view word);
    std::vector<Reading> listReadings(std::string_view word, const TermType &type) const;
    void appendTerm(int token, std::uint32_t type, std::size_t previousEnd);
    void findHeadings();

    const TokenStream &m_tokens;
    const NameIndex &m_index;
    int m_generation = 0;
    StringTable m_spellings;
    std::vector<TermType> m_types; ///< This and m_readings are indexed like m_spellings.
    FlatLists<Reading> m_readings;
    std::vector<std::uint32_t> m_typeByLexeme;
    std::vector<Term> m_terms;
    std::vector<int> m_termByToken; ///< The first term that ends after the token.
    std::size_t m_lineStart = 0;
};

} // namespace catscope::ranking
