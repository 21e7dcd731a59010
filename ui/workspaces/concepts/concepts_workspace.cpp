#include "ui/workspaces/concepts/concepts_workspace.h"

#include "core/terminology/readers.h"
#include "ui/commands/assign_type_dialog.h"
#include "ui/commands/file_commands.h"
#include "ui/commands/table_import_dialog.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/concepts/concept_details.h"
#include "ui/workspaces/concepts/hierarchy_tree.h"
#include "ui/workspaces/concepts/model_info_pages.h"

#include <QCheckBox>
#include <QTabWidget>

namespace catscope {

ConceptsWorkspace::ConceptsWorkspace(Session &session, FileCommands &fileCommands)
    : ModelWorkspace(session, fileCommands), m_trainedOnlyCheckBox(new QCheckBox(tr("Trained only"))),
      m_tree(new HierarchyTree),
      m_table(new Table("conceptTable", tr("Concepts"),
                        {{tr("Name")},
                         {tr("Id"), 11},
                         {tr("Types"), 16},
                         {tr("Names"), 7, true},
                         {tr("Examples"), 9, true, tr("How many examples it has been trained on")}})),
      m_details(new ConceptDetails(session)), m_modelInfo(new ModelInfoPages)
{
    m_searchField->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_searchField->setClearButtonEnabled(true);
    m_table->forwardNavigationKeysFrom(m_searchField);
    m_table->setSelectionMode(Table::ExtendedSelection);
    m_table->enableSorting(false);
    m_table->setEmptyText(tr("No concept matches. Loosen the search."));
    QPushButton *assignButton =
        createButton(tr("Assign a type…"), "assignSelection", this, [this] { assignTypeToSelection(); });
    assignButton->setToolTip(tr("To the selected concepts"));
    QPushButton *subsetButton = createButton(tr("Keep only these…"), "keepListed", this, [this, &fileCommands] {
        if (m_listedModel == this->getSession().model.getModel() && !m_listedConcepts.empty())
            fileCommands.packCommands.showNewModelDialog(m_listedConcepts);
    });
    subsetButton->setToolTip(tr("Save a smaller pack with only the listed concepts"));
    QPushButton *hierarchyButton =
        createButton(tr("Add a hierarchy…"), "loadHierarchy", this, [this] { importHierarchy(); });
    hierarchyButton->setToolTip(tr("From a table with the columns cui and parent"));
    QSplitter *listSplitter = createSplitter({m_tree, m_table}, {28 * fontMetrics().horizontalAdvance('0'), 0});
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setObjectName("conceptTabs");
    tabs->addTab(m_details, tr("Concept"));
    tabs->addTab(m_modelInfo->getCardPage(), tr("Model card"));
    tabs->addTab(m_modelInfo->getConfigPage(), tr("Settings"));
    m_modelInfo->setParent(this);
    setContent(createSplitter(
        {createPanel(createVBox({createHBox({ExpandingWidget{m_searchField}, m_typeFilter, m_trainedOnlyCheckBox}),
                                 ExpandingWidget{listSplitter},
                                 createHBox({m_countLabel, Stretch(), hierarchyButton, subsetButton, assignButton})}),
                     12),
         createPanel(createVBox({tabs}), 12)},
        {0, 58 * fontMetrics().horizontalAdvance('0')}));
    setInitialFocus(this, m_searchField);

    connect(m_searchField, &QLineEdit::textChanged, this, &ConceptsWorkspace::refreshConceptList);
    connect(m_typeFilter, &QComboBox::currentIndexChanged, this, &ConceptsWorkspace::refreshConceptList);
    connect(m_tree, &HierarchyTree::ancestorSelected, this, [this] {
        if (!m_tree->getSelectedAncestor().isEmpty())
            m_selectedCui = m_tree->getSelectedAncestor();
        refreshConceptList();
    });
    connect(m_trainedOnlyCheckBox, &QCheckBox::toggled, this, &ConceptsWorkspace::refreshConceptList);
    connect(&session.model, &ModelSession::conceptSearchChanged, this, [this] {
        if (!m_query.searchText.isEmpty())
            refreshConceptList();
    });
    connect(m_table, &Table::sortRequested, this, [this](int column, Qt::SortOrder order) {
        m_query.order = ConceptOrder(column);
        m_query.isDescending = order == Qt::DescendingOrder;
        m_selectedCui.clear();
        refreshConceptList();
    });
    connect(m_table, &Table::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_selectedCui = toQString(m_listedModel->getCui(m_listedConcepts[std::size_t(row)]));
        m_details->showConcept(m_selectedCui);
    });
    connect(&session.navigator, &Navigator::conceptRequested, tabs, [tabs] { tabs->setCurrentIndex(0); });
}

