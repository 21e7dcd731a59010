#pragma once

#include "core/review/review_queue.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

class QTextEdit;

namespace catscope {

/// The queue's current question, with its passage and one key for each answer.
class QuestionPanel : public QWidget {
    Q_OBJECT
public:
    explicit QuestionPanel(Session &session);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Choice {
        QString text; ///< Empty if the question has no such answer.
        QString iconName{};
        std::function<void()> handler{};
    };
    /// Indexed by key number - 1, so that the keys mean what they do in Annotate.
    using Choices = std::array<Choice, 4>;

    QAction *addPanelAction(const QString &name, const QString &text, const QList<QKeySequence> &shortcuts,
                            const std::function<void()> &handler);
    void loadQuestion();
    void showQuestion();
    QString getSpanText(Span span) const;
    QString formatQuestion() const;
    Choices createLinkChoices();
    Choices createAssertionChoices();
    void showPassage();
    void moveBoundary(int startTokenDelta, int endTokenDelta);
    void submitAnswer(const Answer &answer);

    Session &m_session;
    QLabel *m_kindLabel = createCaption({}, TextStyle::Muted, "questionKind");
    QLabel *m_questionLabel = createLabel({}, TextStyle::Heading, "question");
    QLabel *m_conceptLabel = createLabel({}, TextStyle::Muted, "questionConcept");
    QTextEdit *m_passage;
    QList<QToolButton *> m_choiceButtons;
    Choices m_choices;

    Question m_question;
    std::string m_text;
    OffsetMap m_offsets;
    Span m_span;                                ///< The span of the answer, whose boundaries the user may have moved.
    std::vector<AnswerAnnotation> m_innerLinks; ///< For a Boundary question, the links that "no" keeps.
};

} // namespace catscope
