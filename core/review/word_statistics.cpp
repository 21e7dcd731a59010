#include "core/review/word_statistics.h"

#include "core/text/offset_map.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace catscope::review {
namespace {

/// Naive Bayes over character n-grams: the last words of names against the corpus words that no name has.
class SpellingModel {
public:
    void addWord(std::string_view word, bool isTerm)
    {
        forEachSlot(word, [&](std::size_t slot, bool) { ++m_counts[slot][isTerm]; });
        ++m_wordCounts[isTerm];
    }

    /// `wasAddedAsOther` leaves the word's own counts out.
    void scoreWord(WordRecord &word, bool wasAddedAsOther) const
    {
        std::array<float, 2> sums{};
        std::array<float, 2> counts{};
        const float termShare = (m_wordCounts[1] + 1) / (m_wordCounts[0] + m_wordCounts[1] + 2);
        forEachSlot(word.lowercase, [&](std::size_t slot, bool isSuffix) {
            const float otherCount = m_counts[slot][0] - (wasAddedAsOther ? 1.0F : 0.0F);
            sums[isSuffix] += std::log((m_counts[slot][1] / termShare + 1) / (otherCount / (1 - termShare) + 1));
            ++counts[isSuffix];
        });
        word.spellingScore = sums[0] / std::max(1.0F, counts[0]);
        word.suffixScore = sums[1] / std::max(1.0F, counts[1]);
    }

private:
    static constexpr std::size_t slotCount = 1U << 18U;

    static void forEachSlot(std::string_view word, const auto &visitor)
    {
        for (std::size_t length = 3; length <= std::min<std::size_t>(5, word.size()); ++length) {
            for (std::size_t start = 0; start + length < word.size(); ++start)
                visitor(hashBytes(word.substr(start, length), start == 0 ? 1 : 0) % slotCount, false);
            visitor(hashBytes(word.substr(word.size() - length), 2) % slotCount, true);
        }
    }

    std::vector<std::array<float, 2>> m_counts{slotCount};
    std::array<float, 2> m_wordCounts{};
};

std::uint64_t hashContextToken(const PhraseTokens &tokens, int token)
{
    if (token < 0 || token >= tokens.size())
        return 0;
    return tokens[token].hasDigit && !tokens[token].hasLetter ? 1 : tokens[token].hash;
}

std::uint64_t getGapCode(const PhraseTokens &tokens, int token)
{
    if (token >= tokens.size() || tokens[token].isAfterLineBreak)
        return 2;
    return tokens[token].isAfterHyphen ? 1 : 0;
}

bool isOtherWord(const WordRecord &word)
{
    return word.nameEndCount == 0 && word.linkEndCount == 0;
}

} // namespace

WordStatistics::WordStatistics(const SampleCorpus &corpus, const Model &model, const Progress &progress)
    : m_corpus(corpus), m_contextCounts(std::bit_ceil(std::size_t(corpus.textSize) + 1024))
{
    std::vector<int> lastDocumentByWord;
    for (int documentIndex = 0; documentIndex < std::ssize(corpus.documents); ++documentIndex) {
        progress.report(documentIndex, corpus.documents.size());
        countWords(documentIndex, lastDocumentByWord);
        countContexts(documentIndex);
    }
    SpellingModel spellingModel;
    countNameWords(model, [&spellingModel](std::string_view word) { spellingModel.addWord(word, true); });
    for (const WordRecord &word : m_words) {
        if (isOtherWord(word))
            spellingModel.addWord(word.lowercase, false);
    }
    for (WordRecord &word : m_words)
        spellingModel.scoreWord(word, isOtherWord(word));
    computeVectorScores(model);
}

