#include "ui/workspaces/annotate/occurrences_dialog.h"

namespace catscope {

OccurrencesDialog::OccurrencesDialog(Session &session, const QString &spanText, const ReviewAnnotation &decision,
                                     QWidget *parent)
    : QDialog(parent), m_session(session),
      m_concordance(new Concordance(session, "occurrences", tr("Places"), {{tr("Suggested"), 18}}))
{
    setWindowTitle(tr("Apply to the same words"));
    const QString name = session.model.getConceptName(decision.cui);
    const QString heading = isPositiveVerdict(decision.verdict)
                                ? tr("Link “%1” to %2 in these places").arg(spanText.simplified(), name)
                                : tr("Mark the link of “%1” to %2 as “%3” in these places")
                                      .arg(spanText.simplified(), name, getVerdictLabel(decision.verdict));
    m_concordance->setEmptyText(tr("Searching…"));
    m_concordance->setCheckStateProvider([this](int row) { return bool(m_checkStates[std::size_t(row)]); });
    m_concordance->setOpenHandler([this](int) { findChild<QPushButton *>("accept")->click(); });
    setContentLayout(
        this,
        createVBox(
            {createLabel(heading, TextStyle::Heading),
             createLabel(tr("Untick, with Space, each place where it means something else. Places that have a decision "
                            "are left alone."),
                         TextStyle::Muted),
             ExpandingWidget{m_concordance},
             createHBox({createButton(tr("Tick &all"), "tickAll", this, [this] { setAllChecked(true); }),
                         createButton(tr("Tick &none"), "tickNone", this, [this] { setAllChecked(false); }),
                         createDialogButtons(this, tr("Apply"))})}),
        16);
    resize(1120, 540);
    updateApplyButton();

    connect(m_concordance, &Concordance::rowCheckStateChanged, this, [this](int row, bool isChecked) {
        m_checkStates[std::size_t(row)] = isChecked;
        updateApplyButton();
    });
    const auto searchTask = [spanText, decision](const Project &project, const Progress &progress) {
        return findOccurrences(project, spanText, decision, progress);
    };
    m_searchJob.start(tr("Searching notes"), session.project.bindProjectConnection(searchTask),
                      [this](std::vector<Occurrence> occurrences) {
                          m_occurrences = std::move(occurrences);
                          m_concordance->setEmptyText(tr("These words stand undecided nowhere else in the project."));
                          setAllChecked(true);
                          m_concordance->setOccurrences(m_occurrences, [this](int row, int) {
                              return Cell::createMuted(
                                  m_session.model.getConceptName(m_occurrences[std::size_t(row)].annotation.cui));
                          });
                          m_concordance->setFocus();
                      });
}

void OccurrencesDialog::setAllChecked(bool isChecked)
{
    m_checkStates.assign(m_occurrences.size(), isChecked);
    m_concordance->refresh();
    updateApplyButton();
}

void OccurrencesDialog::updateApplyButton()
{
    const auto checkedCount = int(std::ranges::count(m_checkStates, true));
    auto *applyButton = findChild<QPushButton *>("accept");
    applyButton->setText(tr("Apply in %Ln place(s)", nullptr, checkedCount));
    applyButton->setEnabled(checkedCount > 0);
}

std::vector<Occurrence> OccurrencesDialog::getCheckedOccurrences() const
{
    std::vector<Occurrence> occurrences;
    for (std::size_t i = 0; i < m_occurrences.size(); ++i) {
        if (m_checkStates[i])
            occurrences.push_back(m_occurrences[i]);
    }
    return occurrences;
}

} // namespace catscope
