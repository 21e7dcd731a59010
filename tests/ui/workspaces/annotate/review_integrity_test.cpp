#include "core/linkers/combined/registration.h"
#include "core/linking/annotator.h"
#include "core/services/model_training.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QAction>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTabWidget>

using namespace catscope;
using namespace catscope::test;

class ReviewIntegrityTest : public QObject {
    Q_OBJECT

    static void dragMouse(MainWindowFixture &fixture, QPointF from, QPointF to)
    {
        QTest::mousePress(fixture.getView().viewport(), Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(fixture.getView().viewport(), to.toPoint());
        QTest::mouseRelease(fixture.getView().viewport(), Qt::LeftButton, {}, to.toPoint());
        fixture.waitUntilIdle();
    }

    static QRectF getTextRect(MainWindowFixture &fixture, const QString &substring)
    {
        return fixture.getView().getSpanRects(fixture.findTextSpan(substring)).first();
    }

private slots:
    void testDraggedEdgesSnapToTokens()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv("name,text\na,Known adult onset asthma with nocturnal wheezing.\n");
        const QRectF mentionRect = getTextRect(fixture, "asthma");
        const double y = mentionRect.center().y();
        dragMouse(fixture, {mentionRect.left() - 2, y}, {getTextRect(fixture, "dult").left(), y});
        QCOMPARE(fixture.getCurrentMentionText(), "adult onset asthma");
        dragMouse(fixture, {getTextRect(fixture, "cturnal").left(), y}, {getTextRect(fixture, "wheezi").right(), y});
        QCOMPARE(fixture.getViewModel().getTextSelection(), fixture.findTextSpan("nocturnal wheezing"));
    }

    void testSnappingIsIdempotentAndNeverSplitsWord()
    {
        const DocumentText text("Adult-onset  asthma, 2.5 mg 😀 (β-blocker)\r\nfollow up.");
        QRandomGenerator random(12);
        for (int iteration = 0; iteration < 200; ++iteration) {
            const Model *model = iteration % 2 == 0 ? getTestModel().get() : nullptr;
            const int start = random.bounded(text.getLength());
            const Span snapped =
                text.snapToTokens({start, start + 1 + random.bounded(text.getLength() - start)}, model);
            QCOMPARE(text.snapToTokens(snapped, model), snapped);
            for (const int edge : {snapped.start, snapped.end})
                QVERIFY(!text.getSpanText({edge - 1, edge + 1}).contains(QRegularExpression("[A-Za-z]{2}")));
        }
    }

