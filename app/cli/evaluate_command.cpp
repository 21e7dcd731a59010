#include "app/cli/annotation_input.h"
#include "app/cli/assertion_options.h"
#include "app/cli/progress_bar.h"
#include "core/diagnosis/analysis_report.h"
#include "core/evaluation/evaluation_report.h"
#include "core/services/error_diagnosis.h"
#include "core/services/meta_scoring.h"

namespace catscope::cli {
namespace {

constexpr qint64 defaultExampleCount = 20;
constexpr qint64 exampleCountLimit = 100000000;

AnnotatedSets selectGoldSplit(const Arguments &arguments, const AnnotatedData &gold)
{
    const QString splitName = arguments.getValue("split", "all");
    if (splitName == u"all")
        return listAllGoldSets(gold);
    const TrainTestSplit split = splitOffTestSet(gold);
    const AnnotatedSets &sets = splitName == u"test" ? split.testSets : split.trainingSets;
    if (!hasDecisions(sets))
        throw Error(arguments.getValue("gold"), Tr::tr("has no annotated document in the split “%1”").arg(splitName));
    return sets;
}

ErrorAnalysis analyzeLinks(const Arguments &arguments, const ModelPtr &model, const AnnotatedSets &gold,
                           TrainingDocumentPolicy policy, Collection &unlabeled)
{
    if (arguments.hasOption("texts"))
        readDocumentFiles(arguments.getValues("texts"), arguments.getDocumentOptions(),
                          [&](Document &&document) { unlabeled.documents.push_back(std::move(document)); });
    return analyzeHeldOut({model, arguments.getLinkerOptions(*model)}, gold, policy,
                          AnnotatedSets(1, {unlabeled.getDocumentPointers(), {}}), arguments.getThreadCount(),
                          ProgressBar(Tr::tr("Evaluating")).getProgress());
}

void evaluateGoldData(const Arguments &arguments, const ModelPtr &model, const AnnotatedSets &gold,
                      qint64 maxExampleCount)
{
    const TrainingDocumentPolicy policy = arguments.hasOption("include-training-documents")
                                              ? TrainingDocumentPolicy::Include
                                              : TrainingDocumentPolicy::Exclude;
    const MetaScores metaScores =
        evaluateMetaHeldOut(*model, readCustomRules(arguments, arguments.getValues("gold")), gold, policy);
    QJsonObject report;
    QStringList messages;
    if (!arguments.hasOption("meta-only")) {
        Collection unlabeled;
        const ErrorAnalysis analysis = analyzeLinks(arguments, model, gold, policy, unlabeled);
        report = createAnalysisReport(analysis, maxExampleCount);
        messages << formatTrainingDocumentCounts(analysis.evaluation);
        if (arguments.hasOption("gold"))
            messages << formatScores(analysis.scores.front(), analysis.evaluation.getDocumentCount());
        messages << formatCauseSummary(analysis);
    } else if (metaScores.empty()) {
        throw Error(arguments.getValue("gold"), Tr::tr("has no confirmed value for a task that the model predicts"));
    } else {
        messages << formatTrainingDocumentCounts(selectScoredDocuments(gold, *model, policy).trainingDocumentCounts);
    }
    if (!metaScores.empty())
        report["meta_annotations"] = metaScoresToJson(metaScores);
    writeEvaluationReport(report, *model, arguments.getValue("output", "-"));
    messages.removeAll(QString());
    std::ranges::for_each(messages + formatMetaScores(metaScores), printMessage);
}

void validateEvaluateOptions(const Arguments &arguments)
{
    if (!arguments.hasOption("texts") || arguments.hasOption("split"))
        arguments.getRequiredValue("gold");
    if (arguments.hasOption("texts") &&
        (arguments.hasOption("meta-only") || arguments.getValue("output").endsWith(".csv", Qt::CaseInsensitive)))
        throw UsageError(Tr::tr("--texts lists suspect links, which needs JSON as the output and no --meta-only"));
    if (!QStringList{"all", "development", "test"}.contains(arguments.getValue("split", "all")))
        throw UsageError(Tr::tr("--split takes all, development or test"));
    arguments.getThreadCount();
}

} // namespace

void runEvaluateCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addLinkerOptions(Tr::tr("The linker to score."));
    arguments.addInputOption({"gold"}, "FILE",
                             Tr::tr("The right answers: a project, a trainer export, PubTator or brat."));
    arguments.addValueOption({"split"}, "S",
                             Tr::tr("Score all documents (the default), or only development or test. The test set is a "
                                    "project’s locked sample, or else a fixed fifth of the documents."));
    arguments.addInputListOption("texts", "FILE", Tr::tr("Unlabelled documents, in which suspect links are listed."));
    arguments.addValueOption({"examples"}, "N",
                             Tr::tr("How many errors to list, and phrases for each cause; 20 by default. With 0, the "
                                    "report quotes no document."));
    arguments.addValueOption({"threads"}, "N", Tr::tr("How many threads link at once; one for each core by default."));
    arguments.addFlag("include-training-documents", Tr::tr("Also score the documents that the model was trained on."));
    arguments.addFlag("meta-only", Tr::tr("Score only the meta-annotations of the gold spans, not the links."));
    addRulesOption(arguments);
    addAnnotationOptions(arguments);
    arguments.addDocumentOptions();
    arguments.addOutputOption("OUT",
                              Tr::tr("The report: a table if named .csv, otherwise JSON; standard output by default."));
    arguments.parse();
    const qint64 maxExampleCount = arguments.getInteger("examples", defaultExampleCount, 0, exampleCountLimit);
    validateEvaluateOptions(arguments);
    const QString goldPath = arguments.getValue("gold");

    const ModelPtr model = arguments.loadModel();
    AnnotatedData gold;
    readAnnotationFiles(arguments, arguments.getValues("gold"), *model, gold);
    try {
        evaluateGoldData(arguments, model, selectGoldSplit(arguments, gold), maxExampleCount);
    } catch (const NoHeldOutDocumentsError &error) {
        throw Error(goldPath,
                    error.getMessage() + ' ' + Tr::tr("Give other documents, or add --include-training-documents."));
    }
}

} // namespace catscope::cli
