#include "core/relations/linked_corpus.h"

#include "core/text/offset_map.h"
#include "core/text/regex_tokenizer.h"
#include "core/text/sentences.h"
#include "core/text/unicode.h"

#include <bit>
#include <cmath>

namespace catscope::relations {
namespace {

constexpr std::size_t maxWords = 1000000000;

QRegularExpression compileTypePattern(const QStringList &types)
{
    QStringList patterns;
    for (const QString &type : types)
        patterns.append(QRegularExpression::escape(type).replace("\\*", ".*").replace("\\?", "."));
    return QRegularExpression(QRegularExpression::anchoredPattern(types.isEmpty() ? u".*"_s : patterns.join('|')));
}

} // namespace

LinkedCorpus::LinkedCorpus(ModelPtr model, RelationExtractionConfig config, const QString &assertionRules)
    : m_model(std::move(model)), m_config(std::move(config)), m_metaAnnotator(m_model.get(), assertionRules)
{
    m_config.validate();
    for (int typeIndex = 0; typeIndex < m_config.relationTypes.size(); ++typeIndex) {
        const auto bit = std::uint8_t(1 << typeIndex);
        m_patterns.emplace_back(compileTypePattern(m_config.relationTypes[typeIndex].causeTypes), Roles{bit, 0});
        m_patterns.emplace_back(compileTypePattern(m_config.relationTypes[typeIndex].effectTypes), Roles{0, bit});
    }
}

Roles LinkedCorpus::getRolesOfType(const QString &type)
{
    if (const auto cacheEntry = m_rolesByType.constFind(type); cacheEntry != m_rolesByType.cend())
        return *cacheEntry;
    Roles roles;
    for (const auto &[pattern, role] : m_patterns) {
        if (pattern.match(type).hasMatch())
            roles = roles | role;
    }
    return m_rolesByType[type] = roles;
}

Index LinkedCorpus::internEntity(const QString &cui)
{
    if (const Index existingEntity = findEntity(cui); existingEntity != noId)
        return existingEntity;
    Entity entity{cui, cui, getRolesOfType({})};
    if (const ConceptId id = m_model->findConcept(cui); id != noId) {
        entity.name = toQString(m_model->getDisplayName(id));
        for (const TypeId type : m_model->getConceptTypes(id))
            entity.roles = entity.roles | getRolesOfType(toQString(m_model->getTypes()[type].id));
    }
    m_entities.push_back(entity);
    return m_entitiesByCui[cui] = getEntityCount() - 1;
}

int LinkedCorpus::findRelationTypeIndex(Index cause, Index effect) const
{
    const unsigned typeMask = getRoles(cause).causeMask & getRoles(effect).effectMask;
    return typeMask == 0 ? -1 : std::countr_zero(typeMask);
}

float LinkedCorpus::computeIdf(Index word) const
{
    return std::log(float(m_documents.size() + 1) / float(m_vocabulary[word].documentCount));
}

std::vector<LinkedCorpus::Mention> LinkedCorpus::collectMentions(const Document &document)
{
    std::vector<Mention> mentions;
    for (const Annotation &annotation : document.annotations) {
        if (isRejected(annotation.verdict))
            continue;
        if (getAssertionStatus(annotation).isNegated) {
            ++m_negatedMentionCount;
            continue;
        }
        for (const QString &cui : annotation.cui.split('|')) {
            if (!isSingleConcept(cui))
                continue;
            const Index entity = internEntity(cui);
            Roles &roles = m_entities[entity].roles;
            roles = roles | getRolesOfType(annotation.type);
            if (roles.toBitmask() != 0)
                mentions.push_back({entity, Index(m_documents.size()), 0, 0, annotation.span});
        }
    }
    std::ranges::stable_sort(mentions, {}, &Mention::span);
    return mentions;
}

void LinkedCorpus::addWord(std::string_view surfaceForm)
{
    const Index id = m_surfaceForms.intern(surfaceForm);
    if (id == m_wordsBySurfaceForm.size()) {
        const std::string lower = unicode::toLowerCase(surfaceForm);
        m_wordsBySurfaceForm.push_back(m_lowercaseForms.intern(lower));
        if (m_wordsBySurfaceForm.back() == m_vocabulary.size()) {
            const WordId wordId = m_model->findWord(lower);
            m_vocabulary.push_back({wordId == noId ? nullptr : m_model->getWordVector(wordId)});
        }
    }
    m_words.push_back(m_wordsBySurfaceForm[id]);
    Word &word = m_vocabulary[m_words.back()];
    if (std::exchange(word.lastDocumentIndex, Index(m_documents.size())) != m_documents.size())
        ++word.documentCount;
}

void LinkedCorpus::addText(std::string_view text, std::vector<Mention> &mentions)
{
    std::vector<Span> tokens;
    tokenizeWithRegexRules(text, tokens);
    if (m_words.size() + tokens.size() > maxWords)
        throw Error(Tr::tr("relations can be sought in at most %L1 words at once").arg(maxWords));
    const OffsetMap offsets(text);
    const std::vector<int> starts = findSentenceStarts(text, tokens);
    auto mention = mentions.begin();
    int coveredEnd = 0;
    for (std::size_t sentenceIndex = 0; sentenceIndex < starts.size(); ++sentenceIndex) {
        const int end = sentenceIndex + 1 < starts.size() ? starts[sentenceIndex + 1] : int(tokens.size());
        for (int token = starts[sentenceIndex]; token < end; ++token) {
            const Span byteSpan = tokens[token];
            for (; mention != mentions.end() && offsets.toByte(mention->span.start) < byteSpan.end; ++mention) {
                // A mention is replaced by a placeholder for its roles, so that the learned weights generalize to other
                // concepts.
                if (offsets.toByte(mention->span.start) >= coveredEnd)
                    addWord(" " + std::to_string(getRoles(mention->entity).toBitmask()));
                coveredEnd = std::max(coveredEnd, offsets.toByte(mention->span.end));
                mention->sentenceIndex = int(m_sentences.size());
                mention->wordIndex = int(m_words.size()) - 1;
                m_mentions.push_back(*mention);
            }
            if (byteSpan.start >= coveredEnd)
                addWord(text.substr(byteSpan.start, byteSpan.getLength()));
        }
        m_sentences.push_back(
            {offsets.fromByte(tokens[starts[sentenceIndex]].start), offsets.fromByte(tokens[end - 1].end)});
    }
}

void LinkedCorpus::addTriples(const Document &document, DocumentRecord &record)
{
    const auto addTriple = [&](const QString &label, const QString &from, const QString &to) {
        for (int typeIndex = 0; typeIndex < m_config.relationTypes.size(); ++typeIndex) {
            if (m_config.relationTypes[typeIndex].matchesLabel(label) && isSingleConcept(from) && isSingleConcept(to))
                record.triples.push_back({internEntity(from), internEntity(to), typeIndex});
        }
    };
    for (const ConceptRelation &relation : document.conceptRelations)
        addTriple(relation.label, relation.fromCui, relation.toCui);
    for (const ConceptRelation &relation : extractConceptRelations(document))
        addTriple(relation.label, relation.fromCui, relation.toCui);
}

std::vector<ConceptRelation> extractConceptRelations(const Document &document)
{
    if (document.relations.empty())
        return {};
    QHash<qint64, QString> cuis;
    for (const Annotation &annotation : document.annotations) {
        if (isPositiveVerdict(annotation.verdict) && !getAssertionStatus(annotation.metaAnnotations).isNegated)
            cuis[annotation.id] = annotation.cui;
    }
    std::vector<ConceptRelation> relations;
    for (const Relation &relation : document.relations) {
        if (cuis.contains(relation.fromAnnotationId) && cuis.contains(relation.toAnnotationId))
            relations.push_back({relation.label, cuis[relation.fromAnnotationId], cuis[relation.toAnnotationId], {}});
    }
    return relations;
}

void LinkedCorpus::addDocument(Document document, DatasetSplit split, DocumentId id,
                               std::optional<bool> isExhaustivelyAnnotated)
{
    m_metaAnnotator.suggestMissingValues(document);
    DocumentRecord record{id, document.name, split};
    if (split == DatasetSplit::Training)
        record.text = document.text;
    record.wordRange.start = int(m_words.size());
    record.sentenceRange.start = int(m_sentences.size());
    record.mentionRange.start = int(m_mentions.size());
    std::vector<Mention> mentions = collectMentions(document);
    addText(document.text, mentions);
    record.wordRange.end = int(m_words.size());
    record.sentenceRange.end = int(m_sentences.size());
    record.mentionRange.end = int(m_mentions.size());
    addTriples(document, record);
    record.isExhaustivelyAnnotated =
        !record.triples.empty() && isExhaustivelyAnnotated.value_or(!document.conceptRelations.empty());
    m_documents.push_back(std::move(record));
}

} // namespace catscope::relations
