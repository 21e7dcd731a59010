#include "app/cli/assertion_options.h"
#include "app/cli/progress_bar.h"
#include "core/io/input_file.h"
#include "core/project/versions.h"
#include "core/services/study_results.h"

#include <QFileInfo>

namespace catscope::cli {
namespace {

void addCohortOptions(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addValueOption({"concept-set"}, "NAME=CUI[,CUI]...",
                             Tr::tr("A column of the table. Each CUI includes its descendants; -CUI excludes a branch. "
                                    "May be repeated. With a project, it replaces the project’s sets."));
    arguments.addValueOption({"min-mentions"}, "N", Tr::tr("The mentions that make a patient positive; 1 by default."));
    arguments.addFlag("exclude-historical", Tr::tr("Do not count historical mentions."));
    arguments.addValueOption({"first-date"}, "YYYY-MM-DD", Tr::tr("Count only notes of this date or later."));
    arguments.addValueOption({"last-date"}, "YYYY-MM-DD", Tr::tr("Count only notes of this date or earlier."));
    addRulesOption(arguments);
    arguments.addValueOption({"threads"}, "N", Tr::tr("How many threads link at once; one for each core by default."));
    arguments.addOutputOption("OUT", Tr::tr("The patient table, as .csv or .xlsx; standard output by default."));
    arguments.addOutputOption("FILE", Tr::tr("Also write the mentions as CSV, with the columns of OMOP’s NOTE_NLP."),
                              {"mentions"});
    arguments.addOutputOption("FILE", Tr::tr("Also write an HTML report, which has no note text."), {"report"});
    arguments.addDocumentOptions();
    arguments.addInputs("INPUT", Tr::tr("One project, or files and folders of notes, or - for standard input."));
}

StudyOutputPaths parseCohortOutputs(const Arguments &arguments)
{
    const StudyOutputPaths paths{arguments.getValue("output", "-"), arguments.getValue("mentions"),
                                 arguments.getValue("report")};
    const auto isOtherFormat = [](const QString &path) {
        return removeCompressionSuffix(path) != path ||
               QStringList{"tsv", "xls", "parquet", "json", "jsonl", "html"}.contains(getFormatSuffix(path));
    };
    if (isOtherFormat(paths.patientTable))
        throw UsageError(Tr::tr("the patient table is uncompressed CSV or XLSX; name it .csv or .xlsx"));
    if (isOtherFormat(paths.mentionTable) || getFormatSuffix(paths.mentionTable) == u"xlsx")
        throw UsageError(Tr::tr("the table of mentions is uncompressed CSV; name it .csv"));
    QStringList absolutePaths;
    for (const QString &path : {paths.patientTable, paths.mentionTable, paths.report}) {
        if (!path.isEmpty())
            absolutePaths.append(QFileInfo(path).absoluteFilePath());
    }
    if (absolutePaths.removeDuplicates() > 0)
        throw UsageError(Tr::tr("-o, --mentions and --report need different files"));
    return paths;
}

/// Returns `rule` with the options applied.
PatientRule parsePatientRule(const Arguments &arguments, PatientRule rule)
{
    rule.minMentionCount = int(arguments.getInteger("min-mentions", rule.minMentionCount, 1, 1'000'000));
    rule.includesHistorical &= !arguments.hasOption("exclude-historical");
    for (const auto &[option, date] : {std::pair(u"first-date"_s, &rule.firstDate), {u"last-date"_s, &rule.lastDate}}) {
        if (!arguments.hasOption(option))
            continue;
        *date = QDate::fromString(arguments.getValue(option), u"yyyy-MM-dd");
        if (!date->isValid())
            throw UsageError(Tr::tr("--%1 takes a date such as 2024-03-31").arg(option));
    }
    return rule;
}

/// Returns `definition` with the options applied.
StudyDefinition parseStudyDefinition(const Arguments &arguments, const Model &model, StudyDefinition definition)
{
    definition.rule = parsePatientRule(arguments, definition.rule);
    if (arguments.hasOption("concept-set"))
        definition.conceptSets.clear();
    for (const QString &value : arguments.getValues("concept-set")) {
        if (value.indexOf(u'=') < 1 || value.endsWith(u'='))
            throw UsageError(Tr::tr("--concept-set takes NAME=CUI[,CUI]..., such as diabetes=D003920"));
        definition.conceptSets.append(parseConceptSet(model, value));
    }
    if (arguments.hasOption("concept-set") && model.getHierarchy().size() == 0)
        printMessage(Tr::tr("the pack has no hierarchy, so each set has only the CUIs that are listed"));
    try {
        checkStudyDefinition(definition);
    } catch (const Error &error) {
        throw UsageError(error.getMessage());
    }
    return definition;
}

PatientTable writeProjectCohort(const Arguments &arguments, const StudyOutputPaths &paths)
{
    for (const QString option : {"rules", "patient-column", "date-column", "name-column", "text-column"}) {
        if (arguments.hasOption(option))
            throw UsageError(Tr::tr("--%1 applies to notes, not to a project").arg(option));
    }
    const QString path = arguments.getInputs().first();
    const std::unique_ptr<Project> project = Project::openForReading(path);
    const ModelReference reference = project->loadSettings().model;
    arguments.checkOutputs({findPackPath(*project, reference)});
    ModelPtr model = arguments.hasOption("model") ? arguments.loadModel() : loadProjectModel(*project);
    if (!model)
        throw Error(path, Tr::tr("its model pack is missing or has changed; give the pack with -m"));
    if (model->getSource().fingerprint == reference.fingerprint && arguments.hasOption("model"))
        model = loadVersion(*project, model, reference.version);
    const StudyDefinition definition = parseStudyDefinition(arguments, *model, loadStudyDefinition(*project));
    if (definition.conceptSets.isEmpty())
        throw Error(path, Tr::tr("has no concept set; define one under Study, or give --concept-set"));

    const ProgressBar progressBar(Tr::tr("Finding patients"));
    const Progress &progress = progressBar.getProgress();
    const StudyData data = loadStudyData(*project, definition, model, nullptr, progress.createSubrange(0, 0.8));
    return writeStudyResults(*project, data, paths, progress.createSubrange(0.8, 1));
}

PatientTable writeDocumentCohort(const Arguments &arguments, const StudyOutputPaths &paths)
{
    arguments.getRequiredValue("model");
    if (!arguments.hasOption("concept-set"))
        throw UsageError(Tr::tr("give at least one --concept-set, or a project"));
    const CohortOptions options{arguments.getDocumentOptions(), readCustomRules(arguments), arguments.getThreadCount()};
    const ModelPtr model = arguments.loadModel();
    const StudyDefinition definition = parseStudyDefinition(arguments, *model, {});
    const ProgressBar progressBar(Tr::tr("Finding patients"));
    return writeCohortResults(model, definition, arguments.getInputs(), options, paths, progressBar.getProgress());
}

void printCohortSummary(const PatientTable &table)
{
    for (qsizetype index = 0; index < table.definition.conceptSets.size(); ++index) {
        const ConceptSet &set = table.definition.conceptSets[index];
        printMessage(set.name + ": " +
                     Tr::tr("%L1 of %L2 patients, from %Ln concept(s)", nullptr, int(set.cuis.size()))
                         .arg(table.countPositivePatients(index))
                         .arg(table.rows.size()));
    }
    const qint64 documentRowCount = table.countRowsWithoutPatientId();
    if (documentRowCount > 0)
        printMessage(Tr::tr("notes without a patient id, each counted as one patient: %L1").arg(documentRowCount));
    if (table.undatedDocumentCount > 0 && !table.definition.rule.acceptsDate({}))
        printMessage(Tr::tr("notes without a date, which do not count: %L1").arg(table.undatedDocumentCount));
}

} // namespace

void runCohortCommand(Arguments &arguments)
{
    addCohortOptions(arguments);
    arguments.parse();
    const QStringList inputs = arguments.getInputs();
    if (inputs.isEmpty())
        throw UsageError(Tr::tr("no input is given; use - for standard input"));
    const bool hasProject = std::ranges::any_of(inputs, isProjectFile);
    if (hasProject && inputs.size() > 1)
        throw UsageError(Tr::tr("a project must be the only input"));
    const StudyOutputPaths paths = parseCohortOutputs(arguments);
    printCohortSummary(hasProject ? writeProjectCohort(arguments, paths) : writeDocumentCohort(arguments, paths));
}

} // namespace catscope::cli
