#include "ui/workspaces/study/patient_evidence_view.h"

namespace catscope {
namespace {

QString getMentionSourceLabel(MentionSource source)
{
    switch (source) {
    case MentionSource::Suggested: return PatientEvidenceView::tr("not reviewed");
    case MentionSource::Confirmed: return PatientEvidenceView::tr("confirmed");
    case MentionSource::Disputed: return PatientEvidenceView::tr("disputed");
    case MentionSource::Rejected: break;
    }
    return PatientEvidenceView::tr("rejected");
}

} // namespace

PatientEvidenceView::PatientEvidenceView(StudySession &study, const QString &name)
    : Concordance(study.getSession(), name, tr("Evidence"),
                  {{tr("Assertion"), 15},
                   {tr("Review"), 11},
                   {tr("Counts"), 6, false, tr("Whether the mention counts towards the rule")}}),
      m_study(study)
{
}

void PatientEvidenceView::showEvidence(const PatientKey &patient, const QList<qsizetype> &setIndices)
{
    const auto task = [studyData = m_study.getOverview()->data, patient, setIndices](const Project &project,
                                                                                     const Progress &) {
        std::vector<PatientEvidence> evidence;
        for (const qsizetype setIndex : setIndices)
            std::ranges::move(loadPatientEvidence(project, *studyData, patient, setIndex),
                              std::back_inserter(evidence));
        return evidence;
    };
    m_loadingJob.start({}, m_study.getSession().project.bindProjectConnection(task),
                       [this, patient](const std::vector<PatientEvidence> &evidence) {
                           std::vector<Occurrence> occurrences;
                           QList<QList<Cell>> extraCells;
                           for (const PatientEvidence &item : evidence) {
                               occurrences.push_back(item.occurrence);
                               extraCells.append({formatAssertionStatus(item.mention.status),
                                                  getMentionSourceLabel(item.mention.source),
                                                  item.isCounted ? Cell(tr("yes")) : Cell::createMuted(tr("no"))});
                           }
                           setEmptyText(
                               tr("No mention is linked in the notes of patient %1.").arg(getPatientLabel(patient)));
                           setOccurrences(std::move(occurrences),
                                          [extraCells](int row, int column) { return extraCells[row][column]; });
                       });
}

void PatientEvidenceView::showMessage(const QString &message)
{
    m_loadingJob.cancel();
    setEmptyText(message);
    clear();
}

} // namespace catscope
