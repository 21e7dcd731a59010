#include "core/project/recovery.h"
#include "core/project/schema.h"
#include "core/project/versions.h"
#include "core/relations/stored_extraction_config.h"
#include "core/study/adjudication.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

/// release-0.2.0/review.catscope was written by that release, with the pack of release-0.1.0. It has a propagation, a
/// second annotator, three adjudications and two undone actions. undo-states.txt has what that release showed after
/// redoing everything, and then after each undo.
class ProjectMigrationTest : public QObject {
    Q_OBJECT

    static QString copyStoredProject(const TemporaryDirectory &directory, const QString &release = "release-0.2.0")
    {
        directory.writeFile("pack.zip", readFileBytes(getTestDataPath("release-0.1.0/pack.zip")));
        return directory.writeFile("review.catscope", readFileBytes(getTestDataPath(release + "/review.catscope")));
    }

    static QString formatState(const Project &project)
    {
        QStringList parts;
        for (const DocumentSummary &summary : project.loadDocumentSummaries()) {
            parts.append(summary.name + (summary.isFinished ? "!" : ":"));
            for (const ReviewAnnotation &decision : mergeAnnotations(project.loadDecisions(summary.id), {})) {
                const QStringList fields{QString::number(decision.span.start), decision.cui,
                                         QString::number(int(decision.verdict)), decision.comment};
                parts.append((fields + decision.metaAnnotations.values()).join(','));
            }
            if (!project.loadRelations(summary.id).empty())
                parts.append("related");
        }
        parts << project.loadSettings().model.version.left(4)
              << QString::number(relations::loadVerdicts(project).size());
        return parts.join(' ').simplified();
    }

    static QStringList readExpectedStates()
    {
        return QString::fromUtf8(readFileBytes(getTestDataPath("release-0.2.0/undo-states.txt")))
            .remove('\r')
            .trimmed()
            .split('\n');
    }

private slots:
    void testUndoAndRedoMatchRelease020()
    {
        const TemporaryDirectory directory;
        const auto project = Project::open(copyStoredProject(directory));
        const QStringList expectedStates = readExpectedStates();
        QCOMPARE(project->getUser(), "ann");
        QCOMPARE(loadHistory(*project).size(), 26U);
        QCOMPARE(formatState(*project), expectedStates.at(2));
        redo(*project);
        redo(*project);
        for (const QString &expected : expectedStates) {
            QCOMPARE(formatState(*project), expected);
            undo(*project);
        }
        QVERIFY(!findNextUndo(*project));
        for (qsizetype index = expectedStates.size() - 2; index >= 0; --index) {
            redo(*project);
            QCOMPARE(formatState(*project), expectedStates[index]);
        }
        verifyProject(*project);
    }

    void testMigrationSeparatesLayers()
    {
        const TemporaryDirectory directory;
        const auto project = Project::open(copyStoredProject(directory));
        QVERIFY(std::ranges::all_of(project->loadDecisions(2), &ReviewAnnotation::isPropagated));
        QCOMPARE(project->findDocumentSummary(2).value().decidedCount, 0);
        QCOMPARE(loadProjectModel(*project)->getTypes().back().name, "A new type");
        QVERIFY(relations::loadVerdicts(*project).at({"EX033", "causes", "EX001"}));

        // Release 0.2.0 overwrote two of ann's answers with bob's. They are restored, so agreement is as it was before.
        const ProjectAgreement adjudicated = measureProjectAgreement(*project);
        QCOMPARE(adjudicated.agreement.annotators, (QStringList{"ann", "bob"}));
        QCOMPARE(adjudicated.adjudicatedCount, 3);
        QCOMPARE(adjudicated.openDisagreements.size(), 1U);
        for (int count = 0; count < 4; ++count)
            undo(*project);
        const ProjectAgreement original = measureProjectAgreement(*project);
        QCOMPARE(original.adjudicatedCount, 0);
        QCOMPARE(adjudicated.agreement.toJson(), original.agreement.toJson());
        QCOMPARE(original.agreement.spans.alpha.itemCount, 5);
    }

