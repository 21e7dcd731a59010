#include "core/model/meta_cat.h"

#include "core/math/vectors.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

struct MetaCatSample {
    std::size_t mentionIndex = 0;
    std::vector<std::uint32_t> tokenIds;
    Span centerSpan; ///< Index range within `tokenIds`.
};

using BpeTokens = std::vector<BpeTokenizer::Token>;

/// As in MedCAT, the center's index is relative to the start of the token search (`searchOffset`), not of the text.
void replaceCenterTokens(MetaCatSample &sample, const MetaCatNetwork &network, const BpeTokens &tokens, Span span,
                         int searchOffset)
{
    const auto last = std::find_if(tokens.begin() + searchOffset, tokens.end(), [span](const auto &token) {
        return token.span.start < span.end && span.end <= token.span.end;
    });
    const std::ptrdiff_t size = std::ssize(sample.tokenIds);
    const std::ptrdiff_t start = std::min<std::ptrdiff_t>({network.leftContextSize, searchOffset, size});
    const std::ptrdiff_t end =
        std::min(size, start + 1 + (last == tokens.end() ? 0 : last - tokens.begin() - searchOffset));
    auto insertPosition = sample.tokenIds.erase(sample.tokenIds.begin() + start, sample.tokenIds.begin() + end);
    for (const auto &token : network.tokenizer.encode(*network.centerReplacement))
        insertPosition = sample.tokenIds.insert(insertPosition, token.id) + 1;
}

std::vector<MetaCatSample> createMetaCatSamples(const MetaCatNetwork &network, const BpeTokens &tokens,
                                                std::span<const MetaAnnotationInput> mentions)
{
    const int tokenCount = int(tokens.size());
    std::vector<MetaCatSample> samples;
    int searchStart = 0;
    for (const MetaAnnotationInput &mention : mentions) {
        int first = searchStart;
        while (first < tokenCount && tokens[std::size_t(first)].span.end < mention.span.start)
            ++first;
        if (first == tokenCount)
            continue;
        int last = first;
        while (last + 1 < tokenCount && tokens[std::size_t(last)].span.end < mention.span.end)
            ++last;
        const int searchOffset = last - std::exchange(searchStart, last);
        if (!mention.isRequested)
            continue;
        const int start = std::max(0, first - network.leftContextSize);
        MetaCatSample sample{std::size_t(&mention - mentions.data()), {}, {first - start, last + 1 - start}};
        for (int tokenIndex = start; tokenIndex < std::min(tokenCount, last + 1 + network.rightContextSize);
             ++tokenIndex)
            sample.tokenIds.push_back(tokens[std::size_t(tokenIndex)].id);
        if (network.centerReplacement)
            replaceCenterTokens(sample, network, tokens, mention.span, searchOffset);
        if (!sample.tokenIds.empty())
            samples.push_back(std::move(sample));
    }
    return samples;
}

/// Runs the LSTM on several samples at once, so that each time step is one matrix product.
class LstmBatch {
public:
    LstmBatch(const MetaCatNetwork &network, std::span<const MetaCatSample> samples)
        : m_network(network), m_samples(samples),
          m_hiddenSize(network.layers.front().front().hiddenToHidden.getInputCount()),
          m_outputSize(m_hiddenSize * network.layers.front().size())
    {
        const std::size_t embeddingSize = network.layers.front().front().inputToHidden.getInputCount();
        for (const MetaCatSample &sample : samples) {
            m_sampleOffsets.push_back(m_inputs.size());
            for (const std::uint32_t id : sample.tokenIds)
                m_inputs.push_back(&network.embeddings[id * embeddingSize]);
        }
    }

    void predictValues(std::vector<MetaAnnotationPrediction> &predictions)
    {
        for (const auto &layer : m_network.layers) {
            std::vector<float> states(m_inputs.size() * m_outputSize);
            for (std::size_t direction = 0; direction < layer.size(); ++direction)
                runLstmPass(layer[direction], direction, states);
            m_states = std::move(states);
            for (std::size_t row = 0; row < m_inputs.size(); ++row)
                m_inputs[row] = &m_states[row * m_outputSize];
        }
        std::vector<float> scores;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const Eigen::VectorXf pooledState = poolStates(i);
            m_network.outputLayer.apply(std::array{pooledState.data()}, scores);
            const auto logits = mapVector(scores.data(), m_network.outputLayer.getOutputCount()).array();
            int bestIndex = 0;
            const float maxLogit = logits.maxCoeff(&bestIndex);
            predictions[m_samples[i].mentionIndex] = {bestIndex, 1 / double((logits - maxLogit).exp().sum())};
        }
    }

