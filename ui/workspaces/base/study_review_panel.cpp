#include "ui/workspaces/base/study_review_panel.h"

#include "core/study/work_files.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSettings>

#include <array>
#include <bit>

namespace catscope {
namespace {

constexpr std::array orderedAnswers{PatientAnswer::Yes, PatientAnswer::No, PatientAnswer::Unclear};
constexpr qsizetype setShortcutCount = 9;

QKeySequence getSetShortcut(qsizetype setIndex)
{
    return {Qt::ALT | Qt::Key(Qt::Key_1 + setIndex)};
}

} // namespace

StudyReviewPanel::StudyReviewPanel(Session &session)
    : m_session(session), m_questionLabel(createLabel({}, TextStyle::Plain, "patientQuestion")),
      m_documentBox(createComboBox(tr("Notes of this patient"), "patientNotes")),
      m_answerContainer(createPanel(createVBox({}))),
      m_evidenceTable(
          new Table("reviewEvidence", tr("Evidence"), {{tr("Words")}, {tr("Note"), 10}, {tr("Assertion"), 14}})),
      m_progressLabel(createLabel({}, TextStyle::Muted, "patientProgress")),
      m_nextButton(createButton({}, "nextPatient", this, [this] { openNextPatient(); })),
      m_guidelinesView(new QPlainTextEdit)
{
    m_guidelinesView->setObjectName("guidelines");
    m_guidelinesView->setAccessibleName(tr("Guidelines"));
    m_guidelinesView->setReadOnly(true);
    m_guidelinesView->setTabChangesFocus(true);
    m_guidelinesView->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    if (const QString key = u"sections/guidelinesSection"_s; !QSettings().contains(key))
        QSettings().setValue(key, true);
    m_guidelinesSection = new CollapsibleSection(tr("Guidelines"), "guidelinesSection", m_guidelinesView);
    m_questionSection = new CollapsibleSection(tr("Study questions"), "patientSection", createQuestionPane());
    setContentLayout(this, createVBox({m_guidelinesSection, m_questionSection}));
    hide();

    connect(&session.project, &ProjectSession::settingsChanged, this, &StudyReviewPanel::reloadStudy);
    connect(&session.project, &ProjectSession::documentListChanged, this, &StudyReviewPanel::reloadStudy);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        reloadStudy();
        if (m_isWorkFile)
            m_session.navigator.showWorkspace("annotate");
    });
    connect(&session.project, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        if (std::ranges::any_of(m_patientDocumentIds,
                                [&](DocumentId id) { return changeSet.documentIds.contains(id); }))
            loadEvidence();
    });
    connect(&session.model, &ModelSession::suggestionJobFinished, this, &StudyReviewPanel::loadEvidence);
}

QWidget *StudyReviewPanel::createQuestionPane()
{
    m_evidenceTable->horizontalHeader()->hide();
    m_evidenceTable->setMaxVisibleRows(3);
    m_nextButton->setFocusPolicy(Qt::TabFocus); // After a click the document view keeps focus.
    m_nextButton->setAccessibleName(tr("Next patient"));
    connect(m_documentBox, &QComboBox::activated, this,
            [this](int index) { m_session.navigator.showLocation({m_patientDocumentIds.at(std::size_t(index)), {}}); });
    const auto openEvidence = [this] {
        if (const auto row = std::size_t(m_evidenceTable->getCurrentRow()); row < m_evidenceLocations.size())
            m_session.navigator.showLocation(m_evidenceLocations[row]);
    };
    connect(m_evidenceTable, &Table::clicked, this, openEvidence);
    connect(m_evidenceTable, &Table::rowActivated, this, openEvidence);
    QWidget *pane =
        createPanel(createVBox({createHBox({ExpandingWidget{m_questionLabel}, m_documentBox}), m_answerContainer,
                                m_evidenceTable, createHBox({ExpandingWidget{m_progressLabel}, m_nextButton})}));
    pane->layout()->setSpacing(6);
    addAnswerShortcuts(pane);
    return pane;
}

// The shortcuts are active only while `pane` is visible.
void StudyReviewPanel::addAnswerShortcuts(QWidget *pane)
{
    pane->addAction(createAction(this, "openNextPatient", tr("Next Patient"), {Qt::ALT | Qt::Key_0},
                                 [this] { openNextPatient(); }));
    for (qsizetype index = 0; index < setShortcutCount; ++index)
        pane->addAction(createAction(this, "cycleAnswer" + QString::number(index), {}, {getSetShortcut(index)},
                                     [this, index] { cycleAnswer(index); }));
    for (QAction *action : pane->actions())
        action->setAutoRepeat(false);
}

