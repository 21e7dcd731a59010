#include "core/study/mention_resolution.h"

#include "core/evaluation/gold_annotations.h"
#include "core/project/layer_review.h"
#include "core/project/schema.h"
#include "core/study/majority.h"

namespace catscope {
namespace {

/// The stored review of one document in all layers.
struct LayeredReview {
    std::map<AnnotatorId, Document> reviewsByAnnotator; ///< Without text.
    std::vector<ReviewAnnotation> adjudicatedDecisions;
    std::vector<ReviewAnnotation> openDecisions; ///< The active annotator's, propagated or without a verdict.
    std::set<Span> adjudicatedSpans;
    std::set<Span> judgedSpans;
    ConceptSetMask reviewedSetMask = 0;
};

LayeredReview loadLayeredReview(const Project &project, DocumentId id, const QList<ConceptSet> &sets)
{
    LayeredReview review;
    const auto getAnnotatorReview = [&review](AnnotatorId layerId) -> Document & {
        return review.reviewsByAnnotator.try_emplace(layerId, Document{.isComplete = false}).first->second;
    };
    const AnnotatorId activeId = project.loadActiveAnnotatorId();
    review.judgedSpans = review.adjudicatedSpans = project.loadAdjudicatedSpans(id);
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().decisions, id)) {
        const AnnotatorId layerId = row.getInteger("annotator");
        const ReviewAnnotation decision = annotationFromRow(row);
        if (isReviewedAnnotation(decision))
            review.judgedSpans.insert({decision.span, decision.suggestedSpan});
        else if (layerId == activeId)
            review.openDecisions.push_back(decision);
        if (layerId != adjudicatedLayerId)
            getAnnotatorReview(layerId).annotations.push_back(static_cast<const Annotation &>(decision));
        else if (isReviewedAnnotation(decision))
            review.adjudicatedDecisions.push_back(decision);
    }
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().completions, id)) {
        ConceptSetMask coveredMask = 0;
        for (qsizetype index = 0; index < sets.size(); ++index)
            coveredMask |= ConceptSetMask(isCompletedSince(row, sets[index].extendedAt) ? 1 : 0) << index;
        getAnnotatorReview(row.getInteger("annotator")).isComplete = coveredMask != 0;
        review.reviewedSetMask |= coveredMask;
    }
    return review;
}

/// Returns the annotations of the majority on the concepts and, among those annotators, on the meta-annotations.
std::vector<Annotation> selectMajorityAnnotations(std::vector<SpanAnswer> answers)
{
    std::erase_if(answers, std::not_fn(&SpanAnswer::isReviewed));
    const QStringList cuis = findMajority(answers, &SpanAnswer::listCuis).listCuis();
    std::erase_if(answers,
                  [&](const SpanAnswer &answer) { return answer.listCuis() != cuis || answer.annotations.empty(); });
    return answers.empty() ? std::vector<Annotation>()
                           : findMajority(answers, &SpanAnswer::getMetaAnnotations).annotations;
}

class MentionResolver {
public:
    MentionResolver(LayeredReview review, const MentionFinder &finder) : m_review(std::move(review)), m_finder(finder)
    {
    }

    DocumentMentions resolve(std::string_view text, const std::vector<Suggestion> &suggestions)
    {
        for (const ReviewAnnotation &decision : m_review.adjudicatedDecisions)
            addDecision(decision, false);
        addMajorityDecisions();
        addSuggestions(suggestions);

        DocumentMentions result{
            {}, m_finder.createMentions(text, m_annotations), m_review.reviewedSetMask, m_disputedSetMask};
        for (std::size_t index = 0; index < result.resolved.size(); ++index) {
            StudyMention &mention = result.resolved[index];
            mention.source = m_sources[index];
            // Finishing a document dismisses its open suggestions.
            const ConceptSetMask openMask = mention.setMask & ~m_review.reviewedSetMask;
            if (mention.source == MentionSource::Suggested && openMask == 0)
                mention.source = MentionSource::Rejected;
            else if (mention.source == MentionSource::Suggested)
                mention.setMask = openMask;
        }
        std::ranges::stable_sort(result.resolved, {}, &StudyMention::span);
        return result;
    }

private:
    void addAnnotation(const Annotation &annotation, MentionSource source)
    {
        if (m_finder.getSetMask(annotation.cui) == 0)
            return;
        m_annotations.push_back({annotation, annotation.span});
        m_sources.push_back(source);
    }

    void addDecision(const Annotation &decision, bool isSpanDisputed)
    {
        if (isRejected(decision.verdict))
            return addAnnotation(decision, MentionSource::Rejected);
        addAnnotation(decision, isSpanDisputed ? MentionSource::Disputed : MentionSource::Confirmed);
        m_confirmations.annotations.push_back(decision);
    }

    void addMajorityDecisions()
    {
        std::vector<const Document *> reviews;
        reviews.reserve(m_review.reviewsByAnnotator.size());
        for (const auto &entry : m_review.reviewsByAnnotator)
            reviews.push_back(&entry.second);
        for (const auto &[span, answers] : collectSpanAnswers(reviews)) {
            if (m_review.adjudicatedSpans.contains(span))
                continue;
            const bool isSpanDisputed = isDisputed(answers);
            for (const SpanAnswer &answer : answers) {
                for (const QString &cui : isSpanDisputed ? answer.listCuis() : QStringList())
                    m_disputedSetMask |= m_finder.getSetMask(cui);
            }
            for (const Annotation &decision : selectMajorityAnnotations(answers))
                addDecision(decision, isSpanDisputed);
        }
    }

    void addSuggestions(const std::vector<Suggestion> &suggestions)
    {
        const ReviewCoverage confirmedText(m_confirmations);
        for (const ReviewAnnotation &annotation : mergeAnnotations(m_review.openDecisions, suggestions)) {
            if (!isRejected(annotation.verdict) && !m_review.judgedSpans.contains(annotation.span) &&
                !confirmedText.covers(annotation.span))
                addAnnotation(annotation, MentionSource::Suggested);
        }
    }

    LayeredReview m_review;
    const MentionFinder &m_finder;
    std::vector<ReviewAnnotation> m_annotations;
    std::vector<MentionSource> m_sources;          ///< Parallel to m_annotations.
    Document m_confirmations{.isComplete = false}; ///< Has the confirmed mentions of all concepts.
    ConceptSetMask m_disputedSetMask = 0;
};

} // namespace

DocumentMentions resolveMentions(const Project &project, DocumentId id, std::string_view text,
                                 const std::vector<Suggestion> &suggestions, const QList<ConceptSet> &sets,
                                 const MentionFinder &finder)
{
    LayeredReview review;
    project.getDatabase().runReadTransaction([&] { review = loadLayeredReview(project, id, sets); });
    return MentionResolver(std::move(review), finder).resolve(text, suggestions);
}

} // namespace catscope
