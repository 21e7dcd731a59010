// The stored form of assignments, shared by the files that implement work_files.h.

#pragma once

#include "core/study/work_files.h"

namespace catscope {

/// The row of a work file's settings. It has "assignment", and "initial_hashes": for each item, the hash of the
/// annotator's work when the file was written. Document i of the file is Assignment::documentIds[i - 1].
inline const QString workFileSettingsId = u"work_file"_s;

QJsonObject assignmentToJson(const Assignment &assignment);
/// Stores `assignment` in the coordinating project, unless that has a later one for the same sample and annotator.
void putAssignment(Edit &edit, const Assignment &assignment);

/// The keys of the items that a merge compares.
inline QString getDocumentItemKey(DocumentId id)
{
    return u"document:%1"_s.arg(id);
}

inline QString getPatientItemKey(const PatientKey &patient)
{
    return "patient:" + patient;
}

/// Returns the annotator's review. It is not complete if one of `sets` has been extended since its completion.
Document loadStudyReview(const Project &project, const DocumentSummary &summary, AnnotatorId annotatorId,
                         const QList<ConceptSet> &sets);
/// Returns the annotator's answers for the patient, parallel to `sets`.
std::vector<std::optional<PatientAnswer>> getLayerAnswers(const PatientAnswers &answers, AnnotatorId annotatorId,
                                                          const PatientKey &patient, const QList<ConceptSet> &sets);
QString computeItemHash(const Document &review);
QString computeItemHash(const std::vector<std::optional<PatientAnswer>> &answers);

} // namespace catscope
