#include "core/project/project_export.h"

#include "core/assertion/assertion_tasks.h"
#include "core/corpus/corpus_files.h"
#include "core/project/versions.h"

namespace catscope {
namespace {

/// Returns no CUIs if the filter has types and no model is available.
QStringList expandProjectFilter(const Project &project, const ConceptFilter &filter, const Model *model,
                                const Progress &progress)
{
    const bool needsOwnModel = !model && !filter.types.isEmpty();
    const ModelPtr ownModel = needsOwnModel ? loadProjectModel(project, progress) : nullptr;
    if (needsOwnModel && !ownModel)
        return {};
    QStringList cuis = filter.getAllowedCuis(needsOwnModel ? ownModel.get() : model);
    cuis.removeIf([](const QString &cui) { return cui.startsWith(toQString(typeEntryPrefix)); });
    return cuis;
}

} // namespace

ProjectCorpus exportProject(const Project &project, const ExportOptions &options, const Model *model,
                            const Progress &progress)
{
    const ProjectSettings settings = project.loadSettings();
    ProjectCorpus result;
    Collection &collection = result.corpus.collections.emplace_back();
    const bool isApproximate = options.withSuggestions && model && model->getConfig().isApproximate();
    collection.name =
        isApproximate ? Tr::tr("%1 (suggestions are an approximation)").arg(settings.name) : settings.name;
    collection.cuis = expandProjectFilter(project, settings.filter, model, progress.createCancelOnly());
    // A document is complete only for the concepts of the filter. If those are unknown, it is complete for none.
    const bool isFilterLost = !settings.filter.isEmpty() && collection.cuis.isEmpty();
    collection.metaTasks = settings.metaTasks;
    collection.relationLabels = settings.relationLabels;

    const AnnotatorId annotatorId = project.loadActiveAnnotatorId();
    const std::set<DocumentId> reviewedDocumentIds = project.listReviewedDocumentIds();
    const std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    const std::set<DocumentId> omittedIds =
        options.omitsLockedDocuments ? project.loadLockedDocumentIds() : std::set<DocumentId>();
    if (!omittedIds.empty())
        result.messages.append(
            Tr::tr("Left out %Ln document(s) of a locked sample, so that no model is trained on them.", nullptr,
                   int(omittedIds.size())));
    for (const DocumentSummary &summary : summaries) {
        progress.report(&summary - summaries.data(), summaries.size());
        if (omittedIds.contains(summary.id))
            continue;
        const bool isReviewed = reviewedDocumentIds.contains(summary.id);
        const bool isComplete = isReviewed && project.findCompletion(summary.id, annotatorId);
        const bool isRequested =
            options.withUnreviewedDocuments ||
            (options.withSuggestions && options.withSuggestedDocuments && !project.loadSuggestions(summary.id).empty());
        if (!isComplete && !isRequested && (!isReviewed || project.loadDecisions(summary.id).empty()))
            continue;
        Document &document =
            collection.documents.emplace_back(project.loadDocument(summary, options.withSuggestions && !isComplete));
        document.isComplete = isComplete && !isFilterLost;
        addUsedTasks(collection.metaTasks, document);
        result.documentIds.push_back(summary.id);
    }
    // The window offers the built-in tasks in every project. One that only the annotations introduced gets all its
    // values.
    for (const MetaTask &task : getAssertionTasks()) {
        if (std::ranges::count(collection.metaTasks, task.name, &MetaTask::name) >
            std::ranges::count(settings.metaTasks, task.name, &MetaTask::name))
            addTask(collection.metaTasks, task);
    }
    return result;
}

Corpus readAnnotations(const QString &path, const ExportOptions &exportOptions, const DocumentOptions &options,
                       const Progress &progress)
{
    if (isProjectFile(path))
        return exportProject(*Project::openForReading(path), exportOptions, nullptr, progress).corpus;
    return readCorpus(path, options, progress);
}

} // namespace catscope
