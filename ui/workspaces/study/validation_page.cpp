#include "ui/workspaces/study/validation_page.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/study/patient_evidence_view.h"

#include <QTabWidget>

namespace catscope {
namespace {

QString getMetricExplanation(ValidationMetric metric)
{
    switch (metric) {
    case ValidationMetric::Sensitivity: return ValidationPage::tr("Of the true cases, the share that the model finds");
    case ValidationMetric::Specificity:
        return ValidationPage::tr("Of the non-cases, the share that it leaves unflagged");
    case ValidationMetric::Ppv: return ValidationPage::tr("Of those that it flags, the share that are true cases");
    case ValidationMetric::Npv: return ValidationPage::tr("Of those that it does not flag, the share of non-cases");
    case ValidationMetric::F1: break;
    }
    return ValidationPage::tr("The harmonic mean of sensitivity and PPV");
}

Cell createEstimateCell(const Estimate &estimate)
{
    return estimate.sampleSize > 0 ? Cell(estimate.formatWithInterval()) : Cell::fromDecimal(qQNaN());
}

Cell createAdditionalCountCell(const MetricEstimate &metric)
{
    if (metric.estimate.sampleSize == 0)
        return {};
    if (!metric.additionalPatientCount)
        return Cell::createMuted(ValidationPage::tr("not reachable"));
    return *metric.additionalPatientCount == 0 ? Cell::createMuted(ValidationPage::tr("reached"))
                                               : Cell::fromCount(*metric.additionalPatientCount);
}

} // namespace

ValidationPage::ValidationPage(StudySession &study)
    : StudyPage(study, tr("Validation"),
                tr("How well the model and the rule agree with the reviewers, weighted to all patients, with 95% "
                   "confidence intervals.")),
      m_levelBox(createComboBox(tr("Level"), "validationLevel")),
      m_overviewTable(new Table("validationScores", tr("Scores by concept set"), createOverviewColumns())),
      m_summaryLabel(createLabel({}, TextStyle::Plain, "validationSummary")),
      m_detailTable(
          new Table("validationDetails", tr("Scores of the set"),
                    {{tr("Measure"), 12}, {tr("Meaning")}, {tr("Based on"), 10, true}, {QString(), 30, true}})),
      m_enlargeButton(createButton(tr("Enlarge the sample…"), "enlargeSample", this, [this] { enlargeSample(); })),
      m_errorTable(new Table("validationErrors", tr("The model’s errors"), {{tr("Patient")}, {tr("The model"), 13}})),
      m_evidenceView(new PatientEvidenceView(study, "validationEvidence")), m_tabs(new QTabWidget)
{
    for (const ValidationLevel level : validationLevels)
        m_levelBox->addItem(getLevelLabel(level));
    m_overviewTable->setMaxVisibleRows(5);
    m_detailTable->setMaxVisibleRows(int(validationMetrics.size()));
    m_errorTable->setEmptyText(
        tr("No error among the reviewed patients. In blind review, disputed ones are listed after adjudication."));
    m_tabs->setObjectName("validationTabs");
    m_tabs->setDocumentMode(true);
    for (QLayout *tabLayout : {createVBox({m_detailTable, createHBox({Stretch(), m_enlargeButton}), Stretch()}),
                               createVBox({createSplitter({m_errorTable, m_evidenceView},
                                                          {28 * fontMetrics().horizontalAdvance('0'), 0})})}) {
        m_tabs->addTab(createPanel(tabLayout), tr("Measures"));
        tabLayout->setContentsMargins(0, 8, 0, 0);
    }
    QLabel *levelLabel = createCaption(tr("&Level"));
    levelLabel->setBuddy(m_levelBox);
    setContentLayout(this, createVBox({createHBox({levelLabel, m_levelBox, Stretch()}), m_overviewTable, m_summaryLabel,
                                       ExpandingWidget{m_tabs}}));
    setInitialFocus(this, m_overviewTable);

    connect(m_levelBox, &QComboBox::currentIndexChanged, this, &ValidationPage::refresh);
    connect(m_overviewTable, &Table::currentRowChanged, this, &ValidationPage::showCurrentSet);
    connect(m_detailTable, &Table::currentRowChanged, this, &ValidationPage::updateEnlargeButton);
    connect(m_errorTable, &Table::currentRowChanged, this, &ValidationPage::showEvidence);
    connect(m_errorTable, &Table::rowActivated, this,
            [this](int row) { getStudy().openPatient(m_errorPatients[std::size_t(row)]); });
}

QList<Column> ValidationPage::createOverviewColumns()
{
    QList<Column> columns{{tr("Set")}};
    for (const ValidationMetric metric : validationMetrics)
        columns.append({getMetricLabel(metric), 18, false, getMetricExplanation(metric)});
    return columns;
}

std::optional<StudyStep> ValidationPage::findMissingStep() const
{
    if (const std::optional<StudyStep> step = StudyPage::findMissingStep())
        return step;
    return getStudy().getValidation() ? std::nullopt : std::optional(StudyStep::Sample);
}

StudyStepStatus ValidationPage::getStatus() const
{
    const Validation &validation = *getStudy().getValidation();
    const qint64 reviewedCount = countReviewedPatients(validation);
    if (validation.conceptSets.empty() && !getSession().model.getModel())
        return {StudyStepStatus::Pending, tr("Needs the model"),
                tr("Open the project’s model pack to compute the scores.")};
    if (reviewedCount == 0)
        return {StudyStepStatus::Pending, tr("Awaits reviews"),
                tr("The scores appear once patients are reviewed in step 4.")};
    if (reviewedCount < validation.sample.countPatients())
        return {StudyStepStatus::InProgress, tr("Provisional"),
                tr("These scores are provisional: finish the review of the sample in step 4.")};
    if (getOverview().countDisagreements() > 0)
        return {StudyStepStatus::InProgress, tr("Provisional"),
                tr("These scores use the majority’s answers: adjudicate the disagreements in step 4.")};
    return {StudyStepStatus::Done, tr("Scores are ready"),
            tr("If an interval is too wide, enlarge the sample. Otherwise go on to the results.")};
}

const SetValidation *ValidationPage::getCurrentSet() const
{
    const Validation *validation = getStudy().getValidation();
    const auto row = std::size_t(m_overviewTable->getCurrentRow());
    return validation && row < validation->conceptSets.size() ? &validation->conceptSets[row] : nullptr;
}

ValidationLevel ValidationPage::getLevel() const
{
    return validationLevels.at(std::size_t(m_levelBox->currentIndex()));
}

void ValidationPage::refresh()
{
    const Validation &validation = *getStudy().getValidation();
    QList<QList<Cell>> rows;
    for (const SetValidation &set : validation.conceptSets) {
        rows.append(QList<Cell>{createConceptSetCell(getOverview().data->definition.conceptSets, rows.size())});
        for (const MetricEstimate &metric : set.getLevel(getLevel()).metrics)
            rows.last().append(createEstimateCell(metric.estimate));
    }
    m_detailTable->setHeading(
        3, tr("More patients needed for ± %L1").arg(validation.sample.options.intervalWidth / 2, 0, 'f', 2));
    replaceTableRows(m_overviewTable, rows);
    showCurrentSet();
}

QString ValidationPage::formatReviewState(const SetValidation &set) const
{
    const Validation &validation = *getStudy().getValidation();
    const LevelValidation &level = set.getLevel(getLevel());
    const QString setName = getOverview().data->definition.conceptSets[m_overviewTable->getCurrentRow()].name;
    QStringList sentences{setName + ": " +
                          tr("%L1 of %L2 patients reviewed. True positives: %L3; false positives: %L4; false "
                             "negatives: %L5.")
                              .arg(level.reviewedPatientCount)
                              .arg(validation.sample.countPatients())
                              .arg(level.counts.truePositives)
                              .arg(level.counts.falsePositives)
                              .arg(level.counts.falseNegatives)};
    if (getLevel() != ValidationLevel::Patient && !set.unannotatedPatients.empty())
        return tr("%1: there are no scores at this level, because %Ln patient(s) answered Yes, such as %2, have "
                  "finished "
                  "notes in which no mention is linked. The annotator must link the mentions or reopen the notes.",
                  nullptr, int(set.unannotatedPatients.size()))
            .arg(setName, getPatientLabel(set.unannotatedPatients.front()));
    if (getLevel() != ValidationLevel::Patient && level.reviewedPatientCount < validation.sample.countPatients())
        sentences.append(
            tr("This level counts only patients whose notes are all finished, with every mention linked."));
    if (level.hasUnreviewedStratum)
        sentences.append(tr("The scores are undefined until each group of the sample has a reviewed patient."));
    if (getLevel() == ValidationLevel::Patient && set.unclearPatientCount > 0)
        sentences.append(tr("Left out as unclear: %L1.").arg(set.unclearPatientCount));
    if (validation.trainingPatientCount > 0)
        sentences.append(tr("Left out, as the model has learned from them: %L1.").arg(validation.trainingPatientCount));
    return sentences.join(' ');
}

void ValidationPage::showCurrentSet()
{
    const SetValidation *set = getCurrentSet();
    if (!set)
        return;
    m_summaryLabel->setText(formatReviewState(*set));
    QList<QList<Cell>> rows;
    for (const ValidationMetric metric : validationMetrics) {
        const MetricEstimate &estimate = set->getLevel(getLevel()).getMetric(metric);
        rows.append({getMetricLabel(metric), Cell::createMuted(getMetricExplanation(metric)),
                     Cell::fromCount(estimate.estimate.sampleSize), createAdditionalCountCell(estimate)});
    }
    replaceTableRows(m_detailTable, rows);
    updateEnlargeButton();

    m_errorPatients.clear();
    rows.clear();
    for (const auto &[patients, description] : {std::pair(&set->falsePositivePatients, tr("flags wrongly")),
                                                std::pair(&set->falseNegativePatients, tr("misses"))}) {
        for (const PatientKey &patient : *patients) {
            if (getStudy().isCellHidden(getOverview().data->patientIndices.value(patient),
                                        m_overviewTable->getCurrentRow()))
                continue;
            m_errorPatients.push_back(patient);
            rows.append({getPatientLabel(patient), description});
        }
    }
    m_tabs->setTabText(1, tr("The model’s errors (%L1)").arg(rows.size()));
    replaceTableRows(m_errorTable, rows);
    showEvidence();
}

void ValidationPage::showEvidence()
{
    if (const auto row = std::size_t(m_errorTable->getCurrentRow()); row < m_errorPatients.size())
        m_evidenceView->showEvidence(m_errorPatients[row], {m_overviewTable->getCurrentRow()});
    else
        m_evidenceView->showMessage({});
}

qint64 ValidationPage::getAdditionalPatientCount() const
{
    const SetValidation *set = getCurrentSet();
    const auto row = std::size_t(m_detailTable->getCurrentRow());
    // Until the sample is reviewed, the needed patients may be among its own.
    if (!set || row >= validationMetrics.size() ||
        countReviewedPatients(*getStudy().getValidation()) < getStudy().getValidation()->sample.countPatients())
        return 0;
    return set->getLevel(getLevel()).metrics.at(row).additionalPatientCount.value_or(0);
}

void ValidationPage::updateEnlargeButton()
{
    m_enlargeButton->setEnabled(getAdditionalPatientCount() > 0);
}

void ValidationPage::enlargeSample()
{
    const qint64 additionalCount = getAdditionalPatientCount();
    const SampleOptions options = enlargeSampleOptions(getStudy().getValidation()->sample, additionalCount);
    if (!askForConfirmation(
            this,
            tr("Add about %Ln patient(s) to the sample? All finished reviews stay.", nullptr, int(additionalCount)),
            tr("Add patients")))
        return;
    getStudy().drawSample(options);
    getStudy().showStep(StudyStep::Annotators);
}

} // namespace catscope
