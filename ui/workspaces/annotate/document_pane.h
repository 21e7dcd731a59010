#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/document_view.h"
#include "ui/workspaces/annotate/meta_annotation_model.h"

class QPlainTextEdit;

namespace catscope {

class LinkLegend;

/// Shows the current document with its title and legend, and the editor for typed text.
class DocumentPane : public QWidget {
    Q_OBJECT
public:
    DocumentPane(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                 QAction *finishAction);

    DocumentView *getView() const { return m_view; }
    void startTextInput();
    void showText(const QString &text, Span span);

private:
    void showDocument();
    void showAnnotations();
    void showSelection();
    void showDetails();
    void showReferences();
    void showEvidence();
    /// Returns null for a link that the preview options would remove.
    const ReviewAnnotation *findAnnotation(int spanIndex) const;
    QString getAssertionLabel(int spanIndex) const;
    QString getToolTip(int spanIndex) const;
    void importTypedText();

    Session &m_session;
    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    QLabel *m_detailsLabel = createCaption({}, TextStyle::Muted, "noteDetails");
    QLabel *m_titleLabel = createCaption({}, TextStyle::Heading, "noteTitle");
    QLabel *m_previewLabel = createCaption({}, TextStyle::Muted, "trialNotice");
    QToolButton *m_finishButton;
    QPushButton *m_importButton;
    QPlainTextEdit *m_editor;
    DocumentView *m_view = new DocumentView;
    QLabel *m_referenceLabel = createLabel({}, TextStyle::Muted, "referenceLegend");
    LinkLegend *m_legend;
    std::vector<int> m_annotationIndexBySpan; ///< -1 for a link that the preview options would remove.
};

} // namespace catscope
