#include "core/terminology/id_table.h"

#include "core/terminology/records.h"

#include <QRegularExpression>

#include <set>

namespace catscope {
namespace {

bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Splits at `|` and `;`, and at commas between ids. A comma within a number or a label does not separate.
std::vector<std::string_view> splitIdCell(std::string_view cell)
{
    const auto isId = [](std::string_view part) {
        const bool isDigitGroup = part.size() <= 3 && std::ranges::all_of(part, isAsciiDigit);
        return !isDigitGroup && std::ranges::any_of(part, isAsciiDigit) && !trimWhitespace(part).contains(' ') &&
               !part.contains('+');
    };
    std::vector<std::string_view> ids;
    for (const std::string_view item : splitListCell(cell)) {
        for (const std::string_view piece : splitString(item, ';')) {
            const std::vector<std::string_view> parts = splitString(piece, ',');
            if (std::ranges::all_of(parts, isId))
                std::ranges::transform(parts, std::back_inserter(ids), trimWhitespace);
            else if (!trimWhitespace(piece).empty())
                ids.push_back(trimWhitespace(piece));
        }
    }
    return ids;
}

QString getLostDigitsCause()
{
    return Tr::tr("a spreadsheet seems to have reformatted the id as a number or a date; format the column as text");
}

} // namespace

IdTable::IdTable(const QString &path, const QStringList &knownColumnNames, const Model &model,
                 const ReadOptions &options)
    : m_options(options), m_reader(path, knownColumnNames, options), m_model(model), m_resolver(model)
{
}

void IdTable::forEachRow(const std::function<void()> &visitor, const Progress &progress)
{
    qint64 rowCount = 0;
    while ((m_row = m_reader.readRow())) {
        if (rowCount++ % 1024 == 0)
            progress.report(m_reader.getFractionRead(), 1);
        try {
            visitor();
        } catch (const InvalidIdError &error) {
            m_options.report->addInvalid(ImportUnit::Row, error.getMessage(), getLocation(error.value));
        }
    }
    if (m_hasFloatIds && m_shortFloatLocation && m_model.getConceptIdLimit() == 0)
        throw Error(m_shortFloatLocation->position, getLostDigitsCause());
    m_options.report->addRead(ImportUnit::Row, rowCount);
    m_counter.flush(*m_options.report);
}

std::string_view IdTable::getText(int column) const
{
    static const std::set<std::string_view> missingValues{"#N/A", "#N/A N/A", "#NA",     "-1.#IND", "-1.#QNAN", "-NaN",
                                                          "-nan", "1.#IND",   "1.#QNAN", "<NA>",    "N/A",      "NA",
                                                          "NULL", "NaN",      "None",    "n/a",     "nan",      "null"};
    const std::string_view cell = column < 0 || !m_row ? std::string_view() : m_row->cells[std::size_t(column)];
    std::string_view text = missingValues.contains(cell) && !(m_acceptsNa && cell == "NA") ? std::string_view() : cell;
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while ((text = trimWhitespace(text)).starts_with(noBreakSpace))
        text.remove_prefix(noBreakSpace.size());
    while ((text = trimWhitespace(text)).ends_with(noBreakSpace))
        text.remove_suffix(noBreakSpace.size());
    return text;
}

void IdTable::validateCell(std::string_view text)
{
    static const QRegularExpression errorPattern(R"(^#(?:#+|N/A|[A-Z/0]+[!?])$)");
    static const QRegularExpression lossyPattern(
        R"(^(?:\d+,\d+|\d(?:[.,]\d+)?[eE]\+\d+|\d{1,3}(?:\.\d{3}){2,}|\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:-\d+)?)$)");
    if (text.starts_with('#') && toQString(text).contains(errorPattern))
        throw InvalidIdError(Tr::tr("the cell holds a spreadsheet’s error value instead of an id"), text);
    if (!text.empty() && isAsciiDigit(text.front()) && toQString(text).contains(lossyPattern))
        throw InvalidIdError(getLostDigitsCause(), text);
}

/// Codes such as 428.0 (ICD-9) and 1E50 (ICD-11) are valid, and are returned unchanged.
std::string IdTable::restoreNumber(std::string_view id)
{
    if (std::ranges::all_of(id, isAsciiDigit))
        return std::string(id);
    if (!isAscii(id)) { // Full-width digits and letters, and no-break spaces.
        if (const std::string plainId = toQString(id).normalized(QString::NormalizationForm_KC).toStdString();
            isAscii(plainId))
            return restoreNumber(plainId);
    }
    static const QRegularExpression numberPattern(
        R"(^(?:(?<integer>\d{4,})[.,]0+|(?<grouped>\d{1,3}(?:(?:,\d{3}){2,}|(?:[ '’]\d{3})+))(?:\.0+)?|)"
        R"((?<mantissa>\d[.,]\d+)[eE]\+?(?<exponent>\d{1,3}))$)");
    static const QRegularExpression nonDigitPattern(R"(\D)");
    const QRegularExpressionMatch match =
        isAsciiDigit(id.front()) ? numberPattern.match(toQString(id)) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        validateCell(id);
        return std::string(id);
    }
    const QString digits = QString(match.captured("integer") + match.captured("grouped") + match.captured("mantissa"))
                               .remove(nonDigitPattern);
    constexpr qsizetype maxExactDigitCount = 15; // A double may have rounded a longer number.
    if (digits.size() > maxExactDigitCount ||
        (!match.captured("exponent").isEmpty() && match.captured("exponent").toInt() != digits.size() - 1))
        throw InvalidIdError(getLostDigitsCause(), id);
    countRow(RowCounter::ReformattedId, id);
    return digits.toStdString();
}

