#include "ui/workspaces/annotate/explanation_panel.h"

#include "core/linking/explanation_text.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/annotate/score_tables.h"

#include <QHeaderView>

#include <numeric>

namespace catscope {

ExplanationPanel::ExplanationPanel(Session &session, DocumentViewModel &document)
    : m_session(session), m_document(document),
      m_candidateTable(new Table("candidates", tr("Candidates"), createCandidateColumns())),
      m_stepTable(new Table("steps", tr("Steps to the score"), {{tr("Step")}, {tr("Value"), 10, true}})),
      m_windowTable(new Table("windows", tr("Similarity in each window"), createWindowColumns()))
{
    m_candidateTable->setToolTip(tr("Double-click a candidate to link it instead."));
    for (Table *table : {m_stepTable, m_windowTable}) {
        table->setMaxVisibleRows(int(maxWindows));
        table->setSelectionMode(Table::NoSelection);
    }
    m_stepTable->horizontalHeader()->hide();
    m_mixingPlot->setAxisLabels(tr("Type similarity"), tr("Type weight"));
    m_mixingPlot->setFixedHeight(8 * fontMetrics().height());
    m_detailsSection = new CollapsibleSection(tr("Numbers and plots"), "numbers",
                                              createPanel(createVBox({m_mixingPlot, m_attributionLegend, m_stepsHeading,
                                                                      m_stepTable, m_windowTable, m_latticeView})));
    setContentLayout(this,
                     createVBox({m_headingLabel, m_reasonLabel, m_candidateTable, m_examplesPanel, m_detailsSection}));

    for (const auto signal : {&DocumentViewModel::selectionChanged, &DocumentViewModel::annotationsChanged,
                              &DocumentViewModel::linkingResultChanged})
        connect(&document, signal, this, &ExplanationPanel::refresh);
    connect(m_detailsSection, &CollapsibleSection::toggled, this, &ExplanationPanel::refresh);
    connect(m_candidateTable, &Table::currentRowChanged, this, &ExplanationPanel::showDetails);
    connect(m_mixingPlot, &Plot::pointClicked, m_candidateTable, &Table::setCurrentRow);
    connect(m_candidateTable, &Table::rowActivated, this, [this](int row) {
        emit candidateActivated(toQString(m_linkingResult->model->getCui(
            m_mention->candidates[std::size_t(m_rankedIndices[std::size_t(row)])].conceptId)));
    });
    refresh();
}

QString ExplanationPanel::explainSelection()
{
    const ReviewAnnotation *annotation = m_document.getCurrentAnnotation();
    const Model &model = *m_linkingResult->model;
    const OffsetMap &text = m_document.getText()->getOffsets();
    const Span span = !annotation ? m_document.getTextSelection()
                      : m_linkingResult->explanation.findMention(annotation->suggestedSpan) ? annotation->suggestedSpan
                                                                                            : annotation->span;
    const MissedLinkReason diagnosis = explainMissedLink(model, m_linkingResult->explanation, text, span);
    m_mention = diagnosis.mention;
    const bool isLinked =
        m_mention && m_mention->status == LinkStatus::Linked && m_mention->span.getLength() <= span.getLength();
    m_headingLabel->setText(isLinked ? tr("Why") : tr("Why not linked"));
    if (!isLinked)
        return diagnosis.reason;

    const QString cui = toQString(model.getCui(m_mention->getBestCandidate()->conceptId));
    if (m_session.model.getSuggester() && !m_session.model.getSuggester()->isAllowed(cui)) {
        m_headingLabel->setText(tr("Why not linked"));
        return tr("The model links this to %1, but the project’s filter leaves that concept out.")
            .arg(m_session.model.getConceptName(cui));
    }
    const bool hasDifferentCui = annotation && annotation->cui != cui;
    return hasDifferentCui
               ? tr("The model links this to %1.").arg(m_session.model.getConceptName(cui)) + ' ' + diagnosis.reason
               : diagnosis.reason;
}

void ExplanationPanel::refresh()
{
    const MentionExplanation *previousMention = m_mention;
    const int selectedRow = m_candidateTable->getCurrentRow();
    const bool isSameResult = m_linkingResult == m_document.getLinkingResult();
    m_linkingResult = m_document.getLinkingResult();
    m_mention = nullptr;
    const bool hasSelection =
        m_linkingResult && (m_document.getCurrentAnnotation() || !m_document.getTextSelection().isEmpty());
    setVisible(hasSelection);
    if (hasSelection)
        m_reasonLabel->setText(explainSelection());
    showCandidates();
    m_candidateTable->setCurrentRow(isSameResult && previousMention == m_mention ? std::max(selectedRow, 0) : 0);
    showDetails();
}

void ExplanationPanel::showCandidates()
{
    m_rankedIndices.resize(m_mention ? m_mention->candidates.size() : 0);
    std::iota(m_rankedIndices.begin(), m_rankedIndices.end(), 0);
    std::ranges::stable_sort(m_rankedIndices, std::greater(), [this](int index) {
        const CandidateScore &candidate = m_mention->candidates[std::size_t(index)];
        return std::tuple(index == m_mention->bestIndex, candidate.isScored,
                          std::isnan(candidate.score) ? 0 : candidate.score);
    });
    const bool showsNumbers = m_detailsSection->isExpanded();
    QList<QList<Cell>> rows;
    for (const int index : m_rankedIndices)
        rows.append(createCandidateCells(*m_linkingResult->model, *m_mention, std::size_t(index), showsNumbers));
    m_candidateTable->horizontalHeader()->setVisible(showsNumbers);
    const bool showsMix = showsNumbers && m_linkingResult && m_linkingResult->options.linker == twoStepLinkerId;
    m_candidateTable->setMaxVisibleRows(showsMix ? 3 : 8); // The mixing curve must fit below the table.
    m_candidateTable->setRows(rows);
    m_candidateTable->setColumnHidden(1, !showsNumbers || !m_linkingResult ||
                                             !isMedCatLinker(m_linkingResult->options.linker));
    for (const int column : {2, 3})
        m_candidateTable->setColumnHidden(column, !showsMix);
    m_candidateTable->setVisible(m_mention && m_mention->scoringMethod != ScoringMethod::OnlyCandidate &&
                                 !rows.isEmpty());
    m_detailsSection->setVisible(!rows.isEmpty());
}

void ExplanationPanel::showDetails()
{
    const auto row = std::size_t(m_candidateTable->getCurrentRow());
    m_examplesPanel->showExamples(
        m_linkingResult ? m_linkingResult->model.get() : nullptr,
        row < m_rankedIndices.size() ? &m_mention->candidates[std::size_t(m_rankedIndices[row])] : nullptr);
    if (row >= m_rankedIndices.size() || !m_detailsSection->isExpanded())
        return emit attributionsChanged({});
    const int candidateIndex = m_rankedIndices[row];
    const Model &model = *m_linkingResult->model;
    const CandidateScore &candidate = m_mention->candidates[std::size_t(candidateIndex)];
    m_stepsHeading->setText(tr("The score of %1").arg(toQString(model.getDisplayName(candidate.conceptId))));
    m_stepTable->setRows(createScoreStepCells(model, *m_mention, std::size_t(candidateIndex)));
    const bool hasWindows = candidate.isScored && !m_mention->windowSimilarities.empty();
    m_windowTable->setVisible(hasWindows);
    m_windowTable->setRows(hasWindows ? createWindowCells(model, *m_mention, std::size_t(candidateIndex))
                                      : QList<QList<Cell>>());
    m_latticeView->showLattice(model, m_linkingResult->explanation, m_document.getText()->getOffsets(),
                               m_mention->span);
    m_windowTable->setColumnHidden(3, candidate.type.type == noId);
    showAttributions(candidateIndex);
    showMixingCurve();
}

void ExplanationPanel::showAttributions(int candidateIndex)
{
    const int bestIndex = m_mention->bestIndex;
    const int competitorIndex = candidateIndex == bestIndex ? m_mention->findRunnerUpIndex() : candidateIndex;
    std::vector<TokenAttribution> attributions;
    double maxMagnitude = 0;
    for (const ContextWord &word : bestIndex < 0 ? std::vector<ContextWord>() : m_mention->contextWords) {
        attributions.push_back(
            {word.span, word.attributions[std::size_t(bestIndex)] -
                            (competitorIndex < 0 ? 0 : word.attributions[std::size_t(competitorIndex)])});
        maxMagnitude = std::max(maxMagnitude, std::abs(attributions.back().strength));
    }
    if (maxMagnitude == 0)
        attributions.clear();
    for (TokenAttribution &attribution : attributions)
        attribution.strength /= maxMagnitude;
    m_attributionLegend->setVisible(!attributions.empty());
    if (!attributions.empty()) {
        const auto getCandidateName = [this](int index) {
            return toQString(
                m_linkingResult->model->getDisplayName(m_mention->candidates[std::size_t(index)].conceptId));
        };
        m_attributionLegend->setText(
            competitorIndex < 0 ? tr("In the note, blue ▲ words pull towards %1 and orange ▼ words away.")
                                      .arg(getCandidateName(bestIndex))
                                : tr("In the note, blue ▲ words pull towards %1 and orange ▼ words towards %2.")
                                      .arg(getCandidateName(bestIndex), getCandidateName(competitorIndex)));
    }
    emit attributionsChanged(attributions);
}

void ExplanationPanel::showMixingCurve()
{
    Plot::Series bestSeries{tr("Best candidate"), Plot::Shape::Diamond, theme::getPositiveColor(), {}, true};
    Plot::Series otherSeries{tr("Other candidates"), Plot::Shape::Ring, theme::getNegativeColor(), {}, true};
    double minSimilarity = 0;
    for (std::size_t row = 0; row < m_rankedIndices.size(); ++row) {
        const CandidateScore &candidate = m_mention->candidates[std::size_t(m_rankedIndices[row])];
        if (!candidate.isScored || !candidate.type.isTrained || std::isnan(candidate.type.similarity))
            continue;
        minSimilarity = std::min(minSimilarity, candidate.type.similarity);
        (m_rankedIndices[row] == m_mention->bestIndex ? bestSeries : otherSeries)
            .points.push_back({candidate.type.similarity, candidate.typeWeight,
                               toQString(m_linkingResult->model->getDisplayName(candidate.conceptId)), int(row)});
    }
    m_mixingPlot->setVisible(!bestSeries.points.empty() || !otherSeries.points.empty());
    if (m_mixingPlot->isHidden())
        return;
    Plot::Series curve{tr("Mixing curve"), Plot::Shape::Line, theme::getMutedColor()};
    for (int step = 0; step <= 60; ++step) {
        const double similarity = minSimilarity + (1 - minSimilarity) * step / 60;
        curve.points.push_back({similarity, computeTypeWeight(similarity, m_linkingResult->options)});
    }
    m_mixingPlot->setRanges(QRectF(QPointF(minSimilarity - 0.03, -0.05), QPointF(1.03, 1.05)));
    m_mixingPlot->setSeries({curve, otherSeries, bestSeries}, false);
}

} // namespace catscope
