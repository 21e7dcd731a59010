#include "ui/workspaces/study/study_page.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>

namespace catscope {

StudyPage::StudyPage(StudySession &study, QString title, QString purpose)
    : m_study(study), m_title(std::move(title)), m_purpose(std::move(purpose))
{
}

std::optional<StudyStep> StudyPage::findMissingStep() const
{
    const bool hasConcepts = std::ranges::any_of(m_study.getDefinition().conceptSets,
                                                 [](const ConceptSet &set) { return !set.cuis.isEmpty(); });
    return hasConcepts ? std::nullopt : std::optional(StudyStep::ConceptSets);
}

Cell createConceptSetCell(const QList<ConceptSet> &sets, qsizetype setIndex)
{
    Cell cell(sets[setIndex].name);
    cell.icon = theme::createIcon("swatch", theme::getCategoryColor(std::size_t(setIndex)));
    return cell;
}

void replaceTableRows(Table *table, const QList<QList<Cell>> &rows)
{
    const QSignalBlocker signalBlocker(table);
    const int row = table->getCurrentRow();
    table->setRows(rows);
    table->setCurrentRow(std::clamp(row, 0, std::max(0, int(rows.size()) - 1)));
}

void addExplainedRow(QFormLayout *form, const QString &text, QWidget *field, const QString &explanation)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    field->setAccessibleName(QString(text).remove('&'));
    field->setAccessibleDescription(explanation);
    field->setMinimumWidth(std::max(field->minimumWidth(), 16 * field->fontMetrics().horizontalAdvance('0')));
    form->addRow(label, createHBox({field, ExpandingWidget{createLabel(explanation, TextStyle::Muted)}}));
}

} // namespace catscope
