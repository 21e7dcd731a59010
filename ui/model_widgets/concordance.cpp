#include "ui/model_widgets/concordance.h"

#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/services/output_guard.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QMenu>

#include <cmath>
#include <numeric>

namespace catscope {
namespace {

constexpr int leftContextColumn = 1;
constexpr int mentionColumn = 2;
constexpr int firstExtraColumn = 4;

QStringList getOccurrenceTexts(const Occurrence &occurrence)
{
    return {occurrence.documentName, occurrence.leftContext, occurrence.text, occurrence.rightContext};
}

/// A cell without its QIcon, which must stay on the GUI thread.
struct CellValue {
    double sortValue = 0;
    QString text;
};
/// Indexed by extra column, then by row. A column that is not needed is empty.
using ExtraValues = std::vector<std::vector<CellValue>>;

std::vector<CellValue> collectCellValues(const Table::CellProvider &getCell, std::size_t rowCount, int column)
{
    std::vector<CellValue> values(rowCount);
    for (std::size_t row = 0; getCell && row < rowCount; ++row) {
        const Cell cell = getCell(int(row), column);
        values[row] = {cell.sortValue.value_or(-HUGE_VAL), cell.text};
    }
    return values;
}

struct RowOrdering {
    std::size_t rowCount = 0;
    Concordance::OccurrenceLoader loader;
    ExtraValues extraValues;
    QString filterText;
    int sortColumn = -1;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;

    bool matchesFilter(const QStringList &texts, std::size_t row) const
    {
        const auto containsFilterText = [&](const std::vector<CellValue> &values) {
            return values[row].text.contains(filterText, Qt::CaseInsensitive);
        };
        return filterText.isEmpty() || texts.join(' ').contains(filterText, Qt::CaseInsensitive) ||
               std::ranges::any_of(extraValues, containsFilterText);
    }

    /// The left context is sorted by its words from right to left, so that equal neighbours of the mention are
    /// adjacent.
    std::pair<double, QString> getSortKey(const QStringList &texts, std::size_t row) const
    {
        if (sortColumn >= firstExtraColumn) {
            const CellValue &value = extraValues[std::size_t(sortColumn - firstExtraColumn)][row];
            return {value.sortValue, value.text.toCaseFolded()};
        }
        if (sortColumn != leftContextColumn)
            return {0, texts.value(sortColumn).toCaseFolded()};
        QStringList words = texts[leftContextColumn].toCaseFolded().split(' ');
        std::ranges::reverse(words);
        return {0, words.join(' ')};
    }

    std::vector<int> operator()(const Project &project, const Progress &progress) const
    {
        const bool needsTexts = !filterText.isEmpty() || sortColumn < firstExtraColumn;
        std::vector<std::pair<double, QString>> sortKeys(rowCount);
        std::vector<int> rows;
        for (std::size_t row = 0; row < rowCount; ++row) {
            progress.report(row, rowCount);
            const QStringList texts = needsTexts ? getOccurrenceTexts(loader(project, int(row))) : QStringList();
            if (matchesFilter(texts, row)) {
                sortKeys[row] = getSortKey(texts, row);
                rows.push_back(int(row));
            }
        }
        std::ranges::stable_sort(rows, [&](std::size_t first, std::size_t second) {
            return sortOrder == Qt::AscendingOrder ? sortKeys[first] < sortKeys[second]
                                                   : sortKeys[second] < sortKeys[first];
        });
        return rows;
    }
};

struct LoadedDocument {
    LoadedDocument(const Project &project, DocumentSummary documentSummary)
        : summary(std::move(documentSummary)), text(project.loadText(summary.id))
    {
    }
    ~LoadedDocument() = default;
    Q_DISABLE_COPY_MOVE(LoadedDocument)

