#include "core/io/byte_source.h"

#include <KCompressionDevice>
#include <KFilterBase>

namespace catscope {
namespace {

KCompressionDevice::CompressionType detectCompression(const QByteArray &header)
{
    if (header.startsWith("\x1F\x8B"))
        return KCompressionDevice::GZip;
    if (header.startsWith("BZh") && (header.mid(4, 6) == "1AY&SY" || header.mid(4, 4) == "\x17rE8"))
        return KCompressionDevice::BZip2;
    if (header.startsWith("\xFD"
                          "7zXZ"))
        return KCompressionDevice::Xz;
    const bool isSkippableZstdFrame = header.mid(1, 3) == "*M\x18";
    return header.startsWith("(\xB5/\xFD") || isSkippableZstdFrame ? KCompressionDevice::Zstd
                                                                   : KCompressionDevice::None;
}

/// Uses KArchive's filters directly, because KCompressionDevice stops at the end of the first stream.
class DecompressingSource final : public ByteSource {
public:
    DecompressingSource(std::unique_ptr<ByteSource> source, const QByteArray &header)
        : m_source(std::move(source)),
          m_filter(KCompressionDevice::filterForCompressionType(detectCompression(header))), m_input(header),
          m_unreadInput(m_input)
    {
        if (!m_filter)
            throw Error(Tr::tr("is compressed in a format that this build of Catscope cannot read"));
    }
    ~DecompressingSource() override
    {
        if (m_isInStream)
            m_filter->terminate();
    }
    Q_DISABLE_COPY_MOVE(DecompressingSource)

    QByteArray readChunk() override
    {
        QByteArray output(chunkBytes, Qt::Uninitialized);
        qsizetype outputSize = 0;
        while (outputSize == 0 && prepareInput()) {
            m_filter->setInBuffer(m_unreadInput.data(), uint(m_unreadInput.size()));
            m_filter->setOutBuffer(output.data(), uint(output.size()));
            const KFilterBase::Result result = m_filter->uncompress();
            outputSize = output.size() - m_filter->outBufferAvailable();
            const qsizetype unreadSize = m_filter->inBufferAvailable();
            if (result == KFilterBase::Error || (outputSize == 0 && unreadSize == m_unreadInput.size()))
                throwCorruptDataError();
            m_unreadInput = m_unreadInput.last(unreadSize);
            if (result == KFilterBase::End) {
                m_filter->terminate();
                m_isInStream = false;
            }
        }
        output.truncate(outputSize);
        return output;
    }

    double getFractionRead() const override { return m_source->getFractionRead(); }

private:
    [[noreturn]] static void throwCorruptDataError()
    {
        throw Error(Tr::tr("the compressed data is damaged or cut off"));
    }

    /// Makes input available, and starts the next stream if needed. Returns false at the end of the last stream.
    bool prepareInput()
    {
        // Zero bytes between streams are padding.
        while (m_unreadInput.isEmpty() || (!m_isInStream && m_unreadInput.front() == '\0')) {
            if (!m_unreadInput.isEmpty()) {
                m_unreadInput = m_unreadInput.sliced(1);
                continue;
            }
            m_input = m_source->readChunk();
            m_unreadInput = m_input;
            if (m_input.isEmpty() && m_isInStream)
                throwCorruptDataError();
            if (m_input.isEmpty())
                return false;
        }
        if (!m_isInStream && !m_filter->init(QIODevice::ReadOnly))
            throw std::bad_alloc();
        m_isInStream = true;
        return true;
    }

    std::unique_ptr<ByteSource> m_source;
    std::unique_ptr<KFilterBase> m_filter;
    QByteArray m_input;
    QByteArrayView m_unreadInput;
    bool m_isInStream = false;
};

} // namespace

bool hasCompressionSignature(const QByteArray &header)
{
    return detectCompression(header) != KCompressionDevice::None;
}

std::unique_ptr<ByteSource> createDecompressingSource(std::unique_ptr<ByteSource> source, const QByteArray &header)
{
    return std::make_unique<DecompressingSource>(std::move(source), header);
}

} // namespace catscope
