#include "ui/workspaces/study/sample_page.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace catscope {

SamplePage::SamplePage(StudySession &study)
    : StudyPage(study, tr("Sample"),
                tr("Draw patients at random for people to review. Comparing their answers with the model’s gives its "
                   "accuracy.")),
      m_sampleBox(createComboBox(tr("Sample"), "sampleChoice")), m_marginBox(new QDoubleSpinBox),
      m_accuracyBox(new QDoubleSpinBox), m_seedBox(new QSpinBox),
      m_lockedCheckBox(new QCheckBox(tr("&Locked: the model never learns from these patients"))),
      m_blindCheckBox(new QCheckBox(tr("&Blind: hide the model’s links in their notes"))),
      m_strataContainer(createPanel(createVBox({}))), m_totalLabel(createLabel({}, TextStyle::Bold, "sampleTotal")),
      m_drawButton(markPrimary(createButton(tr("&Draw the sample"), "drawSample", this, [this] { drawSample(); }))),
      m_removeButton(createButton(tr("Remove the sample…"), "removeSample", this, [this] { removeStoredSample(); }))
{
    QBoxLayout *pageLayout =
        createVBox({createOptionsForm(), m_strataContainer,
                    createLabel(tr("The model sorts the patients into these groups, and each is sampled separately. "
                                   "The scores are weighted "
                                   "back to all patients. The interval of sensitivity is wider than the margin, as a "
                                   "few missed patients can hide among many "
                                   "unflagged ones. To narrow it, review more of those."),
                                TextStyle::Muted),
                    m_totalLabel, createHBox({m_drawButton, m_removeButton, Stretch()}), Stretch()});
    pageLayout->setSpacing(12);
    setContentLayout(this, createVBox({createScrollArea(createPanel(pageLayout))}));
    setInitialFocus(this, m_marginBox);
    showOptions({});

    connect(m_sampleBox, &QComboBox::activated, this, [this](int index) {
        m_isModified = false;
        m_isPlanningNewSample = index == m_sampleBox->count() - 1;
        if (m_isPlanningNewSample)
            showOptions({.name = {}, .seed = quint64(m_sampleBox->count())});
        getStudy().selectSample(m_sampleBox->currentText());
    });
    for (QDoubleSpinBox *box : {m_marginBox, m_accuracyBox}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] {
            m_sampleSizes.clear();
            markModified();
        });
    }
    connect(m_seedBox, &QSpinBox::valueChanged, this, &SamplePage::markModified);
    connect(m_lockedCheckBox, &QCheckBox::clicked, this, &SamplePage::markModified);
    connect(m_blindCheckBox, &QCheckBox::clicked, this, &SamplePage::saveBlindness);
    connect(&getSession().project, &ProjectSession::projectChanged, this, [this] {
        m_isModified = m_isPlanningNewSample = false;
        showOptions({});
    });
}

QLayout *SamplePage::createOptionsForm()
{
    m_marginBox->setObjectName("sampleMargin");
    m_marginBox->setPrefix(u"± "_s);
    m_marginBox->setRange(0.01, 0.3);
    m_accuracyBox->setObjectName("sampleAccuracy");
    m_accuracyBox->setRange(0.5, 0.99);
    for (QDoubleSpinBox *box : {m_marginBox, m_accuracyBox}) {
        box->setSingleStep(0.01);
        box->setKeyboardTracking(false);
    }
    m_seedBox->setObjectName("sampleSeed");
    m_seedBox->setRange(0, 999'999'999);
    m_seedBox->setKeyboardTracking(false);
    m_lockedCheckBox->setObjectName("sampleLocked");
    m_blindCheckBox->setObjectName("sampleBlind");
    auto *form = new QFormLayout;
    addExplainedRow(form, tr("&Sample"), m_sampleBox, tr("Steps 4 and 5 use the sample that is chosen here."));
    addExplainedRow(form, tr("&Margin of error"), m_marginBox,
                    tr("Half the width of the 95% interval of PPV and NPV. A smaller one takes more reviews."));
    addExplainedRow(form, tr("Expected &accuracy"), m_accuracyBox,
                    tr("Your guess of how often the model is right. It only sets the size."));
    addExplainedRow(form, tr("Seed"), m_seedBox, tr("The same seed draws the same patients."));
    form->addRow(QString(), m_lockedCheckBox);
    form->addRow(QString(), m_blindCheckBox);
    return form;
}

