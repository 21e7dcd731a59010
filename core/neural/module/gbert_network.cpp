#include "core/neural/module/gbert_network.h"

#include "core/neural/module/ontology_embedding.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>

#include <numeric>

namespace catscope::neural {
namespace {

constexpr int clsCode = -2; // [CLS]
const std::array<std::string, 2> kindNames{"diagnosis", "drug"};

} // namespace

/// The distinct sets of codes in a batch. Each is encoded once.
class GBertNetwork::CodeSetTable {
public:
    using TypedCodeSet = std::pair<CodeKind, CodeSet>;

    std::int64_t add(CodeKind kind, const CodeSet &codes)
    {
        const auto [addressEntry, isNew] = m_rowsByAddress.try_emplace(&codes);
        if (isNew) {
            const auto [entry, isDistinct] = m_rows.try_emplace({kind, codes}, std::ssize(distinctSets));
            if (isDistinct)
                distinctSets.push_back(&entry->first);
            addressEntry->second = entry->second;
        }
        return addressEntry->second;
    }

    std::vector<const TypedCodeSet *> distinctSets;

private:
    std::map<TypedCodeSet, std::int64_t> m_rows;
    std::unordered_map<const CodeSet *, std::int64_t> m_rowsByAddress;
};

/// Tokens are stored in rows without padding: first the attention keys, then the remaining [CLS] tokens. Only attention
/// uses a padded grid, of sets × positions.
struct GBertNetwork::TokenLayout {
    explicit TokenLayout(const CodeSetTable &sets) : clsRows(sets.distinctSets.size())
    {
        for (const CodeSetTable::TypedCodeSet *set : sets.distinctSets)
            gridWidth = std::max(gridWidth, std::ssize(set->second) + 1);
        grid.resize(sets.distinctSets.size() * std::size_t(gridWidth));
        isMaskedKey.resize(grid.size(), 1);
        for (const bool areKeys : {true, false}) {
            keyCount = std::ssize(tokens);
            for (std::int64_t setIndex = 0; setIndex < std::ssize(sets.distinctSets); ++setIndex)
                appendSetTokens(setIndex, *sets.distinctSets[setIndex], areKeys);
        }
    }

    void appendSetTokens(std::int64_t setIndex, const CodeSetTable::TypedCodeSet &codeSet, bool areKeys)
    {
        const auto appendToken = [&](int code, std::int64_t column) {
            grid[cells.emplace_back(setIndex * gridWidth + column)] = std::ssize(tokens);
            isMaskedKey[cells.back()] = areKeys ? 0 : 1;
            tokens.emplace_back(codeSet.first, code);
        };
        for (std::int64_t i = 0; areKeys && i < std::ssize(codeSet.second); ++i)
            appendToken(codeSet.second[i], i + 1);
        if (codeSet.second.empty() == areKeys) { // In an empty set, [CLS] can only attend to itself.
            clsRows[setIndex] = std::ssize(tokens);
            appendToken(clsCode, 0);
        }
    }

