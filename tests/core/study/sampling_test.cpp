#include "core/project/sample_store.h"
#include "core/services/training_run.h"
#include "core/study/validation.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

class SamplingTest : public QObject {
    Q_OBJECT

    static QStringList formatStrata(const Sample &sample)
    {
        QStringList strata;
        for (const Stratum &stratum : sample.strata)
            strata.append(u"%1 %2/%3"_s.arg(stratum.label).arg(stratum.patients.size()).arg(stratum.populationSize));
        return strata;
    }

private slots:
    void testSampleIsStratifiedByRarestFlagSeededAndNested()
    {
        const StudyFixture fixture(createCohortRows(40));
        const Sample sample = fixture.drawSample({.name = "test", .intervalWidth = 0.6});
        QCOMPARE(formatStrata(sample), (QStringList{"Flagged: asthma 4/4", "Flagged: gout 6/8", "Not flagged 6/28"}));
        QCOMPARE(loadSamples(*fixture.project).at(0).listPatients(), sample.listPatients());
        QCOMPARE(fixture.project->loadLockedDocumentIds().size(), 32U);
        QCOMPARE(loadBlindDocumentIds(*fixture.project).size(), 32U);

        // Decisions do not move a patient to another stratum.
        finishDocument(*fixture.project, 9, Verdict::Incorrect);
        const StudyData data = fixture.loadData();
        const Sample larger = planSample(*fixture.project, data, {.intervalWidth = 0.6, .sampleSizes = {{"", 12}}});
        QCOMPARE(larger.strata.at(1).patients, sample.strata[1].patients);
        QVERIFY(std::ranges::equal(sample.strata[2].patients, std::span(larger.strata.at(2).patients).first(6)));
        QVERIFY(planSample(*fixture.project, data, {.seed = 2, .intervalWidth = 0.6}).strata.at(2).patients !=
                sample.strata[2].patients);

        removeSample(*fixture.project, "test");
        QVERIFY(fixture.project->loadLockedDocumentIds().empty() && loadSamples(*fixture.project).empty());
    }

    void testShuffleGivesEveryPatientTheSameProbability()
    {
        QMap<PatientKey, int> firstCounts;
        for (quint64 seed = 0; seed < 2000; ++seed) {
            std::vector<PatientKey> patients{"1", "2", "3", "4", "5"};
            shufflePatients(patients, seed);
            ++firstCounts[patients.front()];
        }
        QCOMPARE(firstCounts.size(), 5);
        for (const int count : std::as_const(firstCounts))
            QVERIFY(std::abs(count - 400) < 72); // Four standard deviations.
    }

    void testLockExtendsToCopiesAndLaterDocumentsOfThePatient()
    {
        const StudyFixture fixture({{"a", "1", "", "Has gout."}});
        fixture.drawSample({.name = "test"});
        const QString path = writeStudyDocuments(
            fixture.directory, {{"b", "1", "", "Later note."}, {"c", "2", "", "Has gout."}, {"d", "3", "", "Other."}});
        importDocuments(*fixture.project, {{path, {}}});
        QCOMPARE(fixture.project->loadLockedDocumentIds(), (std::set<DocumentId>{1, 2, 3}));
        QCOMPARE(loadSampleDocumentIds(*fixture.project, "test"), (std::set<DocumentId>{1, 2}));
        undo(*fixture.project);
        QCOMPARE(fixture.project->loadLockedDocumentIds(), std::set<DocumentId>{1});
    }

    void testPatientsThatTheModelWasTrainedOnAreLeftOut()
    {
        StudyFixture fixture({{"a", "1", "", "Has gout."}, {"b", "2", "", "The knee shows gout and pain."}});
        const Sample unlockedSample = fixture.drawSample({.name = "open", .isLocked = false});
        finishDocument(*fixture.project, 1);
        fixture.model = runTraining(*fixture.project, fixture.model, {})->version.model;
        const Sample sample = fixture.drawSample({.name = "test"});
        QCOMPARE(sample.listPatients(), std::vector<PatientKey>{"2"});
        QCOMPARE(sample.excludedPatientCount, 1);
        QCOMPARE(validateSample(*fixture.project, fixture.loadData(), unlockedSample).trainingPatientCount, 1);
    }
};

CATSCOPE_TEST(SamplingTest)
#include "sampling_test.moc"
