#include "app/cli/arguments.h"
#include "app/cli/model_output.h"
#include "app/cli/progress_bar.h"
#include "core/model/model_editor.h"
#include "core/pack/pack_writer.h"
#include "core/terminology/concept_list_reader.h"
#include "core/terminology/model_builder.h"
#include "core/terminology/type_assignment.h"

namespace catscope::cli {
namespace {

void addBuildOptions(Arguments &arguments)
{
    arguments.addInputListOption(
        "concepts", "FILE",
        Tr::tr("Tables of concepts, type names or parents; OBO; UMLS RRF or SNOMED CT RF2 files or folders."));
    arguments.addValueOption({"language"}, "CODE",
                             Tr::tr("The language to take from UMLS or SNOMED CT; en by default."));
    arguments.addValueOption({"source"}, "SAB", Tr::tr("A UMLS source to take; all by default. May be repeated."));
    arguments.addValueOption({"map"}, "NAME=FILE",
                             Tr::tr("Attach codes, such as icd10=map.csv: a table of cui and code, or a map reference "
                                    "set of SNOMED CT. May be repeated."));
    arguments.addValueOption({"map-refset"}, "NAME=ID",
                             Tr::tr("The reference set to take for the map NAME, if its file holds several."));
    arguments.addInputOption({"vectors"}, "FILE",
                             Tr::tr("Word vectors. Without them, they are learned from the notes."));
    arguments.addInputListOption("texts", "FILE", Tr::tr("Notes to learn from."));
    arguments.addDocumentOptions();
    arguments.addValueOption(
        {"dimensions"}, "N",
        Tr::tr("The size of learned vectors; %1 by default.").arg(WordVectorTrainingOptions().dimensions));
    arguments.addValueOption({"least-notes"}, "N",
                             Tr::tr("How many notes a word must stand in to be learned; %1 by default.")
                                 .arg(WordVectorTrainingOptions().minDocumentCount));
    arguments.addFlag("public-corpus",
                      Tr::tr("The notes hold no patient data: learn from every word, as MedCAT does."));
    arguments.addValueOption({"seed"}, "N", Tr::tr("The seed for learning; 0 by default."));
    arguments.addValueOption({"min-name-length"}, "N",
                             Tr::tr("The shortest name that is linked; 2 by default, where MedCAT has 3."));
    arguments.addValueOption({"description"}, "TEXT", Tr::tr("For the model card."));
    arguments.addModelOptions();
    arguments.addInputOption(
        {"keep"}, "FILE",
        Tr::tr("With -m: keep only the concepts that this lists, and those of the other --keep options."));
    arguments.addValueOption({"keep-type"}, "ID", Tr::tr("With -m: keep the concepts of this type. May be repeated."));
    arguments.addValueOption({"keep-descendants"}, "CUI",
                             Tr::tr("With -m: keep this concept and all below it. May be repeated."));
    arguments.addLinkerOptions(Tr::tr("The linker that the saved pack will use."));
    arguments.addPackOutputOption();
}

std::pair<QString, QString> splitAssignment(const QString &option, const QString &value)
{
    const qsizetype index = value.indexOf('=');
    if (index < 1 || index + 1 == value.size())
        throw UsageError(Tr::tr("--%1 is “%2”, expected NAME=VALUE").arg(option, value));
    return {value.left(index), value.mid(index + 1)};
}

std::vector<CodeMapSource> getCodeMapSources(const Arguments &arguments)
{
    std::vector<CodeMapSource> sources;
    for (const QString &value : arguments.getValues("map")) {
        const auto [name, path] = splitAssignment("map", value);
        arguments.checkOutputs({path});
        if (const auto source = std::ranges::find(sources, name, &CodeMapSource::name); source != sources.end())
            source->paths.append(path);
        else
            sources.push_back({name, {path}});
    }
    for (const QString &value : arguments.getValues("map-refset")) {
        const auto [name, id] = splitAssignment("map-refset", value);
        const auto source = std::ranges::find(sources, name, &CodeMapSource::name);
        if (source == sources.end())
            throw UsageError(Tr::tr("--map-refset names “%1”, but no --map does").arg(name));
        source->referenceSetId = id;
    }
    return sources;
}

std::vector<ConceptId> selectConceptSubset(const Arguments &arguments, const Model &model)
{
    std::vector<ConceptId> conceptSubset;
    const auto addConcepts = [&](const QString &selector, const std::vector<ConceptId> &matchedConcepts) {
        if (matchedConcepts.empty())
            throw Error(Tr::tr("“%1” selects no concept of the model").arg(selector));
        conceptSubset.insert(conceptSubset.end(), matchedConcepts.begin(), matchedConcepts.end());
    };
    for (const QString &path : arguments.getValues("keep"))
        addConcepts(path, readConceptList(path, model, arguments.getReadOptions()));
    for (const QString &id : arguments.getValues("keep-type")) {
        const TypeId type = model.findType(id.toStdString());
        addConcepts(id, type == noId ? std::vector<ConceptId>() : findMatchingConcepts(model, {.currentType = type}));
    }
    for (const QString &cui : arguments.getValues("keep-descendants"))
        addConcepts(cui, findMatchingConcepts(model, {.ancestor = cui}));
    return conceptSubset;
}

} // namespace

void runBuildCommand(Arguments &arguments)
{
    addBuildOptions(arguments);
    arguments.parse();
    const QString outputPath = arguments.getRequiredValue("output");
    const bool isSubset =
        arguments.hasOption("keep") || arguments.hasOption("keep-type") || arguments.hasOption("keep-descendants");
    if (!arguments.hasOption("model") && (isSubset || !arguments.hasOption("concepts")))
        throw UsageError(Tr::tr("--%1 is required").arg(isSubset ? "model" : "concepts"));
    if (arguments.hasOption("model") && (arguments.hasOption("min-name-length") || arguments.hasOption("description")))
        throw UsageError(Tr::tr("--min-name-length and --description are for a new model, and do not go with -m"));

    BuildRequest request{
        .terminologyPaths = arguments.getValues("concepts"),
        .filter = {arguments.getValue("language", "en"),
                   arguments.getValues("source").join(',').split(',', Qt::SkipEmptyParts)},
        .codeMaps = getCodeMapSources(arguments),
        .readOptions = arguments.getReadOptions(),
        .vectorsPath = arguments.getValue("vectors"),
        .textSource = createFileDocumentSource(arguments.getValues("texts"), arguments.getDocumentOptions()),
        .vectorOptions = {int(arguments.getInteger("dimensions", WordVectorTrainingOptions().dimensions, 2, 1000)),
                          int(arguments.getInteger("least-notes", WordVectorTrainingOptions().minDocumentCount, 1,
                                                   1000000)),
                          arguments.getSeed(), arguments.hasOption("public-corpus")},
        .spacyModelDirectory = arguments.hasOption("model") ? QString() : arguments.getValue("spacy-model"),
        .minNameLength = int(arguments.getInteger("min-name-length", 2, 1, 100)),
        .description = arguments.getValue("description"),
        .onStepStarted = printMessage};
    if (arguments.hasOption("model"))
        request.baseModel = arguments.loadModel();
    if (isSubset)
        request.subsetConcepts = selectConceptSubset(arguments, *request.baseModel);

    if (const auto linker = parseLinkerName(arguments.getValue("linker"));
        linker && !isMedCatLinker(*linker) && linker->needsTraining && !request.baseModel)
        throw UsageError(Tr::tr("a new model has no %1 linker yet; build it first, and then use train --linker")
                             .arg(getLinkerName(*linker)));

    const ProgressBar progressBar(Tr::tr("Building"));
    BuildResult builtModel = buildModel(request, progressBar.getProgress().createSubrange(0, 0.8));
    if (!request.baseModel)
        builtModel.model = arguments.applySettingChanges(builtModel.model);
    if (arguments.hasLinkerOverrides()) {
        ModelEditor editor(*builtModel.model);
        editor.setLinkerOptions(arguments.getLinkerOptions(editor.getWorkingCopy()));
        builtModel.model =
            editor.commit(Tr::tr("set the linker to %1")
                              .arg(getLinkerName(editor.getWorkingCopy().getConfig().linkerOptions.linker)));
    }
    printMessage(Tr::tr("Saving"));
    writePack(*builtModel.model, std::move(builtModel.files), outputPath,
              progressBar.getProgress().createSubrange(0.8, 1));
    finishPackOutput(*builtModel.model, builtModel.summary, outputPath);
}

} // namespace catscope::cli
