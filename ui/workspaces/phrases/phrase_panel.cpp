#include "ui/workspaces/phrases/phrase_panel.h"

#include "ui/commands/file_commands.h"
#include "ui/model_widgets/concept_picker.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/session/review_session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>
#include <QTabBar>

namespace catscope {
namespace {

/// Returns the person's decisions on single senses of the phrase `key`, by descending precedence.
std::vector<const PhraseDecision *> findSenseDecisions(const PhraseRules &rules, PhraseKey key,
                                                       const QString &suggestedCui)
{
    std::vector<const PhraseDecision *> decisions = rules.findDecisions(key);
    std::erase_if(decisions, [&](const PhraseDecision *decision) {
        return decision->isInferred || decision->sense.profiles.empty() || decision->suggestedCui != suggestedCui;
    });
    return decisions;
}

Verdict getPhraseVerdict(const PhraseDecision &decision, const QString &suggestedCui)
{
    return decision.isRejection()                                   ? Verdict::Incorrect
           : suggestedCui.isEmpty() || decision.cui == suggestedCui ? Verdict::Correct
                                                                    : Verdict::Alternative;
}

QString formatPhraseDecision(const Session &session, const PhraseDecision &decision)
{
    const QString outcome = decision.isRejection()
                                ? PhrasePanel::tr("Rejected")
                                : PhrasePanel::tr("Linked to %1").arg(session.model.getConceptName(decision.cui));
    return decision.isInferred ? PhrasePanel::tr("%1 by an answer in the queue").arg(outcome) : outcome;
}

std::vector<DocumentLocation> toLocations(const std::set<std::pair<DocumentId, Span>> &lineKeys)
{
    std::vector<DocumentLocation> locations;
    locations.reserve(lineKeys.size());
    for (const auto &[documentId, span] : lineKeys)
        locations.push_back({documentId, span});
    return locations;
}

} // namespace

Cell createPhraseCell(const Session &session, const QString &phrase, PhraseKey key, const QString &suggestedCui)
{
    const PhraseRules &rules = session.review->phrases.getRules();
    Cell cell(phrase.simplified());
    if (const PhraseDecision *decision = rules.findCorpusDecision(key, suggestedCui)) {
        cell.icon =
            theme::createIcon(toVerdictCode(getPhraseVerdict(*decision, suggestedCui)), theme::getAccentColor());
        cell.toolTip = cell.text + '\n' + formatPhraseDecision(session, *decision);
    } else if (!findSenseDecisions(rules, key, suggestedCui).empty()) {
        cell.icon = theme::createIcon("progress", theme::getAccentColor());
        cell.toolTip = cell.text + '\n' + PhrasePanel::tr("Decided by sense");
    } else {
        cell.icon = theme::createIcon("unreviewed", theme::getMutedColor());
    }
    return cell;
}

PhrasePanel::PhrasePanel(Session &session, FileCommands &fileCommands, const QString &name, QWidget *page, Table *list)
    : m_session(session), m_fileCommands(fileCommands), m_list(list),
      m_titleLabel(createCaption({}, TextStyle::Heading, name + "Title")),
      m_detailsLabel(createCaption({}, TextStyle::Muted, name + "Details")),
      m_hintLabel(createCaption({}, TextStyle::Plain, name + "Hint")), m_senseTabs(new QTabBar),
      m_concordance(new Concordance(session, name + "Lines", tr("Mentions of the phrase"), {{tr("Decision"), 8}}))
{
    for (QLabel *label : {m_titleLabel, m_detailsLabel, m_hintLabel})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_senseTabs->setObjectName(name + "Senses");
    m_senseTabs->setAccessibleName(tr("Senses"));
    m_senseTabs->setToolTip(tr("These contexts differ, so each may need its own decision. Switch with ← and →."));
    m_senseTabs->setExpanding(false);
    m_senseTabs->setElideMode(Qt::ElideRight);
    m_senseTabs->setFocusPolicy(Qt::NoFocus);
    m_concordance->setCheckStateProvider([this](int row) { return !m_exceptedLines.contains(getLineKey(row)); });
    createActions(name, page);
    QBoxLayout *buttonLayout = createHBox({});
    for (QAction *action : m_decisionActions + QList{m_clearAction}) {
        QToolButton *button = createToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus); // Each action has a shortcut; the tables keep the focus.
        buttonLayout->addWidget(button);
    }
    buttonLayout->addStretch();
    QBoxLayout *headingLayout = createVBox({m_titleLabel, m_detailsLabel});
    headingLayout->setSpacing(2);
    setContentLayout(
        this, createVBox({headingLayout, buttonLayout, m_hintLabel, m_senseTabs, ExpandingWidget{m_concordance}}), 10);

