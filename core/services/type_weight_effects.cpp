#include "core/services/type_weight_effects.h"

#include "core/diagnosis/error_causes.h"
#include "core/privacy/fingerprint.h"
#include "core/project/sample_store.h"

#include <cmath>

namespace catscope {
namespace {

ConceptId getLinkedConcept(const MentionExplanation &mention)
{
    return mention.status == LinkStatus::Linked ? mention.getBestCandidate()->conceptId : ConceptId(noId);
}

void computeMargins(const MentionExplanation &mention, ConceptId goldConcept, TypeWeightEffect &effect)
{
    const auto gold = std::ranges::find(mention.candidates, goldConcept, &CandidateScore::conceptId);
    const CandidateScore *best = mention.getBestCandidate();
    const CandidateScore *reference = gold != mention.candidates.end() && gold->isScored ? &*gold : best;
    const int rivalIndex = reference == best ? mention.findRunnerUpIndex() : mention.bestIndex;
    const auto getSimilarities = [](const CandidateScore &candidate) {
        return std::pair(candidate.isTrained ? candidate.conceptSimilarity : 0,
                         candidate.type.isTrained ? candidate.type.similarity : 0);
    };
    const auto [rivalConcept, rivalType] = rivalIndex < 0
                                               ? std::pair(mention.threshold, mention.threshold)
                                               : getSimilarities(mention.candidates[std::size_t(rivalIndex)]);
    effect.referenceConcept = reference->conceptId;
    effect.conceptMargin = getSimilarities(*reference).first - rivalConcept;
    effect.typeMargin = getSimilarities(*reference).second - rivalType;
}

class TypeEffectCollector {
public:
    TypeEffectCollector(const Model &model, const QStringList &allowedCuis)
        : m_model(model), m_allowedCuis(allowedCuis.begin(), allowedCuis.end()),
          m_contextAnnotator(model, model.getConfig().linkerOptions.withLinker(contextLinkerId)),
          m_twoStepAnnotator(model, model.getConfig().linkerOptions.withLinker(twoStepLinkerId))
    {
    }

    void addDocument(DocumentId id, const Document &document, std::vector<TypeWeightEffect> &effects)
    {
        const GoldAnnotations gold(document, m_allowedCuis);
        const std::map<Span, ConceptId> decisions = collectDecisions(document);
        m_contextAnnotator.annotateWithDecisions(document.text, m_contextExplanation);
        m_twoStepAnnotator.annotateWithDecisions(document.text, m_twoStepExplanation);
        for (const MentionExplanation &mention : m_twoStepExplanation.mentions) {
            const MentionExplanation &contextMention = *m_contextExplanation.findMention(mention.span);
            TypeWeightEffect effect{.location = {id, mention.span},
                                    .contextLink = getLinkedConcept(contextMention),
                                    .twoStepLink = getLinkedConcept(mention)};
            if (mention.scoringMethod != ScoringMethod::ContextSimilarity || mention.bestIndex < 0 ||
                (mention.status == LinkStatus::Overlapped && effect.contextLink == noId))
                continue;
            const auto decision = decisions.find(mention.span);
            computeMargins(mention, decision == decisions.end() ? ConceptId(noId) : decision->second, effect);
            effect.isContextTie = isTieAtCap(contextMention);
            effect.isTwoStepTie = isTieAtCap(mention);
            effect.kind =
                classifyLinkChange(gold, mention.span, getCui(effect.contextLink), getCui(effect.twoStepLink));
            if (effect.kind != LinkChangeKind::Unchanged && decision == decisions.end())
                effect.kind = LinkChangeKind::Unreviewed;
            if (std::isfinite(effect.conceptMargin + effect.typeMargin))
                effects.push_back(effect);
        }
    }

private:
    QString getCui(ConceptId id) const { return id == noId ? QString() : toQString(m_model.getCui(id)); }

    /// Maps the span of each decision to its confirmed concept, or to noId for a rejected link.
    std::map<Span, ConceptId> collectDecisions(const Document &document) const
    {
        std::map<Span, ConceptId> decisions;
        if (isTrainedOnDocument(m_model, document))
            return decisions;
        for (const Annotation &annotation : document.annotations) {
            if (isReviewedAnnotation(annotation) && isGoldAnnotation(annotation))
                decisions[annotation.span] = m_model.findConcept(annotation.cui);
            else if (isReviewedAnnotation(annotation) && isRejected(annotation.verdict))
                decisions.try_emplace(annotation.span, noId);
        }
        return decisions;
    }

    const Model &m_model;
    QSet<QString> m_allowedCuis;
    Annotator m_contextAnnotator;
    Annotator m_twoStepAnnotator;
    Explanation m_contextExplanation;
    Explanation m_twoStepExplanation;
};

} // namespace

std::vector<TypeWeightEffect> computeTypeWeightEffects(const Project &project, const Model &model, std::size_t limit,
                                                       const Progress &progress)
{
    const ProjectSettings settings = project.loadSettings();
    if (settings.isBlind || !hasTypeVectors(model))
        return {};
    std::set<DocumentId> hiddenIds = project.loadLockedDocumentIds();
    hiddenIds.merge(loadBlindDocumentIds(project));
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    std::erase_if(summaries, [&](const DocumentSummary &summary) { return hiddenIds.contains(summary.id); });
    std::ranges::stable_partition(summaries, [](const DocumentSummary &summary) { return summary.decidedCount > 0; });

    TypeEffectCollector collector(model, settings.filter.getAllowedCuis(&model));
    std::vector<TypeWeightEffect> effects;
    for (std::size_t i = 0; i < summaries.size() && effects.size() < limit; ++i) {
        progress.report(i, summaries.size());
        collector.addDocument(summaries[i].id, project.loadDocument(summaries[i]), effects);
    }
    effects.resize(std::min(effects.size(), limit));
    return effects;
}

std::vector<TypeEffectSummary> summarizeTypeEffects(const Model &model, std::span<const TypeWeightEffect> effects)
{
    std::map<TypeId, TypeEffectSummary> summariesByType;
    const std::array<TypeId, 1> noType{noId};
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const auto types = model.getConceptTypes(effects[i].referenceConcept);
        for (const TypeId type : types.empty() ? std::span<const TypeId>(noType) : types) {
            TypeEffectSummary &summary = summariesByType.try_emplace(type, TypeEffectSummary{type}).first->second;
            summary.effectIndices.push_back(i);
            summary.fixedCount += effects[i].kind == LinkChangeKind::Fixed ? 1 : 0;
            summary.brokenCount += effects[i].kind == LinkChangeKind::Broken ? 1 : 0;
            summary.tieCount += effects[i].isTwoStepTie ? 1 : 0;
        }
    }
    std::vector<TypeEffectSummary> summaries;
    summaries.reserve(summariesByType.size());
    for (auto &entry : summariesByType)
        summaries.push_back(std::move(entry.second));
    std::ranges::stable_sort(summaries, std::greater(), [](const TypeEffectSummary &summary) {
        return std::pair(summary.fixedCount + summary.brokenCount, summary.effectIndices.size());
    });
    return summaries;
}

} // namespace catscope
