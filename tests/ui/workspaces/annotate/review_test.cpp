#include "core/corpus/corpus_files.h"
#include "core/project/project_export.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>

using namespace catscope;
using namespace catscope::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static QStringList formatAnnotations(const Document &document)
    {
        const OffsetMap offsets(document.text);
        QStringList lines;
        for (const Annotation &annotation : document.annotations)
            lines.append((QStringList{toQString(offsets.slice(annotation.span)), annotation.cui,
                                      toVerdictCode(annotation.verdict), annotation.comment} +
                          QStringList{annotation.metaAnnotations.value("Negation") == "Negated" ? "Negated" : ""})
                             .join(' ')
                             .simplified());
        return lines;
    }

    /// Types into the next dialog, and presses Return.
    static void expectTextInputDialog(MainWindowFixture &fixture, const QString &text,
                                      const QString &screenshotName = {})
    {
        fixture.expectDialog([&fixture, text, screenshotName](QDialog &) {
            MainWindowFixture::typeText(text);
            if (!screenshotName.isEmpty())
                fixture.saveScreenshot(screenshotName);
            fixture.pressKey(Qt::Key_Return);
        });
    }

    static void createProjectByKeyboard(MainWindowFixture &fixture)
    {
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("ward");
            fixture.pressKey(Qt::ALT | Qt::Key_M);
            MainWindowFixture::typeText(getTestPackPath());
            fixture.pressKey(Qt::ALT | Qt::Key_O);
            MainWindowFixture::typeText(getTestDocumentsPath());
            fixture.pressKey(Qt::ALT | Qt::Key_V); // The expected links are those of the pack's own linker.
            fixture.saveScreenshot("new-project");
            fixture.pressKey(Qt::Key_Return);
        });
        expectTextInputDialog(fixture, {}, "columns");
        fixture.pressKey(QKeySequence::New);
        fixture.expectDialog([&](QDialog &) {
            fixture.pressKey(Qt::ALT | Qt::Key_M);
            MainWindowFixture::typeText("Negation: Affirmed, Negated");
            fixture.pressKey(Qt::Key_Tab);
            MainWindowFixture::typeText("causes");
            fixture.saveScreenshot("project-settings");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::CTRL | Qt::Key_Comma);
    }

