#include "core/base/json.h"
#include "core/corpus/bioc.h"
#include "core/corpus/source_annotation.h"
#include "core/text/unicode.h"

#include <QSet>

namespace catscope {
namespace {

/// Removes and returns the first of the infons `keys` that exists, ignoring case.
QString takeInfon(QJsonObject &infons, std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        for (auto infon = infons.begin(); infon != infons.end(); ++infon) {
            if (key.compare(infon.key(), Qt::CaseInsensitive) != 0 || infon->isArray() || infon->isObject())
                continue;
            QString value = infon->isBool() ? QString::fromLatin1(toCompactJson(*infon)) : jsonToString(*infon);
            infons.erase(infon);
            return value;
        }
    }
    return {};
}

/// Removes and returns the infons whose key starts with `prefix`.
QMap<QString, QString> takePrefixedInfons(QJsonObject &infons, const QString &prefix)
{
    QMap<QString, QString> values;
    QJsonObject otherInfons;
    for (auto infon = infons.constBegin(); infon != infons.constEnd(); ++infon) {
        if (infon.key().startsWith(prefix))
            values[infon.key().mid(prefix.size())] = jsonToString(infon.value());
        else
            otherInfons.insert(infon.key(), infon.value());
    }
    infons = otherInfons;
    return values;
}

Annotation parseBioCAnnotationInfons(QJsonObject infons)
{
    Annotation annotation;
    annotation.cui = takeInfon(infons, {u"identifier", u"concept_id", u"cui", u"mesh", u"umls", u"conceptid",
                                        u"concept id", u"ncbi gene"})
                         .trimmed();
    annotation.type = takeInfon(infons, {u"type"});
    const QString verdictCode = takeInfon(infons, {u"verdict"});
    annotation.verdict =
        verdictCode.isEmpty() ? Verdict::Correct : parseVerdictCode(verdictCode).value_or(Verdict::Unreviewed);
    annotation.isManuallyCreated = takeInfon(infons, {u"manually_created"}) == "true";
    annotation.isPropagated = takeInfon(infons, {u"propagated"}) == "true";
    annotation.replacedCui = takeInfon(infons, {u"replaced_identifier"});
    annotation.score = parseScore(takeInfon(infons, {u"score"}));
    annotation.user = takeInfon(infons, {u"annotator"});
    annotation.createdAt = takeInfon(infons, {u"created_at"});
    annotation.modifiedAt = takeInfon(infons, {u"updated_at"});
    annotation.comment = takeInfon(infons, {u"comment"});
    annotation.metaAnnotations = takePrefixedInfons(infons, bioc::taskPrefix);
    annotation.suggestedMetaAnnotations = takePrefixedInfons(infons, bioc::suggestedPrefix);
    if (!infons.isEmpty())
        annotation.sourceJson[bioc::otherInfonsKey] = infons;
    return annotation;
}

class BioCDocumentReader {
public:
    BioCDocumentReader(CorpusImport &corpusImport, const QString &name)
        : m_import(corpusImport), m_document{.name = name}, m_position(Tr::tr("document “%1”").arg(name))
    {
    }

    void readDocument(const QJsonObject &record)
    {
        if (!record["passages"].isArray())
            return m_import.addInvalidDocument(Tr::tr("has no list called “passages”"), m_position);
        const QJsonArray passages = record["passages"].toArray();
        for (const QJsonValue &passage : passages)
            readSegment(passage.toObject(), true);
        if (m_hasInvalidText)
            return m_import.addInvalidDocument(Tr::tr("has half of a surrogate pair in its text"), m_position);
        readAnnotations(record, {});
        for (const QJsonObject &relation : m_relationRecords)
            readRelation(relation);
        if (passages.size() == 2 && passages[0]["infons"]["type"].toString() == "title")
            m_document.titleLength = int(passages[0]["text"].toString().toUcs4().size());
        readInfons(record["infons"].toObject());
        m_import.addDocument(std::move(m_document));
    }

private:
    /// Where a passage or sentence starts: in the file's offsets, and in code points and bytes of the text.
    struct SegmentStart {
        int sourceOffset = 0;
        int codePoint = 0;
        std::size_t byte = 0;
    };

    /// Pads the text with spaces up to `sourceOffset`, so that offsets stay as the file has them.
    SegmentStart startSegment(int sourceOffset)
    {
        constexpr qint64 maxGapLength = 1024;
        const qint64 gapLength = qint64(sourceOffset) - m_length;
        const int spaceCount = gapLength >= 0 ? int(std::min(gapLength, maxGapLength))
                                              : int(!m_document.text.empty() && !m_document.text.ends_with(' '));
        m_document.text.append(std::size_t(spaceCount), ' ');
        m_length += spaceCount;
        return {std::max(0, sourceOffset), m_length, m_document.text.size()};
    }

    void readSegment(const QJsonObject &record, bool isPassage)
    {
        const SegmentStart start = startSegment(parseOffset(jsonToString(record["offset"])));
        const QString text = record["text"].toString();
        m_hasInvalidText |= !text.isValidUtf16();
        const std::string utf8 = text.toStdString();
        m_document.text += utf8;
        m_length += unicode::countCodePoints(utf8);
        if (m_document.text.size() > maxTextBytes)
            throw Error(m_position, Tr::tr("is longer than the limit of %1 MiB").arg(maxTextBytes >> 20));

        // Some files have the text in the passage, and again in its sentences.
        QJsonArray annotationRecords = record["annotations"].toArray();
        for (const QJsonValue &sentence : isPassage ? record["sentences"].toArray() : QJsonArray()) {
            if (text.isEmpty()) {
                readSegment(sentence.toObject(), false);
                continue;
            }
            for (const QJsonValue &annotation : sentence["annotations"].toArray())
                annotationRecords.append(annotation);
            collectRelations(sentence["relations"]);
        }
        readAnnotations({{"annotations", annotationRecords}, {"relations", record["relations"]}}, start);

        const QJsonObject infons = record["infons"].toObject();
        if (infons.size() > (infons.contains("type") ? 1 : 0))
            m_import.addSkipped(ImportUnit::Record, Tr::tr("the infons of passages and sentences are not kept"),
                                m_import.getLocation(m_position));
    }

