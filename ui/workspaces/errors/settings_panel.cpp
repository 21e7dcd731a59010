#include "ui/workspaces/errors/settings_panel.h"

#include "ui/model_widgets/config_descriptions.h"
#include "ui/widgets/focus.h"

namespace catscope {

LinkSettingsPanel::LinkSettingsPanel(Session &session)
    : m_session(session),
      m_table(new Table("linkSettings", tr("Settings that change links"), {{tr("Setting")}, {tr("Value"), 16}})),
      m_resetButton(createButton(tr("Reset"), "resetSettings", this,
                                 [this] {
                                     m_edits.clear();
                                     startPreview();
                                 })),
      m_applyButton(markPrimary(createButton(tr("Apply to the model"), "applySettings", this, [this] {
          m_applyButton->setEnabled(false);
          applyFix(m_session, *m_diagnosis, createFix());
      })))
{
    m_valueEdit->setMaxLength(std::numeric_limits<int>::max()); // The default would truncate a long list of CUIs.
    m_descriptionLabel->setMinimumHeight(4 * fontMetrics().height());
    m_descriptionLabel->setAlignment(Qt::AlignTop);
    m_previewLabel->setMinimumHeight(2 * fontMetrics().height());
    m_table->setRows(getLinkSettings().size(), [this](int row, int column) { return createCell(row, column); });
    QWidget *editor =
        createPanel(createVBox({ExpandingWidget{m_table}, m_choiceBox, m_valueEdit, m_descriptionLabel}), 8);
    QWidget *preview =
        createPanel(createVBox({createHBox({ExpandingWidget{m_previewLabel}, m_resetButton, m_applyButton}),
                                ExpandingWidget{m_changes}}),
                    8);
    setContentLayout(this,
                     createVBox({createSplitter({editor, preview}, {48 * fontMetrics().horizontalAdvance('0'), 0})}));
    setInitialFocus(this, m_table);

    connect(m_table, &Table::currentRowChanged, this, &LinkSettingsPanel::showEditor);
    connect(m_table, &Table::rowActivated, this, [this] {
        (m_choiceBox->isHidden() ? static_cast<QWidget *>(m_valueEdit) : m_choiceBox)->setFocus();
        m_valueEdit->selectAll();
    });
    connect(m_choiceBox, &QComboBox::textActivated, this, &LinkSettingsPanel::editValue);
    connect(m_valueEdit, &QLineEdit::editingFinished, this, [this] {
        if (m_valueEdit->isModified())
            editValue(m_valueEdit->text());
    });
    m_table->setCurrentRow(0);
    startPreview();
}

void LinkSettingsPanel::showDiagnosis(const DiagnosisPtr &diagnosis)
{
    m_diagnosis = diagnosis;
    std::erase_if(m_edits, [&](const auto &edit) {
        return diagnosis && findLinkSetting(edit.first).read(diagnosis->getModel().getConfig()) == edit.second;
    });
    startPreview();
}

const LinkSetting *LinkSettingsPanel::getCurrentSetting() const
{
    const auto row = std::size_t(m_table->getCurrentRow());
    return m_diagnosis && row < getLinkSettings().size() ? &getLinkSettings()[row] : nullptr;
}

QJsonValue LinkSettingsPanel::getValue(const LinkSetting &setting) const
{
    const auto edit = m_edits.find(setting.key);
    return edit == m_edits.end() ? setting.read(m_diagnosis->getModel().getConfig()) : edit->second;
}

Cell LinkSettingsPanel::createCell(int row, int column) const
{
    constexpr qsizetype maxValueLength = 200;
    const LinkSetting &setting = getLinkSettings()[std::size_t(row)];
    Cell cell(column == 0   ? setting.getName()
              : m_diagnosis ? formatSettingValue(getValue(setting)).left(maxValueLength)
                            : QString());
    cell.isBold = m_edits.contains(setting.key);
    if (column == 0)
        cell.toolTip = getConfigDescription(setting.key);
    return cell;
}

ModelFix LinkSettingsPanel::createFix() const
{
    std::vector<SettingChange> changes;
    changes.reserve(m_edits.size());
    for (const auto &[key, value] : m_edits)
        changes.push_back({key, value});
    return createSettingsFix(changes);
}

void LinkSettingsPanel::showEditor()
{
    const LinkSetting *setting = getCurrentSetting();
    const QStringList choices = !setting                                ? QStringList()
                                : setting->type == LinkSetting::Boolean ? QStringList{"false", "true"}
                                : setting->type == LinkSetting::Choice  ? setting->getChoices()
                                                                        : QStringList();
    const QString text = setting ? formatSettingValue(getValue(*setting)) : QString();
    m_valueEdit->setText(text);
    m_valueEdit->setEnabled(setting != nullptr);
    m_valueEdit->setVisible(choices.isEmpty());
    m_choiceBox->clear();
    m_choiceBox->addItems(choices);
    m_choiceBox->setCurrentText(text);
    m_choiceBox->setVisible(!choices.isEmpty());
    m_descriptionLabel->setText(setting ? getConfigDescription(setting->key) : QString());
}

void LinkSettingsPanel::editValue(const QString &text)
{
    const LinkSetting *setting = getCurrentSetting();
    if (!setting)
        return;
    try {
        ModelEditor editor(m_diagnosis->getModel());
        editor.setSetting(setting->key, parseSettingValue(*setting, text));
        const Model &model = editor.getWorkingCopy();
        requireTrainedFor(model, model.getConfig().linkerOptions.linker);
        m_edits[setting->key] = setting->read(model.getConfig());
    } catch (const Error &error) {
        m_choiceBox->setCurrentText(formatSettingValue(getValue(*setting)));
        return m_descriptionLabel->setText(tr("Not changed. %1").arg(error.getMessage()));
    }
    showDiagnosis(m_diagnosis);
}

void LinkSettingsPanel::startPreview()
{
    m_previewJob.cancel();
    m_table->refresh();
    showEditor();
    m_changes->clear();
    m_changes->setEmptyText(m_edits.empty() ? tr("Select a setting and change its value. The links that would change "
                                                 "are listed here, and the model stays as it is until you apply.")
                                            : QString());
    m_previewLabel->clear();
    m_resetButton->setEnabled(!m_edits.empty());
    m_applyButton->setEnabled(false);
    if (!m_diagnosis || m_edits.empty())
        return;
    const ModelFix fix = createFix();
    m_previewLabel->setText(fix.title);
    const auto task = [diagnosis = m_diagnosis, fix](const Progress &progress) {
        return std::make_shared<const FixPreview>(
            previewFix(diagnosis->getAnalysis(), fix, diagnosis->getRequest().threadCount, progress));
    };
    m_previewJob.start(tr("Previewing the settings"), task,
                       [this, title = fix.title](const std::shared_ptr<const FixPreview> &preview) {
                           m_previewLabel->setText(title + '\n' +
                                                   formatPreviewSummary(m_diagnosis->getAnalysis(), *preview));
                           m_changes->showChanges(m_diagnosis, preview);
                           m_applyButton->setEnabled(true);
                       });
}

} // namespace catscope
