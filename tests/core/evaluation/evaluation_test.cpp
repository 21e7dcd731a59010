#include "core/evaluation/link_counts.h"
#include "core/evaluation/two_step_grid_search.h"
#include "core/math/random.h"
#include "core/model/model_editor.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class EvaluationTest : public QObject {
    Q_OBJECT

    static QList<qint64> countOutcomes(const Document &document)
    {
        const ConfusionCounts counts = evaluateModel(*getTestModel(), {}, std::array{&document}).overall;
        return {counts.truePositives, counts.falsePositives, counts.falseNegatives};
    }

private slots:
    void testEvaluationComputesConfusionCounts()
    {
        const Document document = makeAnnotatedDocument("n", "fever, cough, gout, asthma, wheezing, migraine",
                                                        {{"fever", "EX033", Verdict::Correct},
                                                         {"cough", "EX022", Verdict::Alternative},
                                                         {"gout", "EX025", Verdict::Incorrect},
                                                         {"asthma", "EX023", Verdict::Unreviewed},
                                                         {"wheezing", "EX023", Verdict::Correct},
                                                         {"migraine", "-1", Verdict::Correct}});
        const Evaluation evaluation = evaluateModel(*getTestModel(), {}, std::array{&document});
        QCOMPARE(countOutcomes(document), (QList<qint64>{1, 3, 2}));
        QCOMPARE(evaluation.overall.computeF1(), 2.0 / 7);
        QCOMPARE(evaluation.errors.size(), 4U);
        QCOMPARE(evaluation.countConfusions().at(0).first, std::pair(u"EX022"_s, u"EX037"_s));
        QCOMPARE(computeEvaluationScores(evaluation, *getTestModel()).byType.at("LUNG").counts.falseNegatives, 2);
    }

    void testIncompleteDocumentIsScoredOnlyAtReviewedSpans()
    {
        Document document = makeAnnotatedDocument("n", "fever, gout, cough, asthma, migraine",
                                                  {{"fever", "EX033", Verdict::Correct},
                                                   {"gout", "EX025", Verdict::Incorrect},
                                                   {"cough", "EX022", Verdict::Incorrect}});
        QCOMPARE(countOutcomes(document), (QList<qint64>{1, 4, 0}));
        document.isComplete = false; // Only "gout" was rejected as the concept that the model predicts.
        QCOMPARE(countOutcomes(document), (QList<qint64>{1, 1, 0}));
    }

    void testPropagatedAnnotationIsNotScored()
    {
        Document document = makeAnnotatedDocument("n", "fever, gout, tummy bug",
                                                  {{"fever", "EX033", Verdict::Correct},
                                                   {"gout", "EX025", Verdict::Incorrect},
                                                   {"tummy bug", "EX022", Verdict::Correct}});
        QCOMPARE(countOutcomes(document), (QList<qint64>{1, 1, 1}));
        for (Annotation &annotation : document.annotations)
            annotation.isPropagated = true;
        QCOMPARE(countOutcomes(document), (QList<qint64>{0, 0, 0}));
    }

    void testBootstrapResamplesDocuments()
    {
        // All errors are in half of the documents, so the effective sample size is 100 documents, not 5,000 mentions.
        std::vector<ConfusionCounts> counts(50, {50, 0, 0});
        counts.resize(100, {0, 50, 50});
        const Estimate recall = computeScores(counts).recall;
        QCOMPARE(recall.value, 0.5);
        QCOMPARE(recall.sampleSize, 5000);
        QVERIFY(std::abs(recall.lowerBound - 0.402) < 0.015 && std::abs(recall.upperBound - 0.598) < 0.015);
    }

    void testMeanIntervalResamplesClusters()
    {
        std::vector<ClusterSum> clusters(50, {10, 10});
        clusters.resize(100, {0, 10});
        const Estimate mean = estimateMean(clusters);
        QCOMPARE(std::pair(mean.value, mean.sampleSize), std::pair(0.5, qint64(1000)));
        QVERIFY(std::abs(mean.lowerBound - 0.402) < 0.015 && std::abs(mean.upperBound - 0.598) < 0.015);
    }

    void testSmallSampleHasWideInterval()
    {
        const ConfusionScores scores = computeScores(std::vector<ConfusionCounts>(3, {1, 0, 0}));
        QCOMPARE(scores.precision.formatWithInterval(), "1.000 (0.439–1.000)");
        QCOMPARE(computeScores(std::vector<ConfusionCounts>(1, {0, 0, 2})).precision.formatWithInterval(), "undefined");
    }

    void testIntervalsCoverTrueValue()
    {
        Random random(1);
        int coveredCount = 0;
        for (int trial = 0; trial < 100; ++trial) {
            std::vector<ConfusionCounts> counts(30);
            for (ConfusionCounts &documentCounts : counts) {
                const double documentRecall = 0.4 + 0.6 * random.drawUniform(); // The mean is 0.7.
                for (int mention = 0; mention < 20; ++mention)
                    ++(random.drawUniform() < documentRecall ? documentCounts.truePositives
                                                             : documentCounts.falseNegatives);
            }
            const Estimate recall = computeScores(counts).recall;
            coveredCount += recall.lowerBound <= 0.7 && 0.7 <= recall.upperBound ? 1 : 0;
        }
        QVERIFY2(coveredCount >= 89 && coveredCount < 100, qPrintable(QString::number(coveredCount)));
    }

    void testPairedTestNeedsSixConcordantDocuments()
    {
        const auto runWithImprovedCount = [](std::size_t improvedCount) {
            std::vector<ConfusionCounts> after(improvedCount, {2, 0, 0});
            after.resize(40, {1, 0, 1});
            return runPairedTest(std::vector<ConfusionCounts>(40, {1, 0, 1}), after);
        };
        QCOMPARE(runWithImprovedCount(0).pValue, 1.0);
        QCOMPARE(runWithImprovedCount(1).pValue, 1.0);
        QCOMPARE(runWithImprovedCount(5).pValue, 2.0 / 32);
        QVERIFY(!runWithImprovedCount(5).isBetter() && runWithImprovedCount(6).isBetter());
        QVERIFY(runWithImprovedCount(30).pValue < 0.001);
    }

    void testPairedTestRarelyRejectsTrueNullHypothesis()
    {
        Random random(2);
        int significantCount = 0;
        for (int trial = 0; trial < 100; ++trial) {
            std::array<std::vector<ConfusionCounts>, 2> systems;
            for (std::size_t i = 0; i < 30; ++i) {
                const auto errorCount = qint64(random.drawIndex(5));
                systems.at(i % 2).push_back({10 - errorCount, qint64(random.drawIndex(3)), errorCount});
            }
            significantCount += runPairedTest(systems[0], systems[1]).isSignificant() ? 1 : 0;
        }
        QVERIFY2(significantCount <= 11, qPrintable(QString::number(significantCount)));
    }

    void testLinkCountComparisonFindsCollapseAndExplosion()
    {
        ModelEditor editor(*getTestModel());
        const Model &model = editor.getWorkingCopy();
        editor.removeName(model.findConcept(u"EX025"_s), model.findName("gout"));
        editor.addName(model.findConcept(u"EX022"_s), {{"today"}}, NameStatus::Primary);
        const Document document{.text = "gout and fever today, today"};
        const LinkCountComparison comparison =
            compareLinkCounts({getTestModel(), {}}, {editor.commit("edited"), {}},
                              AnnotatedSets(1, {std::vector<const Document *>(5, &document), {}}));
        QStringList changes;
        for (const LinkCountChange &change : comparison.changes)
            changes.append(u"%1 %2 %3"_s.arg(change.cui).arg(change.countBefore).arg(change.countAfter));
        QCOMPARE(changes, (QStringList{"EX022 0 10", "EX025 5 0"}));
    }

    void testGridSearchNeedsSignificantHeldOutGain()
    {
        const Document document =
            makeAnnotatedDocument("n", "severe MS with a valve gradient", {{"MS", "EX002", Verdict::Correct}});
        const auto createSplit = [&](std::size_t testCount) {
            return TrainTestSplit{AnnotatedSets(1, {{&document}, {}}),
                                  AnnotatedSets(1, {std::vector<const Document *>(testCount, &document), {}})};
        };
        QVERIFY(!runTwoStepGridSearch(*getTestModel(), createSplit(6)).isTwoStepBetter());

        // An untrained concept can only be selected through its type similarity.
        ModelEditor editor(*getTestModel());
        editor.getMutableTraining(editor.getWorkingCopy().findConcept(u"EX002"_s)).trainCount = 0;
        QVERIFY(!runTwoStepGridSearch(editor.getWorkingCopy(), createSplit(1)).isTwoStepBetter());
        const TwoStepGridSearchResult result = runTwoStepGridSearch(editor.getWorkingCopy(), createSplit(6));
        QVERIFY(result.isTwoStepBetter());
        QCOMPARE(annotateText(editor.getWorkingCopy(), toQString(document.text), result.getBest().options),
                 QStringList{"MS=EX002"});
    }
};

CATSCOPE_TEST(EvaluationTest)
#include "evaluation_test.moc"
