#pragma once

#include "core/study/adjudication.h"
#include "core/study/validation.h"

namespace catscope {

/// What reviewers have contributed to a study. It is empty for a cohort that was computed straight from documents.
struct StudyReview {
    std::vector<Validation> validations;
    ProjectAgreement mentionAgreement;
    PatientAgreement patientAgreement;
};

/// Returns a self-contained HTML page. It has no note text, document name or patient id.
QByteArray formatStudyReport(const PatientTable &table, const Model &model, const StudyReview &review);

} // namespace catscope