void ConceptsWorkspace::refresh()
{
    m_typeFilter->loadTypes(getSession().model.getModel().get());
    m_tree->showModel(getSession().model.getModel());
    m_tree->setVisible(getSession().model.getModel()->getHierarchy().size() > 0);
    m_modelInfo->showModel(*getSession().model.getModel());
    m_details->showConcept(m_selectedCui);
    refreshConceptList();
}

void ConceptsWorkspace::showConcept(const QString &cui)
{
    m_tree->selectRoot();
    m_selectedCui = cui;
    m_typeFilter->selectType(std::nullopt);
    m_trainedOnlyCheckBox->setChecked(false);
    m_searchField->clear();
    m_details->showConcept(cui);
    refreshConceptList();
}

void ConceptsWorkspace::showType(TypeId type)
{
    m_searchField->clear();
    m_tree->selectRoot();
    m_trainedOnlyCheckBox->setChecked(false);
    m_typeFilter->selectType(type);
}

void ConceptsWorkspace::refreshConceptList()
{
    const ModelPtr model = getSession().model.getModel();
    if (!model)
        return;
    if (std::exchange(m_query.searchText, m_searchField->text().trimmed()) != m_query.searchText &&
        !m_searchField->text().isEmpty())
        m_selectedCui.clear(); // A new query selects its best match.
    m_query.type = m_typeFilter->getSelectedType();
    m_query.ancestorCui = m_tree->getSelectedAncestor();
    m_query.trainedOnly = m_trainedOnlyCheckBox->isChecked();
    const auto task = [model, search = getSession().model.getConceptSearch(), query = m_query](
                          const Progress &progress) { return listConcepts(*model, search.get(), query, progress); };
    m_queryJob.start({}, task, [this, model](std::vector<ConceptId> ids) {
        m_listedModel = model;
        m_listedConcepts = std::move(ids);
        m_table->setRows(m_listedConcepts.size(), [this](int row, int column) { return getCell(row, column); });
        m_countLabel->setText(tr("%Ln concept(s)", nullptr, int(m_listedConcepts.size())));
        const auto selectedConcept = std::ranges::find(m_listedConcepts, model->findConcept(m_selectedCui));
        m_table->setCurrentRow(
            selectedConcept == m_listedConcepts.end() ? 0 : int(selectedConcept - m_listedConcepts.begin()));
    });
}

Cell ConceptsWorkspace::getCell(int row, int column) const
{
    const Model &model = *m_listedModel;
    const ConceptId id = m_listedConcepts[std::size_t(row)];
    switch (ConceptOrder(column)) {
    case ConceptOrder::Name: return toQString(model.getDisplayName(id));
    case ConceptOrder::Cui: return toQString(model.getCui(id));
    case ConceptOrder::Type:
        return model.getConceptTypes(id).empty() ? Cell::createMuted(tr("no type")) : formatTypeNames(model, id);
    case ConceptOrder::NameCount: return Cell::fromCount(qint64(model.getConceptNames(id).size()));
    default:
        return model.getTraining(id).trainCount > 0 ? Cell::fromCount(model.getTraining(id).trainCount)
                                                    : Cell::createMuted(tr("untrained"));
    }
}

void ConceptsWorkspace::importHierarchy()
{
    const QString path = askForTableFile(this, tr("Add is-a links from a table of cui and parent"));
    const std::optional<ReadOptions> options = askForTableOptions(
        getSession().jobRunner, path, {{"cui", tr("Concept id")}, {"parent", tr("Parent id")}}, this);
    if (!options)
        return;
    getSession().model.changeModel(
        tr("Reading the hierarchy"),
        [path, readOptions = *options](ModelEditor &editor, const Progress &progress) {
            return loadHierarchy(editor, path, progress, readOptions);
        },
        [this, report = options->report] {
            if (report->hasEntries())
                showWarnings(this, report->formatSummary(), report->formatEntries());
        });
}

void ConceptsWorkspace::assignTypeToSelection()
{
    std::vector<ConceptId> selectedConcepts;
    for (const int row : m_table->getSelectedRows())
        selectedConcepts.push_back(m_listedConcepts[std::size_t(row)]);
    if (selectedConcepts.empty())
        getSession().notifier.postStatus(tr("Select some concepts first."));
    else if (m_listedModel == getSession().model.getModel())
        AssignTypeDialog(getSession(), selectedConcepts, this).exec();
}

} // namespace catscope