StudyStepStatus SamplePage::getStatus() const
{
    const Validation *validation = getStudy().getValidation();
    if (!validation)
        return {StudyStepStatus::Pending, tr("Not drawn yet"),
                tr("Adjust the margin until the number of patients is one that you can review, then draw the sample.")};
    const auto patientCount = int(validation->sample.countPatients());
    return {StudyStepStatus::Done,
            validation->sample.options.isLocked ? tr("%Ln patient(s), locked", nullptr, patientCount)
                                                : tr("%Ln patient(s)", nullptr, patientCount),
            tr("The sample is drawn. Next, divide it among the reviewers, or review it yourself.")};
}

const Sample *SamplePage::getStoredSample() const
{
    const Validation *validation = getStudy().getValidation();
    return validation && !m_isPlanningNewSample ? &validation->sample : nullptr;
}

void SamplePage::refresh()
{
    m_sampleBox->clear();
    for (const Validation &validation : getOverview().validations)
        m_sampleBox->addItem(validation.sample.options.name);
    m_sampleBox->addItem(tr("New sample"));
    const Sample *sample = getStoredSample();
    m_sampleBox->setCurrentIndex(sample ? m_sampleBox->findText(sample->options.name) : m_sampleBox->count() - 1);
    m_removeButton->setVisible(sample != nullptr);
    m_drawButton->setText(sample ? tr("&Draw it again with these settings") : tr("&Draw the sample"));
    if (sample && !m_isModified && getStudy().getLoadState() == StudySession::LoadState::Current)
        showOptions(enlargeSampleOptions(*sample, 0));
    updatePlan();
}

SampleOptions SamplePage::getOptions() const
{
    SampleOptions options;
    if (const Sample *sample = getStoredSample())
        options.name = sample->options.name;
    for (int number = 1; options.name.isEmpty(); ++number) {
        if (const QString name = tr("Sample %1").arg(number); !getOverview().findValidation(name))
            options.name = name;
    }
    options.seed = quint64(m_seedBox->value());
    options.isLocked = m_lockedCheckBox->isChecked();
    options.isBlind = options.isLocked && m_blindCheckBox->isChecked();
    options.intervalWidth = 2 * m_marginBox->value();
    options.expectedAccuracy = m_accuracyBox->value();
    options.sampleSizes = m_sampleSizes;
    return options;
}

void SamplePage::showOptions(const SampleOptions &options)
{
    const QSignalBlocker marginBlocker(m_marginBox);
    const QSignalBlocker accuracyBlocker(m_accuracyBox);
    const QSignalBlocker seedBlocker(m_seedBox);
    m_marginBox->setValue(options.intervalWidth / 2);
    m_accuracyBox->setValue(options.expectedAccuracy);
    m_seedBox->setValue(int(options.seed));
    m_lockedCheckBox->setChecked(options.isLocked);
    m_blindCheckBox->setChecked(options.isBlind);
    m_sampleSizes = options.sampleSizes;
}

void SamplePage::markModified()
{
    m_isModified = true;
    updatePlan();
}

void SamplePage::updatePlan()
{
    m_planningJob.cancel();
    const Sample *sample = getStoredSample();
    const std::shared_ptr<const StudyData> studyData = getOverview().data;
    const bool canPlan = !studyData->definition.conceptSets.isEmpty() && studyData->model;
    m_blindCheckBox->setEnabled(m_lockedCheckBox->isChecked());
    m_drawButton->setEnabled(canPlan && (!sample || m_isModified));
    if (sample && !m_isModified)
        return showPlan(*sample);
    if (!canPlan)
        return m_totalLabel->setText(getSession().model.getModel()
                                         ? tr("Waiting for the notes to be linked…")
                                         : tr("Open the project’s model pack to draw a sample."));
    const auto task = [studyData, options = getOptions()](const Project &project, const Progress &) {
        return planSample(project, *studyData, options);
    };
    m_planningJob.start({}, getSession().project.bindProjectConnection(task),
                        [this](const Sample &plannedSample) { showPlan(plannedSample); });
}

