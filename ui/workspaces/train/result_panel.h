#pragma once

#include "core/services/training_run.h"
#include "ui/model_widgets/concordance.h"
#include "ui/session/session.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/train/meta_scores_panel.h"

class QTabWidget;

namespace catscope {

/// Displays the scores before and after a training run and the predictions that changed, and lets the user keep or
/// discard the new version.
class ResultPanel : public QWidget {
    Q_OBJECT
public:
    explicit ResultPanel(Session &session);

    void showRun(const std::shared_ptr<const TrainingRun> &run);

    /// Suggests `betterLinker`, the result of evaluating the other linkers. Without one, suggests the combined linker
    /// if false positives dominate the errors.
    void suggestLinker(const std::optional<LinkerRecommendation> &betterLinker);

signals:
    void discarded();
    void linkerAccepted(catscope::LinkerId linker);

private:
    bool isTraining() const { return m_run->request.operation == TrainingRequest::Train; }
    /// Hides the tabs that do not apply, and in blind review those that show the model's links.
    void updateVisibleTabs();
    void showSideEffects();
    void showOverallScores();
    void showLearningCurve();
    void showGroupedScores(Table *table, const std::map<QString, ConfusionScores> &before,
                           const std::map<QString, ConfusionScores> &after,
                           const std::function<QString(const QString &)> &getGroupName);
    void showPredictionChanges();
    Cell createChangeCell(const PredictionChange &change, int column) const;
    QString getConceptName(const QString &cui) const;
    void navigateToError(const PredictionError &error);
    void exportReport();

    Session &m_session;
    std::shared_ptr<const TrainingRun> m_run;
    QLabel *m_heading = createLabel({}, TextStyle::Heading, "resultHeading");
    QLabel *m_method = createLabel({}, TextStyle::Muted, "resultMethod");
    QLabel *m_sideEffects = createLabel({}, TextStyle::Plain, "sideEffects");
    QLabel *m_suggestionLabel = createLabel({}, TextStyle::Plain, "linkerOffer");
    QWidget *m_suggestionPanel = nullptr;
    LinkerId m_suggestedLinker = contextLinkerId;
    Table *m_overallScores;
    QTabWidget *m_tabs;
    Plot *m_learningCurve = new Plot("learning-curve");
    Concordance *m_predictionChanges;
    Table *m_concepts;
    Table *m_types;
    Table *m_addedNames;
    Table *m_linkCounts;
    MetaScoresPanel *m_metaScores = new MetaScoresPanel;
    QPushButton *m_keepButton;
    QPushButton *m_discardButton;
};

} // namespace catscope
