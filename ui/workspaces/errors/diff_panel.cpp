#include "ui/workspaces/errors/diff_panel.h"

#include "core/pack/pack_reader.h"
#include "core/project/versions.h"
#include "ui/model_widgets/link_cells.h"
#include "ui/widgets/focus.h"
#include "ui/workspaces/errors/diff_model_chooser.h"
#include "ui/workspaces/errors/diff_report_export.h"
#include "ui/workspaces/errors/diff_tables.h"
#include "ui/workspaces/errors/regression_panel.h"

#include <algorithm>

namespace catscope {
namespace {

QString formatDiffVerdict(const DiffReport &report)
{
    if (report.hasRegression())
        return Tr::tr("B regresses from A");
    if (!report.scores)
        return Tr::tr("To get scores, review notes that neither model was trained on");
    return report.scores->pairedTest.isBetter() ? Tr::tr("B is better than A") : Tr::tr("Neither is clearly better");
}

} // namespace

DiffPanel::DiffPanel(Session &session, FileCommands & /*fileCommands*/)
    : m_session(session), m_chooser(new DiffModelChooser(session)), m_tabs(new DiffTables(session, "diff")),
      m_mentions(
          new Concordance(session, "diffMentions", tr("Mentions"), {{tr("A"), 20}, {tr("B"), 20}, {tr("Result"), 10}})),
      m_linkCounts(new Table(
          "diffLinkCounts", tr("Link counts"),
          {{tr("Concept")}, {tr("CUI"), 12}, {tr("A"), 9, true}, {tr("B"), 9, true}, {tr("Change"), 9, true}})),
      m_allMentionsButton(createButton(tr("Show all concepts"), "diffAllMentions", this, [this] { showMentions({}); })),
      m_pinButton(createButton(tr("Pin as regression case"), "diffPinCase", this, [this] { pinCurrentMention(); })),
      m_exportButton(createButton(tr("Export the report…"), "exportDiff", this, [this] { exportReport(); }))
{
    QPushButton *compareButton =
        markPrimary(createButton(tr("Compare"), "runDiff", this, [this] { startComparison(); }));
    setContentLayout(this,
                     createVBox({createHBox({ExpandingWidget{m_chooser}, createVBox({m_exportButton, compareButton})}),
                                 m_verdict, m_summary, ExpandingWidget{m_tabs}}),
                     12);
    createTabs();
    setInitialFocus(this, compareButton);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_comparisonJob.cancel();
        showReport({});
    });
    connect(&session.project, &ProjectSession::blindModeChanged, this, [this] { showReport(m_report); });
    connect(&session.project, &ProjectSession::documentListChanged, this, [this] { showReport({}); });
    showReport({});
}

void DiffPanel::createTabs()
{
    m_pinButton->setToolTip(formatPlainToolTip(tr("Check every later version against your decision on this mention")));
    m_mentionPage = createPanel(
        createVBox({ExpandingWidget{m_mentions}, createHBox({m_allMentionsButton, Stretch(), m_pinButton})}));
    auto *regressionPanel = new RegressionPanel(m_session);
    m_linkCounts->enableSorting();
    m_tabs->insertTab(0, m_mentionPage, tr("Mentions"));
    m_tabs->insertTab(1, m_linkCounts, tr("Link counts"));
    m_tabs->addTab(regressionPanel, tr("Pinned cases"));
    m_tabs->setCurrentIndex(0);
    connect(m_mentions, &Concordance::currentRowChanged, this,
            [this] { m_pinButton->setEnabled(canPinCurrentMention()); });
    connect(m_linkCounts, &Table::rowActivated, this, [this](int row) {
        showMentions(getLinkCountCell(row, 1).text);
        m_tabs->setCurrentWidget(m_mentionPage);
        m_mentions->getTable().setFocus();
    });
    connect(regressionPanel, &RegressionPanel::resultsChanged, this,
            [this, regressionPanel](int caseCount, int failureCount) {
                m_tabs->setTabText(m_tabs->indexOf(regressionPanel),
                                   failureCount > 0
                                       ? tr("Pinned cases (%L1 of %L2 fail)").arg(failureCount).arg(caseCount)
                                       : tr("Pinned cases (%L1)").arg(caseCount));
            });
}

void DiffPanel::startComparison()
{
    const auto task = [pack = m_session.model.getPack(),
                       selections = std::array{m_chooser->getSelection(0), m_chooser->getSelection(1)}](
                          const Project &project, const Progress &progress) {
        const auto loadSelection = [&](const DiffModelChooser::Selection &selection) {
            return selection.packPath.isEmpty() ? loadVersion(project, pack, selection.versionId)
                                                : readPack(selection.packPath, {}, progress.createCancelOnly());
        };
        const ModelPtr before = loadSelection(selections[0]);
        return compareOnProjectDocuments(project, before, loadSelection(selections[1]), progress);
    };
    m_comparisonJob.start(tr("Comparing"), m_session.project.bindProjectConnection(task),
                          [this](std::shared_ptr<const DiffReport> report) { showReport(std::move(report)); });
}

