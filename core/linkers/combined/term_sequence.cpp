#include "core/linkers/combined/term_sequence.h"

namespace catscope::ranking {
namespace {

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isAsciiUppercase(char c)
{
    return c >= 'A' && c <= 'Z';
}

/// `previous` and `next` are the bytes on either side of `gap`.
Boundary classifyBoundary(std::string_view gap, char previous, char next)
{
    if (gap.empty() || gap == "-" || gap == "'" || gap == "’" || gap == "‐" || gap == "–" ||
        (gap.size() == 1 && isAsciiDigit(previous) && isAsciiDigit(next) && std::string_view(",.:/").contains(gap[0])))
        return Boundary::Hyphen;
    if (gap.find_first_of(";:!?|*\t") != std::string_view::npos || gap.contains("•") || gap.contains("—") ||
        gap.contains(" - ") || gap.contains(" – ") || gap.contains("--"))
        return Boundary::Clause;
    if (gap.contains('.'))
        return Boundary::Period;
    if (gap.contains(','))
        return Boundary::Comma;
    if (gap.find_first_of("()[]{}") != std::string_view::npos)
        return Boundary::Bracket;
    return gap.find_first_of("/&") == std::string_view::npos ? Boundary::Space : Boundary::Slash;
}

/// Returns true if the line break in `gap` starts a new item, and false if it only wraps a line of `lineLength` bytes.
bool startsNewItem(std::string_view gap, std::size_t lineLength, char next)
{
    constexpr std::size_t minWrappedLength = 60;
    const std::string_view afterBreak = gap.substr(gap.find('\n') + 1);
    return afterBreak.find_first_not_of(" \r") != std::string_view::npos ||
           (lineLength < minWrappedLength && (isAsciiUppercase(next) || isAsciiDigit(next)));
}

} // namespace

std::vector<Reading> TermSequence::listReadings(std::string_view word, const TermType &type) const
{
    constexpr std::size_t maxShortWordLength = 6;
    constexpr std::size_t minCompoundLength = 6;
    constexpr std::size_t maxCompoundLength = 40;
    const NameVocabulary &vocabulary = m_index.getVocabulary();
    std::vector<Reading> readings;
    if (type.forms.stem != noId)
        readings.push_back({type.forms});
    if (type.wordClass != WordClass::Content && type.wordClass != WordClass::Modifier)
        return readings;
    for (const Substitute &substitute : m_index.getSubstitutes(type.forms.stem))
        readings.push_back({{noId, substitute.stem}, Reading::Kind::Substituted, &substitute});
    // A short word that occurs in many documents is one edit away from many others.
    const bool mayBeMisspelled =
        type.forms.normalized == noId && (!type.isInVocabulary || word.size() > maxShortWordLength);
    for (const NameVocabulary::Correction &correction :
         mayBeMisspelled ? vocabulary.findCorrections(word) : std::vector<NameVocabulary::Correction>())
        readings.push_back({correction.forms, correction.replacesConsonant ? Reading::Kind::ConsonantCorrected
                                                                           : Reading::Kind::Corrected});
    for (std::size_t length = 1; length < word.size() && word.size() <= maxCompoundLength; ++length) {
        const bool canSplit = isAsciiDigit(word[length - 1]) != isAsciiDigit(word[length]) ||
                              (word.size() >= minCompoundLength && length >= 2 &&
                               length + (length == 2 ? 6 : 3) <= word.size() && !isAsciiDigit(word[length]));
        if (!canSplit || !vocabulary.hasWord(word.substr(0, length)))
            continue;
        if (const WordForms secondHalf = vocabulary.findForms(word.substr(length)); secondHalf.stem != noId) {
            readings.push_back({vocabulary.findForms(word.substr(0, length)), Reading::Kind::FirstHalf});
            readings.push_back({secondHalf, Reading::Kind::SecondHalf});
            break;
        }
    }
    return readings;
}

std::uint32_t TermSequence::addType(std::string_view word)
{
    const std::uint32_t id = m_spellings.intern(word);
    if (id == m_types.size()) {
        m_types.push_back({m_index.getVocabulary().findForms(word), classifyWord(word), int(word.size()),
                           m_tokens.getModel().findWord(word) != noId});
        if (m_types.back().wordClass == WordClass::Content)
            m_types.back().compounds = m_index.getVocabulary().findCompoundsEndingWith(word);
        m_readings.append(listReadings(word, m_types.back()));
    }
    return id;
}

void TermSequence::appendTerm(int token, std::uint32_t type, std::size_t previousEnd)
{
    const std::string_view text = m_tokens.getText();
    const auto start = std::size_t(m_tokens[token].byteSpan.start);
    const std::string_view gap = text.substr(previousEnd, start - previousEnd);
    Term term{{token, token + 1}, type, m_types[type].wordClass};
    if (m_terms.empty()) {
        m_terms.push_back(term);
        return;
    }
    const Term &previous = m_terms.back();
    term.boundary =
        gap.size() == 1 && gap[0] == ' ' ? Boundary::Space : classifyBoundary(gap, text[previousEnd - 1], text[start]);
    if (term.boundary != Boundary::Hyphen && (gap.size() > 1 || gap[0] != ' ')) {
        term.followsColon = gap.contains(':');
        term.startsLine = gap.contains('\n');
    }
    if (term.startsLine && startsNewItem(gap, previousEnd - std::exchange(m_lineStart, start), text[start]))
        term.boundary = Boundary::Clause;
    if (m_types[type].length == 1 && text[start] == 'A' && term.boundary < Boundary::Period)
        term.wordClass = WordClass::Content;
    term.isNegated =
        term.boundary < Boundary::Period && (previous.isNegated || previous.wordClass == WordClass::Negation);
    m_terms.push_back(term);
}

void TermSequence::readTokens()
{
    constexpr std::size_t maxCachedCount = 500000;
    constexpr int maxMergedLength = 60;
    const Lexicon &lexicon = m_tokens.getLexicon();
    if (std::exchange(m_generation, lexicon.getGeneration()) != lexicon.getGeneration() ||
        m_types.size() > maxCachedCount) {
        m_spellings = {};
        m_types.clear();
        m_readings = {};
        m_typeByLexeme.clear();
    }
    m_typeByLexeme.resize(lexicon.size(), noId);
    m_terms.clear();
    m_termByToken.clear();
    m_lineStart = 0;
    const std::string_view text = m_tokens.getText();
    std::size_t previousEnd = 0;
    for (int token = 0; token < m_tokens.size(); ++token) {
        m_termByToken.push_back(size());
        std::uint32_t &type = m_typeByLexeme[m_tokens[token].lexeme];
        if (type == noId)
            type = addType(foldWord(m_tokens.getLowercase(token)));
        if (m_types[type].length == 0)
            continue;
        const auto start = std::size_t(m_tokens[token].byteSpan.start);
        const auto end = std::size_t(m_tokens[token].byteSpan.end);
        const bool isPossessive = m_types[type].length == 1 && m_spellings[type] == "s" && !m_terms.empty() &&
                                  (text.substr(0, end - 1).ends_with('\'') || text.substr(0, end - 1).ends_with("’"));
        if (!isPossessive && start == previousEnd && !m_terms.empty() && text[start - 1] != '-' &&
            getType(size() - 1).length < maxMergedLength && std::uint8_t(text[start] | text[start - 1]) >= 0x80) {
            m_terms.back().type = addType(std::string(getSpelling(size() - 1)).append(m_spellings[type]));
            m_terms.back().wordClass = getType(size() - 1).wordClass;
            m_terms.back().tokenSpan.end = token + 1;
            m_termByToken.back() = size() - 1;
        } else if (!isPossessive) {
            appendTerm(token, type, previousEnd);
        }
        previousEnd = end;
    }
    m_termByToken.push_back(size());
    findHeadings();
}

void TermSequence::findHeadings()
{
    constexpr int maxHeadingLength = 4;
    constexpr int maxScopeLength = 80;
    Span heading;
    for (int term = 0; term < size(); ++term) {
        if ((*this)[term].followsColon) {
            int start = term - 1;
            while (term - start <= maxHeadingLength && getBoundary(start) < Boundary::Comma &&
                   !(*this)[start].startsLine)
                --start;
            heading = term - start <= maxHeadingLength ? Span{start, term} : Span();
            for (int headingTerm = heading.start; headingTerm < heading.end; ++headingTerm) {
                m_terms[std::size_t(headingTerm)].heading = {};
                m_terms[std::size_t(headingTerm)].isInHeading = true;
            }
            if (!heading.isEmpty() && (*this)[start].startsLine)
                m_terms[std::size_t(start)].boundary = Boundary::Clause;
        } else if (((*this)[term].startsLine && getBoundary(term) >= Boundary::Period) ||
                   term - heading.end > maxScopeLength) {
            heading = {};
        }
        m_terms[std::size_t(term)].heading = heading;
    }
}

WordForms TermSequence::findJoinedForms(int term) const
{
    if (getBoundary(term) != Boundary::Hyphen)
        return getBoundary(term) == Boundary::Space ? findCompoundForms(term - 1, term) : WordForms();
    const std::string_view prefix = getSpelling(term - 1);
    if (isAsciiDigit(prefix.back()) && isAsciiDigit(getSpelling(term).front()))
        return {};
    const NameVocabulary &vocabulary = m_index.getVocabulary();
    const WordForms forms = vocabulary.findForms(std::string(prefix).append(getSpelling(term)));
    // A short second word would be mistaken for a suffix.
    return forms.stem != noId && vocabulary.getStem(forms.stem).size() > prefix.size() + 1 ? forms
           : forms.normalized != noId && isAsciiDigit(getSpelling(term).front())           ? forms
                                                                                           : WordForms();
}

WordForms TermSequence::findCompoundForms(int firstTerm, int secondTerm) const
{
    for (const NameVocabulary::Compound &compound : getType(secondTerm).compounds) {
        if (compound.prefixStem == getType(firstTerm).forms.stem && (*this)[firstTerm].wordClass == WordClass::Content)
            return compound.forms;
    }
    return {};
}

Span TermSequence::toTermSpan(Span tokenSpan) const
{
    const int last = m_termByToken[std::size_t(tokenSpan.end - 1)];
    return {m_termByToken[std::size_t(tokenSpan.start)],
            last < size() && (*this)[last].tokenSpan.start < tokenSpan.end ? last + 1 : last};
}

std::string_view TermSequence::getText(Span termSpan) const
{
    const Span tokenSpan = toTokenSpan(termSpan);
    const auto start = std::size_t(m_tokens[tokenSpan.start].byteSpan.start);
    return m_tokens.getText().substr(start, std::size_t(m_tokens[tokenSpan.end - 1].byteSpan.end) - start);
}

} // namespace catscope::ranking
