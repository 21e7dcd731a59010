#include "core/review/error_model.h"

#include "core/math/lbfgs.h"

#include <QFile>

#include <cmath>
#include <numeric>

namespace catscope::review {
namespace {

constexpr std::size_t conceptBlock = 3;
constexpr std::size_t weightCount = (conceptBlock + 1) * featureCount;

// The standard deviations of the Gaussian priors.
constexpr float biasDeviation = 1;
constexpr float weightDeviation = 0.2F;
constexpr float categoryDeviation = 0.8F;

std::vector<float> readPriorWeights()
{
    QFile file(u":/review/prior_weights.tsv"_s);
    const QByteArrayList lines =
        file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().split('\n') : QByteArrayList();
    if (lines.size() != qsizetype(featureCount) + 1)
        throw Error(file.fileName(), Tr::tr("does not have one row for each feature"));
    std::vector<float> weights(weightCount);
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        const QByteArrayList cells = lines[qsizetype(feature) + 1].split('\t');
        for (std::size_t block = 0; block <= conceptBlock; ++block)
            weights[block * featureCount + feature] = cells.value(qsizetype(block) + 1).toFloat();
    }
    return weights;
}

float computeBlockLogit(const std::vector<float> &weights, std::size_t block, const GroupFeatures &features)
{
    return std::transform_reduce(features.values.begin(), features.values.end(), &weights[block * featureCount], 0.0F);
}

float computeSigmoid(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

float getDeviation(std::size_t parameter)
{
    if (parameter >= weightCount)
        return categoryDeviation;
    return parameter % featureCount == std::size_t(Feature::Bias) ? biasDeviation : weightDeviation;
}

/// One term of the loss. The parameters are the differences from the prior weights, in standard deviations.
struct LossTerm {
    float priorLogit = 0;
    float label = 0;
    std::vector<std::pair<std::size_t, float>> inputs; ///< Parameter indices and their coefficients.
};

LossTerm createLossTerm(const std::vector<float> &priorWeights, std::size_t block, const GroupFeatures &features,
                        float label)
{
    LossTerm term{computeBlockLogit(priorWeights, block, features), label, {}};
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        if (features.values[feature] != 0)
            term.inputs.emplace_back(block * featureCount + feature, features.values[feature] * getDeviation(feature));
    }
    return term;
}

double computeLoss(const std::vector<LossTerm> &terms, std::span<const float> parameters, std::span<float> gradient)
{
    double loss = std::inner_product(parameters.begin(), parameters.end(), parameters.begin(), 0.0) / 2;
    std::ranges::copy(parameters, gradient.begin());
    for (const LossTerm &term : terms) {
        float logit = term.priorLogit;
        for (const auto &[parameter, coefficient] : term.inputs)
            logit += parameters[parameter] * coefficient;
        loss += double(std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(logit))) - term.label * logit);
        const float error = computeSigmoid(logit) - term.label;
        for (const auto &[parameter, coefficient] : term.inputs)
            gradient[parameter] += error * coefficient;
    }
    return loss;
}

} // namespace

ErrorModel::ErrorModel() : m_priorWeights(readPriorWeights()), m_weights(m_priorWeights) {}

void ErrorModel::fit(std::span<const GroupExample> examples)
{
    std::vector<LossTerm> terms;
    std::unordered_map<std::uint64_t, std::size_t> parameterByCategory;
    for (const GroupExample &example : examples) {
        const GroupFeatures &features = *example.features;
        if (example.hasRightConcept)
            terms.push_back(createLossTerm(m_priorWeights, conceptBlock, features, *example.hasRightConcept ? 1 : 0));
        LossTerm &term = terms.emplace_back(
            createLossTerm(m_priorWeights, std::size_t(features.groupClass), features, example.mentionShare));
        for (const std::uint64_t category : features.categories) {
            if (category != 0)
                term.inputs.emplace_back(
                    parameterByCategory.try_emplace(category, weightCount + parameterByCategory.size()).first->second,
                    categoryDeviation);
        }
    }
    std::vector<float> parameters(weightCount + parameterByCategory.size());
    if (!terms.empty())
        relations::minimizeLbfgs([&terms](auto point, auto gradient) { return computeLoss(terms, point, gradient); },
                                 parameters);
    for (std::size_t parameter = 0; parameter < weightCount; ++parameter)
        m_weights[parameter] = m_priorWeights[parameter] + parameters[parameter] * getDeviation(parameter);
    m_categoryWeights.clear();
    for (const auto &[category, parameter] : parameterByCategory)
        m_categoryWeights[category] = parameters[parameter] * getDeviation(parameter);
}

GroupProbabilities ErrorModel::predict(const GroupFeatures &features) const
{
    float logit = computeBlockLogit(m_weights, std::size_t(features.groupClass), features);
    for (const std::uint64_t category : features.categories) {
        if (const auto entry = category == 0 ? m_categoryWeights.end() : m_categoryWeights.find(category);
            entry != m_categoryWeights.end())
            logit += entry->second;
    }
    return {computeSigmoid(logit),
            features.candidate ? computeSigmoid(computeBlockLogit(m_weights, conceptBlock, features)) : 1};
}

} // namespace catscope::review
