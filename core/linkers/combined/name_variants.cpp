// The part of CandidateGenerator that turns approximate matches of names into candidates.

#include "core/linkers/combined/candidate_generator.h"

#include "core/text/unicode.h"

namespace catscope::ranking {
namespace {

MatchType classifyMatch(const NameMatch &match, bool isRelatedName)
{
    if (match.omittedStem != noId || match.headingCount > 0)
        return MatchType::Lengthened;
    if (match.skippedCount + match.conjunctWordCount > 0)
        return MatchType::Shortened;
    if (match.substitutedCount + match.correctedCount > 0 || isRelatedName)
        return MatchType::Substituted;
    if (match.compoundCount > 0)
        return MatchType::Joined;
    if (match.derivedCount > 0)
        return MatchType::Stem;
    return match.isReordered || match.modifierCount + match.functionWordCount > 0 ? MatchType::Reordered
                                                                                  : MatchType::Spelling;
}

} // namespace

bool CandidateGenerator::hasAnnotatedConcept(EntryId entry) const
{
    return !m_index->findRelatedName(entry) &&
           std::ranges::any_of(getModel().getCandidates(entry), [this](const Candidate &candidate) {
               return m_statistics
                          .getFrequency(CounterKind::ConceptInDocuments,
                                        hashBytes(getModel().getCui(candidate.conceptId)))
                          .totalCount > 0;
           });
}

// A variant of a short name is usually an ordinary word, so it needs the same cased spelling to have been annotated.
bool CandidateGenerator::isUnconfirmedShortName(const MentionCandidate &mention, const NameMatch &match) const
{
    constexpr std::size_t minNameLength = 4;
    constexpr std::size_t maxAcronymLength = 5;
    if (match.wordCount > 1)
        return false;
    const std::size_t nameLength = m_index->getVocabulary().getSpelling(m_index->getWords(match.entry)[0]).size();
    const bool isAcronym = m_index->findRelatedName(match.entry) || getModel().getNameFlags(match.entry).isUpper;
    return (nameLength < minNameLength || (isAcronym && nameLength <= maxAcronymLength) ||
            m_tokens.getLexeme(mention.tokenSpan.start).isStopWord) &&
           m_statistics.getFrequency(CounterKind::CasedMention, mention.casedSurface).totalCount == 0;
}

/// Returns true if `mention` contains an exact name of the concept, so that its other words add nothing.
bool CandidateGenerator::containsExactName(const MentionCandidate &mention, ConceptId id) const
{
    const auto getStart = [](const MentionCandidate &other) { return other.wordSpan.start; };
    for (auto other = std::ranges::lower_bound(m_mentions, mention.wordSpan.start, {}, getStart);
         other != m_mentions.end() && other->wordSpan.start < mention.wordSpan.end; ++other) {
        if (mention.termSpan.contains(other->termSpan) &&
            std::ranges::count(other->candidates, id, &ConceptCandidate::conceptId) > 0)
            return true;
    }
    return false;
}

void CandidateGenerator::addVariantCandidates(MentionCandidate &mention, const NameMatch &match) const
{
    const Model &model = getModel();
    const NameVocabulary &vocabulary = m_index->getVocabulary();
    const RelatedName *relatedName = m_index->findRelatedName(match.entry);
    const Candidate relatedCandidate{relatedName ? model.findConcept(std::string_view(relatedName->cui))
                                                 : ConceptId(noId)};
    ConceptCandidate variant{
        .name = match.entry, .matchType = classifyMatch(match, relatedName != nullptr), .match = &match};
    if (relatedName) {
        if (model.getConceptNames(relatedCandidate.conceptId).empty())
            return;
        variant.name = model.findLongestName(relatedCandidate.conceptId);
    } else if (match.wordCount == 1 && model.getName(match.entry) == m_words.getLowercase(mention.wordSpan.start)) {
        variant.matchType = MatchType::DifferentCase;
    }
    if (match.substitute) {
        variant.support = match.substitute->support;
        variant.ruleKey =
            combineHashes(vocabulary.hashStem(match.replacedStem), vocabulary.hashStem(match.substitute->stem));
    }
    for (const Candidate &candidate :
         relatedName ? std::span(&relatedCandidate, 1) : model.getCandidates(match.entry)) {
        variant.conceptId = candidate.conceptId;
        variant.status = candidate.status;
        variant.cuiHash = hashBytes(model.getCui(candidate.conceptId));
        if (std::ranges::count(mention.candidates, variant.conceptId, &ConceptCandidate::conceptId) == 0 &&
            !isTerminated(mention, variant) &&
            (match.computeCost() < 1 || !containsExactName(mention, variant.conceptId)))
            mention.candidates.append(variant);
    }
}

/// `matches` have the same `termSpan`, and are sorted by cost.
void CandidateGenerator::addVariantMention(std::span<const RankedMatch> matches)
{
    constexpr qsizetype maxCandidateCount = 4;
    constexpr float maxCostMargin = 2.5F;
    MentionCandidate mention = createMention(m_terms.toTokenSpan(matches[0].termSpan));
    if (mention.wordSpan.isEmpty())
        return;
    const MentionCandidate *exactMention = findMention(mention);
    const qsizetype exactCount = exactMention ? exactMention->candidates.size() : 0;
    for (const RankedMatch &ranked : matches) {
        const NameMatch &match = *ranked.match;
        // An exact name competes only with a more specific one, whose other words are outside the span.
        if ((exactMention && (match.headingCount + match.conjunctWordCount == 0 || match.omittedStem != noId)) ||
            isUnconfirmedShortName(mention, match))
            continue;
        if (mention.candidates.size() >= exactCount + maxCandidateCount ||
            ranked.cost > matches[0].cost + maxCostMargin)
            break;
        if (exactMention && mention.candidates.isEmpty())
            mention = *exactMention;
        addVariantCandidates(mention, match);
    }
    if (mention.candidates.size() > exactCount)
        m_pendingMentions.push_back(std::move(mention));
}

void CandidateGenerator::addVariantMentions()
{
    std::vector<RankedMatch> matches;
    for (const NameMatch &match : m_matcher.findMatches())
        matches.push_back(
            {match.termSpan, match.computeCost() + (m_index->findRelatedName(match.entry) ? 1.0F : 0.0F), &match});
    std::ranges::sort(matches, {}, [](const RankedMatch &ranked) {
        return std::tuple(ranked.termSpan, ranked.cost, ranked.match->entry, ranked.match);
    });
    for (auto first = matches.begin(); first != matches.end();) {
        const auto last = std::find_if(first, matches.end(),
                                       [&](const RankedMatch &ranked) { return ranked.termSpan != first->termSpan; });
        addVariantMention({std::exchange(first, last), last});
    }
    mergePendingMentions();
}

const NameMatch *CandidateGenerator::findNameMatch(const MentionCandidate &mention, NameId name) const
{
    const std::vector<NameMatch> &matches = m_matcher.getMatches();
    for (auto match = std::ranges::upper_bound(matches, mention.termSpan.start, {}, &NameMatch::sentenceEnd);
         match != matches.end() && match->sentenceEnd <= mention.termSpan.end + maxSentenceLength; ++match) {
        if (match->entry == name && match->fullSpan == mention.termSpan)
            return &*match;
    }
    return nullptr;
}

bool CandidateGenerator::isContextDependentName(const MentionCandidate &mention) const
{
    const ConceptCandidate &candidate = mention.candidates[0];
    const std::string_view originalNames = getModel().getTables().synonyms[candidate.conceptId];
    const NameMatch *match = candidate.match ? candidate.match : findNameMatch(mention, candidate.name);
    if (!match || match->completionCount == 0 || originalNames.empty())
        return false;
    const std::string lowercaseNames = unicode::toLowerCase(originalNames);
    return std::ranges::none_of(m_index->getWords(match->entry), [&](std::uint32_t word) {
        return lowercaseNames.contains(m_index->getVocabulary().getSpelling(word));
    });
}

void CandidateGenerator::explainMatch(const MentionCandidate &mention, const ConceptCandidate &candidate,
                                      MentionExplanation &record) const
{
    const RelatedName *relatedName = candidate.match ? m_index->findRelatedName(candidate.match->entry) : nullptr;
    record.matchedName = relatedName ? relatedName->text : getModel().getReadableName(candidate.name).toStdString();
    record.transformations.clear();
    const bool isDefined = candidate.abbreviationMatch != AbbreviationMatch::NotDefined;
    if (isDefined)
        record.transformations.push_back(
            {NameTransformation::Kind::Definition, m_tokens.toCharacterSpan(mention.longFormTokenSpan)});
    // The detector may have matched a lemma or a corrected spelling.
    const NameMatch *match = candidate.match || isDefined ? candidate.match : findNameMatch(mention, candidate.name);
    if (match)
        std::ranges::move(listTransformations(*match, m_terms, *m_index, m_tokens),
                          std::back_inserter(record.transformations));
}

} // namespace catscope::ranking
