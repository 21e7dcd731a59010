#include "ui/workspaces/study/work_files_panel.h"

#include "core/study/patient_worklist.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>

namespace catscope {
namespace {

Cell createProgressCell(qint64 completedCount, std::size_t totalCount)
{
    Cell cell(WorkFilesPanel::tr("%L1 of %L2").arg(completedCount).arg(totalCount));
    cell.barFraction = totalCount == 0 ? 0 : double(completedCount) / double(totalCount);
    return cell;
}

} // namespace

WorkFilesPanel::WorkFilesPanel(StudySession &study)
    : m_study(study), m_namesEdit(createLineEdit(tr("Such as: Ann, Bob, Cy"), "annotatorNames")),
      m_overlapBox(new QSpinBox),
      m_blindCheckBox(new QCheckBox(tr("&Blind: the files hold none of the model’s links"))),
      m_planLabel(createLabel({}, TextStyle::Plain, "workFilePlan")),
      m_writeButton(
          markPrimary(createButton(tr("&Write work files…"), "writeWorkFiles", this, [this] { writeFiles(); }))),
      m_reviewButton(createButton(tr("Review &here"), "reviewSample", this, [this] { startOwnReview(); })),
      m_progressTable(new Table("annotatorProgress", tr("Progress"),
                                {{tr("Annotator"), 18},
                                 {tr("File")},
                                 {tr("Patients answered"), 18},
                                 {tr("Notes finished"), 18},
                                 {tr("Last merged"), 18}})),
      m_reportLabel(createLabel({}, TextStyle::Plain, "workFileReport"))
{
    const WorkFileOptions defaults;
    m_overlapBox->setObjectName("annotatorOverlap");
    m_overlapBox->setRange(0, 100);
    m_overlapBox->setSingleStep(5);
    m_overlapBox->setSuffix(u" %"_s);
    m_overlapBox->setValue(qRound(100 * defaults.overlap));
    m_blindCheckBox->setObjectName("workFilesBlind");
    m_blindCheckBox->setChecked(defaults.isBlind);
    m_reviewButton->setToolTip(tr("Review your share, or the whole sample, in this project"));
    m_progressTable->setEmptyText(tr("Each annotator’s progress appears here once you have written the work files."));
    QPushButton *mergeButton = createButton(tr("&Merge work files…"), "mergeWorkFiles", this, [this] {
        mergeFiles(askForFiles(this, tr("Merge work files"), tr("Catscope projects (*.catscope)")),
                   ConflictPolicy::KeepProject, {});
    });
    auto *form = new QFormLayout;
    m_namesEdit->setMinimumWidth(40 * fontMetrics().horizontalAdvance('0'));
    addExplainedRow(form, tr("&Annotators"), m_namesEdit,
                    tr("Their names, with commas between them. Include your own if you review."));
    addExplainedRow(form, tr("&Overlap"), m_overlapBox,
                    tr("The share of patients that everyone reviews. Agreement is measured on them."));
    form->addRow(QString(), m_blindCheckBox);

    setContentLayout(this,
                     createVBox({form, m_planLabel, createHBox({m_writeButton, mergeButton, m_reviewButton, Stretch()}),
                                 m_reportLabel, ExpandingWidget{m_progressTable}}));
    layout()->setContentsMargins(0, 12, 0, 0);
    m_reportLabel->hide();

    connect(m_namesEdit, &QLineEdit::textChanged, this, &WorkFilesPanel::showPlan);
    connect(m_overlapBox, &QSpinBox::valueChanged, this, &WorkFilesPanel::showPlan);
    connect(&study.getSession().project, &ProjectSession::projectChanged, this, [this] {
        const QSignalBlocker signalBlocker(m_namesEdit);
        m_namesEdit->clear();
        m_reportLabel->hide();
    });
}

void WorkFilesPanel::refresh()
{
    if (m_namesEdit->text().isEmpty() && !m_namesEdit->hasFocus()) {
        QStringList names;
        for (const AnnotatorProgress &progress : m_study.getOverview()->annotatorProgress)
            names.append(progress.assignment.annotator);
        names.removeDuplicates();
        m_namesEdit->setText(names.isEmpty() ? m_study.getSession().project.getProject().getUser() : names.join(", "));
    }
    m_reviewButton->setEnabled(m_study.getValidation() != nullptr);
    showPlan();
    showProgress();
}

WorkFileOptions WorkFilesPanel::getOptions() const
{
    QStringList names;
    for (const QString &name : m_namesEdit->text().split(','))
        names.append(name.trimmed());
    names.removeAll(QString());
    return {names, m_overlapBox->value() / 100.0, m_blindCheckBox->isChecked()};
}

void WorkFilesPanel::showPlan()
{
    m_writeButton->setEnabled(false);
    const Validation *validation = m_study.getValidation();
    const WorkFileOptions options = getOptions();
    if (!validation || options.annotators.isEmpty())
        return m_planLabel->setText(validation ? tr("Enter the names to see each annotator’s share.")
                                               : tr("First draw a sample in step 3."));
    try {
        QStringList shares;
        for (const Assignment &assignment : planAssignments(*m_study.getOverview()->data, validation->sample, options))
            shares.append(tr("%1: %Ln patient(s)", nullptr, int(assignment.patients.size())).arg(assignment.annotator));
        m_planLabel->setText(shares.join(u"  ·  "_s));
        m_writeButton->setEnabled(true);
    } catch (const Error &error) {
        m_planLabel->setText(error.getMessage());
    }
}

void WorkFilesPanel::showProgress()
{
    QList<QList<Cell>> rows;
    for (const AnnotatorProgress &progress : m_study.getOverview()->annotatorProgress) {
        const Assignment &assignment = progress.assignment;
        rows.append(
            {assignment.annotator, assignment.fileName,
             createProgressCell(progress.answeredPatientCount, assignment.patients.size()),
             createProgressCell(progress.finishedDocumentCount, assignment.documentIds.size()),
             assignment.mergedAt.isEmpty() ? Cell::createMuted(tr("not yet")) : Cell(assignment.mergedAt.left(10))});
    }
    m_progressTable->setRows(rows);
}

void WorkFilesPanel::writeFiles()
{
    const Sample sample = m_study.getValidation()->sample;
    const QString directory = askForDirectory(this, tr("Choose a folder for the work files"));
    if (directory.isEmpty())
        return;
    const auto change = [sample, directory, options = getOptions(),
                         loadData = m_study.createDataLoader()](const Project &project, const Progress &progress) {
        const StudyData studyData = loadData(project, progress.createSubrange(0, 0.2));
        return writeWorkFiles(project, studyData, planAssignments(studyData, sample, options), directory,
                              progress.createSubrange(0.2, 1));
    };
    m_study.getSession().project.editInBackground(tr("Writing work files"), change, [this, directory] {
        m_reportLabel->setText(
            tr("The files are in %1. Send each annotator their own: it holds notes, so use a channel "
               "for patient data. They open it in Catscope, review, and send it back.")
                .arg(QDir::toNativeSeparators(directory)));
        m_reportLabel->show();
    });
}

void WorkFilesPanel::mergeFiles(QStringList paths, ConflictPolicy policy, const QStringList &reportLines)
{
    if (paths.isEmpty())
        return;
    const QString path = paths.takeFirst();
    const auto result = std::make_shared<MergeResult>();
    const auto change = [path, policy, result](const Project &project, const Progress &progress) {
        *result = mergeWorkFile(project, path, policy, progress);
        return result->changes;
    };
    m_study.getSession().project.editInBackground(tr("Merging work files"), change, [=, this] {
        QString line = result->changedDocumentCount + result->changedPatientCount == 0
                           ? tr("%1: nothing new.").arg(result->annotator)
                           : tr("%1: new or changed patients: %2; notes: %3.")
                                 .arg(result->annotator, QLocale().toString(result->changedPatientCount),
                                      QLocale().toString(result->changedDocumentCount));
        const bool hasConflicts = policy == ConflictPolicy::KeepProject && !result->conflicts.empty();
        if (hasConflicts && confirmOverwrite(*result))
            return mergeFiles(QStringList{path} + paths, ConflictPolicy::UseWorkFile, reportLines);
        if (hasConflicts)
            line += ' ' + tr("Conflicts in which the project’s version was kept: %L1.").arg(result->conflicts.size());
        const QStringList lines = reportLines + QStringList{line};
        m_reportLabel->setText(lines.join('\n'));
        m_reportLabel->show();
        mergeFiles(paths, ConflictPolicy::KeepProject, lines);
    });
}

bool WorkFilesPanel::confirmOverwrite(const MergeResult &result)
{
    constexpr std::size_t maxListedCount = 12;
    QStringList lines{tr("These reviews by %1 were changed both in this project and in the work file. All else is "
                         "merged. Replace them with the work file’s version?")
                          .arg(result.annotator),
                      QString()};
    for (const MergeConflict &conflict :
         std::span(result.conflicts).first(std::min(maxListedCount, result.conflicts.size())))
        lines.append(conflict.description);
    if (result.conflicts.size() > maxListedCount)
        lines.append(tr("… and %L1 more").arg(result.conflicts.size() - maxListedCount));
    return askForConfirmation(this, lines.join('\n'), tr("Use the work file"));
}

void WorkFilesPanel::startOwnReview()
{
    Session &session = m_study.getSession();
    const Sample &sample = m_study.getValidation()->sample;
    const QString title = sample.options.name;
    session.notifier.runReportingErrors([&] {
        const std::set<DocumentId> documentIds = loadWorklistDocumentIds(session.project.getProject(), title);
        session.navigator.showDocuments(title, {documentIds.begin(), documentIds.end()});
    });
}

} // namespace catscope
