#pragma once

#include "core/project/edit.h"
#include "core/relations/labels.h"

namespace catscope::relations {

/// A project's relation extraction config, as last set in the UI.
struct StoredExtractionConfig {
    RelationExtractionConfig config;
    QString labelFile;

    bool operator==(const StoredExtractionConfig &) const = default;
};

StoredExtractionConfig loadExtractionConfig(const Project &project);
ChangeSet storeExtractionConfig(const Project &project, const StoredExtractionConfig &storedConfig);

Verdicts loadVerdicts(const Project &project);
/// Stores the verdict as one undoable action; `relationText` names the relation in the history. If `isConfirmed` is
/// `std::nullopt`, the existing verdict is deleted.
ChangeSet storeVerdict(const Project &project, const RelationKey &relationKey, std::optional<bool> isConfirmed,
                       const QString &relationText);

} // namespace catscope::relations
