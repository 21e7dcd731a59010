#include "ui/workspaces/errors/causes_panel.h"

#include "ui/model_widgets/link_cells.h"
#include "ui/widgets/focus.h"

namespace catscope {
namespace {

enum PhraseColumn { PhraseTextColumn, PhraseGoldColumn, PhraseLinkColumn, PhraseDetailColumn, PhraseCountColumn };

QList<Cell> createCauseCells(const CauseGroup &group, qint64 errorCount)
{
    Cell label(getCauseLabel(group.cause));
    label.toolTip = getCauseDescription(group.cause);
    Cell count = Cell::fromCount(group.counts.getTotal());
    if (isSuspect(group.cause))
        return {label, count, {}};
    count.toolTip = Tr::tr("%L1 false positives and %L2 false negatives")
                        .arg(group.counts.falsePositives)
                        .arg(group.counts.falseNegatives);
    const double share = double(group.counts.getTotal()) / double(errorCount);
    Cell shareCell = Cell::createBar(share);
    shareCell.text = Tr::tr("%L1%").arg(100 * share, 0, 'f', 1);
    return {label, count, shareCell};
}

Cell createPhraseCell(const Model &model, const PhraseGroup &group, int column)
{
    const Finding &finding = group.findings.front();
    switch (column) {
    case PhraseTextColumn: return finding.phrase;
    case PhraseGoldColumn: return createConceptCell(model, finding.expectedCui);
    case PhraseLinkColumn: return createConceptCell(model, finding.predictedCui);
    case PhraseDetailColumn: return formatFindingDetail(finding);
    default: return Cell::fromCount(group.counts.getTotal());
    }
}

QString getErrorCountToolTip()
{
    return Tr::tr("False positives plus false negatives, so a link to the wrong concept counts twice. For a suspect, "
                  "the number of links.");
}

} // namespace

CausesPanel::CausesPanel(Session &session)
    : m_session(session),
      m_causeTable(new Table("causes", tr("Causes of error"),
                             {{tr("Cause")}, {tr("Count"), 6, true, getErrorCountToolTip()}, {tr("Share"), 7, true}})),
      m_phraseTable(new Table("causePhrases", tr("Phrases of the cause"),
                              {{tr("Phrase")},
                               {tr("Gold concept")},
                               {tr("Linked concept")},
                               {tr("Detail")},
                               {tr("Count"), 6, true, getErrorCountToolTip()}})),
      m_fixTable(new Table("fixes", tr("Fixes for the phrase"),
                           {{tr("Fix")},
                            {tr("Fixed"), 6, true},
                            {tr("Broken"), 6, true},
                            {tr("Unreviewed"), 6, true, tr("Links that change where there is no gold")},
                            {tr("F1"), 9, true, tr("The change in F1")}})),
      m_applyButton(markPrimary(createButton(tr("Apply the fix"), "applyFix", this, [this] {
          m_applyButton->setEnabled(false);
          applyFix(m_session, *m_diagnosis, m_fixes.at(std::size_t(m_fixTable->getCurrentRow())));
      })))
{
    m_phraseTable->enableSorting();
    m_fixTable->setMaxVisibleRows(4);
    m_descriptionLabel->setMinimumHeight(4 * fontMetrics().height());
    m_descriptionLabel->setAlignment(Qt::AlignTop);
    m_previewLabel->setMinimumHeight(2 * fontMetrics().height());
    m_mentionTabs->setObjectName("mentionTabs");
    m_mentionTabs->setDocumentMode(true);
    m_mentionTabs->addTab(m_mentions, tr("Mentions"));
    m_mentionTabs->addTab(m_changes, tr("What the fix changes"));
    QSplitter *details =
        createSplitter({createPanel(createVBox({ExpandingWidget{m_phraseTable}, m_fixTable,
                                                createHBox({ExpandingWidget{m_previewLabel}, m_applyButton})}),
                                    8),
                        createPanel(createVBox({m_mentionTabs}), 8)},
                       {0, 0});
    details->setOrientation(Qt::Vertical);
    details->setSizes({400, 260});
    QWidget *causes = createPanel(createVBox({ExpandingWidget{m_causeTable}, m_descriptionLabel}), 8);
    setContentLayout(this,
                     createVBox({createSplitter({causes, details}, {42 * fontMetrics().horizontalAdvance('0'), 0})}));
    setInitialFocus(this, m_causeTable);
    connectTables();
    showPhrases();
}

void CausesPanel::connectTables()
{
    connect(m_causeTable, &Table::currentRowChanged, this, &CausesPanel::showPhrases);
    connect(m_phraseTable, &Table::currentRowChanged, this, &CausesPanel::showPhrase);
    connect(m_fixTable, &Table::currentRowChanged, this, [this] {
        showPreview();
        if (m_fixTable->hasFocus())
            m_mentionTabs->setCurrentWidget(m_changes);
    });
    connect(m_fixTable, &Table::clicked, this, [this] { m_mentionTabs->setCurrentWidget(m_changes); });
    connect(m_causeTable, &Table::rowActivated, this, [this] { m_phraseTable->setFocus(); });
    for (const auto &[table, concordance] : {std::pair(m_phraseTable, m_mentions), {m_fixTable, m_changes}}) {
        connect(table, &Table::rowActivated, this, [this, target = concordance] {
            m_mentionTabs->setCurrentWidget(target);
            target->setFocus();
            target->setCurrentRow(std::max(target->getCurrentRow(), 0));
        });
    }
}

void CausesPanel::showDiagnosis(const DiagnosisPtr &diagnosis, const QString &emptyText)
{
    m_diagnosis = diagnosis;
    QList<QList<Cell>> rows;
    int selectedRow = 0;
    for (const CauseGroup &group : diagnosis ? diagnosis->getAnalysis().causes : std::span<const CauseGroup>()) {
        const ConfusionCounts counts = diagnosis->getAnalysis().evaluation.overall;
        if (group.cause == m_selectedCause)
            selectedRow = int(rows.size());
        rows.append(createCauseCells(group, counts.falsePositives + counts.falseNegatives));
    }
    const QSignalBlocker blocker(m_causeTable);
    m_causeTable->setEmptyText(emptyText);
    m_causeTable->setRows(rows);
    m_causeTable->setCurrentRow(selectedRow);
    showPhrases();
}

const CauseGroup *CausesPanel::getCurrentCause() const
{
    const auto row = std::size_t(m_causeTable->getCurrentRow());
    return m_diagnosis && row < m_diagnosis->getAnalysis().causes.size() ? &m_diagnosis->getAnalysis().causes[row]
                                                                         : nullptr;
}

void CausesPanel::showPhrases()
{
    const CauseGroup *cause = getCurrentCause();
    const QSignalBlocker blocker(m_phraseTable);
    m_descriptionLabel->setText(cause ? getCauseDescription(cause->cause) : QString());
    m_phraseTable->setRows(cause ? cause->phrases.size() : 0, [diagnosis = m_diagnosis, cause](int row, int column) {
        return createPhraseCell(diagnosis->getModel(), cause->phrases[std::size_t(row)], column);
    });
    if (cause) {
        m_selectedCause = cause->cause;
        for (const int column : {PhraseGoldColumn, PhraseLinkColumn, PhraseDetailColumn}) {
            m_phraseTable->setColumnHidden(column, std::ranges::all_of(cause->phrases, [&](const PhraseGroup &group) {
                                               const Finding &finding = group.findings.front();
                                               return (column == PhraseGoldColumn   ? finding.expectedCui
                                                       : column == PhraseLinkColumn ? finding.predictedCui
                                                                                    : formatFindingDetail(finding))
                                                   .isEmpty();
                                           }));
        }
        m_phraseTable->setCurrentRow(0);
    }
    showPhrase();
}

void CausesPanel::showPhrase()
{
    const CauseGroup *cause = getCurrentCause();
    const auto row = std::size_t(m_phraseTable->getCurrentRow());
    const PhraseGroup *group = cause && row < cause->phrases.size() ? &cause->phrases[row] : nullptr;
    const QSignalBlocker blocker(m_fixTable);
    m_fixes = group ? proposeFixes(m_diagnosis->getModel(), *group) : std::vector<ModelFix>();
    m_previews.assign(m_fixes.size(), nullptr);
    m_fixTable->setEmptyText(group ? tr("No change to a name or setting fixes this phrase.") : QString());
    m_fixTable->setRows(m_fixes.size(), [this](int fixRow, int column) { return createFixCell(fixRow, column); });
    m_fixTable->setCurrentRow(0);
    if (group)
        m_mentions->showFindings(m_diagnosis, *group);
    else
        m_mentions->clear();
    m_mentionTabs->setCurrentWidget(m_mentions);
    showPreview();
    startNextPreview();
}

Cell CausesPanel::createFixCell(int row, int column) const
{
    const auto &preview = m_previews[std::size_t(row)];
    if (column == 0)
        return m_fixes[std::size_t(row)].title;
    if (!preview)
        return Cell::createMuted(u"…"_s);
    const std::array cells{Cell::fromCount(preview->countChanges(LinkChangeKind::Fixed)),
                           Cell::fromCount(preview->countChanges(LinkChangeKind::Broken)),
                           Cell::fromCount(preview->countChanges(LinkChangeKind::Unreviewed)),
                           Cell::fromDelta(preview->pairedTest.f1Difference, 4)};
    return cells.at(std::size_t(column) - 1);
}

void CausesPanel::startNextPreview()
{
    m_previewJob.cancel();
    const auto index =
        std::size_t(std::ranges::find(m_previews, std::shared_ptr<const FixPreview>()) - m_previews.begin());
    if (index == m_previews.size())
        return;
    const auto task = [diagnosis = m_diagnosis, fix = m_fixes[index]](const Progress &progress) {
        return std::make_shared<const FixPreview>(
            previewFix(diagnosis->getAnalysis(), fix, diagnosis->getRequest().threadCount, progress));
    };
    m_previewJob.start(tr("Previewing fixes"), task, [this, index](const std::shared_ptr<const FixPreview> &preview) {
        m_previews[index] = preview;
        m_fixTable->refresh();
        if (m_fixTable->getCurrentRow() == int(index))
            showPreview();
        startNextPreview();
    });
}

void CausesPanel::showPreview()
{
    const auto row = std::size_t(m_fixTable->getCurrentRow());
    const std::shared_ptr<const FixPreview> preview = row < m_previews.size() ? m_previews[row] : nullptr;
    m_applyButton->setEnabled(preview != nullptr);
    m_previewLabel->setText(preview ? formatPreviewSummary(m_diagnosis->getAnalysis(), *preview) : QString());
    m_changes->setEmptyText(preview ? tr("The fix changes no link.") : tr("Select a fix whose preview is ready."));
    if (preview)
        m_changes->showChanges(m_diagnosis, preview);
    else
        m_changes->clear();
}

} // namespace catscope
