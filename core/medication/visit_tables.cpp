#include "core/medication/visit_tables.h"

#include <QDir>

namespace catscope::medication {
namespace {

TableReader openVisitTable(const QString &path, const ReadOptions &options, QStringList headings = {})
{
    for (std::size_t role = 0; role < roleCount; ++role)
        headings += getDefaultHeadings(ColumnRole(role));
    return {path, headings, options};
}

std::optional<CodeKind> parseCodeKind(const QString &word)
{
    static const QRegularExpression diagnosisPattern(
        "^(diag.*|dx|d|conditions?|disorders?|diseases?|problems?|icd.*)$");
    static const QRegularExpression drugPattern("^(drugs?|meds?|medic(ation|ine)s?|rx|m|prescriptions?|atc|ndc)$");
    const QString key = normalizeColumnName(word);
    return key.contains(diagnosisPattern) ? std::optional(Diagnosis)
           : key.contains(drugPattern)    ? std::optional(Drug)
                                          : std::nullopt;
}

/// If `kind` is set, all rows are of that kind and the table needs no kind column.
void readCodes(const QString &path, const VisitColumns &requestedColumns, std::optional<CodeKind> kind,
               CohortBuilder &builder, const Progress &progress)
{
    QStringList headings;
    for (const std::optional<QString> &heading : requestedColumns)
        headings += heading.value_or("").isEmpty() ? QStringList() : QStringList(*heading);
    TableReader table = openVisitTable(path, builder.getReadOptions(), headings);
    std::array<int, roleCount> columns{};
    for (std::size_t role = 0; role < roleCount; ++role) {
        const bool isNamed = !requestedColumns.at(role).value_or("").isEmpty();
        if (isNamed || (role != VisitColumn && role != NameColumn && (role != KindColumn || !kind)))
            columns.at(role) = table.requireColumn(isNamed ? QStringList(*requestedColumns.at(role))
                                                           : getDefaultHeadings(ColumnRole(role)));
        else
            columns.at(role) = requestedColumns.at(role) ? -1 : table.findColumn(getDefaultHeadings(ColumnRole(role)));
    }
    forEachRow(table, progress, [&](const Row &row) {
        const auto getCell = [&](ColumnRole role) { return getTrimmedCell(row, columns.at(role)); };
        const std::optional<CodeKind> rowKind = kind ? kind : parseCodeKind(getCell(KindColumn));
        if (!rowKind)
            return builder.recordSkipped(Tr::tr("Rows whose kind is neither “diagnosis” nor “drug”"));
        if (getCell(DateColumn).isEmpty())
            return builder.recordSkipped(Tr::tr("Rows with no date"));
        const AmbiguousTimestamp timestamp = builder.parseDate(getCell(DateColumn));
        builder.addCode(builder.addVisit(getCell(PatientColumn), getCell(VisitColumn), timestamp), *rowKind,
                        getCell(CodeColumn), getCell(NameColumn), timestamp);
    });
}

/// Returns the path of the table `name`, in any letter case and compressed or not, or an empty string if there is none.
QString findTableFile(const QDir &directory, const QString &name)
{
    const QStringList fileNames = directory.entryList({name + ".csv*", name + ".tsv*", name + ".xlsx"}, QDir::Files);
    if (fileNames.size() > 1 && removeCompressionSuffix(fileNames[1]) != fileNames[0])
        throw Error(directory.path(), Tr::tr("has both %1 and %2; keep one of them").arg(fileNames[0], fileNames[1]));
    return fileNames.isEmpty() ? QString() : directory.filePath(fileNames.first());
}

class MimicReader {
public:
    MimicReader(const QDir &directory, CohortBuilder &builder) : m_directory(directory), m_builder(builder) {}

    void read(bool needsDrugStarts, const Progress &progress)
    {
        readTable("admissions", &MimicReader::readAdmissions, progress.createSubrange(0, 0.05));
        readTable("diagnoses_icd", &MimicReader::readDiagnoses, progress.createSubrange(0.05, 0.2));
        m_needsDrugStarts = needsDrugStarts;
        readTable("prescriptions", &MimicReader::readPrescriptions, progress.createSubrange(0.2, 1));
        if (!findTableFile(m_directory, "d_icd_diagnoses").isEmpty())
            readTable("d_icd_diagnoses", &MimicReader::readNames, progress.createCancelOnly());
    }

private:
    void readTable(const QString &name, void (MimicReader::*reader)(TableReader &, const Progress &),
                   const Progress &progress)
    {
        const QString path = findTableFile(m_directory, name);
        if (path.isEmpty())
            throw Error(m_directory.path(), Tr::tr("has MIMIC’s admissions, but no %1.csv").arg(name.toUpper()));
        withErrorContext(path, [&] {
            TableReader table = openVisitTable(path, m_builder.getReadOptions(), {"long_title"});
            (this->*reader)(table, progress);
        });
    }

    /// MIMIC-IV mixes two versions of ICD, whose codes can look the same.
    static std::function<QString(const Row &)> makeDiagnosisCodeGetter(const TableReader &table)
    {
        return [codeColumn = table.requireColumn({"icd9_code", "icd_code"}),
                versionColumn = table.findColumn({"icd_version"})](const Row &row) {
            return (getTrimmedCell(row, versionColumn) == u"10" ? "ICD10:" : "") + getTrimmedCell(row, codeColumn);
        };
    }

    void forEachAdmissionRow(TableReader &table, const Progress &progress,
                             const std::function<void(const Row &, CohortBuilder::VisitId)> &callback)
    {
        const int patientColumn = table.requireColumn({"subject_id"});
        const int admissionColumn = table.requireColumn({"hadm_id"});
        forEachRow(table, progress, [&](const Row &row) {
            const CohortBuilder::VisitId visit =
                m_builder.findVisit(getTrimmedCell(row, patientColumn), getTrimmedCell(row, admissionColumn));
            visit == noId ? m_builder.recordSkipped(Tr::tr("Rows of no known admission")) : callback(row, visit);
        });
    }

