#include "core/optimization/recipe.h"

#include "core/evaluation/statistics.h"
#include "core/optimization/spelling_fitting.h"
#include "core/optimization/vector_fitting.h"
#include "core/training/cross_validation.h"
#include "core/training/type_vectors.h"

#include <algorithm>
#include <cmath>

namespace catscope {
namespace {

std::vector<SettingChange> listDetectionAlternatives(const ModelConfig &config)
{
    std::vector<SettingChange> alternatives;
    if (config.usesSpacy())
        alternatives.push_back({"spell_check", !config.checksSpelling});
    alternatives.push_back({"max_skip_tokens", config.maxSkippedTokens == 1 ? 2 : 1});
    alternatives.push_back({"check_upper_case_names", !config.checkUpperCaseNames});
    alternatives.push_back({"upper_case_limit_len", config.upperCaseLengthLimit == 3 ? 4 : 3});
    // Settings are compared before the vectors are fitted, so a higher minimum would win by dropping the abbreviations
    // that the fit can disambiguate.
    if (config.minNameLength > 2)
        alternatives.push_back({"min_name_len", 2});
    alternatives.push_back({"try_reverse_word_order", !config.tryReverseWordOrder});
    return alternatives;
}

/// Returns the settings that give most of the weight to the topic of the passage, in one wide window.
std::vector<SettingChange> createWideContextSettings(const ModelConfig &config)
{
    constexpr int wideWindowSize = 100;
    constexpr double wideWindowWeight = 0.8;
    if (config.windows.size() < 2)
        return {};
    const double otherWeight = std::round(1000 * (1 - wideWindowWeight) / double(config.windows.size() - 1)) / 1000;
    QJsonObject weights;
    for (const ContextWindow &window : config.windows)
        weights[toQString(window.name)] = otherWeight;
    const ContextWindow &widest = config.windows.back();
    weights[toQString(widest.name)] = wideWindowWeight;
    return {{"context_vector_weights", weights},
            {"context_vector_sizes", QJsonObject{{toQString(widest.name), std::max(widest.size, wideWindowSize)}}}};
}

/// With the resulting mix the type's weight is practically 0, so two-step links as the context linker does.
LinkerOptions disableTypeWeight(LinkerOptions options)
{
    options.midpoint = 1.25; // Above MedCAT's cap on similarities.
    options.sharpness = 50;
    return options;
}

void applySettings(ModelEditor &editor, std::span<const SettingChange> settings)
{
    for (const SettingChange &setting : settings)
        editor.setSetting(setting.key, setting.value);
}

void deriveMissingTypeVectors(ModelEditor &editor, const Progress &progress)
{
    if (!hasTypeVectors(editor.getWorkingCopy()))
        deriveTypeVectors(editor, progress);
}

class RecipeSearch {
public:
    RecipeSearch(const Model &baseModel, const ExampleSplit &split, const Recipe &recipe, const Progress &progress)
        : m_baseModel(baseModel), m_trainingSets(split.trainingSets), m_testSets(getRedactedSets(split.testSets)),
          m_recipe(recipe), m_trainedEditor(createEditorForLinker(baseModel, recipe.linkerOptions.linker))
    {
        learnNames(m_trainedEditor, m_trainingSets, m_recipe.isPublicCorpus, progress);
        protectMiscorrectedWords(m_trainedEditor, m_trainingSets, progress.createCancelOnly());
    }

    const Recipe &getRecipe() const { return m_recipe; }

    /// A setting affects every name, also those that the documents lack, so it must be significantly better.
    void searchDetectionSettings(const Progress &progress)
    {
        const std::vector<SettingChange> alternatives = listDetectionAlternatives(m_baseModel.getConfig());
        const std::size_t stepCount = alternatives.size() + 1;
        m_evaluation = evaluateNames(m_recipe, progress.createStep(0, stepCount));
        for (std::size_t i = 0; i < alternatives.size(); ++i) {
            Recipe recipe = m_recipe;
            recipe.settings.push_back(alternatives[i]);
            Evaluation evaluation = evaluateNames(recipe, progress.createStep(i + 1, stepCount));
            if (runPairedTest(m_evaluation, evaluation).isBetter()) {
                m_recipe = recipe;
                m_evaluation = std::move(evaluation);
            }
        }
    }

