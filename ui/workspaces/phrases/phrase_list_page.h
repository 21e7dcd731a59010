#pragma once

#include "core/review/phrase_index.h"
#include "ui/workspaces/phrases/phrase_panel.h"

namespace catscope {

/// One row for each linked phrase and concept, beside the concordance of the selected row.
class PhraseListPage : public QWidget {
    Q_OBJECT
public:
    PhraseListPage(Session &session, FileCommands &fileCommands);

    /// Clears the filters, and selects the row once the index has it.
    void selectPhrase(const QString &phrase, const QString &cui);
    void focusSearch();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    using RowKey = std::pair<PhraseKey, QString>;

    const PhraseRow &getRow(int row) const { return m_index->getRows()[m_listedRows[std::size_t(row)]]; }
    bool matchesFilters(const PhraseRow &row, const QRegularExpression &queryPattern) const;
    void updateRows();
    Cell createCell(const PhraseRow &row, int column) const;
    void showCurrentRow();
    void selectReplayedDecision(const PhraseRules &previousRules);
    void updateSummary();

    Session &m_session;
    QLineEdit *m_searchEdit = createLineEdit(tr("Search phrases and concepts"), "phraseSearch");
    QComboBox *m_stateFilter =
        createComboBox(tr("State"), "phraseState", {tr("All phrases"), tr("Undecided"), tr("Decided")});
    QLabel *m_summaryLabel = createLabel({}, TextStyle::Muted, "phraseSummary");
    Table *m_table;
    PhrasePanel *m_panel;

    std::shared_ptr<const PhraseIndex> m_index;
    std::vector<std::size_t> m_listedRows; ///< Indices into the rows of `m_index`.
    RowKey m_selectedKey;
    std::pair<RowKey, int> m_shownKeyAndCount; ///< Of the row in `m_panel`.
};

} // namespace catscope
