#pragma once

#include "core/review/phrase_concordance.h"
#include "ui/model_widgets/concordance.h"
#include "ui/widgets/widgets.h"

class QTabBar;

namespace catscope {

class FileCommands;

/// A linked phrase or a probable miss.
struct PhraseItem {
    QString phrase;
    QString suggestedCui; ///< Empty for a miss.
    QString cui;          ///< The concept that accepting links the phrase to.
    bool isAmbiguous = false;
    QString details; ///< One line under the concept's name.
    std::vector<DocumentLocation> mentions;
};

/// Returns a cell for `phrase` whose icon and tooltip show the decision on its links to `suggestedCui`.
Cell createPhraseCell(const Session &session, const QString &phrase, PhraseKey key, const QString &suggestedCui);

/// The concordance of one phrase, split into senses, with the actions that decide the phrase.
class PhrasePanel : public QWidget {
    Q_OBJECT
public:
    /// The shortcuts apply inside `page`, and decisions return the focus to its `list`. `name` prefixes the object
    /// names.
    PhrasePanel(Session &session, FileCommands &fileCommands, const QString &name, QWidget *page, Table *list);

    void showItem(PhraseItem item);
    void clear() { showItem({}); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    using LineKey = std::pair<DocumentId, Span>;
    struct Lines {
        std::vector<PhraseSense> senses; ///< If there are several, one more at the end holds the lines of all.
        std::map<LineKey, ReviewAnnotation> decisions;
    };
    static Lines loadLines(const Project &project, const PhraseItem &item, const Progress &progress);

    void createActions(const QString &name, QWidget *page);
    void reloadLines();
    void showLines(Lines lines);
    void showSense();
    const PhraseSense *getCurrentSense() const;
    const PhraseDecision *findCurrentDecision() const;
    LineKey getLineKey(int row) const;
    Cell createDecisionCell(int row) const;
    void updateActions();
    void recordVisibleLines();
    void setExcepted(const std::vector<int> &rows, bool isExcepted);
    void decide(const QString &cui);
    void advanceSelection();

    Session &m_session;
    FileCommands &m_fileCommands;
    Table *m_list;
    QLabel *m_titleLabel;
    QLabel *m_detailsLabel;
    QLabel *m_hintLabel;
    QTabBar *m_senseTabs;
    Concordance *m_concordance;
    QList<QAction *> m_decisionActions;
    QAction *m_clearAction = nullptr;

    PhraseItem m_item;
    Lines m_lines;
    bool m_areLinesStale = false;
    std::set<LineKey> m_exceptedLines;
    std::set<LineKey> m_seenLines;
    LatestJob m_loadJob{m_session.jobRunner, this};
};

} // namespace catscope
