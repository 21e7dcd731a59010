#include "core/project/annotators.h"
#include "core/project/recovery.h"
#include "tests/support/core/project_fixture.h"

#include <QRandomGenerator>

using namespace catscope;
using namespace catscope::test;

class ProjectDamageTest : public QObject {
    Q_OBJECT

    /// Gives the project rows in every table that an export reads, then closes it.
    static void reviewAndClose(ProjectFixture &fixture)
    {
        for (const char *annotator : {"bob", "ann"}) {
            selectAnnotator(*fixture.project, annotator);
            for (const DocumentId id : {1, 2}) {
                fixture.recordVerdict(id, 0, Verdict::Correct);
                fixture.runReviewAction(id, [&](const DocumentReview &review) {
                    review.setMetaAnnotation(fixture.loadAnnotations(id).at(1), "Negation", annotator);
                    review.addRelation(fixture.loadAnnotations(id).at(0), fixture.loadAnnotations(id).at(1), "causes");
                    return review.setFinished(id == 1);
                });
            }
        }
        const ReviewAnnotation decision = fixture.loadAnnotations(2).at(0);
        adjudicateSpan(*fixture.project, {2, decision.span}, {applyConcept(decision, "EX002")}, "adjudicated");
        fixture.project.reset();
    }

    static auto readContent(const QString &path)
    {
        const auto project = Project::openForReading(path);
        std::vector<Document> documents = exportAllDocuments(*project);
        for (const ProjectAnnotator &annotator : loadAnnotators(*project)) {
            for (const DocumentId id : {1, 2})
                documents.push_back(project->loadAnnotatorDocument({.id = id, .name = annotator.name}, annotator.id));
        }
        return std::pair(documents, project->loadSettings());
    }

