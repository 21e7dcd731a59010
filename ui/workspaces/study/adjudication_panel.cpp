#include "ui/workspaces/study/adjudication_panel.h"

#include "core/base/map_entries.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/highlighted_documents_view.h"

#include <QShortcut>
#include <QStackedWidget>

namespace catscope {
namespace {

constexpr std::size_t answerShortcutCount = 9;

/// Returns the patient's documents, those with a mention of the set first. If `isBlind`, only the mentions that an
/// annotator has linked are highlighted.
std::vector<HighlightedDocument> loadHighlightedDocuments(const Project &project, const StudyData &data,
                                                          const PatientDisagreement &disagreement, bool isBlind,
                                                          const Progress &progress)
{
    std::vector<PatientEvidence> evidence =
        loadPatientEvidence(project, data, disagreement.patient, disagreement.setIndex);
    std::erase_if(evidence, [isBlind](const PatientEvidence &item) {
        return isBlind &&
               (item.mention.source == MentionSource::Suggested || item.mention.source == MentionSource::Rejected);
    });
    std::vector<HighlightedDocument> documents;
    for (const std::size_t index : data.findPatient(disagreement.patient)->documentIndices) {
        progress.throwIfCanceled();
        const DocumentSummary &summary = data.documents[index].summary;
        documents.push_back({summary.id, (summary.name + "  " + summary.date).trimmed(), project.loadText(summary.id)});
        for (const PatientEvidence &item : evidence) {
            if (item.occurrence.documentId == summary.id)
                (item.isCounted ? documents.back().primarySpans : documents.back().secondarySpans)
                    .push_back(item.mention.span);
        }
    }
    std::ranges::stable_sort(documents, {}, [](const HighlightedDocument &document) {
        return std::pair(document.primarySpans.empty(), document.secondarySpans.empty());
    });
    return documents;
}

} // namespace

AdjudicationPanel::AdjudicationPanel(StudySession &study)
    : m_study(study), m_pages(new QStackedWidget),
      m_questionTable(new Table("disagreements", tr("Disagreements"), {{tr("Patient or note"), 13}, {tr("Question")}})),
      m_questionLabel(createLabel({}, TextStyle::Bold, "adjudicationQuestion")),
      m_documentsView(new HighlightedDocumentsView), m_cardContainer(createPanel(createVBox({}))),
      m_nextMentionButton(
          createButton(tr("Next mention"), "nextMention", this, [this] { m_documentsView->showNextHighlight(); }))
{
    auto *emptyState = new EmptyState;
    emptyState->setContent(tr("No disagreement is left"),
                           tr("When annotators answer the same question differently, you decide it here."));
    m_pages->addWidget(emptyState);
    m_pages->addWidget(
        createSplitter({m_questionTable, createDetailPane()}, {34 * fontMetrics().horizontalAdvance('0'), 0}));
    setContentLayout(this, createVBox({m_pages}));
    layout()->setContentsMargins(0, 12, 0, 0);
    setInitialFocus(this, m_questionTable);
    for (std::size_t index = 0; index < answerShortcutCount; ++index)
        addKeyShortcut(Qt::Key(Qt::Key_1 + index), [this, index] { adoptAnswer(index); });
    connect(m_questionTable, &Table::currentRowChanged, this, &AdjudicationPanel::showCurrentQuestion);
    connect(m_questionTable, &Table::rowActivated, this, &AdjudicationPanel::openInAnnotate);
    // showEvent() precedes the next refresh of the page, and must not load a document of the previous project.
    connect(&study.getSession().project, &ProjectSession::projectChanged, this, &AdjudicationPanel::refresh);
}

QWidget *AdjudicationPanel::createDetailPane()
{
    QBoxLayout *answerLayout = createHBox({createCaption(tr("Or answer yourself:"))});
    for (const PatientAnswer answer : {PatientAnswer::Yes, PatientAnswer::No, PatientAnswer::Unclear})
        answerLayout->addWidget(createButton(getAnswerLabel(answer), "adjudicateAs" + QString::number(int(answer)),
                                             this, [this, answer] { answerForPatient(answer); }));
    m_patientAnswerPanel = createPanel(answerLayout);
    QPushButton *openButton =
        createButton(tr("Open in Annotate"), "openDisagreement", this, [this] { openInAnnotate(); });
    QWidget *pane =
        createPanel(createVBox({m_questionLabel, ExpandingWidget{m_documentsView}, m_cardContainer,
                                createHBox({m_patientAnswerPanel, Stretch(), m_nextMentionButton, openButton})}));
    pane->layout()->setContentsMargins(12, 0, 0, 0);
    return pane;
}

void AdjudicationPanel::addKeyShortcut(Qt::Key key, const std::function<void()> &handler)
{
    auto *shortcut = new QShortcut(QKeySequence(key), this); // Active only while this panel is visible.
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, this, handler);
}

