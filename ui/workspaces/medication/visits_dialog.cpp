#include "ui/workspaces/medication/visits_dialog.h"

#include "ui/model_widgets/type_list.h"
#include "ui/widgets/preview_table.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/read_options_form.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace catscope {

using namespace medication;

VisitsDialog::VisitsDialog(SourceType sourceType, const VisitSource &previousSource, const VisitPreview &preview,
                           const Model *model, QWidget *parent)
    : QDialog(parent), m_source(previousSource), m_hasModel(model != nullptr), m_minVisitCountSpinBox(new QSpinBox),
      m_firstDayCheckBox(new QCheckBox(tr("Only drugs started in a visit’s &first 24 hours")))
{
    setWindowTitle(tr("Read visits"));
    QBoxLayout *pageLayout = createVBox({createLabel(
        sourceType == SourceType::Project ? tr("This project’s notes") : QFileInfo(previousSource.path).fileName(),
        TextStyle::Heading)});
    if (sourceType != SourceType::Directory)
        pageLayout->addWidget(sourceType == SourceType::Table ? makeColumnsPanel(preview) : makeTypesPanel(*model), 1);
    pageLayout->addLayout(makeOptionsLayout());
    m_readOptionsForm = new ReadOptionsForm(m_source.codeOptions.read);
    m_readOptionsForm->setSheetNames(preview.sheetNames);
    pageLayout->addWidget(m_readOptionsForm);
    if (sourceType == SourceType::Table)
        connect(m_readOptionsForm, &ReadOptionsForm::changed, this, [this] { done(previewOutdated); });
    pageLayout->addWidget(createDialogButtons(this, tr("Read the visits")));
    setContentLayout(this, pageLayout, 16);
    resize(sourceType == SourceType::Directory ? QSize(640, 0) : QSize(880, 640));
}

QWidget *VisitsDialog::makeColumnsPanel(const VisitPreview &preview)
{
    QList<Column> columns;
    for (const QString &heading : preview.headings)
        columns.append({heading, preview.headings.size() < 7 ? 0 : 16});
    Table *table = createPreviewTable(columns, preview.rows, [this](int column) {
        return std::ranges::any_of(m_columnComboBoxes,
                                   [column](const QComboBox *box) { return box && box->currentIndex() == column + 1; });
    });
    const std::array titles{tr("Patient"), tr("Visit"), tr("Date"), tr("Kind"), tr("Code"), tr("Description")};
    QBoxLayout *comboBoxLayout = createHBox({});
    for (std::size_t role = 0; role < roleCount; ++role) {
        const QString placeholder = role == VisitColumn  ? tr("(one a date)")
                                    : role == NameColumn ? tr("(none)")
                                                         : tr("Choose…");
        QComboBox *box = m_columnComboBoxes.at(role) =
            createComboBox(titles.at(role), getDefaultHeadings(ColumnRole(role)).first() + "Column",
                           QStringList{placeholder} + preview.headings);
        box->setCurrentIndex(preview.columns.at(role) + 1);
        connect(box, &QComboBox::currentIndexChanged, table, &Table::refresh);
        comboBoxLayout->addLayout(createVBox({createCaption(titles.at(role), TextStyle::Bold), box}), 1);
    }
    return createPanel(
        createVBox({createLabel(tr("Each row holds one code. Its kind is a word such as “diagnosis” or “drug”."),
                                TextStyle::Muted),
                    comboBoxLayout, ExpandingWidget{table}}));
}

QWidget *VisitsDialog::makeTypesPanel(const Model &model)
{
    m_typeLists = {new TypeList(model, tr("Types that are diagnoses"), "diagnosisTypes"),
                   new TypeList(model, tr("Types that are drugs"), "drugTypes")};
    for (const CodeKind kind : codeKinds)
        m_typeLists[kind]->setCheckedIds(m_source.projectOptions.typeIds[kind].isEmpty()
                                             ? getDefaultTypeIds(model, kind)
                                             : m_source.projectOptions.typeIds[kind]);
    m_metadataTableEdit = createLineEdit(tr("Not needed if notes have names such as p17_2024-03-01"), "notesTable",
                                         m_source.projectOptions.metadataTablePath);
    auto *form = new QFormLayout;
    addPathRow(form, tr("&Table of name, patient and date"), m_metadataTableEdit,
               [this] { return askForTableFile(this, tr("Choose the table of the notes")); });
    return createPanel(createVBox(
        {createLabel(tr("A patient’s notes of one date are a visit. Rejected and negated links are left out."),
                     TextStyle::Muted),
         form,
         ExpandingWidget{createPanel(createHBox(
             {m_typeLists[Diagnosis]->createLayoutWithHeading(), m_typeLists[Drug]->createLayoutWithHeading()}))}}));
}

