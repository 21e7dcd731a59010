#include "app/cli/annotation_input.h"
#include "app/cli/model_output.h"
#include "app/cli/progress_bar.h"
#include "app/cli/regression_error.h"
#include "core/io/output_file.h"
#include "core/model/added_names.h"
#include "core/model/link_settings.h"
#include "core/services/project_optimization.h"

#include <QJsonDocument>

namespace catscope::cli {
namespace {

void addOptimizeOptions(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addInputListOption("annotations", "FILE",
                                 Tr::tr("Projects, trainer exports, PubTator or brat files to optimize on."));
    arguments.addInputListOption("texts", "FILE", Tr::tr("Unlabelled notes to distil further names from."));
    arguments.addValueOption({"linker"}, "NAME", Tr::tr("context or two-step; by default, the better of the two."));
    arguments.addFlag("public-corpus", Tr::tr("The documents hold no patient data: redact nothing."));
    arguments.addOutputOption("OUT.json", Tr::tr("Write every change and the held-out scores as JSON."), {"report"});
    addAnnotationOptions(arguments);
    arguments.addDocumentOptions();
    arguments.addPackOutputOption();
}

std::optional<LinkerId> parseMedCatLinker(const Arguments &arguments)
{
    if (!arguments.hasOption("linker"))
        return std::nullopt;
    const std::optional<LinkerId> linker = parseLinkerName(arguments.getValue("linker"));
    if (!linker || !isMedCatLinker(*linker))
        throw UsageError(Tr::tr("--linker must be context or two-step, because MedCAT runs no other"));
    return linker;
}

void printOptimizationChanges(const OptimizationResult &result)
{
    const ModelDiff &changes = result.changes;
    QStringList lines;
    if (const std::vector<AddedName> addedNames = listAddedNames(*result.model); !addedNames.empty()) {
        lines.append(Tr::tr("The pack will hold %Ln name(s) learned from the documents. Read them before you share it:",
                            nullptr, int(addedNames.size())));
        for (const AddedName &addedName : addedNames)
            lines.append("  " + addedName.name + '\t' + addedName.cui);
    }
    QStringList removedLines;
    for (const NameChange &change : changes.names) {
        if (change.getKind() == ChangeKind::Removed)
            removedLines.append("  " + changes.getReadableName(change) + '\t' +
                                toQString(changes.before->getCui(change.conceptId)));
    }
    if (!removedLines.isEmpty())
        lines << Tr::tr("Removed names:") << removedLines;
    for (const SettingDifference &setting : changes.settings) {
        if (std::ranges::count(getLinkSettings(), setting.key, &LinkSetting::key) > 0)
            lines.append(u"%1: %2 → %3"_s.arg(setting.key, formatSettingValue(setting.valueBefore),
                                              formatSettingValue(setting.valueAfter)));
    }
    lines << changes.formatSummary() << result.formatCheckSummary();
    printMessage(lines.join('\n'));
}

} // namespace

void runOptimizeCommand(Arguments &arguments)
{
    addOptimizeOptions(arguments);
    arguments.parse();
    if (!arguments.hasOption("annotations"))
        throw UsageError(Tr::tr("give --annotations to optimize on"));
    OptimizationTask task{.linker = parseMedCatLinker(arguments),
                          .isPublicCorpus = arguments.hasOption("public-corpus")};

    const ModelPtr model = arguments.loadModel();
    AnnotatedData data;
    readAnnotationFiles(arguments, arguments.getValues("annotations"), *model, data);
    task.annotatedSets = data.getSets();
    for (const QString &path : arguments.getValues("annotations")) {
        if (isProjectFile(path))
            task.excludedTextHashes += loadLockedTextHashes(*Project::openForReading(path));
    }
    task.texts = createFileDocumentSource(arguments.getValues("texts"), arguments.getDocumentOptions());
    const OptimizationResult result = optimizeForMedCat(model, task, ProgressBar(Tr::tr("Optimizing")).getProgress());
    printOptimizationChanges(result);
    if (arguments.hasOption("report"))
        writeFile(arguments.getValue("report"), QJsonDocument(result.toJson()).toJson());
    if (result.check && result.check->pairedTest.isWorse())
        throw RegressionError(Tr::tr("The optimized model is worse on the held-out documents, so it was not saved."));
    saveModel(*result.model, result.model->getDelta().log.last(), arguments.getValue("output"));
}

} // namespace catscope::cli
