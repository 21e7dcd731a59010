#include "core/corpus/corpus_files.h"
#include "core/linkers/encoder/registration.h"
#include "core/linking/linker_registry.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/privacy/fingerprint.h"
#include "tests/support/core/tiny_bert.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/widgets/plot.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

using namespace catscope;
using namespace catscope::test;

class EncoderWindowTest : public QObject {
    Q_OBJECT

    static void openPackAndDocuments(MainWindowFixture &fixture, const QString &packPath,
                                     const QByteArray &documentsCsv)
    {
        fixture.window.getFileCommands().openPaths({packPath, fixture.directory.writeFile("n.csv", documentsCsv)});
        fixture.waitUntilIdle();
    }

    static void openEncoderPanel(MainWindowFixture &fixture, const QString &bertDirectory, int stepCount)
    {
        fixture.pressKey(Qt::CTRL | Qt::Key_4);
        fixture.findObject<QComboBox>("trainedLinker")->setCurrentIndex(getLinkerIndex(encoderLinkerId));
        fixture.clickButton("train");
        fixture.findObject<QLineEdit>("encoderDirectory")->selectAll();
        MainWindowFixture::typeText(bertDirectory);
        fixture.findObject<QSpinBox>("encoderSteps")->setValue(stepCount);
    }

    static std::size_t countPlottedSteps(MainWindowFixture &fixture)
    {
        const std::vector<Plot::Series> &series = fixture.findObject<Plot>("encoder-loss")->getSeries();
        return series.empty() ? 0 : series.front().points.size();
    }

    TemporaryDirectory m_directory;
    QString m_packPath = m_directory.filePath("tuned.zip");

private slots:
    void initTestCase() { writePack(*trainTinyEncoderModel(makeTinyBertOptions(m_directory, 80)), m_packPath); }

    void init() { QSettings().clear(); }

