#pragma once

#include "core/model/model_config.h"

#include <span>

namespace catscope {

/// A setting that changes links and can be edited without rebuilding the model. ModelEditor::setSetting() changes it.
struct LinkSetting {
    enum Type : std::uint8_t { Boolean, Integer, Number, Choice, List, WindowMap };

    /// The dotted path in MedCAT's config. The keys without a dot are Catscope's own.
    QString key;
    Type type = Boolean;
    double minValue = 0;
    double maxValue = 0;
    QJsonValue (*read)(const ModelConfig &config) = nullptr;
    /// `value` has the right type and range. Throws if it is invalid for another reason.
    void (*write)(ModelConfig &config, const QJsonValue &value) = nullptr;
    QStringList (*getChoices)() = nullptr;
    bool isLinkerOption = false; ///< Stored in LinkerOptions, and not in ModelDelta::changedSettings.

    /// The last segment of `key`, which is unique.
    QString getName() const { return key.section('.', -1); }
};

std::span<const LinkSetting> getLinkSettings();
/// `key` is a dotted path or any suffix of one, with or without the prefix "config.". Throws if there is no match.
const LinkSetting &findLinkSetting(const QString &key);

/// Sets `setting` in `config`, including its `rawJson`. Throws if `value` has the wrong type or is out of range.
void applySettingValue(ModelConfig &config, const LinkSetting &setting, const QJsonValue &value);

/// Parses JSON, or the output of formatSettingValue(). Throws if the result has the wrong type or is out of range.
QJsonValue parseSettingValue(const LinkSetting &setting, const QString &text);
/// Formats a list as "a, b" and a window map as "long: 18, short: 3".
QString formatSettingValue(const QJsonValue &value);

struct SettingChange {
    QString key;
    QJsonValue value;
};

/// Parses "KEY=VALUE". One window of a map is addressed as in "context_vector_weights.short=0.2".
SettingChange parseSettingChange(const QString &assignment);

} // namespace catscope
