#include "core/base/json.h"
#include "core/medication/baselines.h"
#include "core/medication/network_weights.h"
#include "core/neural/neural.h"
#include "tests/support/core/synthetic_visits.h"

#include <QJsonDocument>

using namespace catscope;
using namespace catscope::medication;
using namespace catscope::test;

class GBertTest : public QObject {
    Q_OBJECT

    static float computeMaxAbsDifference(std::span<const float> first, std::span<const float> second)
    {
        return std::transform_reduce(
            first.begin(), first.end(), second.begin(), 0.0F, [](float a, float b) { return std::max(a, b); },
            [](float a, float b) { return std::abs(a - b); });
    }

    int findDrugIndex(const char *id) const { return m_cohort.codeLists[Drug].findIndex(id); }
    int findDiagnosisIndex(const char *id) const { return m_cohort.codeLists[Diagnosis].findIndex(id); }

    /// Runs `medication predict` on the CSV `rows` and returns the "drugs" value of each visit.
    QList<QJsonValue> predictWithCli(const QByteArray &rows) const
    {
        const QString visitsPath = m_directory.writeFile("one.csv", "patient,date,kind,code\n" + rows);
        QList<QJsonValue> drugs;
        for (const QByteArray &line :
             runCli({"medication", "predict", "--network", m_networkPath, "--visits", visitsPath})
                 .standardOutput.trimmed()
                 .split('\n'))
            drugs.append(parseJson(line)["drugs"]);
        return drugs;
    }

    TemporaryDirectory m_directory;
    Cohort m_cohort = parseCohortCsv(generateVisitTable());
    TrainedNetwork m_trainedNetwork;
    QString m_networkPath;

private slots:
    void initTestCase()
    {
        m_trainedNetwork = medication::trainGBert(m_cohort, makeSmallTrainingOptions());
        m_networkPath = m_directory.writeFile("toy.safetensors", m_trainedNetwork.serialize());
    }

    void testMetricsMatchDefinitions()
    {
        Scores scores;
        scores.addVisit(std::array{0.9F, 0.5F, 0.5F, 0.3F, 0.1F}, {1, 3});
        QCOMPARE(scores.jaccard, 1.0 / 4);
        QCOMPARE(scores.f1, 2.0 / 5);
        QCOMPARE(scores.prAuc, (1.0 / 3 + 2.0 / 4) / 2);
        scores.addVisit(std::array{0.9F, 0.1F}, {0});
        QCOMPARE(scores.jaccard, 5.0 / 8);
    }

    void testParameterCountMatchesPaper()
    {
        const auto countParameters = [](bool usesOntology) {
            neural::GBertConfig config{300, usesOntology, {}};
            config.graphs[Diagnosis] = {std::vector<std::vector<int>>(2994), std::vector<std::vector<int>>(2320)};
            config.graphs[Drug] = {std::vector<std::vector<int>>(200), std::vector<std::vector<int>>(145)};
            qint64 parameterCount = 300; // The padding token's embedding, which this implementation omits.
            for (const auto &[name, dimensions] : getTensorShapes(config, false))
                parameterCount += dimensions.front() * (dimensions.size() > 1 ? dimensions.back() : 1);
            return parameterCount;
        };
        QCOMPARE(countParameters(false), 2'634'145);
        QCOMPARE(countParameters(true), 3'034'045);
    }

    void testOntologyEmbeddingMatchesFormula()
    {
        // With one dimension per head and W = I, both attention stages can be computed directly. Node 2 is the parent
        // of both codes.
        const neural::CodeGraph graph{{{}, {}, {0, 1}}, {{2}, {2}}};
        const neural::GBertConfig config{4, true, {graph, graph}};
        Weights weights = createInitialWeights(config, {std::vector{0.5F, 0.5F}, std::vector{0.5F, 0.5F}}, 0);
        weights["drug.graph.weight"].values = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        weights["drug.graph.bias"].values.assign(4, 0.1F);
        const std::vector<float> codeEmbeddings =
            neural::loadModule().gBert->makePredictor(config, weights, 1)->getCodeVectors(Drug);
        for (std::size_t head = 0; head < 4; ++head) {
            const auto applyAttention = [&](const std::vector<double> &neighborhood) {
                double weightedSum = 0;
                double weightSum = 0;
                for (const double neighbor : neighborhood) {
                    const double attentionLogit = weights["drug.graph.own"].values[head] * neighborhood[0] +
                                                  weights["drug.graph.other"].values[head] * neighbor;
                    weightSum += std::exp(std::max(attentionLogit, 0.2 * attentionLogit));
                    weightedSum += std::exp(std::max(attentionLogit, 0.2 * attentionLogit)) * neighbor;
                }
                return weightedSum / weightSum + 0.1;
            };
            const auto getNodeValue = [&](std::size_t index) {
                return double(weights["drug.nodes"].values[4 * index + head]);
            };
            QVERIFY(std::abs(codeEmbeddings[4 + head] -
                             applyAttention({applyAttention({getNodeValue(1)}),
                                             applyAttention({getNodeValue(2), getNodeValue(0), getNodeValue(1)})})) <
                    1e-5);
        }
    }

