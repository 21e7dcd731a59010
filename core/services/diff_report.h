#pragma once

#include "core/model_diff/link_diff.h"
#include "core/model_diff/model_diff.h"
#include "core/model_diff/score_diff.h"
#include "core/services/annotated_data.h"
#include "core/services/model_evaluation.h"
#include "core/services/regression_check.h"

namespace catscope {

/// All results of comparing two models, each with its own linker. The add methods fill the optional parts.
struct DiffReport {
    DiffReport(const ModelPtr &before, const ModelPtr &after, const Progress &progress = {})
        : changes(compareModels(before, after, progress))
    {
    }

    void addLinkCounts(const DocumentSource &texts, const Progress &progress = {});
    /// Scores both models on the documents of `gold` that neither was trained on, unless `policy` includes those.
    /// Leaves `scores` unset if no decision remains.
    void addScores(TrainingDocumentPolicy policy, const Progress &progress = {});
    void addRegressionCases(const Project &project, const Progress &progress = {});

    /// Returns the number of pinned cases that the first model passes and the second fails.
    qint64 countBrokenCases() const;
    bool hasRegression() const { return countBrokenCases() > 0 || (scores && scores->isRegression()); }
    /// Returns one sentence or a few for each part.
    QStringList formatSummary() const;
    /// Each list has at most `maxEntryCount` entries. The result holds no document text.
    QJsonObject toJson(std::size_t maxEntryCount) const;

    ModelDiff changes;
    std::optional<LinkDiff> links;
    AnnotatedData gold; ///< Filled by the caller before addScores().
    std::optional<ScoreDiff> scores;
    std::vector<PredictionChange> predictionChanges;
    qint64 excludedDocumentCount = 0;
    std::array<std::vector<RegressionResult>, 2> caseResults; ///< The same cases for each model.
};

/// Compares the models on the documents, decisions and pinned cases of `project`. The ids in `links` are DocumentIds.
std::shared_ptr<const DiffReport> compareOnProjectDocuments(const Project &project, const ModelPtr &before,
                                                            const ModelPtr &after, const Progress &progress = {});

struct VersionScore {
    Estimate f1;
    qint64 documentCount = 0; ///< 0 if the version was trained on every reviewed document.
};

/// Scores each stored version of `pack` on up to 200 reviewed documents that it was not trained on.
std::vector<VersionScore> scoreVersions(const Project &project, const ModelPtr &pack, const QStringList &versionIds,
                                        const Progress &progress = {});

} // namespace catscope
