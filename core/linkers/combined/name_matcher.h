#pragma once

#include "core/linkers/combined/name_match.h"

#include <functional>

namespace catscope::ranking {

/// Finds the names whose words occur close together in a sentence, in any order and form.
class NameMatcher {
public:
    /// A match may omit an optional word of its name, or any one word if `allowsOmission` returns true for the name.
    NameMatcher(TermSequence &terms, const NameIndex &index, std::function<bool(EntryId)> allowsOmission);

    /// Returns the matches in the current terms, valid until the next call.
    const std::vector<NameMatch> &findMatches();
    const std::vector<NameMatch> &getMatches() const { return m_matches; }

private:
    /// A reading of a term of the current sentence or of its heading.
    struct Occurrence {
        Reading reading;
        int term = 0;
        quint64 mask = 0;  ///< The bits of its terms.
        int previous = -1; ///< The previous occurrence of the same stem.
    };

    /// The `matchedMask` and `headingCount` of a match, and its `omittedStem`.
    using Completion = std::pair<std::pair<quint64, std::uint8_t>, StemId>;

    void addOccurrence(const Reading &reading, int term, quint64 mask);
    void addHeadingOccurrences(int headingTerm);
    void matchSentence(Span sentence);
    void scanPostings(const Occurrence &anchor);
    void alignFromStem(EntryId entry, StemId stem);
    const Occurrence *findOccurrence(std::uint32_t word, const Occurrence &anchor, quint64 usedMask,
                                     bool prefersHeading) const;
    void alignEntry(EntryId entry, const Occurrence &anchor, bool prefersHeading);
    void recordWord(NameMatch &match, std::size_t wordIndex, const Occurrence &occurrence) const;
    bool preservesWordMeanings(const NameMatch &match) const;
    bool isPlausible(const NameMatch &match) const;
    void filterOmissions(std::size_t firstMatch);
    void findParallelMatches(std::span<NameMatch> matches) const;

    TermSequence &m_terms;
    const NameIndex &m_index;
    std::function<bool(EntryId)> m_allowsOmission;
    Span m_sentence;
    std::size_t m_matchLimit = 0; ///< The size of m_matches at which the current sentence is abandoned.
    std::vector<Occurrence> m_occurrences;
    std::vector<quint64> m_termMaskByStem;
    std::vector<int> m_lastOccurrenceByStem;
    std::vector<Completion> m_completions;
    std::vector<NameMatch> m_matches;
};

} // namespace catscope::ranking
