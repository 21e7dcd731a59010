#include "core/text/phrase_tokens.h"

#include "core/base/string_table.h"
#include "core/text/offset_map.h"
#include "core/text/stemmer.h"
#include "core/text/unicode.h"

#include <QChar>

#include <algorithm>

namespace catscope {
namespace {

bool isPhraseWordCharacter(char32_t character)
{
    return character < 0x80 ? unicode::isAsciiAlphanumeric(character)
                            : unicode::isWordCharacter(character) || QChar::isMark(character);
}

bool isPhraseHyphen(char32_t character)
{
    return character == U'-' || character == U'\u2010' || character == U'\u2011';
}

void addWordCharacter(PhraseToken &token, char32_t character)
{
    const bool isUppercase = QChar::isUpper(character);
    const bool isDigit = QChar::isDigit(character);
    token.startsUppercase = token.startsUppercase || (isUppercase && token.span.isEmpty());
    token.hasInnerUppercase = token.hasInnerUppercase || (isUppercase && !token.span.isEmpty());
    token.hasDigit = token.hasDigit || isDigit;
    token.hasLetter = token.hasLetter || !isDigit;
}

void computeTokenHashes(PhraseToken &token, std::string_view spelling)
{
    constexpr std::size_t maxCasedLength = 4;
    if (token.hasInnerUppercase && spelling.ends_with('s') && unicode::isUpper(spelling.substr(0, spelling.size() - 1)))
        spelling.remove_suffix(1);
    const bool hasUppercase = token.startsUppercase || token.hasInnerUppercase;
    const std::string lowercase = hasUppercase ? unicode::toLowerCase(spelling) : std::string(spelling);
    token.hash = hashBytes(token.hasDigit || !token.isWord ? lowercase : normalizeSpelling(lowercase));
    const bool keepsCase = hasUppercase && spelling.size() <= (token.hasInnerUppercase ? maxCasedLength : 2);
    token.key = keepsCase ? hashBytes(spelling, 1) : appendHash(0, token.hash);
}

/// Returns the index of the token at which the letters of `shortForm` start, if they occur in order in the tokens
/// before `endIndex` and the first starts a word (Schwartz and Hearst, 2003); otherwise -1.
int findLongFormStart(const PhraseTokens &tokens, const OffsetMap &offsets, std::string shortForm, int endIndex)
{
    std::erase_if(shortForm, [](char byte) { return !unicode::isAsciiAlphanumeric(char32_t(byte)); });
    const int maxTokenCount = std::min(int(shortForm.size()) + 5, 2 * int(shortForm.size()));
    for (int index = endIndex - 1; index >= std::max(0, endIndex - maxTokenCount); --index) {
        const std::string word = unicode::toLowerCase(offsets.slice(tokens[index].span));
        if (word.find_first_of(".;:()") != std::string::npos)
            return -1;
        for (std::size_t position = word.size(); position-- > 0;) {
            if (word[position] != shortForm.back() || (shortForm.size() == 1 && position > 0))
                continue;
            shortForm.pop_back();
            if (shortForm.empty())
                return index;
        }
    }
    return -1;
}

} // namespace

PhraseTokens::PhraseTokens(std::string_view text)
{
    PhraseToken token;
    std::size_t startByte = 0;
    const auto finishToken = [&](std::size_t endByte) {
        if (token.span.isEmpty())
            return;
        computeTokenHashes(token, text.substr(startByte, endByte - startByte));
        m_tokens.push_back(token);
        token = {};
    };
    m_tokens.reserve(text.size() / 5);
    int offset = 0;
    for (std::size_t position = 0; position < text.size(); ++offset) {
        const std::size_t characterByte = position;
        const char32_t character = unicode::decodeNextCodePoint(text, position);
        const bool isWordCharacter = isPhraseWordCharacter(character);
        if (!isWordCharacter || !token.isWord)
            finishToken(characterByte);
        if (!isWordCharacter && (isPhraseHyphen(character) || unicode::isSpace(character))) {
            token.isAfterHyphen = isPhraseHyphen(character);
            token.isAfterLineBreak = token.isAfterLineBreak || character == U'\n';
            continue;
        }
        if (token.span.isEmpty()) {
            token.span = {offset, offset};
            token.isWord = isWordCharacter;
            startByte = characterByte;
        }
        if (isWordCharacter)
            addWordCharacter(token, character);
        ++token.span.end;
    }
    finishToken(text.size());
    findDefinitions(text);
}

void PhraseTokens::findDefinitions(std::string_view text)
{
    constexpr int maxShortFormLength = 10;
    static const std::uint64_t openingBracketHash = hashBytes("(");
    std::optional<OffsetMap> offsets;
    for (int bracket = 1; bracket + 2 < size(); ++bracket) {
        if ((*this)[bracket].hash != openingBracketHash || !(*this)[bracket + 1].isWord)
            continue;
        Span shortForm{bracket + 1, bracket + 2};
        while (shortForm.end < size() && (*this)[shortForm.end].isWord && (*this)[shortForm.end].isAfterHyphen)
            ++shortForm.end;
        const Span span = toCharacterSpan(shortForm);
        if (shortForm.end == size() || span.getLength() < 2 || span.getLength() > maxShortFormLength)
            continue;
        const OffsetMap &offsetMap = offsets ? *offsets : offsets.emplace(text);
        std::string_view spelling = offsetMap.slice(span);
        if (spelling.size() > 2 && spelling.ends_with('s'))
            spelling.remove_suffix(1);
        std::string lowercase = unicode::toLowerCase(spelling);
        if (lowercase == spelling || offsetMap.slice((*this)[shortForm.end].span).find_first_of("),;") != 0)
            continue;
        const Span longForm{findLongFormStart(*this, offsetMap, std::move(lowercase), bracket), bracket};
        if (longForm.start >= 0 && toCharacterSpan(longForm).getLength() > span.getLength() + 1)
            m_definitions.push_back({shortForm, longForm, computeKey(shortForm), computeKey(longForm)});
    }
    std::ranges::stable_sort(m_definitions, {}, &PhraseDefinition::shortFormKey);
}

PhraseKey PhraseTokens::computeKey(Span tokenSpan) const
{
    if (tokenSpan.getLength() == 1)
        return (*this)[tokenSpan.start].key;
    PhraseKey key = 0;
    for (int index = tokenSpan.start; index < tokenSpan.end; ++index)
        key = appendHash(key, (*this)[index].hash);
    return key;
}

Span PhraseTokens::toCharacterSpan(Span tokenSpan) const
{
    return {(*this)[tokenSpan.start].span.start, (*this)[tokenSpan.end - 1].span.end};
}

Span PhraseTokens::toTokenSpan(Span span) const
{
    const auto first = std::ranges::partition_point(
        m_tokens, [span](const PhraseToken &token) { return token.span.end <= span.start; });
    const auto last = std::partition_point(first, m_tokens.end(),
                                           [span](const PhraseToken &token) { return token.span.start < span.end; });
    return {int(first - m_tokens.begin()), int(last - m_tokens.begin())};
}

std::optional<Span> PhraseTokens::findExactTokenSpan(Span span) const
{
    const Span tokenSpan = toTokenSpan(span);
    return !tokenSpan.isEmpty() && toCharacterSpan(tokenSpan) == span ? std::optional(tokenSpan) : std::nullopt;
}

const PhraseDefinition *PhraseTokens::findDefinition(PhraseKey shortFormKey) const
{
    const auto definition = std::ranges::lower_bound(m_definitions, shortFormKey, {}, &PhraseDefinition::shortFormKey);
    return definition != m_definitions.end() && definition->shortFormKey == shortFormKey ? &*definition : nullptr;
}

void PhraseMatcher::addPhrase(const PhraseTokens &tokens, Span tokenSpan)
{
    if (tokenSpan.isEmpty() || !m_keys.insert(tokens.computeKey(tokenSpan)).second)
        return;
    std::vector<int> &lengths = m_lengthsByFirstToken[tokens[tokenSpan.start].hash];
    if (std::ranges::count(lengths, tokenSpan.getLength()) == 0)
        lengths.push_back(tokenSpan.getLength());
}

std::vector<Span> PhraseMatcher::findOccurrences(const PhraseTokens &tokens) const
{
    std::vector<Span> occurrences;
    for (int start = 0; !m_keys.empty() && start < tokens.size(); ++start) {
        const auto entry = m_lengthsByFirstToken.find(tokens[start].hash);
        if (entry == m_lengthsByFirstToken.end())
            continue;
        for (const int length : entry->second) {
            if (start + length <= tokens.size() && m_keys.contains(tokens.computeKey({start, start + length})))
                occurrences.push_back({start, start + length});
        }
    }
    return occurrences;
}

PhraseKey computePhraseKey(std::string_view phrase)
{
    const PhraseTokens tokens(phrase);
    return tokens.computeKey({0, tokens.size()});
}

} // namespace catscope
