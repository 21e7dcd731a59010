#include "ui/commands/new_project_dialog.h"

#include "ui/widgets/prompts.h"

#include <QDir>
#include <QFormLayout>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace catscope {
namespace {

/// Stored by earlier releases under this name.
constexpr auto projectDirectorySettingsKey = "projectFolder";

} // namespace

NewProjectDialog::NewProjectDialog(const Session &session, Source source, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Start a project"));
    m_user->setText(QSettings().value("user", session.project.getProject().getUser()).toString());
    m_directory->setText(
        QSettings()
            .value(projectDirectorySettingsKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    if (!QFileInfo(m_directory->text()).isDir())
        m_directory->setText(QDir::homePath());

    auto *form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    if (source == FromFiles) {
        m_packPath->setText(session.project.getSettings().model.path);
        addPathRow(form, tr("&Model pack"), m_packPath,
                   [this] { return askForFile(this, tr("Choose a model pack"), getPackFileFilter()); });
        addPathRow(form, tr("N&otes"), m_documentPaths,
                   [this] { return joinPaths(askForFiles(this, tr("Choose notes"), getDocumentFileFilter())); });
    } else {
        for (QLineEdit *unusedField : {m_packPath, m_documentPaths}) {
            unusedField->setParent(this);
            unusedField->hide();
        }
    }
    addPathRow(form, tr("&Keep it in"), m_directory, [this] { return askForDirectory(this, tr("Choose a folder")); });
    form->addRow(tr("&Your name"), m_user);
    form->addRow(tr("Purpose"), createPurposeLayout());
    const QString introText =
        source == FromFiles ? tr("A project is one file that holds notes and every decision on them.")
                            : tr("Decisions are saved the moment you make them, so they need a file. The notes and "
                                 "the model that are open go into the project.");
    setContentLayout(
        this, createVBox({createLabel(introText), form, m_status, Stretch(), createDialogButtons(this, tr("Start"))}),
        16);
    setMinimumWidth(560);
    for (QLineEdit *field : {m_name, m_user, m_packPath, m_documentPaths, m_directory})
        connect(field, &QLineEdit::textChanged, this, &NewProjectDialog::validateInput);
    connect(this, &QDialog::accepted, this, [this] {
        QSettings().setValue(projectDirectorySettingsKey, m_directory->text());
        QSettings().setValue("user", m_user->text().trimmed()); // Only the default of this dialog.
    });
    validateInput();
    m_name->setFocus();
}

QLayout *NewProjectDialog::createPurposeLayout()
{
    m_improveButton->setObjectName("improvePurpose");
    m_improveButton->setChecked(true);
    m_validateButton->setObjectName("validatePurpose");
    QLabel *improveHint =
        createCaption(tr("Uses the combined linker, which learns from your decisions."), TextStyle::Muted);
    QLabel *validateHint = createCaption(tr("Keeps the pack’s own linker, and learns nothing."), TextStyle::Muted);
    for (QLabel *hint : {improveHint, validateHint})
        hint->setContentsMargins(20, 0, 0, 6);
    QBoxLayout *purposeLayout = createVBox({m_improveButton, improveHint, m_validateButton, validateHint});
    purposeLayout->setSpacing(0);
    return purposeLayout;
}

NewProjectRequest NewProjectDialog::getRequest() const
{
    static const QRegularExpression invalidFileNameCharacters(R"([\\/:*?"<>|\x00-\x1f])");
    const QString name = m_name->text().trimmed();
    return {
        name,
        QDir(m_directory->text()).filePath(QString(name).replace(invalidFileNameCharacters, "_") + '.' + projectSuffix),
        m_user->text().trimmed(),
        m_packPath->text(),
        splitPaths(m_documentPaths->text()),
        m_validateButton->isChecked() ? ProjectPurpose::Validate : ProjectPurpose::Improve};
}

void NewProjectDialog::validateInput()
{
    const NewProjectRequest request = getRequest();
    QString validationError;
    for (const QString &path : request.documentPaths + QStringList{request.packPath, m_directory->text()}) {
        if (!path.isEmpty() && !QFileInfo::exists(path))
            validationError = tr("There is nothing at %1.").arg(path);
    }
    if (m_directory->text().isEmpty())
        validationError = tr("Choose a folder to keep it in.");
    else if (QFileInfo::exists(request.path))
        validationError = tr("A project with this name is already in that folder.");
    if (request.name.isEmpty() || request.user.isEmpty())
        validationError = request.name.isEmpty() ? tr("Give the project a name.") : tr("Give your name or initials.");
    m_status->setText(validationError.isEmpty()
                          ? tr("%1 will hold the text of the notes. Only you will be able to read it.")
                                .arg(QFileInfo(request.path).fileName())
                          : validationError);
    findChild<QPushButton *>("accept")->setEnabled(validationError.isEmpty());
}

} // namespace catscope
