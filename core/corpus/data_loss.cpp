#include "core/corpus/data_loss.h"

#include <QSet>

#include <utility>

namespace catscope {
namespace {

qint64 countAnnotationLoss(const Annotation &annotation, DataLoss loss)
{
    switch (loss) {
    case DataLoss::UnjudgedAnnotations: return !isJudgedAnnotation(annotation);
    case DataLoss::RejectedAnnotations: return isJudgedAnnotation(annotation) && isRejected(annotation.verdict);
    case DataLoss::DiscontinuousOrUnlinkedAnnotations:
        return isConfirmedAnnotation(annotation) && !isTrainableInMedCat(annotation);
    case DataLoss::MetaAnnotations:
        return annotation.metaAnnotations.size() + annotation.suggestedMetaAnnotations.size();
    case DataLoss::SuggestedMetaAnnotations: return annotation.suggestedMetaAnnotations.size();
    case DataLoss::Authors: return !annotation.user.isEmpty();
    case DataLoss::MarkedVerdicts:
    case DataLoss::VerdictsThatMedCatIgnores: return !isConfirmedAnnotation(annotation);
    default: return 0;
    }
}

qint64 countDocumentLoss(const Document &document, const Collection &collection, DataLoss loss)
{
    switch (loss) {
    case DataLoss::Relations: return std::ssize(document.relations) + std::ssize(document.conceptRelations);
    case DataLoss::UnconfirmedRelations:
        return std::ranges::count_if(document.relations, std::not_fn(isConfirmedRelation));
    case DataLoss::ConceptRelations: return qint64(document.conceptRelations.size());
    case DataLoss::DocumentFields:
        return !document.patientId.isEmpty() || !document.date.isEmpty() || !document.columns.isEmpty();
    case DataLoss::LineBreaks: return document.text.find_first_of("\r\n") != std::string::npos;
    case DataLoss::ControlCharacters: return !std::ranges::all_of(toQString(document.text), isXmlCharacter);
    case DataLoss::MarkedIncompleteDocuments: return !isCompleteWithoutFilter(document, collection);
    default: break;
    }
    qint64 count = 0;
    for (const Annotation &annotation : document.annotations)
        count += countAnnotationLoss(annotation, loss);
    return count;
}

QString formatDataLoss(DataLoss loss, int count)
{
    switch (loss) {
    case DataLoss::UnjudgedAnnotations: return Tr::tr("Left out %Ln unreviewed link(s).", nullptr, count);
    case DataLoss::RejectedAnnotations: return Tr::tr("Left out %Ln rejected link(s).", nullptr, count);
    case DataLoss::DiscontinuousOrUnlinkedAnnotations:
        return Tr::tr("Left out %Ln span(s) that are discontinuous or do not have exactly one concept.", nullptr,
                      count);
    case DataLoss::MetaAnnotations: return Tr::tr("Left out %Ln meta-annotation(s).", nullptr, count);
    case DataLoss::SuggestedMetaAnnotations:
        return Tr::tr("Left out %Ln unconfirmed meta-annotation(s).", nullptr, count);
    case DataLoss::Relations: return Tr::tr("Left out %Ln relation(s).", nullptr, count);
    case DataLoss::UnconfirmedRelations: return Tr::tr("Left out %Ln unreviewed relation(s).", nullptr, count);
    case DataLoss::ConceptRelations:
        return Tr::tr("Left out %Ln relation(s) between concepts without spans.", nullptr, count);
    case DataLoss::DocumentFields:
        return Tr::tr("Left out the patient id, date and columns of %Ln note(s).", nullptr, count);
    case DataLoss::Authors: return Tr::tr("Left out the annotator and time of %Ln link(s).", nullptr, count);
    case DataLoss::LineBreaks:
        return Tr::tr("Replaced each line break character with a space in %Ln note(s).", nullptr, count);
    case DataLoss::ControlCharacters:
        return Tr::tr("Replaced the control characters that XML cannot hold with spaces in %Ln note(s).", nullptr,
                      count);
    case DataLoss::MarkedVerdicts:
        return Tr::tr("Marked %Ln link(s) as rejected or unreviewed. Other programs may ignore the mark.", nullptr,
                      count);
    case DataLoss::MarkedIncompleteDocuments:
        return Tr::tr(
            "%Ln note(s) are not completely reviewed, or only for some concepts. Other programs may take them "
            "as complete.",
            nullptr, count);
    case DataLoss::VerdictsThatMedCatIgnores:
        return Tr::tr("Do not train MedCAT on this file: it would learn %Ln rejected or unreviewed link(s) as correct. "
                      "For that, add --to medcat.",
                      nullptr, count);
    }
    std::unreachable();
}

} // namespace

bool isConfirmedRelation(const Relation &relation)
{
    return !relation.sourceJson.contains("validated") || relation.sourceJson["validated"].toVariant().toBool();
}

bool isTrainableInMedCat(const Annotation &annotation)
{
    return isConfirmedAnnotation(annotation) && isSingleConcept(annotation.cui) && annotation.fragments.empty();
}

bool isXmlCharacter(QChar character)
{
    const char16_t code = character.unicode();
    return code < u' ' ? code == u'\t' || code == u'\n' || code == u'\r' : code < 0xFFFE;
}

Document selectAnnotations(Document document, AnnotationPredicate isKept)
{
    QSet<qint64> keptIds;
    for (Annotation &annotation : document.annotations) {
        annotation.suggestedMetaAnnotations.clear();
        const bool isKnownNonMention = isJudgedAnnotation(annotation) && (annotation.verdict == Verdict::Incorrect ||
                                                                          annotation.verdict == Verdict::Terminated);
        if (isKept(annotation))
            keptIds.insert(annotation.id);
        else if (!isKnownNonMention)
            document.isComplete = false;
    }
    std::erase_if(document.annotations, std::not_fn(isKept));
    std::erase_if(document.relations, [&](const Relation &relation) {
        return !isConfirmedRelation(relation) || !keptIds.contains(relation.fromAnnotationId) ||
               !keptIds.contains(relation.toAnnotationId);
    });
    return document;
}

QStringList describeDataLoss(const Corpus &corpus, std::initializer_list<DataLoss> losses)
{
    QStringList messages;
    for (const DataLoss loss : losses) {
        qint64 count = 0;
        for (const Collection &collection : corpus.collections) {
            for (const Document &document : collection.documents)
                count += countDocumentLoss(document, collection, loss);
        }
        if (count > 0)
            messages.append(formatDataLoss(loss, int(std::min<qint64>(count, std::numeric_limits<int>::max()))));
    }
    return messages;
}

} // namespace catscope
