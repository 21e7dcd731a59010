#pragma once

#include "core/evaluation/statistics.h"
#include "core/project/annotators.h"
#include "core/study/rating_table.h"
#include "core/study/span_answers.h"

namespace catscope {

/// Two indices into Agreement::annotators, in ascending order.
using AnnotatorPair = std::pair<std::size_t, std::size_t>;

struct TaskAgreement {
    AgreementCoefficient alpha; ///< Krippendorff's alpha over all annotators.
    /// Cohen's kappa of each pair that has an item in common.
    std::map<AnnotatorPair, AgreementCoefficient> kappas;
};

/// Inter-annotator agreement. An item counts for those annotators who have reviewed it.
struct Agreement {
    QStringList annotators;
    qint64 documentCount = 0; ///< Documents with a span that at least two annotators have reviewed.
    /// An item is a span on which one of the compared annotators gave a verdict. Its category is its CUIs, or none.
    TaskAgreement spans;
    /// The F1 of confirmed mentions; a true positive has the same span and CUI for both annotators.
    std::map<AnnotatorPair, Estimate> spanF1Scores;
    /// An item is a span on which the compared annotators all gave a verdict.
    TaskAgreement verdicts;
    /// By task. An item is a confirmed mention for which the compared annotators all confirmed a value.
    std::map<QString, TaskAgreement> metaTasks;

    QJsonObject toJson() const;
};

class AgreementAccumulator {
public:
    explicit AgreementAccumulator(QStringList annotators) : m_annotators(std::move(annotators)) {}

    void addDocument(const SpanAnswers &answersBySpan);
    Agreement computeAgreement(const Progress &progress = {}) const;

private:
    struct TaskRatings {
        RatingTable all;
        std::map<AnnotatorPair, RatingTable> byPair;
    };
    /// `getRating` returns `std::nullopt` for an annotator who has not rated the item.
    void addItem(TaskRatings &ratings, std::span<const SpanAnswer> answers,
                 const std::function<std::optional<QString>(const SpanAnswer &)> &getRating) const;
    void addSpanCounts(std::span<const SpanAnswer> answers);

    QStringList m_annotators;
    qint64 m_documentCount = 0;
    TaskRatings m_spans;
    TaskRatings m_verdicts;
    std::map<QString, TaskRatings> m_metaTasks;
    std::map<AnnotatorPair, std::map<qint64, ConfusionCounts>> m_spanCounts; ///< By pair and document.
};

/// Compares the annotators of the project or annotation files at `paths`. Documents are matched by their text.
Agreement
measureFileAgreement(const QStringList &paths,
                     const std::function<void(const QString &path, const QStringList &)> &checkValidationErrors,
                     const Progress &progress = {});

} // namespace catscope
