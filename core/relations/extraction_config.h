#pragma once

#include <QJsonObject>
#include <QStringList>

namespace catscope::relations {

constexpr int maxRelationTypes = 8;
constexpr int maxWindowSize = 10;

/// A relation type, such as "treats" between drugs and diseases.
struct RelationType {
    QString name;
    /// Semantic type ids, with * and ? as wildcards. An empty list allows any concept.
    QStringList causeTypes{};
    QStringList effectTypes{};
    QString label{};           ///< The label used in annotations, if it differs from `name`.
    bool isInhibitory = false; ///< The cause counteracts the effect.

    bool matchesLabel(const QString &text) const;
    bool operator==(const RelationType &) const = default;
};

/// True if `name` denotes an inhibitory relation, such as "treats".
bool isInhibitoryName(const QString &name);

enum class PoolingMethod : std::uint8_t { Mean, Idf, Max };
/// "mean", "idf" and "max", in the order of the enum.
const QStringList &getPoolingMethodNames();

/// Specifies which relations to extract, and how.
struct RelationExtractionConfig {
    /// A pair gets the first relation type that its semantic types allow.
    QList<RelationType> relationTypes{{QStringLiteral("causes")}};
    int windowSize = 3; ///< In sentences.
    PoolingMethod poolingMethod = PoolingMethod::Mean;
    bool isPerDocument = false; ///< Classifies a pair separately in each document instead of once per corpus.

    /// Throws if a relation type has no name, or if the number of types or `windowSize` is out of range.
    void validate() const;
    QJsonObject toJson() const;
    static RelationExtractionConfig fromJson(const QJsonObject &json);
    bool operator==(const RelationExtractionConfig &) const = default;
};

/// The feature groups that the model uses in addition to association.
struct FeatureFlags {
    bool usesContext = true;
    bool usesTransitivity = true;
    bool usesLabelPrior = true; ///< The labels of the two concepts in other pairs or documents.
};

} // namespace catscope::relations