void DiffPanel::showReport(std::shared_ptr<const DiffReport> report)
{
    m_mentions->clear();
    m_linkCounts->setRows({});
    m_report = std::move(report);
    m_verdict->setText(m_report ? formatDiffVerdict(*m_report) : QString());
    m_summary->setText(m_report ? m_report->formatSummary().join('\n') : QString());
    m_verdict->setVisible(m_report != nullptr);
    m_summary->setVisible(m_report != nullptr);
    m_tabs->setDiff(m_report ? std::shared_ptr<const ModelDiff>(m_report, &m_report->changes) : nullptr);

    const bool isBlind = m_session.project.getSettings().isBlind;
    const QString emptyText = !m_report ? tr("Choose A and B, then Compare.")
                              : isBlind ? tr("The model’s links are hidden in blind review.")
                                        : tr("They link every note in the same way.");
    m_mentions->setEmptyText(emptyText);
    m_linkCounts->setEmptyText(emptyText);
    m_exportButton->setEnabled(m_report && !isBlind);
    std::optional<std::size_t> conceptCount;
    if (m_report && m_report->links && !isBlind)
        conceptCount = m_report->links->conceptCounts.size();
    m_linkCounts->setRows(conceptCount.value_or(0),
                          [this](int row, int column) { return getLinkCountCell(row, column); });
    m_tabs->setTabCount(m_linkCounts, tr("Link counts"), conceptCount);
    showMentions({});
}

void DiffPanel::showMentions(const QString &cui)
{
    m_mentions->clear();
    m_mentionRows.clear();
    if (m_report && m_report->links) {
        std::map<std::pair<DocumentId, Span>, MentionOutcome> outcomes;
        for (const PredictionChange &change : m_report->predictionChanges)
            outcomes[{m_report->gold.findDocumentId(change.error.document).value_or(0), change.error.span}] =
                change.isFixed ? MentionOutcome::Fixed : MentionOutcome::Broken;
        for (const LinkChange &change : m_report->links->changes) {
            const auto outcome = outcomes.find({change.documentId, change.span});
            if ((cui.isEmpty() || cui == change.cuiBefore || cui == change.cuiAfter) &&
                !m_session.project.isDocumentBlind(change.documentId))
                m_mentionRows.push_back(
                    {change, outcome == outcomes.end() ? MentionOutcome::Unscored : outcome->second});
        }
    }
    std::ranges::stable_sort(m_mentionRows, {}, &MentionRow::outcome);
    std::vector<DocumentLocation> locations;
    locations.reserve(m_mentionRows.size());
    for (const MentionRow &row : m_mentionRows)
        locations.push_back({row.change.documentId, row.change.span});
    if (!locations.empty())
        m_mentions->setLocations(std::move(locations),
                                 [this](int row, int column) { return getMentionCell(row, column); });
    m_tabs->setTabCount(m_mentionPage, tr("Mentions"), m_report ? std::optional(m_mentionRows.size()) : std::nullopt);
    m_allMentionsButton->setVisible(!cui.isEmpty());
    m_pinButton->setEnabled(canPinCurrentMention());
}

Cell DiffPanel::getMentionCell(int row, int column) const
{
    const auto &[change, outcome] = m_mentionRows[std::size_t(row)];
    if (column == 0)
        return createLinkedConceptCell(m_report->changes.before.get(), change.cuiBefore);
    if (column == 1)
        return createLinkedConceptCell(m_report->changes.after.get(), change.cuiAfter);
    if (outcome == MentionOutcome::Unscored)
        return {};
    return createLinkChangeCell(outcome == MentionOutcome::Fixed ? LinkChangeKind::Fixed : LinkChangeKind::Broken);
}

Cell DiffPanel::getLinkCountCell(int row, int column) const
{
    if (!m_report->links)
        return {};
    const LinkCountChange &change = m_report->links->conceptCounts[std::size_t(row)];
    const ModelDiff &changes = m_report->changes;
    switch (column) {
    case 0: return getConceptName((change.countAfter > 0 ? changes.after : changes.before).get(), change.cui);
    case 1: return change.cui;
    case 2: return Cell::fromCount(change.countBefore);
    case 3: return Cell::fromCount(change.countAfter);
    default: return Cell::fromDelta(double(change.countAfter - change.countBefore), 0);
    }
}

bool DiffPanel::canPinCurrentMention() const
{
    const int row = m_mentions->getCurrentRow();
    bool canPin = false;
    if (row >= 0)
        m_session.notifier.runReportingErrors([&] {
            const LinkChange &change = m_mentionRows[std::size_t(row)].change;
            canPin = std::ranges::any_of(m_session.project.getProject().loadDecisions(change.documentId),
                                         [&](const ReviewAnnotation &decision) {
                                             return decision.span == change.span && canPinDecision(decision);
                                         });
        });
    return canPin;
}

void DiffPanel::pinCurrentMention()
{
    if (!canPinCurrentMention())
        return;
    const LinkChange &change = m_mentionRows[std::size_t(m_mentions->getCurrentRow())].change;
    const DocumentLocation location{change.documentId, change.span};
    if (m_session.project.applyEdit([&] { return setDecisionPinned(m_session.project.getProject(), location, true); }))
        m_session.notifier.postStatus(tr("Pinned. Every later version is checked against this decision."));
}

void DiffPanel::exportReport()
{
    constexpr std::size_t maxEntryCount = 1'000'000;
    exportJsonReport(m_session, this, "diff.json",
                     {m_report->changes.before->getSource().path, m_report->changes.after->getSource().path},
                     [report = m_report] { return report->toJson(maxEntryCount); });
}

} // namespace catscope
