#include "core/review/answer_storage.h"

#include "core/project/review.h"
#include "core/project/review_digests.h"
#include "core/project/schema.h"

namespace catscope::review {
namespace {

using LinksByDocument = std::map<int, std::vector<Suggestion>>;

class AnswerWriter {
public:
    AnswerWriter(Edit &edit, ReviewState &state, const Question &question)
        : m_edit(edit), m_state(state), m_question(question),
          m_document(state.getDocument(state.getCorpus().findDocumentIndex(question.location.documentId))),
          m_annotations(mergeAnnotations(edit.getProject().loadDecisions(m_document.id),
                                         edit.getProject().loadSuggestions(m_document.id)))
    {
    }

    /// Returns the links before the answer.
    LinksByDocument writeAnnotations(const std::vector<AnswerAnnotation> &trueAnnotations)
    {
        std::vector<PhraseDecision> answers = rejectOtherLinks(trueAnnotations);
        for (const AnswerAnnotation &annotation : trueAnnotations) {
            const qint64 decisionId =
                m_edit.putDecision(m_document.id, applyConcept(findAnnotation(annotation), annotation.cui));
            answers.push_back(createRule(annotation.span, annotation.cui, decisionId));
        }
        for (const PhraseDecision &answer : answers)
            putLocalRule(answer);
        LinksByDocument previousLinks = m_state.readChanges(m_edit.getProject());
        for (const PhraseDecision &answer : answers)
            putCorpusRule(answer);
        return previousLinks;
    }

    void writeValue(const QString &value)
    {
        ReviewAnnotation annotation = findAnnotation({m_question.location.span, m_question.cui});
        annotation = applyConcept(annotation, annotation.cui.isEmpty() ? m_question.cui : annotation.cui);
        annotation.metaAnnotations[m_question.task] = value;
        PhraseDecision rule = createRule(annotation.span, {}, m_edit.putDecision(m_document.id, annotation));
        rule.task = m_question.task;
        rule.value = value;
        rule.cueKey = computeCueKey(m_document.tokens, m_document.tokens.toTokenSpan(annotation.span));
        putPhraseDecision(m_edit, rule);
    }

private:
    /// Returns the annotation at the span, preferably with the CUI; or a new one.
    ReviewAnnotation findAnnotation(const AnswerAnnotation &target)
    {
        auto annotation = std::ranges::find_if(m_annotations, [&target](const ReviewAnnotation &candidate) {
            return candidate.span == target.span && candidate.cui == target.cui;
        });
        if (annotation == m_annotations.end())
            annotation = std::ranges::find(m_annotations, target.span, &ReviewAnnotation::span);
        ReviewAnnotation result;
        if (annotation == m_annotations.end()) {
            result.span = result.suggestedSpan = target.span;
            result.isManuallyCreated = true;
        } else {
            result = *annotation;
            result.origin.clear();
            m_annotations.erase(annotation); // A second concept at the same span gets its own decision.
        }
        return result;
    }

    /// Rejects the links that overlap the question and are not true. Returns the rules for the spans that are no
    /// mention.
    std::vector<PhraseDecision> rejectOtherLinks(const std::vector<AnswerAnnotation> &trueAnnotations)
    {
        const Span askedSpan = m_question.location.span;
        std::map<Span, qint64> decisionIdsBySpan{{askedSpan, 0}};
        for (const ReviewAnnotation &annotation : m_annotations) {
            if (annotation.span.overlaps(askedSpan) && (annotation.isOpen() || isPositiveVerdict(annotation.verdict)) &&
                std::ranges::count(trueAnnotations, annotation.span, &AnswerAnnotation::span) == 0) {
                ReviewAnnotation rejection = applyVerdict(annotation, Verdict::Incorrect);
                rejection.origin.clear();
                decisionIdsBySpan[annotation.span] = m_edit.putDecision(m_document.id, rejection);
            } else if (annotation.span == askedSpan) {
                decisionIdsBySpan[askedSpan] = annotation.id;
            }
        }
        std::vector<PhraseDecision> rules;
        for (const auto &entry : decisionIdsBySpan) {
            // A part of a longer mention says nothing about the phrase elsewhere.
            if (std::ranges::none_of(trueAnnotations, [&entry](const AnswerAnnotation &annotation) {
                    return annotation.span.contains(entry.first);
                }))
                rules.push_back(createRule(entry.first, {}, entry.second));
        }
        return rules;
    }

