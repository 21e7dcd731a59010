// The remedies for a ProjectDamagedError. The project must not be open. Both functions keep the damaged file in the
// backup directory and put their result at `projectPath`. If they fail, the project file is unchanged.

#pragma once

#include "core/project/backups.h"

namespace catscope {

/// Replaces the project by a copy of the backup at `backupPath`, after verifying that.
void restoreBackup(const QString &projectPath, const QString &backupPath, const Progress &progress = {});

struct RecoveryReport {
    qint64 documentCount = 0;
    qint64 decisionCount = 0;
    /// Lower bounds: the damage can also hit the record of how many rows there were.
    qint64 lostDocumentCount = 0;
    qint64 lostDecisionCount = 0;
    qint64 reopenedDocumentCount = 0; ///< No longer complete, because they may have lost a decision.
    qint64 renamedDocumentCount = 0;  ///< The text is intact, but the name, patient id and date are lost.
    bool areSettingsLost = false;
    bool isModelVersionLost = false;

    QString formatSummary() const;
};

/// Replaces the project by one that has all rows that still match their checksums. Suggestions are dropped, to be
/// generated again. The history is kept, but its actions can no longer be undone.
RecoveryReport recoverReadableRows(const QString &projectPath, const Progress &progress = {});

} // namespace catscope
