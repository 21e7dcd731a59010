#include "core/io/date_parser.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace catscope {
namespace {

constexpr qint64 secondsInDay = 86400;
constexpr QDate unixEpochDate = QDate::fromJulianDay(2440588);
constexpr QDate spreadsheetEpochDate = QDate::fromJulianDay(2415019); // December 30, 1899.

/// Removes the time of day from the end of `text` and returns it in seconds, minus any UTC offset.
qint64 extractTimeOfDay(QString &text)
{
    static const QRegularExpression timePattern(
        R"([T,\s]\s*([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?\s*(?:([AP])\.?M\.?)?\s*(?:Z|UTC|([+-])(\d\d):?(\d\d)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = timePattern.match(text);
    if (!match.hasMatch())
        return 0;
    const auto getCapturedNumber = [&](int group) { return qint64(match.capturedView(group).toInt()); };
    const QString meridiem = match.captured(4).toUpper();
    const qint64 hour =
        meridiem.isEmpty() ? getCapturedNumber(1) : getCapturedNumber(1) % 12 + (meridiem == u"P" ? 12 : 0);
    const qint64 offset = (match.capturedView(5) == u"-" ? -1 : 1) * (60 * getCapturedNumber(6) + getCapturedNumber(7));
    const qint64 seconds = 60 * (60 * hour + getCapturedNumber(2) - offset) + getCapturedNumber(3);
    text.truncate(match.capturedStart());
    text.chop(text.endsWith(u',') ? 1 : 0);
    return seconds;
}

int parseMonthName(const QString &word)
{
    for (const QLocale &locale : {QLocale::c(), QLocale()}) {
        for (int month = 1; month <= 12 && word.size() >= 3; ++month) {
            if (locale.monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return 0;
}

/// Returns one date per DateOrder. It is invalid if `text` is not a date in that order.
std::array<QDate, 2> parseDateCandidates(const QString &text)
{
    static const QRegularExpression yearFirstPattern(R"(^(\d{4})(?|[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$)");
    static const QRegularExpression yearLastPattern(
        R"(^(\d\d?|\pL+)(?:st|nd|rd|th)?[-/.\s]+(\d\d?|\pL+)(?:st|nd|rd|th)?[-/.,\s]+(\d{4})$)");
    if (const QRegularExpressionMatch match = yearFirstPattern.match(text); match.hasMatch()) {
        const QDate date(match.capturedView(1).toInt(), match.capturedView(2).toInt(), match.capturedView(3).toInt());
        return {date, date};
    }
    const QRegularExpressionMatch match = yearLastPattern.match(text);
    const int year = match.capturedView(3).toInt();
    const int first = match.capturedView(1).toInt();
    const int second = match.capturedView(2).toInt();
    if (first > 0 && second > 0)
        return {QDate(year, second, first), QDate(year, first, second)};
    const QDate date(year, parseMonthName(match.captured(first > 0 ? 2 : 1)), first + second);
    return {date, date};
}

} // namespace

std::array<QDate, 2> parseCalendarDates(const QString &text)
{
    static const QRegularExpression serialDatePattern(R"(^[1-7]\d{4}(\.\d+)?$)");
    QString datePart = text.simplified();
    if (datePart.contains(serialDatePattern)) {
        const QDate date = spreadsheetEpochDate.addDays(qint64(datePart.toDouble()));
        return {date, date};
    }
    extractTimeOfDay(datePart);
    return parseDateCandidates(datePart);
}

DateParser::DateParser(std::optional<DateOrder> order)
    : m_isOrderPossible{order != DateOrder::MonthFirst, order != DateOrder::DayFirst}
{
}

AmbiguousTimestamp DateParser::parse(const QString &text)
{
    if (text == m_lastText && !text.isEmpty())
        return m_lastTimestamp;
    static const QRegularExpression serialDatePattern(R"(^\d{5,6}(\.\d+)?$)");
    QString datePart = text.simplified();
    if (datePart.contains(serialDatePattern)) {
        const qint64 seconds = unixEpochDate.daysTo(spreadsheetEpochDate) * secondsInDay +
                               std::llround(datePart.toDouble() * secondsInDay);
        return {seconds, seconds};
    }
    const qint64 timeOfDay = extractTimeOfDay(datePart);
    const std::array<QDate, 2> candidates = parseDateCandidates(datePart);
    if (!candidates[0].isValid() && !candidates[1].isValid())
        throw Error(Tr::tr("the date cannot be read; write it as year-month-day, with all four digits of the year"));
    if (!(m_isOrderPossible[0] && candidates[0].isValid()) && !(m_isOrderPossible[1] && candidates[1].isValid()))
        throw Error(Tr::tr("this date has its day and month in another order than the rest"));
    for (std::size_t order = 0; order < candidates.size(); ++order) {
        m_isOrderPossible.at(order) = m_isOrderPossible.at(order) && candidates.at(order).isValid();
        m_lastTimestamp.at(order) = unixEpochDate.daysTo(candidates.at(order)) * secondsInDay + timeOfDay;
    }
    m_orderMatters |= candidates[0] != candidates[1];
    m_lastText = text;
    return m_lastTimestamp;
}

DateOrder DateParser::getOrder() const
{
    if (m_orderMatters && m_isOrderPossible[0] && m_isOrderPossible[1])
        throw Error(Tr::tr(
            "the dates can be read with the day first or the month first; say which, or write them as year-month-day"));
    return m_isOrderPossible[0] ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

QString formatIsoDate(qint64 seconds)
{
    return unixEpochDate.addDays(qint64(std::floor(double(seconds) / secondsInDay))).toString(Qt::ISODate);
}

} // namespace catscope