    void collectRelations(const QJsonValue &records)
    {
        for (const QJsonValue &record : records.toArray())
            m_relationRecords.push_back(record.toObject());
    }

    /// Reads the annotations of `record`, which lie in the text from `start` on.
    void readAnnotations(const QJsonObject &record, SegmentStart start)
    {
        collectRelations(record["relations"]);
        std::vector<SourceAnnotation> sources;
        for (const QJsonValue &annotation : record["annotations"].toArray()) {
            SourceAnnotation &source = sources.emplace_back();
            source.annotation = parseBioCAnnotationInfons(annotation["infons"].toObject());
            source.annotation.id = ++m_lastId;
            m_idsByReference[jsonToString(annotation["id"])] = m_lastId;
            for (const QJsonValue &location : annotation["locations"].toArray())
                source.fragments.push_back(parseLocation(location, start.sourceOffset));
            if (!annotation["text"].toString().isEmpty())
                source.mentionText = annotation["text"].toString();
            source.location = m_import.getLocation(m_position + ", " + Tr::tr("annotation %1").arg(m_lastId));
        }
        const std::string_view segmentText = std::string_view(m_document.text).substr(start.byte);
        for (Annotation &annotation : locateAnnotations(m_import, segmentText, std::move(sources))) {
            std::vector<Span> fragments = getFragments(annotation);
            for (Span &fragment : fragments)
                fragment = {fragment.start + start.codePoint, fragment.end + start.codePoint};
            setFragments(annotation, fragments);
            m_validIds.insert(annotation.id);
            m_document.annotations.push_back(std::move(annotation));
        }
    }

    static Span parseLocation(const QJsonValue &location, int segmentOffset)
    {
        const int offset = parseOffset(jsonToString(location["offset"]));
        const int length = parseOffset(jsonToString(location["length"]));
        if (offset < segmentOffset || length < 0 || length > std::numeric_limits<int>::max() - offset)
            return {-1, -1};
        return {offset - segmentOffset, offset - segmentOffset + length};
    }

    void readRelation(const QJsonObject &record)
    {
        const ImportLocation location =
            m_import.getLocation(m_position + ", " + Tr::tr("relation %1").arg(++m_relationCount));
        QJsonObject infons = record["infons"].toObject();
        const QString label = takeInfon(infons, {u"relation", u"type"});
        const QString fromCui = takeInfon(infons, {u"entity1", u"chemical", u"gene1"});
        const QString toCui = takeInfon(infons, {u"entity2", u"disease", u"gene2"});
        const QJsonArray nodes = record["nodes"].toArray();
        if (nodes.size() != 2 && !fromCui.isEmpty() && !toCui.isEmpty()) {
            const QString extraColumns = takeInfon(infons, {u"novel"});
            m_document.conceptRelations.push_back(
                {label, fromCui, toCui, extraColumns.isEmpty() ? QStringList() : extraColumns.split('\t')});
            return;
        }
        if (nodes.size() != 2)
            return m_import.addSkipped(ImportUnit::Relation, Tr::tr("it does not relate two spans or two concept ids"),
                                       location);
        const qint64 fromId = m_idsByReference.value(jsonToString(nodes[0]["refid"]));
        const qint64 toId = m_idsByReference.value(jsonToString(nodes[1]["refid"]));
        if (m_validIds.contains(fromId) && m_validIds.contains(toId))
            m_document.relations.push_back({fromId, toId, label, takeInfon(infons, {u"annotator"}), {}});
        else
            m_import.addInvalid(ImportUnit::Relation, Tr::tr("one of its spans is missing"), location);
    }

    void readInfons(QJsonObject infons)
    {
        const QString isComplete = takeInfon(infons, {bioc::isCompleteInfon});
        if (!isComplete.isEmpty())
            m_import.setRecordsCompleteness();
        m_document.isComplete = isComplete.isEmpty() ? areAllAnnotationsJudged(m_document) : isComplete == "true";
        m_document.patientId = takeInfon(infons, {bioc::patientInfon});
        m_document.date = toIsoDateOrEmpty(infons.value(bioc::dateInfon).toString());
        if (!m_document.date.isEmpty())
            infons.remove(bioc::dateInfon);
        m_document.columns = takePrefixedInfons(infons, bioc::columnPrefix);
        if (!infons.isEmpty())
            m_document.sourceJson[bioc::otherInfonsKey] = infons;
    }

    CorpusImport &m_import;
    Document m_document;
    QString m_position;
    int m_length = 0; ///< Of the text, in code points.
    bool m_hasInvalidText = false;
    qint64 m_lastId = 0;
    qint64 m_relationCount = 0;
    QHash<QString, qint64> m_idsByReference;
    QSet<qint64> m_validIds;
    std::vector<QJsonObject> m_relationRecords;
};

} // namespace

void bioc::readDocument(CorpusImport &corpusImport, const QJsonObject &record, qint64 number)
{
    const QString id = jsonToString(record["id"]);
    BioCDocumentReader(corpusImport, id.isEmpty() ? QString::number(number) : id).readDocument(record);
}

} // namespace catscope
