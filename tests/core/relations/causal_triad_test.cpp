#include "core/relations/fitting.h"
#include "core/relations/scoring.h"
#include "core/relations/selection.h"
#include "core/text/regex_tokenizer.h"
#include "core/text/sentences.h"
#include "tests/support/core/synthetic_relations.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::relations;
using namespace catscope::test;

class CausalTriadTest : public QObject {
    Q_OBJECT

    /// Annotates each word of `text` that is an uppercase letter followed by digits. The word is the CUI and the letter
    /// is its semantic type.
    static Document makeDocumentFromMarkup(const QString &text)
    {
        Document document = makeAnnotatedDocument("note", text, {});
        for (const QRegularExpressionMatch &match : QRegularExpression(R"(\b[A-Z]\d+\b)").globalMatch(text))
            document.annotations.push_back({.id = qint64(document.annotations.size()) + 1,
                                            .span = {int(match.capturedStart()), int(match.capturedEnd())},
                                            .cui = match.captured(),
                                            .verdict = Verdict::Correct,
                                            .type = match.captured().left(1)});
        return document;
    }

    static std::shared_ptr<const CooccurrenceGraph> buildTestGraph(const std::vector<Document> &documents,
                                                                   const RelationExtractionConfig &config = {})
    {
        const auto corpus = std::make_shared<LinkedCorpus>(getTestModel(), config);
        for (const Document &document : documents)
            corpus->addDocument(document);
        return std::make_shared<const CooccurrenceGraph>(corpus);
    }

    static QStringList formatResultRows(const Analysis &analysis, int page = 0)
    {
        QStringList lines;
        const auto selections = searchResults(analysis, {}, 1000);
        for (const ResultItem &row : selections[page].items)
            lines.append(formatTriple(analysis, row.triple));
        lines.sort();
        return lines;
    }

    /// Every third document is in the test split; the others are in the training split.
    static std::shared_ptr<const LinkedCorpus> buildSyntheticCorpus(quint64 seed)
    {
        const auto corpus = std::make_shared<LinkedCorpus>(getTestModel(), RelationExtractionConfig());
        for (const Document &document : generateRelationDocuments(60, seed))
            corpus->addDocument(document,
                                corpus->getDocuments().size() % 3 == 0 ? DatasetSplit::Test : DatasetSplit::Training);
        return corpus;
    }

private slots:
    void testAssociationMatchesReferenceValue()
    {
        const CooccurrenceProbabilities probabilities{0.1, 0.05, 0.02, 0.04, 0.02, 0.01};
        QVERIFY(std::abs(computeMutualInformation(probabilities) - 1.386294) < 1e-6);
        QVERIFY(std::abs(computeProximityScore(1, 3) - 1.098612) < 1e-6);
        QVERIFY(std::abs(computeCausalAssociation(probabilities, computeProximityScore(1, 3)) - 3.046000) < 1e-6);
    }

    void testWindowCountsMatchBruteForce()
    {
        Random random(1);
        for (int iteration = 0; iteration < 40; ++iteration) {
            const int window = 1 + int(random.drawIndex(4));
            std::vector<Document> documents;
            std::vector<QString> windows;
            for (int documentIndex = 0; documentIndex < 3; ++documentIndex) {
                QStringList sentences(qsizetype(1 + random.drawIndex(8)));
                for (QString &sentence : sentences)
                    sentence = u"Here C%1 and C%2."_s.arg(random.drawIndex(6)).arg(random.drawIndex(6));
                documents.push_back(makeDocumentFromMarkup(sentences.join(' ')));
                for (int start = 0; start == 0 || start + window <= sentences.size(); ++start)
                    windows.push_back(sentences.mid(start, window).join(' '));
            }
            const auto graph = buildTestGraph(documents, {.windowSize = window});
            const AssociationStatistics association(*graph);
            const auto countWindows = [&](const QString &firstCui, const QString &secondCui) {
                return double(std::ranges::count_if(
                    windows, [&](const QString &text) { return text.contains(firstCui) && text.contains(secondCui); }));
            };
            for (Arc arc = graph->getFirstSeenArc(); arc < graph->getArcCount(); ++arc) {
                const auto [a, name, b] = createRelationKey(graph->getCorpus(), graph->getTriple(arc));
                QCOMPARE(double(association[arc].windowCount), countWindows(a, b));
                QVERIFY(std::abs(association[arc].mutualInformation -
                                 std::log(countWindows(a, b) * double(windows.size()) / countWindows(a, a) /
                                          countWindows(b, b))) < 1e-5);
            }
        }
    }