    PhraseDecision createRule(Span span, const QString &cui, qint64 decisionId) const
    {
        const PhraseTokens &tokens = m_document.tokens;
        const PhraseDefinition *definition = tokens.findDefinition(tokens.computeSpanKey(span));
        return {.phrase = m_document.getText(span),
                .cui = cui,
                .isInferred = true,
                .source = {m_document.id, span},
                .decisionId = decisionId,
                .isConfirmed = m_question.kind == QuestionKind::Contradiction,
                .longForm = definition ? m_document.getText(tokens.toCharacterSpan(definition->longForm)) : QString()};
    }

    /// Replaces the earlier answers that overlap this one.
    void putLocalRule(PhraseDecision answer)
    {
        for (const PhraseDecision &earlier : m_state.getRules().getDecisions()) {
            const bool isReplaced = earlier.source.span == answer.source.span ||
                                    (answer.isConfirmed && earlier.source.span == m_question.location.span);
            if (earlier.isLocal && earlier.source.documentId == m_document.id && isReplaced)
                m_edit.removeRow(getProjectTables().phraseDecisions, earlier.id);
        }
        answer.isLocal = true;
        putPhraseDecision(m_edit, answer);
    }

    /// Returns the concept that most decisions on the group have, or `latestCui` on a tie.
    QString findMajorityCui(const PhraseGroup &group, const QString &latestCui) const
    {
        std::map<QString, double> votes{{latestCui, latestCui.isEmpty() ? 0 : 0.5}};
        for (const GroupMention &mention : group.mentions) {
            if (m_state.getMentionState(group, mention) == MentionState::Confirmed)
                ++votes[m_state.getConfirmedCui(mention)];
        }
        return std::ranges::max_element(votes, {}, [](const auto &entry) { return entry.second; })->first;
    }

    void putCorpusRule(PhraseDecision rule)
    {
        const TrackedGroup *tracked = m_state.findGroup(computePhraseKey(rule.phrase.toStdString()),
                                                        computePhraseKey(rule.longForm.toStdString()));
        const PhraseDecision *earlierRule = findInferredRule(m_state.getRules(), rule);
        if (tracked && tracked->tally.positiveVotes + tracked->tally.negativeVotes > 0) {
            const bool isMention = isVotedMention(tracked->tally.positiveVotes, tracked->tally.negativeVotes,
                                                  tracked->probabilities.mention);
            const QString majorityCui = isMention ? findMajorityCui(tracked->group, rule.cui) : QString();
            if (majorityCui != rule.cui)
                return outvoteAnswer(rule, majorityCui, earlierRule);
        }
        rule.id = earlierRule ? earlierRule->id : 0;
        putPhraseDecision(m_edit, rule);
        // The long form of a short form means the same.
        rule.id = 0;
        rule.phrase = std::exchange(rule.longForm, {});
        if (!rule.phrase.isEmpty() && !rule.isRejection() && !findInferredRule(m_state.getRules(), rule))
            putPhraseDecision(m_edit, rule);
    }

    /// Makes the rule for all documents follow another answer that has `majorityCui`, if there is one.
    void outvoteAnswer(const PhraseDecision &answer, const QString &majorityCui, const PhraseDecision *earlierRule)
    {
        if (earlierRule && earlierRule->cui == majorityCui)
            return;
        if (earlierRule)
            m_edit.removeRow(getProjectTables().phraseDecisions, earlierRule->id);
        for (const PhraseDecision *other :
             m_state.getRules().findDecisions(computePhraseKey(answer.phrase.toStdString()))) {
            if (other->isLocal && other->cui == majorityCui && other->longForm == answer.longForm) {
                PhraseDecision rule = *other;
                rule.id = 0;
                rule.isLocal = false;
                putPhraseDecision(m_edit, rule);
                return;
            }
        }
    }

