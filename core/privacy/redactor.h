#pragma once

#include "core/privacy/document_support.h"
#include "core/privacy/public_vocabulary.h"
#include "core/privacy/text_words.h"

namespace catscope {

/// Replaces the words that may identify someone with placeholders, before any trainer reads a document. A placeholder
/// depends only on the WordShape and position of the word, so nothing computed from the result depends on its spelling.
/// docs/privacy.md states the rule. Not thread-safe.
class Redactor {
public:
    explicit Redactor(std::shared_ptr<const PublicVocabulary> vocabulary, int minSourceCount = minSupportDocumentCount)
        : m_vocabulary(std::move(vocabulary)), m_minSourceCount(minSourceCount)
    {
    }

    /// Adds `document` to the support of its words. Adding it again has no effect.
    void countWords(const Document &document);
    /// Returns the redacted text of `document` with its annotations, in the same order and with adjusted spans, and
    /// with its `isComplete`. The gold annotations are never redacted, and the code point ranges `detectedMentions`
    /// only if they are a surname after a title. The number of words does not change.
    Document redactDocument(const Document &document, std::span<const Span> detectedMentions = {});

private:
    struct WordEntry {
        DocumentSupport lowercaseSupport;
        DocumentSupport anyCaseSupport;
        std::uint8_t publicFlags = 0;
        bool hasTerminologyStem = false;
        bool isInGoldAnnotation = false;
    };

    /// The result is valid until the next call.
    WordEntry &getEntry(std::string_view lowercaseWord);
    bool isSafeWord(const TextWord &word);
    std::vector<bool> findSafeWords(const Document &document, std::span<const TextWord> words,
                                    const std::vector<bool> &isInMention);

    std::shared_ptr<const PublicVocabulary> m_vocabulary;
    int m_minSourceCount;
    StringTable m_words;
    std::vector<WordEntry> m_entries;
};

/// Returns true if `lowercaseText`, which is part of a redacted text, contains a placeholder.
bool containsPlaceholder(std::string_view lowercaseText);

} // namespace catscope
