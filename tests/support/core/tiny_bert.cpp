#include "tests/support/core/tiny_bert.h"

#include "core/base/json.h"
#include "core/linkers/encoder/registration.h"
#include "core/serialization/safetensors.h"

namespace catscope::test {
namespace {

const QStringList cardiologyWords = u"beat valve thrill apex gradient pulse"_s.split(' ');
const QStringList neurologyWords = u"scan brain tingling balance reflex relapse"_s.split(' ');

QStringList buildTinyVocabulary()
{
    QStringList tokens =
        u"[PAD] [UNK] [CLS] [SEP] [MASK] . the of shows with a ms mitral stenosis multiple sclerosis"_s.split(' ');
    for (char16_t letter = 'b'; letter <= 'z'; ++letter)
        tokens << QString(QChar(letter));
    for (char16_t letter = 'a'; letter <= 'z'; ++letter)
        tokens << "##" + QString(QChar(letter));
    return tokens + cardiologyWords + neurologyWords;
}

} // namespace

QByteArray generateTopicDocumentsCsv()
{
    QString csv = "name,text\n";
    for (int i = 0; i < 40; ++i) {
        QStringList words = i % 2 == 0 ? cardiologyWords : neurologyWords;
        for (int permutationIndex = 0; permutationIndex < 17 * i; ++permutationIndex)
            std::ranges::next_permutation(words);
        csv += u"n%1,The %2 of the %3 shows %4 with a %5.\n"_s.arg(
            QString::number(i), words[0], words[1], i % 2 == 0 ? "mitral stenosis" : "multiple sclerosis", words[2]);
    }
    return csv.toUtf8();
}

QString writeTinyBert(const TemporaryDirectory &directory)
{
    constexpr int hiddenSize = 32;
    constexpr int maxPositions = 64;
    const QStringList vocabulary = buildTinyVocabulary();
    Random random(2);
    Safetensors file;
    const auto addMatrix = [&](const std::string &name, std::int64_t rowCount, float scale) {
        Tensor &tensor = file.tensors["bert." + name + ".weight"] = {
            {rowCount, hiddenSize}, std::vector<float>(std::size_t(rowCount * hiddenSize))};
        std::ranges::generate(tensor.values, [&] { return scale * float(random.drawUniform() - 0.5); });
    };
    const auto addVector = [&](const std::string &name, float value) {
        file.tensors["bert." + name] = {{hiddenSize}, std::vector(hiddenSize, value)};
    };
    addMatrix("embeddings.word_embeddings", vocabulary.size(), 1);
    addMatrix("embeddings.position_embeddings", maxPositions, 0.1F);
    addMatrix("embeddings.token_type_embeddings", 2, 0.1F);
    std::vector<std::string> layerNormPrefixes{"embeddings"};
    for (const std::string layer : {"encoder.layer.0.", "encoder.layer.1."}) {
        for (const char *moduleName : {"attention.self.query", "attention.self.key", "attention.self.value",
                                       "attention.output.dense", "intermediate.dense", "output.dense"}) {
            addMatrix(layer + moduleName, hiddenSize, 0.3F);
            addVector(layer + moduleName + ".bias", 0);
        }
        layerNormPrefixes.insert(layerNormPrefixes.end(), {layer + "attention.output", layer + "output"});
    }
    for (const std::string &prefix : layerNormPrefixes) {
        addVector(prefix + ".LayerNorm.gamma", 1);
        addVector(prefix + ".LayerNorm.beta", 0);
    }
    directory.writeFile("model.safetensors", toSafetensors(file, TensorDataType::Float32));
    directory.writeFile("vocab.txt", vocabulary.join('\n').toUtf8());
    directory.writeFile("config.json", toCompactJson(QJsonObject{{"model_type", "bert"},
                                                                 {"vocab_size", vocabulary.size()},
                                                                 {"hidden_size", hiddenSize},
                                                                 {"num_hidden_layers", 2},
                                                                 {"num_attention_heads", 2},
                                                                 {"intermediate_size", hiddenSize},
                                                                 {"max_position_embeddings", maxPositions}}));
    return directory.path();
}

EncoderTrainingOptions makeTinyBertOptions(const TemporaryDirectory &directory, int stepCount)
{
    EncoderTrainingOptions options;
    options.baseModelPath = writeTinyBert(directory);
    options.stepCount = stepCount;
    options.learningRate = 5e-3;
    return options;
}

ModelPtr trainTinyEncoderModel(const EncoderTrainingOptions &options, const EncoderStatusCallback &statusCallback,
                               const Progress &progress)
{
    const TemporaryDirectory directory;
    ModelEditor editor(*getTestModel());
    trainEncoder(editor, createFileDocumentSource({directory.writeFile("notes.csv", generateTopicDocumentsCsv())}), {},
                 options, statusCallback, progress);
    editor.setLinkerOptions(editor.getWorkingCopy().getConfig().linkerOptions.withLinker(encoderLinkerId));
    return editor.commit("Tuned");
}

} // namespace catscope::test
