#include "core/linkers/combined/statistics_accumulation.h"

#include "core/linkers/combined/feature_extractor.h"
#include "core/text/unicode.h"

#include <set>

namespace catscope::ranking {
namespace {

/// Whether a variant was correct, by counter kind, counter key and surface. So each surface counts once per document.
using VariantOutcomes = std::map<std::tuple<CounterKind, HashKey, HashKey>, bool>;

void recordVariantOutcomes(VariantOutcomes &outcomes, const CandidateGenerator &generator,
                           const MentionCandidate &mention, int goldIndex)
{
    for (int i = 0; i < mention.candidates.size(); ++i) {
        const ConceptCandidate &candidate = mention.candidates[i];
        if (candidate.ruleKey != 0)
            outcomes[{CounterKind::SubstitutionRule, candidate.ruleKey, mention.surface}] |= i == goldIndex;
        for (const auto &[kind, key] : listVariantCounterKeys(generator, candidate)) {
            if (key != 0)
                outcomes[{kind, key, mention.surface}] |= i == goldIndex;
        }
    }
}

bool isApproximateSpan(const Annotation &annotation, const OffsetMap &text)
{
    const auto isLetterAt = [&](int offset) {
        return offset >= 0 && offset < text.getLength() &&
               unicode::isAsciiAlphanumeric(std::uint8_t(text.slice({offset, offset + 1}).front()));
    };
    const Span span = annotation.span;
    return !annotation.fragments.empty() || (isLetterAt(span.start - 1) && isLetterAt(span.start)) ||
           (isLetterAt(span.end - 1) && isLetterAt(span.end));
}

void accumulateCandidateCounts(CorpusStatistics &statistics, const LabeledDocument &labeledDocument,
                               const CandidateGenerator &generator, SpanMatching spanMatching)
{
    const GoldLabels goldLabels(labeledDocument, generator.getModel(), spanMatching);
    std::map<HashKey, bool> isMentionBySurface;
    VariantOutcomes variantOutcomes;
    for (const MentionCandidate &mention : generator.getMentions()) {
        const Span span = generator.getTokens().toCharacterSpan(mention.tokenSpan);
        const std::optional<int> goldIndex = goldLabels.findGoldCandidate(mention, span);
        // A placeholder stands for many surfaces, none of which is seen again at inference time.
        if (!goldIndex || containsPlaceholder(generator.getWords().getLowercase(mention.wordSpan.start)))
            continue;
        const bool isMention = *goldIndex >= 0;
        statistics.addCount(CounterKind::Surface, mention.surface, isMention);
        statistics.addCount(CounterKind::CasedSurface, mention.casedSurface, isMention);
        isMentionBySurface[mention.surface] |= isMention;
        if (!isMention && goldLabels.hasRejection(span))
            statistics.addCount(CounterKind::RejectedSurface, mention.surface);
        if (labeledDocument.isFullyAnnotated)
            recordVariantOutcomes(variantOutcomes, generator, mention, *goldIndex);
        // The remaining counters describe close matches; loose matches would only add noise.
        if (mention.candidates[0].matchType >= MatchType::Reordered || !labeledDocument.isFullyAnnotated)
            continue;
        statistics.addCount(CounterKind::WordBefore, computeNeighborKey(generator.getWords(), mention.wordSpan, false),
                            isMention);
        statistics.addCount(CounterKind::WordAfter, computeNeighborKey(generator.getWords(), mention.wordSpan, true),
                            isMention);
        for (int i = 0; i < mention.candidates.size(); ++i) {
            statistics.addCount(CounterKind::CandidateConcept, mention.candidates[i].cuiHash, i == *goldIndex);
            if (mention.candidates.size() == 1)
                statistics.addCount(CounterKind::CandidateType,
                                    computeTypeKey(generator.getModel(), mention.candidates[i].conceptId), isMention);
        }
    }
    for (const auto &[key, isCorrect] : variantOutcomes)
        statistics.addCount(std::get<0>(key), std::get<1>(key), isCorrect);
    for (const auto &[surface, isMention] : isMentionBySurface)
        statistics.addCount(CounterKind::SurfaceInDocuments, surface, isMention);
}

void accumulateWordCounts(CorpusStatistics &statistics, const LabeledDocument &labeledDocument,
                          const CandidateGenerator &generator)
{
    const WordSequence &words = generator.getWords();
    std::vector<bool> isInside(std::size_t(words.size()));
    for (const Annotation &annotation : labeledDocument.document.annotations) {
        const Span span = isPositiveVerdict(annotation.verdict)
                              ? words.toWordSpan(generator.getTokens().toTokenSpan(annotation.span))
                              : Span();
        std::fill_n(isInside.begin() + span.start, span.getLength(), true);
    }
    for (int word = 0; word < words.size(); ++word)
        statistics.addCount(CounterKind::WordInside, words[word].counterKey, isInside[std::size_t(word)]);
    statistics.addCount(CounterKind::AllWords, 0, true, float(words.size()));
}

/// Returns the keys of the vector sums of concept `id`, its type and its parents.
std::vector<ContextStatisticsCollector::VectorSumKey> listVectorSumKeys(const Model &model, ConceptId id,
                                                                        bool isDocumentVector)
{
    std::vector<ContextStatisticsCollector::VectorSumKey> keys{
        {isDocumentVector ? VectorSumKind::ConceptDocument : VectorSumKind::ConceptLocal, hashBytes(model.getCui(id))},
        {isDocumentVector ? VectorSumKind::TypeDocument : VectorSumKind::TypeLocal, computeTypeKey(model, id)}};
    for (const Hierarchy::Node parent : model.getHierarchy().getParents(model.getHierarchy().find(model.getCui(id))))
        keys.emplace_back(isDocumentVector ? VectorSumKind::ParentDocument : VectorSumKind::ParentLocal,
                          hashBytes(model.getHierarchy().getId(parent)));
    return keys;
}

/// Counts the concepts that co-occur in the document with each concept that has an ambiguous name.
void accumulateCooccurrences(CorpusStatistics &statistics, const Model &model, const std::set<ConceptId> &concepts)
{
    constexpr std::size_t maxConceptCount = 100; // With more concepts, co-occurrence is uninformative.
    for (const ConceptId id : concepts) {
        if (concepts.size() > maxConceptCount || std::ranges::none_of(model.getConceptNames(id), [&](NameId name) {
                return model.getCandidates(name).size() > 1;
            }))
            continue;
        for (const ConceptId otherId : concepts)
            statistics.addCount(CounterKind::ConceptCooccurrence,
                                combineHashes(hashBytes(model.getCui(id)), hashBytes(model.getCui(otherId))));
    }
}

} // namespace

SpanMatching selectSpanMatching(std::span<const LabeledDocument> labeledDocuments)
{
    constexpr double maxApproximateFraction = 0.05;
    double excessCount = 0;
    for (const LabeledDocument &labeledDocument : labeledDocuments) {
        if (labeledDocument.isWeaklyLabeled)
            continue;
        const OffsetMap text(labeledDocument.document.text);
        for (const Annotation &annotation : labeledDocument.document.annotations)
            excessCount += (isApproximateSpan(annotation, text) ? 1 : 0) - maxApproximateFraction;
    }
    return excessCount > 0 ? SpanMatching::Overlap : SpanMatching::Exact;
}

GoldLabels::GoldLabels(const LabeledDocument &labeledDocument, const Model &model, SpanMatching spanMatching)
    : m_labeledDocument(labeledDocument), m_model(model), m_spanMatching(spanMatching)
{
    for (const Annotation &annotation : labeledDocument.document.annotations) {
        m_annotationsBySpan.emplace(annotation.span, &annotation);
        m_maxAnnotationLength = std::max(m_maxAnnotationLength, annotation.span.getLength());
    }
}

bool GoldLabels::hasRejection(Span span) const
{
    const auto [first, last] = m_annotationsBySpan.equal_range(span);
    return std::any_of(first, last, [](const auto &entry) { return isRejected(entry.second->verdict); });
}

/// Returns -1 if no overlapping annotation has a candidate's concept, and `std::nullopt` if one has several concepts.
std::optional<int> GoldLabels::findOverlappingGoldCandidate(const MentionCandidate &mention, Span span) const
{
    std::optional<int> goldIndex = -1;
    for (auto entry = m_annotationsBySpan.lower_bound({span.start - m_maxAnnotationLength, 0});
         entry != m_annotationsBySpan.end() && entry->first.start < span.end; ++entry) {
        const Annotation &annotation = *entry->second;
        if (!isPositiveVerdict(annotation.verdict) ||
            std::ranges::none_of(annotation.fragments.empty() ? std::span(&annotation.span, 1)
                                                              : std::span(annotation.fragments),
                                 [span](Span fragment) { return fragment.overlaps(span); }))
            continue;
        if (!isSingleConcept(annotation.cui))
            return std::nullopt;
        const auto *candidate =
            std::ranges::find(mention.candidates, m_model.findConcept(annotation.cui), &ConceptCandidate::conceptId);
        if (const auto index = int(candidate - mention.candidates.begin());
            candidate != mention.candidates.end() && (goldIndex == -1 || index < goldIndex))
            goldIndex = index;
    }
    return goldIndex;
}

std::optional<int> GoldLabels::findGoldCandidate(const MentionCandidate &mention, Span span) const
{
    bool isLabeled = m_labeledDocument.isFullyAnnotated;
    for (auto [entry, end] = m_annotationsBySpan.equal_range(span); entry != end; ++entry) {
        const Annotation &annotation = *entry->second;
        // A span that was marked without a concept is no evidence for or against any candidate.
        if (annotation.verdict == Verdict::Unreviewed || annotation.verdict == Verdict::Irrelevant ||
            annotation.cui.isEmpty())
            return std::nullopt;
        const auto *candidate =
            std::ranges::find(mention.candidates, m_model.findConcept(annotation.cui), &ConceptCandidate::conceptId);
        if (isPositiveVerdict(annotation.verdict) && candidate != mention.candidates.end())
            return int(candidate - mention.candidates.begin());
        isLabeled = true;
    }
    if (!isLabeled)
        return std::nullopt;
    return m_spanMatching == SpanMatching::Overlap && !hasRejection(span) ? findOverlappingGoldCandidate(mention, span)
                                                                          : -1;
}

void accumulateSurfaceCounts(CorpusStatistics &statistics, const LabeledDocument &labeledDocument,
                             const CandidateGenerator &generator)
{
    const WordSequence &words = generator.getWords();
    std::set<QString> concepts;
    for (const Annotation &annotation :
         std::span(labeledDocument.document.annotations)
             .first(labeledDocument.isWeaklyLabeled ? 0 : labeledDocument.document.annotations.size())) {
        const Span span = words.toWordSpan(generator.getTokens().toTokenSpan(annotation.span));
        if (annotation.verdict == Verdict::Terminated)
            statistics.addCount(CounterKind::Terminated,
                                combineHashes(words.hashWords(span, &WordFeatures::lowercaseHash),
                                              hashBytes(annotation.cui.toStdString())));
        if (!isGoldAnnotation(annotation) || span.isEmpty())
            continue;
        statistics.addCount(CounterKind::CasedMention, words.hashWords(span, &WordFeatures::casedHash));
        if (concepts.insert(annotation.cui).second)
            statistics.addCount(CounterKind::ConceptInDocuments, hashBytes(annotation.cui.toStdString()));
    }
}

void accumulateStatistics(CorpusStatistics &statistics, ContextStatisticsCollector &contextCollector,
                          const LabeledDocument &labeledDocument, const CandidateGenerator &generator,
                          SpanMatching spanMatching)
{
    const Model &model = generator.getModel();
    const WordSequence &words = generator.getWords();
    if (!labeledDocument.isWeaklyLabeled)
        accumulateCandidateCounts(statistics, labeledDocument, generator, spanMatching);
    if (labeledDocument.isFullyAnnotated)
        accumulateWordCounts(statistics, labeledDocument, generator);

    contextCollector.beginDocument(words, labeledDocument.sourceId);
    const float weight = labeledDocument.isWeaklyLabeled ? 0.5F : 1;
    std::set<ConceptId> concepts;
    std::set<HashKey> countedInitials;
    for (const Annotation &annotation : labeledDocument.document.annotations) {
        const Span span = words.toWordSpan(generator.getTokens().toTokenSpan(annotation.span));
        const ConceptId id = model.findConcept(annotation.cui);
        if (span.isEmpty() || id == noId)
            continue;
        const HashKey cui = hashBytes(model.getCui(id));
        const HashKey surfaceConceptKey = combineHashes(words.hashWords(span, &WordFeatures::lowercaseHash), cui);
        if (!isGoldAnnotation(annotation))
            continue;
        if (!labeledDocument.isWeaklyLabeled)
            statistics.addCount(CounterKind::SurfaceAsConcept, surfaceConceptKey);
        // An abbreviation counts as its own initials. Both are counted once per document, which may repeat them many
        // times.
        if (const HashKey key = span.getLength() > 1 ? combineHashes(words.hashInitials(span), cui) : surfaceConceptKey;
            (span.getLength() > 1 || words[span.start].isUppercase) && countedInitials.insert(key).second)
            statistics.addCount(CounterKind::InitialsAsConcept, key, true, weight);
        contextCollector.addLocalContext(listVectorSumKeys(model, id, false), span, weight);
        if (concepts.insert(id).second) {
            if (labeledDocument.isWeaklyLabeled)
                statistics.addCount(CounterKind::ConceptInUnlabeledDocuments, cui);
            contextCollector.addDocumentContext(listVectorSumKeys(model, id, true), weight);
        }
        for (const bool isAfter : {false, true})
            contextCollector.addCount(
                CounterKind::ConceptNeighborWord,
                combineHashes(combineHashes(computeNeighborKey(words, span, isAfter), isAfter), cui), weight);
    }
    accumulateCooccurrences(statistics, model, concepts);
}

} // namespace catscope::ranking
