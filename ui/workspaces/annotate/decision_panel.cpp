#include "ui/workspaces/annotate/decision_panel.h"

#include "core/linking/explanation_text.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/session/review_session.h"
#include "ui/workspaces/annotate/meta_annotation_form.h"

#include <QAction>
#include <QHeaderView>

namespace catscope {

DecisionPanel::DecisionPanel(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                             ReviewActions &actions)
    : m_session(session), m_document(document), m_metaAnnotations(metaAnnotations), m_actions(actions),
      m_verdictPanel(createVerdictButtons()),
      m_addLinkButton(createToolButton(actions.getAddLinkAction(), Qt::ToolButtonTextBesideIcon)),
      m_taskPanel(new MetaAnnotationForm(document, metaAnnotations, actions)),
      m_relationTable(new Table("relations", tr("Relations"), {{tr("Relation")}})),
      m_removeRelationButton(createButton(tr("Remove relation"), "removeRelation", this, [this] {
          if (const auto row = std::size_t(m_relationTable->getCurrentRow()); row < m_relationIds.size())
              m_session.project.applyEdit([&] { return m_document.createReview().removeRelation(m_relationIds[row]); });
      }))
{
    m_relationTable->horizontalHeader()->hide();
    m_relationTable->setMaxVisibleRows(4);
    QBoxLayout *headingLayout = createVBox({m_spanTextLabel, m_conceptNameLabel, m_conceptSummaryLabel});
    headingLayout->setSpacing(2);
    setContentLayout(this,
                     createVBox({headingLayout, m_verdictPanel, createHBox({m_addLinkButton, Stretch()}), m_taskPanel,
                                 m_statusLabel, m_relationTable, createHBox({Stretch(), m_removeRelationButton})}));
    for (const auto signal : {&DocumentViewModel::selectionChanged, &DocumentViewModel::annotationsChanged})
        connect(&document, signal, this, &DecisionPanel::refresh);
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, &DecisionPanel::refresh);
    connect(&session.model, &ModelSession::modelChanged, this, &DecisionPanel::refresh);
    refresh();
}

QWidget *DecisionPanel::createVerdictButtons()
{
    QBoxLayout *buttonLayout = createHBox({});
    buttonLayout->setSpacing(4);
    for (QAction *action : m_actions.getVerdictActions()) {
        QToolButton *button = createToolButton(action, Qt::ToolButtonTextUnderIcon);
        QFont smallFont = button->font();
        smallFont.setPointSizeF(smallFont.pointSizeF() * 0.85);
        button->setFont(smallFont);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(action->iconText()) + 10);
        button->setFocusPolicy(Qt::NoFocus); // Each action has a shortcut; the document view keeps focus.
        buttonLayout->addWidget(button, 1);
    }
    return createPanel(buttonLayout);
}

void DecisionPanel::refresh()
{
    const ReviewAnnotation *annotation = m_document.getCurrentAnnotation();
    const bool hasTextSelection = !m_document.getTextSelection().isEmpty();
    m_spanTextLabel->setVisible(annotation != nullptr);
    m_verdictPanel->setVisible(annotation && m_document.isStored());
    m_taskPanel->setVisible(annotation && m_document.isStored());
    m_addLinkButton->setVisible(hasTextSelection && m_document.isStored());
    if (annotation)
        return showAnnotation(*annotation);

    m_relationTable->hide();
    m_removeRelationButton->hide();
    showStatusLines(formatRemovedLink() + formatReferences());
    m_conceptSummaryLabel->setVisible(!hasTextSelection);
    m_conceptNameLabel->setText(hasTextSelection
                                    ? quoteSpan(m_document.getText()->getOffsets(), m_document.getTextSelection())
                                    : tr("Nothing selected"));
    m_conceptSummaryLabel->setText(m_document.isBlind()
                                       ? tr("Blind review: select words, then press A to link them.")
                                       : tr("Click a link, or step through them with ← and →. Select other "
                                            "words to learn why they are not linked."));
}

void DecisionPanel::showAnnotation(const ReviewAnnotation &annotation)
{
    const Model *model = m_session.model.getModel().get();
    const ConceptId id = model ? model->findConcept(annotation.cui) : noId;
    QStringList quotedFragments;
    for (const Span fragment : annotation.fragments.empty() ? std::vector{annotation.span} : annotation.fragments)
        quotedFragments.append(quoteSpan(m_document.getText()->getOffsets(), fragment));
    m_spanTextLabel->setText(quotedFragments.join(" … "));
    m_conceptNameLabel->setText(m_session.model.getConceptName(annotation.cui));
    m_conceptSummaryLabel->setText(id != noId ? formatConceptSummary(*model, id)
                                   : model    ? tr("Not in this model")
                                              : QString());
    m_conceptSummaryLabel->setToolTip(formatPlainToolTip(id != noId ? formatConceptDetails(*model, id) : QString()));
    m_conceptSummaryLabel->show();

    showStatusLines(formatDecisionState(annotation) + formatReferences());
    showRelations(annotation);
}

