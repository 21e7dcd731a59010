#include "core/diagnosis/analysis_report.h"

#include "core/evaluation/evaluation_report.h"

#include <QJsonArray>

namespace catscope {
namespace {

QJsonObject phraseGroupToJson(const PhraseGroup &group, const Model &model)
{
    const Finding &finding = group.findings.front();
    QJsonObject json{{"text", finding.phrase}, {"count", group.counts.getTotal()}};
    if (!isSuspect(finding.cause)) {
        json["mentions"] = qint64(group.findings.size());
        insertConcept(json, "expected", finding.expectedCui, model);
    }
    insertConcept(json, "found", finding.predictedCui, model);
    if (!finding.overlappingPhrase.isEmpty())
        json["overlapping_text"] = finding.overlappingPhrase;
    if (!finding.overlappingCui.isEmpty())
        insertConcept(json, "overlapping", finding.overlappingCui, model);
    if (!finding.normalizedWord.isEmpty())
        json[finding.isSpellingCorrected ? "corrected_to" : "matched_as"] = finding.normalizedForm;
    return json;
}

QJsonObject causeGroupToJson(const CauseGroup &group, const Model &model, qsizetype maxPhraseCount)
{
    QJsonArray phrases;
    for (const PhraseGroup &phrase :
         std::span(group.phrases).first(std::min(group.phrases.size(), std::size_t(maxPhraseCount))))
        phrases.append(phraseGroupToJson(phrase, model));
    QJsonObject json{{"cause", getCauseCode(group.cause)}, {"count", group.counts.getTotal()}, {"phrases", phrases}};
    if (!isSuspect(group.cause)) {
        json["false_positives"] = group.counts.falsePositives;
        json["false_negatives"] = group.counts.falseNegatives;
    }
    return json;
}

} // namespace

QJsonObject createAnalysisReport(const ErrorAnalysis &analysis, qsizetype maxExampleCount)
{
    const Model &model = *analysis.configuredModel.model;
    const LinkerId linker = analysis.configuredModel.options.linker;
    QJsonArray causes;
    QJsonArray suspects;
    for (const CauseGroup &group : analysis.causes)
        (isSuspect(group.cause) ? suspects : causes).append(causeGroupToJson(group, model, maxExampleCount));
    QJsonObject report{{"linker", getLinkerName(linker)}};
    if (!analysis.evaluation.documents.empty()) {
        report = createEvaluationReport(analysis.evaluation, computeEvaluationScores(analysis.evaluation, model), model,
                                        linker, maxExampleCount);
        QJsonObject relaxedScores;
        for (const MatchingRule rule :
             {MatchingRule::Overlap, MatchingRule::Hierarchy, MatchingRule::OverlapAndHierarchy})
            relaxedScores[getMatchingRuleCode(rule)] = scoresToJson(analysis.scores.at(std::size_t(rule)));
        report["relaxed"] = relaxedScores;
        report["document_level"] = scoresToJson(analysis.scores[std::size_t(MatchingRule::DocumentLevel)]);
        report["causes"] = causes;
    }
    report["unlabeled_documents"] = std::ssize(analysis.documents) - analysis.evaluation.getDocumentCount();
    report["suspects"] = suspects;
    return report;
}

QStringList formatCauseSummary(const ErrorAnalysis &analysis)
{
    const qint64 errorCount = analysis.evaluation.overall.falsePositives + analysis.evaluation.overall.falseNegatives;
    QStringList causes;
    QStringList suspects;
    for (const CauseGroup &group : analysis.causes)
        (isSuspect(group.cause) ? suspects : causes)
            .append(u"%1 %L2"_s.arg(getCauseCode(group.cause)).arg(group.counts.getTotal()));
    QStringList lines;
    if (!causes.isEmpty())
        lines.append(Tr::tr("%Ln error(s): %1", nullptr, int(errorCount)).arg(causes.join("; ")));
    if (!suspects.isEmpty())
        lines.append(Tr::tr("suspect links: %1").arg(suspects.join("; ")));
    return lines;
}

} // namespace catscope
