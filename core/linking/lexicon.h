#pragma once

#include "core/model/model.h"

#include <QRegularExpression>

namespace catscope {

using LexemeId = std::uint32_t;
/// Identifies a normalized word form, as used in names: a lowercase spelling or a lemma.
using FormId = std::uint32_t;

/// The attributes of a token that depend only on its spelling.
struct Lexeme {
    WordId word = noId;
    FormId lowercaseForm = 0;
    bool isSkipped = false; ///< Ignored in name matching, so a name may span it.
    bool isPunctuation = false;
    bool isStopWord = false;
    bool isContextWord = false; ///< Contributes to context vectors.
    bool isUppercase = false;
};

/// Cache of the distinct tokens seen so far, so that each one's attributes are computed once. Not thread-safe.
class Lexicon {
public:
    explicit Lexicon(const Model &model);

    LexemeId addLexeme(std::string_view spelling)
    {
        const LexemeId id = m_spellings.intern(spelling);
        if (id == m_lexemes.size())
            createLexeme(spelling);
        return id;
    }
    FormId addForm(std::string_view text);

    LexemeId size() const { return m_spellings.size(); }
    const Lexeme &operator[](LexemeId id) const { return m_lexemes[id]; }
    /// The returned views are valid until the next insertion.
    std::string_view getSpelling(LexemeId id) const { return m_spellings[id]; }
    std::string_view getForm(FormId id) const { return m_forms[id]; }
    /// Returns the id of the name or name prefix in the model's tables that equals the form, or noId.
    NameId getStoredName(FormId id) const { return m_storedNames[id]; }

    /// Returns true if the cache should be cleared. Numbers and typos make it grow without bound on a long stream.
    bool isFull() const;
    void clear();
    /// Incremented by clear(), which invalidates all ids.
    int getGeneration() const { return m_generation; }

private:
    void createLexeme(std::string_view spelling);

    const Model &m_model;
    StringTable m_keptPunctuation;
    StringTable m_stopWords;
    StringTable m_literalSkipWords;
    std::optional<QRegularExpression> m_skipWordPattern;

    StringTable m_spellings;
    std::vector<Lexeme> m_lexemes;
    StringTable m_forms;
    std::vector<NameId> m_storedNames;
    std::size_t m_byteCount = 0;
    int m_generation = 0;
};

} // namespace catscope
