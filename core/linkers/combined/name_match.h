#pragma once

#include "core/linkers/combined/term_sequence.h"
#include "core/linking/explanation.h"

namespace catscope::ranking {

/// In terms. A longer sentence is matched in parts.
constexpr int maxSentenceLength = 63;

/// The term that one word of a name matched.
struct AlignedWord {
    int term = -1; ///< -1 if the text omits the word.
    Reading::Kind kind = Reading::Kind::Literal;
    bool isDerived = false;
    bool isInHeading = false;
};

/// An alignment of the words of a name with terms of one sentence and its heading.
struct NameMatch {
    EntryId entry = 0;
    int sentenceEnd = 0; ///< Matches are sorted by it.
    std::array<AlignedWord, maxEntryWordCount> words{};
    Span fullSpan{}; ///< From the first matched term to the last, without the heading.
    Span termSpan{}; ///< The mention: `fullSpan` without the terms that it shares with a coordinated mention.
    /// Bit n of these two masks is term n of the sentence.
    quint64 matchedMask = 0;
    quint64 skippedMask = 0;

    // Numbers of words of the name:
    std::uint8_t wordCount = 0;
    std::uint8_t inflectedCount = 0;
    std::uint8_t derivedCount = 0;
    std::uint8_t correctedCount = 0;
    std::uint8_t compoundCount = 0;
    std::uint8_t substitutedCount = 0;
    std::uint8_t headingCount = 0;
    // Numbers of unmatched terms in `fullSpan`:
    std::uint8_t functionWordCount = 0;
    std::uint8_t modifierCount = 0;
    std::uint8_t skippedCount = 0;
    std::uint8_t conjunctWordCount = 0; ///< Those of the coordinated mention.

    /// The number of different words that complete the matched terms to a name.
    int completionCount = 0;
    bool isReordered = false;
    bool hasParallelMatch = false;  ///< The coordinated words form a name with the shared words too.
    bool isOmissionImplied = false; ///< See NameIndex::impliesStem().
    StemId omittedStem = noId;
    StemId skippedStem = noId;
    StemId replacedStem = noId;             ///< The stem in the text that `substitute` replaces.
    const Substitute *substitute = nullptr; ///< The one with the least support.

    /// Returns the number of words of the name that the text or its heading has.
    int getMatchedCount() const { return wordCount - (omittedStem == noId ? 0 : 1); }
    /// Returns a rough measure of the difference from the name, for pruning. It is 0 for the name itself.
    float computeCost() const;
};

/// Classifies the unmatched terms in the `fullSpan` of `match`, and sets its `termSpan`. Returns false if a name cannot
/// span them. `sentenceStart` is the term of bit 0.
bool classifyGaps(NameMatch &match, const TermSequence &terms, int sentenceStart, NameIndex::EntryFlags flags);

/// Lists the differences between `match` and its name.
std::vector<NameTransformation> listTransformations(const NameMatch &match, const TermSequence &terms,
                                                    const NameIndex &index, const TokenStream &tokens);

} // namespace catscope::ranking
