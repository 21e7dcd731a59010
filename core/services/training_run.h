#pragma once

#include "core/evaluation/two_step_grid_search.h"
#include "core/services/annotated_data.h"
#include "core/services/meta_scoring.h"
#include "core/services/model_evaluation.h"
#include "core/services/model_training.h"
#include "core/training/cross_validation.h"

namespace catscope {

struct TrainingRequest {
    enum Operation : std::uint8_t { Train, Evaluate, TwoStepGridSearch };
    enum Source : std::uint8_t { ProjectDecisions, AnnotationFile, ProjectDocuments, DocumentFile };

    Operation operation = Train;
    Source source = ProjectDecisions;
    QString path;
    TrainingOptions options;
    int foldCount = 1;
    std::optional<LinkerId> linker{}; ///< The linker to train; defaults to the model's configured linker.
    TrainingDocumentPolicy trainingDocumentPolicy = TrainingDocumentPolicy::Exclude; ///< Applies to Evaluate.
    UnknownIdPolicy unknownIdPolicy = UnknownIdPolicy::RejectMajority;               ///< Applies to AnnotationFile.

    bool isSupervised() const { return source <= AnnotationFile; }
};

/// The result of a request. The evaluations point into `data`.
struct TrainingRun {
    TrainingRequest request;
    ModelPtr baseModel;
    AnnotatedData data;
    TrainedVersion version;      ///< Set by Train.
    ValidationResult validation; ///< Evaluate sets only `after`.
    QString assertionRules;
    MetaValidation metaValidation; ///< Evaluate sets only `after`.
    EvaluationScores scoresBefore;
    EvaluationScores scoresAfter;
    PairedTest pairedTest;
    std::vector<PredictionChange> predictionChanges;
    std::optional<TwoStepGridSearchResult> gridSearchResult;
    LinkCountComparison gridSearchLinkCounts; ///< The effect of the best options.

    LinkerId getLinker() const { return request.linker.value_or(baseModel->getConfig().linkerOptions.linker); }
    CrossValidationOptions getCrossValidationOptions() const
    {
        return {getLinker(), request.options, request.foldCount};
    }
    const Model &getLatestModel() const { return version.hasChanges ? *version.model : *baseModel; }
};

/// Runs training with its validation, evaluation, or the two-step grid search, on the project's decisions, its
/// documents or a file. The project's concept filter applies to the project's data, and a file's filters to that file.
std::shared_ptr<const TrainingRun> runTraining(const Project &project, const ModelPtr &model,
                                               const TrainingRequest &request, const Progress &progress = {});

/// Builds the report of `run`: createEvaluationReport(), and for training also the scores before and the paired test.
QJsonObject createRunReport(const TrainingRun &run, qsizetype maxExampleCount);

} // namespace catscope
