#include "ui/workspaces/annotate/document_pane.h"

#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/annotate/link_legend.h"

#include <QDateTime>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace catscope {
namespace {

/// Returns the text of `editor`. toPlainText() is avoided because it replaces no-break spaces with spaces.
QString getRawText(const QPlainTextEdit &editor)
{
    return editor.document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

} // namespace

DocumentPane::DocumentPane(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                           QAction *finishAction)
    : m_session(session), m_document(document), m_metaAnnotations(metaAnnotations),
      m_finishButton(createToolButton(finishAction, Qt::ToolButtonTextBesideIcon)),
      m_importButton(createButton(tr("Add to the notes"), "keepTyped", this, [this] { importTypedText(); })),
      m_editor(new QPlainTextEdit), m_legend(new LinkLegend(session))
{
    m_titleLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_detailsLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_finishButton->setIconSize({14, 14});
    m_finishButton->setFocusPolicy(Qt::NoFocus); // The action has a shortcut; the document view keeps focus.
    m_editor->setObjectName("typedText");
    m_editor->setPlaceholderText(tr("Type or paste text here. Its links appear below."));
    m_editor->setAccessibleName(tr("Text to link"));
    m_editor->setTabChangesFocus(true);
    m_editor->setFixedHeight(fontMetrics().height() * 7);

    QBoxLayout *titleLayout = createVBox({m_titleLabel, m_detailsLabel});
    titleLayout->setSpacing(0);
    QWidget *header = createPanel(createVBox({createHBox({ExpandingWidget{createPanel(titleLayout)}, m_previewLabel,
                                                          m_finishButton, m_importButton}),
                                              m_editor}),
                                  10);
    header->layout()->setContentsMargins(24, 10, 12, 8);
    setContentLayout(
        this, createVBox({header, ExpandingWidget{m_view}, createPanel(createVBox({m_referenceLabel, m_legend}), 6)}));
    layout()->setSpacing(0);
    m_view->setToolTipProvider([this](int spanIndex) { return getToolTip(spanIndex); });
    m_view->setLabelProvider([this](int spanIndex) { return getAssertionLabel(spanIndex); });
    m_view->setSelectionSnapper([this](Span span) { return m_document.snapToTokens(span); });

    connect(&document, &DocumentViewModel::documentChanged, this, &DocumentPane::showDocument);
    connect(&session.project, &ProjectSession::blindModeChanged, this, &DocumentPane::showDetails);
    connect(&document, &DocumentViewModel::annotationsChanged, this, &DocumentPane::showAnnotations);
    connect(&document, &DocumentViewModel::selectionChanged, this, [this] {
        showSelection();
        if (const Span span = m_document.getSelectedSpan(); !span.isEmpty())
            m_view->scrollToSpan(span);
    });
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, [this] {
        m_view->setSectionHeadings(m_metaAnnotations.getSectionHeadings());
        showEvidence();
    });
    connect(m_view, &DocumentView::textSelected, &document, &DocumentViewModel::selectText);
    connect(m_view, &DocumentView::spanClicked, this, [this](int spanIndex) {
        const int annotationIndex = m_annotationIndexBySpan[std::size_t(spanIndex)];
        annotationIndex < 0 ? m_document.selectText(m_view->getSpans()[std::size_t(spanIndex)].span)
                            : m_document.selectAnnotation(annotationIndex);
    });
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] { m_document.openTypedText(getRawText(*m_editor)); });
    connect(m_legend, &LinkLegend::changed, this, &DocumentPane::showAnnotations);
    showDocument();
}

void DocumentPane::startTextInput()
{
    m_document.openTypedText(getRawText(*m_editor));
    m_editor->setFocus();
}

void DocumentPane::showText(const QString &text, Span span)
{
    m_editor->setPlainText(text);
    m_document.openTypedText(text); // The editor drops carriage returns from its copy of `text`.
    m_document.selectText(span);
}

