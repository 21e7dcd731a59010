#include "core/corpus/record_converter.h"

#include "core/corpus/document_format.h"
#include "core/io/date_parser.h"

namespace catscope {
namespace {

/// Returns the order in which a date is valid, if it is valid in only one.
std::optional<DateOrder> getOnlyDateOrder(const std::array<QDate, 2> &dates)
{
    if (dates[0].isValid() == dates[1].isValid())
        return std::nullopt;
    return dates[0].isValid() ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

/// Reads `path` a second time, up to the first date that is valid in only one order.
std::optional<DateOrder> searchDateOrder(const QString &path, const QString &dateHeading, DocumentOptions options)
{
    options.read.report = std::make_shared<ImportReport>(true);
    const std::unique_ptr<RecordSource> records = DocumentFile::open(path, options).openRecords(options);
    while (records && records->readRecord()) {
        const qsizetype column = records->headings.indexOf(dateHeading);
        const QString text = column < 0 ? QString() : toQString(records->cells[std::size_t(column)]);
        if (const std::optional<DateOrder> order = getOnlyDateOrder(parseCalendarDates(text)))
            return order;
    }
    return std::nullopt;
}

} // namespace

RecordConverter::RecordConverter(RecordSource &records, const QString &path, const DocumentOptions &options)
    : m_records(records), m_path(path), m_options(options), m_report(*options.read.report),
      m_dateOrder(options.read.dateOrder)
{
    findColumns();
    if (m_records.hasFixedHeadings && !m_columns.missing.isEmpty())
        throw Error(formatMissingColumnCause(m_headings, m_columns.missing[0].first, m_columns.missing[0].second));
}

void RecordConverter::findColumns()
{
    m_headings = m_records.headings;
    m_columns = DocumentColumns::find(m_headings, m_options);
    if (!m_columns.personalHeadings.isEmpty() && !std::exchange(m_hasReportedPersonalColumns, true))
        m_report.addNotice(ImportUnit::File,
                           Tr::tr("columns that may identify a person were not kept: “%1”")
                               .arg(m_columns.personalHeadings.join("”, “")),
                           {m_path});
}

std::optional<Document> RecordConverter::convertRecord()
{
    ++m_recordCount;
    if (!m_records.hasFixedHeadings && m_records.headings != m_headings)
        findColumns();
    if (m_columns.text < 0 || !m_records.isTextCell(m_columns.text)) {
        const QString textKey = getTextColumnAliases(m_options).first();
        m_report.addInvalid(ImportUnit::Record,
                            m_columns.text < 0 ? formatMissingColumnCause(m_headings, textKey, "--text-column")
                                               : Tr::tr("“%1” is not a string of valid Unicode").arg(textKey),
                            m_records.getLocation());
        return std::nullopt;
    }
    Document document;
    if (!readDate(document))
        return std::nullopt;
    for (const auto &[heading, option] : std::as_const(m_columns.missing))
        addNotice(Tr::tr("it has no key “%1”, which %2 names").arg(heading, option));
    document.name = readName();
    document.patientId = readPatientId();
    for (const auto &[heading, column] : std::as_const(m_columns.further))
        document.columns.insert(heading, column < 0 ? QString() : toQString(m_records.cells[std::size_t(column)]));
    document.text = std::move(m_records.cells[std::size_t(m_columns.text)]);
    return document;
}

QString RecordConverter::getCell(int column) const
{
    return column < 0 ? QString() : toQString(m_records.cells[std::size_t(column)]).trimmed();
}

QString RecordConverter::readName()
{
    if (m_columns.name < 0)
        return QString::number(m_recordCount);
    QString name = getCell(m_columns.name);
    if (name.isEmpty())
        addNotice(Tr::tr("it has no id, so it is named after its position, as in “row-2”"));
    else if (m_columns.nameMayBePersonal && looksLikePersonName(name, m_columns.hasPatientHeading))
        addNotice(Tr::tr("its “name” looks like a person’s, so it is named after its position, as in “row-2”; to use "
                         "that column, choose it with --name-column"));
    else
        return name;
    return u"row-%1"_s.arg(m_recordCount);
}

QString RecordConverter::readPatientId()
{
    QString patientId = getCell(m_columns.patient);
    if (m_columns.patient >= 0 && patientId.isEmpty())
        addNotice(Tr::tr("it has no patient id"));
    if (!m_columns.patientMayBePersonal || !looksLikePersonName(patientId, false))
        return patientId;
    addNotice(Tr::tr("its “patient” looks like a person’s name, so it has no patient id; choose the column of ids "
                     "with --patient-column"));
    return {};
}

bool RecordConverter::readDate(Document &document)
{
    const QString text = getCell(m_columns.date);
    if (text.isEmpty())
        return true;
    const std::array<QDate, 2> dates = parseCalendarDates(text);
    if (!m_dateOrder)
        m_dateOrder = getOnlyDateOrder(dates);
    if (!m_dateOrder && dates[0] != dates[1] && !isPipePath(m_path) && !std::exchange(m_hasSearchedDateOrder, true))
        m_dateOrder = searchDateOrder(m_path, m_headings[m_columns.date], m_options);

    QString cause;
    if (!dates[0].isValid() && !dates[1].isValid())
        cause = Tr::tr("the date cannot be read; write it as year-month-day, with all four digits of the year");
    else if (!m_dateOrder && dates[0] != dates[1])
        cause = Tr::tr("the date can be read with the day first or the month first; choose with --dates");
    else if (const QDate date = dates.at(std::size_t(m_dateOrder.value_or(DateOrder::DayFirst))); date.isValid())
        document.date = date.toString(Qt::ISODate);
    else
        cause = Tr::tr("this date has its day and month in another order than the rest");

    if (cause.isEmpty())
        return true;
    if (m_columns.isDateExplicit) {
        m_report.addInvalid(ImportUnit::Row, cause, m_records.getLocation());
        return false;
    }
    addNotice(Tr::tr("it has no date, because %1").arg(cause));
    document.columns.insert(m_headings[m_columns.date], text);
    return true;
}

void RecordConverter::addNotice(const QString &cause) const
{
    m_report.addNotice(ImportUnit::Document, cause, m_records.getLocation());
}

} // namespace catscope
