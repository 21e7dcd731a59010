#include "ui/commands/table_import_dialog.h"

#include "core/io/table_reader.h"
#include "ui/widgets/preview_table.h"
#include "ui/widgets/read_options_form.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>

namespace catscope {

TableImportDialog::TableImportDialog(JobRunner &jobRunner, QString path, QList<ColumnRole> roles, QWidget *parent)
    : QDialog(parent), m_path(std::move(path)), m_roles(std::move(roles)), m_previewJob(jobRunner, this),
      m_readOptionsForm(new ReadOptionsForm), m_errorLabel(createLabel({}, TextStyle::Bold, "importError")),
      m_tableLayout(createVBox({}))
{
    setWindowTitle(tr("Import preview"));
    QBoxLayout *columnLayout = createHBox({});
    for (const ColumnRole &role : std::as_const(m_roles)) {
        m_columnBoxes.append(createComboBox(role.title, role.heading + "Column"));
        QLabel *label = createCaption(role.title, TextStyle::Bold);
        label->setBuddy(m_columnBoxes.last());
        columnLayout->addLayout(createVBox({label, m_columnBoxes.last()}), 1);
    }
    QBoxLayout *pageLayout = createVBox({createLabel(QFileInfo(m_path).fileName(), TextStyle::Heading),
                                         createPanel(columnLayout), m_readOptionsForm, m_errorLabel});
    pageLayout->addLayout(m_tableLayout, 1);
    pageLayout->addWidget(createDialogButtons(this, tr("Import")));
    setContentLayout(this, pageLayout, 16);
    connect(m_readOptionsForm, &ReadOptionsForm::changed, this, &TableImportDialog::reloadPreview);
    showPreview({});
    reloadPreview();
    resize(900, 540);
}

ReadOptions TableImportDialog::getOptions() const
{
    ReadOptions options = m_readOptionsForm->getOptions();
    for (qsizetype i = 0; i < m_roles.size(); ++i) {
        if (m_columnBoxes[i]->currentIndex() > 0)
            options.columns.insert(m_roles[i].heading, m_columnBoxes[i]->currentText());
    }
    return options;
}

TableImportDialog::Preview TableImportDialog::readPreview(const QString &path, const QStringList &knownHeadings,
                                                          const ReadOptions &options)
{
    Preview preview;
    try {
        TableReader table(path, knownHeadings, options);
        preview.headings = table.getColumnNames();
        preview.sheetNames = table.getSheetNames();
        preview.rows = readPreviewRows(table);
    } catch (const Error &error) {
        preview.error = error.getMessage();
    }
    return preview;
}

void TableImportDialog::reloadPreview()
{
    QStringList knownHeadings;
    for (const ColumnRole &role : std::as_const(m_roles))
        knownHeadings.append(role.heading);
    m_previewJob.start(
        {},
        [path = m_path, knownHeadings, options = m_readOptionsForm->getOptions()](const Progress &) {
            return readPreview(path, knownHeadings, options);
        },
        [this](const Preview &preview) { showPreview(preview); });
}

void TableImportDialog::showPreview(const Preview &preview)
{
    for (QComboBox *box : std::as_const(m_columnBoxes)) {
        const QString chosenHeading = box->currentText();
        box->clear();
        box->addItems(QStringList(tr("(find by heading)")) + preview.headings);
        box->setCurrentText(chosenHeading);
    }
    if (!preview.sheetNames.isEmpty())
        m_readOptionsForm->setSheetNames(preview.sheetNames);
    m_errorLabel->setText(preview.error);
    m_errorLabel->setHidden(preview.error.isEmpty());

    QList<Column> columns;
    for (const QString &heading : preview.headings)
        columns.append({heading, 18});
    delete m_table;
    m_table = createPreviewTable(columns, preview.rows, [](int) { return true; });
    m_tableLayout->addWidget(m_table);
    m_table->show();
}

std::optional<ReadOptions> askForTableOptions(JobRunner &jobRunner, const QString &path,
                                              const QList<TableImportDialog::ColumnRole> &roles, QWidget *parent)
{
    if (path.isEmpty())
        return std::nullopt;
    TableImportDialog dialog(jobRunner, path, roles, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.getOptions()) : std::nullopt;
}

} // namespace catscope
