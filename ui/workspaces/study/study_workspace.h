#pragma once

#include "ui/workspaces/study/study_session.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace catscope {

class AnnotatorsPage;
class EmptyState;
class StudyPage;

/// Leads through the six steps of a study, and shows the state of each. It works without a model, as comparing
/// annotators needs none.
class StudyWorkspace : public QStackedWidget {
    Q_OBJECT
public:
    StudyWorkspace(Session &session, FileCommands &fileCommands);
    ~StudyWorkspace() override;
    Q_DISABLE_COPY_MOVE(StudyWorkspace)

    void showAgreement();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *createStepList();
    QWidget *createPagePane();
    void showStep(StudyStep step);
    void refresh();
    /// Returns false if the project has notes and is no work file.
    bool showEmptyState();
    void showStepStates();
    void showCurrentPage();

    FileCommands &m_fileCommands;
    StudySession m_study;
    AnnotatorsPage *m_annotatorsPage;
    QList<StudyPage *> m_pages; ///< Indexed by StudyStep.
    EmptyState *m_emptyState;
    EmptyState *m_missingStepState;
    QListWidget *m_stepList;
    QStackedWidget *m_pageStack;
    QLabel *m_titleLabel;
    QLabel *m_purposeLabel;
    QLabel *m_hintLabel;
    QLabel *m_loadStateLabel;
    QPushButton *m_reloadButton;
    QPushButton *m_nextButton;
    QAction *m_missingStepAction;
    QAction *m_continueReviewAction;
    QWidget *m_content = nullptr;
};

} // namespace catscope
