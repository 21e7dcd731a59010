#pragma once

#include "core/io/csv_writer.h"
#include "core/io/table_reader.h"
#include "core/model/model_editor.h"
#include "core/study/sampling.h"
#include "tests/support/core/project_fixture.h"

namespace catscope::test {

/// Returns the test model with the hierarchy CARDIAC > {heart failure, infarction > myocardial infarction}.
inline ModelPtr createHierarchyModel()
{
    Hierarchy::Builder builder;
    builder.addEdge("EX017", "CARDIAC");
    builder.addEdge("EX019", "CARDIAC");
    builder.addEdge("EX018", "EX019");
    ModelEditor editor(*getTestModel());
    editor.setHierarchy(builder.build());
    return editor.commit("Added a hierarchy");
}

/// Each of `rows` has a document's name, patient id, date and text.
inline QString writeStudyDocuments(const TemporaryDirectory &directory, const QList<QStringList> &rows)
{
    QByteArray csv = formatCsvRow({"note_id", "patient_id", "date", "text"});
    for (const QStringList &row : rows)
        csv += formatCsvRow(row);
    return directory.writeFile("documents.csv", csv);
}

/// Returns `patientCount` patients with two documents each. Every fourth has gout, and every tenth has asthma.
inline QList<QStringList> createCohortRows(int patientCount)
{
    QList<QStringList> rows;
    for (int number = 0; number < patientCount; ++number) {
        const QString patient = u"p%1"_s.arg(number);
        rows.append({patient + "a", patient, "2020-01-01",
                     u"Marker%1a. The patient %2 gout."_s.arg(patient, number % 4 == 0 ? "has" : "denies")});
        rows.append({patient + "b", patient, "2021-01-01",
                     u"Marker%1b. The patient has %2."_s.arg(patient, number % 10 == 0 ? "asthma" : "fever")});
    }
    return rows;
}

/// Returns all rows of a CSV or XLSX file, the header first.
inline QList<QStringList> readTableRows(const QString &path)
{
    TableReader reader(path, {"patient"});
    QList<QStringList> rows{reader.getColumnNames()};
    while (const std::optional<Row> row = reader.readRow()) {
        rows.emplace_back();
        for (const std::string &cell : row->cells)
            rows.last().append(toQString(cell));
    }
    return rows;
}

/// A project of the annotator "ann" with the concept sets "gout" and "asthma".
struct StudyFixture : ProjectFixture {
    explicit StudyFixture(const QList<QStringList> &rows) : ProjectFixture(writeStudyDocuments({}, rows))
    {
        saveStudyDefinition(*project, {{{"gout", {{"EX025"}}}, {"asthma", {{"EX023"}}}}}, model.get());
        refreshSuggestions(model, project->loadSettings().filter);
    }

    StudyData loadData() const { return loadStudyData(*project, loadStudyDefinition(*project), model); }
    PatientCell loadCell(std::size_t rowIndex, std::size_t setIndex = 0) const
    {
        return computePatientTable(loadData()).rows.at(rowIndex).cells.at(setIndex);
    }
    Sample drawSample(const SampleOptions &options) const
    {
        const StudyData data = loadData();
        Sample sample = planSample(*project, data, options);
        saveSample(*project, data, sample);
        return sample;
    }

    ModelPtr model = getTestModel();
};

/// Gives each suggestion of the document `verdict`, and finishes it.
inline void finishDocument(const Project &project, DocumentId id, Verdict verdict = Verdict::Correct)
{
    std::vector<ReviewAnnotation> decisions;
    for (const ReviewAnnotation &annotation : mergeAnnotations(project.loadDecisions(id), project.loadSuggestions(id)))
        decisions.push_back(applyVerdict(annotation, verdict));
    const std::string text = project.loadText(id);
    const OffsetMap offsets(text);
    DocumentReview(project, id, offsets).finishWithDecisions(decisions);
}

} // namespace catscope::test
