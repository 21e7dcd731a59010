#include "app/cli/annotation_input.h"
#include "app/cli/assertion_options.h"
#include "core/corpus/corpus_files.h"
#include "core/project/project_export.h"
#include "core/services/span_classification.h"

namespace catscope::cli {

void runClassifyCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    addRulesOption(arguments);
    arguments.addFlag("explain", Tr::tr("Add the trigger, section or features that decided each value."));
    arguments.addFlag("replace-confirmed", Tr::tr("Also replace the values that a person has confirmed."));
    addSkipBadSpansOption(arguments);
    arguments.addOutputOption("OUT", Tr::tr("The trainer export to write; standard output by default."));
    arguments.addInputs("SPANS", Tr::tr("A trainer export, or another annotation file or a project."));
    arguments.parse();
    if (arguments.getInputs().size() != 1)
        throw UsageError(Tr::tr("give one input"));

    const ModelPtr model = arguments.hasOption("model") ? arguments.loadModel() : nullptr;
    const MetaAnnotator annotator(model.get(), readCustomRules(arguments, arguments.getInputs()));
    const QString inputPath = arguments.getInputs().first();
    Corpus corpus = readAnnotations(inputPath, {});
    checkSpanErrors(arguments, inputPath, corpus.validationErrors);
    const qint64 confirmedCount =
        classifySpans(annotator, corpus, {arguments.hasOption("explain"), arguments.hasOption("replace-confirmed")});
    std::ranges::for_each(writeCorpus(corpus, arguments.getValue("output", "-")), printMessage);
    if (confirmedCount > 0)
        printMessage(Tr::tr("%Ln confirmed value(s) kept; add --replace-confirmed to predict these too", nullptr,
                            int(confirmedCount)));
}

} // namespace catscope::cli
