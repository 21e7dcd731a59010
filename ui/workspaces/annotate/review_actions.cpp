#include "ui/workspaces/annotate/review_actions.h"

#include "core/base/map_entries.h"
#include "core/linking/explanation_text.h"
#include "core/project/regression_cases.h"
#include "ui/commands/file_commands.h"
#include "ui/model_widgets/concept_picker.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/prompts.h"
#include "ui/workspaces/annotate/occurrences_dialog.h"

namespace catscope {
namespace {

constexpr QStringView metaTaskShortcutKeys = u"QWERTYU";

} // namespace

ReviewActions::ReviewActions(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                             NavigationActions &navigationActions, FileCommands &fileCommands, QWidget *window)
    : QObject(window), m_session(session), m_document(document), m_metaAnnotations(metaAnnotations),
      m_navigationActions(navigationActions), m_fileCommands(fileCommands), m_window(window)
{
    addVerdictActions();
    m_allActions.append(nullptr);
    addEditActions();
    m_allActions.append(nullptr);
    addBulkActions();
    for (const auto signal : {&DocumentViewModel::selectionChanged, &DocumentViewModel::annotationsChanged})
        connect(&document, signal, this, &ReviewActions::updateActionStates);
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, &ReviewActions::updateActionStates);
    connect(&document, &DocumentViewModel::documentChanged, this, [this] { m_relationSourceSpan.reset(); });
    updateActionStates();
}

QList<QAction *> ReviewActions::getSelectionActions() const
{
    QList<QAction *> actions = m_allActions;
    actions.removeIf([this](QAction *action) {
        return !action || !action->isEnabled() || m_preconditions[action] == Precondition::Document;
    });
    return actions;
}

QList<QAction *> ReviewActions::getDocumentActions() const
{
    QList<QAction *> actions = m_allActions;
    actions.removeIf([this](QAction *action) { return !action || m_preconditions[action] != Precondition::Document; });
    return actions;
}

QString ReviewActions::getTaskShortcut(qsizetype taskIndex)
{
    return metaTaskShortcutKeys.mid(taskIndex, 1).toString();
}

QAction *ReviewActions::addReviewAction(Precondition precondition, const QString &objectName, const QString &text,
                                        const QList<QKeySequence> &shortcuts, const std::function<void()> &handler,
                                        const QString &iconName)
{
    QAction *action = createAction(
        this, objectName, text, shortcuts, [this, precondition, handler] { runWithProject(precondition, handler); },
        iconName);
    action->setAutoRepeat(false); // A held key must not apply a verdict to every annotation.
    m_preconditions[action] = precondition;
    return m_allActions.emplace_back(action);
}

void ReviewActions::addVerdictActions()
{
    const std::array<std::array<QString, 2>, 5> texts{
        {{tr("Correct"), tr("The link is right.")},
         {tr("Incorrect"), tr("The link is wrong here.")},
         {tr("Never"), tr("These words never mean this concept (MedCATtrainer’s “terminate”).")},
         {tr("Alternative"), tr("Another concept is meant: choose it.")},
         {tr("Irrelevant"), tr("Of no interest; leave it out of training.")}}};
    for (const auto &[text, toolTip] : texts) {
        const auto verdict = Verdict(m_verdictActions.size() + 1);
        const QString key = QString::number(int(verdict));
        QAction *action = addReviewAction(
            Precondition::Annotation, toVerdictCode(verdict), text, {QKeySequence(key)},
            [this, verdict] { verdict == Verdict::Alternative ? pickConcept() : applyVerdict(verdict); },
            toVerdictCode(verdict));
        action->setIconText(key + ' ' + text);
        action->setToolTip(toolTip);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false); // The menu's check mark shows the verdict.
        m_verdictActions.append(action);
    }
    addReviewAction(Precondition::Decision, "clearDecision", tr("Clear the Decision"), {Qt::Key_0, Qt::Key_Delete},
                    [this] {
                        commitChange([this](const DocumentReview &review) {
                            return review.clearDecision(*m_document.getCurrentAnnotation());
                        });
                    });
}

