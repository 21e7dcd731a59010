#pragma once

#include "ui/workspaces/medication/medication_state.h"
#include "ui/workspaces/medication/visits_dialog.h"

#include <QStackedWidget>

class QTabWidget;

namespace catscope {

class CodesPanel;
class PatientsPanel;
class GBertTrainingPanel;

/// Reads coded visits, and contains the panels that train G-BERT on them and inspect the result.
class MedicationWorkspace : public QStackedWidget {
    Q_OBJECT
public:
    explicit MedicationWorkspace(Session &session);

private:
    using SourceType = VisitsDialog::SourceType;

    QWidget *makeMainPage(const QList<QAction *> &sourceActions, QAction *openAction);
    void promptForVisitSource(SourceType sourceType);
    void previewVisits();
    void showVisitsDialog(SourceType sourceType, const medication::VisitPreview &preview);
    void openNetwork();
    void loadRecommender(const std::function<medication::RecommenderPtr()> &createRecommender);
    void showState(const MedicationState &state);

    Session &m_session;
    MedicationState m_state;
    medication::VisitSource m_source; ///< The most recently requested source.
    bool m_isFromProject = false;
    LatestJob m_loadJob;
    QLabel *m_summaryLabel = createLabel({}, TextStyle::Bold, "cohortSummary");
    QPushButton *m_warningsButton = nullptr;
    QTabWidget *m_tabs;
    GBertTrainingPanel *m_trainingPanel;
    PatientsPanel *m_patientsPanel;
    CodesPanel *m_codesPanel;
};

} // namespace catscope
