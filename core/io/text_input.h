#pragma once

#include "core/io/input_file.h"
#include "core/io/read_options.h"

#include <QStringDecoder>

namespace catscope {

/// The maximum size in bytes of one document, line or table cell.
constexpr std::size_t maxTextBytes = std::size_t(256) << 20;

bool isSupportedEncoding(const QString &encodingName);

/// Streams an InputFile as valid UTF-8. Error messages contain only the line and the cause; callers add the path.
class TextInput {
public:
    explicit TextInput(const QString &path, const ReadOptions &options = {});
    TextInput(std::unique_ptr<InputFile> file, const ReadOptions &options);
    Q_DISABLE_COPY_MOVE(TextInput)

    /// Returns unread text without consuming it: at least 64 KiB, unless less remains. Undecodable bytes appear as NUL.
    std::string_view peek();
    /// Like peek(), but returns only the first non-blank line, and does not wait for more input.
    std::string_view peekLine();
    /// Returns the next chunk of text, or an empty view at the end. Like all views that this class returns, it is valid
    /// until the next call.
    std::string_view readChunk();
    /// Returns the next line without its terminator (LF, CRLF or CR).
    std::optional<std::string_view> readLine();
    /// Returns the next line with its terminator, or an empty view at the end. Undecodable bytes appear as NUL.
    std::string_view readRawLine();
    std::string readAll(std::size_t maxBytes = maxTextBytes);

    /// Returns the cause to report for undecodable text, with its remedy.
    QString getDecodingErrorCause() const;
    const QString &getPath() const { return m_file->getPath(); }
    bool isPipe() const { return m_file->isPipe(); }
    qint64 getLineNumber() const { return m_lineNumber; }
    double getFractionRead() const { return m_file->getFractionRead(); }

private:
    bool fillBuffer(std::size_t maxBytes = maxTextBytes);
    QString decodeChunk(const QByteArray &bytes);
    std::string_view getUnreadText() const { return std::string_view(m_buffer).substr(m_position); }
    [[noreturn]] void throwDecodingError(qint64 lineNumber) const;

    std::unique_ptr<InputFile> m_file;
    QByteArray m_encodingName;
    std::optional<QStringDecoder> m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8, QStringConverter::Flag::ConvertInvalidToNull};
    std::string m_buffer;
    std::size_t m_position = 0;
    qint64 m_lineNumber = 0;
    bool m_isAtEnd = false;
};

/// Returns the length of the first line of `text` with its terminator.
std::size_t getFirstLineLength(std::string_view text);
std::string_view removeLineTerminator(std::string_view line);

} // namespace catscope
