#include "core/io/table_reader.h"

#include "core/io/workbook.h"
#include "core/io/zip_archive.h"

#include <algorithm>

namespace catscope {
namespace {

/// Returns the separator that gives the best header among the rows of `sample`, and that header's score.
std::pair<char, HeaderScore> detectSeparator(std::string_view sample, const QStringList &knownColumnNames)
{
    std::pair best(',', HeaderScore());
    for (const char separator : cellSeparators) {
        for (const Row &row : sampleCsvRows(sample, separator, maxHeaderSearchRows)) {
            if (const HeaderScore score = computeHeaderScore(row, knownColumnNames); score > best.second)
                best = {separator, score};
        }
    }
    return best;
}

} // namespace

bool isWorkbook(const QString &path)
{
    InputFile file(path);
    return file.isZip() && (file.isPipe() || isWorkbookArchive(*file.openZip()));
}

TableReader::TableReader(const QString &path, const QStringList &knownColumnNames, const ReadOptions &options)
    : m_path(path), m_options(options)
{
    initialize(knownColumnNames);
    auto file = std::make_unique<InputFile>(path, options.onInputWait);
    if (file->isZip()) {
        openWorkbook(file->openZip());
    } else {
        m_input = std::make_unique<TextInput>(std::move(file), options);
        openText();
    }
}

TableReader::TableReader(std::unique_ptr<TextInput> input, const QStringList &knownColumnNames,
                         const ReadOptions &options)
    : m_path(input->getPath()), m_options(options), m_input(std::move(input))
{
    initialize(knownColumnNames);
    openText();
}

TableReader::TableReader(std::unique_ptr<ZipArchive> archive, const QString &path, const QStringList &knownColumnNames,
                         const ReadOptions &options)
    : m_path(path), m_options(options)
{
    initialize(knownColumnNames);
    openWorkbook(std::move(archive));
}

void TableReader::initialize(const QStringList &knownColumnNames)
{
    m_knownColumnNames = normalizeColumnNames(knownColumnNames + m_options.columns.values());
    m_knownColumnNames.removeDuplicates();
}

void TableReader::openText()
{
    // An evident header in the first line of a pipe is accepted at once, so that the first rows are not delayed.
    auto [separator, score] = detectSeparator(m_input->isPipe() ? m_input->peekLine() : "", m_knownColumnNames);
    const bool isFirstRowHeader = score.knownNameCount > 1 || score.hasFirstKnownName;
    if (!isFirstRowHeader)
        separator = detectSeparator(m_input->peek(), m_knownColumnNames).first;
    startSection(TableSection::open(createCsvRowSource(*m_input, separator, m_options), m_knownColumnNames,
                                    isFirstRowHeader ? 1 : maxHeaderSearchRows));
}

void TableReader::openWorkbook(std::unique_ptr<ZipArchive> archive)
{
    m_workbook = std::make_shared<Workbook>(std::move(archive));
    if (m_options.sheet.isEmpty()) {
        selectSheets();
    } else {
        m_sheetIndexes = {normalizeColumnNames(getSheetNames()).indexOf(normalizeColumnName(m_options.sheet))};
        if (const qsizetype exactIndex = getSheetNames().indexOf(m_options.sheet); exactIndex >= 0)
            m_sheetIndexes = {exactIndex};
        if (m_sheetIndexes.first() < 0)
            throw Error(
                Tr::tr("has no sheet “%1”; its sheets are “%2”").arg(m_options.sheet, getSheetNames().join("”, “")));
    }
    openSheet(0);
}

/// Selects the visible sheet with the best header, and all others that have the known columns of that sheet.
void TableReader::selectSheets()
{
    const QList<Workbook::Sheet> &sheets = m_workbook->getSheets();
    QList<QStringList> headingsBySheet;
    QStringList bestHeadings;
    std::pair bestScore(qsizetype(-1), false);
    for (const Workbook::Sheet &sheet : sheets) {
        const TableSection section =
            sheet.isHidden ? TableSection() : TableSection::open(m_workbook->openSheet(sheet), m_knownColumnNames);
        headingsBySheet.append(normalizeColumnNames(section.headings));
        if (const std::pair score(section.score.knownNameCount, section.score.hasSeveralCells); score > bestScore) {
            bestScore = score;
            bestHeadings = headingsBySheet.last();
        }
    }
    if (bestHeadings.isEmpty())
        throw Error(Tr::tr("the workbook has no visible sheet with any rows"));
    if (bestScore.first > 0)
        bestHeadings.removeIf([this](const QString &heading) { return !m_knownColumnNames.contains(heading); });

    QStringList selectedNames;
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const QStringList &headings = headingsBySheet[index];
        const ImportLocation location{m_path, Tr::tr("sheet “%1”").arg(sheets[index].name)};
        if (std::ranges::all_of(bestHeadings, [&](const QString &heading) { return headings.contains(heading); })) {
            m_sheetIndexes.append(index);
            selectedNames.append(sheets[index].name);
        } else if (sheets[index].isHidden || !headings.isEmpty()) {
            m_options.report->addSkipped(
                ImportUnit::Sheet, Tr::tr("it is hidden or has other columns; to read it, choose it with --sheet"),
                location);
        }
    }
    if (selectedNames.size() > 1)
        m_options.report->addNotice(ImportUnit::File,
                                    Tr::tr("several sheets were read; to read only one, choose it with --sheet"),
                                    {m_path, "“" + selectedNames.join("”, “") + "”"});
}