    DocumentSummary summary;
    std::string text;
    OffsetMap offsets{text};
};

} // namespace

Concordance::Concordance(Session &session, const QString &name, const QString &accessibleName,
                         const QList<Column> &extraColumns)
    : m_session(session),
      m_columns(QList<Column>{{tr("Note"), 11}, {tr("Before"), 0, true}, {tr("Words"), 12}, {tr("After")}} +
                extraColumns),
      m_table(new Table(name, accessibleName, m_columns)),
      m_filterEdit(createLineEdit(tr("Filter the lines"), name + "Filter")),
      m_countLabel(createCaption({}, TextStyle::Muted, name + "Count")),
      m_exportButton(createButton(tr("Export…"), name + "Export", this, [this] { exportRows(); }))
{
    m_filterEdit->addAction(theme::createIcon("filter"), QLineEdit::LeadingPosition);
    m_filterEdit->setClearButtonEnabled(true);
    m_table->enableSorting(false);
    m_table->forwardNavigationKeysFrom(m_filterEdit);
    setContentLayout(this, createVBox({ExpandingWidget{m_table},
                                       createHBox({ExpandingWidget{m_filterEdit}, m_countLabel, m_exportButton})}));
    setFocusProxy(m_table);
    createContextMenu();

    connect(m_filterEdit, &QLineEdit::textChanged, this, &Concordance::updateShownRows);
    connect(m_table, &Table::sortRequested, this, [this](int column, Qt::SortOrder order) {
        m_sortColumn = column;
        m_sortOrder = order;
        updateShownRows();
    });
    connect(m_table, &Table::currentRowChanged, this, [this] {
        m_preferredRow = getCurrentRow();
        emit currentRowChanged(m_preferredRow);
    });
    connect(m_table, &Table::rowActivated, this, [this] { openRow(getCurrentRow()); });
    connect(m_table, &Table::rowCheckStateChanged, this,
            [this](int tableRow, bool isChecked) { emit rowCheckStateChanged(toSourceRow(tableRow), isChecked); });
    connect(&session.project, &ProjectSession::projectChanged, this, &Concordance::clear);
    clear();
}

void Concordance::createContextMenu()
{
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("&Open the Note"), this, [this] { openRow(getCurrentRow()); })
            ->setEnabled(getCurrentRow() >= 0);
        menu->addActions(m_table->actions());
        menu->addSeparator();
        QMenu *sortMenu = menu->addMenu(tr("&Sort By"));
        for (int column = -1; column < m_columns.size(); ++column) {
            sortMenu->addAction(column < 0 ? tr("Original Order") : escapeMnemonics(m_columns[column].heading), this,
                                [this, column] {
                                    const bool reverses = column == m_sortColumn && m_sortOrder == Qt::AscendingOrder;
                                    m_table->horizontalHeader()->setSortIndicator(
                                        column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
                                });
        }
        menu->popup(m_table->viewport()->mapToGlobal(position));
    });
}

void Concordance::setRows(std::size_t rowCount, OccurrenceLoader loader, Table::CellProvider getExtraCell)
{
    m_rowCount = rowCount;
    m_loader = std::move(loader);
    m_getExtraCell = std::move(getExtraCell);
    m_occurrenceCache.clear();
    m_preferredRow = -1;
    showRows({});
    m_table->setEmptyText(tr("Searching…"));

    constexpr int sampledRowCount = 12;
    const QFontMetrics metrics = fontMetrics();
    int mentionWidth = metrics.horizontalAdvance(m_columns[mentionColumn].heading);
    for (int row = 0; row < std::min(int(rowCount), sampledRowCount); ++row)
        mentionWidth = std::max(mentionWidth, metrics.horizontalAdvance(loadOccurrence(row).text));
    // The mention is bold, and so wider than measured.
    m_table->setColumnWidth(mentionColumn, std::min(mentionWidth * 9 / 8, 26 * metrics.horizontalAdvance('0')) + 16);
    updateShownRows();
}

void Concordance::setOccurrences(std::vector<Occurrence> occurrences, Table::CellProvider getExtraCell)
{
    const auto sharedOccurrences = std::make_shared<const std::vector<Occurrence>>(std::move(occurrences));
    setRows(
        sharedOccurrences->size(),
        [sharedOccurrences](const Project &, int row) { return (*sharedOccurrences)[std::size_t(row)]; },
        std::move(getExtraCell));
}

void Concordance::setLocations(std::vector<DocumentLocation> locations, Table::CellProvider getExtraCell)
{
    const auto sharedLocations = std::make_shared<const std::vector<DocumentLocation>>(std::move(locations));
    // Each job has its own copy of the loader, and so its own `document`.
    auto loader = [sharedLocations, document = std::shared_ptr<const LoadedDocument>()](const Project &project,
                                                                                        int row) mutable {
        const DocumentLocation location = (*sharedLocations)[std::size_t(row)];
        if (!document || document->summary.id != location.documentId) {
            const auto summary = project.findDocumentSummary(location.documentId);
            if (!summary)
                return Occurrence();
            document = std::make_shared<const LoadedDocument>(project, *summary);
        }
        ReviewAnnotation annotation;
        annotation.span = location.span;
        return createOccurrence(document->summary, document->offsets, annotation);
    };
    setRows(sharedLocations->size(), std::move(loader), std::move(getExtraCell));
}

void Concordance::setEmptyText(const QString &text)
{
    m_emptyText = text;
    if (m_rowCount == 0)
        m_table->setEmptyText(text);
}

void Concordance::setCurrentRow(int row)
{
    m_preferredRow = row;
    if (const auto position = std::ranges::find(m_shownRows, row); position != m_shownRows.end())
        m_table->setCurrentRow(int(position - m_shownRows.begin()));
}

int Concordance::toSourceRow(int tableRow) const
{
    return std::size_t(tableRow) < m_shownRows.size() ? m_shownRows[std::size_t(tableRow)] : -1;
}

Occurrence Concordance::loadOccurrence(int row)
{
    if (const Occurrence *cachedOccurrence = m_occurrenceCache.object(row))
        return *cachedOccurrence;
    Occurrence occurrence;
    try {
        occurrence = m_loader(m_session.project.getProject(), row);
    } catch (const Error &error) {
        occurrence.rightContext = error.getMessage(); // This runs while painting, so no dialog may open.
    }
    m_occurrenceCache.insert(row, new Occurrence(occurrence));
    return occurrence;
}

