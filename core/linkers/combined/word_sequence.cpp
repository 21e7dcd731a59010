#include "core/linkers/combined/word_sequence.h"

#include "core/math/vector_sums.h"
#include "core/math/vectors.h"
#include "core/text/english_words.h"

#include <set>

namespace catscope::ranking {
namespace {

Gap classifyGap(std::string_view gapText)
{
    if (gapText.size() == 1 && gapText[0] == ' ')
        return Gap::Space;
    if (gapText == "-" || gapText == "'" || gapText == "’" || gapText.empty())
        return Gap::Hyphen;
    if (gapText == " (" || gapText == "(" || gapText == " [" || gapText == ") (")
        return Gap::OpenBracket;
    return gapText == "  " ? Gap::Space : Gap::Other;
}

} // namespace

WordSequence::WordSequence(const TokenStream &tokens, const CorpusStatistics &statistics,
                           const NameVocabulary &vocabulary)
    : m_tokens(tokens), m_model(tokens.getModel()), m_statistics(statistics), m_vocabulary(vocabulary),
      m_totalWordCount(std::accumulate(
          m_model.getTables().wordCounts.begin(), m_model.getTables().wordCounts.end(), 1.0,
          [](double sum, std::int64_t count) { return sum + double(std::max<std::int64_t>(count, 0)); }))
{
}

float WordSequence::computeWeight(WordId word) const
{
    // Smooth inverse frequency weighting (Arora, Liang and Ma), applied to unit vectors.
    constexpr double smoothingConstant = 3e-4;
    const double relativeFrequency =
        double(std::max<std::int64_t>(m_model.getTables().wordCounts[word], 0)) / m_totalWordCount;
    const float norm = mapVector(m_model.getWordVector(word), m_model.getDimensionCount()).norm();
    return norm > 0 && std::isfinite(norm) ? float(smoothingConstant / (smoothingConstant + relativeFrequency)) / norm
                                           : 0;
}

float WordSequence::computeTypicality(const WordFeatures &features) const
{
    // Rarer words may have been redacted, so they must not count.
    constexpr float minFrequency = 2e-4F;
    // Less than 1, because the word vectors may have been learned from the training documents themselves.
    constexpr float backgroundWeight = 0.7F;
    const float count = features.counterKey == unknownWordKey ? 0 : features.insideFrequency.totalCount;
    const float totalCount = m_statistics.getFrequency(CounterKind::AllWords, 0).totalCount;
    const float backgroundFrequency = features.wordId == noId ? 0 : std::exp(features.logFrequency);
    return std::log1p(count / (totalCount + 1) / minFrequency) -
           backgroundWeight * std::log1p(backgroundFrequency / minFrequency);
}

void WordSequence::computeFeatures(LexemeId lexeme)
{
    const Lexicon &lexicon = m_tokens.getLexicon();
    const std::string_view lowercase = lexicon.getForm(lexicon[lexeme].lowercaseForm);
    WordFeatures &features = m_features[lexeme];
    features = {hashBytes(lowercase), hashBytes(lexicon.getSpelling(lexeme)),
                m_vocabulary.findForms(foldWord(lowercase)).stem};
    const WordId word = features.wordId = lexicon[lexeme].word;
    if (word != noId && lexicon[lexeme].isContextWord)
        features.weight = computeWeight(word);
    if (features.weight > 0)
        features.vector = m_model.getWordVector(word);
    features.logFrequency = float(
        std::log((word == noId ? 1 : 1 + double(std::max<std::int64_t>(m_model.getTables().wordCounts[word], 0))) /
                 m_totalWordCount));
    features.length = lowercase == "." || lowercase == ":" ? 0 : int(lowercase.size());
    features.isCommon =
        (features.length < 6 && word != noId && features.logFrequency > std::log(1e-3)) || lexicon[lexeme].isStopWord;
    features.counterKey =
        word != noId || features.stem != noId || features.isCommon ? features.lowercaseHash : unknownWordKey;
    features.insideFrequency = m_statistics.getFrequency(CounterKind::WordInside, features.counterKey);
    features.typicality = computeTypicality(features);
    features.isUppercase = lexicon[lexeme].isUppercase;
    features.hasDigit = lowercase.find_first_of("0123456789") != std::string_view::npos;
    features.isComputed = true;
}

void WordSequence::readTokens()
{
    if (std::exchange(m_generation, m_tokens.getLexicon().getGeneration()) != m_tokens.getLexicon().getGeneration())
        m_features.clear();
    m_features.resize(m_tokens.getLexicon().size());
    m_words.clear();
    std::size_t end = 0;
    for (int index = 0; index < m_tokens.size(); ++index) {
        const Token &token = m_tokens[index];
        if (m_tokens.getLexeme(index).isPunctuation)
            continue;
        if (!m_features[token.lexeme].isComputed)
            computeFeatures(token.lexeme);
        if (m_features[token.lexeme].length == 0)
            continue;
        m_words.push_back({index, token.lexeme,
                           m_words.empty() ? Gap::Other
                                           : classifyGap({m_tokens.getText().data() + end,
                                                          std::size_t(token.byteSpan.start) - end})});
        end = std::size_t(token.byteSpan.end);
    }
}

Span WordSequence::toWordSpan(Span tokenSpan) const
{
    const auto first = std::ranges::lower_bound(m_words, tokenSpan.start, {}, &Word::token);
    const auto last = std::find_if(first, m_words.end(), [&](const Word &word) { return word.token >= tokenSpan.end; });
    return {int(first - m_words.begin()), int(last - m_words.begin())};
}

HashKey WordSequence::hashWords(Span wordSpan, HashKey WordFeatures::*form) const
{
    HashKey key = 0;
    for (int word = wordSpan.start; word < wordSpan.end; ++word)
        key = combineHashes(key, (*this)[word].*form);
    return key;
}

HashKey WordSequence::hashInitials(Span wordSpan) const
{
    std::string initials;
    for (int word = wordSpan.start; word < wordSpan.end; ++word)
        initials += getLowercase(word).front();
    return combineHashes(0, hashBytes(initials));
}

std::vector<float> sumCenteredVectors(std::vector<WeightedVector> &terms, const QList<float> &meanVector)
{
    if (terms.empty())
        return {};
    float total = 0;
    for (const WeightedVector &term : terms)
        total += term.weight;
    terms.push_back({meanVector.constData(), -total});
    std::vector<float> sum(std::size_t(meanVector.size()));
    addWeightedVectors(terms, sum);
    return sum;
}

std::vector<float> WordSequence::computeCenteredVector(std::vector<WeightedVector> &terms) const
{
    std::vector<float> sum = sumCenteredVectors(terms, m_statistics.meanVector);
    mapMutableVector(sum.data(), sum.size()).normalize();
    return sum;
}

std::vector<float> WordSequence::computeDocumentVector() const
{
    std::vector<WeightedVector> terms;
    terms.reserve(m_words.size() + 1);
    for (const Word &word : m_words) {
        if (const WordFeatures &features = m_features[word.lexeme]; features.vector)
            terms.push_back({features.vector, features.weight});
    }
    return computeCenteredVector(terms);
}

std::vector<float> WordSequence::computeLocalVector(Span wordSpan) const
{
    std::vector<WeightedVector> terms;
    terms.reserve(32);
    forEachWindowWord(wordSpan, size(), [&](int word, float factor) {
        if (const WordFeatures &features = (*this)[word]; features.vector)
            terms.push_back({features.vector, features.weight * factor});
    });
    return computeCenteredVector(terms);
}

std::vector<float> WordSequence::computeNameVector(ConceptId id) const
{
    constexpr std::size_t maxNameCount = 20;
    const std::string &separator = m_model.getConfig().separator;
    std::set<WordId> wordIds;
    for (const NameId name :
         m_model.getConceptNames(id).first(std::min(m_model.getConceptNames(id).size(), maxNameCount))) {
        std::size_t start = 0;
        forEachPrefix(m_model.getCandidates(name).size() == 1 ? m_model.getName(name) : "", separator,
                      [&](std::string_view prefix) {
                          wordIds.insert(m_model.findWord(prefix.substr(
                              std::min(prefix.size(), std::exchange(start, prefix.size() + separator.size())))));
                      });
    }
    wordIds.erase(noId);
    std::vector<WeightedVector> terms;
    for (const WordId word : wordIds) {
        if (const float weight = computeWeight(word); weight > 0)
            terms.push_back({m_model.getWordVector(word), weight});
    }
    return computeCenteredVector(terms);
}

double WordSequence::accumulateVectors(std::span<float> sum) const
{
    double total = 0;
    for (const Word &word : m_words) {
        if (const WordFeatures &features = m_features[word.lexeme]; features.vector) {
            addWeightedVectors(std::array{WeightedVector{features.vector, features.weight}}, sum);
            total += features.weight;
        }
    }
    return total;
}

} // namespace catscope::ranking
