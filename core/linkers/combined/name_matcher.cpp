#include "core/linkers/combined/name_matcher.h"

#include "core/text/stemmer.h"

#include <algorithm>

namespace catscope::ranking {
namespace {

constexpr quint64 headingBit = quint64(1) << 63U;
/// The maximum distance, in terms, from the anchor to another word of the match.
constexpr int maxAnchorDistance = 7;

quint64 computeWindowMask(quint64 anchorMask)
{
    const int position = std::countr_zero(anchorMask);
    const quint64 window = (quint64(1) << (2U * maxAnchorDistance + 1)) - 1;
    return headingBit | (position >= maxAnchorDistance ? window << unsigned(position - maxAnchorDistance)
                                                       : window >> unsigned(maxAnchorDistance - position));
}

Span toMaskSpan(quint64 mask, int sentenceStart)
{
    return {sentenceStart + std::countr_zero(mask), sentenceStart + int(std::bit_width(mask))};
}

bool isHalf(Reading::Kind kind)
{
    return kind == Reading::Kind::FirstHalf || kind == Reading::Kind::SecondHalf;
}

/// Returns true if each split term of `match` supplies two consecutive words of the name.
bool hasCompleteCompounds(const NameMatch &match)
{
    for (std::size_t i = 0; i < match.wordCount; ++i) {
        if (!isHalf(match.words.at(i).kind))
            continue;
        ++i;
        if (match.words.at(i - 1).kind != Reading::Kind::FirstHalf || i == match.wordCount ||
            match.words.at(i).kind != Reading::Kind::SecondHalf || match.words.at(i).term != match.words.at(i - 1).term)
            return false;
    }
    return true;
}

} // namespace

NameMatcher::NameMatcher(TermSequence &terms, const NameIndex &index, std::function<bool(EntryId)> allowsOmission)
    : m_terms(terms), m_index(index), m_allowsOmission(std::move(allowsOmission)),
      m_termMaskByStem(index.getVocabulary().getStemCount()), m_lastOccurrenceByStem(m_termMaskByStem.size(), -1)
{
}

const std::vector<NameMatch> &NameMatcher::findMatches()
{
    m_matches.clear();
    for (int start = 0; start < m_terms.size();) {
        int end = start + 1;
        int lastComma = start;
        for (; m_terms.getBoundary(end) <= Boundary::Comma && end - start < maxSentenceLength; ++end)
            lastComma = m_terms.getBoundary(end) == Boundary::Comma ? end : lastComma;
        if (m_terms.getBoundary(end) < Boundary::Comma && lastComma > start)
            end = lastComma;
        matchSentence({std::exchange(start, end), end});
    }
    return m_matches;
}

void NameMatcher::addOccurrence(const Reading &reading, int term, quint64 mask)
{
    m_termMaskByStem[reading.forms.stem] |= mask;
    m_occurrences.push_back(
        {reading, term, mask, std::exchange(m_lastOccurrenceByStem[reading.forms.stem], int(m_occurrences.size()))});
}

void NameMatcher::addHeadingOccurrences(int headingTerm)
{
    if (m_terms[headingTerm].wordClass != WordClass::Content)
        return;
    for (const Reading &reading : m_terms.getReadings(headingTerm)) {
        if (reading.kind == Reading::Kind::Literal || reading.kind == Reading::Kind::Substituted)
            addOccurrence(reading, headingTerm, headingBit);
    }
    for (int term = m_sentence.start; term < m_sentence.end; ++term) {
        if (const WordForms forms = m_terms.findCompoundForms(headingTerm, term); forms.stem != noId)
            addOccurrence({forms, Reading::Kind::JoinedToHeading}, term,
                          quint64(1) << unsigned(term - m_sentence.start));
    }
}

void NameMatcher::matchSentence(Span sentence)
{
    constexpr std::size_t maxMatchesPerTerm = 40;
    m_sentence = sentence;
    const std::size_t firstMatch = m_matches.size();
    m_matchLimit = firstMatch + maxMatchesPerTerm * std::size_t(sentence.getLength());
    for (int term = sentence.start; term < sentence.end; ++term) {
        const quint64 bit = quint64(1) << unsigned(term - sentence.start);
        if (m_terms[term].wordClass == WordClass::Function && m_terms.getType(term).length == 1)
            continue;
        for (const Reading &reading : m_terms.getReadings(term))
            addOccurrence(reading, term, bit);
        if (const WordForms forms = term > sentence.start ? m_terms.findJoinedForms(term) : WordForms();
            forms.stem != noId)
            addOccurrence({forms, Reading::Kind::Joined}, term, bit | bit >> 1U);
    }
    const Span heading = m_terms[sentence.start].heading;
    for (int term = heading.start; term < heading.end; ++term)
        addHeadingOccurrences(term);
    for (const Occurrence &anchor : m_occurrences)
        scanPostings(anchor);
    filterOmissions(firstMatch);
    findParallelMatches(std::span(m_matches).subspan(firstMatch));
    for (const Occurrence &occurrence : m_occurrences) {
        m_termMaskByStem[occurrence.reading.forms.stem] = 0;
        m_lastOccurrenceByStem[occurrence.reading.forms.stem] = -1;
    }
    m_occurrences.clear();
}

void NameMatcher::scanPostings(const Occurrence &anchor)
{
    const bool isInHeading = anchor.mask == headingBit;
    const quint64 window = isInHeading ? ~headingBit : computeWindowMask(anchor.mask);
    for (const NameIndex::Posting &posting : m_index.getPostings(anchor.reading.forms.stem)) {
        const quint64 firstMask = m_termMaskByStem[posting.otherStems[0]] & window;
        const quint64 secondMask = m_termMaskByStem[posting.otherStems[1]] & window;
        if ((firstMask | secondMask) == 0 || (posting.omitsRarestStem && secondMask != 0))
            continue;
        if (isInHeading) {
            alignFromStem(posting.entry, posting.otherStems[firstMask != 0 ? 0 : 1]);
            continue;
        }
        int absentCount = 0;
        quint64 wordsMask = 0;
        for (const std::uint32_t word : m_index.getWords(posting.entry)) {
            const quint64 mask = m_termMaskByStem[m_index.getStem(word)] & window;
            absentCount += mask == 0 ? 1 : 0;
            wordsMask |= mask;
        }
        if (absentCount > 1)
            continue;
        alignEntry(posting.entry, anchor, false);
        if ((wordsMask & headingBit) != 0)
            alignEntry(posting.entry, anchor, true);
    }
}

void NameMatcher::alignFromStem(EntryId entry, StemId stem)
{
    for (int i = m_lastOccurrenceByStem[stem]; i >= 0; i = m_occurrences[std::size_t(i)].previous) {
        if (const Occurrence &anchor = m_occurrences[std::size_t(i)]; anchor.mask != headingBit)
            alignEntry(entry, anchor, true);
    }
}

/// Returns the occurrence of the stem of `word` that is nearest to `anchor` and changes the word least, or null.
const NameMatcher::Occurrence *NameMatcher::findOccurrence(std::uint32_t word, const Occurrence &anchor,
                                                           quint64 usedMask, bool prefersHeading) const
{
    const Occurrence *best = nullptr;
    int bestCost = std::numeric_limits<int>::max();
    for (int i = m_lastOccurrenceByStem[m_index.getStem(word)]; i >= 0; i = m_occurrences[std::size_t(i)].previous) {
        const Occurrence &occurrence = m_occurrences[std::size_t(i)];
        const int distance = std::abs(occurrence.term - anchor.term);
        if ((occurrence.mask == headingBit ? !prefersHeading : distance > maxAnchorDistance) ||
            ((occurrence.mask & usedMask) != 0 && !isHalf(occurrence.reading.kind)))
            continue;
        int cost = occurrence.reading.kind == Reading::Kind::Substituted ? 3 : 0;
        for (int term = std::min(occurrence.term, anchor.term) + 1;
             occurrence.mask != headingBit && term <= std::max(occurrence.term, anchor.term); ++term)
            cost += m_terms.getBoundary(term) == Boundary::Comma || m_terms[term].wordClass == WordClass::Conjunction
                        ? 6
                        : 2;
        if (cost <= bestCost)
            std::tie(best, bestCost) = std::pair(&occurrence, cost);
    }
    return best;
}

void NameMatcher::recordWord(NameMatch &match, std::size_t wordIndex, const Occurrence &occurrence) const
{
    const Reading &reading = occurrence.reading;
    const std::uint32_t word = m_index.getWords(match.entry)[wordIndex];
    const NameVocabulary &vocabulary = m_index.getVocabulary();
    const bool isDerived = !reading.substitute && reading.forms.normalized != vocabulary.getForms(word).normalized;
    match.words.at(wordIndex) = {occurrence.term, reading.kind, isDerived, occurrence.mask == headingBit};
    match.matchedMask |= occurrence.mask;
    if (isDerived)
        ++match.derivedCount;
    if (occurrence.mask == headingBit)
        ++match.headingCount;
    if (reading.substitute) {
        ++match.substitutedCount;
        if (!match.substitute || reading.substitute->support < match.substitute->support) {
            match.substitute = reading.substitute;
            match.replacedStem = m_terms.getType(occurrence.term).forms.stem;
        }
    } else if (reading.kind >= Reading::Kind::Corrected) {
        ++match.correctedCount;
    } else if (reading.kind != Reading::Kind::Literal) {
        if (reading.kind != Reading::Kind::SecondHalf)
            ++match.compoundCount;
    } else if (!isDerived && m_terms.getSpelling(occurrence.term) != vocabulary.getSpelling(word)) {
        ++match.inflectedCount;
    }
}

void NameMatcher::alignEntry(EntryId entry, const Occurrence &anchor, bool prefersHeading)
{
    const auto words = m_index.getWords(entry);
    if (m_matches.size() >= m_matchLimit || (words.size() == 1 && anchor.reading.substitute))
        return;
    NameMatch match{.entry = entry,
                    .sentenceEnd = m_sentence.end,
                    .matchedMask = anchor.mask,
                    .wordCount = std::uint8_t(words.size())};
    bool isAnchorUsed = false;
    int previousTerm = -1;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const StemId stem = m_index.getStem(words[i]);
        const Occurrence *occurrence = stem == anchor.reading.forms.stem && !std::exchange(isAnchorUsed, true)
                                           ? &anchor
                                           : findOccurrence(words[i], anchor, match.matchedMask, prefersHeading);
        if (!occurrence) {
            if (std::exchange(match.omittedStem, stem) != noId)
                return;
            continue;
        }
        recordWord(match, i, *occurrence);
        if (occurrence->mask != headingBit)
            match.isReordered |= std::exchange(previousTerm, occurrence->term) > occurrence->term;
    }
    match.matchedMask &= ~headingBit;
    match.fullSpan = toMaskSpan(match.matchedMask, m_sentence.start);
    if (prefersHeading == (match.headingCount > 0) &&
        classifyGaps(match, m_terms, m_sentence.start, m_index.getFlags(entry)) && isPlausible(match))
        m_matches.push_back(match);
}

