#include "ui/workspaces/errors/optimize_panel.h"

#include "ui/commands/file_commands.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/workspaces/errors/diff_report_export.h"
#include "ui/workspaces/errors/diff_tables.h"

#include <QAction>
#include <QCheckBox>
#include <QFileInfo>
#include <QStackedWidget>

namespace catscope {
namespace {

QString formatOptimizationVerdict(const OptimizationResult &result)
{
    if (!result.check)
        return Tr::tr("Optimized, but not checked on held-out notes");
    const PairedTest &test = result.check->pairedTest;
    return test.isBetter()  ? Tr::tr("The optimized model is better")
           : test.isWorse() ? Tr::tr("The optimized model is worse")
                            : Tr::tr("The optimized model is not clearly better");
}

} // namespace

OptimizePanel::OptimizePanel(Session &session, FileCommands &fileCommands)
    : m_session(session), m_fileCommands(fileCommands),
      m_sourceBox(createComboBox(tr("Optimize on"), "optimizeSource", {tr("The decisions in this project")})),
      m_distillationBox(new QCheckBox(tr("Also learn names from the project’s unreviewed notes"))),
      m_pages(new QStackedWidget),
      m_tabs(new DiffTables(session, "optimize",
                            {{tr("Correct"), 9, true, tr("The name’s correct mentions in the notes")},
                             {tr("Spurious"), 9, true, tr("The name’s mentions that should have no link")},
                             {tr("Source"), 16}}))
{
    m_distillationBox->setObjectName("optimizeDistills");
    m_distillationBox->setChecked(true);
    auto *emptyState = new EmptyState;
    emptyState->setContent(tr("Keep the gain in plain MedCAT"),
                           tr("Optimize fits names, statuses, vectors and settings together for MedCAT’s own linker, "
                              "and checks the result on held-out notes. Nothing changes until you keep it."));
    m_pages->addWidget(emptyState);
    m_pages->addWidget(createResultPage());
    QPushButton *fileButton =
        createButton(tr("Annotation file…"), "optimizeFile", this, [this] { selectAnnotationFile(); });
    QPushButton *optimizeButton =
        markPrimary(createButton(tr("Optimize for MedCAT"), "runOptimize", this, [this] { startOptimization(); }));
    setContentLayout(
        this,
        createVBox({createHBox({createCaption(tr("Optimize on"), TextStyle::Bold), ExpandingWidget{m_sourceBox},
                                fileButton, m_distillationBox, optimizeButton}),
                    ExpandingWidget{m_pages}}),
        12);
    setInitialFocus(this, optimizeButton);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] {
        m_optimizationJob.cancel();
        showResult({});
    });
    connect(&session.model, &ModelSession::modelChanged, this, &OptimizePanel::updateButtons);
}

QWidget *OptimizePanel::createResultPage()
{
    QPushButton *exportButton = createButton(tr("Export the report…"), "exportOptimization", this, [this] {
        exportJsonReport(m_session, this, "optimization.json",
                         {m_result->model->getSource().path, m_sourceBox->currentData().toString()},
                         [result = m_result] { return result->toJson(); });
    });
    m_discardButton = createButton(tr("Discard"), "discardOptimized", this, [this] { showResult({}); });
    m_keepButton = markPrimary(createButton(tr("Keep this version"), "keepOptimized", this, [this] {
        if (m_session.model.commitVersion(m_result->model))
            m_saveButton->setFocus();
    }));
    m_saveButton = markPrimary(
        createButton(tr("Save as pack…"), "saveOptimized", this, [this] { m_fileCommands.savePackAction->trigger(); }));
    return createPanel(
        createVBox({m_verdict, m_summary, ExpandingWidget{m_tabs},
                    createHBox({exportButton, Stretch(), m_discardButton, m_keepButton, m_saveButton})}));
}

void OptimizePanel::selectAnnotationFile()
{
    const QString path = askForFile(this, tr("Optimize on an annotation file"), {});
    if (path.isEmpty())
        return;
    m_sourceBox->addItem(tr("The annotations in %1").arg(QFileInfo(path).fileName()), path);
    m_sourceBox->setCurrentIndex(m_sourceBox->count() - 1);
}

void OptimizePanel::startOptimization()
{
    showResult({});
    const auto task = [model = m_session.model.getModel(),
                       request =
                           OptimizationRequest{m_sourceBox->currentData().toString(), m_distillationBox->isChecked()}](
                          const Project &project, const Progress &progress) {
        return std::make_shared<const OptimizationResult>(optimizeOnProject(project, model, request, progress));
    };
    m_optimizationJob.start(
        tr("Optimizing"), m_session.project.bindProjectConnection(task),
        [this](std::shared_ptr<const OptimizationResult> result) { showResult(std::move(result)); });
}

void OptimizePanel::showResult(std::shared_ptr<const OptimizationResult> result)
{
    m_tabs->setDiff({});
    m_result = std::move(result);
    m_pages->setCurrentIndex(m_result ? 1 : 0);
    if (!m_result)
        return;
    m_verdict->setText(formatOptimizationVerdict(*m_result));
    m_tabs->setDiff({m_result, &m_result->changes},
                    [this](const NameChange &change, int column) { return getUsageCell(change, column); });
    updateButtons();
}

Cell OptimizePanel::getUsageCell(const NameChange &change, int column) const
{
    const NameUsage usage = m_result->usageByName.value(m_result->changes.getReadableName(change));
    if (column < 2)
        return Cell::fromCount(column == 0 ? usage.correctCount : usage.spuriousCount);
    if (change.getKind() != ChangeKind::Added)
        return {};
    return usage.isDistilled ? tr("Unreviewed notes") : tr("Decisions");
}

void OptimizePanel::updateButtons()
{
    const ModelPtr &model = m_session.model.getModel();
    if (!m_result || !model)
        return;
    const bool isKept = model->getVersion() == m_result->model->getVersion();
    const bool isCurrent = model->getVersion() == m_result->changes.before->getVersion();
    m_discardButton->setVisible(!isKept);
    m_keepButton->setVisible(!isKept);
    m_keepButton->setEnabled(isCurrent);
    m_saveButton->setVisible(isKept);
    m_summary->setText(m_result->formatCheckSummary() + '\n' + m_result->changes.formatSummary() + ' ' +
                       (isKept || isCurrent
                            ? tr("Added names are words of the notes: read them before you share the pack.")
                            : tr("The model has changed since. Optimize again to keep a result.")));
}

} // namespace catscope
