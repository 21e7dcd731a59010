#include "core/services/training_run.h"

#include "core/evaluation/document_splits.h"
#include "core/evaluation/evaluation_report.h"
#include "core/privacy/unlabeled_texts.h"
#include "core/services/project_optimization.h"
#include "core/services/text_exclusion.h"

namespace catscope {
namespace {

/// A file may have copies of the project's locked documents.
AnnotatedSets selectUnlockedSets(const TrainingRun &run, const Project &project)
{
    return excludeTexts({{}, run.data.getSets()}, loadLockedTextHashes(project)).annotatedSets;
}

void trainOnDecisions(TrainingRun &run, const Project &project, const Progress &progress)
{
    const AnnotatedSets sets = selectUnlockedSets(run, project);
    run.validation =
        runCrossValidation(*run.baseModel, sets, run.getCrossValidationOptions(), progress.createSubrange(0, 0.65));
    run.metaValidation = runMetaCrossValidation(*run.baseModel, run.assertionRules, sets,
                                                run.getCrossValidationOptions(), progress.createSubrange(0.65, 0.7));
    ModelEditor editor = createEditorForLinker(*run.baseModel, run.getLinker());
    TrainingTask task{{{}, sets}, run.request.options, run.data.getUnlabeledSets()};
    task.assertionRules = run.assertionRules;
    run.version = trainVersion(run.baseModel, editor, task, progress.createSubrange(0.7, 1));
}

/// Self-supervised training uses no annotations, so it is scored on all decisions that the model has not learned.
void trainOnTexts(TrainingRun &run, const Project &project, const Progress &progress)
{
    const bool isFromFile = run.request.source == TrainingRequest::DocumentFile;
    const DocumentSource texts =
        isFromFile
            ? excludeTexts({createFileDocumentSource({run.request.path}), {}}, loadLockedTextHashes(project)).texts
            : createProjectTextSource(project);
    const HeldOutDocuments heldOut = selectHeldOutDocuments(run.data.getSets(), {run.baseModel.get()});
    ValidationResult &validation = run.validation;
    qint64 documentCount = 0;
    const auto addCurvePoint = [&](const Model &model) {
        validation.after =
            evaluateModel(model, model.getConfig().linkerOptions, heldOut.sets, progress.createCancelOnly());
        validation.after.excludedTrainingDocumentCount = heldOut.excludedCount;
        if (!validation.after.documents.empty())
            validation.learningCurve.push_back({documentCount, computeOverallScores(validation.after)});
    };
    addCurvePoint(*run.baseModel);
    validation.before = validation.after;

    // The number of texts is unknown in advance, so a curve point is added each time `documentCount` quadruples.
    // Catscope's own linkers are fitted at the end, so they have no intermediate points.
    ModelEditor editor = createEditorForLinker(*run.baseModel, run.getLinker());
    qint64 nextPointDocumentCount = 4;
    const auto monitoredTexts = [&](const DocumentSink &sink, const Progress &readProgress) {
        texts(
            [&](Document &&document) {
                sink(std::move(document));
                if (++documentCount == nextPointDocumentCount && isMedCatLinker(run.getLinker())) {
                    nextPointDocumentCount *= 4;
                    addCurvePoint(editor.getWorkingCopy());
                }
            },
            readProgress);
    };
    const QStringList allowedCuis = isFromFile ? QStringList() : run.data.getSets().front().allowedCuis;
    run.version =
        trainVersion(run.baseModel, editor,
                     {{monitoredTexts, {}, allowedCuis}, run.request.options, run.data.getUnlabeledSets()}, progress);
    addCurvePoint(*run.version.model);
    validation.after.unlabeledTrainingDocumentCount =
        countUnlabeledTrainingTexts(*run.version.model, listDocuments(heldOut.sets));
}

void searchTwoStepOptions(TrainingRun &run, const Project &project, const Progress &progress)
{
    constexpr int foldCount = 3;
    const Model &model = *run.baseModel;
    if (!hasTypeVectors(model))
        throw Error(Tr::tr("No type has vectors, so there is no mix to fit. Derive them under Types first."));
    const HeldOutDocuments heldOut = requireHeldOutDocuments(selectUnlockedSets(run, project), model);
    const std::vector<TrainTestSplit> splits = createSplits(heldOut.sets, foldCount, [&](const Document &document) {
        return std::optional<quint64>(hashBytes(document.text, run.request.options.seed));
    });
    TwoStepGridSearchResult result = runTwoStepGridSearch(
        model, splits.empty() ? TrainTestSplit{heldOut.sets, {}} : splits.front(), progress.createSubrange(0, 0.9));
    result.current.evaluation.excludedTrainingDocumentCount = heldOut.excludedCount;
    run.gridSearchLinkCounts =
        compareLinkCounts({run.baseModel, result.current.options}, {run.baseModel, result.getBest().options},
                          run.data.getUnlabeledSets(), progress.createSubrange(0.9, 1));
    run.gridSearchResult = std::move(result);
}

void loadRunData(TrainingRun &run, const Project &project, const Progress &progress)
{
    const TrainingRequest &request = run.request;
    const bool isTraining = request.operation == TrainingRequest::Train;
    const bool needsFile = request.source == TrainingRequest::AnnotationFile ||
                           (isTraining && request.source == TrainingRequest::DocumentFile);
    if (needsFile && request.path.isEmpty())
        throw Error(Tr::tr("Choose a file first."));
    if (request.source == TrainingRequest::AnnotationFile)
        run.data.addFile(request.path, *run.baseModel, request.unknownIdPolicy, {}, progress);
    else
        run.data.addProject(project, *run.baseModel, progress);
    if ((request.isSupervised() || !isTraining) && !hasDecisions(run.data.getSets()))
        throw Error(Tr::tr("The project has no decisions yet. Review some links under Annotate first."));
    if (request.operation != TrainingRequest::Evaluate)
        run.data.addUnlabeledDocuments(project, *run.baseModel, progress.createCancelOnly());
}

} // namespace

std::shared_ptr<const TrainingRun> runTraining(const Project &project, const ModelPtr &model,
                                               const TrainingRequest &request, const Progress &progress)
{
    auto run = std::make_shared<TrainingRun>();
    run->request = request;
    run->baseModel = model;
    run->assertionRules = project.loadSettings().assertionRules;
    loadRunData(*run, project, progress.createSubrange(0, 0.1));

    const Progress runProgress = progress.createSubrange(0.1, 1);
    ValidationResult &validation = run->validation;
    if (request.operation == TrainingRequest::TwoStepGridSearch) {
        searchTwoStepOptions(*run, project, runProgress);
    } else if (request.operation == TrainingRequest::Evaluate) {
        validation.after = evaluateHeldOut(*model, model->getConfig().linkerOptions, run->data.getSets(),
                                           request.trainingDocumentPolicy, runProgress);
        run->metaValidation.after = evaluateMetaHeldOut(*model, run->assertionRules, run->data.getSets(),
                                                        request.trainingDocumentPolicy, progress.createCancelOnly());
    } else {
        request.isSupervised() ? trainOnDecisions(*run, project, runProgress)
                               : trainOnTexts(*run, project, runProgress);
        run->scoresBefore = computeEvaluationScores(validation.before, run->getLatestModel());
        run->pairedTest = runPairedTest(validation.before, validation.after);
        run->predictionChanges = findPredictionChanges(validation.before, validation.after);
    }
    run->scoresAfter = computeEvaluationScores(validation.after, run->getLatestModel());
    return run;
}

QJsonObject createRunReport(const TrainingRun &run, qsizetype maxExampleCount)
{
    const Model &model = run.getLatestModel();
    QJsonObject report = createEvaluationReport(run.validation.after, run.scoresAfter, model,
                                                model.getConfig().linkerOptions.linker, maxExampleCount);
    if (!run.metaValidation.after.empty())
        report["meta_annotations"] = metaScoresToJson(run.metaValidation.after);
    report["model_version"] = model.getVersion();
    if (run.request.operation == TrainingRequest::Train) {
        report["before"] = createEvaluationReport(run.validation.before, run.scoresBefore, *run.baseModel,
                                                  run.baseModel->getConfig().linkerOptions.linker, maxExampleCount);
        report["paired_test"] =
            QJsonObject{{"f1_difference", run.pairedTest.f1Difference}, {"p_value", run.pairedTest.pValue}};
    }
    return report;
}

} // namespace catscope