    void testAnnotatorNameBelongsToProjectAndIsVisible()
    {
        const TemporaryDirectory directory;
        const QString otherPath = directory.filePath("other.catscope");
        Project::create(otherPath);
        Project::open(otherPath)->setUser("Grace");
        MainWindowFixture fixture;
        const QString path = fixture.createProjectFromCsv("name,text\na,fever\n");
        fixture.getSession().project.setUser("Ada");
        VERIFY_CONTAINS(fixture.getLabelText("status"), "annotator: Ada");
        fixture.window.getFileCommands().openPaths({otherPath});
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("status"), "annotator: Grace");
        fixture.getSession().project.setUser("Edsger");
        fixture.window.getFileCommands().openPaths({path});
        fixture.waitUntilIdle();
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.loadDecisions().at(0).user, "Ada");
    }

    void testOnlineLearningTrainsCombinedLinker()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.getSession().model.createVersion({}, [](const ModelPtr &baseModel, const Progress &) {
            const Document document = makeAnnotatedDocument(
                "n", "gout and fever", {{"gout", "EX025", Verdict::Correct}, {"fever", "EX033", Verdict::Correct}});
            ModelEditor editor(*baseModel);
            editor.setLinkerOptions({combinedLinkerId});
            return trainVersion(baseModel, editor, {.data = {{}, {{{&document}, {}}}}, .refitsThreshold = false}).model;
        });
        fixture.waitUntilIdle();
        fixture.changeSettings([](ProjectSettings &settings) { settings.isOnlineLearningEnabled = true; });
        const ModelPtr initialModel = fixture.getSession().model.getModel();
        const LinkerState *initialState = initialModel->findLinkerState("combined");
        QVERIFY(initialState);
        fixture.pressKeys({Qt::CTRL | Qt::Key_Return, Qt::Key_J, Qt::Key_K});
        QCOMPARE(fixture.getSession().model.getModel(), initialModel);
        fixture.pressKey(Qt::Key_F);
        QVERIFY(fixture.getSession().model.getModel()->findLinkerState("combined")->getBytes() !=
                initialState->getBytes());
    }

    void testLockedProjectGivesErrorMessage()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.pressKeys({Qt::Key_1, Qt::CTRL | Qt::Key_T});
        const Project otherConnection(fixture.getSession().project.getProject().getConnectionInfo());
        otherConnection.getDatabase().execute("BEGIN EXCLUSIVE");
        MainWindowFixture::typeText("gout");
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getCurrentMentionText(), "");
        QCOMPARE(fixture.getViewModel().getAnnotations().size(), 1U);

        fixture.triggerAction("undo");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "review.catscope");
        QVERIFY(!fixture.getLabelText("message").contains("Undone"));
        otherConnection.getDatabase().execute("ROLLBACK");
        fixture.triggerAction("undo");
        VERIFY_CONTAINS(fixture.getLabelText("message"), "Undone");
    }

    void testUndoneIsNotShownWhenUndoFails()
    {
        NEEDS_FULL_DISK();
        MainWindowFixture fixture;
        fixture.createProjectFromCsv("name,text\na,fever and gout\n");
        fixture.pressKey(Qt::Key_1);
        {
            const FullDiskSimulator fullDisk(0);
            fixture.pressKey(QKeySequence::Undo);
        }
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "disk is full");
        QCOMPARE(fixture.getLabelText("message"), "");
    }

    void testNoActionThrowsWhenDatabaseIsUnreadable()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        const QString path = fixture.createProjectFile();
        fixture.pressKeys({Qt::Key_1, Qt::Key_Left});
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        file.write(QByteArray(file.size(), 'x'));
        file.close();

        QTimer dialogCloser;
        connect(&dialogCloser, &QTimer::timeout, this, [&] {
            for (QDialog *dialog : fixture.window.findChildren<QDialog *>()) {
                if (dialog->isVisible())
                    dialog->reject();
            }
        });
        dialogCloser.start(20);
        const QSignalSpy damageSpy(&fixture.getSession().notifier, &Notifier::projectDamaged);
        const QSignalSpy failureSpy(&fixture.getSession().notifier, &Notifier::failed);
        // The stored document must stay open, or the review actions would be disabled.
        static const QRegularExpression excludedNames("^(quit|closeProject|openExample|typeText|manual|)$");
        const QList<QAction *> actions = fixture.window.findChildren<QAction *>();
        for (const QPointer<QAction> &action : QList<QPointer<QAction>>(actions.begin(), actions.end())) {
            if (action && !action->actionGroup() && !excludedNames.match(action->objectName()).hasMatch())
                action->trigger();
            fixture.waitUntilIdle();
        }
        for (QAction *workspaceAction : fixture.window.findChildren<QAction *>(QRegularExpression("Workspace$")))
            workspaceAction->trigger();
        fixture.getViewModel().openLocation({3, {}});
        fixture.waitUntilIdle();
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QVERIFY(damageSpy.size() + failureSpy.size() > 10);
    }

    void testJobCallbackExceptionIsReported()
    {
        MainWindowFixture fixture;
        fixture.getSession().jobRunner.start(
            {{}, &fixture.window}, [](const Progress &) { return true; }, [](bool) { throw Error("callback failed"); });
        fixture.waitUntilIdle();
        QCOMPARE(fixture.takeErrorMessage(), "callback failed");
    }

    void testBlindReviewHidesLinksInTypedTextAndConcepts()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.getSession().navigator.showText("gout and fever", {});
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getView().getSpans().size(), 2U);
        fixture.getSession().navigator.showConcept("EX033");
        fixture.waitUntilIdle();
        auto *mentionTable = fixture.findObject<Table>("mentions");
        qobject_cast<QTabWidget *>(mentionTable->parent()->parent())->setCurrentWidget(mentionTable);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getTableRows("mentions").size(), 2);
        fixture.changeSettings([](ProjectSettings &settings) { settings.isBlind = true; });
        QCOMPARE(fixture.getTableRows("mentions"), QStringList());
        QVERIFY(fixture.getView().getSpans().empty() && !fixture.getViewModel().getLinkingResult());
    }

    void testCancelledAnnotatorStops()
    {
        const Progress progress;
        Annotator annotator(*getTestModel(), getTestModel()->getConfig().linkerOptions, progress);
        QCOMPARE(annotator.annotate("gout and fever").size(), 2U);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(OperationCanceled, annotator.annotate("gout and fever"));
    }

    void testDocumentIsFinishedOnlyByKeyAndWithoutOpenLinks()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv(
            "note_id,patient_id,date,text\na,<p7>,2021-03-04,fever and gout\nb,p8,2021-03-05,asthma\n");
        QCOMPARE(fixture.getLabelText("noteDetails"), "Patient <p7>  ·  2021-03-04");
        fixture.pressKeys({Qt::Key_1, Qt::Key_Left, Qt::Key_F});
        QCOMPARE(fixture.getCurrentMentionText(), "gout");
        VERIFY_CONTAINS(fixture.getLabelText("message"), "1 open link");
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.getLabelText("noteCounts"), "0 of 2 notes finished");
        fixture.pressKey(Qt::Key_F);
        QCOMPARE(fixture.getLabelText("noteCounts"), "1 of 2 notes finished");
        QCOMPARE(fixture.getLabelText("noteTitle"), "b");
    }

    void testPropagatedDecisionStaysOpenUntilConfirmed()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv("name,text\na,fever and gout\nb,Denies fever. She has gout and asthma.\n");
        for (const Qt::Key verdictKey : {Qt::Key_1, Qt::Key_2}) {
            fixture.clickInDocument(verdictKey == Qt::Key_1 ? "fever" : "gout");
            fixture.pressKey(verdictKey);
            fixture.getViewModel().openLocation({1, fixture.findTextSpan(verdictKey == Qt::Key_1 ? "fever" : "gout")});
            fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Return); });
            fixture.pressKey(Qt::Key_P);
        }
        QCOMPARE(fixture.getLabelText("noteCounts"), "0 of 2 notes finished");
        fixture.pressKey(Qt::Key_Space);
        QCOMPARE(fixture.getLabelText("noteTitle"), "b");
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        QVERIFY(fixture.getView().getSpans().at(0).isPropagated);
        VERIFY_CONTAINS(fixture.getLabelText("state"), "Press 1 to confirm");
        fixture.saveScreenshot("propagated");
        fixture.pressKeys({Qt::Key_1, Qt::CTRL | Qt::Key_Return});
        const std::vector<ReviewAnnotation> decisions = fixture.loadDecisions(2);
        QVERIFY(std::ranges::none_of(decisions, &ReviewAnnotation::isOpen));
        QCOMPARE(decisions.at(0).metaAnnotations.value("Negation"), "Negated");
        QCOMPARE(decisions.at(1).verdict, Verdict::Incorrect);
    }

    void testDiscontinuousSpanIsDrawnAsFragments()
    {
        MainWindowFixture fixture;
        fixture.createProjectFromCsv("name,text\na,Swelling of the left lobe\n");
        ReviewAnnotation annotation;
        annotation.span = annotation.suggestedSpan = {0, 25};
        annotation.fragments = {{0, 8}, {21, 25}};
        annotation.cui = "EX033";
        fixture.getSession().project.applyEdit(
            [&] { return fixture.getViewModel().createReview().setVerdict(annotation, Verdict::Correct); });
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getView().getDecorationRects(fixture.getView().getSpans().at(0)),
                 (QList{getTextRect(fixture, "Swelling"), getTextRect(fixture, "lobe")}));
        fixture.clickInDocument("left");
        QVERIFY(!fixture.getViewModel().getCurrentAnnotation());
        fixture.clickInDocument("lobe");
        QCOMPARE(fixture.getLabelText("words"), "“Swelling” … “lobe”");
    }
};

CATSCOPE_TEST(ReviewIntegrityTest)
#include "review_integrity_test.moc"
