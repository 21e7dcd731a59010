#include "core/review/review_queue.h"

#include "core/review/answer_storage.h"
#include "core/review/assertion_questions.h"
#include "core/review/probable_misses.h"

#include <cmath>

namespace catscope {
namespace review {
namespace {

constexpr int maxQuestionLength = 80;
constexpr double minExpectedCorrections = 0.02;

/// An answer takes longer if it must mark another span.
double computeAnswerCost(const TrackedGroup &tracked)
{
    const float probability = tracked.value.mentionProbability;
    if (tracked.tally.displacedCount > 0)
        return 1 + double(std::min(probability, 1 - probability));
    constexpr double otherSpanProbability = 0.2;
    return 1 + otherSpanProbability;
}

/// Returns the open mention that is most likely to be complete, in a document that has many.
std::optional<GroupMention> selectMention(const ReviewState &state, const TrackedGroup &tracked)
{
    std::vector<GroupMention> mentions;
    std::map<int, int> countsByDocument;
    for (const GroupMention &mention : tracked.group.mentions) {
        const MentionState mentionState = state.getMentionState(tracked.group, mention);
        if ((mentionState == MentionState::Linked || mentionState == MentionState::Unlinked) &&
            state.getLocation(mention).span.getLength() <= maxQuestionLength) {
            mentions.push_back(mention);
            ++countsByDocument[mention.documentIndex];
        }
    }
    constexpr float contextWeight = 0.3F;
    constexpr float neighborWeight = 0.5F;
    const auto computeScore = [&](const GroupMention &mention) {
        const WordStatistics &statistics = state.getStatistics();
        const ContextScores scores = statistics.computeContextScores(mention.documentIndex, mention.tokenSpan);
        const int neighborCount = int(statistics.isContentWord(mention.documentIndex, mention.tokenSpan.start - 1)) +
                                  int(statistics.isContentWord(mention.documentIndex, mention.tokenSpan.end));
        return std::log(float(countsByDocument[mention.documentIndex])) + contextWeight * (scores[0] + scores[2]) -
               neighborWeight * float(neighborCount);
    };
    return mentions.empty() ? std::nullopt : std::optional(*std::ranges::max_element(mentions, {}, computeScore));
}

Question createGroupQuestion(const ReviewState &state, const TrackedGroup &tracked, const GroupMention &mention)
{
    const DocumentState &document = state.getDocumentState(mention.documentIndex);
    Question question;
    question.location = state.getLocation(mention);
    question.mentionCount = tracked.tally.getOpenCount();
    question.expectedCorrections = double(tracked.value.expectedCorrections);
    question.groupKey = tracked.group.getGroupKey();
    int link = document.linkCoverage.findExactIndex(mention.tokenSpan);
    int innerLink = -1;
    for (int token = mention.tokenSpan.start; link < 0 && token < mention.tokenSpan.end; ++token)
        innerLink = std::max(innerLink, document.linkCoverage.findIndex(token));
    // The answer about the inner link also settles the longer span, so the more probable of the two is shown.
    if (innerLink >= 0 && tracked.value.mentionProbability < 0.5F)
        link = innerLink;
    if (link >= 0) {
        question.location.span = document.links[std::size_t(link)].span;
        question.cui = document.links[std::size_t(link)].cui;
    } else {
        question.kind = innerLink >= 0 ? QuestionKind::Boundary : QuestionKind::Miss;
        question.cui = ConceptProposer(state, nullptr).proposeConcept(tracked, mention).cui;
    }
    return question;
}

std::optional<Question> findBestGroupQuestion(const ReviewState &state, std::set<std::uint64_t> skippedGroupKeys)
{
    while (true) {
        const TrackedGroup *best = nullptr;
        double bestScore = minExpectedCorrections;
        for (const TrackedGroup &tracked : state.getGroups()) {
            const double score = double(tracked.value.expectedCorrections) / computeAnswerCost(tracked);
            if (score > bestScore && !skippedGroupKeys.contains(tracked.group.getGroupKey())) {
                best = &tracked;
                bestScore = score;
            }
        }
        if (!best)
            return std::nullopt;
        if (const std::optional<GroupMention> mention = selectMention(state, *best)) {
            Question question = createGroupQuestion(state, *best, *mention);
            if (question.location.span.getLength() <= maxQuestionLength)
                return question;
        }
        skippedGroupKeys.insert(best->group.getGroupKey());
    }
}

std::vector<Question> findContradictions(const ReviewState &state)
{
    // Most disagreements are real differences in meaning.
    constexpr double mistakeProbability = 0.25;
    std::vector<Question> questions;
    for (const PhraseDecision &answer : state.getRules().getDecisions()) {
        if (!answer.isLocal || answer.isConfirmed || answer.source.span.getLength() > maxQuestionLength)
            continue;
        const int documentIndex = state.getCorpus().findDocumentIndex(answer.source.documentId);
        if (documentIndex < 0 || state.getDocumentState(documentIndex).isLocked)
            continue;
        const PhraseTokens &tokens = state.getDocument(documentIndex).tokens;
        const PhraseKey key = tokens.computeSpanKey(answer.source.span);
        const auto isContradicting = [&answer](const PhraseDecision *other) {
            return other->isInferred && !other->isLocal && other->task.isEmpty() && other->cui != answer.cui &&
                   other->source != answer.source;
        };
        if (std::ranges::none_of(state.getRules().findDecisions(key), isContradicting))
            continue;
        const PhraseDecision *rule = findInferredRule(state.getRules(), answer);
        const TrackedGroup *tracked = state.findGroup(key, computePhraseKey(answer.longForm.toStdString()));
        if (!rule || !isContradicting(rule) || !tracked)
            continue;
        const auto mentionCount =
            int(std::ranges::count(tracked->group.mentions, documentIndex, &GroupMention::documentIndex));
        questions.push_back({QuestionKind::Contradiction,
                             answer.source,
                             answer.phrase,
                             answer.cui,
                             mentionCount,
                             mistakeProbability * (1 + mentionCount),
                             {},
                             {},
                             appendHash(key, std::uint64_t(answer.id))});
    }
    return questions;
}

} // namespace
} // namespace review

class ReviewQueue::Implementation {
public:
    Implementation(const Project &project, const ModelPtr &model, const QueueOptions &options, const Progress &progress)
        : state(project, model, options.maxTextSize, progress.createSubrange(0, 0.8))
    {
        if (options.includesAssertions)
            assertionQuestions.emplace(state, project.loadSettings().assertionRules, progress.createSubrange(0.8, 1));
    }

