#include "core/io/xml_part.h"

#include "core/io/text_input.h"

namespace catscope {

/// Stores exceptions, which must not propagate through QXmlStreamReader.
class XmlPart::Device final : public QIODevice {
public:
    Device(const ZipArchive &archive, const QString &name) : reader(archive, name)
    {
        QIODevice::open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    bool isSequential() const override { return true; }

    ZipMemberReader reader;
    std::exception_ptr exception;
    std::size_t tokenByteCount = 0; ///< The bytes read for the current XML token.

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        if (exception)
            return -1;
        try {
            const std::size_t byteCount = reader.read({data, std::size_t(maxSize)});
            tokenByteCount += byteCount;
            if (tokenByteCount > maxTextBytes)
                throw Error(Tr::tr("holds more than the limit of %1 MiB in one piece").arg(maxTextBytes >> 20));
            return qint64(byteCount);
        } catch (...) {
            exception = std::current_exception();
            return -1;
        }
    }

    qint64 writeData(const char *, qint64) override { return -1; }
};

XmlPart::XmlPart(const ZipArchive &archive, const QString &name) : m_name(name)
{
    if (!archive.contains(name))
        throw Error(Tr::tr("is damaged: it has no member %1").arg(name));
    m_device = withErrorContext(name, [&] { return std::make_unique<Device>(archive, name); });
    xml.setDevice(m_device.get());
}

XmlPart::~XmlPart() = default;

bool XmlPart::readNextElement()
{
    constexpr int maxDepth = 1000;
    while (!xml.atEnd()) {
        m_device->tokenByteCount = 0;
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::DTD)
            xml.raiseError(Tr::tr("Office files have no document type declaration"));
        m_depth += token == QXmlStreamReader::StartElement ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
        if (m_depth > maxDepth)
            xml.raiseError(Tr::tr("is nested deeper than the limit of %1 levels").arg(maxDepth));
        if (xml.isStartElement() || xml.isEndElement())
            return true;
    }
    throwIfFailed();
    return false;
}

bool XmlPart::readNextStartElement(QStringView enclosingElement)
{
    while (readNextElement()) {
        if (xml.isStartElement())
            return true;
        if (xml.name() == enclosingElement)
            return false;
    }
    return false;
}

void XmlPart::skipElement()
{
    for (const int depth = m_depth; m_depth >= depth && readNextElement();) {
    }
}

QString XmlPart::getAttribute(QStringView name) const
{
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

void XmlPart::appendElementText(QString &text)
{
    text += xml.readElementText();
    --m_depth;
    throwIfFailed();
    if (std::size_t(text.size()) > maxTextBytes)
        throw Error(m_name, Tr::tr("holds more than the limit of %1 MiB in one piece").arg(maxTextBytes >> 20));
}

double XmlPart::getFractionRead() const
{
    return m_device->reader.getFractionRead();
}

void XmlPart::throwIfFailed() const
{
    if (m_device->exception)
        withErrorContext(m_name, [this] { std::rethrow_exception(m_device->exception); });
    if (xml.hasError())
        throw Error(m_name, xml.errorString());
}

} // namespace catscope
