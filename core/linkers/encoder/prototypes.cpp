#include "core/linkers/encoder/prototypes.h"

#include "core/linkers/encoder/context_masker.h"
#include "core/linkers/encoder/input_sequences.h"
#include "core/neural/neural.h"

namespace catscope {
namespace {

/// Embeds sequences in batches and writes each mention's vector to its assigned row of `vectors`.
class BatchedEmbeddingWriter {
public:
    BatchedEmbeddingWriter(const BertModel &bert, int threadCount, std::vector<float> &vectors,
                           const Progress &progress)
        : m_network(neural::loadModule().bert->makeBert(bert.spec.getConfig(), bert.weights, getDefaultPrecision())),
          m_hiddenSize(std::size_t(bert.spec.getConfig().hiddenSize)), m_threadCount(threadCount), m_vectors(vectors),
          m_progress(progress)
    {
    }

    void addSequences(const std::vector<neural::InputSequence> &sequences, std::span<const std::size_t> rows)
    {
        constexpr std::size_t tokensPerBatch = 4096;
        m_rows.insert(m_rows.end(), rows.begin(), rows.end());
        for (const neural::InputSequence &sequence : sequences) {
            m_pendingTokenCount += m_pendingSequences.emplace_back(sequence).tokenIds.size();
            if (m_pendingTokenCount >= tokensPerBatch)
                flush();
        }
    }

    void flush()
    {
        const std::vector<float> embeddings = m_network->embed(std::exchange(m_pendingSequences, {}), m_threadCount);
        m_pendingTokenCount = 0;
        for (std::size_t offset = 0; offset < embeddings.size(); offset += m_hiddenSize)
            std::copy_n(&embeddings[offset], m_hiddenSize, &m_vectors[m_rows[m_writtenRowCount++] * m_hiddenSize]);
        m_progress.report(m_writtenRowCount * m_hiddenSize, m_vectors.size());
    }

private:
    std::unique_ptr<neural::Bert> m_network;
    std::size_t m_hiddenSize;
    int m_threadCount;
    std::vector<float> &m_vectors;
    Progress m_progress;
    std::vector<neural::InputSequence> m_pendingSequences;
    std::size_t m_pendingTokenCount = 0;
    std::vector<std::size_t> m_rows;
    std::size_t m_writtenRowCount = 0;
};

std::size_t computePrototypeLimit(const MentionDataset &dataset)
{
    std::size_t limit = maxPrototypesPerConcept;
    for (; limit > 1; --limit) {
        std::size_t rowCount = 0;
        for (const auto &[id, examples] : dataset.concepts)
            rowCount += std::min(limit, examples.samples.size());
        if (rowCount <= maxPrototypeRowCount)
            break;
    }
    return limit;
}

std::vector<bool> selectConceptsForNameVectors(const Model &model, const MentionDataset &dataset)
{
    std::vector<std::pair<qint64, ConceptId>> ranking;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        const auto conceptEntry = dataset.concepts.find(id);
        if (!model.isTypeEntry(id) && !model.getConceptNames(id).empty())
            ranking.emplace_back(-model.getTraining(id).trainCount -
                                     (conceptEntry == dataset.concepts.end() ? 0 : conceptEntry->second.totalCount),
                                 id);
    }
    std::ranges::sort(ranking);
    ranking.resize(std::min(ranking.size(), maxNameVectorCount));
    std::vector<bool> isSelected(model.getConceptIdLimit());
    for (const auto &entry : ranking)
        isSelected[entry.second] = true;
    return isSelected;
}

} // namespace

Prototypes computePrototypes(const Model &model, const MentionDataset &dataset, const BertModel &bert, int windowSize,
                             int threadCount, const Progress &progress)
{
    const WordPieceTokenizer &tokenizer = bert.spec.getTokenizer();
    const ContextMasker masker(dataset, windowSize, tokenizer.getSpecialTokens().unk);
    const std::size_t limit = computePrototypeLimit(dataset);
    const std::vector<bool> needsNameVector = selectConceptsForNameVectors(model, dataset);
    Prototypes prototypes{windowSize, {}, {}, {}};
    std::vector<std::pair<MentionIndex, std::size_t>> exampleRows;
    std::vector<std::pair<ConceptId, std::size_t>> nameRows;
    std::size_t rowCount = 0;
    Random random(0);
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        const auto conceptEntry = dataset.concepts.find(id);
        auto [exampleCount, examples] =
            conceptEntry == dataset.concepts.end() ? ConceptExamples() : conceptEntry->second;
        if (!masker.hasContext(id))
            examples.clear();
        if (examples.empty() && !needsNameVector[id])
            continue;
        random.shuffle(examples);
        std::ranges::stable_partition(examples, &MentionIndex::isManual);
        ConceptPrototypes conceptPrototypes{
            toQString(model.getCui(id)), exampleCount, {}, needsNameVector[id], rowCount};
        for (const MentionIndex example : std::span(examples).first(std::min(examples.size(), limit))) {
            conceptPrototypes.exampleLocations.push_back(
                {dataset.documents[example.documentIndex].fingerprint, dataset[example].wordSpan});
            exampleRows.emplace_back(example, rowCount++);
        }
        if (conceptPrototypes.hasNameVector)
            nameRows.emplace_back(id, rowCount++);
        prototypes.concepts.push_back(std::move(conceptPrototypes));
    }

    prototypes.vectors.resize(rowCount * std::size_t(bert.spec.getConfig().hiddenSize));
    BatchedEmbeddingWriter writer(bert, threadCount, prototypes.vectors, progress);
    for (const auto &[example, row] : exampleRows) {
        const MaskedExcerpt excerpt = masker.createExcerpt(example);
        writer.addSequences(buildInputSequences(excerpt.tokenIds, {&excerpt.anchor.tokenSpan, 1}, windowSize,
                                                tokenizer.getSpecialTokens()),
                            {&row, 1});
    }
    for (const auto &[id, row] : nameRows)
        writer.addSequences(
            {buildNameSequence(tokenizeMentionText(tokenizer, model.getDisplayName(id)), tokenizer.getSpecialTokens())},
            {&row, 1});
    writer.flush();
    return prototypes;
}

} // namespace catscope
