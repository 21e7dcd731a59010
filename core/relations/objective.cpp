#include "core/relations/objective.h"

#include "core/math/random.h"
#include "core/math/vector_sums.h"
#include "core/math/vectors.h"

namespace catscope::relations {
namespace {

constexpr std::size_t maxSampleFeatureValues = 20000000;
constexpr std::size_t maxSampleRows = 60000;
constexpr std::size_t maxSampleTriads = 60000;
constexpr double l2Penalty = 4;
constexpr double edgeDropoutRate = 0.2;

bool hasLabel(std::span<const Label> labels, Arc arc)
{
    return labels[arc] != Label::Unknown || labels[getReverseArc(arc)] != Label::Unknown;
}

} // namespace

TrainingSample::TrainingSample(const CooccurrenceGraph &graph, std::span<const Label> labels,
                               std::span<const float> strengths, ArcFeatureExtractor &extractor, bool includesTriads,
                               const Progress &progress)
    : m_graph(graph), m_denseFeatureCount(extractor.getDenseFeatureCount()),
      m_featureWeightCount(extractor.getWeightCount())
{
    std::array<std::vector<Arc>, 2> labeledAndUnlabeledArcs;
    for (Arc arc = 0; arc < graph.getArcCount(); arc += 2) {
        if (arc < graph.getFirstSeenArc())
            addEdge(arc);
        else
            labeledAndUnlabeledArcs[hasLabel(labels, arc) ? 0 : 1].push_back(arc);
    }
    const auto sampleEdges = [&](std::vector<Arc> &arcs, std::size_t limit, double maxFillRatio) {
        Random(0).shuffle(arcs);
        for (std::size_t i = 0; i < std::min(limit, arcs.size()) && getFillRatio() < maxFillRatio; ++i)
            addEdge(arcs[i]);
    };
    const std::size_t placeholderCount = m_typedArcs.size();
    sampleEdges(labeledAndUnlabeledArcs[0], labeledAndUnlabeledArcs[0].size(), 0.6);
    if (includesTriads)
        sampleTriads(strengths, progress);
    sampleEdges(labeledAndUnlabeledArcs[1], labeledAndUnlabeledArcs[0].size(), 1);

    std::vector<Arc> seenArcs;
    for (const Arc arc : std::span(m_typedArcs).subspan(placeholderCount))
        seenArcs.push_back(m_arcs[arc]);
    extractor.fitStandardization(seenArcs, progress);
    m_denseFeatures.reserve(m_typedArcs.size() * m_denseFeatureCount);
    for (const Arc arc : m_typedArcs) {
        progress.throwIfCanceled();
        const ArcFeatureExtractor::FeatureRow &row = extractor.computeFeatures(m_arcs[arc]);
        m_denseFeatures.insert(m_denseFeatures.end(), row.denseFeatures.begin(), row.denseFeatures.end());
        m_wordFeatures.append(row.wordFeatures);
    }
    for (const Arc arc : m_arcs)
        m_labels.push_back(labels[arc]);
}

void TrainingSample::updateLabelPriorFeatures(const ArcFeatureExtractor &extractor)
{
    for (std::size_t row = 0; row < m_typedArcs.size(); ++row)
        extractor.updateLabelPriorFeatures(
            m_arcs[m_typedArcs[row]],
            std::span(m_denseFeatures).subspan(row * m_denseFeatureCount, m_denseFeatureCount));
}

double TrainingSample::getFillRatio() const
{
    return double(m_typedArcs.size()) /
           double(std::clamp<std::size_t>(maxSampleFeatureValues / m_denseFeatureCount, 1000, maxSampleRows));
}

Arc TrainingSample::addEdge(Arc arc)
{
    const Index edge = m_edges.value(arc / 2, Index(m_arcs.size() / 2));
    if (edge == m_arcs.size() / 2) {
        m_edges.insert(arc / 2, edge);
        for (const Arc edgeArc : {arc & ~1U, arc | 1U}) {
            if (m_graph.getRelationTypeIndex(edgeArc) >= 0)
                m_typedArcs.push_back(Arc(m_arcs.size()));
            m_arcs.push_back(edgeArc);
        }
    }
    return 2 * edge + arc % 2;
}

void TrainingSample::sampleTriads(std::span<const float> strengths, const Progress &progress)
{
    const auto isSampled = [this](Arc arc) { return m_edges.contains(arc / 2); };
    const auto isLabeled = [&](Arc arc) { return arc >= m_graph.getFirstSeenArc() && isSampled(arc); };
    Random random(0);
    std::vector<Triad> reservoir;
    std::size_t candidateCount = 0;
    const auto addToReservoir = [&](const Triad &triad) {
        if (std::ranges::none_of(triad, isLabeled))
            return;
        if (++candidateCount <= maxSampleTriads)
            reservoir.push_back(triad);
        else if (const std::size_t index = random.drawIndex(candidateCount); index < maxSampleTriads)
            reservoir[index] = triad;
    };
    forEachTriad(m_graph, strengths, addToReservoir, progress);
    random.shuffle(reservoir);
    for (const Triad &triad : reservoir) {
        if (getFillRatio() < 0.9 || std::ranges::all_of(triad, isSampled))
            m_triads.push_back({addEdge(triad[0]), addEdge(triad[1]), addEdge(triad[2])});
    }
}

std::vector<double> TrainingSample::computeOdds(std::span<const float> weights) const
{
    std::vector<double> odds(m_arcs.size());
    for (std::size_t row = 0; row < m_typedArcs.size(); ++row) {
        float wordWeightSum = 0;
        for (const Index word : m_wordFeatures[row])
            wordWeightSum += weights[m_denseFeatureCount + word];
        const float denseScore =
            computeDotProducts(m_denseFeatures.data() + row * m_denseFeatureCount, weights.first(m_denseFeatureCount))
                .dotProduct;
        odds[m_typedArcs[row]] =
            TriadFactor::scoreToOdds(denseScore + ArcFeatureExtractor::wordFeatureValue * wordWeightSum);
    }
    return odds;
}

void TrainingSample::addGradient(std::span<const double> scoreGradients, std::span<float> gradient) const
{
    for (std::size_t row = 0; row < m_typedArcs.size(); ++row) {
        const WeightedVector term{m_denseFeatures.data() + row * m_denseFeatureCount,
                                  float(scoreGradients[m_typedArcs[row]])};
        if (term.weight == 0)
            continue;
        addWeightedVectors({&term, 1}, gradient.first(m_denseFeatureCount));
        for (const Index word : m_wordFeatures[row])
            gradient[m_denseFeatureCount + word] += ArcFeatureExtractor::wordFeatureValue * term.weight;
    }
}

RuleWeights extractRuleWeights(std::span<const float> weights)
{
    RuleWeights rules{};
    std::ranges::copy(weights.last(RuleCount), rules.begin());
    return rules;
}

Objective::Objective(const TrainingSample &sample, std::span<const Label> labels)
    : m_sample(sample), m_initialWeights(sample.getWeightCount())
{
    const std::span rules = std::span(m_initialWeights).last(RuleCount);
    rules[ClosedChain] = 1;
    rules[Cycle] = -1;

    const CooccurrenceGraph &graph = sample.getGraph();
    std::vector<Index> triadCountsByEdge(labels.size() / 2);
    for (const Triad &triad : sample.getTriads()) {
        for (const Arc arc : triad)
            ++triadCountsByEdge[arc / 2];
    }
    Random random(0);
    const auto addExample = [&](const Triad &triad) {
        Example example{triad, {}, 0};
        std::vector<std::size_t> labeledEdges;
        for (std::size_t edge = 0; edge < 3; ++edge) {
            example.stateMask[edge] = computeStateMask(labels[triad[edge]], labels[getReverseArc(triad[edge])]);
            if (hasLabel(labels, triad[edge]))
                labeledEdges.push_back(edge);
        }
        for (const std::size_t edge : labeledEdges)
            example.weight += 1.0 / std::max(1U, triadCountsByEdge[triad[edge] / 2]) / double(labeledEdges.size());
        if (labeledEdges.empty())
            return;
        // Edge dropout. Without it the model would have no positive examples among pairs that never co-occur.
        if (triad[2] >= graph.getFirstSeenArc() && random.drawUniform() < edgeDropoutRate) {
            Arc &droppedArc = example.triad[labeledEdges[random.drawIndex(labeledEdges.size())]];
            droppedArc = graph.getUnseenArc(sample.getRelationTypeIndex(droppedArc),
                                            sample.getRelationTypeIndex(getReverseArc(droppedArc)));
        }
        m_examples.push_back(example);
    };
    std::ranges::for_each(sample.getTriads(), addExample);
    const Arc nullArc = graph.getUnseenArc(-1, -1);
    for (Arc arc = graph.getFirstSeenArc(); arc < labels.size(); arc += 2) {
        if (triadCountsByEdge[arc / 2] == 0)
            addExample({arc, nullArc, nullArc});
    }
}

double Objective::operator()(std::span<const float> weights, std::span<float> gradient) const
{
    const std::vector<double> odds = m_sample.computeOdds(weights);
    const TriadFactor factor(extractRuleWeights(weights));
    std::vector<double> scoreGradients(odds.size());
    std::array<double, 27> jointGradients{};
    double loss = 0;
    for (const Example &example : m_examples) {
        EdgeStateMatrix states = TriadFactor::getTriadOdds(example.triad, odds);
        const TriadFactor::Posterior unconstrained = factor.computePosterior(states);
        for (std::size_t edge = 0; edge < 3; ++edge)
            std::ranges::transform(states[edge], example.stateMask[edge], states[edge].begin(), std::multiplies());
        const TriadFactor::Posterior constrained = factor.computePosterior(states);
        loss += example.weight * std::log(unconstrained.partitionFunction / constrained.partitionFunction);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const Arc arc = example.triad[edge];
            scoreGradients[arc] +=
                example.weight * (unconstrained.marginals[edge][Forward] - constrained.marginals[edge][Forward]);
            scoreGradients[getReverseArc(arc)] +=
                example.weight * (unconstrained.marginals[edge][Backward] - constrained.marginals[edge][Backward]);
        }
        for (std::size_t state = 0; state < jointGradients.size(); ++state)
            jointGradients[state] += example.weight * (unconstrained.joint[state] - constrained.joint[state]);
    }

    auto gradientVector = mapMutableVector(gradient.data(), gradient.size());
    gradientVector =
        mapVector(weights.data(), weights.size()) - mapVector(m_initialWeights.data(), m_initialWeights.size());
    loss += l2Penalty / 2 * gradientVector.cast<double>().squaredNorm();
    gradientVector *= float(l2Penalty);
    m_sample.addGradient(scoreGradients, gradient);
    const RuleWeights ruleGradients = TriadFactor::computeExpectedCounts(jointGradients);
    for (std::size_t rule = 0; rule < RuleCount; ++rule)
        gradient.last(RuleCount)[rule] += float(ruleGradients[rule]);
    return loss;
}

} // namespace catscope::relations
