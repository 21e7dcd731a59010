#pragma once

#include "core/project/document_import.h"

namespace catscope {

struct ProjectAnnotator {
    AnnotatorId id = 0;
    QString name;
    QString source; ///< For an imported annotator: the path of the file, "#" and the name in that file.

    QString getDisplayName() const { return name.isEmpty() ? Tr::tr("Annotator %1").arg(id) : name; }
};

std::vector<ProjectAnnotator> loadAnnotators(const Project &project);
/// Whether the annotator has a decision or a patient-level answer, or has completed a document.
bool hasReviewedAnything(const Project &project, AnnotatorId annotatorId);
/// Returns the annotator's row of `patient_decisions` for the patient and question.
std::optional<StoredRow> findPatientDecision(const Project &project, AnnotatorId annotatorId, const QString &patient,
                                             const QString &question);
/// Returns 0 if no annotator is called `name`.
AnnotatorId findAnnotatorId(const Project &project, const QString &name);
/// Returns the layer of the annotator called `name`, after adding it if it is new.
AnnotatorId ensureAnnotator(Edit &edit, const QString &name);
/// Makes the annotator called `name` the active one, as one undoable action. A new name starts an empty layer.
ChangeSet selectAnnotator(const Project &project, const QString &name);

/// The documents that one person has worked on, with that person's decisions.
struct AnnotatorWork {
    QString name;
    std::vector<Document> documents;
};

/// Reads the work of each annotator in a project or annotation file, without adjudications. In an annotation file, each
/// collection belongs to its only user, or else to an annotator named after the file.
std::vector<AnnotatorWork> readAnnotatorWork(const QString &path, QStringList &validationErrors,
                                             const Progress &progress = {});
/// Returns `name`, with a number appended if `usedNames` contains it.
QString makeAnnotatorNameUnique(const QString &name, const QStringList &usedNames);

/// Adds the annotators in `path` as further layers, in one undoable action. Importing the same path again updates the
/// layers that came from it, except the active one. Work that the project already has is skipped.
ImportResult importAnnotators(const Project &project, const QString &path, const Progress &progress = {});

/// Stores `decisions` as the adjudicated result at `location`, as one undoable action. No annotator's layer changes.
ChangeSet adjudicateSpan(const Project &project, DocumentLocation location,
                         const std::vector<ReviewAnnotation> &decisions, const QString &description);

/// Finds a document by its text. If several have the same text, the one with the same name is preferred.
class DocumentMatcher {
public:
    void addDocument(DocumentId id, const QString &name, qint64 textHash);
    /// Returns 0 if no document has the text.
    DocumentId findDocumentId(const Document &document) const;

private:
    QHash<qint64, DocumentId> m_idsByTextHash;
    QHash<std::pair<qint64, QString>, DocumentId> m_idsByTextHashAndName;
};

} // namespace catscope
