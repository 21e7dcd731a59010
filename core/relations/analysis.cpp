#include "core/relations/analysis.h"

#include "core/relations/fitting.h"
#include "core/relations/hypotheses.h"

namespace catscope::relations {

Analysis::Analysis(std::shared_ptr<const CooccurrenceGraph> graph, const Verdicts &verdicts, FeatureFlags featureFlags,
                   const Progress &progress)
    : m_graph(std::move(graph)), m_association(*m_graph, progress.createSubrange(0, 0.1)),
      m_annotatedLabels(computeAnnotatedLabels(*m_graph)),
      m_labels(applyVerdicts(m_annotatedLabels, *m_graph, verdicts))
{
    for (Arc arc = 0; arc < m_labels.size(); arc += 2) {
        const Label label = std::max(m_labels[arc], m_labels[getReverseArc(arc)]);
        m_positiveCount += label == Label::Yes;
        m_negativeCount += label == Label::No;
    }
    for (Arc arc = 0; arc < m_labels.size(); ++arc) {
        if (m_labels[arc] != Label::Unknown)
            m_typeHasLabels[m_graph->getRelationTypeIndex(arc)] = true;
    }
    m_isTrained = std::min(m_positiveCount, m_negativeCount) >= minLabelsPerClass;
    if (m_isTrained)
        train(featureFlags, progress.createSubrange(0.1, 1));
    else
        buildPredictions({});
}

void Analysis::train(FeatureFlags featureFlags, const Progress &progress)
{
    const CooccurrenceGraph &graph = *m_graph;
    std::vector<float> strengths;
    for (Arc arc = 0; arc < graph.getArcCount(); arc += 2)
        strengths.push_back(m_association[arc].score);
    ArcFeatureExtractor extractor(graph, m_association, m_labels, featureFlags);
    // A verdict labels its pair in every document, so holding out documents would leave its copies in the training set.
    const HoldoutUnit holdoutUnit = getCorpus().getConfig().isPerDocument && m_labels == m_annotatedLabels
                                        ? HoldoutUnit::Document
                                        : HoldoutUnit::ConceptPair;
    const FitResult fitResult =
        fitModel(TrainingSample(graph, m_labels, strengths, extractor, featureFlags.usesTransitivity,
                                progress.createSubrange(0, 0.05)),
                 extractor, m_labels, holdoutUnit, progress.createSubrange(0.05, 0.4));
    m_threshold = fitResult.threshold;
    m_validationF1 = fitResult.validationF1;
    m_pseudoLabelCount = fitResult.pseudoLabelCount;

    std::vector<Contributions> contributions(graph.getArcCount());
    std::vector<double> odds(graph.getArcCount());
    const Progress scoringProgress = progress.createSubrange(0.4, 0.9);
    for (Arc arc = 0; arc < graph.getArcCount(); ++arc) {
        scoringProgress.report(arc, graph.getArcCount());
        if (graph.getRelationTypeIndex(arc) >= 0) {
            contributions[arc] = extractor.computeContributions(arc, fitResult.weights);
            odds[arc] = TriadFactor::scoreToOdds(contributions[arc].getTotal());
        }
    }

    Marginals marginals(odds, m_labels,
                        featureFlags.usesTransitivity ? extractRuleWeights(fitResult.weights) : RuleWeights());
    if (featureFlags.usesTransitivity)
        forEachTriad(
            graph, strengths, [&](const Triad &triad) { marginals.addTriad(triad); },
            progress.createSubrange(0.9, 0.95));
    for (Arc arc = 0; arc < graph.getArcCount(); ++arc) {
        m_probabilities.push_back(float(marginals.getProbability(arc)));
        if (graph.getRelationTypeIndex(arc) < 0)
            continue;
        contributions[arc].transitivity = float(marginals.computeTriadContribution(arc));
        contributions[arc].base -= float(std::log1p(odds[getReverseArc(arc)]));
    }
    buildPredictions(contributions);
    if (!getCorpus().getConfig().isPerDocument)
        m_hypotheses =
            proposeHypotheses(*this, marginals, featureFlags.usesTransitivity, progress.createSubrange(0.95, 1));
}

bool Analysis::isAccepted(Arc arc) const
{
    if (m_labels[arc] != Label::Unknown || m_labels[getReverseArc(arc)] == Label::Yes)
        return m_labels[arc] == Label::Yes;
    return getProbability(arc) >= m_threshold && getProbability(arc) >= getProbability(getReverseArc(arc));
}

void Analysis::buildPredictions(std::span<const Contributions> contributions)
{
    const CooccurrenceGraph &graph = *m_graph;
    // As the last tie-breaker, the concept that is mentioned first is taken as the cause.
    const auto getRankKey = [&](Arc arc) {
        return std::tuple(graph.getRelationTypeIndex(arc) >= 0, m_labels[arc] == Label::Yes, getProbability(arc),
                          graph.getMentionNode(graph.getCooccurrences(arc).front().earlier) == graph.getSource(arc));
    };
    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); ++arc) {
        // A labeled arc is listed even if the model prefers the reverse direction.
        const bool hasOwnLabel = m_labels[arc] == Label::Yes ||
                                 (m_labels[arc] == Label::No && m_labels[getReverseArc(arc)] == Label::Unknown);
        if (m_association[arc].isOutsideTrainingSplit &&
            (hasOwnLabel || getRankKey(arc) > getRankKey(getReverseArc(arc))))
            m_predictions.push_back({arc, getProbability(arc), m_isTrained ? contributions[arc] : Contributions()});
    }
    std::ranges::stable_sort(m_predictions, std::greater(), [this](const RelationPrediction &prediction) {
        return m_isTrained ? std::pair(hasLabels(m_graph->getRelationTypeIndex(prediction.arc)), prediction.probability)
                           : std::pair(true, m_association[prediction.arc].score);
    });
}

