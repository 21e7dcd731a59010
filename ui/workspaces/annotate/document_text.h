#pragma once

#include "core/base/error.h"
#include "core/text/offset_map.h"

namespace catscope {

class Model;

/// A document's text in UTF-8 (for the core) and UTF-16 (for Qt). Immutable, so background jobs can share it.
class DocumentText {
public:
    explicit DocumentText(std::string text = {})
        : m_utf8(std::move(text)), m_offsets(m_utf8), m_utf16(toQString(m_utf8))
    {
    }
    ~DocumentText() = default;
    Q_DISABLE_COPY_MOVE(DocumentText)

    const std::string &getUtf8() const { return m_utf8; }
    const OffsetMap &getOffsets() const { return m_offsets; }
    const QString &getUtf16() const { return m_utf16; }
    int getLength() const { return m_offsets.getLength(); }
    QString getSpanText(Span span) const { return toQString(m_offsets.slice(span)); }

    /// Return the nearest word start or end from `position` in `direction` (1 or -1). All offsets in this class are in
    /// code points.
    int findNextWordStart(int position, int direction) const { return findNextWordBoundary(position, direction, true); }
    int findNextWordEnd(int position, int direction) const { return findNextWordBoundary(position, direction, false); }
    Span findWordAt(int position) const;

    /// Moves each edge of `span` to the nearest boundary of the tokens of `model`, or of words if `model` is null. A
    /// span that lies inside one token grows to that token.
    Span snapToTokens(Span span, const Model *model) const;

private:
    Span trimSpan(Span span) const;
    bool isInWord(int position) const;
    /// Returns the token that contains the code point at `position`, which must not be white space.
    Span findTokenAt(int position, const Model *model) const;
    int findNextWordBoundary(int position, int direction, bool isStart) const;

    std::string m_utf8;
    OffsetMap m_offsets;
    QString m_utf16;
};

} // namespace catscope
