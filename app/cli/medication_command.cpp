#include "app/cli/arguments.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_bar.h"
#include "core/base/json.h"
#include "core/io/output_file.h"
#include "core/medication/code_hierarchies.h"
#include "core/medication/gbert_training.h"
#include "core/medication/network_weights.h"
#include "core/medication/visit_source.h"

#include <QFileInfo>

namespace catscope::cli {
namespace {

using namespace medication;

void addSourceOptions(Arguments &arguments)
{
    arguments.addInputOption(
        {"visits"}, "PATH",
        Tr::tr("A folder of MIMIC’s or Synthea’s tables, a table with a row for each code, or a project."));
    arguments.addReadOptions();
    arguments.addInputOption({"drug-map"}, "FILE",
                             Tr::tr("A table that turns drug codes into others, with columns such as ndc and atc."));
    arguments.addValueOption({"least-uses"}, "N", Tr::tr("Leave out codes that fewer visits have."));
    arguments.addFlag("first-day", Tr::tr("Take only the drugs started in a visit’s first 24 hours."));
    for (const CodeKind kind : codeKinds)
        arguments.addInputOption(
            {getCodeKindKey(kind) + "-tree"}, "TREE",
            Tr::tr("Their hierarchy: %1, or a table of code and parent.").arg(getBuiltInHierarchyNames().join(", ")));
    arguments.addModelOptions();
    arguments.addInputOption({"notes-table"}, "FILE",
                             Tr::tr("For a project: the name, patient and date of each note."));
    for (const CodeKind kind : codeKinds)
        arguments.addValueOption({getCodeKindKey(kind) + "-types"}, "IDS",
                                 Tr::tr("For a project: the types of this kind, with commas between."));
}

void addTrainingOptions(Arguments &arguments)
{
    const GBertTrainingOptions defaults;
    arguments.addValueOption({"rounds"}, "N",
                             Tr::tr("Rounds of pre-training and fine-tuning; %1 by default.").arg(defaults.roundCount));
    arguments.addValueOption({"epochs"}, "N",
                             Tr::tr("Epochs in each phase; %1 by default.").arg(defaults.epochsPerPhase));
    arguments.addValueOption(
        {"width"}, "N", Tr::tr("The length of the network’s vectors; %1 by default.").arg(defaults.network.hiddenSize));
    arguments.addValueOption({"dropout"}, "P",
                             Tr::tr("The share of units left out in each step; %1 by default.").arg(defaults.dropout));
    arguments.addFlag("no-ontology", Tr::tr("Give each code a vector of its own."));
    arguments.addFlag("no-pretraining", Tr::tr("Only fine-tune."));
    arguments.addFlag("ablations",
                      Tr::tr("Also train and score it without ontology, without pre-training, and without either."));
    arguments.addValueOption({"seed"}, "N", Tr::tr("For the split of the patients, and all else that is random."));
    arguments.addValueOption({"threads"}, "N", Tr::tr("One for each core by default."));
    arguments.addCheckpointOption(Tr::tr("Where the training is saved as it goes. The same command then resumes."));
}

VisitSource parseVisitSource(const Arguments &arguments)
{
    VisitSource source{arguments.getValue("visits")};
    source.codeOptions = {arguments.getValue("drug-map"), int(arguments.getInteger("least-uses", 1, 1, 1'000'000)),
                          arguments.hasOption("first-day"), arguments.getReadOptions()};
    QMap<QString, QString> &headingsByRole = source.codeOptions.read.columns;
    for (std::size_t role = 0; role < roleCount; ++role) {
        if (const QString &roleName = getDefaultHeadings(ColumnRole(role)).first(); headingsByRole.contains(roleName))
            source.columns.at(role) = headingsByRole.take(roleName);
    }
    if (!std::ranges::all_of(headingsByRole.keys(), [](const QString &role) {
            return QStringList{"ndc", "atc", "name", "child", "parent"}.contains(role);
        }))
        throw UsageError(Tr::tr("the roles of --column are patient, visit, date, kind, code, description, ndc, atc, "
                                "name, child and parent"));
    source.projectOptions.metadataTablePath = arguments.getValue("notes-table");
    for (const CodeKind kind : codeKinds) {
        source.hierarchySources.at(kind) = arguments.getValue(getCodeKindKey(kind) + "-tree", "auto");
        source.projectOptions.typeIds.at(kind) =
            arguments.getValue(getCodeKindKey(kind) + "-types").split(',', Qt::SkipEmptyParts);
    }
    return source;
}

Cohort loadCohort(const Arguments &arguments, const Recommender *recommender = nullptr)
{
    VisitSource source = parseVisitSource(arguments);
    const bool isProject = isProjectFile(arguments.getRequiredValue("visits"));
    const auto project = isProject ? Project::openForReading(std::exchange(source.path, {})) : nullptr;
    const ModelPtr model = isProject || arguments.hasOption("model") ? arguments.loadModel() : nullptr;
    if (recommender)
        source.hierarchySources = {"none", "none"};
    Cohort cohort = readCohort(source, project.get(), model.get(), ProgressBar(Tr::tr("Reading visits")).getProgress());
    if (recommender)
        cohort = cohort.remapCodes(recommender->getTrainedNetwork().codeLists);
    printMessage(cohort.formatSummary());
    std::ranges::for_each(cohort.warnings, printMessage);
    return cohort;
}

Recommender loadRecommender(const Arguments &arguments)
{
    return Recommender(TrainedNetwork::read(arguments.getRequiredValue("network")), arguments.getThreadCount());
}

QByteArray scoresToJson(std::span<const NamedScores> scores)
{
    QJsonArray rows;
    std::ranges::transform(scores, std::back_inserter(rows), &NamedScores::toJson);
    return QJsonDocument(QJsonObject{{"scores", rows}}).toJson();
}

void writeCohortCounts(const Arguments &arguments, OutputFile &output)
{
    output.write(QJsonDocument(loadCohort(arguments).getStatistics()).toJson());
    output.commit();
}

void trainOnVisits(const Arguments &arguments, OutputFile &output)
{
    if (arguments.getRequiredValue("output") == u"-" || arguments.getValue("checkpoint") == u"-")
        throw UsageError(Tr::tr("-o and --checkpoint need files here, as the scores go to standard output"));
    GBertTrainingOptions options;
    options = {{int(arguments.getInteger("width", options.network.hiddenSize, 1, maxHiddenSize)),
                !arguments.hasOption("no-ontology"), !arguments.hasOption("no-pretraining"), arguments.getSeed()},
               int(arguments.getInteger("rounds", options.roundCount, 1, GBertTrainingOptions::maxRoundCount)),
               int(arguments.getInteger("epochs", options.epochsPerPhase, 1, GBertTrainingOptions::maxEpochsPerPhase)),
               arguments.getDouble("dropout", options.dropout, 0, 0.9),
               arguments.hasOption("ablations"),
               arguments.getThreadCount(),
               arguments.getCheckpointPath()};
    const Cohort cohort = loadCohort(arguments);
    const auto logStatus = [](const GBertTrainingStatus &status) {
        printMessage(status.history.empty() ? status.formatProgress()
                                            : Tr::tr("%1 · loss %2 · validation PR-AUC %3")
                                                  .arg(status.formatProgress())
                                                  .arg(status.history.back().loss, 0, 'f', 4)
                                                  .arg(status.history.back().prAuc, 0, 'f', 4));
    };
    runWithInterruptHandler(options.checkpointPath, [&](const Progress &progress) {
        const TrainedNetwork trainedNetwork = medication::trainGBert(cohort, options, logStatus, progress);
        output.write(trainedNetwork.serialize());
        output.commit();
        writeFile("-", scoresToJson(trainedNetwork.scores));
    });
    for (const QString &path : findCheckpointFiles(options.checkpointPath))
        QFile::remove(path);
}

void evaluateOnVisits(const Arguments &arguments, OutputFile &output)
{
    const Recommender recommender = loadRecommender(arguments);
    output.write(scoresToJson(recommender.evaluate(loadCohort(arguments, &recommender))));
    output.commit();
}

QJsonArray drugsToJson(const Cohort &cohort, const Patient &patient, const Recommendation &recommendation,
                       std::size_t topCount)
{
    constexpr qsizetype maxReasonCount = 5;
    QJsonArray drugs;
    for (const int drug : argsortDescending(recommendation.probabilities)) {
        if (std::size_t(drugs.size()) >= topCount && recommendation.probabilities[drug] <= recommendationThreshold)
            break;
        const Code &code = cohort.codeLists[Drug].codes[drug];
        QJsonObject json{{"code", code.id}, {"name", code.name}, {"probability", recommendation.probabilities[drug]}};
        QJsonArray reasons;
        for (const Recommendation::Attribution *reason : recommendation.getSortedAttributions(drug)) {
            if (reasons.size() == maxReasonCount)
                break;
            QJsonObject entry = reason->isVisit
                                    ? QJsonObject{{"visit", reason->index + 1},
                                                  {"date", formatIsoDate(patient.timestamps[reason->index])}}
                                    : QJsonObject{{"diagnosis", cohort.codeLists[Diagnosis].codes[reason->index].id}};
            entry["effect"] = recommendation.getEffect(*reason, drug);
            reasons.append(entry);
        }
        if (!reasons.isEmpty())
            json["reasons"] = reasons;
        drugs.append(json);
    }
    return drugs;
}

void predictDrugs(const Arguments &arguments, OutputFile &output)
{
    const auto topCount = std::size_t(arguments.getInteger("top", 10, 1, qint64(maxDistinctCodeCounts[Drug])));
    const Recommender recommender = loadRecommender(arguments);
    const Cohort cohort = loadCohort(arguments, &recommender);
    std::vector<PredictionInput> predictionInputs;
    std::vector<const Patient *> inputPatients;
    for (const Patient &patient : cohort.patients) {
        for (std::size_t visit = 0;
             visit < patient.visits.size() && arguments.getValue("patient", patient.id) == patient.id; ++visit) {
            predictionInputs.push_back(patient.getPredictionInput(visit));
            inputPatients.push_back(&patient);
        }
    }
    if (predictionInputs.empty())
        throw Error(arguments.getValue("visits"), Tr::tr("has no such patient"));
    forEachPrediction(
        recommender.makePredictor(), predictionInputs, [&](std::size_t i, std::span<const float> probabilities) {
            const Patient &patient = *inputPatients[i];
            const std::size_t visit = predictionInputs[i].previousVisits.size();
            const Recommendation recommendation =
                arguments.hasOption("explain") ? recommender.recommendDrugs(predictionInputs[i])
                                               : Recommendation{{probabilities.begin(), probabilities.end()}, {}};
            QJsonArray prescribedDrugs;
            for (const int drug : patient.visits[visit][Drug])
                prescribedDrugs.append(cohort.codeLists[Drug].codes[drug].id);
            output.write(toCompactJson(QJsonObject{
                             {"patient", patient.id},
                             {"part", getSplitKey(getSplit(patient, recommender.getTrainedNetwork().options.seed))},
                             {"visit", qint64(visit + 1)},
                             {"date", formatIsoDate(patient.timestamps[visit])},
                             {"given", prescribedDrugs},
                             {"drugs", drugsToJson(cohort, patient, recommendation, topCount)}}) +
                         '\n');
        });
    output.commit();
}

void listNearestCodes(const Arguments &arguments, OutputFile &output)
{
    const auto topCount = std::size_t(arguments.getInteger("top", 10, 1, qint64(maxDistinctCodeCounts[Diagnosis])));
    const QString requestedCode = arguments.getRequiredValue("code").simplified().toUpper();
    const Recommender recommender = loadRecommender(arguments);
    const CodeLists &codeLists = recommender.getTrainedNetwork().codeLists;
    if (std::ranges::all_of(codeLists, [&](const CodeList &list) { return list.findIndex(requestedCode) < 0; }))
        throw Error(arguments.getValue("network"), Tr::tr("has no code “%1”").arg(requestedCode));
    for (const CodeKind kind : codeKinds) {
        if (codeLists[kind].findIndex(requestedCode) < 0)
            continue;
        for (const auto &[codeIndex, cosine] :
             recommender.findNearestCodes(kind, codeLists[kind].findIndex(requestedCode), topCount)) {
            const Code &code = codeLists[kind].codes[codeIndex];
            output.write(
                toCompactJson(QJsonObject{
                    {"kind", getCodeKindKey(kind)}, {"code", code.id}, {"name", code.name}, {"similarity", cosine}}) +
                '\n');
        }
    }
    output.commit();
}

} // namespace

void runMedicationCommand(Arguments &arguments)
{
    const std::map<QString, void (*)(const Arguments &, OutputFile &)> actions{{"info", writeCohortCounts},
                                                                               {"train", trainOnVisits},
                                                                               {"evaluate", evaluateOnVisits},
                                                                               {"predict", predictDrugs},
                                                                               {"nearest", listNearestCodes}};
    arguments.addAction("ACTION", Tr::tr("info, train, evaluate, predict or nearest."));
    addSourceOptions(arguments);
    addTrainingOptions(arguments);
    arguments.addInputOption({"network"}, "FILE", Tr::tr("What train has written."));
    arguments.addValueOption({"patient"}, "ID", Tr::tr("Predict for this patient only."));
    arguments.addFlag("explain", Tr::tr("Say which diagnoses and earlier visits moved each drug most."));
    arguments.addValueOption({"code"}, "CODE", Tr::tr("The code whose nearest are listed."));
    arguments.addValueOption(
        {"top"}, "N", Tr::tr("How many drugs or codes to list; 10 by default. All recommended drugs are listed."));
    arguments.addOutputOption("OUT",
                              Tr::tr("The trained network; for other actions, JSON, on standard output by default."));
    arguments.parse();
    const auto action = actions.find(arguments.getInputs().join(' '));
    if (action == actions.end())
        throw UsageError(Tr::tr("give one action: info, train, evaluate, predict or nearest"));
    const QString outputPath = arguments.getValue("output", "-");
    OutputFile output(outputPath);
    action->second(arguments, output);
}

} // namespace catscope::cli
