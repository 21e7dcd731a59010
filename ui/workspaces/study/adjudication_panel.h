#pragma once

#include "ui/workspaces/study/study_page.h"

#include <variant>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace catscope {

class HighlightedDocumentsView;

/// Shows each disagreement in its document, with all annotators' answers side by side, and stores the adopted one.
class AdjudicationPanel : public QWidget {
    Q_OBJECT
public:
    explicit AdjudicationPanel(StudySession &study);

    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Points into m_overview.
    using Question = std::variant<const PatientDisagreement *, const Disagreement *>;
    struct AnswerCard {
        QString annotator;
        QString answer;
        bool isAdoptable = true;
    };

    QWidget *createDetailPane();
    void addKeyShortcut(Qt::Key key, const std::function<void()> &handler);
    template <typename Kind>
    const Kind *getCurrentQuestion() const;
    void showQuestions();
    void showCurrentQuestion();
    void showPatientQuestion(const PatientDisagreement &disagreement);
    void showSpanQuestion(const Disagreement &disagreement);
    void showAnswerCards(const std::vector<AnswerCard> &cards);
    QString formatSpanAnswer(const SpanAnswer &answer) const;
    void adoptAnswer(std::size_t index);
    void answerForPatient(PatientAnswer answer);
    void commitAnswer(const std::function<ChangeSet(const Project &)> &change);
    void openInAnnotate();

    StudySession &m_study;
    std::shared_ptr<const StudyOverview> m_overview;
    std::vector<Question> m_questions;
    QStackedWidget *m_pages;
    Table *m_questionTable;
    QLabel *m_questionLabel;
    HighlightedDocumentsView *m_documentsView;
    QWidget *m_cardContainer;
    QWidget *m_cardPanel = nullptr;
    QWidget *m_patientAnswerPanel = nullptr;
    QPushButton *m_nextMentionButton;
    LatestJob m_loadingJob{m_study.getSession().jobRunner, this};
};

} // namespace catscope
