#include "ui/workspaces/errors/diff_tables.h"

#include "core/model/link_settings.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace catscope {
namespace {

QList<Column> createNameChangeColumns()
{
    return {{Tr::tr("Change"), 14}, {Tr::tr("Name")}, {Tr::tr("Concept")}, {Tr::tr("CUI"), 12}, {Tr::tr("Status"), 9}};
}

Cell createStatusChangeCell(const NameChange &change)
{
    QStringList codes;
    QStringList labels;
    for (const std::optional<NameStatus> &status : {change.statusBefore, change.statusAfter}) {
        if (status) {
            codes.append(toQString(toStatusCode(*status)));
            labels.append(getNameStatusLabel(*status));
        }
    }
    Cell cell(codes.join(u" → "_s));
    cell.toolTip = labels.join(u" → "_s);
    return cell;
}

} // namespace

Cell createLinkedConceptCell(const Model *model, const QString &cui)
{
    return cui.isEmpty() ? Cell::createMuted(Tr::tr("no link")) : Cell(getConceptName(model, cui));
}

Cell createPassFailCell(const QString &text, bool isPassed)
{
    Cell cell(text);
    cell.icon = isPassed ? theme::createIcon("correct", theme::getPositiveColor())
                         : theme::createIcon("incorrect", theme::getNegativeColor());
    return cell;
}

DiffTables::DiffTables(Session &session, const QString &name, const QList<Column> &extraNameColumns)
    : m_names(new Table(name + "Names", tr("Names"), createNameChangeColumns() + extraNameColumns)),
      m_concepts(new Table(name + "Concepts", tr("Concepts and types"),
                           {{tr("Change"), 22}, {tr("Name")}, {tr("Id"), 12}, {tr("Before")}, {tr("After")}})),
      m_vectors(new Table(name + "Vectors", tr("Vectors"),
                          {{tr("Concept or type")},
                           {tr("CUI"), 16},
                           {tr("Count before"), 13, true, u"count_train"_s},
                           {tr("Count after"), 13, true, u"count_train"_s},
                           {tr("Drift"), 9, true, tr("1 minus the cosine of the context vectors before and after")}})),
      m_settings(new Table(name + "Settings", tr("Settings"), {{tr("Setting")}, {tr("Before"), 24}, {tr("After"), 24}}))
{
    setObjectName(name + "Tabs");
    setDocumentMode(true);
    for (Table *table : {m_names, m_concepts, m_vectors, m_settings}) {
        table->enableSorting();
        addTab(table, table->accessibleName());
    }
    connect(m_names, &Table::rowActivated, this,
            [this, &session](int row) { session.navigator.showConcept(getNameCell(row, 3).text); });
    connect(m_vectors, &Table::rowActivated, this,
            [this, &session](int row) { session.navigator.showConcept(m_diff->vectors[std::size_t(row)].cui); });
}

void DiffTables::setTabCount(QWidget *page, const QString &title, std::optional<std::size_t> count)
{
    setTabText(indexOf(page), count ? u"%1 (%L2)"_s.arg(title).arg(qint64(*count)) : title);
}

void DiffTables::setDiff(std::shared_ptr<const ModelDiff> diff, NameCellProvider getExtraNameCell)
{
    // Sorting runs on the GUI thread. The tab shows the full count, and the exported report has every row.
    static constexpr std::size_t maxShownRowCount = 100'000;
    for (Table *table : {m_names, m_concepts, m_vectors, m_settings})
        table->setRows({});
    m_diff = std::move(diff);
    m_getExtraNameCell = std::move(getExtraNameCell);
    const ModelDiff emptyDiff;
    const ModelDiff &shownDiff = m_diff ? *m_diff : emptyDiff;
    const auto showRows = [this](Table *table, std::size_t count, Cell (DiffTables::*getCell)(int, int) const) {
        table->setEmptyText(m_diff ? tr("No change.") : tr("Choose A and B, then Compare."));
        table->setRows(std::min(count, maxShownRowCount),
                       [this, getCell](int row, int column) { return (this->*getCell)(row, column); });
        setTabCount(table, table->accessibleName(), m_diff ? std::optional(count) : std::nullopt);
    };
    showRows(m_names, shownDiff.names.size(), &DiffTables::getNameCell);
    showRows(m_concepts, shownDiff.types.size() + shownDiff.concepts.size(), &DiffTables::getConceptCell);
    showRows(m_vectors, shownDiff.vectors.size(), &DiffTables::getVectorCell);
    showRows(m_settings, shownDiff.settings.size(), &DiffTables::getSettingCell);
}

Cell DiffTables::getNameCell(int row, int column) const
{
    constexpr int firstExtraColumn = 5;
    const NameChange &change = m_diff->names[std::size_t(row)];
    const Model &model = m_diff->getModel(change);
    switch (column) {
    case 0: return getChangeKindLabel(change.getKind());
    case 1: return m_diff->getReadableName(change);
    case 2: return toQString(model.getDisplayName(change.conceptId));
    case 3: return toQString(model.getCui(change.conceptId));
    case 4: return createStatusChangeCell(change);
    default: return m_getExtraNameCell(change, column - firstExtraColumn);
    }
}

Cell DiffTables::getConceptCell(int row, int column) const
{
    const auto index = std::size_t(row);
    const bool isType = index < m_diff->types.size();
    const EntryChange &change = isType ? m_diff->types[index] : m_diff->concepts[index - m_diff->types.size()];
    const QString label = getChangeKindLabel(change.kind);
    return std::array{isType ? tr("%1 (type)").arg(label) : label, change.name, change.id, change.valueBefore,
                      change.valueAfter}
        .at(std::size_t(column));
}

Cell DiffTables::getVectorCell(int row, int column) const
{
    const VectorChange &change = m_diff->vectors[std::size_t(row)];
    switch (column) {
    case 0: return change.name;
    case 1: return change.cui;
    case 2: return Cell::fromCount(change.trainCountBefore);
    case 3: return Cell::fromCount(change.trainCountAfter);
    default: return change.drift ? Cell::fromDecimal(*change.drift, 3) : Cell::createMuted(u"–"_s);
    }
}

Cell DiffTables::getSettingCell(int row, int column) const
{
    const SettingDifference &setting = m_diff->settings[std::size_t(row)];
    return column == 0 ? setting.key : formatSettingValue(column == 1 ? setting.valueBefore : setting.valueAfter);
}

} // namespace catscope
