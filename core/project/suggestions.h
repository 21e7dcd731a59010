#pragma once

#include "core/linking/annotator.h"
#include "core/project/project.h"

namespace catscope {

/// Converts a model's linked entities into project suggestions, applying the project's concept filter.
class SuggestionGenerator {
public:
    SuggestionGenerator(ModelPtr model, const ConceptFilter &filter);

    const Model &getModel() const { return *m_model; }
    bool isAllowed(const QString &cui) const { return m_allowedCuis.isEmpty() || m_allowedCuis.contains(cui); }
    std::vector<Suggestion> createSuggestions(const std::vector<LinkedEntity> &entities) const;

    /// True if the document is still under review and its suggestions are missing or came from another model version or
    /// filter.
    bool isStale(const Project &project, DocumentId documentId) const;
    /// Replaces the suggestions of those documents that are stale. Decisions are never modified.
    void storeSuggestions(const Project &project,
                          const std::map<DocumentId, std::vector<Suggestion>> &suggestions) const;
    /// Regenerates suggestions for all stale documents in small batches, and calls `onStored` with the document ids of
    /// each batch.
    void refreshAll(const Project &project, const std::function<void(const std::vector<DocumentId> &)> &onStored,
                    const Progress &progress = {}) const;

private:
    ModelPtr m_model;
    QSet<QString> m_allowedCuis;
    QString m_cacheKey;
};

/// Returns the next open suggestion in ascending order of margin: the one following `after` if that is in the sequence,
/// otherwise the first.
std::optional<DocumentLocation> findNextLowMarginSuggestion(const Project &project, DocumentLocation after = {});

} // namespace catscope
