#include "core/study/rating_table.h"

#include "core/math/random.h"
#include "core/study/weighted_proportion.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace catscope {

QString AgreementCoefficient::formatWithInterval() const
{
    if (value && !interval)
        return QLocale().toString(*value, 'f', 3);
    return (value && interval ? Estimate{*value, itemCount, interval->first, interval->second} : Estimate())
        .formatWithInterval();
}

void RatingTable::addItem(const QStringList &ratings, qint64 documentId)
{
    if (ratings.size() < 2)
        return;
    if (std::exchange(m_lastDocumentId, documentId) != documentId || m_documentCount == 0)
        ++m_documentCount;
    Item item{.documentIndex = m_documentCount - 1};
    for (const QString &rating : ratings) {
        const std::size_t category = m_categoryIndices.value(rating, std::size_t(m_categoryIndices.size()));
        m_categoryIndices.insert(rating, category);
        item.categories.push_back(category);
        item.unequalPairCount += int(ratings.size() - ratings.count(rating));
    }
    m_items.push_back(std::move(item));
}

RatingTable::DisagreementRates RatingTable::computeWeightedKappa(std::span<const double> documentWeights) const
{
    std::vector<double> firstCounts(std::size_t(m_categoryIndices.size()));
    std::vector<double> secondCounts(firstCounts.size());
    double itemCount = 0;
    double disagreementCount = 0;
    for (const Item &item : m_items) {
        const double weight = documentWeights[item.documentIndex];
        itemCount += weight;
        disagreementCount += item.unequalPairCount > 0 ? weight : 0;
        firstCounts[item.categories[0]] += weight;
        secondCounts[item.categories[1]] += weight;
    }
    const double unequalPairCount =
        itemCount * itemCount - std::inner_product(firstCounts.begin(), firstCounts.end(), secondCounts.begin(), 0.0);
    return {disagreementCount / itemCount, unequalPairCount / (itemCount * itemCount)};
}

RatingTable::DisagreementRates RatingTable::computeWeightedAlpha(std::span<const double> documentWeights) const
{
    std::vector<double> counts(std::size_t(m_categoryIndices.size()));
    double ratingCount = 0;
    double unequalCoincidences = 0;
    for (const Item &item : m_items) {
        const double weight = documentWeights[item.documentIndex];
        ratingCount += weight * double(item.categories.size());
        unequalCoincidences += weight * item.unequalPairCount / double(item.categories.size() - 1);
        for (const std::size_t category : item.categories)
            counts[category] += weight;
    }
    const double unequalPairCount =
        ratingCount * ratingCount - std::inner_product(counts.begin(), counts.end(), counts.begin(), 0.0);
    return {unequalCoincidences / ratingCount, unequalPairCount / (ratingCount * (ratingCount - 1))};
}

AgreementCoefficient RatingTable::estimate(Statistic statistic) const
{
    constexpr std::size_t minDocumentCount = 10;
    constexpr std::size_t itemVisitBudget = 20'000'000;
    if (m_items.empty())
        return {};
    std::vector<double> weights(m_documentCount, 1);
    const DisagreementRates rates = (this->*statistic)(weights);
    AgreementCoefficient result{
        std::ssize(m_items), double(std::ranges::count(m_items, 0, &Item::unequalPairCount)) / double(m_items.size()),
        rates.getCoefficient(), std::nullopt};
    if (!result.value || m_documentCount < minDocumentCount)
        return result;

    Random random(0);
    std::vector<double> samples;
    const auto resampleCount = std::clamp<std::size_t>(itemVisitBudget / m_items.size(), 200, 1000);
    for (std::size_t resample = 0; resample < resampleCount; ++resample) {
        std::ranges::fill(weights, 0);
        for (std::size_t draw = 0; draw < m_documentCount; ++draw)
            ++weights[random.drawIndex(m_documentCount)];
        if (const std::optional<double> sample = (this->*statistic)(weights).getCoefficient())
            samples.push_back(*sample);
    }
    std::ranges::sort(samples);
    const auto getQuantile = [&samples](double probability) {
        return samples[std::size_t(std::lround(probability * double(samples.size() - 1)))];
    };
    if (samples.empty())
        return result;
    std::pair interval(getQuantile(0.025), getQuantile(0.975));
    // With few or no disagreements, the bootstrap has almost no variance.
    constexpr double minDisagreementCount = 10;
    if (rates.observed * double(result.itemCount) < minDisagreementCount) {
        const auto [minRate, maxRate] = computeClopperPearsonInterval(rates.observed, result.itemCount);
        interval = {std::min(interval.first, std::max(-1.0, 1 - maxRate / rates.expected)),
                    std::max(interval.second, 1 - minRate / rates.expected)};
    }
    result.interval = interval;
    return result;
}

} // namespace catscope
