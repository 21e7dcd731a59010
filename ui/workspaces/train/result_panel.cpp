#include "ui/workspaces/train/result_panel.h"

#include "core/evaluation/evaluation_report.h"
#include "core/linkers/combined/registration.h"
#include "core/project/document_search.h"
#include "core/services/output_guard.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/model_widgets/score_cells.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/train/result_text.h"

#include <QTabWidget>

namespace catscope {
namespace {

Cell createScoreDeltaCell(const Estimate &before, const Estimate &after)
{
    return before.sampleSize == 0 || after.sampleSize == 0 ? Cell() : Cell::fromDelta(after.value - before.value, 3);
}

/// The last two columns apply only to training.
QList<Column> createGroupColumns(const QString &groupHeader)
{
    return QList<Column>() << Column{groupHeader, 24} << createScoreColumns()
                           << createEstimateColumn(Tr::tr("F1 before")) << Column{Tr::tr("Change"), 9, true};
}

} // namespace

ResultPanel::ResultPanel(Session &session)
    : m_session(session), m_overallScores(new Table("overall", tr("Scores"),
                                                    {{{}},
                                                     createEstimateColumn(tr("Before")),
                                                     {tr("Sample"), 8, true},
                                                     createEstimateColumn(tr("Score")),
                                                     {tr("Sample"), 8, true},
                                                     {tr("Change"), 9, true}})),
      m_tabs(new QTabWidget),
      m_predictionChanges(new Concordance(session, "predictionChanges", tr("Fixed and broken"),
                                          {{tr("Change"), 10}, {tr("Should be"), 16}, {tr("The wrong link"), 16}})),
      m_concepts(new Table("byConcept", tr("By concept"), createGroupColumns(tr("Concept")))),
      m_types(new Table("byType", tr("By type"), createGroupColumns(tr("Type")))),
      m_addedNames(new Table("addedNames", tr("Names added"), {{tr("Name")}, {tr("Concept")}, {tr("Id"), 12}})),
      m_linkCounts(new Table("linkCounts", tr("Link counts"),
                             {{tr("Concept")}, {tr("Id"), 12}, {tr("Before"), 9, true}, {tr("After"), 9, true}})),
      m_keepButton(markPrimary(createButton(tr("Keep this version"), "keepVersion", this,
                                            [this] {
                                                if (m_run->baseModel == m_session.model.getModel())
                                                    m_session.model.commitVersion(m_run->version.model);
                                            }))),
      m_discardButton(createButton(tr("Discard"), "discardVersion", this, [this] { emit discarded(); }))
{
    m_suggestionPanel = createPanel(createHBox({ExpandingWidget{m_suggestionLabel},
                                                createButton(tr("Train for it"), "acceptLinker", this,
                                                             [this] { emit linkerAccepted(m_suggestedLinker); })}),
                                    8);
    m_suggestionPanel->setProperty("notice", true);
    m_suggestionPanel->setAttribute(Qt::WA_StyledBackground);
    m_overallScores->setMaxVisibleRows(3);
    m_overallScores->setSelectionMode(Table::NoSelection);
    m_learningCurve->setAxisLabels(tr("Notes trained on"), tr("Score on unseen notes"));
    m_predictionChanges->setEmptyText(tr("No link became right or wrong."));
    m_types->setEmptyText(tr("These concepts have no types."));
    m_addedNames->setEmptyText(tr("No name was added."));
    m_linkCounts->setEmptyText(tr("No concept’s link count on the unlabelled notes collapses or explodes."));
    m_method->setToolTip(formatPlainToolTip(getMatchingRuleText()));
    m_tabs->setObjectName("resultTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_learningCurve, tr("Learning curve"));
    m_tabs->addTab(m_predictionChanges, m_predictionChanges->getTable().accessibleName());
    for (Table *table : {m_concepts, m_types, m_addedNames, m_linkCounts}) {
        m_tabs->addTab(table, table->accessibleName());
        table->enableSorting();
    }
    m_tabs->addTab(m_metaScores, m_metaScores->accessibleName());
    m_predictionChanges->setOpenHandler(
        [this](int row) { navigateToError(m_run->predictionChanges[std::size_t(row)].error); });
    connect(&session.project, &ProjectSession::settingsChanged, this, &ResultPanel::updateVisibleTabs);
    setContentLayout(
        this,
        createVBox(
            {m_heading, m_method, m_sideEffects, m_suggestionPanel, m_overallScores, ExpandingWidget{m_tabs},
             createHBox({createButton(tr("Export the report…"), "exportReport", this, [this] { exportReport(); }),
                         Stretch(), m_discardButton, m_keepButton})}),
        14);
}

void ResultPanel::showRun(const std::shared_ptr<const TrainingRun> &run)
{
    m_predictionChanges->clear(); // Its rows refer to the run that is about to be replaced.
    m_run = run;
    m_suggestionPanel->hide();
    const Model &model = run->getLatestModel();
    m_heading->setText(formatResultHeading(*run));
    m_method->setText(formatResultMethod(*run));
    m_keepButton->setVisible(run->version.hasChanges);
    m_discardButton->setText(run->version.hasChanges ? tr("Discard") : tr("Close"));
    updateVisibleTabs();
    showOverallScores();
    showLearningCurve();
    showGroupedScores(m_concepts, run->scoresBefore.byConcept, run->scoresAfter.byConcept,
                      [this](const QString &cui) { return getConceptName(cui); });
    showGroupedScores(m_types, run->scoresBefore.byType, run->scoresAfter.byType, [&model](const QString &id) {
        return toQString(model.getTypes()[model.findType(id.toStdString())].name);
    });
    showPredictionChanges();
    showSideEffects();
    m_metaScores->showScores(isTraining() ? &run->metaValidation.before : nullptr, run->metaValidation.after);
}

void ResultPanel::updateVisibleTabs()
{
    if (!m_run)
        return;
    const bool hasScores = !m_run->validation.after.documents.empty();
    const bool showsLinks = hasScores && !m_session.project.getSettings().isBlind;
    const std::initializer_list<std::pair<QWidget *, bool>> pages{
        {m_learningCurve, hasScores && isTraining()},
        {m_predictionChanges, showsLinks && isTraining()},
        {m_concepts, showsLinks},
        {m_types, hasScores},
        {m_metaScores, !m_run->metaValidation.after.empty()},
        {m_addedNames, m_run->version.hasChanges},
        {m_linkCounts, m_run->version.linkCounts.documentCount > 0}};
    for (const auto &[page, isApplicable] : pages)
        m_tabs->setTabVisible(m_tabs->indexOf(page), isApplicable);
    const auto firstVisiblePage = std::ranges::find(pages, true, &std::pair<QWidget *, bool>::second);
    m_tabs->setEnabled(firstVisiblePage != pages.end());
    if (!m_tabs->isTabVisible(m_tabs->currentIndex()))
        m_tabs->setCurrentWidget(firstVisiblePage != pages.end() ? firstVisiblePage->first : m_learningCurve);
}

void ResultPanel::showSideEffects()
{
    m_sideEffects->setText(formatSideEffects(*m_run));
    m_sideEffects->setVisible(!m_sideEffects->text().isEmpty());
    QList<QList<Cell>> nameRows;
    for (const AddedName &addedName : m_run->version.report.addedNames)
        nameRows.append({addedName.name, getConceptName(addedName.cui), addedName.cui});
    m_addedNames->setRows(nameRows);
    QList<QList<Cell>> countRows;
    for (const LinkCountChange &change : m_run->version.linkCounts.changes)
        countRows.append({getConceptName(change.cui), change.cui, Cell::fromCount(change.countBefore),
                          Cell::fromCount(change.countAfter)});
    m_linkCounts->setRows(countRows);
}

void ResultPanel::suggestLinker(const std::optional<LinkerRecommendation> &betterLinker)
{
    const ConfusionCounts &countsAfter = m_run->validation.after.overall;
    QString text;
    if (betterLinker) {
        m_suggestedLinker = betterLinker->linker;
        text = tr("The %1 linker does clearly better on the same unseen notes: F1 %2 against %3.")
                   .arg(getLinkerName(m_suggestedLinker), betterLinker->scores.f1.formatWithInterval(),
                        betterLinker->currentLinkerScores.f1.formatWithInterval());
    } else if (isMedCatLinker(m_run->getLinker()) && m_run->version.report.negativeCount > 0 &&
               countsAfter.computeF1() <= m_run->validation.before.overall.computeF1() &&
               countsAfter.falsePositives > 2 * countsAfter.falseNegatives) {
        m_suggestedLinker = combinedLinkerId;
        text = tr("Most errors are links that should not be there. This linker seldom unlearns those unless you "
                  "terminate them; the combined linker can.");
    }
    m_suggestionPanel->setVisible(!text.isEmpty());
    m_suggestionLabel->setText(isMedCatLinker(m_suggestedLinker) ? text : text + ' ' + tr("Only Catscope runs it."));
}

void ResultPanel::showOverallScores()
{
    QList<QList<Cell>> rows;
    for (const auto &[name, metric] : {std::pair(tr("Precision"), &ConfusionScores::precision),
                                       {tr("Recall"), &ConfusionScores::recall},
                                       {tr("F1"), &ConfusionScores::f1}}) {
        const Estimate &before = m_run->scoresBefore.overall.*metric;
        const Estimate &after = m_run->scoresAfter.overall.*metric;
        rows.append({name, createEstimateCell(before), Cell::fromCount(before.sampleSize), createEstimateCell(after),
                     Cell::fromCount(after.sampleSize), createScoreDeltaCell(before, after)});
    }
    m_overallScores->setHeading(3, isTraining() ? tr("After") : tr("Score"));
    m_overallScores->setRows(rows);
    m_overallScores->setVisible(!m_run->validation.after.documents.empty());
    for (const int column : {1, 2, 5})
        m_overallScores->setColumnHidden(column, !isTraining());
}

void ResultPanel::showLearningCurve()
{
    const QColor boundColor = theme::applyOpacity(theme::getPositiveColor(), 0.35);
    std::vector<Plot::Series> series{{tr("F1"), Plot::Shape::LineWithDots, theme::getPositiveColor()},
                                     {tr("Precision"), Plot::Shape::Triangle, theme::getNegativeColor()},
                                     {tr("Recall"), Plot::Shape::Ring, theme::getMutedColor()},
                                     {tr("F1, upper 95% bound"), Plot::Shape::Line, boundColor},
                                     {tr("F1, lower 95% bound"), Plot::Shape::Line, boundColor}};
    for (const auto &[documentCount, scores] : m_run->validation.learningCurve) {
        const std::array estimates{scores.f1, scores.precision, scores.recall};
        for (std::size_t i = 0; i < estimates.size(); ++i) {
            if (const Estimate &estimate = estimates.at(i); estimate.sampleSize > 0)
                series[i].points.push_back(
                    {double(documentCount), estimate.value, createEstimateCell(estimate).toolTip});
        }
        series[3].points.push_back({double(documentCount), scores.f1.upperBound});
        series[4].points.push_back({double(documentCount), scores.f1.lowerBound});
    }
    m_learningCurve->setSeries(series);
}

void ResultPanel::showGroupedScores(Table *table, const std::map<QString, ConfusionScores> &before,
                                    const std::map<QString, ConfusionScores> &after,
                                    const std::function<QString(const QString &)> &getGroupName)
{
    std::map<QString, std::pair<ConfusionScores, ConfusionScores>> scoresByKey;
    for (const auto &[key, scores] : before)
        scoresByKey[key].first = scores;
    for (const auto &[key, scores] : after)
        scoresByKey[key].second = scores;
    QList<QList<Cell>> rows;
    for (const auto &[key, scorePair] : scoresByKey) {
        const auto &[scoresBefore, scoresAfter] = scorePair;
        rows.emplace_back() << getGroupName(key) << createScoreCells(scoresAfter) << createEstimateCell(scoresBefore.f1)
                            << createScoreDeltaCell(scoresBefore.f1, scoresAfter.f1);
    }
    std::ranges::stable_sort(rows, std::greater(), [](const QList<Cell> &cells) { return cells[1].sortValue; });
    table->setRows(rows);
    for (const int column : {6, 7})
        table->setColumnHidden(column, !isTraining());
}

void ResultPanel::showPredictionChanges()
{
    const auto loadOccurrence = [run = m_run](const Project &, int row) {
        const PredictionError &error = run->predictionChanges[std::size_t(row)].error;
        DocumentSummary summary;
        summary.name = error.document->name;
        ReviewAnnotation annotation;
        annotation.span = error.span;
        return createOccurrence(summary, OffsetMap(error.document->text), annotation);
    };
    m_predictionChanges->setRows(m_run->predictionChanges.size(), loadOccurrence, [this](int row, int column) {
        return createChangeCell(m_run->predictionChanges[std::size_t(row)], column);
    });
}

QString ResultPanel::getConceptName(const QString &cui) const
{
    return catscope::getConceptName(&m_run->getLatestModel(), cui);
}

Cell ResultPanel::createChangeCell(const PredictionChange &change, int column) const
{
    if (column == 0) {
        Cell cell(change.isFixed ? tr("Fixed") : tr("Broken"));
        cell.icon = change.isFixed ? theme::createIcon("correct", theme::getPositiveColor())
                                   : theme::createIcon("incorrect", theme::getNegativeColor());
        return cell;
    }
    const QString &cui = column == 1 ? change.error.expectedCui : change.error.predictedCui;
    return cui.isEmpty() ? Cell::createMuted(tr("no link")) : getConceptName(cui);
}

void ResultPanel::navigateToError(const PredictionError &error)
{
    if (const std::optional<DocumentId> documentId = m_run->data.findDocumentId(error.document))
        m_session.navigator.showLocation({*documentId, error.span});
    else
        m_session.navigator.showText(toQString(error.document->text), error.span);
}

void ResultPanel::exportReport()
{
    const QString path =
        askForOutputPath(this, tr("Export the report"), "report.json",
                         tr("JSON, which quotes the words of each error (*.json);;CSV of the scores (*.csv)"));
    if (path.isEmpty())
        return;
    const qsizetype maxExampleCount =
        m_session.project.getSettings().isBlind ? 0 : std::numeric_limits<qsizetype>::max();
    m_session.jobRunner.start(
        {tr("Exporting"), this},
        [path, run = m_run, maxExampleCount](const Progress &) {
            checkOutputPath(path, {run->request.path, run->baseModel->getSource().path});
            QJsonObject report = createRunReport(*run, maxExampleCount);
            report["method"] = formatResultMethod(*run);
            writeEvaluationReport(report, run->getLatestModel(), path);
            return true;
        },
        [this, path](bool) { m_session.notifier.postStatus(tr("Saved %1.").arg(path)); });
}

} // namespace catscope