/// Returns false if a word of `match` has the stem of the name's word, but probably not its meaning.
bool NameMatcher::preservesWordMeanings(const NameMatch &match) const
{
    constexpr std::size_t minSoleWordLength = 4;
    const auto nameWords = m_index.getWords(match.entry);
    for (std::size_t i = 0; i < nameWords.size(); ++i) {
        const AlignedWord &word = match.words.at(i);
        if (word.term < 0 || word.kind == Reading::Kind::Substituted)
            continue;
        const std::string_view spelling = m_terms.getSpelling(word.term);
        const std::string_view nameWord = m_index.getVocabulary().getSpelling(nameWords[i]);
        if (word.isDerived && isSubstanceNoun(nameWord) && i + 1 == nameWords.size())
            return false;
        if (nameWord.ends_with("ics") && (word.isDerived || (nameWords.size() == 1 && spelling.ends_with("ic"))))
            return false;
        if (nameWords.size() > 1 || (word.kind == Reading::Kind::Literal && spelling == nameWord))
            continue;
        if (word.kind != Reading::Kind::Literal)
            return !word.isDerived;
        return spelling.size() >= minSoleWordLength &&
               (word.isDerived ? isMeaningPreservingForm(spelling, nameWord) : isSameWord(spelling, nameWord));
    }
    return true;
}

