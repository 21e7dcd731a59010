#pragma once

#include "core/project/edit.h"

namespace catscope {

/// A row of the `sample_members` table.
struct SampleMember {
    DocumentId documentId = 0;
    QString sample;
    QString stratum{}; ///< Empty unless the document's patient is in a stratified sample.
    double weight = 0; ///< The inverse of the inclusion probability; 0 for a document that is locked but was not drawn.
    bool isLocked = false;
    bool isBlind = false; ///< Review hides the model's links. It implies `isLocked`.
};

/// Returns the members of all samples, ordered by document.
std::vector<SampleMember> loadSampleMembers(const Project &project);
/// Returns the documents that were drawn for the sample `name` or passed to lockDocuments().
std::set<DocumentId> loadSampleDocumentIds(const Project &project, const QString &name);
/// Returns the members of blind samples.
std::set<DocumentId> loadBlindDocumentIds(const Project &project);

StoredRow sampleMemberToRow(const SampleMember &member);
/// Replaces the members of the sample `name`, then calls extendLockedSamples().
void replaceSampleMembers(Edit &edit, const QString &name, const std::vector<SampleMember> &members);
/// Locks each document that has the text of a locked document, or the patient of a locked stratified sample.
void extendLockedSamples(Edit &edit);

/// Makes `documentIds` the locked test set `name`, as one undoable action. An empty set unlocks it.
ChangeSet lockDocuments(const Project &project, const QString &name, const std::set<DocumentId> &documentIds);

} // namespace catscope
