#include "core/linkers/type_sequence/type_sequence_linker.h"

namespace catscope {

TypeSequenceLinker::TypeSequenceLinker(const TokenStream &tokens)
    : m_tokens(tokens), m_model(tokens.getModel()), m_hmm(TypeHmm::loadFromModel(m_model)), m_filter(m_model)
{
}

std::span<LinkingResult> TypeSequenceLinker::linkMentions(std::span<const DetectedMention> detectedMentions,
                                                          Explanation *explanation)
{
    m_results.clear();
    std::vector<Span> spans;
    for (const DetectedMention &mention : detectedMentions) {
        throwIfCanceled();
        if (m_model.getCandidates(mention.name).empty())
            continue;
        spans.push_back(mention.tokenSpan);
        m_results.push_back(
            {mention.tokenSpan,
             {.name = mention.name, .status = LinkStatus::Overlapped, .scoringMethod = ScoringMethod::TypeSequence}});
    }
    const std::vector<std::size_t> selectedIndices = selectLongestSpans(spans);
    std::vector<SequenceElement> sequence;
    sequence.reserve(selectedIndices.size());
    for (const std::size_t index : selectedIndices)
        sequence.push_back({spans[index], m_model.getCandidates(m_results[index].explanation.name)});

    m_hmm->forEachSentence(m_tokens, sequence, [&](std::span<const SequenceElement> sentence) {
        Lattice lattice = m_hmm->decodeSentence(m_tokens, sentence);
        for (std::size_t i = 0; i < sentence.size(); ++i)
            scoreCandidates(lattice.columns[i],
                            m_results[selectedIndices[std::size_t(sentence.data() - sequence.data()) + i]].explanation);
        if (explanation)
            explanation->lattices.push_back(std::move(lattice));
    });
    for (LinkingResult &result : explanation ? std::span(m_results) : std::span<LinkingResult>()) {
        if (result.explanation.status == LinkStatus::Overlapped)
            result.explanation.overlappedBy = m_tokens.toCharacterSpan(
                std::ranges::upper_bound(sequence, result.tokenSpan.start, {}, [](const SequenceElement &element) {
                    return element.tokenSpan.end;
                })->tokenSpan);
    }
    return m_results;
}

// A candidate's score is its probability: the sum over its types of the type's marginal times the candidate's fraction
// of that type's emission probability.
void TypeSequenceLinker::scoreCandidates(const LatticeColumn &column, MentionExplanation &record) const
{
    for (const Candidate &candidate : m_model.getCandidates(record.name))
        record.candidates.push_back(
            {candidate.conceptId, candidate.status, m_filter.isAllowed(candidate.conceptId), true, true});
    std::vector<double> emissions(record.candidates.size());
    for (const LatticeNode &node : column.nodes) {
        std::ranges::transform(record.candidates, emissions.begin(), [&](const CandidateScore &candidate) {
            const bool hasNodeType = std::ranges::count(getTypesOrNoId(m_model, candidate.conceptId), node.type) > 0;
            return hasNodeType ? m_hmm->getEmissionProbability(m_hmm->findState(m_model, node.type),
                                                               m_model.getCui(candidate.conceptId))
                               : 0;
        });
        const double total = std::accumulate(emissions.begin(), emissions.end(), 0.0);
        for (std::size_t i = 0; i < emissions.size(); ++i)
            record.candidates[i].score += node.marginal * emissions[i] / total;
        if (&node == &column.nodes[std::size_t(column.bestNodeIndex)]) {
            record.bestIndex = int(std::ranges::max_element(emissions) - emissions.begin());
            record.candidates[std::size_t(record.bestIndex)].type.type = node.type;
        }
    }
    record.status = record.getBestCandidate()->passesFilter ? LinkStatus::Linked : LinkStatus::Filtered;
}

} // namespace catscope
