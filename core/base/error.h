#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <string>
#include <string_view>

namespace catscope {

using namespace Qt::StringLiterals;

/// The translation context of code outside QObjects.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Catscope)
};

inline QString toQString(std::string_view utf8)
{
    // The default conversion drops a leading U+FEFF, which would shift every offset after it.
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    QString leadingBoms;
    for (; utf8.starts_with(byteOrderMark); utf8.remove_prefix(byteOrderMark.size()))
        leadingBoms += QChar(QChar::ByteOrderMark);
    return leadingBoms + QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

inline std::string_view toStringView(const QByteArray &bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}

/// An error that the user can correct. The message names the file and the cause, and never contains document text.
class Error : public std::exception {
public:
    explicit Error(const QString &message) : m_message(message.toStdString()) {}
    Error(const QString &context, const QString &cause) : Error(context.isEmpty() ? cause : context + ": " + cause) {}

    QString getMessage() const { return toQString(m_message); }
    const char *what() const noexcept override { return m_message.c_str(); }

private:
    std::string m_message;
};

/// Calls `function`, and prefixes the message of any Error that it throws with `context`.
template <typename Function>
decltype(auto) withErrorContext(const QString &context, Function &&function)
{
    try {
        return std::forward<Function>(function)();
    } catch (const Error &error) {
        throw Error(context, error.getMessage());
    }
}

/// Returns a user-facing message for any exception, including std::bad_alloc.
QString formatException(const std::exception &exception);

} // namespace catscope
