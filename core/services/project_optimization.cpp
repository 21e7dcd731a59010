#include "core/services/project_optimization.h"

#include "core/services/annotated_data.h"

namespace catscope {

QSet<quint64> loadLockedTextHashes(const Project &project)
{
    QSet<quint64> textHashes;
    for (const DocumentId id : project.loadLockedDocumentIds())
        textHashes.insert(hashBytes(project.loadText(id)));
    return textHashes;
}

OptimizationResult optimizeOnProject(const Project &project, const ModelPtr &model, const OptimizationRequest &request,
                                     const Progress &progress)
{
    constexpr double loadingFraction = 0.03;
    AnnotatedData data;
    if (request.annotationPath.isEmpty())
        data.addProject(project, *model, progress.createSubrange(0, loadingFraction));
    else
        data.addFile(request.annotationPath, *model, UnknownIdPolicy::RejectMajority, {},
                     progress.createSubrange(0, loadingFraction));
    if (!data.getValidationErrors().isEmpty())
        throw Error(data.getValidationErrors().first());
    OptimizationTask task{.annotatedSets = data.getSets(), .excludedTextHashes = loadLockedTextHashes(project)};
    if (request.distillsProjectDocuments &&
        project.loadDocumentSummaries().size() > project.loadLockedDocumentIds().size())
        task.texts = createProjectTextSource(project);
    return optimizeForMedCat(model, task, progress.createSubrange(loadingFraction, 1));
}

} // namespace catscope
