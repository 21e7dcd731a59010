#include "core/medication/visit_source.h"

#include "core/medication/code_hierarchies.h"

#include <QDir>

namespace catscope::medication {

QStringList VisitSource::getInputFiles() const
{
    QStringList paths{path, projectOptions.metadataTablePath, codeOptions.drugMapPath, hierarchySources[Diagnosis],
                      hierarchySources[Drug]};
    paths.removeIf(
        [](const QString &inputPath) { return inputPath.isEmpty() || getBuiltInHierarchyNames().contains(inputPath); });
    if (!path.isEmpty()) {
        for (const QFileInfo &table :
             QDir(findVisitTableDirectory(path)).entryInfoList({"*.csv*", "*.tsv*", "*.xlsx"}, QDir::Files))
            paths.append(table.filePath());
    }
    return paths;
}

Cohort readCohort(const VisitSource &source, const Project *project, const Model *model, const Progress &progress)
{
    CohortBuilder builder(source.codeOptions);
    if (source.path.isEmpty() && !(project && model))
        throw Error(Tr::tr("A model pack is needed to tell which of a project’s links are disorders and drugs."));
    if (source.path.isEmpty())
        readProjectVisits(*project, *model, source.projectOptions, builder, progress);
    else if (QFileInfo(source.path).isDir())
        readVisitDirectory(source.path, source.codeOptions.isFirstDayOnly, builder, progress);
    else
        readVisitTable(source.path, source.columns, builder, progress);
    Cohort cohort = withErrorContext(source.path.isEmpty() ? Tr::tr("The project’s notes") : source.path,
                                     [&] { return builder.finish(); });
    for (const CodeKind kind : codeKinds)
        addHierarchy(cohort, kind, source.hierarchySources.at(kind), model, source.codeOptions.read);
    return cohort;
}

} // namespace catscope::medication
