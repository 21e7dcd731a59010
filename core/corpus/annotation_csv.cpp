#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/source_annotation.h"
#include "core/io/csv_writer.h"
#include "core/io/output_file.h"
#include "core/model/model.h"

#include <set>

namespace catscope {
namespace {

/// The columns that depend on the corpus.
struct AnnotationCsvColumns {
    std::set<QString> tasks;
    std::set<QString> suggestedTasks;
    std::set<QString> documentColumns;
};

AnnotationCsvColumns collectAnnotationCsvColumns(const Corpus &corpus)
{
    AnnotationCsvColumns columns;
    for (const Document *document : corpus.getDocumentPointers()) {
        columns.documentColumns.insert(document->columns.keyBegin(), document->columns.keyEnd());
        for (const Annotation &annotation : document->annotations) {
            columns.tasks.insert(annotation.metaAnnotations.keyBegin(), annotation.metaAnnotations.keyEnd());
            columns.suggestedTasks.insert(annotation.suggestedMetaAnnotations.keyBegin(),
                                          annotation.suggestedMetaAnnotations.keyEnd());
        }
    }
    return columns;
}

QStringList getAnnotationCsvHeader(const AnnotationCsvColumns &columns)
{
    QStringList headings{"project", "document", "start",        "end",   "text", "cui",      "concept",
                         "state",   "added",    "replaced_cui", "score", "user", "modified", "comment"};
    headings += QStringList(columns.tasks.begin(), columns.tasks.end());
    for (const QString &task : columns.suggestedTasks)
        headings.append("suggested_" + task);
    headings += QStringList{"fragments", "document_complete", "patient", "date"};
    for (const QString &heading : columns.documentColumns)
        headings.append(headings.contains(heading) ? "column_" + heading : heading);
    return headings;
}

QStringList getAnnotationCsvCells(const Document &document, const OffsetMap &text, const Annotation &annotation,
                                  const AnnotationCsvColumns &columns, const Model *model)
{
    const ConceptId id = model ? model->findConcept(annotation.cui) : ConceptId(noId);
    QStringList cells{document.name,
                      QString::number(annotation.span.start),
                      QString::number(annotation.span.end),
                      getFragmentText(text, getFragments(annotation)),
                      annotation.cui,
                      id == noId ? QString() : toQString(model->getDisplayName(id)),
                      (annotation.isPropagated ? u"propagated "_s : QString()) + toVerdictCode(annotation.verdict),
                      annotation.isManuallyCreated ? "yes" : "no",
                      annotation.replacedCui,
                      QString::number(annotation.score),
                      annotation.user,
                      annotation.modifiedAt,
                      annotation.comment};
    for (const QString &task : columns.tasks)
        cells.append(annotation.metaAnnotations.value(task));
    for (const QString &task : columns.suggestedTasks)
        cells.append(annotation.suggestedMetaAnnotations.value(task));
    cells += QStringList{formatFragments(annotation.fragments), document.isComplete ? "yes" : "no", document.patientId,
                         document.date};
    for (const QString &heading : columns.documentColumns)
        cells.append(document.columns.value(heading));
    return cells;
}

void writeAnnotationCsv(const Corpus &corpus, const QString &path, const Model *model)
{
    const AnnotationCsvColumns columns = collectAnnotationCsvColumns(corpus);
    OutputFile file(path);
    file.write("\xEF\xBB\xBF"); // Without it, Excel reads UTF-8 as the system's code page.
    file.write(formatCsvRow(getAnnotationCsvHeader(columns)));
    for (const Collection &collection : corpus.collections) {
        for (const Document &document : collection.documents) {
            const OffsetMap text(document.text);
            for (const Annotation &annotation : document.annotations)
                file.write(formatCsvRow(QStringList{collection.name} +
                                        getAnnotationCsvCells(document, text, annotation, columns, model)));
        }
    }
    file.commit();
}

} // namespace

CorpusFormat createAnnotationCsvFormat()
{
    return {.id = "csv",
            .label = Tr::tr("CSV for spreadsheets"),
            .description = Tr::tr("One row for each link, with its state. Catscope does not read it back."),
            .suffixes = {"csv"},
            .write = writeAnnotationCsv,
            .describeLoss = [](const Corpus &corpus) { return describeDataLoss(corpus, {DataLoss::Relations}); }};
}

} // namespace catscope
