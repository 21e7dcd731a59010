#include "core/linkers/encoder/batch_sampler.h"

#include "core/linkers/encoder/input_sequences.h"

#include <set>

namespace catscope {
namespace {

constexpr int mentionSequencesPerBatch = 16;
constexpr double hardNegativeFraction = 0.75;
/// Fraction of name replacements that use an ambiguous name, if the concept has one. Uniform sampling would rarely pick
/// the one ambiguous name among many.
constexpr double ambiguousNameFraction = 0.5;
constexpr int namePairsPerBatch = 8;
constexpr std::size_t maxCompetingConceptCount = 8;
constexpr double mlmMaskFraction = 0.15;

} // namespace

class BatchSampler::BatchBuilder {
public:
    BatchBuilder(const BatchSampler &sampler, int step)
        : m_sampler(sampler), m_model(sampler.m_model), m_options(sampler.m_options),
          m_random(hashBytes(std::to_string(step), m_options.seed))
    {
    }

    neural::TrainingBatch buildBatch()
    {
        const bool canSwapNames = m_options.swapProbability > 0 && !m_sampler.m_ambiguousExamples.empty();
        while (std::ssize(m_batch.sequences) < mentionSequencesPerBatch) {
            if (canSwapNames && m_random.drawUniform() < hardNegativeFraction)
                addHardNegativeGroup();
            else
                addPositivePair();
        }
        for (int i = 0; i < namePairsPerBatch; ++i) {
            const auto id = ConceptId(m_random.drawIndex(m_model.getConceptIdLimit()));
            m_batchConcepts.insert(id);
            addNameSequence(id);
        }
        for (const ConceptId id : m_batchConcepts)
            addNameSequence(id);
        return std::move(m_batch);
    }

private:
    auto chooseRandom(const auto &items) { return items[m_random.drawIndex(items.size())]; }

    void addRandomExample(ConceptId id, NameId name)
    {
        if (const auto entry = m_sampler.m_dataset.concepts.find(id); entry != m_sampler.m_dataset.concepts.end())
            addMentionSequence(chooseRandom(entry->second.samples), name);
    }

    void addPositivePair()
    {
        const MentionIndex example = chooseRandom(m_sampler.m_examples);
        addMentionSequence(example, noId);
        addRandomExample(m_sampler.m_dataset[example].conceptId, noId);
    }

    /// Adds two concepts under a name that they share. Only these hard negatives force the network to use the context.
    void addHardNegativeGroup()
    {
        const MentionIndex example = chooseRandom(m_sampler.m_ambiguousExamples);
        const ConceptId id = m_sampler.m_dataset[example].conceptId;
        const NameId name = chooseRandom(filterNamesByAmbiguity(m_model, id, true));
        addMentionSequence(example, name);
        addRandomExample(id, noId);
        if (const ConceptId competingConcept = chooseRandom(m_model.getCandidates(name)).conceptId;
            competingConcept != id && m_sampler.m_masker.hasContext(competingConcept))
            addRandomExample(competingConcept, name);
    }

    /// Returns noId to leave the mention unchanged.
    NameId sampleReplacementName(ConceptId id)
    {
        if (m_model.getConceptNames(id).empty() || m_random.drawUniform() >= m_options.swapProbability)
            return noId;
        const std::vector<NameId> ambiguousNames = filterNamesByAmbiguity(m_model, id, true);
        return !ambiguousNames.empty() && m_random.drawUniform() < ambiguousNameFraction
                   ? chooseRandom(ambiguousNames)
                   : chooseRandom(m_model.getConceptNames(id));
    }

