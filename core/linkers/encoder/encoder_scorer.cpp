#include "core/linkers/encoder/encoder_scorer.h"

#include "core/linkers/encoder/input_sequences.h"
#include "core/math/vector_sums.h"

namespace catscope {
namespace {

/// Callers parallelize across documents instead.
constexpr int scorerThreadCount = 1;

double computeUnitVectorCosine(EncoderScorer::Vector first, EncoderScorer::Vector second)
{
    return std::clamp(double(computeDotProducts(first.data(), second).dotProduct), -1.0, 1.0);
}

} // namespace

EncoderScorer::EncoderScorer(const Model &model) : m_model(model), m_encoder(TunedEncoder::getForModel(model)) {}

std::vector<EncoderScorer::Vector> EncoderScorer::encode(std::string_view text, std::span<const Span> mentions)
{
    if (mentions.empty())
        return {};
    TokenizedText tokenized = m_encoder->getTokenizer().tokenize(text);
    if (tokenized.ids.empty())
        tokenized.ids.push_back(m_encoder->getTokenizer().getSpecialTokens().unk);
    std::vector<Span> tokenSpans;
    for (const Span mention : mentions) {
        // A whitespace-only mention has no tokens, so it uses the adjacent token.
        const Span overlappingTokens = tokenized.findOverlappingTokens(mention);
        const int start = std::min(overlappingTokens.start, int(tokenized.ids.size()) - 1);
        tokenSpans.push_back({start, std::max(overlappingTokens.end, start + 1)});
    }
    std::vector<Span> sortedSpans = tokenSpans;
    std::ranges::sort(sortedSpans);
    sortedSpans.erase(std::unique(sortedSpans.begin(), sortedSpans.end()), sortedSpans.end());

    constexpr std::size_t sequencesPerBatch = 64; // Bounds memory use for very long documents.
    const std::vector<neural::InputSequence> sequences =
        buildInputSequences(tokenized.ids, sortedSpans, m_encoder->getPrototypes().windowSize,
                            m_encoder->getTokenizer().getSpecialTokens());
    m_vectors.clear();
    for (std::size_t batchStart = 0; batchStart < sequences.size(); batchStart += sequencesPerBatch) {
        const std::vector<float> batchVectors = m_encoder->getNetwork().embed(
            std::span(sequences).subspan(batchStart, std::min(sequencesPerBatch, sequences.size() - batchStart)),
            scorerThreadCount);
        m_vectors.insert(m_vectors.end(), batchVectors.begin(), batchVectors.end());
    }
    std::vector<Vector> vectors;
    vectors.reserve(tokenSpans.size());
    for (const Span tokenSpan : tokenSpans) {
        const auto row = std::size_t(std::ranges::lower_bound(sortedSpans, tokenSpan) - sortedSpans.begin());
        vectors.push_back(Vector(m_vectors).subspan(row * m_encoder->getHiddenSize(), m_encoder->getHiddenSize()));
    }
    return vectors;
}

const std::vector<float> &EncoderScorer::getNameVectors(ConceptId id)
{
    constexpr std::size_t maxNameCount = 8;
    constexpr std::size_t maxCacheSize = 20'000;
    if (const auto cacheEntry = m_nameVectorCache.find(id); cacheEntry != m_nameVectorCache.end())
        return cacheEntry->second;
    if (m_nameVectorCache.size() >= maxCacheSize)
        m_nameVectorCache.clear();
    // Ambiguous names are skipped: they cannot distinguish this concept from the others that have them.
    std::vector<NameId> names = filterNamesByAmbiguity(m_model, id, false);
    std::ranges::sort(names, {},
                      [&](NameId name) { return std::pair(-m_model.getNameTrainCount(name), m_model.getName(name)); });
    names.resize(std::min(names.size(), maxNameCount));
    const WordPieceTokenizer &tokenizer = m_encoder->getTokenizer();
    std::vector<neural::InputSequence> sequences;
    sequences.reserve(names.size());
    for (const NameId name : names)
        sequences.push_back(buildNameSequence(tokenizeName(tokenizer, m_model, name), tokenizer.getSpecialTokens()));
    if (sequences.empty())
        sequences.push_back(buildNameSequence(tokenizeMentionText(tokenizer, m_model.getDisplayName(id)),
                                              tokenizer.getSpecialTokens()));
    return m_nameVectorCache[id] = m_encoder->getNetwork().embed(sequences, scorerThreadCount);
}

CosineScores EncoderScorer::computeSimilarity(Vector mention, ConceptId id)
{
    CosineScores scores;
    const Vector names = getNameVectors(id);
    for (std::size_t offset = 0; offset < names.size(); offset += mention.size())
        scores.nameSimilarity =
            std::max(scores.nameSimilarity, computeUnitVectorCosine(mention, names.subspan(offset, mention.size())));
    if (const std::vector<NearestExample> examples = findNearestExamples(mention, id); !examples.empty()) {
        scores.exampleSimilarity = examples.front().similarity;
        scores.exampleCount = m_encoder->findPrototypes(m_model.getCui(id))->exampleCount;
    }
    return scores;
}

std::vector<NearestExample> EncoderScorer::findNearestExamples(Vector mention, ConceptId id) const
{
    std::vector<NearestExample> examples;
    if (const ConceptPrototypes *conceptPrototypes = m_encoder->findPrototypes(m_model.getCui(id))) {
        for (std::size_t i = 0; i < conceptPrototypes->exampleLocations.size(); ++i)
            examples.push_back(
                {conceptPrototypes->exampleLocations[i].documentHash, conceptPrototypes->exampleLocations[i].span,
                 computeUnitVectorCosine(mention, m_encoder->getVector(conceptPrototypes->firstRow + i))});
    }
    std::ranges::stable_sort(examples, std::greater(), &NearestExample::similarity);
    return examples;
}

std::vector<std::pair<ConceptId, double>>
EncoderScorer::findNearestConcepts(Vector mention, std::size_t limit,
                                   const std::function<bool(ConceptId)> &isAllowed) const
{
    std::vector<std::pair<double, const ConceptPrototypes *>> ranking;
    for (const ConceptPrototypes &conceptPrototypes : m_encoder->getPrototypes().concepts) {
        double maxSimilarity = -1;
        for (std::size_t i = 0; i < conceptPrototypes.getRowCount(); ++i)
            maxSimilarity = std::max(
                maxSimilarity, computeUnitVectorCosine(mention, m_encoder->getVector(conceptPrototypes.firstRow + i)));
        ranking.emplace_back(maxSimilarity, &conceptPrototypes);
    }
    std::ranges::stable_sort(ranking, std::greater(), [](const auto &entry) { return entry.first; });
    std::vector<std::pair<ConceptId, double>> nearest;
    for (auto entry = ranking.begin(); entry != ranking.end() && nearest.size() < limit; ++entry) {
        const ConceptId id = m_model.findConcept(entry->second->cui);
        if (id != noId && (!isAllowed || isAllowed(id)))
            nearest.emplace_back(id, entry->first);
    }
    return nearest;
}

} // namespace catscope
