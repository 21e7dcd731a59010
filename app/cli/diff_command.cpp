#include "app/cli/annotation_input.h"
#include "app/cli/progress_bar.h"
#include "app/cli/regression_error.h"
#include "core/io/output_file.h"
#include "core/pack/pack_reader.h"
#include "core/services/diff_report.h"

#include <QJsonDocument>

namespace catscope::cli {
namespace {

void addDiffOptions(Arguments &arguments)
{
    arguments.addInputs("A.zip B.zip", Tr::tr("The earlier and the later pack."));
    arguments.addInputOption({"texts"}, "FILE",
                             Tr::tr("Notes on which to compare each concept’s link count. May be repeated."));
    arguments.addInputOption(
        {"gold"}, "FILE",
        Tr::tr("The right answers: a trainer export, PubTator, brat, or a project with its pinned cases."));
    arguments.addFlag("fail-on-regression",
                      Tr::tr("Exit with status 3 if B is worse on --gold, or breaks a pinned case."));
    arguments.addFlag("include-training-documents", Tr::tr("Also score the documents that A or B was trained on."));
    arguments.addValueOption({"max-entries"}, "N", Tr::tr("The length of each list in the report; 10,000 by default."));
    addAnnotationOptions(arguments);
    arguments.addDocumentOptions();
    arguments.addOutputOption("OUT.json", Tr::tr("The report; standard output by default."));
}

void compareOnGoldFile(const Arguments &arguments, DiffReport &report)
{
    const QString path = arguments.getValue("gold");
    readAnnotationFiles(arguments, {path}, *report.changes.after, report.gold);
    report.addScores(arguments.hasOption("include-training-documents") ? TrainingDocumentPolicy::Include
                                                                       : TrainingDocumentPolicy::Exclude,
                     ProgressBar(Tr::tr("Evaluating")).getProgress());
    if (isProjectFile(path))
        report.addRegressionCases(*Project::openForReading(path));
    if (!report.scores && report.caseResults[1].empty())
        throw Error(path, Tr::tr("has no annotated document that is new to both packs.") + ' ' +
                              Tr::tr("Give other documents, or add --include-training-documents."));
}

} // namespace

void runDiffCommand(Arguments &arguments)
{
    addDiffOptions(arguments);
    arguments.parse();
    const QStringList packPaths = arguments.getInputs();
    if (packPaths.size() != 2)
        throw UsageError(Tr::tr("give exactly two packs to compare"));
    const auto maxEntryCount = std::size_t(arguments.getInteger("max-entries", 10'000, 0, 1'000'000));

    const ModelPtr before = readPack(packPaths[0]);
    DiffReport report(before, readPack(packPaths[1]));
    if (arguments.hasOption("gold"))
        compareOnGoldFile(arguments, report);
    if (arguments.hasOption("texts"))
        report.addLinkCounts(createFileDocumentSource(arguments.getValues("texts"), arguments.getDocumentOptions()),
                             ProgressBar(Tr::tr("Linking")).getProgress());
    writeFile(arguments.getValue("output", "-"), QJsonDocument(report.toJson(maxEntryCount)).toJson());
    std::ranges::for_each(report.formatSummary(), printMessage);
    if (!arguments.hasOption("fail-on-regression"))
        return;
    if (!arguments.hasOption("gold"))
        printMessage(Tr::tr("Without --gold there is nothing to find a regression on."));
    if (report.hasRegression())
        throw RegressionError(Tr::tr("%1 regresses from %2").arg(packPaths[1], packPaths[0]));
}

} // namespace catscope::cli
