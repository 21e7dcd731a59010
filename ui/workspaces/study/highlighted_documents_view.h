#pragma once

#include "core/project/review_document.h"

#include <QPlainTextEdit>

namespace catscope {

struct HighlightedDocument {
    DocumentId id = 0;
    QString title;
    std::string text;
    std::vector<Span> primarySpans{};
    std::vector<Span> secondarySpans{}; ///< Underlined only.
};

/// Shows the text of documents one after another, read-only, with highlighted spans.
class HighlightedDocumentsView : public QPlainTextEdit {
    Q_OBJECT
public:
    HighlightedDocumentsView();

    /// Scrolls to the first highlight.
    void setDocuments(const std::vector<HighlightedDocument> &documents);
    void showNextHighlight();
    qsizetype countHighlights() const { return std::ssize(m_highlights); }
    /// Returns the highlight that was scrolled to last or, without one, the first document.
    DocumentLocation getCurrentLocation() const;

private:
    struct Highlight {
        DocumentLocation location;
        int position = 0; ///< In the QTextDocument.
    };

    void appendDocument(const HighlightedDocument &source);
    void scrollToCurrentHighlight();

    std::vector<Highlight> m_highlights;
    std::size_t m_highlightIndex = 0;
    DocumentId m_firstDocumentId = 0;
};

} // namespace catscope
