#include "ui/workspaces/study/agreement_panel.h"

#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>

namespace catscope {
namespace {

QList<Cell> createAgreementRow(const QString &task, const QString &annotators, const QString &measure,
                               const AgreementCoefficient &coefficient)
{
    const auto formatValue = [](double value) { return Cell::fromDecimal(value, 3).text; };
    return {task,
            annotators,
            Cell::fromCount(coefficient.itemCount),
            measure,
            Cell::fromDecimal(coefficient.value.value_or(qQNaN()), 3),
            coefficient.interval
                ? u"%1 – %2"_s.arg(formatValue(coefficient.interval->first), formatValue(coefficient.interval->second))
                : QString(),
            Cell::fromDecimal(coefficient.observedAgreement.value_or(qQNaN()), 3),
            Cell()};
}

struct AgreementRows {
    QList<QList<Cell>> overall;
    QList<QList<Cell>> pairwise;

    void addTask(const QString &name, const TaskAgreement &task, const QStringList &annotators,
                 const std::map<AnnotatorPair, Estimate> &f1Scores = {})
    {
        if (task.kappas.empty())
            return;
        overall.append(createAgreementRow(name, AgreementPanel::tr("All"), AgreementPanel::tr("Krippendorff’s alpha"),
                                          task.alpha));
        for (Cell &cell : overall.last())
            cell.isBold = true;
        for (const auto &[pair, kappa] : task.kappas) {
            const QString names = AgreementPanel::tr("%1 and %2")
                                      .arg(annotators[qsizetype(pair.first)], annotators[qsizetype(pair.second)]);
            pairwise.append(createAgreementRow(name, names, AgreementPanel::tr("Cohen’s kappa"), kappa));
            if (const auto f1 = f1Scores.find(pair); f1 != f1Scores.end() && f1->second.sampleSize > 0)
                pairwise.last().last() = f1->second.formatWithInterval();
        }
    }
};

} // namespace

AgreementPanel::AgreementPanel(StudySession &study)
    : m_study(study), m_summaryLabel(createLabel({}, TextStyle::Plain, "agreement")),
      m_scoreTable(new Table("agreementScores", tr("Agreement"),
                             {{tr("Task")},
                              {tr("Annotators"), 15},
                              {tr("Items"), 5, true, tr("Only items that the compared annotators have reviewed.")},
                              {tr("Measure"), 18},
                              {tr("Value"), 9, true, tr("1 is perfect agreement, and 0 is what chance would give.")},
                              {tr("95% interval"), 14, false, tr("Bootstrap; needs at least 10 notes or patients.")},
                              {tr("Observed"), 8, true, tr("The fraction of items with equal answers.")},
                              {tr("Span F1 (95% interval)"), 19}})),
      m_adjudicateButton(markPrimary(
          createButton(tr("&Adjudicate"), "startAdjudication", this, [this] { emit adjudicationRequested(); })))
{
    m_scoreTable->setEmptyText(tr("No two annotators have reviewed the same item yet. Merge work files, or import "
                                  "another person’s project or export of the same notes."));
    QPushButton *importButton = createButton(tr("&Import an annotator…"), "importAnnotator", this,
                                             [this] { m_study.ensureProject([this] { importFile(); }); });
    setContentLayout(
        this,
        createVBox({m_summaryLabel, ExpandingWidget{m_scoreTable},
                    createLabel(tr("1 is perfect agreement, and 0 is what chance would give. A value is undefined "
                                   "if all answers are the same. A low one calls for clearer guidelines."),
                                TextStyle::Muted),
                    createHBox({m_adjudicateButton, importButton, Stretch()})}));
    layout()->setContentsMargins(0, 12, 0, 0);
}

void AgreementPanel::refresh()
{
    const StudyOverview &overview = *m_study.getOverview();
    const Agreement &agreement = overview.mentionAgreement.agreement;
    const PatientAgreement &patientAgreement = overview.patientAgreement;
    AgreementRows rows;
    for (std::size_t index = 0; index < patientAgreement.conceptSets.size(); ++index)
        rows.addTask(tr("Patient: %1").arg(overview.data->definition.conceptSets[qsizetype(index)].name),
                     patientAgreement.conceptSets[index], patientAgreement.annotators);
    rows.addTask(tr("Spans"), agreement.spans, agreement.annotators, agreement.spanF1Scores);
    rows.addTask(tr("Verdicts"), agreement.verdicts, agreement.annotators);
    for (const auto &[name, task] : agreement.metaTasks)
        rows.addTask(name, task, agreement.annotators);
    m_scoreTable->setRows(rows.overall + rows.pairwise);

    QStringList annotators = agreement.annotators + patientAgreement.annotators;
    annotators.removeDuplicates();
    m_summaryLabel->setText(tr("Annotators: %L1. Disagreements left: %L2. Adjudication does not change these figures.")
                                .arg(annotators.size())
                                .arg(overview.countDisagreements()));
    m_adjudicateButton->setEnabled(overview.countDisagreements() > 0);
}

void AgreementPanel::importFile()
{
    const QString path =
        askForFile(this, tr("Import another person’s annotations"),
                   tr("Projects and annotations (*.catscope *.json *.txt *.pubtator *.ann *.gz);;All files (*)"));
    if (path.isEmpty())
        return;
    // Selecting one .ann file imports its whole directory, because the comparison needs all documents.
    const QString source = path.endsWith(".ann") ? QFileInfo(path).path() : path;
    m_study.getSession().project.runImport(
        tr("Importing annotations"),
        [source](const Project &project, const Progress &progress) {
            return importAnnotators(project, source, progress);
        },
        [this](const ImportResult &report) {
            if (!report.warnings.isEmpty())
                showWarnings(this, tr("Some of the file was left out."), report.warnings);
        });
}

} // namespace catscope
