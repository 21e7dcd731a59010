// The part of CandidateGenerator that finds the abbreviations defined in a document.

#include "core/linkers/combined/candidate_generator.h"

namespace catscope::ranking {

// Schwartz and Hearst (2003): the short form's letters are matched from right to left, and the first must start a word.
std::optional<int> CandidateGenerator::findLongFormStart(std::string_view letters, int endWord) const
{
    const int minStart = std::max(0, endWord - int(letters.size()) - 4);
    int start = endWord;
    while (!letters.empty() && start > minStart) {
        const std::string_view lowercase = m_words.getLowercase(--start);
        for (std::size_t i = lowercase.size(); i-- > 0 && !letters.empty();)
            letters.remove_suffix(lowercase[i] == letters.back() && (letters.size() > 1 || i == 0) ? 1 : 0);
    }
    return letters.empty() ? std::optional(start) : std::nullopt;
}

/// Returns the best mention that ends at `endWord`, or null.
const MentionCandidate *CandidateGenerator::findLongFormMention(int endWord, std::optional<int> startWord) const
{
    constexpr int maxWordCount = 20;
    const auto nextMention = std::ranges::lower_bound(
        m_mentions, endWord, {}, [](const MentionCandidate &mention) { return mention.wordSpan.start; });
    const MentionCandidate *bestMention = nullptr;
    const auto getRankKey = [&](const MentionCandidate &mention) {
        return std::tuple(mention.wordSpan.start == startWord, mention.candidates[0].matchType < MatchType::Substituted,
                          mention.termSpan.getLength());
    };
    for (auto mention = std::reverse_iterator(nextMention);
         mention.base() != m_mentions.begin() && endWord - mention->wordSpan.start < maxWordCount; ++mention) {
        if (mention->wordSpan.end == endWord && (!bestMention || getRankKey(*mention) > getRankKey(*bestMention)))
            bestMention = &*mention;
    }
    return bestMention;
}

/// Finds a definition such as "MS (mitral stenosis)". `word` is the first word in the brackets.
std::optional<CandidateGenerator::AbbreviationDefinition>
CandidateGenerator::findShortFormFirstDefinition(int word) const
{
    constexpr std::size_t maxLetterCount = 8;
    constexpr int maxWordCount = 10;
    const std::string_view letters = m_words.getLowercase(word - 1);
    int end = word + 1;
    while (m_words.getGapBefore(end) <= Gap::Hyphen && end - word < maxWordCount)
        ++end;
    const std::string_view followingText =
        m_tokens.getText().substr(std::size_t(m_tokens[m_words.at(end - 1).token].byteSpan.end));
    if (!m_words[word - 1].isUppercase || letters.size() < 2 || letters.size() > maxLetterCount ||
        !(followingText.starts_with(')') || followingText.starts_with(']')) ||
        (end == word + 1 && m_words.getLowercase(word).size() < 2 * letters.size()) ||
        findLongFormStart(letters, end).value_or(-1) < word || m_words.getLowercase(word).front() != letters.front())
        return std::nullopt;
    const MentionCandidate *longForm = findLongFormMention(end, word);
    if (!longForm)
        return AbbreviationDefinition{{word - 1, word}, AbbreviationMatch::Partial};
    return AbbreviationDefinition{{word - 1, word},
                                  longForm->wordSpan.start <= word ? AbbreviationMatch::Full
                                                                   : AbbreviationMatch::Partial,
                                  *longForm};
}

/// Finds a definition such as "mitral stenosis (MS)". `word` is the first word in the brackets.
std::optional<CandidateGenerator::AbbreviationDefinition>
CandidateGenerator::findLongFormFirstDefinition(int word) const
{
    constexpr std::size_t maxShortFormLength = 10;
    const std::string_view remainingText =
        m_tokens.getText().substr(std::size_t(m_tokens[m_words.at(word).token].byteSpan.start), maxShortFormLength + 1);
    const std::size_t closingOffset = remainingText.find_first_of(")];,");
    AbbreviationDefinition definition{{word, word}};
    std::string letters;
    for (int &next = definition.shortForm.end;
         closingOffset != std::string_view::npos && next < m_words.size() &&
         m_tokens.getText().data() + m_tokens[m_words.at(next).token].byteSpan.end <=
             remainingText.data() + closingOffset;
         ++next)
        letters += m_words.getLowercase(next);
    const std::string_view shortFormText = remainingText.substr(0, closingOffset);
    if (letters.empty() || shortFormText.find_first_of("=<>%/.") != std::string_view::npos ||
        std::ranges::count(shortFormText, ' ') > 1 ||
        std::ranges::none_of(letters, [](char c) { return c >= 'a' && c <= 'z'; }))
        return std::nullopt;

    const std::optional<int> start = findLongFormStart(letters, word);
    const MentionCandidate *bestMention = findLongFormMention(word, start);
    const bool hasUppercase = std::ranges::any_of(shortFormText, [](char c) { return c >= 'A' && c <= 'Z'; });
    if (!start && !(bestMention && hasUppercase))
        return std::nullopt;
    definition.abbreviationMatch = !start                                                 ? AbbreviationMatch::Loose
                                   : bestMention && bestMention->wordSpan.start <= *start ? AbbreviationMatch::Full
                                                                                          : AbbreviationMatch::Partial;
    if (bestMention)
        definition.longForm = *bestMention;
    return definition;
}

QHash<HashKey, CandidateGenerator::AbbreviationDefinition> CandidateGenerator::findDefinitions() const
{
    QHash<HashKey, AbbreviationDefinition> definitions;
    for (int word = 1; word < m_words.size(); ++word) {
        if (m_words.getGapBefore(word) != Gap::OpenBracket)
            continue;
        const auto definition =
            findShortFormFirstDefinition(word).or_else([&] { return findLongFormFirstDefinition(word); });
        if (!definition)
            continue;
        const HashKey key = m_words[definition->shortForm.start].casedHash;
        if (const auto existing = definitions.constFind(key);
            existing == definitions.cend() || existing->abbreviationMatch < definition->abbreviationMatch)
            definitions[key] = *definition;
    }
    // The singular or plural of a short form gets the same definition.
    for (const AbbreviationDefinition &definition : definitions.values()) {
        std::string inflectedForm(m_tokens.getLexicon().getSpelling(m_words.at(definition.shortForm.start).lexeme));
        inflectedForm.ends_with('s') ? inflectedForm.pop_back() : inflectedForm.push_back('s');
        if (definition.shortForm.getLength() == 1 &&
            inflectedForm.size() > 2 - std::size_t(!inflectedForm.ends_with('s')) &&
            !definitions.contains(hashBytes(inflectedForm)))
            definitions.insert(hashBytes(inflectedForm), definition);
    }
    return definitions;
}

void CandidateGenerator::applyDefinitions()
{
    const QHash<HashKey, AbbreviationDefinition> definitions = findDefinitions();
    for (int word = 0; !definitions.isEmpty() && word < m_words.size(); ++word) {
        const auto definition = definitions.constFind(m_words[word].casedHash);
        const Span wordSpan{word, definition == definitions.cend() ? word : word + definition->shortForm.getLength()};
        if (wordSpan.isEmpty() || wordSpan.end > m_words.size() ||
            (wordSpan.getLength() > 1 && m_words.hashWords(wordSpan, &WordFeatures::casedHash) !=
                                             m_words.hashWords(definition->shortForm, &WordFeatures::casedHash)))
            continue;
        MentionCandidate mention = createMention(m_words.toTokenSpan(wordSpan));
        if (mention.termSpan.isEmpty())
            continue;
        if (const MentionCandidate *existing = findMention(mention))
            mention = *existing;
        mention.isDefinedAbbreviation = true;
        mention.longForm = definition->longForm.surface;
        mention.longFormTokenSpan = definition->longForm.tokenSpan;
        for (ConceptCandidate candidate : definition->longForm.candidates) {
            candidate.abbreviationMatch = definition->abbreviationMatch;
            if (auto *existing =
                    std::ranges::find(mention.candidates, candidate.conceptId, &ConceptCandidate::conceptId);
                existing != mention.candidates.end())
                existing->abbreviationMatch = candidate.abbreviationMatch;
            else if (!isTerminated(mention, candidate))
                mention.candidates.append(candidate);
        }
        if (!mention.candidates.isEmpty())
            m_pendingMentions.push_back(std::move(mention));
    }
    mergePendingMentions();
}

} // namespace catscope::ranking
