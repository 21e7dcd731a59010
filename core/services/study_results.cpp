#include "core/services/study_results.h"

#include "core/io/input_file.h"
#include "core/services/ordered_batch_runner.h"
#include "core/study/mention_finder.h"
#include "core/study/result_tables.h"
#include "core/study/study_report.h"

namespace catscope {
namespace {

StudyReview loadStudyReviewSummary(const Project &project, const StudyData &data, const Progress &progress)
{
    StudyReview review{
        {}, measureProjectAgreement(project, progress), measurePatientAgreement(project, data.definition.conceptSets)};
    for (const Sample &sample : loadSamples(project))
        review.validations.push_back(validateSample(project, data, sample));
    return review;
}

/// The documents of a batch with their texts.
using LinkedBatch = std::vector<std::pair<StudyDocument, std::string>>;

LinkedBatch linkBatch(MentionFinder &finder, std::vector<Document> batch)
{
    LinkedBatch result;
    for (Document &document : batch) {
        StudyDocument linkedDocument = finder.linkDocument(document);
        result.emplace_back(std::move(linkedDocument), std::move(document.text));
    }
    return result;
}

} // namespace

PatientTable writeStudyResults(const Project &project, const StudyData &data, const StudyOutputPaths &paths,
                               const Progress &progress)
{
    requireCompleteStudyData(data);
    PatientTable table = computePatientTable(data);
    if (!paths.patientTable.isEmpty())
        writePatientTable(table, paths.patientTable, progress.createStep(0, 3));
    if (!paths.mentionTable.isEmpty()) {
        MentionTableWriter writer(paths.mentionTable, data.definition, *data.model);
        for (const StudyDocument &document : data.documents) {
            progress.createStep(1, 3).report(&document - data.documents.data(), data.documents.size());
            if (!document.mentions.resolved.empty())
                writer.writeDocument(document, project.loadText(document.summary.id));
        }
        writer.commit();
    }
    if (!paths.report.isEmpty())
        writeFile(paths.report, formatStudyReport(table, *data.model,
                                                  loadStudyReviewSummary(project, data, progress.createStep(2, 3))));
    return table;
}

PatientTable writeCohortResults(const ModelPtr &model, const StudyDefinition &definition, const QStringList &inputPaths,
                                const CohortOptions &options, const StudyOutputPaths &paths, const Progress &progress)
{
    checkStudyDefinition(definition);
    // Fails before the documents are linked if an output cannot be written.
    for (const QString &path : {paths.patientTable, paths.report}) {
        if (!path.isEmpty() && !isPipePath(path))
            const OutputFile uncommittedFile(path);
    }
    std::optional<MentionTableWriter> mentionWriter;
    if (!paths.mentionTable.isEmpty())
        mentionWriter.emplace(paths.mentionTable, definition, *model);
    std::deque<MentionFinder> finders;
    for (int i = 0; i < options.threadCount; ++i)
        finders.emplace_back(definition, model.get(), options.assertionRules, progress.createCancelOnly());

    PatientTableBuilder builder(definition);
    OrderedBatchRunner<MentionFinder, LinkedBatch> runner(finders, linkBatch, [&](const LinkedBatch &batch) {
        for (const auto &[document, text] : batch) {
            builder.addDocument(document);
            if (mentionWriter && !document.mentions.resolved.empty())
                mentionWriter->writeDocument(document, text);
        }
    });
    readDocumentFiles(
        inputPaths, options.documentOptions, [&](Document &&document) { runner.addDocument(std::move(document)); },
        progress.createSubrange(0, 0.95));
    runner.finish();

    PatientTable table = std::move(builder).finish();
    if (!paths.patientTable.isEmpty())
        writePatientTable(table, paths.patientTable, progress.createSubrange(0.95, 1));
    if (mentionWriter)
        mentionWriter->commit();
    if (!paths.report.isEmpty())
        writeFile(paths.report, formatStudyReport(table, *model, {}));
    return table;
}

} // namespace catscope
