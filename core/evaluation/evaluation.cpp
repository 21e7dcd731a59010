#include "core/evaluation/evaluation.h"

#include "core/evaluation/document_scoring.h"

namespace catscope {
namespace {

void compareLabels(const Document &document, const std::set<SpanCuiLabel> &expectedLabels,
                   const std::set<SpanCuiLabel> &predictedLabels, Evaluation &evaluation)
{
    DocumentCounts &documentCounts = evaluation.documents.emplace_back();
    std::multimap<Span, PredictionError> errors;
    for (const auto &[span, cui] : expectedLabels) {
        ConfusionCounts &counts = documentCounts.byConcept[cui];
        if (predictedLabels.contains({span, cui})) {
            ++counts.truePositives;
        } else {
            ++counts.falseNegatives;
            errors.emplace(span, PredictionError{&document, span, cui, {}});
        }
    }
    for (const auto &[span, cui] : predictedLabels) {
        if (expectedLabels.contains({span, cui}))
            continue;
        ++documentCounts.byConcept[cui].falsePositives;
        if (const auto existingError = errors.find(span); existingError != errors.end())
            existingError->second.predictedCui = cui;
        else
            errors.emplace(span, PredictionError{&document, span, {}, cui});
    }
    for (const auto &error : errors)
        evaluation.errors.push_back(error.second);
    for (const auto &entry : documentCounts.byConcept)
        documentCounts.overall += entry.second;
    evaluation.overall += documentCounts.overall;
}

} // namespace

std::set<SpanCuiLabel> scoreEntities(const Document &document, const GoldAnnotations &gold,
                                     std::span<const LinkedEntity> entities, const Model &model, Evaluation &evaluation)
{
    std::set<SpanCuiLabel> predictedLabels;
    for (const LinkedEntity &entity : entities) {
        const QString cui = toQString(model.getCui(entity.conceptId));
        const GoldAnnotations::Outcome outcome = gold.classifyPrediction(entity.span, cui);
        if (outcome == GoldAnnotations::Outcome::Unknown)
            continue;
        predictedLabels.emplace(entity.span, cui);
        const double score = entity.score > 0 ? std::min(entity.score, 1.0) : 0;
        evaluation.calibrationResiduals.at(std::min(std::size_t(score * 10), std::size_t(9))) +=
            score - (outcome == GoldAnnotations::Outcome::Correct ? 1 : 0);
    }
    compareLabels(document, gold.getExpectedLabels(), predictedLabels, evaluation);
    return predictedLabels;
}

LinkChangeKind classifyLinkChange(const GoldAnnotations &gold, Span span, const QString &cuiBefore,
                                  const QString &cuiAfter)
{
    using enum GoldAnnotations::Outcome;
    if (cuiBefore == cuiAfter)
        return LinkChangeKind::Unchanged;
    const GoldAnnotations::Outcome before = gold.classifyPrediction(span, cuiBefore);
    const GoldAnnotations::Outcome after = gold.classifyPrediction(span, cuiAfter);
    if (before == Unknown || after == Unknown || (before == Correct && after == Correct))
        return LinkChangeKind::Unreviewed;
    return after == Correct    ? LinkChangeKind::Fixed
           : before == Correct ? LinkChangeKind::Broken
                               : LinkChangeKind::IncorrectEitherWay;
}

ConfusionCounts &ConfusionCounts::operator+=(const ConfusionCounts &other)
{
    truePositives += other.truePositives;
    falsePositives += other.falsePositives;
    falseNegatives += other.falseNegatives;
    return *this;
}

Evaluation &Evaluation::operator+=(const Evaluation &other)
{
    overall += other.overall;
    documents.insert(documents.end(), other.documents.begin(), other.documents.end());
    errors.insert(errors.end(), other.errors.begin(), other.errors.end());
    excludedTrainingDocumentCount += other.excludedTrainingDocumentCount;
    includedTrainingDocumentCount += other.includedTrainingDocumentCount;
    unlabeledTrainingDocumentCount += other.unlabeledTrainingDocumentCount;
    std::ranges::transform(calibrationResiduals, other.calibrationResiduals, calibrationResiduals.begin(), std::plus());
    return *this;
}

double Evaluation::computeCalibrationError() const
{
    double total = 0;
    for (const double residual : calibrationResiduals)
        total += std::abs(residual);
    return total / double(std::max<qint64>(overall.getPredictionCount(), 1));
}

std::vector<std::pair<std::pair<QString, QString>, qint64>> Evaluation::countConfusions() const
{
    std::map<std::pair<QString, QString>, qint64> counts;
    for (const PredictionError &error : errors) {
        if (!error.expectedCui.isEmpty() && !error.predictedCui.isEmpty())
            ++counts[{error.expectedCui, error.predictedCui}];
    }
    std::vector<std::pair<std::pair<QString, QString>, qint64>> sortedConfusions(counts.begin(), counts.end());
    std::ranges::stable_sort(sortedConfusions, std::greater(), [](const auto &entry) { return entry.second; });
    return sortedConfusions;
}

Evaluation evaluateModel(const Model &model, const LinkerOptions &options, std::span<const Document *const> documents,
                         const QStringList &allowedCuis, const Progress &progress)
{
    return evaluateModel(model, options, AnnotatedSets(1, {{documents.begin(), documents.end()}, allowedCuis}),
                         progress);
}

Evaluation evaluateModel(const Model &model, const LinkerOptions &options, const AnnotatedSets &sets,
                         const Progress &progress)
{
    const std::size_t documentCount = listDocuments(sets).size();
    Annotator annotator(model, options);
    Evaluation evaluation;
    for (const AnnotatedSet &set : sets) {
        const QSet<QString> allowedCuis(set.allowedCuis.begin(), set.allowedCuis.end());
        for (const Document *document : set.documents) {
            progress.report(evaluation.documents.size(), documentCount);
            scoreEntities(*document, GoldAnnotations(*document, allowedCuis), annotator.annotate(document->text), model,
                          evaluation);
        }
    }
    return evaluation;
}

std::vector<PredictionChange> findPredictionChanges(const Evaluation &before, const Evaluation &after)
{
    std::vector<PredictionChange> predictionChanges;
    const auto addErrorDifference = [&](const Evaluation &evaluation, const Evaluation &reference, bool isFixed) {
        std::set<std::pair<const Document *, Span>> referenceSpans;
        for (const PredictionError &error : reference.errors)
            referenceSpans.emplace(error.document, error.span);
        for (const PredictionError &error : evaluation.errors) {
            if (!referenceSpans.contains({error.document, error.span}))
                predictionChanges.push_back({error, isFixed});
        }
    };
    addErrorDifference(after, before, false);
    addErrorDifference(before, after, true);
    return predictionChanges;
}

} // namespace catscope