void DocumentPane::importTypedText()
{
    const QString name = tr("Typed %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm:ss"));
    DocumentId documentId = 0;
    m_session.project.applyEdit([&] {
        const ImportResult report =
            importDocument(m_session.project.getProject(), name, m_document.getText()->getUtf8());
        documentId = report.firstDocumentId;
        return report.changes;
    });
    m_document.openLocation({documentId, {}});
    m_view->setFocus();
}

void DocumentPane::showDocument()
{
    const bool isTyped = m_document.getId() == DocumentViewModel::typedTextId;
    const DocumentSummary *summary = m_session.project.findDocument(m_document.getId());
    m_titleLabel->setText(summary ? summary->name : tr("Try some text"));
    showDetails();
    m_finishButton->setVisible(summary != nullptr);
    m_editor->setVisible(isTyped);
    m_importButton->setVisible(isTyped);
    m_importButton->setEnabled(m_document.getText()->getLength() > 0);
    m_legend->clearHighlight();
    m_view->setText(m_document.getText());
}

void DocumentPane::showDetails()
{
    const DocumentSummary *summary = m_session.project.findDocument(m_document.getId());
    QStringList details;
    if (summary && !summary->patientId.isEmpty())
        details.append(tr("Patient %1").arg(summary->patientId));
    if (summary && !summary->date.isEmpty())
        details.append(summary->date);
    if (m_document.isBlind())
        details.append(tr("Blind review is on, so no links are shown."));
    m_detailsLabel->setText(details.join("  ·  "));
    m_detailsLabel->setVisible(!details.isEmpty());
}

void DocumentPane::showAnnotations()
{
    static const std::map<Span, PreviewDiff> emptyDiffs;
    const auto &previewDiffs = m_document.getLinkingResult() ? m_document.getLinkingResult()->previewDiffs : emptyDiffs;
    const auto &annotations = m_document.getAnnotations();
    std::vector<SpanDecoration> spans;
    m_annotationIndexBySpan.clear();
    std::map<LinkLegend::Category, int> countsByCategory;
    auto diffIterator = previewDiffs.begin();
    const auto addRemovedSpansBefore = [&](int position) {
        for (; diffIterator != previewDiffs.end() && diffIterator->first.start < position; ++diffIterator) {
            const auto rangeBegin =
                std::ranges::lower_bound(annotations, diffIterator->first.start, {},
                                         [](const ReviewAnnotation &annotation) { return annotation.span.start; });
            const auto rangeEnd =
                std::ranges::find_if(rangeBegin, annotations.end(), [&](const ReviewAnnotation &annotation) {
                    return annotation.span.start > diffIterator->first.start;
                });
            if (std::ranges::find(rangeBegin, rangeEnd, diffIterator->first, &ReviewAnnotation::span) == rangeEnd) {
                spans.push_back(
                    {diffIterator->first, theme::getMutedColor(), Verdict::Unreviewed, PreviewDiff::Removed});
                m_annotationIndexBySpan.push_back(-1);
            }
        }
    };
    for (const ReviewAnnotation &annotation : annotations) {
        addRemovedSpansBefore(annotation.span.start);
        const LinkLegend::Category category = m_legend->getCategory(annotation.cui);
        ++countsByCategory[category];
        spans.push_back({annotation.span, getTypeColor(category), annotation.verdict,
                         previewDiffs.contains(annotation.span) ? PreviewDiff::Changed : PreviewDiff::None,
                         m_legend->isDimmed(category), annotation.isPropagated, annotation.fragments});
        m_annotationIndexBySpan.push_back(int(&annotation - annotations.data()));
    }
    addRemovedSpansBefore(std::numeric_limits<int>::max());
    m_view->setSpans(std::move(spans));
    m_previewLabel->setText(m_document.getPreviewOptions()
                                ? tr("Trying other settings: %Ln link(s) marked ◆", nullptr, int(previewDiffs.size()))
                                : QString());
    m_legend->showCounts(countsByCategory);
    showReferences();
    showSelection();
}