QString Analysis::formatSummary() const
{
    const auto documentCount =
        std::ranges::count_if(getCorpus().getDocuments(), [](const LinkedCorpus::DocumentRecord &document) {
            return document.split != DatasetSplit::Training;
        });
    QStringList parts{Tr::tr("%1 in %2.")
                          .arg(Tr::tr("%Ln pair(s)", nullptr, int(m_predictions.size())),
                               Tr::tr("%Ln note(s)", nullptr, int(documentCount)))};
    if (!m_isTrained)
        parts << Tr::tr("Ranked by association alone, which tells neither cause nor direction. Training takes %L1 "
                        "confirmed and %L1 rejected pairs; there are %L2 and %L3.")
                     .arg(minLabelsPerClass)
                     .arg(m_positiveCount)
                     .arg(m_negativeCount);
    else
        parts << Tr::tr("Trained on %L1 related and %L2 unrelated pairs.").arg(m_positiveCount).arg(m_negativeCount)
              << (m_validationF1 ? Tr::tr("F1 on a held-out fifth: %1, n = %L2. Accepted from %L3.")
                                       .arg(m_validationF1->formatWithInterval(2))
                                       .arg(m_validationF1->sampleSize)
                                       .arg(m_threshold, 0, 'f', 2)
                                 : Tr::tr("That is too few to check, so the probabilities are rough."));
    for (int typeIndex = 0; m_isTrained && typeIndex < getCorpus().getConfig().relationTypes.size(); ++typeIndex) {
        if (!hasLabels(typeIndex))
            parts << Tr::tr("No pair is labelled for “%1”, so its probabilities are guesses and it is listed last.")
                         .arg(getCorpus().getConfig().relationTypes[typeIndex].name);
    }
    if (m_pseudoLabelCount > 0)
        parts << Tr::tr("Bootstrapping labelled %Ln more pair(s).", nullptr, m_pseudoLabelCount);
    if (getCorpus().getNegatedMentionCount() > 0)
        parts << Tr::tr("Left out: %Ln negated mention(s).", nullptr, int(getCorpus().getNegatedMentionCount()));
    return parts.join(' ');
}

} // namespace catscope::relations
