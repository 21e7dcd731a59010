#include "ui/commands/recovery_dialog.h"

#include "ui/widgets/widgets.h"

namespace catscope {

RecoveryDialog::RecoveryDialog(const QString &errorMessage, const std::vector<ProjectBackup> &backups, QWidget *parent)
    : QDialog(parent), m_sourceComboBox(createComboBox(tr("Recover from"), "recoverySource"))
{
    setWindowTitle(tr("Recover the project"));
    for (const ProjectBackup &backup : backups)
        m_sourceComboBox->addItem(tr("The backup of %1").arg(backup.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss")),
                                  backup.path);
    m_sourceComboBox->addItem(tr("The notes and decisions that can still be read"));
    const QString advice =
        backups.empty()
            ? tr("There is no backup. Catscope can keep everything that is still intact, and says what was lost.")
            : tr("A backup is whole, but lacks the decisions made after it. The readable part has the latest "
                 "decisions, but lacks whatever was damaged.");
    setContentLayout(this,
                     createVBox({createLabel(tr("The project is damaged"), TextStyle::Heading),
                                 createLabel(errorMessage, TextStyle::Muted, "damageMessage"),
                                 createLabel(advice + ' ' + tr("The damaged file is kept in the backup folder.")),
                                 m_sourceComboBox, Stretch(), createDialogButtons(this, tr("Recover"))}),
                     16);
    setMinimumWidth(560);
    m_sourceComboBox->setFocus();
}

QString RecoveryDialog::getBackupPath() const
{
    return m_sourceComboBox->currentData().toString();
}

} // namespace catscope
