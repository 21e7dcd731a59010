#include "ui/commands/pack_commands.h"

#include "core/model/added_names.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"
#include "core/services/output_guard.h"
#include "core/services/review_training.h"
#include "ui/commands/corpus_shift_monitor.h"
#include "ui/commands/new_model_dialog.h"
#include "ui/commands/recent_paths.h"
#include "ui/session/review_session.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace catscope {

PackCommands::PackCommands(Session &session, QWidget *window) : m_session(session), m_window(window)
{
    connect(new CorpusShiftMonitor(session, this), &CorpusShiftMonitor::warningChanged, this,
            [this](const QString &warning) {
                if (!warning.isEmpty())
                    m_session.notifier.postStatus(warning);
            });
    connect(&session.model, &ModelSession::packIncomplete, this, &PackCommands::promptForMissingComponent);
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { m_pendingSaveCount = 0; });
}

void PackCommands::openPack(const QString &path)
{
    if (path.isEmpty() || !confirmDiscardEdits())
        return;
    addRecentPath(path);
    m_session.model.openPack(path);
}

void PackCommands::promptForMissingComponent(const QString &path, const PackOptions &options,
                                             const UnsupportedComponent &component)
{
    const QString reason =
        component.isMissingSpacyModel ? component.reason : u"%1 (%2)"_s.arg(component.reason, component.memberPath);
    auto *messageBox =
        new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                        tr("%1 %2.\n\nAn approximation leaves that part out, so its links will differ from MedCAT’s.")
                            .arg(QFileInfo(path).fileName(), reason),
                        QMessageBox::Cancel, m_window);
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->setDefaultButton(QMessageBox::Cancel);
    const auto addButton = [&](const QString &text, const QString &name, const std::function<void()> &onClicked) {
        QPushButton *choiceButton = messageBox->addButton(text, QMessageBox::AcceptRole);
        choiceButton->setObjectName(name);
        connect(choiceButton, &QPushButton::clicked, this, onClicked, Qt::QueuedConnection);
        return choiceButton;
    };
    if (component.isMissingSpacyModel) {
        messageBox->setDefaultButton(addButton(tr("Choose its folder…"), "chooseSpacyModel", [this, path] {
            if (const QString directory = askForDirectory(m_window, tr("The folder of the spaCy model"));
                !directory.isEmpty())
                m_session.model.openPack(path, {.spacyModelPath = directory});
        }));
    }
    addButton(tr("Run an approximation"), "approximate", [this, path, options] {
        m_session.model.openPack(path, {.spacyModelPath = options.spacyModelPath, .allowsApproximation = true});
    });
    messageBox->open();
}

void PackCommands::openTerminology(const QStringList &paths)
{
    if (!paths.isEmpty())
        showNewModelDialog()->setTerminology(paths);
}

NewModelDialog *PackCommands::showNewModelDialog(const std::optional<std::vector<ConceptId>> &conceptSubset)
{
    auto *dialog = new NewModelDialog(m_session, conceptSubset, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &NewModelDialog::packRequested, this, &PackCommands::openPack);
    dialog->open();
    return dialog;
}

bool PackCommands::confirmAddedNames(const Model &model)
{
    const std::vector<AddedName> names = listAddedNames(model);
    if (names.empty())
        return true;
    QDialog dialog(m_window);
    dialog.setWindowTitle(tr("Save the model as a pack"));
    auto *table = new Table("addedNames", tr("Added names"), {{tr("Name")}, {tr("Concept")}});
    table->setRows(names.size(), [&](int row, int column) {
        const AddedName &addedName = names[std::size_t(row)];
        return Cell(column == 0 ? addedName.name : getConceptName(&model, addedName.cui));
    });
    setContentLayout(
        &dialog,
        createVBox(
            {createLabel(tr("The pack will hold %Ln added name(s)", nullptr, int(names.size())), TextStyle::Heading),
             createLabel(tr("A name that was learned from a marked span is text from a note, and anyone who has the "
                            "pack can read it. Check that none identifies a person.")),
             ExpandingWidget{table}, createDialogButtons(&dialog, tr("Continue"))}),
        16);
    dialog.resize(640, 420);
    return dialog.exec() == QDialog::Accepted;
}

