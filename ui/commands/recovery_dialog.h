#pragma once

#include "core/project/backups.h"

#include <QDialog>

class QComboBox;

namespace catscope {

/// Lets the user choose how to recover a damaged project: from one of its backups, or from its readable rows.
class RecoveryDialog : public QDialog {
    Q_OBJECT
public:
    RecoveryDialog(const QString &errorMessage, const std::vector<ProjectBackup> &backups, QWidget *parent);

    /// Returns an empty string if the readable rows are chosen.
    QString getBackupPath() const;

private:
    QComboBox *m_sourceComboBox;
};

} // namespace catscope
