#pragma once

#include "ui/widgets/plot.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/document_view.h"
#include "ui/workspaces/annotate/document_view_model.h"
#include "ui/workspaces/annotate/examples_panel.h"
#include "ui/workspaces/annotate/lattice_view.h"

namespace catscope {

/// Shows the linker's explanation for the selected annotation or text: a one-sentence summary, the candidates and, in a
/// collapsible section, the detailed scores.
class ExplanationPanel : public QWidget {
    Q_OBJECT
public:
    ExplanationPanel(Session &session, DocumentViewModel &document);

signals:
    void attributionsChanged(const std::vector<catscope::TokenAttribution> &attributions);
    void candidateActivated(const QString &cui);

private:
    void refresh();
    QString explainSelection();
    void showCandidates();
    void showDetails();
    void showAttributions(int candidateIndex);
    void showMixingCurve();

    Session &m_session;
    DocumentViewModel &m_document;
    std::shared_ptr<const DocumentLinkingResult> m_linkingResult;
    const MentionExplanation *m_mention = nullptr;
    std::vector<int> m_rankedIndices; ///< Candidate indices, best first.

    QLabel *m_headingLabel = createCaption({}, TextStyle::Bold);
    QLabel *m_reasonLabel = createLabel({}, TextStyle::Plain, "reason");
    Table *m_candidateTable;
    QLabel *m_attributionLegend = createLabel({}, TextStyle::Muted, "tintKey");
    QLabel *m_stepsHeading = createLabel({}, TextStyle::Bold);
    Table *m_stepTable;
    Table *m_windowTable;
    Plot *m_mixingPlot = new Plot("mixing-curve");
    LatticeView *m_latticeView = new LatticeView;
    ExamplesPanel *m_examplesPanel = new ExamplesPanel(m_session);
    CollapsibleSection *m_detailsSection;
};

} // namespace catscope
