#include "core/review/phrase_groups.h"

namespace catscope::review {
namespace {

/// Calls `visitor` with each word sequence that starts at `start` and may be a mention that the model missed.
void forEachWordSequence(const SampleDocument &document, const WordStatistics &statistics, int documentIndex, int start,
                         const auto &visitor)
{
    constexpr int maxWordCount = 4;
    const PhraseTokens &tokens = document.tokens;
    const bool isHyphenatedPrefix =
        tokens[start].isWord && start + 1 < tokens.size() && tokens[start + 1].isAfterHyphen;
    if (!statistics.isContentWord(documentIndex, start) && !isHyphenatedPrefix)
        return;
    int innerStopWordCount = 0;
    for (int last = start; last < std::min(tokens.size(), start + maxWordCount); ++last) {
        if (!tokens[last].isWord || (last > start && tokens[last].isAfterLineBreak))
            return;
        const bool isHyphenatedNumber =
            last > start && tokens[last].hasDigit && tokens[last].isAfterHyphen && tokens[start].hasLetter;
        const Span tokenSpan{start, last + 1};
        if (!statistics.isContentWord(documentIndex, last) && !isHyphenatedNumber) {
            if (++innerStopWordCount > 1)
                return;
        } else if (document.modelCoverage.countShorterSpans(tokenSpan, tokens.toCharacterSpan(tokenSpan).getLength()) >=
                   0) {
            visitor(tokenSpan);
        }
    }
}

} // namespace

PhraseMatcher collectCandidatePhrases(const SampleCorpus &corpus, const WordStatistics &statistics,
                                      const Progress &progress)
{
    // In a large sample, a phrase that occurs once is never worth a question.
    constexpr qint64 textSizePerOccurrence = 2'500'000;
    const int minCount = corpus.isSample || corpus.textSize > textSizePerOccurrence ? 2 : 1;
    PhraseMatcher phrases;
    std::unordered_map<PhraseKey, int> counts;
    for (int documentIndex = 0; documentIndex < std::ssize(corpus.documents); ++documentIndex) {
        progress.report(documentIndex, corpus.documents.size());
        const SampleDocument &document = corpus.documents[std::size_t(documentIndex)];
        const PhraseTokens &tokens = document.tokens;
        for (const Suggestion &suggestion : document.modelSuggestions)
            phrases.addPhrase(tokens, tokens.toTokenSpan(suggestion.span));
        for (const LinkerCandidate &candidate : document.candidates)
            phrases.addPhrase(tokens, candidate.tokenSpan);
        for (const PhraseDefinition &definition : tokens.getDefinitions()) {
            phrases.addPhrase(tokens, definition.shortForm);
            phrases.addPhrase(tokens, definition.longForm);
        }
        for (int start = 0; start < tokens.size(); ++start) {
            forEachWordSequence(document, statistics, documentIndex, start, [&](Span tokenSpan) {
                if (minCount == 1 || ++counts[tokens.computeKey(tokenSpan)] == minCount)
                    phrases.addPhrase(tokens, tokenSpan);
            });
        }
    }
    return phrases;
}

std::vector<PhraseGroup> findPhraseGroups(const SampleCorpus &corpus, const PhraseMatcher &phrases,
                                          const Progress &progress)
{
    std::vector<PhraseGroup> groups;
    std::unordered_map<std::uint64_t, std::size_t> indexByGroupKey;
    for (int documentIndex = 0; documentIndex < std::ssize(corpus.documents); ++documentIndex) {
        progress.report(documentIndex, corpus.documents.size());
        const PhraseTokens &tokens = corpus.documents[std::size_t(documentIndex)].tokens;
        for (const Span tokenSpan : phrases.findOccurrences(tokens)) {
            const PhraseKey key = tokens.computeKey(tokenSpan);
            const PhraseDefinition *definition = tokens.findDefinition(key);
            const PhraseGroup group{key, definition ? definition->longFormKey : 0, {}};
            const auto [entry, isNew] = indexByGroupKey.try_emplace(group.getGroupKey(), groups.size());
            if (isNew)
                groups.push_back(group);
            groups[entry->second].mentions.push_back({documentIndex, tokenSpan});
        }
    }
    return groups;
}

} // namespace catscope::review
