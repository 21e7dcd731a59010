#pragma once

#include "core/base/error.h"

#include <QHash>
#include <QStringList>

#include <functional>
#include <map>

namespace catscope {

/// What an entry of an ImportReport counts.
enum class ImportUnit : std::uint8_t {
    File,
    Sheet,
    Line,
    Row,
    Record,
    Document,
    Annotation,
    Relation,
    Concept,
    Name,
    Word
};

struct ImportLocation {
    QString path{};     ///< "-" is shown as "standard input".
    QString position{}; ///< Such as "line 7"; empty for the whole file.

    static ImportLocation atLine(const QString &filePath, qint64 lineNumber);
    static ImportLocation atRow(const QString &filePath, qint64 rowNumber);
    QString toString() const;
};

/// The result of reading input files: what was read, and what was skipped and why. Entries with the same cause are
/// merged, so a cause must not contain a value that varies by record. Neither a cause nor a location may contain
/// document text. Not thread-safe.
class ImportReport {
public:
    enum class Kind : std::uint8_t { Notice, Skipped, Invalid };

    struct Entry {
        Kind kind = Kind::Notice;
        ImportUnit unit = ImportUnit::Record;
        QString cause;
        qint64 count = 0;
        QStringList locations; ///< The first location; for files and sheets, the first ten.
    };

    ImportReport() = default;
    explicit ImportReport(bool skipsInvalid) : m_skipsInvalid(skipsInvalid) {}

    bool skipsInvalid() const { return m_skipsInvalid; }

    void addRead(ImportUnit unit, qint64 count = 1) { m_readCounts[unit] += count; }
    /// Records input that was read, but that the user should check, such as a duplicate id.
    void addNotice(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count = 1);
    /// Records valid input that is not used, such as an obsolete term.
    void addSkipped(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count = 1);
    /// Records malformed input, which the caller then skips. Unless skipsInvalid(), throws an Error with the position,
    /// the cause and the remedy; readFile() or withErrorContext() adds the path.
    void addInvalid(ImportUnit unit, const QString &cause, const ImportLocation &location);
    /// Calls `read`, counts the file as read and returns true. An Error from `read` is recorded as an invalid file if
    /// skipsInvalid(), and otherwise thrown again with `path`.
    bool readFile(const QString &path, const std::function<void()> &read);
    void merge(const ImportReport &other);

    qint64 getReadCount(ImportUnit unit) const;
    const QList<Entry> &getEntries() const { return m_entries; }
    bool hasEntries() const { return !m_entries.isEmpty(); }

    /// Returns a sentence such as "Read 2 files, 300 notes."; empty if addRead() was never called.
    QString formatSummary() const;
    /// Returns one line per entry, with its count, cause and first location.
    QStringList formatEntries() const;
    /// Returns the summary followed by the entries: the text that the window and the command line show.
    QStringList formatLines() const;

private:
    void addEntry(const Entry &entry);

    bool m_skipsInvalid = false;
    std::map<ImportUnit, qint64> m_readCounts;
    QList<Entry> m_entries;
    QHash<std::pair<int, QString>, qsizetype> m_entryIndexes;
};

} // namespace catscope