    review::ReviewState state;
    std::optional<review::AssertionQuestions> assertionQuestions;
    std::set<std::uint64_t> skippedGroupKeys;
};

ReviewQueue::ReviewQueue(const Project &project, const ModelPtr &model, const QueueOptions &options,
                         const Progress &progress)
{
    requirePhraseReview(project);
    m_implementation = std::make_unique<Implementation>(project, model, options, progress);
}

ReviewQueue::~ReviewQueue() = default;

bool ReviewQueue::isSample() const
{
    return m_implementation->state.getCorpus().isSample;
}

void ReviewQueue::synchronize(const Project &project)
{
    m_implementation->state.readChanges(project);
    m_implementation->state.updateValues();
}

std::optional<Question> ReviewQueue::getNextQuestion() const
{
    const review::ReviewState &state = m_implementation->state;
    const std::set<std::uint64_t> &skippedGroupKeys = m_implementation->skippedGroupKeys;
    std::optional<Question> best = review::findBestGroupQuestion(state, skippedGroupKeys);
    const auto getBestCorrections = [&best] {
        return best ? best->expectedCorrections : review::minExpectedCorrections;
    };
    for (const Question &question : listContradictions()) {
        if (question.expectedCorrections > getBestCorrections() && !skippedGroupKeys.contains(question.groupKey))
            best = question;
    }
    if (const auto &assertionQuestions = m_implementation->assertionQuestions) {
        if (const auto question = assertionQuestions->findBestQuestion(state, skippedGroupKeys, getBestCorrections()))
            best = question;
    }
    if (!best)
        return std::nullopt;
    const review::SampleCorpus &corpus = state.getCorpus();
    best->phrase = state.getDocument(corpus.findDocumentIndex(best->location.documentId)).getText(best->location.span);
    if (best->kind != QuestionKind::Contradiction) {
        best->mentionCount = 1 + qRound((best->mentionCount - 1) * corpus.scale);
        best->expectedCorrections *= corpus.scale;
    }
    return best;
}

AnswerResult ReviewQueue::submitAnswer(const Project &project, const Question &question, const Answer &answer)
{
    AnswerResult result = review::storeAnswer(project, m_implementation->state, question, answer);
    m_implementation->state.updateValues();
    return result;
}

void ReviewQueue::skipQuestion(const Question &question)
{
    m_implementation->skippedGroupKeys.insert(question.groupKey);
}

double ReviewQueue::getEstimatedErrorCount() const
{
    const review::ReviewState &state = m_implementation->state;
    double errorCount = state.getUntrackedErrorCount();
    for (const review::TrackedGroup &tracked : state.getGroups())
        errorCount += double(tracked.value.errorCount);
    return errorCount * state.getCorpus().scale;
}

double ReviewQueue::estimateErrorCount(const PhraseRow &row) const
{
    const review::ReviewState &state = m_implementation->state;
    if (const PhraseDecision *decision = state.getRules().findCorpusDecision(row.key, row.cui);
        decision && !decision->isInferred)
        return 0;
    double errorCount = 0;
    int openCount = 0;
    state.forEachGroup(row.key, [&](const review::TrackedGroup &tracked) {
        const review::GroupTally &tally = tracked.tally;
        // The row still lists the mentions of a phrase that an answer has rejected.
        const int count = tally.linkedCount > 0 ? tally.linkedCount : tally.unlinkedCount;
        errorCount += count * double(tally.linkedCount > 0 ? tracked.value.wrongLinkProbability
                                                           : tracked.value.mentionProbability);
        openCount += count;
    });
    constexpr double settledErrorRate = 0.02;
    const bool isAnswered = !state.getRules().findDecisions(row.key).empty();
    const double defaultRate = isAnswered ? settledErrorRate : std::clamp(1 - row.meanScore, 0.0, 1.0);
    return row.openCount * (openCount > 0 ? errorCount / openCount : defaultRate);
}

std::vector<Question> ReviewQueue::listContradictions() const
{
    return review::findContradictions(m_implementation->state);
}

std::vector<ProbableMiss> ReviewQueue::listProbableMisses(const ConceptSearch *search, std::size_t maxCount) const
{
    return review::findProbableMisses(m_implementation->state, search, maxCount);
}

} // namespace catscope