void StudyReviewPanel::reloadStudy()
{
    const QList<ConceptSet> previousSets = m_definition.conceptSets;
    m_session.notifier.runReportingErrors([this] {
        const Project &project = m_session.project.getProject();
        m_definition = loadStudyDefinition(project);
        m_isWorkFile = findOwnAssignment(project).has_value();
        m_worklist = m_definition.conceptSets.isEmpty()
                         ? PatientWorklist()
                         : PatientWorklist(project, m_session.project.getDocuments(), m_definition.conceptSets);
    });
    if (m_guidelinesView->toPlainText() != m_definition.guidelines)
        m_guidelinesView->setPlainText(m_definition.guidelines);
    m_guidelinesSection->setVisible(!m_definition.guidelines.isEmpty());
    if (!std::ranges::equal(previousSets, m_definition.conceptSets, {}, &ConceptSet::name, &ConceptSet::name))
        rebuildAnswerButtons();
    showPatient();
}

void StudyReviewPanel::rebuildAnswerButtons()
{
    delete m_answerPanel;
    m_answerButtons.clear();
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < m_definition.conceptSets.size(); ++row) {
        const QString name = m_definition.conceptSets[row].name;
        QLabel *nameLabel = createCaption(name, TextStyle::Bold);
        nameLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        nameLabel->setToolTip(formatPlainToolTip(name));
        grid->addWidget(nameLabel, row, 0);
        if (row < setShortcutCount)
            grid->addWidget(createCaption(getSetShortcut(row).toString(QKeySequence::NativeText), TextStyle::Muted),
                            row, 1);
        int column = 2;
        for (const PatientAnswer answer : orderedAnswers) {
            auto *button = new QToolButton;
            button->setObjectName(u"patientAnswer%1=%2"_s.arg(row).arg(int(answer)));
            button->setAccessibleName(tr("%1: %2").arg(name, getAnswerLabel(answer)));
            button->setProperty("framed", true);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::TabFocus);
            button->setFixedSize(fontMetrics().horizontalAdvance(u"✓ "_s + getAnswerLabel(answer)) + 22,
                                 fontMetrics().height() + 10);
            connect(button, &QToolButton::clicked, this, [this, row, answer] { toggleAnswer(row, answer); });
            grid->addWidget(button, row, column++);
            m_answerButtons.push_back({row, answer, button});
        }
    }
    constexpr int maxVisibleSetCount = 5;
    m_answerPanel = createScrollArea(createPanel(grid));
    m_answerPanel->setFixedHeight(int(std::clamp<qsizetype>(m_definition.conceptSets.size(), 1, maxVisibleSetCount)) *
                                  (fontMetrics().height() + 14));
    m_answerContainer->layout()->addWidget(m_answerPanel);
}

void StudyReviewPanel::showDocument(DocumentId id)
{
    m_documentId = id;
    showPatient();
}

void StudyReviewPanel::showPatient()
{
    const DocumentSummary *summary =
        m_definition.conceptSets.isEmpty() ? nullptr : m_session.project.findDocument(m_documentId);
    const PatientKey previousPatient = std::exchange(m_patient, summary ? getPatientKey(*summary) : PatientKey());
    m_questionSection->setVisible(summary != nullptr);
    setVisible(summary || !m_definition.guidelines.isEmpty());
    if (m_patient != previousPatient)
        showEvidence({}, true);
    m_patientDocumentIds.clear();
    m_documentBox->clear();
    if (!summary)
        return m_evidenceJob.cancel();
    for (const DocumentSummary &other :
         hasPatientId(m_patient) ? std::span(m_session.project.getDocuments()) : std::span(summary, 1)) {
        if (other.patientId == summary->patientId)
            m_patientDocumentIds.push_back(other.id);
    }
    for (const DocumentId id : m_patientDocumentIds) {
        m_documentBox->addItem(tr("Note %L1 of %L2").arg(m_documentBox->count() + 1).arg(m_patientDocumentIds.size()));
        if (id == m_documentId)
            m_documentBox->setCurrentIndex(m_documentBox->count() - 1);
    }
    m_documentBox->setVisible(m_patientDocumentIds.size() > 1);
    // The questions are the task for a patient on the worklist; for others they would crowd out the link's details.
    if (const bool isOnWorklist = m_worklist.containsPatient(m_patient);
        std::exchange(m_wasOnWorklist, isOnWorklist) != isOnWorklist)
        m_questionSection->findChild<QToolButton *>("patientSection")->setChecked(isOnWorklist);
    m_questionLabel->setText(tr("Does patient %1 have:").arg(getPatientLabel(m_patient)));
    showAnswers();
    loadEvidence();
}

