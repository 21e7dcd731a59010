// The format of one document's entry in the stored phrase index: the number of 64-bit words of a Bloom filter of the
// document's tokens, that filter, and then its mentions.

#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/project/phrase_rules.h"

#include <cstring>

namespace catscope::review {

/// A part of each entry's key, so that entries in another format are rebuilt.
constexpr std::uint64_t indexEntryVersion = 1;

struct IndexedMention {
    enum Flag : std::uint8_t {
        Open = 1,
        Negated = 2,
        OtherExperiencer = 4,
        Historical = 8,
        Hypothetical = 16,
        Uncertain = 32
    };

    PhraseKey key = 0;
    Span span;
    float score = 0;
    unsigned flags = 0;
    std::string_view phrase;
    std::string_view cui;
};

/// A locked document has an entry without mentions.
QByteArray createIndexEntry(const Project &project, DocumentId documentId, const PhraseRules &rules,
                            const MetaAnnotator &metaAnnotator);

/// Returns the three bits that `hash` sets in its word of the Bloom filter.
inline std::uint64_t computeBloomMask(std::uint64_t hash)
{
    return 1ULL << (hash >> 58U) | 1ULL << (hash >> 52U & 63U) | 1ULL << (hash >> 46U & 63U);
}

/// Reads any bytes safely. They must outlive the reader and the mentions.
class IndexEntryReader {
public:
    explicit IndexEntryReader(const QByteArray &data);

    bool mayContainWord(std::uint64_t hash) const
    {
        std::uint64_t word = 0;
        if (m_filterWordCount > 0)
            std::memcpy(&word, m_filter + (hash & (m_filterWordCount - 1)) * sizeof word, sizeof word);
        return (word & computeBloomMask(hash)) == computeBloomMask(hash);
    }
    /// Returns false after the last mention.
    bool readMention(IndexedMention &mention);

private:
    const char *m_filter = nullptr;
    std::uint64_t m_filterWordCount = 0;
    std::string_view m_remainingBytes;
};

} // namespace catscope::review
