#pragma once

#include <string>
#include <string_view>

namespace catscope {

/// Returns the lowercase English `word` without a plural suffix, and with British and American spellings unified.
std::string normalizeSpelling(std::string_view word);
/// Removes a noun or adjective suffix from the result of normalizeSpelling(). A suffix with a meaning of its own, such
/// as "itis" or "oma", stays distinct.
std::string computeStem(std::string normalized);

/// For two words with the same normalizeSpelling(): returns false if that may be a coincidence, as it often is for
/// short words.
bool isSameWord(std::string_view word, std::string_view otherWord);
/// For two words with the same computeStem(): returns true if `word` alone can mean what `noun` does, as an adjective
/// means its noun.
bool isMeaningPreservingForm(std::string_view word, std::string_view noun);
/// Returns true if `word` has a suffix that names a class of substances, such as "anesthetics" or "nitrates".
bool isSubstanceNoun(std::string_view word);

} // namespace catscope
