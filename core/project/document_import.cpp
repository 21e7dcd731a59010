#include "core/project/document_import.h"

#include "core/base/json.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/pubtator.h"
#include "core/corpus/trainer_records.h"
#include "core/project/sample_store.h"
#include "core/project/schema.h"
#include "core/project/versions.h"

#include <QFileInfo>

namespace catscope {
namespace {

class DocumentImporter {
public:
    explicit DocumentImporter(const Project &project) : m_project(project)
    {
        for (const DocumentSummary &summary : project.loadDocumentSummaries())
            registerDocument(summary.name, summary.textHash);
        m_isFirstImport = m_documentNames.isEmpty();
    }

    ImportResult run(const std::function<void()> &addDocuments)
    {
        m_report.changes = importBatch(
            m_project,
            [&](qint64 batchId) {
                m_batchId = batchId;
                addDocuments();
                flush();
                return m_report.documentCount == 0 ? QString()
                                                   : Tr::tr("Added %Ln note(s)", nullptr, int(m_report.documentCount));
            },
            [this](Edit &edit) { mergeImportedSettings(edit); });
        if (m_omittedWarningCount > 0)
            m_report.warnings.append(Tr::tr("…and %L1 more duplicates.").arg(m_omittedWarningCount));
        return m_report;
    }

    /// Adds a document that nobody has reviewed.
    void addUnreviewedDocument(Document &&document)
    {
        document.isComplete = false;
        addDocument(std::move(document));
    }

    void addDocument(Document &&document)
    {
        const qint64 hash = computeTextHash(document.text);
        if (m_nameHashPairs.contains({document.name, hash}) && document.annotations.empty())
            return addWarning(Tr::tr("“%1” is there already, and was skipped.").arg(document.name));
        if (m_documentNames.contains(document.name))
            addWarning(Tr::tr("Two notes are called “%1”; both were kept.").arg(document.name));
        else if (m_namesByTextHash.contains(hash))
            addWarning(
                Tr::tr("“%1” has the same text as “%2”; both were kept.").arg(document.name, m_namesByTextHash[hash]));
        registerDocument(document.name, hash);

        constexpr std::size_t bytesPerTransaction = std::size_t(2) << 20;
        m_pendingBytes += document.text.size() + 1000 * (1 + document.annotations.size());
        m_pendingDocuments.push_back(std::move(document));
        if (m_pendingBytes > bytesPerTransaction)
            flush();
    }

    void addCorpus(Corpus &&corpus)
    {
        m_report.warnings += corpus.validationErrors;
        if (!m_model)
            m_model = loadProjectModel(m_project);
        // Training reports a few new concepts. A majority suggests that the file uses another terminology.
        if (const ConceptResolution resolution =
                m_model ? resolveConceptIds(corpus, *m_model, UnknownIdPolicy::Allow) : ConceptResolution();
            resolution.unknownIds.size() > resolution.knownIdCount)
            m_report.warnings += resolution.formatMessages();
        for (Collection &collection : corpus.collections) {
            for (const MetaTask &task : std::as_const(collection.metaTasks))
                addTask(m_importedSettings.metaTasks, task);
            appendUnique(m_importedSettings.relationLabels, collection.relationLabels);
            if (corpus.collections.size() == 1)
                m_importedSettings.filter.cuis = collection.cuis;
            for (Document &document : collection.documents) {
                document.isComplete = isCompletedByAnnotator(document);
                addDocument(std::move(document));
            }
        }
    }

private:
    void registerDocument(const QString &name, qint64 hash)
    {
        m_documentNames.insert(name);
        m_namesByTextHash.insert(hash, name);
        m_nameHashPairs.insert({name, hash});
    }

    void addWarning(const QString &text)
    {
        constexpr qsizetype maxWarningCount = 10000;
        if (m_report.warnings.size() < maxWarningCount)
            m_report.warnings.append(text);
        else
            ++m_omittedWarningCount;
    }

    void flush()
    {
        m_project.getDatabase().runTransaction([this] {
            std::ranges::for_each(m_pendingDocuments, [this](const Document &document) { insertDocument(document); });
        });
        m_pendingDocuments.clear();
        m_pendingBytes = 0;
    }

    void insertDocument(const Document &document)
    {
        const Database &database = m_project.getDatabase();
        const DocumentId documentId = insertDocumentText(database, m_batchId, document);
        if (m_report.documentCount++ == 0)
            m_report.firstDocumentId = documentId;
        if (document.annotations.empty() && !document.isComplete)
            return;
        storeDocumentReview(document, documentId, m_annotatorId,
                            [&database](const StoredRow &row) { return insertRow(database, row); });
        m_project.updateDocumentCounts(documentId);
        m_report.decisionCount += std::ssize(document.annotations);
        addUsedTasks(m_importedSettings.metaTasks, document);
        for (const Relation &relation : document.relations)
            appendUnique(m_importedSettings.relationLabels, {relation.label});
    }

