#pragma once

#include "core/corpus/document_reader.h"
#include "core/study/patient_table.h"

namespace catscope {

/// The files to write. An empty path is skipped.
struct StudyOutputPaths {
    QString patientTable{}; ///< XLSX if it ends in .xlsx, otherwise CSV.
    QString mentionTable{}; ///< CSV with the columns of OMOP's NOTE_NLP. It contains snippets of the notes.
    QString report{};       ///< Self-contained HTML without note text or patient ids.
};

/// Writes the results of a project. The report validates every sample. Throws as requireCompleteStudyData() does.
PatientTable writeStudyResults(const Project &project, const StudyData &data, const StudyOutputPaths &paths,
                               const Progress &progress = {});

struct CohortOptions {
    DocumentOptions documentOptions;
    QString assertionRules{}; ///< As in ProjectSettings.
    int threadCount = 1;
};

/// Links the documents at `inputPaths` and writes the same results, in memory proportional to the number of patients.
PatientTable writeCohortResults(const ModelPtr &model, const StudyDefinition &definition, const QStringList &inputPaths,
                                const CohortOptions &options, const StudyOutputPaths &paths,
                                const Progress &progress = {});

} // namespace catscope
