#include "ui/workspaces/study/highlighted_documents_view.h"

#include "core/text/offset_map.h"
#include "ui/widgets/theme.h"

namespace catscope {

HighlightedDocumentsView::HighlightedDocumentsView()
{
    setObjectName("adjudicationText");
    setAccessibleName(tr("Text of the notes"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
}

void HighlightedDocumentsView::setDocuments(const std::vector<HighlightedDocument> &documents)
{
    clear();
    m_highlights.clear();
    m_highlightIndex = 0;
    m_firstDocumentId = documents.empty() ? 0 : documents.front().id;
    for (const HighlightedDocument &source : documents)
        appendDocument(source);
    scrollToCurrentHighlight();
}

// Inserts through a QTextCursor, so that the text is never interpreted as HTML.
void HighlightedDocumentsView::appendDocument(const HighlightedDocument &source)
{
    QTextCharFormat boldFormat;
    boldFormat.setFontWeight(QFont::DemiBold);
    QTextCharFormat secondaryFormat;
    secondaryFormat.setFontUnderline(true);
    QTextCharFormat primaryFormat = boldFormat;
    primaryFormat.setFontUnderline(true);
    primaryFormat.setBackground(theme::applyOpacity(theme::getAccentColor(), 0.3));

    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText((cursor.atStart() ? QString() : u"\n\n"_s) + source.title + '\n', boldFormat);
    const int textPosition = cursor.position();
    // QTextCursor would merge CR LF into one character, which shifts the offsets.
    cursor.insertText(toQString(source.text).replace('\r', ' '), QTextCharFormat());
    const OffsetMap offsets(source.text);
    const auto highlightSpans = [&](const std::vector<Span> &spans, const QTextCharFormat &format) {
        for (const Span span : spans) {
            cursor.setPosition(textPosition + offsets.toUtf16(span.start));
            m_highlights.push_back({{source.id, span}, cursor.position()});
            cursor.setPosition(textPosition + offsets.toUtf16(span.end), QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(format);
        }
    };
    highlightSpans(source.primarySpans, primaryFormat);
    highlightSpans(source.secondarySpans, secondaryFormat);
}

void HighlightedDocumentsView::showNextHighlight()
{
    if (!m_highlights.empty())
        m_highlightIndex = (m_highlightIndex + 1) % m_highlights.size();
    scrollToCurrentHighlight();
}

DocumentLocation HighlightedDocumentsView::getCurrentLocation() const
{
    return m_highlights.empty() ? DocumentLocation{m_firstDocumentId, {}} : m_highlights[m_highlightIndex].location;
}

void HighlightedDocumentsView::scrollToCurrentHighlight()
{
    QTextCursor cursor(document());
    cursor.setPosition(m_highlights.empty() ? 0 : m_highlights[m_highlightIndex].position);
    setTextCursor(cursor);
    centerCursor();
}

} // namespace catscope
