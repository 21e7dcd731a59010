#pragma once

#include "core/assertion/assertion_rules.h"

namespace catscope {

/// A section, in byte offsets.
struct DetectedSection {
    const SectionRule *rule = nullptr; ///< Null for a heading that no rule lists.
    Span heading;                      ///< Without its colon.
    int end = 0;
};

/// Returns the sections of `text` in order. `sentences` are byte spans; one that contains a heading is split there.
std::vector<DetectedSection> detectSections(const AssertionRules &rules, std::string_view text,
                                            std::vector<Span> &sentences);

/// Whether a blank line precedes the non-space character at byte `offset`.
bool isParagraphStart(std::string_view text, int offset);
/// Whether only spaces precede byte `offset` in its line.
bool isLineStart(std::string_view text, int offset);

} // namespace catscope
