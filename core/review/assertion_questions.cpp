#include "core/review/assertion_questions.h"

#include "core/assertion/meta_annotator.h"

namespace catscope::review {
namespace {

/// Returns the open link at `mention` if no answer has given its value for `task`; otherwise null.
const Suggestion *findLinkWithoutValue(const ReviewState &state, const GroupMention &mention, const QString &task)
{
    const DocumentState &document = state.getDocumentState(mention.documentIndex);
    const int index = document.linkCoverage.findExactIndex(mention.tokenSpan);
    const Suggestion *link = index < 0 ? nullptr : &document.links[std::size_t(index)];
    return link && !link->metaAnnotations.contains(task) ? link : nullptr;
}

} // namespace

AssertionQuestions::AssertionQuestions(const ReviewState &state, const QString &assertionRules,
                                       const Progress &progress)
{
    // The built-in classifiers are less often wrong about a default value than their fixed confidence says.
    constexpr double maxAskedConfidence = 0.92;
    const MetaAnnotator annotator(&state.getModel(), assertionRules);
    std::unordered_map<std::uint64_t, std::size_t> indexByGroupKey;
    const auto documentCount = int(state.getCorpus().documents.size());
    for (int documentIndex = 0; documentIndex < documentCount; ++documentIndex) {
        progress.report(documentIndex, documentCount);
        const SampleDocument &document = state.getDocument(documentIndex);
        std::vector<Span> spans;
        std::ranges::transform(document.modelSuggestions, std::back_inserter(spans), &Suggestion::span);
        const MetaAnnotationResult result = annotator.classify(document.text, spans);
        for (std::size_t task = 0; task < result.predictions.size(); ++task) {
            for (std::size_t link = 0; link < spans.size(); ++link) {
                const MetaAnnotationPrediction &prediction = result.predictions[task][link];
                const Span tokenSpan = document.tokens.toTokenSpan(spans[link]);
                if (prediction.valueIndex < 0 || prediction.confidence > maxAskedConfidence || tokenSpan.isEmpty())
                    continue;
                const std::uint64_t groupKey = appendHash(
                    appendHash(document.tokens.computeKey(tokenSpan), computeCueKey(document.tokens, tokenSpan)), task);
                const auto [entry, isNew] = indexByGroupKey.try_emplace(groupKey, m_groups.size());
                if (isNew)
                    m_groups.push_back({groupKey, result.classifiers[task]->getTask(), result.getValue(task, link)});
                m_groups[entry->second].errorCount += 1 - prediction.confidence;
                m_groups[entry->second].mentions.push_back({documentIndex, tokenSpan});
            }
        }
    }
    std::ranges::stable_sort(m_groups, std::greater(), &CueGroup::errorCount);
}

std::optional<Question> AssertionQuestions::findBestQuestion(const ReviewState &state,
                                                             const std::set<std::uint64_t> &skippedGroupKeys,
                                                             double minCorrections) const
{
    std::optional<Question> best;
    for (const CueGroup &group : m_groups) {
        if (group.errorCount <= minCorrections)
            break;
        if (skippedGroupKeys.contains(group.groupKey))
            continue;
        Question question{.kind = QuestionKind::Assertion,
                          .location = {},
                          .phrase = {},
                          .cui = {},
                          .task = group.task,
                          .value = group.value,
                          .groupKey = group.groupKey};
        for (const GroupMention &mention : group.mentions) {
            const Suggestion *link = findLinkWithoutValue(state, mention, group.task);
            if (link && question.mentionCount++ == 0) {
                question.location = {state.getDocument(mention.documentIndex).id, link->span};
                question.cui = link->cui;
            }
        }
        question.expectedCorrections = group.errorCount * question.mentionCount / double(group.mentions.size());
        if (question.expectedCorrections > minCorrections) {
            minCorrections = question.expectedCorrections;
            best = question;
        }
    }
    return best;
}

} // namespace catscope::review
