#include "core/text/spacy_tagger.h"

#include "core/math/vectors.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

#include <QtEndian>

#include <bit>

namespace catscope::spacy {
namespace {

/// Thinc's four hashes of an id: MurmurHash3's 128 bits for one 64-bit value.
std::array<std::uint32_t, 4> computeThincHashes(std::uint64_t id, std::uint32_t seed)
{
    const auto finalizeHash = [](std::uint64_t h) {
        h = (h ^ h >> 33U) * 0xFF51AFD7ED558CCD;
        h = (h ^ h >> 33U) * 0xC4CEB9FE1A85EC53;
        return h ^ h >> 33U;
    };
    std::uint64_t second = seed ^ 8U;
    std::uint64_t first = (std::rotl(id * 0x87C37B91114253D5, 31) * 0x4CF5AD432745937F ^ second) + second;
    second = finalizeHash(second + first);
    first = finalizeHash(first) + second;
    second += first;
    return {std::uint32_t(first), std::uint32_t(first >> 32U), std::uint32_t(second), std::uint32_t(second >> 32U)};
}

std::uint64_t computeFeatureId(const TaggerWeights &weights, Feature feature, const Tagger::Word &word)
{
    const std::string_view text = word.text;
    std::size_t firstCharacterEnd = 0;
    const char32_t firstCharacter = unicode::decodeNextCodePoint(text, firstCharacterEnd);
    switch (feature) {
    case Feature::Norm: {
        const auto normEntry = weights.norms.find(computeStringId(text));
        return computeStringId(normEntry != weights.norms.end() ? normEntry->second : getBaseNorm(text));
    }
    case Feature::Prefix: return computeStringId(text.substr(0, firstCharacterEnd));
    case Feature::Suffix: {
        std::size_t start = text.size();
        for (int characterCount = 0; start > 0 && characterCount < 3;)
            characterCount += unicode::isCodePointStart(text[--start]) ? 1 : 0;
        return computeStringId(text.substr(start));
    }
    case Feature::Shape: return computeStringId(computeWordShape(text));
    case Feature::Spacy: return word.hasTrailingSpace ? 1 : 0;
    case Feature::IsSpace: return unicode::isSpace(firstCharacter) ? 1 : 0;
    case Feature::Orth: return computeStringId(text);
    case Feature::Lower: return computeStringId(unicode::toLowerCase(text));
    }
    return 0;
}

} // namespace

void StaticVectors::buildIndex(const std::vector<std::pair<std::uint64_t, std::uint32_t>> &keys)
{
    rowsById.assign(std::bit_ceil(keys.size() + keys.size() / 3 + 1), {});
    const std::size_t mask = rowsById.size() - 1;
    for (const auto &key : keys) {
        std::size_t slot = computeThincHashes(key.first, 0)[0] & mask;
        while (rowsById[slot].first != 0 && rowsById[slot].first != key.first)
            slot = (slot + 1) & mask;
        rowsById[slot] = key;
    }
}

const char *StaticVectors::findVector(std::uint64_t id) const
{
    const std::size_t mask = rowsById.size() - 1;
    for (std::size_t slot = computeThincHashes(id, 0)[0] & mask; rowsById[slot].first != 0; slot = (slot + 1) & mask) {
        if (rowsById[slot].first == id && rowsById[slot].second < rowCount)
            return fileBytes.constData() + dataOffset +
                   rowsById[slot].second * projection.getInputCount() * sizeof(float);
    }
    return nullptr;
}

void Tagger::clearEmbeddingCache()
{
    m_embeddingRows.clear();
    m_embeddings.clear();
}

std::uint32_t &Tagger::getEmbeddingRow(const Word &word)
{
    const std::size_t index = 2 * std::size_t(word.key) + (word.hasTrailingSpace ? 1 : 0);
    m_embeddingRows.resize(std::max(m_embeddingRows.size(), index + 1));
    return m_embeddingRows[index];
}

void Tagger::gatherFeatures(const Word &word, float *out) const
{
    const std::size_t width = m_weights.width;
    for (const HashEmbedding &embedding : m_weights.embeddings) {
        for (const std::uint32_t hash :
             computeThincHashes(computeFeatureId(m_weights, embedding.feature, word), embedding.seed))
            mapMutableVector(out, width) +=
                mapVector(embedding.table.data(), width, hash % (embedding.table.size() / width));
        out += width;
    }
}

void Tagger::applyMaxoutAndLayerNorm(const Maxout &layer, std::size_t row, float *out) const
{
    const std::size_t width = m_weights.width;
    const float *pieces = &m_results[row * layer.linear.getStride()];
    auto units = mapMutableVector(out, width).array();
    units = mapVector(pieces, width);
    for (std::size_t piece = 1; piece < layer.linear.getOutputCount() / width; ++piece)
        units = units.max(mapVector(pieces, width, piece).array());
    units -= units.mean();
    const float scale = 1 / std::sqrt(units.square().mean() + 1e-8F);
    units = units * scale * mapVector(layer.gain.data(), width).array() + mapVector(layer.bias.data(), width).array();
}

// A word's embedding is independent of its context, so it is cached. Cache rows are numbered from 1.
void Tagger::embedWords(const std::vector<Word> &words)
{
    const std::size_t width = m_weights.width;
    const std::size_t inputCount = m_weights.inputLayer.linear.getInputCount();
    const StaticVectors &vectors = m_weights.vectors;
    std::vector<float> features(words.size() * inputCount);
    for (std::size_t i = 0; i < words.size(); ++i)
        gatherFeatures(words[i], &features[i * inputCount]);

    if (const std::size_t dimensionCount = vectors.projection.getInputCount(); dimensionCount > 0) {
        std::vector<float> staticVectorValues(words.size() * dimensionCount);
        m_rows.clear();
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (const char *bytes = vectors.findVector(computeStringId(words[i].text)))
                qFromLittleEndian<float>(bytes, qsizetype(dimensionCount), &staticVectorValues[i * dimensionCount]);
            m_rows.push_back(&staticVectorValues[i * dimensionCount]);
        }
        vectors.projection.apply(m_rows, m_results);
        for (std::size_t i = 0; i < words.size(); ++i)
            std::copy_n(&m_results[i * vectors.projection.getStride()], width, &features[(i + 1) * inputCount - width]);
    }

