#include "ui/workspaces/annotate/evidence_panel.h"

#include <QApplication>

namespace catscope {

EvidencePanel::EvidencePanel(DocumentViewModel &document, MetaAnnotationModel &metaAnnotations)
    : m_document(document), m_metaAnnotations(metaAnnotations)
{
    m_label->setTextFormat(Qt::RichText);
    setContentLayout(this, createVBox({m_label}));
    for (const auto signal : {&DocumentViewModel::selectionChanged, &DocumentViewModel::annotationsChanged})
        connect(&document, signal, this, &EvidencePanel::refresh);
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, &EvidencePanel::refresh);
    refresh();
}

void EvidencePanel::refresh()
{
    QString html;
    if (const ReviewAnnotation *annotation = m_document.getCurrentAnnotation()) {
        for (const auto &taskPrediction : m_metaAnnotations.getPredictions(annotation->span)) {
            const bool isBuiltInDefault = taskPrediction.prediction->valueIndex == 0 &&
                                          taskPrediction.prediction->evidence.empty() &&
                                          taskPrediction.classifier->getMethod() != "metacat";
            if (!isBuiltInDefault)
                html += "<p style='margin:0 0 6px 0'>" + formatPrediction(taskPrediction, annotation->span) + "</p>";
        }
    }
    m_label->setText(html);
    setVisible(!html.isEmpty());
}

QString EvidencePanel::formatPrediction(const MetaAnnotationModel::TaskPrediction &taskPrediction, Span mention) const
{
    constexpr std::size_t maxEvidenceCount = 3;
    const MetaAnnotationPrediction &prediction = *taskPrediction.prediction;
    QString heading = tr("Suggested %1: %2").arg(taskPrediction.classifier->getTask(), taskPrediction.getValue());
    if (taskPrediction.classifier->getMethod() != "rules")
        heading += u" (%1%)"_s.arg(qRound(100 * prediction.confidence));
    QStringList lines{"<b>" + heading.toHtmlEscaped() + "</b>"};
    for (const MetaEvidence &evidence :
         std::span(prediction.evidence).first(std::min(prediction.evidence.size(), maxEvidenceCount)))
        lines.append(evidence.kind == MetaEvidence::Trigger ? formatTriggerSnippet(evidence, mention)
                                                            : evidence.label.toHtmlEscaped());
    return lines.join("<br>");
}

QString EvidencePanel::formatTriggerSnippet(const MetaEvidence &trigger, Span mention) const
{
    constexpr int maxLength = 60;
    const auto formatText = [this](Span span, Qt::TextElideMode elideMode) {
        static const QRegularExpression whitespace(u"\\s+"_s);
        const DocumentText &text = *m_document.getText();
        QString excerpt;
        if (span.getLength() > maxLength)
            excerpt = elideMode == Qt::ElideLeft ? u'…' + text.getSpanText({span.end - maxLength, span.end})
                                                 : text.getSpanText({span.start, span.start + maxLength}) + u'…';
        else if (!span.isEmpty())
            excerpt = text.getSpanText(span);
        return excerpt.replace(whitespace, " ").toHtmlEscaped();
    };
    // A scope lies before its trigger, after it, or on both sides. It always includes the mention.
    const Span scope{std::min(trigger.scope.start, mention.start), std::max(trigger.scope.end, mention.end)};
    return u"<u>%1</u><b style='background-color:%2'>%3</b><u>%4</u>"_s.arg(
        formatText({scope.start, trigger.span.start}, Qt::ElideLeft),
        QApplication::palette().color(QPalette::Highlight).name(), formatText(trigger.span, Qt::ElideRight),
        formatText({trigger.span.end, scope.end}, Qt::ElideRight));
}

} // namespace catscope
