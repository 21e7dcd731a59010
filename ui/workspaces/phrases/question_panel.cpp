#include "ui/workspaces/phrases/question_panel.h"

#include "core/assertion/meta_annotator.h"
#include "core/project/document_search.h"
#include "ui/model_widgets/concept_picker.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/session/review_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QTextEdit>

namespace catscope {

QuestionPanel::QuestionPanel(Session &session) : m_session(session), m_passage(new QTextEdit)
{
    m_passage->setObjectName("questionPassage");
    m_passage->setAccessibleName(tr("Passage"));
    m_passage->setReadOnly(true);
    m_passage->setTextInteractionFlags(Qt::NoTextInteraction);
    m_passage->setFocusPolicy(Qt::StrongFocus);
    m_passage->document()->setDocumentMargin(16);
    setFocusProxy(m_passage);

    QBoxLayout *buttonLayout = createHBox({});
    const auto addButton = [&](QAction *action) {
        QToolButton *button = createToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus); // Each action has a shortcut; the passage keeps the focus.
        buttonLayout->addWidget(button);
        return button;
    };
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        const QString key = QString::number(index + 1);
        // The handler is copied, because answering replaces the choices.
        m_choiceButtons.append(addButton(addPanelAction("answer" + key, key, {QKeySequence(key)}, [this, index] {
            const std::function<void()> handler = m_choices.at(index).handler;
            handler();
        })));
    }
    buttonLayout->addStretch();
    addButton(addPanelAction("skipQuestion", tr("Skip (Space)"), {Qt::Key_Space},
                             [this] { m_session.review->queue.skipQuestion(); }));
    addButton(addPanelAction("openQuestion", tr("Open the note (Enter)"), {Qt::Key_Return, Qt::Key_Enter},
                             [this] { m_session.navigator.showLocation(m_question.location); }));
    addPanelAction("answerStartEarlier", {}, {Qt::Key_S}, [this] { moveBoundary(-1, 0); });
    addPanelAction("answerStartLater", {}, {Qt::SHIFT | Qt::Key_S}, [this] { moveBoundary(1, 0); });
    addPanelAction("answerEndLater", {}, {Qt::Key_D, Qt::ALT | Qt::Key_Right}, [this] { moveBoundary(0, 1); });
    addPanelAction("answerEndEarlier", {}, {Qt::SHIFT | Qt::Key_D, Qt::ALT | Qt::Key_Left},
                   [this] { moveBoundary(0, -1); });

    // The buttons stay in one position, whatever the length of the question.
    QBoxLayout *headingLayout = createVBox({m_kindLabel, m_questionLabel, m_conceptLabel});
    headingLayout->setSpacing(4);
    setContentLayout(this, createVBox({headingLayout, ExpandingWidget{m_passage}, buttonLayout,
                                       createLabel(tr("S and D add a word at the start and at the end; with Shift "
                                                      "they remove one."),
                                                   TextStyle::Muted)}));
    connect(&session.review->queue, &QueueSession::questionChanged, this, &QuestionPanel::loadQuestion);
    loadQuestion();
}

QAction *QuestionPanel::addPanelAction(const QString &name, const QString &text, const QList<QKeySequence> &shortcuts,
                                       const std::function<void()> &handler)
{
    QAction *action = createAction(this, name, text, shortcuts, handler);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setAutoRepeat(false); // A held key must not answer every question.
    addAction(action);
    return action;
}

void QuestionPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showPassage();
}

void QuestionPanel::loadQuestion()
{
    m_question = m_session.review->queue.getQuestion().value_or(Question());
    m_span = m_question.location.span;
    m_text.clear();
    m_innerLinks.clear();
    if (const DocumentId documentId = m_question.location.documentId; documentId != 0) {
        m_session.notifier.runReportingErrors([&] {
            const Project &project = m_session.project.getProject();
            m_text = project.loadText(documentId);
            if (m_question.kind != QuestionKind::Boundary)
                return;
            for (const ReviewAnnotation &link : loadVisibleAnnotations(project, documentId, false)) {
                if (link.span.overlaps(m_span) && !isRejected(link.verdict))
                    m_innerLinks.push_back({link.span, link.cui});
            }
        });
    }
    m_offsets = OffsetMap(m_text);
    showQuestion();
}

void QuestionPanel::showQuestion()
{
    const std::array kindLabels{tr("A link that may be wrong"), tr("A mention that may be missed"),
                                tr("A link that may be too short"), tr("An assertion that may be wrong"),
                                tr("Your earlier answer here differs from another on the same words")};
    const DocumentSummary *document = m_session.project.findDocument(m_question.location.documentId);
    m_kindLabel->setText(u"%1 · %2 · %3"_s.arg(kindLabels.at(std::size_t(m_question.kind)),
                                               tr("bears on %Ln mention(s)", nullptr, m_question.mentionCount),
                                               document ? document->name.left(40) : QString()));
    m_questionLabel->setText(formatQuestion());
    const Model *model = m_session.model.getModel().get();
    const ConceptId id = model ? model->findConcept(m_question.cui) : noId;
    m_conceptLabel->setText(id == noId ? QString()
                                       : formatConceptSummary(*model, id) + '\n' +
                                             formatConceptDetails(*model, id).simplified().left(240));
    m_choices = m_text.empty()                               ? Choices()
                : m_question.kind == QuestionKind::Assertion ? createAssertionChoices()
                                                             : createLinkChoices();
    for (qsizetype index = 0; index < m_choiceButtons.size(); ++index) {
        const Choice &choice = m_choices.at(std::size_t(index));
        QAction *action = m_choiceButtons[index]->defaultAction();
        action->setText(u"%1 %2"_s.arg(index + 1).arg(escapeMnemonics(escapeMnemonics(choice.text))));
        action->setToolTip(formatPlainToolTip(choice.text));
        action->setIcon(choice.iconName.isEmpty() ? QIcon() : theme::createIcon(choice.iconName));
        action->setEnabled(!choice.text.isEmpty());
        m_choiceButtons[index]->setVisible(action->isEnabled());
    }
    showPassage();
}

