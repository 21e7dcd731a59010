#pragma once

#include "core/base/progress.h"
#include "core/project/project_settings.h"
#include "core/project/review_document.h"
#include "core/project/row_store.h"

class QLockFile;

namespace catscope {

inline const QString projectSuffix = u"catscope"_s;
bool isProjectFile(const QString &path);
/// Excludes other Catscope instances from the project at `path` for the lifetime of the result.
std::unique_ptr<QLockFile> lockProjectFile(const QString &path);

/// Documents, suggestions and decisions in one SQLite file. This class opens and reads the file; changes go through
/// `Edit`. An instance is confined to one thread; other threads construct their own from getConnectionInfo().
/// Every read verifies checksums, and throws ProjectDamagedError if they do not match.
class Project {
public:
    /// Creates an in-memory project, for viewing documents before there is anything to save.
    static std::unique_ptr<Project> createInMemory();
    /// Creates a project file with owner-only permissions, as a copy of `source` if that is given. Throws if `path`
    /// exists.
    static void create(const QString &path, const Database::ConnectionInfo *source = nullptr);
    /// Locks the file for the lifetime of the returned object, and migrates it if it has an older format. Destroying
    /// the object updates the backups of a project up to 64 MiB.
    static std::unique_ptr<Project> open(const QString &path);
    /// Never writes to the file or its directory. An older format is migrated in memory.
    static std::unique_ptr<Project> openForReading(const QString &path);

    explicit Project(const Database::ConnectionInfo &connectionInfo, QString user = {});
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    const Database &getDatabase() const { return m_database; }
    const Database::ConnectionInfo &getConnectionInfo() const { return m_database.getConnectionInfo(); }
    const QString &getPath() const { return getConnectionInfo().path; }
    bool isInMemory() const { return getPath().isEmpty(); }

    /// The name of the active annotator, which is recorded with subsequent decisions. Empty in a new project.
    const QString &getUser() const { return m_user; }
    /// Renames the active annotator in the project. Throws if another annotator has that name.
    void setUser(const QString &user) const;
    /// Updates getUser() from the project.
    void reloadUser() const;
    AnnotatorId loadActiveAnnotatorId() const;

    ProjectSettings loadSettings() const;
    /// Returns the row `id` of the `settings` table, or an empty object.
    QJsonObject loadSettingsValue(const QString &id) const;
    DocumentLocation loadLastLocation() const;
    void setLastLocation(DocumentLocation location) const;

    std::vector<DocumentSummary> loadDocumentSummaries() const;
    std::optional<DocumentSummary> findDocumentSummary(DocumentId id) const;
    /// Returns the documents in which any layer has a decision or completion.
    std::set<DocumentId> listReviewedDocumentIds() const;
    /// Returns the members of locked test samples. No training, active learning or propagation may use them.
    std::set<DocumentId> loadLockedDocumentIds() const;
    std::string loadText(DocumentId id) const;
    std::vector<Suggestion> loadSuggestions(DocumentId id) const;

    /// Returns the active annotator's decisions, with the adjudicated ones in place of theirs at adjudicated spans.
    std::vector<ReviewAnnotation> loadDecisions(DocumentId id) const;
    /// Returns the decisions of one layer, which adjudication does not affect.
    std::vector<ReviewAnnotation> loadLayerDecisions(DocumentId id, AnnotatorId annotatorId) const;
    std::set<Span> loadAdjudicatedSpans(DocumentId id) const;
    std::optional<StoredRow> findCompletion(DocumentId id, AnnotatorId annotatorId) const;
    /// Returns the active annotator's relations between the results of loadDecisions(), keyed by relation id.
    std::map<qint64, Relation> loadRelations(DocumentId id) const;

    /// Loads the document with loadDecisions() and its relations. A propagated link is unreviewed, and a propagated
    /// rejection only removes its suggestion, because nobody has judged either.
    Document loadDocument(const DocumentSummary &summary, bool withSuggestions = false) const;
    /// Like loadDocument(), and includes open suggestions unless the document is finished or the review is blind.
    Document loadLinkedDocument(const DocumentSummary &summary, const ProjectSettings &settings) const;
    /// Like loadDocument(), with the decisions of one annotator only.
    Document loadAnnotatorDocument(const DocumentSummary &summary, AnnotatorId annotatorId) const;

    /// Recomputes the cached counts and completion flag of the document from its rows. Call it inside a transaction.
    void updateDocumentCounts(DocumentId id) const;
    /// Deletes all rows of the import batch `batchId`.
    void discardBatch(qint64 batchId) const;

private:
    static std::unique_ptr<Project> connectForReading(const Database::ConnectionInfo &connectionInfo);
    void discardOrphanedBatches() const;
    std::set<qint64> loadImportedBatchIds() const;
    std::map<qint64, Relation> loadRelations(DocumentId id, AnnotatorId annotatorId,
                                             const std::vector<ReviewAnnotation> &decisions) const;
    Document assembleDocument(const DocumentSummary &summary, AnnotatorId annotatorId,
                              const std::vector<ReviewAnnotation> &annotations) const;

    // Declared before m_database, so that it is released after the database is closed.
    std::unique_ptr<QLockFile> m_lock;
    Database m_database;
    mutable QString m_user;
};

/// Returns the current UTC time in the format of projects and MedCATtrainer exports.
QString getCurrentTimestamp();

} // namespace catscope