private slots:
    void init() { QSettings().clear(); }

    void testReviewWorkflowIsKeyboardAccessible()
    {
        MainWindowFixture fixture;
        createProjectByKeyboard(fixture);
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        fixture.pressKey(Qt::Key_S);
        QCOMPARE(fixture.getCurrentMentionText(), "rheumatic fever");
        fixture.pressKeys({Qt::Key_2, Qt::Key_1, Qt::Key_5, Qt::Key_3});
        QCOMPARE(fixture.getCurrentMentionText(), "MS");
        fixture.pressKey(Qt::Key_1);
        expectTextInputDialog(fixture, "artritis", "picker");
        fixture.pressKey(Qt::Key_4);
        fixture.pressKeys({Qt::Key_Right, Qt::Key_L, Qt::Key_Right});
        QCOMPARE(fixture.getCurrentMentionText(), "myocardial infarction");
        expectTextInputDialog(fixture, {});
        fixture.pressKeys({Qt::Key_L, Qt::Key_E});
        expectTextInputDialog(fixture, "denied");
        fixture.pressKey(Qt::Key_C);
        fixture.saveScreenshot("reviewing");

        fixture.pressKeys({Qt::CTRL | Qt::Key_Left, Qt::CTRL | Qt::Key_Left, Qt::SHIFT | Qt::Key_Right});
        expectTextInputDialog(fixture, "EX008");
        fixture.pressKey(Qt::Key_A);
        fixture.pressKeys({Qt::Key_J, Qt::CTRL | Qt::Key_Return, Qt::Key_F});
        QCOMPARE(fixture.getLabelText("noteCounts"), "1 of 5 notes finished");

        expectTextInputDialog(fixture, {}, "export");
        fixture.pressKey(Qt::CTRL | Qt::Key_E);
        const Corpus corpus = readCorpus(fixture.directory.filePath("ward.json"));
        QCOMPARE(corpus.getDocumentPointers().size(), 2U);
        QCOMPARE(formatAnnotations(*corpus.getDocumentPointers()[0]),
                 (QStringList{"rheumatic fever EX033 incorrect", "shortness of breath EX036 correct",
                              "murmur EX038 irrelevant", "echo EX040 terminated", "MS EX002 correct",
                              "RA EX004 alternative", "atrial fibrillation EX016 correct",
                              "myocardial infarction EX018 correct denied Negated", "history of EX008 correct"}));
        QCOMPARE(corpus.getDocumentPointers()[0]->annotations[7].metaAnnotations.size(), 4);
        QCOMPARE(corpus.getDocumentPointers()[0]->relations.at(0).label, "causes");
        QCOMPARE(corpus.getDocumentPointers()[0]->annotations[0].user, "tester");
        if (const QString exportPath = qEnvironmentVariable("CATSCOPE_REVIEW_EXPORT"); !exportPath.isEmpty())
            writeCorpus(corpus, exportPath);
    }

    void testFirstDecisionPromptsForProject()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.clickInDocument("murmur");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::Key_Escape); });
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(fixture.getViewModel().getCurrentAnnotation()->verdict, Verdict::Unreviewed);
        expectTextInputDialog(fixture, "kept");
        fixture.pressKey(Qt::Key_1);
        QCOMPARE(formatAnnotations(
                     *readAnnotations(fixture.directory.filePath("kept.catscope"), {}).getDocumentPointers().at(0)),
                 QStringList{"murmur EX038 correct"});
        QCOMPARE(fixture.getCurrentMentionText(), "echo");
    }

    void testReopenRestoresLocationWithoutPack()
    {
        const TemporaryDirectory directory;
        const QString packPath = directory.writeFile("pack.zip", readFileBytes(getTestPackPath()));
        const QString projectPath = directory.filePath("p.catscope");
        {
            MainWindowFixture fixture({packPath, getTestDocumentsPath()});
            fixture.getSession().project.createProject(projectPath, "p", true, [] {});
            fixture.waitUntilIdle();
            fixture.getSession().model.applyLinkerOptions({contextLinkerId});
            fixture.waitUntilIdle();
            fixture.pressKeys({Qt::Key_J, Qt::Key_1, Qt::Key_Right});
            QCOMPARE(fixture.getCurrentMentionText(), "numbness");
            MainWindowFixture secondFixture({projectPath});
            VERIFY_CONTAINS(secondFixture.takeErrorMessage(), "already open");
            fixture.window.close();
        }
        QFile::rename(packPath, directory.filePath("moved.zip"));
        MainWindowFixture fixture({projectPath});
        QCOMPARE(fixture.getCurrentMentionText(), "numbness");
        QCOMPARE(fixture.getViewModel().getAnnotations().front().verdict, Verdict::Correct);
        VERIFY_CONTAINS(fixture.getLabelText("bannerText"), "no longer at");
        fixture.saveScreenshot("moved-pack");
        fixture.expectFileDialog(directory.filePath("moved.zip"));
        fixture.clickButton("locatePack");
        QCOMPARE(fixture.getLabelText("conceptName"), "Numbness");
        QCOMPARE(fixture.getSession().model.getModel()->getConfig().linkerOptions.linker, contextLinkerId);
    }

    void testUnsavedDecisionIsNotDisplayedOnFullDisk()
    {
        NEEDS_FULL_DISK();
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        {
            const FullDiskSimulator fullDisk(0);
            fixture.pressKey(Qt::Key_1);
        }
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "disk is full");
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
        QCOMPARE(fixture.getViewModel().getCurrentAnnotation()->verdict, Verdict::Unreviewed);
    }

    void testPropagationIsPreviewedAndUndoneInOneStep()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.clickInDocument("MS with");
        fixture.pressKeys({Qt::Key_1, Qt::Key_Left});
        fixture.expectDialog([&](QDialog &) {
            QCOMPARE(fixture.getTableRows("occurrences").size(), 3);
            fixture.pressKey(Qt::Key_Space);
            fixture.saveScreenshot("same-words");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_P);
        const Project &project = fixture.getSession().project.getProject();
        VERIFY_CONTAINS(fixture.getLabelText("status"), "1 of"); // Propagated decisions are not reviewed.
        QVERIFY(project.loadDecisions(2).empty() && project.listReviewedDocumentIds().size() > 1);
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(project.listReviewedDocumentIds(), std::set<DocumentId>{1});
        fixture.pressKey(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        fixture.pressKey(Qt::CTRL | Qt::Key_H);
        VERIFY_CONTAINS(fixture.getTableRows("history").at(1),
                        "tester |  | Undo: Correct: “MS” → Mitral stenosis (EX002) in 2 more places");
        fixture.saveScreenshot("history");
    }

    void testPickerListsCandidatesFirstAndAddsNewConcepts()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.clickInDocument("MS with");
        fixture.expectDialog([&](QDialog &) {
            QCOMPARE(fixture.getTableRows("offers").mid(0, 2).filter("the model’s candidate").size(), 2);
            fixture.pressKey(Qt::Key_Escape);
        });
        fixture.pressKey(Qt::Key_4);

        fixture.selectInDocument("ankle oedema");
        fixture.expectDialog([&](QDialog &) { fixture.pressKey(Qt::ALT | Qt::Key_N); });
        expectTextInputDialog(fixture, {});
        fixture.pressKey(Qt::Key_A);
        QCOMPARE(fixture.getLabelText("conceptName"), "ankle oedema");
        fixture.selectInDocument("palpitations");
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("atrial fib");
            fixture.pressKeys({Qt::ALT | Qt::Key_S, Qt::Key_Return});
        });
        fixture.pressKey(Qt::Key_A);
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "ankle oedema, palpitations"),
                 (QStringList{"ankle oedema=LOCAL1", "palpitations=EX016"}));
    }

    void testSpanBoundaryCanBeDragged()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        const QRectF rect = fixture.getView().getSpanRects(fixture.findTextSpan("fever")).first();
        const QPoint dragTarget(int(fixture.getView().getSpanRects(fixture.findTextSpan("rheumatic")).first().left()),
                                int(rect.center().y()));
        QTest::mousePress(fixture.getView().viewport(), Qt::LeftButton, {},
                          QPoint(int(rect.left()) - 2, dragTarget.y()));
        QTest::mouseMove(fixture.getView().viewport(), dragTarget);
        QTest::mouseRelease(fixture.getView().viewport(), Qt::LeftButton, {}, dragTarget);
        QCOMPARE(fixture.getCurrentMentionText(), "rheumatic fever");
        fixture.pressKey(QKeySequence::Undo);
        QCOMPARE(fixture.getCurrentMentionText(), "fever");
    }

    void testSearchFilterAndBlindMode()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.createProjectFile();
        fixture.pressKey(QKeySequence::Find);
        MainWindowFixture::typeText("knee 1");
        fixture.pressKeys({Qt::Key_Backspace, Qt::Key_Backspace});
        QTRY_COMPARE(fixture.getTableRows("notes").size(), 1);
        fixture.pressKey(Qt::Key_Return);
        QCOMPARE(fixture.getLabelText("noteTitle"), "Ward round");
        fixture.findObject<QLineEdit>("noteSearch")->clear();
        QTRY_COMPARE(fixture.getTableRows("notes").size(), 5);

        ProjectSettings settings = fixture.getSession().project.getSettings();
        settings.filter.types = {"DRUG"};
        fixture.getSession().project.changeSettings(settings, "filter");
        fixture.waitUntilIdle();
        fixture.getViewModel().openLocation({1, {}});
        QCOMPARE(fixture.getCurrentMentionText(), "warfarin");
        VERIFY_CONTAINS(fixture.getLabelText("filterNotice"), "limited to 1 type");
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("fever");
            QCOMPARE(fixture.getTableRows("offers"), QStringList());
            fixture.pressKey(Qt::Key_Escape);
        });
        fixture.pressKey(Qt::Key_4);

        fixture.expectDialog([&](QDialog &) { fixture.pressKeys({Qt::ALT | Qt::Key_B, Qt::Key_Return}); });
        fixture.pressKey(Qt::CTRL | Qt::Key_Comma);
        QVERIFY(std::ranges::none_of(fixture.getViewModel().getAnnotations(), &ReviewAnnotation::isSuggestion));
        fixture.selectInDocument("warfarin");
        QVERIFY(!fixture.isWidgetVisible("reason"));
    }

    void testShortcutDialogListsKeys()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        fixture.pressKey(Qt::Key_F1);
        QVERIFY(fixture.getTableRows("keys").contains("Never | 3"));
        fixture.saveScreenshot("keys");
    }
};

CATSCOPE_TEST(ReviewTest)
#include "review_test.moc"
