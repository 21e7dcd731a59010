#include "core/corpus/document_records.h"

#include "core/base/json.h"

namespace catscope {
namespace {

class TableRecordSource final : public RecordSource {
public:
    explicit TableRecordSource(TableReader table) : m_table(std::move(table))
    {
        m_table.requireCompleteRows();
        hasFixedHeadings = true;
        sheetNames = m_table.getSheetNames();
        headings = m_table.getColumnNames();
    }

    bool readRecord() override
    {
        std::optional<Row> row = m_table.readRow();
        if (!row)
            return false;
        cells = std::exchange(row->cells, {});
        m_row = std::move(*row);
        return true;
    }

    ImportLocation getLocation() const override { return m_table.getLocation(m_row); }
    double getFractionRead() const override { return m_table.getFractionRead(); }

private:
    TableReader m_table;
    Row m_row;
};

class JsonRecordSourceBase : public RecordSource {
public:
    JsonRecordSourceBase(std::unique_ptr<TextInput> input, const ReadOptions &options)
        : m_input(std::move(input)), m_report(options.report)
    {
    }

    ImportLocation getLocation() const override { return ImportLocation::atLine(m_input->getPath(), m_lineNumber); }
    double getFractionRead() const override { return m_input->getFractionRead(); }
    bool isTextCell(int column) const override { return !m_nonTextColumns.contains(column); }

protected:
    /// Makes `json` the current record. Returns false if it is invalid.
    bool parseRecord(std::string_view json)
    {
        QJsonParseError error;
        const auto document =
            QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), qsizetype(json.size())), &error);
        if (!document.isObject()) {
            const QString cause = json.contains('\0') ? m_input->getDecodingErrorCause()
                                  : document.isNull() ? Tr::tr("is not valid JSON (%1)").arg(error.errorString())
                                                      : Tr::tr("is not a JSON object");
            m_report->addInvalid(ImportUnit::Record, cause, getLocation());
            return false;
        }
        const QJsonObject object = document.object();
        headings = object.keys();
        cells.clear();
        m_nonTextColumns.clear();
        for (const QJsonValue value : object) {
            const QString text = value.isString() || value.isNull() ? value.toString() : toCompactJsonString(value);
            if (!value.isNull() && !(value.isString() && text.isValidUtf16()))
                m_nonTextColumns.append(int(cells.size()));
            cells.push_back(text.toStdString());
        }
        return true;
    }

    std::unique_ptr<TextInput> m_input;
    qint64 m_lineNumber = 0;

private:
    std::shared_ptr<ImportReport> m_report;
    QList<int> m_nonTextColumns;
};

class JsonLinesRecordSource final : public JsonRecordSourceBase {
public:
    using JsonRecordSourceBase::JsonRecordSourceBase;

    bool readRecord() override
    {
        for (std::string_view line; !(line = m_input->readRawLine()).empty();) {
            m_lineNumber = m_input->getLineNumber();
            if (line.find_first_not_of(" \t\r\n") != std::string_view::npos && parseRecord(line))
                return true;
        }
        return false;
    }
};

/// Finds the extent of each record, so that only one at a time is held in memory and parsed.
class JsonRecordSource final : public JsonRecordSourceBase {
public:
    JsonRecordSource(std::unique_ptr<TextInput> input, const QString &textKey, const ReadOptions &options)
        : JsonRecordSourceBase(std::move(input), options),
          m_stringPrefix('{' + toCompactJson(textKey).toStdString() + ':')
    {
    }

    bool readRecord() override
    {
        while (skipToValue()) {
            m_lineNumber = m_currentLineNumber;
            const std::string json = readValue();
            if (parseRecord(json.starts_with('"') ? m_stringPrefix + json + '}' : json))
                return true;
        }
        if (m_isInArray)
            throw Error(Tr::tr("the JSON array is never closed; the file may be cut off"));
        return false;
    }

private:
    bool hasInput() { return !m_chunk.empty() || !(m_chunk = m_input->readChunk()).empty(); }

    char takeCharacter()
    {
        const char character = m_chunk.front();
        m_chunk.remove_prefix(1);
        m_currentLineNumber += character == '\n' ? 1 : 0;
        return character;
    }

    bool skipToValue()
    {
        for (; hasInput(); takeCharacter()) {
            if (m_chunk.front() == (m_isInArray ? ']' : '['))
                m_isInArray = !m_isInArray;
            else if (!std::string_view(", \t\r\n").contains(m_chunk.front()))
                return true;
        }
        return false;
    }

    std::string readValue()
    {
        std::string json;
        qint64 depth = 0;
        bool isInString = false;
        bool isEscaped = false;
        while (hasInput()) {
            const bool isAtTopLevel = depth == 0 && !isInString;
            if (isAtTopLevel && !json.empty() && std::string_view(",]{ \t\r\n").contains(m_chunk.front()))
                break;
            const char character = takeCharacter();
            json += character;
            if (json.size() > maxTextBytes)
                throw Error(getLocation().position,
                            Tr::tr("the record is over the limit of %1 MiB").arg(maxTextBytes >> 20));
            if (std::exchange(isEscaped, !isEscaped && isInString && character == '\\'))
                continue;
            isInString = isInString != (character == '"');
            if (!isInString && (character == '{' || character == '['))
                ++depth;
            if (!isInString && (character == '}' || character == ']') && --depth <= 0)
                break;
        }
        return json;
    }

    std::string m_stringPrefix;
    std::string_view m_chunk;
    qint64 m_currentLineNumber = 1;
    bool m_isInArray = false;
};

} // namespace

std::unique_ptr<RecordSource> createTableRecordSource(TableReader table)
{
    return std::make_unique<TableRecordSource>(std::move(table));
}

std::unique_ptr<RecordSource> createJsonLinesRecordSource(std::unique_ptr<TextInput> input, const ReadOptions &options)
{
    return std::make_unique<JsonLinesRecordSource>(std::move(input), options);
}

std::unique_ptr<RecordSource> createJsonRecordSource(std::unique_ptr<TextInput> input, const QString &textKey,
                                                     const ReadOptions &options)
{
    return std::make_unique<JsonRecordSource>(std::move(input), textKey, options);
}

} // namespace catscope
