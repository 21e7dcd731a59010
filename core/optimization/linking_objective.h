#pragma once

#include "core/base/progress.h"

#include <Eigen/Core>

#include <span>
#include <vector>

namespace catscope {

/// What is known of a concept before the fit.
struct ConceptFeatures {
    Eigen::VectorXf previousVector; ///< From the pack's context vectors; zero if it has none.
    Eigen::VectorXf nameVector;     ///< From the words of its names; zero if none has a vector.
    int typeIndex = -1;
};

struct ExampleCandidate {
    int conceptIndex = 0;
    bool isPrimary = false;
    float logCountRatio = 0; ///< What `prefer_frequent_concepts` is multiplied by.
};

struct LinkingExample {
    /// The weighted sum of the windows' unit vectors. Its dot product with a unit vector that a concept has in every
    /// window is MedCAT's similarity.
    Eigen::VectorXf context;
    std::vector<ExampleCandidate> candidates;
    int goldIndex = -1; ///< Index into `candidates`; -1 if no link is correct.
    float weight = 1;
    bool allowsNoLink = true; ///< False for an augmented example, which says nothing about the threshold.
};

struct LinkingProblem {
    std::vector<LinkingExample> examples; ///< Not empty.
    std::vector<ConceptFeatures> concepts;
    int typeCount = 0;
    /// The previous vectors were trained on some examples, so the fit would overestimate their weight.
    bool isPreviousWeightFixed = false;
};

/// The regularized softmax loss of MedCAT's scores over each example's candidates and the threshold. A concept's vector
/// is the sum of a shared vector, its weighted features, an offset for its type and an offset of its own.
class LinkingObjective {
public:
    /// The threshold at which a link and no link are equally probable.
    static constexpr double neutralThreshold = 0.25;

    explicit LinkingObjective(LinkingProblem problem);

    void minimize(const Progress &progress);
    double computeLoss(std::span<const float> point, std::span<float> gradient) const;
    const std::vector<float> &getPoint() const { return m_point; }

    double getPrimaryNameBoost() const;
    double getFrequencyBoost() const;
    /// `conceptIndex` is -1 for a concept that is no candidate in the examples. The result is a unit vector.
    Eigen::VectorXf computeConceptVector(const ConceptFeatures &features, int conceptIndex) const;
    Eigen::VectorXf computeTypeVector(int typeIndex) const;

private:
    ConceptFeatures centerFeatures(ConceptFeatures features) const;
    Eigen::Index getOffsetPosition(int offsetIndex) const;
    Eigen::VectorXf composeVector(std::span<const float> point, const ConceptFeatures &features,
                                  int conceptIndex) const;
    void addVectorGradient(const Eigen::VectorXf &vectorGradient, int conceptIndex, std::span<float> gradient) const;
    double addExampleLoss(const LinkingExample &example, std::span<const float> point, const Eigen::MatrixXf &vectors,
                          Eigen::MatrixXf &vectorGradients, std::span<float> gradient) const;

    LinkingProblem m_problem;
    Eigen::Index m_dimensionCount;
    Eigen::VectorXf m_meanDirection;
    Eigen::VectorXf m_initialSharedVector;
    ConceptFeatures m_meanFeatures;
    /// The scalars, the shared offset, and an offset for each type and concept. An offset is a vector and a bias.
    std::vector<float> m_point;
};

} // namespace catscope
