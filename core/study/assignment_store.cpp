#include "core/study/assignment_store.h"

#include "core/base/json.h"
#include "core/project/layer_review.h"

namespace catscope {
namespace {

const QString assignmentsSettingsId = u"assignments"_s;

Assignment assignmentFromJson(const QJsonValue &json)
{
    const QStringList patients = jsonToStringList(json["patients"]);
    Assignment assignment{json["id"].toString(),
                          json["annotator"].toString(),
                          json["sample"].toString(),
                          json["file"].toString(),
                          json["blind"].toBool(),
                          {patients.begin(), patients.end()},
                          {},
                          json["created"].toString(),
                          json["merged"].toString()};
    for (const QJsonValue &id : json["documents"].toArray())
        assignment.documentIds.push_back(id.toInteger());
    return assignment;
}

bool hasFinished(const Project &project, DocumentId id, AnnotatorId annotatorId, const QList<ConceptSet> &sets)
{
    const std::optional<StoredRow> completion = project.findCompletion(id, annotatorId);
    return completion && std::ranges::all_of(sets, [&](const ConceptSet &set) {
               return isCompletedSince(*completion, set.extendedAt);
           });
}

} // namespace

QJsonObject assignmentToJson(const Assignment &assignment)
{
    QJsonArray documentIds;
    for (const DocumentId id : assignment.documentIds)
        documentIds.append(id);
    return {{"id", assignment.id},
            {"annotator", assignment.annotator},
            {"sample", assignment.sample},
            {"file", assignment.fileName},
            {"blind", assignment.isBlind},
            {"patients", QJsonArray::fromStringList({assignment.patients.begin(), assignment.patients.end()})},
            {"documents", documentIds},
            {"created", assignment.createdAt},
            {"merged", assignment.mergedAt}};
}

std::vector<Assignment> loadAssignments(const Project &project)
{
    std::vector<Assignment> assignments;
    for (const QJsonValue &json : project.loadSettingsValue(assignmentsSettingsId).value("assignments").toArray())
        assignments.push_back(assignmentFromJson(json));
    return assignments;
}

void putAssignment(Edit &edit, const Assignment &assignment)
{
    std::vector<Assignment> assignments = loadAssignments(edit.getProject());
    const auto stored = std::ranges::find_if(assignments, [&](const Assignment &other) {
        return other.sample == assignment.sample && other.annotator == assignment.annotator;
    });
    if (stored == assignments.end())
        assignments.push_back(assignment);
    else if (stored->createdAt <= assignment.createdAt)
        *stored = assignment;
    QJsonArray array;
    for (const Assignment &other : assignments)
        array.append(assignmentToJson(other));
    edit.putSettingsValue(assignmentsSettingsId, {{"assignments", array}});
}

std::optional<Assignment> findOwnAssignment(const Project &project)
{
    const QJsonValue json = project.loadSettingsValue(workFileSettingsId).value("assignment");
    return json.isObject() ? std::optional(assignmentFromJson(json)) : std::nullopt;
}

Document loadStudyReview(const Project &project, const DocumentSummary &summary, AnnotatorId annotatorId,
                         const QList<ConceptSet> &sets)
{
    Document review = project.loadAnnotatorDocument(summary, annotatorId);
    review.isComplete = hasFinished(project, summary.id, annotatorId, sets);
    std::erase_if(review.annotations, [](const Annotation &annotation) { return annotation.isPropagated; });
    return review;
}

std::vector<std::optional<PatientAnswer>> getLayerAnswers(const PatientAnswers &answers, AnnotatorId annotatorId,
                                                          const PatientKey &patient, const QList<ConceptSet> &sets)
{
    std::vector<std::optional<PatientAnswer>> layerAnswers;
    for (const ConceptSet &set : sets) {
        const auto entry = answers.find({patient, set.id});
        const bool isAnswered = entry != answers.end() && entry->second.contains(annotatorId);
        layerAnswers.push_back(isAnswered ? std::optional(entry->second.at(annotatorId)) : std::nullopt);
    }
    return layerAnswers;
}

QString computeItemHash(const Document &review)
{
    return hashToHex(computeReviewHash(review));
}

QString computeItemHash(const std::vector<std::optional<PatientAnswer>> &answers)
{
    QString codes;
    for (const std::optional<PatientAnswer> &answer : answers)
        codes += answer ? QString::number(int(*answer)) : u"-"_s;
    return codes;
}

std::vector<AnnotatorProgress> loadAnnotatorProgress(const Project &project)
{
    const std::optional<Assignment> ownAssignment = findOwnAssignment(project);
    const QList<ConceptSet> sets = loadStudyDefinition(project).conceptSets;
    const PatientAnswers answers = loadPatientAnswers(project);
    std::vector<AnnotatorProgress> results;
    std::vector<Assignment> assignments = loadAssignments(project);
    if (ownAssignment)
        assignments.assign(1, *ownAssignment);
    for (const Assignment &assignment : assignments) {
        const AnnotatorId annotatorId =
            ownAssignment ? firstAnnotatorId : findAnnotatorId(project, assignment.annotator);
        AnnotatorProgress &result = results.emplace_back(AnnotatorProgress{assignment});
        for (std::size_t index = 0; index < assignment.documentIds.size(); ++index) {
            const DocumentId id = ownAssignment ? DocumentId(index + 1) : assignment.documentIds[index];
            result.finishedDocumentCount += hasFinished(project, id, annotatorId, sets) ? 1 : 0;
        }
        result.answeredPatientCount = std::ranges::count_if(assignment.patients, [&](const PatientKey &patient) {
            return std::ranges::all_of(getLayerAnswers(answers, annotatorId, patient, sets),
                                       [](const std::optional<PatientAnswer> &answer) { return answer.has_value(); });
        });
    }
    return results;
}

} // namespace catscope
