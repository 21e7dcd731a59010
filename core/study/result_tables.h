#pragma once

#include "core/io/output_file.h"
#include "core/study/patient_table.h"

#include <QDateTime>

namespace catscope {

/// Writes XLSX if `path` ends in .xlsx, and otherwise CSV.
void writePatientTable(const PatientTable &table, const QString &path, const Progress &progress = {});

/// Streams mentions as CSV: the columns of NOTE_NLP in OMOP CDM 5.4, then further ones.
class MentionTableWriter {
public:
    /// `definition` and `model` must outlive the writer.
    MentionTableWriter(const QString &path, const StudyDefinition &definition, const Model &model);

    /// Writes the resolved mentions that are not rejected.
    void writeDocument(const StudyDocument &document, std::string_view text);
    void commit() { m_output.commit(); }

private:
    OutputFile m_output;
    const StudyDefinition &m_definition;
    const Model &m_model;
    QString m_systemName;
    QDateTime m_time;
    qint64 m_rowCount = 0;
};

} // namespace catscope
