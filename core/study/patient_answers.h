#pragma once

#include "core/study/agreement.h"
#include "core/study/concept_set.h"

namespace catscope {

/// Identifies a patient. A document without a patient id is a patient of its own. Show it with getPatientLabel().
using PatientKey = QString;

PatientKey getPatientKey(const DocumentSummary &summary);
/// Returns the patient id, or the name of the document that has none.
QString getPatientLabel(const PatientKey &patient);
bool hasPatientId(const PatientKey &patient);

/// An answer to "Does this patient have the condition of this concept set?"
enum class PatientAnswer : std::uint8_t { No, Yes, Unclear };

QString getAnswerLabel(PatientAnswer answer);

/// The answers for one patient and set, by layer. It may include adjudicatedLayerId.
using AnswersByAnnotator = std::map<AnnotatorId, PatientAnswer>;
/// By patient and ConceptSet::id.
using PatientAnswers = std::map<std::pair<PatientKey, QString>, AnswersByAnnotator>;

PatientAnswers loadPatientAnswers(const Project &project);
StoredRow patientAnswerToRow(AnnotatorId annotatorId, const PatientKey &patient, const QString &setId,
                             PatientAnswer answer);
/// Stores or, for `std::nullopt`, removes an answer in the layer `annotatorId`.
void putPatientAnswer(Edit &edit, AnnotatorId annotatorId, const PatientKey &patient, const QString &setId,
                      std::optional<PatientAnswer> answer);
/// Sets the active annotator's answer, as one undoable action that sets ChangeSet::isSettingsChanged.
ChangeSet answerPatientQuestion(const Project &project, const PatientKey &patient, const ConceptSet &set,
                                std::optional<PatientAnswer> answer);
/// Like answerPatientQuestion(), for the adjudicated layer.
ChangeSet adjudicatePatientQuestion(const Project &project, const PatientKey &patient, const ConceptSet &set,
                                    std::optional<PatientAnswer> answer);

/// Returns the adjudicated answer, else the most frequent one; the earliest annotator wins a tie.
std::optional<PatientAnswer> resolveAnswers(const AnswersByAnnotator &answers);
/// Whether the annotators differ and nobody has adjudicated.
bool needsAdjudication(const AnswersByAnnotator &answers);

struct PatientAgreement {
    QStringList annotators;                 ///< AnnotatorPair indexes this list.
    std::vector<TaskAgreement> conceptSets; ///< Parallel to the `sets` argument.
};

/// Measures the agreement on patient-level answers, which adjudication does not affect.
PatientAgreement measurePatientAgreement(const Project &project, const QList<ConceptSet> &sets);

} // namespace catscope
