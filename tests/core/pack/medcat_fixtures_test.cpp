// Compares with MedCAT's recorded output on the packs that tests/interop/make_fixtures.py generates.

#include "core/base/json.h"
#include "core/linking/token_stream.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"
#include "core/serialization/torch.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class MedCatFixturesTest : public QObject {
    Q_OBJECT

    /// The archive of a variant such as "v1-split" holds only the members that differ from those of "v1".
    static PackFiles loadFixture(const QString &name)
    {
        PackFiles files(getTestDataPath("medcat/" + name.left(2) + ".zip"));
        const PackFiles variant(getTestDataPath("medcat/" + name + ".zip"));
        for (const QString &member : variant.listMembers())
            files.put(member, variant.read(member));
        return files;
    }

    static QJsonValue loadExpectedOutput(const QString &name)
    {
        return parseJson(readFileBytes(getTestDataPath("medcat/" + name.left(2) + ".json")));
    }

    static void compareJson(const QJsonValue &actual, const QJsonValue &expected, const QString &path)
    {
        const QString message = path + ": " + toCompactJsonString(actual) + " != " + toCompactJsonString(expected);
        if (expected.isObject()) {
            QVERIFY2(actual.toObject().keys() == expected.toObject().keys(), qPrintable(message));
            for (const QString &key : expected.toObject().keys())
                compareJson(actual[key], expected[key], path + '/' + key);
        } else if (expected.isDouble()) {
            QVERIFY2(std::abs(actual.toDouble(-9) - expected.toDouble()) < 1e-4, qPrintable(message));
        } else {
            QVERIFY2(actual == expected, qPrintable(message));
        }
    }

    static void compareEntities(const QString &packPath, const QJsonArray &documents)
    {
        QByteArray input;
        for (const QJsonValue &document : documents)
            input += toCompactJson(QJsonObject{{"text", document["text"]}}) + '\n';
        const CliResult result = runCli({"annotate", "-m", packPath, "-"}, input);
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        const QByteArrayList lines = result.standardOutput.trimmed().split('\n');
        QCOMPARE(lines.size(), documents.size());
        for (qsizetype i = 0; i < lines.size(); ++i)
            compareJson(parseJson(lines[i])["entities"], documents[i]["entities"], QString::number(i));
    }

