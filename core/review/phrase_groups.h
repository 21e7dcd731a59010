#pragma once

#include "core/review/word_statistics.h"

namespace catscope::review {

struct GroupMention {
    int documentIndex = 0;
    Span tokenSpan;
};

/// All occurrences of a phrase in the sample. A short form has one group for each long form that documents define.
struct PhraseGroup {
    PhraseKey key = 0;
    PhraseKey longFormKey = 0;
    std::vector<GroupMention> mentions; ///< In document order.

    std::uint64_t getGroupKey() const { return appendHash(key, longFormKey); }
};

/// Returns the phrases that may be mentions: the linker's candidates, defined abbreviations with their long forms, and
/// the sequences of up to four words that no longer link covers.
PhraseMatcher collectCandidatePhrases(const SampleCorpus &corpus, const WordStatistics &statistics,
                                      const Progress &progress);
/// Returns the groups of `phrases`, in the order of their first mentions.
std::vector<PhraseGroup> findPhraseGroups(const SampleCorpus &corpus, const PhraseMatcher &phrases,
                                          const Progress &progress = {});

} // namespace catscope::review