void ReviewActions::addEditActions()
{
    m_addLinkAction = addReviewAction(
        Precondition::TextSelection, "addLink", tr("Link These Words…"), {Qt::Key_A}, [this] { pickConcept(); }, "add");
    m_addLinkAction->setIconText(tr("Link these words (A)"));
    addReviewAction(Precondition::Annotation, "comment", tr("Comment…"), {Qt::Key_C}, [this] { editComment(); });
    addReviewAction(Precondition::Annotation, "relate", tr("Relate to Another Link"), {Qt::Key_L},
                    [this] { createRelation(); });
    addReviewAction(Precondition::Decision, "pinRegressionCase", tr("Pin as Regression Case"), {}, [this] {
        const ReviewAnnotation &decision = *m_document.getCurrentAnnotation();
        if (!canPinDecision(decision))
            return m_session.notifier.postStatus(tr("Confirm or reject this link first."));
        const DocumentLocation location{m_document.getId(), decision.span};
        if (m_session.project.applyEdit(
                [&] { return setDecisionPinned(m_session.project.getProject(), location, true); }))
            m_session.notifier.postStatus(tr("Pinned. Every later version is checked against this decision."));
    });
    addReviewAction(Precondition::Annotation, "endLater", tr("End a Word Later"), {Qt::Key_D, Qt::ALT | Qt::Key_Right},
                    [this] { moveBoundaryByWord(false, 1); });
    addReviewAction(Precondition::Annotation, "endEarlier", tr("End a Word Earlier"),
                    {Qt::SHIFT | Qt::Key_D, Qt::ALT | Qt::Key_Left}, [this] { moveBoundaryByWord(false, -1); });
    addReviewAction(Precondition::Annotation, "startEarlier", tr("Start a Word Earlier"),
                    {Qt::Key_S, Qt::ALT | Qt::SHIFT | Qt::Key_Left}, [this] { moveBoundaryByWord(true, -1); });
    addReviewAction(Precondition::Annotation, "startLater", tr("Start a Word Later"),
                    {Qt::SHIFT | Qt::Key_S, Qt::ALT | Qt::SHIFT | Qt::Key_Right},
                    [this] { moveBoundaryByWord(true, 1); });
    for (qsizetype taskIndex = 0; taskIndex < metaTaskShortcutKeys.size(); ++taskIndex)
        m_taskActions.append(addReviewAction(Precondition::Annotation, "cycleTask" + QString::number(taskIndex), {},
                                             {QKeySequence(getTaskShortcut(taskIndex))},
                                             [this, taskIndex] { cycleTaskValue(taskIndex); }));
}

void ReviewActions::addBulkActions()
{
    addReviewAction(Precondition::Decision, "applyElsewhere", tr("Apply to the Same Words Everywhere…"), {Qt::Key_P},
                    [this] { applyToOtherOccurrences(); });
    addReviewAction(Precondition::Document, "acceptRemaining", tr("Accept All That Remain"),
                    {Qt::CTRL | Qt::Key_Return}, [this] { applyVerdictToRemaining(Verdict::Correct); });
    addReviewAction(Precondition::Document, "rejectRemaining", tr("Reject All That Remain"),
                    {Qt::CTRL | Qt::Key_Backspace}, [this] { applyVerdictToRemaining(Verdict::Incorrect); });
    m_finishAction = addReviewAction(
        Precondition::Document, "finishNote", tr("Note Is Finished"), {Qt::Key_F}, [this] { toggleDocumentFinished(); },
        "correct");
    m_finishAction->setCheckable(true);
    m_finishAction->setIconVisibleInMenu(false); // Its icon looks like the menu's check mark.
}

bool ReviewActions::isSatisfied(Precondition precondition) const
{
    const ReviewAnnotation *annotation = m_document.getCurrentAnnotation();
    switch (precondition) {
    case Precondition::Document: return m_document.isStored();
    case Precondition::Annotation: return m_document.isStored() && annotation;
    case Precondition::Decision: return m_document.isStored() && annotation && !annotation->isSuggestion();
    case Precondition::TextSelection: return m_document.isStored() && !m_document.getTextSelection().isEmpty();
    }
    return false;
}

void ReviewActions::updateActionStates()
{
    for (const auto &[action, precondition] : MapEntries(m_preconditions))
        action->setEnabled(isSatisfied(precondition));
    for (qsizetype i = 0; i < m_verdictActions.size(); ++i)
        m_verdictActions[i]->setChecked(m_document.getCurrentAnnotation() &&
                                        !m_document.getCurrentAnnotation()->isOpen() &&
                                        m_document.getCurrentAnnotation()->verdict == Verdict(i + 1));
    const QList<MetaTask> &tasks = m_metaAnnotations.getTasks();
    for (qsizetype i = 0; i < m_taskActions.size(); ++i) {
        m_taskActions[i]->setVisible(i < tasks.size());
        m_taskActions[i]->setText(tr("Next Value of %1").arg(escapeMnemonics(tasks.value(i).name)));
    }
    const DocumentSummary *summary = m_session.project.findDocument(m_document.getId());
    m_finishAction->setChecked(summary && summary->isFinished);
    m_finishAction->setIconText(m_finishAction->isChecked() ? tr("Finished") : tr("Finish note (F)"));
}