private slots:
    void testEntitiesMatchMedCatBeforeAndAfterSaving_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"v2", "v1", "v1-split", "v1-optimised"})
            QTest::newRow(name) << name;
    }

    void testEntitiesMatchMedCatBeforeAndAfterSaving()
    {
        QFETCH(const QString, name);
        const TemporaryDirectory directory;
        const QString packPath = writeZip(directory, loadFixture(name));
        const QJsonArray documents = loadExpectedOutput(name)["documents"].toArray();
        QVERIFY(documents.first()["entities"]["0"]["meta_anns"]["Negation"].isObject());
        compareEntities(packPath, documents);
        writePack(*readPack(packPath), directory.filePath("saved.zip"));
        compareEntities(directory.filePath("saved.zip"), documents);
    }

    void testTagsAndLemmasMatchSpacy()
    {
        const ModelPtr model = readPack(getTestDataPath("medcat/v2.zip"));
        TokenStream tokens(*model);
        for (const QJsonValue &document : loadExpectedOutput("v2")["documents"].toArray()) {
            const std::string text = document["text"].toString().toStdString();
            tokens.tokenize(text);
            const QStringList expectedTokens = jsonToStringList(document["tokens"]);
            QCOMPARE(tokens.size(), expectedTokens.size());
            const std::vector<int> indices = tokens.getUnskippedTokens({0, tokens.size()});
            const std::vector<Normalization> normalizations = tokens.explainNormalization(indices);
            for (std::size_t i = 0; i < indices.size(); ++i)
                QCOMPARE(toQString(normalizations[i].tag + '/' + normalizations[i].lemma),
                         expectedTokens[indices[i]].section('/', 1));
        }
    }

    void testV1SnomedTypeNamesMatchMedCat()
    {
        const ModelPtr model = readPack(getTestDataPath("medcat/v1.zip"));
        QJsonObject typeNames;
        for (const SemanticType &type : model->getTypes())
            typeNames[toQString(type.id)] = toQString(type.name);
        QCOMPARE(typeNames, loadExpectedOutput("v1")["type_names"].toObject());
        QCOMPARE(typeNames.value("9090192"), "disorder");
    }

    void testModelCardListsEachTrainingRun()
    {
        ModelPtr model = readPack(getTestDataPath("medcat/v2.zip"));
        for (const TrainingHistoryEntry entry : {TrainingHistoryEntry{true, 4, 2}, {false, 7}, {true, 5}}) {
            ModelEditor editor(*model);
            editor.recordTraining(entry);
            model = editor.commit("trained");
        }
        const TemporaryDirectory directory;
        writePack(*model, directory.filePath("saved.zip"));
        const ModelPtr savedModel = readPack(directory.filePath("saved.zip"));
        const QJsonValue statistics = savedModel->getSource().modelCard["Basic CDB Stats"];
        QCOMPARE(statistics["Unsupervised training history"][0]["num_docs"], 13);
        QCOMPARE(statistics["Unsupervised training history"][1]["num_docs"], 7);
        QCOMPARE(statistics["Supervised training history"][0]["num_epochs"], 2);
        QCOMPARE(statistics["Supervised training history"][1]["num_docs"], 5);
        QCOMPARE(savedModel->getConfig().rawJson["meta"]["sup_trained"].toArray().size(), 2);
    }

    void testV1AddOnsMoveToSavedComponents()
    {
        PackFiles files = loadFixture("v1");
        files.put("meta_Status/config.json", R"({"general": {"category_name": "Status",
            "tokenizer_name": "bert-tokenizer"}, "model": {"model_name": "bert"}})");
        files.put("meta_Status/model.dat", "BERT weights");
        files.put("meta_Status/bert-tokenizer/vocab.txt", "[PAD]");
        files.put("rel_rel_cat/config.json", "{}");
        files.put("trf_deid/cat_config.json", R"({"general": {"name": "deid"}})");
        const TemporaryDirectory directory;
        writePack(*readPack(writeZip(directory, files)), directory.filePath("saved.zip"));

        const PackFiles saved(directory.filePath("saved.zip"));
        QCOMPARE(
            saved.listSubdirectories(layout::componentsDirectory).replaceInStrings(layout::componentsDirectory, ""),
            (QStringList{"addon_meta_cat.Negation/", "addon_meta_cat.Status/", "addon_rel_cat.rel_cat/", "core_ner/"}));
        QCOMPARE(saved.read("saved_components/addon_meta_cat.Status/tokenizer/bert-tokenizer/vocab.txt"), "[PAD]");
        QVERIFY(saved.read("saved_components/addon_meta_cat.Status/meta_cat/raw_dict.dat").contains("BERT weights"));
        const QJsonValue components = readConfig(saved).value("components");
        QCOMPARE(components["addons"].toArray().size(), 3);
        QCOMPARE(components["linking"]["comp_name"], "no_action");
        QCOMPARE(components["ner"]["custom_cnf"]["general"]["name"], "deid");

        files.put("rel_second/config.json", "{}");
        const TemporaryDirectory otherDirectory;
        const ModelPtr model = readPack(writeZip(otherDirectory, files));
        VERIFY_CONTAINS(captureErrorMessage([&] { writePack(*model, otherDirectory.filePath("saved.zip")); }),
                        "rel_second/: cannot be saved");
    }

    void testMetaCatShapeErrorNamesTensorAndShapes()
    {
        PackFiles files = loadFixture("v2");
        const QString member = "saved_components/addon_meta_cat.Negation/meta_cat/raw_dict.dat";
        const Weights validWeights = torch::readWeights(files.readPickle(member).getRoot()["_model_state_dict"]);
        const auto captureReadError = [&](const Weights &weights) {
            pickle::Document document;
            document.setRoot(document.addDict({{"_model_state_dict", torch::makeStateDict(document, weights)}}));
            files.put(member, document.serialize());
            return captureErrorMessage([&] { readPack(files, {}); });
        };
        QCOMPARE(captureReadError(validWeights), "");
        for (const auto &[name, tensor] : validWeights) {
            Weights weights = validWeights;
            weights[name].shape.push_back(1);
            VERIFY_CONTAINS(captureReadError(weights), toQString("tensor “" + name + "” has shape ["));
        }
        Weights weights = validWeights;
        weights["fc1.weight"].shape = {4, 4};
        QCOMPARE(captureReadError(weights), member + ": tensor “fc1.weight” has shape [4, 4], expected [any, 8]");
        weights.erase("fc1.weight");
        VERIFY_CONTAINS(captureReadError(weights), "tensor “fc1.weight” is missing, expected shape [any, 8]");
    }

    void testSpacyShapeErrorNamesTensorAndShapes()
    {
        PackFiles files = loadFixture("v2");
        const QString member = files.listMembers().filter("/tok2vec/model").first();
        // The MessagePack array [100, 12] is the shape of the first embedding table.
        files.put(member, files.read(member).replace("shape\x92\x64\x0c", "shape\x92\x0c\x64"));
        QCOMPARE(captureErrorMessage([&] { readPack(files, {}); }),
                 member + ": tensor “hashembed[0].E” has shape [12, 100], expected [any, 12]");
    }

    void testSavingBesideUnpackedDirectoryNeedsRemedy()
    {
        const TemporaryDirectory directory;
        const QString outputPath = directory.filePath("p.zip");
        directory.writeFile("p/readme.txt", "not a pack");
        QCOMPARE(findUnpackedDirectory(outputPath), "");
        directory.writeFile("p/model_card.json", "{}");
        directory.writeFile("p.old/readme.txt", "older");
        const QStringList arguments{"types", "-m", getTestPackPath(), "--derive", "-o", outputPath};
        const CliResult refusedResult = runCli(arguments);
        QCOMPARE(refusedResult.exitCode, 1);
        VERIFY_CONTAINS(refusedResult.standardError, "--rename-unpacked");
        QVERIFY(!QFile::exists(outputPath));

        const CliResult result = runCli(arguments + QStringList{"--rename-unpacked"});
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.standardError, "p.old-2");
        QCOMPARE(QDir(directory.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"p.old", "p.old-2", "p.zip"}));
        QCOMPARE(readFileBytes(directory.filePath("p.old-2/readme.txt")), "not a pack");
    }
};

CATSCOPE_TEST(MedCatFixturesTest)
#include "medcat_fixtures_test.moc"
