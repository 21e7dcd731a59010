// Features from a mention's local context and from the rest of the document. Most are computed only for ambiguous
// mentions.

#include "core/linkers/combined/feature_extractor.h"
#include "core/linking/context_vectors.h"
#include "core/math/vectors.h"

#include <map>

namespace catscope::ranking {
namespace {

using FloatVector = std::vector<float>;

/// `unitVector` must have norm 1. Returns `missingValue` if either vector is missing or `otherVector` is zero.
float computeCosineToUnitVector(const FloatVector &unitVector, const float *otherVector)
{
    const DotProducts products = unitVector.empty() || !otherVector
                                     ? DotProducts()
                                     : computeDotProducts(unitVector.data(), {otherVector, unitVector.size()});
    return products.squaredNorm > 0 ? products.dotProduct / std::sqrt(products.squaredNorm) : missingValue;
}

/// Sets each candidate's feature `marginColumn` to its feature `valueColumn` minus the highest such value among the
/// other candidates.
void setMarginFeatures(const FeatureRows &rows, const MentionCandidate &mention, std::size_t valueColumn,
                       std::size_t marginColumn)
{
    std::array topTwo{missingValue, missingValue};
    for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
        const float value = rows.getRow(mention, i)[valueColumn];
        topTwo = value > topTwo[0] || std::isnan(topTwo[0]) ? std::array{value, topTwo[0]}
                                                            : std::array{topTwo[0], std::fmax(topTwo[1], value)};
    }
    for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
        float *row = rows.getRow(mention, i);
        row[marginColumn] = row[valueColumn] - (row[valueColumn] == topTwo[0] ? topTwo[1] : topTwo[0]);
    }
}

/// Fallback vectors for an untrained concept: one from the words of its names, and one from the contexts of its
/// children and its parents' children.
class FallbackVectors {
public:
    FallbackVectors(const CandidateGenerator &generator, VectorSumKind parentSumKind)
        : m_generator(generator), m_parentSumKind(parentSumKind)
    {
    }

    std::pair<const float *, const float *> getVectors(const ConceptCandidate &candidate)
    {
        const auto [entry, isNew] = m_cache.try_emplace(candidate.conceptId);
        auto &[nameVector, parentVector] = entry->second;
        if (isNew) {
            nameVector = m_generator.getWords().computeNameVector(candidate.conceptId);
            const Model &model = m_generator.getModel();
            const auto addParentSum = [&](HashKey key) {
                if (const float *sum = m_generator.getStatistics().findVectorSum(m_parentSumKind, key)) {
                    entry->second.second.resize(model.getDimensionCount());
                    mapMutableVector(entry->second.second.data(), model.getDimensionCount()) +=
                        mapVector(sum, model.getDimensionCount()).normalized();
                }
            };
            addParentSum(candidate.cuiHash);
            for (const Hierarchy::Node parent :
                 model.getHierarchy().getParents(model.getHierarchy().find(model.getCui(candidate.conceptId))))
                addParentSum(hashBytes(model.getHierarchy().getId(parent)));
        }
        return {nameVector.empty() ? nullptr : nameVector.data(), parentVector.empty() ? nullptr : parentVector.data()};
    }

private:
    const CandidateGenerator &m_generator;
    VectorSumKind m_parentSumKind;
    std::unordered_map<ConceptId, std::pair<FloatVector, FloatVector>> m_cache;
};

void forEachAmbiguousMention(const CandidateGenerator &generator, const auto &visit)
{
    for (const MentionCandidate &mention : generator.getMentions()) {
        if (mention.isAmbiguous())
            visit(mention);
    }
}

float computePackSimilarity(const ContextVectors &context, const TrainingView &training)
{
    return training.windowMask == 0 ? missingValue : float(context.computeSimilarity(training));
}

/// Returns log(1 + n), where n counts the concept's training mentions next to the same neighboring word; `missingValue`
/// if that word is common or not adjacent.
float computeNeighborLogCount(const CandidateGenerator &generator, const MentionCandidate &mention,
                              const ConceptCandidate &candidate, bool isAfter)
{
    const WordSequence &words = generator.getWords();
    const HashKey neighborKey = computeNeighborKey(words, mention.wordSpan, isAfter);
    const bool isInformative =
        words.getGapBefore(isAfter ? mention.wordSpan.end : mention.wordSpan.start) <= Gap::Hyphen &&
        !words[isAfter ? mention.wordSpan.end : mention.wordSpan.start - 1].isCommon;
    return isInformative
               ? std::log1p(generator.getStatistics()
                                .getFrequency(CounterKind::ConceptNeighborWord,
                                              combineHashes(combineHashes(neighborKey, isAfter), candidate.cuiHash))
                                .positiveCount)
               : missingValue;
}

