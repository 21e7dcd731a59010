// Maps the keys of MedCAT's config to the fields of ModelConfig.

#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace catscope {
namespace {

/// One section (directory) of the config. A missing key leaves the default value unchanged.
class ConfigSection {
public:
    ConfigSection(const QJsonObject &config, const QString &path)
        : m_memberPath(layout::configDirectory + path + '/' + layout::dataFile), m_values(config)
    {
        for (const QString &pathSegment : path.split('/'))
            m_values = m_values[pathSegment].toObject();
    }

    const QString &getMemberPath() const { return m_memberPath; }
    QJsonValue operator[](const QString &key) const { return m_values[key]; }

    [[noreturn]] void throwInvalidValue(const QString &key) const
    {
        throw Error(m_memberPath, Tr::tr("the setting “%1” has a value that cannot be used").arg(key));
    }

    double parseNumber(const QString &key, const QJsonValue &value) const
    {
        if (!value.isBool() && !(value.isDouble() && std::isfinite(value.toDouble())))
            throwInvalidValue(key);
        return value.toVariant().toDouble();
    }

    template <typename T>
    void read(const QString &key, T &setting) const
    {
        const QJsonValue value = m_values[key];
        if (value.isUndefined())
            return;
        if constexpr (std::is_same_v<T, QString>) {
            if (!value.isString())
                throwInvalidValue(key);
            setting = value.toString();
        } else if constexpr (std::is_same_v<T, QStringList>) {
            if (!value.isArray() && !value.isObject() && !value.isNull())
                throwInvalidValue(key);
            setting = value.isObject() ? value.toObject().keys() : jsonToStringList(value);
        } else if constexpr (std::is_same_v<T, bool>) {
            setting = !value.isNull() && parseNumber(key, value) != 0;
        } else {
            setting = T(std::clamp(parseNumber(key, value), -1e9, 1e9));
        }
    }

private:
    QString m_memberPath;
    QJsonObject m_values;
};

void readTokenizerConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection general(config, "general");
    QString separator = toQString(modelConfig.separator);
    general.read("separator", separator);
    if (separator.isEmpty())
        general.throwInvalidValue("separator");
    modelConfig.separator = separator.toStdString();
    general.read("show_nested_entities", modelConfig.showNestedEntities);
    general.read("full_unlink", modelConfig.fullUnlink);
    if (general["map_to_other_ontologies"].isArray() || general["map_to_other_ontologies"].isNull())
        modelConfig.mappedOntologies = jsonToStringList(general["map_to_other_ontologies"]);

    const ConfigSection nlp(config, "general/nlp");
    nlp.read("provider", modelConfig.tokenizer);
    if (modelConfig.tokenizer != "regex" && !modelConfig.usesSpacy())
        modelConfig.unsupportedComponents.push_back(
            {nlp.getMemberPath(),
             Tr::tr("needs the tokenizer “%1”, which Catscope cannot run").arg(modelConfig.tokenizer)});

    const ConfigSection preprocessing(config, "preprocessing");
    preprocessing.read("words_to_skip", modelConfig.wordsToSkip);
    if (!QRegularExpression(modelConfig.wordsToSkip.join('|')).isValid())
        preprocessing.throwInvalidValue("words_to_skip");
    preprocessing.read("keep_punct", modelConfig.keptPunctuation);
    ConfigSection(config, "cdb_maker").read("min_letters_required", modelConfig.minLettersInName);
}

void readNormalizationConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection general(config, "general");
    general.read("spell_check", modelConfig.checksSpelling);
    general.read("spell_check_deep", modelConfig.usesDeepSpellCheck);
    general.read("spell_check_len_limit", modelConfig.minLengthToSpellCheck);
    general.read("diacritics", modelConfig.usesDiacritics);

    const ConfigSection nlp(config, "general/nlp");
    if (modelConfig.usesSpacy())
        nlp.read("modelname", modelConfig.spacyModel);
    nlp.read("disabled_components", modelConfig.disabledSpacyComponents);
    nlp.read("faster_spacy_tokenization", modelConfig.skipsSpacyPipeline);

    const ConfigSection preprocessing(config, "preprocessing");
    if (preprocessing["stopwords"].isArray())
        modelConfig.stopWords = jsonToStringList(preprocessing["stopwords"]);
    preprocessing.read("skip_stopwords", modelConfig.skipsStopWords);
    preprocessing.read("do_not_normalize", modelConfig.tagsNotNormalized);
    preprocessing.read("min_len_normalize", modelConfig.minLengthToNormalize);
    ConfigSection(config, "cdb_maker").read("name_versions", modelConfig.nameVersions);
}

void readComponentConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection components(config, "components");
    QStringList order{"tagging", "token_normalizing", "ner", "linking"};
    const QStringList defaultOrder = order;
    components.read("comp_order", order);
    if (order != defaultOrder)
        modelConfig.unsupportedComponents.push_back(
            {components.getMemberPath(),
             Tr::tr("needs its components run in the order %1, which Catscope cannot do").arg(order.join(", "))});

    for (const QString &componentName : defaultOrder) {
        const ConfigSection component(config, "components/" + componentName);
        QString name = "default";
        component.read("comp_name", name);
        if (componentName == "linking" && name == layout::twoStepLinkerName) {
            modelConfig.linkerOptions.linker = twoStepLinkerId;
        } else if (name != "default") {
            const UnsupportedComponent unsupportedComponent{
                component.getMemberPath(),
                Tr::tr("needs the %1 component “%2”, which Catscope cannot run").arg(componentName, name)};
            if (componentName == "linking")
                modelConfig.unsupportedLinker = unsupportedComponent;
            else
                modelConfig.unsupportedComponents.push_back(unsupportedComponent);
        }
    }
}

void readNerConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection ner(config, "components/ner");
    ner.read("min_name_len", modelConfig.minNameLength);
    ner.read("max_skip_tokens", modelConfig.maxSkippedTokens);
    ner.read("upper_case_limit_len", modelConfig.upperCaseLengthLimit);
    ner.read("check_upper_case_names", modelConfig.checkUpperCaseNames);
    ner.read("try_reverse_word_order", modelConfig.tryReverseWordOrder);
}

void readContextWindows(const ConfigSection &linking, ModelConfig &modelConfig)
{
    if (const QJsonValue sizes = linking["context_vector_sizes"]; !sizes.isUndefined()) {
        const std::vector<ContextWindow> defaultWindows = std::exchange(modelConfig.windows, {});
        if (!sizes.isObject() || std::size_t(sizes.toObject().size()) > maxWindows)
            linking.throwInvalidValue("context_vector_sizes");
        for (const QString &name : sizes.toObject().keys()) {
            const double size = linking.parseNumber("context_vector_sizes", sizes[name]);
            if (size < 0 || size > 100000)
                linking.throwInvalidValue("context_vector_sizes");
            const auto defaultWindow = std::ranges::find(defaultWindows, name.toStdString(), &ContextWindow::name);
            modelConfig.windows.push_back(
                {name.toStdString(), int(size), defaultWindow == defaultWindows.end() ? 0 : defaultWindow->weight});
        }
        std::ranges::stable_sort(modelConfig.windows, {}, &ContextWindow::size);
    }
    if (const QJsonValue weights = linking["context_vector_weights"]; !weights.isUndefined()) {
        for (ContextWindow &window : modelConfig.windows) {
            const QJsonValue weight = weights[toQString(window.name)];
            window.weight = weight.isUndefined() ? 0 : linking.parseNumber("context_vector_weights", weight);
        }
    }
}

void readLinkingConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection linking(config, "components/linking");
    readContextWindows(linking, modelConfig);
    linking.read("similarity_threshold", modelConfig.linkerOptions.threshold);
    linking.read("disamb_length_limit", modelConfig.disambiguationLengthLimit);
    linking.read("train_count_threshold", modelConfig.trainCountThreshold);
    linking.read("always_calculate_similarity", modelConfig.alwaysCalculateSimilarity);
    linking.read("context_ignore_center_tokens", modelConfig.ignoreCenterTokens);
    linking.read("filter_before_disamb", modelConfig.filterBeforeDisambiguation);
    linking.read("prefer_primary_name", modelConfig.primaryNameBoost);
    linking.read("prefer_frequent_concepts", modelConfig.frequencyBoost);
    QString thresholdType = "static";
    linking.read("similarity_threshold_type", thresholdType);
    modelConfig.dynamicThreshold = thresholdType == "dynamic";
    if (thresholdType != "static" && !modelConfig.dynamicThreshold)
        linking.throwInvalidValue("similarity_threshold_type");

    const ConfigSection filters(config, "components/linking/filters");
    filters.read("cuis", modelConfig.allowedCuis);
    filters.read("cuis_exclude", modelConfig.excludedCuis);

    const ConfigSection twoStepSection(config, "components/linking/additional");
    twoStepSection.read("alpha_midpoint", modelConfig.linkerOptions.midpoint);
    twoStepSection.read("alpha_sharpness", modelConfig.linkerOptions.sharpness);
    twoStepSection.read("type_learning_rate_coefficient", modelConfig.typeLearningRateFactor);
}

void readTrainingConfig(const QJsonObject &config, ModelConfig &modelConfig)
{
    const ConfigSection linking(config, "components/linking");
    linking.read("negative_probability", modelConfig.negativeProbability);
    linking.read("negative_ignore_punct_and_num", modelConfig.negativeSamplesRequireLetters);
    linking.read("calculate_dynamic_threshold", modelConfig.calculateDynamicThreshold);
    linking.read("devalue_linked_concepts", modelConfig.devalueLinkedConcepts);
    const QJsonValue optimizer = linking["optim"];
    if (optimizer["type"] == "standard")
        modelConfig.fixedLearningRate = linking.parseNumber("optim", optimizer["lr"]);
    modelConfig.baseLearningRate = optimizer["base_lr"].toDouble(modelConfig.baseLearningRate);
    modelConfig.minLearningRate = optimizer["min_lr"].toDouble(modelConfig.minLearningRate);
}

} // namespace

ModelConfig parseModelConfig(const QJsonObject &config)
{
    ModelConfig modelConfig;
    modelConfig.rawJson = config;
    readTokenizerConfig(config, modelConfig);
    readNormalizationConfig(config, modelConfig);
    readComponentConfig(config, modelConfig);
    readNerConfig(config, modelConfig);
    readLinkingConfig(config, modelConfig);
    readTrainingConfig(config, modelConfig);

    const ConfigSection output(config, "annotation_output");
    output.read("context_left", modelConfig.outputContextLeft);
    output.read("context_right", modelConfig.outputContextRight);
    output.read("lowercase_context", modelConfig.lowercaseOutputContext);
    return modelConfig;
}

} // namespace catscope