bool NameMatcher::isPlausible(const NameMatch &match) const
{
    constexpr float maxCost = 5;
    constexpr int minCorrectedWordLength = 8;
    constexpr int minSoleWordLength = 6;
    const bool hasOmission = match.omittedStem != noId;
    const bool isChanged = match.derivedCount + match.correctedCount + match.substitutedCount > 0;
    if (match.computeCost() > maxCost || match.correctedCount > 1 || match.substitutedCount > 2 ||
        match.substitutedCount + match.correctedCount >= std::max(2, match.getMatchedCount()) ||
        !hasCompleteCompounds(match) || !preservesWordMeanings(match))
        return false;
    for (const int term : {match.fullSpan.start, match.fullSpan.end - 1}) {
        const WordClass wordClass = m_terms[term].wordClass;
        if (match.computeCost() > 0.2F && wordClass != WordClass::Content && wordClass != WordClass::Modifier &&
            wordClass != WordClass::Negation)
            return false;
    }
    if (match.getMatchedCount() == 1) {
        const TermType &type = m_terms.getType(match.fullSpan.start);
        if (hasOmission)
            return !isChanged && type.length >= minSoleWordLength && m_index.isOptional(match.omittedStem);
        return match.correctedCount == 0 || (type.length >= minCorrectedWordLength && !type.isInVocabulary &&
                                             match.words[0].kind == Reading::Kind::Corrected);
    }
    return !hasOmission || classifyWord(m_index.getVocabulary().getStem(match.omittedStem)) != WordClass::Negation;
}

