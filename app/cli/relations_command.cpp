#include "app/cli/annotation_input.h"
#include "app/cli/assertion_options.h"
#include "app/cli/progress_bar.h"
#include "core/io/output_file.h"
#include "core/relations/export.h"
#include "core/relations/scoring.h"
#include "core/relations/sources.h"
#include "core/relations/stored_extraction_config.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace catscope::cli {
namespace {

using namespace relations;

void addRelationOptions(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addValueOption(
        {"relation"}, "NAME:CAUSES:EFFECTS[:LABEL]",
        Tr::tr("A kind of relation: its name, the type ids that can be cause and effect (with commas "
               "between; * and ? are wild), and its label in annotations. May be repeated."));
    arguments.addInputOption({"labels"}, "FILE",
                             Tr::tr("Notes with relations to learn from, such as PubTator. May be repeated."));
    arguments.addValueOption({"window"}, "N", Tr::tr("Pair the concepts within this many sentences; 3 by default."));
    arguments.addValueOption({"encoder"}, "E", Tr::tr("How word vectors are pooled: mean (the default), idf or max."));
    arguments.addFlag("per-note", Tr::tr("Judge each pair anew in each note. There are then no hypotheses."));
    arguments.addFlag("relink", Tr::tr("Use the model’s links in place of those in the files."));
    arguments.addFlag("evaluate",
                      Tr::tr("Keep the input’s own relations from the model, and write its scores on them as JSON."));
    arguments.addValueOption(
        {"hide"}, "SHARE",
        Tr::tr("Hide this share of the input’s own relations, and write as JSON how many come back as hypotheses."));
    addRulesOption(arguments);
    addSkipBadSpansOption(arguments);
    arguments.addDocumentOptions();
    arguments.addOutputOption("OUT", Tr::tr("A .csv or .graphml file; CSV on standard output by default."));
    arguments.addInputs("INPUT", Tr::tr("A project, annotation files, or notes, which the model then links."));
}

RelationType parseRelationType(const QString &option)
{
    const QStringList parts = option.split(':');
    if (parts.size() > 4 || parts.size() == 2 || parts[0].isEmpty())
        throw UsageError(Tr::tr("--relation takes NAME:CAUSES:EFFECTS, such as treats:T121:T047,T184"));
    return {parts[0], parts.value(1).split(',', Qt::SkipEmptyParts), parts.value(2).split(',', Qt::SkipEmptyParts),
            parts.value(3), isInhibitoryName(parts[0])};
}

/// Returns `config` with the command-line overrides in `arguments` applied.
RelationExtractionConfig applyConfigOverrides(RelationExtractionConfig config, const Arguments &arguments)
{
    if (arguments.hasOption("relation"))
        config.relationTypes.clear();
    for (const QString &option : arguments.getValues("relation"))
        config.relationTypes.append(parseRelationType(option));
    if (config.relationTypes.size() > maxRelationTypes)
        throw UsageError(Tr::tr("--relation may be given at most %1 times").arg(maxRelationTypes));
    config.windowSize = int(arguments.getInteger("window", config.windowSize, 1, maxWindowSize));
    const qsizetype poolingIndex = getPoolingMethodNames().indexOf(
        arguments.getValue("encoder", getPoolingMethodNames()[int(config.poolingMethod)]));
    if (poolingIndex < 0)
        throw UsageError(Tr::tr("--encoder takes mean, idf or max"));
    config.poolingMethod = PoolingMethod(poolingIndex);
    config.isPerDocument = arguments.hasOption("per-note");
    return config;
}

void addValidatedFile(LinkedCorpus &documents, const QString &path, DatasetSplit split, const Arguments &arguments)
{
    checkSpanErrors(arguments, path,
                    addFile(documents, path, split, {arguments.getDocumentOptions(), arguments.hasOption("relink")},
                            ProgressBar(Tr::tr("Reading")).getProgress()));
}

} // namespace

void runRelationsCommand(Arguments &arguments)
{
    addRelationOptions(arguments);
    arguments.parse();
    const QStringList inputs = arguments.getInputs();
    const bool hasProject = std::ranges::any_of(inputs, isProjectFile);
    if (inputs.isEmpty() || (hasProject && (inputs.size() > 1 || arguments.hasOption("relink"))))
        throw UsageError(Tr::tr("give either one project, without --relink, or files of notes"));
    if (arguments.hasOption("hide") && (arguments.hasOption("per-note") || arguments.hasOption("evaluate")))
        throw UsageError(Tr::tr("--hide does not go with --per-note or --evaluate"));
    const double hiddenFraction = arguments.getDouble("hide", 0, 0, 1);
    const bool isEvaluation = arguments.hasOption("evaluate") || arguments.hasOption("hide");
    const QString outputPath = arguments.getValue("output", "-");

    const auto project = hasProject ? Project::openForReading(inputs.first()) : nullptr;
    const StoredExtractionConfig storedConfig = project ? loadExtractionConfig(*project) : StoredExtractionConfig();
    const RelationExtractionConfig config = applyConfigOverrides(storedConfig.config, arguments);
    const QStringList labelFiles = arguments.hasOption("labels") || storedConfig.labelFile.isEmpty()
                                       ? arguments.getValues("labels")
                                       : QStringList{storedConfig.labelFile};
    arguments.checkOutputs(labelFiles);

    const auto documents =
        std::make_shared<LinkedCorpus>(arguments.loadModel(), config, readCustomRules(arguments, inputs));
    for (const QString &path : labelFiles)
        addValidatedFile(*documents, path, DatasetSplit::Training, arguments);
    const DatasetSplit split = isEvaluation ? DatasetSplit::Test : DatasetSplit::Inference;
    for (const QString &path : inputs) {
        if (project)
            addProject(*documents, *project, split);
        else
            addValidatedFile(*documents, path, split, arguments);
    }
    if (isEvaluation) {
        const QJsonObject report =
            arguments.hasOption("hide")
                ? scoreHypotheses(documents, hiddenFraction, ProgressBar(Tr::tr("Scoring")).getProgress())
                : scoreRelations(documents, ProgressBar(Tr::tr("Scoring")).getProgress());
        return writeFile(outputPath, QJsonDocument(report).toJson());
    }
    const Verdicts verdicts = project ? loadVerdicts(*project) : Verdicts();
    const Analysis analysis(std::make_shared<const CooccurrenceGraph>(documents), verdicts, {},
                            ProgressBar(Tr::tr("Fitting")).getProgress());
    exportAnalysis(analysis, verdicts, outputPath, detectExportFormat(outputPath));
    printMessage(analysis.formatSummary());
}

} // namespace catscope::cli
