#pragma once

#include "core/corpus/concept_resolution.h"
#include "core/corpus/document_reader.h"
#include "core/evaluation/annotated_set.h"
#include "core/project/project.h"

#include <deque>

namespace catscope {

/// Most concept ids of an annotation file are not in the model.
class UnknownConceptsError : public Error {
public:
    using Error::Error;
};

/// The documents that a model is trained or scored on, with their concept ids resolved against that model. It owns the
/// documents that its sets, and any Evaluation of them, point to.
class AnnotatedData {
public:
    AnnotatedData() = default;
    ~AnnotatedData() = default;
    Q_DISABLE_COPY_MOVE(AnnotatedData)

    /// Adds the project's decisions as one set, with the project's concept filter.
    void addProject(const Project &project, const Model &model, const Progress &progress = {});
    /// Adds one set for each collection of the annotation file or project at `path`, with that collection's filter.
    /// Throws if it holds no decision.
    void addFile(const QString &path, const Model &model, UnknownIdPolicy policy = UnknownIdPolicy::RejectMajority,
                 const ReadOptions &readOptions = {}, const Progress &progress = {});
    /// Adds up to 2,000 of the project's unlocked documents that have no decision, evenly spaced, to
    /// getUnlabeledSets().
    void addUnlabeledDocuments(const Project &project, const Model &model, const Progress &progress = {});
    /// Adds the first 2,000 documents of `source` to getUnlabeledSets().
    void addUnlabeledDocuments(const DocumentSource &source);

    /// Omits locked documents, and the incomplete documents that have no decision.
    const AnnotatedSets &getSets() const { return m_sets; }
    /// The reviewed documents of projects' locked samples. They may be scored, but never trained or tuned on.
    const AnnotatedSets &getLockedSets() const { return m_lockedSets; }
    const AnnotatedSets &getUnlabeledSets() const { return m_unlabeledSets; }
    /// Returns std::nullopt unless `document` came from addProject().
    std::optional<DocumentId> findDocumentId(const Document *document) const;
    /// One message for each annotation that was skipped because it is invalid.
    const QStringList &getValidationErrors() const { return m_validationErrors; }
    /// The counts of rewritten, unknown and unusable concept ids.
    const QStringList &getResolutionMessages() const { return m_resolutionMessages; }

private:
    const Corpus &addCorpus(Corpus corpus, const Model &model, UnknownIdPolicy policy, const QString &path);
    /// Returns the id of each document of the project that was added.
    QHash<const Document *, DocumentId> addProjectCorpus(const Project &project, const Model &model,
                                                         const QString &path, const Progress &progress);
    void addUnlabeledCollection(Collection collection);

    std::deque<Corpus> m_corpora;
    std::deque<Collection> m_unlabeledCollections;
    AnnotatedSets m_sets;
    AnnotatedSets m_lockedSets;
    AnnotatedSets m_unlabeledSets;
    QHash<const Document *, DocumentId> m_documentIds;
    QStringList m_validationErrors;
    QStringList m_resolutionMessages;
};

bool hasDecisions(const AnnotatedSets &sets);

/// Streams the unlocked documents. The returned source holds a reference to `project`.
DocumentSource createProjectTextSource(const Project &project);

} // namespace catscope
