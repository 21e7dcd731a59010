#include "core/project/annotators.h"
#include "core/project/backups.h"
#include "core/project/versions.h"
#include "tests/support/core/edge_case_document.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class DocumentImportTest : public QObject {
    Q_OBJECT

private slots:
    void testImportIsAtomicAndReportsDuplicates()
    {
        const ProjectFixture fixture;
        const QString documentsPath =
            fixture.directory.writeFile("n.csv", "name,text\n007,one\n007,one\n007,two\nNA,two\n");
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            importDocuments(*fixture.project,
                                            {{documentsPath, {}}, {fixture.directory.filePath("lost.txt"), {}}});
                        }),
                        "lost.txt");
        QCOMPARE(fixture.project->loadDocumentSummaries().size(), 5U);
        const ImportResult report = importDocuments(*fixture.project, {{documentsPath, {}}});
        QCOMPARE(report.documentCount, 3);
        QCOMPARE(report.warnings,
                 (QStringList{"“007” is there already, and was skipped.", "Two notes are called “007”; both were kept.",
                              "“NA” has the same text as “007”; both were kept."}));
    }

    void testUndoneImportIsErasedFromProjectFile()
    {
        ProjectFixture fixture;
        importDocument(*fixture.project, "wrong patient", "Secretname");
        updateBackups(*fixture.project);
        undo(*fixture.project);
        fixture.recordVerdict(1, 0, Verdict::Correct);
        fixture.project.reset();
        fixture.project = Project::open(fixture.path);
        QVERIFY(!readFileBytes(fixture.path).contains("Secretname"));
        QCOMPARE(listBackups(fixture.path).size(), 1U);
        QVERIFY(!readFileBytes(listBackups(fixture.path).front().path).contains("Secretname"));
        verifyProject(*fixture.project);
    }

    void testEdgeCaseDocumentRoundTripsThroughProject()
    {
        const TemporaryDirectory directory;
        const QString exportPath = writeTrainerExport(directory, {makeEdgeCaseDocument()});
        const ProjectFixture fixture(exportPath);
        QVERIFY(exportProject(*fixture.project, {}, nullptr).corpus.collections.front().documents ==
                readCorpus(exportPath).collections.front().documents);
    }

    void testImportResolvesIdsAndLeavesUnopenedTrainerDocumentsOpen()
    {
        const ProjectFixture fixture;
        setProjectPack(*fixture.project, *getTestModel(), getTestModel()->getVersion(), "pack");
        const QString path = fixture.directory.writeFile("trainer.json", R"({"projects": [{"documents": [
            {"name": "a", "text": "fever", "annotations": [{"start": 0, "end": 5, "cui": "ex033", "correct": true}]},
            {"name": "b", "text": "gout", "annotations": []}]}]})");
        const DocumentId id = importDocuments(*fixture.project, {{path, {}}}).firstDocumentId;
        QCOMPARE(fixture.project->loadDecisions(id).at(0).cui, "EX033");
        QVERIFY(fixture.project->findDocumentSummary(id).value().isFinished);
        QVERIFY(!fixture.project->findDocumentSummary(id + 1).value().isFinished);
        QStringList validationErrors;
        QCOMPARE(readAnnotatorWork(path, validationErrors).at(0).documents.size(), 1U);

        const QString foreignPath = writeTrainerExport(
            fixture.directory, {makeAnnotatedDocument("c", "cough", {{"cough", "OTHER1", Verdict::Correct}})});
        VERIFY_CONTAINS(importDocuments(*fixture.project, {{foreignPath, {}}}).warnings.join(' '), "OTHER1");
    }
};

CATSCOPE_TEST(DocumentImportTest)
#include "document_import_test.moc"
