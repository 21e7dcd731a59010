#include "ui/workspaces/study/patient_rule_page.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace catscope {

QDate PatientRulePage::DateLimit::getDate() const
{
    return checkBox->isChecked() ? dateEdit->date() : QDate();
}

void PatientRulePage::DateLimit::showDate(QDate date) const
{
    const QSignalBlocker signalBlocker(dateEdit);
    checkBox->setChecked(date.isValid());
    dateEdit->setEnabled(date.isValid());
    if (date.isValid() && date != dateEdit->date())
        dateEdit->setDate(date);
}

PatientRulePage::PatientRulePage(StudySession &study)
    : StudyPage(study, tr("Rule"), tr("Say when a patient counts as positive. The default suits most studies.")),
      m_minCountBox(new QSpinBox),
      m_historicalCheckBox(new QCheckBox(tr("Count &past conditions, such as “history of”"))),
      m_firstDate(createDateLimit(tr("From"), "ruleFirstDate", QDate(2000, 1, 1))),
      m_lastDate(createDateLimit(tr("Until"), "ruleLastDate", QDate::currentDate())),
      m_descriptionLabel(createLabel({}, TextStyle::Bold, "ruleDescription")),
      m_dataLabel(createLabel({}, TextStyle::Muted, "ruleDataSummary")),
      m_countTable(new Table("ruleCounts", tr("Patients by concept set"),
                             {{tr("Set")},
                              {tr("Positive patients"), 18, true},
                              {tr("Share of all"), 14, true},
                              {tr("Mentioned, but negative"), 24, true,
                               tr("Patients whose mentions are negated, uncertain, about someone else, or too few")}})),
      m_guidelinesEdit(new QPlainTextEdit)
{
    m_minCountBox->setObjectName("ruleMinCount");
    m_minCountBox->setRange(1, 999);
    m_minCountBox->setKeyboardTracking(false);
    m_historicalCheckBox->setObjectName("ruleHistorical");
    m_countTable->setMaxVisibleRows(5);
    m_guidelinesEdit->setObjectName("guidelinesEditor");
    m_guidelinesEdit->setAccessibleName(tr("Guidelines"));
    m_guidelinesEdit->setTabChangesFocus(true);
    m_guidelinesEdit->setPlaceholderText(tr("Shown to every reviewer beside the note. For example: “Count type 1 and "
                                            "type 2 diabetes. Do not count gestational diabetes or prediabetes.”"));
    m_guidelinesEdit->installEventFilter(this);
    m_guidelinesTimer.setSingleShot(true);
    m_guidelinesTimer.setInterval(std::chrono::seconds(3));

    auto *form = new QFormLayout;
    addExplainedRow(form, tr("&Mentions needed"), m_minCountBox,
                    tr("More mentions give fewer false positives, and miss more patients."));
    form->addRow(QString(), m_historicalCheckBox);
    form->addRow(tr("Dates of the notes"), createHBox({m_firstDate.checkBox, m_firstDate.dateEdit, m_lastDate.checkBox,
                                                       m_lastDate.dateEdit, Stretch()}));
    setContentLayout(this, createVBox({m_descriptionLabel, form, m_countTable, m_dataLabel,
                                       createCaption(tr("Guidelines for the reviewers"), TextStyle::Bold),
                                       ExpandingWidget{m_guidelinesEdit}}));
    setInitialFocus(this, m_minCountBox);

    connect(m_minCountBox, &QSpinBox::valueChanged, this, &PatientRulePage::saveRule);
    connect(m_historicalCheckBox, &QCheckBox::clicked, this, &PatientRulePage::saveRule);
    connect(m_guidelinesEdit, &QPlainTextEdit::textChanged, &m_guidelinesTimer, qOverload<>(&QTimer::start));
    connect(&m_guidelinesTimer, &QTimer::timeout, this, &PatientRulePage::saveGuidelines);
    connect(&getSession().project, &ProjectSession::projectClosing, this, [this] {
        if (m_guidelinesTimer.isActive())
            saveGuidelines();
    });
}

