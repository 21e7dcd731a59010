#include "ui/commands/export_dialog.h"

#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>

namespace catscope {

ExportDialog::ExportDialog(const Session &session, QWidget *parent)
    : QDialog(parent), m_includeSuggestionsCheckBox(new QCheckBox(tr("Include &suggestions that nobody has reviewed"))),
      m_includeUnreviewedCheckBox(new QCheckBox(tr("Include notes that nobody has &worked on"))),
      m_includeLockedCheckBox(new QCheckBox(tr("Include a &locked test sample, on which no model may be trained")))
{
    setWindowTitle(tr("Export annotations"));
    for (const CorpusFormat &format : getCorpusFormats()) {
        if (format.write)
            m_format->addItem(format.label, format.id);
    }
    m_includeSuggestionsCheckBox->setObjectName("withSuggestions");
    m_includeUnreviewedCheckBox->setObjectName("withUntouched");
    m_includeLockedCheckBox->setObjectName("withLocked");
    // Most suggestions are in documents that nobody has worked on.
    connect(m_includeSuggestionsCheckBox, &QCheckBox::toggled, m_includeUnreviewedCheckBox, &QCheckBox::setChecked);
    const QFileInfo projectFile(session.project.getProject().isInMemory() ? QDir::home().filePath("annotations")
                                                                          : session.project.getProject().getPath());
    m_path->setText(projectFile.dir().filePath(projectFile.completeBaseName()));
    applyFormat();
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::applyFormat);

    auto *form = new QFormLayout;
    form->addRow(tr("&Format"), m_format);
    addPathRow(form, tr("&To"), m_path,
               [this] { return askForOutputPath(this, windowTitle(), QFileInfo(m_path->text()).fileName(), {}); });
    setContentLayout(
        this,
        createVBox({form, m_descriptionLabel, m_includeSuggestionsCheckBox, m_includeUnreviewedCheckBox,
                    m_includeLockedCheckBox,
                    createLabel(tr("Partly reviewed notes are marked as such. The file holds the words of the notes."),
                                TextStyle::Muted),
                    Stretch(), createDialogButtons(this, tr("Export"))}),
        16);
    setMinimumWidth(600);
}

const CorpusFormat &ExportDialog::getFormat() const
{
    return *findCorpusFormat(m_format->currentData().toString());
}

void ExportDialog::applyFormat()
{
    m_descriptionLabel->setText(getFormat().description);
    QString path = m_path->text();
    if (path.endsWith(m_suffix, Qt::CaseInsensitive))
        path.chop(m_suffix.size());
    const QString suffix = getFormat().suffixes.first();
    m_suffix = suffix.isEmpty() ? QString() : '.' + suffix;
    m_path->setText(path + m_suffix);
}

ExportRequest ExportDialog::getRequest() const
{
    return {m_path->text(),
            &getFormat(),
            {.withSuggestions = m_includeSuggestionsCheckBox->isChecked(),
             .withUnreviewedDocuments = m_includeUnreviewedCheckBox->isChecked(),
             .omitsLockedDocuments = !m_includeLockedCheckBox->isChecked()}};
}

void ExportDialog::accept()
{
    const QFileInfo outputFile(m_path->text());
    if (!m_path->text().isEmpty() &&
        (!outputFile.isFile() ||
         askForConfirmation(this, tr("%1 already exists.").arg(outputFile.fileName()), tr("Replace it"))))
        QDialog::accept();
}

} // namespace catscope
