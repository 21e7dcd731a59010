#include "core/diagnosis/cause_attribution.h"

#include "core/evaluation/relaxed_matching.h"

#include <algorithm>

namespace catscope {
namespace {

/// Includes the annotations that are not scored, because they have no concept, several, or one that is filtered out.
std::vector<const Annotation *> listConfirmedAnnotations(const Document &document)
{
    std::vector<const Annotation *> annotations;
    for (const Annotation &annotation : document.annotations) {
        if (isReviewedAnnotation(annotation) && isPositiveVerdict(annotation.verdict))
            annotations.push_back(&annotation);
    }
    std::ranges::stable_sort(annotations, {}, &Annotation::span);
    return annotations;
}

template <typename Items>
std::vector<Span> collectSpans(const Items &items, const auto &projection)
{
    std::vector<Span> spans(items.size());
    std::ranges::transform(items, spans.begin(), std::identity(), projection);
    return spans;
}

/// A ranker compares either the probability of any mention or that of the best candidate with its threshold.
double getThresholdedScore(const MentionExplanation &mention)
{
    if (mention.noMentionProbability && 1 - *mention.noMentionProbability < mention.threshold)
        return 1 - *mention.noMentionProbability;
    return mention.getBestCandidate() ? mention.getBestCandidate()->score : 0;
}

ErrorCause classifyCandidateChoice(const MentionExplanation &mention, const CandidateScore &gold)
{
    const CandidateScore *best = mention.getBestCandidate();
    if (best == &gold && mention.status == LinkStatus::Overlapped)
        return ErrorCause::Overlap;
    if (mention.status == LinkStatus::Filtered)
        return ErrorCause::Filter;
    if (best != &gold && isTieAtCap(mention) && gold.score == best->score)
        return ErrorCause::TieAtCap;
    if (gold.isScored && !gold.isTrained)
        return ErrorCause::UntrainedConcept;
    return best == &gold ? ErrorCause::Threshold : ErrorCause::WrongCandidate;
}

} // namespace

CauseAttributor::CauseAttributor(Annotator &annotator, const Explanation &explanation)
    : m_annotator(annotator), m_explanation(explanation), m_tokens(annotator.getTokens()), m_model(m_tokens.getModel())
{
}

void CauseAttributor::attributeErrors(const Document &document, std::span<const PredictionError> errors,
                                      std::vector<Finding> &findings)
{
    const std::vector<const Annotation *> annotations = listConfirmedAnnotations(document);
    const std::vector<Span> errorSpans = collectSpans(errors, &PredictionError::span);
    const auto overlappingGold = findOverlaps(errorSpans, collectSpans(annotations, &Annotation::span));
    const auto overlappingLinks =
        findOverlaps(errorSpans, collectSpans(m_annotator.getEntities(), &LinkedEntity::span));
    for (std::size_t i = 0; i < errors.size(); ++i) {
        Finding &finding = findings.emplace_back(createFinding(document, errors[i].span));
        finding.expectedCui = errors[i].expectedCui;
        finding.predictedCui = errors[i].predictedCui;
        const Annotation *gold = nullptr;
        for (const std::size_t index : overlappingGold[i]) {
            if (!gold || annotations[index]->span == finding.span)
                gold = annotations[index];
        }
        if (!finding.expectedCui.isEmpty()) {
            attributeMiss(finding, finding.expectedCui, overlappingLinks[i]);
        } else if (gold && gold->span == finding.span) {
            finding.overlappingCui = gold->cui;
            attributeMiss(finding, gold->cui, {});
        } else {
            attributeFalsePositive(finding, gold);
        }
    }
}

void CauseAttributor::checkLink(const Document &document, const LinkedEntity &entity, std::vector<Finding> &findings)
{
    constexpr int maxShortNameLength = 4;
    const MentionExplanation &mention = *m_explanation.findMention(entity.span);
    const int runnerUpIndex = mention.findRunnerUpIndex();
    std::optional<ErrorCause> cause;
    if (findNormalization(mention).isSpellingCorrected)
        cause = ErrorCause::SuspectCorrection;
    else if (runnerUpIndex >= 0 && mention.candidates[std::size_t(runnerUpIndex)].score == entity.score)
        cause = ErrorCause::SuspectTie;
    else if (entity.span.getLength() <= maxShortNameLength)
        cause = ErrorCause::SuspectShortName;
    if (!cause)
        return;
    Finding &finding = findings.emplace_back(createFinding(document, entity.span));
    finding.cause = *cause;
    finding.predictedCui = toQString(m_model.getCui(entity.conceptId));
}

QString CauseAttributor::getPhrase(Span span) const
{
    return toQString(m_tokens.getOffsets().slice(span)).simplified();
}

Finding CauseAttributor::createFinding(const Document &document, Span span)
{
    Finding finding{.document = &document, .span = span, .phrase = getPhrase(span)};
    const MentionExplanation *mention = m_explanation.findMention(span);
    if (!mention)
        return finding;
    finding.name = mention->name;
    finding.status = mention->status;
    finding.score = getThresholdedScore(*mention);
    if (mention->status == LinkStatus::Linked) {
        const WordNormalization &normalization = findNormalization(*mention);
        finding.normalizedWord = normalization.word;
        finding.normalizedForm = normalization.form;
        finding.isSpellingCorrected = normalization.isSpellingCorrected;
    }
    return finding;
}

const CauseAttributor::WordNormalization &CauseAttributor::findNormalization(const MentionExplanation &mention)
{
    const auto [entry, isNew] =
        m_normalizations.try_emplace({std::string(m_tokens.getOffsets().slice(mention.span)), mention.name});
    if (!isNew)
        return entry->second;
    for (const NormalizedWord &word : m_annotator.explainNormalization(mention)) {
        const bool isCorrected = !word.correctedSpelling.empty();
        if (!entry->second.isSpellingCorrected)
            entry->second = {getPhrase(word.span).toLower(),
                             toQString(isCorrected ? word.correctedSpelling : word.lemma), isCorrected};
    }
    // A ranker also links variants of names. Words with capitals after their first letter are abbreviations instead.
    if (const QString phrase = getPhrase(mention.span);
        entry->second.word.isEmpty() && mention.scoringMethod == ScoringMethod::Ranker && mention.name != noId &&
        phrase.mid(1).isLower() && findSurfaceName(mention.span) == noId)
        entry->second = {phrase.toLower(), m_model.getReadableName(mention.name)};
    return entry->second;
}

NameId CauseAttributor::findSurfaceName(Span span) const
{
    PreparedName name;
    for (const int token : m_tokens.getUnskippedTokens(m_tokens.toTokenSpan(span)))
        name.tokens.emplace_back(m_tokens.getLowercase(token));
    const NameId id = m_model.findName(name.joinTokens(m_model.getConfig().separator));
    return id != noId && m_model.getNameFlags(id).isName ? id : noId;
}

bool CauseAttributor::hasCandidate(NameId name, ConceptId conceptId) const
{
    return name != noId && std::ranges::count(m_model.getCandidates(name), conceptId, &Candidate::conceptId) > 0;
}

void CauseAttributor::attributeMiss(Finding &finding, const QString &goldCui,
                                    std::span<const std::size_t> overlappingLinks) const
{
    const ConceptId goldConcept = m_model.findConcept(goldCui);
    const MentionExplanation *mention = m_explanation.findMention(finding.span);
    if (goldConcept == noId)
        finding.cause = ErrorCause::ConceptNotInModel;
    else if (!m_filter.isAllowed(goldConcept))
        finding.cause = ErrorCause::Filter;
    else
        finding.cause = mention ? classifyDetectedMention(finding, *mention, goldConcept)
                                : classifyUndetectedMention(finding.span, goldConcept);

    const LinkedEntity *overlappingLink = nullptr;
    for (const std::size_t index : overlappingLinks) {
        const LinkedEntity &link = m_annotator.getEntities()[index];
        if (link.span != finding.span && (!overlappingLink || link.conceptId == goldConcept))
            overlappingLink = &link;
    }
    if (!overlappingLink)
        return;
    if (overlappingLink->conceptId == goldConcept &&
        (finding.cause == ErrorCause::UnknownName || finding.cause == ErrorCause::Overlap))
        finding.cause = ErrorCause::Boundary;
    if (finding.cause == ErrorCause::Boundary || finding.cause == ErrorCause::Overlap) {
        finding.overlappingPhrase = getPhrase(overlappingLink->span);
        finding.overlappingCui = toQString(m_model.getCui(overlappingLink->conceptId));
        finding.overlappingName = overlappingLink->name;
    }
}

ErrorCause CauseAttributor::classifyUndetectedMention(Span span, ConceptId goldConcept) const
{
    const Span tokenSpan = m_tokens.toTokenSpan(span);
    if (tokenSpan.isEmpty() || m_tokens.toCharacterSpan(tokenSpan) != span ||
        m_tokens.getLexeme(tokenSpan.start).isSkipped || m_tokens.getLexeme(tokenSpan.end - 1).isSkipped)
        return ErrorCause::Boundary;
    const ModelConfig &config = m_model.getConfig();
    if (span.getLength() < config.minLettersInName)
        return ErrorCause::CaseOrLengthRule;
    if (!hasCandidate(findSurfaceName(span), goldConcept))
        return ErrorCause::UnknownName;
    const std::vector<int> words = m_tokens.getUnskippedTokens(tokenSpan);
    const bool hasLongGap = std::ranges::adjacent_find(words, [&](int word, int nextWord) {
                                return nextWord - word - 1 > config.maxSkippedTokens;
                            }) != words.end();
    // Otherwise a word's lemma or correction continued another name, which the detector tries first.
    return hasLongGap || !m_tokens.hasNormalizer() || (words.size() == 1 && m_tokens.getLexeme(words[0]).isStopWord)
               ? ErrorCause::CaseOrLengthRule
               : ErrorCause::SpellingOrLemma;
}

ErrorCause CauseAttributor::classifyDetectedMention(const Finding &finding, const MentionExplanation &mention,
                                                    ConceptId goldConcept) const
{
    if (const auto gold = std::ranges::find(mention.candidates, goldConcept, &CandidateScore::conceptId);
        gold != mention.candidates.end())
        return classifyCandidateChoice(mention, *gold);
    // A mention that was rejected or overlapped before scoring has no candidates in its record.
    if (mention.candidates.empty() && hasCandidate(mention.name, goldConcept))
        return mention.status == LinkStatus::Overlapped ? ErrorCause::Overlap : ErrorCause::CaseOrLengthRule;
    if (!finding.normalizedWord.isEmpty())
        return ErrorCause::SpellingOrLemma;
    return findSurfaceName(finding.span) == noId ? ErrorCause::UnknownName : ErrorCause::GoldNotCandidate;
}

void CauseAttributor::attributeFalsePositive(Finding &finding, const Annotation *overlappingGold) const
{
    if (!overlappingGold) {
        finding.cause = finding.normalizedWord.isEmpty() ? ErrorCause::SpuriousName : ErrorCause::SpellingOrLemma;
        return;
    }
    finding.overlappingPhrase = getPhrase(overlappingGold->span);
    finding.overlappingCui = overlappingGold->cui;
    const ConceptId goldConcept = m_model.findConcept(overlappingGold->cui);
    const MentionExplanation *goldMention = m_explanation.findMention(overlappingGold->span);
    const CandidateScore *best = goldMention ? goldMention->getBestCandidate() : nullptr;
    const bool isGoldSelected =
        goldMention && (best ? best->conceptId == goldConcept : hasCandidate(goldMention->name, goldConcept));
    const bool isOverlap =
        isGoldSelected &&
        (goldMention->status == LinkStatus::Linked ||
         (goldMention->status == LinkStatus::Overlapped && finding.predictedCui != overlappingGold->cui));
    finding.cause = isOverlap ? ErrorCause::Overlap : ErrorCause::Boundary;
}

} // namespace catscope