FeatureFunction createConceptFeatureFunction(const CandidateGenerator &generator)
{
    return [&generator, fallbackVectors = FallbackVectors(generator, VectorSumKind::ParentLocal),
            context = ContextVectors(generator.getTokens())](const FeatureRows &rows, Explanation *) mutable {
        forEachAmbiguousMention(generator, [&](const MentionCandidate &mention) {
            const FloatVector &localVector = generator.getLocalVector(mention);
            context.computeVectors(mention.tokenSpan, false);
            for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
                const ConceptCandidate &candidate = mention.candidates[i];
                const auto [nameVector, parentVector] = fallbackVectors.getVectors(candidate);
                rows.setRow(
                    mention, i,
                    {computeCosineToUnitVector(localVector, generator.getStatistics().findVectorSum(
                                                                VectorSumKind::ConceptLocal, candidate.cuiHash)),
                     missingValue, computeCosineToUnitVector(localVector, nameVector),
                     computeCosineToUnitVector(localVector, parentVector), missingValue,
                     computePackSimilarity(context, generator.getModel().getTraining(candidate.conceptId)),
                     computeNeighborLogCount(generator, mention, candidate, false),
                     computeNeighborLogCount(generator, mention, candidate, true)});
            }
            setMarginFeatures(rows, mention, 0, 1);
            setMarginFeatures(rows, mention, 5, 4);
        });
    };
}

/// The concepts that the document mentions unambiguously, and their parents.
class UnambiguousConcepts {
public:
    explicit UnambiguousConcepts(const CandidateGenerator &generator)
        : m_model(generator.getModel()), m_statistics(generator.getStatistics())
    {
        for (const MentionCandidate &mention : generator.getMentions()) {
            if (!mention.isAmbiguous() && !mention.isDefinedAbbreviation &&
                mention.candidates[0].matchType < MatchType::Reordered)
                m_concepts.emplace_back(mention.candidates[0].conceptId, mention.surface);
        }
        std::ranges::sort(m_concepts);
        m_concepts.erase(std::unique(m_concepts.begin(), m_concepts.end()), m_concepts.end());
        for (const auto &entry :
             std::span(m_concepts).first(m_model.getHierarchy().size() > 0 ? m_concepts.size() : 0)) {
            m_nodes.insert(findNode(entry.first));
            for (const Hierarchy::Node parent : m_model.getHierarchy().getParents(findNode(entry.first)))
                m_parents.insert(parent);
        }
    }

    float computeOtherSurfaceFlag(ConceptId id, HashKey surface) const
    {
        const auto entries = std::ranges::equal_range(m_concepts, id, {}, &std::pair<ConceptId, HashKey>::first);
        return std::ranges::any_of(entries, [surface](const auto &entry) { return entry.second != surface; }) ? 1 : 0;
    }

    /// Returns the maximum and the sum, over the unambiguous concepts, of the fraction of their training documents that
    /// also contain `cui`.
    std::pair<float, float> computeCooccurrence(HashKey cui)
    {
        constexpr std::size_t maxConceptCount = 100;
        for (std::size_t i = m_documentCounts.empty() ? 0 : maxConceptCount;
             i < std::min(m_concepts.size(), maxConceptCount); ++i) {
            const HashKey otherCui = hashBytes(m_model.getCui(m_concepts[i].first));
            m_documentCounts[otherCui] =
                m_statistics.getFrequency(CounterKind::ConceptInDocuments, otherCui).positiveCount +
                m_statistics.getFrequency(CounterKind::ConceptInUnlabeledDocuments, otherCui).positiveCount;
        }
        const auto [cacheEntry, isNew] = m_cooccurrenceCache.try_emplace(cui);
        for (auto otherConcept = m_documentCounts.begin(); isNew && otherConcept != m_documentCounts.end();
             ++otherConcept) {
            const float fraction =
                otherConcept->first == cui || otherConcept->second == 0
                    ? 0
                    : m_statistics
                              .getFrequency(CounterKind::ConceptCooccurrence, combineHashes(cui, otherConcept->first))
                              .positiveCount /
                          (otherConcept->second + 1);
            cacheEntry->second = {std::max(cacheEntry->second.first, fraction), cacheEntry->second.second + fraction};
        }
        return cacheEntry->second;
    }

    /// Returns 2 if a parent or a child of `id` is mentioned unambiguously, 1 if only a sibling is, and 0 otherwise.
    float computeHierarchyScore(ConceptId id) const
    {
        const auto parents = m_model.getHierarchy().getParents(findNode(id));
        if (m_parents.contains(findNode(id)) ||
            std::ranges::any_of(parents, [this](Hierarchy::Node node) { return m_nodes.contains(node); }))
            return 2;
        return std::ranges::any_of(parents, [this](Hierarchy::Node node) { return m_parents.contains(node); }) ? 1 : 0;
    }

private:
    Hierarchy::Node findNode(ConceptId id) const { return m_model.getHierarchy().find(m_model.getCui(id)); }

