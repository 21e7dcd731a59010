#include "core/corpus/document_format.h"

#include "core/corpus/document_columns.h"
#include "core/corpus/document_reader.h"
#include "core/io/docx_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace catscope {
namespace {

void rejectMarkupFormat(const QString &suffix, const QString &firstLine)
{
    static const QStringList unsupportedSuffixes{"pdf",     "rtf",  "doc", "xls",  "xlsb",    "odt",
                                                 "ods",     "html", "htm", "xml",  "hl7",     "msg",
                                                 "parquet", "eml",  "mht", "pptx", "sas7bdat"};
    static const std::array<std::pair<const char *, QRegularExpression>, 4> patternsByFormat{{
        {"RTF", QRegularExpression(R"(^\{\\rtf)")},
        {"HTML", QRegularExpression(R"(^<(!doctype html|html|head|body|meta)[\s>])",
                                    QRegularExpression::CaseInsensitiveOption)},
        {"XML", QRegularExpression(R"(^<(\?xml\s|ClinicalDocument))")},
        {"HL7", QRegularExpression(R"(^\x0b?(MSH|FHS|BHS)\|\^~)")},
    }};
    for (const auto &[formatName, pattern] : patternsByFormat) {
        if (firstLine.contains(pattern))
            throwUnsupportedFormat(formatName);
    }
    if (unsupportedSuffixes.contains(suffix))
        throwUnsupportedFormat(suffix.toUpper());
}

/// Waits for more than the first line only if that starts an XML or JSON document, so that a pipe of records is
/// answered at once.
const CorpusFormat *detectAnnotatedFormat(const QString &path, TextInput &input)
{
    const QByteArray firstLine = QByteArray::fromStdString(std::string(input.peekLine()));
    const bool needsMoreLines = firstLine.startsWith('<') || firstLine.startsWith('[') ||
                                (firstLine.startsWith('{') && !QJsonDocument::fromJson(firstLine).isObject());
    const CorpusFormat *format = detectCorpusFormat(path, needsMoreLines ? input.peek() : toStringView(firstLine));
    return format && format->id != "suggestions" ? format : nullptr; // Those are JSON Lines, with columns to choose.
}

std::optional<DocumentFormat> detectJsonFormat(const QString &suffix, const QString &firstLine, TextInput &input)
{
    static const QRegularExpression objectPattern(R"(^\{\s*")");
    static const QRegularExpression jsonPattern(R"(^\s*(\[\s*)?\{\s*")");
    if (firstLine.contains(objectPattern) && QJsonDocument::fromJson(firstLine.toUtf8()).isObject())
        return DocumentFormat::JsonLines;
    const bool mayBeJson = firstLine.startsWith(u'{') || firstLine.startsWith(u'[');
    if (suffix == u"json" || (mayBeJson && toQString(input.peek()).contains(jsonPattern)))
        return DocumentFormat::Json;
    return std::nullopt;
}

/// What a row of a text file has of the header of a table of documents.
struct HeaderEvidence {
    HeaderEvidence(const Row &row, const DocumentOptions &options)
    {
        // Most rows are prose, so cells that are longer than any standard heading are not normalized.
        const std::size_t maxHeadingBytes = 24 +
                                            4 * std::size_t(options.textColumn.size() + options.nameColumn.size()) +
                                            (options.read.columns.isEmpty() ? 0 : 200);
        static const QStringList idNames =
            normalizeColumnNames(getDefaultNameColumnAliases() + getDefaultPatientColumnAliases());
        const QStringList textNames = normalizeColumnNames(getTextColumnAliases(options));
        for (const std::string &cell : row.cells) {
            hasDigit = hasDigit || cell.find_first_of("0123456789") != std::string::npos;
            if (cell.empty() || cell.size() > maxHeadingBytes)
                continue;
            const QString name = normalizeColumnName(toQString(cell));
            const bool isId =
                idNames.contains(name) || (!name.isEmpty() && name == normalizeColumnName(options.nameColumn));
            hasId |= isId;
            hasUnambiguousId |= isId && name != u"name" && name != u"patient";
            hasText |= textNames.contains(name);
            hasUnambiguousText |= textNames.contains(name) && name != u"note" && !cell.starts_with(' ');
        }
    }