/// Sets the `completionCount` of the sentence's matches, and removes those whose omission is not allowed.
void NameMatcher::filterOmissions(std::size_t firstMatch)
{
    const auto getKey = [](const NameMatch &match) { return std::pair(match.matchedMask, match.headingCount); };
    m_completions.clear();
    for (const NameMatch &match : std::span(m_matches).subspan(firstMatch)) {
        if (match.omittedStem != noId && match.substitutedCount == 0)
            m_completions.emplace_back(getKey(match), match.omittedStem);
    }
    std::ranges::sort(m_completions);
    m_completions.erase(std::unique(m_completions.begin(), m_completions.end()), m_completions.end());
    std::size_t keptCount = firstMatch;
    for (NameMatch &match : std::span(m_matches).subspan(firstMatch)) {
        if (match.omittedStem == noId) {
            match.completionCount =
                int(std::ranges::equal_range(m_completions, getKey(match), {}, &Completion::first).size());
        } else {
            if (!m_index.isOptional(match.omittedStem) && !m_allowsOmission(match.entry))
                continue;
            match.isOmissionImplied = std::ranges::any_of(m_index.getWords(match.entry), [&](std::uint32_t word) {
                return m_index.impliesStem(m_index.getStem(word), match.omittedStem);
            });
            // Names of two words are indexed for an omission only if the word is optional, so they cannot be counted.
            const StemId firstStem = m_terms.getType(match.fullSpan.start).forms.stem;
            match.completionCount =
                match.getMatchedCount() == 1 && firstStem != noId
                    ? int(m_index.getNameCount(firstStem))
                    : int(std::ranges::equal_range(m_completions, getKey(match), {}, &Completion::first).size());
        }
        m_matches[keptCount++] = match;
    }
    m_matches.resize(keptCount);
}

/// Finds, for each match that skips words, a close match of the skipped words with some of its own.
void NameMatcher::findParallelMatches(std::span<NameMatch> matches) const
{
    for (NameMatch &match : matches) {
        for (const NameMatch &other : matches.first(match.skippedMask == 0 ? 0 : matches.size())) {
            const quint64 ownMask = match.matchedMask & ~other.matchedMask;
            if ((other.matchedMask & match.skippedMask) == 0 || other.skippedMask != 0 || other.omittedStem != noId ||
                ownMask == 0 || ownMask == match.matchedMask)
                continue;
            if (match.conjunctWordCount == 0 && (match.skippedMask & ~other.matchedMask) == 0 &&
                !toMaskSpan(ownMask, m_sentence.start).overlaps(other.fullSpan)) {
                match.termSpan = toMaskSpan(ownMask, m_sentence.start);
                match.conjunctWordCount = std::exchange(match.skippedCount, 0);
            }
            match.hasParallelMatch |= match.conjunctWordCount > 0;
        }
    }
}

} // namespace catscope::ranking
