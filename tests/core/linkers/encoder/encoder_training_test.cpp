#include "core/base/json.h"
#include "core/linkers/encoder/tuned_encoder.h"
#include "core/pack/pack_reader.h"
#include "tests/support/core/tiny_bert.h"

#include <QJsonArray>
#include <QScopeGuard>

using namespace catscope;
using namespace catscope::test;

class EncoderTrainingTest : public QObject {
    Q_OBJECT

    static QByteArray getSerializedEncoder(const ModelPtr &model)
    {
        return model->findLinkerState("encoder")->getBytes();
    }

    static test::CliResult runEncoderTrainingCli(const TemporaryDirectory &directory, const QStringList &extraArguments)
    {
        const TemporaryDirectory bertDirectory;
        return runCli(QStringList{"train", "-m", getTestPackPath(), "--texts",
                                  directory.writeFile("notes.csv", generateTopicDocumentsCsv()), "--encoder",
                                  writeTinyBert(bertDirectory), "--encoder-rate", "0.005", "--threads", "1", "-o",
                                  directory.filePath("out.zip")} +
                      extraArguments);
    }

private slots:
    void testEncoderDisambiguatesUnseenAbbreviation()
    {
        const TemporaryDirectory directory;
        std::vector<double> losses;
        const ModelPtr model = trainTinyEncoderModel(
            makeTinyBertOptions(directory, 80), [&](const EncoderTrainingStatus &status) { losses = status.losses; });
        QCOMPARE(losses.size(), 80U);
        QCOMPARE_LT(losses.back(), losses.front() / 2);
        const QString sentenceTemplate = "The %1 of the %2 shows MS with a %3.";
        for (const QStringList &words : {QStringList{"apex", "pulse", "beat"}, {"valve", "gradient", "thrill"}})
            QCOMPARE(annotateText(*model, sentenceTemplate.arg(words[0], words[1], words[2])), QStringList{"MS=EX002"});
        for (const QStringList &words : {QStringList{"reflex", "balance", "scan"}, {"brain", "relapse", "tingling"}})
            QCOMPARE(annotateText(*model, sentenceTemplate.arg(words[0], words[1], words[2])), QStringList{"MS=EX001"});
        QCOMPARE(annotateText(*model, "migraine"), QStringList{"migraine=EX015"});
        LinkerOptions strictOptions = model->getConfig().linkerOptions;
        strictOptions.threshold = 1;
        QCOMPARE(annotateText(*model, "MS and a migraine", strictOptions), QStringList{"migraine=EX015"});
    }

    void testResumedTrainingMatchesUninterruptedTraining()
    {
        const TemporaryDirectory directory;
        EncoderTrainingOptions options = makeTinyBertOptions(directory, 8);
        options.samplerOptions.usesMlm = true;
        const QByteArray uninterrupted = getSerializedEncoder(trainTinyEncoderModel(options));
        options.checkpointPath = directory.filePath("checkpoint");
        const Progress progress;
        const auto cancelAtStepFive = [&](const EncoderTrainingStatus &status) {
            if (status.losses.size() == 5)
                progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(OperationCanceled, trainTinyEncoderModel(options, cancelAtStepFive, progress));
        QVERIFY(!readFileBytes(options.checkpointPath).contains("thrill"));
        int resumeStep = -1;
        const auto recordResumeStep = [&](const EncoderTrainingStatus &status) { resumeStep = status.resumedStep; };
        QVERIFY(getSerializedEncoder(trainTinyEncoderModel(options, recordResumeStep)) == uninterrupted);
        QCOMPARE(resumeStep, 5);

        options.samplerOptions.seed = 1;
        QVERIFY(getSerializedEncoder(trainTinyEncoderModel(options, recordResumeStep)) != uninterrupted);
        QCOMPARE(resumeStep, 0);
        options.checkpointPath = directory.filePath("model.safetensors");
        VERIFY_CONTAINS(captureErrorMessage([&] { trainTinyEncoderModel(options); }),
                        "model.safetensors: is not a checkpoint");
    }

    void testTopLayersOptionFreezesLowerLayers()
    {
        const TemporaryDirectory directory;
        const auto trainWeights = [&](int stepCount, int topLayerCount) {
            EncoderTrainingOptions options = makeTinyBertOptions(directory, stepCount);
            options.topLayerCount = topLayerCount;
            return TunedEncoder::parse(getSerializedEncoder(trainTinyEncoderModel(options))).first.weights;
        };
        const Weights initialWeights = trainWeights(0, 0);
        const Weights topLayerWeights = trainWeights(3, 1);
        const Weights allLayerWeights = trainWeights(3, 0);
        for (const std::string name : {"embeddings.word_embeddings", "encoder.layer.0.output.dense",
                                       "encoder.layer.1.output.dense", "projection"}) {
            const auto hasChanged = [&](const Weights &trainedWeights) {
                return trainedWeights.at(name + ".weight").values != initialWeights.at(name + ".weight").values;
            };
            QCOMPARE(hasChanged(topLayerWeights), name.starts_with("encoder.layer.1") || name == "projection");
            QVERIFY(hasChanged(allLayerWeights));
        }
    }

    void testCliTrainsExplainsAndSuggests()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("out.zip");
        const test::CliResult trainResult = runEncoderTrainingCli(
            directory, {"--linker", "encoder", "--encoder-steps", "80", "--checkpoint", directory.filePath("run")});
        QVERIFY2(trainResult.exitCode == 0, qPrintable(trainResult.standardError));
        VERIFY_CONTAINS(trainResult.standardError, "Step 80 of 80");
        const PackFiles files(packPath);
        for (const QString &member : files.listMembers())
            QVERIFY2(!files.read(member).contains("of the valve"), qPrintable(member));

        const QString documentPath = directory.writeFile("note.txt", cardiologyText.toUtf8());
        const QJsonValue line =
            parseJson(runCli({"annotate", "-m", packPath, "--explain", documentPath}).standardOutput);
        QCOMPARE(line["entities"]["0"]["cui"].toString(), "EX002");
        const QJsonValue bestCandidate = line["explanations"][0]["candidates"][1];
        const QJsonValue contributions = bestCandidate["evidence"];
        QCOMPARE(contributions["encoder_names"].toDouble() + contributions["encoder_examples"].toDouble(),
                 bestCandidate["score"].toDouble());
        QCOMPARE(bestCandidate["nearest_examples"].toArray().size(), 3);

        const QString queryDocumentPath = directory.writeFile("typed.txt", "A 😀 stenosis  mitral.");
        const QJsonValue suggestion =
            parseJson(runCli({"annotate", "-m", packPath, "--suggest", "Stenosis mitral", queryDocumentPath})
                          .standardOutput)["suggestions"][0];
        QCOMPARE(suggestion["start"].toInt(), 4);
        QCOMPARE(suggestion["concepts"][0]["cui"].toString(), "EX002");

        const test::CliResult continuedResult =
            runCli({"train", "-m", packPath, "--texts", directory.filePath("notes.csv"), "--encoder-steps", "1", "-o",
                    directory.filePath("more.zip")});
        VERIFY_CONTAINS(continuedResult.standardError, "tuned the encoder on");
        const QString reusedEncoderPackPath = directory.filePath("borrowed.zip");
        runCli({"train", "-m", getTestPackPath(), "--texts", directory.filePath("notes.csv"), "--linker", "encoder",
                "--encoder", packPath, "--encoder-steps", "0", "-o", reusedEncoderPackPath});
        QCOMPARE(annotateText(*readPack(reusedEncoderPackPath), neurologyText), QStringList{"MS=EX001"});
    }