void AdjudicationPanel::refresh()
{
    if (m_overview == m_study.getOverview())
        return;
    m_overview = m_study.getOverview();
    m_questions.clear();
    for (const PatientDisagreement &disagreement : m_overview->patientDisagreements)
        m_questions.emplace_back(&disagreement);
    for (const Disagreement &disagreement : m_overview->mentionAgreement.openDisagreements)
        m_questions.emplace_back(&disagreement);
    showQuestions();
}

void AdjudicationPanel::showEvent(QShowEvent *)
{
    showCurrentQuestion(); // A hidden view has no geometry to center the highlight in.
}

template <typename Kind>
const Kind *AdjudicationPanel::getCurrentQuestion() const
{
    const auto row = std::size_t(m_questionTable->getCurrentRow());
    const auto *question = row < m_questions.size() ? std::get_if<const Kind *>(&m_questions[row]) : nullptr;
    return question ? *question : nullptr;
}

void AdjudicationPanel::showQuestions()
{
    QList<QList<Cell>> rows;
    for (const Question &question : m_questions) {
        if (const auto *patientQuestion = std::get_if<const PatientDisagreement *>(&question)) {
            rows.append({getPatientLabel((*patientQuestion)->patient),
                         createConceptSetCell(m_overview->data->definition.conceptSets, (*patientQuestion)->setIndex)});
        } else {
            const Occurrence &occurrence = std::get<const Disagreement *>(question)->occurrence;
            rows.append({occurrence.documentName, u"“%1”"_s.arg(occurrence.text)});
        }
    }
    replaceTableRows(m_questionTable, rows);
    m_pages->setCurrentIndex(m_questions.empty() ? 0 : 1);
    showCurrentQuestion();
}

void AdjudicationPanel::showCurrentQuestion()
{
    m_loadingJob.cancel();
    m_documentsView->setDocuments({});
    if (!isVisible())
        return;
    const auto *patientQuestion = getCurrentQuestion<PatientDisagreement>();
    m_patientAnswerPanel->setVisible(patientQuestion != nullptr);
    m_nextMentionButton->setVisible(patientQuestion != nullptr);
    if (patientQuestion)
        showPatientQuestion(*patientQuestion);
    else if (const auto *spanQuestion = getCurrentQuestion<Disagreement>())
        showSpanQuestion(*spanQuestion);
}

void AdjudicationPanel::showPatientQuestion(const PatientDisagreement &disagreement)
{
    m_questionLabel->setText(tr("Does patient %1 have “%2”?")
                                 .arg(getPatientLabel(disagreement.patient),
                                      m_overview->data->definition.conceptSets[disagreement.setIndex].name));
    std::vector<AnswerCard> cards;
    cards.reserve(disagreement.answers.size());
    for (const auto &[annotator, answer] : disagreement.answers)
        cards.push_back({annotator, getAnswerLabel(answer)});
    showAnswerCards(cards);
    const bool isBlind =
        std::ranges::any_of(m_overview->data->listDocumentIds({disagreement.patient}),
                            [this](DocumentId id) { return m_study.getSession().project.isDocumentBlind(id); });
    const auto task = [studyData = m_overview->data, disagreement, isBlind](const Project &project,
                                                                            const Progress &progress) {
        return loadHighlightedDocuments(project, *studyData, disagreement, isBlind, progress);
    };
    m_loadingJob.start({}, m_study.getSession().project.bindProjectConnection(task),
                       [this](const std::vector<HighlightedDocument> &documents) {
                           m_documentsView->setDocuments(documents);
                           m_nextMentionButton->setEnabled(m_documentsView->countHighlights() > 1);
                       });
}

void AdjudicationPanel::showSpanQuestion(const Disagreement &disagreement)
{
    const Occurrence &occurrence = disagreement.occurrence;
    m_questionLabel->setText(tr("What does “%1” mean here?").arg(occurrence.text));
    std::vector<AnswerCard> cards;
    cards.reserve(disagreement.answers.size());
    for (const SpanAnswer &answer : disagreement.answers)
        cards.push_back({m_overview->mentionAgreement.agreement.annotators[std::ssize(cards)], formatSpanAnswer(answer),
                         answer.isReviewed});
    showAnswerCards(cards);
    const auto task = [occurrence](const Project &project, const Progress &) {
        return std::vector<HighlightedDocument>{{occurrence.documentId,
                                                 occurrence.documentName,
                                                 project.loadText(occurrence.documentId),
                                                 {occurrence.annotation.span}}};
    };
    m_loadingJob.start(
        {}, m_study.getSession().project.bindProjectConnection(task),
        [this](const std::vector<HighlightedDocument> &documents) { m_documentsView->setDocuments(documents); });
}

