#include "ui/commands/assign_type_dialog.h"

#include "core/services/type_editing.h"
#include "ui/model_widgets/concept_text.h"

#include <QCheckBox>
#include <QFormLayout>

namespace catscope {

AssignTypeDialog::AssignTypeDialog(Session &session, std::vector<ConceptId> selectedConcepts, QWidget *parent)
    : QDialog(parent), m_session(session), m_model(session.model.getModel()), m_concepts(std::move(selectedConcepts)),
      m_mode(createComboBox(tr("How"), "assignMode",
                            {tr("In place of their present types"), tr("Beside their present types"),
                             tr("Take this type away from them")})),
      m_preview(
          new Table("assignPreview", tr("Concepts"), {{tr("Concept")}, {tr("Id"), 12}, {tr("Present types"), 28}}))
{
    setWindowTitle(tr("Assign a type"));
    m_mode->setCurrentIndex(int(AssignmentMode::Add));
    const bool isByRule = m_concepts.empty();
    auto *form = new QFormLayout;
    if (isByRule)
        addRuleRows(form);
    m_type->loadTypes(m_model.get());
    auto *typeLabel = new QLabel(tr("&Give them"));
    typeLabel->setBuddy(m_type);
    form->addRow(typeLabel, createHBox({ExpandingWidget{m_type}, m_newId, ExpandingWidget{m_newName}}));
    form->addRow(tr("&How"), m_mode);
    m_preview->setEmptyText(tr("No concept matches the rule."));
    setContentLayout(this, createVBox({form, ExpandingWidget{m_preview}, createDialogButtons(this, tr("Assign"))}), 16);
    resize(720, 560);

    for (QComboBox *box : std::initializer_list<QComboBox *>{m_type, m_mode})
        connect(box, &QComboBox::currentIndexChanged, this, &AssignTypeDialog::validateInput);
    connect(m_newId, &QLineEdit::textChanged, this, &AssignTypeDialog::validateInput);
    connect(&session.model, &ModelSession::modelChanged, this, &QDialog::reject);
    isByRule ? applyRule() : showPreview();
}

void AssignTypeDialog::addRuleRows(QFormLayout *form)
{
    m_namePattern = createLineEdit(tr("Such as *itis; * stands for any text"), "namePattern");
    m_cuiPattern = createLineEdit(tr("Such as D00*"), "cuiPattern");
    m_currentTypeFilter = new TypeComboBox("presentType", tr("Any"), tr("None"));
    m_currentTypeFilter->loadTypes(m_model.get());
    m_inverted = new QCheckBox(tr("Take all &other concepts instead"));
    m_inverted->setObjectName("inverted");
    form->addRow(tr("A &name matches"), m_namePattern);
    form->addRow(tr("The &id matches"), m_cuiPattern);
    form->addRow(tr("The &present type is"), m_currentTypeFilter);
    m_ancestor = createLineEdit(tr("A concept’s id or preferred name; it counts too"), "ancestor");
    form->addRow(tr("&Descendants of"), m_ancestor);
    form->setRowVisible(m_ancestor, m_model->getHierarchy().size() > 0);
    form->addRow({}, m_inverted);
    for (QLineEdit *field : {m_namePattern, m_cuiPattern, m_ancestor})
        connect(field, &QLineEdit::textChanged, this, &AssignTypeDialog::applyRule);
    connect(m_currentTypeFilter, &QComboBox::currentIndexChanged, this, &AssignTypeDialog::applyRule);
    connect(m_inverted, &QCheckBox::toggled, this, &AssignTypeDialog::applyRule);
}

void AssignTypeDialog::applyRule()
{
    m_isPreviewCurrent = false;
    validateInput();
    const TypeRule rule{m_namePattern->text(), m_cuiPattern->text(), m_currentTypeFilter->getSelectedType(),
                        m_inverted->isChecked(), m_ancestor->text().trimmed()};
    m_matchJob.start(
        tr("Finding concepts"),
        [model = m_model, rule](const Progress &progress) { return findMatchingConcepts(*model, rule, progress); },
        [this](std::vector<ConceptId> concepts) {
            m_concepts = std::move(concepts);
            m_isPreviewCurrent = true;
            showPreview();
        });
}

void AssignTypeDialog::showPreview()
{
    m_preview->setRows(m_concepts.size(), [this](int row, int column) -> Cell {
        const ConceptId id = m_concepts[std::size_t(row)];
        return column == 0   ? toQString(m_model->getDisplayName(id))
               : column == 1 ? toQString(m_model->getCui(id))
                             : formatTypeNames(*m_model, id);
    });
    validateInput();
}

void AssignTypeDialog::validateInput()
{
    const bool isNewType = !m_type->getSelectedType();
    m_newId->setVisible(isNewType);
    m_newName->setVisible(isNewType);
    auto *assignButton = findChild<QPushButton *>("accept");
    const bool isDuplicateId = isNewType && m_model->findType(m_newId->text().trimmed().toStdString()) != noId;
    assignButton->setText(isDuplicateId ? tr("A type has this id already")
                                        : tr("Change %Ln concept(s)", nullptr, int(m_concepts.size())));
    assignButton->setEnabled(m_isPreviewCurrent && !isDuplicateId && !m_concepts.empty() &&
                             (!isNewType || (!m_newId->text().trimmed().isEmpty() &&
                                             AssignmentMode(m_mode->currentIndex()) != AssignmentMode::Remove)));
}

void AssignTypeDialog::accept()
{
    const std::optional<TypeId> selectedType = m_type->getSelectedType();
    const QString id = selectedType ? toQString(m_model->getTypes()[*selectedType].id) : m_newId->text().trimmed();
    const auto assign = [model = m_model, concepts = m_concepts, isNewType = !selectedType, id,
                         name = m_newName->text().trimmed(),
                         mode = AssignmentMode(m_mode->currentIndex())](ModelEditor &editor, const Progress &) {
        QStringList cuis;
        for (const ConceptId conceptId : concepts)
            cuis.append(toQString(model->getCui(conceptId)));
        if (isNewType)
            type_editing::createType(editor, id, name);
        return type_editing::assignTypeToConcepts(editor, id, cuis, mode);
    };
    m_session.model.changeModel(tr("Assigning types"), assign);
    QDialog::accept();
}

} // namespace catscope
