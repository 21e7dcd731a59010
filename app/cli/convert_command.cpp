#include "app/cli/annotation_input.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/data_loss.h"
#include "core/project/project_export.h"

namespace catscope::cli {
namespace {

void addConvertOptions(Arguments &arguments)
{
    QStringList formatLines;
    for (const CorpusFormat &format : getCorpusFormats()) {
        if (!format.write)
            continue;
        const QString suffix = format.suffixes.first();
        formatLines.append(
            u"%1 (%2): %3"_s.arg(format.id, suffix.isEmpty() ? Tr::tr("no suffix") : '.' + suffix, format.description));
    }
    arguments.addOutputOption("OUT", Tr::tr("The file or folder to write. Its suffix selects the format."));
    arguments.addValueOption(
        {"to"}, "F", Tr::tr("The format to write, whatever the name of the output.") + '\n' + formatLines.join('\n'));
    arguments.addFlag("with-suggestions",
                      Tr::tr("From a project, write all notes, and the model’s open suggestions as unreviewed links."));
    arguments.addFlag("with-locked", Tr::tr("From a project, also write the documents of a locked sample."));
    arguments.addInputOption({"texts"}, "NOTES",
                             Tr::tr("The notes that INPUT, an output of annotate, was made from. May be repeated."));
    arguments.addModelOptions();
    addSkipBadSpansOption(arguments);
    arguments.addDocumentOptions();
    arguments.addInputs("INPUT", Tr::tr("A project, a file or folder of annotations, or notes; - for standard input."));
}

const CorpusFormat &selectOutputFormat(const Arguments &arguments)
{
    const CorpusFormat *format = arguments.hasOption("to") ? findCorpusFormat(arguments.getValue("to"))
                                                           : inferOutputFormat(arguments.getValue("output"));
    if (format && format->write)
        return *format;
    QStringList ids;
    for (const CorpusFormat &candidate : getCorpusFormats()) {
        if (candidate.write)
            ids.append(candidate.id);
    }
    throw UsageError(Tr::tr("“%1” names no format that can be written; use --to with one of %2")
                         .arg(arguments.getValue("to", arguments.getValue("output")), ids.join(", ")));
}

Corpus readConvertInput(const Arguments &arguments, const QString &path)
{
    DocumentOptions options = arguments.getDocumentOptions();
    if (!arguments.hasOption("texts")) {
        const bool withSuggestions = arguments.hasOption("with-suggestions");
        if (!isProjectFile(path))
            return readCorpus(path, options);
        ProjectCorpus exported = exportProject(*Project::openForReading(path),
                                               {.withSuggestions = withSuggestions,
                                                .withUnreviewedDocuments = withSuggestions,
                                                .omitsLockedDocuments = !arguments.hasOption("with-locked")},
                                               nullptr);
        std::ranges::for_each(exported.messages, printMessage);
        return std::move(exported.corpus);
    }
    const DocumentOptions inputOptions{.format = DocumentFormat::Annotated,
                                       .read = {.report = options.read.report}, // annotate writes UTF-8.
                                       .corpusFormatId = "suggestions"};
    options.read = options.read.withNewReport(); // Otherwise the report would count each document twice.
    return readCorpus(path, inputOptions, {}, createFileDocumentSource(arguments.getValues("texts"), options));
}

} // namespace

void runConvertCommand(Arguments &arguments)
{
    addConvertOptions(arguments);
    arguments.parse();
    const QString outputPath = arguments.getRequiredValue("output");
    if (arguments.getInputs().size() != 1)
        throw UsageError(Tr::tr("give one input"));
    const CorpusFormat &format = selectOutputFormat(arguments);

    const QString inputPath = arguments.getInputs().first();
    Corpus corpus = readConvertInput(arguments, inputPath);
    checkSpanErrors(arguments, inputPath, corpus.validationErrors);
    if (corpus.getDocumentPointers().empty() && !isProjectFile(inputPath))
        throw Error(inputPath, Tr::tr("no note could be read"));
    const ModelPtr model = arguments.hasOption("model") ? arguments.loadModel() : nullptr;
    QStringList messages;
    if (model)
        messages = resolveConceptIds(corpus, *model, UnknownIdPolicy::Allow).formatMessages();
    messages += writeCorpus(corpus, outputPath, format, model.get());
    if (format.id == "trainer")
        messages += describeDataLoss(corpus, {DataLoss::VerdictsThatMedCatIgnores});
    std::ranges::for_each(messages, printMessage);
}

} // namespace catscope::cli
