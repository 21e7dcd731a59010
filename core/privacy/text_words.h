#pragma once

#include "core/text/span.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace catscope {

/// What the capitalization and position of one occurrence of a word say about whether it is a name or a number.
enum class WordShape : std::uint8_t {
    Lowercase,    ///< Also every alphabetic word of a text that has no lowercase letter.
    Capitalized,  ///< At the start of a sentence.
    Uppercase,    ///< In a text that also has lowercase letters.
    ProperNoun,   ///< Capitalized inside a sentence, or in mixed case.
    PersonalName, ///< After a title such as "Mrs", or in an email address.
    Alphanumeric,
    Number,
};

/// A maximal run of letters, digits and combining marks. Independent of a model's tokenizer.
struct TextWord {
    Span span;             ///< In code points.
    std::string_view text; ///< A view into the scanned text.
    std::string_view gap;  ///< The text between the previous word and this one.
    std::string lowercase;
    WordShape shape = WordShape::Lowercase;
};

/// Calls `visitor` with the text and code point span of each word of `text`.
void forEachTextWord(std::string_view text, const std::function<void(std::string_view, Span)> &visitor);
std::vector<TextWord> splitIntoTextWords(std::string_view text);
/// Appends the printable ASCII characters of `gap`, the text between two words, except for spaces.
void appendAsciiPunctuation(std::string_view gap, std::string &output);

/// Returns the indices of the `words` that overlap the code point range `span`. Unlike code point offsets, word indices
/// do not depend on the length of a name earlier in the text.
Span toTextWordSpan(std::span<const TextWord> words, Span span);
/// The inverse of toTextWordSpan(). Returns an empty span if `wordSpan` is empty or out of range.
Span fromTextWordSpan(std::span<const TextWord> words, Span wordSpan);

} // namespace catscope
