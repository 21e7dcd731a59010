#pragma once

#include "ui/workspaces/study/study_page.h"

#include <QTimer>

class QCheckBox;
class QDateEdit;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace catscope {

/// Step 2: edits the rule that makes a patient positive, and the guidelines.
class PatientRulePage : public StudyPage {
    Q_OBJECT
public:
    explicit PatientRulePage(StudySession &study);

    StudyStepStatus getStatus() const override;
    void refresh() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A date that applies only while its box is checked.
    struct DateLimit {
        QCheckBox *checkBox = nullptr;
        QDateEdit *dateEdit = nullptr;

        QDate getDate() const;
        void showDate(QDate date) const;
    };

    DateLimit createDateLimit(const QString &text, const QString &name, QDate defaultDate);
    void saveRule();
    void saveGuidelines();
    void showCounts();

    QSpinBox *m_minCountBox;
    QCheckBox *m_historicalCheckBox;
    DateLimit m_firstDate;
    DateLimit m_lastDate;
    QLabel *m_descriptionLabel;
    QLabel *m_dataLabel;
    Table *m_countTable;
    QPlainTextEdit *m_guidelinesEdit;
    QTimer m_guidelinesTimer; ///< Active while the guidelines have unsaved changes.
};

} // namespace catscope
