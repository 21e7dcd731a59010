#pragma once

#include "core/privacy/text_words.h"

#include <span>
#include <vector>

namespace catscope {

/// Returns true if the characters of `words` occur in `lowercaseLongForm` in order, the first one at its start. A word
/// with only an initial capital could be a surname, so it must be a prefix of `lowercaseLongForm`.
bool isShortFormOf(std::span<const TextWord> words, std::string_view lowercaseLongForm);

/// Returns the code point spans of all occurrences of the short forms that the text of `words` defines in brackets, as
/// in "doxorubicin (DOX)".
std::vector<Span> findDefinedShortForms(std::span<const TextWord> words);

} // namespace catscope
