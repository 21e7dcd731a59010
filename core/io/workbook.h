#pragma once

#include "core/io/row_source.h"
#include "core/io/xlsx_number_format.h"

#include <deque>

namespace catscope {

class XmlPart;
class ZipArchive;

bool isWorkbookArchive(const ZipArchive &archive);

/// Streams the sheets of an XLSX file.
class Workbook {
public:
    struct Sheet {
        QString name;
        QString partPath;
        bool isHidden = false;
    };

    explicit Workbook(std::unique_ptr<ZipArchive> archive);
    ~Workbook();
    Q_DISABLE_COPY_MOVE(Workbook)

    const QList<Sheet> &getSheets() const { return m_sheets; }
    /// The workbook must outlive the result.
    std::unique_ptr<RowSource> openSheet(const Sheet &sheet);
    /// Reads the remaining shared strings, so that their checksum is verified.
    void finishReading();

private:
    class SheetRowSource;
    void readNumberFormats(bool uses1904Epoch);
    /// Returns null if there is no such string. Strings are parsed on demand, so that a preview is fast.
    const std::string *findSharedString(std::size_t index);

    std::unique_ptr<ZipArchive> m_archive;
    QList<Sheet> m_sheets;
    QList<XlsxNumberFormat> m_formatsByStyle;
    std::unique_ptr<XmlPart> m_sharedStringsPart;
    std::deque<std::string> m_sharedStrings;
};

} // namespace catscope
