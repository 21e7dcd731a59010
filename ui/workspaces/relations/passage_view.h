#pragma once

#include "core/relations/evidence.h"
#include "ui/session/session.h"
#include "ui/workspaces/relations/concept_graph.h"

#include <QTextBrowser>

namespace catscope {

/// Shows the evidence sentences for a relation, or for each relation in a hypothesis's chains. Each sentence links to
/// its document.
class PassageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PassageView(Session &session);
    /// Clears the view if `analysis` is null.
    void showItem(const AnalysisPtr &analysis, const relations::ResultItem &item);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct PassageGroup {
        QString heading;
        relations::Arc arc = 0;
        std::vector<relations::EvidencePassage> passages{};
    };

    void renderPassages();
    void openLink(const QUrl &link);

    Session &m_session;
    AnalysisPtr m_analysis;
    std::vector<PassageGroup> m_groups;
    LatestJob m_loadJob{m_session.jobRunner, this};
};

} // namespace catscope