void DocumentPane::showReferences()
{
    const auto &annotations = m_document.getAnnotations();
    std::vector<ReferenceMark> marks;
    QStringList sourceNames;
    for (const ReferenceAnnotation &reference : m_document.getReferences()) {
        const auto sameStart = std::ranges::equal_range(annotations, reference.span.start, {},
                                                        [](const ReviewAnnotation &link) { return link.span.start; });
        const bool isMatched = std::ranges::any_of(sameStart, [&](const ReviewAnnotation &link) {
            return link.span == reference.span && link.cui == reference.cui && !isRejected(link.verdict);
        });
        const QString label = tr("%1: %2").arg(reference.sourceName, m_session.model.getConceptName(reference.cui));
        marks.push_back({reference.span, isMatched ? QString() : label});
        appendUnique(sourceNames, {reference.sourceName});
    }
    m_view->setReferenceMarks(std::move(marks));
    m_referenceLabel->setText(
        tr("Bracket below the words: %1. It is labelled where it differs.").arg(sourceNames.join(", ")));
    m_referenceLabel->setVisible(!sourceNames.isEmpty());
}

void DocumentPane::showSelection()
{
    const auto spanIterator = std::ranges::find(m_annotationIndexBySpan, m_document.getCurrentIndex());
    m_view->setCurrentIndex(m_document.getCurrentAnnotation() ? int(spanIterator - m_annotationIndexBySpan.begin())
                                                              : -1);
    m_view->setSelection(m_document.getTextSelection());
    showEvidence();
}

void DocumentPane::showEvidence()
{
    std::vector<MetaEvidence> evidence;
    if (const ReviewAnnotation *annotation = m_document.getCurrentAnnotation()) {
        for (const auto &taskPrediction : m_metaAnnotations.getPredictions(annotation->span)) {
            if (!taskPrediction.prediction->evidence.empty())
                evidence.push_back(taskPrediction.prediction->evidence.front());
        }
    }
    m_view->setEvidence(std::move(evidence));
}

const ReviewAnnotation *DocumentPane::findAnnotation(int spanIndex) const
{
    const auto index = std::size_t(m_annotationIndexBySpan[std::size_t(spanIndex)]);
    return index < m_document.getAnnotations().size() ? &m_document.getAnnotations()[index] : nullptr;
}

QString DocumentPane::getAssertionLabel(int spanIndex) const
{
    const ReviewAnnotation *annotation = findAnnotation(spanIndex);
    return !annotation || isRejected(annotation->verdict) ? QString()
                                                          : m_metaAnnotations.formatAssertionLabel(*annotation);
}

QString DocumentPane::getToolTip(int spanIndex) const
{
    const ReviewAnnotation *annotation = findAnnotation(spanIndex);
    if (!annotation)
        return tr("No longer linked under the settings being tried");
    const Model *model = m_session.model.getModel().get();
    QStringList lines{m_session.model.getConceptName(annotation->cui)};
    if (const ConceptId id = model ? model->findConcept(annotation->cui) : noId; id != noId)
        lines.append(formatConceptSummary(*model, id));
    const QMap<QString, QString> values = m_metaAnnotations.getValues(*annotation);
    for (const MetaTask &task : m_metaAnnotations.getTasks()) {
        const bool isBuiltInDefault =
            getAssertionTasks().contains(task) && values.value(task.name) == task.values.first();
        if (values.contains(task.name) && !isBuiltInDefault)
            lines.append(tr("%1: %2").arg(task.name, values[task.name]));
    }
    const QString verdict = getVerdictLabel(annotation->verdict);
    lines.append(annotation->isPropagated ? tr("%1, copied and not confirmed").arg(verdict) : verdict);
    if (!annotation->origin.isEmpty() && annotation->isSuggestion())
        lines.append(tr("Follows from a decision elsewhere"));
    return lines.join('\n');
}

} // namespace catscope
