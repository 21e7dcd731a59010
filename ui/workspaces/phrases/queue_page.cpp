#include "ui/workspaces/phrases/queue_page.h"

#include "ui/commands/file_commands.h"
#include "ui/session/review_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/focus.h"
#include "ui/workspaces/phrases/question_panel.h"

#include <QStackedWidget>

namespace catscope {

QueuePage::QueuePage(Session &session, FileCommands &fileCommands)
    : m_session(session),
      m_createProjectAction(createAction(this, "startQueueProject", tr("Start a project…"), {},
                                         [&fileCommands] { fileCommands.projectCommands.ensureProject([] {}); })),
      m_retryAction(
          createAction(this, "retryQueue", tr("Try again"), {}, [this] { m_session.review->queue.setActive(true); })),
      m_savePackAction(fileCommands.savePackAction), m_pages(new QStackedWidget),
      m_rollBackButton(
          createButton(tr("Roll &back"), "rollBack", this, [this] { m_session.review->refit.rollBack(); })),
      m_answerTable(new Table("answers", tr("Your answers"),
                              {{tr("Phrase")},
                               {tr("Answer")},
                               {tr("Corrected"), 7, true, tr("The other mentions that the answer changed")}}))
{
    m_pages->addWidget(m_notice);
    m_pages->addWidget(new QuestionPanel(session));
    m_answerTable->setEmptyText(tr("Your answers and their effects appear here. Undo takes one back."));
    m_effectLabel->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    m_effectLabel->setAlignment(Qt::AlignTop);
    m_rollBackButton->setToolTip(tr("Returns to the model from before the last refit. Your decisions stay."));
    QWidget *sidePanel = createPanel(createVBox({m_stateLabel, m_effectLabel, ExpandingWidget{m_answerTable},
                                                 createHBox({ExpandingWidget{m_refitLabel}, m_rollBackButton})}),
                                     16);
    setContentLayout(this, createVBox({createSplitter({createPanel(createVBox({m_pages}), 16), sidePanel},
                                                      {0, 52 * fontMetrics().horizontalAdvance('0')})}));

    connect(m_answerTable, &Table::rowActivated, this, [this](int row) {
        const std::vector<AnswerRecord> &answers = m_session.review->queue.getAnswers();
        m_session.navigator.showLocation(answers[answers.size() - 1 - std::size_t(row)].question.location);
    });
    connect(&session.review->queue, &QueueSession::changed, this, &QueuePage::updateCurrentPage);
    connect(&session.review->queue, &QueueSession::queueReplaced, this, &QueuePage::updateCurrentPage);
    connect(&session.review->refit, &RefitSession::changed, this, &QueuePage::updateRefitState);
}

void QueuePage::showEvent(QShowEvent *)
{
    updateCurrentPage();
}

void QueuePage::updateCurrentPage()
{
    updateAnswers();
    if (!isVisible())
        return;
    const bool isOn = m_session.review->queue.getQuestion() && !m_session.project.getProject().isInMemory();
    const bool hadFocus = hasFocus() || m_pages->isAncestorOf(window()->focusWidget());
    setInitialFocus(this, nullptr);
    if (hadFocus && (!isOn || m_pages->currentIndex() == 0))
        setFocus(); // Otherwise hiding the focused widget would move the focus out of the page.
    m_pages->setCurrentIndex(isOn ? 1 : 0);
    QWidget *focusTarget = m_pages->currentWidget();
    if (!isOn) {
        showNotice();
        const auto buttons = m_notice->findChildren<QPushButton *>();
        // Space skips a question, so after the last one it must not activate a button.
        focusTarget = m_session.project.getProject().isInMemory() && !buttons.isEmpty() ? buttons.last() : nullptr;
        if (focusTarget)
            focusTarget->show(); // A layout shows a new widget only later, and a hidden one cannot take the focus.
    }
    setInitialFocus(this, focusTarget);
    const int answerCount = int(m_session.review->queue.getAnswers().size());
    m_stateLabel->setText(isOn ? tr("The queue is on: %Ln answer(s) given", nullptr, answerCount)
                               : tr("%Ln answer(s) given", nullptr, answerCount));
    updateRefitState();
}

void QueuePage::showNotice()
{
    const QueueSession &queue = m_session.review->queue;
    if (!queue.isAvailable())
        m_notice->setContent(tr("This project validates its pack"),
                             tr("No answer may change the model or its links, so the queue is off. Review the notes in "
                                "Annotate, or draw a sample in Study."));
    else if (m_session.project.getProject().isInMemory())
        m_notice->setContent(tr("Answer the questions that correct the most"),
                             tr("Each answer is saved the moment you give it, so the queue needs a project file."),
                             {m_createProjectAction});
    else if (queue.getQueue())
        m_notice->setContent(tr("No question is left"),
                             tr("No further answer is expected to correct anything. Save the model, or measure its "
                                "accuracy on a sample in Study."),
                             {m_savePackAction});
    else if (queue.getBuildError().isEmpty())
        m_notice->setContent(tr("Choosing the first question…"), {});
    else
        m_notice->setContent(tr("The queue is off"), queue.getBuildError(), {m_retryAction});
}

void QueuePage::updateAnswers()
{
    const std::vector<AnswerRecord> &answers = m_session.review->queue.getAnswers();
    m_answerTable->setRows(answers.size(), [this, &answers](int row, int column) {
        return std::size_t(row) < answers.size()
                   ? createAnswerCell(answers[answers.size() - 1 - std::size_t(row)], column)
                   : Cell();
    });
    if (answers.empty())
        m_effectLabel->setText(tr("Each answer also applies to the other mentions of its phrase."));
    else if (answers.back().correctedCount > 0)
        m_effectLabel->setText(
            tr("The last answer corrected %Ln other mention(s).", nullptr, answers.back().correctedCount));
    else if (answers.back().confirmedCount > 0)
        m_effectLabel->setText(
            tr("The last answer supports %Ln other mention(s).", nullptr, answers.back().confirmedCount));
    else
        m_effectLabel->setText(tr("The last answer changed no other mention."));
}

Cell QueuePage::createAnswerCell(const AnswerRecord &record, int column) const
{
    if (column == 0)
        return record.question.phrase.simplified();
    if (column == 2)
        return Cell::fromCount(record.correctedCount);
    QStringList conceptNames;
    for (const AnswerAnnotation &annotation : record.answer.annotations)
        conceptNames.append(m_session.model.getConceptName(annotation.cui));
    return record.question.kind == QuestionKind::Assertion ? Cell(record.answer.value)
           : conceptNames.isEmpty()                        ? Cell::createMuted(tr("No mention"))
                                                           : Cell(conceptNames.join("; "));
}

void QueuePage::updateRefitState()
{
    const RefitSession &refit = m_session.review->refit;
    m_rollBackButton->setEnabled(refit.canRollBack());
    m_refitLabel->setText(refit.isRunning()     ? tr("The model is learning from your decisions…")
                          : refit.canRollBack() ? tr("The model has learned from your decisions.")
                          : m_session.project.getSettings().isOnlineLearningEnabled
                              ? tr("The model learns in the background.")
                              : tr("Background learning is off in the project’s settings."));
}

} // namespace catscope
