#include "core/services/comparison.h"

#include "core/evaluation/gold_annotations.h"
#include "core/project/document_search.h"
#include "core/project/suggestions.h"
#include "core/services/annotated_data.h"
#include "core/services/model_evaluation.h"

namespace catscope {
namespace {

using CuisBySpan = std::map<Span, std::array<QString, 2>>;

void addDifferences(ModelComparison &comparison, const DocumentSummary &summary, const Document &document,
                    const CuisBySpan &cuisBySpan)
{
    constexpr std::size_t maxDifferenceCount = 20000;
    std::map<Span, QString> goldCuis;
    for (const Annotation &annotation : document.annotations) {
        if (!isReviewedAnnotation(annotation))
            continue;
        if (isPositiveVerdict(annotation.verdict))
            goldCuis[annotation.span] = annotation.cui;
        else if (annotation.verdict == Verdict::Incorrect || annotation.verdict == Verdict::Terminated)
            goldCuis.try_emplace(annotation.span);
    }
    const OffsetMap offsets(document.text);
    for (const auto &[span, cuis] : cuisBySpan) {
        comparison.differenceCount += cuis[0] == cuis[1] ? 0 : 1;
        if (cuis[0] == cuis[1] || comparison.differences.size() >= maxDifferenceCount)
            continue;
        ReviewAnnotation annotation;
        annotation.span = span;
        const Occurrence occurrence = createOccurrence(summary, offsets, annotation);
        comparison.differences.push_back({{summary.id, span},
                                          summary.name,
                                          u"[%1] %2"_s.arg(occurrence.text, occurrence.rightContext),
                                          cuis,
                                          goldCuis.contains(span) ? std::optional(goldCuis[span]) : std::nullopt});
    }
}

void addScores(ModelComparison &comparison, const Project &project, const Progress &progress)
{
    const auto &[first, second] = comparison.models;
    AnnotatedData data;
    data.addProject(project, *first.model, progress.createCancelOnly());
    const HeldOutDocuments heldOut = selectHeldOutDocuments(data.getSets(), {first.model.get(), second.model.get()});
    const std::array evaluations{evaluateModel(*first.model, first.options, heldOut.sets, progress.createStep(0, 2)),
                                 evaluateModel(*second.model, second.options, heldOut.sets, progress.createStep(1, 2))};
    std::ranges::transform(evaluations, comparison.scores.begin(), computeOverallScores);
    comparison.pairedTest = runPairedTest(evaluations[0], evaluations[1]);
    comparison.scoredDocumentCount = evaluations[0].getDocumentCount();
    comparison.excludedDocumentCount = heldOut.excludedCount;
}

} // namespace

ModelComparison compareOnProject(const Project &project, const std::array<ConfiguredModel, 2> &models,
                                 const Progress &progress)
{
    ModelComparison comparison{models};
    addScores(comparison, project, progress.createSubrange(0, 0.2));
    const ProjectSettings settings = project.loadSettings();
    if (settings.isBlind)
        return comparison;
    std::array<Annotator, 2> annotators{Annotator(*models[0].model, models[0].options),
                                        Annotator(*models[1].model, models[1].options)};
    const std::array generators{SuggestionGenerator(models[0].model, settings.filter),
                                SuggestionGenerator(models[1].model, settings.filter)};
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    std::ranges::stable_partition(summaries, [](const DocumentSummary &summary) { return summary.decidedCount > 0; });

    for (const DocumentSummary &summary : summaries) {
        progress.createSubrange(0.2, 1).report(&summary - summaries.data(), summaries.size());
        const Document document = project.loadDocument(summary);
        CuisBySpan cuisBySpan;
        for (std::size_t modelIndex = 0; modelIndex < 2; ++modelIndex) {
            for (const Suggestion &suggestion :
                 generators.at(modelIndex).createSuggestions(annotators.at(modelIndex).annotate(document.text)))
                cuisBySpan[suggestion.span].at(modelIndex) = suggestion.cui;
        }
        addDifferences(comparison, summary, document, cuisBySpan);
    }
    std::ranges::stable_partition(comparison.differences,
                                  [](const LinkingDifference &difference) { return difference.goldCui.has_value(); });
    return comparison;
}

} // namespace catscope
