#include "core/io/xlsx_writer.h"

#include "core/io/zip_archive.h"

#include <QFile>
#include <QRegularExpression>

namespace catscope {
namespace {

const QByteArray xmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
const QByteArray sheetNamespace = R"(xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
const QByteArray relationshipTypeBase = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Escapes markup, and writes what XML cannot hold, or a reader would unescape, in the format's _xHHHH_ notation.
QByteArray escapeCellText(const QString &text)
{
    static const QRegularExpression pattern(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[0-9A-Fa-f]{4}_))");
    QString escaped;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        escaped += QStringView(text).sliced(position, match.capturedStart() - position);
        escaped +=
            "_x" + QString::number(match.captured().front().unicode(), 16).toUpper().rightJustified(4, u'0') + u'_';
        position = match.capturedEnd();
    }
    return (escaped + text.sliced(position)).toHtmlEscaped().toUtf8();
}

QByteArray formatColumnName(qsizetype index)
{
    constexpr qsizetype letterCount = 26;
    QByteArray name;
    for (++index; index > 0; index = (index - 1) / letterCount)
        name.prepend(char('A' + (index - 1) % letterCount));
    return name;
}

QByteArray formatRelationships(std::initializer_list<std::pair<QByteArray, QByteArray>> typesAndTargets)
{
    QByteArray xml = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    for (const auto &[type, target] : typesAndTargets)
        xml += "<Relationship Id=\"" + type + "\" Type=\"" + relationshipTypeBase + '/' + type + "\" Target=\"" +
               target + "\"/>";
    return xmlDeclaration + xml + "</Relationships>";
}

QByteArray formatContentTypes()
{
    QByteArray xml = R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
                     R"(<Default Extension="rels" )"
                     R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)";
    for (const auto &[part, type] : {std::pair<QByteArray, QByteArray>("workbook", "sheet.main"),
                                     {"worksheets/sheet1", "worksheet"},
                                     {"styles", "styles"}})
        xml += "<Override PartName=\"/xl/" + part +
               ".xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type + "+xml\"/>";
    return xmlDeclaration + xml + "</Types>";
}

/// Style 1 has the number format Text, so that editing a cell does not convert it.
QByteArray formatStyles()
{
    return xmlDeclaration + "<styleSheet " + sheetNamespace +
           R"(><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2">)"
           R"(<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
           R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="2">)"
           R"(<xf numFmtId="0" xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1"/></cellXfs>)"
           R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)";
}

} // namespace

XlsxWriter::XlsxWriter(const QString &path, QString sheetName)
    : m_path(path), m_sheetName(std::move(sheetName)), m_staging(path), m_sheet(m_staging.getContentPath() + ".xml")
{
    m_sheet.write(xmlDeclaration + "<worksheet " + sheetNamespace +
                  R"(><sheetViews><sheetView workbookViewId="0">)"
                  R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView>)"
                  R"(</sheetViews><sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>)");
}

void XlsxWriter::writeRow(const QVariantList &cells)
{
    constexpr qint64 maxRowCount = 1'048'576;
    constexpr qsizetype maxCellLength = 32'767;
    if (++m_rowCount > maxRowCount)
        throw Error(m_path, Tr::tr("a sheet holds at most %L1 rows; write CSV instead").arg(maxRowCount));
    const QByteArray rowNumber = QByteArray::number(m_rowCount);
    QByteArray xml = "<row r=\"" + rowNumber + "\">";
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QString text = cells[index].toString();
        if (text.size() > maxCellLength)
            throw Error(m_path, Tr::tr("a cell holds at most %L1 characters; write CSV instead").arg(maxCellLength));
        if (text.isEmpty())
            continue;
        xml += "<c r=\"" + formatColumnName(index) + rowNumber;
        if (cells[index].typeId() == QMetaType::QString)
            xml += R"(" s="1" t="inlineStr"><is><t xml:space="preserve">)" + escapeCellText(text) + "</t></is></c>";
        else
            xml += "\"><v>" + text.toLatin1() + "</v></c>";
    }
    m_sheet.write(xml + "</row>");
}

void XlsxWriter::commit(const Progress &progress)
{
    m_sheet.write("</sheetData></worksheet>");
    m_sheet.commit();
    withErrorContext(m_path, [&] {
        ZipWriter zip(m_staging.getContentPath());
        zip.add("[Content_Types].xml", formatContentTypes());
        zip.add("_rels/.rels", formatRelationships({{"officeDocument", "xl/workbook.xml"}}));
        zip.add("xl/workbook.xml", xmlDeclaration + "<workbook " + sheetNamespace + " xmlns:r=\"" +
                                       relationshipTypeBase + "\"><sheets><sheet name=\"" +
                                       escapeCellText(m_sheetName) +
                                       R"(" sheetId="1" r:id="worksheet"/></sheets></workbook>)");
        zip.add("xl/_rels/workbook.xml.rels",
                formatRelationships({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}}));
        zip.add("xl/styles.xml", formatStyles());
        zip.addFile("xl/worksheets/sheet1.xml", m_staging.getContentPath() + ".xml");
        zip.finish(progress);
    });
    QFile::setPermissions(m_staging.getContentPath(), QFile::ReadOwner | QFile::WriteOwner);
    m_staging.commit();
}

} // namespace catscope