    connect(list, &Table::rowActivated, m_concordance, qOverload<>(&QWidget::setFocus));
    connect(m_senseTabs, &QTabBar::currentChanged, this, &PhrasePanel::showSense);
    connect(m_concordance, &Concordance::rowCheckStateChanged, this,
            [this](int row, bool isChecked) { setExcepted({row}, !isChecked); });
    connect(m_concordance, &Concordance::currentRowChanged, this, &PhrasePanel::updateActions);
    connect(m_concordance->getTable().verticalScrollBar(), &QScrollBar::actionTriggered, this,
            &PhrasePanel::recordVisibleLines);
    connect(&session.review->queue, &QueueSession::changed, this, &PhrasePanel::updateActions);
    connect(&session.project, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        m_areLinesStale |= !changeSet.documentIds.empty();
        if (changeSet.isReplay && isVisible())
            reloadLines();
    });
    clear();
}

void PhrasePanel::createActions(const QString &name, QWidget *page)
{
    const auto addPageAction = [&](const QString &actionName, const QString &text, const QList<QKeySequence> &shortcuts,
                                   const std::function<void()> &handler, const QString &iconName = {}) {
        QAction *action = createAction(this, name + actionName, text, shortcuts, handler, iconName);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false); // A held key must not decide every phrase.
        action->setIconText(shortcuts.first().toString() + ' ' + action->iconText());
        page->addAction(action);
        return action;
    };
    const auto relink = [this] {
        if (const auto cui = askForConcept(m_session, m_item.mentions.front(), m_item.phrase, {}, this))
            decide(*cui);
    };
    m_decisionActions = {addPageAction(
                             "Accept", tr("Accept"), {Qt::Key_1}, [this] { decide(m_item.cui); }, "correct"),
                         addPageAction(
                             "Reject", tr("Reject"), {Qt::Key_2}, [this] { decide({}); }, "incorrect"),
                         addPageAction("Relink", tr("Another Concept…"), {Qt::Key_4}, relink, "alternative")};
    m_clearAction = addPageAction("Clear", tr("Clear"), {Qt::Key_0, Qt::Key_Delete}, [this] {
        if (const PhraseDecision *decision = findCurrentDecision())
            m_session.project.applyEdit(
                [this, id = decision->id] { return clearPhraseDecision(m_session.project.getProject(), id); });
    });
    m_list->addActions(m_decisionActions + QList{m_clearAction});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    addPageAction("NextSense", tr("Next Sense"), {Qt::Key_Right},
                  [this] { m_senseTabs->setCurrentIndex(m_senseTabs->currentIndex() + 1); });
    addPageAction("PreviousSense", tr("Previous Sense"), {Qt::Key_Left},
                  [this] { m_senseTabs->setCurrentIndex(m_senseTabs->currentIndex() - 1); });
    addPageAction("Back", tr("Back to the List"), {Qt::Key_Escape}, [this] { m_list->setFocus(); });
    m_concordance->getTable().addActions(
        {addPageAction("ExceptAll", tr("Untick All Listed Lines"), {Qt::Key_X},
                       [this] { setExcepted(m_concordance->getShownRows(), true); }),
         addPageAction("IncludeAll", tr("Tick All Listed Lines"), {Qt::SHIFT | Qt::Key_X},
                       [this] { setExcepted(m_concordance->getShownRows(), false); })});
}

void PhrasePanel::showEvent(QShowEvent *)
{
    if (m_areLinesStale)
        reloadLines();
}