void StudyReviewPanel::showAnswers()
{
    for (const AnswerButton &entry : m_answerButtons) {
        const bool isStored =
            m_worklist.findAnswer(m_patient, m_definition.conceptSets[entry.setIndex]) == entry.answer;
        entry.button->setChecked(isStored);
        entry.button->setText((isStored ? u"✓ "_s : QString()) + getAnswerLabel(entry.answer));
    }
    const qint64 answeredCount = m_worklist.countAnsweredPatients();
    const bool isComplete = answeredCount == m_worklist.countPatients();
    const bool isOpen = m_worklist.containsPatient(m_patient) && !m_worklist.isAnswered(m_patient);
    m_progressLabel->setVisible(m_worklist.countPatients() > 0);
    m_progressLabel->setText(
        !isComplete    ? tr("%L1 of %L2 patients answered").arg(answeredCount).arg(m_worklist.countPatients())
        : m_isWorkFile ? tr("All patients are answered and saved. Close this file and send it back.")
                       : tr("All patients of the sample are answered. Go on in Study."));
    m_nextButton->setVisible(!isComplete);
    const QString key = QKeySequence(Qt::ALT | Qt::Key_0).toString(QKeySequence::NativeText);
    m_nextButton->setText((isOpen ? tr("No to the rest, next (%1)") : tr("Next patient (%1)")).arg(key));
}

void StudyReviewPanel::loadEvidence()
{
    if (m_patient.isEmpty())
        return;
    const bool isBlind = std::ranges::any_of(m_patientDocumentIds,
                                             [this](DocumentId id) { return m_session.project.isDocumentBlind(id); });
    // Without a model, the evidence rests on the stored suggestions, which are those that the document shows.
    const auto task = [definition = m_definition, documentIds = m_patientDocumentIds, patient = m_patient,
                       isBlind](const Project &project, const Progress &) {
        const StudyData studyData = loadPatientData(project, definition, nullptr, documentIds);
        const auto layerId = isBlind ? std::optional(project.loadActiveAnnotatorId()) : std::nullopt;
        std::vector<PatientEvidence> evidence;
        for (qsizetype setIndex = 0; setIndex < definition.conceptSets.size(); ++setIndex)
            std::ranges::move(loadPatientEvidence(project, studyData, patient, setIndex, layerId),
                              std::back_inserter(evidence));
        return evidence;
    };
    m_evidenceJob.start(
        {}, m_session.project.bindProjectConnection(task),
        [this, isBlind](const std::vector<PatientEvidence> &evidence) { showEvidence(evidence, isBlind); });
}

void StudyReviewPanel::showEvidence(const std::vector<PatientEvidence> &evidence, bool isBlind)
{
    m_evidenceLocations.clear();
    QList<QList<Cell>> rows;
    for (const PatientEvidence &item : evidence) {
        const Occurrence &occurrence = item.occurrence;
        m_evidenceLocations.push_back({occurrence.documentId, item.mention.span});
        Cell mentionCell(occurrence.text);
        mentionCell.isBold = item.isCounted;
        mentionCell.toolTip = u"%1 [%2] %3"_s.arg(occurrence.leftContext, occurrence.text, occurrence.rightContext);
        mentionCell.icon =
            theme::createIcon("swatch", theme::getCategoryColor(std::size_t(std::countr_zero(item.mention.setMask))));
        rows.append({mentionCell, Cell::createMuted(occurrence.documentName),
                     item.mention.source == MentionSource::Rejected ? tr("rejected")
                                                                    : formatAssertionStatus(item.mention.status)});
    }
    m_evidenceTable->setEmptyText(isBlind ? tr("To finish a note (F), first link its mentions (A).")
                                          : tr("No mention of these sets is linked."));
    m_evidenceTable->setRows(rows);
}

void StudyReviewPanel::toggleAnswer(qsizetype setIndex, PatientAnswer answer)
{
    const bool isStored = m_worklist.findAnswer(m_patient, m_definition.conceptSets[setIndex]) == answer;
    storeAnswer(setIndex, isStored ? std::nullopt : std::optional(answer));
}

void StudyReviewPanel::cycleAnswer(qsizetype setIndex)
{
    if (setIndex >= m_definition.conceptSets.size())
        return;
    const std::optional<PatientAnswer> answer = m_worklist.findAnswer(m_patient, m_definition.conceptSets[setIndex]);
    const auto nextIndex =
        answer ? std::size_t(std::ranges::find(orderedAnswers, *answer) - orderedAnswers.begin()) + 1 : 0;
    storeAnswer(setIndex,
                nextIndex < orderedAnswers.size() ? std::optional(orderedAnswers.at(nextIndex)) : std::nullopt);
}

void StudyReviewPanel::storeAnswer(qsizetype setIndex, std::optional<PatientAnswer> answer)
{
    if (!m_session.project.applyEdit([&] {
            return answerPatientQuestion(m_session.project.getProject(), m_patient, m_definition.conceptSets[setIndex],
                                         answer);
        }))
        showAnswers(); // Reverts the button's own toggle.
}

void StudyReviewPanel::openNextPatient()
{
    if (m_worklist.containsPatient(m_patient) && !m_worklist.isAnswered(m_patient) &&
        !m_session.project.applyEdit(
            [this] { return m_worklist.answerRemainingWithNo(m_session.project.getProject(), m_patient); }))
        return;
    if (const DocumentId id = m_worklist.findNextUnansweredDocument(m_patient); id != 0)
        m_session.navigator.showLocation({id, {}});
}

} // namespace catscope
