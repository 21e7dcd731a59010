#pragma once

#include "core/study/patient_table.h"
#include "core/study/patient_worklist.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace catscope {

class Table;

/// What a study needs beside the document under review: the patient-level question for each concept set with its
/// evidence, the reviewer's progress, and the guidelines. It is hidden in a project without a study.
class StudyReviewPanel : public QWidget {
    Q_OBJECT
public:
    explicit StudyReviewPanel(Session &session);

    /// An id that is not in the project hides the questions.
    void showDocument(DocumentId id);

private:
    struct AnswerButton {
        qsizetype setIndex = 0;
        PatientAnswer answer = PatientAnswer::No;
        QToolButton *button = nullptr;
    };

    QWidget *createQuestionPane();
    void addAnswerShortcuts(QWidget *pane);
    void reloadStudy();
    void rebuildAnswerButtons();
    void showPatient();
    void showAnswers();
    void loadEvidence();
    void showEvidence(const std::vector<PatientEvidence> &evidence, bool isBlind);
    /// Giving the stored answer again removes it.
    void toggleAnswer(qsizetype setIndex, PatientAnswer answer);
    void cycleAnswer(qsizetype setIndex);
    void storeAnswer(qsizetype setIndex, std::optional<PatientAnswer> answer);
    void openNextPatient();

    Session &m_session;
    StudyDefinition m_definition;
    PatientWorklist m_worklist;
    bool m_isWorkFile = false;
    std::optional<bool> m_wasOnWorklist; ///< For the previous document.
    DocumentId m_documentId = 0;
    PatientKey m_patient; ///< Empty without a stored document or a concept set.
    std::vector<DocumentId> m_patientDocumentIds;
    std::vector<DocumentLocation> m_evidenceLocations;

    QLabel *m_questionLabel;
    QComboBox *m_documentBox;
    QWidget *m_answerContainer;
    QWidget *m_answerPanel = nullptr;
    std::vector<AnswerButton> m_answerButtons;
    Table *m_evidenceTable;
    QLabel *m_progressLabel;
    QPushButton *m_nextButton;
    QPlainTextEdit *m_guidelinesView;
    QWidget *m_questionSection = nullptr;
    QWidget *m_guidelinesSection = nullptr;
    LatestJob m_evidenceJob{m_session.jobRunner, this};
};

} // namespace catscope
