#include "core/terminology/records.h"

#include "core/io/text_input.h"

#include <algorithm>

namespace catscope {
namespace {

class RecordReader {
public:
    RecordReader(RecordFormat format, const ReadOptions &options, const std::function<void(const Record &)> &visitor)
        : m_format(format), m_options(options), m_visitor(visitor)
    {
    }

    void readPart(const QString &path, bool isLastPart, const Progress &progress)
    {
        TextInput input(path, m_options);
        qint64 recordCount = 0;
        while (auto line = input.readLine()) {
            if (input.getLineNumber() % 4096 == 0)
                progress.report(input.getFractionRead(), 1);
            const std::string joinedLine =
                m_partialLine.empty() ? std::string() : std::exchange(m_partialLine, {}).append(*line);
            if (!joinedLine.empty())
                line = joinedLine;
            if (trimWhitespace(*line).empty())
                continue;
            const std::vector<std::string_view> fields = splitString(*line, m_format.separator);
            if (fields.size() == m_format.fieldCount) {
                m_visitor({fields, &path, input.getLineNumber()});
                ++recordCount;
            } else if (std::string lineCopy(*line); !isLastPart && input.peek().empty()) {
                m_partialLine = std::move(lineCopy);
            } else {
                m_options.report->addInvalid(
                    ImportUnit::Line,
                    Tr::tr("the number of fields is %1, expected %2; the file may be cut off or edited")
                        .arg(fields.size())
                        .arg(m_format.fieldCount),
                    ImportLocation::atLine(path, input.getLineNumber()));
            }
        }
        m_options.report->addRead(ImportUnit::File);
        m_options.report->addRead(ImportUnit::Row, recordCount);
    }

private:
    RecordFormat m_format;
    const ReadOptions &m_options;
    const std::function<void(const Record &)> &m_visitor;
    std::string m_partialLine;
};

} // namespace

void forEachRecord(const QStringList &partPaths, RecordFormat format, const ReadOptions &options,
                   const std::function<void(const Record &)> &visitor, const Progress &progress)
{
    RecordReader reader(format, options, visitor);
    for (qsizetype i = 0; i < partPaths.size(); ++i)
        withErrorContext(partPaths[i], [&] {
            reader.readPart(partPaths[i], i + 1 == partPaths.size(), progress.createStep(i, partPaths.size()));
        });
}

std::string readFirstLine(const QString &path, const ReadOptions &options)
{
    TextInput input(path, options);
    while (const auto line = input.readLine()) {
        if (!trimWhitespace(*line).empty())
            return std::string(*line);
    }
    return {};
}

std::string_view trimWhitespace(std::string_view text)
{
    const QByteArrayView trimmedView = toByteArrayView(text).trimmed();
    return {trimmedView.data(), std::size_t(trimmedView.size())};
}

std::vector<std::string_view> splitString(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    parts.reserve(std::size_t(std::ranges::count(text, separator)) + 1);
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

} // namespace catscope
