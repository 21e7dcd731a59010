#include "core/project/format1_log.h"

#include "core/pack/pack_source.h"
#include "core/project/versions.h"

#include <QDir>
#include <ranges>

namespace catscope {
namespace {

std::pair<qint64, QString> getDecisionStateKey(const QJsonObject &decision)
{
    return {decision["id"].toInteger(), decision["modified"].toString()};
}

DocumentLocation getFormat1Location(const QJsonObject &decision)
{
    return {decision["note"].toInteger(), {decision["start"].toInt(), decision["end"].toInt()}};
}

void moveToAdjudicatedLayer(QJsonObject &decision)
{
    if (!decision.isEmpty())
        decision["annotator"] = adjudicatedLayerId;
}

/// Replays the log while it tracks the state of each decision.
class AdjudicationSeparator {
public:
    AdjudicationSeparator(Format1Log &log, qint64 &nextDecisionId) : m_log(log), m_nextDecisionId(nextDecisionId)
    {
        for (const auto &entry : log.decisions)
            setDecisionState(entry.second, entry.second);
        // Rewinds to the state before the first action.
        for (const auto &action : std::views::reverse(log.actions)) {
            for (const Format1Change &change : std::views::reverse(action.second.changes)) {
                if (change.table == "decisions" && action.second.getState() == ActionState::Done)
                    setDecisionState(change.getRow(), change.before);
            }
        }
    }

    void processAction(Format1Action &action)
    {
        const auto adjudication = std::ranges::find(action.changes, u"settled"_s, &Format1Change::table);
        const bool isAdjudication = adjudication != action.changes.end();
        if (isAdjudication) {
            const std::vector<Format1Change> separations = separateDecisions(
                parseFormat1AdjudicationKey(adjudication->getRow()["id"].toString()), action.getState());
            replayChanges(action, true);
            action.changes.insert(action.changes.begin(), separations.begin(), separations.end());
        } else {
            replayChanges(action, false);
        }
    }

private:
    void setDecisionState(const QJsonObject &row, const QJsonObject &state)
    {
        m_statesByDocument[row["note"].toInteger()][row["id"].toInteger()] = state;
    }

    void markAdjudicated(qint64 id, ActionState state)
    {
        m_adjudicatedIds.insert(id);
        if (const auto decision = m_log.decisions.find(id);
            decision != m_log.decisions.end() && state == ActionState::Done)
            moveToAdjudicatedLayer(decision->second);
    }

    /// Moves the decisions at `location` to the adjudicated layer, and leaves a copy of each in the annotator's layer.
    std::vector<Format1Change> separateDecisions(DocumentLocation location, ActionState state)
    {
        std::vector<Format1Change> changes;
        for (const auto &[id, decision] : m_statesByDocument[location.documentId]) {
            if (decision.isEmpty() || getFormat1Location(decision) != location || m_adjudicatedIds.contains(id))
                continue;
            QJsonObject adjudicatedDecision = decision;
            moveToAdjudicatedLayer(adjudicatedDecision);
            changes.push_back({"decisions", decision, adjudicatedDecision});
            markAdjudicated(id, state);
            QJsonObject copy = decision;
            copy["id"] = m_nextDecisionId;
            changes.push_back({"decisions", {}, copy});
            if (state == ActionState::Done)
                m_log.decisions[m_nextDecisionId] = copy;
            ++m_nextDecisionId;
        }
        m_adjudicatedSpans.emplace(location.documentId, location.span);
        return changes;
    }

    void replayChanges(Format1Action &action, bool isAdjudication)
    {
        for (Format1Change &change : action.changes) {
            if (change.table != "decisions")
                continue;
            const qint64 id = change.getRow()["id"].toInteger();
            setDecisionState(change.getRow(), change.after);
            if (m_adjudicatedIds.contains(id))
                moveToAdjudicatedLayer(change.before);
            // A later decision at an adjudicated span would be hidden if it stayed in the annotator's layer.
            const DocumentLocation location = getFormat1Location(change.after);
            if (isAdjudication || m_adjudicatedSpans.contains({location.documentId, location.span}))
                markAdjudicated(id, action.getState());
            if (m_adjudicatedIds.contains(id))
                moveToAdjudicatedLayer(change.after);
        }
    }

    Format1Log &m_log;
    qint64 &m_nextDecisionId;
    std::map<DocumentId, std::map<qint64, QJsonObject>> m_statesByDocument;
    std::set<qint64> m_adjudicatedIds;
    std::set<std::pair<DocumentId, Span>> m_adjudicatedSpans;
};

/// Whether a directory between `root`, which is exclusive, and the file at `filePath` is a symbolic link.
bool isInSymlinkedDirectory(const QString &filePath, const QString &root)
{
    for (QString path = QFileInfo(filePath).path(); path.size() > root.size(); path = QFileInfo(path).path()) {
        if (QFileInfo(path).isSymbolicLink())
            return true;
    }
    return false;
}

} // namespace

void Format1Log::markPropagatedDecisions()
{
    // A propagation is the only action that changes decisions and has no location.
    std::set<std::pair<qint64, QString>> propagatedStates;
    for (const auto &[id, action] : actions) {
        for (const Format1Change &change : action.changes) {
            if (change.table == "decisions" && action.entry["note"].toInteger() == 0)
                propagatedStates.insert(getDecisionStateKey(change.after));
        }
    }
    const auto markDecision = [&propagatedStates](QJsonObject &decision) {
        if (!decision.isEmpty() && propagatedStates.contains(getDecisionStateKey(decision)))
            decision["propagated"] = 1;
    };
    for (auto &[id, decision] : decisions)
        markDecision(decision);
    for (auto &[id, action] : actions) {
        for (Format1Change &change : action.changes) {
            if (change.table == "decisions") {
                markDecision(change.before);
                markDecision(change.after);
            }
        }
    }
}

void Format1Log::separateAdjudicatedDecisions(qint64 &nextDecisionId)
{
    AdjudicationSeparator separator(*this, nextDecisionId);
    for (auto &[id, action] : actions) {
        if (action.getState() == ActionState::Done || action.getState() == ActionState::Undone)
            separator.processAction(action);
    }
}

DocumentLocation parseFormat1AdjudicationKey(const QString &key)
{
    const QStringList parts = key.split(':');
    return {parts.value(1).toLongLong(), {parts.value(2).toInt(), parts.value(3).toInt()}};
}

QString migrateFormat1Fingerprint(const Project &project, const ModelReference &reference)
{
    const QFileInfo pack(findPackPath(project, reference));
    if ((!pack.isDir() && pack.suffix().toLower() != "dat") || !isPackPath(pack.filePath()))
        return reference.fingerprint;
    try {
        const PackFiles files = locatePack(pack.absoluteFilePath(), reference.options);
        PackFiles coveredFiles = files;
        for (const QString &member : files.listMembers()) {
            // Beside a standalone CDB, each spaCy directory was a root of its own.
            const QString root =
                pack.isDir() ? pack.absoluteFilePath() : pack.absoluteDir().filePath(member.section('/', 0, 0));
            if (!member.startsWith("cdb/") && member.contains('/') &&
                isInSymlinkedDirectory(files.getSourceFilePath(member), root))
                coveredFiles.remove(member);
        }
        const bool needsMigration = coveredFiles.listMembers().size() != files.listMembers().size() &&
                                    coveredFiles.computeFingerprint() == reference.fingerprint;
        return needsMigration ? files.computeFingerprint() : reference.fingerprint;
    } catch (const Error &) {
        return reference.fingerprint; // The annotations must open even if the pack does not.
    }
}

} // namespace catscope
