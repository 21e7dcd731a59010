#include "ui/workspaces/relations/relations_workspace.h"

#include "core/io/output_file.h"
#include "core/relations/export.h"
#include "core/relations/stored_extraction_config.h"
#include "core/services/output_guard.h"
#include "ui/commands/file_commands.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/workspaces/relations/extraction_config_dialog.h"

namespace catscope {

RelationsWorkspace::RelationsWorkspace(Session &session, FileCommands &files)
    : ModelWorkspace(session, files), m_commands(files),
      m_configureAction(
          addCommand("chooseRelations", tr("Choose what to seek…"), {Qt::Key_F4}, [this] { editExtractionConfig(); })),
      m_tables(new RelationTables(session.jobRunner, m_verdicts)), m_details(new RelationDetails(session, m_verdicts))
{
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(createResultsPage());
    setContent(m_pages);

    connect(m_tables, &RelationTables::currentItemChanged, this, [this] {
        const relations::ResultItem *item = m_tables->getCurrentItem();
        m_details->showItem(item ? m_tables->getAnalysis() : nullptr, item ? *item : relations::ResultItem());
    });
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { showAnalysis(nullptr); });
    connect(&session.project, &ProjectSession::blindModeChanged, this, [this] {
        m_analysisJob.cancel();
        showAnalysis(nullptr);
    });
    connect(&session.project, &ProjectSession::edited, this, &RelationsWorkspace::markOutdated);
    connect(&session.project, &ProjectSession::suggestionsUpdated, this, &RelationsWorkspace::markOutdated);
}

QAction *RelationsWorkspace::addCommand(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                                        const std::function<void()> &handler, const QString &icon)
{
    QAction *action = createAction(
        this, name, text, keys,
        [this, handler] {
            if (getSession().model.getModel())
                handler();
        },
        icon);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setAutoRepeat(false); // A held key must not set verdicts on a whole list.
    addAction(action);
    return action;
}

QWidget *RelationsWorkspace::createResultsPage()
{
    const auto createActionButton = [this](QAction *action) {
        QPushButton *actionButton =
            createButton(action->text(), action->objectName() + "Button", this, [action] { action->trigger(); });
        actionButton->setIcon(action->icon());
        actionButton->setToolTip(action->toolTip());
        return actionButton;
    };
    addCommand("sortRelations", tr("Sort by the Next Column"), {Qt::Key_S}, [this] { m_tables->sortByNextColumn(); });
    addCommand("switchRelationView", tr("Evidence or Graph"), {Qt::Key_G}, [this] { m_details->switchView(); });
    QLayout *toolbarRow = createHBox(
        {ExpandingWidget{m_configLabel}, m_outdatedLabel, createActionButton(m_configureAction),
         createActionButton(addCommand("exportRelations", tr("Export…"), {Qt::Key_F6}, [this] { exportResults(); })),
         markPrimary(createActionButton(
             addCommand("retrainRelations", tr("Retrain"), {Qt::Key_F5}, [this] { startAnalysis(); })))});
    QLayout *verdictButtonRow =
        createHBox({createActionButton(addCommand(
                        "confirmRelation", tr("1  Confirm"), {Qt::Key_1}, [this] { setVerdict(true); }, "correct")),
                    createActionButton(addCommand(
                        "rejectRelation", tr("2  Reject"), {Qt::Key_2}, [this] { setVerdict(false); }, "incorrect")),
                    createActionButton(addCommand("clearRelation", tr("0  Clear"), {Qt::Key_0, Qt::Key_Delete},
                                                  [this] { setVerdict(std::nullopt); })),
                    Stretch()});
    QWidget *left = createPanel(createVBox({ExpandingWidget{m_tables}, verdictButtonRow}));
    QWidget *right = createPanel(createVBox({m_details}));
    left->layout()->setContentsMargins(0, 0, 12, 0);
    right->layout()->setContentsMargins(12, 0, 0, 0);
    return createPanel(
        createVBox({toolbarRow, m_summary,
                    ExpandingWidget{createSplitter({left, right}, {0, 58 * fontMetrics().horizontalAdvance('0')})}}),
        12);
}

void RelationsWorkspace::markOutdated()
{
    ++m_projectRevision;
    invalidate();
}

