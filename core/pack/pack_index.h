#pragma once

#include "core/pack/pack_content.h"

namespace catscope {

/// On-disk cache of extracted packs in the user's cache directory. The tables in an index file are memory-mapped rather
/// than parsed. Any file may be deleted, and any failure only causes the pack to be read again.
class PackIndex {
public:
    /// Smaller packs load in a few milliseconds and are not cached.
    static constexpr qint64 minPackBytes = qint64(1) << 20;

    /// `key` must change whenever the pack does.
    explicit PackIndex(const QByteArray &key);

    /// Returns std::nullopt if the file is missing, has a different format, or fails its checksums.
    std::optional<PackContent> load() const;
    /// Writes the file atomically, so processes can share it. Then evicts the least recently used files that exceed the
    /// size limit.
    void store(const PackContent &content) const;

    /// Returns CATSCOPE_CACHE_DIR if set, otherwise "catscope" in the system's cache directory.
    /// Returns the limit in bytes: CATSCOPE_CACHE_LIMIT_MB if set, otherwise 16 GiB. 0 disables the cache.
    static qint64 getSizeLimit();

private:
    QByteArray m_key;
    QString m_path;
};

} // namespace catscope