void PackCommands::savePackAs()
{
    if (m_session.review->phrases.getRules().isEmpty())
        return promptForPackPath(m_session.model.getModel());
    const auto task = [model = m_session.model.getModel()](const Project &project, const Progress &progress) {
        return addPhraseDecisions(project, model, progress);
    };
    m_session.jobRunner.start({tr("Preparing the pack"), this}, m_session.project.bindProjectConnection(task),
                              [this](const ModelPtr &model) { promptForPackPath(model); });
}

void PackCommands::promptForPackPath(const ModelPtr &model)
{
    if (!confirmAddedNames(*model))
        return;
    const QString path =
        askForOutputPath(m_window, tr("Save the model as a pack"),
                         model->getTitle() + '-' + model->getVersion().left(8) + ".zip", getPackFileFilter());
    if (path.isEmpty())
        return;
    m_session.notifier.runReportingErrors([&] {
        checkPackOutputPath(path, model->getSource().path, {model->getSource().options.spacyModelPath});
        const QString unpackedDirectory = findUnpackedDirectory(path);
        if (!unpackedDirectory.isEmpty() && QFileInfo(unpackedDirectory) == QFileInfo(model->getSource().path))
            throw Error(path, tr("MedCAT would load the open pack %1 in place of this file. Choose another name.")
                                  .arg(unpackedDirectory));
        if (unpackedDirectory.isEmpty() ||
            askForConfirmation(m_window, formatUnpackedDirectoryWarning(path, unpackedDirectory),
                               tr("Rename the folder and save")))
            startSaving(model, path, unpackedDirectory);
    });
}

void PackCommands::startSaving(const ModelPtr &model, const QString &path, const QString &unpackedDirectory)
{
    const auto task = [model, path, unpackedDirectory](const Progress &progress) {
        writePack(*model, path, progress);
        return unpackedDirectory.isEmpty() ? QString() : moveUnpackedDirectory(unpackedDirectory);
    };
    const auto onAborted = [this](const QString &errorMessage) {
        --m_pendingSaveCount;
        m_session.notifier.reportError(errorMessage);
    };
    const auto onDone = [=, this](const QString &movedDirectory) {
        --m_pendingSaveCount;
        m_savedVersion = model->getVersion();
        addRecentPath(path);
        QString summary = tr("Saved %1 and checked it.").arg(path);
        if (!movedDirectory.isEmpty())
            summary += ' ' + tr("The old folder is now %1.").arg(movedDirectory);
        m_session.notifier.postStatus(summary);
        if (const QString warning = getCompatibilityWarning(*model); !warning.isEmpty())
            showWarnings(m_window, summary, {warning});
    };
    ++m_pendingSaveCount;
    m_session.jobRunner.start({tr("Saving %1").arg(QFileInfo(path).fileName()), this, onAborted}, task, onDone);
}

bool PackCommands::confirmCancelSave()
{
    return m_pendingSaveCount == 0 ||
           askForConfirmation(m_window, tr("A pack is still being saved, and this would stop that."),
                              tr("Stop saving"));
}

bool PackCommands::confirmDiscardEdits()
{
    const ModelPtr &model = m_session.model.getModel();
    const bool hasUnsavedEdits = m_session.project.getProject().isInMemory() && model &&
                                 !model->getDelta().log.isEmpty() && model->getVersion() != m_savedVersion;
    return !hasUnsavedEdits ||
           askForConfirmation(m_window,
                              tr("The changes to the model are in no pack and no project, and will be lost. To "
                                 "keep them, cancel and choose File > Save Model as Pack."),
                              tr("Discard the changes"));
}

bool PackCommands::confirmClose()
{
    return confirmCancelSave() && confirmDiscardEdits();
}

} // namespace catscope
