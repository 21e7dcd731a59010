#include "core/services/batch.h"

#include "core/services/ordered_batch_runner.h"

namespace catscope {
namespace {

std::string annotateBatch(EntityWriter &writer, const std::vector<Document> &batch)
{
    std::string lines;
    for (const Document &document : batch)
        writer.writeDocument(document, [&lines](std::string_view part) { lines += part; });
    return lines;
}

} // namespace

void annotateFiles(const Model &model, const QStringList &inputPaths, const BatchOptions &options, OutputFile &output,
                   const Progress &progress)
{
    std::deque<EntityWriter> writers;
    for (int i = 0; i < options.threadCount; ++i)
        writers.emplace_back(model, options.linkerOptions, options.outputOptions);
    if (options.outputOptions.format == EntityFormat::Csv)
        output.write(writers.front().formatCsvHeader());
    const auto writeOutput = [&output](std::string_view part) { output.write(part); };
    OrderedBatchRunner<EntityWriter, std::string> runner(writers, annotateBatch, writeOutput);

    // The result of a larger text is written as it is produced.
    const std::size_t streamingThresholdBytes = std::size_t(options.outputOptions.includesExplanations ? 64 : 4096)
                                                << 10;
    const auto addDocument = [&](Document &&document) {
        if (document.text.size() <= streamingThresholdBytes)
            return runner.addDocument(std::move(document));
        runner.finish();
        writers.front().writeDocument(document, writeOutput);
    };
    DocumentOptions documentOptions = options.documentOptions;
    documentOptions.read.onInputWait = [&runner] { runner.finish(); };
    try {
        readDocumentFiles(inputPaths, documentOptions, addDocument, progress);
    } catch (const Error &) {
        runner.finish(); // A streamed output receives every document that precedes the invalid one.
        throw;
    }
    runner.finish();
}

} // namespace catscope
