#pragma once

#include "core/base/progress.h"
#include "core/evaluation/annotated_set.h"
#include "core/model/model.h"

#include <map>

namespace catscope {

struct ConfusionCounts {
    qint64 truePositives = 0;
    qint64 falsePositives = 0;
    qint64 falseNegatives = 0;

    qint64 getPredictionCount() const { return truePositives + falsePositives; }
    qint64 getGoldCount() const { return truePositives + falseNegatives; }
    double computePrecision() const
    {
        return truePositives == 0 ? 0 : double(truePositives) / double(getPredictionCount());
    }
    double computeRecall() const { return truePositives == 0 ? 0 : double(truePositives) / double(getGoldCount()); }
    double computeF1() const
    {
        return truePositives == 0
                   ? 0
                   : 2 * double(truePositives) / double(2 * truePositives + falsePositives + falseNegatives);
    }
    ConfusionCounts &operator+=(const ConfusionCounts &other);
    bool operator==(const ConfusionCounts &) const = default;
};

/// A span at which the prediction differs from the gold annotations.
struct PredictionError {
    const Document *document = nullptr;
    Span span;
    QString expectedCui;  ///< Empty if no entity is expected at the span.
    QString predictedCui; ///< Empty if no entity was predicted at the span.
};

struct DocumentCounts {
    ConfusionCounts overall;
    std::map<QString, ConfusionCounts> byConcept;
};

struct Evaluation {
    ConfusionCounts overall;
    std::vector<DocumentCounts> documents;
    std::vector<PredictionError> errors; ///< In the order of the documents, then of their spans.
    /// The documents that the model was trained on, by whether they were scored.
    qint64 excludedTrainingDocumentCount = 0;
    qint64 includedTrainingDocumentCount = 0;
    qint64 unlabeledTrainingDocumentCount = 0; ///< The scored documents whose text it was trained on without labels.
    /// For each of 10 equal score bins in [0, 1]: the sum of the predictions' scores minus the number of true
    /// positives.
    std::array<double, 10> calibrationResiduals{};

    qint64 getDocumentCount() const { return std::ssize(documents); }
    /// The expected calibration error: the mean absolute difference between score and precision per bin, weighted by
    /// bin size.
    double computeCalibrationError() const;

    Evaluation &operator+=(const Evaluation &other);
    /// Returns each pair (expected CUI, predicted CUI) with its count, most frequent first.
    std::vector<std::pair<std::pair<QString, QString>, qint64>> countConfusions() const;
};

/// A model version and the linker options to run it with.
struct ConfiguredModel {
    ModelPtr model;
    LinkerOptions options;
};

/// Scores the model's predictions against the gold annotations of `documents`. If not empty, `allowedCuis` filters
/// both.
Evaluation evaluateModel(const Model &model, const LinkerOptions &options, std::span<const Document *const> documents,
                         const QStringList &allowedCuis = {}, const Progress &progress = {});
/// Scores each set with its own filter.
Evaluation evaluateModel(const Model &model, const LinkerOptions &options, const AnnotatedSets &sets,
                         const Progress &progress = {});

/// A span that is predicted correctly either before or after a change, but not both.
struct PredictionChange {
    PredictionError error; ///< The error before the change if `isFixed`, and the new error otherwise.
    bool isFixed = false;
};

/// Returns the broken spans, then the fixed ones.
std::vector<PredictionChange> findPredictionChanges(const Evaluation &before, const Evaluation &after);

} // namespace catscope
