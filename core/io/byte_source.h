#pragma once

#include "core/base/error.h"

#include <functional>
#include <memory>

namespace catscope {

class ByteSource {
public:
    static constexpr qsizetype chunkBytes = qsizetype(64) << 10;

    ByteSource() = default;
    virtual ~ByteSource() = default;
    Q_DISABLE_COPY_MOVE(ByteSource)

    /// Returns the next bytes, or an empty array at the end.
    virtual QByteArray readChunk() = 0;
    virtual double getFractionRead() const { return 0; }
};

std::unique_ptr<ByteSource> createFileSource(const QString &path);
std::unique_ptr<ByteSource> createPipeSource(const QString &path, const std::function<void()> &onInputWait);

bool hasCompressionSignature(const QByteArray &header);
/// `header` holds the bytes already read from `source`, and must satisfy hasCompressionSignature().
std::unique_ptr<ByteSource> createDecompressingSource(std::unique_ptr<ByteSource> source, const QByteArray &header);

} // namespace catscope
