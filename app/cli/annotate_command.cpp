#include "app/cli/assertion_options.h"
#include "app/cli/progress_bar.h"
#include "core/base/json.h"
#include "core/io/csv_writer.h"
#include "core/io/input_file.h"
#include "core/linkers/encoder/encoder_scorer.h"
#include "core/project/document_search.h"
#include "core/services/batch.h"
#include "core/text/offset_map.h"

namespace catscope::cli {
namespace {

void addSuggestOption(Arguments &arguments)
{
    arguments.addValueOption(
        {"suggest"}, "WORDS",
        Tr::tr(
            "In place of links, list the concepts nearest in meaning wherever these words stand. Needs an encoder."));
}

/// Writes one JSON line per document with the nearest concepts, by encoder similarity, for each occurrence of the
/// --suggest text.
void writeNearestConcepts(const Arguments &arguments, const Model &model, const DocumentOptions &documentOptions,
                          OutputFile &output, const Progress &progress)
{
    constexpr std::size_t maxConceptCount = 10;
    if (arguments.getValue("suggest").simplified().isEmpty())
        throw UsageError(Tr::tr("--suggest needs some words"));
    const QRegularExpression pattern = createWholeWordPattern(arguments.getValue("suggest"));
    EncoderScorer scorer(model);
    const auto writeLine = [&](Document &&document) {
        const OffsetMap offsets(document.text);
        std::vector<Span> spans;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(toQString(document.text)))
            spans.push_back(offsets.fromUtf16(Span{int(match.capturedStart()), int(match.capturedEnd())}));
        QJsonArray suggestions;
        for (const EncoderScorer::Vector mentionVector : scorer.encode(document.text, spans)) {
            QJsonArray concepts;
            for (const auto &[id, similarity] : scorer.findNearestConcepts(mentionVector, maxConceptCount))
                concepts.append(QJsonObject{{"cui", toQString(model.getCui(id))},
                                            {"pretty_name", toQString(model.getDisplayName(id))},
                                            {"similarity", similarity}});
            const Span span = spans[std::size_t(suggestions.size())];
            suggestions.append(QJsonObject{{"start", span.start}, {"end", span.end}, {"concepts", concepts}});
        }
        output.write(toCompactJson(QJsonObject{{"name", document.name}, {"suggestions", suggestions}}) + '\n');
    };
    readDocumentFiles(arguments.getInputs(), documentOptions, writeLine, progress);
}

EntityFormat parseEntityFormat(const Arguments &arguments)
{
    const QString outputPath = arguments.getValue("output");
    const QString name = arguments.getValue("to", getFormatSuffix(outputPath));
    const bool isOtherFormat = arguments.hasOption("to")
                                   ? name != u"csv" && name != u"jsonl"
                                   : QStringList{"tsv", "xls", "xlsx", "parquet"}.contains(name) ||
                                         removeCompressionSuffix(outputPath) != outputPath;
    if (isOtherFormat)
        throw UsageError(Tr::tr(
            "the output is uncompressed JSON Lines or CSV; name it .jsonl or .csv, or use --to with jsonl or csv"));
    for (const QString option : {"explain", "suggest", "include-text"}) {
        if (name == u"csv" && arguments.hasOption(option))
            throw UsageError(Tr::tr("--%1 needs JSON Lines as the output, not CSV").arg(option));
    }
    return name == u"csv" ? EntityFormat::Csv : EntityFormat::JsonLines;
}

BatchOptions parseBatchOptions(const Arguments &arguments)
{
    BatchOptions options{{}, arguments.getDocumentOptions(), arguments.getThreadCount()};
    options.documentOptions.detectsMetadataColumns = false;
    options.documentOptions.keptColumns.removeDuplicates();
    options.outputOptions = {.format = parseEntityFormat(arguments),
                             .includesExplanations = arguments.hasOption("explain"),
                             .includesText = arguments.hasOption("include-text"),
                             .includesPatientId = arguments.hasOption("patient-column"),
                             .includesDate = arguments.hasOption("date-column"),
                             .keptColumns = options.documentOptions.keptColumns,
                             .includesAssertions = arguments.hasOption("assertions") || arguments.hasOption("rules"),
                             .assertionRules = readCustomRules(arguments)};
    return options;
}

} // namespace

void runAnnotateCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addLinkerOptions(Tr::tr("The linker to run."));
    arguments.addValueOption({"threads"}, "N", Tr::tr("How many threads link at once; one for each core by default."));
    arguments.addFlag("explain", Tr::tr("Add the candidates, scores and reason for every name found."));
    arguments.addFlag(
        "assertions",
        Tr::tr("Add negation, experiencer, temporality, certainty and every trained task to each entity."));
    addRulesOption(arguments);
    addSuggestOption(arguments);
    arguments.addOutputOption("OUT", Tr::tr("A .jsonl file with a line for each note, or a .csv file with a row for "
                                            "each entity; standard output by default."));
    arguments.addValueOption({"to"}, "F", Tr::tr("Write jsonl or csv, whatever the name of the output."));
    arguments.addValueOption({"keep-column"}, "HEADING",
                             Tr::tr("Copy this column of the input to the output. May be repeated."));
    arguments.addFlag("include-text", Tr::tr("Add the text of each note to its line of JSON."));
    arguments.addDocumentOptions();
    arguments.addInputs(
        "INPUT",
        Tr::tr("Text, DOCX, CSV, TSV, XLSX, JSON, JSON Lines or PubTator files, folders, or - for standard input."));
    arguments.parse();
    if (arguments.getInputs().isEmpty())
        throw UsageError(Tr::tr("no input is given; use - for standard input"));
    BatchOptions options = parseBatchOptions(arguments);
    const QString outputPath = arguments.getValue("output", "-");

    const ModelPtr model = arguments.loadModel();
    options.linkerOptions = arguments.getLinkerOptions(*model);
    for (const QString &addOn : model->getConfig().addOns)
        printMessage(Tr::tr("the add-on %1 is not run, so its results are missing from the output").arg(addOn));
    OutputFile output(outputPath);
    if (options.outputOptions.format == EntityFormat::Csv && outputPath != u"-")
        output.write(csvByteOrderMark);
    const ProgressBar progressBar(Tr::tr("Linking"));
    // A bar would be mixed with results on the same terminal.
    const Progress progress = outputPath == u"-" && isTerminal(stdout) ? Progress() : progressBar.getProgress();
    if (arguments.hasOption("suggest"))
        writeNearestConcepts(arguments, *model, options.documentOptions, output, progress);
    else
        annotateFiles(*model, arguments.getInputs(), options, output, progress);
    output.commit();
}

} // namespace catscope::cli
