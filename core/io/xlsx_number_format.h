#pragma once

#include <QDate>
#include <QString>

namespace catscope {

/// The parts of a cell's number format that change its meaning: dates, times, and zeros that belong to an id.
class XlsxNumberFormat {
public:
    XlsxNumberFormat() = default;
    XlsxNumberFormat(const QString &formatCode, bool uses1904Epoch);

    /// Converts the stored value of a numeric cell to a decimal number, or to an ISO 8601 date or time.
    QString formatValue(const QString &storedValue) const;

private:
    QString formatDateTime(double serialNumber) const;

    bool m_isDate = false;
    bool m_isTime = false;
    bool m_uses1904Epoch = false;
    qsizetype m_minIntegerDigitCount = 0;
    qsizetype m_minFractionDigitCount = 0;
};

/// Returns a format code equivalent to the built-in format `id` of ECMA-376.
QString getBuiltInFormatCode(int id);

} // namespace catscope
