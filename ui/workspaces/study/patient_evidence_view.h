#pragma once

#include "ui/model_widgets/concordance.h"
#include "ui/workspaces/study/study_session.h"

namespace catscope {

/// The concordance of one patient's mentions of concept sets, with whether each counts towards the rule.
class PatientEvidenceView : public Concordance {
    Q_OBJECT
public:
    PatientEvidenceView(StudySession &study, const QString &name);

    /// `setIndices` refer to the definition of the current overview.
    void showEvidence(const PatientKey &patient, const QList<qsizetype> &setIndices);
    void showMessage(const QString &message);

private:
    StudySession &m_study;
    LatestJob m_loadingJob{m_study.getSession().jobRunner, this};
};

} // namespace catscope