    void searchLinkerOptions(std::optional<LinkerId> linker, const Progress &progress)
    {
        // A link raises F1 if its probability of being correct exceeds half of F1.
        m_recipe.nameOptions.minPrecision = std::clamp(m_evaluation.overall.computeF1() / 2, 0.2, 0.45);
        Trial best{m_recipe, createNameEditor(m_recipe, progress.createSubrange(0, 0.1)), {}};
        searchThreshold(best, true, progress);

        // The wide context is better on most data, so the pack's own must be significantly better.
        std::optional<Trial> fitted =
            tryFittedVectors(createWideContextSettings(m_baseModel.getConfig()), progress.createSubrange(0.1, 0.5));
        if (fitted) {
            std::optional<Trial> narrow = tryFittedVectors({}, progress.createSubrange(0.5, 0.9));
            if (narrow && runPairedTest(fitted->evaluation, narrow->evaluation).isBetter())
                fitted = std::move(narrow);
            if (fitted->evaluation.overall.computeF1() >= best.evaluation.overall.computeF1())
                best = std::move(*fitted);
        }
        deriveMissingTypeVectors(best.editor, progress.createCancelOnly());
        if (linker != contextLinkerId && hasTypeVectors(best.editor.getWorkingCopy()))
            searchMix(best, progress);
        m_recipe = best.recipe;
    }

private:
    struct Trial {
        Recipe recipe;
        ModelEditor editor;
        Evaluation evaluation;
    };

    std::optional<Trial> tryFittedVectors(std::span<const SettingChange> contextSettings,
                                          const Progress &progress) const
    {
        Recipe recipe = m_recipe;
        recipe.nameOptions.usesContext = true;
        recipe.settings.insert(recipe.settings.end(), contextSettings.begin(), contextSettings.end());
        Trial trial{recipe, createNameEditor(recipe, progress.createSubrange(0, 0.3)), {}};
        const std::optional<double> threshold = fitContextVectors(
            trial.editor, m_baseModel, m_trainingSets, recipe.isPublicCorpus, progress.createSubrange(0.3, 1));
        if (!threshold)
            return std::nullopt;
        trial.recipe.linkerOptions = disableTypeWeight({.threshold = *threshold});
        searchThreshold(trial, false, progress);
        return trial;
    }

    Evaluation evaluate(const ModelEditor &editor, const LinkerOptions &options, const Progress &progress) const
    {
        return evaluateModel(editor.getWorkingCopy(), options, m_testSets, progress.createCancelOnly());
    }

    ModelEditor createNameEditor(const Recipe &recipe, const Progress &progress) const
    {
        ModelEditor editor = m_trainedEditor;
        applySettings(editor, recipe.settings);
        fitNames(editor, m_trainingSets, recipe.nameOptions, progress);
        return editor;
    }

    Evaluation evaluateNames(const Recipe &recipe, const Progress &progress) const
    {
        return evaluate(createNameEditor(recipe, progress), recipe.linkerOptions, progress);
    }

    /// Sets the evaluation of `trial` and then its best options, which are its own or the first of the best
    /// `alternatives`.
    void selectBestOptions(Trial &trial, std::span<const LinkerOptions> alternatives, bool requiresSignificance,
                           const Progress &progress) const
    {
        const Evaluation initialEvaluation = evaluate(trial.editor, trial.recipe.linkerOptions, progress);
        trial.evaluation = initialEvaluation;
        for (const LinkerOptions &options : alternatives) {
            Evaluation evaluation = evaluate(trial.editor, options, progress);
            if (evaluation.overall.computeF1() > trial.evaluation.overall.computeF1() &&
                (!requiresSignificance || runPairedTest(initialEvaluation, evaluation).isBetter())) {
                trial.recipe.linkerOptions = options;
                trial.evaluation = std::move(evaluation);
            }
        }
    }

