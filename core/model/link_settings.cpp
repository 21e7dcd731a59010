#include "core/model/link_settings.h"

#include "core/base/json.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace catscope {
namespace {

constexpr double maxIntegerSetting = 100000;

template <typename Value>
constexpr LinkSetting::Type settingTypeOf = std::is_same_v<Value, bool>     ? LinkSetting::Boolean
                                            : std::is_same_v<Value, int>    ? LinkSetting::Integer
                                            : std::is_same_v<Value, double> ? LinkSetting::Number
                                                                            : LinkSetting::List;

template <auto Field>
LinkSetting bindConfigField(const QString &key, double minValue = 0, double maxValue = maxIntegerSetting)
{
    using Value = std::remove_cvref_t<decltype(ModelConfig().*Field)>;
    return {key,
            settingTypeOf<Value>,
            minValue,
            maxValue,
            [](const ModelConfig &config) { return QJsonValue::fromVariant(config.*Field); },
            [](ModelConfig &config, const QJsonValue &value) { config.*Field = value.toVariant().value<Value>(); }};
}

template <auto Field>
LinkSetting bindLinkerOption(const QString &key, double minValue, double maxValue)
{
    return {key,
            LinkSetting::Number,
            minValue,
            maxValue,
            [](const ModelConfig &config) { return QJsonValue(config.linkerOptions.*Field); },
            [](ModelConfig &config, const QJsonValue &value) { config.linkerOptions.*Field = value.toDouble(); },
            nullptr,
            true};
}

template <auto Field>
QJsonValue readWindowMap(const ModelConfig &config)
{
    QJsonObject values;
    for (const ContextWindow &window : config.windows)
        values[toQString(window.name)] = window.*Field;
    return values;
}

template <auto Field>
void writeWindowMap(ModelConfig &config, const QJsonValue &values)
{
    for (const QString &name : values.toObject().keys()) {
        const auto window = std::ranges::find(config.windows, name.toStdString(), &ContextWindow::name);
        if (window == config.windows.end())
            throw Error(Tr::tr("the model has no window “%1”").arg(name));
        (*window).*Field = values[name].toVariant().value<std::remove_cvref_t<decltype((*window).*Field)>>();
    }
}

void writeWindowSizes(ModelConfig &config, const QJsonValue &sizes)
{
    writeWindowMap<&ContextWindow::size>(config, sizes);
    // Vectors are stored in the order of the windows, which a pack's reader sorts by size and then by name.
    if (!std::ranges::is_sorted(config.windows, {},
                                [](const ContextWindow &window) { return std::tie(window.size, window.name); }))
        throw Error(Tr::tr("the windows must keep their order by size"));
}

void writeWordsToSkip(ModelConfig &config, const QJsonValue &patterns)
{
    config.wordsToSkip = jsonToStringList(patterns);
    if (!QRegularExpression(config.wordsToSkip.join('|')).isValid())
        throw Error(Tr::tr("each item must be a valid regular expression"));
}

LinkSetting createLinkerSetting()
{
    return {.key = "linker",
            .type = LinkSetting::Choice,
            .read = [](const ModelConfig &config) { return QJsonValue(getLinkerName(config.linkerOptions.linker)); },
            .write =
                [](ModelConfig &config, const QJsonValue &name) {
                    config.linkerOptions = config.linkerOptions.withLinker(parseStoredLinkerName(name.toString()));
                    config.unsupportedLinker.reset();
                },
            .getChoices = getLinkerNames,
            .isLinkerOption = true};
}

LinkSetting createThresholdTypeSetting(const QString &key)
{
    return {
        .key = key,
        .type = LinkSetting::Choice,
        .read = [](const ModelConfig &config) { return QJsonValue(config.dynamicThreshold ? "dynamic" : "static"); },
        .write = [](ModelConfig &config, const QJsonValue &type) { config.dynamicThreshold = type == "dynamic"; },
        .getChoices = [] { return QStringList{"static", "dynamic"}; }};
}

/// An empty list stands for spaCy's stop words, which MedCAT stores as None.
LinkSetting createStopWordsSetting(const QString &key)
{
    return {.key = key,
            .type = LinkSetting::List,
            .read =
                [](const ModelConfig &config) {
                    return config.stopWords ? QJsonValue::fromVariant(*config.stopWords) : QJsonValue();
                },
            .write =
                [](ModelConfig &config, const QJsonValue &words) {
                    config.stopWords =
                        words.toArray().isEmpty() ? std::nullopt : std::optional(jsonToStringList(words));
                }};
}

std::vector<LinkSetting> createLinkSettings()
{
    const QString linking = "components.linking.";
    const QString ner = "components.ner.";
    LinkSetting wordsToSkip = bindConfigField<&ModelConfig::wordsToSkip>("preprocessing.words_to_skip");
    wordsToSkip.write = writeWordsToSkip;
    return {createLinkerSetting(),
            bindLinkerOption<&LinkerOptions::threshold>(linking + "similarity_threshold", -10, 10),
            createThresholdTypeSetting(linking + "similarity_threshold_type"),
            bindLinkerOption<&LinkerOptions::minProbability>("min_probability", 0, 1),
            bindLinkerOption<&LinkerOptions::midpoint>(linking + "additional.alpha_midpoint", -10, 10),
            bindLinkerOption<&LinkerOptions::sharpness>(linking + "additional.alpha_sharpness", 0, 1000),
            bindConfigField<&ModelConfig::primaryNameBoost>(linking + "prefer_primary_name", 0, 10),
            bindConfigField<&ModelConfig::frequencyBoost>(linking + "prefer_frequent_concepts", 0, 10),
            bindConfigField<&ModelConfig::disambiguationLengthLimit>(linking + "disamb_length_limit"),
            bindConfigField<&ModelConfig::trainCountThreshold>(linking + "train_count_threshold"),
            bindConfigField<&ModelConfig::alwaysCalculateSimilarity>(linking + "always_calculate_similarity"),
            bindConfigField<&ModelConfig::ignoreCenterTokens>(linking + "context_ignore_center_tokens"),
            {linking + "context_vector_sizes", LinkSetting::WindowMap, 0, maxIntegerSetting,
             readWindowMap<&ContextWindow::size>, writeWindowSizes},
            {linking + "context_vector_weights", LinkSetting::WindowMap, -10, 10, readWindowMap<&ContextWindow::weight>,
             writeWindowMap<&ContextWindow::weight>},
            bindConfigField<&ModelConfig::filterBeforeDisambiguation>(linking + "filter_before_disamb"),
            bindConfigField<&ModelConfig::allowedCuis>(linking + "filters.cuis"),
            bindConfigField<&ModelConfig::excludedCuis>(linking + "filters.cuis_exclude"),
            bindConfigField<&ModelConfig::minNameLength>(ner + "min_name_len"),
            bindConfigField<&ModelConfig::upperCaseLengthLimit>(ner + "upper_case_limit_len"),
            bindConfigField<&ModelConfig::checkUpperCaseNames>(ner + "check_upper_case_names"),
            bindConfigField<&ModelConfig::maxSkippedTokens>(ner + "max_skip_tokens", 0, 100),
            bindConfigField<&ModelConfig::tryReverseWordOrder>(ner + "try_reverse_word_order"),
            bindConfigField<&ModelConfig::showNestedEntities>("general.show_nested_entities"),
            bindConfigField<&ModelConfig::checksSpelling>("general.spell_check"),
            bindConfigField<&ModelConfig::usesDeepSpellCheck>("general.spell_check_deep"),
            bindConfigField<&ModelConfig::minLengthToSpellCheck>("general.spell_check_len_limit"),
            bindConfigField<&ModelConfig::usesDiacritics>("general.diacritics"),
            bindConfigField<&ModelConfig::minLengthToNormalize>("preprocessing.min_len_normalize"),
            bindConfigField<&ModelConfig::tagsNotNormalized>("preprocessing.do_not_normalize"),
            bindConfigField<&ModelConfig::skipsStopWords>("preprocessing.skip_stopwords"),
            createStopWordsSetting("preprocessing.stopwords"),
            wordsToSkip,
            bindConfigField<&ModelConfig::keptPunctuation>("preprocessing.keep_punct")};
}

bool isValidSettingValue(const LinkSetting &setting, const QJsonValue &value)
{
    const auto isInRange = [&](const QJsonValue &number) {
        return number.isDouble() && number.toDouble() >= setting.minValue && number.toDouble() <= setting.maxValue;
    };
    switch (setting.type) {
    case LinkSetting::Boolean: return value.isBool();
    case LinkSetting::Integer: return isInRange(value) && value.toDouble() == std::round(value.toDouble());
    case LinkSetting::Number: return isInRange(value);
    case LinkSetting::Choice: return setting.getChoices().contains(value.toString());
    case LinkSetting::List: return (value.isArray() || value.isNull()) && !jsonToStringList(value).contains(QString());
    case LinkSetting::WindowMap:
        return value.isObject() && std::ranges::all_of(value.toObject().keys(),
                                                       [&](const QString &name) { return isInRange(value[name]); });
    }
    return false;
}

void validateSettingValue(const LinkSetting &setting, const QJsonValue &value)
{
    if (isValidSettingValue(setting, value))
        return;
    const QString range = Tr::tr("from %1 to %2").arg(setting.minValue).arg(setting.maxValue);
    const std::array expectations{
        Tr::tr("expected true or false"),
        Tr::tr("expected an integer %1").arg(range),
        Tr::tr("expected a number %1").arg(range),
        Tr::tr("expected one of %1").arg(setting.getChoices ? setting.getChoices().join(", ") : QString()),
        Tr::tr("expected a comma-separated list or a JSON array of strings"),
        Tr::tr("expected pairs such as “short: 3, long: 18”, with numbers %1").arg(range)};
    throw Error(setting.getName(), expectations.at(setting.type));
}

QJsonValue parseSettingNumber(const QString &text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(text);
}

QJsonValue parseSettingText(LinkSetting::Type type, const QString &text)
{
    if (text.startsWith('[') || text.startsWith('{'))
        return parseJson(text.toUtf8());
    static const QRegularExpression separator(R"(\s*,\s*)");
    const QStringList items = text.split(separator, Qt::SkipEmptyParts);
    if (type == LinkSetting::List)
        return QJsonArray::fromStringList(items);
    if (type == LinkSetting::WindowMap) {
        QJsonObject values;
        for (const QString &item : items)
            values[item.section(':', 0, 0).trimmed()] = parseSettingNumber(item.section(':', 1));
        return values;
    }
    if (const QString keyword = text.toLower(); keyword == u"true" || keyword == u"false")
        return keyword == u"true";
    return parseSettingNumber(text);
}

const LinkSetting *findSettingBySuffix(const QString &key)
{
    const auto settings = getLinkSettings();
    const auto setting = std::ranges::find_if(
        settings, [&](const LinkSetting &entry) { return QString(".config." + entry.key).endsWith('.' + key); });
    return setting == settings.end() ? nullptr : &*setting;
}

} // namespace