    /// Every mention of the excerpt that is in the window also becomes an example, at no extra cost.
    void addMentionSequence(MentionIndex example, NameId anchorName)
    {
        const MaskedExcerpt excerpt = m_sampler.m_masker.createExcerpt(example);
        const DatasetMention &anchor = excerpt.anchor;
        const int windowOffset = int((m_random.drawUniform() - 0.5) * m_options.windowSize / 2);
        const Span windowSpan = computeContextWindow(anchor.tokenSpan.start + windowOffset, anchor.tokenSpan,
                                                     m_options.windowSize, int(excerpt.tokenIds.size()));
        neural::InputSequence sequence{{m_sampler.m_tokenizer.getSpecialTokens().cls}, {}};
        int copiedEnd = windowSpan.start;
        // Number of tokens that longer replacement names may still add. A mention that extends the window has already
        // used part of it.
        int tokenBudget = maxMentionTokenCount -
                          (m_options.windowSize > 0 ? std::max(0, windowSpan.getLength() - m_options.windowSize) : 0);
        auto mention = std::ranges::lower_bound(excerpt.mentions, windowSpan.start, {}, [](const auto &labeledMention) {
            return labeledMention.tokenSpan.start;
        });
        for (; mention != excerpt.mentions.end() && mention->tokenSpan.end <= windowSpan.end; ++mention) {
            addContext(sequence, std::span(excerpt.tokenIds)
                                     .first(std::size_t(mention->tokenSpan.start))
                                     .subspan(std::size_t(copiedEnd)));
            copiedEnd = mention->tokenSpan.end;
            std::vector<TokenId> mentionTokens(excerpt.tokenIds.begin() + mention->tokenSpan.start,
                                               excerpt.tokenIds.begin() + copiedEnd);
            const NameId name = mention->tokenSpan == anchor.tokenSpan && anchorName != noId
                                    ? anchorName
                                    : sampleReplacementName(mention->conceptId);
            if (name != noId)
                replaceWithName(name, mentionTokens, tokenBudget);
            sequence.mentions.push_back(
                {int(sequence.tokenIds.size()), int(sequence.tokenIds.size() + mentionTokens.size())});
            sequence.tokenIds.insert(sequence.tokenIds.end(), mentionTokens.begin(), mentionTokens.end());
            m_batch.labels.push_back({mention->conceptId, example.documentIndex});
            m_batchConcepts.insert(mention->conceptId);
        }
        addContext(sequence,
                   std::span(excerpt.tokenIds).first(std::size_t(windowSpan.end)).subspan(std::size_t(copiedEnd)));
        sequence.tokenIds.push_back(m_sampler.m_tokenizer.getSpecialTokens().sep);
        m_batch.sequences.push_back(std::move(sequence));
    }

    void replaceWithName(NameId name, std::vector<TokenId> &mentionTokens, int &tokenBudget)
    {
        std::vector<TokenId> nameTokens = tokenizeName(m_sampler.m_tokenizer, m_model, name);
        const int addedTokenCount = int(nameTokens.size()) - int(mentionTokens.size());
        if (addedTokenCount > tokenBudget)
            return;
        tokenBudget -= addedTokenCount;
        mentionTokens = std::move(nameTokens);
        const std::span<const Candidate> candidates = m_model.getCandidates(name);
        for (std::size_t i = 0; i < std::min(candidates.size(), maxCompetingConceptCount); ++i)
            m_batchConcepts.insert(
                (candidates.size() > maxCompetingConceptCount ? chooseRandom(candidates) : candidates[i]).conceptId);
    }

    void addContext(neural::InputSequence &sequence, std::span<const TokenId> context)
    {
        for (const TokenId tokenId : context) {
            const bool isMasked = m_options.usesMlm && m_random.drawUniform() < mlmMaskFraction;
            if (isMasked)
                m_batch.maskedTokens.push_back({int(m_batch.sequences.size()), int(sequence.tokenIds.size()), tokenId});
            sequence.tokenIds.push_back(isMasked ? m_sampler.m_tokenizer.getSpecialTokens().mask : tokenId);
        }
    }

    /// A name without context needs few tokens, gives each mention a positive pair, and covers concepts that do not
    /// occur in the documents.
    void addNameSequence(ConceptId id)
    {
        const std::vector<NameId> names = filterNamesByAmbiguity(m_model, id, false);
        if (names.empty())
            return;
        m_batch.sequences.push_back(buildNameSequence(tokenizeName(m_sampler.m_tokenizer, m_model, chooseRandom(names)),
                                                      m_sampler.m_tokenizer.getSpecialTokens()));
        m_batch.labels.push_back({id, -std::ssize(m_batch.sequences)});
    }

    const BatchSampler &m_sampler;
    const Model &m_model;
    const BatchSamplerOptions &m_options;
    Random m_random;
    neural::TrainingBatch m_batch;
    std::set<ConceptId> m_batchConcepts;
};

BatchSampler::BatchSampler(const Model &model, const WordPieceTokenizer &tokenizer, const MentionDataset &dataset,
                           const BatchSamplerOptions &options)
    : m_model(model), m_tokenizer(tokenizer), m_dataset(dataset), m_options(options),
      m_masker(dataset, options.windowSize, tokenizer.getSpecialTokens().unk)
{
    for (const auto &[id, examples] : dataset.concepts) {
        m_examples.insert(m_examples.end(), examples.samples.begin(), examples.samples.end());
        if (m_masker.hasContext(id) && !filterNamesByAmbiguity(model, id, true).empty())
            m_ambiguousExamples.insert(m_ambiguousExamples.end(), examples.samples.begin(), examples.samples.end());
    }
}

neural::TrainingBatch BatchSampler::sampleBatch(int step) const
{
    return BatchBuilder(*this, step).buildBatch();
}

} // namespace catscope
