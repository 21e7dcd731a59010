#include "core/text/spell_checker.h"

#include "core/text/unicode.h"

namespace catscope {
namespace {

std::string_view getCharacterAt(std::string_view text, std::size_t position)
{
    std::size_t end = position;
    if (position < text.size())
        unicode::decodeNextCodePoint(text, end);
    return text.substr(position, end - position);
}

template <typename Visitor>
void forEachEdit(std::string_view word, std::string_view alphabet, const Visitor &visitor)
{
    std::string candidate;
    for (std::size_t position = 0; position <= word.size();) {
        const std::string_view currentCharacter = getCharacterAt(word, position);
        const std::string_view nextCharacter = getCharacterAt(word, position + currentCharacter.size());
        const auto visitReplacement = [&](std::size_t length, std::string_view first, std::string_view second = {}) {
            visitor(candidate.assign(word, 0, position)
                        .append(first)
                        .append(second)
                        .append(word.substr(position + length)));
        };
        if (!currentCharacter.empty())
            visitReplacement(currentCharacter.size(), {});
        if (!nextCharacter.empty())
            visitReplacement(currentCharacter.size() + nextCharacter.size(), nextCharacter, currentCharacter);
        for (std::size_t start = 0; start < alphabet.size();) {
            const std::string_view letter = getCharacterAt(alphabet, start);
            start += letter.size();
            visitReplacement(0, letter);
            if (!currentCharacter.empty())
                visitReplacement(currentCharacter.size(), letter);
        }
        position += std::max<std::size_t>(currentCharacter.size(), 1);
    }
}

} // namespace

std::string SpellChecker::correctWord(std::string_view word) const
{
    // The cost is quadratic in the word length, and no name contains a longer word.
    constexpr std::size_t maxWordBytes = 100;
    if (word.size() > maxWordBytes || words.find(word) != noId || addedWords.find(word) != noId)
        return {};
    const std::string_view alphabet =
        usesDiacritics ? "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ" : "abcdefghijklmnopqrstuvwxyz";
    std::string bestCandidate;
    std::int64_t bestCount = 0;
    const auto updateBestCandidate = [&](std::string_view candidate) {
        const std::uint32_t id = words.find(candidate);
        if (id == noId && addedWords.find(candidate) == noId)
            return;
        const std::int64_t count = id == noId ? 1 : wordCounts[id];
        if (bestCandidate.empty() || count > bestCount || (count == bestCount && candidate < bestCandidate)) {
            bestCandidate = candidate;
            bestCount = count;
        }
    };
    forEachEdit(word, alphabet, updateBestCandidate);
    if (bestCandidate.empty() && allowsTwoEdits)
        forEachEdit(word, alphabet,
                    [&](std::string_view candidate) { forEachEdit(candidate, alphabet, updateBestCandidate); });
    return bestCandidate;
}

} // namespace catscope
