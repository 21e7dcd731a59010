#pragma once

#include "core/review/phrase_index.h"

namespace catscope {

class ConceptSearch;

enum class QuestionKind : std::uint8_t {
    Link,          ///< Is this link right?
    Miss,          ///< Is this unlinked phrase a mention?
    Boundary,      ///< Is the mention this span, instead of the shorter links inside it?
    Assertion,     ///< Which value does `task` have here?
    Contradiction, ///< The earlier answer at this span, `cui` or no mention, contradicts another on the same phrase.
};

struct Question {
    QuestionKind kind = QuestionKind::Link;
    DocumentLocation location;
    QString phrase;
    QString cui;                    ///< The linked or proposed concept. It can be empty for a Miss or a Contradiction.
    int mentionCount = 0;           ///< The open mentions that the answer can change, including this one.
    double expectedCorrections = 0; ///< The expected number of errors that the answer removes.
    QString task{};                 ///< For an Assertion.
    QString value{};                ///< For an Assertion, the suggested value.
    std::uint64_t groupKey = 0;     ///< Identifies the mentions that the question stands for.
};

struct AnswerAnnotation {
    Span span;
    QString cui;
};

struct Answer {
    /// All true annotations that overlap the question's span; empty if there is none. Ignored for an Assertion.
    std::vector<AnswerAnnotation> annotations{};
    QString value{}; ///< For an Assertion.
};

struct AnswerResult {
    ChangeSet changes;
    int correctedCount = 0; ///< The other mentions whose link or value changed.
    int confirmedCount = 0; ///< The other mentions whose link the answer supports.
};

enum class MissCause : std::uint8_t {
    NearKnownName,
    UndefinedAbbreviation,
    DefinedAbbreviation,
    BelowThreshold,
    Filtered
};
QString getMissCauseLabel(MissCause cause);

/// To accept it, call decidePhrase() with `phrase` and `cui`; to dismiss it, with `phrase` only.
struct ProbableMiss {
    QString phrase;
    QString cui;
    MissCause cause = MissCause::NearKnownName;
    double probability = 0;
    std::vector<DocumentLocation> mentions;
};

struct QueueOptions {
    /// Builds a queue in about a second.
    static constexpr qint64 quickTextSize = 1'000'000;
    /// The queue reads a sample of at most this many bytes of text. Its counts are extrapolated to the whole corpus.
    qint64 maxTextSize = 8'000'000;
    bool includesAssertions = true;
};

/// Selects the question whose answer is expected to correct the most annotations. Locked documents take no part.
/// Construct it on a worker thread; afterwards one thread at a time may use it, and each call takes milliseconds.
/// Construct a new one when the model, the concept filter, the active annotator, the document list or the locked
/// sample changes.
class ReviewQueue {
public:
    /// Throws if the project's purpose is to validate or its review is blind.
    ReviewQueue(const Project &project, const ModelPtr &model, const QueueOptions &options = {},
                const Progress &progress = {});
    ~ReviewQueue();
    Q_DISABLE_COPY_MOVE(ReviewQueue)

    /// True if the corpus is larger than QueueOptions::maxTextSize.
    bool isSample() const;
    /// Reads the decisions that changed since construction or the last call. Call it after each edit, undo and redo.
    void synchronize(const Project &project);

    /// Returns std::nullopt if no answer is expected to correct anything.
    std::optional<Question> getNextQuestion() const;
    /// Stores the decisions at the question's span and the rules that follow from them as one undoable action, and
    /// synchronizes. Throws if an annotation is outside the document, has no CUI or does not overlap the span.
    AnswerResult submitAnswer(const Project &project, const Question &question, const Answer &answer);
    /// This queue does not ask about the question's phrase again.
    void skipQuestion(const Question &question);

    /// The expected number of wrong and missing links in the corpus.
    double getEstimatedErrorCount() const;
    /// The expected number of wrong links among the open mentions of `row`.
    double estimateErrorCount(const PhraseRow &row) const;
    /// The answers that contradict another and have not been offered again. getNextQuestion() returns them too.
    std::vector<Question> listContradictions() const;
    /// Returns up to `maxCount` unlinked phrases that have a proposed concept, by descending expected number of
    /// mentions. `search` may be null; it finds the concepts of misspelled and incomplete names.
    std::vector<ProbableMiss> listProbableMisses(const ConceptSearch *search, std::size_t maxCount) const;

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace catscope
