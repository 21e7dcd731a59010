#include "core/io/import_report.h"

#include <utility>

namespace catscope {
namespace {

QString formatUnitCount(ImportUnit unit, qint64 count)
{
    const int n = int(std::min<qint64>(count, std::numeric_limits<int>::max()));
    switch (unit) {
    case ImportUnit::File: return Tr::tr("%Ln file(s)", nullptr, n);
    case ImportUnit::Sheet: return Tr::tr("%Ln sheet(s)", nullptr, n);
    case ImportUnit::Line: return Tr::tr("%Ln line(s)", nullptr, n);
    case ImportUnit::Row: return Tr::tr("%Ln row(s)", nullptr, n);
    case ImportUnit::Record: return Tr::tr("%Ln record(s)", nullptr, n);
    case ImportUnit::Document: return Tr::tr("%Ln note(s)", nullptr, n);
    case ImportUnit::Annotation: return Tr::tr("%Ln annotation(s)", nullptr, n);
    case ImportUnit::Relation: return Tr::tr("%Ln relation(s)", nullptr, n);
    case ImportUnit::Concept: return Tr::tr("%Ln concept(s)", nullptr, n);
    case ImportUnit::Name: return Tr::tr("%Ln name(s)", nullptr, n);
    case ImportUnit::Word: return Tr::tr("%Ln word(s)", nullptr, n);
    }
    std::unreachable();
}

QString getSkipInvalidRemedy()
{
    return ". " + Tr::tr("To continue without invalid input, use --skip-invalid or “Skip invalid records”.");
}

} // namespace

ImportLocation ImportLocation::atLine(const QString &filePath, qint64 lineNumber)
{
    return {filePath, Tr::tr("line %1").arg(lineNumber)};
}

ImportLocation ImportLocation::atRow(const QString &filePath, qint64 rowNumber)
{
    return {filePath, Tr::tr("row %1").arg(rowNumber)};
}

QString ImportLocation::toString() const
{
    const QString fileName = path == u"-" ? Tr::tr("standard input") : path;
    return fileName.isEmpty() || position.isEmpty() ? fileName + position : fileName + ", " + position;
}

void ImportReport::addNotice(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count)
{
    addEntry({Kind::Notice, unit, cause, count, {location.toString()}});
}

void ImportReport::addSkipped(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count)
{
    addEntry({Kind::Skipped, unit, cause, count, {location.toString()}});
}

void ImportReport::addInvalid(ImportUnit unit, const QString &cause, const ImportLocation &location)
{
    if (!m_skipsInvalid)
        throw Error(location.position, cause + getSkipInvalidRemedy());
    addEntry({Kind::Invalid, unit, cause, 1, {location.toString()}});
}

bool ImportReport::readFile(const QString &path, const std::function<void()> &read)
{
    try {
        read();
    } catch (const Error &error) {
        if (!m_skipsInvalid)
            throw Error(ImportLocation{path}.toString(), error.getMessage());
        addInvalid(ImportUnit::File, error.getMessage(), {path});
        return false;
    }
    addRead(ImportUnit::File);
    return true;
}

void ImportReport::merge(const ImportReport &other)
{
    for (const auto &[unit, count] : other.m_readCounts)
        addRead(unit, count);
    for (const Entry &entry : other.m_entries)
        addEntry(entry);
}

void ImportReport::addEntry(const Entry &entry)
{
    if (entry.count == 0)
        return;
    const std::pair key(int(entry.kind) << 8 | int(entry.unit), entry.cause);
    const qsizetype index = m_entryIndexes.value(key, m_entries.size());
    if (index == m_entries.size()) {
        m_entryIndexes.insert(key, index);
        m_entries.append({entry.kind, entry.unit, entry.cause, 0, {}});
    }
    Entry &mergedEntry = m_entries[index];
    mergedEntry.count += entry.count;
    const qsizetype maxLocationCount = entry.unit <= ImportUnit::Sheet ? 10 : 1;
    for (const QString &location : entry.locations) {
        if (!location.isEmpty() && mergedEntry.locations.size() < maxLocationCount)
            mergedEntry.locations.append(location);
    }
}

qint64 ImportReport::getReadCount(ImportUnit unit) const
{
    const auto count = m_readCounts.find(unit);
    return count == m_readCounts.end() ? 0 : count->second;
}

QString ImportReport::formatSummary() const
{
    QStringList counts;
    for (const auto &[unit, count] : m_readCounts)
        counts.append(formatUnitCount(unit, count));
    return counts.isEmpty() ? QString() : Tr::tr("Read %1.").arg(counts.join(", "));
}

QStringList ImportReport::formatEntries() const
{
    QStringList lines;
    for (const Entry &entry : m_entries) {
        const QString pattern = entry.kind == Kind::Notice    ? Tr::tr("Check %1: %2")
                                : entry.kind == Kind::Skipped ? Tr::tr("Skipped %1: %2")
                                                              : Tr::tr("Skipped %1 as invalid: %2");
        QString &line = lines.emplace_back(pattern.arg(formatUnitCount(entry.unit, entry.count), entry.cause));
        if (entry.locations.isEmpty())
            continue;
        const QString locations = entry.locations.join("; ");
        line += " (" + (entry.count > entry.locations.size() ? Tr::tr("first in %1").arg(locations) : locations) + ')';
    }
    return lines;
}

QStringList ImportReport::formatLines() const
{
    return m_readCounts.empty() ? formatEntries() : QStringList{formatSummary()} + formatEntries();
}

} // namespace catscope
