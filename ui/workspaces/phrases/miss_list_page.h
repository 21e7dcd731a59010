#pragma once

#include "core/review/review_queue.h"
#include "ui/workspaces/phrases/phrase_panel.h"

namespace catscope {

/// The unlinked phrases that are probably mentions, each with a proposed concept, beside the selected one's
/// concordance.
class MissListPage : public QWidget {
    Q_OBJECT
public:
    MissListPage(Session &session, FileCommands &fileCommands);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reloadMisses();
    void updateEmptyText();
    Cell createCell(const ProbableMiss &miss, int column) const;
    void showCurrentRow();

    Session &m_session;
    Table *m_table;
    PhrasePanel *m_panel;
    std::vector<ProbableMiss> m_misses; ///< A decided miss stays listed until the next reload.
    std::pair<QString, QString> m_shownPhraseAndCui;
};

} // namespace catscope
