#pragma once

#include "ui/workspaces/study/study_page.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace catscope {

/// Writes a work file for each annotator, merges the files, and shows each annotator's progress.
class WorkFilesPanel : public QWidget {
    Q_OBJECT
public:
    explicit WorkFilesPanel(StudySession &study);

    void refresh();

private:
    WorkFileOptions getOptions() const;
    void showPlan();
    void showProgress();
    void writeFiles();
    /// Merges the first of `paths`, then the rest. `reportLines` describe the files that are already merged.
    void mergeFiles(QStringList paths, ConflictPolicy policy, const QStringList &reportLines);
    bool confirmOverwrite(const MergeResult &result);
    void startOwnReview();

    StudySession &m_study;
    QLineEdit *m_namesEdit;
    QSpinBox *m_overlapBox;
    QCheckBox *m_blindCheckBox;
    QLabel *m_planLabel;
    QPushButton *m_writeButton;
    QPushButton *m_reviewButton;
    Table *m_progressTable;
    QLabel *m_reportLabel;
};

} // namespace catscope
