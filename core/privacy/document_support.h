#pragma once

#include "core/base/string_table.h"
#include "core/corpus/document.h"

#include <algorithm>
#include <array>

namespace catscope {

/// The number of distinct sources that a word or a context statistic needs before it may enter a model.
constexpr int minSupportDocumentCount = 5;

/// Identifies the patient of a document, or its text if the patient is unknown. It depends on identifying data, so it
/// may be compared for equality but must never be stored, or used as a seed or a sort key.
using SourceId = std::uint32_t;

/// `document` must not be redacted.
inline SourceId computeSourceId(const Document &document)
{
    return SourceId(document.patientId.isEmpty() ? hashBytes(document.text)
                                                 : hashBytes(document.patientId.toStdString(), 1));
}

/// Counts the distinct sources of one statistic, up to minSupportDocumentCount.
class DocumentSupport {
public:
    void addSource(SourceId source)
    {
        if (m_sourceCount < m_sources.size() &&
            std::count(m_sources.begin(), m_sources.begin() + m_sourceCount, source) == 0)
            m_sources[m_sourceCount++] = source;
    }

    bool isSufficient(int minSourceCount = minSupportDocumentCount) const
    {
        return m_sourceCount >= std::min(minSourceCount, minSupportDocumentCount);
    }

private:
    std::array<SourceId, minSupportDocumentCount> m_sources{};
    std::uint8_t m_sourceCount = 0;
};

} // namespace catscope
