#include "core/evaluation/two_step_grid_search.h"

namespace catscope {
namespace {

struct SearchPoint {
    LinkerOptions options;
    Estimate f1;
};

class TwoStepGridSearch {
public:
    TwoStepGridSearch(const Model &model, const TrainTestSplit &split, const Progress &progress)
        : m_model(model), m_split(split), m_progress(progress)
    {
    }

    TwoStepGridSearchResult run()
    {
        TwoStepGridSearchResult result;
        result.midpoints = {0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2};
        result.sharpnesses = {1, 2.5, 5, 10, 20};
        LinkerOptions initialOptions = m_model.getConfig().linkerOptions;
        result.current = scoreOnTestSets(initialOptions);
        initialOptions = initialOptions.withLinker(contextLinkerId);
        const SearchPoint baseline = searchThreshold(scoreOptions(initialOptions));
        result.baselineF1 = baseline.f1;
        result.withoutTypes = scoreOnTestSets(baseline.options);

        initialOptions.linker = twoStepLinkerId;
        initialOptions.threshold = result.withoutTypes.options.threshold;
        const SearchPoint firstPassBest =
            searchThreshold(searchMidpointAndSharpness(scoreOptions(initialOptions), result));
        result.withTypes = scoreOnTestSets(searchMidpointAndSharpness(firstPassBest, result).options);
        result.typesTest = runPairedTest(result.withoutTypes.evaluation, result.withTypes.evaluation);
        result.bestTest = runPairedTest(result.current.evaluation, result.getBest().evaluation);
        return result;
    }

private:
    static constexpr int maxThresholdStep = 19;

    ScoredOptions scoreOnTestSets(const LinkerOptions &options) const
    {
        Evaluation evaluation = evaluateModel(m_model, options, m_split.testSets, m_progress.createCancelOnly());
        const ConfusionScores scores = computeOverallScores(evaluation);
        return {options, std::move(evaluation), scores};
    }

    SearchPoint scoreOptions(const LinkerOptions &options)
    {
        const auto cachedResult = std::ranges::find(m_scoreCache, options, &SearchPoint::options);
        if (cachedResult != m_scoreCache.end())
            return *cachedResult;
        constexpr double maxRunCount = 145;
        const auto completedRunCount = double(m_scoreCache.size());
        const Evaluation evaluation = evaluateModel(
            m_model, options, m_split.trainingSets,
            m_progress.createSubrange(completedRunCount / maxRunCount, (completedRunCount + 1) / maxRunCount));
        return m_scoreCache.emplace_back(SearchPoint{options, computeOverallScores(evaluation).f1});
    }

    /// Returns the F1 of `options`, and replaces `best` only if it is strictly higher, so that ties leave the options
    /// unchanged.
    Estimate evaluateCandidate(SearchPoint &best, const LinkerOptions &options)
    {
        const SearchPoint candidate = scoreOptions(options);
        if (candidate.f1.value > best.f1.value)
            best = candidate;
        return candidate.f1;
    }

    SearchPoint searchThreshold(SearchPoint best)
    {
        LinkerOptions options = best.options;
        for (int step = 0; step <= maxThresholdStep; ++step) {
            options.threshold = step / 20.0;
            evaluateCandidate(best, options);
        }
        return best;
    }

    SearchPoint searchMidpointAndSharpness(SearchPoint best, TwoStepGridSearchResult &result)
    {
        const double threshold = best.options.threshold;
        result.f1Scores.clear();
        for (const double sharpness : result.sharpnesses) {
            for (const double midpoint : result.midpoints)
                result.f1Scores.push_back(evaluateCandidate(
                    best, {twoStepLinkerId, midpoint, sharpness, threshold, best.options.minProbability}));
        }
        return best;
    }

    const Model &m_model;
    const TrainTestSplit &m_split;
    const Progress &m_progress;
    std::vector<SearchPoint> m_scoreCache;
};

} // namespace

TwoStepGridSearchResult runTwoStepGridSearch(const Model &model, const TrainTestSplit &split, const Progress &progress)
{
    return TwoStepGridSearch(model, split, progress).run();
}

} // namespace catscope
