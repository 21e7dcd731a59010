#pragma once

#include "core/project/edit.h"

namespace catscope {

/// A change of one row in the undo log of format 1. An empty object means that the row does not exist.
struct Format1Change {
    QString table;
    QJsonObject before;
    QJsonObject after;

    const QJsonObject &getRow() const { return after.isEmpty() ? before : after; }
};

struct Format1Action {
    QJsonObject entry; ///< The row of the `history` table.
    std::vector<Format1Change> changes;

    ActionState getState() const { return ActionState(entry["state"].toInt()); }
};

/// The decisions and undo log of a project of format 1, each by id. That format kept all decisions in one layer, so
/// only the log tells which were propagated or adjudicated.
struct Format1Log {
    std::map<qint64, QJsonObject> decisions;
    std::map<qint64, Format1Action> actions;

    /// Adds "propagated" to every state of a decision that a propagation wrote.
    void markPropagatedDecisions();
    /// Adds "annotator" to every state of a decision from its adjudication on, and restores the decision that the
    /// adjudication overwrote under an id from `nextDecisionId`, which is incremented.
    void separateAdjudicatedDecisions(qint64 &nextDecisionId);
};

/// Parses the id "BATCH:DOCUMENT:START:END" of a row of the table `settled`.
DocumentLocation parseFormat1AdjudicationKey(const QString &key);

/// Releases 0.1 and 0.2 left symlinked directories out of a pack's fingerprint. Returns the current fingerprint if the
/// pack of `reference` is unchanged, otherwise the stored one.
QString migrateFormat1Fingerprint(const Project &project, const ModelReference &reference);

} // namespace catscope
