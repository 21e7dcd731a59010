#include "core/relations/labels.h"

namespace catscope::relations {
namespace {

void addDocumentLabels(const CooccurrenceGraph &graph, const LinkedCorpus::DocumentRecord &document,
                       std::vector<Label> &labels)
{
    const LinkedCorpus &corpus = graph.getCorpus();
    QHash<Index, Index> nodesByEntity;
    for (int mention = document.mentionRange.start; mention < document.mentionRange.end; ++mention)
        nodesByEntity[corpus.getMentions()[mention].entity] = graph.getMentionNode(mention);
    for (const RelationTriple &triple : document.triples) {
        if (!nodesByEntity.contains(triple.cause) || !nodesByEntity.contains(triple.effect))
            continue;
        const Arc arc = graph.findArc(nodesByEntity[triple.cause], nodesByEntity[triple.effect]);
        if (arc >= graph.getFirstSeenArc() && graph.getRelationTypeIndex(arc) == triple.typeIndex)
            labels[arc] = Label::Yes;
    }
}

} // namespace

RelationKey createRelationKey(const LinkedCorpus &corpus, RelationTriple triple)
{
    return {corpus.getCui(triple.cause), corpus.getConfig().relationTypes[triple.typeIndex].name,
            corpus.getCui(triple.effect)};
}

std::vector<Label> computeAnnotatedLabels(const CooccurrenceGraph &graph)
{
    const LinkedCorpus &corpus = graph.getCorpus();
    std::vector<Label> labels(graph.getArcCount());
    std::vector<bool> isExhaustivelyAnnotated(corpus.getDocuments().size());
    // A missing annotation is a negative label only for relation types that are annotated somewhere.
    unsigned annotatedTypeMask = 0;
    for (const LinkedCorpus::DocumentRecord &document : corpus.getDocuments()) {
        if (document.split == DatasetSplit::Test || document.triples.empty())
            continue;
        addDocumentLabels(graph, document, labels);
        isExhaustivelyAnnotated[&document - corpus.getDocuments().data()] = document.isExhaustivelyAnnotated;
        for (const RelationTriple &triple : document.triples)
            annotatedTypeMask |= corpus.findRelationTypeIndex(triple.cause, triple.effect) == triple.typeIndex
                                     ? 1U << triple.typeIndex
                                     : 0;
    }
    for (Arc arc = graph.getFirstSeenArc(); annotatedTypeMask != 0 && arc < graph.getArcCount(); ++arc) {
        if (labels[arc] == Label::Unknown && graph.getRelationTypeIndex(arc) >= 0 &&
            (annotatedTypeMask >> graph.getRelationTypeIndex(arc) & 1U) != 0 &&
            std::ranges::any_of(graph.getCooccurrences(arc), [&](Cooccurrence cooccurrence) {
                return bool(isExhaustivelyAnnotated[graph.getDocumentIndex(cooccurrence)]);
            }))
            labels[arc] = Label::No;
    }
    return labels;
}

std::vector<Label> applyVerdicts(std::vector<Label> labels, const CooccurrenceGraph &graph, const Verdicts &verdicts)
{
    const LinkedCorpus &corpus = graph.getCorpus();
    QSet<quint64> pairsWithVerdict;
    for (const auto &[relationKey, isConfirmed] : verdicts)
        pairsWithVerdict.insert(
            makePairKey(corpus.findEntity(relationKey.cause), corpus.findEntity(relationKey.effect)));
    for (Arc arc = graph.getFirstSeenArc(); arc < graph.getArcCount(); ++arc) {
        const RelationTriple triple = graph.getTriple(arc);
        if (triple.typeIndex < 0 || !pairsWithVerdict.contains(makePairKey(triple.cause, triple.effect)))
            continue;
        if (const auto verdict = verdicts.find(createRelationKey(corpus, triple)); verdict != verdicts.end())
            labels[arc] = verdict->second ? Label::Yes : Label::No;
    }
    return labels;
}

} // namespace catscope::relations
