#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/span.h"

/// The text processing of spaCy, as MedCAT configures it, that needs no spaCy model.
namespace catscope::spacy {

/// Tokenizes `text` with MedCAT's replacement for spaCy's rules: a token is a run of ASCII letters, digits and @, or
/// else one character. A single space after a token is skipped; other whitespace forms tokens. `tokens` receives byte
/// spans.
void tokenizeText(std::string_view text, bool keepsDiacritics, std::vector<Span> &tokens);

/// Returns spaCy's StringStore ID of `text`: a small integer for a built-in symbol, otherwise a hash.
std::uint64_t computeStringId(std::string_view text);

/// "Xxxxx" for "Fevers", "dd" for "12".
std::string computeWordShape(std::string_view word);
/// Returns the canonical form of a quotation mark, dash or currency sign; otherwise `word` in lowercase.
std::string getBaseNorm(std::string_view word);

const std::vector<std::string_view> &getEnglishStopWords();

} // namespace catscope::spacy
