#include "ui/workspaces/annotate/concept_list_panel.h"

namespace catscope {

ConceptListPanel::ConceptListPanel(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations)
    : Table("noteConcepts", tr("Concepts in this note"), {{tr("In this note")}, {{}, 12}, {tr("Reviewed"), 6, true}}),
      m_session(session), m_document(document), m_metaAnnotations(metaAnnotations)
{
    setMaxVisibleRows(7);
    connect(&document, &DocumentViewModel::documentChanged, this, &ConceptListPanel::updateRows);
    connect(&document, &DocumentViewModel::annotationsChanged, this, &ConceptListPanel::updateRows);
    connect(&metaAnnotations, &MetaAnnotationModel::changed, this, &Table::refresh);
    connect(this, &Table::rowActivated, this, &ConceptListPanel::selectNextMention);
    connect(this, &Table::clicked, this, [this] { selectNextMention(getCurrentRow()); });
    hide();
}

void ConceptListPanel::updateRows()
{
    const int previousRow = getCurrentRow();
    m_concepts.clear();
    QHash<QString, std::size_t> rowByCui;
    int annotationIndex = -1;
    for (const ReviewAnnotation &annotation : m_document.getAnnotations()) {
        ++annotationIndex;
        if (isRejected(annotation.verdict))
            continue;
        if (!rowByCui.contains(annotation.cui)) {
            rowByCui.insert(annotation.cui, m_concepts.size());
            m_concepts.push_back({annotation.cui});
        }
        ConceptMentions &mentions = m_concepts[rowByCui.value(annotation.cui)];
        mentions.annotationIndices.push_back(annotationIndex);
        mentions.decidedCount += annotation.isOpen() ? 0 : 1;
    }
    setRows(m_concepts.size(),
            [this](int row, int column) { return createCell(m_concepts[std::size_t(row)], column); });
    if (hasFocus())
        setCurrentRow(previousRow);
    setVisible(!m_concepts.empty());
}

Cell ConceptListPanel::createCell(const ConceptMentions &mentions, int column) const
{
    if (column == 0)
        return m_session.model.getConceptName(mentions.cui);
    if (column == 2)
        return Cell::createMuted(u"%1/%2"_s.arg(mentions.decidedCount).arg(mentions.annotationIndices.size()));
    // A label is shown only if every mention has one, so that it never hides an affirmed mention.
    QStringList labels;
    for (const int annotationIndex : mentions.annotationIndices) {
        const QString label =
            m_metaAnnotations.formatAssertionLabel(m_document.getAnnotations()[std::size_t(annotationIndex)]);
        if (label.isEmpty())
            return {};
        appendUnique(labels, {label});
    }
    return Cell::createMuted(labels.join(", "));
}

void ConceptListPanel::selectNextMention(int row)
{
    if (std::size_t(row) >= m_concepts.size())
        return;
    const std::vector<int> &indices = m_concepts[std::size_t(row)].annotationIndices;
    const auto currentMention = std::ranges::find(indices, m_document.getCurrentIndex());
    m_document.selectAnnotation(indices.end() - currentMention > 1 ? *(currentMention + 1) : indices.front());
}

} // namespace catscope
