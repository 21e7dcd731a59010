#include "core/project/phrase_decisions.h"

#include "core/project/phrase_rules.h"
#include "core/project/project_purpose.h"
#include "core/project/review.h"
#include "core/project/review_digests.h"
#include "core/project/schema.h"
#include "core/project/suggestion_store.h"

namespace catscope {
namespace {

constexpr qsizetype maxPhraseLength = 500;

QString describePhraseDecision(const PhraseDecision &decision)
{
    if (decision.isRejection())
        return Tr::tr("Rejected the phrase “%1”").arg(decision.phrase);
    return (decision.suggestedCui.isEmpty() || decision.suggestedCui == decision.cui
                ? Tr::tr("Accepted the phrase “%1” → %2")
                : Tr::tr("Relinked the phrase “%1” → %2"))
        .arg(decision.phrase, decision.cui);
}

bool isPhraseReviewable(const Project &project, DocumentId documentId)
{
    return project.findDocumentSummary(documentId) && !isDocumentLocked(project, documentId) &&
           !project.findCompletion(documentId, project.loadActiveAnnotatorId());
}

/// Stores `phraseDecision` at those `spans` of one document that have no decision of their own, or one that an earlier
/// phrase decision in `replacedOrigins` stored.
void putSeenLines(Edit &edit, DocumentId documentId, const std::set<Span> &spans, const PhraseDecision &phraseDecision,
                  const QStringList &replacedOrigins)
{
    const Project &project = edit.getProject();
    const std::vector<ReviewAnnotation> annotations =
        mergeAnnotations(project.loadDecisions(documentId), loadStoredSuggestions(project.getDatabase(), documentId));
    const std::string text = project.loadText(documentId);
    const OffsetMap offsets(text);
    for (const Span span : spans) {
        if (const QString errorMessage = validateSpan(offsets, span, std::nullopt); !errorMessage.isEmpty())
            throw Error(errorMessage);
        const auto isDecided = [&](const ReviewAnnotation &annotation) {
            return !annotation.isOpen() && !replacedOrigins.contains(annotation.origin) &&
                   (annotation.span == span || annotation.suggestedSpan == span ||
                    (isPositiveVerdict(annotation.verdict) && annotation.span.overlaps(span)));
        };
        const auto linked = std::ranges::find(annotations, span, &ReviewAnnotation::span);
        if (std::ranges::any_of(annotations, isDecided) ||
            (linked == annotations.end() && phraseDecision.isRejection()))
            continue;
        ReviewAnnotation line = linked == annotations.end() ? ReviewAnnotation() : *linked;
        line.isManuallyCreated = line.isManuallyCreated || linked == annotations.end();
        line.span = line.suggestedSpan = span;
        line.origin = phraseDecision.getOrigin();
        if (phraseDecision.isRejection() && !line.replacedCui.isEmpty())
            line.cui = std::exchange(line.replacedCui, {});
        edit.putDecision(documentId, phraseDecision.isRejection() ? applyVerdict(line, Verdict::Incorrect)
                                                                  : applyConcept(line, phraseDecision.cui));
    }
}

} // namespace

void requirePhraseReview(const Project &project)
{
    if (loadPurpose(project) == ProjectPurpose::Validate)
        throw Error(project.getPath(), Tr::tr("its purpose is to validate a pack, so it has no review by phrase"));
    if (project.loadSettings().isBlind)
        throw Error(project.getPath(), Tr::tr("its review is blind, so it has no review by phrase"));
}

ChangeSet decidePhrase(const Project &project, const PhraseDecision &decision,
                       const std::vector<DocumentLocation> &seenLines)
{
    requirePhraseReview(project);
    const PhraseKey key =
        decision.phrase.size() <= maxPhraseLength ? computePhraseKey(decision.phrase.toStdString()) : 0;
    if (key == 0)
        throw Error(Tr::tr("A phrase must have 1 to %1 characters.").arg(maxPhraseLength));
    std::map<DocumentId, std::set<Span>> spansByDocument;
    for (const DocumentLocation &line : seenLines) {
        if (std::ranges::count(decision.exceptions, line) == 0)
            spansByDocument[line.documentId].insert(line.span);
    }
    return Edit::run(project, describePhraseDecision(decision), {}, [&](Edit &edit) {
        const std::shared_ptr<const PhraseRules> rules = loadPhraseRules(project);
        PhraseDecision stored = decision;
        stored.id = 0;
        QStringList replacedOrigins;
        for (const PhraseDecision *earlier : rules->findDecisions(key)) {
            if (earlier->isInferred || earlier->suggestedCui != decision.suggestedCui ||
                (!decision.sense.profiles.empty() && earlier->sense != decision.sense))
                continue;
            replacedOrigins.append(earlier->getOrigin());
            edit.removeRow(getProjectTables().phraseDecisions, earlier->id);
        }
        stored.id = putPhraseDecision(edit, stored);
        for (const auto &[documentId, spans] : spansByDocument) {
            if (isPhraseReviewable(project, documentId))
                putSeenLines(edit, documentId, spans, stored, replacedOrigins);
        }
    });
}

ChangeSet clearPhraseDecision(const Project &project, qint64 id)
{
    const std::optional<StoredRow> row = findRow(project.getDatabase(), getProjectTables().phraseDecisions, id);
    if (!row)
        return {};
    return Edit::run(project, Tr::tr("Cleared the decision on the phrase “%1”").arg(row->getString("phrase")), {},
                     [id](Edit &edit) { edit.removeRow(getProjectTables().phraseDecisions, id); });
}

QString describeOrigin(const Project &project, const QString &origin)
{
    if (origin.isEmpty())
        return {};
    if (!origin.startsWith(u"phrase:"))
        return Tr::tr("Copied from a decision on another mention of this phrase.");
    const std::shared_ptr<const PhraseRules> rules = loadPhraseRules(project);
    const auto rule =
        std::ranges::find(rules->getDecisions(), origin.section(':', 1).toLongLong(), &PhraseDecision::id);
    if (rule == rules->getDecisions().end())
        return Tr::tr("From a phrase decision that has since been changed.");
    const std::optional<DocumentSummary> source = project.findDocumentSummary(rule->source.documentId);
    return source ? Tr::tr("Follows from the answer about “%1” in %2.").arg(rule->phrase, source->name)
                  : Tr::tr("Follows from the decision on the phrase “%1”.").arg(rule->phrase);
}

} // namespace catscope
