#include "ui/workspaces/phrases/phrase_list_page.h"

#include "ui/session/review_session.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/theme.h"

#include <QRegularExpression>
#include <QScrollBar>

namespace catscope {
namespace {

/// Returns "12 negated" and so on, the largest count first.
QStringList formatAssertionCounts(const AssertionCounts &counts)
{
    std::vector<std::pair<int, QString>> entries{{counts.negated, PhraseListPage::tr("%L1 negated")},
                                                 {counts.otherExperiencer, PhraseListPage::tr("%L1 family")},
                                                 {counts.historical, PhraseListPage::tr("%L1 past")},
                                                 {counts.hypothetical, PhraseListPage::tr("%L1 hypothetical")},
                                                 {counts.uncertain, PhraseListPage::tr("%L1 uncertain")}};
    std::ranges::stable_sort(entries, std::greater(), [](const auto &entry) { return entry.first; });
    QStringList texts;
    for (const auto &[count, pattern] : entries) {
        if (count > 0)
            texts.append(pattern.arg(count));
    }
    return texts;
}

} // namespace

PhraseListPage::PhraseListPage(Session &session, FileCommands &fileCommands)
    : m_session(session),
      m_table(new Table("phraseTable", tr("Linked phrases"),
                        {{tr("Phrase")},
                         {tr("Concept")},
                         {tr("Count"), 6, true},
                         {tr("Errors"), 6, true, tr("The estimated number of wrong links that are still open")},
                         {tr("Assertions"), 11}})),
      m_panel(new PhrasePanel(session, fileCommands, "phrase", this, m_table))
{
    m_searchEdit->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_searchEdit->setClearButtonEnabled(true);
    m_table->enableSorting();
    m_table->forwardNavigationKeysFrom(m_searchEdit);
    QWidget *listPanel = createPanel(createVBox({createHBox({ExpandingWidget{m_searchEdit}, m_stateFilter}),
                                                 ExpandingWidget{m_table}, m_summaryLabel}),
                                     10);
    setContentLayout(
        this, createVBox({createSplitter({listPanel, m_panel}, {64 * fontMetrics().horizontalAdvance('0'), 0})}));
    setInitialFocus(this, m_table);

    connect(m_searchEdit, &QLineEdit::textChanged, this, &PhraseListPage::updateRows);
    connect(m_searchEdit, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_stateFilter, &QComboBox::currentIndexChanged, this, &PhraseListPage::updateRows);
    connect(m_table, &Table::currentRowChanged, this, &PhraseListPage::showCurrentRow);
    connect(&session.review->phrases, &PhraseSession::indexChanged, this, [this] {
        if (!isVisible() && m_session.review->phrases.getIndex())
            return;
        const bool hadRows = !m_listedRows.empty();
        const RowKey previousKey = m_shownKeyAndCount.first;
        updateRows();
        // If a refit has removed the selected row, the next key must not decide another one.
        if (hadRows && m_shownKeyAndCount.first != previousKey)
            m_table->setCurrentRow(-1);
    });
    connect(&session.review->phrases, &PhraseSession::rulesChanged, this, &PhraseListPage::selectReplayedDecision);
    connect(&session.review->queue, &QueueSession::changed, m_table, &Table::refresh);
}

void PhraseListPage::showEvent(QShowEvent *)
{
    m_session.review->phrases.setIndexShown(true);
    updateRows();
}

void PhraseListPage::hideEvent(QHideEvent *)
{
    m_session.review->phrases.setIndexShown(false);
}

void PhraseListPage::selectPhrase(const QString &phrase, const QString &cui)
{
    m_searchEdit->clear();
    m_stateFilter->setCurrentIndex(0);
    m_selectedKey = {computePhraseKey(phrase.toStdString()), cui};
    updateRows();
}

void PhraseListPage::focusSearch()
{
    m_searchEdit->setFocus();
    m_searchEdit->selectAll();
}

bool PhraseListPage::matchesFilters(const PhraseRow &row, const QRegularExpression &queryPattern) const
{
    if (const int stateIndex = m_stateFilter->currentIndex(); stateIndex > 0) {
        const bool isDecided =
            row.openCount == 0 || m_session.review->phrases.getRules().findCorpusDecision(row.key, row.cui) != nullptr;
        if (isDecided != (stateIndex == 2))
            return false;
    }
    return m_searchEdit->text().isEmpty() || row.phrase.contains(queryPattern) || row.cui.contains(queryPattern) ||
           m_session.model.getConceptName(row.cui).contains(queryPattern);
}

void PhraseListPage::updateRows()
{
    const PhraseSession &phrases = m_session.review->phrases;
    const int scrollPosition = m_table->verticalScrollBar()->value();
    m_table->setRows({});
    m_index = phrases.getIndex();
    m_listedRows.clear();
    // The query matches at the start of a word, so that "CT" does not find "fracture".
    const QRegularExpression queryPattern(R"((?<!\w))" + QRegularExpression::escape(m_searchEdit->text().trimmed()),
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    int selectedRow = -1;
    for (std::size_t rowIndex = 0; m_index && rowIndex < m_index->getRows().size(); ++rowIndex) {
        const PhraseRow &row = m_index->getRows()[rowIndex];
        if (!matchesFilters(row, queryPattern))
            continue;
        // A relinked mention is in the row of the model's concept, so the phrase alone is the second best match.
        if (row.key == m_selectedKey.first && (selectedRow < 0 || row.cui == m_selectedKey.second))
            selectedRow = int(m_listedRows.size());
        m_listedRows.push_back(rowIndex);
    }
    m_table->setEmptyText(!phrases.getIndexError().isEmpty()
                              ? phrases.getIndexError() + ' ' + tr("Return to this page to try again.")
                          : !m_index                   ? tr("Collecting the phrases…")
                          : m_index->getRows().empty() ? tr("No links yet. Look at the probable misses.")
                                                       : tr("No phrase matches. Loosen the search."));
    m_table->setRows(m_listedRows.size(), [this](int row, int column) { return createCell(getRow(row), column); });
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(scrollPosition);
    if (selectedRow >= 0)
        m_table->setCurrentRow(selectedRow);
    else
        m_table->setCurrentIndex(m_table->model()->index(0, 0));
    showCurrentRow();
    updateSummary();
}

Cell PhraseListPage::createCell(const PhraseRow &row, int column) const
{
    switch (column) {
    case 0: return createPhraseCell(m_session, row.phrase, row.key, row.cui);
    case 1: {
        const PhraseDecision *decision = m_session.review->phrases.getRules().findCorpusDecision(row.key, row.cui);
        const bool isRejected = decision && decision->isRejection();
        Cell cell(m_session.model.getConceptName(decision && !isRejected ? decision->cui : row.cui));
        cell.isMuted = isRejected;
        return cell;
    }
    case 2: return Cell::fromCount(row.mentionCount);
    case 3: {
        const ReviewQueue *queue = m_session.review->queue.getQueue();
        return queue ? Cell::fromDecimal(queue->estimateErrorCount(row), 0) : Cell();
    }
    default: {
        const QStringList texts = formatAssertionCounts(row.assertionCounts);
        Cell cell = Cell::createMuted(texts.value(0));
        cell.toolTip = texts.join(", ");
        cell.sortValue = row.assertionCounts.negated;
        return cell;
    }
    }
}

void PhraseListPage::showCurrentRow()
{
    const int row = m_table->getCurrentRow();
    if (row < 0) {
        m_shownKeyAndCount = {};
        return m_panel->clear();
    }
    const PhraseRow &phraseRow = getRow(row);
    m_selectedKey = {phraseRow.key, phraseRow.cui};
    // An update of the index must not discard the lines that the user is unticking.
    if (const std::pair keyAndCount(m_selectedKey, phraseRow.mentionCount);
        std::exchange(m_shownKeyAndCount, keyAndCount) == keyAndCount)
        return;
    const QStringList details = QStringList{tr("in %Ln note(s)", nullptr, phraseRow.documentCount)} +
                                formatAssertionCounts(phraseRow.assertionCounts);
    m_panel->showItem({phraseRow.phrase, phraseRow.cui, phraseRow.cui, phraseRow.isAmbiguous, details.join(", "),
                       m_index->getMentions(m_listedRows[std::size_t(row)])});
}

/// Shows the phrase whose decision was undone or cleared.
void PhraseListPage::selectReplayedDecision(const PhraseRules &previousRules)
{
    m_table->refresh();
    const std::vector<PhraseDecision> &decisions = m_session.review->phrases.getRules().getDecisions();
    const std::vector<PhraseDecision> &previousDecisions = previousRules.getDecisions();
    if (!isVisible() || decisions.size() >= previousDecisions.size())
        return;
    const PhraseDecision &removedDecision = *std::ranges::mismatch(previousDecisions, decisions).in1;
    m_selectedKey = {computePhraseKey(removedDecision.phrase.toStdString()), removedDecision.suggestedCui};
    updateRows();
}

void PhraseListPage::updateSummary()
{
    m_summaryLabel->clear();
    if (!m_index || m_index->getRows().empty())
        return;
    qint64 mentionCount = 0;
    qint64 coveredCount = 0;
    int decidedRowCount = 0;
    for (const PhraseRow &row : m_index->getRows()) {
        const bool isDecided = m_session.review->phrases.getRules().findCorpusDecision(row.key, row.cui) != nullptr;
        mentionCount += row.mentionCount;
        coveredCount += isDecided ? row.mentionCount : 0;
        decidedRowCount += isDecided ? 1 : 0;
    }
    m_summaryLabel->setText(
        tr("%L1 of %Ln phrase(s) decided, covering %L2% of %L3 links", nullptr, int(m_index->getRows().size()))
            .arg(decidedRowCount)
            .arg(100 * coveredCount / std::max<qint64>(mentionCount, 1))
            .arg(mentionCount));
}

} // namespace catscope
