#include "core/io/text_input.h"

#include <algorithm>

namespace catscope {
namespace {

constexpr std::size_t minPeekBytes = std::size_t(64) << 10;

/// Returns the index of the first CR or LF at or after `start`, or the size of `text`.
std::size_t findLineTerminator(std::string_view text, std::size_t start = 0)
{
    // Blocks keep the search for one character from passing far beyond the other.
    constexpr std::size_t blockSize = 512;
    for (; start < text.size(); start += blockSize) {
        const std::string_view block = text.substr(start, blockSize);
        const std::size_t lineFeedIndex = block.find('\n');
        const std::size_t index = std::min(lineFeedIndex, block.substr(0, lineFeedIndex).find('\r'));
        if (index != std::string_view::npos)
            return start + index;
    }
    return text.size();
}

qint64 countLineTerminators(std::string_view text)
{
    const auto lineFeedCount = std::ranges::count(text, '\n');
    return lineFeedCount > 0 ? lineFeedCount : std::ranges::count(text, '\r');
}

} // namespace

bool isSupportedEncoding(const QString &encodingName)
{
    return QStringDecoder(encodingName.toLatin1().constData()).isValid();
}

std::size_t getFirstLineLength(std::string_view text)
{
    const std::size_t index = findLineTerminator(text);
    return std::min(text.size(), index + (text.substr(index).starts_with("\r\n") ? 2 : 1));
}

std::string_view removeLineTerminator(std::string_view line)
{
    line.remove_suffix(line.ends_with('\n') ? 1 : 0);
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return line;
}

TextInput::TextInput(const QString &path, const ReadOptions &options)
    : TextInput(std::make_unique<InputFile>(path, options.onInputWait), options)
{
}

TextInput::TextInput(std::unique_ptr<InputFile> file, const ReadOptions &options)
    : m_file(std::move(file)), m_encodingName(options.encoding.isEmpty() ? "UTF-8"_ba : options.encoding.toLatin1())
{
    m_file->rejectBinaryFormat();
}

QString TextInput::decodeChunk(const QByteArray &bytes)
{
    if (!m_decoder) {
        if (const auto byteOrderMarkEncoding = QStringConverter::encodingForData(bytes))
            m_encodingName = QStringConverter::nameForEncoding(*byteOrderMarkEncoding);
        if (!m_decoder.emplace(m_encodingName.constData(), QStringConverter::Flag::ConvertInvalidToNull).isValid())
            throw Error(Tr::tr("the encoding “%1” is not supported").arg(QString::fromLatin1(m_encodingName)));
    }
    if (bytes.isEmpty()) {
        // Zero bytes after the end of input make the decoder flush a truncated multibyte sequence.
        const bool hadError = m_decoder->hasError();
        const QString text = m_decoder->decode(QByteArray(4, '\0'));
        const bool isTruncated =
            m_decoder->hasError() != hadError || text.size() > 4 || text.count(QChar::Null) != text.size();
        return QString(isTruncated ? 1 : 0, QChar::Null);
    }
    QString text = m_decoder->decode(bytes);
    // ICU's converters substitute these two characters, and ignore ConvertInvalidToNull.
    if (m_decoder->hasError() && !text.contains(QChar::Null))
        text.replace(QChar::ReplacementCharacter, QChar::Null).replace(QChar(0x1A), QChar::Null);
    return text;
}

bool TextInput::fillBuffer(std::size_t maxBytes)
{
    if (m_isAtEnd)
        return false;
    m_buffer.erase(0, m_position);
    m_position = 0;
    if (m_buffer.size() > maxBytes)
        throw Error(Tr::tr("holds more than the limit of %1 MiB in one piece").arg(maxBytes >> 20));

    const QByteArray bytes = m_file->readChunk();
    m_isAtEnd = bytes.isEmpty();
    const QByteArray utf8 = m_encoder.encode(decodeChunk(bytes));
    m_buffer += toStringView(utf8);
    return !m_isAtEnd || !utf8.isEmpty();
}

std::string_view TextInput::peek()
{
    while (getUnreadText().size() < minPeekBytes && fillBuffer()) {
    }
    return getUnreadText();
}

std::string_view TextInput::peekLine()
{
    const auto getTrimmedText = [this] {
        const std::string_view text = getUnreadText();
        return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    };
    while (findLineTerminator(getTrimmedText()) == getTrimmedText().size() && getUnreadText().size() < minPeekBytes &&
           fillBuffer()) {
    }
    return getTrimmedText().substr(0, findLineTerminator(getTrimmedText()));
}

std::string_view TextInput::readChunk()
{
    while (getUnreadText().empty() && fillBuffer()) {
    }
    const std::string_view text = getUnreadText();
    const std::string_view decodedText = text.substr(0, text.find('\0'));
    m_lineNumber += countLineTerminators(decodedText);
    if (decodedText.size() < text.size())
        throwDecodingError(m_lineNumber + 1);
    m_position = m_buffer.size();
    return text;
}

std::string_view TextInput::readRawLine()
{
    std::size_t index = 0;
    // The byte after a CR must be buffered to distinguish CR from CRLF.
    do {
        index = findLineTerminator(getUnreadText(), index);
    } while ((index == getUnreadText().size() || getUnreadText().substr(index) == "\r") && fillBuffer());
    const std::string_view text = getUnreadText();
    const std::string_view line = text.substr(0, index + getFirstLineLength(text.substr(index)));
    m_position += line.size();
    m_lineNumber += line.empty() ? 0 : 1;
    return line;
}

std::optional<std::string_view> TextInput::readLine()
{
    const std::string_view line = readRawLine();
    if (line.contains('\0'))
        throwDecodingError(m_lineNumber);
    return line.empty() ? std::nullopt : std::optional(removeLineTerminator(line));
}

std::string TextInput::readAll(std::size_t maxBytes)
{
    // readChunk() throws for undecodable text, so a large binary file is not buffered.
    for (std::size_t checkedSize = 0; !getUnreadText().substr(checkedSize).contains('\0');) {
        checkedSize = getUnreadText().size();
        if (!fillBuffer(maxBytes))
            break;
    }
    return std::string(readChunk());
}

QString TextInput::getDecodingErrorCause() const
{
    return Tr::tr("is not %1 text, or has a NUL character; name its encoding, such as windows-1252, with --encoding or "
                  "in the import preview")
        .arg(QString::fromLatin1(m_encodingName));
}

void TextInput::throwDecodingError(qint64 lineNumber) const
{
    throw Error(Tr::tr("line %1").arg(lineNumber), getDecodingErrorCause());
}

} // namespace catscope
