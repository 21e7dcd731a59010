#pragma once

#include "core/project/project.h"

namespace catscope {

/// What an edit, undo or redo changed, so that views can update incrementally.
struct ChangeSet {
    std::set<DocumentId> documentIds;
    /// New results of Project::loadDecisions() by document id and decision id; `std::nullopt` for a decision that is
    /// not among them. Saves a view from reloading thousands of decisions.
    std::map<DocumentId, std::map<qint64, std::optional<ReviewAnnotation>>> decisions;
    bool isDocumentListChanged = false;
    bool isSettingsChanged = false;
    bool isReplay = false;     ///< An undo or a redo.
    DocumentLocation location; ///< Set if the change has a single location.
};

/// Derives a ChangeSet from the rows that one transaction changes.
class ChangeRecorder {
public:
    explicit ChangeRecorder(const Project &project) : m_project(project), m_annotatorId(project.loadActiveAnnotatorId())
    {
    }

    AnnotatorId getAnnotatorId() const { return m_annotatorId; }
    /// `row` is the new row, or the old one if `isDeleted`.
    void recordChange(const StoredRow &row, bool isDeleted);
    /// Updates the cached counts of the affected documents, and stores `location` as the last one.
    ChangeSet finish(DocumentLocation location);

private:
    void recordAllDecisions(DocumentId documentId);

    const Project &m_project;
    AnnotatorId m_annotatorId;
    ChangeSet m_changes;
    bool m_isAnnotatorChanged = false;
    std::set<DocumentId> m_readjudicatedDocumentIds;
};

} // namespace catscope
