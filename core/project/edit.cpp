#include "core/project/edit.h"

#include "core/project/phrase_decisions.h"
#include "core/project/schema.h"

namespace catscope {
namespace {

class EmptyEditException : public std::exception {};

HistoryEntry historyEntryFromRow(const StoredRow &row)
{
    return {row.getInteger("id"),
            row.getString("time"),
            row.getString("user"),
            row.getString("description"),
            ActionState(row.getInt("state")),
            {row.getInteger("document"), getRowSpan(row)}};
}

std::optional<HistoryEntry> findHistoryEntry(const Project &project, ActionState state, const QString &order)
{
    const std::vector<StoredRow> rows = queryRows(project.getDatabase(), getProjectTables().history,
                                                  u"WHERE state = ? ORDER BY id %1 LIMIT 1"_s.arg(order), {int(state)});
    return rows.empty() ? std::nullopt : std::optional(historyEntryFromRow(rows.front()));
}

void setActionState(const Database &database, StoredRow action, ActionState state)
{
    action.setValue("state", int(state));
    replaceRow(database, action);
}

void replayChange(const Database &database, const StoredRow &change, bool isUndo, ChangeRecorder &recorder)
{
    const TableSchema *table = getProjectTables().findLoggedTable(change.getString("in_table"));
    if (!table)
        database.throwDamaged(Tr::tr("the undo log names an unknown table"));
    const QJsonObject newValues = change.getJson(isUndo ? "before" : "after");
    const bool isDeleted = newValues.isEmpty();
    const StoredRow row =
        StoredRow::fromJson(*table, isDeleted ? change.getJson(isUndo ? "after" : "before") : newValues);
    if (!isDeleted)
        replaceRow(database, row);
    else if (const std::optional<StoredRow> storedRow = findRow(database, *table, row.getId()))
        deleteRow(database, *storedRow);
    recorder.recordChange(row, isDeleted);
}

ChangeSet replayAction(const Project &project, bool isUndo)
{
    const Database &database = project.getDatabase();
    ChangeSet changes;
    database.runTransaction([&] {
        const auto action = isUndo ? findNextUndo(project) : findNextRedo(project);
        if (!action)
            return;
        ChangeRecorder recorder(project);
        std::vector<StoredRow> loggedChanges = loadRows(database, getProjectTables().changes, action->id);
        if (isUndo)
            std::ranges::reverse(loggedChanges);
        for (const StoredRow &change : loggedChanges)
            replayChange(database, change, isUndo, recorder);
        setActionState(database, loadRow(database, getProjectTables().history, action->id),
                       isUndo ? ActionState::Undone : ActionState::Done);
        addHistoryEntry(project, (isUndo ? Tr::tr("Undo: %1") : Tr::tr("Redo: %1")).arg(action->description),
                        ActionState::NotAnAction, action->location);
        changes = recorder.finish(action->location);
        changes.isReplay = true;
    });
    if (changes.isSettingsChanged)
        project.reloadUser();
    return changes;
}

} // namespace

qint64 addHistoryEntry(const Project &project, const QString &description, ActionState state, DocumentLocation location)
{
    return insertRow(project.getDatabase(), StoredRow(getProjectTables().history, {{"time", getCurrentTimestamp()},
                                                                                   {"user", project.getUser()},
                                                                                   {"description", description},
                                                                                   {"state", int(state)},
                                                                                   {"document", location.documentId},
                                                                                   {"start", location.span.start},
                                                                                   {"end", location.span.end}}));
}

ChangeSet Edit::run(const Project &project, const QString &description, DocumentLocation location,
                    const std::function<void(Edit &)> &function)
{
    const Database &database = project.getDatabase();
    ChangeSet changes;
    try {
        database.runTransaction([&] {
            for (const StoredRow &action :
                 queryRows(database, getProjectTables().history, u"WHERE state = ?"_s, {int(ActionState::Undone)}))
                setActionState(database, action, ActionState::Abandoned);
            Edit edit(project, addHistoryEntry(project, description, ActionState::Done, location));
            function(edit);
            if (!edit.m_hasChanges)
                throw EmptyEditException();
            changes = edit.m_recorder.finish(location);
        });
    } catch (const EmptyEditException &) {
        return {};
    }
    return changes;
}

ChangeSet Edit::amendLastAction(const Project &project, const std::function<void(Edit &)> &function)
{
    ChangeSet changes;
    project.getDatabase().runTransaction([&] {
        if (const auto action = findNextUndo(project); action && !findNextRedo(project)) {
            Edit edit(project, action->id);
            function(edit);
            changes = edit.m_recorder.finish({});
        }
    });
    return changes;
}

void Edit::logChange(const TableSchema &table, const std::optional<StoredRow> &before,
                     const std::optional<StoredRow> &after)
{
    insertRow(m_project.getDatabase(),
              StoredRow(getProjectTables().changes, {{"action", m_actionId},
                                                     {"in_table", table.name},
                                                     {"before", before ? before->toJson() : QJsonObject()},
                                                     {"after", after ? after->toJson() : QJsonObject()}}));
    m_hasChanges = true;
    if (before && &table == &getProjectTables().decisions)
        removeUnsupportedRules(*this, annotationFromRow(*before),
                               after ? std::optional(annotationFromRow(*after)) : std::nullopt);
}

qint64 Edit::putRow(StoredRow row)
{
    const Database &database = m_project.getDatabase();
    const bool needsId = row.getId().typeId() == QMetaType::LongLong && row.getInteger("id") == 0;
    const std::optional<StoredRow> before = needsId ? std::nullopt : findRow(database, row.getTable(), row.getId());
    if (before == row)
        return row.getInteger("id");
    if (before)
        deleteRow(database, *before);
    const qint64 id = insertRow(database, row);
    if (needsId)
        row.setValue("id", id);
    logChange(row.getTable(), before, row);
    m_recorder.recordChange(row, false);
    return id;
}

void Edit::removeRow(const TableSchema &table, const QVariant &id)
{
    if (const std::optional<StoredRow> row = findRow(m_project.getDatabase(), table, id)) {
        deleteRow(m_project.getDatabase(), *row);
        logChange(table, row, std::nullopt);
        m_recorder.recordChange(*row, true);
    }
}

qint64 Edit::putDecision(DocumentId documentId, ReviewAnnotation annotation)
{
    const std::optional<StoredRow> before =
        annotation.isSuggestion() ? std::nullopt
                                  : findRow(m_project.getDatabase(), getProjectTables().decisions, annotation.id);
    const bool isAdjudicatedSpan = m_project.loadAdjudicatedSpans(documentId).contains(annotation.span);
    const AnnotatorId newLayerId = isAdjudicatedSpan ? adjudicatedLayerId : getAnnotatorId();
    const AnnotatorId layerId = before ? before->getInteger("annotator") : newLayerId;
    if (layerId != newLayerId && layerId != adjudicatedLayerId) {
        throw Error(isAdjudicatedSpan
                        ? Tr::tr("This span has been adjudicated; change the adjudicated decision instead.")
                        : Tr::tr("This decision belongs to another annotator."));
    }
    annotation.suggestedMetaAnnotations.removeIf(
        [&annotation](const auto &entry) { return annotation.metaAnnotations.contains(entry.key()); });
    if (before == annotationToRow(annotation, documentId, layerId))
        return annotation.id;
    annotation.user = m_project.getUser();
    annotation.modifiedAt = getCurrentTimestamp();
    if (annotation.createdAt.isEmpty())
        annotation.createdAt = annotation.modifiedAt;
    return putRow(annotationToRow(annotation, documentId, layerId));
}

void Edit::putCompletion(DocumentId documentId, bool isComplete)
{
    const TableSchema &table = getProjectTables().completions;
    const std::optional<StoredRow> completion = m_project.findCompletion(documentId, getAnnotatorId());
    if (completion && !isComplete)
        removeRow(table, completion->getId());
    else if (!completion && isComplete)
        putRow(StoredRow(table,
                         {{"document", documentId}, {"annotator", getAnnotatorId()}, {"time", getCurrentTimestamp()}}));
}

void Edit::putSettingsValue(const QString &id, const QJsonObject &value)
{
    putRow(StoredRow(getProjectTables().settings, {{"id", id}, {"value", value}}));
}

std::vector<HistoryEntry> loadHistory(const Project &project)
{
    std::vector<HistoryEntry> entries;
    for (const qint64 scope : listScopes(project.getDatabase(), getProjectTables().history))
        std::ranges::transform(loadRows(project.getDatabase(), getProjectTables().history, scope),
                               std::back_inserter(entries), historyEntryFromRow);
    std::ranges::reverse(entries);
    return entries;
}

std::optional<HistoryEntry> findNextUndo(const Project &project)
{
    return findHistoryEntry(project, ActionState::Done, u"DESC"_s);
}

std::optional<HistoryEntry> findNextRedo(const Project &project)
{
    return findHistoryEntry(project, ActionState::Undone, u"ASC"_s);
}

bool isActionDone(const Project &project, qint64 actionId)
{
    const std::optional<StoredRow> action = findRow(project.getDatabase(), getProjectTables().history, actionId);
    return action && historyEntryFromRow(*action).state == ActionState::Done;
}

qint64 countChangedRows(const Project &project, const HistoryEntry &action)
{
    return loadScopeDigest(project.getDatabase(), getProjectTables().changes, action.id).rowCount;
}

ChangeSet undo(const Project &project)
{
    return replayAction(project, true);
}

ChangeSet redo(const Project &project)
{
    return replayAction(project, false);
}

} // namespace catscope