    /// The pack's own threshold is changed in larger steps, and only for a significant gain.
    void searchThreshold(Trial &trial, bool isPackThreshold, const Progress &progress) const
    {
        const double stepSize = isPackThreshold ? 0.1 : 0.05;
        std::vector<LinkerOptions> alternatives;
        for (const int step : {-1, 1, -2, 2, -3, 3}) {
            LinkerOptions options = trial.recipe.linkerOptions;
            options.threshold = std::round((options.threshold + step * stepSize) * 100) / 100;
            if (options.threshold >= 0)
                alternatives.push_back(options);
        }
        selectBestOptions(trial, alternatives, isPackThreshold, progress);
    }

    /// Two-step is slower in MedCAT, so it must be significantly better.
    void searchMix(Trial &trial, const Progress &progress) const
    {
        std::vector<LinkerOptions> alternatives;
        for (const auto &[midpoint, sharpness] : {std::pair(0.25, 5.0), {0.5, 5.0}, {0.75, 5.0}, {0.5, 15.0}})
            alternatives.push_back({twoStepLinkerId, midpoint, sharpness, trial.recipe.linkerOptions.threshold});
        selectBestOptions(trial, alternatives, true, progress);
    }

    const Model &m_baseModel;
    const ExampleSets &m_trainingSets;
    AnnotatedSets m_testSets;
    Recipe m_recipe;
    Evaluation m_evaluation; ///< Of the names alone, with the settings of `m_recipe`.
    ModelEditor m_trainedEditor;
};

} // namespace

FittedModel fitModel(const Model &baseModel, const ExampleSets &sets, const Recipe &recipe, const Progress &progress)
{
    FittedModel fitted{createEditorForLinker(baseModel, baseModel.getConfig().linkerOptions.getMedCatLinker()), {}, {}};
    applySettings(fitted.editor, recipe.settings);
    fitted.distilledNames = learnNames(fitted.editor, sets, recipe.isPublicCorpus, progress.createSubrange(0, 0.2));
    protectMiscorrectedWords(fitted.editor, sets, progress.createCancelOnly());
    fitted.evidence = fitNames(fitted.editor, sets, recipe.nameOptions, progress.createSubrange(0.2, 0.4));
    if (recipe.nameOptions.usesContext)
        fitContextVectors(fitted.editor, baseModel, sets, recipe.isPublicCorpus, progress.createSubrange(0.4, 1));
    if (recipe.linkerOptions.linker == twoStepLinkerId)
        deriveMissingTypeVectors(fitted.editor, progress.createCancelOnly());
    LinkerOptions options = recipe.linkerOptions;
    options.minProbability = baseModel.getConfig().linkerOptions.minProbability;
    fitted.editor.setLinkerOptions(options);
    return fitted;
}

Recipe searchRecipe(const Model &baseModel, const ExampleSets &sets, std::optional<LinkerId> linker,
                    bool isPublicCorpus, const Progress &progress)
{
    constexpr std::size_t validationDivisor = 3;
    constexpr std::size_t minValidationDocumentCount = 5;
    const LinkerOptions &baseOptions = baseModel.getConfig().linkerOptions;
    Recipe recipe{{}, {}, baseOptions.withLinker(linker.value_or(baseOptions.getMedCatLinker())), isPublicCorpus};
    if (recipe.linkerOptions.linker != baseOptions.getMedCatLinker())
        recipe.linkerOptions = disableTypeWeight(recipe.linkerOptions);
    ExampleSplit split = splitExampleSets(sets, validationDivisor, false);
    if (countDocuments(split.testSets) < minValidationDocumentCount)
        split = splitExampleSets(sets, validationDivisor, true);
    if (countDocuments(split.testSets) < minValidationDocumentCount)
        return recipe;

    RecipeSearch search(baseModel, split, recipe, progress.createSubrange(0, 0.05));
    search.searchDetectionSettings(progress.createSubrange(0.05, 0.6));
    search.searchLinkerOptions(linker, progress.createSubrange(0.6, 1));
    recipe = search.getRecipe();
    recipe.linkerOptions = recipe.linkerOptions.withLinker(linker.value_or(recipe.linkerOptions.linker));
    return recipe;
}

} // namespace catscope
