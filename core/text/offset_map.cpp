#include "core/text/offset_map.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace catscope {

OffsetMap::OffsetMap(std::string_view text) : m_text(text), m_length(unicode::countCodePoints(text))
{
    if (std::size_t(m_length) == text.size())
        return;
    constexpr int checkpointInterval = 32;
    for (TextOffsets offsets; std::size_t(offsets.byte) < text.size(); offsets = advanceCodePoint(offsets)) {
        if (offsets.codePoint % checkpointInterval == 0)
            m_checkpoints.push_back(offsets);
    }
}

OffsetMap::TextOffsets OffsetMap::advanceCodePoint(TextOffsets offsets) const
{
    auto byte = std::size_t(offsets.byte);
    const char32_t c = unicode::decodeNextCodePoint(m_text, byte);
    return {offsets.codePoint + 1, int(byte), offsets.utf16 + (c > 0xFFFF ? 2 : 1)};
}

int OffsetMap::convertOffset(int offset, int TextOffsets::*from, int TextOffsets::*to) const
{
    if (m_checkpoints.empty() || offset <= 0)
        return std::clamp(offset, 0, m_length);
    TextOffsets offsets = *(std::ranges::upper_bound(m_checkpoints, offset, {}, from) - 1);
    while (std::size_t(offsets.byte) < m_text.size()) {
        const TextOffsets nextOffsets = advanceCodePoint(offsets);
        if (nextOffsets.*from > offset)
            break;
        offsets = nextOffsets;
    }
    return offsets.*to;
}

std::string_view OffsetMap::slice(Span span) const
{
    const int start = toByte(span.start);
    return m_text.substr(std::size_t(start), std::size_t(std::max(0, toByte(span.end) - start)));
}

} // namespace catscope
