#include "app/cli/annotation_input.h"
#include "app/cli/assertion_options.h"
#include "app/cli/encoder_options.h"
#include "app/cli/model_output.h"
#include "app/cli/progress_bar.h"
#include "core/services/model_training.h"
#include "core/services/project_optimization.h"
#include "core/services/text_exclusion.h"

#include <QFile>

namespace catscope::cli {
namespace {

void addTrainOptions(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addInputOption({"texts"}, "FILE",
                             Tr::tr("Notes for self-supervised training, which comes first. May be repeated."));
    arguments.addInputOption(
        {"annotations"}, "FILE",
        Tr::tr("A project, a trainer export, PubTator or brat, for supervised training. May be repeated."));
    arguments.addLinkerOptions(Tr::tr("The linker to train, which the saved pack will use."));
    arguments.addValueOption({"seed"}, "N", Tr::tr("The seed for negative sampling; 0 by default."));
    arguments.addValueOption({"epochs"}, "N", Tr::tr("How often to go through the annotations; once by default."));
    arguments.addValueOption({"negative-probability"}, "P",
                             Tr::tr("How often a self-supervised example comes with a random negative one."));
    arguments.addValueOption({"without"}, "EVIDENCE",
                             Tr::tr("Fit the combined linker without this kind of evidence. May be repeated."));
    arguments.addFlag("reset-counts",
                      Tr::tr("Set the counts of annotated concepts to 100, so that they learn faster."));
    arguments.addFlag("devalue-others", Tr::tr("Count each right link against the other concepts of its name."));
    arguments.addFlag("false-positives", Tr::tr("Count links at spans that nobody marked as wrong."));
    arguments.addFlag("no-filters", Tr::tr("Ignore the concept filters of the pack and of the projects."));
    arguments.addFlag("repeat-learned", Tr::tr("Also train on decisions that the pack has learned before."));
    arguments.addFlag("public-corpus",
                      Tr::tr("The documents hold no patient data: train on every word, as MedCAT does."));
    arguments.addInputOption(
        {"check-on"}, "FILE",
        Tr::tr("Notes on which to compare each concept’s link count before and after. May be repeated."));
    arguments.addFlag("meta-only",
                      Tr::tr("Train only the meta-annotation classifiers, and leave the linker as it is."));
    addRulesOption(arguments);
    addEncoderOptions(arguments);
    addAnnotationOptions(arguments);
    arguments.addDocumentOptions();
    arguments.addPackOutputOption();
}

TrainingOptions parseTrainingOptions(const Arguments &arguments)
{
    TrainingOptions options;
    options.epochCount = int(arguments.getInteger("epochs", 1, 1, 1000));
    options.seed = arguments.getSeed();
    options.resetsCounts = arguments.hasOption("reset-counts");
    options.penalizesCompetingConcepts = arguments.hasOption("devalue-others");
    options.trainsOnFalsePositives = arguments.hasOption("false-positives");
    options.usesFilters = !arguments.hasOption("no-filters");
    options.retrainsLearnedDecisions = arguments.hasOption("repeat-learned");
    options.excludedFeatureGroups = arguments.getValues("without");
    options.isPublicCorpus = arguments.hasOption("public-corpus");
    if (arguments.hasOption("negative-probability"))
        options.negativeProbability = arguments.getDouble("negative-probability", 0, 0, 1);
    return options;
}

void readTrainingDocuments(const Arguments &arguments, const Model &model, AnnotatedData &data)
{
    readAnnotationFiles(arguments, arguments.getValues("annotations"), model, data);
    for (const QString &path : arguments.getValues("annotations")) {
        if (isProjectFile(path))
            data.addUnlabeledDocuments(*Project::openForReading(path), model);
    }
    if (arguments.hasOption("check-on"))
        data.addUnlabeledDocuments(
            createFileDocumentSource(arguments.getValues("check-on"), arguments.getDocumentOptions()));
}

/// Omits the copies of the locked documents of any project among the annotation files.
TrainingData createTrainingData(const Arguments &arguments, const AnnotatedData &data)
{
    QSet<quint64> lockedTextHashes;
    for (const QString &path : arguments.getValues("annotations")) {
        if (isProjectFile(path))
            lockedTextHashes += loadLockedTextHashes(*Project::openForReading(path));
    }
    return excludeTexts(
        {createFileDocumentSource(arguments.getValues("texts"), arguments.getDocumentOptions()), data.getSets()},
        lockedTextHashes);
}

void printTrainingEffects(const TrainedVersion &version)
{
    constexpr std::size_t maxListedConceptCount = 50;
    printAddedNames(version.report.addedNames);
    if (version.linkCounts.documentCount > 0)
        printMessage(version.linkCounts.formatSummary(*version.model, maxListedConceptCount));
}

void trainMetaOnly(const Arguments &arguments)
{
    if (arguments.hasOption("texts") || arguments.hasLinkerOverrides())
        throw UsageError(Tr::tr("--meta-only leaves the linker as it is, so it takes no --texts and no linker option"));
    const ModelPtr model = arguments.loadModel();
    const QStringList paths = arguments.getValues("annotations");
    const QString rules = readCustomRules(arguments, paths);
    AnnotatedData data;
    readAnnotationFiles(arguments, paths, *model, data);
    const TrainedVersion version = withErrorContext(paths.join(", "), [&] {
        return trainMetaVersion(*model, createTrainingData(arguments, data).annotatedSets, rules);
    });
    saveModel(*version.model, version.summary, arguments.getValue("output"));
}

} // namespace

void runTrainCommand(Arguments &arguments)
{
    addTrainOptions(arguments);
    arguments.parse();
    if (!arguments.hasOption("texts") && !arguments.hasOption("annotations"))
        throw UsageError(Tr::tr("give --texts or --annotations to train on"));
    if (arguments.hasOption("meta-only"))
        return trainMetaOnly(arguments);
    const TrainingOptions options = parseTrainingOptions(arguments);

    const ModelPtr model = arguments.loadModel();
    ModelEditor editor(*model);
    editor.setLinkerOptions(arguments.getLinkerOptions(*model));
    AnnotatedData data;
    readTrainingDocuments(arguments, *model, data);
    TrainingTask task{createTrainingData(arguments, data), options, data.getUnlabeledSets(),
                      !arguments.hasOption("threshold")};
    task.assertionRules = readCustomRules(arguments, arguments.getValues("annotations"));
    task.additionalSummary = trainEncoderIfRequested(arguments, editor, task.data);
    const TrainedVersion version = trainVersion(model, editor, task, ProgressBar(Tr::tr("Training")).getProgress());
    printTrainingEffects(version);
    saveModel(*version.model, version.summary, arguments.getValue("output"));
    if (!task.additionalSummary.isEmpty() && arguments.getValue("encoder-steps") != u"0")
        QFile::remove(arguments.getValue("checkpoint"));
}

} // namespace catscope::cli
