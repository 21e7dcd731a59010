#pragma once

#include "ui/session/session.h"

namespace catscope {

/// Imports document files into the project.
class DocumentCommands : public QObject {
    Q_OBJECT
public:
    DocumentCommands(Session &session, QWidget *window);

    void addDocuments(const QStringList &paths, bool alwaysPromptsForColumns);
    /// Calls `continuation` with the import options of each of `paths`, unless the user cancels.
    void promptForColumns(const QStringList &paths, bool alwaysPrompts,
                          const std::function<void(const QList<ImportSource> &)> &continuation);
    /// If the import fails for a cause that an option can remedy, shows the preview with the error, and tries again.
    void startImport(const QList<ImportSource> &sources);
    /// Makes the next addDocuments() call replace the documents of the first import.
    void markExampleDocuments() { m_hasExampleDocuments = true; }

private:
    void promptAfterImportError(const QList<ImportSource> &sources, const QString &errorMessage);
    void showImportResult(const QList<ImportSource> &sources, const ImportResult &result);

    Session &m_session;
    QWidget *m_window;
    bool m_hasExampleDocuments = false;
};

} // namespace catscope
