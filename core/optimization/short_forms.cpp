#include "core/optimization/short_forms.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <set>

namespace catscope {
namespace {

constexpr std::size_t maxShortFormLength = 10;
constexpr std::size_t maxShortFormWordCount = 3;

/// Returns the words from `start` up to a closing bracket or a separator; empty if there are too many.
std::span<const TextWord> findBracketedWords(std::span<const TextWord> words, std::size_t start)
{
    for (std::size_t count = 1; count <= maxShortFormWordCount; ++count) {
        if (start + count == words.size() || words[start + count].gap.find_first_of(")];,") != std::string_view::npos)
            return words.subspan(start, count);
    }
    return {};
}

bool followsLongForm(std::span<const TextWord> precedingWords, std::span<const TextWord> shortForm)
{
    constexpr std::size_t maxLongFormWordCount = 10;
    std::string longForm;
    for (std::size_t count = 1; count <= std::min(precedingWords.size(), maxLongFormWordCount); ++count) {
        longForm.insert(0, precedingWords[precedingWords.size() - count].lowercase);
        if (isShortFormOf(shortForm, longForm))
            return true;
    }
    return false;
}

} // namespace

bool isShortFormOf(std::span<const TextWord> words, std::string_view lowercaseLongForm)
{
    constexpr std::size_t minSurnameLength = 3;
    std::string characters;
    for (const TextWord &word : words) {
        const bool isTitleCase = word.text != word.lowercase && word.text == unicode::toTitleCase(word.lowercase) &&
                                 word.shape != WordShape::Alphanumeric && word.text.size() >= minSurnameLength;
        if (word.shape == WordShape::PersonalName || (isTitleCase && !lowercaseLongForm.starts_with(word.lowercase)))
            return false;
        characters += word.lowercase;
    }
    if (characters.empty() || characters.size() > maxShortFormLength || !lowercaseLongForm.starts_with(characters[0]))
        return false;
    std::size_t position = 0;
    return std::ranges::all_of(characters, [&](char character) {
        position = lowercaseLongForm.find(character, position);
        return position++ != std::string_view::npos;
    });
}

std::vector<Span> findDefinedShortForms(std::span<const TextWord> words)
{
    std::set<std::vector<std::string_view>> shortForms;
    for (std::size_t start = 1; start < words.size(); ++start) {
        if (!words[start].gap.ends_with('(') && !words[start].gap.ends_with('['))
            continue;
        if (const auto shortForm = findBracketedWords(words, start); followsLongForm(words.first(start), shortForm)) {
            std::vector<std::string_view> texts;
            std::ranges::transform(shortForm, std::back_inserter(texts), &TextWord::text);
            shortForms.insert(std::move(texts));
        }
    }
    std::vector<Span> spans;
    std::vector<std::string_view> texts;
    for (std::size_t start = 0; !shortForms.empty() && start < words.size(); ++start) {
        texts.clear();
        for (const TextWord &word : words.subspan(start, std::min(maxShortFormWordCount, words.size() - start))) {
            texts.push_back(word.text);
            if (shortForms.contains(texts))
                spans.push_back({words[start].span.start, word.span.end});
        }
    }
    return spans;
}

} // namespace catscope
