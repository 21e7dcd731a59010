#pragma once

#include "core/linkers/combined/name_matcher.h"
#include "core/linkers/combined/word_sequence.h"
#include "core/linking/name_detector.h"

#include <QVarLengthArray>

namespace catscope::ranking {

struct FeatureGroup;

/// How a span matches a name, ordered from the strictest match to the loosest.
enum class MatchType : std::uint8_t {
    Exact,
    DifferentCase,
    Spelling,
    Reordered,
    Stem,
    Joined,
    Substituted,
    Shortened,
    Lengthened
};

/// How well the letters of an abbreviation match the words before its opening bracket.
enum class AbbreviationMatch : std::uint8_t { NotDefined, Loose, Partial, Full };

/// A concept that a mention candidate may refer to.
struct ConceptCandidate {
    ConceptId conceptId = noId;
    NameId name = noId;
    NameStatus status = NameStatus::Automatic;
    MatchType matchType = MatchType::Exact;
    /// Set if the document defines the span as a name of this concept.
    AbbreviationMatch abbreviationMatch = AbbreviationMatch::NotDefined;
    float support = 0; ///< Support of the substitution that produced the match.
    HashKey cuiHash = 0;
    HashKey ruleKey = 0;              ///< Hash of the substitution that produced the match, or 0.
    const NameMatch *match = nullptr; ///< Null for a name that the detector found.
};

/// A span that may be a mention.
struct MentionCandidate {
    Span wordSpan;
    Span tokenSpan;
    Span termSpan;
    HashKey surface = 0; ///< Hash of the lowercase words.
    HashKey casedSurface = 0;
    HashKey longForm = 0; ///< The `surface` of the abbreviation's long form, if that is a mention candidate too.
    Span longFormTokenSpan;
    bool isDefinedAbbreviation = false;
    QVarLengthArray<ConceptCandidate, 2> candidates;
    std::size_t firstRow = 0; ///< Feature matrix row of the first of `candidates`; each has one row.

    std::tuple<int, int, int> getSortKey() const { return {wordSpan.start, -wordSpan.end, -termSpan.getLength()}; }
    /// Returns true if the context is needed to disambiguate the mention.
    bool isAmbiguous() const
    {
        const bool hasRival = candidates.size() > 1 && candidates[1].matchType < MatchType::Substituted;
        return (hasRival || (isDefinedAbbreviation && candidates.size() > 1) ||
                requiresDisambiguation(candidates[0].status)) &&
               (candidates[0].matchType < MatchType::Substituted || isDefinedAbbreviation);
    }
};

/// Generates mention candidates: the model's names, their variants, and abbreviations defined in the document.
class CandidateGenerator {
public:
    /// All arguments must outlive this object.
    CandidateGenerator(const TokenStream &tokens, const CorpusStatistics &statistics);
    Q_DISABLE_COPY_MOVE(CandidateGenerator)
    ~CandidateGenerator() = default;

    void generateCandidates(std::span<const DetectedMention> detectedMentions);
    /// Updates only getWords(), which generateCandidates() also does.
    void readWords() { m_words.readTokens(); }
    /// Sorted by start, then by descending length.
    const std::vector<MentionCandidate> &getMentions() const { return m_mentions; }
    std::size_t getRowCount() const { return m_rowCount; }
    const WordSequence &getWords() const { return m_words; }
    const TermSequence &getTerms() const { return m_terms; }
    const NameIndex &getIndex() const { return *m_index; }
    const TokenStream &getTokens() const { return m_tokens; }
    const Model &getModel() const { return m_tokens.getModel(); }
    const CorpusStatistics &getStatistics() const { return m_statistics; }

    /// Returns true if the name of `mention` was learned from annotations, shares no word with the terminology's names
    /// of its concept, and is part of a longer name. It then had that meaning only in the context of the annotation.
    bool isContextDependentName(const MentionCandidate &mention) const;
    /// Sets the `matchedName` and the `transformations` of `record`.
    void explainMatch(const MentionCandidate &mention, const ConceptCandidate &candidate,
                      MentionExplanation &record) const;

    /// Both vectors are computed on first use and cached for the current document.
    const std::vector<float> &getDocumentVector() const;
    const std::vector<float> &getLocalVector(const MentionCandidate &mention) const;

    /// Enables the search for variants and for abbreviations only if `featureGroups` has the group that scores them.
    void configureForFeatureGroups(std::span<const FeatureGroup *const> featureGroups);

private:
    struct AbbreviationDefinition {
        Span shortForm;
        AbbreviationMatch abbreviationMatch = AbbreviationMatch::NotDefined;
        /// Has no `candidates` if the words before the bracket are not a mention candidate.
        MentionCandidate longForm;
    };

    struct RankedMatch {
        Span termSpan;
        float cost = 0;
        const NameMatch *match = nullptr;
    };

    MentionCandidate createMention(Span tokenSpan) const;
    /// Returns the element of m_mentions that has the words of `mention`, or null.
    const MentionCandidate *findMention(const MentionCandidate &mention) const;
    bool isTerminated(const MentionCandidate &mention, const ConceptCandidate &candidate) const;
    bool crossesClause(Span termSpan, NameId name) const;
    void addExactMention(const DetectedMention &detectedMention);

    bool hasAnnotatedConcept(EntryId entry) const;
    bool isUnconfirmedShortName(const MentionCandidate &mention, const NameMatch &match) const;
    bool containsExactName(const MentionCandidate &mention, ConceptId id) const;
    void addVariantCandidates(MentionCandidate &mention, const NameMatch &match) const;
    void addVariantMention(std::span<const RankedMatch> matches);
    void addVariantMentions();
    const NameMatch *findNameMatch(const MentionCandidate &mention, NameId name) const;

    std::optional<int> findLongFormStart(std::string_view letters, int endWord) const;
    const MentionCandidate *findLongFormMention(int endWord, std::optional<int> startWord) const;
    std::optional<AbbreviationDefinition> findLongFormFirstDefinition(int word) const;
    std::optional<AbbreviationDefinition> findShortFormFirstDefinition(int word) const;
    /// The result is keyed by the case-sensitive hash of the short form's first word.
    QHash<HashKey, AbbreviationDefinition> findDefinitions() const;
    void applyDefinitions();
    void mergePendingMentions();

    const TokenStream &m_tokens;
    const CorpusStatistics &m_statistics;
    std::shared_ptr<const NameIndex> m_index;
    WordSequence m_words;
    TermSequence m_terms;
    NameMatcher m_matcher;
    std::vector<MentionCandidate> m_mentions;
    std::vector<MentionCandidate> m_pendingMentions;
    std::size_t m_rowCount = 0;
    bool m_findsVariants = true;
    bool m_findsDefinitions = true;
    mutable std::optional<std::vector<float>> m_documentVector;
    mutable std::vector<std::optional<std::vector<float>>> m_localVectors;
};

} // namespace catscope::ranking