std::span<const LinkSetting> getLinkSettings()
{
    static const std::vector<LinkSetting> settings = createLinkSettings();
    return settings;
}

const LinkSetting &findLinkSetting(const QString &key)
{
    if (const LinkSetting *setting = findSettingBySuffix(key))
        return *setting;
    QStringList names;
    for (const LinkSetting &setting : getLinkSettings())
        names.append(setting.getName());
    throw Error(Tr::tr("“%1” is not an editable setting; expected one of %2").arg(key, names.join(", ")));
}

void applySettingValue(ModelConfig &config, const LinkSetting &setting, const QJsonValue &value)
{
    validateSettingValue(setting, value);
    ModelConfig changedConfig = config;
    withErrorContext(setting.getName(), [&] { setting.write(changedConfig, value); });
    if (!setting.isLinkerOption)
        setNestedJsonValue(changedConfig.rawJson, setting.key.split('.'), setting.read(changedConfig));
    config = std::move(changedConfig);
}

QJsonValue parseSettingValue(const LinkSetting &setting, const QString &text)
{
    QJsonValue value =
        withErrorContext(setting.getName(), [&] { return parseSettingText(setting.type, text.trimmed()); });
    validateSettingValue(setting, value);
    return value;
}

QString formatSettingValue(const QJsonValue &value)
{
    QStringList items = jsonToStringList(value);
    // These items would not survive parseSettingValue() as a comma-separated list.
    static const QRegularExpression reservedCharacters(R"([,\[{]|^\s|\s$)");
    if (value.isBool() || value.isDouble() || !items.filter(reservedCharacters).isEmpty())
        return toCompactJsonString(value);
    for (const QString &name : value.toObject().keys())
        items.append(name + ": " + jsonToString(value[name]));
    return value.toString(items.join(", "));
}

SettingChange parseSettingChange(const QString &assignment)
{
    if (!assignment.contains('='))
        throw Error(Tr::tr("“%1” is not of the form KEY=VALUE").arg(assignment));
    const QString key = assignment.section('=', 0, 0).trimmed();
    const QString text = assignment.section('=', 1);
    if (const LinkSetting *parent = findSettingBySuffix(key.section('.', 0, -2));
        parent && parent->type == LinkSetting::WindowMap && key.contains('.'))
        return {parent->key, parseSettingValue(*parent, key.section('.', -1) + ':' + text)};
    const LinkSetting &setting = findLinkSetting(key);
    return {setting.key, parseSettingValue(setting, text)};
}

} // namespace catscope
