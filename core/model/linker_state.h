#pragma once

#include <QByteArray>
#include <QMap>

#include <memory>
#include <mutex>

namespace catscope {

/// The trained state of one of Catscope's own linkers, serialized in that linker's format. It must refer to concepts by
/// CUI, not by ConceptId, because saving a pack can renumber them.
class LinkerState {
public:
    explicit LinkerState(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    const QByteArray &getBytes() const { return m_bytes; }

    /// Returns `decode(getBytes())`. The result is cached for all model versions that share this state, so all callers
    /// must use the same type T.
    template <typename T>
    std::shared_ptr<const T> getDecoded(const auto &decode) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_decoded)
            m_decoded = std::make_shared<const T>(decode(m_bytes));
        return std::static_pointer_cast<const T>(m_decoded);
    }

private:
    QByteArray m_bytes;
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const void> m_decoded;
};

using LinkerStates = QMap<QString, std::shared_ptr<const LinkerState>>;

} // namespace catscope
