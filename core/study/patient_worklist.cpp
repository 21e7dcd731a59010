#include "core/study/patient_worklist.h"

#include "core/project/sample_store.h"
#include "core/study/work_files.h"

#include <algorithm>

namespace catscope {

std::set<DocumentId> loadWorklistDocumentIds(const Project &project, const QString &sampleName)
{
    std::set<DocumentId> documentIds;
    for (const Assignment &assignment : loadAssignments(project)) {
        if (assignment.annotator == project.getUser() && (sampleName.isEmpty() || assignment.sample == sampleName))
            documentIds.insert(assignment.documentIds.begin(), assignment.documentIds.end());
    }
    if (!documentIds.empty())
        return documentIds;
    for (const SampleMember &member : loadSampleMembers(project)) {
        if (member.weight > 0 && !member.stratum.isEmpty() && (sampleName.isEmpty() || member.sample == sampleName))
            documentIds.insert(member.documentId);
    }
    return documentIds;
}

PatientWorklist::PatientWorklist(const Project &project, const std::vector<DocumentSummary> &summaries,
                                 QList<ConceptSet> sets)
    : m_sets(std::move(sets)), m_annotatorId(project.loadActiveAnnotatorId()), m_answers(loadPatientAnswers(project))
{
    const bool isWorkFile = findOwnAssignment(project).has_value();
    const std::set<DocumentId> documentIds = isWorkFile ? std::set<DocumentId>() : loadWorklistDocumentIds(project);
    for (const DocumentSummary &summary : summaries) {
        if (!isWorkFile && !documentIds.contains(summary.id))
            continue;
        if (const PatientKey patient = getPatientKey(summary); !m_patientIndices.contains(patient)) {
            m_patientIndices.insert(patient, m_patients.size());
            m_patients.push_back({patient, summary.id});
        }
    }
}

qint64 PatientWorklist::countAnsweredPatients() const
{
    return std::ranges::count_if(m_patients, [this](const Entry &entry) { return isAnswered(entry.patient); });
}

std::optional<PatientAnswer> PatientWorklist::findAnswer(const PatientKey &patient, const ConceptSet &set) const
{
    const auto answers = m_answers.find({patient, set.id});
    if (answers == m_answers.end() || !answers->second.contains(m_annotatorId))
        return std::nullopt;
    return answers->second.at(m_annotatorId);
}

bool PatientWorklist::isAnswered(const PatientKey &patient) const
{
    return std::ranges::all_of(m_sets, [&](const ConceptSet &set) { return findAnswer(patient, set).has_value(); });
}

DocumentId PatientWorklist::findNextUnansweredDocument(const PatientKey &patient) const
{
    const std::size_t startIndex = containsPatient(patient) ? m_patientIndices.value(patient) + 1 : 0;
    for (std::size_t offset = 0; offset < m_patients.size(); ++offset) {
        const Entry &entry = m_patients[(startIndex + offset) % m_patients.size()];
        if (!isAnswered(entry.patient))
            return entry.firstDocumentId;
    }
    return 0;
}

ChangeSet PatientWorklist::answerRemainingWithNo(const Project &project, const PatientKey &patient) const
{
    const QString description =
        Tr::tr("Answered No to the remaining questions for patient %1").arg(getPatientLabel(patient));
    const DocumentId documentId =
        containsPatient(patient) ? m_patients[m_patientIndices.value(patient)].firstDocumentId : 0;
    return Edit::run(project, description, {documentId, {}}, [&](Edit &edit) {
        for (const ConceptSet &set : m_sets) {
            if (!findAnswer(patient, set))
                putPatientAnswer(edit, m_annotatorId, patient, set.id, PatientAnswer::No);
        }
    });
}

} // namespace catscope
