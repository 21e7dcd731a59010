#include "core/math/random.h"
#include "core/study/validation.h"
#include "core/study/weighted_proportion.h"
#include "tests/support/core/study_fixture.h"

#include <ranges>

using namespace catscope;
using namespace catscope::test;

class ValidationTest : public QObject {
    Q_OBJECT

    struct StratumModel {
        qint64 populationSize = 0;
        std::size_t sampleSize = 0;
        bool isFlagged = false;
        double positiveRate = 0; ///< The fraction of patients who truly have the condition.
    };

    static StratumCounts createStratum(qint64 populationSize, const OutcomeCounts &totals)
    {
        StratumCounts stratum{populationSize, {}};
        for (const auto member : {&OutcomeCounts::truePositives, &OutcomeCounts::falsePositives,
                                  &OutcomeCounts::falseNegatives, &OutcomeCounts::trueNegatives}) {
            for (qint64 index = 0; index < totals.*member; ++index)
                stratum.patients.emplace_back().*member = 1;
        }
        return stratum;
    }

    static QString formatMetric(const std::vector<StratumCounts> &strata, ValidationMetric metric)
    {
        return estimateMetric(strata, ValidationLevel::Patient, metric).formatWithInterval(4);
    }

    /// With `maxItemCount` above 1, a patient has several items, most of which share the patient's outcome.
    static std::vector<OutcomeCounts> createPopulation(const StratumModel &model, std::size_t maxItemCount,
                                                       Random &random)
    {
        std::vector<OutcomeCounts> patients(std::size_t(model.populationSize));
        for (std::size_t index = 0; index < patients.size(); ++index) {
            const bool isPositive = double(index) < model.positiveRate * double(patients.size());
            patients[index].addOutcome(model.isFlagged, isPositive);
            for (std::size_t count = random.drawIndex(maxItemCount); count > 0; --count) {
                const bool sharesOutcome = random.drawUniform() < 0.7;
                patients[index].addOutcome(sharesOutcome && model.isFlagged, sharesOutcome && isPositive);
            }
        }
        return patients;
    }

    static std::array<double, 5> computeTrueMetrics(const std::vector<std::vector<OutcomeCounts>> &populations)
    {
        OutcomeCounts total;
        for (const OutcomeCounts &counts : std::views::join(populations))
            total += counts;
        const auto divide = [](qint64 successes, qint64 failures) {
            return double(successes) / double(successes + failures);
        };
        return {divide(total.truePositives, total.falseNegatives), divide(total.trueNegatives, total.falsePositives),
                divide(total.truePositives, total.falsePositives), divide(total.trueNegatives, total.falseNegatives),
                divide(2 * total.truePositives, total.falsePositives + total.falseNegatives)};
    }

    /// Returns, for each metric, the number of 1,000 samples without replacement whose interval has the true value.
    static QList<int> simulateCoverage(const std::vector<StratumModel> &models, std::size_t maxItemCount)
    {
        Random random(7);
        std::vector<std::vector<OutcomeCounts>> populations;
        populations.reserve(models.size());
        for (const StratumModel &model : models)
            populations.push_back(createPopulation(model, maxItemCount, random));
        const std::array<double, 5> trueValues = computeTrueMetrics(populations);
        QList<int> coveredCounts(5);
        for (int run = 0; run < 1000; ++run) {
            std::vector<StratumCounts> strata;
            for (std::vector<OutcomeCounts> &population : populations) {
                const StratumModel &model = models[strata.size()];
                strata.push_back({model.populationSize, {}});
                for (std::size_t index = 0; index < model.sampleSize; ++index) {
                    std::swap(population[index], population[index + random.drawIndex(population.size() - index)]);
                    strata.back().patients.push_back(population[index]);
                }
            }
            for (const ValidationMetric metric : validationMetrics) {
                const Estimate estimate = estimateMetric(
                    strata, maxItemCount > 1 ? ValidationLevel::Document : ValidationLevel::Patient, metric);
                const double trueValue = trueValues[std::size_t(metric)];
                coveredCounts[int(metric)] += estimate.lowerBound <= trueValue && trueValue <= estimate.upperBound;
            }
        }
        return coveredCounts;
    }

private slots:
    void testOneStratumGivesClopperPearsonIntervals()
    {
        // The limits are from SciPy 1.13: binomtest(successCount, size).proportion_ci().
        const auto formatPpv = [](qint64 successCount, qint64 size) {
            return formatMetric({createStratum(9999, {successCount, size - successCount})}, ValidationMetric::Ppv);
        };
        QCOMPARE(formatPpv(81, 263), "0.3080 (0.2527–0.3676)");
        QCOMPARE(formatPpv(15, 148), "0.1014 (0.0578–0.1617)");
        QCOMPARE(formatPpv(0, 20), "0.0000 (0.0000–0.1684)");
        QCOMPARE(formatPpv(1, 29), "0.0345 (0.0009–0.1776)");
        QCOMPARE(formatPpv(29, 29), "1.0000 (0.8806–1.0000)");
    }

