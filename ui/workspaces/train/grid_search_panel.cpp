#include "ui/workspaces/train/grid_search_panel.h"

#include "core/evaluation/evaluation_report.h"
#include "ui/model_widgets/score_cells.h"

namespace catscope {
namespace {

QStringList formatAxisLabels(const std::vector<double> &values)
{
    QStringList texts;
    for (const double value : values)
        texts.append(QLocale().toString(value));
    return texts;
}

/// Returns the index in `result.f1Scores` for `options`, or nothing if they are not on the grid.
std::optional<int> findGridCell(const TwoStepGridSearchResult &result, const LinkerOptions &options)
{
    const auto column = std::ranges::find(result.midpoints, options.midpoint);
    const auto row = std::ranges::find(result.sharpnesses, options.sharpness);
    if (column == result.midpoints.end() || row == result.sharpnesses.end())
        return std::nullopt;
    return int((row - result.sharpnesses.begin()) * std::ssize(result.midpoints) + (column - result.midpoints.begin()));
}

QString formatSearchMethod(const TwoStepGridSearchResult &result)
{
    const Evaluation &evaluation = result.current.evaluation;
    const QString method =
        evaluation.documents.empty()
            ? Tr::tr("Too few notes have decisions to score the settings on notes that they were not fitted to.")
            : Tr::tr("Scored on %Ln note(s) that the settings were not fitted to. With types against without: %1 "
                     "The best against the present settings: %2",
                     nullptr, int(evaluation.getDocumentCount()))
                  .arg(result.typesTest.formatSummary(), result.bestTest.formatSummary());
    return (method + ' ' + formatTrainingDocumentCounts(evaluation)).trimmed();
}

} // namespace

GridSearchPanel::GridSearchPanel(Session &session)
    : m_table(new Table("fits", tr("Settings and their scores"),
                        QList<Column>{{tr("Settings"), 18},
                                      {tr("Midpoint"), 9, true},
                                      {tr("Sharpness"), 10, true},
                                      {tr("Threshold"), 10, true}} +
                            createScoreColumns())),
      m_applyButton(markPrimary(
          createButton({}, "applyFit", this, [this, &session] { session.model.applyLinkerOptions(m_bestOptions); })))
{
    m_table->setMaxVisibleRows(3);
    m_table->setSelectionMode(Table::NoSelection);
    m_gridPlot->setAxisLabels(tr("Midpoint"), tr("Sharpness"));
    setContentLayout(this,
                     createVBox({m_heading, m_recommendationLabel, m_linkCountLabel, m_table, m_gridCaption,
                                 ExpandingWidget{m_gridPlot}, createHBox({Stretch(), m_applyButton})}),
                     14);
}

void GridSearchPanel::showResult(const TwoStepGridSearchResult &result, const LinkCountComparison &linkCounts,
                                 const Model &model)
{
    constexpr std::size_t maxListedConceptCount = 10;
    m_bestOptions = result.getBest().options;
    m_heading->setText(result.isTwoStepBetter() ? tr("Types help on these decisions")
                                                : tr("Types do not clearly help on these decisions"));
    m_recommendationLabel->setText(formatSearchMethod(result));
    m_linkCountLabel->setText(linkCounts.formatSummary(model, maxListedConceptCount));
    m_linkCountLabel->setVisible(linkCounts.documentCount > 0);
    QList<QList<Cell>> rows;
    for (const auto &[name, scoredOptions] : {std::pair(tr("As they are now"), &result.current),
                                              {tr("Best without types"), &result.withoutTypes},
                                              {tr("Best with types"), &result.withTypes}}) {
        const bool isTwoStep = scoredOptions->options.linker == twoStepLinkerId;
        rows.append({name, isTwoStep ? Cell::fromDecimal(scoredOptions->options.midpoint, 2) : Cell(),
                     isTwoStep ? Cell::fromDecimal(scoredOptions->options.sharpness, 1) : Cell(),
                     Cell::fromDecimal(scoredOptions->options.threshold, 2)});
        rows.last() += createScoreCells(scoredOptions->scores);
        rows.last()[0].isBold = scoredOptions == &result.getBest();
    }
    m_table->setRows(rows);
    for (const int column : {6, 7}) // Precision and recall would push F1 out of a small window.
        m_table->setColumnHidden(column, true);
    showGrid(result);
    m_applyButton->setText(result.isTwoStepBetter() ? tr("Use the best mix")
                                                    : tr("Use the best settings without types"));
    m_applyButton->setEnabled(m_bestOptions != result.current.options);
}

void GridSearchPanel::showGrid(const TwoStepGridSearchResult &result)
{
    Plot::Heatmap heatmap{
        tr("F1 while fitting"), formatAxisLabels(result.midpoints), formatAxisLabels(result.sharpnesses), {}};
    heatmap.minValueSpan = 0.05;
    for (const Estimate &f1 : result.f1Scores) {
        heatmap.values.push_back(f1.value);
        heatmap.cellNotes.append(tr("95% interval: %1").arg(createEstimateCell(f1).toolTip));
    }
    const int bestCell = findGridCell(result, result.withTypes.options)
                             .value_or(int(std::ranges::max_element(heatmap.values) - heatmap.values.begin()));
    heatmap.cellLabels[bestCell] = tr("Best");
    if (const std::optional<int> currentCell = findGridCell(result, result.current.options))
        heatmap.cellLabels[*currentCell] = *currentCell == bestCell ? tr("Now, best") : tr("Now");
    m_gridPlot->setHeatmap(std::move(heatmap));
    m_gridCaption->setText(
        tr("On the notes used for fitting, the best cell has F1 %1. The baseline without types has %2.")
            .arg(createEstimateCell(result.f1Scores[std::size_t(bestCell)]).toolTip,
                 createEstimateCell(result.baselineF1).toolTip));
}

} // namespace catscope
