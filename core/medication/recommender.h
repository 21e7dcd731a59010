#pragma once

#include "core/medication/trained_network.h"

namespace catscope::medication {

/// One visit's drug probabilities, with a leave-one-out attribution for each diagnosis and previous visit.
struct Recommendation {
    struct Attribution {
        bool isVisit = false;
        int index = 0; ///< Index of the previous visit if `isVisit` is true, otherwise of the diagnosis code.
        std::vector<float> ablatedProbabilities;
    };
    std::vector<float> probabilities;
    std::vector<Attribution> attributions;

    float getEffect(const Attribution &attribution, int drug) const
    {
        return probabilities[drug] - attribution.ablatedProbabilities[drug];
    }
    /// Sorted by descending absolute effect on `drug`.
    std::vector<const Attribution *> getSortedAttributions(int drug) const;
};

/// A trained network, loaded for inference. Thread-safe.
class Recommender {
public:
    /// Throws if the neural module is not installed.
    explicit Recommender(TrainedNetwork trainedNetwork, int threadCount = 1);

    /// Its `weights` are empty: the neural module holds them.
    const TrainedNetwork &getTrainedNetwork() const { return m_trainedNetwork; }
    /// The result must not outlive this object.
    Predictor makePredictor() const;
    Recommendation recommendDrugs(const PredictionInput &input, const Progress &progress = {}) const;
    /// Returns other codes of the same kind with their cosine similarity to `code`, in descending order.
    std::vector<std::pair<int, float>> findNearestCodes(CodeKind kind, int code, std::size_t limit) const;
    /// Evaluates the network and the baselines on the test patients. `cohort` must use the network's code lists.
    std::vector<NamedScores> evaluate(const Cohort &cohort, const Progress &progress = {}) const;

private:
    TrainedNetwork m_trainedNetwork;
    std::unique_ptr<neural::GBertPredictor> m_network;
    std::array<std::vector<float>, 2> m_codeVectors;
};
using RecommenderPtr = std::shared_ptr<const Recommender>;

} // namespace catscope::medication