void SamplePage::showPlan(const Sample &sample)
{
    if (!std::ranges::equal(m_stratumRows, sample.strata, {}, &StratumRow::setId, &Stratum::setId))
        rebuildStratumRows(sample.strata);
    for (std::size_t index = 0; index < sample.strata.size(); ++index) {
        const Stratum &stratum = sample.strata[index];
        const StratumRow &row = m_stratumRows[index];
        const QSignalBlocker signalBlocker(row.sizeBox);
        row.nameLabel->setText(stratum.label);
        row.populationLabel->setText(Cell::fromCount(stratum.populationSize).text);
        row.sizeBox->setAccessibleName(tr("Patients to review: %1").arg(stratum.label));
        row.sizeBox->setRange(std::min(1, int(stratum.populationSize)), int(stratum.populationSize));
        row.sizeBox->setValue(int(stratum.sampleSize));
    }
    const bool isStored = getStoredSample() && !m_isModified;
    QString text = (isStored ? tr("Drawn. Patients: %L1. Notes: %L2.") : tr("To review. Patients: %L1. Notes: %L2."))
                       .arg(sample.countPatients())
                       .arg(getOverview().data->listDocumentIds(sample.listPatients()).size());
    if (sample.excludedPatientCount > 0)
        text +=
            ' ' + tr("Patients left out, as the model has learned from them: %L1.").arg(sample.excludedPatientCount);
    m_totalLabel->setText(text);
}

void SamplePage::rebuildStratumRows(const std::vector<Stratum> &strata)
{
    delete m_strataPanel;
    m_stratumRows.clear();
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(32);
    grid->setColumnStretch(3, 1);
    grid->setColumnMinimumWidth(0, 36 * fontMetrics().horizontalAdvance('0'));
    grid->addWidget(createCaption(tr("Group"), TextStyle::Bold), 0, 0);
    grid->addWidget(createCaption(tr("Patients"), TextStyle::Bold), 0, 1, Qt::AlignRight);
    grid->addWidget(createCaption(tr("To review"), TextStyle::Bold), 0, 2);
    for (const Stratum &stratum : strata) {
        const StratumRow row{stratum.setId, createLabel(), createCaption(), new QSpinBox};
        m_stratumRows.push_back(row);
        const int gridRow = int(m_stratumRows.size());
        row.sizeBox->setObjectName("stratumSize" + QString::number(gridRow));
        row.sizeBox->setKeyboardTracking(false);
        connect(row.sizeBox, &QSpinBox::valueChanged, this, [this, setId = stratum.setId](int sampleSize) {
            m_sampleSizes[setId] = sampleSize;
            markModified();
        });
        grid->addWidget(row.nameLabel, gridRow, 0);
        grid->addWidget(row.populationLabel, gridRow, 1, Qt::AlignRight);
        grid->addWidget(row.sizeBox, gridRow, 2);
    }
    m_strataPanel = createPanel(grid);
    m_strataContainer->layout()->addWidget(m_strataPanel);
    QWidget *previousControl = m_blindCheckBox;
    for (const StratumRow &row : m_stratumRows)
        setTabOrder(std::exchange(previousControl, row.sizeBox), row.sizeBox);
}

void SamplePage::drawSample()
{
    const SampleOptions options = getOptions();
    if (const Sample *sample = getStoredSample();
        sample && countReviewedPatients(*getStudy().getValidation()) > 0 && options.seed != sample->options.seed &&
        !askForConfirmation(this,
                            tr("Another seed draws other patients, so most of the finished reviews leave the "
                               "validation. To add patients, keep the seed and raise the sizes."),
                            tr("Draw other patients")))
        return;
    m_isModified = m_isPlanningNewSample = false;
    getStudy().drawSample(options);
}

void SamplePage::removeStoredSample()
{
    const QString name = getOptions().name;
    if (!askForConfirmation(this,
                            tr("Remove “%1”? Its reviews stay, and the model may then learn from its notes.").arg(name),
                            tr("Remove")))
        return;
    m_isModified = false;
    getSession().project.applyEdit([&] { return removeSample(getSession().project.getProject(), name); });
}

void SamplePage::saveBlindness(bool isBlind)
{
    if (!getStoredSample() || m_isModified)
        return;
    Sample sample = *getStoredSample();
    sample.options.isBlind = isBlind;
    getSession().project.editInBackground(
        tr("Changing the sample"),
        [sample, loadData = getStudy().createDataLoader()](const Project &project, const Progress &progress) {
            return saveSample(project, loadData(project, progress), sample);
        });
}

} // namespace catscope
