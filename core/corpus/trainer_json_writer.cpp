#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/pubtator.h"
#include "core/corpus/source_annotation.h"
#include "core/corpus/trainer_json.h"
#include "core/corpus/trainer_records.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

namespace catscope {
namespace {

/// Returns `time` in UTC as "%Y-%m-%d %H:%M:%S.%f", the only form that MedCATtrainer's upload parses.
QString formatTrainerTime(const QString &time)
{
    static const QRegularExpression utcPattern(R"(^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6})(?:\+00:00)?$)");
    if (const QRegularExpressionMatch match = utcPattern.match(time); match.hasMatch())
        return match.captured(1);
    QDateTime parsedTime = QDateTime::fromString(QString(time).replace(' ', 'T'), Qt::ISODateWithMs);
    if (!parsedTime.isValid())
        return trainer::placeholderTime;
    if (parsedTime.timeSpec() != Qt::LocalTime) // A time without an offset is already in UTC.
        parsedTime = parsedTime.toUTC();
    return parsedTime.toString("yyyy-MM-dd HH:mm:ss.zzz") + "000";
}

void setOrRemoveKey(QJsonObject &record, const QString &key, const QJsonValue &value, bool isSet)
{
    if (isSet)
        record[key] = value;
    else
        record.remove(key);
}

void setTrainerUser(QJsonObject &record, const QString &user)
{
    record["user"] = user.isEmpty() ? trainer::placeholderUser : user;
    setOrRemoveKey(record, trainer::isUserUnknownKey, true, user.isEmpty());
}

QJsonObject buildMetaAnnotationRecords(const Annotation &annotation)
{
    QJsonObject tasks;
    for (const bool isConfirmed : {false, true}) {
        const QMap<QString, QString> &values =
            isConfirmed ? annotation.metaAnnotations : annotation.suggestedMetaAnnotations;
        for (const auto &[task, value] : MapEntries(values)) {
            const QJsonValue original = annotation.sourceJson["meta_anns"][task];
            const bool isUnchanged =
                jsonToString(original["value"]) == value && original["validated"].toBool(true) == isConfirmed;
            QJsonObject record = isUnchanged ? original.toObject() : QJsonObject();
            record["name"] = task;
            record["value"] = value;
            record["validated"] = isConfirmed;
            if (!record.contains("acc"))
                record["acc"] = 1;
            tasks[task] = record;
        }
    }
    return tasks;
}

void setTrainerAnnotationFields(QJsonObject &record, const Annotation &annotation)
{
    const Verdict verdict = annotation.verdict;
    const QJsonObject fields{{"cui", annotation.cui},
                             {"start", annotation.span.start},
                             {"end", annotation.span.end},
                             {"validated", verdict != Verdict::Unreviewed},
                             {"correct", verdict == Verdict::Correct},
                             {"deleted", verdict == Verdict::Incorrect},
                             {"alternative", verdict == Verdict::Alternative},
                             {"killed", verdict == Verdict::Terminated},
                             {"irrelevant", verdict == Verdict::Irrelevant},
                             {"manually_created", annotation.isManuallyCreated},
                             {"acc", annotation.score},
                             {"create_time", formatTrainerTime(annotation.createdAt)},
                             {"last_modified", formatTrainerTime(annotation.modifiedAt)},
                             {"comment", annotation.comment.isEmpty() ? QJsonValue() : annotation.comment},
                             {"meta_anns", buildMetaAnnotationRecords(annotation)}};
    for (auto field = fields.begin(); field != fields.end(); ++field)
        record[field.key()] = field.value();
    setTrainerUser(record, annotation.user);
    QJsonArray fragments;
    for (const Span fragment : getFragments(annotation))
        fragments.append(QJsonArray{fragment.start, fragment.end});
    setOrRemoveKey(record, "spans", fragments, fragments.size() > 1);
    setOrRemoveKey(record, "propagated", true, annotation.isPropagated);
    setOrRemoveKey(record, "replaced_cui", annotation.replacedCui, !annotation.replacedCui.isEmpty());
    setOrRemoveKey(record, "entity_type", annotation.type, !annotation.type.isEmpty());
}

class TrainerWriter {
public:
    TrainerWriter(const Corpus &corpus, TrainerRecordPolicy policy) : m_policy(policy)
    {
        for (const Collection &collection : corpus.collections) {
            for (const Document &document : collection.documents) {
                m_lastDocumentId = std::max(m_lastDocumentId, document.sourceJson["id"].toInteger());
                for (const Annotation &annotation : document.annotations)
                    m_lastAnnotationId = std::max(m_lastAnnotationId, annotation.sourceJson["id"].toInteger());
            }
        }
    }

    QJsonObject buildCollectionRecord(const Collection &collection, qsizetype number)
    {
        QJsonObject record = collection.sourceJson;
        const Collection original = trainer::readCollectionHeader(record);
        const bool isNew = record.isEmpty();
        m_preservesOriginals = !isNew && m_policy == TrainerRecordPolicy::PreserveOriginals;
        if (!record.contains("id"))
            record["id"] = number;
        if (!record.contains("name") || original.name != collection.name)
            record["name"] = collection.name;
        if (!record.value("cuis").isString() || original.cuis != collection.cuis)
            record["cuis"] = collection.cuis.join(',');
        if (isNew || original.relationLabels != collection.relationLabels)
            record["relation_anno_defs"] = QJsonArray::fromStringList(collection.relationLabels);
        if (isNew || original.metaTasks != collection.metaTasks) {
            QJsonArray tasks;
            for (const MetaTask &task : collection.metaTasks)
                tasks.append(QJsonObject{{"name", task.name}, {"values", QJsonArray::fromStringList(task.values)}});
            record["meta_anno_defs"] = tasks;
        }
        QJsonArray documents;
        for (const Document &document : collection.documents)
            documents.append(buildDocumentRecord(document));
        record["documents"] = documents;
        return record;
    }

private:
    bool canPreserveRecord(const QJsonObject &record) const
    {
        return m_preservesOriginals && !jsonToString(record["user"]).isEmpty() && record.contains("validated");
    }