void ReviewActions::runWithProject(Precondition precondition, const std::function<void()> &handler)
{
    // Creating a project discards the preview options, which can change the CUI of the current annotation.
    const auto getCurrentCui = [this] {
        return m_document.getCurrentAnnotation() ? m_document.getCurrentAnnotation()->cui : QString();
    };
    if (isSatisfied(precondition)) {
        m_fileCommands.projectCommands.ensureProject(
            [this, precondition, handler, getCurrentCui, initialCui = getCurrentCui()] {
                if (isSatisfied(precondition) && getCurrentCui() == initialCui && !m_session.project.isBusy())
                    handler();
            });
    }
    updateActionStates();
}

bool ReviewActions::commitChange(const std::function<ChangeSet(const DocumentReview &)> &change)
{
    return m_session.project.applyEdit([&] { return change(m_document.createReview()); });
}

ReviewAnnotation ReviewActions::confirmValuesIfOpen(const ReviewAnnotation &annotation) const
{
    return annotation.isOpen() ? m_metaAnnotations.confirmValues(annotation) : annotation;
}

void ReviewActions::applyVerdict(Verdict verdict)
{
    const ReviewAnnotation &annotation = *m_document.getCurrentAnnotation();
    if (commitChange([&](const DocumentReview &review) {
            return review.setVerdict(
                isPositiveVerdict(verdict) ? m_metaAnnotations.confirmValues(annotation) : annotation, verdict);
        }))
        m_navigationActions.advanceSelection();
}

void ReviewActions::linkToConcept(const QString &cui)
{
    runWithProject(m_document.getCurrentAnnotation() ? Precondition::Annotation : Precondition::TextSelection, [this,
                                                                                                                cui] {
        if (!m_document.getCurrentAnnotation())
            commitChange(
                [&](const DocumentReview &review) { return review.addAnnotation(m_document.getTextSelection(), cui); });
        else if (commitChange([&](const DocumentReview &review) {
                     return review.setConcept(m_metaAnnotations.confirmValues(*m_document.getCurrentAnnotation()), cui);
                 }))
            m_navigationActions.advanceSelection();
    });
}

void ReviewActions::pickConcept()
{
    const ReviewAnnotation *annotation = m_document.getCurrentAnnotation();
    const DocumentLocation location{m_document.getId(), m_document.getSelectedSpan()};
    const QString spanText = m_document.getText()->getSpanText(location.span);
    const MentionExplanation *mention =
        m_document.getLinkingResult() ? m_document.getLinkingResult()->explanation.findMention(location.span) : nullptr;
    const QStringList candidateCuis =
        getAlternativeCandidates(m_document.getLinkingResult() ? m_document.getLinkingResult()->model.get() : nullptr,
                                 mention, annotation ? annotation->cui : QString());
    if (const auto cui = askForConcept(m_session, location, spanText, candidateCuis, m_window)) {
        m_document.openLocation(location); // Suggestions may have been refreshed meanwhile.
        linkToConcept(*cui);
    }
}

void ReviewActions::applyVerdictToRemaining(Verdict verdict)
{
    std::vector<ReviewAnnotation> openAnnotations;
    for (const ReviewAnnotation &annotation : m_document.getAnnotations()) {
        if (annotation.isOpen())
            openAnnotations.push_back(isPositiveVerdict(verdict) ? m_metaAnnotations.confirmValues(annotation)
                                                                 : annotation);
    }
    constexpr std::size_t backgroundThreshold = 300;
    if (openAnnotations.size() < backgroundThreshold) {
        if (commitChange([&](const DocumentReview &review) { return review.setVerdicts(openAnnotations, verdict); }))
            m_navigationActions.advanceSelection();
        return;
    }
    m_session.project.editInBackground(
        tr("Saving decisions"), [openAnnotations, verdict, id = m_document.getId(),
                                 text = m_document.getText()](const Project &project, const Progress &) {
            return DocumentReview(project, id, text->getOffsets()).setVerdicts(openAnnotations, verdict);
        });
}

void ReviewActions::setBoundaries(Span span)
{
    runWithProject(Precondition::Annotation, [this, span] {
        if (!span.isEmpty())
            commitChange([&](const DocumentReview &review) {
                return review.setSpan(confirmValuesIfOpen(*m_document.getCurrentAnnotation()), span);
            });
    });
}

