#include "ui/model_widgets/concept_picker.h"

#include "ui/model_widgets/concept_text.h"
#include "ui/model_widgets/type_combo_box.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace catscope {

QStringList getAlternativeCandidates(const Model *model, const MentionExplanation *mention, const QString &excludedCui)
{
    std::vector<CandidateScore> candidates = mention ? mention->candidates : std::vector<CandidateScore>();
    std::ranges::stable_sort(candidates, std::greater(), [](const CandidateScore &candidate) {
        return std::isnan(candidate.score) ? 0 : candidate.score;
    });
    QStringList cuis;
    for (const CandidateScore &candidate : candidates)
        cuis.append(toQString(model->getCui(candidate.conceptId)));
    cuis.removeAll(excludedCui);
    return cuis;
}

ConceptPicker::ConceptPicker(Session &session, DocumentLocation location, QString spanText, QStringList candidateCuis,
                             QWidget *parent)
    : QDialog(parent), m_session(session), m_spanText(std::move(spanText)), m_candidateCuis(std::move(candidateCuis)),
      m_semanticSearch(session, location), m_queryEdit(createLineEdit(tr("Search by name or id"), "conceptQuery")),
      m_table(new Table("offers", tr("Concepts"),
                        {{tr("Concept")}, {tr("Type"), 20}, {tr("Id"), 11}, {tr("Found by"), 18}})),
      m_details(new QPlainTextEdit),
      m_synonymCheckBox(new QCheckBox(tr("Also add these words to the model as a &synonym")))
{
    setWindowTitle(tr("Choose a concept"));
    m_queryEdit->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_table->forwardNavigationKeysFrom(m_queryEdit);
    m_details->setObjectName("conceptDetails");
    m_details->setAccessibleName(tr("About the concept"));
    m_details->setReadOnly(true);
    m_details->setTabChangesFocus(true);
    m_details->setFixedHeight(fontMetrics().height() * 7);
    m_synonymCheckBox->setObjectName("addSynonym");
    QPushButton *newConceptButton = createButton(tr("&New concept…"), "newConcept", this, [this] { createConcept(); });
    for (QWidget *modelDependentWidget : std::initializer_list<QWidget *>{newConceptButton, m_synonymCheckBox})
        modelDependentWidget->setEnabled(session.model.getModel() != nullptr);
    setContentLayout(this,
                     createVBox({createLabel(tr("What does “%1” mean here?").arg(m_spanText.simplified().left(80)),
                                             TextStyle::Heading),
                                 m_queryEdit, ExpandingWidget{m_table}, m_details, m_synonymCheckBox,
                                 createHBox({newConceptButton, createDialogButtons(this, tr("Link"))})}),
                     16);
    resize(780, 560);

    connect(m_queryEdit, &QLineEdit::textChanged, this, &ConceptPicker::updateResults);
    connect(&session.model, &ModelSession::conceptSearchChanged, this, &ConceptPicker::updateResults);
    connect(&m_semanticSearch, &SemanticSearch::resultsReady, this, [this] {
        const int selectedRow = m_table->getCurrentRow(); // Semantic results are appended, so the row stays valid.
        updateResults();
        m_table->setCurrentRow(std::max(selectedRow, 0));
    });
    connect(m_table, &Table::currentRowChanged, this, &ConceptPicker::showDetails);
    connect(m_table, &Table::rowActivated, this, &ConceptPicker::accept);
    session.notifier.runReportingErrors([&] { m_study = loadStudyDefinition(session.project.getProject()); });
    updateResults();
    m_queryEdit->setFocus();
}

void ConceptPicker::updateResults()
{
    constexpr std::size_t maxResultCount = 60;
    const QString query = m_queryEdit->text().trimmed();
    const auto suggester = m_session.model.getSuggester();
    const auto isAllowed = [&](const QString &cui) { return !suggester || suggester->isAllowed(cui); };
    m_results.clear();
    for (const QString &cui : query.isEmpty() ? m_candidateCuis : QStringList()) {
        if (isAllowed(cui))
            m_results.push_back({cui, tr("the model’s candidate")});
    }
    if (const auto &searchIndex = m_session.model.getConceptSearch()) {
        const Model &model = searchIndex->getModel();
        for (const ConceptMatch &match :
             searchIndex->find(query.isEmpty() ? m_spanText.left(200) : query, maxResultCount,
                               [&](ConceptId id) { return isAllowed(toQString(model.getCui(id))); })) {
            const QString cui = toQString(model.getCui(match.conceptId));
            if (std::ranges::count(m_results, cui, &SearchResult::cui) == 0)
                m_results.push_back({cui, match.name == noId ? tr("its id") : model.getReadableName(match.name)});
        }
    } else if (!m_session.model.getModel() && !query.isEmpty()) {
        m_results.push_back({query, tr("the id as typed")});
    }
    std::ranges::stable_partition(
        m_results, [this](const SearchResult &result) { return !m_study.findSetIndices(result.cui).isEmpty(); });
    for (const QString &cui : m_semanticSearch.findNearestCuis(query)) {
        if (std::ranges::count(m_results, cui, &SearchResult::cui) == 0)
            m_results.push_back({cui, tr("its meaning")});
    }

    const ModelPtr model = m_session.model.getModel();
    QList<QList<Cell>> rows;
    for (const SearchResult &result : m_results)
        rows.append({m_session.model.getConceptName(result.cui),
                     model ? formatTypeNames(*model, model->findConcept(result.cui)) : QString(), result.cui,
                     Cell::createMuted(result.matchDescription)});
    m_table->setEmptyText(!model ? tr("No model is open. Type the concept’s id.")
                          : !m_session.model.getConceptSearch()
                              ? tr("Preparing the search…")
                              : tr("Nothing found. Try other words, or add a new concept."));
    m_table->setRows(rows);
    m_table->setCurrentRow(0);
    showDetails();
}