    QJsonObject buildAnnotationRecord(const Annotation &annotation, const OffsetMap &text)
    {
        QJsonObject record = annotation.sourceJson;
        Annotation original = trainer::readAnnotation(record);
        original.id = annotation.id;
        if (!record.value("value").isString() || original.span != annotation.span ||
            original.fragments != annotation.fragments)
            record["value"] = toQString(text.slice(annotation.span));
        if (canPreserveRecord(record) && original == annotation)
            return record;
        setTrainerAnnotationFields(record, annotation);
        if (!record.contains("id"))
            record["id"] = ++m_lastAnnotationId;
        return record;
    }

    QJsonObject buildRelationRecord(const Relation &relation, const QJsonObject &from, const QJsonObject &to) const
    {
        QJsonObject record = relation.sourceJson;
        const bool isPreserved = canPreserveRecord(record);
        record["relation"] = relation.label;
        if (!isPreserved) {
            setTrainerUser(record, relation.user);
            record["validated"] = isConfirmedRelation(relation);
            for (const char *key : {"create_time", "last_modified_time"})
                record[key] = formatTrainerTime(record.value(key).toString());
        }
        for (const auto &[side, endpoint] : {std::pair{u"start_entity"_s, from}, {u"end_entity"_s, to}}) {
            for (const auto &[suffix, key] : {std::pair{"", "id"},
                                              {"_cui", "cui"},
                                              {"_value", "value"},
                                              {"_start_idx", "start"},
                                              {"_end_idx", "end"}}) {
                if (endpoint.contains(key) && (!isPreserved || record.contains(side + suffix)))
                    record[side + suffix] = endpoint[key];
            }
        }
        return record;
    }

    void setDocumentFields(QJsonObject &record, const Document &document) const
    {
        if (const QJsonObject pubTatorMetadata = getPubTatorMetadata(document); !pubTatorMetadata.isEmpty())
            record[trainer::pubTatorKey] = pubTatorMetadata;
        if (!m_preservesOriginals || record.contains(trainer::isCompleteKey) ||
            document.isComplete != areAllAnnotationsJudged(document))
            record[trainer::isCompleteKey] = document.isComplete;
        if (!document.patientId.isEmpty())
            record["patient_id"] = document.patientId;
        if (!document.date.isEmpty())
            record["date"] = document.date;
        QJsonObject columns;
        for (const auto &[heading, value] : MapEntries(document.columns))
            columns[heading] = value;
        if (!columns.isEmpty())
            record["columns"] = columns;
    }

    QJsonObject buildDocumentRecord(const Document &document)
    {
        QJsonObject record = document.sourceJson;
        const OffsetMap text(document.text);
        QJsonArray annotations;
        QHash<qint64, qsizetype> annotationIndexById;
        QString lastModified;
        for (const Annotation &annotation : document.annotations) {
            annotationIndexById[annotation.id] = annotations.size();
            annotations.append(buildAnnotationRecord(annotation, text));
            lastModified = std::max(lastModified, annotation.modifiedAt);
        }
        QJsonArray relations;
        for (const Relation &relation : document.relations) {
            if (annotationIndexById.contains(relation.fromAnnotationId) &&
                annotationIndexById.contains(relation.toAnnotationId))
                relations.append(buildRelationRecord(
                    relation, annotations.at(annotationIndexById[relation.fromAnnotationId]).toObject(),
                    annotations.at(annotationIndexById[relation.toAnnotationId]).toObject()));
        }
        if (record.isEmpty() || record.contains("relations") || !relations.isEmpty())
            record["relations"] = relations;
        if (!m_preservesOriginals)
            record["last_modified"] =
                formatTrainerTime(std::max(lastModified, record.value("last_modified").toString()));
        if (!record.contains("id"))
            record["id"] = ++m_lastDocumentId;
        if (!record.contains("name") || trainer::getDocumentName(record, 0) != document.name)
            record["name"] = document.name;
        record["text"] = toQString(document.text);
        record["annotations"] = annotations;
        setDocumentFields(record, document);
        return record;
    }

    TrainerRecordPolicy m_policy;
    bool m_preservesOriginals = false; ///< For the current collection.
    qint64 m_lastDocumentId = 0;
    qint64 m_lastAnnotationId = 0;
};

} // namespace

QByteArray toTrainerJson(const Corpus &corpus, TrainerRecordPolicy policy)
{
    TrainerWriter writer(corpus, policy);
    QJsonArray projects;
    for (const Collection &collection : corpus.collections)
        projects.append(writer.buildCollectionRecord(collection, projects.size() + 1));
    QJsonObject content = corpus.sourceJson;
    content["projects"] = projects;
    return toAsciiJson(content, QJsonDocument::Compact);
}

} // namespace catscope
