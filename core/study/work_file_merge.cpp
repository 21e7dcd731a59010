// The three-way merge of a work file. Its items are the review of each document and the answers for each patient.

#include "core/project/layer_review.h"
#include "core/study/assignment_store.h"

namespace catscope {
namespace {

/// Identifies a state of a work file. Its history only grows, so a later state has the revisions of all earlier ones.
QString formatRevision(const HistoryEntry &entry)
{
    return u"%1 %2"_s.arg(entry.id).arg(entry.time);
}

class WorkFileMerger {
public:
    WorkFileMerger(const Project &project, const Project &workFile, Assignment assignment, ConflictPolicy policy)
        : m_project(project), m_workFile(workFile), m_assignment(std::move(assignment)), m_policy(policy),
          m_initialHashes(workFile.loadSettingsValue(workFileSettingsId).value("initial_hashes").toObject()),
          m_mergeRecords(project.loadSettingsValue(getRecordsId()))
    {
        m_result.annotator = m_assignment.annotator;
        for (const HistoryEntry &entry : loadHistory(workFile)) {
            m_latestRevision = m_revisions.isEmpty() ? formatRevision(entry) : m_latestRevision;
            m_revisions.insert(formatRevision(entry));
        }
    }

    MergeResult merge(const Progress &progress)
    {
        requireSingleAnnotator();
        const QString description = Tr::tr("Merged the work file of %1").arg(m_assignment.annotator);
        ChangeSet changes = Edit::run(m_project, description, {}, [&](Edit &edit) {
            mergeDocuments(edit, progress);
            mergeAnswers(edit);
            if (m_result.changedDocumentCount + m_result.changedPatientCount == 0)
                return;
            m_assignment.mergedAt = getCurrentTimestamp();
            putAssignment(edit, m_assignment);
            edit.putSettingsValue(getRecordsId(), m_mergeRecords);
        });
        m_result.changes = std::move(changes);
        return m_result;
    }

private:
    QString getRecordsId() const { return "merges:" + m_assignment.id; }

    void requireSingleAnnotator() const
    {
        for (const ProjectAnnotator &annotator : loadAnnotators(m_workFile)) {
            if (annotator.id != firstAnnotatorId && hasReviewedAnything(m_workFile, annotator.id))
                throw Error(m_workFile.getPath(),
                            Tr::tr("was written for %1, but also has decisions of %2. Import it as annotators’ work "
                                   "instead, which keeps both")
                                .arg(m_assignment.annotator, annotator.getDisplayName()));
        }
    }

    /// Returns whether the work file's version of the item replaces the project's, and records that or the conflict.
    bool selectWorkVersion(const QString &itemKey, const QString &workHash, const QString &projectHash,
                           const MergeConflict &conflict)
    {
        // The last merged version is the common base only if this file descends from the one that it came from.
        const QJsonValue record = m_mergeRecords.value(itemKey);
        const bool isDescendant = record.isObject() && m_revisions.contains(record["revision"].toString());
        const QString baseHash = (isDescendant ? record["hash"] : m_initialHashes.value(itemKey)).toString();
        if (workHash == baseHash || workHash == projectHash)
            return false;
        const bool isProjectChanged = projectHash != baseHash || (record.isObject() && !isDescendant);
        if (isProjectChanged && m_policy == ConflictPolicy::KeepProject) {
            m_result.conflicts.push_back(conflict);
            return false;
        }
        m_mergeRecords[itemKey] = QJsonObject{{"hash", workHash}, {"revision", m_latestRevision}};
        return true;
    }

    void mergeDocuments(Edit &edit, const Progress &progress)
    {
        // A set that was extended after the file was written must not make a merged completion look like a change.
        QList<ConceptSet> sets = loadStudyDefinition(m_project).conceptSets;
        sets.removeIf([this](const ConceptSet &set) { return set.extendedAt > m_assignment.createdAt; });
        const AnnotatorId annotatorId = findAnnotatorId(m_project, m_assignment.annotator);
        for (std::size_t index = 0; index < m_assignment.documentIds.size(); ++index) {
            progress.report(index, m_assignment.documentIds.size());
            const auto workSummary = m_workFile.findDocumentSummary(DocumentId(index) + 1);
            if (!workSummary)
                continue;
            const auto summary = m_project.findDocumentSummary(m_assignment.documentIds[index]);
            if (!summary || summary->textHash != workSummary->textHash)
                throw Error(
                    m_workFile.getPath(),
                    Tr::tr("is a work file of another project: “%1” is not in this one").arg(workSummary->name));
            const Document review = loadStudyReview(m_workFile, *workSummary, firstAnnotatorId, {});
            if (!selectWorkVersion(getDocumentItemKey(summary->id), computeItemHash(review),
                                   computeItemHash(loadStudyReview(m_project, *summary, annotatorId, sets)),
                                   {summary->id, getPatientKey(*summary),
                                    Tr::tr("The project has another version of the review of “%1” by %2.")
                                        .arg(summary->name, m_assignment.annotator)}))
                continue;
            // The review covers the concept sets as they were when the file was written.
            replaceDocumentReview(edit, ensureAnnotator(edit, m_assignment.annotator), summary->id, review,
                                  m_assignment.createdAt);
            ++m_result.changedDocumentCount;
        }
    }

    void mergeAnswers(Edit &edit)
    {
        const QList<ConceptSet> sets = loadStudyDefinition(m_workFile).conceptSets;
        const PatientAnswers workAnswers = loadPatientAnswers(m_workFile);
        const PatientAnswers projectAnswers = loadPatientAnswers(m_project);
        const AnnotatorId annotatorId = findAnnotatorId(m_project, m_assignment.annotator);
        for (const PatientKey &patient : m_assignment.patients) {
            const auto answers = getLayerAnswers(workAnswers, firstAnnotatorId, patient, sets);
            if (!selectWorkVersion(getPatientItemKey(patient), computeItemHash(answers),
                                   computeItemHash(getLayerAnswers(projectAnswers, annotatorId, patient, sets)),
                                   {0, patient,
                                    Tr::tr("The project has another version of the answers for patient %1 by %2.")
                                        .arg(getPatientLabel(patient), m_assignment.annotator)}))
                continue;
            const AnnotatorId layerId = ensureAnnotator(edit, m_assignment.annotator);
            for (qsizetype index = 0; index < sets.size(); ++index)
                putPatientAnswer(edit, layerId, patient, sets[index].id, answers[std::size_t(index)]);
            ++m_result.changedPatientCount;
        }
    }

    const Project &m_project;
    const Project &m_workFile;
    Assignment m_assignment;
    ConflictPolicy m_policy;
    QJsonObject m_initialHashes;
    QJsonObject m_mergeRecords; ///< For each merged item: its hash, and the revision of the file that it came from.
    QSet<QString> m_revisions;
    QString m_latestRevision;
    MergeResult m_result;
};

} // namespace

MergeResult mergeWorkFile(const Project &project, const QString &path, ConflictPolicy policy, const Progress &progress)
{
    const std::unique_ptr<Project> workFile = Project::openForReading(path);
    const std::optional<Assignment> assignment = findOwnAssignment(*workFile);
    if (!assignment)
        throw Error(path, Tr::tr("is a project, but not a work file"));
    if (findOwnAssignment(project))
        throw Error(path, Tr::tr("cannot be merged into a work file; open the study’s project first"));
    return WorkFileMerger(project, *workFile, *assignment, policy).merge(progress);
}

} // namespace catscope
