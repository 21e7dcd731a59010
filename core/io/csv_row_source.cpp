#include "core/io/row_source.h"
#include "core/io/text_input.h"

#include <csv.h>

#include <algorithm>

namespace catscope {
namespace {

/// Parses one row with libcsv, configured to preserve spaces and to reject malformed quoting.
class QuotedRowParser {
public:
    explicit QuotedRowParser(char separator)
    {
        csv_init(&m_parser, strictOptions);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
    }
    ~QuotedRowParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(QuotedRowParser)

    /// An empty `line` marks the end of the file.
    void feedLine(std::string_view line)
    {
        if (line.empty()) {
            isComplete = true;
            if (csv_fini(&m_parser, handleCellEnd, handleRowEnd, this) != 0)
                error = Tr::tr("a quoted cell is never closed; the file may be cut off");
        }
        // libcsv grows its buffer by a fixed step, which is quadratic on long cells.
        csv_set_blk_size(&m_parser, std::max(line.size() + 1, csv_get_buffer_size(&m_parser)));
        while (!(line = line.substr(parse(line))).empty()) {
            if (csv_error(&m_parser) != CSV_EPARSE)
                throw std::bad_alloc();
            if (m_parser.quoted != 0) {
                isComplete = true;
                error = Tr::tr("a quote mark inside a quoted cell must be doubled; if the file has no quoted cells, "
                               "use --quotes none");
                return;
            }
            // A quote character inside an unquoted cell, as in 5" wound, is literal text.
            csv_set_opts(&m_parser, 0);
            line.remove_prefix(parse(line.substr(0, 1)));
            csv_set_opts(&m_parser, strictOptions);
        }
    }

    std::vector<std::string> cells;
    QString error;
    bool isComplete = false;

private:
    static constexpr unsigned char strictOptions = CSV_STRICT | CSV_STRICT_FINI;

    std::size_t parse(std::string_view text)
    {
        return text.empty() ? 0 : csv_parse(&m_parser, text.data(), text.size(), handleCellEnd, handleRowEnd, this);
    }

    static void handleCellEnd(void *bytes, std::size_t size, void *parser)
    {
        if (auto &rowCells = static_cast<QuotedRowParser *>(parser)->cells; rowCells.size() <= maxColumns)
            rowCells.emplace_back(std::string_view(static_cast<const char *>(bytes), size));
    }

    static void handleRowEnd(int, void *parser) { static_cast<QuotedRowParser *>(parser)->isComplete = true; }

    csv_parser m_parser{};
};

std::vector<std::string> splitUnquotedLine(std::string_view line, char separator)
{
    std::vector<std::string> cells;
    line = removeLineTerminator(line);
    for (std::size_t start = 0; start <= line.size() && cells.size() <= maxColumns; start += cells.back().size() + 1)
        cells.emplace_back(line.substr(start, line.find(separator, start) - start));
    return cells;
}

/// Returns `id` with each run of digits replaced by one zero, so that "n9" and "n10" are equal.
std::string getIdPattern(std::string_view id)
{
    std::string pattern;
    for (const char character : id) {
        const bool isDigit = character >= '0' && character <= '9';
        if (!isDigit || !pattern.ends_with('0'))
            pattern += isDigit ? '0' : character;
    }
    return pattern;
}

/// Whether each line of `rowText`, which parses as one quoted row of `cells`, also looks like a row of its own.
bool looksLikeSeveralRows(std::string_view rowText, const std::vector<std::string> &cells, char separator)
{
    const std::string idPattern = getIdPattern(cells.front());
    std::size_t rowCount = 0;
    for (std::string_view line; !rowText.empty(); rowText.remove_prefix(line.size())) {
        line = rowText.substr(0, getFirstLineLength(rowText));
        if (removeLineTerminator(line).empty())
            continue;
        const std::size_t cellCount = std::size_t(std::ranges::count(line, separator)) + 1;
        const std::string linePattern = getIdPattern(line.substr(0, line.find(separator)));
        // Commas and semicolons are common in text, so they need the stronger evidence of similar ids.
        const bool looksLikeRow =
            separator == '\t' ? cellCount == cells.size() && linePattern.contains('0') == idPattern.contains('0')
                              : cellCount >= cells.size() && linePattern == idPattern;
        if (!looksLikeRow)
            return false;
        ++rowCount;
    }
    return rowCount > 1 && cells.size() > 1;
}

/// Splits lines into rows. After a quoting error, it resumes at the second line of the malformed row.
class CsvRowParser {
public:
    using LineReader = std::function<std::string_view()>;

    CsvRowParser(LineReader lineReader, char separator, QuoteMode quoteMode)
        : m_lineReader(std::move(lineReader)), m_separator(separator), m_quoteMode(quoteMode)
    {
    }

    std::optional<Row> readRow()
    {
        const std::string_view line = readLine();
        if (line.empty())
            return std::nullopt;
        Row row{++m_rowNumber, {}, m_lineNumber};
        hasLiteralQuote = false;
        if (m_quoteMode == QuoteMode::None || !line.contains('"'))
            row.cells = splitUnquotedLine(line, m_separator);
        else
            parseQuotedRow(line, row);
        if (row.cells.size() > maxColumns)
            row.error = Tr::tr("the row is over the limit of %1 columns").arg(maxColumns);
        return row;
    }

