#include "core/linkers/combined/name_match.h"

namespace catscope::ranking {
namespace {

/// The terms between two consecutive matched terms.
struct GapContent {
    int separatorCount = 0; ///< Commas, slashes and conjunctions.
    int contentCount = 0;
    int leadingContentCount = 0;  ///< Before the first separator.
    int trailingContentCount = 0; ///< After the last separator.
    bool isBlocked = false;

    void addSeparator()
    {
        ++separatorCount;
        trailingContentCount = 0;
    }
    void addContentWord()
    {
        ++contentCount;
        ++(separatorCount == 0 ? leadingContentCount : trailingContentCount);
    }
};

GapContent readGap(NameMatch &match, const TermSequence &terms, Span gapSpan, NameIndex::EntryFlags flags)
{
    GapContent gap;
    for (int term = gapSpan.start; term <= gapSpan.end; ++term) {
        gap.isBlocked |= terms.getBoundary(term) > Boundary::Comma;
        if (terms.getBoundary(term) >= Boundary::Slash)
            gap.addSeparator();
        if (term == gapSpan.end)
            break;
        switch (terms[term].wordClass) {
        case WordClass::Preposition: gap.isBlocked |= !flags.hasPreposition; [[fallthrough]];
        case WordClass::Function: ++match.functionWordCount; break;
        case WordClass::Modifier: ++match.modifierCount; break;
        case WordClass::Conjunction: gap.addSeparator(); break;
        case WordClass::Negation: gap.isBlocked = true; break;
        case WordClass::Content:
            gap.addContentWord();
            match.skippedStem = terms.getType(term).forms.stem;
            break;
        }
    }
    return gap;
}

/// A gap with a separator must hold exactly the other conjuncts, as in "A and B noun" or "adjective A and B".
bool applyCoordination(NameMatch &match, const GapContent &gap, Span gapSpan)
{
    constexpr int maxConjunctWordCount = 4;
    if (gap.contentCount == 0 || gap.contentCount > maxConjunctWordCount || match.conjunctWordCount > 0 ||
        (gap.leadingContentCount > 0 && gap.trailingContentCount > 0))
        return false;
    match.conjunctWordCount = std::uint8_t(gap.contentCount);
    if (gap.leadingContentCount == 0)
        match.termSpan.end = gapSpan.start;
    else
        match.termSpan.start = gapSpan.end;
    return true;
}

std::optional<NameTransformation::Kind> classifyAlignedWord(const AlignedWord &word, bool hasSameSpelling)
{
    using enum NameTransformation::Kind;
    switch (word.kind) {
    case Reading::Kind::Literal:
        return word.isDerived ? std::optional(Derivation) : hasSameSpelling ? std::nullopt : std::optional(Inflection);
    case Reading::Kind::Joined:
    case Reading::Kind::JoinedToHeading:
    case Reading::Kind::FirstHalf: return Compound;
    case Reading::Kind::SecondHalf: return std::nullopt;
    case Reading::Kind::Corrected:
    case Reading::Kind::ConsonantCorrected: return Misspelling;
    case Reading::Kind::Substituted: return Substitution;
    }
    return std::nullopt;
}

} // namespace

float NameMatch::computeCost() const
{
    return 0.1F * float(inflectedCount + functionWordCount + compoundCount) +
           0.4F * float(derivedCount + modifierCount + int(isReordered)) + float(correctedCount + headingCount) +
           float(substitutedCount) * (substitute ? 1 + 1 / substitute->support : 0) + 2 * float(skippedCount) +
           (conjunctWordCount == 0 ? 0.0F
            : hasParallelMatch     ? 0.8F
                                   : 2.0F) +
           (omittedStem == noId ? 0.0F : 2.0F);
}

bool classifyGaps(NameMatch &match, const TermSequence &terms, int sentenceStart, NameIndex::EntryFlags flags)
{
    constexpr int maxSkippedCount = 2;
    constexpr int maxFunctionWordCount = 4;
    match.termSpan = match.fullSpan;
    for (int term = match.fullSpan.start + 1, gapStart = term; term < match.fullSpan.end; ++term) {
        const quint64 bit = quint64(1) << unsigned(term - sentenceStart);
        if ((match.matchedMask & bit) == 0) {
            match.skippedMask |= terms[term].wordClass == WordClass::Content ? bit : 0;
            continue;
        }
        const Span gapSpan{std::exchange(gapStart, term + 1), term};
        const GapContent gap = readGap(match, terms, gapSpan, flags);
        const bool isCoordinated = gap.separatorCount > 0 && (!flags.hasConjunction || gap.contentCount != 0);
        if (gap.isBlocked || (isCoordinated && !applyCoordination(match, gap, gapSpan)))
            return false;
        if (!isCoordinated)
            match.skippedCount = std::uint8_t(match.skippedCount + gap.contentCount);
    }
    return match.skippedCount <= maxSkippedCount && match.functionWordCount <= maxFunctionWordCount;
}

std::vector<NameTransformation> listTransformations(const NameMatch &match, const TermSequence &terms,
                                                    const NameIndex &index, const TokenStream &tokens)
{
    using enum NameTransformation::Kind;
    std::vector<NameTransformation> transformations;
    const auto toCharacterSpan = [&](Span termSpan) { return tokens.toCharacterSpan(terms.toTokenSpan(termSpan)); };
    std::vector<bool> isMatched(std::size_t(match.fullSpan.getLength()));
    const auto nameWords = index.getWords(match.entry);
    for (std::size_t i = 0; i < nameWords.size(); ++i) {
        const AlignedWord &word = match.words.at(i);
        const std::string nameWord(index.getVocabulary().getSpelling(nameWords[i]));
        if (word.term < 0) {
            transformations.push_back({OmittedWord, {}, nameWord});
            continue;
        }
        const Span termSpan{word.term - (word.kind == Reading::Kind::Joined ? 1 : 0), word.term + 1};
        const int token = terms[word.term].tokenSpan.start;
        if (const auto kind = classifyAlignedWord(word, tokens.getLowercase(token) == nameWord))
            transformations.push_back({*kind, toCharacterSpan(termSpan), nameWord});
        if (word.isInHeading || !match.termSpan.contains(termSpan))
            transformations.push_back({word.isInHeading ? Heading : SharedWords, toCharacterSpan(termSpan)});
        if (!word.isInHeading)
            std::fill_n(isMatched.begin() + termSpan.start - match.fullSpan.start, termSpan.getLength(), true);
    }
    for (int term = match.termSpan.start; term < match.termSpan.end; ++term) {
        if (!isMatched[std::size_t(term - match.fullSpan.start)])
            transformations.push_back({SkippedWord, toCharacterSpan({term, term + 1})});
    }
    if (match.isReordered)
        transformations.push_back({Reordering});
    if (index.findRelatedName(match.entry))
        transformations.push_back({InexactSynonym});
    return transformations;
}

} // namespace catscope::ranking
