#pragma once

#include "core/io/import_report.h"

#include <array>

namespace catscope {

/// Returns the location of the current row. It is called only when the row is reported.
using LocationProvider = std::function<ImportLocation()>;

/// Counts skipped and altered rows by reason. A release skips millions of rows, so each cause and location is formatted
/// only once.
class RowCounter {
public:
    enum Reason : std::uint8_t {
        NoId,
        NoName,
        UnusableName,
        Obsolete,
        ConditionalParent,
        OtherLanguage,
        OtherSource,
        Suppressed,
        Inactive,
        NoVector,
        DuplicateWord,
        WordWithSpaces,
        UndecodableWord,
        UnknownConcept,
        NoType,
        NoCode,
        OtherReferenceSet,
        // The rows with the following reasons are imported.
        TruncatedName,
        ReformattedId,
        ReasonCount
    };

    void addRow(Reason reason, const LocationProvider &getLocation);
    /// Moves the counts to `report`.
    void flush(ImportReport &report);

private:
    struct Entry {
        qint64 count = 0;
        ImportLocation firstLocation;
    };

    std::array<Entry, ReasonCount> m_entries;
};

} // namespace catscope
