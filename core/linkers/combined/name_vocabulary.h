#pragma once

#include "core/base/string_table.h"
#include "core/linkers/combined/hash_key.h"

#include <string>

namespace catscope::ranking {

using StemId = std::uint32_t;

/// The ids of two normalized forms of a word. Either is noId if no word of a name has it.
struct WordForms {
    std::uint32_t normalized = noId; ///< See normalizeSpelling().
    StemId stem = noId;              ///< See computeStem().
};

/// The distinct words of a model's names. All words are results of foldWord().
class NameVocabulary {
public:
    /// Returns the index of `word`.
    std::uint32_t addWord(std::string_view word);
    /// Call it once, after the last addWord().
    void buildSpellingIndex();

    std::string_view getSpelling(std::uint32_t word) const { return m_words[word]; }
    WordForms getForms(std::uint32_t word) const { return m_forms[word]; }
    StemId getStemCount() const { return m_stems.size(); }
    std::string_view getStem(StemId stem) const { return m_stems[stem]; }
    HashKey hashStem(StemId stem) const { return hashBytes(m_stems[stem]); }
    bool hasWord(std::string_view word) const { return m_words.find(word) != noId; }
    WordForms findForms(std::string_view word) const;

    /// A word that consists of a short word and a rest.
    struct Compound {
        std::uint32_t restStem = 0; ///< An id in a table of its own, because the rest need not be a word.
        StemId prefixStem = noId;
        WordForms forms;
    };
    /// Returns the compounds that end with a form of `word`.
    std::span<const Compound> findCompoundsEndingWith(std::string_view word) const;

    struct Correction {
        WordForms forms;
        bool replacesConsonant = false; ///< Such an edit often gives another valid word.
    };
    /// Returns the words that differ from `word` by one inserted, deleted, replaced or moved letter. An edit that
    /// distinguishes other words of the vocabulary, as in "micro" and "macro", is no correction.
    std::vector<Correction> findCorrections(std::string_view word) const;

private:
    struct SpellingEntry {
        std::uint32_t bucket = 0; ///< First letter and length.
        std::uint32_t letterMask = 0;
        std::uint32_t word = 0;
    };

    void addCompounds(std::uint32_t word);
    bool isContrast(std::string_view word, std::string_view correction) const;

    StringTable m_words;
    StringTable m_normalizedWords;
    StringTable m_stems;
    StringTable m_restStems;
    std::vector<Compound> m_compounds; ///< Sorted by `restStem`.
    std::vector<WordForms> m_forms;
    std::vector<SpellingEntry> m_spellingEntries; ///< Sorted by `bucket`.
};

} // namespace catscope::ranking