std::string IdTable::resolveConceptId(std::string_view id)
{
    if (m_model.findConcept(id) != noId)
        return std::string(id);
    std::string plainId = restoreNumber(id);
    const ConceptId conceptId =
        m_model.getConceptIdLimit() == 0 ? ConceptId(noId) : m_resolver.findConcept(toQString(plainId));
    if (conceptId == noId)
        return plainId;
    if (m_model.getCui(conceptId).size() != plainId.size())
        countRow(RowCounter::ReformattedId, id);
    return std::string(m_model.getCui(conceptId));
}

std::string IdTable::getConceptId(int column)
{
    const std::string_view text = getText(column);
    std::string id = resolveConceptId(text);
    if (text.ends_with(".0") && id != text)
        m_hasFloatIds = true;
    else if (text.ends_with(".0") && !m_shortFloatLocation && m_model.findConcept(text) == noId &&
             std::ranges::all_of(text.substr(0, text.size() - 2), isAsciiDigit))
        m_shortFloatLocation = getLocation(text);
    return id;
}

std::vector<std::string> IdTable::getConceptIds(int column)
{
    std::vector<std::string> ids;
    for (const std::string_view id : splitIdCell(getText(column)))
        ids.push_back(resolveConceptId(id));
    return ids;
}

std::vector<std::string> IdTable::getTypeIds(int column)
{
    std::vector<std::string> ids;
    for (const std::string_view id : splitIdCell(getText(column)))
        ids.push_back(restoreNumber(id));
    return ids;
}

std::vector<std::string> IdTable::getCodes(int column) const
{
    const std::vector<std::string_view> codes = splitIdCell(getText(column));
    std::ranges::for_each(codes, validateCell);
    return {codes.begin(), codes.end()};
}

void IdTable::countRow(RowCounter::Reason reason, std::string_view value)
{
    m_counter.addRow(reason, [&] { return getLocation(value); });
}

ImportLocation IdTable::getLocation(std::string_view value) const
{
    ImportLocation location = m_row ? m_reader.getLocation(*m_row) : ImportLocation();
    if (!value.empty())
        location.position += u", “%1”"_s.arg(toQString(value).left(40));
    return location;
}

std::vector<std::string_view> splitListCell(std::string_view cell)
{
    std::vector<std::string_view> items = splitString(cell, '|');
    std::ranges::transform(items, items.begin(), trimWhitespace);
    std::erase(items, std::string_view());
    return items;
}

} // namespace catscope
