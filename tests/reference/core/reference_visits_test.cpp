#include "core/base/json.h"
#include "core/medication/code_hierarchies.h"
#include "core/medication/visit_source.h"
#include "core/neural/neural.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class ReferenceVisitsTest : public QObject {
    Q_OBJECT

    static QList<int> readCohortCounts(const QString &directory)
    {
        const QJsonValue json =
            parseJson(runCli({"medication", "info", "--visits", getReferenceDataPath(directory)}).standardOutput);
        QList<int> counts;
        for (const char *key : {"patients", "patients_with_several_visits", "visits", "diagnosis_codes",
                                "diagnosis_uses", "drug_codes", "drug_uses"})
            counts.append(json[key].toInt());
        return counts;
    }

private slots:
    // The expected counts were computed with Python's csv module.
    void testCohortCountsMatchReference()
    {
        QCOMPARE(readCohortCounts("visits/mimic3-demo"), QList<int>({100, 14, 129, 581, 1761, 995, 4816}));
        QCOMPARE(readCohortCounts("visits/synthea"), QList<int>({9194, 7168, 31139, 119, 24065, 110, 22408}));
    }

    void testTrainingOnMimicDemoExceedsChance()
    {
        if (!neural::isAvailable())
            QSKIP("The neural module is not built");
        const TemporaryDirectory directory;
        const test::CliResult result =
            runCli({"medication", "train", "--visits", getReferenceDataPath("visits/mimic3-demo"), "--rounds", "1",
                    "--epochs", "2", "--threads", "1", "-o", directory.filePath("m.safetensors")});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        // A random ranking scores about 0.04.
        QVERIFY(parseJson(result.standardOutput)["scores"][0]["pr_auc"].toDouble() > 0.1);
    }

    void testIcd9BlocksMatchOfficialHierarchy()
    {
        TableReader table(getReferenceDataPath("ontologies/icd9cm_hierarchy.csv.gz"), {"code"});
        QSet<QString> blocks;
        QSet<std::pair<QString, QString>> pairs;
        QSet<QString> officialBlocks;
        while (const auto row = table.readRow()) {
            const QStringList ancestors = medication::getIcd9Ancestors(getTrimmedCell(*row, 0));
            QVERIFY2(ancestors.size() >= 2, row->cells[0].c_str());
            const QString name = getTrimmedCell(*row, 6) + getTrimmedCell(*row, 7);
            blocks << ancestors[ancestors.size() - 2];
            officialBlocks << name;
            pairs << std::pair(ancestors[ancestors.size() - 2], name);
        }
        QCOMPARE(pairs.size(), blocks.size());
        QCOMPARE(blocks.size(), 162);
    }
};

CATSCOPE_TEST(ReferenceVisitsTest)
#include "reference_visits_test.moc"