    void mergeImportedSettings(Edit &edit) const
    {
        const ProjectSettings oldSettings = m_project.loadSettings();
        ProjectSettings settings = oldSettings;
        for (const MetaTask &task : m_importedSettings.metaTasks)
            addTask(settings.metaTasks, task);
        appendUnique(settings.relationLabels, m_importedSettings.relationLabels);
        if (m_isFirstImport && settings.filter.isEmpty())
            settings.filter = m_importedSettings.filter;
        if (settings != oldSettings)
            edit.putSettings(settings);
    }

    const Project &m_project;
    AnnotatorId m_annotatorId = m_project.loadActiveAnnotatorId();
    ModelPtr m_model; ///< Loaded for the first annotated corpus.
    qint64 m_batchId = 0;
    bool m_isFirstImport = false;
    QSet<QString> m_documentNames;
    QHash<qint64, QString> m_namesByTextHash;
    QSet<std::pair<QString, qint64>> m_nameHashPairs;
    std::vector<Document> m_pendingDocuments;
    std::size_t m_pendingBytes = 0;
    ProjectSettings m_importedSettings;
    qint64 m_omittedWarningCount = 0;
    ImportResult m_report;
};

} // namespace

bool isCompletedByAnnotator(const Document &document)
{
    return document.isComplete && (!document.annotations.empty() || document.sourceJson.isEmpty() ||
                                   document.sourceJson.contains(trainer::isCompleteKey));
}

DocumentId insertDocumentText(const Database &database, qint64 batchId, const Document &document)
{
    const ProjectTables &tables = getProjectTables();
    const DocumentId id =
        insertRow(database, StoredRow(tables.documents, {{"batch", batchId},
                                                         {"name", document.name},
                                                         {"text_hash", computeTextHash(document.text)},
                                                         {"patient_id", document.patientId},
                                                         {"date", document.date}}));
    const QJsonObject pubTator = getPubTatorMetadata(document);
    const QJsonObject extra = document.sourceJson.isEmpty() && pubTator.isEmpty()
                                  ? QJsonObject()
                                  : QJsonObject{{"source", document.sourceJson}, {"pubtator", pubTator}};
    insertRow(database, StoredRow(tables.texts, {{"id", id},
                                                 {"utf8", QByteArray::fromStdString(document.text)},
                                                 {"extra", extra},
                                                 {"columns", stringMapToJson(document.columns)}}));
    return id;
}

ChangeSet importBatch(const Project &project, const std::function<QString(qint64)> &insertRows,
                      const std::function<void(Edit &)> &onCommit)
{
    qint64 batchId = 0;
    project.getDatabase().runTransaction(
        [&] { batchId = insertRow(project.getDatabase(), StoredRow(getProjectTables().batches)); });
    try {
        if (const QString description = insertRows(batchId); !description.isEmpty()) {
            return Edit::run(project, description, {}, [&](Edit &edit) {
                edit.putRow(StoredRow(getProjectTables().imports, {{"id", batchId}}));
                extendLockedSamples(edit);
                if (onCommit)
                    onCommit(edit);
            });
        }
    } catch (...) {
        project.discardBatch(batchId);
        throw;
    }
    project.discardBatch(batchId);
    return {};
}

ImportResult importDocuments(const Project &project, const QList<ImportSource> &sources, const Progress &progress)
{
    DocumentImporter importer(project);
    return importer.run([&] {
        for (qsizetype i = 0; i < sources.size(); ++i) {
            const Progress sourceProgress = progress.createStep(i, sources.size());
            if (isAnnotatedCorpus(sources[i].path))
                importer.addCorpus(readCorpus(sources[i].path, sources[i].options, sourceProgress));
            else
                readDocuments(
                    sources[i].path, sources[i].options,
                    [&](Document &&document) { importer.addUnreviewedDocument(std::move(document)); }, sourceProgress);
        }
    });
}

ImportResult importDocument(const Project &project, const QString &name, const std::string &text)
{
    DocumentImporter importer(project);
    return importer.run([&] {
        Document document;
        document.name = name;
        document.text = text;
        importer.addUnreviewedDocument(std::move(document));
    });
}

ChangeSet removeFirstImport(const Project &project)
{
    return Edit::run(project, Tr::tr("Removed notes"), {}, [&](Edit &edit) {
        edit.removeRow(getProjectTables().imports, project.getDatabase().queryScalar("SELECT min(id) FROM imports"));
    });
}

} // namespace catscope
