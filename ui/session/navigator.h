#pragma once

#include "core/project/review_document.h"

#include <QObject>

namespace catscope {

/// An annotation from another source, such as gold or another annotator, that is drawn together with a document's own.
struct ReferenceAnnotation {
    Span span;
    QString cui;
    QString sourceName;
};

/// Routes navigation requests between workspaces, so that no workspace depends on another.
class Navigator : public QObject {
    Q_OBJECT
public:
    void showLocation(DocumentLocation location) { emit locationRequested(location, {}); }
    /// Shows text that is not stored in the project, with `span` selected.
    void showText(const QString &text, Span span) { emit textRequested(text, span, {}); }
    /// Draws `references` in the document that showLocation() or showText() has just opened, until another is opened.
    void showReferences(const std::vector<ReferenceAnnotation> &references)
    {
        emit referencesRequested(references, {});
    }
    /// Restricts Annotate's document list to `documentIds`, labelled `title`, and opens the first unfinished one.
    void showDocuments(const QString &title, const std::vector<DocumentId> &documentIds)
    {
        emit documentsRequested(title, documentIds, {});
    }
    void showConcept(const QString &cui) { emit conceptRequested(cui, {}); }
    /// Shows the row of `phrase` and `cui` in the Phrases workspace.
    void showPhrase(const QString &phrase, const QString &cui) { emit phraseRequested(phrase, cui, {}); }
    /// `name` is that of the workspace's directory, such as "study".
    void showWorkspace(const QString &name) { emit workspaceRequested(name, {}); }

signals:
    void locationRequested(catscope::DocumentLocation location, QPrivateSignal);
    void textRequested(const QString &text, catscope::Span span, QPrivateSignal);
    void referencesRequested(const std::vector<catscope::ReferenceAnnotation> &references, QPrivateSignal);
    void documentsRequested(const QString &title, const std::vector<catscope::DocumentId> &documentIds, QPrivateSignal);
    void conceptRequested(const QString &cui, QPrivateSignal);
    void phraseRequested(const QString &phrase, const QString &cui, QPrivateSignal);
    void workspaceRequested(const QString &name, QPrivateSignal);
};

} // namespace catscope
