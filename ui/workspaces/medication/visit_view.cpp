#include "ui/workspaces/medication/visit_view.h"

#include "core/io/date_parser.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/medication/timeline.h"

#include <QCompleter>
#include <QStringListModel>

namespace catscope {

using namespace medication;

namespace {

enum DrugColumn : std::uint8_t { DrugName, WasPrescribed, Probability, Change };

QString formatCodeLabel(const Code &code)
{
    return code.name.isEmpty() ? code.id : u"%1 · %2"_s.arg(code.name, code.id);
}

} // namespace

VisitView::VisitView(JobRunner &jobs)
    : m_recommendationJob(jobs, this), m_completionModel(new QStringListModel(this)),
      m_resetButton(createButton(tr("As recorded"), "resetDiagnoses", this, [this] { showVisit(); })),
      m_timeline(new Timeline),
      m_diagnosesTable(new Table("visitDiagnoses", tr("Diagnoses"), {{tr("Diagnoses: untick one to do without it")}})),
      m_drugsTable(
          new Table("rankedDrugs", tr("Ranked drugs"),
                    {{tr("Drug"), 0, false, tr("Those in bold are recommended: their probability is over 0.3.")},
                     {tr("Given"), 9},
                     {tr("Probability"), 13, true},
                     {tr("Change"), 10, true, tr("Since the diagnoses were changed.")}})),
      m_attributionsTable(
          new Table("drugReasons", tr("What moved the drug"),
                    {{tr("Diagnosis or earlier visit")},
                     {tr("Effect"), 10, true, tr("The probability, less what it would be without this.")}}))
{
    m_diagnosesTable->setEmptyText(tr("This visit has no diagnosis."));
    auto *completer = new QCompleter(m_completionModel, this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_addDiagnosisEdit->setCompleter(completer);
    // Queued, as the completer would write its text into the field again afterwards.
    connect(completer, qOverload<const QString &>(&QCompleter::activated), this, &VisitView::addDiagnosis,
            Qt::QueuedConnection);
    connect(m_addDiagnosisEdit, &QLineEdit::returnPressed, this, [this] { addDiagnosis(m_addDiagnosisEdit->text()); });
    connect(m_timeline, &Timeline::currentIndexChanged, this, &VisitView::showVisit);
    connect(m_diagnosesTable, &Table::rowCheckStateChanged, this, [this](int row, bool isChecked) {
        isChecked ? m_checkedDiagnoses.push_back(m_listedDiagnoses[row])
                  : void(std::erase(m_checkedDiagnoses, m_listedDiagnoses[row]));
        requestRecommendation();
    });
    connect(m_drugsTable, &Table::currentRowChanged, this, [this](int row) {
        m_selectedDrug = row < 0 ? m_selectedDrug : m_rankedDrugs[row];
        showAttributions();
    });
    m_attributionsHeading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout *columnsLayout = createHBox({});
    columnsLayout->setSpacing(14);
    columnsLayout->addLayout(
        createVBox({ExpandingWidget{m_diagnosesTable}, createHBox({ExpandingWidget{m_addDiagnosisEdit}, m_resetButton}),
                    m_attributionsHeading, ExpandingWidget{m_attributionsTable}}),
        4);
    columnsLayout->addWidget(m_drugsTable, 5);
    setContentLayout(this, createVBox({m_headingLabel, m_timeline, ExpandingWidget{createPanel(columnsLayout)}}));
}

void VisitView::setState(const MedicationState &state)
{
    showPatient(nullptr);
    m_state = state;
    QStringList lines;
    if (state.displayedCohort)
        std::ranges::transform(state.displayedCohort->codeLists[Diagnosis].codes, std::back_inserter(lines),
                               formatCodeLabel);
    m_completionModel->setStringList(lines);
    m_addDiagnosisEdit->setEnabled(state.recommender != nullptr);
    m_drugsTable->setColumnHidden(Probability, !state.recommender);
    m_drugsTable->setEmptyText(state.recommender ? QString() : tr("This visit has no drug."));
    m_attributionsTable->setEmptyText(state.recommender ? tr("There is no diagnosis and no earlier visit.")
                                                        : tr("Train or open a model to rank the drugs."));
}

QString VisitView::joinDisplayNames(CodeKind kind, const CodeSet &codes) const
{
    QStringList names;
    for (const int codeIndex : codes)
        names.append(getCode(kind, codeIndex).getDisplayName());
    return names.join(", ");
}

void VisitView::showPatient(const Patient *patient)
{
    m_patient = patient;
    std::vector<Timeline::Marker> markers;
    int selectedVisit = patient ? int(patient->visits.size()) - 1 : -1;
    for (int i = 0; patient && i < std::ssize(patient->visits); ++i) {
        const VisitCodes &visit = patient->visits[i];
        QStringList lines{formatIsoDate(patient->timestamps[i]),
                          joinDisplayNames(Diagnosis, visit[Diagnosis]).left(400),
                          joinDisplayNames(Drug, visit[Drug]).left(400)};
        lines.removeAll(QString());
        markers.push_back({patient->timestamps[i], lines.first(), lines.join('\n'), !visit[Drug].empty()});
        selectedVisit = visit[Drug].empty() ? selectedVisit : i;
    }
    m_timeline->setMarkers(std::move(markers), selectedVisit);
    if (!patient)
        showVisit();
}

void VisitView::showVisit()
{
    const int visit = m_timeline->getCurrentIndex();
    m_recordedCodes = m_patient ? m_patient->visits[visit] : VisitCodes();
    m_checkedDiagnoses = m_listedDiagnoses = m_recordedCodes[Diagnosis];
    m_recommendation = {};
    m_baselineProbabilities.clear();
    m_selectedDrug = -1;
    m_headingLabel->setText(!m_patient ? QString()
                                       : tr("Visit %L1 of %L2, on %3")
                                             .arg(visit + 1)
                                             .arg(m_patient->visits.size())
                                             .arg(formatIsoDate(m_patient->timestamps[visit])));
    showDiagnoses();
    showDrugs();
    requestRecommendation();
}

void VisitView::addDiagnosis(const QString &text)
{
    if (!m_patient || text.trimmed().isEmpty())
        return;
    const QStringList lines = m_completionModel->stringList();
    int addedCode = std::max(int(lines.indexOf(text)),
                             m_state.displayedCohort->codeLists[Diagnosis].findIndex(text.simplified().toUpper()));
    if (addedCode < 0)
        addedCode = int(lines.indexOf(lines.filter(text.trimmed(), Qt::CaseInsensitive).value(0)));
    if (addedCode < 0)
        return m_addDiagnosisEdit->selectAll();
    m_addDiagnosisEdit->clear();
    for (CodeSet *codes : {&m_listedDiagnoses, &m_checkedDiagnoses}) {
        if (std::ranges::count(*codes, addedCode) == 0)
            codes->push_back(addedCode);
    }
    showDiagnoses();
    requestRecommendation();
}

void VisitView::requestRecommendation()
{
    m_recommendationJob.cancel();
    std::ranges::sort(m_checkedDiagnoses);
    m_resetButton->setEnabled(m_checkedDiagnoses != m_recordedCodes[Diagnosis]);
    if (!m_patient || !m_state.recommender)
        return;
    const auto task = [state = m_state,
                       recordedInput = m_patient->getPredictionInput(std::size_t(m_timeline->getCurrentIndex())),
                       diagnoses = m_checkedDiagnoses](const Progress &progress) {
        return std::pair(state.recommender->recommendDrugs({recordedInput.previousVisits, diagnoses}, progress),
                         state.recommender->makePredictor()({&recordedInput, 1}));
    };
    m_recommendationJob.start({}, task, [this](std::pair<Recommendation, std::vector<float>> result) {
        std::tie(m_recommendation, m_baselineProbabilities) = std::move(result);
        showDrugs();
    });
}

void VisitView::showDiagnoses()
{
    m_diagnosesTable->setRows(m_listedDiagnoses.size(), [this](int row, int) {
        const bool isAdded = row >= std::ssize(m_recordedCodes[Diagnosis]);
        Cell cell(isAdded ? tr("Added: %1").arg(formatCodeLabel(getCode(Diagnosis, m_listedDiagnoses[row])))
                          : formatCodeLabel(getCode(Diagnosis, m_listedDiagnoses[row])));
        cell.isChecked = std::ranges::count(m_checkedDiagnoses, m_listedDiagnoses[row]) > 0;
        return cell;
    });
}

void VisitView::showDrugs()
{
    m_drugsTable->setRows({});
    m_rankedDrugs = m_state.recommender ? argsortDescending(m_recommendation.probabilities) : m_recordedCodes[Drug];
    const auto wasPrescribed = [this](int drug) { return std::ranges::binary_search(m_recordedCodes[Drug], drug); };
    if (m_state.recommender) {
        // Prescribed drugs stay listed, however low their probability.
        constexpr std::size_t topDrugCount = 12;
        std::erase_if(m_rankedDrugs, [&, rank = std::size_t(0)](int drug) mutable {
            return ++rank > topDrugCount && m_recommendation.probabilities[drug] <= recommendationThreshold &&
                   !wasPrescribed(drug) && drug != m_selectedDrug;
        });
    }
    m_drugsTable->setColumnHidden(Change, m_checkedDiagnoses == m_recordedCodes[Diagnosis] || !m_state.recommender);
    m_drugsTable->setRows(m_rankedDrugs.size(), [this, wasPrescribed](int row, int column) {
        const int drug = m_rankedDrugs[row];
        const float probability = m_recommendation.probabilities.empty() ? 0 : m_recommendation.probabilities[drug];
        Cell cell = column == DrugName      ? Cell(formatCodeLabel(getCode(Drug, drug)))
                    : column == Probability ? Cell::createBar(probability, 2)
                                            : Cell();
        if (column == Change && !m_baselineProbabilities.empty())
            cell = Cell::fromDelta(probability - m_baselineProbabilities[drug], 2);
        if (column == WasPrescribed && wasPrescribed(drug)) {
            cell.text = tr("Yes");
            cell.icon = theme::createIcon("correct", theme::getPositiveColor());
        }
        cell.isBold = (column == DrugName || column == Probability) && probability > recommendationThreshold;
        return cell;
    });
    const auto selectedEntry = std::ranges::find(m_rankedDrugs, m_selectedDrug);
    if (!m_rankedDrugs.empty())
        m_drugsTable->setCurrentRow(selectedEntry == m_rankedDrugs.end() ? 0
                                                                         : int(selectedEntry - m_rankedDrugs.begin()));
    showAttributions();
}

void VisitView::showAttributions()
{
    const bool hasAttributions = m_selectedDrug >= 0 && !m_recommendation.probabilities.empty();
    QList<QList<Cell>> rows;
    std::map<int, float> effects;
    for (const Recommendation::Attribution *attribution : hasAttributions
                                                              ? m_recommendation.getSortedAttributions(m_selectedDrug)
                                                              : std::vector<const Recommendation::Attribution *>()) {
        const float effect = m_recommendation.getEffect(*attribution, m_selectedDrug);
        QString visitText;
        if (attribution->isVisit) {
            const VisitCodes &visit = m_patient->visits[attribution->index];
            QStringList parts{joinDisplayNames(Diagnosis, visit[Diagnosis]), joinDisplayNames(Drug, visit[Drug])};
            parts.removeAll(QString());
            visitText =
                u"%1: %2"_s.arg(formatIsoDate(m_patient->timestamps[attribution->index]), parts.join("; ").left(400));
            effects[attribution->index] = effect;
        }
        rows.append({attribution->isVisit ? visitText : formatCodeLabel(getCode(Diagnosis, attribution->index)),
                     Cell::fromDelta(effect, 2)});
    }
    m_attributionsHeading->setText(hasAttributions
                                       ? tr("What moved %1").arg(getCode(Drug, m_selectedDrug).getDisplayName())
                                       : tr("What moved the drug"));
    m_attributionsTable->setRows(rows);
    m_timeline->setEffects(effects);
}

} // namespace catscope