PatientRulePage::DateLimit PatientRulePage::createDateLimit(const QString &text, const QString &name, QDate defaultDate)
{
    const DateLimit limit{new QCheckBox(text), new QDateEdit(defaultDate)};
    limit.checkBox->setObjectName(name + "Enabled");
    limit.dateEdit->setObjectName(name);
    limit.dateEdit->setAccessibleName(text);
    limit.dateEdit->setDisplayFormat("yyyy-MM-dd");
    limit.dateEdit->setKeyboardTracking(false);
    connect(limit.checkBox, &QCheckBox::clicked, this, &PatientRulePage::saveRule);
    connect(limit.dateEdit, &QDateEdit::dateChanged, this, &PatientRulePage::saveRule);
    return limit;
}

bool PatientRulePage::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) && m_guidelinesTimer.isActive())
        saveGuidelines();
    return StudyPage::eventFilter(watched, event);
}

StudyStepStatus PatientRulePage::getStatus() const
{
    const StudyDefinition &definition = getStudy().getDefinition();
    return {StudyStepStatus::Done, definition.rule == PatientRule() ? tr("The default rule") : tr("Your own rule"),
            definition.guidelines.isEmpty()
                ? tr("Write guidelines, so that all reviewers answer the same question. Then draw a sample.")
                : tr("Next, draw a sample of patients to check the rule against.")};
}

void PatientRulePage::refresh()
{
    const StudyDefinition &definition = getStudy().getDefinition();
    const QSignalBlocker countBlocker(m_minCountBox);
    if (m_minCountBox->value() != definition.rule.minMentionCount)
        m_minCountBox->setValue(definition.rule.minMentionCount);
    m_historicalCheckBox->setChecked(definition.rule.includesHistorical);
    m_firstDate.showDate(definition.rule.firstDate);
    m_lastDate.showDate(definition.rule.lastDate);
    m_descriptionLabel->setText(definition.rule.formatDescription());
    if (!m_guidelinesTimer.isActive() && m_guidelinesEdit->toPlainText() != definition.guidelines) {
        m_guidelinesEdit->setPlainText(definition.guidelines);
        m_guidelinesTimer.stop();
    }
    showCounts();
}

void PatientRulePage::showCounts()
{
    const PatientTable &table = getOverview().table;
    const auto patientCount = qint64(table.rows.size());
    QList<QList<Cell>> rows;
    for (qsizetype index = 0; index < table.definition.conceptSets.size() && patientCount > 0; ++index) {
        const qint64 positiveCount = table.countPositivePatients(index);
        const qint64 mentionedCount = std::ranges::count_if(table.rows, [index](const PatientRow &row) {
            const PatientCell &cell = row.cells[std::size_t(index)];
            return !cell.isPositive && cell.evidenceCount + cell.otherMentionCount > 0;
        });
        rows.append({createConceptSetCell(table.definition.conceptSets, index), Cell::fromCount(positiveCount),
                     tr("%L1%").arg(100 * double(positiveCount) / double(patientCount), 0, 'f', 1),
                     Cell::fromCount(mentionedCount)});
    }
    m_countTable->setRows(rows);

    QStringList sentences{tr("Patients: %L1. Notes: %L2.").arg(patientCount).arg(table.documentCount)};
    if (std::ranges::none_of(table.rows, hasPatientId, &PatientRow::patient))
        sentences.append(tr("The notes have no patient id, so each counts as one patient. To group them, start a "
                            "project and choose the patient column when you add them."));
    const PatientRule &rule = table.definition.rule;
    if (table.undatedDocumentCount > 0 && (rule.firstDate.isValid() || rule.lastDate.isValid()))
        sentences.append(
            tr("Notes without a date, which the date range leaves out: %L1.").arg(table.undatedDocumentCount));
    m_dataLabel->setText(patientCount > 0 ? sentences.join(' ') : QString());
}

void PatientRulePage::saveRule()
{
    const PatientRule rule{m_minCountBox->value(), m_historicalCheckBox->isChecked(), m_firstDate.getDate(),
                           m_lastDate.getDate()};
    getStudy().changeDefinition([&](StudyDefinition &definition) { definition.rule = rule; });
}

void PatientRulePage::saveGuidelines()
{
    m_guidelinesTimer.stop();
    const QString guidelines = m_guidelinesEdit->toPlainText();
    getStudy().changeDefinition([&](StudyDefinition &definition) { definition.guidelines = guidelines; });
}

} // namespace catscope
