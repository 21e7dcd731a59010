#pragma once

#include "core/io/read_options.h"

namespace catscope {

enum class DocumentFormat : std::uint8_t { Text, Lines, Table, JsonLines, Json, Docx, Annotated };

/// Each column is given by its heading or JSON key; if that is empty, a column with a standard heading is used.
struct DocumentOptions {
    std::optional<DocumentFormat> format{}; ///< If unset, detected from the suffix and the content.
    QString nameColumn{};
    QString textColumn{};
    bool usesRowNumbersAsNames = false; ///< Names documents by row number, ignoring any name column.
    QString patientColumn{};
    QString dateColumn{};
    QStringList keptColumns{}; ///< Columns that Document::columns must have, under these names.
    /// Whether to use patient and date columns that are not named above, and to keep further columns.
    bool detectsMetadataColumns = true;
    ReadOptions read{};
    QString corpusFormatId{}; ///< For DocumentFormat::Annotated, the CorpusFormat::id.
};

/// The value of DocumentOptions::patientColumn or dateColumn that selects no column.
inline constexpr QStringView noColumnHeading = u"-";

} // namespace catscope
