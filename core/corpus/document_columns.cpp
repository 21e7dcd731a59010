#include "core/corpus/document_columns.h"

#include "core/io/table_header.h"

#include <QRegularExpression>

namespace catscope {
namespace {

QStringList getDefaultDateColumnAliases()
{
    return {"note_date", "document_date", "letter_date", "report_date",    "date",    "chartdate",
            "charttime", "note_datetime", "visit_date",  "encounter_date", "datetime"};
}

/// Whether a column with this normalized heading holds a person's name or contact details.
bool isPersonalHeading(const QString &heading)
{
    static const QRegularExpression pattern("^((patient|pt|pat|person|subject|client)'?s?)?(full|first|last|middle|"
                                            "given|family|sur|fore|maiden|f|l)?names?$|"
                                            "^patient$|address|phone|email");
    return heading.contains(pattern);
}

} // namespace

QStringList getDefaultNameColumnAliases()
{
    return {"note_id", "document_id", "doc_id", "letter_id", "report_id", "id", "row_id", "name"};
}

QStringList getDefaultPatientColumnAliases()
{
    return {"patient_id",     "subject_id", "person_id",       "mrn",    "pat_id",
            "patient_number", "nhs_number", "hospital_number", "patient"};
}

QStringList getTextColumnAliases(const DocumentOptions &options)
{
    const QString heading =
        options.textColumn.isEmpty() ? findAssignedHeading({"text"}, options.read) : options.textColumn;
    return heading.isEmpty() ? QStringList{"text", "note_text", "note"} : QStringList{heading};
}

QStringList getDocumentHeaderNames(const DocumentOptions &options)
{
    QStringList names = getTextColumnAliases(options) + getDefaultNameColumnAliases() +
                        QStringList{options.nameColumn, options.patientColumn, options.dateColumn} +
                        options.keptColumns;
    names.removeIf([](const QString &name) { return normalizeColumnName(name).isEmpty(); });
    return names;
}

DocumentColumns DocumentColumns::find(const QStringList &headings, const DocumentOptions &options)
{
    DocumentColumns columns;
    const QStringList normalizedHeadings = normalizeColumnNames(headings);
    const auto findRequired = [&](const QStringList &names, const QString &option) {
        const int column = findColumnIndex(headings, names);
        if (column < 0)
            columns.missing.append({names.first(), option});
        return column;
    };
    // Returns the column of a role, and whether the user chose it.
    const auto findRole = [&](const QString &role, const QString &heading, const QStringList &defaultHeadings) {
        if (heading == noColumnHeading)
            return std::pair(-1, true);
        if (!heading.isEmpty())
            return std::pair(findRequired({heading}, u"--%1-column"_s.arg(role)), true);
        const QString assignedHeading = findAssignedHeading({role}, options.read);
        const int column = assignedHeading.isEmpty() ? -1 : findColumnIndex(headings, {assignedHeading});
        return column >= 0 ? std::pair(column, true) : std::pair(findColumnIndex(headings, defaultHeadings), false);
    };
    const auto ifDetected = [&](const QStringList &aliases) {
        return options.detectsMetadataColumns ? aliases : QStringList();
    };

    columns.text = findRequired(getTextColumnAliases(options), "--text-column");
    const auto [nameIndex, isNameExplicit] =
        findRole("name", options.usesRowNumbersAsNames ? noColumnHeading.toString() : options.nameColumn,
                 getDefaultNameColumnAliases());
    const auto [patientIndex, isPatientExplicit] =
        findRole("patient", options.patientColumn, ifDetected(getDefaultPatientColumnAliases()));
    std::tie(columns.date, columns.isDateExplicit) =
        findRole("date", options.dateColumn, ifDetected(getDefaultDateColumnAliases()));
    columns.name = nameIndex;
    columns.patient = patientIndex;
    columns.nameMayBePersonal = !isNameExplicit && normalizedHeadings.value(nameIndex) == u"name";
    columns.patientMayBePersonal = !isPatientExplicit && normalizedHeadings.value(patientIndex) == u"patient";
    columns.hasPatientHeading = std::ranges::any_of(
        getDefaultPatientColumnAliases() + QStringList{"dob", "date_of_birth", "birth_date"},
        [&](const QString &alias) { return normalizedHeadings.contains(normalizeColumnName(alias)); });

    QList<int> usedColumns{columns.text, columns.name, columns.patient, columns.date};
    for (const QString &heading : options.keptColumns)
        usedColumns.append(columns.further.emplace_back(heading, findRequired({heading}, "--keep-column")).second);
    for (int column = 0; options.detectsMetadataColumns && column < headings.size(); ++column) {
        if (usedColumns.contains(column) || headings[column].isEmpty())
            continue;
        if (isPersonalHeading(normalizedHeadings[column]))
            columns.personalHeadings.append(headings[column]);
        else
            columns.further.append({headings[column], column});
    }
    return columns;
}

bool looksLikePersonName(const QString &value, bool isPatientTable)
{
    static const QRegularExpression namePattern(
        R"(^\p{Lu}[\pL\pM'’.\-]+(,? (\p{Ll}{2,3} ){0,2}\p{Lu}[\pL\pM'’.\-]*){1,3}$|^\p{Lu}\pL+[,^]\p{Lu}[\pL .^]*$)");
    static const QRegularExpression wordsPattern(R"(^\pL[\pL\pM'’.,^ \-]{2,}$)");
    static const QRegularExpression documentWordPattern(
        R"(\b(notes?|letters?|summary|report|doc|document|consult|visit|clinic|admission|discharge|case|txt)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return value.contains(isPatientTable ? wordsPattern : namePattern) && !value.contains(documentWordPattern);
}

} // namespace catscope
