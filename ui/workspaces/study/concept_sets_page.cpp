#include "ui/workspaces/study/concept_sets_page.h"

#include "core/services/output_guard.h"
#include "core/study/concept_set_editing.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/concept_set_tree.h"

#include <QCheckBox>
#include <QFileInfo>

namespace catscope {

ConceptSetsPage::ConceptSetsPage(StudySession &study)
    : StudyPage(study, tr("Concept sets"),
                tr("Make one set for each condition that you ask about. Each becomes a column of the patient table.")),
      m_setTable(
          new Table("conceptSets", tr("Concept sets"),
                    {{tr("Set")}, {tr("Concepts"), 8, true}, {tr("Mentions"), 8, true}, {tr("Notes"), 6, true}})),
      m_entryTable(new Table("conceptSetEntries", tr("In this set"), {{tr("Concept")}, {tr("Descendants"), 12}})),
      m_relatedTable(new Table("relatedConcepts", tr("Related concepts"),
                               {{tr("Concept")}, {tr("Relation"), 20}, {tr("Mentions"), 8, true}})),
      m_tree(new ConceptSetTree(study.getSession())),
      m_searchEdit(createLineEdit(tr("Search concepts by name or id"), "conceptSetSearch")),
      m_treeLabel(createLabel({}, TextStyle::Bold)), m_countsLabel(createLabel({}, TextStyle::Muted)),
      m_filterCheckBox(new QCheckBox(tr("Review only the concepts of these sets")))
{
    m_searchEdit->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_searchEdit->setClearButtonEnabled(true);
    m_filterCheckBox->setObjectName("setsFilterProject");
    m_filterCheckBox->setToolTip(tr("Makes the sets the project’s concept filter. The model does not change."));
    QBoxLayout *columns =
        createHBox({ExpandingWidget{createPanel(
                        createVBox({createSetPane(), ExpandingWidget{createEntryPane()}, m_filterCheckBox}))},
                    ExpandingWidget{
                        createPanel(createVBox({m_treeLabel, m_searchEdit, ExpandingWidget{m_tree}, m_countsLabel}))}});
    columns->setSpacing(16);
    setContentLayout(this, columns);
    setInitialFocus(this, m_searchEdit);

    connect(m_searchEdit, &QLineEdit::textChanged, m_tree, &ConceptSetTree::setSearchText);
    connect(m_searchEdit, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    // Queued, because the edit can open a dialog and delete the item whose change is being reported.
    connect(m_tree, &ConceptSetTree::branchToggled, this, &ConceptSetsPage::toggleBranch, Qt::QueuedConnection);
    connect(m_filterCheckBox, &QCheckBox::clicked, this, [this](bool isChecked) {
        getStudy().changeDefinition(
            [isChecked](StudyDefinition &definition) { definition.filtersProject = isChecked; });
    });
    for (const auto signal : {&ProjectSession::documentListChanged, &ProjectSession::projectChanged})
        connect(&getSession().project, signal, this, [this] { m_countedModel.reset(); });
}

QWidget *ConceptSetsPage::createSetPane()
{
    m_setTable->setEmptyText(tr("No set yet. Search for a condition and tick it."));
    m_setTable->setFixedHeight(5 * (fontMetrics().height() + 11));
    connect(m_setTable, &Table::currentRowChanged, this, [this](int row) {
        m_setIndex = std::max(0, row);
        if (const ConceptSet *set = getCurrentSet())
            m_searchEdit->setText(set->name);
        showCurrentSet();
    });
    QPushButton *addButton = createButton(tr("&New set…"), "addConceptSet", this, [this] { addSet(); });
    QPushButton *renameButton = createButton(tr("Rename…"), "renameConceptSet", this, [this] { renameSet(); });
    QPushButton *removeButton = createButton(tr("Delete"), "removeConceptSet", this, [this] { removeSet(); });
    m_setControls += {renameButton, removeButton};
    return createPanel(createVBox({m_setTable, createHBox({addButton, renameButton, removeButton, Stretch()})}));
}

QWidget *ConceptSetsPage::createEntryPane()
{
    m_entryTable->setEmptyText(tr("Tick concepts on the right, or import a list of ids."));
    m_relatedTable->setEmptyText(tr("Concepts of your notes that may belong in this set appear here."));
    connect(
        m_entryTable, &Table::rowCheckStateChanged, this,
        [this](int row, bool isChecked) {
            changeEntries([=](Entries &entries) {
                if (row < entries.size())
                    entries[row].includesDescendants = isChecked;
            });
        },
        Qt::QueuedConnection);
    connect(
        m_relatedTable, &Table::rowCheckStateChanged, this,
        [this](int row, bool isChecked) {
            if (row < std::ssize(m_relatedConcepts))
                toggleBranch(m_relatedConcepts[std::size_t(row)].cui, isChecked);
        },
        Qt::QueuedConnection);
    QPushButton *removeButton = createButton(tr("Remove"), "removeConceptSetEntry", this, [this] {
        if (const int row = m_entryTable->getCurrentRow(); row >= 0)
            changeEntries([row](Entries &entries) { entries.removeAt(row); });
    });
    QPushButton *importButton = createButton(tr("Import ids…"), "importCuis", this, [this] { importCuis(); });
    QPushButton *exportButton = createButton(tr("Export ids…"), "exportCuis", this, [this] { exportCuis(); });
    m_setControls += {removeButton, exportButton};
    return createPanel(createVBox({createCaption(tr("In this set"), TextStyle::Bold), ExpandingWidget{m_entryTable},
                                   createHBox({removeButton, Stretch(), importButton, exportButton}),
                                   createCaption(tr("Related concepts in your notes"), TextStyle::Bold),
                                   ExpandingWidget{m_relatedTable}}));
}

StudyStepStatus ConceptSetsPage::getStatus() const
{
    const QList<ConceptSet> &sets = getStudy().getDefinition().conceptSets;
    if (sets.isEmpty())
        return {StudyStepStatus::Pending, tr("Start here"),
                tr("Search for the first condition, such as “diabetes”, and tick it.")};
    const QString summary = tr("%Ln set(s)", nullptr, int(sets.size()));
    const auto emptySet = std::ranges::find_if(sets, [](const ConceptSet &set) { return set.cuis.isEmpty(); });
    if (emptySet != sets.end())
        return {StudyStepStatus::InProgress, summary, tr("Tick the concepts that mean “%1”.").arg(emptySet->name)};
    return {
        StudyStepStatus::Done, summary,
        hasHierarchy()
            ? tr("Open each ticked branch and untick what does not belong. For another condition, choose New set.")
            : tr("Check the related concepts for kinds that you have missed. For another condition, choose New set.")};
}

void ConceptSetsPage::refresh()
{
    m_filterCheckBox->setChecked(getStudy().getDefinition().filtersProject);
    updateCounts();
    m_tree->setSource(getSession().model.getModel(), m_counts);
    QString explanation =
        hasHierarchy()
            ? tr("A tick includes the concept’s descendants. Untick one of them to exclude it.")
            : tr("This pack has no hierarchy, so tick each kind of the condition. You can add one under Concepts.");
    if (m_counts && m_counts->isEstimate())
        explanation += ' ' + tr("Counts are estimated from %L1 notes.").arg(ConceptCounts::maxLinkedDocumentCount);
    m_countsLabel->setText(getSession().model.getModel() ? explanation : QString());
    showSets();
}

bool ConceptSetsPage::hasHierarchy() const
{
    const ModelPtr &model = getSession().model.getModel();
    return model && model->getHierarchy().size() > 0;
}

const ConceptSet *ConceptSetsPage::getCurrentSet() const
{
    const QList<ConceptSet> &sets = getStudy().getDefinition().conceptSets;
    return m_setIndex < sets.size() ? &sets[m_setIndex] : nullptr;
}

void ConceptSetsPage::updateCounts()
{
    const ModelPtr model = getSession().model.getModel();
    if (std::exchange(m_countedModel, model) == model)
        return;
    m_counts.reset();
    m_countingJob.cancel();
    if (!model)
        return;
    const auto task = [model](const Project &project, const Progress &progress) {
        return std::make_shared<const ConceptCounts>(project, model, progress);
    };
    m_countingJob.start(tr("Counting mentions"), getSession().project.bindProjectConnection(task),
                        [this](const std::shared_ptr<const ConceptCounts> &counts) {
                            m_counts = counts;
                            refresh();
                        });
}

void ConceptSetsPage::showSets()
{
    const QList<ConceptSet> &sets = getStudy().getDefinition().conceptSets;
    QList<QList<Cell>> rows;
    for (qsizetype index = 0; index < sets.size(); ++index) {
        rows.append({createConceptSetCell(sets, index), Cell::fromCount(sets[index].cuis.size())});
        if (m_counts) {
            const MentionCounts counts = m_counts->countMentions(sets[index].cuis);
            rows.last() += {Cell::fromCount(counts.mentionCount), Cell::fromCount(counts.documentCount)};
        }
    }
    m_setIndex = std::clamp<qsizetype>(m_setIndex, 0, std::max<qsizetype>(0, sets.size() - 1));
    {
        const QSignalBlocker signalBlocker(m_setTable);
        m_setTable->setRows(rows);
        m_setTable->setCurrentRow(int(m_setIndex));
    }
    showCurrentSet();
}

void ConceptSetsPage::showCurrentSet()
{
    const ConceptSet set = getCurrentSet() ? *getCurrentSet() : ConceptSet();
    for (QWidget *control : std::as_const(m_setControls))
        control->setEnabled(getCurrentSet() != nullptr);
    m_treeLabel->setText(getCurrentSet() ? tr("Tick the concepts of “%1”").arg(set.name)
                                         : tr("Tick a concept to start the first set"));
    m_tree->setEntries(set.entries);
    const ModelPtr model = getSession().model.getModel();
    const int entryRow = std::clamp(m_entryTable->getCurrentRow(), 0, std::max(0, int(set.entries.size()) - 1));
    m_entryTable->setRows(std::size_t(set.entries.size()), [model, entries = set.entries](int row, int column) {
        const ConceptSetEntry &entry = entries[row];
        const QString name = getConceptName(model.get(), entry.cui);
        Cell cell(column == 1 ? QString() : entry.isExcluded ? tr("Except %1").arg(name) : name);
        cell.toolTip = name + '\n' + entry.cui;
        if (column == 1)
            cell.isChecked = entry.includesDescendants;
        return cell;
    });
    m_entryTable->setCurrentRow(entryRow);

    const auto task = [model, counts = m_counts, set](const Progress &) {
        return model && counts && !set.cuis.isEmpty()
                   ? counts->findRelatedConcepts(set.cuis, listExcludedCuis(*model, set.entries))
                   : std::vector<RelatedConcept>();
    };
    m_relatedJob.start({}, task, [this](std::vector<RelatedConcept> relatedConcepts) {
        m_relatedConcepts = std::move(relatedConcepts);
        QList<QList<Cell>> rows;
        for (const RelatedConcept &related : m_relatedConcepts) {
            rows.append({getSession().model.getConceptName(related.cui),
                         Cell::createMuted(getReasonLabel(related.reason)),
                         Cell::fromCount(related.counts.mentionCount)});
            rows.last().first().isChecked = false;
        }
        m_relatedTable->setRows(rows);
    });
}

void ConceptSetsPage::addSet()
{
    const QString name =
        askForText(this, tr("Name of the condition, which becomes the heading of its column")).value_or(QString());
    if (name.isEmpty())
        return;
    getStudy().ensureProject([this, name] {
        getStudy().changeDefinition([&](StudyDefinition &definition) {
            definition.conceptSets.append({name});
            checkStudyDefinition(definition);
            m_setIndex = definition.conceptSets.size() - 1;
        });
        m_searchEdit->setText(name);
        m_tree->setFocus();
    });
}

void ConceptSetsPage::renameSet()
{
    if (const auto name = askForText(this, tr("Name of the set"), getCurrentSet()->name))
        getStudy().changeDefinition(
            [&](StudyDefinition &definition) { definition.conceptSets[m_setIndex].name = *name; });
}

void ConceptSetsPage::removeSet()
{
    if (askForConfirmation(this,
                           tr("Delete the set “%1”? The answers for it leave the results, until you undo this.")
                               .arg(getCurrentSet()->name),
                           tr("Delete")))
        getStudy().changeDefinition([&](StudyDefinition &definition) { definition.conceptSets.removeAt(m_setIndex); });
}

void ConceptSetsPage::changeEntries(const std::function<void(Entries &)> &change, const QString &defaultName)
{
    getStudy().ensureProject([this, change, defaultName] {
        getStudy().changeDefinition([&](StudyDefinition &definition) {
            if (definition.conceptSets.isEmpty())
                definition.conceptSets.append({defaultName});
            change(definition.conceptSets[m_setIndex].entries);
        });
    });
    if (getSession().project.getProject().isInMemory())
        showCurrentSet(); // Resets the check box, as the user may have declined to start a project.
}

void ConceptSetsPage::toggleBranch(const QString &cui, bool isIncluded)
{
    if (const ModelPtr model = getSession().model.getModel())
        changeEntries([=](Entries &entries) { entries = setBranchIncluded(*model, entries, cui, isIncluded); },
                      getConceptName(model.get(), cui));
}

void ConceptSetsPage::importCuis()
{
    const ModelPtr model = getSession().model.getModel();
    if (!model)
        return getSession().notifier.postStatus(tr("Open a model pack first."));
    const QString path =
        askForFile(this, tr("Import concept ids"), tr("Lists of ids (*.csv *.txt *.json);;All files (*)"));
    if (path.isEmpty())
        return;
    getSession().jobRunner.start(
        {tr("Reading concept ids"), this}, [path, model](const Progress &) { return readCuiList(path, *model); },
        [this, path](const CuiList &list) {
            changeEntries([list](Entries &entries) { appendNewEntries(entries, list.entries); },
                          QFileInfo(path).completeBaseName());
            if (!list.warnings.isEmpty())
                showWarnings(this, tr("Some of the file was left out."), list.warnings);
        });
}

void ConceptSetsPage::exportCuis()
{
    const ModelPtr model = getSession().model.getModel();
    if (!model)
        return getSession().notifier.postStatus(tr("Open a model pack first."));
    const QString path =
        askForOutputPath(this, tr("Export concept ids"), "concepts.csv", tr("Lists of ids (*.csv *.txt *.json)"));
    if (path.isEmpty())
        return;
    const auto task = [path, model, set = *getCurrentSet()](const Progress &) {
        checkOutputPath(path, {model->getSource().path});
        writeCuiList(path, *model, set);
        return int(set.cuis.size());
    };
    getSession().jobRunner.start({tr("Writing concept ids"), this}, task, [this, path](int cuiCount) {
        getSession().notifier.postStatus(tr("Wrote %Ln id(s) to %1", nullptr, cuiCount).arg(path));
    });
}

} // namespace catscope