    void testStratifiedEstimatesAreWeighted()
    {
        const std::vector strata{createStratum(200, {45, 5, 0, 0}), createStratum(5000, {0, 0, 1, 99})};
        // The limits are from SciPy's F distribution, by the formula in docs/study-methods.md.
        QCOMPARE(formatMetric(strata, ValidationMetric::Sensitivity), "0.7826 (0.3804–0.9932)");
        QCOMPARE(formatMetric(strata, ValidationMetric::Ppv), "0.9000 (0.7819–0.9667)");
        QCOMPARE(formatMetric(strata, ValidationMetric::Npv), "0.9900 (0.9455–0.9997)");
        QVERIFY(formatMetric(strata, ValidationMetric::Specificity).startsWith("0.9960"));
        QVERIFY(formatMetric(strata, ValidationMetric::F1).startsWith("0.8372"));
        QCOMPARE(formatMetric({strata[0], createStratum(5000, {})}, ValidationMetric::Sensitivity), "undefined");
    }

    void testSampleSizeMatchesScipyBetaQuantiles()
    {
        QCOMPARE(computeSampleSize(0.2, 0.9), 44);
        QCOMPARE(computeSampleSize(0.1, 0.5), 402);
        QCOMPARE(computeSampleSize(0.1, 0.95), 94);
    }

    void testAdditionalPatientsReachTargetWidth()
    {
        const auto countAdditional = [](qint64 populationSize, double width) {
            return estimateLevel(std::vector{createStratum(populationSize, {18, 2})}, ValidationLevel::Patient, width)
                .getMetric(ValidationMetric::Ppv)
                .additionalPatientCount.value_or(-1);
        };
        QCOMPARE(countAdditional(1000, 0.2), 44 - 20);
        QCOMPARE(countAdditional(1000, 0.5), 0);
        QCOMPARE(countAdditional(40, 0.2), -1);
    }

    void testIntervalsCoverTrueValueInSimulation()
    {
        const std::vector<StratumModel> common{{3000, 50, true, 0.85}, {7000, 50, false, 0.08}};
        const std::vector<StratumModel> rare{{200, 44, true, 0.8}, {19800, 100, false, 0.002}};
        const std::vector<StratumModel> threeStrata{
            {100, 20, true, 0.6}, {1500, 30, true, 0.95}, {8000, 60, false, 0.02}};
        for (const auto &[models, maxItemCount] :
             {std::pair(common, 1U), {rare, 1U}, {threeStrata, 1U}, {common, 12U}, {rare, 12U}}) {
            const QList<int> coveredCounts = simulateCoverage(models, maxItemCount);
            qInfo() << "Covering intervals of 1,000:" << coveredCounts;
            QVERIFY(std::ranges::min(coveredCounts) >= 930);
        }
    }

    void testModelIsScoredAgainstReviewersAtThreeLevels()
    {
        const StudyFixture fixture({{"a", "hit", "", "Has gout. Gout is painful."},
                                    {"b", "hit", "", "Well."},
                                    {"c", "wrong", "", "Gout clinic."},
                                    {"d", "missed", "", "Has podagra."},
                                    {"e", "negative", "", "Denies gout."},
                                    {"f", "answered", "", "Gout!"},
                                    {"g", "open", "", "Acute gout."},
                                    {"h", "open", "", "Unread."}});
        const Sample sample = fixture.drawSample({.name = "test"});
        const Project &project = *fixture.project;
        fixture.runReviewAction(4, [](const DocumentReview &review) { return review.addAnnotation({4, 11}, "EX025"); });
        for (const DocumentId id : {1, 2, 3, 4, 5, 7})
            finishDocument(project, id, id == 3 ? Verdict::Incorrect : Verdict::Correct);
        answerPatientQuestion(project, "answered", loadStudyDefinition(project).conceptSets[0], PatientAnswer::Yes);

        const SetValidation validation = validateSample(project, fixture.loadData(), sample).conceptSets.at(0);
        QCOMPARE(validation.getLevel(ValidationLevel::Patient).counts, (OutcomeCounts{2, 1, 1, 1}));
        QCOMPARE(validation.getLevel(ValidationLevel::Document).counts, (OutcomeCounts{1, 1, 1, 2}));
        QCOMPARE(validation.getLevel(ValidationLevel::Mention).counts, (OutcomeCounts{2, 1, 1, 1}));
        QCOMPARE(validation.falsePositivePatients, std::vector<PatientKey>{"wrong"});
        QCOMPARE(validation.falseNegativePatients, std::vector<PatientKey>{"missed"});
        // Three of four flagged patients are reviewed, so each weighs 4/3.
        QCOMPARE(validation.getLevel(ValidationLevel::Patient).getMetric(ValidationMetric::Sensitivity).estimate.value,
                 8.0 / 11);

        // Finishing a note without linking its mentions must not turn the model's links into false positives.
        fixture.runReviewAction(6, [](const DocumentReview &review) { return review.setFinished(true); });
        const SetValidation unannotated = validateSample(project, fixture.loadData(), sample).conceptSets.at(0);
        QCOMPARE(unannotated.unannotatedPatients, std::vector<PatientKey>{"answered"});
        QCOMPARE(unannotated.getLevel(ValidationLevel::Mention).getMetric(ValidationMetric::Ppv).estimate.sampleSize,
                 0);
        QCOMPARE(unannotated.getLevel(ValidationLevel::Patient).counts, (OutcomeCounts{2, 1, 1, 1}));
    }
};

CATSCOPE_TEST(ValidationTest)
#include "validation_test.moc"