    void testRelease010ProjectKeepsHistoryAndVersions()
    {
        const TemporaryDirectory directory;
        const auto project = Project::open(copyStoredProject(directory, "release-0.1.0"));
        QCOMPARE(project->getUser(), "reviewer");
        QCOMPARE(loadHistory(*project).size(), 4U);
        QCOMPARE(annotateText(*loadProjectModel(*project), "a tummy bug"), QStringList{"tummy bug=EX022"});
        undo(*project);
        QCOMPARE(annotateText(*loadProjectModel(*project), "a tummy bug"), QStringList());
        undo(*project);
        QVERIFY(project->loadDecisions(1).empty());
        redo(*project);
        QCOMPARE(project->loadDecisions(1).at(0).cui, "EX022");
    }

    void testReadingLeavesOldFileUnchangedAndOpeningKeepsIt()
    {
        const TemporaryDirectory directory;
        const QString path = copyStoredProject(directory);
        const QByteArray bytes = readFileBytes(path);
        QCOMPARE(runCli({"convert", path, "--to", "trainer", "-o", "-"}).exitCode, 0);
        const std::vector<Document> documents = exportAllDocuments(*Project::openForReading(path));
        QCOMPARE(readFileBytes(path), bytes);
        QCOMPARE(QDir(directory.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"pack.zip", "review.catscope"}));

        QVERIFY(exportAllDocuments(*Project::open(path)) == documents);
        QCOMPARE(readFormatVersion(Database(Database::createFileConnectionInfo(path))), 2);
        QCOMPARE(readFileBytes(listBackups(path).back().path), bytes);
    }

    void testFailedMigrationLeavesOldFileUnchanged()
    {
        NEEDS_FULL_DISK();
        const TemporaryDirectory directory;
        const QString path = copyStoredProject(directory);
        const QByteArray bytes = readFileBytes(path);
        {
            const FullDiskSimulator fullDisk(50000);
            VERIFY_CONTAINS(captureErrorMessage([&] { Project::open(path); }), "disk is full");
        }
        QCOMPARE(readFileBytes(path), bytes);
    }

    void testDamagedTextInFormat1IsDetectedAndSkippedByRecovery()
    {
        const TemporaryDirectory directory;
        const QString path = directory.writeFile(
            "review.catscope", readFileBytes(copyStoredProject(directory)).replace("Denies fever", "Admits fever"));
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, Project::open(path));
        QCOMPARE(recoverReadableRows(path).documentCount, 2);
        QCOMPARE(formatState(*Project::open(path)),
                 QString(readExpectedStates().at(2)).remove("second: 7,EX033,1, 24,EX033,1, "));
    }

    void testFingerprintOfPackWithSymlinkedDirectoryIsMigrated()
    {
#ifndef Q_OS_UNIX
        QSKIP("Creating symbolic links needs privileges on this system");
#endif
        const TemporaryDirectory directory;
        const QString path = copyStoredProject(directory);

        const QString oldFingerprint = PackFiles(directory.filePath("pack.zip")).computeFingerprint();
        // The project then refers to a directory with the same members, plus some that 0.2.0 did not count.
        QVERIFY(QFile::rename(directory.filePath("pack.zip"), directory.filePath("source.zip")));
        const PackFiles sourceFiles(directory.filePath("source.zip"));
        for (const QString &member : sourceFiles.listMembers()) {
            QDir().mkpath(QFileInfo(directory.filePath("pack.zip/" + member)).path());
            directory.writeFile("pack.zip/" + member, sourceFiles.read(member));
        }
        QDir().mkpath(directory.filePath("elsewhere"));
        directory.writeFile("elsewhere/file", "content");
        QVERIFY(QFile::link(directory.filePath("elsewhere"), directory.filePath("pack.zip/linked")));

        const auto project = Project::open(path);
        QVERIFY(project->loadSettings().model.fingerprint != oldFingerprint);
        const ModelPtr model = loadProjectModel(*project);
        QVERIFY(model);
        QCOMPARE(model->getTypes().back().name, "A new type");
        QCOMPARE(loadStoredVersions(*project).size(), 1U);
        while (project->loadSettings().model.version == model->getVersion())
            undo(*project);
        QCOMPARE(loadProjectModel(*project)->getVersion(), model->getSource().fingerprint);
    }
};

CATSCOPE_TEST(ProjectMigrationTest)
#include "project_migration_test.moc"