void PhrasePanel::showItem(PhraseItem item)
{
    if (item.phrase != m_item.phrase || item.cui != m_item.cui)
        m_exceptedLines.clear();
    m_item = std::move(item);
    const Model *model = m_session.model.getModel().get();
    const ConceptId id = model ? model->findConcept(m_item.cui) : noId;
    m_titleLabel->setText(m_item.phrase.isEmpty() ? QString()
                                                  : u"“%1” → %2"_s.arg(m_item.phrase.simplified(),
                                                                       m_session.model.getConceptName(m_item.cui)));
    m_titleLabel->setToolTip(formatPlainToolTip(id == noId ? QString() : formatConceptDetails(*model, id)));
    m_detailsLabel->setText(id == noId ? m_item.details : formatConceptSummary(*model, id) + " · " + m_item.details);
    m_detailsLabel->setToolTip(formatPlainToolTip(m_detailsLabel->text()));
    reloadLines();
}

PhrasePanel::Lines PhrasePanel::loadLines(const Project &project, const PhraseItem &item, const Progress &progress)
{
    Lines lines{createConcordance(project, item.mentions, item.isAmbiguous, progress), {}};
    if (lines.senses.size() > 1)
        lines.senses.push_back({{}, {}, item.mentions});
    std::set<DocumentId> reviewedIds = project.listReviewedDocumentIds();
    for (const DocumentLocation &mention : item.mentions) {
        progress.throwIfCanceled();
        if (reviewedIds.erase(mention.documentId) == 0)
            continue;
        for (const ReviewAnnotation &decision : project.loadDecisions(mention.documentId)) {
            if (!decision.isOpen())
                lines.decisions[{mention.documentId, decision.span}] = decision;
        }
    }
    return lines;
}

void PhrasePanel::reloadLines()
{
    m_loadJob.cancel();
    m_areLinesStale = false;
    m_concordance->setEmptyText(m_item.mentions.empty() ? tr("Select a phrase to see it in context.") : QString());
    showLines({});
    if (m_item.mentions.empty())
        return;
    const auto task = [item = m_item](const Project &project, const Progress &progress) {
        return loadLines(project, item, progress);
    };
    m_loadJob.start({}, m_session.project.bindProjectConnection(task),
                    [this](Lines lines) { showLines(std::move(lines)); });
}

void PhrasePanel::showLines(Lines lines)
{
    m_concordance->clear();
    m_lines = std::move(lines);
    const QSignalBlocker blocker(m_senseTabs);
    while (m_senseTabs->count() > 0)
        m_senseTabs->removeTab(0);
    for (const PhraseSense &sense : m_lines.senses) {
        const QString title = sense.selector.profiles.empty() ? tr("All") : sense.keywords.mid(0, 3).join(", ");
        m_senseTabs->addTab(u"%1 (%2)"_s.arg(escapeMnemonics(title), QLocale().toString(qint64(sense.lines.size()))));
    }
    m_senseTabs->setVisible(m_senseTabs->count() > 1);
    showSense();
}

void PhrasePanel::showSense()
{
    m_seenLines.clear();
    if (const PhraseDecision *decision = findCurrentDecision()) {
        for (const DocumentLocation &exception : decision->exceptions)
            m_exceptedLines.insert({exception.documentId, exception.span});
    }
    if (const PhraseSense *sense = getCurrentSense())
        m_concordance->setLocations(sense->lines, [this](int row, int) { return createDecisionCell(row); });
    updateActions();
}

const PhraseSense *PhrasePanel::getCurrentSense() const
{
    const auto index = std::size_t(m_senseTabs->currentIndex());
    return index < m_lines.senses.size() ? &m_lines.senses[index] : nullptr;
}

const PhraseDecision *PhrasePanel::findCurrentDecision() const
{
    const PhraseSense *sense = getCurrentSense();
    if (!sense)
        return nullptr;
    const PhraseRules &rules = m_session.review->phrases.getRules();
    const PhraseKey key = computePhraseKey(m_item.phrase.toStdString());
    const auto senseDecisions = findSenseDecisions(rules, key, m_item.suggestedCui);
    if (const auto match = std::ranges::find(senseDecisions, sense->selector, &PhraseDecision::sense);
        match != senseDecisions.end())
        return *match;
    const PhraseDecision *decision = rules.findCorpusDecision(key, m_item.suggestedCui);
    // After an import the clusters can differ from those that were decided, whose decisions must stay reachable.
    return !decision && sense->selector.profiles.empty() && !senseDecisions.empty() ? senseDecisions.front() : decision;
}

