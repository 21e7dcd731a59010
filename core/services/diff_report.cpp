#include "core/services/diff_report.h"

#include "core/model_diff/json_lists.h"
#include "core/project/versions.h"

#include <algorithm>

namespace catscope {
namespace {

AnnotatedSets listScorableSets(const AnnotatedData &data)
{
    AnnotatedSets sets = data.getLockedSets();
    sets.insert(sets.end(), data.getSets().begin(), data.getSets().end());
    return sets;
}

QJsonObject describeComparedModel(const Model &model)
{
    return {{"path", model.getSource().path},
            {"version", model.getVersion()},
            {"linker", getLinkerName(model.getConfig().linkerOptions.linker)}};
}

QJsonObject linkDiffToJson(const LinkDiff &links, const ModelDiff &changes, std::size_t maxEntryCount)
{
    const auto convertCount = [&](const LinkCountChange &change) {
        return QJsonObject{
            {"cui", change.cui},
            {"name", getConceptName((change.countAfter > 0 ? changes.after : changes.before).get(), change.cui)},
            {"before", change.countBefore},
            {"after", change.countAfter}};
    };
    return {{"documents", links.documentCount},
            {"before", links.totalBefore},
            {"after", links.totalAfter},
            {"changed_mentions", links.changeCount},
            {"changed_concepts", qint64(links.conceptCounts.size())},
            {"by_concept", toLimitedJsonArray(links.conceptCounts, maxEntryCount, convertCount)}};
}

QJsonArray predictionChangesToJson(std::vector<PredictionChange> changes, bool isFixed, std::size_t maxEntryCount)
{
    std::erase_if(changes, [&](const PredictionChange &change) { return change.isFixed != isFixed; });
    return toLimitedJsonArray(changes, maxEntryCount, [](const PredictionChange &change) {
        return QJsonObject{{"document", change.error.document->name},
                           {"start", change.error.span.start},
                           {"end", change.error.span.end},
                           {"expected", toJsonOrNull(change.error.expectedCui)},
                           {"found", toJsonOrNull(change.error.predictedCui)}};
    });
}

QJsonArray caseResultsToJson(const std::array<std::vector<RegressionResult>, 2> &results)
{
    QJsonArray entries;
    for (std::size_t i = 0; i < results[1].size(); ++i) {
        const RegressionCase &regressionCase = results[1][i].regressionCase;
        entries.append(QJsonObject{{"document", regressionCase.documentName},
                                   {"start", regressionCase.location.span.start},
                                   {"end", regressionCase.location.span.end},
                                   {"cui", regressionCase.cui},
                                   {"link_expected", regressionCase.isLinkExpected},
                                   {"found", toJsonOrNull(results[1][i].predictedCui)},
                                   {"passed_before", results[0][i].isPassed()},
                                   {"passed_after", results[1][i].isPassed()}});
    }
    return entries;
}

} // namespace

void DiffReport::addLinkCounts(const DocumentSource &texts, const Progress &progress)
{
    LinkComparer comparer(*changes.before, *changes.after, {}, progress);
    qint64 documentIndex = 0;
    texts([&](Document &&document) { comparer.addDocument(documentIndex++, document.text); }, progress);
    links = comparer.takeResult();
}

void DiffReport::addScores(TrainingDocumentPolicy policy, const Progress &progress)
{
    HeldOutDocuments scored{listScorableSets(gold)};
    if (policy == TrainingDocumentPolicy::Exclude)
        scored = selectHeldOutDocuments(scored.sets, {changes.before.get(), changes.after.get()});
    excludedDocumentCount = scored.excludedCount;
    if (hasDecisions(scored.sets))
        scores = compareScores(*changes.before, resolveLinkerOptions(changes.before->getConfig()), *changes.after,
                               scored.sets, &predictionChanges, progress);
}

void DiffReport::addRegressionCases(const Project &project, const Progress &progress)
{
    const std::vector<RegressionCase> cases = loadRegressionCases(project);
    caseResults = {checkRegressionCases(project, cases, *changes.before, progress.createStep(0, 2)),
                   checkRegressionCases(project, cases, *changes.after, progress.createStep(1, 2))};
}

qint64 DiffReport::countBrokenCases() const
{
    qint64 brokenCount = 0;
    for (std::size_t i = 0; i < caseResults[1].size(); ++i)
        brokenCount += caseResults[0][i].isPassed() && !caseResults[1][i].isPassed() ? 1 : 0;
    return brokenCount;
}

QStringList DiffReport::formatSummary() const
{
    QStringList lines{changes.formatSummary()};
    if (links)
        lines.append(links->formatSummary());
    if (scores)
        lines.append(scores->formatSummary());
    if (excludedDocumentCount > 0)
        lines.append(Tr::tr("Not scored: %Ln document(s) that either model was trained on.", nullptr,
                            int(excludedDocumentCount)));
    if (!caseResults[1].empty())
        lines.append(Tr::tr("Of %Ln pinned case(s), the second model passes %L1 and breaks %L2.", nullptr,
                            int(caseResults[1].size()))
                         .arg(std::ranges::count_if(caseResults[1], &RegressionResult::isPassed))
                         .arg(countBrokenCases()));
    return lines;
}

QJsonObject DiffReport::toJson(std::size_t maxEntryCount) const
{
    QJsonObject report = changes.toJson(maxEntryCount);
    report["before"] = describeComparedModel(*changes.before);
    report["after"] = describeComparedModel(*changes.after);
    report["regression"] = hasRegression();
    if (links)
        report["link_counts"] = linkDiffToJson(*links, changes, maxEntryCount);
    if (scores) {
        QJsonObject scoresJson = scores->toJson();
        scoresJson["excluded_training_documents"] = excludedDocumentCount;
        scoresJson["fixed"] = predictionChangesToJson(predictionChanges, true, maxEntryCount);
        scoresJson["broken"] = predictionChangesToJson(predictionChanges, false, maxEntryCount);
        report["scores"] = scoresJson;
    }
    if (!caseResults[1].empty())
        report["regression_cases"] = caseResultsToJson(caseResults);
    return report;
}

std::shared_ptr<const DiffReport> compareOnProjectDocuments(const Project &project, const ModelPtr &before,
                                                            const ModelPtr &after, const Progress &progress)
{
    const auto report = std::make_shared<DiffReport>(before, after, progress.createSubrange(0, 0.1));
    LinkComparer comparer(*before, *after, project.loadSettings().filter.getAllowedCuis(after.get()), progress);
    const std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    for (const DocumentSummary &summary : summaries) {
        progress.createSubrange(0.1, 0.7).report(&summary - summaries.data(), summaries.size());
        comparer.addDocument(summary.id, project.loadText(summary.id));
    }
    report->links = comparer.takeResult();
    report->gold.addProject(project, *after, progress.createSubrange(0.7, 0.75));
    report->addScores(TrainingDocumentPolicy::Exclude, progress.createSubrange(0.75, 0.95));
    report->addRegressionCases(project, progress.createSubrange(0.95, 1));
    return report;
}

std::vector<VersionScore> scoreVersions(const Project &project, const ModelPtr &pack, const QStringList &versionIds,
                                        const Progress &progress)
{
    constexpr std::size_t maxDocumentCount = 200;
    AnnotatedData data;
    data.addProject(project, *pack, progress.createCancelOnly());
    std::vector<VersionScore> scores(std::size_t(versionIds.size()));
    for (std::size_t i = 0; i < scores.size() && hasDecisions(listScorableSets(data)); ++i) {
        const ModelPtr model = loadVersion(project, pack, versionIds[qsizetype(i)]);
        AnnotatedSets sets = selectHeldOutDocuments(listScorableSets(data), {model.get()}).sets;
        std::size_t documentCount = 0;
        sets = filterDocuments(sets, [&](const Document &) { return ++documentCount <= maxDocumentCount; });
        const Evaluation evaluation = evaluateModel(*model, resolveLinkerOptions(model->getConfig()), sets,
                                                    progress.createStep(i, scores.size()));
        scores[i] = {computeOverallScores(evaluation).f1, evaluation.getDocumentCount()};
    }
    return scores;
}

} // namespace catscope
