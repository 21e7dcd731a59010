#include "ui/window/tour.h"

#include "core/io/data_directory.h"
#include "ui/commands/file_commands.h"

#include <QDir>
#include <QSettings>

namespace catscope {
namespace {

enum TourStep : std::uint8_t { CorrectStep, InspectStep, AssignStep, DeriveStep, TrainStep, StepCount };

struct TourHint {
    QString title;
    QString text;
    QString workspace;
    QString documentName{};
    QString searchText{}; ///< The selected span is the first word of this text.
};

TourHint getTourHint(int step)
{
    const std::array<TourHint, StepCount> hints{
        TourHint{
            Tour::tr("Correct a link"),
            Tour::tr("This is a demonstration with invented notes. The sister’s “MS” is linked wrongly: press 4 and "
                     "choose Multiple sclerosis."),
            "annotate", "Cardiology clinic", "MS."},
        TourHint{
            Tour::tr("Inspect"),
            Tour::tr(
                "Here the type changed the winner. Unfold “Numbers and plots” to compare concept and type similarity."),
            "annotate", "Telephone call", "MS is"},
        TourHint{
            Tour::tr("Assign a type"),
            Tour::tr("Some concepts have no type. Choose “Assign by rule”, match the name *anaesthetic, and give them "
                     "Medicine."),
            "types"},
        TourHint{Tour::tr("Derive"),
                 Tour::tr("That type’s vectors are now stale. Choose “Derive type vectors” to bring them up to date."),
                 "types"},
        TourHint{
            Tour::tr("Train"),
            Tour::tr("Choose “Train” to learn from your decisions, then keep the version. File > New Model makes a "
                     "model of your own."),
            "train"}};
    return hints.at(std::size_t(step));
}

} // namespace

Tour::Tour(Session &session)
    : m_session(session), m_nextButton(createButton({}, "nextHint", this, [this] {
          showStep(m_step + 1);
          navigateToHint();
      }))
{
    setObjectName("tour");
    setAttribute(Qt::WA_StyledBackground);
    setContentLayout(
        this,
        createHBox({m_stepLabel, ExpandingWidget{m_hintLabel},
                    createButton(tr("Show me"), "showHint", this, [this] { navigateToHint(); }), m_nextButton,
                    createButton(tr("Hide"), "hideHints", this, [this] { showStep(StepCount); })}),
        8);
    hide();
    connect(&session.model, &ModelSession::modelChanged, this, &Tour::advanceOnModelChange);
    connect(&session.project, &ProjectSession::edited, this, [this](const ChangeSet &changeSet) {
        if (!isHidden() && m_step == CorrectStep && !changeSet.decisions.empty())
            showStep(InspectStep);
    });
}

void Tour::start()
{
    showStep(QSettings().value("hintsSeen").toBool() ? StepCount : CorrectStep);
    // The first hint refers to a linked entity, which exists only after the documents have been linked.
    connect(&m_session.model, &ModelSession::suggestionJobFinished, this, &Tour::navigateToHint,
            Qt::SingleShotConnection);
}

void Tour::showStep(int step)
{
    m_step = step;
    m_modelAtStep = m_session.model.getModel();
    setVisible(step < StepCount);
    if (step >= StepCount)
        return QSettings().setValue("hintsSeen", true);
    m_stepLabel->setText(tr("%1 of %2 · %3").arg(step + 1).arg(int(StepCount)).arg(getTourHint(step).title));
    m_hintLabel->setText(getTourHint(step).text);
    m_nextButton->setText(step == TrainStep ? tr("Finish") : tr("Next"));
}

void Tour::navigateToHint()
{
    if (isHidden())
        return;
    const TourHint hint = getTourHint(m_step);
    emit workspaceRequested(hint.workspace);
    const auto document =
        std::ranges::find(m_session.project.getDocuments(), hint.documentName, &DocumentSummary::name);
    if (hint.documentName.isEmpty() || document == m_session.project.getDocuments().end())
        return;
    m_session.notifier.runReportingErrors([&] {
        const auto startOffset =
            int(toQString(m_session.project.getProject().loadText(document->id)).indexOf(hint.searchText));
        m_session.navigator.showLocation(
            {document->id, {startOffset, startOffset + int(hint.searchText.indexOf(QRegularExpression(R"(\W)")))}});
    });
}

void Tour::advanceOnModelChange()
{
    const ModelPtr &model = m_session.model.getModel();
    if (isHidden() || m_session.model.isLoadingModel())
        return;
    if (!model)
        return hide();
    if (QFileInfo(model->getSource().path).dir() != QDir(getExampleDirectory()))
        return showStep(StepCount);
    const ModelPtr previousModel = std::exchange(m_modelAtStep, model);
    if (!previousModel)
        return;
    const bool hasAssignedTypes = model->getDelta().conceptTypes != previousModel->getDelta().conceptTypes;
    const bool hasTrained = model->getTrainedDecisionHashes().size() > previousModel->getTrainedDecisionHashes().size();
    if ((m_step == AssignStep && hasAssignedTypes) || (m_step == TrainStep && hasTrained) ||
        (m_step == DeriveStep && !hasTrained && model->getDelta().training != previousModel->getDelta().training))
        showStep(m_step + 1);
}

} // namespace catscope
