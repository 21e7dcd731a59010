#pragma once

#include "core/text/span.h"

#include <string_view>
#include <vector>

namespace catscope {

/// Tokenizes `text` like MedCAT's "regex" tokenizer; `tokens` receives byte spans. At each non-space position, the
/// token is the first of these that matches: a run of characters other than ASCII letters and digits, a whole word, or
/// everything up to the next space.
void tokenizeWithRegexRules(std::string_view text, std::vector<Span> &tokens);

} // namespace catscope
