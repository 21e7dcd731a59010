#include "ui/workspaces/errors/regression_panel.h"

#include "ui/widgets/widgets.h"
#include "ui/workspaces/errors/diff_tables.h"

#include <algorithm>

namespace catscope {

RegressionPanel::RegressionPanel(Session &session)
    : m_session(session),
      m_cases(new Concordance(session, "regressionCases", tr("Pinned cases"),
                              {{tr("Result"), 10}, {tr("Expected"), 24}, {tr("Model in use"), 22}})),
      m_unpinButton(createButton(tr("Unpin"), "unpinCase", this, [this] { unpinCurrentCase(); }))
{
    m_cases->setEmptyText(
        tr("Pin a decision, under Mentions or in Annotate. Every later version is checked against it."));
    m_unpinButton->setEnabled(false);
    setContentLayout(this, createVBox({ExpandingWidget{m_cases}, createHBox({Stretch(), m_unpinButton})}));
    connect(m_cases, &Concordance::currentRowChanged, this, [this](int row) { m_unpinButton->setEnabled(row >= 0); });
    connect(&session.model, &ModelSession::modelChanged, this, &RegressionPanel::startCheck);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_reportedVersion.clear();
        showResults({});
    });
    connect(&session.project, &ProjectSession::settingsChanged, this, &RegressionPanel::startCheck);
    connect(&session.project, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        if (changeSet.isReplay || std::ranges::any_of(m_results, [&](const RegressionResult &result) {
                return changeSet.documentIds.contains(result.regressionCase.location.documentId);
            }))
            startCheck();
    });
}

void RegressionPanel::startCheck()
{
    m_checkJob.cancel();
    std::vector<RegressionCase> cases;
    const ModelPtr model = m_session.model.getModel();
    if (model)
        m_session.notifier.runReportingErrors([&] { cases = loadRegressionCases(m_session.project.getProject()); });
    std::erase_if(cases, [this](const RegressionCase &regressionCase) {
        return m_session.project.isDocumentBlind(regressionCase.location.documentId);
    });
    if (cases.empty())
        return showResults({});
    const auto task = [model, cases](const Project &project, const Progress &progress) {
        return checkRegressionCases(project, cases, *model, progress);
    };
    m_checkJob.start({}, m_session.project.bindProjectConnection(task),
                     [this](std::vector<RegressionResult> results) { showResults(std::move(results)); });
}

void RegressionPanel::showResults(std::vector<RegressionResult> results)
{
    const ModelPtr &model = m_session.model.getModel();
    const bool isNewVersion = model && std::exchange(m_reportedVersion, model->getVersion()) != model->getVersion();
    if (results.empty() && m_results.empty())
        return;
    m_cases->clear();
    m_results = std::move(results);
    std::ranges::stable_sort(m_results, {}, &RegressionResult::isPassed);
    std::vector<DocumentLocation> locations;
    locations.reserve(m_results.size());
    for (const RegressionResult &result : m_results)
        locations.push_back(result.regressionCase.location);
    m_cases->setLocations(std::move(locations), [this](int row, int column) { return getCell(row, column); });
    const auto failureCount = int(std::ranges::count(m_results, false, &RegressionResult::isPassed));
    emit resultsChanged(int(m_results.size()), failureCount);
    if (isNewVersion && failureCount > 0)
        m_session.notifier.postStatus(
            tr("This model version fails %Ln pinned case(s). See Diff, under Errors.", nullptr, failureCount));
}

Cell RegressionPanel::getCell(int row, int column) const
{
    const RegressionResult &result = m_results[std::size_t(row)];
    if (column == 0)
        return createPassFailCell(result.isPassed() ? tr("Passes") : tr("Fails"), result.isPassed());
    if (column == 2)
        return createLinkedConceptCell(m_session.model.getModel().get(), result.predictedCui);
    const QString name = m_session.model.getConceptName(result.regressionCase.cui);
    return result.regressionCase.isLinkExpected ? name : tr("not %1").arg(name);
}

void RegressionPanel::unpinCurrentCase()
{
    if (const int row = m_cases->getCurrentRow(); row >= 0) {
        const DocumentLocation location = m_results[std::size_t(row)].regressionCase.location;
        m_session.project.applyEdit([&] { return setDecisionPinned(m_session.project.getProject(), location, false); });
    }
}

} // namespace catscope
