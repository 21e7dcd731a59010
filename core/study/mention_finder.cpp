#include "core/study/mention_finder.h"

namespace catscope {

MentionFinder::MentionFinder(const StudyDefinition &definition, const Model *model, const QString &assertionRules,
                             Progress progress)
    : m_model(model), m_progress(std::move(progress)), m_metaAnnotator(model, assertionRules)
{
    for (qsizetype index = 0; index < definition.conceptSets.size(); ++index) {
        for (const QString &cui : definition.conceptSets[index].cuis)
            m_setMasks[cui] |= ConceptSetMask(1) << index;
    }
}

std::vector<Suggestion> MentionFinder::linkText(std::string_view text)
{
    if (!m_annotator)
        m_annotator.emplace(*m_model, resolveLinkerOptions(m_model->getConfig()), m_progress);
    std::vector<Suggestion> suggestions;
    for (const LinkedEntity &entity : m_annotator->annotate(text))
        suggestions.push_back({entity.span, toQString(m_model->getCui(entity.conceptId)), entity.score, entity.margin});
    return suggestions;
}

std::vector<StudyMention> MentionFinder::createMentions(std::string_view text,
                                                        std::vector<ReviewAnnotation> annotations) const
{
    std::erase_if(annotations, [this](const Annotation &annotation) { return getSetMask(annotation.cui) == 0; });
    if (annotations.empty())
        return {};
    std::vector<Span> spans;
    spans.reserve(annotations.size());
    for (const Annotation &annotation : annotations)
        spans.push_back(annotation.span);
    const MetaAnnotationResult result = m_metaAnnotator.classify(text, spans);
    std::vector<StudyMention> mentions;
    mentions.reserve(annotations.size());
    for (Annotation &annotation : annotations) {
        QMap<QString, QString> values = result.getValues(mentions.size());
        values.insert(annotation.suggestedMetaAnnotations);
        annotation.suggestedMetaAnnotations = values;
        mentions.push_back(
            {annotation.span, annotation.cui, getSetMask(annotation.cui), getAssertionStatus(annotation)});
    }
    return mentions;
}

std::vector<StudyMention> MentionFinder::createMentions(std::string_view text,
                                                        std::vector<Suggestion> suggestions) const
{
    std::erase_if(suggestions, [this](const Suggestion &suggestion) { return getSetMask(suggestion.cui) == 0; });
    return createMentions(text, mergeAnnotations({}, suggestions));
}

StudyDocument MentionFinder::linkDocument(const Document &document)
{
    const std::vector<StudyMention> mentions = createMentions(document.text, linkText(document.text));
    return {{.name = document.name,
             .patientId = document.patientId,
             .date = document.date,
             .textHash = computeTextHash(document.text)},
            parseDocumentDate(document.date),
            {mentions, mentions}};
}

QDate parseDocumentDate(const QString &date)
{
    constexpr qsizetype isoDateLength = 10;
    return QDate::fromString(QStringView(date).left(isoDateLength), Qt::ISODate);
}

} // namespace catscope
