#include "core/relations/fitting.h"

#include "core/math/lbfgs.h"
#include "core/math/random.h"

namespace catscope::relations {
namespace {

constexpr int maxBootstrapRounds = 5;
constexpr int minValidationLabels = 5; ///< Per class.
constexpr double minRoundF1Gain = 0.002;
constexpr double minPseudoLabelConfidence = 0.9;

void optimizeWeights(const TrainingSample &sample, std::span<const Label> labels, std::vector<float> &weights,
                     const Progress &progress)
{
    const Objective objective(sample, labels);
    if (weights.empty())
        weights = objective.getInitialWeights();
    minimizeLbfgs(std::cref(objective), weights, progress);
}

std::vector<double> computeArcProbabilities(const TrainingSample &sample, std::span<const Label> labels,
                                            std::span<const float> weights)
{
    const std::vector<double> odds = sample.computeOdds(weights);
    Marginals marginals(odds, labels, extractRuleWeights(weights));
    for (const Triad &triad : sample.getTriads())
        marginals.addTriad(triad);
    std::vector<double> probabilities(odds.size());
    for (Arc arc = 0; arc < odds.size(); ++arc)
        probabilities[arc] = marginals.getProbability(arc);
    return probabilities;
}

quint64 getHoldoutKey(const CooccurrenceGraph &graph, Arc graphArc, HoldoutUnit unit)
{
    if (unit == HoldoutUnit::Document)
        return graph.getDocumentIndex(graph.getCooccurrences(graphArc).front());
    const RelationTriple triple = graph.getTriple(graphArc);
    return makePairKey(std::min(triple.cause, triple.effect), std::max(triple.cause, triple.effect));
}

struct Holdout {
    std::vector<Arc> arcs;                 ///< Of the sample. Empty if nothing is held out.
    std::vector<std::size_t> groupIndices; ///< For each of `arcs`; consecutive from 0.
    QSet<quint64> keys;
};

/// Selects the labeled arcs of a random 20% of the units, unless either class has fewer than `minValidationLabels`.
Holdout selectHoldout(const TrainingSample &sample, HoldoutUnit unit)
{
    std::map<quint64, std::vector<Arc>> groups;
    for (Arc arc = 0; arc < sample.getArcs().size(); ++arc) {
        if (sample.getLabels()[arc] != Label::Unknown)
            groups[getHoldoutKey(sample.getGraph(), sample.getArcs()[arc], unit)].push_back(arc);
    }
    Random random(0);
    Holdout holdout;
    for (const auto &[key, arcs] : groups) {
        if (random.drawIndex(5) != 0)
            continue;
        holdout.arcs.insert(holdout.arcs.end(), arcs.begin(), arcs.end());
        holdout.groupIndices.resize(holdout.arcs.size(), std::size_t(holdout.keys.size()));
        holdout.keys.insert(key);
    }
    const auto countLabel = [&](Label label) {
        return std::ranges::count(holdout.arcs, label, [&](Arc arc) { return sample.getLabels()[arc]; });
    };
    return std::min(countLabel(Label::Yes), countLabel(Label::No)) < minValidationLabels ? Holdout() : holdout;
}

Estimate estimateHoldoutF1(const TrainingSample &sample, const Holdout &holdout, std::span<const double> probabilities,
                           double threshold)
{
    std::vector<ConfusionCounts> countsByGroup(std::size_t(holdout.keys.size()));
    for (std::size_t i = 0; i < holdout.arcs.size(); ++i) {
        const bool isRelated = sample.getLabels()[holdout.arcs[i]] == Label::Yes;
        const bool isAccepted = probabilities[holdout.arcs[i]] >= threshold;
        countsByGroup[holdout.groupIndices[i]] +=
            ConfusionCounts{isRelated && isAccepted, !isRelated && isAccepted, isRelated && !isAccepted};
    }
    return computeScores(countsByGroup).f1;
}

double computeBestF1(const TrainingSample &sample, std::vector<Arc> validationArcs,
                     std::span<const double> probabilities)
{
    const auto isPositive = [&](Arc arc) { return sample.getLabels()[arc] == Label::Yes; };
    std::ranges::stable_sort(validationArcs, std::greater(), [&](Arc arc) { return probabilities[arc]; });
    ConfusionCounts counts{0, 0, std::ranges::count_if(validationArcs, isPositive)};
    double maxF1 = 0;
    for (const Arc arc : validationArcs) {
        counts += isPositive(arc) ? ConfusionCounts{1, 0, -1} : ConfusionCounts{0, 1, 0};
        maxF1 = std::max(maxF1, counts.computeF1());
    }
    return maxF1;
}

} // namespace

int addPseudoLabels(const TrainingSample &sample, std::span<const double> probabilities, std::vector<Label> &labels)
{
    const std::vector<Label> &goldLabels = sample.getLabels();
    std::array<std::vector<std::pair<double, Arc>>, 2> confidentArcs; // Index 0 is unrelated, index 1 is related.
    std::array<std::size_t, 2> labeledCounts{};
    for (Arc arc = sample.getGraph().getFirstSeenArc(); arc < labels.size(); arc += 2) {
        const Arc reverseArc = getReverseArc(arc);
        const Arc moreProbableArc = probabilities[arc] >= probabilities[reverseArc] ? arc : reverseArc;
        const double unrelatedProbability = 1 - probabilities[arc] - probabilities[reverseArc];
        if (goldLabels[arc] != Label::Unknown || goldLabels[reverseArc] != Label::Unknown)
            ++labeledCounts[goldLabels[arc] == Label::Yes || goldLabels[reverseArc] == Label::Yes];
        else if (labels[arc] != Label::Unknown)
            continue;
        else if (probabilities[moreProbableArc] >= minPseudoLabelConfidence)
            confidentArcs[1].emplace_back(probabilities[moreProbableArc], moreProbableArc);
        else if (unrelatedProbability >= minPseudoLabelConfidence)
            confidentArcs[0].emplace_back(unrelatedProbability, arc);
    }
    const double fraction = std::min({0.1, double(confidentArcs[0].size()) / double(labeledCounts[0] + 1),
                                      double(confidentArcs[1].size()) / double(labeledCounts[1] + 1)});
    int addedCount = 0;
    for (const bool isRelated : {false, true}) {
        auto &arcs = confidentArcs[isRelated];
        std::ranges::sort(arcs, std::greater());
        for (const auto &[probability, arc] :
             std::span(arcs).first(std::size_t(fraction * double(labeledCounts[isRelated])))) {
            labels[arc] = isRelated ? Label::Yes : Label::No;
            labels[getReverseArc(arc)] = Label::No;
            ++addedCount;
        }
    }
    return addedCount;
}

FitResult fitModel(TrainingSample sample, ArcFeatureExtractor &extractor, std::span<const Label> graphLabels,
                   HoldoutUnit holdoutUnit, const Progress &progress)
{
    const Holdout holdout = selectHoldout(sample, holdoutUnit);
    std::vector<Label> labels = sample.getLabels();
    for (const Arc arc : holdout.arcs)
        labels[arc] = Label::Unknown;
    std::vector<Label> priorLabels(graphLabels.begin(), graphLabels.end());
    for (Arc arc = sample.getGraph().getFirstSeenArc(); arc < priorLabels.size(); ++arc) {
        if (priorLabels[arc] != Label::Unknown &&
            holdout.keys.contains(getHoldoutKey(sample.getGraph(), arc, holdoutUnit)))
            priorLabels[arc] = Label::Unknown;
    }
    extractor.setPriorLabels(priorLabels);
    sample.updateLabelPriorFeatures(extractor);
    extractor.setPriorLabels(graphLabels);

    FitResult best;
    FitResult current;
    std::vector<Label> bestLabels = labels;
    double bestMaxF1 = 0;
    for (int round = 0; round <= maxBootstrapRounds && !holdout.arcs.empty(); ++round) {
        optimizeWeights(sample, labels, current.weights, progress.createSubrange(0.13 * round, 0.13 * (round + 1)));
        const std::vector<double> probabilities = computeArcProbabilities(sample, labels, current.weights);
        const double maxF1 = computeBestF1(sample, holdout.arcs, probabilities);
        if (round > 0 && maxF1 < bestMaxF1 + minRoundF1Gain)
            break;
        bestMaxF1 = maxF1;
        // For calibrated probabilities the optimal threshold is half the maximum F1, which is more stable than a
        // threshold search.
        current.threshold = maxF1 / 2;
        current.validationF1 = estimateHoldoutF1(sample, holdout, probabilities, current.threshold);
        best = current;
        bestLabels = labels;
        const int addedCount = addPseudoLabels(sample, probabilities, labels);
        if (addedCount == 0)
            break;
        current.pseudoLabelCount += addedCount;
    }
    for (const Arc arc : holdout.arcs)
        bestLabels[arc] = sample.getLabels()[arc];
    sample.updateLabelPriorFeatures(extractor);
    optimizeWeights(sample, bestLabels, best.weights, progress.createSubrange(0.8, 1));
    return best;
}

} // namespace catscope::relations
