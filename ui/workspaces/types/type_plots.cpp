#include "ui/workspaces/types/type_plots.h"

#include "core/linkers/type_sequence/registration.h"
#include "core/linkers/type_sequence/type_hmm.h"
#include "core/model/concept_list.h"
#include "core/training/type_vectors.h"
#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/theme.h"
#include "ui/workspaces/types/type_effects_panel.h"
#include "ui/workspaces/types/type_similarity_panel.h"

namespace catscope {
namespace {

enum TypePlotTab { CompositionTab, SimilaritiesTab, ConceptMapTab, TypeWeightTab };

constexpr std::size_t maxComparedTypeCount = 300;
constexpr std::size_t maxMappedConceptCount = 5000;

} // namespace

TypePlots::TypePlots(Session &session)
    : m_session(session),
      m_composition(new Table("composition", tr("Concepts in the type’s vector"),
                              {{tr("Concept")}, {tr("Examples"), 10, true}, {tr("Share"), 16, true}})),
      m_similarityPanel(new TypeSimilarityPanel(session)), m_effectsPanel(new TypeEffectsPanel(session)),
      m_openConceptButton(createButton(tr("Open the concept"), "openMapped", this, [this] {
          m_session.navigator.showConcept(toQString(m_model->getCui(m_selectedConcept)));
      }))
{
    setObjectName("typeTabs");
    setDocumentMode(true);
    m_composition->setEmptyText(tr("No trained concept has this type."));
    m_conceptMap->setAxisLabels(tr("First principal component"), tr("Second principal component"));
    m_conceptMap->setEmptyText(tr("Train some concepts to map them."));
    addTab(m_composition, tr("Made of"));
    addTab(m_similarityPanel, tr("Similarity"));
    addTab(createPanel(createVBox(
               {ExpandingWidget{m_conceptMap}, createHBox({ExpandingWidget{m_mapCaption}, m_openConceptButton})})),
           tr("Map"));
    addTab(m_effectsPanel, tr("Do types help?"));
    m_transitions->setAxisLabels(tr("Next type"), tr("Type before"));
    m_transitions->setEmptyText(tr("Train for the type-sequence or combined linker to see which types follow which."));
    addTab(m_transitions, tr("Transitions"));

    connect(this, &QTabWidget::currentChanged, this, &TypePlots::refresh);
    connect(&m_session.project, &ProjectSession::settingsChanged, this, [this] {
        m_effectsPanel->clearEffects();
        if (isVisible() && currentIndex() == TypeWeightTab)
            refresh();
    });
    connect(m_composition, &Table::rowActivated, this, [this](int row) {
        m_session.navigator.showConcept(toQString(m_model->getCui(m_conceptWeights[std::size_t(row)].first)));
    });
    connect(m_similarityPanel, &TypeSimilarityPanel::typeSelected, this, &TypePlots::typeSelected);
    connect(m_conceptMap, &Plot::pointClicked, this, [this](int id) { selectMapPoint(ConceptId(id)); });
}

void TypePlots::showType(const ModelPtr &model, TypeId type)
{
    const bool isNewModel = std::exchange(m_model, model) != model;
    m_type = type;
    if (isNewModel) {
        m_selectedConcept = noId;
        m_composition->setRows({});
        m_conceptMap->setSeries({});
    }
    if (isNewModel || currentIndex() == CompositionTab || currentIndex() == ConceptMapTab)
        refresh();
}

void TypePlots::showEvent(QShowEvent *event)
{
    QTabWidget::showEvent(event);
    if (currentIndex() == TypeWeightTab) // Review decisions may have changed while the widget was hidden.
        refresh();
}

void TypePlots::refresh()
{
    if (m_model)
        std::invoke(std::array{&TypePlots::showComposition, &TypePlots::showSimilarities, &TypePlots::loadConceptMap,
                               &TypePlots::showTypeWeightEffects, &TypePlots::showTransitions}
                        .at(std::size_t(currentIndex())),
                    this);
}

void TypePlots::showComposition()
{
    m_plotJob.start(
        {}, [model = m_model, type = m_type](const Progress &) { return computeTypeComposition(*model, type); },
        [this](std::vector<std::pair<ConceptId, double>> conceptWeights) {
            m_conceptWeights = std::move(conceptWeights);
            m_composition->setRows(m_conceptWeights.size(), [this](int row, int column) -> Cell {
                const auto [id, weight] = m_conceptWeights[std::size_t(row)];
                Cell bar = Cell::createBar(weight);
                bar.text = tr("%L1%").arg(100 * weight, 0, 'f', 1);
                return column == 0   ? Cell(toQString(m_model->getDisplayName(id)))
                       : column == 1 ? Cell::fromCount(m_model->getTraining(id).trainCount)
                                     : bar;
            });
        });
}

void TypePlots::showTransitions()
{
    const auto computeTransitions = [model = m_model](const Progress &) {
        Plot::Heatmap grid{tr("Probability"), {}, {}, {}};
        if (!isTrainedFor(*model, typeSequenceLinkerId))
            return grid;
        const auto hmm = TypeHmm::loadFromModel(*model);
        std::vector<TypeId> types = getTypesSortedByName(*model);
        std::erase_if(types, [&](TypeId type) { return hmm->getOutgoingCount(hmm->findState(*model, type)) == 0; });
        types.resize(std::min(types.size(), maxComparedTypeCount));
        std::vector<TypeHmm::State> states;
        for (const TypeId type : types) {
            states.push_back(hmm->findState(*model, type));
            grid.longNames.append(toQString(model->getTypes()[type].name));
        }
        grid.columnLabels = grid.longNames;
        grid.rowLabels = grid.columnLabels + QStringList{tr("Start")};
        for (std::size_t from = 0; from <= states.size(); ++from) {
            for (const TypeHmm::State to : states)
                grid.values.push_back(
                    hmm->getTransitionProbability(from < states.size() ? states[from] : TypeHmm::startState, to));
        }
        return grid;
    };
    m_plotJob.start({}, computeTransitions, [this](Plot::Heatmap grid) { m_transitions->setHeatmap(std::move(grid)); });
}

void TypePlots::showSimilarities()
{
    m_similarityPanel->loadSimilarities(m_model);
}

void TypePlots::loadConceptMap()
{
    m_plotJob.cancel();
    if (m_mappedModel == m_model)
        return showConceptMap();
    m_openConceptButton->hide();
    m_plotJob.start(
        tr("Mapping concepts"),
        [model = m_model](const Progress &progress) {
            return projectConcepts(*model, maxMappedConceptCount, progress);
        },
        [this](std::vector<ProjectedPoint> points) {
            m_mappedModel = m_model;
            m_points = std::move(points);
            showConceptMap();
        });
}

void TypePlots::showConceptMap()
{
    const ConceptId typeEntryId = m_type == noId ? noId : m_model->getTypes()[m_type].entryId;
    Plot::Series otherSeries{tr("Other concepts"), Plot::Shape::Dot, theme::applyOpacity(theme::getMutedColor(), 0.3)};
    Plot::Series memberSeries{tr("Concepts of the selected type"), Plot::Shape::Square, theme::getPositiveColor()};
    Plot::Series typeSeries{
        tr("Types"), Plot::Shape::Diamond, theme::applyOpacity(theme::getNegativeColor(), 0.8), {}, true};
    Plot::Series selectedSeries{tr("Selected"), Plot::Shape::Ring, palette().color(QPalette::Text), {}, true};
    for (const ProjectedPoint &mapPoint : m_points) {
        const Plot::Point point{mapPoint.x, mapPoint.y, toQString(m_model->getDisplayName(mapPoint.id)),
                                int(mapPoint.id)};
        (m_model->isTypeEntry(mapPoint.id)                          ? typeSeries
         : m_type != noId && hasType(*m_model, mapPoint.id, m_type) ? memberSeries
                                                                    : otherSeries)
            .points.push_back(point);
        if (mapPoint.id == typeEntryId || mapPoint.id == m_selectedConcept)
            selectedSeries.points.push_back(point);
    }
    m_conceptMap->setSeries({otherSeries, memberSeries, typeSeries, selectedSeries});
    m_openConceptButton->setVisible(m_selectedConcept != noId);
    m_mapCaption->setText(
        m_selectedConcept != noId
            ? toQString(m_model->getDisplayName(m_selectedConcept)) + " · " +
                  formatConceptSummary(*m_model, m_selectedConcept)
            : tr("Trained concepts, up to the %L1 with most examples. Click one, or a type, to select it.")
                  .arg(maxMappedConceptCount));
}

void TypePlots::selectMapPoint(ConceptId id)
{
    if (id >= m_model->getConceptIdLimit() || m_mappedModel != m_model)
        return;
    const bool isType = m_model->isTypeEntry(id);
    m_selectedConcept = isType ? noId : id;
    showConceptMap();
    if (const TypeId type = isType ? m_model->findType(m_model->getCui(id).substr(typeEntryPrefix.size()))
                                   : getPrimaryType(m_model.get(), toQString(m_model->getCui(id)));
        type != noId)
        emit typeSelected(type);
}

void TypePlots::showTypeWeightEffects()
{
    m_effectsPanel->loadEffects(m_model);
}

} // namespace catscope
