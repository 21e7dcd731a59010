#pragma once

#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

namespace catscope {

/// Guided tour of the example: correcting a link, inspecting it, assigning a type, deriving type vectors and training.
class Tour : public QWidget {
    Q_OBJECT

public:
    explicit Tour(Session &session);

    /// Starts the tour, unless it was finished or hidden before. File > Open the Example resets that flag.
    void start();

signals:
    void workspaceRequested(const QString &name);

private:
    void showStep(int step);
    void navigateToHint();
    void advanceOnModelChange();

    Session &m_session;
    int m_step = 0;
    ModelPtr m_modelAtStep;
    QLabel *m_stepLabel = createCaption({}, TextStyle::Bold, "tourStep");
    QLabel *m_hintLabel = createLabel({}, TextStyle::Plain, "tourHint");
    QPushButton *m_nextButton;
};

} // namespace catscope
