#pragma once

#include "core/project/review.h"
#include "ui/session/session.h"
#include "ui/workspaces/annotate/document_text.h"
#include "ui/workspaces/annotate/span_painter.h"

#include <QTimer>

namespace catscope {

/// The model's output for the current document, under the model's options or the preview options.
struct DocumentLinkingResult {
    ModelPtr model;
    LinkerOptions options;
    Explanation explanation;
    std::vector<Suggestion> suggestions;
    std::map<Span, PreviewDiff> previewDiffs; ///< Relative to the model's options.
    std::map<Span, QString> baselineCuis;     ///< Baseline CUI of each changed span.
};

/// State of the current document: its annotations, the selection, and the linker's explanation.
class DocumentViewModel : public QObject {
    Q_OBJECT
public:
    /// Document id of typed or pasted text that is not stored in the project.
    static constexpr DocumentId typedTextId = -1;

    explicit DocumentViewModel(Session &session);

    DocumentId getId() const { return m_id; }
    bool isStored() const { return m_id > 0; }
    bool isBlind() const { return m_session.project.isDocumentBlind(m_id); }
    const std::shared_ptr<const DocumentText> &getText() const { return m_text; }
    const std::vector<ReviewAnnotation> &getAnnotations() const { return m_annotations; }
    const std::map<qint64, Relation> &getRelations() const { return m_relations; }
    /// Empty in blind review, because they may be the model's links.
    std::span<const ReferenceAnnotation> getReferences() const;
    /// Null until linking has finished, if there is no model, and in blind review.
    const std::shared_ptr<const DocumentLinkingResult> &getLinkingResult() const { return m_linkingResult; }
    /// Returns `span` with each edge moved to the nearest boundary of the model's tokens, or of words without a model.
    Span snapToTokens(Span span) const;
    DocumentReview createReview() const { return {m_session.project.getProject(), m_id, m_text->getOffsets()}; }

    /// At most one of an annotation and a text range is selected.
    int getCurrentIndex() const { return m_currentIndex; }
    const ReviewAnnotation *getCurrentAnnotation() const
    {
        return m_currentIndex < 0 ? nullptr : &m_annotations[std::size_t(m_currentIndex)];
    }
    Span getTextSelection() const { return m_selection; }
    Span getSelectedSpan() const { return getCurrentAnnotation() ? getCurrentAnnotation()->span : m_selection; }

    /// Opens the document of `location` and selects the annotation at its span, or the text if there is no such
    /// annotation. An empty span selects the first unreviewed annotation.
    void openLocation(DocumentLocation location);
    void openTypedText(const QString &text);
    void selectAnnotation(int index);
    void selectText(Span span);
    void saveLocation();

    const std::optional<LinkerOptions> &getPreviewOptions() const { return m_previewOptions; }
    void setPreviewOptions(const std::optional<LinkerOptions> &options);

signals:
    void documentChanged();
    void annotationsChanged();
    void selectionChanged();
    void linkingResultChanged();
    void previewOptionsChanged();

private:
    /// Throws, and changes nothing, if a stored document cannot be read.
    void loadDocument(DocumentId id, std::string text);

    void applyDecisionChanges(const std::map<qint64, std::optional<ReviewAnnotation>> &changedDecisions);

    void reloadSuggestions();
    void rebuildAnnotations();
    void selectSpan(Span span);
    void startLinking();
    void setLinkingResult(const std::shared_ptr<const DocumentLinkingResult> &linkingResult);
    void applyChangeSet(const ChangeSet &changeSet);
    void ensureValidDocument();

    Session &m_session;
    DocumentId m_id = 0;
    std::shared_ptr<const DocumentText> m_text = std::make_shared<DocumentText>();
    std::vector<ReviewAnnotation> m_decisions;
    std::vector<Suggestion> m_suggestions;
    std::map<qint64, Relation> m_relations;
    std::vector<ReviewAnnotation> m_annotations;
    std::vector<ReferenceAnnotation> m_references; ///< Sorted by span.
    int m_currentIndex = -1;
    Span m_selection;
    bool m_isInitialSelectionPending = false;

    std::optional<LinkerOptions> m_previewOptions;
    std::shared_ptr<const DocumentLinkingResult> m_linkingResult;
    LatestJob m_linkingJob{m_session.jobRunner, this};
    QTimer m_saveLocationTimer;
};

} // namespace catscope
