#pragma once

#include "core/review/phrase_groups.h"

namespace catscope::review {

/// Each class has its own weights.
enum class GroupClass : std::uint8_t {
    Candidate, ///< The linker scored it.
    Extension, ///< It overlaps a shorter link.
    Unlinked,
};

/// The rows of resources/review/prior_weights.tsv are in this order. For a defined short form, the features of the
/// first and last word are those of its long form.
enum class Feature : std::uint8_t {
    Bias,
    Burstiness,
    DocumentShare,
    IsSingleton,
    HasTwoTokens,
    HasMoreTokens,
    HasStopWord,
    HasDigit,
    InnerUppercase,
    Capitalized,
    IsShort,
    IsDefinedShortForm,
    IsLongForm,
    LongFormIsLinked,
    LongFormEndsWithLink,
    LongFormIsOneWord,
    LastLinkRate,
    FirstLinkRate,
    LastNameEnds,
    LastNameEndShare,
    FirstNameStarts,
    MinNameCount,
    LastSpelling,
    LastSuffix,
    FirstSpelling,
    FirstSuffix,
    MaxSpelling,
    LastVector,
    FirstVector,
    LastIsUnknown,
    FirstIsUnknown,
    LastGeneralFrequency,
    FirstGeneralFrequency,
    LastDocumentShare,
    FirstDocumentShare,
    LeftContext,
    LeftBigramContext,
    RightContext,
    RightBigramContext,
    ContextEvidence,
    LeftIsWord,
    RightIsWord,
    LeftIsHyphen,
    RightIsHyphen,
    LeftDominance,
    RightDominance,
    LeftNeighborInNames,
    RightNeighborInNames,
    LeftIsLink,
    RightIsLink,
    MaxCohesion,
    MinCohesion,
    IsInOpening,
    EndsWithLink,
    StartsWithLink,
    SplitsLink,
    LinkedShare,
    MentionLogit,
    ConceptLogit,
    IsExactName,
    IsPrimaryName,
    NameTrainCount,
    ConceptTrainCount,
    ConceptShare,
    Count
};
constexpr auto featureCount = std::size_t(Feature::Count);

struct GroupFeatures {
    GroupClass groupClass = GroupClass::Unlinked;
    std::array<float, featureCount> values{};
    /// Hashes of the concept, its type, and the outer words and suffix. Their weights are learned from answers only.
    std::array<std::uint64_t, 5> categories{};
    const LinkerCandidate *candidate = nullptr; ///< The most probable one among the mentions.

    float &operator[](Feature feature) { return values[std::size_t(feature)]; }
    float operator[](Feature feature) const { return values[std::size_t(feature)]; }
};

/// Describes groups by the model's links alone, so the features never change with the answers.
class FeatureExtractor {
public:
    /// The arguments must outlive this object.
    FeatureExtractor(const SampleCorpus &corpus, const WordStatistics &statistics, const Model &model);

    GroupFeatures extractFeatures(const PhraseGroup &group) const;

private:
    const SampleDocument &getDocument(const GroupMention &mention) const
    {
        return m_corpus.documents[std::size_t(mention.documentIndex)];
    }
    float computeDocumentShare(int documentCount) const;
    void addShapeFeatures(const GroupMention &mention, GroupFeatures &sums) const;
    void addContextFeatures(const GroupMention &mention, GroupFeatures &sums) const;
    void setWordFeatures(const PhraseGroup &group, GroupMention mention, GroupFeatures &features) const;
    void setDominanceFeatures(std::span<const GroupMention> mentions, GroupFeatures &features) const;
    void setLinkerFeatures(const PhraseGroup &group, std::span<const GroupMention> mentions,
                           GroupFeatures &features) const;

    const SampleCorpus &m_corpus;
    const WordStatistics &m_statistics;
    const Model &m_model;
    QHash<QString, int> m_linkCountByCui;
};

} // namespace catscope::review
