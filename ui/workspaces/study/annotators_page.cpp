#include "ui/workspaces/study/annotators_page.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/adjudication_panel.h"
#include "ui/workspaces/study/agreement_panel.h"
#include "ui/workspaces/study/work_files_panel.h"

#include <QTabWidget>

namespace catscope {

AnnotatorsPage::AnnotatorsPage(StudySession &study)
    : StudyPage(study, tr("Annotators"),
                tr("Give each reviewer a file with their share of the sample, merge what they send back, and settle "
                   "their differences.")),
      m_tabs(new QTabWidget), m_workFilesPanel(new WorkFilesPanel(study)), m_agreementPanel(new AgreementPanel(study)),
      m_adjudicationPanel(new AdjudicationPanel(study))
{
    m_tabs->setObjectName("annotatorTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_workFilesPanel, tr("Work files"));
    m_tabs->addTab(m_agreementPanel, tr("Agreement"));
    m_tabs->addTab(m_adjudicationPanel, QString());
    setContentLayout(this, createVBox({m_tabs}));
    setInitialFocus(this, m_tabs);
    connect(m_agreementPanel, &AgreementPanel::adjudicationRequested, this, [this] {
        m_tabs->setCurrentWidget(m_adjudicationPanel);
        m_adjudicationPanel->setFocus();
    });
}

StudyStepStatus AnnotatorsPage::getStatus() const
{
    const Validation *validation = getStudy().getValidation();
    const auto disagreementCount = int(getOverview().countDisagreements());
    const qint64 reviewedCount = validation ? countReviewedPatients(*validation) : 0;
    const qint64 patientCount = validation ? validation->sample.countPatients() : 0;
    const QString progress = tr("%L1 of %L2 reviewed").arg(reviewedCount).arg(patientCount);
    if (disagreementCount > 0)
        return {StudyStepStatus::InProgress,
                reviewedCount < patientCount ? progress : tr("%Ln to adjudicate", nullptr, disagreementCount),
                tr("The annotators differ on %Ln question(s). Look at the agreement, then adjudicate.", nullptr,
                   disagreementCount)};
    if (!validation)
        return {StudyStepStatus::Pending, tr("After step %1").arg(int(StudyStep::Sample) + 1),
                tr("Work files need the sample of step 3. Under Agreement you can compare any annotations now.")};
    if (reviewedCount >= patientCount)
        return {StudyStepStatus::Done, progress, tr("Every patient is reviewed, and no disagreement is left.")};
    if (getOverview().annotatorProgress.empty() && reviewedCount == 0)
        return {StudyStepStatus::Pending, progress,
                tr("Enter the reviewers’ names and write their files. If you work alone, choose Review here.")};
    return {StudyStepStatus::InProgress, progress,
            tr("Merge each work file when it comes back. You can merge it again whenever it has changed.")};
}

void AnnotatorsPage::refresh()
{
    m_workFilesPanel->refresh();
    m_agreementPanel->refresh();
    m_adjudicationPanel->refresh();
    const qint64 disagreementCount = getOverview().countDisagreements();
    m_tabs->setTabText(m_tabs->indexOf(m_adjudicationPanel),
                       disagreementCount > 0 ? tr("Adjudication (%L1)").arg(disagreementCount) : tr("Adjudication"));
}

void AnnotatorsPage::showAgreement()
{
    m_tabs->setCurrentWidget(m_agreementPanel);
}

} // namespace catscope
