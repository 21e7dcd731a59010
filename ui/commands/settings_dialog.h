#pragma once

#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;

namespace catscope {

class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Session &session, QWidget *parent);

    void accept() override;

private:
    void showTypes();
    /// Disables the fields that the concept sets or a work file determine.
    void disableStudyFields();
    /// Returns the settings entered in the form. Throws Error if a field is invalid.
    ProjectSettings parseSettings() const;
    /// Switches to the annotator whose name was entered, or renames the active one. Returns false if cancelled.
    bool applyAnnotatorName();

    Session &m_session;
    QLineEdit *m_name;
    QLineEdit *m_user;
    QPlainTextEdit *m_metaTasks;
    QLineEdit *m_relationLabels;
    QPlainTextEdit *m_assertionRules;
    QPlainTextEdit *m_cuis;
    Table *m_types;
    QLabel *m_filterLabel;
    QStringList m_checkedTypes;
    QCheckBox *m_blindReviewCheckBox;
    QCheckBox *m_onlineLearningCheckBox;
};

} // namespace catscope
