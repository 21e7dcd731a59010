#include "core/evaluation/statistics.h"

#include "core/math/random.h"

namespace catscope {
namespace {

constexpr int resampleCount = 1000;

ConfusionCounts sumCounts(std::span<const ConfusionCounts> countsByDocument)
{
    ConfusionCounts total;
    for (const ConfusionCounts &counts : countsByDocument)
        total += counts;
    return total;
}

Estimate computeWilsonEstimate(qint64 successCount, qint64 sampleSize)
{
    if (sampleSize == 0)
        return {};
    constexpr double zSquared = 1.959964 * 1.959964;
    const auto n = double(sampleSize);
    const double proportion = double(successCount) / n;
    const double center = (double(successCount) + zSquared / 2) / (n + zSquared);
    const double radius = std::sqrt(zSquared * (n * proportion * (1 - proportion) + zSquared / 4)) / (n + zSquared);
    return {proportion, sampleSize, successCount == 0 ? 0 : center - radius,
            successCount == sampleSize ? 1 : center + radius};
}

/// Widens the interval of `estimate` to cover the central 95% of `samples`.
void includePercentileInterval(Estimate &estimate, std::vector<double> &samples)
{
    if (samples.empty())
        return;
    const auto findQuantile = [&](double probability) {
        const auto position = samples.begin() + std::lround(probability * double(samples.size() - 1));
        std::ranges::nth_element(samples, position);
        return *position;
    };
    estimate.lowerBound = std::min(estimate.lowerBound, findQuantile(0.025));
    estimate.upperBound = std::max(estimate.upperBound, findQuantile(0.975));
}

void includeBootstrapIntervals(ConfusionScores &scores, std::span<const ConfusionCounts> countsByDocument)
{
    Random random(0);
    std::vector<double> precisions;
    std::vector<double> recalls;
    std::vector<double> f1Scores;
    for (int resample = 0; resample < resampleCount; ++resample) {
        ConfusionCounts counts;
        for (std::size_t i = 0; i < countsByDocument.size(); ++i)
            counts += countsByDocument[random.drawIndex(countsByDocument.size())];
        if (counts.getPredictionCount() > 0)
            precisions.push_back(counts.computePrecision());
        if (counts.getGoldCount() > 0)
            recalls.push_back(counts.computeRecall());
        if (counts != ConfusionCounts())
            f1Scores.push_back(counts.computeF1());
    }
    includePercentileInterval(scores.precision, precisions);
    includePercentileInterval(scores.recall, recalls);
    includePercentileInterval(scores.f1, f1Scores);
}

std::vector<ConfusionCounts> listCountsByDocument(const Evaluation &evaluation)
{
    std::vector<ConfusionCounts> counts(evaluation.documents.size());
    std::ranges::transform(evaluation.documents, counts.begin(), &DocumentCounts::overall);
    return counts;
}

std::map<QString, ConfusionScores>
computeScoresByKey(const std::map<QString, std::vector<ConfusionCounts>> &countsByKey)
{
    std::map<QString, ConfusionScores> scores;
    for (const auto &[key, countsByDocument] : countsByKey)
        scores[key] = computeScores(countsByDocument);
    return scores;
}

} // namespace

QString Estimate::formatWithInterval(int precision) const
{
    if (sampleSize == 0)
        return Tr::tr("undefined");
    return u"%L1 (%L2–%L3)"_s.arg(value, 0, 'f', precision)
        .arg(lowerBound, 0, 'f', precision)
        .arg(upperBound, 0, 'f', precision);
}

ConfusionScores computeScores(std::span<const ConfusionCounts> countsByDocument)
{
    const ConfusionCounts total = sumCounts(countsByDocument);
    ConfusionScores scores{total, computeWilsonEstimate(total.truePositives, total.getPredictionCount()),
                           computeWilsonEstimate(total.truePositives, total.getGoldCount()),
                           computeWilsonEstimate(total.truePositives, total.getGoldCount() + total.falsePositives)};
    // F1 is a monotonic function of the Jaccard index, which is a proportion.
    for (double *bound : {&scores.f1.lowerBound, &scores.f1.upperBound})
        *bound = 2 * *bound / (1 + *bound);
    scores.f1.value = total.computeF1();
    if (countsByDocument.size() > 1 && total.truePositives > 0 && total.truePositives < scores.f1.sampleSize)
        includeBootstrapIntervals(scores, countsByDocument);
    return scores;
}

ConfusionScores computeOverallScores(const Evaluation &evaluation)
{
    return computeScores(listCountsByDocument(evaluation));
}

Estimate estimateMean(std::span<const ClusterSum> clusters)
{
    const auto sumClusters = [&](const auto &getIndex) {
        ClusterSum total;
        for (std::size_t i = 0; i < clusters.size(); ++i) {
            const ClusterSum &cluster = clusters[getIndex(i)];
            total = {total.sum + cluster.sum, total.itemCount + cluster.itemCount};
        }
        return total;
    };
    const auto computeMean = [](ClusterSum total) { return total.sum / double(std::max<qint64>(total.itemCount, 1)); };
    const ClusterSum total = sumClusters(std::identity());
    Estimate estimate{computeMean(total), total.itemCount};
    if (clusters.size() < 2)
        return estimate;
    Random random(0);
    std::vector<double> means(resampleCount);
    for (double &mean : means)
        mean = computeMean(sumClusters([&](std::size_t) { return random.drawIndex(clusters.size()); }));
    estimate.lowerBound = estimate.upperBound = estimate.value;
    includePercentileInterval(estimate, means);
    return estimate;
}

EvaluationScores computeEvaluationScores(const Evaluation &evaluation, const Model &model)
{
    std::map<QString, std::vector<ConfusionCounts>> countsByConcept;
    std::map<QString, std::vector<ConfusionCounts>> countsByType;
    for (const DocumentCounts &document : evaluation.documents) {
        std::map<QString, ConfusionCounts> documentCountsByType;
        for (const auto &[cui, counts] : document.byConcept) {
            countsByConcept[cui].push_back(counts);
            for (const TypeId type : model.getConceptTypes(model.findConcept(cui)))
                documentCountsByType[toQString(model.getTypes()[type].id)] += counts;
        }
        for (const auto &[type, counts] : documentCountsByType)
            countsByType[type].push_back(counts);
    }
    return {computeOverallScores(evaluation), computeScoresByKey(countsByConcept), computeScoresByKey(countsByType)};
}

QString PairedTest::formatSummary() const
{
    constexpr double minShownPValue = 0.001;
    return Tr::tr("The difference in F1 is %L1 (paired permutation test by document, p %2 %L3).")
        .arg(f1Difference, 0, 'f', 3)
        .arg(pValue < minShownPValue ? '<' : '=')
        .arg(std::max(pValue, minShownPValue), 0, 'f', 3);
}

PairedTest runPairedTest(std::span<const ConfusionCounts> first, std::span<const ConfusionCounts> second)
{
    if (first.size() != second.size())
        throw std::logic_error("runPairedTest(): first and second differ in size");
    ConfusionCounts sharedCounts;
    std::vector<std::array<ConfusionCounts, 2>> discordantPairs;
    for (std::size_t i = 0; i < first.size(); ++i) {
        if (first[i] == second[i])
            sharedCounts += first[i];
        else
            discordantPairs.push_back({first[i], second[i]});
    }
    const double difference = sumCounts(second).computeF1() - sumCounts(first).computeF1();

    constexpr std::size_t maxExactPairCount = 12;
    const bool isExact = discordantPairs.size() <= maxExactPairCount;
    const std::size_t permutationCount = std::size_t(1) << std::min(discordantPairs.size(), maxExactPairCount);
    Random random(0);
    std::size_t extremeCount = 1; // Permutation 0 is the observed assignment.
    for (std::size_t permutation = 1; permutation < permutationCount; ++permutation) {
        std::array totals{sharedCounts, sharedCounts};
        for (std::size_t i = 0; i < discordantPairs.size(); ++i) {
            const std::size_t side = isExact ? permutation >> i & 1U : random.drawIndex(2);
            totals[0] += discordantPairs[i][side];
            totals[1] += discordantPairs[i][1 - side];
        }
        extremeCount += std::abs(totals[1].computeF1() - totals[0].computeF1()) >= std::abs(difference) - 1e-12 ? 1 : 0;
    }
    return {difference, double(extremeCount) / double(permutationCount)};
}

PairedTest runPairedTest(const Evaluation &first, const Evaluation &second)
{
    return runPairedTest(listCountsByDocument(first), listCountsByDocument(second));
}

} // namespace catscope
