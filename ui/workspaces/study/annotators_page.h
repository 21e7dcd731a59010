#pragma once

#include "ui/workspaces/study/study_page.h"

class QTabWidget;

namespace catscope {

class AdjudicationPanel;
class AgreementPanel;
class WorkFilesPanel;

/// Step 4: work files, agreement and adjudication.
class AnnotatorsPage : public StudyPage {
    Q_OBJECT
public:
    explicit AnnotatorsPage(StudySession &study);

    /// Annotators can be compared without a concept set or a sample.
    std::optional<StudyStep> findMissingStep() const override { return std::nullopt; }
    StudyStepStatus getStatus() const override;
    void refresh() override;
    void showAgreement();

private:
    QTabWidget *m_tabs;
    WorkFilesPanel *m_workFilesPanel;
    AgreementPanel *m_agreementPanel;
    AdjudicationPanel *m_adjudicationPanel;
};

} // namespace catscope
