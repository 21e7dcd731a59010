#pragma once

#include "core/base/map_entries.h"
#include "core/corpus/document_reader.h"
#include "core/io/zip_archive.h"
#include "tests/support/core/test.h"

#include <KCompressionDevice>

namespace catscope::test {

inline QByteArray compressBytes(const QByteArray &bytes,
                                KCompressionDevice::CompressionType type = KCompressionDevice::GZip)
{
    QBuffer buffer;
    KCompressionDevice device(&buffer, false, type);
    device.open(QIODevice::WriteOnly);
    device.write(bytes);
    device.close();
    return buffer.data();
}

inline QString writeArchive(const QString &path, const QMap<QString, QByteArray> &contentsByMember)
{
    ZipWriter zip(path);
    for (const auto &[member, content] : MapEntries(contentsByMember))
        zip.add(member, content);
    zip.finish();
    return path;
}

/// Each sheet is a name and its rows, with "|" between cells. A sheet whose name starts with "_" is hidden.
inline QString writeWorkbook(const QString &path, const QList<std::pair<QString, QStringList>> &sheets)
{
    QMap<QString, QByteArray> members;
    QString sheetList;
    QString relationships;
    for (const auto &[name, rows] : sheets) {
        sheetList += u"<sheet name='%1' id='%1' state='%2'/>"_s.arg(name, name.startsWith('_') ? "hidden" : "visible");
        relationships += u"<r Id='%1' Target='%1.xml'/>"_s.arg(name);
        QString xml;
        for (QString row : rows)
            xml += "<row><c t='str'><v>" + row.replace('|', "</v></c><c t='str'><v>") + "</v></c></row>";
        members["xl/" + name + ".xml"] = "<s>" + xml.toUtf8() + "</s>";
    }
    members["xl/workbook.xml"] = "<w>" + sheetList.toUtf8() + "</w>";
    members["xl/_rels/workbook.xml.rels"] = "<w>" + relationships.toUtf8() + "</w>";
    return writeArchive(path, members);
}

inline std::vector<Document> readAllDocuments(const QString &path, const DocumentOptions &options = {})
{
    std::vector<Document> documents;
    readDocuments(path, options, [&](Document &&document) { documents.push_back(std::move(document)); });
    return documents;
}

/// Returns "name=text" for each document.
inline QStringList readNamesAndTexts(const QString &path, const DocumentOptions &options = {})
{
    QStringList entries;
    for (const Document &document : readAllDocuments(path, options))
        entries.append(document.name + '=' + toQString(document.text));
    return entries;
}

inline ReadOptions createSkippingOptions()
{
    return {.report = std::make_shared<ImportReport>(true)};
}

inline QString formatReport(const ReadOptions &options)
{
    return options.report->formatLines().join('\n');
}

} // namespace catscope::test
