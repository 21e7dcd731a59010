#include "core/study/span_answers.h"

#include "core/evaluation/gold_annotations.h"

namespace catscope {
namespace {

QStringList sortDistinct(QStringList values)
{
    values.sort();
    values.removeDuplicates();
    return values;
}

bool areAnswersInConflict(const SpanAnswer &first, const SpanAnswer &second)
{
    if (!first.isReviewed || !second.isReviewed)
        return false;
    if (first.listCuis() != second.listCuis())
        return true;
    if (first.listCuis().isEmpty())
        return !first.annotations.empty() && !second.annotations.empty() &&
               first.listVerdicts() != second.listVerdicts();
    const QMap<QString, QString> firstValues = first.getMetaAnnotations();
    const QMap<QString, QString> secondValues = second.getMetaAnnotations();
    return std::ranges::any_of(firstValues.keys(), [&](const QString &task) {
        return secondValues.contains(task) && secondValues[task] != firstValues[task];
    });
}

} // namespace

ReviewCoverage::ReviewCoverage(const Document &document) : m_isComplete(document.isComplete)
{
    for (const Annotation &annotation : document.annotations) {
        if (!isReviewedAnnotation(annotation))
            m_openSpans.insert(annotation.span);
        else if (isPositiveVerdict(annotation.verdict))
            m_maxEndsByStart[annotation.span.start] =
                std::max(m_maxEndsByStart[annotation.span.start], annotation.span.end);
    }
    int maxEnd = 0;
    for (auto &entry : m_maxEndsByStart)
        entry.second = maxEnd = std::max(maxEnd, entry.second);
}

bool ReviewCoverage::covers(Span span) const
{
    const auto laterMention = m_maxEndsByStart.lower_bound(span.end);
    const bool overlapsMention =
        laterMention != m_maxEndsByStart.begin() && std::prev(laterMention)->second > span.start;
    return !m_openSpans.contains(span) && (m_isComplete || overlapsMention);
}

QStringList SpanAnswer::listCuis() const
{
    QStringList cuis;
    for (const Annotation &annotation : annotations) {
        if (isPositiveVerdict(annotation.verdict))
            cuis.append(annotation.cui);
    }
    return sortDistinct(cuis);
}

QStringList SpanAnswer::listVerdicts() const
{
    QStringList codes;
    for (const Annotation &annotation : annotations)
        codes.append(toVerdictCode(annotation.verdict));
    return sortDistinct(codes);
}

QMap<QString, QString> SpanAnswer::getMetaAnnotations() const
{
    QMap<QString, QString> values;
    for (const Annotation &annotation : annotations) {
        if (isPositiveVerdict(annotation.verdict))
            values.insert(annotation.metaAnnotations);
    }
    return values;
}

SpanAnswers collectSpanAnswers(std::span<const Document *const> reviews)
{
    SpanAnswers answersBySpan;
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (!reviews[index])
            continue;
        for (const Annotation &annotation : reviews[index]->annotations) {
            if (isReviewedAnnotation(annotation))
                answersBySpan.try_emplace(annotation.span, reviews.size())
                    .first->second[index]
                    .annotations.push_back(annotation);
        }
    }
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (!reviews[index])
            continue;
        const ReviewCoverage coverage(*reviews[index]);
        for (auto &[span, answers] : answersBySpan)
            answers[index].isReviewed = !answers[index].annotations.empty() || coverage.covers(span);
    }
    return answersBySpan;
}

bool isDisputed(std::span<const SpanAnswer> answers)
{
    for (std::size_t first = 0; first < answers.size(); ++first) {
        for (std::size_t second = first + 1; second < answers.size(); ++second) {
            if (areAnswersInConflict(answers[first], answers[second]))
                return true;
        }
    }
    return false;
}

} // namespace catscope
