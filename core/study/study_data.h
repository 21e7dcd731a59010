#pragma once

#include "core/study/patient_answers.h"
#include "core/study/study_definition.h"

namespace catscope {

enum class MentionSource : std::uint8_t {
    Suggested, ///< By the model or by propagation; nobody has judged it.
    Confirmed,
    Disputed, ///< The majority's answer at a span that needs adjudication.
    Rejected  ///< It never counts.
};

/// Bit i is set for StudyDefinition::conceptSets[i].
using ConceptSetMask = std::uint64_t;

/// A mention of a concept of at least one set.
struct StudyMention {
    Span span;
    QString cui;
    ConceptSetMask setMask = 0;
    AssertionStatus status{};
    MentionSource source = MentionSource::Suggested;

    bool isInSet(qsizetype setIndex) const { return (setMask >> setIndex & 1U) != 0; }
    /// Whether the mention counts towards `rule` for the set, if its document's date does.
    bool isEvidence(qsizetype setIndex, const PatientRule &rule) const
    {
        return isInSet(setIndex) && source != MentionSource::Rejected && rule.acceptsStatus(status);
    }
};

struct DocumentMentions {
    std::vector<StudyMention> predicted{}; ///< The model's links alone.
    std::vector<StudyMention> resolved{};  ///< After phrase decisions, all annotators' decisions and adjudication.
    ConceptSetMask reviewedSetMask = 0;    ///< The sets for which someone has reviewed the whole document.
    ConceptSetMask disputedSetMask = 0;    ///< The sets with a span that needs adjudication.
    bool isLinked = true; ///< False if `predicted` is empty only because no model has linked the document.

    bool isReviewedFor(qsizetype setIndex) const { return (reviewedSetMask >> setIndex & 1U) != 0; }
    bool isDisputedFor(qsizetype setIndex) const { return (disputedSetMask >> setIndex & 1U) != 0; }
};

struct StudyDocument {
    DocumentSummary summary;
    QDate date;
    DocumentMentions mentions;
    quint64 stateHash = 0; ///< Changes whenever `mentions` would.
};

struct StudyPatient {
    PatientKey key;
    std::vector<std::size_t> documentIndices; ///< Into StudyData::documents.
};

/// An immutable snapshot of all that the patient table, sampling and validation need. It holds no document text.
struct StudyData {
    StudyDefinition definition;
    ModelPtr model;                       ///< May be null.
    std::vector<StudyDocument> documents; ///< Ordered by id.
    std::vector<StudyPatient> patients;   ///< In the order of their first documents.
    QHash<PatientKey, std::size_t> patientIndices;
    PatientAnswers answers;
    qint64 unlinkedDocumentCount = 0; ///< It is 0 if there is a model.

    const StudyDocument *findDocument(DocumentId id) const;
    const StudyPatient *findPatient(const PatientKey &key) const;
    /// Returns the documents of the patients `keys`, in that order.
    std::vector<DocumentId> listDocumentIds(const std::vector<PatientKey> &keys) const;
    /// Returns an empty map if nobody has answered.
    const AnswersByAnnotator &getAnswers(const PatientKey &patient, qsizetype setIndex) const;
};

/// Loads a snapshot. Call it in a background job. With a `model`, documents whose stored suggestions are missing or
/// outdated are linked in memory; pass null while the project's own linking job runs. Documents that are unchanged
/// since `previous` are not read again, which makes a refresh fast.
StudyData loadStudyData(const Project &project, const StudyDefinition &definition, const ModelPtr &model,
                        const StudyData *previous = nullptr, const Progress &progress = {});
/// Loads a snapshot of only the documents `documentIds`, in a time that does not depend on the size of the project.
StudyData loadPatientData(const Project &project, const StudyDefinition &definition, const ModelPtr &model,
                          const std::vector<DocumentId> &documentIds);
/// Throws unless there are a concept set and a model. Sampling, validation and export call it.
void requireCompleteStudyData(const StudyData &data);

} // namespace catscope
