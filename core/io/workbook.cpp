#include "core/io/workbook.h"

#include "core/io/input_file.h"
#include "core/io/xml_part.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace catscope {
namespace {

/// Decodes _xHHHH_ escapes, which workbooks use for characters that XML cannot represent, such as carriage return
/// (_x000D_).
QString unescapeCellText(const QString &text)
{
    static const QRegularExpression escapePattern("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u'_'))
        return text;
    QString unescapedText;
    qsizetype position = 0;
    for (const auto &match : escapePattern.globalMatch(text)) {
        unescapedText += QStringView(text).sliced(position, match.capturedStart() - position);
        unescapedText += QChar(match.capturedView(1).toUShort(nullptr, 16));
        position = match.capturedEnd();
    }
    return unescapedText + text.sliced(position);
}

/// Returns the text of a cell or shared string, without formulas and phonetic hints.
QString readCellText(XmlPart &part, QStringView element)
{
    QString text;
    while (part.readNextStartElement(element)) {
        if (part.xml.name() == u"t" || part.xml.name() == u"v")
            part.appendElementText(text);
        else if (part.xml.name() == u"rPh")
            part.skipElement();
    }
    return unescapeCellText(text);
}

} // namespace

class Workbook::SheetRowSource final : public RowSource {
public:
    SheetRowSource(Workbook &workbook, const Sheet &sheet)
        : m_workbook(workbook), m_part(*workbook.m_archive, sheet.partPath)
    {
    }

    std::optional<Row> readRow() override
    {
        while (m_part.readNextStartElement()) {
            if (m_part.xml.name() != u"row")
                continue;
            m_rowNumber = std::max<qint64>(m_rowNumber + 1, m_part.getAttribute(u"r").toInt());
            Row row{m_rowNumber, {}};
            m_columnNumber = 0;
            while (m_part.readNextStartElement(u"row")) {
                if (m_part.xml.name() == u"c")
                    readCell(row);
            }
            return row;
        }
        return std::nullopt;
    }

    double getFractionRead() const override { return m_part.getFractionRead(); }

private:
    void readCell(Row &row)
    {
        std::size_t columnNumber = 0;
        for (const QChar letter : m_part.getAttribute(u"r")) {
            if (letter >= 'A' && letter <= 'Z' && columnNumber <= maxColumns)
                columnNumber = columnNumber * 26 + std::size_t(letter.unicode() - 'A' + 1);
        }
        m_columnNumber = std::max(columnNumber, m_columnNumber + 1);
        if (m_columnNumber > maxColumns)
            throw Error(Tr::tr("row %1 has more than %2 columns").arg(row.number).arg(maxColumns));

        const QString type = m_part.getAttribute(u"t");
        const int styleIndex = m_part.getAttribute(u"s").toInt();
        const QString text = readCellText(m_part, u"c");
        if (text.isEmpty())
            return;
        row.cells.resize(m_columnNumber);
        std::string &cell = row.cells.back();
        if (type.isEmpty() || type == u"n")
            cell = m_workbook.m_formatsByStyle.value(styleIndex).formatValue(text).toStdString();
        else if (type == u"b")
            cell = text == u"0" ? "FALSE" : "TRUE";
        else if (type != u"s")
            cell = text.toStdString();
        else if (const std::string *sharedString = m_workbook.findSharedString(text.toUInt()))
            cell = *sharedString;
        else
            row.error = Tr::tr("a cell refers to text that the workbook lacks");
    }

    Workbook &m_workbook;
    XmlPart m_part;
    qint64 m_rowNumber = 0;
    std::size_t m_columnNumber = 0;
};

bool isWorkbookArchive(const ZipArchive &archive)
{
    return archive.contains("xl/workbook.xml");
}

Workbook::Workbook(std::unique_ptr<ZipArchive> archive) : m_archive(std::move(archive))
{
    if (!isWorkbookArchive(*m_archive))
        throwUnsupportedFormat(m_archive->contains("xl/workbook.bin")        ? "XLSB"
                               : m_archive->contains("content.xml")          ? "OpenDocument"
                               : m_archive->contains("ppt/presentation.xml") ? "PPTX"
                                                                             : "ZIP");
    QHash<QString, QString> partPathsById;
    for (XmlPart relationships(*m_archive, "xl/_rels/workbook.xml.rels"); relationships.readNextStartElement();) {
        const QString partPath = QDir::cleanPath(QDir("/xl").filePath(relationships.getAttribute(u"Target"))).mid(1);
        partPathsById[relationships.getAttribute(u"Id")] = partPath;
        if (relationships.getAttribute(u"Type").endsWith("/sharedStrings"))
            m_sharedStringsPart = std::make_unique<XmlPart>(*m_archive, partPath);
    }
    constexpr qsizetype maxSheetCount = 1000;
    bool uses1904Epoch = false;
    for (XmlPart workbook(*m_archive, "xl/workbook.xml"); workbook.readNextStartElement();) {
        if (workbook.xml.name() == u"workbookPr")
            uses1904Epoch |= QStringList{"1", "true"}.contains(workbook.getAttribute(u"date1904"));
        if (workbook.xml.name() == u"sheet")
            m_sheets.append({workbook.getAttribute(u"name"), partPathsById.value(workbook.getAttribute(u"id")),
                             workbook.getAttribute(u"state").contains("hidden", Qt::CaseInsensitive)});
        if (m_sheets.size() > maxSheetCount)
            throw Error(Tr::tr("has more than the limit of %1 sheets").arg(maxSheetCount));
    }
    if (m_archive->contains("xl/styles.xml"))
        readNumberFormats(uses1904Epoch);
}

Workbook::~Workbook() = default;

void Workbook::readNumberFormats(bool uses1904Epoch)
{
    QHash<int, QString> codesById;
    for (XmlPart styles(*m_archive, "xl/styles.xml"); styles.readNextStartElement();) {
        if (styles.xml.name() == u"numFmt")
            codesById[styles.getAttribute(u"numFmtId").toInt()] = styles.getAttribute(u"formatCode");
        if (styles.xml.name() != u"cellXfs")
            continue;
        while (styles.readNextStartElement(u"cellXfs")) {
            const int id = styles.getAttribute(u"numFmtId").toInt();
            if (styles.xml.name() == u"xf")
                m_formatsByStyle.emplace_back(codesById.value(id, getBuiltInFormatCode(id)), uses1904Epoch);
        }
    }
}

std::unique_ptr<RowSource> Workbook::openSheet(const Sheet &sheet)
{
    return std::make_unique<SheetRowSource>(*this, sheet);
}

const std::string *Workbook::findSharedString(std::size_t index)
{
    while (index >= m_sharedStrings.size() && m_sharedStringsPart && m_sharedStringsPart->readNextStartElement()) {
        if (m_sharedStringsPart->xml.name() == u"si")
            m_sharedStrings.push_back(readCellText(*m_sharedStringsPart, u"si").toStdString());
    }
    return index < m_sharedStrings.size() ? &m_sharedStrings[index] : nullptr;
}

void Workbook::finishReading()
{
    while (m_sharedStringsPart && m_sharedStringsPart->readNextElement()) {
    }
}

} // namespace catscope