    void testCombinedLinkerUsesEncoderOnlyForAmbiguousMentions()
    {
        const TemporaryDirectory directory;
        const QString documentPath = directory.writeFile("note.txt", cardiologyText.toUtf8() + " Also a migraine.");
        const auto getEncoderContributions = [&] {
            QList<QJsonValue> contributions;
            const QJsonValue line = parseJson(
                runCli({"annotate", "-m", directory.filePath("out.zip"), "--explain", documentPath}).standardOutput);
            for (const QJsonValue &mention : line["explanations"].toArray()) {
                for (const QJsonValue &candidate : mention["candidates"].toArray())
                    contributions.append(candidate["evidence"]["encoder"]);
            }
            return contributions;
        };
        QCOMPARE(runEncoderTrainingCli(directory, {"--linker", "combined", "--encoder-steps", "80"}).exitCode, 0);
        // The three candidates of "MS", then the one of "migraine".
        const QList<QJsonValue> contributions = getEncoderContributions();
        QCOMPARE(contributions.size(), 4);
        QCOMPARE_GT(contributions[1].toDouble(), contributions[0].toDouble() + 0.5);
        QCOMPARE(contributions[3], QJsonValue(0));

        // An encoder can be added to a combined linker that was already trained on the same documents.
        const TemporaryDirectory bertDirectory;
        const QStringList trainArguments{"train", "--linker", "combined", "--texts", directory.filePath("notes.csv"),
                                         "-m"};
        QCOMPARE(
            runCli(trainArguments + QStringList{getTestPackPath(), "-o", directory.filePath("first.zip")}).exitCode, 0);
        QCOMPARE(runCli(trainArguments + QStringList{directory.filePath("first.zip"), "--encoder",
                                                     writeTinyBert(bertDirectory), "--encoder-steps", "0", "-o",
                                                     directory.filePath("out.zip")})
                     .exitCode,
                 0);
        QVERIFY(getEncoderContributions().at(0).isDouble());
    }

    void testCliReportsMissingEncoderPrerequisites()
    {
        const TemporaryDirectory directory;
        const QString documentPath = directory.writeFile("note.txt", "Nothing known here.");
        const QStringList baseArguments{"train",      "-m",      getTestPackPath(),
                                        "--linker",   "encoder", "--texts",
                                        documentPath, "-o",      directory.filePath("x.zip")};
        VERIFY_CONTAINS(runCli(baseArguments).standardError, "a folder with a BERT model is needed");
        const TemporaryDirectory bertDirectory;
        VERIFY_CONTAINS(runCli(baseArguments + QStringList{"--encoder", writeTinyBert(bertDirectory)}).standardError,
                        "nothing to train the encoder on");
        VERIFY_CONTAINS(
            runCli({"annotate", "-m", getTestPackPath(), "--linker", "encoder", documentPath}).standardError,
            "not been trained for the encoder");

        QCOMPARE(runEncoderTrainingCli(directory, {"--linker", "encoder", "--encoder-steps", "0"}).exitCode, 0);
        const auto restoreGuard = qScopeGuard([] { qunsetenv("CATSCOPE_NEURAL_MODULE"); });
        for (const auto &[file, message] :
             {std::pair(directory.filePath("absent.so"), "is not installed"), {documentPath, "cannot be loaded"}}) {
            qputenv("CATSCOPE_NEURAL_MODULE", file.toUtf8());
            const test::CliResult failedResult =
                runCli({"annotate", "-m", directory.filePath("out.zip"), documentPath});
            QCOMPARE(failedResult.exitCode, 1);
            VERIFY_CONTAINS(failedResult.standardError, message);
            QCOMPARE(
                runCli({"annotate", "-m", directory.filePath("out.zip"), "--linker", "context", documentPath}).exitCode,
                0);
        }
    }
};

CATSCOPE_TEST(EncoderTrainingTest)
#include "encoder_training_test.moc"
