#include "core/base/json.h"
#include "core/corpus/pubtator.h"
#include "core/corpus/source_annotation.h"
#include "core/corpus/trainer_json.h"
#include "core/corpus/trainer_records.h"

#include <QHash>

namespace catscope {
namespace {

bool isJsonFlagSet(const QJsonValue &flag)
{
    return flag.toVariant().toBool();
}

Verdict parseTrainerVerdict(const QJsonObject &record)
{
    if (record.contains("validated") && !isJsonFlagSet(record["validated"]))
        return Verdict::Unreviewed;
    for (const auto &[flag, verdict] : {std::pair{"killed", Verdict::Terminated},
                                        {"irrelevant", Verdict::Irrelevant},
                                        {"deleted", Verdict::Incorrect},
                                        {"alternative", Verdict::Alternative}}) {
        if (isJsonFlagSet(record[flag]))
            return verdict;
    }
    // Script-generated files have no flags; their annotations are treated as correct.
    return !record.contains("correct") || isJsonFlagSet(record["correct"]) || isJsonFlagSet(record["manually_created"])
               ? Verdict::Correct
               : Verdict::Unreviewed;
}

int parseTrainerOffset(const QJsonValue &value)
{
    return parseOffset(jsonToString(value));
}

QString parseTrainerTime(const QJsonValue &value)
{
    return value.toString() == trainer::placeholderTime ? QString() : value.toString();
}

/// Returns the fragments in "spans", as pairs or as objects with a start and an end; or else the span.
std::vector<Span> parseTrainerFragments(const QJsonObject &record)
{
    std::vector<Span> fragments;
    for (const QJsonValue &fragment : record["spans"].toArray())
        fragments.push_back({parseTrainerOffset(fragment.isArray() ? fragment[0] : fragment["start"]),
                             parseTrainerOffset(fragment.isArray() ? fragment[1] : fragment["end"])});
    if (fragments.empty())
        fragments.push_back({parseTrainerOffset(record["start"]), parseTrainerOffset(record["end"])});
    return fragments;
}

void addTrainerMetaAnnotation(Annotation &annotation, const QString &task, const QJsonValue &record)
{
    const QString value = jsonToString(record.isObject() ? record["value"] : record);
    const bool isConfirmed = record["validated"].isUndefined() || isJsonFlagSet(record["validated"]);
    if (!value.isEmpty())
        (isConfirmed ? annotation.metaAnnotations : annotation.suggestedMetaAnnotations)[task] = value;
}

/// Resolves the endpoints of each relation by annotation ID, or else by span offsets.
void readTrainerRelations(CorpusImport &corpusImport, const QJsonArray &records, Document &document,
                          const QString &position)
{
    QHash<QString, qint64> annotationIdBySourceId;
    QHash<std::pair<int, int>, qint64> annotationIdBySpan;
    for (const Annotation &annotation : document.annotations) {
        if (annotation.sourceJson.contains("id"))
            annotationIdBySourceId[jsonToString(annotation.sourceJson["id"])] = annotation.id;
        annotationIdBySpan[{annotation.span.start, annotation.span.end}] = annotation.id;
    }
    for (qsizetype i = 0; i < records.size(); ++i) {
        const QJsonObject record = records[i].toObject();
        const auto findEndpointId = [&](const QString &side) {
            return annotationIdBySourceId.value(
                jsonToString(record[side]), annotationIdBySpan.value({parseTrainerOffset(record[side + "_start_idx"]),
                                                                      parseTrainerOffset(record[side + "_end_idx"])}));
        };
        const Relation relation{findEndpointId("start_entity"), findEndpointId("end_entity"),
                                jsonToString(record["relation"]), trainer::readUser(record), record};
        if (relation.fromAnnotationId == 0 || relation.toAnnotationId == 0)
            corpusImport.addInvalid(ImportUnit::Relation, Tr::tr("one of its spans is missing"),
                                    corpusImport.getLocation(position + ", " + Tr::tr("relation %1").arg(i + 1)));
        else
            document.relations.push_back(relation);
    }
}

void readTrainerAnnotations(CorpusImport &corpusImport, const QJsonValue &records, Document &document,
                            const QString &position)
{
    const OffsetMap text(document.text);
    qint64 id = 0;
    for (const QJsonValue &value : records.isObject()
                                       ? QJsonArray::fromVariantList(records.toObject().toVariantMap().values())
                                       : records.toArray()) {
        const QJsonObject record = value.toObject();
        SourceAnnotation source{trainer::readAnnotation(record), parseTrainerFragments(record),
                                record["value"].isString() ? std::optional(record["value"].toString()) : std::nullopt,
                                corpusImport.getLocation(position + ", " + Tr::tr("annotation %1").arg(++id))};
        source.annotation.id = id;
        if (checkSourceAnnotation(corpusImport, text, source))
            document.annotations.push_back(std::move(source.annotation));
    }
}

/// Moves Catscope's extension keys from `record` to `document`.
void takeTrainerDocumentFields(QJsonObject &record, Document &document)
{
    setPubTatorMetadata(document, record.take(trainer::pubTatorKey));
    document.patientId = jsonToString(record.value("patient_id"));
    document.date = toIsoDateOrEmpty(record.value("date").toString());
    const QJsonObject columns = record.value("columns").toObject();
    for (auto column = columns.begin(); column != columns.end(); ++column)
        document.columns[column.key()] = jsonToString(column.value());
    for (const auto &[key, isTaken] : {std::pair{"patient_id", !document.patientId.isEmpty()},
                                       {"date", !document.date.isEmpty()},
                                       {"columns", !columns.isEmpty()}}) {
        if (isTaken)
            record.remove(key);
    }
    document.isComplete = record.contains(trainer::isCompleteKey) ? isJsonFlagSet(record.value(trainer::isCompleteKey))
                                                                  : areAllAnnotationsJudged(document);
}

void readTrainerDocument(CorpusImport &corpusImport, QJsonObject record, qsizetype number,
                         const QString &projectPosition)
{
    Document document{.name = trainer::getDocumentName(record, number)};
    const QString position = Tr::tr("%1, document “%2”").arg(projectPosition, document.name);
    const QJsonValue text = record.take("text");
    const QJsonValue annotations = record.take("annotations");
    if (!text.isString())
        return corpusImport.addInvalidDocument(
            Tr::tr("has no text: this is MedCATtrainer’s export “without text”, which has no offsets; "
                   "export again with text"),
            position);
    if (!text.toString().isValidUtf16())
        return corpusImport.addInvalidDocument(Tr::tr("has half of a surrogate pair in its text"), position);
    if (!annotations.isArray() && !annotations.isObject() && !annotations.isNull() && !annotations.isUndefined())
        return corpusImport.addInvalidDocument(Tr::tr("its “annotations” is not a list"), position);
    document.text = text.toString().toStdString();

    readTrainerAnnotations(corpusImport, annotations, document, position);
    if (record.contains("relations")) {
        readTrainerRelations(corpusImport, record.value("relations").toArray(), document, position);
        record["relations"] = QJsonArray();
    }
    takeTrainerDocumentFields(record, document);
    if (record.contains(trainer::isCompleteKey))
        corpusImport.setRecordsCompleteness();
    else if (annotations.isUndefined())
        document.isComplete = false;
    document.sourceJson = record;
    corpusImport.addDocument(std::move(document));
}

void readTrainerCollection(CorpusImport &corpusImport, QJsonObject record)
{
    std::vector<Collection> &collections = corpusImport.getCorpus().collections;
    const QJsonValue documents = record.take("documents");
    const QString name = collections.emplace_back(trainer::readCollectionHeader(record)).name;
    const QString position =
        name.isEmpty() ? Tr::tr("project %1").arg(collections.size()) : Tr::tr("project “%1”").arg(name);
    if (!documents.isArray())
        throw Error(Tr::tr("is not a MedCATtrainer export: %1 has no list called “documents”").arg(position));
    if (!record.value("tuis").toString().isEmpty())
        corpusImport.addNotice(ImportUnit::Record, Tr::tr("a project’s type filter “tuis” is not applied"),
                               corpusImport.getLocation(position));
    qsizetype number = 0;
    for (const QJsonValue &document : documents.toArray())
        readTrainerDocument(corpusImport, document.toObject(), ++number, position);
}

} // namespace

QString trainer::getDocumentName(const QJsonObject &record, qsizetype number)
{
    const QString name = jsonToString(record[record.contains("name") ? "name" : "id"]);
    return name.isEmpty() ? QString::number(number) : name;
}

QString trainer::readUser(const QJsonObject &record)
{
    return isJsonFlagSet(record[isUserUnknownKey]) ? QString() : jsonToString(record["user"]);
}

Annotation trainer::readAnnotation(const QJsonObject &record)
{
    Annotation annotation;
    setFragments(annotation, parseTrainerFragments(record));
    annotation.cui =
        record["cui"].isArray() ? jsonToStringList(record["cui"]).join('|') : jsonToString(record["cui"]).trimmed();
    annotation.isPropagated = isJsonFlagSet(record["propagated"]);
    annotation.verdict = parseTrainerVerdict(record);
    annotation.isManuallyCreated = isJsonFlagSet(record["manually_created"]);
    annotation.replacedCui = jsonToString(record["replaced_cui"]);
    annotation.score = record["acc"].toDouble(parseScore(record["acc"].toString()));
    annotation.user = readUser(record);
    annotation.comment = record["comment"].toString();
    annotation.createdAt = parseTrainerTime(record["create_time"]);
    annotation.modifiedAt = parseTrainerTime(record["last_modified"]);
    annotation.type = record["entity_type"].toString();
    const QJsonValue meta = record["meta_anns"];
    for (const QJsonValue &task : meta.toArray())
        addTrainerMetaAnnotation(annotation, task["name"].toString(), task);
    for (const QString &task : meta.toObject().keys())
        addTrainerMetaAnnotation(annotation, task, meta[task]);
    annotation.sourceJson = record;
    return annotation;
}

Collection trainer::readCollectionHeader(const QJsonObject &record)
{
    Collection collection;
    collection.name = jsonToString(record["name"]);
    for (const QString &cui :
         record["cuis"].isArray() ? jsonToStringList(record["cuis"]) : jsonToString(record["cuis"]).split(',')) {
        if (!cui.trimmed().isEmpty())
            collection.cuis.append(cui.trimmed());
    }
    for (const QJsonValue &task : record["meta_anno_defs"].toArray())
        collection.metaTasks.append({task["name"].toString(), jsonToStringList(task["values"])});
    collection.relationLabels = jsonToStringList(record["relation_anno_defs"]);
    collection.sourceJson = record;
    return collection;
}

void readTrainerJson(CorpusImport &corpusImport)
{
    const QJsonValue content = parseJson(corpusImport.getInput()->readAll(maxCorpusFileBytes));
    QJsonArray projects = content.isArray() ? content.toArray() : QJsonArray{content};
    if (content["projects"].isArray()) {
        QJsonObject header = content.toObject();
        projects = header.take("projects").toArray();
        corpusImport.getCorpus().sourceJson = header;
    }
    for (const QJsonValue &project : std::as_const(projects))
        readTrainerCollection(corpusImport, project.toObject());
}

} // namespace catscope
