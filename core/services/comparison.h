#pragma once

#include "core/evaluation/statistics.h"
#include "core/project/project.h"

namespace catscope {

/// A span for which the two compared models predict different CUIs.
struct LinkingDifference {
    DocumentLocation location;
    QString documentName;
    QString snippet;             ///< The span's text in brackets, followed by its right context.
    std::array<QString, 2> cuis; ///< One per model; empty if that model does not link the span.
    /// The reviewer's CUI; an empty string if the link was rejected, `std::nullopt` without such a decision.
    std::optional<QString> goldCui;
};

struct ModelComparison {
    std::array<ConfiguredModel, 2> models;
    std::array<ConfusionScores, 2> scores;
    PairedTest pairedTest;
    qint64 scoredDocumentCount = 0;
    qint64 excludedDocumentCount = 0; ///< Reviewed documents that either model was trained on.
    qint64 differenceCount = 0;
    std::vector<LinkingDifference>
        differences; ///< At most 20,000; those with a `goldCui` come first. None in blind review.
};

/// Runs both `models` on all project documents with the project's concept filter, and scores them against the project's
/// decisions in the documents that neither was trained on.
ModelComparison compareOnProject(const Project &project, const std::array<ConfiguredModel, 2> &models,
                                 const Progress &progress = {});

} // namespace catscope