void DecisionPanel::showStatusLines(const QStringList &lines)
{
    m_statusLabel->setText(lines.join('\n'));
    m_statusLabel->setVisible(!lines.isEmpty());
}

QStringList DecisionPanel::formatRemovedLink() const
{
    const Span span = m_document.getTextSelection();
    const auto &linkingResult = m_document.getLinkingResult();
    if (!linkingResult || !m_document.isStored() ||
        !std::ranges::contains(linkingResult->suggestions, span, &Suggestion::span))
        return {};
    const auto decisions = m_session.review->phrases.getRules().findDecisions(
        computePhraseKey(m_document.getText()->getOffsets().slice(span)));
    const auto rejection = std::ranges::find_if(decisions, [this](const PhraseDecision *decision) {
        return decision->isRejection() && (!decision->isLocal || decision->source.documentId == m_document.getId());
    });
    QStringList lines;
    if (rejection != decisions.end()) {
        m_session.notifier.runReportingErrors([&] {
            lines = {tr("The model’s link here was removed."),
                     describeOrigin(m_session.project.getProject(), (*rejection)->getOrigin())};
        });
    }
    return lines;
}

QStringList DecisionPanel::formatReferences() const
{
    QStringList lines;
    for (const ReferenceAnnotation &reference : m_document.getReferences()) {
        if (reference.span.overlaps(m_document.getSelectedSpan()))
            lines.append(tr("%1: %2 is %3")
                             .arg(reference.sourceName, quoteSpan(m_document.getText()->getOffsets(), reference.span),
                                  m_session.model.getConceptName(reference.cui)));
    }
    return lines;
}

QStringList DecisionPanel::formatDecisionState(const ReviewAnnotation &annotation) const
{
    QStringList lines;
    if (annotation.isSuggestion() && !annotation.origin.isEmpty()) {
        m_session.notifier.runReportingErrors(
            [&] { appendUnique(lines, {describeOrigin(m_session.project.getProject(), annotation.origin)}); });
    } else if (annotation.isPropagated) {
        const Verdict confirmingVerdict = isPositiveVerdict(annotation.verdict) ? Verdict::Correct : annotation.verdict;
        lines.append(tr("%1, copied from the same words elsewhere. Press %2 to confirm it here.")
                         .arg(getVerdictLabel(annotation.verdict))
                         .arg(int(confirmingVerdict)));
    } else if (annotation.verdict != Verdict::Unreviewed) {
        const QString verdictText = annotation.isManuallyCreated && annotation.verdict == Verdict::Correct
                                        ? tr("Added")
                                        : getVerdictLabel(annotation.verdict);
        lines.append(annotation.user.isEmpty() ? verdictText : tr("%1, by %2").arg(verdictText, annotation.user));
    }
    if (m_document.isStored() && !annotation.isPropagated && !isRejected(annotation.verdict) &&
        m_metaAnnotations.getValues(annotation) != annotation.metaAnnotations)
        lines.append(annotation.isOpen() ? tr("Press 1 to accept the link with these values.")
                                         : tr("Press 1 to confirm the values that have no ✓."));
    if (!annotation.replacedCui.isEmpty())
        lines.append(tr("In place of %1").arg(m_session.model.getConceptName(annotation.replacedCui)));
    if (!annotation.comment.isEmpty())
        lines.append(tr("Comment: %1").arg(annotation.comment));
    if (const auto &linkingResult = m_document.getLinkingResult();
        linkingResult && linkingResult->baselineCuis.contains(annotation.span)) {
        const QString baselineCui = linkingResult->baselineCuis.at(annotation.span);
        lines.append(
            baselineCui.isEmpty()
                ? tr("With the model’s own settings this is not linked.")
                : tr("With the model’s own settings this is %1.").arg(m_session.model.getConceptName(baselineCui)));
    }
    return lines;
}

void DecisionPanel::showRelations(const ReviewAnnotation &annotation)
{
    const auto getQuotedText = [this](qint64 id) {
        const auto iterator = std::ranges::find(m_document.getAnnotations(), id, &ReviewAnnotation::id);
        return iterator == m_document.getAnnotations().end()
                   ? QString()
                   : quoteSpan(m_document.getText()->getOffsets(), iterator->span);
    };
    QList<QList<Cell>> rows;
    m_relationIds.clear();
    for (const auto &[id, relation] : m_document.getRelations()) {
        if (relation.fromAnnotationId == annotation.id || relation.toAnnotationId == annotation.id) {
            rows.append(QList<Cell>{u"%1 → %2 → %3"_s.arg(getQuotedText(relation.fromAnnotationId), relation.label,
                                                          getQuotedText(relation.toAnnotationId))});
            m_relationIds.push_back(id);
        }
    }
    m_relationTable->setRows(rows);
    m_relationTable->setCurrentRow(0);
    m_relationTable->setVisible(!rows.isEmpty());
    m_removeRelationButton->setVisible(!rows.isEmpty());
}

} // namespace catscope