    bool hasLiteralQuote = false; ///< Whether the last row has a cell that starts with a quote, but is not quoted.

private:
    std::string_view readLine()
    {
        ++m_lineNumber;
        if (m_rereadPosition == m_rereadText.size()) {
            const std::string_view line = m_lineReader();
            m_rereadBudget += 4 * line.size();
            return line;
        }
        const std::string_view text = std::string_view(m_rereadText).substr(m_rereadPosition);
        const std::string_view line = text.substr(0, getFirstLineLength(text));
        m_rereadPosition += line.size();
        return line;
    }

    void parseQuotedRow(std::string_view firstLine, Row &row)
    {
        QuotedRowParser parser(m_separator);
        std::string rowText(firstLine);
        for (parser.feedLine(firstLine); !parser.isComplete;) {
            const std::string_view line = readLine();
            if (rowText.append(line).size() > maxTextBytes)
                throw Error(Tr::tr("line %1").arg(row.lineNumber),
                            Tr::tr("the row is over the limit of %1 MiB").arg(maxTextBytes >> 20));
            parser.feedLine(line);
        }
        row.cells = std::move(parser.cells);
        row.error = parser.error;
        const std::size_t firstLineLength = getFirstLineLength(rowText);
        if (!row.error.isEmpty())
            return recoverFromQuotingError(rowText, firstLineLength, row);
        if (m_quoteMode == QuoteMode::Automatic && firstLineLength < rowText.size() &&
            looksLikeSeveralRows(rowText, row.cells, m_separator))
            row.error = Tr::tr("a quoted cell extends over lines that look like separate rows; use --quotes none if "
                               "they are, or --quotes standard if they are not");
    }

    void recoverFromQuotingError(const std::string &rowText, std::size_t firstLineLength, Row &row)
    {
        if (firstLineLength < rowText.size()) {
            // The budget keeps the total time linear in the size of the file.
            const std::size_t rereadSize = rowText.size() + m_rereadText.size() - m_rereadPosition;
            if (rereadSize > m_rereadBudget)
                return;
            m_rereadBudget -= rereadSize;
            m_rereadText = rowText.substr(firstLineLength) + m_rereadText.substr(m_rereadPosition);
            m_rereadPosition = 0;
        }
        m_lineNumber = row.lineNumber;
        row.cells = splitUnquotedLine(std::string_view(rowText).substr(0, firstLineLength), m_separator);
        // Databases write tab- and pipe-separated files without quoting.
        hasLiteralQuote = m_quoteMode == QuoteMode::Automatic && (m_separator == '\t' || m_separator == '|');
        if (hasLiteralQuote)
            row.error.clear();
    }

    LineReader m_lineReader;
    char m_separator;
    QuoteMode m_quoteMode;
    qint64 m_rowNumber = 0;
    qint64 m_lineNumber = 0;
    std::string m_rereadText;
    std::size_t m_rereadPosition = 0;
    std::size_t m_rereadBudget = std::size_t(1) << 20;
};

class CsvRowSource final : public RowSource {
public:
    CsvRowSource(TextInput &input, char separator, const ReadOptions &options)
        : m_input(input), m_report(options.report),
          m_parser([&input] { return input.readRawLine(); }, separator, options.quoteMode)
    {
    }

    std::optional<Row> readRow() override
    {
        std::optional<Row> row = m_parser.readRow();
        if (!row)
            return row;
        if (m_parser.hasLiteralQuote)
            m_report->addNotice(ImportUnit::Row,
                                Tr::tr("a quote mark at the start of a cell was read as text; if the file has no "
                                       "quoted cells, use --quotes none"),
                                ImportLocation::atLine(m_input.getPath(), row->lineNumber));
        qint64 lineNumber = row->lineNumber;
        const auto undecodableCell =
            std::ranges::find_if(row->cells, [](const std::string &cell) { return cell.contains('\0'); });
        if (undecodableCell == row->cells.end())
            return row;
        for (auto cell = row->cells.begin(); cell <= undecodableCell; ++cell)
            lineNumber += std::ranges::count(std::string_view(*cell).substr(0, cell->find('\0')), '\n');
        row->lineNumber = lineNumber;
        row->error = m_input.getDecodingErrorCause();
        return row;
    }

    double getFractionRead() const override { return m_input.getFractionRead(); }

private:
    TextInput &m_input;
    std::shared_ptr<ImportReport> m_report;
    CsvRowParser m_parser;
};

} // namespace

std::unique_ptr<RowSource> createCsvRowSource(TextInput &input, char separator, const ReadOptions &options)
{
    return std::make_unique<CsvRowSource>(input, separator, options);
}

std::vector<Row> sampleCsvRows(std::string_view sample, char separator, std::size_t maxRows)
{
    const auto readSampleLine = [&sample] {
        const std::string_view line = sample.substr(0, getFirstLineLength(sample));
        sample.remove_prefix(line.size());
        return line;
    };
    CsvRowParser parser(readSampleLine, separator, QuoteMode::Automatic);
    std::vector<Row> rows;
    for (std::optional<Row> row; rows.size() < maxRows && (row = parser.readRow());)
        rows.push_back(std::move(*row));
    return rows;
}

} // namespace catscope
