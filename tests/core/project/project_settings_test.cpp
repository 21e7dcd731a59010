#include "core/pack/pack_reader.h"
#include "core/project/concept_filter_input.h"
#include "core/project/versions.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class ProjectSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void testAddTaskSkipsEmptyAndDuplicateValues()
    {
        QList<MetaTask> tasks{{"Time", {"Past"}}};
        addTask(tasks, {"Time", {"", "Past", "Now"}});
        QCOMPARE(tasks, (QList<MetaTask>{{"Time", {"Past", "Now"}}}));
    }

    void testTypeFilterIsExpandedWithProjectModel()
    {
        ProjectFixture fixture;
        const QString packPath = fixture.directory.writeFile("pack.zip", readFileBytes(getTestPackPath()));
        const ModelPtr pack = readPack(packPath);
        setProjectPack(*fixture.project, *pack, pack->getVersion(), "pack");
        changeProjectSettings(*fixture.project, [](ProjectSettings &settings) { settings.filter.types = {"DRUG"}; });
        fixture.refreshSuggestions(pack, {{}, {"DRUG"}});
        fixture.runReviewAction(1, [&](const DocumentReview &review) {
            review.setVerdicts(fixture.loadAnnotations(1), Verdict::Correct);
            return review.setFinished(true);
        });
        const Collection collection = readAnnotations(fixture.path, {}).collections.at(0);
        QVERIFY(collection.cuis.contains("EX027") && !collection.cuis.contains("EX033"));
        QCOMPARE(collection.cuis.filter("TYPE_ID:"), QStringList());
        QVERIFY(collection.documents.at(0).isComplete);
        const QByteArray report = runCli({"evaluate", "-m", packPath, "--gold", fixture.path}).standardOutput;
        QVERIFY2(report.contains("\"precision\": 1,") && !report.contains("EX033"), report);

        // Without the pack the filter's concepts are unknown, so unannotated text must not count as reviewed.
        QFile::remove(packPath);
        QVERIFY(!readAnnotations(fixture.path, {}).collections.at(0).documents.at(0).isComplete);
    }

    void testFilterEntriesAreResolvedOrRefused()
    {
        const Model *model = getTestModel().get();
        QCOMPARE(resolveFilterEntries({"fever", "ex027", "Morphine", "EX033", "OLD"}, {"OLD"}, model),
                 (QStringList{"EX033", "EX027", "EX003", "OLD"}));
        VERIFY_CONTAINS(captureErrorMessage([&] { resolveFilterEntries({"fever", "zzz"}, {}, model); }),
                        "“zzz” is neither");
        VERIFY_CONTAINS(captureErrorMessage([&] { resolveFilterEntries({"MS"}, {}, model); }),
                        "EX002 (Mitral stenosis)");
        VERIFY_CONTAINS(captureErrorMessage([&] { resolveFilterEntries({"fever"}, {}, nullptr); }),
                        "Open a model pack");
    }
};

CATSCOPE_TEST(ProjectSettingsTest)
#include "project_settings_test.moc"