    m_rows.clear();
    for (std::size_t i = 0; i < words.size(); ++i)
        m_rows.push_back(&features[i * inputCount]);
    m_weights.inputLayer.linear.apply(m_rows, m_results);
    const std::size_t outputOffset = m_embeddings.size();
    m_embeddings.resize(outputOffset + words.size() * width);
    for (std::size_t i = 0; i < words.size(); ++i)
        applyMaxoutAndLayerNorm(m_weights.inputLayer, i, &m_embeddings[outputOffset + i * width]);
}

std::vector<int> Tagger::predictTags(const WordAccessor &getWord, int tokenCount, std::span<const int> requestedIndices)
{
    constexpr std::size_t batchSize = 48; // Small enough for the hidden states to fit in the CPU cache.
    std::vector<int> labels;
    for (std::size_t batchStart = 0; batchStart < requestedIndices.size(); batchStart += batchSize)
        predictTagBatch(getWord, tokenCount,
                        requestedIndices.subspan(batchStart, std::min(batchSize, requestedIndices.size() - batchStart)),
                        labels);
    return labels;
}

void Tagger::predictTagBatch(const WordAccessor &getWord, int tokenCount, std::span<const int> requestedIndices,
                             std::vector<int> &labels)
{
    // Each position in a receptive field gets a slot; its distance to the nearest requested token determines how many
    // layers are computed for it. Positions outside the text start as zeros and pass through the layers, like spaCy's
    // padding.
    const std::size_t width = m_weights.width;
    const int receptiveRadius = m_weights.windowSize * int(m_weights.layers.size());
    std::vector<std::pair<int, int>> positions;
    for (std::size_t i = 0; i < requestedIndices.size(); ++i) {
        const int first = i == 0 ? requestedIndices[i] - receptiveRadius
                                 : std::max(requestedIndices[i] - receptiveRadius, positions.back().first + 1);
        const int last =
            i + 1 == requestedIndices.size()
                ? requestedIndices[i] + receptiveRadius
                : std::min(requestedIndices[i] + receptiveRadius, (requestedIndices[i] + requestedIndices[i + 1]) / 2);
        for (int tokenIndex = first; tokenIndex <= last; ++tokenIndex)
            positions.emplace_back(tokenIndex, std::abs(tokenIndex - requestedIndices[i]));
    }

    std::vector<Word> uncachedWords;
    std::vector<std::uint32_t> embeddingRows;
    for (const auto &position : positions) {
        const bool isInText = position.first >= 0 && position.first < tokenCount;
        const Word word = isInText ? getWord(position.first) : Word();
        if (isInText && getEmbeddingRow(word) == 0) {
            uncachedWords.push_back(word);
            getEmbeddingRow(word) = std::uint32_t(m_embeddings.size() / width + uncachedWords.size());
        }
        embeddingRows.push_back(isInText ? getEmbeddingRow(word) : 0);
    }
    embedWords(uncachedWords);
    m_states.assign(positions.size() * width, 0);
    for (std::size_t slot = 0; slot < positions.size(); ++slot) {
        if (embeddingRows[slot] != 0)
            std::copy_n(&m_embeddings[(embeddingRows[slot] - 1) * width], width, &m_states[slot * width]);
    }

    const auto selectRowsWithin = [&](int distance, int leftContextSize) {
        m_rows.clear();
        for (std::size_t slot = 0; slot < positions.size(); ++slot) {
            if (positions[slot].second <= distance)
                m_rows.push_back(&m_states[(slot - std::size_t(leftContextSize)) * width]);
        }
    };
    std::vector<float> residual(width);
    int distance = receptiveRadius;
    for (const Maxout &layer : m_weights.layers) {
        selectRowsWithin(distance -= m_weights.windowSize, m_weights.windowSize);
        layer.linear.apply(m_rows, m_results);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            applyMaxoutAndLayerNorm(layer, row, residual.data());
            mapMutableVector(m_states.data() + (m_rows[row] - m_states.data()), width,
                             std::size_t(m_weights.windowSize)) += mapVector(residual.data(), width);
        }
    }
    selectRowsWithin(0, 0);
    m_weights.outputLayer.apply(m_rows, m_results);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const std::span scores(&m_results[row * m_weights.outputLayer.getStride()],
                               m_weights.outputLayer.getOutputCount());
        labels.push_back(int(std::ranges::max_element(scores) - scores.begin()));
    }
}

} // namespace catscope::spacy
