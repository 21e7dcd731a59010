#include "ui/workspaces/base/model_workspace.h"

#include "ui/commands/file_commands.h"
#include "ui/widgets/widgets.h"

namespace catscope {

ModelWorkspace::ModelWorkspace(Session &session, FileCommands &fileCommands)
    : m_session(session), m_fileCommands(fileCommands), m_emptyState(new EmptyState)
{
    addWidget(m_emptyState);
    connect(&session.model, &ModelSession::modelChanged, this, &ModelWorkspace::invalidate);
}

void ModelWorkspace::setContent(QWidget *content)
{
    addWidget(content);
}

void ModelWorkspace::invalidate()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    setCurrentIndex(m_session.model.getModel() ? 1 : 0);
    if (m_session.model.getModel())
        refresh();
    else if (m_session.model.isLoadingModel())
        m_emptyState->setContent(tr("Opening the model…"), {});
    else
        m_emptyState->setContent(
            tr("Open a MedCAT model pack"), tr("This workspace shows and changes a model."),
            {m_fileCommands.openPackAction, m_fileCommands.newModelAction, m_fileCommands.openExampleAction});
}

void ModelWorkspace::showEvent(QShowEvent *)
{
    if (m_isStale)
        invalidate();
}

} // namespace catscope
