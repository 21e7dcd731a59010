#include "core/model/model_editor.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/project/versions.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void testDecisionsRecordUserAndTimeAndPersistAfterRelinking()
    {
        ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        const std::vector<ReviewAnnotation> decisions = fixture.project->loadDecisions(1);
        QCOMPARE(decisions.at(0).user, "ann");
        QVERIFY(std::abs(QDateTime::fromString(decisions[0].modifiedAt, Qt::ISODateWithMs)
                             .secsTo(QDateTime::currentDateTime())) < 600);
        fixture.refreshSuggestions(getTestModel(), {{}, {"DRUG"}});
        fixture.project.reset();
        fixture.project = Project::open(fixture.path);
        QVERIFY(fixture.project->loadDecisions(1) == decisions);
        QCOMPARE(fixture.project->loadLastLocation(), (DocumentLocation{1, decisions[0].span}));
        QCOMPARE(fixture.project->loadSuggestions(1).size(), 2U);
#ifdef Q_OS_UNIX // On Windows a file inherits the permissions of its directory.
        QCOMPARE(QFileInfo(fixture.path).permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
#endif
    }

    void testFullDiskPreservesEarlierDecisions()
    {
        NEEDS_FULL_DISK();
        ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        const QString errorMessage = captureErrorMessage([&] {
            const FullDiskSimulator fullDisk(0);
            fixture.recordVerdict(1, 1, Verdict::Correct);
        });
        VERIFY_CONTAINS(errorMessage, "disk is full");
        fixture.recordVerdict(1, 2, Verdict::Correct);
        QCOMPARE(fixture.project->loadDecisions(1).size(), 2U);
    }

    void testOpenRejectsInvalidProjectFiles()
    {
        ProjectFixture fixture;
        VERIFY_CONTAINS(captureErrorMessage([&] { Project::open(fixture.path); }), "already open");
        VERIFY_CONTAINS(captureErrorMessage([&] { Project::create(fixture.path); }), "already exists");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            Project::open(fixture.directory.writeFile(
                                "x.catscope", "not a database, but long enough to be read as one"));
                        }),
                        "not a Catscope project");

        fixture.recordVerdict(1, 0, Verdict::Correct);
        fixture.recordVerdict(1, 2, Verdict::Correct);
        fixture.project->getDatabase().execute("PRAGMA user_version = 3");
        VERIFY_CONTAINS(captureErrorMessage([&] { Project::openForReading(fixture.path); }), "newer Catscope");
        fixture.project->getDatabase().execute("PRAGMA user_version = 2");
        fixture.project.reset();
        const QByteArray originalBytes = readFileBytes(fixture.path);
        QFile::setPermissions(fixture.path, QFile::ReadOwner);
        VERIFY_CONTAINS(captureErrorMessage([&] { Project::open(fixture.path); }), "read-only");
        QCOMPARE(readAnnotations(fixture.path, {}).getDocumentPointers().at(0)->annotations.size(), 2U);
        QCOMPARE(readFileBytes(fixture.path), originalBytes);
    }

    void testAllDocumentFieldsAreStored()
    {
        Document document = makeAnnotatedDocument(QString(QChar(0xFEFF)) + "a" + QChar(0) + "b", "left and right knee",
                                                  {{"left and right knee", "A", Verdict::Correct}});
        document.patientId = "007";
        document.date = "2020-02-29";
        document.columns = {{"ward", "4 West"}};
        document.annotations[0].fragments = {{0, 4}, {15, 19}};
        document.annotations[0].suggestedMetaAnnotations = {{"Negation", "Negated"}};
        const auto project = Project::createInMemory();
        const Database &database = project->getDatabase();
        importBatch(*project, [&](qint64 batchId) {
            database.runTransaction([&] {
                storeDocumentReview(document, insertDocumentText(database, batchId, document), firstAnnotatorId,
                                    [&](const StoredRow &row) { return insertRow(database, row); });
            });
            return u"import"_s;
        });
        QVERIFY(exportAllDocuments(*project).at(0) == document);
    }

    void testReadRejectsOutOfBoundsSpan()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        ReviewAnnotation decision = fixture.project->loadDecisions(1).at(0);
        decision.span.end = 100000;
        Edit::run(*fixture.project, "invalid", {}, [&](Edit &edit) { edit.putDecision(1, decision); });
        VERIFY_CONTAINS(captureErrorMessage([&] { readAnnotations(fixture.path, {}); }), "lies outside its document");
    }

    void testModelVersionsSurviveSavingOverPack()
    {
        const ProjectFixture fixture;
        const QString packPath = fixture.directory.writeFile("pack.zip", readFileBytes(getTestPackPath()));
        const ModelPtr pack = readPack(packPath);
        ModelEditor editor(*pack);
        editor.addType("NEW", "A new type");
        const ModelPtr version = editor.commit("Added a type");
        commitModelVersion(*fixture.project, *version, *pack);
        for (const char *type : {"EX001=ONE", "EX001=TWO"})
            QCOMPARE(runCli({"types", "-m", packPath, "--descendants", type, "-o", packPath}).exitCode, 0);
        QVERIFY(readPack(packPath)->getSource().fingerprint != pack->getSource().fingerprint);
        const ModelPtr reloadedVersion = loadProjectModel(*fixture.project);
        QVERIFY(reloadedVersion);
        QCOMPARE(reloadedVersion->getVersion(), version->getVersion());
        QCOMPARE(reloadedVersion->getTitle(), "pack");
        writePack(*version, fixture.directory.filePath("saved.zip")); // It was loaded before its pack was replaced.
        QVERIFY(readPack(fixture.directory.filePath("saved.zip"))->findType("NEW") != noId);
    }
};

CATSCOPE_TEST(ProjectFileTest)
#include "project_file_test.moc"
