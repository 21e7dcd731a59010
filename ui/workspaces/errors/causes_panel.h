#pragma once

#include "ui/widgets/widgets.h"
#include "ui/workspaces/errors/diagnosis_concordance.h"

#include <QTabWidget>

namespace catscope {

/// Drills down from the causes of error to their phrases, to each phrase's mentions, and to its fixes with their
/// previews.
class CausesPanel : public QWidget {
    Q_OBJECT
public:
    explicit CausesPanel(Session &session);

    /// If `diagnosis` is null, the panel shows `emptyText`. The selected cause is kept if it still occurs.
    void showDiagnosis(const DiagnosisPtr &diagnosis, const QString &emptyText);

private:
    void connectTables();
    const CauseGroup *getCurrentCause() const;
    void showPhrases();
    void showPhrase();
    Cell createFixCell(int row, int column) const;
    void startNextPreview();
    void showPreview();

    Session &m_session;
    DiagnosisPtr m_diagnosis;
    std::optional<ErrorCause> m_selectedCause;
    std::vector<ModelFix> m_fixes;
    std::vector<std::shared_ptr<const FixPreview>> m_previews; ///< Parallel to `m_fixes`; null until computed.

    Table *m_causeTable;
    QLabel *m_descriptionLabel = createLabel({}, TextStyle::Muted, "causeDescription");
    Table *m_phraseTable;
    Table *m_fixTable;
    QLabel *m_previewLabel = createLabel({}, TextStyle::Plain, "fixPreview");
    QPushButton *m_applyButton;
    QTabWidget *m_mentionTabs = new QTabWidget;
    DiagnosisConcordance *m_mentions = DiagnosisConcordance::createForFindings(m_session, "errorMentions");
    DiagnosisConcordance *m_changes = DiagnosisConcordance::createForChanges(m_session, "fixChanges");
    LatestJob m_previewJob{m_session.jobRunner, this};
};

} // namespace catscope
