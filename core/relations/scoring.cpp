#include "core/relations/scoring.h"

#include "core/evaluation/evaluation_report.h"
#include "core/math/random.h"

#include <QJsonArray>
#include <set>

namespace catscope::relations {
namespace {

/// The relations of the Test split, each with its document index in per-document mode and 0 otherwise. The
/// value is the first document that states it.
using GoldRelations = std::map<std::pair<Index, RelationTriple>, Index>;
using CountsByDocument = std::map<Index, ConfusionCounts>;

GoldRelations collectGoldRelations(const LinkedCorpus &corpus)
{
    GoldRelations gold;
    for (Index index = 0; index < corpus.getDocuments().size(); ++index) {
        const LinkedCorpus::DocumentRecord &document = corpus.getDocuments()[index];
        for (const RelationTriple &triple : document.triples) {
            if (document.split == DatasetSplit::Test)
                gold.try_emplace({corpus.getConfig().isPerDocument ? index : 0, triple}, index);
        }
    }
    if (gold.empty())
        throw Error(Tr::tr("the notes to score state no relation of these names or labels"));
    return gold;
}

/// Only relation types that occur in `gold` can be evaluated.
QSet<int> collectTypeIndices(const GoldRelations &gold)
{
    QSet<int> typeIndices;
    for (const auto &[relation, firstDocument] : gold)
        typeIndices.insert(relation.second.typeIndex);
    return typeIndices;
}

Analysis trainAnalysis(const std::shared_ptr<const CooccurrenceGraph> &graph, FeatureFlags featureFlags,
                       const Progress &progress)
{
    Analysis analysis(graph, {}, featureFlags, progress);
    if (!analysis.isTrained())
        throw Error(Tr::tr("there are too few labels to train a model that could be scored"));
    return analysis;
}

QJsonObject metricsToJson(const CountsByDocument &countsByDocument)
{
    std::vector<ConfusionCounts> counts;
    for (const auto &entry : countsByDocument)
        counts.push_back(entry.second);
    return scoresToJson(computeScores(counts));
}

/// For the bootstrap, a pair that occurs in several documents belongs to the first.
QJsonObject evaluatePredictions(const Analysis &analysis, const GoldRelations &gold,
                                const std::function<bool(Arc)> &isPredicted)
{
    const CooccurrenceGraph &graph = analysis.getGraph();
    CountsByDocument intraSentenceCounts;
    CountsByDocument interSentenceCounts;
    CountsByDocument totalCounts;
    GoldRelations unreachableGold = gold;
    const QSet<int> typeIndices = collectTypeIndices(gold);
    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); ++arc) {
        if (!typeIndices.contains(graph.getRelationTypeIndex(arc)) ||
            !analysis.getAssociation()[arc].isOutsideTrainingSplit)
            continue;
        const Index documentIndex = graph.getDocumentIndex(graph.getCooccurrences(arc).front());
        const GoldRelations::key_type relation{graph.getCorpus().getConfig().isPerDocument ? documentIndex : 0,
                                               graph.getTriple(arc)};
        unreachableGold.erase(relation);
        const bool isGold = gold.contains(relation);
        const bool isAccepted = isPredicted(arc);
        const ConfusionCounts counts{isGold && isAccepted, !isGold && isAccepted, isGold && !isAccepted};
        (analysis.getAssociation()[arc].sameSentenceCount > 0 ? intraSentenceCounts
                                                              : interSentenceCounts)[documentIndex] += counts;
        totalCounts[documentIndex] += counts;
    }
    for (const auto &[relation, firstDocument] : unreachableGold)
        ++totalCounts[firstDocument].falseNegatives;
    QJsonObject score = metricsToJson(totalCounts);
    score["within_a_sentence"] = metricsToJson(intraSentenceCounts);
    score["across_sentences"] = metricsToJson(interSentenceCounts);
    score["never_in_one_window"] = qint64(unreachableGold.size());
    return score;
}

QJsonObject evaluateRecovery(const Analysis &analysis, const QSet<int> &typeIndices, const QSet<quint64> &hiddenPairs)
{
    std::vector<int> ranks;
    int hypothesisCount = 0;
    for (const Hypothesis &hypothesis : analysis.getHypotheses()) {
        if (!typeIndices.contains(hypothesis.triple.typeIndex))
            continue;
        ++hypothesisCount;
        if (hiddenPairs.contains(makePairKey(hypothesis.triple.cause, hypothesis.triple.effect)))
            ranks.push_back(hypothesisCount);
    }
    QJsonObject score{{"hypotheses", hypothesisCount}, {"recovered", qint64(ranks.size())}};
    for (const int k : {10, 50, 100, 500})
        score[u"precision_at_%1"_s.arg(k)] = double(std::ranges::upper_bound(ranks, k) - ranks.begin()) / k;
    return score;
}

} // namespace

QJsonObject scoreRelations(const std::shared_ptr<const LinkedCorpus> &corpus, const Progress &progress)
{
    const GoldRelations gold = collectGoldRelations(*corpus);
    const auto graph = std::make_shared<const CooccurrenceGraph>(corpus, QSet<quint64>(), progress.createCancelOnly());
    QJsonObject report{{"relations", qint64(gold.size())}};
    for (const auto &[name, featureFlags] : {std::pair(u"association"_s, FeatureFlags{false, false, false}),
                                             {"with_context", {true, false, false}},
                                             {"with_transitivity", {true, true, false}},
                                             {"all_but_transitivity", {true, false, true}},
                                             {"all", {}}}) {
        const Analysis analysis = trainAnalysis(graph, featureFlags, progress.createCancelOnly());
        report[name] = evaluatePredictions(analysis, gold, [&](Arc arc) { return analysis.isAccepted(arc); });
        if (!report.contains("every_pair"))
            report["every_pair"] = evaluatePredictions(analysis, gold, [](Arc) { return true; });
    }
    return report;
}

QJsonObject scoreHypotheses(const std::shared_ptr<const LinkedCorpus> &corpus, double hiddenFraction,
                            const Progress &progress)
{
    Random random(0);
    QSet<quint64> hiddenPairs;
    const GoldRelations gold = collectGoldRelations(*corpus);
    for (const auto &[relation, firstDocument] : gold) {
        const RelationTriple &triple = relation.second;
        if (random.drawUniform() < hiddenFraction)
            hiddenPairs.insert(makePairKey(triple.cause, triple.effect));
    }
    const auto graph = std::make_shared<const CooccurrenceGraph>(corpus, hiddenPairs, progress.createCancelOnly());
    return {{"hidden", hiddenPairs.size()},
            {"all", evaluateRecovery(trainAnalysis(graph, {}, progress.createCancelOnly()), collectTypeIndices(gold),
                                     hiddenPairs)},
            {"all_but_transitivity",
             evaluateRecovery(trainAnalysis(graph, {.usesTransitivity = false}, progress.createCancelOnly()),
                              collectTypeIndices(gold), hiddenPairs)}};
}

} // namespace catscope::relations
