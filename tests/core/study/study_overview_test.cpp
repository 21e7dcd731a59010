#include "core/study/study_overview.h"
#include "tests/support/core/test.h"

using namespace catscope;

class StudyOverviewTest : public QObject {
    Q_OBJECT

private slots:
    void testEnlargementMovesShareOfExhaustedStratum()
    {
        Sample sample;
        sample.strata = {{"flagged", {}, 12, 10, std::vector<PatientKey>(10)},
                         {{}, {}, 1000, 10, std::vector<PatientKey>(10)}};
        const auto getSampleSizes = [&](qint64 additionalPatientCount) {
            const SampleOptions options = enlargeSampleOptions(sample, additionalPatientCount);
            return QList<qint64>{options.sampleSizes.at("flagged"), options.sampleSizes.at({})};
        };
        QCOMPARE(getSampleSizes(0), (QList<qint64>{10, 10}));
        QCOMPARE(getSampleSizes(2), (QList<qint64>{11, 11}));
        QCOMPARE(getSampleSizes(100), (QList<qint64>{12, 108}));
        QCOMPARE(getSampleSizes(5000), (QList<qint64>{12, 1000}));
    }
};

CATSCOPE_TEST(StudyOverviewTest)
#include "study_overview_test.moc"