    void testSentenceSplitterFindsBoundaries()
    {
        const std::string text =
            "Dr. Lee gave 2.5 mg, e.g. at night. It helped!  Why?\nstill one\n\nnew part.,PLAN: rest";
        std::vector<Span> tokens;
        tokenizeWithRegexRules(text, tokens);
        QStringList firstTokens;
        for (const int token : findSentenceStarts(text, tokens))
            firstTokens.append(toQString(text.substr(tokens[token].start, tokens[token].getLength())));
        QCOMPARE(firstTokens, QStringList({"Dr", "It", "Why", "new", "PLAN"}));
    }

    void testPairsRespectTypesAndWindowAndSkipNegatedOrRejectedMentions()
    {
        Document document = makeDocumentFromMarkup("F1 after D1 and D2. No F2 or F3. Then F4. Later F5.");
        document.annotations[3].metaAnnotations["Negation"] = "Negated";
        document.annotations[4].verdict = Verdict::Incorrect;
        const Analysis analysis(buildTestGraph({document}, {{{"treats", {"D"}, {"F*"}}}}));
        QCOMPARE(formatResultRows(analysis),
                 QStringList({"D1 treats F1", "D1 treats F4", "D2 treats F1", "D2 treats F4"}));
        QVERIFY(!analysis.isTrained());
        VERIFY_CONTAINS(analysis.formatSummary(), "association alone");
        VERIFY_CONTAINS(analysis.formatSummary(), "1 negated mention");
    }

    void testLabelsCombineAnnotationsFilesAndVerdicts()
    {
        Document reviewed = makeDocumentFromMarkup("A1 gave B1 and B2.");
        reviewed.relations.push_back({1, 2, "Causes", {}, {}});
        Document complete = makeDocumentFromMarkup("A2 gave B3, B4 and B5.");
        complete.conceptRelations.push_back({"CID", "A2", "B3", {}});
        const auto graph = buildTestGraph({reviewed, complete}, {{{"causes", {"A"}, {"B"}, "CID"}}});
        const Analysis analysis(graph, {{{"A2", "causes", "B5"}, true}});
        QMap<QString, int> labels;
        for (const RelationPrediction &prediction : analysis.getPredictions())
            labels[createRelationKey(graph->getCorpus(), graph->getTriple(prediction.arc)).effect] =
                int(analysis.getLabel(prediction.arc));
        QCOMPARE(labels.values(),
                 QList({int(Label::Yes), int(Label::Unknown), int(Label::Yes), int(Label::No), int(Label::Yes)}));
    }

    void testTriadFactorCountsRulePatterns()
    {
        const auto computeRuleCounts = [](EdgeState first, EdgeState second, EdgeState third) {
            std::array<double, 27> joint{};
            joint[9 * first + 3 * second + third] = 1;
            return TriadFactor::computeExpectedCounts(joint);
        };
        QCOMPARE(computeRuleCounts(Forward, Forward, Unrelated), (RuleWeights{1, 0, 0, 0, 1, 0}));
        QCOMPARE(computeRuleCounts(Backward, Forward, Unrelated), (RuleWeights{0, 1, 0, 0, 0, 0}));
        QCOMPARE(computeRuleCounts(Forward, Backward, Unrelated), (RuleWeights{0, 0, 1, 0, 0, 0}));
        QCOMPARE(computeRuleCounts(Forward, Forward, Backward), (RuleWeights{1, 1, 1, 1, 0, 0}));
        QCOMPARE(computeRuleCounts(Forward, Forward, Forward), (RuleWeights{3, 0, 0, 0, 0, 3}));
    }

    void testTriadEnumerationDeduplicatesTrianglesAndLimitsHubs()
    {
        std::vector<Document> documents{makeDocumentFromMarkup("A1, A2 and A3.")};
        for (int spoke = 1; spoke <= 300; ++spoke)
            documents.push_back(makeDocumentFromMarkup(u"H0 with S%1."_s.arg(spoke)));
        const auto graph = buildTestGraph(documents);
        int triadCount = 0;
        forEachTriad(*graph, std::vector<float>(graph->getArcCount() / 2), [&](const Triad &) { ++triadCount; });
        QCOMPARE(triadCount, 1 + 20 * 19 / 2);
    }