PhrasePanel::LineKey PhrasePanel::getLineKey(int row) const
{
    const PhraseSense *sense = getCurrentSense();
    if (!sense || std::size_t(row) >= sense->lines.size())
        return {};
    return {sense->lines[std::size_t(row)].documentId, sense->lines[std::size_t(row)].span};
}

Cell PhrasePanel::createDecisionCell(int row) const
{
    const auto decision = m_lines.decisions.find(getLineKey(row));
    if (decision == m_lines.decisions.end())
        return {};
    Cell cell(getVerdictLabel(decision->second.verdict));
    cell.toolTip = u"%1: %2"_s.arg(cell.text, m_session.model.getConceptName(decision->second.cui));
    return cell;
}

void PhrasePanel::updateActions()
{
    const PhraseSense *sense = getCurrentSense();
    const PhraseDecision *decision = findCurrentDecision();
    const bool isAvailable = m_session.review->queue.isAvailable();
    // A decision applies to the lines that the filter hides too.
    const bool isUnfiltered = sense && m_concordance->getShownRows().size() == sense->lines.size();
    for (QAction *action : m_decisionActions)
        action->setEnabled(isAvailable && isUnfiltered);
    m_clearAction->setEnabled(decision != nullptr);
    const QString exceptionHint = m_exceptedLines.empty() ? tr("To except a line, press Enter, then Space on it.")
                                                          : tr("%Ln unticked line(s) will stay as the model has them.",
                                                               nullptr, int(m_exceptedLines.size()));
    m_hintLabel->setText(!isAvailable    ? tr("This project validates its pack, so review each link in Annotate.")
                         : !sense        ? QString()
                         : !isUnfiltered ? tr("X unticks the listed lines. Clear the filter to decide.")
                         : decision      ? formatPhraseDecision(m_session, *decision) + ". " + exceptionHint
                                         : exceptionHint);
}

void PhrasePanel::recordVisibleLines()
{
    const Table &table = m_concordance->getTable();
    const std::vector<int> &rows = m_concordance->getShownRows();
    for (int tableRow = std::max(0, table.rowAt(0));
         std::cmp_less(tableRow, rows.size()) &&
         table.rowViewportPosition(tableRow) + table.rowHeight(tableRow) <= table.viewport()->height();
         ++tableRow)
        m_seenLines.insert(getLineKey(rows[std::size_t(tableRow)]));
}

void PhrasePanel::setExcepted(const std::vector<int> &rows, bool isExcepted)
{
    for (const int row : rows) {
        if (isExcepted)
            m_exceptedLines.insert(getLineKey(row));
        else
            m_exceptedLines.erase(getLineKey(row));
    }
    m_concordance->refresh();
    updateActions();
}

void PhrasePanel::decide(const QString &cui)
{
    const PhraseSense *sense = getCurrentSense();
    if (!sense)
        return;
    recordVisibleLines();
    const PhraseDecision decision{.phrase = m_item.phrase,
                                  .suggestedCui = m_item.suggestedCui,
                                  .cui = cui,
                                  .exceptions = toLocations(m_exceptedLines),
                                  .sense = sense->selector};
    const QString message = tr("“%1”, %Ln mention(s): %2", nullptr, int(sense->lines.size()))
                                .arg(m_item.phrase.simplified(), formatPhraseDecision(m_session, decision));
    m_fileCommands.projectCommands.ensureProject([this, decision, message, seenLines = toLocations(m_seenLines)] {
        if (!m_session.project.applyEdit(
                [&] { return decidePhrase(m_session.project.getProject(), decision, seenLines); }))
            return;
        m_session.notifier.postStatus(message);
        advanceSelection();
    });
}

void PhrasePanel::advanceSelection()
{
    m_list->setFocus();
    if (m_senseTabs->currentIndex() + 2 < m_senseTabs->count())
        m_senseTabs->setCurrentIndex(m_senseTabs->currentIndex() + 1);
    else if (const int nextRow = m_list->currentIndex().row() + 1; nextRow < m_list->getRowCount())
        m_list->setCurrentIndex(m_list->model()->index(nextRow, 0));
    else
        reloadLines();
}

} // namespace catscope
