#include "ui/workspaces/study/study_results_page.h"

#include "core/services/output_guard.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/patient_evidence_view.h"

#include <QDir>

namespace catscope {
namespace {

constexpr int firstSetColumn = 2;
enum PatientFilter : std::uint8_t { AllPatients, PositiveForAny, NegativeForAll, PositiveForFirstSet };

} // namespace

StudyResultsPage::StudyResultsPage(StudySession &study)
    : StudyPage(
          study, tr("Results"),
          tr("One row for every patient. Reviewers’ answers override the model. Select a cell to see its evidence.")),
      m_searchEdit(createLineEdit(tr("Find a patient"), "resultSearch")),
      m_filterBox(createComboBox(tr("Patients to show"), "patientFilter")),
      m_countLabel(createCaption({}, TextStyle::Muted, "patientCount")), m_tableContainer(createPanel(createVBox({}))),
      m_evidenceLabel(createLabel({}, TextStyle::Bold, "patientEvidenceTitle")),
      m_evidenceView(new PatientEvidenceView(study, "patientEvidence"))
{
    m_searchEdit->addAction(theme::createIcon("search"), QLineEdit::LeadingPosition);
    m_searchEdit->setClearButtonEnabled(true);
    m_filterBox->setMinimumContentsLength(22);
    QBoxLayout *pageLayout =
        createVBox({createExportButtons(), createHBox({m_searchEdit, m_filterBox, m_countLabel, Stretch()}),
                    m_tableContainer, m_evidenceLabel, m_evidenceView});
    pageLayout->setStretchFactor(m_tableContainer, 3);
    pageLayout->setStretchFactor(m_evidenceView, 2);
    setContentLayout(this, pageLayout);
    setInitialFocus(this, m_searchEdit);
    connect(m_searchEdit, &QLineEdit::textChanged, this, &StudyResultsPage::showRows);
    connect(m_filterBox, &QComboBox::currentIndexChanged, this, &StudyResultsPage::showRows);
    connect(&getSession().project, &ProjectSession::edited, this, [this] { m_isExported = false; });
    connect(&getSession().project, &ProjectSession::projectChanged, this, [this] { m_isExported = false; });
}

QLayout *StudyResultsPage::createExportButtons()
{
    QPushButton *tableButton = createButton(tr("Export the patient &table…"), "exportPatientTable", this, [this] {
        exportResult(&StudyOutputPaths::patientTable, tr("Export the patient table"), "patients.xlsx",
                     tr("Tables (*.xlsx *.csv)"));
    });
    tableButton->setToolTip(tr("XLSX or CSV, by the suffix of the name. It has all patients, whatever is shown here."));
    QPushButton *reportButton = createButton(tr("Export the re&port…"), "exportStudyReport", this, [this] {
        exportResult(&StudyOutputPaths::report, tr("Export the report"), "report.html", tr("Web pages (*.html)"));
    });
    reportButton->setToolTip(tr("The model, sets, rule, sample, agreement and scores. It has no text of the notes."));
    QPushButton *mentionsButton = createButton(tr("Export the &mentions…"), "exportMentionTable", this, [this] {
        exportResult(&StudyOutputPaths::mentionTable, tr("Export the mentions"), "mentions.csv", tr("Tables (*.csv)"));
    });
    mentionsButton->setToolTip(tr("One row for each mention, in the columns of OMOP’s NOTE_NLP. It quotes the notes."));
    return createHBox({markPrimary(tableButton), reportButton, mentionsButton, Stretch()});
}

StudyStepStatus StudyResultsPage::getStatus() const
{
    if (m_isExported)
        return {StudyStepStatus::Done, tr("Exported"),
                tr("Hand over the table together with the report, which says how it was made and how accurate it is.")};
    const Validation *validation = getStudy().getValidation();
    return {StudyStepStatus::Pending, tr("%Ln patient(s)", nullptr, int(getOverview().table.rows.size())),
            validation && countReviewedPatients(*validation) > 0
                ? tr("Export the patient table for the statistician, and the report with its accuracy.")
                : tr("You can export the table now, but its accuracy is unknown until you have done steps 3 to 5.")};
}

void StudyResultsPage::refresh()
{
    if (m_shownOverview == getStudy().getOverview())
        return;
    m_shownOverview = getStudy().getOverview();
    QStringList setNames;
    for (const ConceptSet &set : m_shownOverview->table.definition.conceptSets)
        setNames.append(set.name);
    m_hiddenCells.clear();
    for (std::size_t patientIndex = 0; patientIndex < m_shownOverview->table.rows.size(); ++patientIndex) {
        for (qsizetype setIndex = 0; setIndex < setNames.size(); ++setIndex)
            m_hiddenCells.push_back(getStudy().isCellHidden(patientIndex, setIndex));
    }
    if (std::exchange(m_setNames, setNames) != setNames || !m_table)
        rebuildTable();
    showRows();
}

bool StudyResultsPage::isCellHidden(std::size_t patientIndex, qsizetype setIndex) const
{
    return m_hiddenCells[patientIndex * std::size_t(m_setNames.size()) + std::size_t(setIndex)];
}

void StudyResultsPage::rebuildTable()
{
    constexpr qsizetype maxStretchedSetCount = 5;
    QList<Column> columns{{tr("Patient"), 16}, {tr("Notes"), 6, true}};
    const QSignalBlocker signalBlocker(m_filterBox);
    m_filterBox->clear();
    m_filterBox->addItems({tr("All patients"), tr("Positive for any set"), tr("Negative for all sets")});
    for (const QString &name : std::as_const(m_setNames)) {
        columns.append({name, m_setNames.size() > maxStretchedSetCount ? 20 : 0});
        m_filterBox->addItem(tr("Positive for %1").arg(name));
    }
    delete m_table;
    m_table = new Table("patientTable", tr("Patient table"), columns);
    m_table->setSelectionBehavior(Table::SelectItems);
    m_table->enableSorting();
    m_table->forwardNavigationKeysFrom(m_searchEdit);
    m_tableContainer->layout()->addWidget(m_table);
    setTabOrder(m_filterBox, m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &StudyResultsPage::showEvidence);
    connect(m_table, &Table::rowActivated, this, [this](int row) {
        if (!m_evidenceView->getShownRows().empty())
            return m_evidenceView->setFocus();
        getStudy().openPatient(m_shownOverview->table.rows[m_patientIndices[std::size_t(row)]].patient);
    });
}

bool StudyResultsPage::matchesFilter(std::size_t patientIndex) const
{
    const PatientRow &row = m_shownOverview->table.rows[patientIndex];
    if (const QString text = m_searchEdit->text().trimmed();
        !text.isEmpty() && !getPatientLabel(row.patient).contains(text, Qt::CaseInsensitive))
        return false;
    const int filter = m_filterBox->currentIndex();
    for (qsizetype setIndex = 0; filter != AllPatients && setIndex < m_setNames.size(); ++setIndex) {
        const bool isCellPositive = row.cells[std::size_t(setIndex)].isPositive;
        if (filter == NegativeForAll && (isCellPositive || isCellHidden(patientIndex, setIndex)))
            return false;
        if (isCellPositive && !isCellHidden(patientIndex, setIndex) &&
            (filter == PositiveForAny || filter == PositiveForFirstSet + setIndex))
            return true;
    }
    return filter == AllPatients || filter == NegativeForAll;
}

void StudyResultsPage::showRows()
{
    if (!m_table)
        return;
    const auto previousRow = std::size_t(m_table->getCurrentRow());
    const std::size_t previousPatient = previousRow < m_patientIndices.size() ? m_patientIndices[previousRow] : 0;
    const std::size_t patientCount = m_shownOverview->table.rows.size();
    m_patientIndices.clear();
    for (std::size_t patientIndex = 0; patientIndex < patientCount; ++patientIndex) {
        if (matchesFilter(patientIndex))
            m_patientIndices.push_back(patientIndex);
    }
    m_table->setEmptyText(patientCount == 0 ? tr("Waiting for the notes to be linked…")
                                            : tr("No patient matches. Change the search or the filter."));
    m_table->setRows(m_patientIndices.size(),
                     [this](int row, int column) { return createCell(m_patientIndices[std::size_t(row)], column); });
    m_countLabel->setText(tr("%L1 of %Ln patient(s)", nullptr, int(patientCount)).arg(m_patientIndices.size()));
    const auto position = std::ranges::find(m_patientIndices, previousPatient);
    m_table->setCurrentRow(position == m_patientIndices.end() ? 0 : int(position - m_patientIndices.begin()));
    showEvidence();
}

Cell StudyResultsPage::createCell(std::size_t patientIndex, int column) const
{
    const PatientRow &row = m_shownOverview->table.rows[patientIndex];
    if (column < firstSetColumn)
        return column == 0 ? Cell(getPatientLabel(row.patient)) : Cell::fromCount(row.documentCount);
    if (isCellHidden(patientIndex, column - firstSetColumn))
        return Cell::createMuted(tr("hidden until reviewed"));
    const PatientCell &patientCell = row.cells[std::size_t(column - firstSetColumn)];
    QStringList parts{patientCell.isPositive ? tr("Yes") : tr("No")};
    const int mentionCount = patientCell.evidenceCount + patientCell.otherMentionCount;
    if (mentionCount > 0)
        parts.append(tr("%Ln mention(s)", nullptr, mentionCount));
    if (patientCell.answer == PatientAnswer::Unclear && patientCell.basis != CellBasis::Disputed)
        parts.append(tr("Answered as unclear"));
    else if (patientCell.basis != CellBasis::Model)
        parts.append(getBasisLabel(patientCell.basis));
    Cell cell(parts.join(u" · "_s));
    cell.isBold = patientCell.isPositive;
    cell.isMuted = !patientCell.isPositive;
    cell.sortValue = (patientCell.isPositive ? 1 : -1) + double(mentionCount) / (mentionCount + 1);
    return cell;
}

void StudyResultsPage::showEvidence()
{
    const auto row = std::size_t(m_table->getCurrentRow());
    if (row >= m_patientIndices.size()) {
        m_evidenceLabel->setText(tr("Evidence"));
        return m_evidenceView->showMessage(tr("Select a cell to see its evidence."));
    }
    const PatientKey &patient = m_shownOverview->table.rows[m_patientIndices[row]].patient;
    const int selectedSetIndex = m_table->currentIndex().column() - firstSetColumn;
    m_evidenceLabel->setText(
        selectedSetIndex < 0
            ? tr("Evidence for patient %1").arg(getPatientLabel(patient))
            : tr("Evidence for patient %1: %2").arg(getPatientLabel(patient), m_setNames[selectedSetIndex]));
    QList<qsizetype> setIndices;
    for (qsizetype setIndex = 0; setIndex < m_setNames.size(); ++setIndex) {
        if ((selectedSetIndex < 0 || selectedSetIndex == setIndex) && !isCellHidden(m_patientIndices[row], setIndex))
            setIndices.append(setIndex);
    }
    if (setIndices.isEmpty())
        m_evidenceView->showMessage(
            tr("Blind review hides the model’s links until this patient is reviewed and adjudicated. You can "
               "turn it off in step 3 or in the project’s settings."));
    else
        m_evidenceView->showEvidence(patient, setIndices);
}

void StudyResultsPage::exportResult(QString StudyOutputPaths::*member, const QString &title,
                                    const QString &defaultFileName, const QString &filter)
{
    const QString path = askForOutputPath(this, title, defaultFileName, filter);
    if (path.isEmpty())
        return;
    StudyOutputPaths paths;
    paths.*member = path;
    const auto task = [path, paths, packPath = getSession().project.getSettings().model.path,
                       loadData = getStudy().createDataLoader()](const Project &project, const Progress &progress) {
        checkOutputPath(path, {project.getPath(), packPath});
        writeStudyResults(project, loadData(project, progress.createSubrange(0, 0.3)), paths,
                          progress.createSubrange(0.3, 1));
        return true;
    };
    getSession().jobRunner.start(
        {tr("Exporting"), this}, getSession().project.bindProjectConnection(task), [this, path](bool) {
            getSession().notifier.postStatus(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
            m_isExported = true;
            getStudy().notifyChanged();
        });
}

} // namespace catscope
