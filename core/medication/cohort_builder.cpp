#include "core/medication/cohort_builder.h"

#include "core/base/map_entries.h"
#include "core/io/table_reader.h"

#include <numeric>

namespace catscope::medication {
namespace {

QString normalizeCode(const QString &code)
{
    constexpr qsizetype maxLength = 200;
    if (code.size() > maxLength)
        throw Error(Tr::tr("a code has more than %1 characters; is this the right column?").arg(maxLength));
    return code.simplified().toUpper();
}

std::string makeVisitKey(const QString &patient, const QString &id)
{
    return (patient + QChar::Null + id).toStdString();
}

QMultiHash<QString, Code> readDrugMap(const QString &path, const ReadOptions &options)
{
    const QStringList sourceHeadings{"ndc", "from", "code"};
    const QStringList targetHeadings{"atc", "atc4", "atc5", "atc3", "atc_code", "to"};
    TableReader table(path, sourceHeadings + targetHeadings, options);
    const std::array columns{table.requireColumn(sourceHeadings), table.requireColumn(targetHeadings),
                             table.findColumn({"atc_name", "name"})};
    QMultiHash<QString, Code> map;
    while (const auto row = table.readRow()) {
        if (const QString mappedCode = normalizeCode(getTrimmedCell(*row, columns[1])); !mappedCode.isEmpty())
            map.insert(normalizeNdc(normalizeCode(getTrimmedCell(*row, columns[0]))),
                       {mappedCode, getTrimmedCell(*row, columns[2])});
    }
    if (map.isEmpty())
        throw Error(Tr::tr("maps no code"));
    return map;
}

/// Keeps the lexicographically smallest name, so that the order of rows does not matter.
void updateCodeName(Code &code, const QString &name)
{
    constexpr qsizetype maxLength = 300;
    if (!name.isEmpty() && (code.name.isEmpty() || name < code.name))
        code.name = name.left(maxLength);
}

} // namespace

QString normalizeNdc(const QString &code)
{
    static const QRegularExpression hyphenatedPattern(R"(^(\d{4,5})-(\d{3,4})-(\d{1,2})$)");
    static const QRegularExpression digitsPattern(R"(^(\d{1,11})(\.0)?$)");
    if (const QRegularExpressionMatch match = digitsPattern.match(code); match.hasMatch())
        return match.captured(1).rightJustified(11, u'0');
    const QRegularExpressionMatch match = hyphenatedPattern.match(code);
    return match.hasMatch() ? match.captured(1).rightJustified(5, u'0') + match.captured(2).rightJustified(4, u'0') +
                                  match.captured(3).rightJustified(2, u'0')
                            : code;
}

CohortBuilder::CohortBuilder(const CodeImportOptions &options)
    : m_options(options), m_dateParser(options.read.dateOrder)
{
    if (!options.drugMapPath.isEmpty())
        m_drugMap =
            withErrorContext(options.drugMapPath, [&] { return readDrugMap(options.drugMapPath, options.read); });
}

CohortBuilder::VisitId CohortBuilder::addVisit(const QString &patient, const QString &id, AmbiguousTimestamp timestamp)
{
    if (patient.isEmpty())
        throw Error(Tr::tr("it names no patient"));
    const VisitId visit = m_visitKeys.intern(
        makeVisitKey(patient, id.isEmpty() ? formatIsoDate(timestamp[0]) + ' ' + formatIsoDate(timestamp[1]) : id));
    if (visit == m_visits.size())
        m_visits.push_back({m_patients.intern(patient.toStdString()), timestamp});
    AmbiguousTimestamp &earliest = m_visits[visit].timestamp;
    earliest = {std::min(earliest[0], timestamp[0]), std::min(earliest[1], timestamp[1])};
    return visit;
}

CohortBuilder::VisitId CohortBuilder::findVisit(const QString &patient, const QString &id) const
{
    return m_visitKeys.find(makeVisitKey(patient, id));
}

void CohortBuilder::addCode(VisitId visit, CodeKind kind, const QString &code, const QString &name,
                            std::optional<AmbiguousTimestamp> start)
{
    const QString id = normalizeCode(code);
    if (id.isEmpty())
        return recordSkipped(kind == Diagnosis ? Tr::tr("Diagnoses with no code") : Tr::tr("Drugs with no code"));
    const AmbiguousTimestamp timestamp = start.value_or(m_visits[visit].timestamp);
    if (kind == Diagnosis || m_drugMap.isEmpty())
        return recordCode(visit, kind, id, name, timestamp);
    const auto [first, last] = std::as_const(m_drugMap).equal_range(normalizeNdc(id));
    std::for_each(first, last,
                  [&](const Code &mappedCode) { recordCode(visit, kind, mappedCode.id, mappedCode.name, timestamp); });
    if (first == last)
        m_unmappedDrugs.insert(id);
}

void CohortBuilder::recordCode(VisitId visit, CodeKind kind, const QString &code, const QString &name,
                               AmbiguousTimestamp start)
{
    auto codeIndex = m_codeIndices[kind].constFind(code);
    if (codeIndex == m_codeIndices[kind].cend()) {
        codeIndex = m_codeIndices[kind].insert(code, int(m_codes[kind].size()));
        m_codes[kind].push_back({code, {}});
    }
    updateCodeName(m_codes[kind][*codeIndex], name);
    m_visits[visit].codes[kind].push_back(*codeIndex);
    if (kind == Drug && m_options.isFirstDayOnly)
        m_visits[visit].drugStarts.push_back(start);
}

void CohortBuilder::setCodeName(CodeKind kind, const QString &code, const QString &name)
{
    if (const int codeIndex = m_codeIndices[kind].value(normalizeCode(code), -1); codeIndex >= 0)
        updateCodeName(m_codes[kind][codeIndex], name);
}

void CohortBuilder::dropDrugsAfterFirstDay(std::size_t dateOrderIndex)
{
    constexpr qint64 firstDaySeconds = 86400;
    for (Visit &visit : m_visits) {
        const CodeSet allDrugs = std::exchange(visit.codes[Drug], {});
        for (std::size_t i = 0; i < allDrugs.size(); ++i) {
            if (visit.drugStarts[i].at(dateOrderIndex) < visit.timestamp.at(dateOrderIndex) + firstDaySeconds)
                visit.codes[Drug].push_back(allDrugs[i]);
            else
                recordSkipped(Tr::tr("Drugs started after the first day"));
        }
    }
}

CodeList CohortBuilder::buildCodeList(CodeKind kind, QStringList &warnings)
{
    std::vector<int> visitCounts(m_codes[kind].size());
    for (Visit &visit : m_visits) {
        CodeSet &codes = visit.codes[kind];
        std::ranges::sort(codes);
        codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
        for (const int code : codes)
            ++visitCounts[code];
    }
    QStringList ids = m_codeIndices[kind].keys();
    ids.sort();
    CodeList codeList;
    QStringList rareIds;
    std::vector<int> newIndices(visitCounts.size(), -1);
    for (const QString &id : std::as_const(ids)) {
        const int codeIndex = m_codeIndices[kind].value(id);
        if (visitCounts[codeIndex] >= m_options.minVisitCount) {
            newIndices[codeIndex] = int(codeList.codes.size());
            codeList.codes.push_back(m_codes[kind][codeIndex]);
        } else if (visitCounts[codeIndex] > 0) {
            rareIds.append(id);
        }
    }
    if (!rareIds.isEmpty())
        warnings.append(formatCodeWarning(kind == Diagnosis ? Tr::tr("Diagnosis codes left out as too rare")
                                                            : Tr::tr("Drug codes left out as too rare"),
                                          rareIds));
    if (codeList.codes.empty())
        throw Error((kind == Diagnosis ? Tr::tr("no visit has a diagnosis") : Tr::tr("no visit has a drug")) +
                    (warnings.isEmpty() ? "" : ". " + warnings.join(". ")));
    if (codeList.codes.size() > maxDistinctCodeCounts.at(kind))
        throw Error(Tr::tr("there are more than %L1 diagnosis codes or %L2 drug codes, which are the limits; leave out "
                           "the rare ones, or map the drugs")
                        .arg(maxDistinctCodeCounts[0])
                        .arg(maxDistinctCodeCounts[1]));
    for (Visit &visit : m_visits) {
        CodeSet &codes = visit.codes[kind];
        std::ranges::transform(codes, codes.begin(), [&](int code) { return newIndices[code]; });
        std::erase(codes, -1);
        std::ranges::sort(codes);
        if (codes.size() > maxCodesPerVisit)
            throw Error(Tr::tr("a visit has more than %1 codes of one kind, which is the limit").arg(maxCodesPerVisit));
    }
    return codeList;
}

Cohort CohortBuilder::finish()
{
    const auto dateOrderIndex = std::size_t(m_dateParser.getOrder());
    if (m_options.isFirstDayOnly)
        dropDrugsAfterFirstDay(dateOrderIndex);
    Cohort cohort;
    for (const auto &[reason, count] : MapEntries(m_skippedCounts))
        cohort.warnings.append(Tr::tr("%1, left out: %2").arg(reason, QLocale().toString(count)));
    if (QStringList ids = m_unmappedDrugs.values(); !ids.isEmpty()) {
        ids.sort();
        cohort.warnings.append(formatCodeWarning(Tr::tr("Drug codes left out, as the map lacks them"), ids));
    }
    for (const CodeKind kind : codeKinds)
        cohort.codeLists[kind] = buildCodeList(kind, cohort.warnings);

    std::vector<VisitId> sortedVisits(m_visits.size());
    std::iota(sortedVisits.begin(), sortedVisits.end(), 0);
    std::ranges::sort(sortedVisits, {}, [&](VisitId id) {
        return std::tuple(m_patients[m_visits[id].patient], m_visits[id].timestamp.at(dateOrderIndex), m_visitKeys[id]);
    });
    std::uint32_t previousPatient = noId;
    for (const VisitId id : sortedVisits) {
        Visit &visit = m_visits[id];
        if (std::exchange(previousPatient, visit.patient) != visit.patient)
            cohort.patients.push_back({toQString(m_patients[previousPatient]), {}, {}});
        Patient &patient = cohort.patients.back();
        patient.visits.push_back(std::move(visit.codes));
        patient.timestamps.push_back(visit.timestamp.at(dateOrderIndex));
        if (patient.visits.size() > maxVisitsPerPatient)
            throw Error(Tr::tr("a patient has more than %L1 visits, which is the limit").arg(maxVisitsPerPatient));
    }
    return cohort;
}

} // namespace catscope::medication
