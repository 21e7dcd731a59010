#pragma once

#include "core/base/progress.h"
#include "core/io/read_options.h"
#include "core/terminology/row_counter.h"

#include <algorithm>
#include <span>
#include <vector>

/// Readers for unquoted delimited files, as UMLS and SNOMED CT release them.
namespace catscope {

using Fields = std::span<const std::string_view>;

struct Record {
    Fields fields;
    const QString *path = nullptr;
    qint64 lineNumber = 0;

    LocationProvider getLocationProvider() const
    {
        return [this] { return ImportLocation::atLine(*path, lineNumber); };
    }
};

struct RecordFormat {
    char separator = '\t';
    std::size_t fieldCount = 0;
};

/// Streams the lines of one file that is stored in the consecutive parts `partPaths`. A line may span two parts. A line
/// with another field count is invalid. Errors name the part.
void forEachRecord(const QStringList &partPaths, RecordFormat format, const ReadOptions &options,
                   const std::function<void(const Record &)> &visitor, const Progress &progress);
/// Returns the first line that is not blank, or an empty string.
std::string readFirstLine(const QString &path, const ReadOptions &options);

std::vector<std::string_view> splitString(std::string_view text, char separator);
std::string_view trimWhitespace(std::string_view text);
inline bool isAscii(std::string_view text)
{
    return std::ranges::none_of(text, [](char c) { return std::uint8_t(c) >= 0x80; });
}
inline QByteArrayView toByteArrayView(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

} // namespace catscope
