#include "core/project/regression_cases.h"

#include <QJsonArray>

#include <map>

namespace catscope {
namespace {

constexpr int regressionCasesFormatVersion = 1;
constexpr auto regressionCasesRowId = "regression_cases";

using PinnedSpans = std::map<DocumentId, std::set<Span>>;

PinnedSpans loadPinnedSpans(const Project &project)
{
    const QJsonObject stored = project.loadSettingsValue(regressionCasesRowId);
    if (stored["format"].toInt() > regressionCasesFormatVersion)
        throw Error(project.getPath(), Tr::tr("was written by a newer Catscope; please upgrade"));
    PinnedSpans pinnedSpans;
    for (const QJsonValue &location : stored["locations"].toArray())
        pinnedSpans[location[0].toInteger()].insert({location[1].toInt(), location[2].toInt()});
    return pinnedSpans;
}

} // namespace

bool canPinDecision(const ReviewAnnotation &annotation)
{
    return !annotation.isSuggestion() && !annotation.isOpen() && annotation.verdict != Verdict::Irrelevant &&
           isSingleConcept(annotation.cui);
}

ChangeSet setDecisionPinned(const Project &project, DocumentLocation location, bool isPinned)
{
    const QString description = isPinned ? Tr::tr("Pinned a regression case") : Tr::tr("Unpinned a regression case");
    return Edit::run(project, description, location, [&](Edit &edit) {
        PinnedSpans pinnedSpans = loadPinnedSpans(project);
        if (isPinned)
            pinnedSpans[location.documentId].insert(location.span);
        else
            pinnedSpans[location.documentId].erase(location.span);
        QJsonArray locations;
        for (const auto &[documentId, spans] : pinnedSpans) {
            for (const Span span : spans)
                locations.append(QJsonArray{documentId, span.start, span.end});
        }
        edit.putSettingsValue(regressionCasesRowId,
                              {{"format", regressionCasesFormatVersion}, {"locations", locations}});
    });
}

std::vector<RegressionCase> loadRegressionCases(const Project &project)
{
    std::vector<RegressionCase> cases;
    for (const auto &[documentId, spans] : loadPinnedSpans(project)) {
        const std::optional<DocumentSummary> summary = project.findDocumentSummary(documentId);
        if (!summary)
            continue;
        std::map<Span, ReviewAnnotation> decisionsBySpan;
        for (const ReviewAnnotation &decision : project.loadDecisions(documentId)) {
            if (spans.contains(decision.span) && canPinDecision(decision) &&
                (isPositiveVerdict(decision.verdict) || !decisionsBySpan.contains(decision.span)))
                decisionsBySpan[decision.span] = decision;
        }
        for (const auto &[span, decision] : decisionsBySpan)
            cases.push_back({{documentId, span}, summary->name, decision.cui, isPositiveVerdict(decision.verdict)});
    }
    return cases;
}

} // namespace catscope
