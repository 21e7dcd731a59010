#pragma once

#include "core/study/sampling.h"

namespace catscope {

/// The patients that one annotator was given in one work file.
struct Assignment {
    QString id;
    QString annotator;
    QString sample;
    QString fileName;
    bool isBlind = true;
    std::vector<PatientKey> patients{};
    std::vector<DocumentId> documentIds{}; ///< In the coordinating project.
    QString createdAt{};
    QString mergedAt{}; ///< When a merge last changed anything; empty before that.
};

struct WorkFileOptions {
    QStringList annotators;
    double overlap = 0.2; ///< The fraction of each stratum's patients that every annotator gets.
    bool isBlind = true;  ///< The files hold no suggestions.
};

/// Divides the patients of `sample` among the annotators. Throws if a name is empty or repeated.
std::vector<Assignment> planAssignments(const StudyData &data, const Sample &sample, const WorkFileOptions &options);

/// Writes a project into `directory` for each assignment, and records them as one undoable action. A file holds only
/// its annotator's documents and decisions, the study's definition and a small pack of the sets' concepts, so
/// Project::open() and the usual model loading work anywhere. Needs `data.model`. Throws if a file exists.
ChangeSet writeWorkFiles(const Project &project, const StudyData &data, const std::vector<Assignment> &assignments,
                         const QString &directory, const Progress &progress = {});

std::vector<Assignment> loadAssignments(const Project &project);
/// Returns the assignment if `project` is itself a work file.
std::optional<Assignment> findOwnAssignment(const Project &project);

struct AnnotatorProgress {
    Assignment assignment;
    qint64 finishedDocumentCount = 0; ///< Of `assignment.documentIds`.
    qint64 answeredPatientCount = 0;  ///< Of `assignment.patients`: those with an answer for every set.
};

/// Returns the merged progress of each assignment or, in a work file, that of its own.
std::vector<AnnotatorProgress> loadAnnotatorProgress(const Project &project);

/// One annotator's review of a document, or answers for a patient, changed in both the project and the work file.
struct MergeConflict {
    DocumentId documentId = 0; ///< 0 for a patient's answers.
    PatientKey patient;
    QString description;
};

enum class ConflictPolicy : std::uint8_t { KeepProject, UseWorkFile };

struct MergeResult {
    QString annotator;
    qint64 changedDocumentCount = 0;
    qint64 changedPatientCount = 0;
    std::vector<MergeConflict> conflicts;
    ChangeSet changes;
};

/// Copies the annotator's work into their layer, as one undoable action. Merging a file again, or an older copy of it,
/// changes nothing. Differences between annotators are not conflicts: see measureProjectAgreement().
MergeResult mergeWorkFile(const Project &project, const QString &path,
                          ConflictPolicy policy = ConflictPolicy::KeepProject, const Progress &progress = {});

} // namespace catscope
