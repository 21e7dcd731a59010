#pragma once

#include "core/text/span.h"

#include <span>
#include <string_view>
#include <vector>

/// Sentence splitting for clinical notes. A list item, a table row and a heading on its own line are sentences too. A
/// hard-wrapped line is joined with the next. All offsets are in bytes.
namespace catscope {

/// Searches `range` for the end of a sentence, and returns the start of the next sentence, or -1.
int findNextSentenceStart(std::string_view text, Span range);

/// Returns consecutive spans that cover `text` from its first non-space character.
std::vector<Span> splitSentences(std::string_view text);

/// Returns the index of the first token of each sentence. Sentences are split after at most 120 tokens.
std::vector<int> findSentenceStarts(std::string_view text, std::span<const Span> tokens);

/// Whether `text` starts with a bullet, or with an item number such as "2." or "b)".
bool startsWithListMarker(std::string_view text);

} // namespace catscope
