#include "core/assertion/trained_classifier.h"

#include "core/assertion/linear_meta_model.h"
#include "core/assertion/meta_classifier_registry.h"
#include "core/assertion/meta_features.h"
#include "core/base/map_entries.h"

namespace catscope {
namespace {

class TrainedClassifier final : public MetaClassifier {
public:
    TrainedClassifier(const QString &task, std::shared_ptr<const LinearMetaModel> model,
                      std::shared_ptr<const MetaClassifier> base)
        : MetaClassifier(task, model->values), m_model(std::move(model)), m_base(std::move(base))
    {
    }

    QString getMethod() const override { return u"trained"_s; }
    const std::shared_ptr<const MetaClassifier> &getBase() const { return m_base; }

    std::vector<MetaAnnotationPrediction> classify(const MetaClassifierInput &input) const override
    {
        std::vector<MetaAnnotationPrediction> predictions =
            m_base ? m_base->classify(input) : std::vector<MetaAnnotationPrediction>(input.mentions.size());
        std::vector<float> scores;
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            if (!input.mentions[i].isRequested)
                continue;
            MetaAnnotationPrediction &prediction = predictions[i];
            const QString baseValue = m_base ? m_base->getValues().value(prediction.valueIndex) : QString();
            scores.assign(std::size_t(getValues().size()), 0);
            forEachKnownFeature(input, i, baseValue, [&](const MetaFeature &feature, std::span<const float> weights) {
                for (std::size_t value = 0; value < scores.size(); ++value)
                    scores[value] += feature.value * weights[value];
            });
            applySoftmax(scores);
            const auto best = std::ranges::max_element(scores);
            prediction.valueIndex = int(best - scores.begin());
            prediction.confidence = std::exchange(*best, -1.0F);
            // Where the base classifier agrees, its trigger or section is the explanation.
            if (input.includesEvidence && getValues()[prediction.valueIndex] != baseValue)
                prediction.evidence = explainPrediction(input, i, baseValue, std::size_t(prediction.valueIndex),
                                                        std::size_t(std::ranges::max_element(scores) - scores.begin()));
        }
        return predictions;
    }

private:
    void forEachKnownFeature(const MetaClassifierInput &input, std::size_t mentionIndex, const QString &baseValue,
                             const auto &visit) const
    {
        forEachMetaFeature(*input.context, mentionIndex, baseValue, [&](const MetaFeature &feature) {
            if (const std::uint32_t id = m_model->featureKeys.find(feature.key); id != noId)
                visit(feature, m_model->getWeights(id));
        });
    }

    /// Returns the features that favor `valueIndex` over `runnerUpIndex` most. Those of the same words are summed.
    std::vector<MetaEvidence> explainPrediction(const MetaClassifierInput &input, std::size_t mentionIndex,
                                                const QString &baseValue, std::size_t valueIndex,
                                                std::size_t runnerUpIndex) const
    {
        constexpr std::size_t maxEvidenceCount = 3;
        constexpr double minWeight = 0.1;
        std::vector<MetaEvidence> evidence;
        forEachKnownFeature(input, mentionIndex, baseValue,
                            [&](const MetaFeature &feature, std::span<const float> weights) {
                                const MetaEvidence entry = explainMetaFeature(*input.context, mentionIndex, feature);
                                auto match = std::ranges::find_if(evidence, [&](const MetaEvidence &other) {
                                    return entry.span.isEmpty() ? entry.label == other.label : entry.span == other.span;
                                });
                                if (match == evidence.end())
                                    match = evidence.insert(match, entry);
                                match->weight += double(feature.value * (weights[valueIndex] - weights[runnerUpIndex]));
                            });
        std::erase_if(evidence,
                      [](const MetaEvidence &entry) { return entry.label.isEmpty() || entry.weight < minWeight; });
        std::ranges::stable_sort(evidence, std::greater(), &MetaEvidence::weight);
        evidence.resize(std::min(evidence.size(), maxEvidenceCount));
        return evidence;
    }

    std::shared_ptr<const LinearMetaModel> m_model;
    std::shared_ptr<const MetaClassifier> m_base;
};

} // namespace

MetaClassifiers createTrainedClassifiers(const Model *model, const MetaClassifiers &earlierClassifiers)
{
    if (!model)
        return {};
    MetaClassifiers classifiers;
    const std::shared_ptr<const LinearMetaModels> models = loadLinearMetaModels(*model);
    for (const auto &[task, taskModel] : MapEntries(*models))
        classifiers.push_back(
            std::make_shared<const TrainedClassifier>(task, std::shared_ptr<const LinearMetaModel>(models, &taskModel),
                                                      findMetaClassifier(earlierClassifiers, task)));
    return classifiers;
}

std::shared_ptr<const MetaClassifier> findBaseClassifier(const MetaClassifiers &classifiers, const QString &task)
{
    const std::shared_ptr<const MetaClassifier> classifier = findMetaClassifier(classifiers, task);
    const auto *trained = dynamic_cast<const TrainedClassifier *>(classifier.get());
    return trained ? trained->getBase() : classifier;
}

} // namespace catscope
