#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/errors/diagnosis_concordance.h"

namespace catscope {

/// Edits the settings that change links, and previews the edits together before they are applied.
class LinkSettingsPanel : public QWidget {
    Q_OBJECT
public:
    explicit LinkSettingsPanel(Session &session);

    /// `diagnosis` may be null. Edits that differ from its model's values are kept.
    void showDiagnosis(const DiagnosisPtr &diagnosis);

private:
    const LinkSetting *getCurrentSetting() const;
    QJsonValue getValue(const LinkSetting &setting) const;
    Cell createCell(int row, int column) const;
    ModelFix createFix() const;
    void showEditor();
    void editValue(const QString &text);
    void startPreview();

    Session &m_session;
    DiagnosisPtr m_diagnosis;
    std::map<QString, QJsonValue> m_edits; ///< By LinkSetting::key.

    Table *m_table;
    QLabel *m_descriptionLabel = createLabel({}, TextStyle::Muted, "linkSettingMeaning");
    QComboBox *m_choiceBox = createComboBox(tr("Value"), "settingChoice");
    QLineEdit *m_valueEdit = createLineEdit(tr("Value"), "settingValue");
    QLabel *m_previewLabel = createLabel({}, TextStyle::Plain, "settingsPreview");
    QPushButton *m_resetButton;
    QPushButton *m_applyButton;
    DiagnosisConcordance *m_changes = DiagnosisConcordance::createForChanges(m_session, "settingChanges");
    LatestJob m_previewJob{m_session.jobRunner, this};
};

} // namespace catscope
