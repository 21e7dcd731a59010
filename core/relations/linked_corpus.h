#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/model/model.h"
#include "core/project/review_document.h"
#include "core/relations/extraction_config.h"

#include <QRegularExpression>

#include <deque>

namespace catscope::relations {

using Index = std::uint32_t;

/// Bit n is set if a concept can be the cause, or the effect, of relation type n.
struct Roles {
    std::uint8_t causeMask = 0;
    std::uint8_t effectMask = 0;

    Roles operator|(Roles other) const
    {
        return {std::uint8_t(causeMask | other.causeMask), std::uint8_t(effectMask | other.effectMask)};
    }
    int toBitmask() const { return causeMask << maxRelationTypes | effectMask; }
};

/// A directed pair of entities and the index of its relation type.
struct RelationTriple {
    Index cause = noId;
    Index effect = noId;
    int typeIndex = 0;

    auto operator<=>(const RelationTriple &) const = default;
};

enum class DatasetSplit : std::uint8_t {
    Inference,
    Training, ///< From a label file. Pairs that occur only in this split are not listed.
    Test,     ///< Like Inference, but its relations are withheld from the model and used for evaluation.
};

/// Documents reduced to words, sentences and the mentions that can take part in a relation.
class LinkedCorpus {
public:
    struct DocumentRecord {
        DocumentId id = 0; ///< 0 if the document is not in a project.
        QString name;
        DatasetSplit split = DatasetSplit::Inference;
        /// Stored only for the Training split, whose documents cannot be reloaded from the project.
        std::string text{};
        Span wordRange{};
        Span sentenceRange{};
        Span mentionRange{};
        std::vector<RelationTriple> triples{};
        /// If true, a pair without an annotated relation is a negative example.
        bool isExhaustivelyAnnotated = false;
    };
    struct Mention {
        Index entity = 0;
        Index documentIndex = 0;
        int sentenceIndex = 0;
        /// Index of the placeholder word that replaces the mention. Overlapping mentions share one.
        int wordIndex = 0;
        Span span;
    };

    LinkedCorpus(ModelPtr model, RelationExtractionConfig config, const QString &assertionRules = {});
    /// `isExhaustivelyAnnotated` states that all relations of `document` are annotated. It defaults to true for a
    /// document with PubTator relations.
    void addDocument(Document document, DatasetSplit split = DatasetSplit::Inference, DocumentId id = 0,
                     std::optional<bool> isExhaustivelyAnnotated = {});

    const Model &getModel() const { return *m_model; }
    const RelationExtractionConfig &getConfig() const { return m_config; }
    const std::vector<DocumentRecord> &getDocuments() const { return m_documents; }
    const std::deque<Mention> &getMentions() const { return m_mentions; }
    Span getSentenceSpan(int index) const { return m_sentences[index]; }
    int countWindows(const DocumentRecord &record) const
    {
        return std::max(1, record.sentenceRange.getLength() - m_config.windowSize + 1);
    }
    qint64 getNegatedMentionCount() const { return m_negatedMentionCount; }

    /// Entities are the concepts that the documents mention; they need not be in the model.
    Index getEntityCount() const { return Index(m_entities.size()); }
    Index findEntity(const QString &cui) const { return m_entitiesByCui.value(cui, noId); }
    const QString &getCui(Index entity) const { return m_entities[entity].cui; }
    const QString &getName(Index entity) const { return m_entities[entity].name; }
    Roles getRoles(Index entity) const { return m_entities[entity].roles; }
    /// Returns the index of the first relation type that allows `cause` and `effect`, or -1.
    int findRelationTypeIndex(Index cause, Index effect) const;

    Index getWord(int position) const { return m_words[position]; }
    /// Null if the model has no vector for `word`.
    const float *getWordVector(Index word) const { return m_vocabulary[word].vector; }
    float computeIdf(Index word) const;

private:
    struct Entity {
        QString cui;
        QString name;
        Roles roles;
    };
    struct Word {
        const float *vector = nullptr;
        Index documentCount = 0;
        Index lastDocumentIndex = noId;
    };

    Roles getRolesOfType(const QString &type);
    Index internEntity(const QString &cui);
    std::vector<Mention> collectMentions(const Document &document);
    void addText(std::string_view text, std::vector<Mention> &mentions);
    void addWord(std::string_view surfaceForm);
    void addTriples(const Document &document, DocumentRecord &record);

    ModelPtr m_model;
    RelationExtractionConfig m_config;
    MetaAnnotator m_metaAnnotator;
    std::vector<std::pair<QRegularExpression, Roles>> m_patterns;
    QHash<QString, Roles> m_rolesByType;
    std::vector<Entity> m_entities;
    QHash<QString, Index> m_entitiesByCui;
    StringTable m_surfaceForms;
    std::vector<Index> m_wordsBySurfaceForm;
    StringTable m_lowercaseForms;
    std::vector<Word> m_vocabulary;
    std::vector<DocumentRecord> m_documents;
    // Deques, because these grow large and a vector would temporarily need twice the memory to reallocate.
    std::deque<Index> m_words;
    std::deque<Span> m_sentences;
    std::deque<Mention> m_mentions;
    qint64 m_negatedMentionCount = 0;
};

/// Converts the span-level relations of `document` to concept-level relations, omitting those with a rejected or
/// negated annotation.
std::vector<ConceptRelation> extractConceptRelations(const Document &document);

} // namespace catscope::relations
