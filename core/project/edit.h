#pragma once

#include "core/project/change_recorder.h"

namespace catscope {

/// Stored in the history table.
enum class ActionState : std::uint8_t { Done = 0, Undone = 1, Abandoned = 2, NotAnAction = 3 };

/// One undoable action. Every changed row is logged with its old and new values, so undo needs no action-specific code.
class Edit {
public:
    /// Runs `function` in one transaction. An edit that changes no row is rolled back and adds no history entry.
    static ChangeSet run(const Project &project, const QString &description, DocumentLocation location,
                         const std::function<void(Edit &)> &function);

    /// Like run(), but adds the changes to the newest undoable action, so that one undo reverts both. Does nothing if
    /// there is none, or if an action can be redone.
    static ChangeSet amendLastAction(const Project &project, const std::function<void(Edit &)> &function);

    const Project &getProject() const { return m_project; }

    /// The annotator who was active when the edit started.
    AnnotatorId getAnnotatorId() const { return m_recorder.getAnnotatorId(); }

    /// Inserts or replaces `row`, whose table must be logged, and returns its integer id. Id 0 is assigned a new one.
    qint64 putRow(StoredRow row);
    void removeRow(const TableSchema &table, const QVariant &id);

    /// Stores `annotation` with the current user and time, unless it equals the stored decision, and returns its id.
    /// It goes into the active annotator's layer, or into the adjudicated layer if its span has been adjudicated.
    qint64 putDecision(DocumentId documentId, ReviewAnnotation annotation);
    /// Marks the document as complete, or as incomplete, for the active annotator.
    void putCompletion(DocumentId documentId, bool isComplete);
    void putSettings(const ProjectSettings &settings) { putSettingsValue(u"project"_s, settings.toJson()); }
    void putSettingsValue(const QString &id, const QJsonObject &value);

private:
    Edit(const Project &project, qint64 actionId) : m_project(project), m_actionId(actionId), m_recorder(project) {}
    void logChange(const TableSchema &table, const std::optional<StoredRow> &before,
                   const std::optional<StoredRow> &after);

    const Project &m_project;
    qint64 m_actionId;
    bool m_hasChanges = false;
    ChangeRecorder m_recorder;
};

/// Appends an entry to the history, and returns its id. Call it inside a transaction.
qint64 addHistoryEntry(const Project &project, const QString &description, ActionState state,
                       DocumentLocation location = {});

struct HistoryEntry {
    qint64 id = 0;
    QString time;
    QString user;
    QString description;
    ActionState state = ActionState::Done;
    DocumentLocation location;
};

/// Loads the audit trail, newest first. Undo and redo append entries; entries are never deleted.
std::vector<HistoryEntry> loadHistory(const Project &project);
std::optional<HistoryEntry> findNextUndo(const Project &project);
std::optional<HistoryEntry> findNextRedo(const Project &project);
/// True if the action `actionId` exists and has not been undone.
bool isActionDone(const Project &project, qint64 actionId);
qint64 countChangedRows(const Project &project, const HistoryEntry &action);
ChangeSet undo(const Project &project);
ChangeSet redo(const Project &project);

} // namespace catscope
