#pragma once

#include "core/text/span.h"

#include <string_view>
#include <vector>

namespace catscope {

/// Converts between code point offsets (used in files), UTF-8 byte offsets and Qt's UTF-16 offsets. An offset inside a
/// character is rounded down to its start. `text` is not copied and must outlive the map.
class OffsetMap {
public:
    OffsetMap() = default;
    explicit OffsetMap(std::string_view text);

    int getLength() const { return m_length; }

    int toByte(int codePoint) const { return convertOffset(codePoint, &TextOffsets::codePoint, &TextOffsets::byte); }
    int toUtf16(int codePoint) const { return convertOffset(codePoint, &TextOffsets::codePoint, &TextOffsets::utf16); }
    int fromByte(int byte) const { return convertOffset(byte, &TextOffsets::byte, &TextOffsets::codePoint); }
    int fromUtf16(int position) const { return convertOffset(position, &TextOffsets::utf16, &TextOffsets::codePoint); }
    Span toUtf16(Span span) const { return {toUtf16(span.start), toUtf16(span.end)}; }
    Span fromUtf16(Span span) const { return {fromUtf16(span.start), fromUtf16(span.end)}; }

    /// Returns the text of `span`, clamped to the bounds of the text.
    std::string_view slice(Span span) const;

private:
    struct TextOffsets {
        int codePoint = 0;
        int byte = 0;
        int utf16 = 0;
    };
    TextOffsets advanceCodePoint(TextOffsets offsets) const;
    int convertOffset(int offset, int TextOffsets::*from, int TextOffsets::*to) const;

    std::string_view m_text;
    std::vector<TextOffsets> m_checkpoints; ///< Empty for ASCII text, where all three offsets are equal.
    int m_length = 0;
};

} // namespace catscope
