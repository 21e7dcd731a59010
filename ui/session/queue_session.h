#pragma once

#include "core/review/review_queue.h"
#include "ui/session/session.h"

namespace catscope {

/// An answer that was given since the project was opened, and has not been undone.
struct AnswerRecord {
    qint64 actionId = 0;
    Question question;
    Answer answer;
    int correctedCount = 0;
    int confirmedCount = 0;
};

/// Builds the active-learning queue in the background, keeps it synchronized, and holds the current question.
class QueueSession : public QObject {
    Q_OBJECT
public:
    explicit QueueSession(Session &session);

    /// The queue is built and synchronized only while it is active.
    void setActive(bool isActive);
    /// False in blind review, and if the project's purpose is to validate.
    bool isAvailable() const { return m_inputs.isAvailable; }
    /// Null until it has been built.
    const ReviewQueue *getQueue() const { return m_queue.get(); }
    /// Why the last build stopped; empty if it did not.
    const QString &getBuildError() const { return m_buildError; }

    /// A rebuilt queue does not replace the question that the user is reading.
    const std::optional<Question> &getQuestion() const { return m_question; }
    /// Oldest first.
    const std::vector<AnswerRecord> &getAnswers() const { return m_answers; }
    void submitAnswer(const Question &question, const Answer &answer);
    void skipQuestion();
    /// Selects the question again after the current edit.
    void invalidateQuestion() { m_isQuestionStale = true; }

signals:
    /// The availability, the estimates or the answers have changed.
    void changed(QPrivateSignal);
    void queueReplaced(QPrivateSignal);
    void questionChanged(QPrivateSignal);

private:
    /// What a queue is built from, apart from the model and the document list.
    struct Inputs {
        bool isAvailable = false;
        ConceptFilter filter;
        AnnotatorId annotatorId = 0;
        std::set<DocumentId> lockedDocumentIds;
        bool operator==(const Inputs &) const = default;
    };

    void discardQueue();
    void applyChangeSet(const ChangeSet &changeSet);
    void refresh();
    void startBuildJob(const QueueOptions &options);
    void adoptQueue(std::shared_ptr<ReviewQueue> queue);

    Session &m_session;
    bool m_isActive = false;
    Inputs m_inputs;
    ModelPtr m_model; ///< Of the newest build; null if a build is due.
    Progress m_buildProgress;
    QString m_buildError;
    std::shared_ptr<ReviewQueue> m_queue;
    std::optional<Question> m_question;
    bool m_isQuestionStale = true;
    std::vector<Question> m_skippedQuestions;
    std::vector<AnswerRecord> m_answers;
};

} // namespace catscope
