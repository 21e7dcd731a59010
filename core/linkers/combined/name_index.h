#pragma once

#include "core/linkers/combined/name_vocabulary.h"
#include "core/linkers/combined/related_names.h"

namespace catscope::ranking {

/// The NameId of a name, or the model's NameId limit plus the index of a related name.
using EntryId = std::uint32_t;

/// Names with more content words are matched only exactly.
constexpr std::size_t maxEntryWordCount = 8;

/// A stem that replaces another in the model's names, such as "kidney" for "renal".
struct Substitute {
    StemId stem = noId; ///< noId if the word can be omitted.
    float support = 0;  ///< Number of concepts that have two names that differ only by the substitution.
    float contrast = 0; ///< Number of pairs of names of different concepts that differ only by it.
};

/// An inverted index of a model's names and related names, as sets of stems. It holds no reference to the model.
class NameIndex {
public:
    /// A name is listed under its rarest stem, and also under the second rarest for matches that omit the rarest.
    struct Posting {
        EntryId entry = 0;
        bool omitsRarestStem = false;
        /// A match needs one of these two. With `omitsRarestStem` it needs the first, and the second is the rarest.
        std::array<StemId, 2> otherStems{};
    };
    struct EntryFlags {
        bool hasConjunction : 1 = false;
        bool hasPreposition : 1 = false;
    };

    explicit NameIndex(const Model &model);
    /// Returns the index of `model`. The last one is cached, and shared by all models with the same names.
    static std::shared_ptr<const NameIndex> getShared(const Model &model);

    const NameVocabulary &getVocabulary() const { return m_vocabulary; }
    /// Returns the vocabulary indices of the content words of `entry`, in order.
    std::span<const std::uint32_t> getWords(EntryId entry) const { return m_entryWords[entry]; }
    StemId getStem(std::uint32_t word) const { return m_vocabulary.getForms(word).stem; }
    EntryFlags getFlags(EntryId entry) const { return m_entryFlags[entry]; }
    /// Returns null if `entry` is one of the model's names.
    const RelatedName *findRelatedName(EntryId entry) const
    {
        return entry < m_nameIdLimit ? nullptr : &m_relatedNames[entry - m_nameIdLimit];
    }
    std::span<const Posting> getPostings(StemId stem) const
    {
        return std::span(m_postings)
            .subspan(m_postingOffsets[stem], m_postingOffsets[stem + 1] - m_postingOffsets[stem]);
    }
    /// Returns the number of names that have `stem`.
    std::uint32_t getNameCount(StemId stem) const { return m_nameCounts[stem]; }
    std::span<const Substitute> getSubstitutes(StemId stem) const { return m_substitutes[stem]; }
    /// Returns the evidence that names can omit `stem`.
    const Substitute &getOmission(StemId stem) const { return m_omissions[stem]; }
    bool isOptional(StemId stem) const { return m_omissions[stem].support > m_omissions[stem].contrast; }
    /// Returns true if a concept has both the name `stem` and that name with `omittedStem`.
    bool impliesStem(StemId stem, StemId omittedStem) const;

private:
    class Builder;

    /// Defined in substitute_learning.cpp.
    void learnSubstitutes(const Model &model);
    void buildPostings();
    void forEachPosting(const auto &visitor) const;

    NameId m_nameIdLimit;
    std::vector<RelatedName> m_relatedNames;
    NameVocabulary m_vocabulary;
    FlatLists<std::uint32_t> m_entryWords;
    std::vector<EntryFlags> m_entryFlags;
    std::vector<std::uint32_t> m_nameCounts;
    std::vector<std::uint32_t> m_postingOffsets;
    std::vector<Posting> m_postings;
    FlatLists<Substitute> m_substitutes;
    std::vector<Substitute> m_omissions;
    /// Sorted pairs of the hash of a name's stems and a stem that a synonym adds to them.
    std::vector<std::pair<HashKey, StemId>> m_impliedStems;
};

/// Returns true if a name of a concept of `name`, as the terminology writes it, contains `text`.
bool hasOriginalNameWith(const Model &model, NameId name, std::string_view text, Qt::CaseSensitivity sensitivity);

} // namespace catscope::ranking