void ConceptPicker::showDetails()
{
    const auto row = std::size_t(m_table->getCurrentRow());
    const ModelPtr model = m_session.model.getModel();
    const ConceptId id = model && row < m_results.size() ? model->findConcept(m_results[row].cui) : noId;
    m_details->setPlainText(id == noId ? QString() : formatConceptDetails(*model, id));
    findChild<QPushButton *>("accept")->setEnabled(row < m_results.size());
}

void ConceptPicker::accept()
{
    if (const auto row = std::size_t(m_table->getCurrentRow()); row < m_results.size()) {
        m_selection = {m_results[row].cui, m_synonymCheckBox->isChecked()};
        QDialog::accept();
    }
}

void ConceptPicker::createConcept()
{
    const ModelPtr model = m_session.model.getModel();
    if (!model)
        return;
    int cuiNumber = 1;
    while (model->findConcept(u"LOCAL%1"_s.arg(cuiNumber)) != noId)
        ++cuiNumber;

    QDialog dialog(this);
    dialog.setWindowTitle(tr("New concept"));
    QLineEdit *nameEdit = createLineEdit(tr("Name"), "newName",
                                         m_queryEdit->text().isEmpty() ? m_spanText.simplified() : m_queryEdit->text());
    QLineEdit *cuiEdit = createLineEdit(tr("Id"), "newCui", u"LOCAL%1"_s.arg(cuiNumber));
    QLineEdit *descriptionEdit = createLineEdit(tr("Optional"), "newDescription");
    auto *typeComboBox = new TypeComboBox("newType", {}, tr("No type"));
    typeComboBox->loadTypes(model.get());
    QLabel *errorLabel = createLabel({}, TextStyle::Muted);
    auto *form = new QFormLayout;
    form->addRow(tr("&Name"), nameEdit);
    form->addRow(tr("&Id"), cuiEdit);
    form->addRow(tr("&Type"), typeComboBox);
    form->addRow(tr("&Description"), descriptionEdit);
    setContentLayout(&dialog, createVBox({form, errorLabel, createDialogButtons(&dialog, tr("Add and link"))}), 16);
    dialog.setMinimumWidth(420);
    const auto validateInput = [&] {
        const bool isDuplicateCui = model->findConcept(cuiEdit->text().trimmed()) != noId;
        const bool isValidCui = isSingleConcept(cuiEdit->text().trimmed()) && !cuiEdit->text().contains(',') &&
                                !cuiEdit->text().startsWith(toQString(typeEntryPrefix));
        errorLabel->setText(isDuplicateCui ? tr("The model already has a concept with this id.")
                            : !isValidCui  ? tr("An id cannot be empty or contain a comma, | or +.")
                                           : QString());
        dialog.findChild<QPushButton *>("accept")->setEnabled(!isDuplicateCui && isValidCui &&
                                                              !nameEdit->text().trimmed().isEmpty());
    };
    connect(nameEdit, &QLineEdit::textChanged, &dialog, validateInput);
    connect(cuiEdit, &QLineEdit::textChanged, &dialog, validateInput);
    if (dialog.exec() == Accepted) {
        m_selection = {
            cuiEdit->text().trimmed(),  m_synonymCheckBox->isChecked(), true,
            nameEdit->text().trimmed(), descriptionEdit->text(),        typeComboBox->getSelectedType().value_or(noId)};
        QDialog::accept();
    }
}

std::optional<QString> askForConcept(Session &session, DocumentLocation location, const QString &spanText,
                                     const QStringList &candidateCuis, QWidget *parent)
{
    ConceptPicker picker(session, location, spanText, candidateCuis, parent);
    if (picker.exec() != QDialog::Accepted)
        return std::nullopt;
    const ConceptSelection selection = picker.getSelection();
    if (!selection.isNew && !selection.addsSynonym)
        return selection.cui;
    session.model.changeModel(
        ConceptPicker::tr("Changing the model"), [selection, spanText](ModelEditor &editor, const Progress &) {
            const ConceptId id = editor.addConcept(selection.cui.toStdString());
            if (selection.isNew) {
                editor.setConceptDetails(id, selection.name.toStdString(), selection.description.toStdString());
                editor.setConceptTypes(id, selection.type == noId ? QList<TypeId>() : QList{selection.type});
                addRawName(editor, id, selection.name, NameStatus::Primary);
            }
            if (selection.addsSynonym)
                addRawName(editor, id, spanText, NameStatus::Automatic);
            return (selection.isNew ? ConceptPicker::tr("Added the concept %1")
                                    : ConceptPicker::tr("Added a synonym to %1"))
                .arg(selection.cui);
        });
    return selection.cui;
}

} // namespace catscope
