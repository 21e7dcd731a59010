#include "core/study/patient_answers.h"

#include "core/base/string_table.h"
#include "core/project/schema.h"
#include "core/study/majority.h"

namespace catscope {
namespace {

/// Encloses the text hash at the start of the key of a document that has no patient id.
constexpr QChar documentKeySeparator(0x1F);

/// The stored values, indexed by PatientAnswer.
const QStringList patientAnswerCodes{"no", "yes", "unclear"};

ChangeSet storePatientAnswer(const Project &project, const QString &descriptionFormat, AnnotatorId layerId,
                             const PatientKey &patient, const ConceptSet &set, std::optional<PatientAnswer> answer)
{
    const QString description =
        descriptionFormat.arg(set.name, getPatientLabel(patient), answer ? getAnswerLabel(*answer) : Tr::tr("not set"));
    return Edit::run(project, description, {},
                     [&](Edit &edit) { putPatientAnswer(edit, layerId, patient, set.id, answer); });
}

TaskAgreement measureSetAgreement(const PatientAnswers &answers, const QString &setId,
                                  const std::map<AnnotatorId, std::size_t> &annotatorIndices)
{
    RatingTable allRatings;
    std::map<AnnotatorPair, RatingTable> ratingsByPair;
    qint64 patientNumber = 0;
    for (const auto &[question, answersByAnnotator] : answers) {
        if (question.second != setId)
            continue;
        ++patientNumber;
        std::vector<std::size_t> raters;
        QStringList ratings;
        for (const auto &[annotatorId, answer] : answersByAnnotator) {
            const auto rater = annotatorIndices.find(annotatorId);
            if (rater == annotatorIndices.end())
                continue;
            const QString &rating = patientAnswerCodes[qsizetype(answer)];
            for (std::size_t index = 0; index < raters.size(); ++index)
                ratingsByPair[{raters[index], rater->second}].addItem({ratings[qsizetype(index)], rating},
                                                                      patientNumber);
            raters.push_back(rater->second);
            ratings.append(rating);
        }
        allRatings.addItem(ratings, patientNumber);
    }
    TaskAgreement agreement{allRatings.computeKrippendorffsAlpha(), {}};
    for (const auto &[pair, table] : ratingsByPair)
        agreement.kappas[pair] = table.computeCohensKappa();
    return agreement;
}

} // namespace

PatientKey getPatientKey(const DocumentSummary &summary)
{
    // Names alone are not unique: two tables may both number their rows.
    return summary.patientId.isEmpty()
               ? documentKeySeparator + hashToHex(quint64(summary.textHash)) + documentKeySeparator + summary.name
               : summary.patientId;
}

bool hasPatientId(const PatientKey &patient)
{
    return !patient.startsWith(documentKeySeparator);
}

QString getPatientLabel(const PatientKey &patient)
{
    return hasPatientId(patient) ? patient : patient.section(documentKeySeparator, 2);
}

QString getAnswerLabel(PatientAnswer answer)
{
    return answer == PatientAnswer::Yes  ? Tr::tr("Yes")
           : answer == PatientAnswer::No ? Tr::tr("No")
                                         : Tr::tr("Unclear");
}

PatientAnswers loadPatientAnswers(const Project &project)
{
    PatientAnswers answers;
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().patientDecisions)) {
        const qsizetype codeIndex = patientAnswerCodes.indexOf(row.getString("answer"));
        if (codeIndex < 0)
            project.getDatabase().throwDamaged(Tr::tr("a patient’s answer has an unknown value"));
        answers[{row.getString("patient_id"), row.getString("question")}][row.getInteger("annotator")] =
            PatientAnswer(codeIndex);
    }
    return answers;
}

StoredRow patientAnswerToRow(AnnotatorId annotatorId, const PatientKey &patient, const QString &setId,
                             PatientAnswer answer)
{
    return StoredRow(getProjectTables().patientDecisions, {{"annotator", annotatorId},
                                                           {"patient_id", patient},
                                                           {"question", setId},
                                                           {"answer", patientAnswerCodes[qsizetype(answer)]},
                                                           {"time", getCurrentTimestamp()}});
}

void putPatientAnswer(Edit &edit, AnnotatorId annotatorId, const PatientKey &patient, const QString &setId,
                      std::optional<PatientAnswer> answer)
{
    if (const std::optional<StoredRow> row = findPatientDecision(edit.getProject(), annotatorId, patient, setId)) {
        if (answer && row->getString("answer") == patientAnswerCodes[qsizetype(*answer)])
            return;
        edit.removeRow(row->getTable(), row->getId());
    }
    if (answer)
        edit.putRow(patientAnswerToRow(annotatorId, patient, setId, *answer));
}

ChangeSet answerPatientQuestion(const Project &project, const PatientKey &patient, const ConceptSet &set,
                                std::optional<PatientAnswer> answer)
{
    return storePatientAnswer(project, Tr::tr("%1 of patient %2: %3"), project.loadActiveAnnotatorId(), patient, set,
                              answer);
}

ChangeSet adjudicatePatientQuestion(const Project &project, const PatientKey &patient, const ConceptSet &set,
                                    std::optional<PatientAnswer> answer)
{
    return storePatientAnswer(project, Tr::tr("Adjudicated %1 of patient %2: %3"), adjudicatedLayerId, patient, set,
                              answer);
}

std::optional<PatientAnswer> resolveAnswers(const AnswersByAnnotator &answers)
{
    if (answers.contains(adjudicatedLayerId))
        return answers.at(adjudicatedLayerId);
    std::vector<PatientAnswer> values;
    for (const auto &entry : answers)
        values.push_back(entry.second);
    return values.empty() ? std::nullopt : std::optional(findMajority(values, std::identity()));
}

bool needsAdjudication(const AnswersByAnnotator &answers)
{
    return !answers.contains(adjudicatedLayerId) &&
           std::ranges::any_of(answers, [&](const auto &entry) { return entry.second != answers.begin()->second; });
}

PatientAgreement measurePatientAgreement(const Project &project, const QList<ConceptSet> &sets)
{
    const PatientAnswers answers = loadPatientAnswers(project);
    PatientAgreement agreement;
    std::map<AnnotatorId, std::size_t> annotatorIndices;
    for (const ProjectAnnotator &annotator : loadAnnotators(project)) {
        if (std::ranges::none_of(answers, [&](const auto &entry) { return entry.second.contains(annotator.id); }))
            continue;
        annotatorIndices[annotator.id] = std::size_t(agreement.annotators.size());
        agreement.annotators.append(annotator.getDisplayName());
    }
    for (const ConceptSet &set : sets)
        agreement.conceptSets.push_back(measureSetAgreement(answers, set.id, annotatorIndices));
    return agreement;
}

} // namespace catscope
