#pragma once

#include "core/study/adjudication.h"
#include "core/study/validation.h"
#include "core/study/work_files.h"

namespace catscope {

/// A patient-level question on which the annotators differ.
struct PatientDisagreement {
    PatientKey patient;
    qsizetype setIndex = 0;
    std::vector<std::pair<QString, PatientAnswer>> answers; ///< With the name of each annotator who has answered.
};

/// The state of all steps of a study at one time.
struct StudyOverview {
    std::shared_ptr<const StudyData> data = std::make_shared<const StudyData>();
    PatientTable table;
    std::vector<Validation> validations; ///< One for each sample, oldest first. Without a model they have no scores.
    std::vector<AnnotatorProgress> annotatorProgress;
    ProjectAgreement mentionAgreement;
    PatientAgreement patientAgreement;
    std::vector<PatientDisagreement> patientDisagreements;

    const Validation *findValidation(const QString &sampleName) const;
    qint64 countDisagreements() const;
};

StudyOverview loadStudyOverview(const Project &project, StudyData data, const Progress &progress = {});

/// Returns the number of the sample's patients that need no further review, for the set that has the fewest.
qint64 countReviewedPatients(const Validation &validation);
/// Returns the options of a sample that has at least `additionalPatientCount` more patients in the proportions of
/// `sample`, as far as its strata have that many.
SampleOptions enlargeSampleOptions(const Sample &sample, qint64 additionalPatientCount);

} // namespace catscope
