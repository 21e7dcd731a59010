#include "core/model/vector_space.h"

#include "core/math/vectors.h"

namespace catscope {
namespace {

/// The weighted sum of the normalized window vectors. Its dot product with a unit vector is the similarity over all
/// windows.
Eigen::VectorXf computeWeightedDirection(const Model &model, const TrainingView &training)
{
    const auto &windows = model.getConfig().windows;
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(Eigen::Index(model.getDimensionCount()));
    for (std::size_t window = 0; window < windows.size(); ++window) {
        if (training.hasWindow(window))
            sum += float(windows[window].weight) *
                   mapVector(training.vectors, model.getDimensionCount(), window).normalized();
    }
    return sum;
}

template <typename ScoreFunction>
Neighbors selectTopScoring(std::uint32_t idCount, std::size_t maxCount, const Progress &progress,
                           ScoreFunction computeScore)
{
    Neighbors results;
    for (std::uint32_t id = 0; id < idCount; ++id) {
        progress.report(id, idCount);
        if (const double score = computeScore(id); !std::isnan(score))
            results.emplace_back(id, score);
    }
    maxCount = std::min(maxCount, results.size());
    std::ranges::partial_sort(results, results.begin() + std::ptrdiff_t(maxCount), std::greater(),
                              &Neighbors::value_type::second);
    results.resize(maxCount);
    return results;
}

/// Computes the principal axis of `centered` that is orthogonal to `previousAxis`, by power iteration.
Eigen::VectorXf computePrincipalAxis(const Eigen::Ref<const Eigen::MatrixXf> &centered,
                                     const Eigen::VectorXf &previousAxis, const Progress &progress)
{
    constexpr int iterationCount = 60;
    Eigen::VectorXf axis = Eigen::VectorXf::LinSpaced(centered.rows(), 1, float(centered.rows())).array().sin();
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        progress.throwIfCanceled();
        axis = centered * (centered.transpose() * axis);
        axis = (axis - previousAxis * previousAxis.dot(axis)).normalized();
    }
    return axis;
}

} // namespace

double computeTrainingSimilarity(const Model &model, const TrainingView &first, const TrainingView &second)
{
    if ((first.windowMask & second.windowMask & ~unlistedWindowsFlag) == 0)
        return qQNaN();
    const auto &windows = model.getConfig().windows;
    double total = 0;
    for (std::size_t window = 0; window < windows.size(); ++window) {
        if (first.hasWindow(window) && second.hasWindow(window))
            total +=
                windows[window].weight * computeCosine(mapVector(first.vectors, model.getDimensionCount(), window),
                                                       mapVector(second.vectors, model.getDimensionCount(), window));
    }
    return total;
}

Neighbors findNearestConcepts(const Model &model, ConceptId id, std::size_t maxCount, const Progress &progress)
{
    const TrainingView queryTraining = model.getTraining(id);
    return selectTopScoring(queryTraining.windowMask == 0 ? ConceptId() : model.getConceptIdLimit(), maxCount, progress,
                            [&](ConceptId candidateId) {
                                return candidateId == id || model.isTypeEntry(candidateId)
                                           ? qQNaN()
                                           : computeTrainingSimilarity(model, queryTraining,
                                                                       model.getTraining(candidateId));
                            });
}

Neighbors findNearestWords(const Model &model, ConceptId id, std::size_t maxCount, const Progress &progress)
{
    const Eigen::VectorXf queryVector = computeWeightedDirection(model, model.getTraining(id));
    return selectTopScoring(model.getTraining(id).windowMask == 0 ? 0 : model.getTables().words.size(), maxCount,
                            progress, [&](WordId word) {
                                const auto vector = mapVector(model.getWordVector(word), model.getDimensionCount());
                                return queryVector.dot(vector) / vector.norm();
                            });
}

std::vector<ProjectedPoint> projectConcepts(const Model &model, std::size_t maxCount, const Progress &progress)
{
    const Neighbors concepts = selectTopScoring(model.getConceptIdLimit(), maxCount, progress, [&](ConceptId id) {
        return model.getTraining(id).windowMask == 0 || model.isTypeEntry(id)
                   ? qQNaN()
                   : double(model.getTraining(id).trainCount);
    });
    if (concepts.empty() || model.getDimensionCount() == 0)
        return {};
    std::vector<ProjectedPoint> points;
    points.reserve(concepts.size());
    for (const auto &entry : concepts)
        points.push_back({entry.first});
    for (const SemanticType &type : model.getTypes()) {
        if (!type.isRemoved && model.getTraining(type.entryId).windowMask != 0)
            points.push_back({type.entryId});
    }

    Eigen::MatrixXf vectors(model.getDimensionCount(), points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        vectors.col(Eigen::Index(i)) = computeWeightedDirection(model, model.getTraining(points[i].id)).normalized();
    const auto conceptVectors = vectors.leftCols(Eigen::Index(concepts.size()));
    vectors.colwise() -= conceptVectors.rowwise().mean().eval();
    const Eigen::VectorXf firstAxis =
        computePrincipalAxis(conceptVectors, Eigen::VectorXf::Zero(vectors.rows()), progress);
    const Eigen::VectorXf secondAxis = computePrincipalAxis(conceptVectors, firstAxis, progress);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].x = vectors.col(Eigen::Index(i)).dot(firstAxis);
        points[i].y = vectors.col(Eigen::Index(i)).dot(secondAxis);
    }
    return points;
}

} // namespace catscope