void WordStatistics::countWords(int documentIndex, std::vector<int> &lastDocumentByWord)
{
    static const std::unordered_set<std::string_view> stopWords(spacy::getEnglishStopWords().begin(),
                                                                spacy::getEnglishStopWords().end());
    const SampleDocument &document = m_corpus.documents[std::size_t(documentIndex)];
    const OffsetMap offsets(document.text);
    std::vector<std::uint32_t> &wordIndices = m_wordIndices.emplace_back();
    for (int token = 0; token < document.tokens.size(); ++token) {
        const auto [entry, isNew] =
            m_wordIndexByHash.try_emplace(document.tokens[token].hash, std::uint32_t(m_words.size()));
        if (isNew) {
            WordRecord &newWord = m_words.emplace_back();
            newWord.lowercase = unicode::toLowerCase(offsets.slice(document.tokens[token].span));
            newWord.isStopWord = stopWords.contains(newWord.lowercase);
            lastDocumentByWord.push_back(-1);
        }
        wordIndices.push_back(entry->second);
        WordRecord &word = m_words[entry->second];
        ++word.count;
        word.documentCount += std::exchange(lastDocumentByWord[entry->second], documentIndex) != documentIndex ? 1 : 0;
        if (const int link = document.modelCoverage.findIndex(token); link >= 0) {
            word.linkStartCount += document.modelCoverage.getTokenSpan(link).start == token ? 1 : 0;
            word.linkEndCount += document.modelCoverage.getTokenSpan(link).end == token + 1 ? 1 : 0;
        }
    }
}

bool WordStatistics::isContentWord(int documentIndex, int token) const
{
    const PhraseTokens &tokens = m_corpus.documents[std::size_t(documentIndex)].tokens;
    return token >= 0 && token < tokens.size() && tokens[token].hasLetter &&
           (!getWord(documentIndex, token).isStopWord ||
            (tokens[token].hasInnerUppercase && tokens[token].span.getLength() < 4));
}

std::array<std::size_t, 4> WordStatistics::computeContextSlots(const PhraseTokens &tokens, Span tokenSpan) const
{
    const std::uint64_t left =
        appendHash(hashContextToken(tokens, tokenSpan.start - 1), getGapCode(tokens, tokenSpan.start));
    const std::uint64_t right =
        appendHash(hashContextToken(tokens, tokenSpan.end), 3 + getGapCode(tokens, tokenSpan.end));
    const std::size_t mask = m_contextCounts.size() - 1;
    return {left & mask, appendHash(left, hashContextToken(tokens, tokenSpan.start - 2)) & mask, right & mask,
            appendHash(right, hashContextToken(tokens, tokenSpan.end + 1)) & mask};
}

/// Counts the contexts of the links, and of the content words outside them.
void WordStatistics::countContexts(int documentIndex)
{
    const SampleDocument &document = m_corpus.documents[std::size_t(documentIndex)];
    for (int token = 0; token < document.tokens.size(); ++token) {
        const int link = document.modelCoverage.findIndex(token);
        const Span tokenSpan = link < 0 ? Span{token, token + 1} : document.modelCoverage.getTokenSpan(link);
        if (tokenSpan.start != token || (link < 0 && !isContentWord(documentIndex, token)))
            continue;
        const auto addOccurrence = [link](ContextCount &count) {
            count.linkCount += link < 0 ? 0 : 1;
            ++count.totalCount;
        };
        addOccurrence(m_totalContextCount);
        for (const std::size_t slot : computeContextSlots(document.tokens, tokenSpan))
            addOccurrence(m_contextCounts[slot]);
    }
}