    std::vector<std::pair<CodeKind, int>> tokens;
    std::int64_t keyCount = 0;
    std::int64_t gridWidth = 1;
    std::vector<std::int64_t> clsRows;     ///< The row of each set's [CLS] token.
    std::vector<std::int64_t> cells;       ///< Each row's cell in the grid.
    std::vector<std::int64_t> grid;        ///< Each cell's row.
    std::vector<std::int64_t> isMaskedKey; ///< For each cell.
};

at::Tensor GBertNetwork::applyLinear(const std::string &name, const at::Tensor &rows) const
{
    const auto bias = m_parameters.find(name + ".bias");
    return applyDense(rows, m_parameters.at(name + ".weight"),
                      bias == m_parameters.end() ? at::Tensor() : bias->second);
}

at::Tensor GBertNetwork::applyLayerNorm(const std::string &name, const at::Tensor &rows) const
{
    constexpr double epsilon = 1e-12;
    return at::layer_norm(rows, {m_config.hiddenSize}, m_parameters.at(name + ".scale"),
                          m_parameters.at(name + ".bias"), epsilon);
}

// libtorch's dropout uses a generator shared by all threads, so a resumed run would not be reproducible. It is also
// slower.
at::Tensor GBertNetwork::applyDropout(const at::Tensor &values, double maxProbability) const
{
    if (!m_dropout)
        return values;
    const double probability = std::min(m_dropout->probability, maxProbability);
    Tensor mask{values.sizes().vec(), std::vector<float>(std::size_t(values.numel()))};
    const auto dropThreshold = std::uint16_t(probability * 0x10000);
    const auto scale = float(1 / (1 - probability));
    std::uint64_t randomBits = 0;
    for (std::size_t i = 0; i < mask.values.size(); ++i) {
        randomBits = i % 4 == 0 ? m_dropout->generator() : randomBits >> 16U;
        mask.values[i] = scale * float(std::uint16_t(randomBits) >= dropThreshold);
    }
    return values.mul(toDevice(mask));
}

at::Tensor GBertNetwork::computeCodeVectors(CodeKind kind, const std::vector<std::int64_t> &codes) const
{
    if (m_codeVectors[kind].defined())
        return m_codeVectors[kind].index_select(0, toDevice(codes));
    const std::string prefix = kindNames[kind] + '.';
    return m_config.usesOntology && !codes.empty()
               ? computeOntologyEmbeddings(m_config.graphs[kind], m_parameters, prefix, codes)
               : m_parameters.at(prefix + "nodes").index_select(0, toDevice(codes));
}

void GBertNetwork::cacheCodeVectors()
{
    for (const CodeKind kind : codeKinds) {
        std::vector<std::int64_t> allCodes(std::size_t(m_config.getCodeCount(kind)));
        std::iota(allCodes.begin(), allCodes.end(), 0);
        m_codeVectors[kind] = computeCodeVectors(kind, allCodes);
    }
}

at::Tensor GBertNetwork::computeTokenVectors(const TokenLayout &layout) const
{
    std::vector<at::Tensor> embeddingTables{m_parameters.at("special")};
    std::map<std::pair<CodeKind, int>, std::int64_t> rows;
    for (const CodeKind kind : codeKinds) {
        std::vector<std::int64_t> codes;
        for (const auto &token : layout.tokens) {
            if (token.first == kind && token.second >= 0 && rows.try_emplace(token, std::ssize(rows) + 2).second)
                codes.push_back(token.second);
        }
        embeddingTables.push_back(computeCodeVectors(kind, codes));
    }
    std::vector<std::int64_t> embeddingRows;
    std::vector<std::int64_t> kinds;
    for (const auto &token : layout.tokens) {
        embeddingRows.push_back(token.second < 0 ? token.second - clsCode : rows[token]);
        kinds.push_back(token.first);
    }
    const at::Tensor vectors = at::cat(embeddingTables)
                                   .index_select(0, toDevice(embeddingRows))
                                   .add(m_parameters.at("kinds").index_select(0, toDevice(kinds)));
    return m_config.usesOntology ? vectors : applyDropout(applyLayerNorm("tokens", vectors));
}

/// In the last layer only the [CLS] tokens are queries, because no other output is used.
at::Tensor GBertNetwork::applySelfAttention(const std::string &layerPrefix, const at::Tensor &rows,
                                            const TokenLayout &layout, bool isLastLayer) const
{
    constexpr double maskedLogit = -1e9;
    constexpr double maxAttentionDropout = 0.1;
    const std::int64_t setCount = std::ssize(layout.clsRows);
    const int headSize = m_config.hiddenSize / GBertConfig::headCount;
    const auto splitHeads = [&](const at::Tensor &cells) {
        return cells.view({setCount, -1, GBertConfig::headCount, headSize}).transpose(1, 2);
    };
    const at::Tensor grid = toDevice(layout.grid);
    const auto projectKeyRows = [&](const char *projectionName) {
        return splitHeads(applyLinear(layerPrefix + projectionName, rows.narrow(0, 0, layout.keyCount))
                              .index_select(0, grid.clamp_max(layout.keyCount - 1)));
    };
    const at::Tensor queries = isLastLayer
                                   ? applyLinear(layerPrefix + "query", rows.index_select(0, toDevice(layout.clsRows)))
                                   : applyLinear(layerPrefix + "query", rows).index_select(0, grid);
    const at::Tensor scores =
        splitHeads(queries)
            .matmul(projectKeyRows("key").transpose(2, 3))
            .mul(1 / std::sqrt(headSize))
            .add(toDevice(layout.isMaskedKey).view({setCount, 1, 1, -1}).to(at::kFloat), maskedLogit);
    const at::Tensor context = applyDropout(scores.softmax(-1), maxAttentionDropout)
                                   .matmul(projectKeyRows("value"))
                                   .transpose(1, 2)
                                   .reshape({-1, m_config.hiddenSize});
    return applyLinear(layerPrefix + "attended",
                       isLastLayer ? context : context.index_select(0, toDevice(layout.cells)));
}

at::Tensor GBertNetwork::encode(const CodeSetTable &sets) const
{
    const TokenLayout layout(sets);
    at::Tensor states = computeTokenVectors(layout);
    for (int i = 0; i < GBertConfig::layerCount; ++i) {
        const std::string layerPrefix = "layer." + std::to_string(i) + '.';
        const bool isLastLayer = i + 1 == GBertConfig::layerCount;
        const at::Tensor attentionOutput = applySelfAttention(
            layerPrefix, applyLayerNorm(layerPrefix + "before_attention", states), layout, isLastLayer);
        states = (isLastLayer ? states.index_select(0, toDevice(layout.clsRows)) : states)
                     .add(applyDropout(attentionOutput));
        const at::Tensor intermediate =
            at::gelu(applyLinear(layerPrefix + "inner", applyLayerNorm(layerPrefix + "before_inner", states)), "tanh");
        states = applyDropout(states.add(applyDropout(applyLinear(layerPrefix + "outer", applyDropout(intermediate)))));
    }
    return states;
}

std::array<at::Tensor, 2> GBertNetwork::encode(std::span<const VisitCodes> visits) const
{
    CodeSetTable sets;
    std::array<std::vector<std::int64_t>, 2> rows;
    for (const VisitCodes &visit : visits) {
        for (const CodeKind kind : codeKinds)
            rows[kind].push_back(sets.add(kind, visit[kind]));
    }
    const at::Tensor encoded = encode(sets);
    return {encoded.index_select(0, toDevice(rows[Diagnosis])), encoded.index_select(0, toDevice(rows[Drug]))};
}

at::Tensor GBertNetwork::computePretrainingLogits(const at::Tensor &encoded, CodeKind sourceKind,
                                                  CodeKind targetKind) const
{
    const std::string headPrefix = "head.restore." + kindNames[sourceKind] + '.' + kindNames[targetKind];
    return applyLinear(headPrefix + ".output", applyLinear(headPrefix + ".hidden", encoded).relu());
}

at::Tensor GBertNetwork::computeDrugLogits(std::span<const PredictionInput> inputs) const
{
    CodeSetTable sets;
    std::vector<std::int64_t> currentDiagnosisRows;
    // For each input, the number of previous visits with each code set.
    std::array<std::vector<std::map<std::int64_t, int>>, 2> histories;
    for (const PredictionInput &input : inputs) {
        currentDiagnosisRows.push_back(sets.add(Diagnosis, input.diagnoses));
        for (const CodeKind kind : codeKinds) {
            std::map<std::int64_t, int> &history = histories[kind].emplace_back();
            for (const VisitCodes &visit : input.previousVisits) {
                if (&visit != input.excludedVisit)
                    ++history[sets.add(kind, visit[kind])];
            }
        }
    }
    const at::Tensor encoded = encode(sets);
    std::array<at::Tensor, 2> projections;
    std::vector<at::Tensor> features;
    for (const CodeKind kind : codeKinds) {
        Tensor historyWeights{{std::ssize(inputs), std::ssize(sets.distinctSets)},
                              std::vector<float>(inputs.size() * sets.distinctSets.size())};
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const auto visitCount = float(inputs[i].previousVisits.size() - (inputs[i].excludedVisit ? 1 : 0));
            for (const auto &[setIndex, occurrenceCount] : histories[kind][i])
                historyWeights.values[i * sets.distinctSets.size() + std::size_t(setIndex)] =
                    float(occurrenceCount) / visitCount;
        }
        projections[kind] = applyLinear("head.recommend." + kindNames[kind], encoded).relu();
        features.push_back(toDevice(historyWeights).mm(projections[kind]));
    }
    features.push_back(projections[Diagnosis].index_select(0, toDevice(currentDiagnosisRows)));
    return applyLinear("head.recommend.output", applyLinear("head.recommend.hidden", at::cat(features, 1)).relu());
}

} // namespace catscope::neural
