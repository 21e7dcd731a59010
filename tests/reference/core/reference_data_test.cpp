#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "core/pack/pack_reader.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class ReferenceDataTest : public QObject {
    Q_OBJECT

    static QList<QJsonValue> parseOutputLines(const QByteArray &output)
    {
        QList<QJsonValue> lines;
        for (const QByteArray &line : output.trimmed().split('\n'))
            lines.append(parseJson(line));
        return lines;
    }

private slots:
    void testTwoStepMatchesTutorialReferenceValues()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("typed.zip");
        QCOMPARE(
            runCli({"types", "-m", getReferenceDataPath("tutorial/supervised.zip"), "--assign",
                    getReferenceDataPath("tutorial/types.csv"), "--derive", "--linker", "two-step", "-o", packPath})
                .exitCode,
            0);
        const auto lines = parseOutputLines(
            runCli({"annotate", "-m", packPath, "--explain", getReferenceDataPath("tutorial/texts.csv")})
                .standardOutput);
        const QList<std::tuple<QString, double, double, double>> expected{{"44132006", 0.7396468, 0.7682, 0.7983395},
                                                                          {"128477000", 0.4386428, 0.4239, 0.4523670}};
        for (qsizetype i = 0; i < expected.size(); ++i) {
            const auto &[cui, typeSimilarity, typeWeight, score] = expected[i];
            QCOMPARE(lines.at(i)["entities"]["0"]["cui"], cui);
            QVERIFY(std::abs(lines[i]["entities"]["0"]["acc"].toDouble() - score) < 1e-5);
            const QJsonValue candidate = lines[i]["explanations"][0]["candidates"][0];
            QVERIFY(std::abs(candidate["type_similarity"].toDouble() - typeSimilarity) < 1e-5);
            QVERIFY(std::abs(candidate["type_weight"].toDouble() - typeWeight) < 1e-4);
        }
    }

    void testTrainingOnTutorialExportLinksBothSentences()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("trained.zip");
        QCOMPARE(runCli({"train", "-m", getReferenceDataPath("tutorial/self-supervised.zip"), "--annotations",
                         getReferenceDataPath("tutorial/MCT_export_abscess.json"), "-o", packPath})
                     .exitCode,
                 0);
        const auto lines = parseOutputLines(
            runCli({"annotate", "-m", packPath, getReferenceDataPath("tutorial/texts.csv")}).standardOutput);
        QCOMPARE(lines.at(0)["entities"]["0"]["cui"], "44132006");
        QCOMPARE(lines.at(1)["entities"]["0"]["cui"], "128477000");
    }

    void testEntitiesMatchRecordedMedCatOutput_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("regex") << "mesh-regex";
        QTest::newRow("spaCy") << "mesh-spacy";
    }

    void testEntitiesMatchRecordedMedCatOutput()
    {
        QFETCH(const QString, name);
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("derived.zip");
        QCOMPARE(runCli({"types", "-m", getReferenceDataPath("packs/" + name + ".zip"), "--derive", "-o", packPath})
                     .exitCode,
                 0);
        for (const QString linker : {"context", "two-step"}) {
            const auto actual = parseOutputLines(
                runCli({"annotate", "-m", packPath, "--linker", linker, getReferenceDataPath("mtsamples/notes.csv")})
                    .standardOutput);
            const auto expected =
                parseOutputLines(readFileBytes(getReferenceDataPath("expected/" + name + '.' + linker + ".jsonl")));
            QCOMPARE(expected.size(), 200);
            for (qsizetype documentIndex = 0; documentIndex < expected.size(); ++documentIndex) {
                QMap<QString, double> scores;
                for (const QJsonValue &entity : actual.at(documentIndex)["entities"].toObject())
                    scores[toCompactJson(QJsonArray{entity["start"], entity["end"], entity["cui"]})] =
                        entity["acc"].toDouble();
                const QJsonArray expectedEntities = expected[documentIndex]["links"].toArray();
                QCOMPARE(scores.size(), expectedEntities.size());
                for (const QJsonValue &expectedEntity : expectedEntities)
                    QVERIFY(std::abs(scores.value(toCompactJson(
                                         QJsonArray{expectedEntity[0], expectedEntity[1], expectedEntity[2]})) -
                                     expectedEntity[3].toDouble()) < 1e-4);
            }
        }
    }

    void testReadPackOpensUpstreamFiles()
    {
        const QString directory = getReferenceDataPath("packs/upstream/");
        QVERIFY(readPack(directory + "/mct2_model_pack.zip")->getConceptIdLimit() > 0);
        for (const QString &config : {QString(), directory + "/jsonpickle_config.json"}) {
            const ModelPtr model = readPack(directory + "/mct_v1_cdb.dat", {.configPath = config});
            QVERIFY(model->getConceptIdLimit() > 0);
            QVERIFY(model->getConfig().usesSpacy());
        }
    }

    void testExplanationIncludesLemmaAndSpellingCorrection()
    {
        const QJsonValue explanations =
            parseOutputLines(runCli({"annotate", "-m", getReferenceDataPath("packs/mesh-spacy.zip"), "--explain", "-"},
                                    "She has headaches and hypertensoin")
                                 .standardOutput)
                .at(0)["explanations"];
        VERIFY_CONTAINS(explanations[0]["reason"].toString(), "lemma “headache” (tag NNS)");
        QCOMPARE(explanations[1]["normalised_words"][0]["spelling_fix"], "hypertension");
    }

    void testSupervisedTrainingReachesMedCatF1()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.filePath("trained.zip");
        QCOMPARE(runCli({"train", "-m", getReferenceDataPath("packs/mesh-regex.zip"), "--annotations",
                         getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt"), "-o", packPath})
                     .exitCode,
                 0);
        QVERIFY(parseJson(runCli({"evaluate", "-m", packPath, "--gold",
                                  getReferenceDataPath("bc5cdr/CDR_TestSet.PubTator.txt")})
                              .standardOutput)["f1"]
                    .toDouble() >= 0.746);
    }

    void testTrainerExportsRoundTrip()
    {
        const TemporaryDirectory directory;
        for (const QString name : {"trainer-exports/two-projects.json", "trainer-exports/march-2020.json",
                                   "trainer-exports/relations.json", "tutorial/MCT_export_abscess.json"}) {
            const test::CliResult result =
                runCli({"convert", getReferenceDataPath(name), "-o", directory.filePath("out.json")});
            QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
            QVERIFY2(parseJson(readFileBytes(directory.filePath("out.json"))) ==
                         parseJson(readFileBytes(getReferenceDataPath(name))),
                     qPrintable(name));
        }
        QCOMPARE(readCorpus(getReferenceDataPath("trainer-exports/one-bad-offset.json")).validationErrors.size(), 1);
    }

    void testPubTatorRoundTripsThroughTrainerJson()
    {
        const TemporaryDirectory directory;
        const QString sourcePath = getReferenceDataPath("bc5cdr/CDR_DevelopmentSet.PubTator.txt");
        QCOMPARE(runCli({"convert", sourcePath, "-o", directory.filePath("dev.json")}).exitCode, 0);
        QCOMPARE(runCli({"convert", directory.filePath("dev.json"), "-o", directory.filePath("dev.txt")}).exitCode, 0);
        QVERIFY(readFileBytes(directory.filePath("dev.txt")).trimmed() ==
                readFileBytes(sourcePath).replace("\r\n", "\n").replace("\t\n", "\n").trimmed());
    }
};

CATSCOPE_TEST(ReferenceDataTest)
#include "reference_data_test.moc"