void TableReader::openSheet(qsizetype position)
{
    m_sheetPosition = position;
    const Workbook::Sheet &sheet = m_workbook->getSheets()[m_sheetIndexes[position]];
    startSection(TableSection::open(m_workbook->openSheet(sheet), m_knownColumnNames));
}

void TableReader::startSection(TableSection section)
{
    m_section = std::move(section);
    if (!m_section.header.error.isEmpty())
        throw Error(getLocation(m_section.header).position, m_section.header.error);
    if (m_section.headings.isEmpty())
        throw Error(Tr::tr("the table is empty"));
    for (const Row &row : m_section.titleRows)
        m_options.report->addSkipped(ImportUnit::Row, Tr::tr("it is above the header"), getLocation(row));
    if (m_columnNames.isEmpty())
        m_columnNames = m_section.headings;
    m_sectionColumns.clear();
    if (m_section.headings == m_columnNames)
        return;
    const QStringList sectionNames = normalizeColumnNames(m_section.headings);
    const QStringList columnNames = normalizeColumnNames(m_columnNames);
    for (const QString &name : columnNames)
        m_sectionColumns.append(sectionNames.indexOf(name));
    if (!std::ranges::all_of(sectionNames,
                             [&](const QString &name) { return name.isEmpty() || columnNames.contains(name); }))
        m_options.report->addNotice(ImportUnit::Sheet, Tr::tr("columns that the first sheet lacks were not read"),
                                    getLocation(m_section.header));
}

QStringList TableReader::getSheetNames() const
{
    QStringList names;
    if (m_workbook)
        std::ranges::transform(m_workbook->getSheets(), std::back_inserter(names), &Workbook::Sheet::name);
    return names;
}

int TableReader::findColumn(const QStringList &names) const
{
    if (const QString heading = findAssignedHeading(names, m_options); !heading.isEmpty()) {
        if (const int column = findColumnIndex(m_columnNames, {heading}); column >= 0)
            return column;
        m_options.report->addNotice(
            ImportUnit::File, Tr::tr("no column is headed “%1”, so --column has no effect").arg(heading), {m_path});
    }
    return findColumnIndex(m_columnNames, names);
}

