#pragma once

#include "core/review/phrase_features.h"

namespace catscope::review {

struct GroupProbabilities {
    float mention = 0;      ///< That an occurrence of the phrase is a mention with exactly that span.
    float rightConcept = 0; ///< That the linker's concept is right, if it is a mention.
};

struct GroupExample {
    const GroupFeatures *features = nullptr;
    float mentionShare = 0;
    std::optional<bool> hasRightConcept{};
};

/// Logistic regression over GroupFeatures. The weights start from built-in values and adapt to a project's answers.
class ErrorModel {
public:
    ErrorModel();

    /// Sets the weights to their maximum a posteriori estimate, so the result depends on `examples` alone.
    void fit(std::span<const GroupExample> examples);
    GroupProbabilities predict(const GroupFeatures &features) const;

private:
    std::vector<float> m_priorWeights; ///< One block for each GroupClass, then one for the concept.
    std::vector<float> m_weights;
    std::unordered_map<std::uint64_t, float> m_categoryWeights;
};

} // namespace catscope::review
