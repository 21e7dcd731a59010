#include "ui/workspaces/phrases/miss_list_page.h"

#include "ui/session/review_session.h"
#include "ui/widgets/focus.h"

namespace catscope {

MissListPage::MissListPage(Session &session, FileCommands &fileCommands)
    : m_session(session),
      m_table(
          new Table("missTable", tr("Probable misses"),
                    {{tr("Phrase")}, {tr("Proposed concept")}, {tr("Count"), 5, true}, {tr("Why it is listed"), 15}})),
      m_panel(new PhrasePanel(session, fileCommands, "miss", this, m_table))
{
    m_table->enableSorting();
    QWidget *listPanel =
        createPanel(createVBox({ExpandingWidget{m_table},
                                createLabel(tr("These phrases are not linked. Accepting one links it in every note."),
                                            TextStyle::Muted)}),
                    10);
    setContentLayout(
        this, createVBox({createSplitter({listPanel, m_panel}, {64 * fontMetrics().horizontalAdvance('0'), 0})}));
    setInitialFocus(this, m_table);

    connect(m_table, &Table::currentRowChanged, this, &MissListPage::showCurrentRow);
    connect(&session.review->queue, &QueueSession::queueReplaced, this, [this] {
        const bool hadRows = !m_misses.empty();
        const auto previousPhraseAndCui = m_shownPhraseAndCui;
        reloadMisses();
        // If a refit has removed the selected row, the next key must not decide another one.
        if (hadRows && m_shownPhraseAndCui != previousPhraseAndCui)
            m_table->setCurrentRow(-1);
    });
    connect(&session.review->queue, &QueueSession::changed, this, &MissListPage::updateEmptyText);
    connect(&session.review->phrases, &PhraseSession::rulesChanged, m_table, &Table::refresh);
}

void MissListPage::showEvent(QShowEvent *)
{
    reloadMisses();
}

void MissListPage::reloadMisses()
{
    constexpr std::size_t maxMissCount = 300;
    const ReviewQueue *queue = m_session.review->queue.getQueue();
    if (queue && !isVisible())
        return;
    m_table->setRows({});
    m_misses = queue ? queue->listProbableMisses(m_session.model.getConceptSearch().get(), maxMissCount)
                     : std::vector<ProbableMiss>();
    m_table->setRows(m_misses.size(),
                     [this](int row, int column) { return createCell(m_misses[std::size_t(row)], column); });
    const auto shownMiss = std::ranges::find(m_misses, m_shownPhraseAndCui.first, &ProbableMiss::phrase);
    m_table->setCurrentRow(shownMiss == m_misses.end() ? 0 : int(shownMiss - m_misses.begin()));
    showCurrentRow();
    updateEmptyText();
}

void MissListPage::updateEmptyText()
{
    const QueueSession &queue = m_session.review->queue;
    m_table->setEmptyText(!queue.isAvailable()
                              ? tr("This project validates its pack. Mark missed mentions in Annotate.")
                          : queue.getQueue()                ? tr("No probable miss is left. Try the queue.")
                          : queue.getBuildError().isEmpty() ? tr("Searching the notes…")
                                                            : queue.getBuildError());
}

Cell MissListPage::createCell(const ProbableMiss &miss, int column) const
{
    switch (column) {
    case 0: return createPhraseCell(m_session, miss.phrase, computePhraseKey(miss.phrase.toStdString()), {});
    case 1: return m_session.model.getConceptName(miss.cui);
    case 2: return Cell::fromCount(std::ssize(miss.mentions));
    default: return Cell::createMuted(getMissCauseLabel(miss.cause));
    }
}

void MissListPage::showCurrentRow()
{
    const auto row = std::size_t(m_table->getCurrentRow());
    if (row >= m_misses.size()) {
        m_shownPhraseAndCui = {};
        return m_panel->clear();
    }
    const ProbableMiss &miss = m_misses[row];
    if (const std::pair phraseAndCui(miss.phrase, miss.cui);
        std::exchange(m_shownPhraseAndCui, phraseAndCui) != phraseAndCui)
        m_panel->showItem({miss.phrase,
                           {},
                           miss.cui,
                           miss.cause == MissCause::UndefinedAbbreviation,
                           getMissCauseLabel(miss.cause),
                           miss.mentions});
}

} // namespace catscope
