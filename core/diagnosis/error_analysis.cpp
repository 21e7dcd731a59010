#include "core/diagnosis/error_analysis.h"

#include "core/diagnosis/cause_attribution.h"
#include "core/diagnosis/parallel_ranges.h"

namespace catscope {
namespace {

struct RangeAnalysis {
    Evaluation evaluation;
    std::vector<MatchCounts> matchCounts;
    std::vector<Finding> findings;
    WordIndex wordIndex;
};

class RangeAnalyzer {
public:
    RangeAnalyzer(const ConfiguredModel &configuredModel, const Progress &progress)
        : m_model(*configuredModel.model), m_annotator(m_model, configuredModel.options, progress)
    {
    }

    void analyzeDocument(AnalyzedDocument &entry, std::size_t documentIndex, bool isScored)
    {
        const Document &document = *entry.document;
        const std::vector<LinkedEntity> &entities = m_annotator.annotateWithDecisions(document.text, m_explanation);
        entry.links = collectLinks(entities, m_model, entry.allowedCuis);
        entry.hasContextScores = std::ranges::any_of(m_explanation.mentions, [](const MentionExplanation &mention) {
            return mention.scoringMethod != ScoringMethod::OnlyCandidate;
        });
        m_result.wordIndex.addDocument(std::uint32_t(documentIndex), m_annotator);
        const std::set<SpanCuiLabel> scoredLabels = isScored ? scoreDocument(entry) : std::set<SpanCuiLabel>();
        if (scoredLabels.size() == entry.links.size())
            return;
        for (const LinkedEntity &entity : entities) {
            if (std::ranges::binary_search(entry.links, std::pair(entity.span, entity.conceptId)) &&
                !scoredLabels.contains({entity.span, toQString(m_model.getCui(entity.conceptId))}))
                m_attributor.checkLink(document, entity, m_result.findings);
        }
    }

    RangeAnalysis takeResult() { return std::move(m_result); }

private:
    std::set<SpanCuiLabel> scoreDocument(const AnalyzedDocument &entry)
    {
        const GoldAnnotations gold(*entry.document, entry.allowedCuis);
        const std::size_t firstError = m_result.evaluation.errors.size();
        std::set<SpanCuiLabel> labels =
            scoreEntities(*entry.document, gold, m_annotator.getEntities(), m_model, m_result.evaluation);
        m_result.matchCounts.push_back(countMatches(gold.getExpectedLabels(), labels, m_model.getHierarchy()));
        m_attributor.attributeErrors(*entry.document, std::span(m_result.evaluation.errors).subspan(firstError),
                                     m_result.findings);
        return labels;
    }

    const Model &m_model;
    Annotator m_annotator;
    Explanation m_explanation;
    CauseAttributor m_attributor{m_annotator, m_explanation};
    RangeAnalysis m_result;
};

void appendAnalyzedDocuments(const AnnotatedSets &sets, std::vector<AnalyzedDocument> &documents)
{
    for (const AnnotatedSet &set : sets) {
        const QSet<QString> allowedCuis(set.allowedCuis.begin(), set.allowedCuis.end());
        for (const Document *document : set.documents)
            documents.push_back({document, allowedCuis});
    }
}

} // namespace

DocumentLinks collectLinks(std::span<const LinkedEntity> entities, const Model &model, const QSet<QString> &allowedCuis)
{
    DocumentLinks links;
    links.reserve(entities.size());
    for (const LinkedEntity &entity : entities) {
        if (allowedCuis.isEmpty() || allowedCuis.contains(toQString(model.getCui(entity.conceptId))))
            links.emplace_back(entity.span, entity.conceptId);
    }
    std::ranges::sort(links);
    return links;
}

ErrorAnalysis analyzeErrors(const ConfiguredModel &configuredModel, const AnnotatedSets &goldSets,
                            const AnnotatedSets &unlabeledSets, int threadCount, const Progress &progress)
{
    ErrorAnalysis analysis{configuredModel};
    appendAnalyzedDocuments(goldSets, analysis.documents);
    const std::size_t scoredCount = analysis.documents.size();
    appendAnalyzedDocuments(unlabeledSets, analysis.documents);
    const auto analyzeRange = [&](std::size_t begin, std::size_t end, const Progress &rangeProgress) {
        RangeAnalyzer analyzer(configuredModel, rangeProgress);
        for (std::size_t i = begin; i < end; ++i) {
            rangeProgress.report(i - begin, end - begin);
            analyzer.analyzeDocument(analysis.documents[i], i, i < scoredCount);
        }
        return analyzer.takeResult();
    };
    std::vector<MatchCounts> matchCounts;
    std::vector<Finding> findings;
    for (RangeAnalysis &range : mapRangesInParallel(analysis.documents.size(), threadCount, progress, analyzeRange)) {
        analysis.evaluation += range.evaluation;
        std::ranges::move(range.matchCounts, std::back_inserter(matchCounts));
        std::ranges::move(range.findings, std::back_inserter(findings));
        analysis.wordIndices.push_back(std::move(range.wordIndex));
    }
    analysis.scores = computeMatchScores(matchCounts);
    analysis.causes = groupFindings(std::move(findings));
    return analysis;
}

} // namespace catscope
