#pragma once

#include "core/model/model_editor.h"

#include <QCborValue>

namespace catscope {

/// The words that say nothing about a patient because the model had them before it saw any document: stop words, the
/// words of its terminology, and the common words among those with a vector. The first training run that stores a
/// fingerprint also stores this vocabulary, so that fingerprints stay valid when the terminology changes later.
class PublicVocabulary {
public:
    /// The numeric values are serialized and must not change.
    enum Flag : std::uint8_t { StopWord = 1, CommonWord = 2, TerminologyWord = 4, OneWordName = 8 };

    explicit PublicVocabulary(const Model &model);
    explicit PublicVocabulary(const QCborValue &stored);

    /// Returns null if `model` has no stored vocabulary, in which case it has no fingerprints.
    static std::shared_ptr<const PublicVocabulary> findStored(const Model &model);
    /// Returns the stored vocabulary of `model`, or else builds one from its tables.
    static std::shared_ptr<const PublicVocabulary> loadFromModel(const Model &model);
    /// Does nothing if the edited model already has a stored vocabulary.
    void storeInModel(ModelEditor &editor) const;

    const StringTable &getWords() const { return m_words; }
    /// Returns a combination of Flag values; 0 if the vocabulary lacks `lowercaseWord`.
    unsigned getFlags(std::string_view lowercaseWord) const;
    /// Returns true if `lowercaseWord` has the stem of a terminology word.
    bool hasTerminologyStem(std::string_view lowercaseWord) const;

private:
    void addWord(std::string_view word, unsigned flags);

    StringTable m_words;
    std::vector<std::uint8_t> m_flags;
    StringTable m_terminologyStems;
};

} // namespace catscope