private:
    void runLstmPass(const LstmDirection &pass, std::size_t direction, std::vector<float> &states) const
    {
        std::vector<float> inputProjections;
        pass.inputToHidden.apply(m_inputs, inputProjections);
        const std::vector<float> initialState(m_hiddenSize);
        std::vector<const float *> previousStates(m_samples.size(), initialState.data());
        std::vector<float> cells(m_samples.size() * m_hiddenSize);
        std::vector<float> gates;
        const std::size_t maxLength = std::ranges::max(m_samples, {}, [](const MetaCatSample &sample) {
                                          return sample.tokenIds.size();
                                      }).tokenIds.size();
        for (std::size_t step = 0; step < maxLength; ++step) {
            pass.hiddenToHidden.apply(previousStates, gates);
            for (std::size_t i = 0; i < m_samples.size(); ++i) {
                const std::size_t length = m_samples[i].tokenIds.size();
                if (step >= length)
                    continue;
                const std::size_t row = m_sampleOffsets[i] + (direction == 0 ? step : length - 1 - step);
                float *sampleGates = &gates[i * pass.hiddenToHidden.getStride()];
                mapMutableVector(sampleGates, 4 * m_hiddenSize) +=
                    mapVector(&inputProjections[row * pass.inputToHidden.getStride()], 4 * m_hiddenSize);
                const auto getGate = [&](std::size_t index) {
                    return mapVector(sampleGates, m_hiddenSize, index).array();
                };
                auto cell = mapMutableVector(cells.data(), m_hiddenSize, i).array();
                cell = getGate(1).logistic() * cell + getGate(0).logistic() * getGate(2).tanh();
                float *state = &states[row * m_outputSize + direction * m_hiddenSize];
                mapMutableVector(state, m_hiddenSize).array() = getGate(3).logistic() * cell.tanh();
                previousStates[i] = state;
            }
        }
    }

    Eigen::VectorXf poolStates(std::size_t index) const
    {
        const MetaCatSample &sample = m_samples[index];
        const float *states = &m_states[m_sampleOffsets[index] * m_outputSize];
        Eigen::VectorXf pooledState = Eigen::VectorXf::Constant(Eigen::Index(m_outputSize), -HUGE_VALF);
        const std::size_t directionCount = m_outputSize / m_hiddenSize;
        if (m_network.usesLastStates) { // MedCAT interleaves the two directions here.
            for (std::size_t i = 0; i < m_outputSize; ++i)
                pooledState[Eigen::Index(i)] =
                    states[(i % directionCount == 0 ? (sample.tokenIds.size() - 1) * m_outputSize : m_hiddenSize) +
                           i / directionCount];
            return pooledState;
        }
        for (auto tokenIndex = std::size_t(sample.centerSpan.start); tokenIndex < std::size_t(sample.centerSpan.end);
             ++tokenIndex)
            pooledState = tokenIndex < sample.tokenIds.size()
                              ? pooledState.cwiseMax(mapVector(states, m_outputSize, tokenIndex)).eval()
                              : pooledState.cwiseMax(0.0F).eval();
        return pooledState;
    }

    const MetaCatNetwork &m_network;
    std::span<const MetaCatSample> m_samples;
    std::size_t m_hiddenSize;
    std::size_t m_outputSize;
    std::vector<std::size_t> m_sampleOffsets;
    std::vector<const float *> m_inputs;
    std::vector<float> m_states;
};

std::vector<MetaAnnotationPrediction> classifyMentions(const MetaCatNetwork &network, std::string_view text,
                                                       std::span<const MetaAnnotationInput> mentions)
{
    constexpr std::size_t batchSize = 16;
    std::vector<MetaAnnotationPrediction> predictions(mentions.size());
    if (std::ranges::none_of(mentions, &MetaAnnotationInput::isRequested))
        return predictions;
    const std::vector<MetaCatSample> samples = createMetaCatSamples(
        network, network.tokenizer.encode(network.lowercasesText ? unicode::toLowerCase(text) : std::string(text)),
        mentions);
    for (std::size_t first = 0; first < samples.size(); first += batchSize)
        LstmBatch(network, std::span(samples).subspan(first, std::min(batchSize, samples.size() - first)))
            .predictValues(predictions);
    return predictions;
}

class MetaCatClassifier final : public MetaClassifier {
public:
    explicit MetaCatClassifier(MetaCatNetwork network)
        : MetaClassifier(network.task, network.values), m_network(std::move(network))
    {
    }

    QString getMethod() const override { return QStringLiteral("metacat"); }
    std::vector<MetaAnnotationPrediction> classify(const MetaClassifierInput &input) const override
    {
        return classifyMentions(m_network, input.text, input.mentions);
    }

private:
    MetaCatNetwork m_network;
};

} // namespace

std::shared_ptr<const MetaClassifier> createMetaCatClassifier(MetaCatNetwork network)
{
    return std::make_shared<const MetaCatClassifier>(std::move(network));
}

} // namespace catscope
