#include "core/services/model_training.h"

#include "core/meta_training/meta_training.h"
#include "core/services/meta_scoring.h"
#include "core/training/threshold_refit.h"

namespace catscope {

TrainedVersion trainVersion(const ModelPtr &baseModel, ModelEditor &editor, const TrainingTask &task,
                            const Progress &progress)
{
    const double trainingFraction = listDocuments(task.unlabeledSets).empty() ? 1 : 0.7;
    const LinkerOptions baseOptions = baseModel->getConfig().linkerOptions;
    const double initialThreshold = editor.getWorkingCopy().getConfig().linkerOptions.threshold;
    TrainedVersion version;
    version.report = (task.refitsThreshold ? trainAndRefitThreshold : trainModel)(
        editor, task.data, task.options, progress.createSubrange(0, 0.9 * trainingFraction));
    const MetaTrainingReport metaReport =
        trainMetaClassifiers(editor, listDocuments(task.data.annotatedSets), task.assertionRules,
                             progress.createSubrange(0.9 * trainingFraction, trainingFraction));

    const LinkerOptions options = editor.getWorkingCopy().getConfig().linkerOptions;
    QStringList parts{options.linker == baseOptions.linker
                          ? Tr::tr("Trained on %1").arg(version.report.formatSummary())
                          : Tr::tr("Trained for the %1 linker on %2")
                                .arg(getLinkerName(options.linker), version.report.formatSummary())};
    if (options.threshold != initialThreshold)
        parts.append(Tr::tr("the threshold refitted from %L1 to %L2").arg(initialThreshold).arg(options.threshold));
    if (!task.additionalSummary.isEmpty())
        parts.append(task.additionalSummary);
    if (!metaReport.tasks.empty())
        parts.append(metaReport.formatSummary());
    version.summary = parts.join("; ");
    version.hasChanges = version.report.hasUpdates() || !metaReport.tasks.empty() || options != baseOptions ||
                         !task.additionalSummary.isEmpty();
    version.model = editor.commit(version.summary);
    if (version.hasChanges)
        version.linkCounts = compareLinkCounts({baseModel, baseOptions}, {version.model, options}, task.unlabeledSets,
                                               progress.createSubrange(trainingFraction, 1));
    return version;
}

TrainedVersion trainMetaVersion(const Model &baseModel, const AnnotatedSets &sets, const QString &assertionRules,
                                const Progress &progress)
{
    if (!hasConfirmedMetaAnnotations(sets))
        throw Error(Tr::tr("the annotations have no confirmed meta-annotation value to train on"));
    ModelEditor editor(baseModel);
    const MetaTrainingReport report = trainMetaClassifiers(editor, listDocuments(sets), assertionRules, progress);
    TrainedVersion version;
    version.hasChanges = !report.tasks.empty();
    version.summary = version.hasChanges ? report.formatSummary() : Tr::tr("No meta-annotation value was new");
    version.model = editor.commit(version.summary);
    return version;
}

} // namespace catscope
