#pragma once

#include "core/services/type_weight_effects.h"
#include "ui/model_widgets/concordance.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/widgets.h"

#include <QTabWidget>

namespace catscope {

/// Shows where the two-step linker's type similarity helps and harms in the project's documents.
class TypeEffectsPanel : public QWidget {
    Q_OBJECT
public:
    explicit TypeEffectsPanel(Session &session);

    void loadEffects(const ModelPtr &model);
    void clearEffects();

private:
    void showEffects();
    void showSummaryText();
    void showMentions();

    Session &m_session;
    ModelPtr m_model;
    std::vector<TypeWeightEffect> m_effects;
    std::vector<TypeEffectSummary> m_summaries;

    QLabel *m_summaryLabel = createLabel({}, TextStyle::Plain, "mixNote");
    Plot *m_plot = new Plot("mix-effect");
    QTabWidget *m_tabs = new QTabWidget;
    Table *m_typeTable;
    Concordance *m_mentions;
    LatestJob m_job{m_session.jobRunner, this};
};

} // namespace catscope
