#pragma once

#include "ui/session/session.h"

#include <QStackedWidget>

namespace catscope {

class EmptyState;
class FileCommands;

/// Base class of workspaces that require a model. Shows a prompt while there is no model, and defers refreshing while
/// hidden.
class ModelWorkspace : public QStackedWidget {
    Q_OBJECT
public:
    ModelWorkspace(Session &session, FileCommands &fileCommands);

protected:
    Session &getSession() const { return m_session; }
    void setContent(QWidget *content);
    /// Calls refresh() now if the workspace is visible, otherwise when it is next shown.
    void invalidate();
    /// Called only while there is a model.
    virtual void refresh() = 0;
    void showEvent(QShowEvent *event) override;

private:
    Session &m_session;
    FileCommands &m_fileCommands;
    EmptyState *m_emptyState;
    bool m_isStale = true;
};

} // namespace catscope
