#include "core/medication/scoring.h"

#include "core/evaluation/statistics.h"

#include <QJsonArray>

#include <numeric>

namespace catscope::medication {

std::vector<int> argsortDescending(std::span<const float> values)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return values[index]; });
    return order;
}

void Scores::addVisit(std::span<const float> probabilities, const CodeSet &prescribedDrugs)
{
    const auto isRecommended = [](float probability) { return probability > recommendationThreshold; };
    const auto recommendedCount = double(std::ranges::count_if(probabilities, isRecommended));
    const auto prescribedCount = double(prescribedDrugs.size());
    double truePositiveCount = 0;
    double precisionSum = 0;
    for (const int drug : prescribedDrugs) {
        truePositiveCount += isRecommended(probabilities[drug]) ? 1 : 0;
        const auto isAtLeastAsLikely = [&](float probability) { return probability >= probabilities[drug]; };
        precisionSum += double(std::ranges::count_if(prescribedDrugs, isAtLeastAsLikely,
                                                     [&](int otherDrug) { return probabilities[otherDrug]; })) /
                        double(std::ranges::count_if(probabilities, isAtLeastAsLikely));
    }
    const auto count = double(++visitCount);
    jaccard += (truePositiveCount / (prescribedCount + recommendedCount - truePositiveCount) - jaccard) / count;
    f1 += (2 * truePositiveCount / (prescribedCount + recommendedCount) - f1) / count;
    prAuc += (precisionSum / prescribedCount - prAuc) / count;
}

QString NamedScores::getDisplayName() const
{
    const QMap<QString, QString> labels{{"g_bert", Tr::tr("G-BERT")},
                                        {"no_ontology", Tr::tr("G-BERT without ontology")},
                                        {"no_pretraining", Tr::tr("G-BERT without pre-training")},
                                        {"neither", Tr::tr("G-BERT without either")},
                                        {"commonest", Tr::tr("Commonest drugs")},
                                        {"repeat", Tr::tr("Repeat the last visit")},
                                        {"logistic_regression", Tr::tr("Logistic regression")}};
    return labels.value(method, method);
}

QJsonObject NamedScores::toJson() const
{
    QJsonObject json{{"method", method}, {"visits", scores.visitCount}};
    QJsonObject intervals;
    for (std::size_t i = 0; i < metricFields.size(); ++i) {
        json[metricFields.at(i).key] = scores.*metricFields.at(i).value;
        if (i < scores.intervals.size())
            intervals[metricFields.at(i).key] = QJsonArray{scores.intervals[i].first, scores.intervals[i].second};
    }
    if (!intervals.isEmpty())
        json["confidence_intervals"] = intervals;
    return json;
}

NamedScores NamedScores::fromJson(const QJsonValue &json)
{
    Scores storedScores{.visitCount = json["visits"].toInteger()};
    for (const auto &[key, value] : metricFields) {
        storedScores.*value = json[key].toDouble();
        if (const QJsonValue intervals = json["confidence_intervals"]; intervals.isObject())
            storedScores.intervals.emplace_back(intervals[key][0].toDouble(), intervals[key][1].toDouble());
    }
    return {json["method"].toString(), storedScores};
}

void PredictionDataset::add(const Patient &patient, std::size_t visitIndex)
{
    inputs.push_back(patient.getPredictionInput(visitIndex));
    targetDrugs.push_back(patient.visits[visitIndex][Drug]);
    patients.push_back(&patient);
}

PredictionDataset buildEvaluationSet(const Cohort &cohort, PatientSplit split, quint64 seed)
{
    PredictionDataset dataset;
    for (const Patient &patient : cohort.patients) {
        for (std::size_t visitIndex = getSplit(patient, seed) == split ? 1 : maxVisitsPerPatient;
             visitIndex < patient.visits.size(); ++visitIndex) {
            if (!patient.visits[visitIndex][Drug].empty())
                dataset.add(patient, visitIndex);
        }
    }
    if (dataset.inputs.empty())
        throw Error(Tr::tr(
            "Too few patients have a drug at a second or later visit. Training, validation and test each need some."));
    return dataset;
}

void forEachPrediction(const Predictor &predictor, std::span<const PredictionInput> inputs,
                       const std::function<void(std::size_t, std::span<const float>)> &callback,
                       const Progress &progress)
{
    constexpr std::size_t inputsPerBatch = 128;
    for (std::size_t batchStart = 0; batchStart < inputs.size(); batchStart += inputsPerBatch) {
        progress.report(batchStart, inputs.size());
        const std::span batch = inputs.subspan(batchStart, std::min(inputsPerBatch, inputs.size() - batchStart));
        const std::vector<float> probabilities = predictor(batch);
        const std::size_t drugCount = probabilities.size() / batch.size();
        if (const auto invalid = std::ranges::find_if_not(probabilities, [](float value) { return value >= 0; });
            invalid != probabilities.end())
            throw Error(
                Tr::tr("G-BERT returned a non-finite probability (%1) for sample %2; the weights have diverged.")
                    .arg(double(*invalid))
                    .arg(batchStart + std::size_t(invalid - probabilities.begin()) / drugCount));
        for (std::size_t i = 0; i < batch.size(); ++i)
            callback(batchStart + i, std::span(probabilities).subspan(i * drugCount, drugCount));
    }
}

Scores evaluatePredictor(const Predictor &predictor, const PredictionDataset &dataset, const Progress &progress)
{
    std::vector<Scores> scoresByPatient;
    forEachPrediction(
        predictor, dataset.inputs,
        [&](std::size_t i, std::span<const float> probabilities) {
            if (i == 0 || dataset.patients[i] != dataset.patients[i - 1])
                scoresByPatient.emplace_back();
            scoresByPatient.back().addVisit(probabilities, dataset.targetDrugs[i]);
        },
        progress);
    Scores scores{.visitCount = std::ssize(dataset.inputs)};
    for (const MetricField &field : metricFields) {
        std::vector<ClusterSum> clusters;
        clusters.reserve(scoresByPatient.size());
        for (const Scores &patientScores : scoresByPatient)
            clusters.push_back(
                {patientScores.*field.value * double(patientScores.visitCount), patientScores.visitCount});
        const Estimate estimate = estimateMean(clusters);
        scores.*field.value = estimate.value;
        scores.intervals.emplace_back(estimate.lowerBound, estimate.upperBound);
    }
    return scores;
}

} // namespace catscope::medication
