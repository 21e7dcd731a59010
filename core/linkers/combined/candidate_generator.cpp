#include "core/linkers/combined/candidate_generator.h"

#include "core/linkers/combined/feature_extractor.h"

#include <ranges>

namespace catscope::ranking {

CandidateGenerator::CandidateGenerator(const TokenStream &tokens, const CorpusStatistics &statistics)
    : m_tokens(tokens), m_statistics(statistics), m_index(NameIndex::getShared(tokens.getModel())),
      m_words(tokens, statistics, m_index->getVocabulary()), m_terms(tokens, *m_index),
      m_matcher(m_terms, *m_index, [this](EntryId entry) { return hasAnnotatedConcept(entry); })
{
}

void CandidateGenerator::configureForFeatureGroups(std::span<const FeatureGroup *const> featureGroups)
{
    m_findsVariants = std::ranges::count(featureGroups, createMatchFeatureGroup().key, &FeatureGroup::key) > 0;
    m_findsDefinitions =
        std::ranges::count(featureGroups, createAbbreviationFeatureGroup().key, &FeatureGroup::key) > 0;
}

const std::vector<float> &CandidateGenerator::getDocumentVector() const
{
    return m_documentVector ? *m_documentVector : m_documentVector.emplace(m_words.computeDocumentVector());
}

const std::vector<float> &CandidateGenerator::getLocalVector(const MentionCandidate &mention) const
{
    auto &cachedVector = m_localVectors[std::size_t(&mention - m_mentions.data())];
    return cachedVector ? *cachedVector : cachedVector.emplace(m_words.computeLocalVector(mention.wordSpan));
}

MentionCandidate CandidateGenerator::createMention(Span tokenSpan) const
{
    const Span wordSpan = m_words.toWordSpan(tokenSpan);
    return {wordSpan, tokenSpan, m_terms.toTermSpan(tokenSpan),
            m_words.hashWords(wordSpan, &WordFeatures::lowercaseHash),
            m_words.hashWords(wordSpan, &WordFeatures::casedHash)};
}

bool CandidateGenerator::isTerminated(const MentionCandidate &mention, const ConceptCandidate &candidate) const
{
    return m_statistics.getFrequency(CounterKind::Terminated, combineHashes(mention.surface, candidate.cuiHash))
               .totalCount > 0;
}

// MedCAT's detector skips punctuation, so it also finds names whose words belong to different clauses.
bool CandidateGenerator::crossesClause(Span termSpan, NameId name) const
{
    for (int term = termSpan.start + 1; term < termSpan.end; ++term) {
        const Boundary boundary = m_terms.getBoundary(term);
        if (boundary < Boundary::Comma || boundary == Boundary::Bracket ||
            (boundary == Boundary::Period && getModel().getName(name).contains('.')))
            continue;
        if (!hasOriginalNameWith(getModel(), name, m_terms.getText({term - 1, term + 1}), Qt::CaseInsensitive))
            return true;
    }
    return false;
}

void CandidateGenerator::addExactMention(const DetectedMention &detectedMention)
{
    MentionCandidate mention = createMention(detectedMention.tokenSpan);
    if (mention.wordSpan.isEmpty() || mention.termSpan.isEmpty() ||
        crossesClause(mention.termSpan, detectedMention.name))
        return;
    for (const Candidate &candidate : getModel().getCandidates(detectedMention.name))
        mention.candidates.append({.conceptId = candidate.conceptId,
                                   .name = detectedMention.name,
                                   .status = candidate.status,
                                   .cuiHash = hashBytes(getModel().getCui(candidate.conceptId))});
    if (!mention.candidates.isEmpty())
        m_pendingMentions.push_back(std::move(mention));
}

void CandidateGenerator::generateCandidates(std::span<const DetectedMention> detectedMentions)
{
    m_words.readTokens();
    m_terms.readTokens();
    m_mentions.clear();
    for (const DetectedMention &detectedMention : detectedMentions)
        addExactMention(detectedMention);
    mergePendingMentions();
    if (m_findsVariants)
        addVariantMentions();
    if (m_findsDefinitions)
        applyDefinitions();
    m_documentVector.reset();
    m_localVectors.assign(m_mentions.size(), std::nullopt);
    m_rowCount = 0;
    for (MentionCandidate &mention : m_mentions)
        mention.firstRow = std::exchange(m_rowCount, m_rowCount + std::size_t(mention.candidates.size()));
}

const MentionCandidate *CandidateGenerator::findMention(const MentionCandidate &mention) const
{
    const auto existing = std::ranges::lower_bound(m_mentions, mention.getSortKey(), {}, &MentionCandidate::getSortKey);
    return existing != m_mentions.end() && existing->getSortKey() == mention.getSortKey() ? &*existing : nullptr;
}

/// Merges `m_pendingMentions` into `m_mentions` and sorts them. Of two with the same words, the one added later is
/// kept.
void CandidateGenerator::mergePendingMentions()
{
    if (m_pendingMentions.empty())
        return;
    std::vector<MentionCandidate *> order;
    order.reserve(m_mentions.size() + m_pendingMentions.size());
    for (MentionCandidate &mention : std::views::reverse(m_pendingMentions))
        order.push_back(&mention);
    for (MentionCandidate &mention : m_mentions)
        order.push_back(&mention);
    std::ranges::stable_sort(order, {}, &MentionCandidate::getSortKey);
    std::vector<MentionCandidate> merged;
    merged.reserve(order.size());
    for (MentionCandidate *mention : order) {
        if (merged.empty() || merged.back().getSortKey() != mention->getSortKey())
            merged.push_back(std::move(*mention));
    }
    m_mentions = std::move(merged);
    m_pendingMentions.clear();
}

} // namespace catscope::ranking
