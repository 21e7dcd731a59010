#pragma once

#include "core/services/diff_report.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

namespace catscope {

class Concordance;
class DiffModelChooser;
class DiffTables;
class FileCommands;

/// Compares two versions or packs: their contents, and their links and scores on the project.
class DiffPanel : public QWidget {
    Q_OBJECT
public:
    DiffPanel(Session &session, FileCommands &fileCommands);

private:
    enum class MentionOutcome : std::uint8_t { Broken, Fixed, Unscored };
    struct MentionRow {
        LinkChange change;
        MentionOutcome outcome = MentionOutcome::Unscored;
    };

    void createTabs();
    void startComparison();
    void showReport(std::shared_ptr<const DiffReport> report);
    /// An empty `cui` shows the mentions of all concepts.
    void showMentions(const QString &cui);
    Cell getMentionCell(int row, int column) const;
    Cell getLinkCountCell(int row, int column) const;
    bool canPinCurrentMention() const;
    void pinCurrentMention();
    void exportReport();

    Session &m_session;
    DiffModelChooser *m_chooser;
    QLabel *m_verdict = createLabel({}, TextStyle::Heading, "diffVerdict");
    QLabel *m_summary = createLabel({}, TextStyle::Muted, "diffSummary");
    DiffTables *m_tabs;
    Concordance *m_mentions;
    QWidget *m_mentionPage = nullptr;
    Table *m_linkCounts;
    QPushButton *m_allMentionsButton;
    QPushButton *m_pinButton;
    QPushButton *m_exportButton;
    std::shared_ptr<const DiffReport> m_report;
    std::vector<MentionRow> m_mentionRows;
    LatestJob m_comparisonJob{m_session.jobRunner, this};
};

} // namespace catscope
