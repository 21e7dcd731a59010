#include "ui/workspaces/relations/extraction_config_dialog.h"

#include "core/relations/stored_extraction_config.h"
#include "ui/model_widgets/type_list.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace catscope {
namespace {

QString formatSemanticTypes(const Model &model, const QStringList &types)
{
    if (types.isEmpty())
        return Tr::tr("Any concept");
    if (types.size() > 2)
        return Tr::tr("%Ln type(s)", nullptr, int(types.size()));
    QStringList names;
    for (const QString &id : types) {
        const TypeId type = model.findType(id.toStdString());
        names.append(type == noId ? id : toQString(model.getTypes()[type].name));
    }
    return names.join(" / ");
}

} // namespace

QString formatRelationType(const Model &model, const relations::RelationType &relationType)
{
    return u"%1 → %2 → %3"_s.arg(formatSemanticTypes(model, relationType.causeTypes), relationType.name,
                                 formatSemanticTypes(model, relationType.effectTypes));
}

ExtractionConfigDialog::ExtractionConfigDialog(ModelPtr model, relations::StoredExtractionConfig storedConfig,
                                               QWidget *parent)
    : QDialog(parent), m_model(std::move(model)), m_config(std::move(storedConfig)),
      m_relationTypeTable(new Table("kinds", tr("Kinds of relation"), {{tr("Kind")}})),
      m_inhibitoryCheckBox(new QCheckBox(tr("Works &against the effect"))),
      m_causeTypeList(new TypeList(*m_model, tr("Types that can be the cause"), "causeTypes")),
      m_effectTypeList(new TypeList(*m_model, tr("Types that can be the effect"), "effectTypes")),
      m_windowSizeSpinBox(new QSpinBox)
{
    setWindowTitle(tr("Which relations to seek"));
    m_nameComboBox->setEditable(true);
    m_nameComboBox->setMinimumContentsLength(12);
    QLabel *nameCaption = createCaption(tr("&Called"));
    QLabel *labelCaption = createCaption(tr("&Marked as"));
    nameCaption->setBuddy(m_nameComboBox);
    labelCaption->setBuddy(m_labelEdit);
    labelCaption->setIndent(24);
    setContentLayout(
        this,
        createVBox(
            {createRelationTypeList(),
             createHBox(
                 {nameCaption, m_nameComboBox, m_inhibitoryCheckBox, labelCaption, ExpandingWidget{m_labelEdit}}),
             ExpandingWidget{createPanel(createHBox(
                 {m_causeTypeList->createLayoutWithHeading(), m_effectTypeList->createLayoutWithHeading()}))},
             createLabel(
                 tr("With no type ticked, any concept will do. A pair is of the first kind that its types allow."),
                 TextStyle::Muted),
             createOptionsForm(), createDialogButtons(this, tr("Find relations"))}),
        16);
    connect(m_relationTypeTable, &Table::currentRowChanged, this, &ExtractionConfigDialog::showRelationType);
    connect(m_nameComboBox, &QComboBox::currentTextChanged, this, [this](const QString &name) {
        m_inhibitoryCheckBox->setChecked(relations::isInhibitoryName(name));
        updateRelationTypeFromForm();
    });
    connect(m_labelEdit, &QLineEdit::textChanged, this, &ExtractionConfigDialog::updateRelationTypeFromForm);
    connect(m_inhibitoryCheckBox, &QCheckBox::toggled, this, &ExtractionConfigDialog::updateRelationTypeFromForm);
    for (const TypeList *list : {m_causeTypeList, m_effectTypeList})
        connect(list, &TypeList::checkedIdsChanged, this, &ExtractionConfigDialog::updateRelationTypeFromForm);
    populateRelationTypes(0);
    m_nameComboBox->setFocus();
    resize(860, 640);
}

QLayout *ExtractionConfigDialog::createRelationTypeList()
{
    m_relationTypeTable->horizontalHeader()->hide();
    m_relationTypeTable->setMaxVisibleRows(3);
    m_addButton = createButton(tr("A&dd a kind"), "addKind", this, [this] {
        m_config.config.relationTypes.append({.name = "treats", .isInhibitory = true});
        populateRelationTypes(int(m_config.config.relationTypes.size()) - 1);
        m_nameComboBox->setFocus();
    });
    m_removeButton = createButton(tr("&Remove"), "removeKind", this, [this] {
        m_config.config.relationTypes.removeAt(std::max(0, m_relationTypeTable->getCurrentRow()));
        populateRelationTypes(0);
    });
    return createHBox({ExpandingWidget{m_relationTypeTable}, m_addButton, m_removeButton});
}

QLayout *ExtractionConfigDialog::createOptionsForm()
{
    m_windowSizeSpinBox->setObjectName("relationWindow");
    m_windowSizeSpinBox->setRange(1, relations::maxWindowSize);
    m_windowSizeSpinBox->setValue(m_config.config.windowSize);
    m_poolingComboBox->setCurrentIndex(int(m_config.config.poolingMethod));
    m_labelFileEdit->setText(m_config.labelFile);
    auto *form = new QFormLayout;
    form->addRow(tr("&Sentences in a window"), m_windowSizeSpinBox);
    form->addRow(tr("&Word vectors"), m_poolingComboBox);
    addPathRow(form, tr("File of labelled notes"), m_labelFileEdit,
               [this] { return askForFile(this, tr("Choose notes with relations"), tr("All files (*)")); });
    return form;
}

void ExtractionConfigDialog::populateRelationTypes(int selectedRow)
{
    const qsizetype count = m_config.config.relationTypes.size();
    m_relationTypeTable->setRows(std::size_t(count), [this](int row, int) {
        return formatRelationType(*m_model, m_config.config.relationTypes.value(row));
    });
    m_relationTypeTable->setCurrentRow(selectedRow);
    m_addButton->setEnabled(count < relations::maxRelationTypes);
    m_removeButton->setEnabled(count > 1);
}

void ExtractionConfigDialog::showRelationType()
{
    const QScopedValueRollback updateGuard(m_isUpdatingForm, true);
    const relations::RelationType relationType =
        m_config.config.relationTypes.value(m_relationTypeTable->getCurrentRow());
    m_nameComboBox->setCurrentText(relationType.name);
    m_labelEdit->setText(relationType.label);
    m_inhibitoryCheckBox->setChecked(relationType.isInhibitory);
    m_causeTypeList->setCheckedIds(relationType.causeTypes);
    m_effectTypeList->setCheckedIds(relationType.effectTypes);
}

void ExtractionConfigDialog::updateRelationTypeFromForm()
{
    if (m_isUpdatingForm || m_relationTypeTable->getCurrentRow() < 0)
        return;
    m_config.config.relationTypes[m_relationTypeTable->getCurrentRow()] = {
        m_nameComboBox->currentText().trimmed(), m_causeTypeList->getCheckedIds(), m_effectTypeList->getCheckedIds(),
        m_labelEdit->text().trimmed(), m_inhibitoryCheckBox->isChecked()};
    m_relationTypeTable->refresh();
}

void ExtractionConfigDialog::accept()
{
    m_config.config.windowSize = m_windowSizeSpinBox->value();
    m_config.config.poolingMethod = relations::PoolingMethod(m_poolingComboBox->currentIndex());
    m_config.labelFile = m_labelFileEdit->text().trimmed();
    if (std::ranges::any_of(m_config.config.relationTypes, &QString::isEmpty, &relations::RelationType::name))
        showError(this, tr("Give each kind of relation a name, such as “causes”."));
    else
        QDialog::accept();
}

} // namespace catscope
