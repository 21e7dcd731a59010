#include "core/pack/pack_reader.h"
#include "core/privacy/fingerprint.h"
#include "core/project/project_purpose.h"
#include "core/project/sample_store.h"
#include "core/services/review_training.h"
#include "core/services/training_run.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

/// The queue, phrase decisions and propagation are tested with their own modules.
class LockedSampleTest : public QObject {
    Q_OBJECT

    /// Only the locked documents 1 and 2 have asthma. Document 1 and the unlocked document 3 are finished.
    struct LockedFixture : StudyFixture {
        LockedFixture()
            : StudyFixture({{"a", "1", "", "The cough and fever suggest asthma of the lung."},
                            {"b", "2", "", "Asthma with cough and fever."},
                            {"c", "3", "", "The knee joint shows gout and pain."},
                            {"d", "4", "", "Pain and gout in the knee joint."}})
        {
            lockDocuments(*project, "test", {1, 2});
            for (const DocumentId id : {1, 3})
                finishDocument(*project, id);
        }
    };

    /// Returns the CUIs among gout and asthma whose training count has grown.
    static QStringList listTrainedCuis(const Model &model)
    {
        QStringList cuis{"EX023", "EX025"};
        cuis.removeIf([&](const QString &cui) {
            return model.getTraining(model.findConcept(cui)).trainCount ==
                   getTestModel()->getTraining(getTestModel()->findConcept(cui)).trainCount;
        });
        return cuis;
    }

    static QString joinTexts(const AnnotatedSets &sets)
    {
        QString texts;
        for (const Document *document : listDocuments(sets))
            texts += toQString(document->text);
        return texts.toLower();
    }

private slots:
    void testTrainingInputsOmitLockedDocuments()
    {
        const LockedFixture fixture;
        AnnotatedData data;
        data.addProject(*fixture.project, *fixture.model);
        data.addFile(fixture.path, *fixture.model);
        data.addUnlabeledDocuments(*fixture.project, *fixture.model);
        QString streamedTexts;
        createProjectTextSource (*fixture.project)(
            [&](Document &&document) { streamedTexts += toQString(document.text); }, {});
        for (const QString &texts : {joinTexts(data.getSets()), joinTexts(data.getUnlabeledSets()), streamedTexts})
            QVERIFY2(texts.contains("gout") && !texts.contains("asthma", Qt::CaseInsensitive), qPrintable(texts));
        QCOMPARE(joinTexts(data.getLockedSets()).count("asthma"), 2);
        QCOMPARE(data.findDocumentId(data.getLockedSets().at(0).documents.at(0)), std::optional<DocumentId>(1));
    }

    void testNoTrainingPathLearnsFromLockedDocuments()
    {
        const LockedFixture fixture;
        const Project &project = *fixture.project;
        setPurpose(project, ProjectPurpose::Improve, nullptr);
        const auto trainOnSource = [&](TrainingRequest::Source source, const QString &path = {}) {
            return runTraining(project, fixture.model, {.source = source, .path = path})->version.model;
        };
        const auto trainWithCommand = [&](const QString &annotationsPath) {
            const QString packPath = fixture.directory.filePath("trained.zip");
            const CliResult result =
                runCli({"train", "-m", getTestPackPath(), "--annotations", annotationsPath, "-o", packPath});
            if (result.exitCode != 0)
                throw Error(result.standardError);
            return readPack(packPath);
        };
        const QString exportPath = fixture.directory.filePath("export.json");
        QCOMPARE(runCli({"convert", fixture.path, "-o", exportPath}).exitCode, 0);
        const QString copiesPath = writeTrainerExport(fixture.directory, exportAllDocuments(project));
        const Document lockedDocument = project.loadDocument({.id = 1});
        for (const ModelPtr &model :
             {trainOnSource(TrainingRequest::ProjectDecisions),
              trainOnSource(TrainingRequest::AnnotationFile, fixture.path),
              trainOnSource(TrainingRequest::AnnotationFile, copiesPath),
              trainOnSource(TrainingRequest::DocumentFile, copiesPath),
              trainOnSource(TrainingRequest::ProjectDocuments), computeRefit(project, fixture.model).model,
              trainWithCommand(fixture.path), trainWithCommand(exportPath)}) {
            QVERIFY(model && !isTrainedOnDocument(*model, lockedDocument));
            QCOMPARE(listTrainedCuis(*model), QStringList{"EX025"});
        }

        lockDocuments(project, "test", {});
        QCOMPARE(listTrainedCuis(*trainOnSource(TrainingRequest::ProjectDecisions)), (QStringList{"EX023", "EX025"}));
    }
};

CATSCOPE_TEST(LockedSampleTest)
#include "locked_sample_test.moc"
