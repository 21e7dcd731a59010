#include "ui/workspaces/relations/relation_tables.h"

#include "core/relations/hypotheses.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QTabWidget>

namespace catscope {
namespace {

constexpr std::size_t maxRelationTableRows = 5000;

enum RelationColumn : std::uint8_t {
    CauseColumn,
    NameColumn,
    EffectColumn,
    ProbabilityColumn,
    StrengthColumn,
    SourceColumn,
    VerdictColumn
};

QList<Column> createRelationColumns(const Column &strength, const Column &source)
{
    return {{Tr::tr("Cause")},
            {Tr::tr("Relation"), 7},
            {Tr::tr("Effect")},
            {Tr::tr("Probability"), 8, true},
            strength,
            source,
            {Tr::tr("Verdict"), 12}};
}

} // namespace

RelationTables::RelationTables(JobRunner &jobs, const relations::Verdicts &verdicts)
    : m_verdicts(verdicts), m_tabs(new QTabWidget),
      m_tables{new Table("relationTable", tr("Relations"),
                         createRelationColumns({tr("Association"), 8, true, tr("The causal association score")},
                                               {tr("Notes"), 5, true})),
               new Table("hypothesisTable", tr("Hypotheses"),
                         createRelationColumns({tr("Support"), 8, true, tr("Its probability, summed over its chains")},
                                               {tr("Through")}))},
      m_searchJob(jobs, this)
{
    m_search->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_tabs->setObjectName("relationTabs");
    m_tabs->setDocumentMode(true);
    for (Table *resultTable : m_tables) {
        resultTable->enableSorting();
        m_tabs->addTab(resultTable, resultTable->accessibleName());
        connect(resultTable, &Table::currentRowChanged, this, &RelationTables::currentItemChanged);
    }
    setContentLayout(this, createVBox({m_search, ExpandingWidget{m_tabs}, m_noticeLabel}));
    connect(m_search, &QLineEdit::textChanged, this, &RelationTables::startSearch);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { getCurrentTable()->setFocus(); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &RelationTables::showPage);
    showPage();
}

Table *RelationTables::getCurrentTable() const
{
    return m_tables[m_tabs->currentIndex()];
}

const relations::ResultItem *RelationTables::getCurrentItem() const
{
    const int row = getCurrentTable()->getCurrentRow();
    return row < 0 ? nullptr : &m_selections[m_tabs->currentIndex()].items[row];
}

void RelationTables::showAnalysis(const AnalysisPtr &analysis)
{
    m_requestedAnalysis = analysis;
    startSearch();
}

void RelationTables::startSearch()
{
    m_searchJob.cancel();
    if (!m_requestedAnalysis)
        return showSelections(nullptr, {});
    const auto runSearch = [analysis = m_requestedAnalysis, query = m_search->text()](const Progress &progress) {
        return relations::searchResults(*analysis, query, maxRelationTableRows, progress);
    };
    m_searchJob.start({}, runSearch, [this](std::array<relations::ResultSelection, 2> selections) {
        showSelections(m_requestedAnalysis, std::move(selections));
    });
}

void RelationTables::showSelections(const AnalysisPtr &analysis, std::array<relations::ResultSelection, 2> selections)
{
    const relations::RelationKey previousKey =
        getCurrentItem() ? createRelationKey(m_displayedAnalysis->getCorpus(), getCurrentItem()->triple)
                         : std::exchange(m_pendingSelection, {});
    for (Table *resultTable : m_tables)
        resultTable->setRows({});
    m_displayedAnalysis = analysis;
    m_selections = std::move(selections);
    for (int page = 0; analysis && page < m_tabs->count(); ++page) {
        Table *resultTable = m_tables[page];
        const std::vector<relations::ResultItem> &items = m_selections[page].items;
        resultTable->setRows(items.size(),
                             [this, &items](int row, int column) { return createCell(items[row], column); });
        resultTable->setColumnHidden(ProbabilityColumn, !analysis->isTrained());
        const auto previousItem = std::ranges::find(items, previousKey, [&](const relations::ResultItem &item) {
            return createRelationKey(analysis->getCorpus(), item.triple);
        });
        resultTable->setCurrentRow(previousItem == items.end() ? 0 : int(previousItem - items.begin()));
        m_tabs->setTabText(page, tr("%1 (%L2)").arg(resultTable->accessibleName()).arg(m_selections[page].matchCount));
    }
    showPage();
}

void RelationTables::showPage()
{
    const bool showsHypotheses = m_tabs->currentIndex() == 1;
    const relations::ResultSelection &selection = m_selections[m_tabs->currentIndex()];
    QStringList notices;
    if (showsHypotheses)
        notices << tr(
            "Unverified suggestions from text: pairs that never stand together, but that chains of relations lead to.");
    if (selection.matchCount > qint64(maxRelationTableRows))
        notices << tr("The best %L1 are listed; search or export for the rest.").arg(maxRelationTableRows);
    m_noticeLabel->setText(notices.join(' '));
    m_noticeLabel->setVisible(!notices.isEmpty());
    getCurrentTable()->setEmptyText(
        !m_search->text().isEmpty() ? tr("Nothing matches. Loosen the search.")
        : !showsHypotheses ? tr("No two concepts of these types stand together. Choose more types or a wider window.")
        : m_displayedAnalysis && m_displayedAnalysis->isTrained()
            ? tr("No chain leads to a new pair. For chains, some type must be allowed as both cause and effect.")
            : tr("Hypotheses take a trained model. Confirm and reject some relations, then retrain."));
    setInitialFocus(this, getCurrentTable());
    emit currentItemChanged();
}

void RelationTables::showVerdicts()
{
    for (Table *resultTable : m_tables)
        resultTable->refresh();
}

void RelationTables::selectNextRow()
{
    getCurrentTable()->selectRow(
        std::min(getCurrentTable()->currentIndex().row() + 1, getCurrentTable()->getRowCount() - 1));
}

void RelationTables::sortByNextColumn()
{
    QHeaderView *header = getCurrentTable()->horizontalHeader();
    int column = (header->sortIndicatorSection() + 1) % header->count();
    column += header->isSectionHidden(column) ? 1 : 0;
    header->setSortIndicator(column, column >= ProbabilityColumn ? Qt::DescendingOrder : Qt::AscendingOrder);
}

Cell RelationTables::createVerdictCell(const relations::ResultItem &item) const
{
    if (const auto verdict = findVerdict(*m_displayedAnalysis, m_verdicts, item.triple)) {
        Cell cell(*verdict ? tr("Confirmed") : tr("Rejected"));
        cell.icon = *verdict ? theme::createIcon("correct", theme::getPositiveColor())
                             : theme::createIcon("incorrect", theme::getNegativeColor());
        return cell;
    }
    if (item.hypothesis)
        return Cell::createMuted(tr("unverified"));
    const relations::Label annotatedLabel = m_displayedAnalysis->getAnnotatedLabel(item.prediction->arc);
    return Cell::createMuted(annotatedLabel == relations::Label::Yes  ? tr("annotated")
                             : annotatedLabel == relations::Label::No ? tr("not annotated")
                                                                      : QString());
}

Cell RelationTables::createCell(const relations::ResultItem &item, int column) const
{
    const relations::LinkedCorpus &corpus = m_displayedAnalysis->getCorpus();
    switch (column) {
    case CauseColumn: return corpus.getName(item.triple.cause);
    case NameColumn: return Cell::createMuted(corpus.getConfig().relationTypes[item.triple.typeIndex].name);
    case EffectColumn: return corpus.getName(item.triple.effect);
    case ProbabilityColumn: return Cell::createBar(item.getProbability(), 2);
    case StrengthColumn:
        return Cell::fromDecimal(item.prediction ? m_displayedAnalysis->getAssociation()[item.prediction->arc].score
                                                 : item.hypothesis->support,
                                 2);
    case SourceColumn:
        return item.prediction
                   ? Cell::fromCount(m_displayedAnalysis->getAssociation()[item.prediction->arc].documentCount)
                   : formatIntermediateNames(*m_displayedAnalysis, *item.hypothesis);
    default: return createVerdictCell(item);
    }
}

} // namespace catscope
