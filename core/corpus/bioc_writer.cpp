#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/corpus/bioc.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/pubtator.h"
#include "core/corpus/source_annotation.h"

#include <QSet>

namespace catscope {
namespace {

void addInfon(QJsonObject &infons, const QString &key, const QString &value)
{
    if (!value.isEmpty())
        infons[key] = value;
}

void addPrefixedInfons(QJsonObject &infons, const QString &prefix, const QMap<QString, QString> &values)
{
    for (const auto &[key, value] : MapEntries(values))
        infons[prefix + key] = value;
}

QJsonObject buildBioCAnnotation(const Annotation &annotation, const OffsetMap &text)
{
    QJsonObject infons = annotation.sourceJson[bioc::otherInfonsKey].toObject();
    addInfon(infons, "identifier", annotation.cui);
    addInfon(infons, "type", annotation.type);
    addInfon(infons, "verdict", annotation.verdict == Verdict::Correct ? QString() : toVerdictCode(annotation.verdict));
    addInfon(infons, "manually_created", annotation.isManuallyCreated ? "true" : "");
    addInfon(infons, "propagated", annotation.isPropagated ? "true" : "");
    addInfon(infons, "replaced_identifier", annotation.replacedCui);
    addInfon(infons, "score", annotation.score == 1 ? QString() : jsonToString(annotation.score));
    addInfon(infons, "annotator", annotation.user);
    addInfon(infons, "created_at", annotation.createdAt);
    addInfon(infons, "updated_at", annotation.modifiedAt);
    addInfon(infons, "comment", annotation.comment);
    addPrefixedInfons(infons, bioc::taskPrefix, annotation.metaAnnotations);
    addPrefixedInfons(infons, bioc::suggestedPrefix, annotation.suggestedMetaAnnotations);

    const std::vector<Span> fragments = getFragments(annotation);
    QJsonArray locations;
    for (const Span fragment : fragments)
        locations.append(QJsonObject{{"offset", fragment.start}, {"length", fragment.getLength()}});
    return {{"id", QString::number(annotation.id)},
            {"infons", infons},
            {"text", getFragmentText(text, fragments)},
            {"locations", locations}};
}

QJsonObject buildBioCPassage(const Document &document, const OffsetMap &text, Span span, const QString &type)
{
    QJsonArray annotations;
    for (const Annotation &annotation : document.annotations) {
        if (span.contains(annotation.span))
            annotations.append(buildBioCAnnotation(annotation, text));
    }
    return {{"infons", QJsonObject{{"type", type}}},
            {"offset", span.start},
            {"text", toQString(text.slice(span))},
            {"sentences", QJsonArray()},
            {"annotations", annotations},
            {"relations", QJsonArray()}};
}

QJsonArray buildBioCPassages(const Document &document)
{
    const OffsetMap text(document.text);
    const Span separator{document.titleLength, document.titleLength + 1};
    const auto overlapsSeparator = [&](const Annotation &annotation) { return annotation.span.overlaps(separator); };
    if (!hasTitleAndAbstract(document, text) || std::ranges::any_of(document.annotations, overlapsSeparator))
        return {buildBioCPassage(document, text, {0, text.getLength()}, "text")};
    return {buildBioCPassage(document, text, {0, separator.start}, "title"),
            buildBioCPassage(document, text, {separator.end, text.getLength()}, "abstract")};
}

QJsonArray buildBioCRelations(const Document &document)
{
    QJsonArray relations;
    const auto addRelation = [&](const QJsonObject &infons, const QJsonArray &nodes) {
        relations.append(QJsonObject{{"id", u"R%1"_s.arg(relations.size() + 1)}, {"infons", infons}, {"nodes", nodes}});
    };
    QSet<qint64> ids;
    for (const Annotation &annotation : document.annotations)
        ids.insert(annotation.id);
    for (const Relation &relation : document.relations) {
        if (!isConfirmedRelation(relation) || !ids.contains(relation.fromAnnotationId) ||
            !ids.contains(relation.toAnnotationId))
            continue;
        QJsonObject infons{{"type", relation.label}};
        addInfon(infons, "annotator", relation.user);
        addRelation(infons, {QJsonObject{{"refid", QString::number(relation.fromAnnotationId)}, {"role", "Arg1"}},
                             QJsonObject{{"refid", QString::number(relation.toAnnotationId)}, {"role", "Arg2"}}});
    }
    for (const ConceptRelation &relation : document.conceptRelations) {
        QJsonObject infons{{"type", relation.label}, {"entity1", relation.fromCui}, {"entity2", relation.toCui}};
        addInfon(infons, "novel", relation.extraColumns.join('\t')); // BioRED's name for PubTator's fifth column.
        addRelation(infons, {});
    }
    return relations;
}

} // namespace

QJsonObject bioc::buildDocumentRecord(const Document &document, const Collection &collection)
{
    QJsonObject infons = document.sourceJson[otherInfonsKey].toObject();
    infons[isCompleteInfon] = isCompleteWithoutFilter(document, collection) ? "true" : "false";
    addInfon(infons, patientInfon, document.patientId);
    addInfon(infons, dateInfon, document.date);
    addPrefixedInfons(infons, columnPrefix, document.columns);
    return {{"id", document.name},
            {"infons", infons},
            {"passages", buildBioCPassages(document)},
            {"relations", buildBioCRelations(document)}};
}

} // namespace catscope
