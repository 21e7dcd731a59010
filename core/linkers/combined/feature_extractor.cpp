#include "core/linkers/combined/feature_extractor.h"

#include "core/linkers/combined/encoder_features.h"

namespace catscope::ranking {

const std::vector<FeatureGroup> &getFeatureGroups()
{
    static const std::vector<FeatureGroup> featureGroups{
        createNameFeatureGroup(),  createAbbreviationFeatureGroup(), createMentionFeatureGroup(),
        createPriorFeatureGroup(), createConceptFeatureGroup(),      createDocumentFeatureGroup(),
        createMatchFeatureGroup(), createWordingFeatureGroup(),      createEncoderFeatureGroup(),
    };
    return featureGroups;
}

std::vector<const FeatureGroup *> selectFeatureGroups(const Model &model, const QStringList &excludedKeys)
{
    std::vector<const FeatureGroup *> featureGroups;
    for (const FeatureGroup &featureGroup : getFeatureGroups()) {
        if (!excludedKeys.contains(featureGroup.key))
            featureGroups.push_back(&featureGroup);
    }
    if (featureGroups.empty() ||
        featureGroups.size() + std::size_t(QSet(excludedKeys.begin(), excludedKeys.end()).size()) !=
            getFeatureGroups().size()) {
        QStringList keys;
        std::ranges::transform(getFeatureGroups(), std::back_inserter(keys), &FeatureGroup::key);
        throw Error(Tr::tr("Only some of these kinds of evidence can be left out: %1.").arg(keys.join(", ")));
    }
    std::erase_if(featureGroups, [&](const FeatureGroup *featureGroup) {
        return featureGroup->isAvailable && !featureGroup->isAvailable(model);
    });
    return featureGroups;
}

std::function<FeatureFunction(const CandidateGenerator &)>
createStatelessFactory(void (*computeFeatures)(const CandidateGenerator &, const FeatureRows &))
{
    return [computeFeatures](const CandidateGenerator &generator) {
        return
            [&generator, computeFeatures](const FeatureRows &rows, Explanation *) { computeFeatures(generator, rows); };
    };
}

HashKey computeNeighborKey(const WordSequence &words, Span span, bool isAfter)
{
    const Gap gap = words.getGapBefore(isAfter ? span.end : span.start);
    return computeNeighborKey(gap, gap > Gap::Hyphen ? 0 : words[isAfter ? span.end : span.start - 1].counterKey);
}

HashKey computeNeighborKey(Gap gap, HashKey wordKey)
{
    return combineHashes(HashKey(gap) + 1, gap > Gap::Hyphen ? 0 : wordKey);
}

HashKey computeTypeKey(const Model &model, ConceptId id)
{
    const auto types = model.getConceptTypes(id);
    return types.empty() ? 0 : hashBytes(model.getTypes()[types.front()].id);
}

FeatureExtractor::FeatureExtractor(const CandidateGenerator &generator,
                                   std::span<const FeatureGroup *const> featureGroups)
    : m_generator(generator)
{
    for (const FeatureGroup *featureGroup : featureGroups)
        m_functions.emplace_back(featureGroup, featureGroup->createFunction(generator),
                                 std::exchange(m_featureCount, m_featureCount + featureGroup->features.size()));
}

std::span<const float> FeatureExtractor::extractFeatures(Explanation *explanation,
                                                         const TrainingDocument *trainingDocument)
{
    m_rows.assign(m_generator.getRowCount() * m_featureCount, missingValue);
    for (const auto &[featureGroup, featureFunction, column] :
         std::span(m_functions).first(m_rows.empty() ? 0 : m_functions.size())) {
        if (!trainingDocument || !featureGroup->isTrainedOn ||
            !featureGroup->isTrainedOn(m_generator.getModel(), *trainingDocument))
            featureFunction({m_rows.data() + column, m_featureCount}, explanation);
    }
    return m_rows;
}

} // namespace catscope::ranking