QComboBox *VisitsDialog::makeHierarchyComboBox(CodeKind kind)
{
    QComboBox *box = m_hierarchyComboBoxes[kind] = createComboBox(
        kind == Diagnosis ? tr("Hierarchy of diagnoses") : tr("Hierarchy of drugs"), getCodeKindKey(kind) + "Tree");
    box->addItem(tr("Whichever fits the codes"), "auto");
    box->addItem(kind == Diagnosis ? "ICD-9" : "ATC", kind == Diagnosis ? "icd9" : "atc");
    if (m_hasModel)
        box->addItem(tr("The model’s is-a links"), "model");
    box->addItem(tr("None"), "none");
    box->addItem(tr("A table of code and parent…"));
    const auto selectHierarchy = [box](const QString &hierarchySource) {
        if (box->findData(hierarchySource) < 0 && QFileInfo(hierarchySource).isFile())
            box->insertItem(box->count() - 1, QFileInfo(hierarchySource).fileName(), hierarchySource);
        box->setCurrentIndex(std::max(0, box->findData(hierarchySource)));
    };
    selectHierarchy(m_source.hierarchySources[kind]);
    connect(box, &QComboBox::activated, this, [this, box, selectHierarchy](int index) {
        if (index == box->count() - 1)
            selectHierarchy(askForTableFile(this, tr("Choose a table of code and parent")));
    });
    return box;
}

QLayout *VisitsDialog::makeOptionsLayout()
{
    const CodeImportOptions &codeOptions = m_source.codeOptions;
    m_drugMapEdit->setText(codeOptions.drugMapPath);
    m_dateOrderComboBox->setCurrentIndex(codeOptions.read.dateOrder ? int(*codeOptions.read.dateOrder) + 1 : 0);
    m_minVisitCountSpinBox->setObjectName("leastUses");
    m_minVisitCountSpinBox->setRange(1, 10000);
    m_minVisitCountSpinBox->setValue(codeOptions.minVisitCount);
    m_firstDayCheckBox->setChecked(codeOptions.isFirstDayOnly);
    auto *form = new QFormLayout;
    form->addRow(tr("Hierarchy of &diagnoses"), makeHierarchyComboBox(Diagnosis));
    form->addRow(tr("Hierarchy of d&rugs"), makeHierarchyComboBox(Drug));
    addPathRow(form, tr("&Map of drug codes"), m_drugMapEdit,
               [this] { return askForTableFile(this, tr("Choose a map of drug codes")); });
    form->addRow(tr("Dates such &as 03/04/2020"), m_dateOrderComboBox);
    QLabel *minVisitCountLabel = createCaption(tr("Fewest &visits with a code"));
    minVisitCountLabel->setBuddy(m_minVisitCountSpinBox);
    form->addRow(minVisitCountLabel, createHBox({m_minVisitCountSpinBox, m_firstDayCheckBox, Stretch()}));
    return form;
}

VisitSource VisitsDialog::getSource() const
{
    VisitSource source = m_source;
    for (std::size_t role = 0; role < roleCount; ++role) {
        if (const QComboBox *box = m_columnComboBoxes.at(role))
            source.columns.at(role) = box->currentIndex() > 0 ? box->currentText() : QString();
    }
    if (m_metadataTableEdit)
        source.projectOptions = {m_metadataTableEdit->text().trimmed(),
                                 {m_typeLists[Diagnosis]->getCheckedIds(), m_typeLists[Drug]->getCheckedIds()}};
    source.hierarchySources = {m_hierarchyComboBoxes[Diagnosis]->currentData().toString(),
                               m_hierarchyComboBoxes[Drug]->currentData().toString()};
    source.codeOptions = {m_drugMapEdit->text().trimmed(), m_minVisitCountSpinBox->value(),
                          m_firstDayCheckBox->isChecked(), m_readOptionsForm->getOptions()};
    source.codeOptions.read.dateOrder = m_dateOrderComboBox->currentIndex() > 0
                                            ? std::optional(DateOrder(m_dateOrderComboBox->currentIndex() - 1))
                                            : std::nullopt;
    return source;
}

void VisitsDialog::accept()
{
    for (const ColumnRole role : {PatientColumn, DateColumn, KindColumn, CodeColumn}) {
        if (const QComboBox *box = m_columnComboBoxes.at(role); box && box->currentIndex() == 0)
            return showError(this, tr("Choose the column for “%1”.").arg(box->accessibleName()));
    }
    if (m_metadataTableEdit &&
        (m_typeLists[Diagnosis]->getCheckedIds().isEmpty() || m_typeLists[Drug]->getCheckedIds().isEmpty()))
        return showError(this, tr("Tick at least one type in each list."));
    QDialog::accept();
}

} // namespace catscope
