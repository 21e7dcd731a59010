#pragma once

#include "core/corpus/corpus_format.h"
#include "core/corpus/document_options.h"
#include "core/corpus/document_records.h"
#include "core/io/zip_archive.h"

namespace catscope {

/// An open file of documents. Error messages contain only the cause; callers add the path.
struct DocumentFile {
    /// Throws UnsupportedFormatError for a binary or markup format, such as RTF, that would be misread as text.
    static DocumentFile open(const QString &filePath, const DocumentOptions &options);

    /// Takes over `input` or `archive` if the format has columns; otherwise returns null.
    std::unique_ptr<RecordSource> openRecords(const DocumentOptions &options);

    QString path;
    DocumentFormat format = DocumentFormat::Text;
    std::unique_ptr<TextInput> input{};         ///< Null for XLSX and DOCX.
    std::unique_ptr<ZipArchive> archive{};      ///< Null for other formats.
    const CorpusFormat *corpusFormat = nullptr; ///< Set for DocumentFormat::Annotated.
};

} // namespace catscope
