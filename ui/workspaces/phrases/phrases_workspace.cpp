#include "ui/workspaces/phrases/phrases_workspace.h"

#include "ui/commands/file_commands.h"
#include "ui/session/review_session.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/phrases/miss_list_page.h"
#include "ui/workspaces/phrases/phrase_list_page.h"
#include "ui/workspaces/phrases/queue_page.h"

#include <QTabWidget>

namespace catscope {

PhrasesWorkspace::PhrasesWorkspace(Session &session, FileCommands &fileCommands)
    : ModelWorkspace(session, fileCommands), m_addDocumentsAction(fileCommands.addDocumentsAction),
      m_pages(new QStackedWidget), m_noticePage(new EmptyState), m_tabs(new QTabWidget),
      m_phrasePage(new PhraseListPage(session, fileCommands)), m_queuePage(new QueuePage(session, fileCommands)),
      m_estimateLabel(createCaption({}, TextStyle::Bold, "estimatedErrors"))
{
    m_tabs->setObjectName("phraseTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_phrasePage, tr("Linked phrases"));
    m_tabs->addTab(new MissListPage(session, fileCommands), tr("Probable misses"));
    m_tabs->addTab(m_queuePage, tr("Queue"));
    m_estimateLabel->setContentsMargins(0, 0, 12, 5);
    m_estimateLabel->setToolTip(tr("The model’s own estimate of its wrong and missing links. It is no measurement: "
                                   "validate on a sample in Study."));
    m_tabs->setCornerWidget(m_estimateLabel);
    m_pages->addWidget(m_tabs);
    m_pages->addWidget(m_noticePage);
    setContent(m_pages);
    setInitialFocus(this, m_phrasePage);

    connect(m_tabs, &QTabWidget::currentChanged, this, &PhrasesWorkspace::focusCurrentPage);
    for (const auto signal : {&ProjectSession::documentListChanged, &ProjectSession::settingsChanged})
        connect(&session.project, signal, this, &PhrasesWorkspace::invalidate);
    connect(&session.review->queue, &QueueSession::changed, this, &PhrasesWorkspace::updateEstimate);
    connect(session.review.get(), &ReviewSession::queueRequested, this, [this] { showPage(m_queuePage); });
    connect(&session.navigator, &Navigator::phraseRequested, this, [this](const QString &phrase, const QString &cui) {
        showPage(m_phrasePage);
        m_phrasePage->selectPhrase(phrase, cui);
    });
}

void PhrasesWorkspace::refresh()
{
    const bool isBlind = getSession().project.getSettings().isBlind;
    if (isBlind)
        m_noticePage->setContent(tr("Blind review is on"),
                                 tr("Phrases would show the model’s links. Review in Annotate, or turn blind review "
                                    "off in the project’s settings."));
    else
        m_noticePage->setContent(tr("Add some notes"),
                                 tr("Their links are grouped here by phrase, so that one key reviews all repeats."),
                                 {m_addDocumentsAction});
    m_pages->setCurrentIndex(isBlind || getSession().project.getDocuments().empty() ? 1 : 0);
}

void PhrasesWorkspace::showEvent(QShowEvent *event)
{
    getSession().review->queue.setActive(true);
    ModelWorkspace::showEvent(event);
}

void PhrasesWorkspace::hideEvent(QHideEvent *)
{
    getSession().review->queue.setActive(false);
}

void PhrasesWorkspace::showPage(QWidget *page)
{
    m_tabs->setCurrentWidget(page);
    getSession().navigator.showWorkspace("phrases");
}

void PhrasesWorkspace::focusSearch()
{
    showPage(m_phrasePage);
    m_phrasePage->focusSearch();
}

void PhrasesWorkspace::focusCurrentPage()
{
    setInitialFocus(this, m_tabs->currentWidget());
    if (isVisible())
        m_tabs->currentWidget()->setFocus();
}

void PhrasesWorkspace::updateEstimate()
{
    const ReviewQueue *queue = getSession().review->queue.getQueue();
    m_estimateLabel->setText(queue ? tr("About %Ln error(s) left", nullptr, qRound(queue->getEstimatedErrorCount()))
                                   : QString());
}

} // namespace catscope