    bool hasId = false;
    bool hasUnambiguousId = false;
    bool hasText = false;
    bool hasUnambiguousText = false;
    bool hasDigit = false;
};

bool isDocumentTableHeader(std::string_view line, const DocumentOptions &options)
{
    if (line != "note" && getTextColumnAliases(options).contains(toQString(line)))
        return true;
    return std::ranges::any_of(cellSeparators, [&](char separator) {
        return line.contains(separator) && std::ranges::any_of(sampleCsvRows(line, separator, 1), [&](const Row &row) {
                   const HeaderEvidence evidence(row, options);
                   return (evidence.hasId && evidence.hasText) || (evidence.hasUnambiguousText && row.cells.size() > 1);
               });
    });
}

/// Whether `sample` has a header, possibly below a title, and only rows with the same number of cells after it.
bool isDocumentTableSample(std::string_view sample, char separator, const DocumentOptions &options)
{
    constexpr std::size_t maxTitleRowCount = 10;
    std::vector<Row> rows = sampleCsvRows(sample, separator, maxHeaderSearchRows);
    if (sample.size() >= (std::size_t(64) << 10) && rows.size() < maxHeaderSearchRows && rows.size() > 2)
        rows.pop_back(); // The sample ends inside this row.
    std::erase_if(rows, [](const Row &row) { return std::ranges::all_of(row.cells, isBlankCell); });
    for (std::size_t index = 0; index + 1 < rows.size() && index <= maxTitleRowCount; ++index) {
        const std::size_t cellCount = rows[index].cells.size();
        const auto dataRows = std::span(rows).subspan(index + 1);
        if (cellCount == 1)
            continue;
        const HeaderEvidence evidence(rows[index], options);
        if (evidence.hasUnambiguousId && evidence.hasUnambiguousText)
            return true;
        // A table without a known text column is detected too, so that it is refused instead of read as one note.
        const bool hasOtherHeadings = index == 0 && dataRows.size() > 1 && !evidence.hasDigit &&
                                      (evidence.hasUnambiguousId || (evidence.hasText && separator == '\t'));
        if ((evidence.hasUnambiguousText || (evidence.hasId && evidence.hasText) || hasOtherHeadings) &&
            std::ranges::all_of(dataRows, [&](const Row &row) { return row.cells.size() == cellCount; }))
            return true;
    }
    return false;
}

bool isDocumentTable(TextInput &input, const DocumentOptions &options)
{
    if (isDocumentTableHeader(input.peekLine(), options))
        return true;
    const std::string_view sample = input.peek();
    return std::ranges::any_of(cellSeparators, [&](char separator) {
        return sample.contains(separator) && isDocumentTableSample(sample, separator, options);
    });
}

DocumentFormat detectDocumentFormat(const QString &path, TextInput &input, const DocumentOptions &options)
{
    if (options.format)
        return *options.format;
    const QString suffix = getFormatSuffix(path);
    const QString firstLine = toQString(input.peekLine());
    rejectMarkupFormat(suffix, firstLine);
    if (suffix == "csv" || suffix == "tsv" || suffix == "tab" || suffix == "psv")
        return DocumentFormat::Table;
    if (suffix == "jsonl" || suffix == "ndjson")
        return firstLine.startsWith(u'[') ? DocumentFormat::Json : DocumentFormat::JsonLines;
    if (const std::optional<DocumentFormat> format = detectJsonFormat(suffix, firstLine, input))
        return *format;
    return isDocumentTable(input, options) ? DocumentFormat::Table : DocumentFormat::Text;
}

} // namespace

std::optional<DocumentFormat> parseDocumentFormat(const QString &name)
{
    if (const CorpusFormat *format = findCorpusFormat(name); format && format->detect)
        return DocumentFormat::Annotated;
    const qsizetype index = QStringList{"text", "lines", "csv", "jsonl", "json"}.indexOf(name == "tsv" ? "csv" : name);
    return index < 0 ? std::nullopt : std::optional(DocumentFormat(index));
}

DocumentFile DocumentFile::open(const QString &filePath, const DocumentOptions &options)
{
    DocumentFile file{filePath};
    auto bytes = std::make_unique<InputFile>(filePath, options.read.onInputWait);
    if (!bytes->isZip())
        bytes->rejectBinaryFormat();
    if (bytes->isZip() || QStringList{"xlsx", "docx"}.contains(getFormatSuffix(filePath))) {
        file.archive = bytes->openZip();
        file.format = isDocxArchive(*file.archive) ? DocumentFormat::Docx : DocumentFormat::Table;
    } else {
        file.input = std::make_unique<TextInput>(std::move(bytes), options.read);
        file.corpusFormat =
            options.format ? findCorpusFormat(options.corpusFormatId) : detectAnnotatedFormat(filePath, *file.input);
        file.format =
            file.corpusFormat ? DocumentFormat::Annotated : detectDocumentFormat(filePath, *file.input, options);
    }
    return file;
}

std::unique_ptr<RecordSource> DocumentFile::openRecords(const DocumentOptions &options)
{
    if (format == DocumentFormat::JsonLines)
        return createJsonLinesRecordSource(std::move(input), options.read);
    if (format == DocumentFormat::Json)
        return createJsonRecordSource(std::move(input), getTextColumnAliases(options).first(), options.read);
    if (format != DocumentFormat::Table)
        return nullptr;
    const QStringList headerNames = getDocumentHeaderNames(options);
    return createTableRecordSource(input ? TableReader(std::move(input), headerNames, options.read)
                                         : TableReader(std::move(archive), path, headerNames, options.read));
}

} // namespace catscope
