#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace catscope {

struct AgreementCoefficient {
    qint64 itemCount = 0;
    std::optional<double> observedAgreement; ///< The fraction of items on which all ratings are equal.
    /// Undefined if there are no items or all ratings are in one category.
    std::optional<double> value;
    /// The 95% percentile bootstrap interval by document, widened by Clopper–Pearson limits for fewer than 10
    /// disagreements. Absent for fewer than 10 documents, where it is unreliable.
    std::optional<std::pair<double, double>> interval;

    /// For example "0.714 (0.690–0.738)".
    QString formatWithInterval() const;
};

/// Items that several raters have each put into one nominal category.
class RatingTable {
public:
    /// Adds an item with the `ratings` that it has. An item with fewer than two is ignored. The items of one document
    /// must be added consecutively.
    void addItem(const QStringList &ratings, qint64 documentId);

    /// Every item must have two ratings, in the same order of raters.
    AgreementCoefficient computeCohensKappa() const { return estimate(&RatingTable::computeWeightedKappa); }
    AgreementCoefficient computeKrippendorffsAlpha() const { return estimate(&RatingTable::computeWeightedAlpha); }

private:
    struct Item {
        std::size_t documentIndex = 0;
        std::vector<std::size_t> categories;
        int unequalPairCount = 0; ///< Of ordered pairs of ratings.
    };
    /// The fractions of pairs of ratings that differ. A coefficient is 1 - observed / expected.
    struct DisagreementRates {
        double observed = 0;
        double expected = 0; ///< By chance.

        std::optional<double> getCoefficient() const
        {
            return expected > 0 ? std::optional(1 - observed / expected) : std::nullopt;
        }
    };
    /// Computes the rates with each document counted as many times as its weight.
    using Statistic = DisagreementRates (RatingTable::*)(std::span<const double> documentWeights) const;

    DisagreementRates computeWeightedKappa(std::span<const double> documentWeights) const;
    DisagreementRates computeWeightedAlpha(std::span<const double> documentWeights) const;
    AgreementCoefficient estimate(Statistic statistic) const;

    std::vector<Item> m_items;
    QHash<QString, std::size_t> m_categoryIndices;
    std::size_t m_documentCount = 0;
    qint64 m_lastDocumentId = 0;
};

} // namespace catscope
