#include "core/project/layer_review.h"

#include "core/base/json.h"
#include "core/base/string_table.h"
#include "core/project/schema.h"

namespace catscope {

quint64 computeReviewHash(const Document &document)
{
    // Sums do not depend on the order or the ids of the annotations.
    const auto hashValues = [](const QJsonArray &values) { return hashBytes(toStringView(toCompactJson(values))); };
    quint64 total = document.isComplete ? 1 : 0;
    QHash<qint64, QString> spansById;
    for (const Annotation &annotation : document.annotations) {
        spansById[annotation.id] = u"%1-%2"_s.arg(annotation.span.start).arg(annotation.span.end);
        total += hashValues({spansById[annotation.id], annotation.cui, int(annotation.verdict), annotation.modifiedAt,
                             annotation.comment, stringMapToJson(annotation.metaAnnotations)});
    }
    for (const Relation &relation : document.relations)
        total += hashValues(
            {spansById.value(relation.fromAnnotationId), spansById.value(relation.toAnnotationId), relation.label});
    return total;
}

void replaceDocumentReview(Edit &edit, AnnotatorId annotatorId, DocumentId id, const Document &document,
                           const QString &completionTime)
{
    const ProjectTables &tables = getProjectTables();
    for (const TableSchema *table : {&tables.decisions, &tables.relations, &tables.completions}) {
        for (const StoredRow &row : loadRows(edit.getProject().getDatabase(), *table, id)) {
            if (row.getInteger("annotator") == annotatorId)
                edit.removeRow(*table, row.getId());
        }
    }
    storeDocumentReview(document, id, annotatorId, [&](StoredRow row) {
        if (&row.getTable() == &tables.completions)
            row.setValue("time", completionTime);
        return edit.putRow(std::move(row));
    });
}

bool isCompletedSince(const StoredRow &completion, const QString &time)
{
    const QString completionTime = completion.getString("time");
    return completionTime.isEmpty() || completionTime >= time;
}

} // namespace catscope
