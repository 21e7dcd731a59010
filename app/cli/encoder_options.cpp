#include "app/cli/encoder_options.h"

#include "app/cli/interruption.h"
#include "core/linkers/encoder/registration.h"
#include "core/services/encoder_tuning.h"

namespace catscope::cli {
namespace {

void logEncoderStatus(const EncoderTrainingStatus &status)
{
    constexpr std::size_t logLineCount = 20;
    const std::size_t completedStepCount = status.losses.size();
    const std::size_t logInterval = std::max<std::size_t>(1, std::size_t(status.stepCount) / logLineCount);
    if (status.stage != EncoderTrainingStatus::FineTuning)
        return printMessage(status.formatProgress());
    if (std::ssize(status.losses) == status.resumedStep + 1)
        printMessage(status.formatStartMessage());
    if (completedStepCount % logInterval == 0)
        printMessage(Tr::tr("%1 · loss %2")
                         .arg(status.formatProgress())
                         .arg(status.computeMeanLoss(completedStepCount, logInterval), 0, 'f', 3));
}

std::optional<EncoderTrainingOptions> parseEncoderOptions(const Arguments &arguments)
{
    const QStringList optionNames{"encoder",        "encoder-steps", "encoder-layers", "encoder-rate",
                                  "encoder-window", "encoder-swap",  "encoder-mlm"};
    if (arguments.getValue("linker") != getLinkerName(encoderLinkerId) &&
        std::ranges::none_of(optionNames, [&](const QString &name) { return arguments.hasOption(name); }))
        return std::nullopt;
    EncoderTrainingOptions options;
    options.baseModelPath = arguments.getValue("encoder");
    options.stepCount =
        int(arguments.getInteger("encoder-steps", options.stepCount, 0, EncoderTrainingOptions::maxStepCount));
    options.topLayerCount = int(arguments.getInteger("encoder-layers", options.topLayerCount, 0, 48));
    options.learningRate = arguments.getDouble("encoder-rate", options.learningRate, 0, 1);
    options.samplerOptions = {int(arguments.getInteger("encoder-window", options.samplerOptions.windowSize, 0, 480)),
                              arguments.getDouble("encoder-swap", options.samplerOptions.swapProbability, 0, 1),
                              arguments.hasOption("encoder-mlm"), arguments.getSeed()};
    options.threadCount = arguments.getThreadCount();
    options.checkpointPath = arguments.getCheckpointPath();
    options.isPublicCorpus = arguments.hasOption("public-corpus");
    return options;
}

} // namespace

void addEncoderOptions(Arguments &arguments)
{
    const EncoderTrainingOptions defaults;
    arguments.addInputOption(
        {"encoder"}, "FOLDER",
        Tr::tr("A BERT model from Hugging Face, or a pack with an encoder, to start the encoder from."));
    arguments.addValueOption({"encoder-steps"}, "N",
                             Tr::tr("How many batches to tune on; %1 by default.").arg(defaults.stepCount));
    arguments.addValueOption({"encoder-layers"}, "N", Tr::tr("Tune only this many top layers, which is faster."));
    arguments.addValueOption({"encoder-rate"}, "R",
                             Tr::tr("The peak learning rate; %1 by default.").arg(defaults.learningRate));
    arguments.addValueOption({"encoder-window"}, "N",
                             Tr::tr("How many word pieces are read at once; %1 by default, and 0 for no context.")
                                 .arg(defaults.samplerOptions.windowSize));
    arguments.addValueOption({"encoder-swap"}, "P",
                             Tr::tr("How often a synonym takes a mention’s place; %1 by default.")
                                 .arg(defaults.samplerOptions.swapProbability));
    arguments.addFlag("encoder-mlm", Tr::tr("Also train the encoder to guess masked words."));
    arguments.addValueOption({"threads"}, "N",
                             Tr::tr("How many threads tune the encoder; one for each core by default."));
    arguments.addCheckpointOption(Tr::tr("Where the tuning is saved as it goes. The same command then resumes."));
}

QString trainEncoderIfRequested(const Arguments &arguments, ModelEditor &editor, const TrainingData &data)
{
    const std::optional<EncoderTrainingOptions> options = parseEncoderOptions(arguments);
    if (!options)
        return {};
    EncoderTuningResult result;
    runWithInterruptHandler(options->checkpointPath, [&](const Progress &progress) {
        result = tuneEncoder(editor.getWorkingCopy(), data, *options, logEncoderStatus, progress);
    });
    result.storeInModel(editor);
    return Tr::tr("tuned the encoder on %1").arg(result.status.formatSummary());
}

} // namespace catscope::cli
