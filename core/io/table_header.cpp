#include "core/io/table_header.h"

#include "core/base/map_entries.h"

#include <QRegularExpression>

#include <algorithm>

namespace catscope {
namespace {

std::optional<Row> readNonBlankRow(RowSource &source)
{
    std::optional<Row> row;
    do
        row = source.readRow();
    while (row && row->error.isEmpty() && std::ranges::all_of(row->cells, isBlankCell));
    return row;
}

} // namespace

QString normalizeColumnName(const QString &columnName)
{
    return columnName.toLower().removeIf([](QChar character) {
        return character.isSpace() || character == u'_' || character == u'-' || character == u'\u200b' ||
               character == u'\ufeff';
    });
}

QStringList normalizeColumnNames(const QStringList &columnNames)
{
    QStringList normalizedNames;
    std::ranges::transform(columnNames, std::back_inserter(normalizedNames), normalizeColumnName);
    return normalizedNames;
}

bool isBlankCell(const std::string &cell)
{
    return cell.find_first_not_of(" \t") == std::string::npos;
}

QString findAssignedHeading(const QStringList &names, const ReadOptions &options)
{
    for (const auto &[name, heading] : MapEntries(options.columns)) {
        if (normalizeColumnNames(names).contains(normalizeColumnName(name)))
            return heading;
    }
    return {};
}

int findColumnIndex(const QStringList &headings, const QStringList &names)
{
    const QStringList normalizedHeadings = normalizeColumnNames(headings);
    for (const QString &name : names) {
        const QString normalizedName = normalizeColumnName(name);
        if (normalizedHeadings.count(normalizedName) > 1)
            throw Error(Tr::tr("two columns are headed “%1”").arg(name));
        if (const qsizetype column = normalizedHeadings.indexOf(normalizedName); column >= 0)
            return int(column);
    }
    return -1;
}

QString formatMissingColumnCause(const QStringList &headings, const QString &name, const QString &option)
{
    // In a table without a header row, the supposed headings are patient data.
    static const QRegularExpression dataPattern(R"(^\d+$|\d{3}|.{61}|\s.*[.?!]$|\n)");
    constexpr qsizetype maxListedCount = 50;
    if (!headings.filter(dataPattern).isEmpty())
        return Tr::tr("no column is headed “%1”; add a header row, or choose the column with %2").arg(name, option);
    return Tr::tr("no column is headed “%1”; the headings are “%2”; choose one with %3")
        .arg(name, headings.mid(0, maxListedCount).join("”, “"), option);
}

HeaderScore computeHeaderScore(const Row &row, const QStringList &knownColumnNames)
{
    constexpr std::size_t maxHeadingBytes = 200;
    HeaderScore score{.negatedRowNumber = -row.number};
    QStringList normalizedNames;
    for (const std::string &cell : row.cells) {
        score.nonBlankCellCount += isBlankCell(cell) ? 0 : 1;
        if (!cell.empty() && cell.size() < maxHeadingBytes)
            normalizedNames.append(normalizeColumnName(toQString(cell)));
    }
    score.knownNameCount =
        std::ranges::count_if(knownColumnNames, [&](const QString &name) { return normalizedNames.contains(name); });
    score.hasFirstKnownName = normalizedNames.contains(knownColumnNames.value(0));
    score.hasSeveralCells = score.nonBlankCellCount > 1;
    return score.nonBlankCellCount > 0 ? score : HeaderScore{};
}

TableSection TableSection::open(std::unique_ptr<RowSource> source, const QStringList &knownColumnNames,
                                std::size_t maxRowCount)
{
    TableSection section{std::move(source)};
    std::size_t headerIndex = 0;
    for (std::optional<Row> row; section.readAhead.size() < maxRowCount && (row = readNonBlankRow(*section.rows));) {
        if (const HeaderScore rowScore = computeHeaderScore(*row, knownColumnNames); rowScore > section.score) {
            section.score = rowScore;
            headerIndex = section.readAhead.size();
        }
        section.readAhead.push_back(std::move(*row));
    }
    if (section.readAhead.empty())
        return section;
    const auto headerRow = section.readAhead.begin() + std::ptrdiff_t(headerIndex);
    section.titleRows.assign(section.readAhead.begin(), headerRow);
    section.header = std::move(*headerRow);
    section.readAhead.erase(section.readAhead.begin(), headerRow + 1);
    for (const std::string &cell : section.header.cells)
        section.headings.append(toQString(cell).trimmed());
    return section;
}

std::optional<Row> TableSection::readRow()
{
    if (readAhead.empty())
        return readNonBlankRow(*rows);
    Row row = std::move(readAhead.front());
    readAhead.pop_front();
    return row;
}

} // namespace catscope