ContextScores WordStatistics::computeContextScores(int documentIndex, Span tokenSpan) const
{
    constexpr float smoothing = 4;
    const SampleDocument &document = m_corpus.documents[std::size_t(documentIndex)];
    const float baseRate = (m_totalContextCount.linkCount + 1) / (m_totalContextCount.totalCount + 2);
    const std::array<std::size_t, 4> slotIndices = computeContextSlots(document.tokens, tokenSpan);
    ContextScores scores{};
    for (std::size_t side = 0; side < slotIndices.size(); side += 2) {
        const bool isLinked = document.modelCoverage.findIndex(side == 0 ? tokenSpan.start : tokenSpan.end - 1) >= 0;
        float rate = baseRate;
        for (const std::size_t index : {side, side + 1}) {
            const ContextCount &count = m_contextCounts[slotIndices[index]];
            const float linkCount = std::max(0.0F, count.linkCount - (isLinked ? 1.0F : 0.0F));
            const float nextRate =
                (linkCount + smoothing * rate) / (std::max(linkCount, count.totalCount - 1) + smoothing);
            scores[index] = std::log(std::max(nextRate, 1e-3F) / std::max(rate, 1e-3F));
            rate = nextRate;
        }
    }
    return scores;
}

void WordStatistics::countNameWords(const Model &model, const std::function<void(std::string_view)> &onFinalWord)
{
    constexpr std::uint32_t maxNameCount = 200'000;
    const std::uint32_t stride = model.getNameIdLimit() / maxNameCount + 1;
    std::unordered_set<std::uint64_t> finalWordHashes;
    for (std::uint32_t name = 0; name < model.getNameIdLimit(); name += stride) {
        if (!model.getNameFlags(name).isName)
            continue;
        const std::string text = model.getReadableName(name).toStdString();
        const PhraseTokens tokens(text);
        for (int token = 0; token < tokens.size(); ++token) {
            const bool isLast = token == tokens.size() - 1;
            if (isLast && finalWordHashes.insert(tokens[token].hash).second)
                onFinalWord(OffsetMap(text).slice(tokens[token].span));
            if (const auto entry = m_wordIndexByHash.find(tokens[token].hash); entry != m_wordIndexByHash.end()) {
                WordRecord &word = m_words[entry->second];
                ++word.nameCount;
                word.nameStartCount += token == 0 ? 1 : 0;
                word.nameEndCount += isLast ? 1 : 0;
            }
        }
    }
}

/// Fits a logistic regression from a word's unit vector to the share of its occurrences that end a link.
void WordStatistics::computeVectorScores(const Model &model)
{
    constexpr int epochCount = 4;
    constexpr float learningRate = 0.3F;
    const auto &wordCounts = model.getTables().wordCounts;
    const double totalCount = std::accumulate(wordCounts.begin(), wordCounts.end(), 1.0);
    std::vector<std::pair<WordRecord *, std::vector<float>>> examples;
    for (WordRecord &word : m_words) {
        const WordId id = model.findWord(word.lowercase);
        if (id == noId)
            continue;
        word.hasVector = true;
        word.generalFrequency =
            id < wordCounts.size() ? float(std::log1p(1e6 * double(wordCounts[id]) / totalCount)) : 0;
        std::vector<float> vector(model.getWordVector(id), model.getWordVector(id) + model.getDimensionCount());
        const float norm = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0F));
        if (!std::isnormal(norm))
            continue;
        std::ranges::for_each(vector, [norm](float &value) { value /= norm; });
        examples.emplace_back(&word, std::move(vector));
    }
    float linkedCount = 1;
    for (const auto &example : examples)
        linkedCount += float(example.first->linkEndCount) / float(example.first->count);
    const float bias = std::log(linkedCount / (float(examples.size()) + 2 - linkedCount));
    std::vector<float> weights(model.getDimensionCount());
    for (int epoch = 0; epoch < epochCount; ++epoch) {
        for (const auto &[word, vector] : examples) {
            word->vectorScore = std::inner_product(vector.begin(), vector.end(), weights.begin(), 0.0F);
            const float error =
                float(word->linkEndCount) / float(word->count) - 1 / (1 + std::exp(-bias - word->vectorScore));
            for (std::size_t dimension = 0; dimension < weights.size(); ++dimension)
                weights[dimension] += learningRate / float(epoch + 1) * error * vector[dimension];
        }
    }
}

} // namespace catscope::review
