#pragma once

#include "core/base/error.h"
#include "core/model/linker_id.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace catscope {

/// The linker parameters that can be overridden without modifying the model.
struct LinkerOptions {
    LinkerId linker = contextLinkerId;
    double midpoint = 0.5;
    double sharpness = 5;
    double threshold = 0.25;
    double minProbability = 0.45;    ///< The threshold for linkers whose scores are probabilities.
    bool fallsBackOnTwoStep = false; ///< Whether MedCAT runs TwoStep, not Context, in place of a Catscope linker.

    LinkerId getMedCatLinker() const
    {
        return isMedCatLinker(linker) ? linker : fallsBackOnTwoStep ? twoStepLinkerId : contextLinkerId;
    }
    LinkerOptions withLinker(LinkerId newLinker) const;
    double &getActiveThreshold() { return hasProbabilityScores(linker) ? minProbability : threshold; }
    double getActiveThreshold() const { return hasProbabilityScores(linker) ? minProbability : threshold; }
    bool operator==(const LinkerOptions &) const = default;
};

constexpr std::size_t maxWindows = 16;

struct ContextWindow {
    std::string name;
    int size = 0; ///< Tokens on each side.
    double weight = 0;
};

/// A component of the pack that Catscope cannot run.
struct UnsupportedComponent {
    QString memberPath;
    QString reason;
    bool isMissingSpacyModel = false; ///< Supported but not in the pack; the user can supply it.
};

/// The parsed configuration of a pack. The defaults are those of MedCAT 2.9.
struct ModelConfig {
    // Tokens
    QString tokenizer = "regex";
    std::string separator = "~";
    QStringList wordsToSkip{"nos"}; ///< Regular expressions.
    QStringList keptPunctuation{".", ":"};

    // Normalization (spaCy tokenizer only)
    QString spacyModel = "en_core_web_md";
    QStringList disabledSpacyComponents{
        "ner",         "parser",       "vectors",           "textcat",        "entity_linker",
        "sentencizer", "entity_ruler", "merge_noun_chunks", "merge_entities", "merge_subtokens"};
    bool skipsSpacyPipeline = false;
    std::optional<QStringList> stopWords; ///< If unset, spaCy's list is used.
    bool skipsStopWords = false;
    QStringList tagsNotNormalized{"VBD", "VBG", "VBN", "VBP", "JJS", "JJR"};
    int minLengthToNormalize = 5;
    bool checksSpelling = true;
    bool usesDeepSpellCheck = false;
    int minLengthToSpellCheck = 7;
    bool usesDiacritics = false;

    // Names
    QStringList nameVersions{"LOWER", "CLEAN"};
    int minNameLength = 3;
    int maxSkippedTokens = 2;
    int upperCaseLengthLimit = 4;
    bool checkUpperCaseNames = false;
    bool tryReverseWordOrder = false;
    int minLettersInName = 2;

    // Linking
    LinkerOptions linkerOptions;
    std::vector<ContextWindow> windows{
        {"short", 3, 0.1}, {"medium", 9, 0.4}, {"long", 18, 0.4}, {"xlong", 27, 0.1}}; ///< Narrowest first.
    int disambiguationLengthLimit = 3;
    int trainCountThreshold = 1;
    bool dynamicThreshold = false;
    bool alwaysCalculateSimilarity = false;
    bool ignoreCenterTokens = false;
    bool filterBeforeDisambiguation = false;
    bool showNestedEntities = false;
    double primaryNameBoost = 0.35;
    double frequencyBoost = 0.35;
    QStringList allowedCuis;
    QStringList excludedCuis;

    // Output
    std::optional<QStringList> mappedOntologies; ///< If unset, all ontologies of the pack.
    int outputContextLeft = -1;
    int outputContextRight = -1;
    bool lowercaseOutputContext = true;

    // Training
    std::optional<double> fixedLearningRate;
    double baseLearningRate = 1;
    double minLearningRate = 5e-5;
    double typeLearningRateFactor = 0.2;
    double negativeProbability = 0.5;
    bool negativeSamplesRequireLetters = true;
    bool calculateDynamicThreshold = false;
    bool devalueLinkedConcepts = false;
    bool fullUnlink = false;

    std::vector<UnsupportedComponent> unsupportedComponents; ///< If not empty, the pack cannot link.
    /// The pack's configured linker; another one can still be selected.
    std::optional<UnsupportedComponent> unsupportedLinker;
    bool allowsApproximation = false; ///< The user chose to link without the unsupported components.
    QStringList addOns;               ///< Preserved on save but not run.
    QJsonObject rawJson;              ///< The complete configuration, for display.

    bool usesSpacy() const { return tokenizer == u"spacy"; }
    bool isApproximate() const { return allowsApproximation && (!unsupportedComponents.empty() || unsupportedLinker); }
    std::vector<UnsupportedComponent> getAllUnsupportedComponents() const;
};

/// Returns the linker options of `config`, with `linker` as the linker if given. Throws if they require an unsupported
/// component and approximation is not allowed.
LinkerOptions resolveLinkerOptions(const ModelConfig &config, std::optional<LinkerId> linker = {});

} // namespace catscope
