#include "core/project/backups.h"
#include "core/project/recovery.h"
#include "core/project/versions.h"
#include "core/study/adjudication.h"
#include "core/study/work_files.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

class WorkFilesTest : public QObject {
    Q_OBJECT

    struct WorkFileFixture : StudyFixture {
        WorkFileFixture(int patientCount, const WorkFileOptions &options) : StudyFixture(createCohortRows(patientCount))
        {
            const Sample sample = drawSample({.name = "Test/1"});
            const StudyData data = loadData();
            assignments = planAssignments(data, sample, options);
            writeWorkFiles(*project, data, assignments, directory.path());
        }
        QString getFilePath(std::size_t index) const { return directory.filePath(assignments.at(index).fileName); }
        /// Finishes the document of the first work file that has "gout".
        void reviewWorkFile(Verdict verdict) const { finishDocument(*Project::open(getFilePath(0)), 1, verdict); }
        Verdict loadMergedVerdict() const
        {
            return project->loadLayerDecisions(1, findAnnotatorId(*project, assignments[0].annotator)).at(0).verdict;
        }

        std::vector<Assignment> assignments;
    };

private slots:
    void testAssignmentsOverlapAndSurviveEnlargement()
    {
        const StudyFixture fixture(createCohortRows(40));
        const StudyData data = fixture.loadData();
        const auto planForWidth = [&](double width) {
            return planAssignments(data, planSample(*fixture.project, data, {.intervalWidth = width}),
                                   {{"bob", "Bob", "cy"}, 0.25});
        };
        const std::vector<Assignment> assignments = planForWidth(0.2);
        QVERIFY(assignments[0].fileName.compare(assignments[1].fileName, Qt::CaseInsensitive) != 0);
        QMap<PatientKey, int> annotatorCounts;
        for (std::size_t index = 0; index < assignments.size(); ++index) {
            QCOMPARE(assignments[index].patients.size(), 20U);
            for (const PatientKey &patient : assignments[index].patients)
                ++annotatorCounts[patient];
            const Assignment smallerAssignment = planForWidth(0.6).at(index);
            for (const PatientKey &patient : smallerAssignment.patients)
                QCOMPARE(std::ranges::count(assignments[index].patients, patient), 1);
        }
        QCOMPARE((QList{annotatorCounts.values().count(1), annotatorCounts.values().count(3)}),
                 (QList<qsizetype>{30, 10}));
    }

    void testFileHasNoByteOfAnotherDocumentOrOfTheModelsAnswer()
    {
        const WorkFileFixture fixture(12, {{"bob", "cy"}, 0});
        const QByteArray bytes = readFileBytes(fixture.getFilePath(0));
        for (const QStringList &row : createCohortRows(12)) {
            const bool isAssigned = std::ranges::count(fixture.assignments[0].patients, row[1]) == 1;
            QCOMPARE(bytes.contains("Marker" + row[0].toUtf8()), isAssigned);
            QCOMPARE(bytes.contains('"' + row[1].toUtf8() + '"'), isAssigned);
        }
        QVERIFY(!bytes.contains("Flagged") && !bytes.contains(getTestPackPath().toUtf8()));
        const auto workFile = Project::openForReading(fixture.getFilePath(0));
        QCOMPARE(workFile->getDatabase().queryScalar("SELECT count(*) FROM suggestions").toInt(), 0);
        QCOMPARE(workFile->getDatabase().queryScalar("PRAGMA freelist_count").toInt(), 0);
    }

    void testFileOpensAloneInAnotherDirectory()
    {
        const WorkFileFixture fixture(1, {{"bob"}, 0, false});
        const TemporaryDirectory directory;
        const auto workFile = Project::open(directory.writeFile("w.catscope", readFileBytes(fixture.getFilePath(0))));
        verifyProject(*workFile);
        QCOMPARE(workFile->getUser(), "bob");
        QVERIFY(!findNextUndo(*workFile));
        QCOMPARE(workFile->loadLockedDocumentIds().size(), 2U);
        const ModelPtr model = loadProjectModel(*workFile);
        QVERIFY(model && model->findConcept(u"EX033"_s) == noId);
        QCOMPARE(getConceptName(model.get(), "EX025"), "Gout");
        QVERIFY(!SuggestionGenerator(model, workFile->loadSettings().filter).isStale(*workFile, 1));
        QCOMPARE(workFile->loadSuggestions(1).at(0).cui, "EX025");
        finishDocument(*workFile, 2);
        QCOMPARE(loadAnnotatorProgress(*workFile).at(0).finishedDocumentCount, 1);
    }

    void testRecoveredFileKeepsItsPackAndCanBeMerged()
    {
        const WorkFileFixture fixture(1, {{"bob"}, 0, false});
        fixture.reviewWorkFile(Verdict::Incorrect);
        const TemporaryDirectory directory;
        const QString path = directory.writeFile("w.catscope", readFileBytes(fixture.getFilePath(0)));
        recoverReadableRows(path);
        QVERIFY(loadProjectModel(*Project::open(path)));
        mergeWorkFile(*fixture.project, path);
        QCOMPARE(fixture.loadMergedVerdict(), Verdict::Incorrect);
    }