    void testGradientMatchesFiniteDifferences_data()
    {
        QTest::addColumn<int>("encoder");
        for (int encoder = 0; encoder < getPoolingMethodNames().size(); ++encoder)
            QTest::newRow(qPrintable(getPoolingMethodNames()[encoder])) << encoder;
    }

    void testGradientMatchesFiniteDifferences()
    {
        QFETCH(int, encoder);
        std::vector<Document> documents = generateRelationDocuments(3, 1);
        for (std::size_t documentIndex = 0; documentIndex < documents.size(); ++documentIndex) {
            documents[documentIndex].text += documentIndex % 2 == 0 ? " fever and cough" : " chest pain";
            if (documentIndex % 4 == 0)
                documents[documentIndex].conceptRelations.clear();
        }
        const auto graph = buildTestGraph(documents, {.poolingMethod = PoolingMethod(encoder)});
        const AssociationStatistics association(*graph);
        const std::vector<Label> labels = computeAnnotatedLabels(*graph);
        ArcFeatureExtractor features(*graph, association, labels, {});
        const TrainingSample sample(*graph, labels, std::vector<float>(graph->getArcCount() / 2), features, true);
        const Objective objective(sample, sample.getLabels());

        std::vector<float> weights = objective.getInitialWeights();
        std::vector<float> gradient(weights.size());
        objective(weights, gradient);
        std::vector<std::size_t> checkedIndices;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            if (gradient[i] != 0 && (i < 60 || i % 8 == 0 || i + RuleCount >= weights.size()))
                checkedIndices.push_back(i);
        }
        QVERIFY(std::ranges::count_if(checkedIndices,
                                      [&](std::size_t i) { return i >= features.getDenseFeatureCount(); }) > RuleCount);
        QVERIFY(std::ranges::any_of(checkedIndices,
                                    [&](std::size_t i) { return i >= 60 && i < features.getDenseFeatureCount(); }));
        Random random(2);
        for (const std::size_t i : checkedIndices)
            weights[i] += float(random.drawUniform() - 0.5) / 4;
        objective(weights, gradient);
        std::vector<float> unusedGradient(weights.size());
        for (const std::size_t i : checkedIndices) {
            constexpr float step = 1.0F / 256;
            const float originalWeight = std::exchange(weights[i], weights[i] + step);
            const double upperLoss = objective(weights, unusedGradient);
            weights[i] = originalWeight - step;
            const double numericalGradient = (upperLoss - objective(weights, unusedGradient)) / (2 * step);
            weights[i] = originalWeight;
            QVERIFY2(std::abs(numericalGradient - gradient[i]) < 2e-3 * (1 + std::abs(numericalGradient)),
                     qPrintable(u"weight %1: %2 against %3"_s.arg(i).arg(gradient[i]).arg(numericalGradient)));
        }
    }

    void testFeatureContributionsSumToLogit()
    {
        const Analysis analysis(std::make_shared<const CooccurrenceGraph>(buildSyntheticCorpus(1)));
        for (const RelationPrediction &prediction : analysis.getPredictions()) {
            const double expected = 1 / (1 + std::exp(-prediction.contributions.getTotal()));
            QVERIFY(std::abs(prediction.probability - expected) < 1e-4);
        }
        QVERIFY(analysis.getPredictions().size() > 100);
    }

    void testHeldOutRelationsDoNotAffectPredictions()
    {
        std::array<std::vector<float>, 2> probabilities;
        for (const bool keepsGold : {false, true}) {
            const auto corpus =
                std::make_shared<LinkedCorpus>(getTestModel(), RelationExtractionConfig{.isPerDocument = true});
            for (Document document : generateRelationDocuments(8, 1)) {
                const bool isHeldOut = corpus->getDocuments().size() % 3 == 0;
                if (isHeldOut && !keepsGold)
                    document.conceptRelations.clear();
                corpus->addDocument(document, isHeldOut ? DatasetSplit::Test : DatasetSplit::Training);
            }
            const Analysis analysis(std::make_shared<const CooccurrenceGraph>(corpus));
            QVERIFY(analysis.isTrained());
            for (const RelationPrediction &prediction : analysis.getPredictions())
                probabilities[keepsGold].push_back(prediction.probability);
        }
        QCOMPARE(probabilities[0], probabilities[1]);
    }

    void testTransitivityRecoversSyntheticRelations()
    {
        for (const quint64 seed : {1, 2, 3}) {
            const QJsonObject report = scoreHypotheses(buildSyntheticCorpus(seed), 0.5);
            const double withTransitivity = report["all"]["precision_at_50"].toDouble();
            const double withoutTransitivity = report["all_but_transitivity"]["precision_at_50"].toDouble();
            qInfo() << "precision at 50:" << withTransitivity << "with transitivity," << withoutTransitivity
                    << "without";
            QVERIFY(withTransitivity > withoutTransitivity + 0.1);
        }
    }

    void testRelationSignsMultiplyAlongPath()
    {
        const RelationExtractionConfig config{
            {{"treats", {"D"}, {"A", "D"}, {}, true}, {"causes", {"A"}, {"S"}}, {"relieves", {"D"}, {"S"}, {}, true}}};
        std::vector<Document> documents;
        Verdicts verdicts;
        for (const QString &line : QStringList{"D1 treats A1", "A1 causes S1", "D2 treats D1", "D3 treats A3",
                                               "D4 treats A4", "A1 causes S5"}) {
            documents.push_back(makeDocumentFromMarkup(line));
            verdicts[{line.section(' ', 0, 0), line.section(' ', 1, 1), line.section(' ', 2)}] = documents.size() <= 3;
        }
        QCOMPARE(formatResultRows(Analysis(buildTestGraph(documents, config), verdicts), 1),
                 QStringList{"D1 relieves S1"});
    }

    void testValidationLabelsDoNotReachLabelPrior()
    {
        // Each document has its own pair of concepts, 4 times, with one random verdict. Only a copy of that verdict
        // could predict it.
        std::vector<Document> documents;
        Verdicts verdicts;
        Random random(1);
        for (int pair = 0; pair < 150; ++pair) {
            documents.insert(documents.end(), 4, makeDocumentFromMarkup(u"A%1 with B%1"_s.arg(pair)));
            verdicts[{u"A%1"_s.arg(pair), "causes", u"B%1"_s.arg(pair)}] = random.drawIndex(3) == 0;
        }
        RelationExtractionConfig config;
        config.isPerDocument = true;
        const Analysis analysis(buildTestGraph(documents, config), verdicts);
        const Estimate f1 = analysis.getValidationF1().value_or(Estimate());
        QVERIFY(f1.sampleSize > 0 && f1.lowerBound < f1.upperBound);
        QCOMPARE_LT(f1.value, 0.75);
        VERIFY_CONTAINS(analysis.formatSummary(), u"%1, n = %2"_s.arg(f1.formatWithInterval(2)).arg(f1.sampleSize));
    }

    void testPseudoLabelingAddsOnlyConfidentPairsAndKeepsGoldLabels()
    {
        const CooccurrenceGraph graph(buildSyntheticCorpus(1));
        const AssociationStatistics association(graph);
        const std::vector<Label> goldLabels = computeAnnotatedLabels(graph);
        ArcFeatureExtractor features(graph, association, goldLabels, {});
        const TrainingSample sample(graph, goldLabels, std::vector<float>(graph.getArcCount() / 2), features, true);
        std::vector<double> probabilities(sample.getArcs().size());
        for (Arc arc = 0; arc < probabilities.size(); arc += 2)
            probabilities[arc] = std::array{0.01, 0.5, 0.99}[arc % 3];
        std::vector<Label> labels = sample.getLabels();
        const int pseudoLabelCount = addPseudoLabels(sample, probabilities, labels);
        QVERIFY(pseudoLabelCount > 50);
        QCOMPARE(std::ranges::count(labels, Label::Yes), std::ranges::count(sample.getLabels(), Label::Yes) * 11 / 10);
        for (Arc arc = 0; arc < labels.size(); arc += 2) {
            if (sample.getLabels()[arc] != Label::Unknown || probabilities[arc] == 0.5)
                QCOMPARE(labels[arc], sample.getLabels()[arc]);
            else if (labels[arc] != Label::Unknown)
                QCOMPARE(labels[arc] == Label::Yes, probabilities[arc] > 0.5);
        }
    }

    void testAnalysisHandlesEmptyDocumentsAndCancellation()
    {
        QVERIFY(Analysis(buildTestGraph({})).getPredictions().empty());
        QVERIFY(Analysis(buildTestGraph(
                             {makeDocumentFromMarkup(""), makeDocumentFromMarkup("  "), makeDocumentFromMarkup("A1")}))
                    .getPredictions()
                    .empty());
        const Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(OperationCanceled,
                                 Analysis(buildTestGraph(generateRelationDocuments(2, 1)), {}, {}, progress));
    }
};

CATSCOPE_TEST(CausalTriadTest)
#include "causal_triad_test.moc"