    static void flipBit(const QString &path, qint64 offset, int bit)
    {
        QFile file(path);
        char byte = 0;
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset) && file.getChar(&byte) && file.seek(offset) &&
                file.putChar(char(byte ^ (1 << bit))));
    }

    static QStringList listFiles(const QString &directory)
    {
        return QDir(directory).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void testBitFlipsNeverChangeContentSilently()
    {
        const TemporaryDirectory directory;
        ProjectFixture fixture(directory.writeFile(
            "n.csv",
            "name,text\na,Fever and murmur. On warfarin.\nb,MS with numbness and fever.\nc,Morphine given.\n"));
        reviewAndClose(fixture);
        const auto expected = readContent(fixture.path);
        // Most of a small file is free space, so only bytes that are in use are chosen.
        const QByteArray bytes = readFileBytes(fixture.path);
        QList<qint64> offsets;
        for (qint64 offset = 1; offset + 1 < bytes.size(); ++offset) {
            if (bytes[offset - 1] != 0 || bytes[offset] != 0 || bytes[offset + 1] != 0)
                offsets.append(offset);
        }
        QRandomGenerator random(17);
        int detectedCount = 0;
        for (int flip = 0; flip < 2000; ++flip) {
            const qint64 offset = offsets[random.bounded(int(offsets.size()))];
            const int bit = random.bounded(8);
            flipBit(fixture.path, offset, bit);
            try {
                QVERIFY2(readContent(fixture.path) == expected, qPrintable(u"bit %1 at %2"_s.arg(bit).arg(offset)));
            } catch (const Error &) {
                ++detectedCount;
            }
            flipBit(fixture.path, offset, bit);
        }
        qInfo("%d flips were detected; the others changed nothing that was read", detectedCount);
        QVERIFY(detectedCount > 200);
        QCOMPARE(readFileBytes(fixture.path), bytes);
    }

    void testMissingRowIsDetected_data()
    {
        QTest::addColumn<QString>("table");
        for (const char *table : {"documents", "texts", "imports", "decisions", "relations", "completions",
                                  "adjudications", "annotators", "active_annotator", "suggestions"})
            QTest::newRow(table) << table;
    }

    void testMissingRowIsDetected()
    {
        QFETCH(QString, table);
        ProjectFixture fixture;
        reviewAndClose(fixture);
        Database(Database::createFileConnectionInfo(fixture.path))
            .execute(table == "suggestions" ? u"DELETE FROM suggestions WHERE cui = 'EX033'"_s
                                            : u"DELETE FROM %1 WHERE rowid = (SELECT max(rowid) FROM %1)"_s.arg(table));
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, readContent(fixture.path));
    }

    void testDamagedUndoLogIsNotReplayed()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        fixture.project->getDatabase().execute("UPDATE changes SET before = replace(before, 'EX', 'EY')");
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, undo(*fixture.project));
        QCOMPARE(fixture.project->loadDecisions(1).at(0).verdict, Verdict::Incorrect);
    }

    void testBackupsRotateAndAreOwnerOnly()
    {
        const ProjectFixture fixture;
        updateBackups(*fixture.project);
        const QString firstPath = listBackups(fixture.path).at(0).path;
        const QDir backupDirectory = QFileInfo(firstPath).dir();
        for (const char *time :
             {"20200101-090000", "20200102-090000", "20200103-090000", "20200104-090000", "20200104-100000"})
            QVERIFY(QFile::copy(firstPath, backupDirectory.filePath(u"%1-000-r0.catscope"_s.arg(time))));
        for (std::size_t index = 0; index < 4; ++index) {
            fixture.recordVerdict(1, index, Verdict::Correct);
            updateBackups(*fixture.project);
        }
        QVERIFY(!createBackupIfChanged(*fixture.project));
        const std::vector<ProjectBackup> backups = listBackups(fixture.path);
        QCOMPARE(Project::openForReading(backups.at(0).path)->loadDecisions(1).size(), 4U);
        QCOMPARE(Project::openForReading(backups.at(2).path)->loadDecisions(1).size(), 2U);
        QVERIFY(backups.size() <= 6);
        QCOMPARE(listFiles(backupDirectory.path()).size(), qsizetype(backups.size()));
        QCOMPARE(listFiles(backupDirectory.path()).filter("20200104"), QStringList{"20200104-100000-000-r0.catscope"});
#ifdef Q_OS_UNIX
        for (const QString &path : {backups.front().path, backupDirectory.path()})
            QCOMPARE(QFileInfo(path).permissions() & (QFile::ReadGroup | QFile::ReadOther | QFile::ExeOther),
                     QFile::Permissions());
#endif
    }

    void testDamagedProjectDoesNotReplaceBackups()
    {
        const ProjectFixture fixture;
        updateBackups(*fixture.project);
        fixture.project->getDatabase().execute("UPDATE texts SET utf8 = 'changed' WHERE id = 5");
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, updateBackups(*fixture.project));
        fixture.recordVerdict(1, 0, Verdict::Correct);
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, updateBackups(*fixture.project));
        QCOMPARE(listBackups(fixture.path).size(), 1U);
    }

    void testTruncatedProjectIsRestoredFromAutomaticBackup()
    {
        ProjectFixture fixture;
        reviewAndClose(fixture);
        const auto expected = readContent(fixture.path);
        QVERIFY(QFile::resize(fixture.path, QFileInfo(fixture.path).size() - 4096));
        const QByteArray damagedBytes = readFileBytes(fixture.path);
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, Project::open(fixture.path));
        const QString backupPath = listBackups(fixture.path).at(0).path;
        restoreBackup(fixture.path, backupPath);
        QVERIFY(readContent(fixture.path) == expected);
        QVERIFY(findNextUndo(*Project::open(fixture.path)));
        QCOMPARE(readFileBytes(QFileInfo(backupPath).dir().entryInfoList({"damaged-*"}).at(0).filePath()),
                 damagedBytes);
    }

    void testRecoveryKeepsIntactRowsAndReopensAffectedDocuments()
    {
        ProjectFixture fixture;
        reviewAndClose(fixture);
        const std::vector<ReviewAnnotation> expectedDecisions = Project::openForReading(fixture.path)->loadDecisions(2);
        {
            const Database database(Database::createFileConnectionInfo(fixture.path));
            database.execute("UPDATE texts SET utf8 = 'changed' WHERE id = 4");
            database.execute(
                "UPDATE decisions SET verdict = 2 WHERE id = (SELECT max(id) FROM decisions WHERE document = 1)");
            database.execute("DELETE FROM imports");
            database.execute("UPDATE documents SET name = 'changed' WHERE id = 2");
        }
        const RecoveryReport report = recoverReadableRows(fixture.path);
        VERIFY_CONTAINS(report.formatSummary(),
                        "Documents recovered: 4. Decisions recovered: 8. Documents lost: 1. Decisions lost: 1.");
        QCOMPARE(report.reopenedDocumentCount, 1);
        QCOMPARE(report.renamedDocumentCount, 1);
        fixture.reopen();
        verifyProject(*fixture.project);
        QCOMPARE(fixture.project->getUser(), "ann");
        QCOMPARE(fixture.project->loadDocumentSummaries().size(), 4U);
        QVERIFY(fixture.project->loadDecisions(2) == expectedDecisions);
        QCOMPARE(fixture.project->loadDecisions(1).size(), 1U);
        QVERIFY(!fixture.project->findDocumentSummary(1).value().isFinished && !findNextUndo(*fixture.project));
        fixture.refreshSuggestions(getTestModel());
        fixture.recordVerdict(3, 0, Verdict::Correct);
    }

    void testRecoverySkipsUnreadablePages()
    {
        QByteArray table = "name,text\n";
        for (int index = 0; index < 100; ++index)
            table += u"n%1,Text number %1 %2\n"_s.arg(index).arg(u"word "_s.repeated(100)).toUtf8();
        const TemporaryDirectory directory;
        ProjectFixture fixture(directory.writeFile("n.csv", table));
        const std::vector<Document> originals = exportAllDocuments(*fixture.project);
        fixture.project.reset();
        QByteArray bytes = readFileBytes(fixture.path);
        bytes.replace(bytes.indexOf("Text number 50 ") / 4096 * 4096, 4096, QByteArray(4096, '\xff'));
        bytes.chop(4096);
        const QString path = directory.writeFile("damaged.catscope", bytes);

        const RecoveryReport report = recoverReadableRows(path);
        QCOMPARE(report.documentCount + report.lostDocumentCount, 100);
        QVERIFY2(report.lostDocumentCount > 0 && report.lostDocumentCount <= 14, qPrintable(report.formatSummary()));
        const auto project = Project::open(path);
        for (const DocumentSummary &summary : project->loadDocumentSummaries())
            QCOMPARE(project->loadText(summary.id), originals.at(std::size_t(summary.id - 1)).text);
    }

    void testFailedRecoveryLeavesFileUnchanged()
    {
        const TemporaryDirectory directory;
        const QByteArray bytes(8192, 'x');
        const QString path = directory.writeFile("p.catscope", bytes);
        VERIFY_CONTAINS(captureErrorMessage([&] { recoverReadableRows(path); }), "no readable document");
        QVERIFY_THROWS_EXCEPTION(ProjectDamagedError, restoreBackup(path, directory.writeFile("b.catscope", bytes)));
        QCOMPARE(readFileBytes(path), bytes);
    }

    void testReadingAfterCrashRollsBackOnlyACopy()
    {
        const ProjectFixture fixture;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        const TemporaryDirectory directory;
        const Database &database = fixture.project->getDatabase();
        database.execute("PRAGMA cache_size = 1"); // Writes uncommitted pages to the file.
        database.runTransaction([&] {
            database.execute("DELETE FROM decisions");
            database.execute("UPDATE texts SET utf8 = zeroblob(100000)");
            for (const QString &suffix : QStringList{"", "-journal"})
                directory.writeFile("p.catscope" + suffix, readFileBytes(fixture.path + suffix));
        });
        const QString path = directory.filePath("p.catscope");
        const QByteArray bytes = readFileBytes(path);
        QVERIFY(bytes.size() > 400000);
        QCOMPARE(readAnnotations(path, {}).getDocumentPointers().at(0)->annotations.size(), 1U);
        QCOMPARE(readFileBytes(path), bytes);
        QCOMPARE(listFiles(directory.path()), (QStringList{"p.catscope", "p.catscope-journal"}));

        // No copy is on disk while the project is open, so none outlives a killed process.
        const TemporaryDirectory temporaryRoot;
        const auto restoreVariable = qScopeGuard([oldValue = qgetenv("TMPDIR")] { qputenv("TMPDIR", oldValue); });
        qputenv("TMPDIR", QFile::encodeName(temporaryRoot.path()));
        const auto project = Project::openForReading(path);
        QVERIFY(QDir(temporaryRoot.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        verifyProject(*project);
    }

    void testCommitsSyncJournalDeletionAndDriveCache()
    {
        const ProjectFixture fixture;
        const Database otherConnection(fixture.project->getConnectionInfo());
        QCOMPARE(otherConnection.queryScalar("PRAGMA synchronous").toInt(), 3);
        QCOMPARE(otherConnection.queryScalar("PRAGMA fullfsync").toInt(), 1);
    }
};

CATSCOPE_TEST(ProjectDamageTest)
#include "project_damage_test.moc"
