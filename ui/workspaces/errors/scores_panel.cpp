#include "ui/workspaces/errors/scores_panel.h"

#include "core/diagnosis/analysis_report.h"
#include "core/evaluation/evaluation_report.h"
#include "core/services/output_guard.h"
#include "ui/model_widgets/score_cells.h"
#include "ui/widgets/prompts.h"

namespace catscope {
namespace {

Table *createMatchScoreTable(const QString &name, const QString &accessibleName)
{
    auto *table =
        new Table(name, accessibleName, QList<Column>{{Tr::tr("A link is right with")}} + createScoreColumns());
    table->setMaxVisibleRows(int(matchingRuleCount));
    return table;
}

void showMatchScores(Table &table, const MatchScores *scores)
{
    QList<QList<Cell>> rows;
    for (std::size_t rule = 0; scores && rule < matchingRuleCount; ++rule)
        rows.append(QList<Cell>{getMatchingRuleLabel(MatchingRule(rule))} + createScoreCells(scores->at(rule)));
    table.setRows(rows);
    table.setVisible(scores != nullptr);
}

QString formatTestComparison(const TestSetResult &result)
{
    if (!result.baselineScores)
        return {};
    const QString verdict =
        result.pairedTest.isBetter()  ? Tr::tr("Better than the pack as it was opened, whose F1 is %1.")
        : result.pairedTest.isWorse() ? Tr::tr("Worse than the pack as it was opened, whose F1 is %1.")
                                      : Tr::tr("No clear difference from the pack as it was opened, whose F1 is %1.");
    return verdict.arg(result.baselineScores->f1.formatWithInterval()) + ' ' + result.pairedTest.formatSummary();
}

} // namespace

MatchScoresPanel::MatchScoresPanel(Session &session)
    : m_session(session), m_developmentTable(createMatchScoreTable("developmentScores", tr("Development scores"))),
      m_testTable(createMatchScoreTable("testScores", tr("Test scores"))),
      m_testSetButton(
          createButton(tr("Set aside a test set"), "createTestSet", this, [this] { emit testSetRequested(); })),
      m_exportButton(createButton(tr("Export the report…"), "exportErrorReport", this, [this] { exportReport(); }))
{
    QBoxLayout *content = createVBox(
        {createHBox({createCaption(tr("Development documents"), TextStyle::Bold), Stretch(), m_exportButton}),
         m_developmentLabel, m_developmentTable, createCaption(tr("Test set"), TextStyle::Bold), m_testLabel,
         m_testTable, m_comparisonLabel, createHBox({m_testSetButton, Stretch()}), Stretch()});
    content->insertSpacing(3, 12);
    setContentLayout(this, createVBox({createScrollArea(createPanel(content, 12))}));
    showDiagnosis(nullptr);
}

void MatchScoresPanel::showDiagnosis(const DiagnosisPtr &diagnosis)
{
    m_diagnosis = diagnosis;
    const auto developmentCount = int(diagnosis ? diagnosis->getAnalysis().evaluation.getDocumentCount() : 0);
    const TestSetResult testResult = diagnosis ? diagnosis->getTestResult() : TestSetResult();
    m_developmentLabel->setText(developmentCount == 0
                                    ? tr("There is nothing to score. Review some documents, or open a gold file.")
                                    : tr("%Ln document(s). Causes and previews come from these, so a fix gains more "
                                         "here than on new documents.",
                                         nullptr, developmentCount));
    showMatchScores(*m_developmentTable, developmentCount > 0 ? &diagnosis->getAnalysis().scores : nullptr);
    m_testLabel->setText(testResult.documentCount > 0
                             ? tr("%Ln document(s) that are only scored. Their errors are not shown.", nullptr,
                                  int(testResult.documentCount))
                             : tr("There is none. Set aside about a fifth of the annotated documents before you fix "
                                  "errors, to measure the "
                                  "gain on documents that no fix was made for."));
    showMatchScores(*m_testTable, testResult.documentCount > 0 ? &testResult.scores : nullptr);
    m_comparisonLabel->setText(formatTestComparison(testResult));
    m_comparisonLabel->setVisible(testResult.baselineScores.has_value());
    m_testSetButton->setVisible(testResult.documentCount == 0);
    m_testSetButton->setEnabled(developmentCount > 0);
    m_exportButton->setEnabled(developmentCount > 0);
}

void MatchScoresPanel::exportReport()
{
    const DiagnosisPtr diagnosis = m_diagnosis;
    const QString path =
        askForOutputPath(this, tr("Export the report"), "errors.json",
                         tr("JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)"));
    if (path.isEmpty())
        return;
    const auto task = [path, diagnosis](const Progress &) {
        checkOutputPath(path, {diagnosis->getRequest().goldPath, diagnosis->getModel().getSource().path});
        writeEvaluationReport(createAnalysisReport(diagnosis->getAnalysis(), std::numeric_limits<qsizetype>::max()),
                              diagnosis->getModel(), path);
        return true;
    };
    m_session.jobRunner.start({tr("Exporting"), this}, task,
                              [this, path](bool) { m_session.notifier.postStatus(tr("Saved %1.").arg(path)); });
}

} // namespace catscope
