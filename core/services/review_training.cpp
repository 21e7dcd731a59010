#include "core/services/review_training.h"

#include "core/project/project_purpose.h"
#include "core/project/review_digests.h"
#include "core/project/versions.h"
#include "core/review/phrase_export.h"
#include "core/services/annotated_data.h"
#include "core/services/model_training.h"

#include <deque>

namespace catscope {
namespace {

const QString refitSettingsId = u"refit"_s;

bool isLearningOnline(const Project &project)
{
    return project.loadSettings().isOnlineLearningEnabled && loadPurpose(project) == ProjectPurpose::Improve;
}

/// Removes the rejections that overlap a confirmed span. They are boundary errors, and training on them would unlink
/// the shorter name where it stands alone.
Document removeBoundaryRejections(Document document)
{
    std::map<int, int> confirmedEndsByStart;
    for (const Annotation &annotation : document.annotations) {
        if (isPositiveVerdict(annotation.verdict))
            confirmedEndsByStart[annotation.span.start] = annotation.span.end;
    }
    std::erase_if(document.annotations, [&](const Annotation &annotation) {
        const auto next = confirmedEndsByStart.lower_bound(annotation.span.end);
        return annotation.verdict == Verdict::Incorrect && next != confirmedEndsByStart.begin() &&
               std::prev(next)->second > annotation.span.start;
    });
    return document;
}

} // namespace

bool isRefitDue(const Project &project)
{
    constexpr qint64 minNewDecisionCount = 25;
    const qint64 fittedCount = project.loadSettingsValue(refitSettingsId)["decision_count"].toInteger();
    return isLearningOnline(project) &&
           countDecisions(project) - fittedCount >= std::max(minNewDecisionCount, fittedCount / 4);
}

Refit computeRefit(const Project &project, const ModelPtr &model, const Progress &progress)
{
    const std::optional<HistoryEntry> lastAction = findNextUndo(project);
    Refit refit{model, nullptr, lastAction ? lastAction->id : 0, countDecisions(project)};
    if (!isLearningOnline(project))
        return refit;
    AnnotatedData data;
    data.addProject(project, *model, progress.createSubrange(0, 0.1));
    if (!hasDecisions(data.getSets()))
        return refit;
    AnnotatedSets sets = data.getSets();
    std::deque<Document> documents;
    for (const Document *&document : sets.front().documents)
        document = &documents.emplace_back(removeBoundaryRejections(*document));
    // The queue selects its spans where the model errs, so they cannot calibrate a threshold.
    TrainingTask task{.data = {{}, sets}, .refitsThreshold = false};
    task.assertionRules = project.loadSettings().assertionRules;
    ModelEditor editor(*model);
    if (const TrainedVersion version = trainVersion(model, editor, task, progress.createSubrange(0.1, 1));
        version.hasChanges)
        refit.model = version.model;
    return refit;
}

ChangeSet commitRefit(const Project &project, const Refit &refit)
{
    return Edit::amendLastAction(project, [&](Edit &edit) {
        if (!isLearningOnline(project) || !isActionDone(project, refit.lastActionId) ||
            project.loadSettings().model.version != refit.baseModel->getVersion())
            return;
        edit.putSettingsValue(refitSettingsId, {{"decision_count", refit.decisionCount}});
        if (refit.model)
            putModelVersion(edit, *refit.model, *refit.baseModel);
    });
}

ModelPtr addPhraseDecisions(const Project &project, const ModelPtr &model, const Progress &progress)
{
    ModelEditor editor(*model);
    const int decisionCount = exportPhraseRules(*loadPhraseRules(project), editor, progress);
    return decisionCount == 0 ? model : editor.commit(Tr::tr("Applied %Ln phrase decision(s)", nullptr, decisionCount));
}

} // namespace catscope