    const Model &m_model;
    const CorpusStatistics &m_statistics;
    std::vector<std::pair<ConceptId, HashKey>> m_concepts;
    std::map<HashKey, float> m_documentCounts; ///< Number of training documents of each concept.
    std::map<HashKey, std::pair<float, float>> m_cooccurrenceCache;
    QSet<Hierarchy::Node> m_nodes;
    QSet<Hierarchy::Node> m_parents;
};

/// Computes the largest fraction of the words of one of a concept's names that occur anywhere in the document.
class NameCoverage {
public:
    explicit NameCoverage(const CandidateGenerator &generator) : m_generator(generator) {}

    void resetDocument() { m_hasStem.clear(); }

    float computeCoverage(ConceptId id)
    {
        constexpr int maxNameCount = 12;
        const Model &model = m_generator.getModel();
        const NameIndex &index = m_generator.getIndex();
        if (m_hasStem.empty()) {
            m_hasStem.resize(index.getVocabulary().getStemCount());
            for (int word = 0; word < m_generator.getWords().size(); ++word) {
                if (const StemId stem = m_generator.getWords()[word].stem; stem != noId)
                    m_hasStem[stem] = true;
            }
        }
        float maxCoverage = missingValue;
        int nameCount = 0;
        for (const NameId name : model.getConceptNames(id)) {
            const auto words = index.getWords(name);
            if (words.empty() || model.getCandidates(name).size() != 1)
                continue;
            const auto matchedWordCount =
                std::ranges::count_if(words, [&](std::uint32_t word) { return bool(m_hasStem[index.getStem(word)]); });
            maxCoverage = std::fmax(maxCoverage, float(matchedWordCount) / float(words.size()));
            if (++nameCount == maxNameCount)
                break;
        }
        return maxCoverage;
    }

private:
    const CandidateGenerator &m_generator;
    std::vector<bool> m_hasStem;
};

FeatureFunction createDocumentFeatureFunction(const CandidateGenerator &generator)
{
    return [&generator, fallbackVectors = FallbackVectors(generator, VectorSumKind::ParentDocument),
            nameCoverage = NameCoverage(generator)](const FeatureRows &rows, Explanation *) mutable {
        UnambiguousConcepts unambiguousConcepts(generator);
        nameCoverage.resetDocument();
        for (const MentionCandidate &mention : generator.getMentions()) {
            for (qsizetype i = 0; i < mention.candidates.size(); ++i) {
                const ConceptCandidate &candidate = mention.candidates[i];
                const float otherSurfaceFlag =
                    unambiguousConcepts.computeOtherSurfaceFlag(candidate.conceptId, mention.surface);
                rows.setRow(mention, i, {otherSurfaceFlag});
                if (!mention.isAmbiguous())
                    continue;
                const FloatVector &documentVector = generator.getDocumentVector();
                const auto [nameVector, parentVector] = fallbackVectors.getVectors(candidate);
                rows.setRow(
                    mention, i,
                    {otherSurfaceFlag, otherSurfaceFlag,
                     computeCosineToUnitVector(documentVector, generator.getStatistics().findVectorSum(
                                                                   VectorSumKind::ConceptDocument, candidate.cuiHash)),
                     missingValue, computeCosineToUnitVector(documentVector, nameVector), missingValue,
                     computeCosineToUnitVector(documentVector, parentVector),
                     unambiguousConcepts.computeHierarchyScore(candidate.conceptId),
                     nameCoverage.computeCoverage(candidate.conceptId),
                     unambiguousConcepts.computeCooccurrence(candidate.cuiHash).first,
                     std::log1p(unambiguousConcepts.computeCooccurrence(candidate.cuiHash).second)});
            }
            if (mention.isAmbiguous()) {
                setMarginFeatures(rows, mention, 2, 3);
                setMarginFeatures(rows, mention, 4, 5);
            }
        }
    };
}

} // namespace

FeatureGroup createConceptFeatureGroup()
{
    return {"concept",
            Tr::tr("The nearby words"),
            {{"near", 2},
             {"near_lead"},
             {"near_names", 1},
             {"near_family", 0.5F},
             {"pack_lead", 0, true},
             {"pack", 2, true},
             {"word_before", 0.3F},
             {"word_after", 0.3F}},
            createConceptFeatureFunction};
}

FeatureGroup createDocumentFeatureGroup()
{
    return {"note",
            Tr::tr("What the whole note is about"),
            {{"named", 0.5F},
             {"named_and_open", 2},
             {"note", 3},
             {"note_lead"},
             {"note_names", 2},
             {"note_names_lead"},
             {"note_family", 0.5F},
             {"kin", 0.3F},
             {"scattered", 0.5F},
             {"best_company", 1},
             {"company"}},
            createDocumentFeatureFunction};
}

} // namespace catscope::ranking
