#include "ui/workspaces/types/types_workspace.h"

#include "core/model/concept_list.h"
#include "core/services/type_editing.h"
#include "ui/commands/assign_type_dialog.h"
#include "ui/commands/table_import_dialog.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/types/type_plots.h"

namespace catscope {
namespace {

Cell createVectorStateCell(TypeVectorState state)
{
    Cell cell;
    switch (state) {
    case TypeVectorState::None: return Cell::createMuted(Tr::tr("none"));
    case TypeVectorState::Derivable: return Cell::createMuted(Tr::tr("not derived"));
    case TypeVectorState::Current:
        cell.text = Tr::tr("up to date");
        cell.icon = theme::createIcon("correct", theme::getPositiveColor());
        return cell;
    case TypeVectorState::Stale:
        cell.text = Tr::tr("stale");
        cell.toolTip = Tr::tr("Its concepts or their training have changed since it was derived.");
        break;
    case TypeVectorState::Trained:
        cell.text = Tr::tr("trained");
        cell.toolTip = Tr::tr("It was trained directly. Deriving would replace it, if any of its concepts is trained.");
        break;
    }
    cell.icon = theme::createIcon(state == TypeVectorState::Stale ? "warning" : "train", theme::getNegativeColor());
    return cell;
}

} // namespace

TypesWorkspace::TypesWorkspace(Session &session, FileCommands &fileCommands)
    : ModelWorkspace(session, fileCommands),
      m_table(new Table("typeTable", tr("Types"),
                        {{tr("Type")},
                         {tr("Id"), 6},
                         {tr("Concepts"), 7, true},
                         {tr("Examples"), 8, true, tr("The examples behind its vectors")},
                         {tr("Vectors"), 13}})),
      m_untypedButton(createButton({}, "showUntyped", this, [this] { emit conceptsRequested(noId); })),
      m_plots(new TypePlots(session))
{
    m_table->enableSorting();
    m_table->setEmptyText(tr("This model has no types. Assign some by rule or from a file."));
    QLayout *assignButtons =
        createHBox({createButton(tr("Assign by rule…"), "assignByRule", this,
                                 [this] { AssignTypeDialog(this->getSession(), {}, this).exec(); }),
                    createButton(tr("From a file…"), "assignFromFile", this, [this] { assignFromFile(); }), Stretch(),
                    markPrimary(createButton(tr("Derive type vectors"), "derive", this, [this] { deriveVectors(); }))});
    setContent(createSplitter(
        {createPanel(createVBox({assignButtons, m_hintLabel, ExpandingWidget{m_table}, createEditButtons()}), 12),
         createPanel(createVBox({m_plots}), 12)},
        {72 * fontMetrics().horizontalAdvance('0'), 0}));
    setInitialFocus(this, m_table);
    connect(m_table, &Table::currentRowChanged, this, &TypesWorkspace::updateSelection);
    connect(m_table, &Table::rowActivated, this, [this] {
        if (findSelectedType())
            emit conceptsRequested(getCurrentType());
    });
    connect(m_plots, &TypePlots::typeSelected, this,
            [this](TypeId type) { m_table->setCurrentRow(int(std::ranges::find(m_types, type) - m_types.begin())); });
}

QLayout *TypesWorkspace::createEditButtons()
{
    m_selectionButtons = {createButton(tr("Rename…"), "renameType", this, [this] { renameType(); }),
                          createButton(tr("Merge…"), "mergeType", this, [this] { mergeType(); }),
                          createButton(tr("Delete"), "deleteType", this, [this] { removeType(); })};
    for (QPushButton *selectionButton : std::as_const(m_selectionButtons))
        selectionButton->setEnabled(false);
    return createHBox({createButton(tr("New…"), "newType", this, [this] { createType(); }), m_selectionButtons[0],
                       m_selectionButtons[1], m_selectionButtons[2], Stretch(), m_untypedButton});
}

TypeId TypesWorkspace::getCurrentType() const
{
    return std::size_t(m_table->getCurrentRow()) < m_types.size() ? m_types[std::size_t(m_table->getCurrentRow())]
                                                                  : noId;
}

bool TypesWorkspace::isFromOpenPack(const ModelPtr &model) const
{
    const ModelPtr &openModel = getSession().model.getModel();
    return model && openModel && &model->getTables() == &openModel->getTables();
}

std::optional<SemanticType> TypesWorkspace::findSelectedType() const
{
    const TypeId type = getCurrentType();
    return type != noId && isFromOpenPack(m_model) ? std::optional(m_model->getTypes()[type]) : std::nullopt;
}

void TypesWorkspace::updateSelection()
{
    for (QPushButton *selectionButton : std::as_const(m_selectionButtons))
        selectionButton->setEnabled(getCurrentType() != noId);
    m_plots->showType(m_model, getCurrentType());
}

void TypesWorkspace::refresh()
{
    const ModelPtr model = getSession().model.getModel();
    const auto task = [model](const Progress &progress) {
        return std::pair(summarizeTypes(*model, progress), listConcepts(*model, nullptr, {{}, noId}).size());
    };
    m_summaryJob.start({}, task, [this, model](std::pair<std::vector<TypeSummary>, std::size_t> result) {
        const TypeId selectedType = getCurrentType();
        m_model = model;
        m_types = getTypesSortedByName(*model);
        m_summaries = std::move(result.first);
        m_untypedButton->setText(tr("%L1 without a type").arg(result.second));
        m_untypedButton->setVisible(result.second > 0);
        showTypes();
        const auto position = std::ranges::find(m_types, selectedType);
        m_table->setCurrentRow(position == m_types.end() ? 0 : int(position - m_types.begin()));
        updateSelection();
    });
}

void TypesWorkspace::showTypes()
{
    m_table->setRows(m_types.size(), [this](int row, int column) { return getCell(row, column); });
    const auto countTypesInState = [this](TypeVectorState state) {
        return int(std::ranges::count(m_summaries, state, &TypeSummary::state));
    };
    QStringList hints;
    if (const int outdatedCount =
            countTypesInState(TypeVectorState::Stale) + countTypesInState(TypeVectorState::Derivable);
        outdatedCount > 0)
        hints.append(tr("Deriving would bring %Ln type(s) up to date.", nullptr, outdatedCount));
    if (const int trainedCount = countTypesInState(TypeVectorState::Trained); trainedCount > 0)
        hints.append(tr("Deriving would replace the directly trained vectors of %Ln type(s).", nullptr, trainedCount));
    if (m_model->getConfig().linkerOptions.linker == contextLinkerId)
        hints.append(tr("The context linker ignores types. Try two-step under Annotate, or fit it under Train."));
    m_hintLabel->setText(hints.isEmpty()
                             ? tr("A type’s vectors are the mean of its concepts’, weighted by their examples.")
                             : hints.join(' '));
}

Cell TypesWorkspace::getCell(int row, int column) const
{
    const TypeId id = m_types[std::size_t(row)];
    const SemanticType &type = m_model->getTypes()[id];
    Cell nameCell(toQString(type.name));
    nameCell.icon = theme::createIcon("types", getTypeColor(id));
    const std::array cells{nameCell, Cell(toQString(type.id)), Cell::fromCount(m_summaries[id].conceptCount),
                           Cell::fromCount(m_model->getTraining(type.entryId).trainCount),
                           createVectorStateCell(m_summaries[id].state)};
    return cells.at(std::size_t(column));
}

void TypesWorkspace::createType()
{
    const QString name = askForText(this, tr("The name of the new type")).value_or(QString());
    const QString id = name.isEmpty() ? QString()
                                      : askForText(this, tr("Its id, which the pack and its output will use"),
                                                   name.toUpper().replace(' ', '_'))
                                            .value_or(QString());
    if (id.isEmpty())
        return;
    getSession().model.changeModel(tr("Changing the model"), [id, name](ModelEditor &editor, const Progress &) {
        return type_editing::createType(editor, id, name);
    });
}

void TypesWorkspace::renameType()
{
    const ModelPtr modelBeforePrompt = m_model;
    const std::optional<SemanticType> type = findSelectedType();
    if (!type)
        return;
    const QString name = askForText(this, tr("The type’s new name"), toQString(type->name)).value_or(QString());
    if (name.isEmpty() || !isFromOpenPack(modelBeforePrompt))
        return;
    getSession().model.changeModel(tr("Changing the model"),
                                   [id = toQString(type->id), name](ModelEditor &editor, const Progress &) {
                                       return type_editing::renameType(editor, id, name);
                                   });
}

void TypesWorkspace::mergeType()
{
    const ModelPtr model = m_model;
    const std::optional<SemanticType> type = findSelectedType();
    if (!type)
        return;
    QDialog dialog(this);
    connect(&getSession().model, &ModelSession::modelChanged, &dialog, &QDialog::reject);
    auto *destinationBox = new TypeComboBox("mergeInto");
    destinationBox->loadTypes(m_model.get());
    destinationBox->removeItem(destinationBox->findData(uint(getCurrentType())));
    setContentLayout(
        &dialog,
        createVBox(
            {createLabel(tr("Move the concepts of %1 into this type, and delete it:").arg(toQString(type->name))),
             destinationBox, createDialogButtons(&dialog, tr("Merge"))}),
        16);
    const std::optional<TypeId> selectedDestination =
        dialog.exec() == QDialog::Accepted ? destinationBox->getSelectedType() : std::nullopt;
    if (!selectedDestination)
        return;
    getSession().model.changeModel(
        tr("Changing the model"),
        [id = toQString(type->id), destinationId = toQString(model->getTypes()[*selectedDestination].id)](
            ModelEditor &editor, const Progress &) { return type_editing::mergeType(editor, id, destinationId); });
}

void TypesWorkspace::removeType()
{
    if (const std::optional<SemanticType> type = findSelectedType())
        getSession().model.changeModel(tr("Changing the model"),
                                       [id = toQString(type->id)](ModelEditor &editor, const Progress &) {
                                           return type_editing::deleteType(editor, id);
                                       });
}

void TypesWorkspace::assignFromFile()
{
    const QString path = askForFile(this, tr("Assign types from a file"),
                                    tr("Tables of cui and type_id, MRSTY, semantic groups (*.csv *.tsv *.xlsx *.rrf "
                                       "*.RRF *.txt *.gz);;All files (*)"));
    const std::optional<ReadOptions> options = askForTableOptions(
        getSession().jobRunner, path,
        {{"cui", tr("Concept id")}, {"type_id", tr("Type id")}, {"type_name", tr("Type name")}}, this);
    if (!options)
        return;
    getSession().model.changeModel(
        tr("Assigning types"),
        [path, readOptions = *options](ModelEditor &editor, const Progress &progress) {
            return type_editing::importTypeAssignments(editor, path, progress, readOptions);
        },
        [this, report = options->report] {
            if (report->hasEntries())
                showWarnings(this, report->formatSummary(), report->formatEntries());
        });
}

void TypesWorkspace::deriveVectors()
{
    getSession().model.changeModel(tr("Deriving type vectors"), [](ModelEditor &editor, const Progress &progress) {
        QString summary = type_editing::deriveVectors(editor, progress);
        if (!hasTypeVectors(editor.getWorkingCopy()))
            throw Error(
                tr("No trained concept has a type, so there is nothing to derive from. Assign types, or train first."));
        return summary;
    });
}

} // namespace catscope
