#pragma once

#include "core/study/patient_answers.h"

namespace catscope {

/// Returns the documents of the sample `sampleName` that are assigned to the active annotator or, if there are none,
/// all of them. An empty name stands for all samples.
std::set<DocumentId> loadWorklistDocumentIds(const Project &project, const QString &sampleName = {});

/// The patients that the active annotator is to review, with that annotator's answers: all of a work file, otherwise
/// those of loadWorklistDocumentIds().
class PatientWorklist {
public:
    PatientWorklist() = default;
    /// `summaries` are all documents of `project`, ordered by id.
    PatientWorklist(const Project &project, const std::vector<DocumentSummary> &summaries, QList<ConceptSet> sets);

    bool containsPatient(const PatientKey &patient) const { return m_patientIndices.contains(patient); }
    qint64 countPatients() const { return std::ssize(m_patients); }
    qint64 countAnsweredPatients() const;
    /// Also finds the answers for patients that are not on the list.
    std::optional<PatientAnswer> findAnswer(const PatientKey &patient, const ConceptSet &set) const;
    /// Whether there is an answer for every set.
    bool isAnswered(const PatientKey &patient) const;
    /// Returns the first document of the next unanswered patient after `patient`, wrapping around; 0 if there is none.
    DocumentId findNextUnansweredDocument(const PatientKey &patient) const;

    /// Stores the answer No for each set that has none for `patient`, as one undoable action.
    ChangeSet answerRemainingWithNo(const Project &project, const PatientKey &patient) const;

private:
    struct Entry {
        PatientKey patient;
        DocumentId firstDocumentId = 0;
    };

    QList<ConceptSet> m_sets;
    AnnotatorId m_annotatorId = 0;
    PatientAnswers m_answers;
    std::vector<Entry> m_patients; ///< In the order of their first documents, which does not reveal their strata.
    QHash<PatientKey, std::size_t> m_patientIndices;
};

} // namespace catscope