    void testTrainingCanBeCancelledResumedAndApplied()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, getTestPackPath(), generateTopicDocumentsCsv());
        const QString checkpointPath = fixture.createProjectFile() + ".encoder-checkpoint";
        openEncoderPanel(fixture, m_directory.path(), 150);
        fixture.saveScreenshot("encoder-empty");
        QTest::mouseClick(fixture.findObject<QPushButton>("startEncoder"), Qt::LeftButton);
        QVERIFY(QTest::qWaitFor([&] { return countPlottedSteps(fixture) > 0; }, 60000));
        VERIFY_CONTAINS(fixture.getLabelText("encoderStatus"), " left");
        fixture.pressKey(Qt::Key_Space); // The focus has moved on to Cancel.
        VERIFY_CONTAINS(fixture.getLabelText("encoderStatus"), "Resume goes on");
        QVERIFY(QFile::exists(checkpointPath) &&
                !isTrainedFor(*fixture.getSession().model.getModel(), encoderLinkerId));
        QCOMPARE(fixture.findObject<QPushButton>("startEncoder")->text(), "Resume");
        fixture.saveScreenshot("encoder-stopped");

        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(countPlottedSteps(fixture), 150U);
        VERIFY_CONTAINS(fixture.getLabelText("encoderStatus"), "of 2 concepts in");
        fixture.saveScreenshot("encoder-trained");
        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().linkerOptions.linker, encoderLinkerId);
        QVERIFY(!QFile::exists(checkpointPath));
        fixture.pressKey(QKeySequence::Undo);
        QVERIFY(!isTrainedFor(*fixture.getSession().model.getModel(), encoderLinkerId));
    }

    void testEncoderMatchesCommandLineAndRecordsTrainingDocuments()
    {
        MainWindowFixture fixture;
        const Document document =
            makeAnnotatedDocument("a", "a tight valve", {{"tight valve", "NEW", Verdict::Correct}});
        const QString exportPath = fixture.directory.filePath("export.json");
        writeCorpus(
            {{{.documents = {document, makeAnnotatedDocument("b", "gout", {{"gout", "EX025", Verdict::Correct}})}}}},
            exportPath);
        fixture.window.getFileCommands().openPaths({getTestPackPath(), exportPath});
        fixture.waitUntilIdle();
        fixture.createProjectFile();
        openEncoderPanel(fixture, m_directory.path(), 2);
        fixture.clickButton("startEncoder");
        fixture.clickButton("keepEncoder");
        const ModelPtr model = fixture.getSession().model.getModel();
        QVERIFY(isTrainedOnDocument(*model, document));

        const QString packPath = fixture.directory.filePath("trained.zip");
        QCOMPARE(
            runCli({"train", "-m", getTestPackPath(), "--annotations", exportPath, "--encoder", m_directory.path(),
                    "--encoder-steps", "2", "--threads", QString::number(QThread::idealThreadCount()), "-o", packPath})
                .exitCode,
            0);
        QVERIFY(readPack(packPath)->findLinkerState("encoder")->getBytes() ==
                model->findLinkerState("encoder")->getBytes());
    }

    void testCancelledJobDoesNotChangeNextJobState()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, getTestPackPath(), generateTopicDocumentsCsv());
        fixture.createProjectFile();
        openEncoderPanel(fixture, m_directory.path(), 5000);
        auto *startButton = fixture.findObject<QPushButton>("startEncoder");
        QTest::mouseClick(startButton, Qt::LeftButton);
        QVERIFY(QTest::qWaitFor([&] { return countPlottedSteps(fixture) > 0; }, 60000));

        // Opening another pack cancels the job. The next job starts before that one's callback is delivered.
        ModelSession &modelSession = fixture.getSession().model;
        const QString firstFingerprint = modelSession.getModel()->getSource().fingerprint;
        bool hasRestarted = false;
        const QObject context;
        connect(&modelSession, &ModelSession::modelChanged, &context, [&] {
            if (modelSession.getModel() && modelSession.getModel()->getSource().fingerprint != firstFingerprint &&
                !std::exchange(hasRestarted, true))
                startButton->click();
        });
        modelSession.openPack(m_packPath);
        QVERIFY(QTest::qWaitFor([&] { return hasRestarted && countPlottedSteps(fixture) > 2; }, 60000));
        QVERIFY(fixture.isWidgetVisible("cancelEncoder"));
        fixture.clickButton("cancelEncoder");
    }

    void testInvalidBertDirectoryShowsError()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, getTestPackPath(), generateTopicDocumentsCsv());
        fixture.createProjectFile();
        openEncoderPanel(fixture, fixture.directory.path(), 1);
        fixture.clickButton("startEncoder");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "has no config.json");
        QVERIFY(fixture.findObject<QPushButton>("startEncoder")->isVisible());
    }

    void testInspectorShowsNearestExamplesPerCandidate()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, m_packPath, generateTopicDocumentsCsv() + "question," + cardiologyText.toUtf8());
        fixture.getViewModel().openLocation({fixture.getSession().project.getDocuments().back().id, {}});
        fixture.waitUntilIdle();
        fixture.clickInDocument("MS");
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "Mitral stenosis");
        QCOMPARE(fixture.getTableRows("nearestExamples").filter("[mitral stenosis]").size(), 4);
        fixture.clickButton("numbers");
        VERIFY_CONTAINS(fixture.getTableRows("steps").value(0), "Similarity to its nearest name");
        fixture.saveScreenshot("encoder-inspector");
        fixture.findObject<Table>("candidates")->setCurrentRow(2);
        fixture.waitUntilIdle();
        const bool showsMorphine = fixture.getLabelText("examplesHeading").contains("Morphine");
        fixture.findObject<Table>("candidates")->setCurrentRow(showsMorphine ? 2 : 1);
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("examplesRemark"), "judged by its names");
        fixture.findObject<Table>("candidates")->setCurrentRow(showsMorphine ? 1 : 2);
        fixture.waitUntilIdle();
        fixture.findObject<Table>("nearestExamples")->setFocus();
        fixture.findObject<Table>("nearestExamples")->setCurrentRow(0);
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getCurrentMentionText(), "multiple sclerosis");
    }

    void testExamplesOutsideProjectShowNoText()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, m_packPath, "name,text\nquestion," + neurologyText.toUtf8());
        fixture.clickInDocument("MS");
        VERIFY_CONTAINS(fixture.getLabelText("examplesRemark"), "this project does not have");
    }

    void testConceptPickerSuggestsByEmbeddingSimilarity()
    {
        MainWindowFixture fixture;
        openPackAndDocuments(fixture, m_packPath,
                             "name,text\na,The beat of the valve shows mitral gradient with a thrill.");
        fixture.createProjectFile();
        fixture.selectInDocument("mitral gradient");
        QStringList resultRows;
        fixture.expectDialog([&](QDialog &) {
            QTRY_VERIFY(!fixture.getTableRows("offers").isEmpty());
            resultRows = fixture.getTableRows("offers");
            fixture.saveScreenshot("encoder-picker");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_A);
        VERIFY_CONTAINS(resultRows.value(0), "EX002 | its meaning");
        QCOMPARE(fixture.getViewModel().getCurrentAnnotation()->cui, "EX002");
    }
};

CATSCOPE_TEST(EncoderWindowTest)
#include "encoder_window_test.moc"