void RelationsWorkspace::refresh()
{
    const relations::Verdicts previousVerdicts = m_verdicts;
    getSession().notifier.runReportingErrors(
        [this] { m_verdicts = relations::loadVerdicts(getSession().project.getProject()); });
    if (m_verdicts != previousVerdicts) {
        m_tables->showVerdicts();
        m_details->showGraph();
    }
    m_outdatedLabel->setVisible(m_projectRevision != m_analyzedRevision);
    m_pages->setCurrentIndex(m_analysis ? 1 : 0);
    setInitialFocus(this, m_analysis ? m_tables : nullptr);
    if (getSession().project.getDocuments().empty())
        m_emptyState->setContent(tr("Add notes to find relations in"),
                                 tr("Relations are sought among the concepts that are linked in your notes."),
                                 {m_commands.addDocumentsAction});
    else
        m_emptyState->setContent(
            tr("Find what causes or treats what"),
            tr("Concepts that stand near each other in the notes are paired and ranked. Confirm and reject a few "
               "pairs, and a model learns from them and proposes pairs that no note has together."),
            {m_configureAction});
}

void RelationsWorkspace::editExtractionConfig()
{
    relations::StoredExtractionConfig storedConfig;
    if (!getSession().notifier.runReportingErrors(
            [&] { storedConfig = relations::loadExtractionConfig(getSession().project.getProject()); }))
        return;
    ExtractionConfigDialog dialog(getSession().model.getModel(), storedConfig, this);
    if (dialog.exec() == QDialog::Accepted && getSession().project.applyEdit([&] {
            return storeExtractionConfig(getSession().project.getProject(), dialog.getConfig());
        }))
        startAnalysis();
}

void RelationsWorkspace::startAnalysis()
{
    const auto runAnalysis = [model = getSession().model.getModel()](const Project &project, const Progress &progress) {
        return relations::analyzeProject(project, model, progress);
    };
    m_analysisJob.start(tr("Finding relations"), getSession().project.bindProjectConnection(runAnalysis),
                        [this, revision = m_projectRevision](const AnalysisPtr &analysis) {
                            m_analyzedRevision = revision;
                            showAnalysis(analysis);
                        });
}

void RelationsWorkspace::showAnalysis(const AnalysisPtr &analysis)
{
    const bool isFirstAnalysis = !m_analysis;
    m_analysis = analysis;
    m_tables->showAnalysis(analysis);
    if (analysis) {
        QStringList typeDescriptions;
        for (const relations::RelationType &relationType : analysis->getCorpus().getConfig().relationTypes)
            typeDescriptions.append(formatRelationType(analysis->getCorpus().getModel(), relationType));
        m_configLabel->setText(typeDescriptions.join("   ·   "));
        m_summary->setText(analysis->formatSummary());
    }
    invalidate();
    if (isFirstAnalysis && isVisible())
        setFocus();
}

void RelationsWorkspace::setVerdict(std::optional<bool> isConfirmed)
{
    const relations::ResultItem *item = m_tables->getCurrentItem();
    if (!item)
        return;
    const AnalysisPtr analysis = m_tables->getAnalysis();
    m_commands.projectCommands.ensureProject([this, analysis, isConfirmed, triple = item->triple] {
        const bool isStored = getSession().project.applyEdit([&] {
            return storeVerdict(getSession().project.getProject(), createRelationKey(analysis->getCorpus(), triple),
                                isConfirmed, formatTriple(*analysis, triple));
        });
        if (!m_analysis) { // The in-memory project was just saved to a file; its documents are unchanged.
            showAnalysis(analysis);
            m_tables->setPendingSelection(createRelationKey(analysis->getCorpus(), triple));
        } else if (isStored && isConfirmed) {
            m_tables->selectNextRow();
        }
    });
}

void RelationsWorkspace::exportResults()
{
    const QString path = !m_analysis
                             ? QString()
                             : askForOutputPath(this, tr("Export the relations and hypotheses, as .csv or .graphml"),
                                                "relations.csv", tr("CSV or GraphML (*.csv *.graphml)"));
    if (path.isEmpty() || !m_analysis)
        return;
    const auto runExport = [path, analysis = m_analysis, verdicts = m_verdicts,
                            projectPath = getSession().project.getProject().getPath()](const Progress &progress) {
        checkOutputPath(path, {projectPath});
        exportAnalysis(*analysis, verdicts, path, relations::detectExportFormat(path), progress);
        return true;
    };
    getSession().jobRunner.start({tr("Exporting"), this}, runExport,
                                 [this, path](bool) { getSession().notifier.postStatus(tr("Saved %1.").arg(path)); });
}

} // namespace catscope