void AdjudicationPanel::showAnswerCards(const std::vector<AnswerCard> &cards)
{
    if (m_cardPanel) {
        if (m_cardPanel->isAncestorOf(focusWidget()))
            m_questionTable->setFocus();
        m_cardPanel->hide();
        m_cardPanel->setParent(nullptr);
        m_cardPanel->deleteLater(); // One of its buttons may be emitting clicked().
    }
    constexpr std::size_t columnCount = 4;
    auto *grid = new QGridLayout;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const QString number = QString::number(index + 1);
        QPushButton *button = createButton(index < answerShortcutCount ? tr("Adopt (%1)").arg(number) : tr("Adopt"),
                                           "adoptAnswer" + number, this, [this, index] { adoptAnswer(index); });
        button->setAccessibleName(tr("Adopt the answer of %1: %2").arg(cards[index].annotator, cards[index].answer));
        button->setEnabled(cards[index].isAdoptable);
        QWidget *card = createPanel(
            createVBox({createLabel(cards[index].annotator, TextStyle::Bold, "answerAnnotator" + number),
                        createLabel(cards[index].answer, cards[index].isAdoptable ? TextStyle::Plain : TextStyle::Muted,
                                    "answerText" + number),
                        Stretch(), button}),
            10);
        card->setObjectName("answerCard");
        card->setAttribute(Qt::WA_StyledBackground);
        grid->addWidget(card, int(index / columnCount), int(index % columnCount));
        grid->setColumnStretch(int(index % columnCount), 1);
    }
    m_cardPanel = createPanel(grid);
    m_cardPanel->setStyleSheet("QWidget#answerCard { border: 1px solid palette(mid); border-radius: 6px; }");
    m_cardContainer->layout()->addWidget(m_cardPanel);
    m_cardPanel->show();
}

QString AdjudicationPanel::formatSpanAnswer(const SpanAnswer &answer) const
{
    if (!answer.isReviewed)
        return tr("Not reviewed");
    QStringList lines;
    for (const Annotation &annotation : answer.annotations) {
        const QString name = m_study.getSession().model.getConceptName(annotation.cui);
        lines.append(
            isPositiveVerdict(annotation.verdict) ? name : u"%1: %2"_s.arg(getVerdictLabel(annotation.verdict), name));
    }
    const QMap<QString, QString> values = answer.getMetaAnnotations();
    for (const auto &[task, value] : MapEntries(values))
        lines.append(u"%1: %2"_s.arg(task, value));
    return lines.isEmpty() ? tr("No mention with these boundaries") : lines.join('\n');
}

void AdjudicationPanel::adoptAnswer(std::size_t index)
{
    if (const auto *patientQuestion = getCurrentQuestion<PatientDisagreement>()) {
        if (index < patientQuestion->answers.size())
            answerForPatient(patientQuestion->answers[index].second);
        return;
    }
    const auto *spanQuestion = getCurrentQuestion<Disagreement>();
    if (spanQuestion && index < spanQuestion->answers.size() && spanQuestion->answers[index].isReviewed)
        commitAnswer([&](const Project &project) {
            return adjudicateDisagreement(project, *spanQuestion, index,
                                          m_overview->mentionAgreement.agreement.annotators[qsizetype(index)]);
        });
}

void AdjudicationPanel::answerForPatient(PatientAnswer answer)
{
    if (const auto *question = getCurrentQuestion<PatientDisagreement>())
        commitAnswer([&](const Project &project) {
            return adjudicatePatientQuestion(project, question->patient,
                                             m_overview->data->definition.conceptSets[question->setIndex], answer);
        });
}

void AdjudicationPanel::commitAnswer(const std::function<ChangeSet(const Project &)> &change)
{
    ProjectSession &projectSession = m_study.getSession().project;
    const int row = m_questionTable->getCurrentRow();
    if (projectSession.isBusy() || !projectSession.applyEdit([&] { return change(projectSession.getProject()); }))
        return;
    // A job reloads the list. Remove the row now, so that the next key press applies to the next question.
    m_questions.erase(m_questions.begin() + row);
    showQuestions();
}

void AdjudicationPanel::openInAnnotate()
{
    std::vector<ReferenceAnnotation> references;
    if (const auto *question = getCurrentQuestion<Disagreement>()) {
        for (std::size_t index = 0; index < question->answers.size(); ++index) {
            for (const QString &cui : question->answers[index].listCuis())
                references.push_back({question->occurrence.annotation.span, cui,
                                      m_overview->mentionAgreement.agreement.annotators[qsizetype(index)]});
        }
    }
    if (const DocumentLocation location = m_documentsView->getCurrentLocation(); location.documentId != 0) {
        m_study.getSession().navigator.showLocation(location);
        m_study.getSession().navigator.showReferences(references);
    }
}

} // namespace catscope