    void readAdmissions(TableReader &table, const Progress &progress)
    {
        const std::array columns{table.requireColumn({"subject_id"}), table.requireColumn({"hadm_id"}),
                                 table.requireColumn({"admittime"})};
        forEachRow(table, progress, [&](const Row &row) {
            m_builder.addVisit(getTrimmedCell(row, columns[0]), getTrimmedCell(row, columns[1]),
                               m_builder.parseDate(getTrimmedCell(row, columns[2])));
        });
    }

    void readDiagnoses(TableReader &table, const Progress &progress)
    {
        const auto getCode = makeDiagnosisCodeGetter(table);
        forEachAdmissionRow(table, progress,
                            [&](const Row &row, auto visit) { m_builder.addCode(visit, Diagnosis, getCode(row), {}); });
    }

    void readPrescriptions(TableReader &table, const Progress &progress)
    {
        const int ndcColumn = table.requireColumn({"ndc"});
        const int nameColumn = table.findColumn({"drug"});
        const int startColumn = m_needsDrugStarts ? table.requireColumn({"startdate", "starttime"}) : -1;
        forEachAdmissionRow(table, progress, [&](const Row &row, auto visit) {
            const QString code = normalizeNdc(getTrimmedCell(row, ndcColumn));
            const QString date = getTrimmedCell(row, startColumn);
            if (m_needsDrugStarts && date.isEmpty())
                return m_builder.recordSkipped(Tr::tr("Rows with no date"));
            m_builder.addCode(visit, Drug, code == u"00000000000" ? QString() : code, getTrimmedCell(row, nameColumn),
                              date.isEmpty() ? std::nullopt : std::optional(m_builder.parseDate(date)));
        });
    }

    void readNames(TableReader &table, const Progress &progress)
    {
        const auto getCode = makeDiagnosisCodeGetter(table);
        const int nameColumn = table.requireColumn({"long_title", "short_title"});
        forEachRow(table, progress, [&](const Row &row) {
            m_builder.setCodeName(Diagnosis, getCode(row), getTrimmedCell(row, nameColumn));
        });
    }

    const QDir &m_directory;
    CohortBuilder &m_builder;
    bool m_needsDrugStarts = false;
};

} // namespace

const QStringList &getDefaultHeadings(ColumnRole role)
{
    static const std::array<QStringList, roleCount> headings{{
        {"patient", "patient_id", "subject_id", "person_id", "mrn", "med_pat_id"},
        {"visit", "visit_id", "encounter", "encounter_id", "hadm_id", "admission_id", "med_enc_id"},
        {"date", "visit_date", "start", "start_date", "admittime", "chartdate", "note_date", "med_start_date"},
        {"kind", "type", "code_type", "domain"},
        {"code", "med_code", "cui"},
        {"description", "code_name", "med_description"}, // Not "name", which may be the patient's.
    }};
    return headings.at(role);
}

void forEachRow(TableReader &table, const Progress &progress, const std::function<void(const Row &)> &callback)
{
    while (const auto row = table.readRow()) {
        progress.report(table.getFractionRead(), 1);
        try {
            callback(*row);
            table.getReport().addRead(ImportUnit::Row);
        } catch (const Error &error) {
            table.getReport().addInvalid(ImportUnit::Row, error.getMessage(), table.getLocation(*row));
        }
    }
}

void readVisitTable(const QString &path, const VisitColumns &columns, CohortBuilder &builder, const Progress &progress)
{
    withErrorContext(path, [&] { readCodes(path, columns, {}, builder, progress); });
}

QString findVisitTableDirectory(const QString &path)
{
    const QDir directory(path);
    const QStringList subdirectories = directory.entryList({"hosp", "csv"}, QDir::Dirs);
    const bool hasOwnTables = !directory.entryList({"admissions.*", "conditions.*"}, QDir::Files).isEmpty();
    return hasOwnTables || subdirectories.isEmpty() ? path : directory.filePath(subdirectories.last());
}

void readVisitDirectory(const QString &path, bool needsDrugStarts, CohortBuilder &builder, const Progress &progress)
{
    const QDir directory(findVisitTableDirectory(path));
    if (!findTableFile(directory, "admissions").isEmpty())
        return MimicReader(directory, builder).read(needsDrugStarts, progress);
    const std::array tables{findTableFile(directory, "conditions"), findTableFile(directory, "medications")};
    if (tables[Diagnosis].isEmpty() || tables[Drug].isEmpty())
        throw Error(path,
                    Tr::tr("has neither MIMIC’s ADMISSIONS.csv nor Synthea’s conditions.csv and medications.csv"));
    for (const CodeKind kind : codeKinds)
        withErrorContext(tables[kind], [&] {
            readCodes(tables[kind], {}, kind, builder, progress.createSubrange(0.5 * int(kind), 0.5 * (kind + 1)));
        });
}

VisitPreview previewVisitTable(const QString &path, const ReadOptions &options)
{
    return withErrorContext(path, [&] {
        ReadOptions previewOptions = options;
        previewOptions.report = std::make_shared<ImportReport>(true); // Invalid rows must not prevent choosing options.
        TableReader table = openVisitTable(path, previewOptions);
        VisitPreview preview{table.getColumnNames(), {}, table.getSheetNames()};
        for (std::size_t role = 0; role < roleCount; ++role)
            preview.columns.at(role) = table.findColumn(getDefaultHeadings(ColumnRole(role)));
        preview.rows = readPreviewRows(table);
        return preview;
    });
}

} // namespace catscope::medication