QString QuestionPanel::getSpanText(Span span) const
{
    return toQString(m_offsets.slice(span)).simplified();
}

QString QuestionPanel::formatQuestion() const
{
    const QString phrase = getSpanText(m_span).left(120);
    if (m_question.kind == QuestionKind::Assertion)
        return tr("%1 of “%2”: is it %3 here?").arg(m_question.task, phrase, m_question.value);
    return m_question.cui.isEmpty()
               ? tr("Does “%1” mention a concept here?").arg(phrase)
               : tr("Does “%1” mean %2 here?").arg(phrase, m_session.model.getConceptName(m_question.cui));
}

QuestionPanel::Choices QuestionPanel::createLinkChoices()
{
    Choices choices;
    if (!m_question.cui.isEmpty())
        choices[0] = {tr("Yes"), "correct", [this] { submitAnswer({{{m_span, m_question.cui}}}); }};
    QStringList innerLinkTexts;
    for (const AnswerAnnotation &link : m_innerLinks)
        innerLinkTexts.append(u"“%1”"_s.arg(getSpanText(link.span).left(20)));
    choices[1] = {m_innerLinks.empty() ? tr("No") : tr("No, only %1").arg(innerLinkTexts.mid(0, 3).join(", ")),
                  "incorrect", [this] { submitAnswer({m_innerLinks}); }};
    if (!m_innerLinks.empty())
        choices[2] = {tr("No mention"), "terminated", [this] { submitAnswer({}); }};
    choices[3] = {m_question.cui.isEmpty() ? tr("Yes, choose it") : tr("Another concept"), "alternative", [this] {
                      const Question question = m_question; // It can change while the dialog is open.
                      const Span span = m_span;
                      if (const auto cui = askForConcept(m_session, {question.location.documentId, span},
                                                         getSpanText(span), {}, this))
                          m_session.review->queue.submitAnswer(question, {{{span, *cui}}});
                  }};
    return choices;
}

QuestionPanel::Choices QuestionPanel::createAssertionChoices()
{
    QStringList values{m_question.value};
    for (const MetaTask &task : m_session.project.getSettings().metaTasks + getAssertionTasks()) {
        if (task.name == m_question.task) {
            appendUnique(values, task.values);
            break;
        }
    }
    Choices choices;
    for (std::size_t index = 0; index < std::min(choices.size(), std::size_t(values.size())); ++index) {
        const QString &value = values[qsizetype(index)];
        choices.at(index) = {(index == 0 ? tr("Yes, %1") : tr("No, %1")).arg(value),
                             index == 0 ? "correct" : "incorrect", [this, value] { submitAnswer({.value = value}); }};
    }
    return choices;
}

void QuestionPanel::showPassage()
{
    constexpr int contextLength = 420;
    const auto extractText = [this](Span span) {
        return toQString(m_offsets.slice(span)).replace("\r\n", " ").replace('\n', ' ').replace('\r', ' ');
    };
    QString leftContext = extractText({m_span.start - contextLength, m_span.start});
    QString rightContext = extractText({m_span.end, m_span.end + contextLength});
    if (m_span.start > contextLength)
        leftContext = u'…' + leftContext.mid(leftContext.indexOf(' '));
    if (m_span.end + contextLength < m_offsets.getLength())
        rightContext = rightContext.left(rightContext.lastIndexOf(' ')) + u" …"_s;

    m_passage->clear();
    QTextCursor cursor(m_passage->document());
    QTextBlockFormat blockFormat;
    blockFormat.setLineHeight(145, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(blockFormat);
    QTextCharFormat format;
    format.setFontPointSize(font().pointSizeF() * 1.15);
    QTextCharFormat mentionFormat = format;
    mentionFormat.setFontWeight(QFont::Bold);
    mentionFormat.setFontUnderline(true);
    mentionFormat.setBackground(theme::applyOpacity(theme::getAccentColor(), 0.28));
    cursor.insertText(leftContext, format);
    cursor.insertText(extractText(m_span), mentionFormat);
    const int mentionEnd = cursor.position();
    cursor.insertText(rightContext, format);
    cursor.setPosition(mentionEnd);
    m_passage->setTextCursor(cursor);
}

void QuestionPanel::moveBoundary(int startTokenDelta, int endTokenDelta)
{
    if (m_text.empty() || m_question.kind == QuestionKind::Assertion)
        return;
    const PhraseTokens tokens(m_text);
    const Span currentTokens = tokens.toTokenSpan(m_span);
    const Span movedTokens{currentTokens.start + startTokenDelta, currentTokens.end + endTokenDelta};
    if (movedTokens.start < 0 || movedTokens.end > tokens.size() || movedTokens.start >= movedTokens.end ||
        !tokens.toCharacterSpan(movedTokens).overlaps(m_question.location.span))
        return;
    m_span = tokens.toCharacterSpan(movedTokens);
    showQuestion();
}

void QuestionPanel::submitAnswer(const Answer &answer)
{
    m_session.review->queue.submitAnswer(m_question, answer);
}

} // namespace catscope
