// Prints the encoder's intermediate results for comparison with `transformers`; input and output are JSON Lines.
// `catscope-encoder-probe states DIRECTORY` reads {"text", "states"} and prints the token IDs and, if "states" is true,
// the hidden states. `catscope-encoder-probe speed DIRECTORY THREADS` reads {"text", "spans"} for each document and
// prints the total time.

#include "core/application/application.h"
#include "core/application/builtin_components.h"
#include "core/base/json.h"
#include "core/io/output_file.h"
#include "core/io/text_input.h"
#include "core/linkers/encoder/batch_sampler.h"
#include "core/linkers/encoder/input_sequences.h"
#include "core/linkers/encoder/tuned_encoder.h"
#include "core/neural/neural.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QThreadPool>

using namespace catscope;

namespace {

template <typename T>
QJsonArray convertToJsonArray(const std::vector<T> &values)
{
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

void writeHiddenStates(const BertModel &bert, const std::vector<QJsonValue> &requests, OutputFile &output)
{
    const auto network =
        neural::loadModule().bert->makeBert(bert.spec.getConfig(), bert.weights, neural::Precision::Full);
    for (const QJsonValue &request : requests) {
        const WordPieceTokenizer &tokenizer = bert.spec.getTokenizer();
        const std::vector<TokenId> tokenIds =
            buildNameSequence(tokenizer.tokenize(request["text"].toString().toStdString()).ids,
                              tokenizer.getSpecialTokens())
                .tokenIds;
        const bool hasStates =
            request["states"].toBool() && std::ssize(tokenIds) <= bert.spec.getConfig().maxPositionCount;
        output.write(
            toCompactJson(QJsonObject{
                {"ids", convertToJsonArray(tokenIds)},
                {"states", hasStates ? convertToJsonArray(network->computeHiddenStates(tokenIds)) : QJsonArray()}}) +
            '\n');
    }
}

std::vector<neural::InputSequence> tokenizeRequest(const WordPieceTokenizer &tokenizer, const QJsonValue &request)
{
    const TokenizedText tokenizedText = tokenizer.tokenize(request["text"].toString().toStdString());
    std::vector<Span> mentions;
    for (const QJsonValue &span : request["spans"].toArray())
        mentions.push_back(tokenizedText.findOverlappingTokens({span[0].toInt(), span[1].toInt()}));
    return buildInputSequences(tokenizedText.ids, mentions, BatchSamplerOptions().windowSize,
                               tokenizer.getSpecialTokens());
}

/// Parallelized like the `annotate` command: one document per thread pool task.
void writeEmbeddingTime(const BertModel &bert, const std::vector<QJsonValue> &requests, int threadCount,
                        OutputFile &output)
{
    const auto network =
        neural::loadModule().bert->makeBert(bert.spec.getConfig(), bert.weights, getDefaultPrecision());
    QThreadPool pool;
    pool.setMaxThreadCount(threadCount);
    QElapsedTimer timer;
    timer.start();
    for (const QJsonValue &request : requests)
        pool.start([&] { network->embed(tokenizeRequest(bert.spec.getTokenizer(), request), 1); });
    pool.waitForDone();
    output.write(toCompactJson(QJsonObject{{"seconds", double(timer.nsecsElapsed()) / 1e9}}) + '\n');
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    registerBuiltInComponents();
    const QStringList arguments = QCoreApplication::arguments();
    try {
        const BertModel bert = readBertDirectory(arguments.value(2));
        std::vector<QJsonValue> requests;
        TextInput input("-");
        while (const auto line = input.readLine())
            requests.push_back(parseJson(*line));
        OutputFile output("-");
        if (arguments.value(1) == u"states")
            writeHiddenStates(bert, requests, output);
        else
            writeEmbeddingTime(bert, requests, arguments.value(3).toInt(), output);
        output.commit();
    } catch (const std::exception &exception) {
        qCritical("%s", qPrintable(formatException(exception)));
        return 1;
    }
    return 0;
}
