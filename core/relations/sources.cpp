#include "core/relations/sources.h"

#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_files.h"
#include "core/linking/annotator.h"
#include "core/relations/stored_extraction_config.h"

namespace catscope::relations {
namespace {

void relinkDocument(Document &document, Annotator &annotator)
{
    // Span-level relations are preserved as concept-level relations, because their annotations are deleted.
    std::ranges::move(extractConceptRelations(document), std::back_inserter(document.conceptRelations));
    document.relations.clear();
    document.annotations.clear();
    for (const LinkedEntity &entity : annotator.annotate(document.text)) {
        Annotation &annotation = document.annotations.emplace_back();
        annotation.span = entity.span;
        annotation.cui = toQString(annotator.getTokens().getModel().getCui(entity.conceptId));
    }
}

} // namespace

void addProject(LinkedCorpus &linkedCorpus, const Project &project, DatasetSplit split, const Progress &progress)
{
    const ProjectSettings settings = project.loadSettings();
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    if (split != DatasetSplit::Test)
        std::erase_if(summaries, [lockedIds = project.loadLockedDocumentIds()](const DocumentSummary &summary) {
            return lockedIds.contains(summary.id);
        });
    for (const DocumentSummary &summary : summaries) {
        progress.report(&summary - summaries.data(), summaries.size());
        linkedCorpus.addDocument(project.loadLinkedDocument(summary, settings), split, summary.id,
                                 summary.isFinished ? std::optional(true) : std::nullopt);
    }
}

QStringList addFile(LinkedCorpus &linkedCorpus, const QString &path, DatasetSplit split, const FileOptions &options,
                    const Progress &progress)
{
    std::optional<Annotator> annotator;
    const auto addDocument = [&](Document &&document) {
        progress.throwIfCanceled();
        const bool isExhaustivelyAnnotated = !document.conceptRelations.empty();
        if (options.replacesAnnotations || document.annotations.empty()) {
            if (!annotator)
                annotator.emplace(linkedCorpus.getModel(), resolveLinkerOptions(linkedCorpus.getModel().getConfig()));
            relinkDocument(document, *annotator);
        }
        linkedCorpus.addDocument(std::move(document), split, 0, isExhaustivelyAnnotated);
    };
    const std::size_t previousDocumentCount = linkedCorpus.getDocuments().size();
    Corpus corpus;
    if (path != u"-" && isAnnotatedCorpus(path))
        corpus = readCorpus(path, options.documents, progress);
    else
        readDocuments(path, options.documents, addDocument, progress);
    resolveConceptIds(corpus, linkedCorpus.getModel(), UnknownIdPolicy::Allow);
    for (Collection &collection : corpus.collections) {
        for (Document &document : collection.documents)
            addDocument(std::move(document));
    }
    const auto hasNoTriples = [](const LinkedCorpus::DocumentRecord &record) { return record.triples.empty(); };
    if (split == DatasetSplit::Training &&
        std::ranges::all_of(std::span(linkedCorpus.getDocuments()).subspan(previousDocumentCount), hasNoTriples))
        throw Error(path,
                    Tr::tr("holds no relation of the names that are sought; give the label that it uses, such as CID"));
    return corpus.validationErrors;
}

std::shared_ptr<const Analysis> analyzeProject(const Project &project, const ModelPtr &model, const Progress &progress)
{
    const StoredExtractionConfig storedConfig = loadExtractionConfig(project);
    const auto linkedCorpus =
        std::make_shared<LinkedCorpus>(model, storedConfig.config, project.loadSettings().assertionRules);
    if (!storedConfig.labelFile.isEmpty()) {
        if (const QStringList validationErrors = addFile(*linkedCorpus, storedConfig.labelFile, DatasetSplit::Training,
                                                         {}, progress.createSubrange(0, 0.05));
            !validationErrors.isEmpty())
            throw Error(validationErrors.first());
    }
    addProject(*linkedCorpus, project, DatasetSplit::Inference, progress.createSubrange(0.05, 0.4));
    return std::make_shared<const Analysis>(
        std::make_shared<const CooccurrenceGraph>(linkedCorpus, QSet<quint64>(), progress.createSubrange(0.4, 0.5)),
        loadVerdicts(project), FeatureFlags(), progress.createSubrange(0.5, 1));
}

} // namespace catscope::relations
