#pragma once

#include "ui/model_widgets/concordance.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

namespace catscope {

/// Lists the other occurrences of `spanText` in context, so that the user can check those to which `decision` is
/// applied.
class OccurrencesDialog : public QDialog {
    Q_OBJECT
public:
    OccurrencesDialog(Session &session, const QString &spanText, const ReviewAnnotation &decision, QWidget *parent);

    std::vector<Occurrence> getCheckedOccurrences() const;

private:
    void setAllChecked(bool isChecked);
    void updateApplyButton();

    Session &m_session;
    std::vector<Occurrence> m_occurrences;
    std::vector<bool> m_checkStates;
    Concordance *m_concordance;
    LatestJob m_searchJob{m_session.jobRunner, this};
};

} // namespace catscope