void ReviewActions::moveBoundaryByWord(bool isStart, int direction)
{
    const DocumentText &text = *m_document.getText();
    Span span = m_document.getCurrentAnnotation()->span;
    int Span::*const edge = isStart ? &Span::start : &Span::end;
    // Skips the word boundaries inside a token, such as those of "2.5".
    for (;;) {
        const int boundary =
            isStart ? text.findNextWordStart(span.start, direction) : text.findNextWordEnd(span.end, direction);
        if (std::exchange(span.*edge, boundary) == boundary)
            return;
        if (m_document.snapToTokens(span).*edge == boundary)
            return setBoundaries(span);
    }
}

void ReviewActions::setMetaAnnotation(const QString &taskName, const QString &value)
{
    runWithProject(Precondition::Annotation, [=, this] {
        const ReviewAnnotation &annotation = *m_document.getCurrentAnnotation();
        if (annotation.isOpen())
            return m_metaAnnotations.setDraftValue(annotation.span, taskName, value);
        commitChange(
            [&](const DocumentReview &review) { return review.setMetaAnnotation(annotation, taskName, value); });
    });
}

void ReviewActions::cycleTaskValue(qsizetype taskIndex)
{
    const MetaTask task = m_metaAnnotations.getTasks().value(taskIndex);
    const ReviewAnnotation &annotation = *m_document.getCurrentAnnotation();
    QStringList values = task.values;
    if (m_metaAnnotations.getSuggestedValue(annotation, task).isEmpty())
        values.append(QString()); // Not set.
    const qsizetype shownIndex = values.indexOf(m_metaAnnotations.getValues(annotation).value(task.name));
    setMetaAnnotation(task.name, values[(shownIndex + 1) % values.size()]);
}

void ReviewActions::editComment()
{
    const ReviewAnnotation annotation = *m_document.getCurrentAnnotation();
    if (const auto comment = askForText(
            m_window, tr("Comment on %1").arg(quoteSpan(m_document.getText()->getOffsets(), annotation.span)),
            annotation.comment))
        commitChange([&](const DocumentReview &review) { return review.setComment(annotation, *comment); });
}

void ReviewActions::createRelation()
{
    const ReviewAnnotation target = *m_document.getCurrentAnnotation();
    const auto sourceIterator =
        std::ranges::find(m_document.getAnnotations(),
                          std::exchange(m_relationSourceSpan, std::nullopt).value_or(Span()), &ReviewAnnotation::span);
    if (sourceIterator == m_document.getAnnotations().end()) {
        m_relationSourceSpan = target.span;
        return m_session.notifier.postStatus(tr("Relating %1: now select the other link and press L again.")
                                                 .arg(quoteSpan(m_document.getText()->getOffsets(), target.span)));
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): annotations may change
    const ReviewAnnotation source = *sourceIterator;
    if (source == target)
        return m_session.notifier.postStatus(tr("No relation was made."));
    const OffsetMap &text = m_document.getText()->getOffsets();
    const QString label =
        askForText(
            m_window, tr("How does %1 relate to %2?").arg(quoteSpan(text, source.span), quoteSpan(text, target.span)),
            m_session.project.getSettings().relationLabels.value(0), m_session.project.getSettings().relationLabels)
            .value_or(QString());
    if (!label.isEmpty())
        commitChange([&](const DocumentReview &review) {
            return review.addRelation(confirmValuesIfOpen(source), confirmValuesIfOpen(target), label);
        });
}

void ReviewActions::applyToOtherOccurrences()
{
    const ReviewAnnotation decision = *m_document.getCurrentAnnotation();
    if (decision.isOpen())
        return m_session.notifier.postStatus(tr("Decide on this link first."));
    OccurrencesDialog dialog(m_session, m_document.getText()->getSpanText(decision.span), decision, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_session.project.editInBackground(tr("Saving decisions"), [decision, occurrences = dialog.getCheckedOccurrences()](
                                                                   const Project &project, const Progress &progress) {
        return propagateDecision(project, decision, occurrences, progress);
    });
}

void ReviewActions::toggleDocumentFinished()
{
    const bool shouldFinish = !m_session.project.findDocument(m_document.getId())->isFinished;
    // In a finished document every span without a verdict counts as no mention, so none may be left open.
    const auto openCount = int(std::ranges::count_if(m_document.getAnnotations(), &ReviewAnnotation::isOpen));
    if (shouldFinish && openCount > 0) {
        m_document.openLocation({m_document.getId(), {}});
        return m_session.notifier.postStatus(
            tr("Decide on the %Ln open link(s) first, or accept them all with %1.", nullptr, openCount)
                .arg(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText)));
    }
    if (commitChange([&](const DocumentReview &review) { return review.setFinished(shouldFinish); }) && shouldFinish)
        m_navigationActions.openNextUnfinished();
}

} // namespace catscope
