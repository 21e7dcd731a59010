#include "ui/workspaces/concepts/concept_details.h"

#include "core/model/vector_space.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace catscope {
namespace {

constexpr std::size_t maxNeighborCount = 30;
constexpr std::size_t maxListedMentionCount = 500;

} // namespace

ConceptDetails::ConceptDetails(Session &session)
    : m_session(session),
      m_names(new Table(
          "names", tr("Names"),
          {{tr("Name")}, {tr("Status"), 20}, {tr("Meanings"), 9, true, tr("How many concepts have this name")}})),
      m_status(createComboBox(tr("Status of the name"), "nameStatus")), m_tabs(new QTabWidget),
      m_description(new QPlainTextEdit), m_sharedNameConcepts(new Table("sharers", tr("Concepts with the same names"),
                                                                        {{tr("Concept")}, {tr("Shared name"), 20}})),
      m_nearestConcepts(
          new Table("nearConcepts", tr("Nearest concepts"), {{tr("Concept")}, {tr("Similarity"), 12, true}})),
      m_nearestWords(new Table("nearWords", tr("Nearest words"), {{tr("Word")}, {tr("Similarity"), 12, true}})),
      m_mentions(new Table("mentions", tr("Mentions"),
                           {{tr("Note"), 12}, {tr("Before"), 0, true}, {tr("Words"), 12}, {tr("After")}}))
{
    m_description->setReadOnly(true);
    m_description->setAccessibleName(tr("About the concept"));
    m_names->setMaxVisibleRows(6);
    m_parents->setMaxVisibleRows(3);
    m_sharedNameConcepts->setEmptyText(tr("No other concept has any of its names."));
    m_tabs->setDocumentMode(true);
    m_tabs->setObjectName("relatedTabs");
    m_tabs->addTab(m_sharedNameConcepts, tr("Same names"));
    m_tabs->addTab(m_nearestConcepts, tr("Nearest"));
    m_tabs->addTab(m_nearestWords, tr("Words"));
    m_tabs->addTab(m_mentions, tr("Mentions"));
    m_tabs->addTab(m_description, tr("About"));
    connect(m_parents, &Table::rowActivated, this,
            [this](int row) { m_session.navigator.showConcept(QString(m_parentCuis[row])); });
    QPushButton *renameButton = createButton(tr("Rename…"), "renameConcept", this, [this] { renameConcept(); });
    setContentLayout(this, createVBox({createHBox({ExpandingWidget{m_title}, renameButton}), m_subtitle, m_parents,
                                       m_names, createNameControls(), ExpandingWidget{m_tabs}}));
    layout()->setContentsMargins(0, 10, 0, 0);

    connect(m_tabs, &QTabWidget::currentChanged, this, &ConceptDetails::loadCurrentTab);
    connect(&session.project, &ProjectSession::blindModeChanged, this, &ConceptDetails::loadCurrentTab);
    connect(m_sharedNameConcepts, &Table::rowActivated, this,
            [this](int row) { m_session.navigator.showConcept(QString(m_sharedNameCuis[row])); });
    connect(m_nearestConcepts, &Table::rowActivated, this,
            [this](int row) { m_session.navigator.showConcept(QString(m_nearestCuis[row])); });
    connect(m_mentions, &Table::rowActivated, this, [this](int row) {
        m_session.navigator.showLocation(
            {m_occurrences[std::size_t(row)].documentId, m_occurrences[std::size_t(row)].annotation.span});
    });
    showConcept({});
}

QLayout *ConceptDetails::createNameControls()
{
    for (int status = 0; status <= int(NameStatus::Ambiguous); ++status)
        m_status->addItem(getNameStatusLabel(NameStatus(status)));
    connect(m_names, &Table::currentRowChanged, this, [this](int row) {
        for (const Candidate &candidate :
             row < 0 ? std::span<const Candidate>()
                     : m_model->getCandidates(m_model->getConceptNames(m_conceptId)[std::size_t(row)])) {
            if (candidate.conceptId == m_conceptId)
                m_status->setCurrentIndex(int(candidate.status));
        }
    });
    connect(m_status, &QComboBox::activated, this, [this](int status) {
        editName(tr("Changed the status of a name of %1"), [status](ModelEditor &editor, ConceptId id, NameId name) {
            editor.setNameStatus(id, name, NameStatus(status));
        });
    });
    QPushButton *removeButton = createButton(tr("Remove name"), "removeName", this, [this] {
        editName(tr("Removed a name from %1"), &ModelEditor::removeName);
    });
    return createHBox({ExpandingWidget{m_status}, removeButton,
                       createButton(tr("Add name…"), "addName", this, [this] { addName(); })});
}

void ConceptDetails::showConcept(const QString &cui)
{
    m_model = m_session.model.getModel();
    m_conceptId = m_model ? m_model->findConcept(cui) : noId;
    setEnabled(m_conceptId != noId);
    m_title->setText(m_conceptId == noId ? tr("Select a concept") : toQString(m_model->getDisplayName(m_conceptId)));
    m_subtitle->clear();
    m_description->clear();
    if (m_conceptId != noId) {
        const auto exampleCount = int(m_model->getTraining(m_conceptId).trainCount);
        m_subtitle->setText(
            formatConceptSummary(*m_model, m_conceptId) + " · " +
            (exampleCount == 0 ? tr("untrained") : tr("trained on %Ln example(s)", nullptr, exampleCount)));
        m_description->setPlainText(formatConceptDetails(*m_model, m_conceptId));
    }
    showNames();
    showParents();
    loadCurrentTab();
}