int TableReader::requireColumn(const QStringList &names) const
{
    const int column = findColumn(names);
    if (column < 0)
        throw Error(
            formatMissingColumnCause(m_columnNames, names.first(), u"--column %1=HEADING"_s.arg(names.first())));
    return column;
}

/// Concatenated files repeat their header.
bool TableReader::isRepeatedHeader(const Row &row) const
{
    const std::vector<std::string> &header = m_section.header.cells;
    return header.size() > 1 && row.cells.size() == header.size() &&
           std::equal(header.begin() + 1, header.end(), row.cells.begin() + 1) &&
           normalizeColumnName(toQString(row.cells.front()).remove(u'"')) ==
               normalizeColumnName(m_section.headings.first());
}

QString TableReader::validateRow(const Row &row) const
{
    // A workbook omits empty cells, but in a text file another cell count means that a cell was not quoted.
    if (!row.error.isEmpty() || !m_input)
        return row.error;
    const std::size_t cellCount = row.cells.size();
    const auto columnCount = std::size_t(m_columnNames.size());
    if (cellCount > columnCount && !std::all_of(row.cells.begin() + m_columnNames.size(), row.cells.end(), isBlankCell))
        return Tr::tr(
            "the row has more cells than the header; put quote marks around cells that contain the separator");
    if (cellCount < columnCount && (m_requiresCompleteRows || cellCount == 1) &&
        !std::all_of(m_section.header.cells.begin() + qsizetype(cellCount), m_section.header.cells.end(), isBlankCell))
        return Tr::tr(
            "the row has fewer cells than the header; put quote marks around cells that contain a line break");
    return {};
}

std::optional<Row> TableReader::readRow()
{
    while (true) {
        std::optional<Row> row = m_section.readRow();
        if (!row && m_sheetPosition + 1 < m_sheetIndexes.size()) {
            openSheet(m_sheetPosition + 1);
        } else if (!row) {
            if (m_workbook)
                m_workbook->finishReading();
            return row;
        } else if (const QString cause = validateRow(*row); !cause.isEmpty()) {
            m_options.report->addInvalid(ImportUnit::Row, cause, getLocation(*row));
        } else if (isRepeatedHeader(*row)) {
            m_options.report->addSkipped(ImportUnit::Row, Tr::tr("it repeats the header"), getLocation(*row));
        } else {
            row->cells.resize(std::size_t(m_section.headings.size()));
            if (m_sectionColumns.isEmpty())
                return row;
            const std::vector<std::string> sectionCells = std::exchange(row->cells, {});
            for (const qsizetype column : std::as_const(m_sectionColumns))
                row->cells.push_back(column < 0 ? std::string() : sectionCells[std::size_t(column)]);
            return row;
        }
    }
}

ImportLocation TableReader::getLocation(const Row &row) const
{
    if (m_workbook) {
        const QString &sheetName = m_workbook->getSheets()[m_sheetIndexes[m_sheetPosition]].name;
        return {m_path, Tr::tr("sheet “%1”, row %2").arg(sheetName, QString::number(row.number))};
    }
    if (row.lineNumber == row.number)
        return ImportLocation::atLine(m_path, row.lineNumber);
    return {m_path, Tr::tr("line %1 (row %2)").arg(row.lineNumber).arg(row.number)};
}

double TableReader::getFractionRead() const
{
    return (double(m_sheetPosition) + m_section.rows->getFractionRead()) /
           double(std::max<qsizetype>(1, m_sheetIndexes.size()));
}

QString getTrimmedCell(const Row &row, int column)
{
    return column < 0 ? QString() : toQString(row.cells[std::size_t(column)]).trimmed();
}

QList<QStringList> readPreviewRows(TableReader &table)
{
    QList<QStringList> rows;
    for (std::optional<Row> row; rows.size() < maxPreviewRows && (row = table.readRow());)
        std::ranges::transform(row->cells, std::back_inserter(rows.emplace_back()), toQString);
    return rows;
}

} // namespace catscope
