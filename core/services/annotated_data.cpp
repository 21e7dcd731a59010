#include "core/services/annotated_data.h"

#include "core/corpus/corpus_files.h"
#include "core/evaluation/gold_annotations.h"
#include "core/project/project_export.h"

namespace catscope {
namespace {

constexpr std::size_t maxUnlabeledDocumentCount = 2000;

bool containsDecision(const std::vector<const Document *> &documents)
{
    return std::ranges::any_of(documents, [](const Document *document) { return hasReviewedAnnotation(*document); });
}

void requireDecisions(const Corpus &corpus, const QString &path)
{
    if (!containsDecision(corpus.getDocumentPointers()))
        throw Error(
            path,
            corpus.validationErrors.isEmpty()
                ? Tr::tr("holds no annotations; a trainer export, PubTator or brat is needed")
                : Tr::tr("holds no valid annotation. The first error is: %1").arg(corpus.validationErrors.first()));
}

std::vector<DocumentSummary> loadUnlockedSummaries(const Project &project)
{
    const std::set<DocumentId> lockedIds = project.loadLockedDocumentIds();
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    std::erase_if(summaries, [&](const DocumentSummary &summary) { return lockedIds.contains(summary.id); });
    return summaries;
}

} // namespace

const Corpus &AnnotatedData::addCorpus(Corpus corpus, const Model &model, UnknownIdPolicy policy, const QString &path)
{
    try {
        for (const QString &message : resolveConceptIds(corpus, model, policy).formatMessages())
            m_resolutionMessages.append(path.isEmpty() ? message : path + ": " + message);
    } catch (const Error &error) {
        throw UnknownConceptsError(path, error.getMessage());
    }
    const Corpus &storedCorpus = m_corpora.emplace_back(std::move(corpus));
    m_validationErrors += storedCorpus.validationErrors;
    for (const Collection &collection : storedCorpus.collections) {
        AnnotatedSet &set = m_sets.emplace_back(AnnotatedSet{collection.getDocumentPointers(), collection.cuis});
        std::erase_if(set.documents, [](const Document *document) {
            return !document->isComplete && !hasReviewedAnnotation(*document);
        });
    }
    return storedCorpus;
}

QHash<const Document *, DocumentId> AnnotatedData::addProjectCorpus(const Project &project, const Model &model,
                                                                    const QString &path, const Progress &progress)
{
    // A project file is exported with its own model, which defines its semantic type filter.
    ProjectCorpus exported = exportProject(project, trainingExportOptions, path.isEmpty() ? &model : nullptr, progress);
    if (!path.isEmpty())
        requireDecisions(exported.corpus, path);
    const std::vector<const Document *> documents =
        addCorpus(std::move(exported.corpus), model, UnknownIdPolicy::Allow, path).getDocumentPointers();
    QHash<const Document *, DocumentId> documentIds;
    for (std::size_t i = 0; i < documents.size(); ++i)
        documentIds.insert(documents[i], exported.documentIds[i]);

    const std::set<DocumentId> lockedIds = project.loadLockedDocumentIds();
    const auto isLocked = [&](const Document *document) { return lockedIds.contains(documentIds.value(document)); };
    AnnotatedSet lockedSet = m_sets.back();
    std::erase_if(lockedSet.documents, std::not_fn(isLocked));
    std::erase_if(m_sets.back().documents, isLocked);
    if (!lockedSet.documents.empty())
        m_lockedSets.push_back(std::move(lockedSet));
    return documentIds;
}

void AnnotatedData::addProject(const Project &project, const Model &model, const Progress &progress)
{
    m_documentIds.insert(addProjectCorpus(project, model, {}, progress));
}

void AnnotatedData::addFile(const QString &path, const Model &model, UnknownIdPolicy policy,
                            const ReadOptions &readOptions, const Progress &progress)
{
    if (isProjectFile(path)) {
        addProjectCorpus(*Project::openForReading(path), model, path, progress);
        return;
    }
    Corpus corpus = readCorpus(path, {.read = readOptions}, progress);
    requireDecisions(corpus, path);
    addCorpus(std::move(corpus), model, policy, path);
}

void AnnotatedData::addUnlabeledCollection(Collection collection)
{
    const Collection &storedCollection = m_unlabeledCollections.emplace_back(std::move(collection));
    m_unlabeledSets.push_back({storedCollection.getDocumentPointers(), storedCollection.cuis});
}

void AnnotatedData::addUnlabeledDocuments(const Project &project, const Model &model, const Progress &progress)
{
    std::vector<DocumentSummary> summaries = loadUnlockedSummaries(project);
    std::erase_if(summaries,
                  [](const DocumentSummary &summary) { return summary.decidedCount > 0 || summary.isFinished; });
    Collection collection{.cuis = project.loadSettings().filter.getAllowedCuis(&model)};
    const std::size_t sampleSize = std::min(summaries.size(), maxUnlabeledDocumentCount);
    for (std::size_t i = 0; i < sampleSize; ++i) {
        progress.report(i, sampleSize);
        const DocumentSummary &summary = summaries[i * summaries.size() / sampleSize];
        collection.documents.push_back({.text = project.loadText(summary.id), .patientId = summary.patientId});
    }
    addUnlabeledCollection(std::move(collection));
}

void AnnotatedData::addUnlabeledDocuments(const DocumentSource &source)
{
    Collection collection;
    const auto appendDocument = [&](Document &&document) {
        if (collection.documents.size() < maxUnlabeledDocumentCount)
            collection.documents.push_back(std::move(document));
    };
    source(appendDocument, {});
    addUnlabeledCollection(std::move(collection));
}

std::optional<DocumentId> AnnotatedData::findDocumentId(const Document *document) const
{
    return m_documentIds.contains(document) ? std::optional(m_documentIds[document]) : std::nullopt;
}

bool hasDecisions(const AnnotatedSets &sets)
{
    return containsDecision(listDocuments(sets));
}

DocumentSource createProjectTextSource(const Project &project)
{
    return [&project](const DocumentSink &sink, const Progress &progress) {
        const std::vector<DocumentSummary> summaries = loadUnlockedSummaries(project);
        if (summaries.empty())
            throw Error(Tr::tr("There are no notes to train on. Add some under Annotate."));
        for (const DocumentSummary &summary : summaries) {
            progress.report(&summary - summaries.data(), summaries.size());
            sink({.name = summary.name, .text = project.loadText(summary.id), .patientId = summary.patientId});
        }
    };
}

} // namespace catscope
