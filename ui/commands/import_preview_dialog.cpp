#include "ui/commands/import_preview_dialog.h"

#include "ui/widgets/preview_table.h"
#include "ui/widgets/read_options_form.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>

namespace catscope {
namespace {

int findLongestTextColumn(const ColumnPreview &preview)
{
    QList<qsizetype> lengths(preview.columnNames.size());
    for (const QStringList &row : preview.rows) {
        for (qsizetype column = 0; column < std::min(row.size(), lengths.size()); ++column)
            lengths[column] += row[column].size();
    }
    return int(std::ranges::max_element(lengths) - lengths.begin());
}

/// Returns `column`, or -1 if the reader would not use it because it holds people's names.
int excludePersonalColumn(const ColumnPreview &preview, int column, bool mayBePersonal, bool isPatientTable)
{
    const auto hasPersonName = [&](const QStringList &row) {
        return looksLikePersonName(row.value(column), isPatientTable);
    };
    return mayBePersonal && std::ranges::any_of(preview.rows, hasPersonName) ? -1 : column;
}

} // namespace

ImportPreviewDialog::ImportPreviewDialog(JobRunner &jobRunner, QString path, const DocumentOptions &options,
                                         const ColumnPreview &preview, QWidget *parent)
    : QDialog(parent), m_path(std::move(path)), m_options(options), m_previewJob(jobRunner, this),
      m_dateOrderBox(
          createComboBox(tr("Date order"), "dateOrder", {tr("As the dates show"), tr("Day first"), tr("Month first")})),
      m_readOptionsForm(new ReadOptionsForm(options.read)),
      m_errorLabel(createLabel({}, TextStyle::Bold, "importError")), m_tableLayout(createVBox({})),
      m_buttons(createDialogButtons(this, tr("Add the notes")))
{
    setWindowTitle(tr("Import preview"));
    const std::array titles{tr("&Text"), tr("&Name of the note"), tr("&Patient id"), tr("&Date")};
    const std::array objectNames{"textColumn", "nameColumn", "patientColumn", "dateColumn"};
    QBoxLayout *columnLayout = createHBox({});
    const auto addColumnControl = [&](const QString &title, QComboBox *box) {
        QLabel *label = createCaption(title, TextStyle::Bold);
        label->setBuddy(box);
        columnLayout->addLayout(createVBox({label, box}), 1);
    };
    for (std::size_t role = 0; role < RoleCount; ++role) {
        m_columnBoxes.at(role) = createComboBox(QString(titles.at(role)).remove(u'&'), objectNames.at(role));
        addColumnControl(titles.at(role), m_columnBoxes.at(role));
        connect(m_columnBoxes.at(role), &QComboBox::activated, this, [this] { m_table->refresh(); });
    }
    addColumnControl(tr("Date &order"), m_dateOrderBox);
    m_dateOrderBox->setCurrentIndex(options.read.dateOrder ? int(*options.read.dateOrder) + 1 : 0);
    m_columnPanel = createPanel(columnLayout);
    QBoxLayout *pageLayout = createVBox({createLabel(QFileInfo(m_path).fileName(), TextStyle::Heading), m_columnPanel,
                                         m_readOptionsForm, m_errorLabel});
    pageLayout->addLayout(m_tableLayout, 1);
    pageLayout->addWidget(m_buttons);
    setContentLayout(this, pageLayout, 16);
    connect(m_readOptionsForm, &ReadOptionsForm::changed, this, &ImportPreviewDialog::reloadPreview);
    showPreview(preview);
    resize(900, 540);
}

void ImportPreviewDialog::showImportError(const QString &message)
{
    m_errorLabel->setText(message);
    m_errorLabel->setHidden(message.isEmpty());
}

void ImportPreviewDialog::reloadPreview()
{
    m_options = getOptions();
    if (m_columnBoxes[TextRole]->currentIndex() == m_suggestedTextColumn)
        m_options.textColumn.clear(); // It was not chosen by the user, and the new rows may suggest another.
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_previewJob.start(
        {}, [path = m_path, read = m_options.read](const Progress &) { return previewColumns(path, {.read = read}); },
        [this](const ColumnPreview &preview) { showPreview(preview); });
}

void ImportPreviewDialog::showPreview(const ColumnPreview &preview)
{
    m_headings = preview.columnNames;
    m_columnPanel->setHidden(m_headings.isEmpty());
    fillColumnBoxes(preview);
    if (!preview.sheetNames.isEmpty())
        m_readOptionsForm->setSheetNames(preview.sheetNames);
    showImportError(preview.error);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(preview.error.isEmpty());

    QList<Column> columns;
    for (const QString &heading : std::as_const(m_headings))
        columns.append(
            {heading, columns.size() == m_columnBoxes[TextRole]->currentIndex() && m_headings.size() < 6 ? 0 : 18});
    if (columns.isEmpty())
        columns = {{tr("Name"), 24}, {tr("Text")}};
    delete m_table;
    m_table = createPreviewTable(columns, preview.rows, [this](int column) {
        return m_headings.isEmpty() || std::ranges::any_of(m_columnBoxes, [column](const QComboBox *box) {
                   return box->currentIndex() == column;
               });
    });
    m_tableLayout->addWidget(m_table);
    m_table->show();
}

void ImportPreviewDialog::fillColumnBoxes(const ColumnPreview &preview)
{
    const DocumentColumns &columns = preview.columns;
    m_detectedColumns = {columns.text, columns.name, columns.patient, columns.date};
    m_suggestedTextColumn = columns.text >= 0 ? columns.text : findLongestTextColumn(preview);
    std::array<int, RoleCount> selectedColumns{
        m_suggestedTextColumn,
        excludePersonalColumn(preview, columns.name, columns.nameMayBePersonal, columns.hasPatientHeading),
        excludePersonalColumn(preview, columns.patient, columns.patientMayBePersonal, false), columns.date};
    for (const Role role : {NameRole, PatientRole}) {
        if (selectedColumns.at(role) < 0 && m_detectedColumns.at(role) >= 0)
            m_detectedColumns.at(role) = -2; // Differs from every choice, so that the choice is explicit.
    }
    const std::array previousHeadings{m_options.textColumn, m_options.nameColumn, m_options.patientColumn,
                                      m_options.dateColumn};
    for (std::size_t role = 0; role < RoleCount; ++role) {
        QComboBox *box = m_columnBoxes.at(role);
        box->clear();
        box->addItems(m_headings);
        if (role != TextRole)
            box->addItem(role == NameRole ? tr("(number the rows)") : tr("(none)"));
        const QString &previousHeading = previousHeadings.at(role);
        if (previousHeading == noColumnHeading || (!previousHeading.isEmpty() && m_headings.contains(previousHeading)))
            selectedColumns.at(role) = int(m_headings.indexOf(previousHeading));
        box->setCurrentIndex(selectedColumns.at(role) >= 0 ? selectedColumns.at(role) : box->count() - 1);
    }
}

QString ImportPreviewDialog::getChosenHeading(Role role) const
{
    const int index = m_columnBoxes.at(role)->currentIndex();
    const int column = index < m_headings.size() ? index : -1;
    if (m_headings.isEmpty() || column == m_detectedColumns.at(role))
        return {};
    return column < 0 ? noColumnHeading.toString() : m_headings[column];
}

DocumentOptions ImportPreviewDialog::getOptions() const
{
    DocumentOptions options{.nameColumn = getChosenHeading(NameRole),
                            .textColumn = getChosenHeading(TextRole),
                            .patientColumn = getChosenHeading(PatientRole),
                            .dateColumn = getChosenHeading(DateRole),
                            .read = m_readOptionsForm->getOptions()};
    const int dateOrderIndex = m_dateOrderBox->currentIndex();
    options.read.dateOrder = dateOrderIndex > 0 ? std::optional(DateOrder(dateOrderIndex - 1)) : std::nullopt;
    return options;
}

} // namespace catscope
