#pragma once

#include "core/model/vector_space.h"
#include "ui/session/session.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QTabWidget>

namespace catscope {

class TypeEffectsPanel;
class TypeSimilarityPanel;

/// Tabs that show the concept weights in a type vector, type similarities, a PCA map of concepts, the effect of the
/// type weight on the project's mentions, and type transition probabilities.
class TypePlots : public QTabWidget {
    Q_OBJECT
public:
    explicit TypePlots(Session &session);

    void showType(const ModelPtr &model, TypeId type);

signals:
    void typeSelected(catscope::TypeId type);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showComposition();
    void showSimilarities();
    void showTransitions();
    void loadConceptMap();
    void showConceptMap();
    void showTypeWeightEffects();
    void selectMapPoint(ConceptId id);

    Session &m_session;
    ModelPtr m_model;
    TypeId m_type = noId;

    Table *m_composition;
    TypeSimilarityPanel *m_similarityPanel;
    TypeEffectsPanel *m_effectsPanel;
    Plot *m_transitions = new Plot("type-transitions");
    Plot *m_conceptMap = new Plot("concept-map");
    QLabel *m_mapCaption = createLabel({}, TextStyle::Muted, "mapNote");
    QPushButton *m_openConceptButton;

    std::vector<std::pair<ConceptId, double>> m_conceptWeights;
    ModelPtr m_mappedModel;
    std::vector<ProjectedPoint> m_points;
    ConceptId m_selectedConcept = noId;
    LatestJob m_plotJob{m_session.jobRunner, this};
};

} // namespace catscope
