#pragma once

#include "core/model/model_tables.h"
#include "core/text/span.h"

#include <optional>

namespace catscope {

/// The result of linking a detected name.
enum class LinkStatus : std::uint8_t {
    Linked,
    TooShort,          ///< Shorter than `min_name_len`.
    ShortNotUppercase, ///< Shorter than `upper_case_limit_len`, and not a single uppercase token.
    NotUppercase,      ///< The name is uppercase in the model but not in the text, and `check_upper_case_names` is on.
    NoCandidates,
    Filtered,
    Untrained,
    BelowThreshold,
    Overlapped, ///< Removed because a longer entity overlaps it.
};

enum class ScoringMethod : std::uint8_t {
    OnlyCandidate, ///< The context was not used.
    /// With `always_calculate_similarity`: the score is the context similarity, without boosts.
    OnlyCandidateScored,
    ContextSimilarity,
    TypeSequence, ///< From the Viterbi path of semantic types through the sentence.
    Ranker,       ///< By the combined linker's ranker. The scores are probabilities.
    Encoder,      ///< By the encoder. The scores are cosine similarities.
};

/// MedCAT's similarity for an untrained concept or type. It is used in the score arithmetic like any other value.
constexpr double untrainedSimilarity = -1;

struct TypeScore {
    TypeId type = noId; ///< noId if no type similarity is part of the score.
    bool isTrained = false;
    double rawSimilarity = 0;
    double similarity = 0; ///< After the frequency boost.
};

/// One additive term of a candidate's score.
struct ScoreContribution {
    QString key;   ///< Stable identifier for output files.
    QString label; ///< Display text.
    double value = 0;
};

/// One of a linker's stored training examples. It holds no text: the document whose fingerprint is `documentHash` is
/// needed to show it, and `span` is in word indices.
struct NearestExample {
    std::uint64_t documentHash = 0;
    Span span;
    double similarity = 0;
};

struct CandidateScore {
    ConceptId conceptId = noId;
    NameStatus status = NameStatus::Automatic;
    bool passesFilter = true;
    bool isScored = false;
    bool isTrained = false;

    double conceptSimilarity = 0;
    TypeScore type{};
    double typeWeight = 0;
    double interpolatedScore = 0;
    double primaryNameFactor = 1;
    double scoreAfterPrimaryBoost = 0;
    double frequencyFactor = 1;
    double uncappedScore = 0;
    double score = 0;
    /// Set only by Catscope's own linkers, when an explanation is requested.
    std::vector<ScoreContribution> contributions{};
    /// Set only in explanations, by a linker that stores examples. Nearest first.
    std::optional<std::vector<NearestExample>> nearestExamples{};
};

struct WindowSimilarity {
    std::optional<double> conceptSimilarity;
    std::optional<double> typeSimilarity;
};

struct ContextWord {
    Span span;
    /// The word's contribution to each candidate's `interpolatedScore`. Summed over all words, they give the part of
    /// that score that comes from trained vectors.
    std::vector<float> attributions;
};

/// A word that matched a name through its lemma or its corrected spelling instead of its surface form.
struct NormalizedWord {
    Span span;
    std::string tag;
    std::string lemma;
    std::string correctedSpelling;
};

/// One difference between a mention and the name that it matched.
struct NameTransformation {
    enum class Kind : std::uint8_t {
        Inflection,   ///< Another number, spelling convention or script of `nameWord`.
        Derivation,   ///< Another part of speech of `nameWord`.
        Misspelling,  ///< A misspelling of `nameWord`.
        Compound,     ///< One word for two of the name, or two for one.
        Substitution, ///< A word that replaces `nameWord` in the terminology's synonyms.
        Reordering,
        SkippedWord,
        OmittedWord,    ///< The text lacks `nameWord`.
        Heading,        ///< A word of the section heading completes the name.
        SharedWords,    ///< Words that the mention shares with a coordinated mention complete the name.
        InexactSynonym, ///< The name is a synonym that the terminology does not call exact.
        Definition,     ///< The document defines the mention as an abbreviation.
    };

    Kind kind = Kind::Inflection;
    Span span{}; ///< The words in the text, if `kind` concerns any.
    std::string nameWord{};
};

struct MentionExplanation {
    Span span;
    NameId name = noId;
    LinkStatus status = LinkStatus::Linked;
    ScoringMethod scoringMethod = ScoringMethod::OnlyCandidate;
    std::vector<CandidateScore> candidates{};
    int bestIndex = -1; ///< Index into `candidates`; -1 if no candidate could be selected.
    double threshold = 0;
    Span overlappedBy{};
    std::vector<std::vector<WindowSimilarity>> windowSimilarities{}; ///< Indexed by candidate, then by window.
    std::vector<ContextWord> contextWords{};
    std::vector<NormalizedWord> normalizedWords{};
    std::optional<double> noMentionProbability{}; ///< Probability that the span is none of the candidates.
    /// The name that the best candidate matched, and how. Set only in explanations, by the combined linker.
    std::string matchedName{};
    std::vector<NameTransformation> transformations{};

    const CandidateScore *getBestCandidate() const
    {
        return bestIndex < 0 ? nullptr : &candidates[std::size_t(bestIndex)];
    }
    /// Returns the index of the highest-scoring candidate other than `bestIndex`, or -1.
    int findRunnerUpIndex() const;
};

struct LatticeNode {
    TypeId type = noId; ///< noId for concepts without a type.
    double marginal = 0;
    /// Transition probability from each node of the previous column, or from the start state.
    std::vector<double> transitions{};
};

struct LatticeColumn {
    Span span;
    std::vector<LatticeNode> nodes;
    int bestNodeIndex = 0; ///< Index of the node on the Viterbi path.
};

/// The candidate semantic types of the mentions in one sentence.
struct Lattice {
    std::vector<LatticeColumn> columns;
    double logProbability = 0; ///< Log probability of the Viterbi path.
};

/// The intermediate results that a linker records on request. Views display them and never recompute them.
struct Explanation {
    std::vector<MentionExplanation> mentions; ///< Sorted by span.

    std::vector<Lattice> lattices; ///< One for each sentence whose types were decoded, in text order.

    const MentionExplanation *findMention(Span span) const;
};

} // namespace catscope