Cell Concordance::createCell(int row, int column)
{
    if (column >= firstExtraColumn)
        return m_getExtraCell ? m_getExtraCell(row, column - firstExtraColumn) : Cell();
    const QStringList texts = getOccurrenceTexts(loadOccurrence(row));
    Cell cell(texts[column]);
    cell.isMuted = column == 0;
    cell.isBold = column == mentionColumn;
    if (column > 0)
        cell.toolTip = u"%1 [%2] %3"_s.arg(texts[1], texts[2], texts[3]);
    else if (m_isRowChecked)
        cell.isChecked = m_isRowChecked(row);
    return cell;
}

void Concordance::updateShownRows()
{
    m_orderingJob.cancel();
    RowOrdering ordering{m_rowCount, m_loader, {}, m_filterEdit->text().simplified(), m_sortColumn, m_sortOrder};
    if (m_rowCount == 0 || (ordering.filterText.isEmpty() && m_sortColumn < 0)) {
        std::vector<int> rows(m_rowCount);
        std::iota(rows.begin(), rows.end(), 0);
        return showRows(std::move(rows));
    }
    for (int column = firstExtraColumn; column < m_columns.size(); ++column) {
        const bool isNeeded = column == m_sortColumn || !ordering.filterText.isEmpty();
        ordering.extraValues.push_back(
            collectCellValues(m_getExtraCell, isNeeded ? m_rowCount : 0, column - firstExtraColumn));
    }
    constexpr std::size_t progressThreshold = 2000;
    m_orderingJob.start(m_rowCount < progressThreshold ? QString() : tr("Sorting and filtering lines"),
                        m_session.project.bindProjectConnection(std::move(ordering)),
                        [this](std::vector<int> rows) { showRows(std::move(rows)); });
}

void Concordance::showRows(std::vector<int> rows)
{
    const int preferredRow = m_preferredRow;
    m_shownRows = std::move(rows);
    m_table->setRows(m_shownRows.size(),
                     [this](int tableRow, int column) { return createCell(toSourceRow(tableRow), column); });
    m_table->setEmptyText(m_rowCount == 0 ? m_emptyText : tr("No line matches. Change or clear the filter."));
    m_countLabel->setText(m_shownRows.size() == m_rowCount ? tr("%Ln line(s)", nullptr, int(m_rowCount))
                                                           : tr("%L1 of %L2").arg(m_shownRows.size()).arg(m_rowCount));
    m_exportButton->setEnabled(!m_shownRows.empty());
    if (m_shownRows.empty())
        emit currentRowChanged(-1);
    else
        setCurrentRow(std::ranges::contains(m_shownRows, preferredRow) ? preferredRow : m_shownRows.front());
}

void Concordance::openRow(int row)
{
    if (row < 0)
        return;
    if (m_openHandler)
        return m_openHandler(row);
    const Occurrence occurrence = loadOccurrence(row);
    m_session.navigator.showLocation({occurrence.documentId, occurrence.annotation.span});
}

void Concordance::exportRows()
{
    const QString path = askForOutputPath(this, tr("Export the lines"), "concordance.csv", tr("Tables (*.csv)"));
    if (path.isEmpty())
        return;
    QStringList headings{"document", "start", "end", "left_context", "mention", "right_context"};
    ExtraValues extraValues;
    for (int column = firstExtraColumn; column < m_columns.size(); ++column) {
        headings.append(m_columns[column].heading);
        extraValues.push_back(collectCellValues(m_getExtraCell, m_rowCount, column - firstExtraColumn));
    }
    const auto task = [path, headings, extraValues, rows = m_shownRows, loader = m_loader,
                       packPath = m_session.project.getSettings().model.path](const Project &project,
                                                                              const Progress &progress) {
        checkOutputPath(path, {packPath});
        OutputFile file(path);
        file.write(csvByteOrderMark);
        file.write(formatCsvRow(headings));
        for (std::size_t index = 0; index < rows.size(); ++index) {
            progress.report(index, rows.size());
            const Occurrence occurrence = loader(project, rows[index]);
            QStringList cells = getOccurrenceTexts(occurrence);
            cells.insert(1, QString::number(occurrence.annotation.span.start));
            cells.insert(2, QString::number(occurrence.annotation.span.end));
            for (const std::vector<CellValue> &values : extraValues)
                cells.append(values[std::size_t(rows[index])].text);
            file.write(formatCsvRow(cells));
        }
        file.commit();
        return int(rows.size());
    };
    m_session.jobRunner.start(
        {tr("Exporting lines"), this}, m_session.project.bindProjectConnection(task), [this, path](int rowCount) {
            m_session.notifier.postStatus(tr("Wrote %Ln line(s) to %1", nullptr, rowCount).arg(path));
        });
}

} // namespace catscope