    Edit &m_edit;
    ReviewState &m_state;
    const Question &m_question;
    const SampleDocument &m_document;
    std::vector<ReviewAnnotation> m_annotations;
};

void checkAnswer(const Project &project, const ReviewState &state, const Question &question, const Answer &answer)
{
    constexpr std::size_t maxAnnotationCount = 100;
    requirePhraseReview(project);
    const int documentIndex = state.getCorpus().findDocumentIndex(question.location.documentId);
    if (documentIndex < 0 || !project.findDocumentSummary(question.location.documentId) ||
        isDocumentLocked(project, question.location.documentId))
        throw Error(Tr::tr("The document of this question is locked, or is no longer in the queue."));
    if (question.kind == QuestionKind::Assertion && answer.value.isEmpty())
        throw Error(Tr::tr("The answer has no value for the task %1.").arg(question.task));
    if (answer.annotations.size() > maxAnnotationCount)
        throw Error(Tr::tr("An answer can have at most %1 annotations.").arg(maxAnnotationCount));
    const OffsetMap offsets(state.getDocument(documentIndex).text);
    if (const QString errorMessage = validateSpan(offsets, question.location.span, std::nullopt);
        !errorMessage.isEmpty())
        throw Error(errorMessage);
    for (const AnswerAnnotation &annotation : answer.annotations) {
        if (const QString errorMessage = validateSpan(offsets, annotation.span, std::nullopt); !errorMessage.isEmpty())
            throw Error(errorMessage);
        if (annotation.cui.isEmpty() || !annotation.span.overlaps(question.location.span))
            throw Error(Tr::tr("The annotation %1:%2 has no CUI, or does not overlap the question’s span %3:%4.")
                            .arg(annotation.span.start)
                            .arg(annotation.span.end)
                            .arg(question.location.span.start)
                            .arg(question.location.span.end));
    }
}

/// Counts the mentions outside `askedSpan` whose link differs between `before` and `after`, and those that kept it but
/// now follow from a rule. Overlapping links are one mention.
void countLinkChanges(const std::vector<Suggestion> &before, const std::vector<Suggestion> &after, Span askedSpan,
                      AnswerResult &result)
{
    std::set<Span> changedSpans;
    for (const auto &[links, otherLinks] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const Suggestion &link : *links) {
            const auto other = std::ranges::lower_bound(*otherLinks, link.span, {}, &Suggestion::span);
            if (other == otherLinks->end() || other->span != link.span || other->cui != link.cui)
                changedSpans.insert(link.span);
            else if (links == &after && link.origin != other->origin)
                ++result.confirmedCount;
        }
    }
    int lastEnd = 0;
    for (const Span span : changedSpans) {
        result.correctedCount += span.start >= lastEnd && !span.overlaps(askedSpan) ? 1 : 0;
        lastEnd = std::max(lastEnd, span.end);
    }
}

} // namespace

const PhraseDecision *findInferredRule(const PhraseRules &rules, const PhraseDecision &answer)
{
    const PhraseKey longFormKey = computePhraseKey(answer.longForm.toStdString());
    for (const PhraseDecision *rule : rules.findDecisions(computePhraseKey(answer.phrase.toStdString()))) {
        if (rule->isInferred && !rule->isLocal && rule->task.isEmpty() &&
            computePhraseKey(rule->longForm.toStdString()) == longFormKey)
            return rule;
    }
    return nullptr;
}

AnswerResult storeAnswer(const Project &project, ReviewState &state, const Question &question, const Answer &answer)
{
    checkAnswer(project, state, question, answer);
    state.readChanges(project);
    AnswerResult result;
    LinksByDocument previousLinks;
    const bool isAssertion = question.kind == QuestionKind::Assertion;
    result.changes =
        Edit::run(project, Tr::tr("Answer about “%1”").arg(question.phrase), question.location, [&](Edit &edit) {
            AnswerWriter writer(edit, state, question);
            if (isAssertion)
                writer.writeValue(answer.value);
            else
                previousLinks = writer.writeAnnotations(answer.annotations);
        });
    previousLinks.merge(state.readChanges(project));
    if (isAssertion) {
        (answer.value == question.value ? result.confirmedCount : result.correctedCount) = question.mentionCount - 1;
        return result;
    }
    for (const auto &[documentIndex, links] : previousLinks) {
        const bool isAskedDocument = state.getDocument(documentIndex).id == question.location.documentId;
        countLinkChanges(links, state.getDocumentState(documentIndex).links,
                         isAskedDocument ? question.location.span : Span(), result);
    }
    result.correctedCount = qRound(result.correctedCount * state.getCorpus().scale);
    result.confirmedCount = qRound(result.confirmedCount * state.getCorpus().scale);
    return result;
}

} // namespace catscope::review