void ConceptDetails::showParents()
{
    QList<QList<Cell>> rows;
    m_parentCuis.clear();
    if (m_conceptId != noId) {
        const Hierarchy &hierarchy = m_model->getHierarchy();
        for (const Hierarchy::Node parent : hierarchy.getParents(hierarchy.find(m_model->getCui(m_conceptId))))
            rows.append({getConceptName(m_model.get(), m_parentCuis.emplace_back(toQString(hierarchy.getId(parent))))});
    }
    m_parents->setRows(rows);
    m_parents->setVisible(!rows.isEmpty());
}

void ConceptDetails::showNames()
{
    QList<QList<Cell>> nameRows;
    QList<QList<Cell>> sharedNameRows;
    m_sharedNameCuis.clear();
    for (const NameId name : m_conceptId == noId ? std::span<const NameId>() : m_model->getConceptNames(m_conceptId)) {
        Cell status = Cell::createMuted(tr("unlinked"));
        for (const Candidate &candidate : m_model->getCandidates(name)) {
            if (candidate.conceptId == m_conceptId) {
                status = getNameStatusLabel(candidate.status);
            } else {
                sharedNameRows.append(
                    {toQString(m_model->getDisplayName(candidate.conceptId)), m_model->getReadableName(name)});
                m_sharedNameCuis.append(toQString(m_model->getCui(candidate.conceptId)));
            }
        }
        nameRows.append(
            {m_model->getReadableName(name), status, Cell::fromCount(qint64(m_model->getCandidates(name).size()))});
    }
    m_names->setRows(nameRows);
    m_names->setCurrentRow(0);
    m_sharedNameConcepts->setRows(sharedNameRows);
}

void ConceptDetails::loadCurrentTab()
{
    m_searchJob.cancel();
    for (Table *table : {m_nearestConcepts, m_nearestWords, m_mentions}) {
        table->setRows({});
        table->setEmptyText({});
    }
    auto *table = qobject_cast<Table *>(m_tabs->currentWidget());
    if (m_conceptId == noId || !table || table == m_sharedNameConcepts)
        return;
    if (table == m_mentions) {
        const auto searchMentions = [cui = toQString(m_model->getCui(m_conceptId))](const Project &project,
                                                                                    const Progress &progress) {
            return findConceptMentions(project, cui, maxListedMentionCount, progress);
        };
        return m_searchJob.start(tr("Searching notes"), m_session.project.bindProjectConnection(searchMentions),
                                 [this](std::vector<Occurrence> occurrences) {
                                     m_occurrences = std::move(occurrences);
                                     showMentions();
                                 });
    }
    const bool isWordSearch = table == m_nearestWords;
    const auto searchNeighbors = [model = m_model, id = m_conceptId, isWordSearch](const Progress &progress) {
        return (isWordSearch ? findNearestWords : findNearestConcepts)(*model, id, maxNeighborCount, progress);
    };
    m_searchJob.start({}, searchNeighbors, [this, table, isWordSearch](const Neighbors &neighbors) {
        QList<QList<Cell>> rows;
        m_nearestCuis.clear();
        for (const auto &[id, similarity] : neighbors) {
            rows.append(
                {toQString(isWordSearch ? std::string(m_model->getTables().words[id]) : m_model->getDisplayName(id)),
                 Cell::createBar(similarity, 3)});
            if (!isWordSearch)
                m_nearestCuis.append(toQString(m_model->getCui(id)));
        }
        table->setEmptyText(tr("It has no neighbours until it has been trained."));
        table->setRows(rows);
    });
}

void ConceptDetails::showMentions()
{
    QList<QList<Cell>> rows;
    for (const Occurrence &occurrence : m_occurrences) {
        rows.append({occurrence.documentName, occurrence.leftContext, occurrence.text, occurrence.rightContext});
        rows.last()[0].icon = theme::createIcon(toVerdictCode(occurrence.annotation.verdict), theme::getMutedColor());
        rows.last()[2].isBold = true;
    }
    m_mentions->setEmptyText(tr("It is not linked in any of the open notes."));
    m_mentions->setRows(rows);
}

void ConceptDetails::editName(const QString &summary,
                              const std::function<void(ModelEditor &, ConceptId, NameId)> &applyEdit)
{
    if (m_names->getCurrentRow() < 0)
        return;
    const NameId name = m_model->getConceptNames(m_conceptId)[std::size_t(m_names->getCurrentRow())];
    m_session.model.changeModel(
        tr("Changing the model"),
        [applyEdit, name, id = m_conceptId,
         changeSummary = summary.arg(toQString(m_model->getCui(m_conceptId)))](ModelEditor &editor, const Progress &) {
            applyEdit(editor, id, name);
            return changeSummary;
        });
}

void ConceptDetails::addName()
{
    const QString name = askForText(this, tr("Another name for %1").arg(m_title->text())).value_or(QString());
    if (name.isEmpty())
        return;
    m_session.model.changeModel(tr("Changing the model"),
                                [name, id = m_conceptId](ModelEditor &editor, const Progress &) {
                                    addRawName(editor, id, name, NameStatus::Automatic);
                                    return tr("Added a name to %1").arg(toQString(editor.getWorkingCopy().getCui(id)));
                                });
}

void ConceptDetails::renameConcept()
{
    const QString name = askForText(this, tr("The name to show for this concept"), m_title->text()).value_or(QString());
    if (name.isEmpty() || name == m_title->text())
        return;
    m_session.model.changeModel(
        tr("Changing the model"), [name, id = m_conceptId](ModelEditor &editor, const Progress &) {
            editor.setConceptDetails(id, name.toStdString(), editor.getWorkingCopy().getDescription(id));
            return tr("Renamed %1").arg(toQString(editor.getWorkingCopy().getCui(id)));
        });
}

} // namespace catscope
