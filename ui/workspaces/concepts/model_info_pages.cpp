#include "ui/workspaces/concepts/model_info_pages.h"

#include "core/base/json.h"
#include "core/model/model_description.h"
#include "core/pack/layout.h"
#include "ui/model_widgets/config_descriptions.h"

#include <QPlainTextEdit>

namespace catscope {
namespace {

QString formatConfigValue(const QJsonValue &value)
{
    constexpr qsizetype maxItemCount = 50;
    if (value.toArray().size() > maxItemCount)
        return Tr::tr("%Ln item(s)", nullptr, int(value.toArray().size()));
    return value.isString() ? value.toString() : toCompactJsonString(value);
}

void flattenConfig(const QJsonObject &object, const QString &prefix, QMap<QString, QString> &values)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString path = prefix + entry.key();
        if (entry.value().isObject() && getConfigDescription(path).isEmpty())
            flattenConfig(entry.value().toObject(), path + '.', values);
        else
            values[path] = formatConfigValue(entry.value());
    }
}

QStringList formatJsonOutline(const QJsonValue &value, const QString &indent)
{
    QStringList lines;
    for (const QString &key : value.toObject().keys()) {
        if (value[key].isObject() || value[key][0].isObject())
            lines += QStringList{indent + key + ':'} + formatJsonOutline(value[key], indent + "    ");
        else
            lines.append(
                indent + key + ": " +
                (value[key].isArray() ? jsonToStringList(value[key]).join(", ") : formatConfigValue(value[key])));
    }
    for (const QJsonValue &item : value.toArray())
        lines += formatJsonOutline(item, indent);
    return lines;
}

} // namespace

ModelInfoPages::ModelInfoPages()
    : m_card(new QPlainTextEdit),
      m_configTable(new Table("settings", tr("Settings"), {{tr("Setting")}, {tr("Value"), 22}})),
      m_configPage(createPanel(
          createVBox({ExpandingWidget{m_configTable}, m_descriptionLabel,
                      createLabel(tr("Edit and preview the settings that change links under Errors > Settings."),
                                  TextStyle::Muted)})))
{
    m_card->setObjectName("modelCard");
    m_card->setAccessibleName(tr("Model card"));
    m_card->setReadOnly(true);
    m_descriptionLabel->setMinimumHeight(m_descriptionLabel->fontMetrics().height() * 4);
    m_descriptionLabel->setAlignment(Qt::AlignTop);
    connect(m_configTable, &Table::currentRowChanged, this, [this](int row) {
        const QString description = getConfigDescription(m_keys.value(row));
        m_descriptionLabel->setText(m_keys.value(row) + '\n' +
                                    (description.isEmpty()
                                         ? tr("Not one of MedCAT’s own settings. It is kept, and has no effect here.")
                                         : description));
    });
}

QWidget *ModelInfoPages::getCardPage() const
{
    return m_card;
}

void ModelInfoPages::showModel(const Model &model)
{
    const QJsonValue modelInfo = buildModelDescription(model);
    const QJsonValue counts = modelInfo["counts"];
    QStringList lines{model.getSource().path,
                      tr("Version %1").arg(model.getVersion()),
                      {},
                      tr("%L1 concepts, of which %L2 are trained; %L3 names; %L4 types.")
                          .arg(counts["concepts"].toInteger())
                          .arg(counts["trained_concepts"].toInteger())
                          .arg(counts["names"].toInteger())
                          .arg(counts["types"].toInteger()),
                      tr("%L1 word vectors of %L2 dimensions.")
                          .arg(counts["words_with_vectors"].toInteger())
                          .arg(counts["dimensions"].toInteger()),
                      {},
                      tr("Run: %1.").arg(jsonToStringList(modelInfo["run"]).join(", "))};
    for (const QJsonValue &component : modelInfo["not_run"].toArray())
        lines.append(tr("Not run: %1, %2.").arg(component["part"].toString(), component["reason"].toString()));
    if (!model.getDelta().log.isEmpty())
        lines += QStringList{QString(), tr("Changes since the pack was opened")} + model.getDelta().log;
    m_card->setPlainText(
        (lines + QStringList{QString(), tr("The pack’s own card")} + formatJsonOutline(model.getSource().modelCard, {}))
            .join('\n'));

    QJsonObject config = model.getConfig().rawJson;
    config.remove("meta"); // Already displayed on the model card page.
    QMap<QString, QString> values;
    flattenConfig(config, {}, values);
    const LinkerOptions &options = model.getConfig().linkerOptions;
    const QString linkingPrefix = "components.linking.";
    values.remove(linkingPrefix + "additional");
    values[linkingPrefix + "comp_name"] =
        options.getMedCatLinker() == twoStepLinkerId ? layout::twoStepLinkerName : "default";
    values[linkingPrefix + "similarity_threshold"] = QString::number(options.threshold);
    values[linkingPrefix + "additional.alpha_midpoint"] = QString::number(options.midpoint);
    values[linkingPrefix + "additional.alpha_sharpness"] = QString::number(options.sharpness);
    m_keys = values.keys();
    std::ranges::stable_partition(m_keys, [](const QString &key) { return key.startsWith("components."); });
    QList<QList<Cell>> rows;
    for (const QString &key : std::as_const(m_keys)) {
        rows.append({QString(key).remove("components."), values[key]});
        rows.last()[0].toolTip = getConfigDescription(key);
    }
    m_configTable->setRows(rows);
    m_configTable->setCurrentRow(0);
}

} // namespace catscope
