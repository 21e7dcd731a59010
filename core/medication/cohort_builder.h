#pragma once

#include "core/base/string_table.h"
#include "core/io/date_parser.h"
#include "core/medication/cohort.h"

#include <QMap>

namespace catscope::medication {

struct CodeImportOptions {
    QString drugMapPath;         ///< A table that maps drug codes to other codes, such as NDC to ATC.
    int minVisitCount = 1;       ///< Codes that occur in fewer visits are dropped.
    bool isFirstDayOnly = false; ///< Keeps only drugs started within 24 hours of the start of the visit.
    ReadOptions read{};
};

/// Collects visits and codes in any order.
class CohortBuilder {
public:
    using VisitId = std::uint32_t;

    explicit CohortBuilder(const CodeImportOptions &options);

    const ReadOptions &getReadOptions() const { return m_options.read; }
    AmbiguousTimestamp parseDate(const QString &text) { return m_dateParser.parse(text); }
    /// A visit's time is the earliest `timestamp` given for it. If `id` is empty, the date identifies the visit.
    VisitId addVisit(const QString &patient, const QString &id, AmbiguousTimestamp timestamp);
    /// Returns noId if the visit has not been added.
    VisitId findVisit(const QString &patient, const QString &id) const;
    /// `start` is when a drug was started, if that is known.
    void addCode(VisitId visit, CodeKind kind, const QString &code, const QString &name,
                 std::optional<AmbiguousTimestamp> start = {});
    /// Sets the name of a code that has been added; other codes are ignored.
    void setCodeName(CodeKind kind, const QString &code, const QString &name);
    void recordSkipped(const QString &reason) { ++m_skippedCounts[reason]; }

    /// The returned code lists have no hierarchy edges yet.
    Cohort finish();

private:
    struct Visit {
        std::uint32_t patient = 0;
        AmbiguousTimestamp timestamp{};
        VisitCodes codes{};
        std::vector<AmbiguousTimestamp> drugStarts{}; ///< Filled only if `isFirstDayOnly` is set.
    };

    void recordCode(VisitId visit, CodeKind kind, const QString &code, const QString &name, AmbiguousTimestamp start);
    void dropDrugsAfterFirstDay(std::size_t dateOrderIndex);
    CodeList buildCodeList(CodeKind kind, QStringList &warnings);

    CodeImportOptions m_options;
    DateParser m_dateParser;
    QMultiHash<QString, Code> m_drugMap;
    QSet<QString> m_unmappedDrugs;
    StringTable m_patients;
    StringTable m_visitKeys;
    std::vector<Visit> m_visits;
    std::array<QHash<QString, int>, 2> m_codeIndices;
    std::array<std::vector<Code>, 2> m_codes;
    QMap<QString, qint64> m_skippedCounts;
};

/// Converts an NDC to its 11-digit form, restoring leading zeros lost in spreadsheets and removing hyphens. Other codes
/// are returned unchanged.
QString normalizeNdc(const QString &code);

} // namespace catscope::medication
