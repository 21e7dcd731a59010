#include "core/corpus/document_preview.h"

#include "core/corpus/document_format.h"
#include "core/corpus/document_reader.h"

#include <QFileInfo>

namespace catscope {
namespace {

constexpr std::size_t maxPreviewCellBytes = 1200;

QString toPreviewCell(std::string_view cell)
{
    return toQString(cell.substr(0, maxPreviewCellBytes));
}

void previewRecords(RecordSource &records, const DocumentOptions &options, ColumnPreview &preview)
{
    preview.sheetNames = records.sheetNames;
    bool hasRecord = !records.hasFixedHeadings && records.readRecord();
    preview.columnNames = records.headings;
    preview.columns = DocumentColumns::find(preview.columnNames, options);
    for (; preview.rows.size() < maxPreviewRows && (hasRecord || records.readRecord()); hasRecord = false) {
        QStringList &row = preview.rows.emplace_back();
        for (const QString &heading : std::as_const(preview.columnNames)) {
            const qsizetype column = records.hasFixedHeadings ? row.size() : records.headings.indexOf(heading);
            row.append(column < 0 ? QString() : toPreviewCell(records.cells[std::size_t(column)]));
        }
    }
}

void previewTexts(const QString &path, const DocumentOptions &options, ColumnPreview &preview)
{
    try {
        readDocuments(path, options, [&](Document &&document) {
            preview.rows.append({document.name, toPreviewCell(document.text)});
            if (preview.rows.size() == maxPreviewRows)
                throw OperationCanceled();
        });
    } catch (const OperationCanceled &) { // NOLINT(bugprone-empty-catch): the preview is complete
    }
}

} // namespace

ColumnPreview previewColumns(const QString &path, const DocumentOptions &options)
{
    DocumentOptions previewOptions = options;
    previewOptions.read = options.read.withNewReport();
    ColumnPreview preview;
    try {
        const bool hasRecords = !QFileInfo(path).isDir() && withErrorContext(path, [&] {
            DocumentFile file = DocumentFile::open(path, previewOptions);
            const std::unique_ptr<RecordSource> records = file.openRecords(previewOptions);
            if (records)
                previewRecords(*records, previewOptions, preview);
            // Other annotation formats cannot be read in part.
            return records || (file.corpusFormat && file.corpusFormat->id != "pubtator");
        });
        if (!hasRecords)
            previewTexts(path, previewOptions, preview);
    } catch (const Error &error) {
        preview.error = error.getMessage();
    }
    return preview;
}

} // namespace catscope