    void testExistingFileIsNeverReplaced()
    {
        const WorkFileFixture fixture(1, {{"bob", "cy"}, 1});
        QVERIFY(QFile::remove(fixture.getFilePath(0)));
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            writeWorkFiles(*fixture.project, fixture.loadData(), fixture.assignments,
                                           fixture.directory.path());
                        }),
                        "already exists");
        QVERIFY(!QFile::exists(fixture.getFilePath(0)) && QFile::exists(fixture.getFilePath(1)));
    }

    void testMergeIsIdempotentAndKeepsAnnotatorsApart()
    {
        const WorkFileFixture fixture(1, {{"bob", "ann"}, 1, false});
        const Project &project = *fixture.project;
        for (const std::size_t index : {0U, 1U}) {
            {
                const auto workFile = Project::open(fixture.getFilePath(index));
                finishDocument(*workFile, 1, index == 0 ? Verdict::Correct : Verdict::Incorrect);
                for (const ConceptSet &set : loadStudyDefinition(*workFile).conceptSets)
                    answerPatientQuestion(*workFile, "p0", set, PatientAnswer::Yes);
            }
            const MergeResult result = mergeWorkFile(project, fixture.getFilePath(index));
            QCOMPARE((QList{result.changedDocumentCount, result.changedPatientCount}), (QList<qint64>{1, 1}));
            const std::size_t historySize = loadHistory(project).size();
            QVERIFY(mergeWorkFile(project, fixture.getFilePath(index)).conflicts.empty());
            QCOMPARE(loadHistory(project).size(), historySize);
            const AnnotatorProgress progress = loadAnnotatorProgress(project).at(index);
            QCOMPARE((QList{progress.finishedDocumentCount, progress.answeredPatientCount}), (QList<qint64>{1, 1}));
        }
        QCOMPARE(measureProjectAgreement(project).openDisagreements.size(), 1U);
        QVERIFY(project.findDocumentSummary(1).value().isFinished);
        verifyProject(project);
    }

    void testOlderCopyDoesNotReplaceNewerWork()
    {
        const WorkFileFixture fixture(1, {{"bob"}, 0, false});
        const QString emptyCopy = fixture.directory.writeFile("empty.catscope", readFileBytes(fixture.getFilePath(0)));
        fixture.reviewWorkFile(Verdict::Correct);
        const QString olderCopy = fixture.directory.writeFile("old.catscope", readFileBytes(fixture.getFilePath(0)));
        mergeWorkFile(*fixture.project, olderCopy);
        fixture.reviewWorkFile(Verdict::Incorrect);
        QCOMPARE(mergeWorkFile(*fixture.project, fixture.getFilePath(0)).changedDocumentCount, 1);
        QCOMPARE(mergeWorkFile(*fixture.project, olderCopy).conflicts.size(), 1U);
        QVERIFY(mergeWorkFile(*fixture.project, emptyCopy, ConflictPolicy::UseWorkFile).conflicts.empty());
        QCOMPARE(fixture.loadMergedVerdict(), Verdict::Incorrect);
    }

    void testChangeOnBothSidesIsAConflict()
    {
        const WorkFileFixture fixture(1, {{"ann"}, 0, false});
        fixture.reviewWorkFile(Verdict::Correct);
        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        QCOMPARE(mergeWorkFile(*fixture.project, fixture.getFilePath(0)).conflicts.at(0).documentId, 1);
        QCOMPARE(fixture.loadMergedVerdict(), Verdict::Incorrect);
        mergeWorkFile(*fixture.project, fixture.getFilePath(0), ConflictPolicy::UseWorkFile);
        QCOMPARE(fixture.loadMergedVerdict(), Verdict::Correct);

        fixture.recordVerdict(1, 0, Verdict::Irrelevant);
        QVERIFY(mergeWorkFile(*fixture.project, fixture.getFilePath(0)).conflicts.empty());
        QCOMPARE(fixture.loadMergedVerdict(), Verdict::Irrelevant);
    }

    void testForeignFilesAreRejected()
    {
        const WorkFileFixture fixture(1, {{"bob"}});
        const ProjectFixture other;
        VERIFY_CONTAINS(captureErrorMessage([&] { mergeWorkFile(*other.project, fixture.getFilePath(0)); }),
                        "another project");
        VERIFY_CONTAINS(captureErrorMessage([&] { mergeWorkFile(*fixture.project, other.path); }), "not a work file");
        {
            const auto workFile = Project::open(fixture.getFilePath(0));
            selectAnnotator(*workFile, "dee");
            answerPatientQuestion(*workFile, "p0", loadStudyDefinition(*workFile).conceptSets[0], PatientAnswer::No);
        }
        VERIFY_CONTAINS(captureErrorMessage([&] { mergeWorkFile(*fixture.project, fixture.getFilePath(0)); }),
                        "also has decisions of dee");
    }
};

CATSCOPE_TEST(WorkFilesTest)
#include "work_files_test.moc"
