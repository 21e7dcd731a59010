#include "app/cli/progress_bar.h"
#include "app/cli/project_linking.h"
#include "core/project/document_import.h"
#include "core/project/project_purpose.h"
#include "core/project/versions.h"

#include <QFileInfo>
#include <QLockFile>
#include <QScopeGuard>

namespace catscope::cli {
namespace {

ProjectPurpose parsePurpose(const Arguments &arguments)
{
    const QString purpose = arguments.getValue("purpose", "improve");
    if (purpose != u"improve" && purpose != u"validate")
        throw UsageError(Tr::tr("--purpose must be improve or validate"));
    return purpose == u"improve" ? ProjectPurpose::Improve : ProjectPurpose::Validate;
}

} // namespace

void runProjectCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addValueOption({"purpose"}, "PURPOSE",
                             Tr::tr("improve (the default): use the combined linker and learn from answers. validate: "
                                    "keep the pack’s linker and learn nothing."));
    arguments.addValueOption({"annotator"}, "NAME",
                             Tr::tr("The name to record with decisions; the account’s by default."));
    arguments.addDocumentOptions();
    arguments.addOutputOption("P.catscope", Tr::tr("The project to create. It must not exist."));
    arguments.addInputs("DOCUMENTS", Tr::tr("Files or directories of documents; - for standard input."));
    arguments.parse();
    const QString path = arguments.getRequiredValue("output");
    if (arguments.getInputs().isEmpty())
        throw UsageError(Tr::tr("give the documents to import"));
    if (QFileInfo(path).suffix() != projectSuffix)
        throw UsageError(Tr::tr("the name of a project must end with .%1").arg(projectSuffix));
    const ProjectPurpose purpose = parsePurpose(arguments);
    const ModelPtr pack = arguments.loadModel();
    resolveLinkerOptions(pack->getConfig());
    QList<ImportSource> sources;
    for (const QString &input : arguments.getInputs())
        sources.append({input, arguments.getDocumentOptions()});

    Project::create(path);
    auto removalGuard = qScopeGuard([&path] { QFile::remove(path); });
    const std::unique_ptr<QLockFile> lock = lockProjectFile(path);
    const Project project(Database::createFileConnectionInfo(path));
    project.setUser(arguments.getValue("annotator", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"))));
    Edit::run(project, Tr::tr("Named the project"), {}, [&](Edit &edit) {
        ProjectSettings settings;
        settings.name = QFileInfo(path).completeBaseName();
        edit.putSettings(settings);
    });
    setPurpose(project, purpose, pack);
    const ImportResult result = importDocuments(project, sources, ProgressBar(Tr::tr("Importing")).getProgress());
    std::ranges::for_each(result.warnings, printMessage);
    if (result.documentCount == 0)
        throw Error(arguments.getInputs().join(", "), Tr::tr("no note could be read"));
    updateProjectLinks(project, loadVersion(project, pack, project.loadSettings().model.version));
    removalGuard.dismiss();
    printMessage(Tr::tr("%1: %Ln document(s) imported and linked", nullptr, int(result.documentCount)).arg(path));
}

} // namespace catscope::cli
