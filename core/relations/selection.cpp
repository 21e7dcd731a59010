#include "core/relations/selection.h"

namespace catscope::relations {
namespace {

void forEachItem(const Analysis &analysis, const Progress &progress, const auto &callback)
{
    for (const RelationPrediction &prediction : analysis.getPredictions()) {
        progress.throwIfCanceled();
        callback(ResultItem{analysis.getGraph().getTriple(prediction.arc), &prediction});
    }
    for (const Hypothesis &hypothesis : analysis.getHypotheses())
        callback(ResultItem{hypothesis.triple, nullptr, &hypothesis});
}

} // namespace

std::array<ResultSelection, 2> searchResults(const Analysis &analysis, const QString &query, std::size_t limit,
                                             const Progress &progress)
{
    const LinkedCorpus &corpus = analysis.getCorpus();
    std::vector<std::vector<bool>> matchesByWord;
    for (const QString &word : query.split(' ', Qt::SkipEmptyParts)) {
        std::vector<bool> &matches = matchesByWord.emplace_back();
        for (Index entity = 0; entity < corpus.getEntityCount(); ++entity)
            matches.push_back(corpus.getName(entity).contains(word, Qt::CaseInsensitive) ||
                              corpus.getCui(entity).compare(word, Qt::CaseInsensitive) == 0);
    }
    std::array<ResultSelection, 2> selections;
    forEachItem(analysis, progress, [&](const ResultItem &item) {
        const auto matchesEitherEntity = [&](const std::vector<bool> &matches) {
            return matches[item.triple.cause] || matches[item.triple.effect];
        };
        ResultSelection &selection = selections[item.prediction ? 0 : 1];
        if (std::ranges::all_of(matchesByWord, matchesEitherEntity) && std::size_t(selection.matchCount++) < limit)
            selection.items.push_back(item);
    });
    return selections;
}

std::array<std::vector<ResultItem>, 2> getNeighborRelations(const Analysis &analysis, const Verdicts &verdicts,
                                                            Index entity, const Progress &progress)
{
    constexpr std::size_t maxPredictionsPerSide = 7;
    constexpr std::size_t maxItemsPerSide = 10;
    std::array<std::vector<ResultItem>, 2> sides;
    forEachItem(analysis, progress, [&](const ResultItem &item) {
        if (item.triple.cause != entity && item.triple.effect != entity)
            return;
        std::vector<ResultItem> &side = sides[item.triple.effect == entity ? 0 : 1];
        const bool isAccepted = !item.prediction || !analysis.isTrained() || analysis.isAccepted(item.prediction->arc);
        if (side.size() < (item.prediction && analysis.isTrained() ? maxPredictionsPerSide : maxItemsPerSide) &&
            findVerdict(analysis, verdicts, item.triple).value_or(isAccepted))
            side.push_back(item);
    });
    return sides;
}

std::optional<bool> findVerdict(const Analysis &analysis, const Verdicts &verdicts, RelationTriple triple)
{
    const auto verdict = verdicts.find(createRelationKey(analysis.getCorpus(), triple));
    return verdict == verdicts.end() ? std::nullopt : std::optional(verdict->second);
}

QString formatTriple(const Analysis &analysis, RelationTriple triple)
{
    const LinkedCorpus &corpus = analysis.getCorpus();
    return u"%1 %2 %3"_s.arg(corpus.getName(triple.cause), corpus.getConfig().relationTypes[triple.typeIndex].name,
                             corpus.getName(triple.effect));
}

} // namespace catscope::relations
