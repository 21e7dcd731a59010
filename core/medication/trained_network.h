#pragma once

#include "core/medication/scoring.h"

#include <QJsonArray>

namespace catscope::medication {

struct NetworkOptions {
    int hiddenSize = 300;
    bool usesOntology = true;
    bool pretrains = true;
    quint64 seed = 0; ///< Also determines the training, validation and test split.

    /// Returns the key used in NamedScores::method.
    QString getMethodKey() const;
};

struct EpochMetrics {
    bool isPretraining = false;
    double loss = 0;
    /// On the validation patients. During pre-training, it measures the prediction of masked drugs.
    double prAuc = 0;
    double selectionMetric = 0; ///< Selects the best epoch.
};
QJsonArray historyToJson(std::span<const EpochMetrics> history);
std::vector<EpochMetrics> historyFromJson(const QJsonValue &json);

/// The stored form of a trained G-BERT: codes, weights and scores, but no patient data.
struct TrainedNetwork {
    CodeLists codeLists;
    NetworkOptions options;
    Weights weights;
    std::vector<EpochMetrics> history{};
    std::vector<NamedScores> scores{}; ///< On the test split of the training cohort.

    /// Returns the content of one safetensors file.
    QByteArray serialize() const;
    static TrainedNetwork parse(const QByteArray &bytes);
    /// Error messages include `path`.
    static TrainedNetwork read(const QString &path);
};

} // namespace catscope::medication
