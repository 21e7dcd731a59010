#pragma once

#include "core/linkers/combined/candidate_generator.h"
#include "core/training/training_document.h"

namespace catscope::ranking {

/// The value of a missing feature. It adds nothing to the linear part of the score.
constexpr float missingValue = std::numeric_limits<float>::quiet_NaN();

inline float toIndicator(bool condition)
{
    return condition ? 1 : 0;
}

/// Returns the log odds of a positive with add-0.5 smoothing, or `missingValue` if `totalCount` is 0.
inline float computeLogOdds(Frequency frequency)
{
    return frequency.totalCount == 0
               ? missingValue
               : std::log((frequency.positiveCount + 0.5F) / (frequency.totalCount - frequency.positiveCount + 0.5F));
}

/// The columns of one feature group in the feature matrix: one row per concept candidate, initialized to
/// `missingValue`.
struct FeatureRows {
    float *firstValue = nullptr;
    std::size_t stride = 0;

    float *getRow(const MentionCandidate &mention, qsizetype candidateIndex = 0) const
    {
        return firstValue + (mention.firstRow + std::size_t(candidateIndex)) * stride;
    }
    void setRow(const MentionCandidate &mention, qsizetype candidateIndex, std::initializer_list<float> values) const
    {
        std::ranges::copy(values, getRow(mention, candidateIndex));
    }
};

/// Computes one group's features for the current document. An instance is bound to one model and is not thread-safe.
using FeatureFunction = std::function<void(const FeatureRows &, Explanation *)>;

struct FeatureSpec {
    const char *key; ///< Serialized with the ranker, so it must not change.
    /// In log odds, before training. With few examples the trained weight stays close to it.
    float initialWeight = 0;
    /// Derived from the model pack's own training, so it leaks labels on documents that the pack was trained on.
    bool isFromPack = false;
};

struct FeatureGroup {
    QString key;
    QString label;
    std::vector<FeatureSpec> features;
    /// `generator` must outlive the returned function, and must hold the current document whenever that is called.
    std::function<FeatureFunction(const CandidateGenerator &generator)> createFunction;
    /// `isAvailable` and `isTrainedOn` are set only for a group that is trained separately from the ranker and that a
    /// model may lack.
    bool (*isAvailable)(const Model &) = nullptr;
    bool (*isTrainedOn)(const Model &, const TrainingDocument &) = nullptr;
};

/// Returns all feature groups. A stored ranker uses only the groups that it was trained with.
const std::vector<FeatureGroup> &getFeatureGroups();
/// Returns the groups that `model` supports, without those of `excludedKeys`. Throws if a key is unknown.
std::vector<const FeatureGroup *> selectFeatureGroups(const Model &model, const QStringList &excludedKeys);

FeatureGroup createNameFeatureGroup();
FeatureGroup createAbbreviationFeatureGroup();
FeatureGroup createMentionFeatureGroup();
FeatureGroup createPriorFeatureGroup();
FeatureGroup createConceptFeatureGroup();
FeatureGroup createDocumentFeatureGroup();
FeatureGroup createMatchFeatureGroup();
FeatureGroup createWordingFeatureGroup();

/// Returns a `FeatureGroup::createFunction` for features that keep no state between documents.
std::function<FeatureFunction(const CandidateGenerator &)>
createStatelessFactory(void (*computeFeatures)(const CandidateGenerator &, const FeatureRows &));

/// The counters of how often a kind of variant was correct. A key is 0 if the counter does not apply.
using VariantCounterKeys = std::array<std::pair<CounterKind, HashKey>, 4>;
VariantCounterKeys listVariantCounterKeys(const CandidateGenerator &generator, const ConceptCandidate &candidate);

/// Returns a hash of the word before or after `span` and of the gap between them.
HashKey computeNeighborKey(const WordSequence &words, Span span, bool isAfter);
HashKey computeNeighborKey(Gap gap, HashKey wordKey);
HashKey computeTypeKey(const Model &model, ConceptId id);

/// Computes the given feature groups for each concept candidate in a document.
class FeatureExtractor {
public:
    FeatureExtractor(const CandidateGenerator &generator, std::span<const FeatureGroup *const> featureGroups);

    /// Returns one row of getFeatureCount() values per concept candidate, valid until the next call. `trainingDocument`
    /// is set during training: feature groups trained on that document are left as `missingValue` to prevent label
    /// leakage.
    std::span<const float> extractFeatures(Explanation *explanation = nullptr,
                                           const TrainingDocument *trainingDocument = nullptr);
    std::size_t getFeatureCount() const { return m_featureCount; }

private:
    const CandidateGenerator &m_generator;
    /// Group, function, first column.
    std::vector<std::tuple<const FeatureGroup *, FeatureFunction, std::size_t>> m_functions;
    std::size_t m_featureCount = 0;
    std::vector<float> m_rows;
};

} // namespace catscope::ranking