    void testMaskingUsesExpectedFractions()
    {
        const neural::GBertConfig config{4, false, {neural::CodeGraph{{}, std::vector<std::vector<int>>(1000)}, {}}};
        Random random(0);
        const CodeSet codes = maskCodes({CodeSet(100'000, 0), {}}, config, random)[Diagnosis];
        QVERIFY(std::abs(std::ranges::count(codes, neural::maskedCode) - 12'000) < 400);
        QVERIFY(std::abs(std::ranges::count(codes, 0) - 86'500) < 400);
    }

    void testNetworkLearnsFromDiagnosesAndHistory()
    {
        QCOMPARE(m_trainedNetwork.scores.size(), 4U);
        const auto getJaccard = [&](std::size_t row) { return m_trainedNetwork.scores[row].scores.jaccard; };
        QVERIFY2(
            getJaccard(0) > 0.85 && getJaccard(1) < 0.6 && getJaccard(2) < 0.6 && getJaccard(3) > 0.95,
            qPrintable(u"%1 %2 %3 %4"_s.arg(getJaccard(0)).arg(getJaccard(1)).arg(getJaccard(2)).arg(getJaccard(3))));
        const std::vector<VisitCodes> previousVisits{
            {CodeSet{findDiagnosisIndex("486")}, CodeSet{findDrugIndex("A10BA02"), findDrugIndex("J01CA04")}}};
        const Recommendation recommendation =
            Recommender(m_trainedNetwork)
                .recommendDrugs({previousVisits, {findDiagnosisIndex("4019"), findDiagnosisIndex("49390")}});
        const Recommendation::Attribution &asthmaReason =
            *recommendation.getSortedAttributions(findDrugIndex("R03AC02")).front();
        QVERIFY(!asthmaReason.isVisit && asthmaReason.index == findDiagnosisIndex("49390") &&
                recommendation.getEffect(asthmaReason, findDrugIndex("R03AC02")) > 0.3);
        QVERIFY(recommendation.getSortedAttributions(findDrugIndex("A10BA02")).front()->isVisit);
    }

    void testPredictionIsInvariantToCodeOrder()
    {
        const Recommender recommender(m_trainedNetwork);
        std::vector<VisitCodes> previousVisits{{CodeSet{0, 1, 2}, CodeSet{0, 1, 3, 4}}, {CodeSet{}, CodeSet{2, 3}}};
        std::array inputs{PredictionInput{previousVisits, {0, 2, 3}}};
        const std::vector<float> baseline = recommender.makePredictor()(inputs);
        Random random(0);
        for (int iteration = 0; iteration < 10; ++iteration) {
            for (CodeSet *codes : {&previousVisits[0][Diagnosis], &previousVisits[0][Drug], &previousVisits[1][Drug],
                                   &inputs[0].diagnoses})
                random.shuffle(*codes);
            QVERIFY(computeMaxAbsDifference(recommender.makePredictor()(inputs), baseline) < 1e-5);
        }
        inputs[0].diagnoses.pop_back();
        QVERIFY(computeMaxAbsDifference(recommender.makePredictor()(inputs), baseline) > 1e-2);
    }

    void testPredictionIgnoresCurrentDrugsAndFutureVisits()
    {
        const auto computeMaxProbabilityDifference = [](const QJsonValue &first, const QJsonValue &second) {
            QMap<QString, double> differences;
            for (qsizetype i = 0; i < 5; ++i) {
                differences[first[i]["code"].toString()] += first[i]["probability"].toDouble(9);
                differences[second[i]["code"].toString()] -= second[i]["probability"].toDouble(-9);
            }
            const auto [lowest, highest] = std::ranges::minmax(differences.values());
            return std::max(highest, -lowest);
        };
        const QByteArray commonRows = "p,2020-01-01,dx,486\np,2020-01-01,rx,J01CA04\np,2020-02-01,dx,311\n";
        const QList<QJsonValue> baseline =
            predictWithCli(commonRows + "p,2020-02-01,rx,N06AB06\np,2020-03-01,dx,486\n");
        const QList<QJsonValue> changed = predictWithCli(
            commonRows +
            "p,2020-02-01,rx,A10BA02\np,2020-03-01,dx,486\np,2020-03-01,rx,C09AA02\np,2020-04-01,dx,4019\n");
        QCOMPARE(changed.size(), 4);
        QVERIFY(computeMaxProbabilityDifference(baseline[0], changed[0]) < 1e-5 &&
                computeMaxProbabilityDifference(baseline[1], changed[1]) < 1e-5);
        // The changed drugs are part of the next visit's history.
        QVERIFY(computeMaxProbabilityDifference(baseline[2], changed[2]) > 0.05);
    }

    void testHeldOutPatientsDoNotAffectWeights()
    {
        GBertTrainingOptions options = makeSmallTrainingOptions();
        options.epochsPerPhase = 1;
        Cohort modifiedCohort = m_cohort;
        for (Patient &patient : modifiedCohort.patients) {
            if (getSplit(patient, 0) == PatientSplit::Test)
                patient.visits.assign(3, {CodeSet{0}, CodeSet{1}});
        }
        const TrainedNetwork first = medication::trainGBert(m_cohort, options);
        const TrainedNetwork second = medication::trainGBert(modifiedCohort, options);
        for (const auto &[name, tensor] : first.weights)
            QCOMPARE(second.weights.at(name).values, tensor.values);
        QVERIFY(first.scores[0].scores.jaccard != second.scores[0].scores.jaccard);
    }

    void testResumedTrainingMatchesUninterruptedTraining()
    {
        GBertTrainingOptions options{
            .network{.hiddenSize = 8}, .roundCount = 2, .epochsPerPhase = 2, .runsAblations = true};
        const TrainedNetwork uninterrupted = medication::trainGBert(m_cohort, options);
        QCOMPARE(uninterrupted.scores.size(), 7U);
        options.checkpointPath = m_directory.filePath("checkpoint");
        for (const std::size_t cancelEpoch : {3, 6}) {
            const Progress progress;
            std::optional<std::size_t> resumeEpoch;
            const auto onStatus = [&](const GBertTrainingStatus &status) {
                resumeEpoch = resumeEpoch.value_or(status.history.size());
                if (status.history.size() == cancelEpoch)
                    progress.cancel();
            };
            QVERIFY_THROWS_EXCEPTION(OperationCanceled, medication::trainGBert(m_cohort, options, onStatus, progress));
            QCOMPARE(*resumeEpoch, cancelEpoch - 3);
        }
        QCOMPARE(medication::trainGBert(m_cohort, options).serialize(), uninterrupted.serialize());
        QCOMPARE(findCheckpointFiles(options.checkpointPath).size(), 4);
        options.network.seed = 1;
        QVERIFY(medication::trainGBert(m_cohort, options).history[0].loss != uninterrupted.history[0].loss);
    }

    void testSavedModelIsValidatedAndContainsNoPatientData()
    {
        const QByteArray bytes = readFileBytes(m_networkPath);
        QCOMPARE(TrainedNetwork::read(m_networkPath).serialize(), bytes);
        QVERIFY(!bytes.contains("p149") && !bytes.contains("2020-0"));
        const auto captureErrorAfterReplace = [&](const char *from, const char *to) {
            return captureErrorMessage([&] {
                TrainedNetwork::read(m_directory.writeFile("bad.safetensors", QByteArray(bytes).replace(from, to)));
            });
        };
        VERIFY_CONTAINS(captureErrorAfterReplace(R"(format\":1)", R"(format\":2)"),
                        "bad.safetensors: was saved by a newer Catscope");
        VERIFY_CONTAINS(captureErrorAfterReplace(R"(width\":96)", R"(width\":92)"), "” has shape [");
        VERIFY_CONTAINS(captureErrorAfterReplace("catscope_medication", "catscope_medicatioN"),
                        "is not a medication model");
    }

    void testCliTrainsAndEvaluates()
    {
        const QString visitsPath = m_directory.writeFile("visits.csv", generateVisitTable());
        const QString networkPath = m_directory.filePath("cli.safetensors");
        const QStringList trainArguments{"medication", "train", "--visits", visitsPath, "--width", "8",
                                         "--rounds",   "1",     "--epochs", "1",        "-o"};
        const test::CliResult trainResult = runCli(trainArguments + QStringList{networkPath});
        QVERIFY2(trainResult.exitCode == 0, qPrintable(trainResult.standardError));
        QCOMPARE(
            parseJson(
                runCli({"medication", "evaluate", "--visits", visitsPath, "--network", networkPath}).standardOutput),
            parseJson(trainResult.standardOutput));
        const QJsonValue baseline = parseJson(trainResult.standardOutput)["scores"][1];
        QVERIFY(baseline["confidence_intervals"]["f1"][0].toDouble() < baseline["f1"].toDouble() &&
                baseline["f1"].toDouble() < baseline["confidence_intervals"]["f1"][1].toDouble());
        QCOMPARE(
            runCli({"medication", "nearest", "--network", networkPath, "--code", "a10ba02"}).standardOutput.count('\n'),
            4);
        const QByteArray explainOutput = runCli({"medication", "predict", "--visits", visitsPath, "--network",
                                                 m_networkPath, "--patient", "p3", "--explain"})
                                             .standardOutput;
        QCOMPARE(explainOutput.count('\n'), 3);
        QVERIFY(explainOutput.contains(R"("date":"2020-01-15","effect")"));
        QCOMPARE(runCli(trainArguments + QStringList{visitsPath}).exitCode, 1);
        QCOMPARE(readFileBytes(visitsPath), generateVisitTable());
        QCOMPARE(runCli({"medication", "--visits", visitsPath}).exitCode, 2);
        VERIFY_CONTAINS(runCli({"medication", "train", "--visits",
                                m_directory.writeFile("few.csv", generateVisitTable(2)), "-o", networkPath})
                            .standardError,
                        "Too few patients");
    }
};

CATSCOPE_TEST(GBertTest)
#include "gbert_test.moc"
