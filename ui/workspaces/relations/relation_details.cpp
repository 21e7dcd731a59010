#include "ui/workspaces/relations/relation_details.h"

#include "core/relations/hypotheses.h"
#include "ui/widgets/table.h"

#include <QTabWidget>

namespace catscope {

RelationDetails::RelationDetails(Session &session, const relations::Verdicts &verdicts)
    : m_session(session), m_verdicts(verdicts),
      m_contributionTable(
          new Table("clues", tr("Clues"),
                    {{tr("Clue"), 11}, {tr("Adds"), 7, true, tr("To the log-odds of the relation")}, {tr("From")}})),
      m_tabs(new QTabWidget), m_passages(new PassageView(session))
{
    m_contributionTable->setMaxVisibleRows(5);
    m_contributionTable->setSelectionMode(Table::NoSelection);
    m_contributionTable->setFocusPolicy(Qt::NoFocus);
    QLayout *centerButtonRow = createHBox(
        {createButton(tr("Around the cause"), "aroundCause", this, [this] { centerOnEntity(m_item.triple.cause); }),
         createButton(tr("Around the effect"), "aroundEffect", this, [this] { centerOnEntity(m_item.triple.effect); }),
         Stretch(), createCaption(tr("The ten best each way"), TextStyle::Muted)});
    m_tabs->setObjectName("relationViews");
    m_tabs->setDocumentMode(true);
    for (QLayout *page : {createVBox({m_contributionTable, ExpandingWidget{m_passages}}),
                          createVBox({ExpandingWidget{m_graph}, centerButtonRow})}) {
        QWidget *widget = createPanel(page);
        page->setContentsMargins(0, 8, 0, 0);
        m_tabs->addTab(widget, m_tabs->count() == 0 ? tr("Evidence") : tr("Graph"));
    }
    m_tabs->setTabToolTip(1, tr("G switches between the two"));
    setContentLayout(this, createVBox({m_title, m_summaryLabel, ExpandingWidget{m_tabs}}));
    connect(m_tabs, &QTabWidget::currentChanged, this, &RelationDetails::showGraph);
    connect(m_graph, &ConceptGraph::entitySelected, this, &RelationDetails::centerOnEntity);
    showItem(nullptr, {});
}

void RelationDetails::switchView()
{
    m_tabs->setCurrentIndex(1 - m_tabs->currentIndex());
}

void RelationDetails::showItem(const AnalysisPtr &analysis, const relations::ResultItem &item)
{
    m_analysis = analysis;
    m_item = item;
    m_tabs->setEnabled(analysis != nullptr);
    m_title->setText(analysis ? relations::formatTriple(*analysis, item.triple) +
                                    (item.hypothesis || !analysis->isTrained() ? "?" : "")
                              : tr("Select a relation"));
    m_summaryLabel->setText(!analysis ? QString()
                            : item.prediction
                                ? formatPredictionSummary(*item.prediction)
                                : tr("%1. No window of the notes has the two together; these chains suggest it.")
                                      .arg(relations::getHypothesisDisclaimer()));
    showContributions();
    m_passages->showItem(analysis, item);
    centerOnEntity(item.triple.cause);
}

QString RelationDetails::formatPredictionSummary(const relations::RelationPrediction &prediction) const
{
    const auto &pair = m_analysis->getAssociation()[prediction.arc];
    const QString documentCountText = tr("Together in %Ln note(s).", nullptr, int(pair.documentCount));
    if (!m_analysis->isTrained())
        return tr("Causal association %L1.").arg(pair.score, 0, 'f', 2) + ' ' + documentCountText;
    const bool isLabeled = m_analysis->getLabel(prediction.arc) != relations::Label::Unknown;
    return (isLabeled ? tr("Probability %L1, after training on this pair.") : tr("Probability %L1."))
               .arg(prediction.probability, 0, 'f', 2) +
           ' ' + documentCountText;
}

void RelationDetails::showContributions()
{
    m_contributionTable->setVisible(m_analysis && m_analysis->isTrained() && m_item.prediction);
    if (m_contributionTable->isHidden())
        return;
    const relations::Contributions &contributions = m_item.prediction->contributions;
    QList<QList<Cell>> rows;
    const auto addRow = [&rows](const QString &name, double value, const QString &source) {
        rows.append({name, Cell::fromDelta(value, 2), Cell::createMuted(source)});
    };
    addRow(tr("Association"), contributions.association,
           tr("How often and how near; score %L1")
               .arg(m_analysis->getAssociation()[m_item.prediction->arc].score, 0, 'f', 2));
    addRow(tr("Context"), contributions.context, tr("The words around the two"));
    addRow(tr("Transitivity"), contributions.transitivity, tr("Their relations with third concepts"));
    addRow(tr("Precedent"), contributions.labelPrior, tr("Their labels in other pairs"));
    addRow(tr("Start"), contributions.base, tr("Base rate; the opposite direction"));
    m_contributionTable->setRows(rows);
}

void RelationDetails::centerOnEntity(relations::Index entity)
{
    m_centerEntity = entity;
    showGraph();
}

void RelationDetails::showGraph()
{
    m_graphJob.cancel();
    if (!m_analysis || m_tabs->currentIndex() != 1)
        return m_graph->showNeighborhood(nullptr, noId, {});
    const auto findNeighbors = [analysis = m_analysis, verdicts = m_verdicts,
                                centerEntity = m_centerEntity](const Progress &progress) {
        return getNeighborRelations(*analysis, verdicts, centerEntity, progress);
    };
    m_graphJob.start({}, findNeighbors, [this](std::array<std::vector<relations::ResultItem>, 2> sides) {
        m_graph->showNeighborhood(m_analysis, m_centerEntity, std::move(sides));
    });
}

} // namespace catscope
