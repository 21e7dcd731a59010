#include "core/io/xlsx_number_format.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace catscope {

XlsxNumberFormat::XlsxNumberFormat(const QString &formatCode, bool uses1904Epoch) : m_uses1904Epoch(uses1904Epoch)
{
    static const QRegularExpression literalPattern(R"("[^"]*"|[\\_*].|\[[^\]]*\]|;.*)");
    static const QRegularExpression zeroPattern(R"(^(0{1,64})(?:\.(0{1,30}))?$)");
    constexpr qsizetype maxCodeLength = 255;
    const QString code = formatCode.left(maxCodeLength).toLower().remove(literalPattern);
    m_isTime = code.contains(u'h') || code.contains(u's');
    m_isDate = code.contains(u'd') || code.contains(u'y') || (code.contains(u'm') && !m_isTime);
    const QRegularExpressionMatch zeros = zeroPattern.match(code);
    m_minIntegerDigitCount = zeros.capturedLength(1);
    m_minFractionDigitCount = zeros.capturedLength(2);
}

QString XlsxNumberFormat::formatValue(const QString &storedValue) const
{
    constexpr int significantDigitCount = 15;   // The precision that spreadsheets display.
    constexpr double maxSerialNumber = 2958466; // The year 10000.
    bool isNumber = false;
    const double value = storedValue.toDouble(&isNumber);
    // A longer number is exact as stored, or has lost digits, which its exponent shows.
    if (!isNumber || !std::isfinite(value) || std::abs(value) >= 1e15)
        return storedValue;
    if ((m_isDate || m_isTime) && value >= 0 && value < (m_isDate ? maxSerialNumber : 1))
        return formatDateTime(value);

    const double roundedValue = QString::number(std::abs(value), 'g', significantDigitCount).toDouble();
    const QString digits = QString::number(roundedValue, 'f', QLocale::FloatingPointShortest);
    const QString fraction = digits.section(u'.', 1).leftJustified(m_minFractionDigitCount, u'0');
    return (value < 0 ? "-" : "") + digits.section(u'.', 0, 0).rightJustified(m_minIntegerDigitCount, u'0') +
           (fraction.isEmpty() ? "" : ".") + fraction;
}

QString XlsxNumberFormat::formatDateTime(double serialNumber) const
{
    constexpr qint64 secondsPerDay = 86400;
    const qint64 seconds = std::llround(serialNumber * secondsPerDay);
    QString time = QTime(0, 0).addSecs(int(seconds % secondsPerDay)).toString(Qt::ISODate);
    if (!m_isDate)
        return time;
    // The 1900 date system counts February 29, 1900, which does not exist.
    const QDate epoch = m_uses1904Epoch ? QDate(1904, 1, 1) : QDate(1899, 12, serialNumber < 60 ? 31 : 30);
    const QString date = epoch.addDays(seconds / secondsPerDay).toString(Qt::ISODate);
    return seconds % secondsPerDay == 0 ? date : date + u'T' + time;
}

QString getBuiltInFormatCode(int id)
{
    const auto isBetween = [id](int first, int last) { return id >= first && id <= last; };
    if (isBetween(18, 21) || isBetween(32, 35) || isBetween(45, 47))
        return "h:mm:ss";
    if (isBetween(14, 22) || isBetween(27, 36) || isBetween(50, 58))
        return "yyyy-mm-dd";
    return id == 2 ? "0.00" : "";
}

} // namespace catscope
