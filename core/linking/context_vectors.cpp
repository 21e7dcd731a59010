#include "core/linking/context_vectors.h"

#include "core/linking/quirks.h"
#include "core/math/vectors.h"

namespace catscope {
namespace {

float computeStepWeight(int step)
{
    return float(std::max(0.1, 1 - 0.0004 * step * step));
}

} // namespace

ContextVectors::ContextVectors(const TokenStream &tokens)
    : m_tokens(tokens), m_model(tokens.getModel()),
      m_means(m_model.getConfig().windows.size() * m_model.getDimensionCount()),
      m_wordCounts(m_model.getConfig().windows.size())
{
}

// A window's size counts all tokens, but `step` counts only the context words between the mention and the word.
void ContextVectors::collectContextWords(int startToken, int direction)
{
    const auto &windows = m_model.getConfig().windows;
    std::size_t window = 0;
    int step = 0;
    for (int token = startToken, distance = 1; token >= 0 && token < m_tokens.size(); token += direction, ++distance) {
        while (window < windows.size() && distance > windows[window].size)
            ++window;
        if (window == windows.size())
            return;
        const Lexeme &lexeme = m_tokens.getLexeme(token);
        if (lexeme.isContextWord && lexeme.word != noId)
            m_words.push_back(
                {token, lexeme.word, computeStepWeight(step), window, m_model.getWordVector(lexeme.word)});
        step += lexeme.isContextWord ? 1 : 0;
    }
}

void ContextVectors::computeVectors(Span mentionTokens, bool emulatesMedCatQuirks)
{
    collectWords(mentionTokens, emulatesMedCatQuirks);
    computeMeans();
}

std::span<ContextVectors::Word> ContextVectors::collectWords(Span mentionTokens, bool emulatesMedCatQuirks)
{
    m_words.clear();
    if (m_wordCounts.empty())
        return {};
    if (!m_model.getConfig().ignoreCenterTokens) {
        const Span centerTokens =
            emulatesMedCatQuirks ? quirks::getEntityTokens(mentionTokens, m_model.getConfig()) : mentionTokens;
        for (int token = centerTokens.start; token < centerTokens.end; ++token) {
            if (const WordId word = m_tokens.getLexeme(token).word; word != noId)
                m_words.push_back(
                    {token, word, computeStepWeight(token - centerTokens.start), 0, m_model.getWordVector(word)});
        }
    }
    collectContextWords(mentionTokens.start - 1, -1);
    collectContextWords(mentionTokens.end, 1);
    return m_words;
}

void ContextVectors::computeMeans()
{
    m_windowMask = 0;
    if (m_wordCounts.empty())
        return;
    // Each word is added once, to its narrowest window; each wider window starts from the sum of the previous one.
    const std::size_t dimensionCount = m_model.getDimensionCount();
    const auto getWindowSum = [&](std::size_t window) {
        return mapMutableVector(m_means.data(), dimensionCount, window);
    };
    mapMutableVector(m_means.data(), dimensionCount).setZero();
    for (std::size_t window = 0; window < m_wordCounts.size(); ++window) {
        m_terms.clear();
        for (const Word &word : m_words) {
            if (word.firstWindow == window)
                m_terms.push_back({word.vector, word.weight});
        }
        m_wordCounts[window] = int(m_terms.size()) + (window > 0 ? m_wordCounts[window - 1] : 0);
        if (window > 0)
            getWindowSum(window) = getWindowSum(window - 1);
        addWeightedVectors(m_terms, {getWindowSum(window).data(), dimensionCount});
    }
    for (std::size_t window = 0; window < m_wordCounts.size(); ++window) {
        if (m_wordCounts[window] > 0) {
            getWindowSum(window) *= 1 / float(m_wordCounts[window]);
            m_squaredNorms[window] =
                computeDotProducts(getWindowSum(window).data(), {getWindowSum(window).data(), dimensionCount})
                    .squaredNorm;
            m_windowMask |= 1U << window;
        }
    }
}

std::optional<double> ContextVectors::computeWindowSimilarity(const TrainingView &target, std::size_t window) const
{
    if (!target.hasWindow(window) || !getVectors().hasWindow(window))
        return std::nullopt;
    const std::size_t dimensionCount = m_model.getDimensionCount();
    const DotProducts products = computeDotProducts(m_means.data() + window * dimensionCount,
                                                    {target.vectors + window * dimensionCount, dimensionCount});
    return double(products.dotProduct) /
           std::sqrt(double(m_squaredNorms[window]) * double(products.squaredNorm)); // NaN for zeros, as in MedCAT.
}

double ContextVectors::computeSimilarity(const TrainingView &target) const
{
    const auto &windows = m_model.getConfig().windows;
    double total = 0;
    for (std::size_t window = 0; window < windows.size(); ++window) {
        if (windows[window].weight != 0)
            total += windows[window].weight * computeWindowSimilarity(target, window).value_or(0);
    }
    return total;
}

std::vector<double> ContextVectors::computeAttributions(const TrainingView &target) const
{
    // Column w is the direction onto which a word with `firstWindow` == w is projected to get its contribution.
    const auto &windows = m_model.getConfig().windows;
    const std::size_t dimensionCount = m_model.getDimensionCount();
    Eigen::MatrixXf directions = Eigen::MatrixXf::Zero(Eigen::Index(dimensionCount), Eigen::Index(windows.size() + 1));
    for (std::size_t window = windows.size(); window-- > 0;) {
        const auto column = Eigen::Index(window);
        directions.col(column) = directions.col(column + 1);
        const float scaledNorm = mapVector(m_means.data(), dimensionCount, window).norm() * float(m_wordCounts[window]);
        if (target.hasWindow(window) && scaledNorm > 0)
            directions.col(column) += float(windows[window].weight) / scaledNorm *
                                      mapVector(target.vectors, dimensionCount, window).normalized();
    }
    std::vector<double> attributions;
    attributions.reserve(m_words.size());
    for (const Word &word : m_words)
        attributions.push_back(word.weight * mapVector(m_model.getWordVector(word.word), dimensionCount)
                                                 .dot(directions.col(Eigen::Index(word.firstWindow))));
    return attributions;
}

} // namespace catscope
