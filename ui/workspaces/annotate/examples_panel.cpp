#include "ui/workspaces/annotate/examples_panel.h"

#include "ui/widgets/table.h"

#include <QHeaderView>

namespace catscope {
namespace {

constexpr std::size_t maxShownExampleCount = 4;

} // namespace

ExamplesPanel::ExamplesPanel(Session &session)
    : m_session(session), m_table(new Table("nearestExamples", tr("Nearest training examples"),
                                            {{tr("Example")}, {tr("Similarity"), 6, true}})),
      m_lookupJob(session.jobRunner, this)
{
    m_table->setMaxVisibleRows(int(maxShownExampleCount));
    m_table->horizontalHeader()->hide();
    setContentLayout(this, createVBox({m_headingLabel, m_table, m_emptyLabel}));
    connect(m_table, &Table::rowActivated, this, [this](int row) {
        const Occurrence &example = m_occurrences[std::size_t(row)];
        m_session.navigator.showLocation({example.documentId, example.annotation.span});
    });
    hide();
}

void ExamplesPanel::showExamples(const Model *model, const CandidateScore *candidate)
{
    m_lookupJob.cancel();
    setVisible(candidate && candidate->nearestExamples);
    if (isHidden())
        return;
    m_headingLabel->setText(
        tr("Nearest training examples of %1").arg(toQString(model->getDisplayName(candidate->conceptId))));
    m_occurrences.clear();
    m_table->setRows({});
    const auto task = [examples = *candidate->nearestExamples, modelCopy = *model](const Project &project,
                                                                                   const Progress &progress) {
        return lookUpExamples(project, modelCopy, examples, maxShownExampleCount, progress);
    };
    m_lookupJob.start(
        {}, m_session.project.bindProjectConnection(task),
        [this, storedExampleCount = candidate->nearestExamples->size()](std::vector<Occurrence> occurrences) {
            showOccurrences(std::move(occurrences), storedExampleCount);
        });
}

void ExamplesPanel::showOccurrences(std::vector<Occurrence> occurrences, std::size_t storedExampleCount)
{
    m_occurrences = std::move(occurrences);
    QList<QList<Cell>> rows;
    for (const Occurrence &example : m_occurrences) {
        // The column is narrow, so the left context is shortened to keep the mention visible.
        const QString leftContext = example.leftContext.section(' ', -2);
        Cell snippetCell(
            u"%1%2 [%3] %4"_s
                .arg(leftContext == example.leftContext ? "" : "…", leftContext, example.text, example.rightContext)
                .trimmed());
        snippetCell.toolTip =
            u"%1\n%2 [%3] %4"_s.arg(example.documentName, example.leftContext, example.text, example.rightContext);
        rows.append({snippetCell, Cell::fromDecimal(example.annotation.score, 2)});
    }
    m_table->setRows(rows);
    m_table->setVisible(!rows.isEmpty());
    m_emptyLabel->setVisible(rows.isEmpty());
    m_emptyLabel->setText(storedExampleCount == 0
                              ? tr("Training met no mention of it, so it is judged by its names.")
                              : tr("They stand in notes that this project does not have. A model keeps their "
                                   "vectors, and never their words."));
}

} // namespace catscope
