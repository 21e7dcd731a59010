#include "core/corpus/concept_resolution.h"

#include "core/base/json.h"
#include "core/model/concept_id_resolver.h"

#include <set>

namespace catscope {
namespace {

QString formatIdExamples(const QStringList &ids)
{
    constexpr qsizetype maxExampleCount = 5;
    constexpr qsizetype maxIdLength = 60;
    QStringList examples;
    for (const QString &id : ids.mid(0, maxExampleCount))
        examples.append(id.left(maxIdLength));
    return examples.join(", ");
}

/// Whether `unknownIds` are a few additions to the model's own terminology: at most two ids, each of which differs
/// from one of the model's only in its digits.
bool areFewIdsOfSameTerminology(const QStringList &unknownIds, const Model &model)
{
    constexpr qsizetype maxIdCount = 2;
    const auto removeDigits = [](std::string id) {
        std::erase_if(id, [](char character) { return character >= '0' && character <= '9'; });
        return id;
    };
    if (unknownIds.size() > maxIdCount)
        return false;
    return std::ranges::all_of(unknownIds, [&](const QString &unknownId) {
        const std::string pattern = removeDigits(unknownId.toStdString());
        for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
            if (removeDigits(std::string(model.getCui(id))) == pattern)
                return true;
        }
        return false;
    });
}

class CorpusIdResolver {
public:
    explicit CorpusIdResolver(const Model &model) : m_model(model), m_resolver(model) {}

    void resolveCollection(Collection &collection)
    {
        collection.cuis = m_resolver.resolveIds(collection.cuis);
        for (Document &document : collection.documents) {
            for (Annotation &annotation : document.annotations)
                resolveAnnotation(annotation);
            for (ConceptRelation &relation : document.conceptRelations) {
                relation.fromCui = resolveCached(relation.fromCui);
                relation.toCui = resolveCached(relation.toCui);
            }
        }
    }

    ConceptResolution getResolution() const
    {
        return {m_knownCuis.size(), m_rewrittenCuis.size(), QStringList(m_unknownIds.begin(), m_unknownIds.end()),
                m_noConceptSpanCount, m_compositeSpanCount};
    }

private:
    QString resolveCached(const QString &id)
    {
        const auto entry = m_cuiById.constFind(id);
        return entry != m_cuiById.cend() ? *entry : *m_cuiById.insert(id, m_resolver.resolveId(id));
    }

    bool isKnownCui(const QString &cui) const { return m_model.findConcept(cui) != noId; }

    /// If the model lacks the annotation's own ID, switches to an equivalent ID that it has.
    void selectKnownId(Annotation &annotation)
    {
        if (isKnownCui(resolveCached(annotation.cui)))
            return;
        QStringList equivalentIds = jsonToStringList(annotation.sourceJson.value(equivalentCuisKey));
        for (QString &id : equivalentIds) {
            if (isKnownCui(resolveCached(id))) {
                std::swap(annotation.cui, id);
                annotation.sourceJson[equivalentCuisKey] = QJsonArray::fromStringList(equivalentIds);
                return;
            }
        }
        // Some brat corpora use the concept ID as the entity type.
        if (annotation.cui.isEmpty() && isKnownCui(resolveCached(annotation.type)))
            annotation.cui = annotation.type;
    }

    void resolveAnnotation(Annotation &annotation)
    {
        selectKnownId(annotation);
        const QString cui = resolveCached(annotation.cui);
        if (cui == noConceptCui) {
            ++m_noConceptSpanCount;
        } else if (isKnownCui(cui)) {
            m_knownCuis.insert(cui);
            if (cui != annotation.cui)
                m_rewrittenCuis.insert(cui);
        } else if (isSingleConcept(cui)) {
            m_unknownIds.insert(cui);
        } else {
            ++m_compositeSpanCount;
        }
        annotation.cui = cui;
        if (!annotation.replacedCui.isEmpty())
            annotation.replacedCui = resolveCached(annotation.replacedCui);
    }

    const Model &m_model;
    ConceptIdResolver m_resolver;
    QHash<QString, QString> m_cuiById;
    QSet<QString> m_knownCuis;
    QSet<QString> m_rewrittenCuis;
    std::set<QString> m_unknownIds;
    qint64 m_noConceptSpanCount = 0;
    qint64 m_compositeSpanCount = 0;
};

} // namespace

QStringList ConceptResolution::formatMessages() const
{
    QStringList messages;
    if (rewrittenIdCount > 0)
        messages.append(
            Tr::tr("%Ln concept id(s) were rewritten to the model’s spelling", nullptr, int(rewrittenIdCount)));
    if (!unknownIds.isEmpty())
        messages.append(Tr::tr("%Ln concept id(s) are not in the model, such as %1", nullptr, int(unknownIds.size()))
                            .arg(formatIdExamples(unknownIds)));
    if (noConceptSpanCount > 0)
        messages.append(Tr::tr("%Ln span(s) have no concept id", nullptr, int(noConceptSpanCount)));
    if (compositeSpanCount > 0)
        messages.append(Tr::tr("%Ln span(s) have several concept ids", nullptr, int(compositeSpanCount)));
    return messages;
}

ConceptResolution resolveConceptIds(Corpus &corpus, const Model &model, UnknownIdPolicy policy)
{
    CorpusIdResolver resolver(model);
    for (Collection &collection : corpus.collections)
        resolver.resolveCollection(collection);
    ConceptResolution resolution = resolver.getResolution();
    if (policy == UnknownIdPolicy::RejectMajority && resolution.unknownIds.size() > resolution.knownIdCount &&
        !areFewIdsOfSameTerminology(resolution.unknownIds, model))
        throw Error(Tr::tr("%L1 of its %L2 concept ids are not in the model, such as %3; use a model of the same "
                           "terminology")
                        .arg(resolution.unknownIds.size())
                        .arg(resolution.unknownIds.size() + resolution.knownIdCount)
                        .arg(formatIdExamples(resolution.unknownIds)));
    return resolution;
}

} // namespace catscope
