#include "core/corpus/corpus_files.h"
#include "core/evaluation/evaluation.h"
#include "core/io/data_directory.h"
#include "core/model/model_description.h"
#include "core/pack/pack_reader.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/model_widgets/type_combo_box.h"
#include "ui/workspaces/concepts/hierarchy_tree.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

using namespace catscope;
using namespace catscope::test;

class NewModelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void testExampleModelMeetsSizeAndAccuracyTargets()
    {
        const ModelPtr model = readPack(getExampleDirectory() + "/example.zip");
        QVERIFY(buildModelDescription(*model)["counts"].toObject()["concepts"].toInt() >= 300);
        int ambiguousNameCount = 0;
        for (NameId name = 0; name < model->getNameIdLimit(); ++name)
            ambiguousNameCount += model->getCandidates(name).size() > 1 ? 1 : 0;
        QVERIFY(ambiguousNameCount >= 30);

        const Corpus goldCorpus = readCorpus(getExampleDirectory() + "/answers.json");
        const LinkerOptions options = model->getConfig().linkerOptions;
        const Evaluation withTypes = evaluateModel(*model, options, goldCorpus.getDocumentPointers());
        QVERIFY(withTypes.overall.computeF1() > 0.9);
        QVERIFY(withTypes.overall.truePositives >
                evaluateModel(*model, options.withLinker(contextLinkerId), goldCorpus.getDocumentPointers())
                    .overall.truePositives);
    }

    void testTourCompletesAllFiveSteps()
    {
        MainWindowFixture fixture;
        fixture.window.getFileCommands().restoreLastSession();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getCurrentMentionText(), "MS");
        QVERIFY(fixture.getLabelText("conceptName") != "Multiple sclerosis");
        fixture.saveScreenshot("guide-review");
        fixture.createProjectFile();
        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("multiple scl");
            fixture.saveScreenshot("guide-alternative");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_4);
        fixture.waitUntilIdle();

        VERIFY_CONTAINS(fixture.getLabelText("tourStep"), "Inspect");
        fixture.clickButton("showHint");
        QCOMPARE(fixture.getLabelText("conceptName"), "Multiple sclerosis");
        VERIFY_CONTAINS(fixture.getLabelText("reason"), "The type decided");
        fixture.clickButton("numbers");
        fixture.saveScreenshot("guide-explanation");
        fixture.clickButton("numbers");
        fixture.clickButton("nextHint");

        fixture.expectDialog([&](QDialog &) {
            MainWindowFixture::typeText("*anaesthetic");
            fixture.waitUntilIdle();
            fixture.findObject<TypeComboBox>("assignedType")
                ->selectType(fixture.getSession().model.getModel()->findType("DRUG"));
            QCOMPARE(fixture.getTableRows("assignPreview").size(), 3);
            fixture.clickButton("accept");
        });
        fixture.clickButton("assignByRule");
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("tourStep"), "Derive");
        fixture.clickButton("derive");
        fixture.saveScreenshot("guide-types");
        VERIFY_CONTAINS(fixture.getLabelText("tourStep"), "Train");
        fixture.clickButton("showHint");
        fixture.clickButton("train");
        fixture.saveScreenshot("guide-training");
        fixture.clickButton("keepVersion");
        QVERIFY(!fixture.findObject<QWidget>("tour")->isVisible());
    }

    void testModelIsBuiltFromTerminologyAndOpenDocuments()
    {
        MainWindowFixture fixture({getExampleDirectory() + "/notes.csv"});
        fixture.triggerAction("newModel");
        QVERIFY(!fixture.findObject<QPushButton>("accept")->isEnabled());
        fixture.findObject<QLineEdit>("terminology")
            ->setText(fixture.directory.writeFile("c.csv", "cui,label\nC1,Fever\n"));
        fixture.findObject<QComboBox>("buildNotesFrom")->setCurrentIndex(2);
        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("own.zip"));
        fixture.saveScreenshot("new-model");
        fixture.clickButton("accept");
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "no column is headed “name”");

        fixture.directory.writeFile("c.csv", "cui,name\nC1,Palpitations\nC2,12\n");
        fixture.clickButton("accept");
        VERIFY_CONTAINS(fixture.findObject<QPlainTextEdit>("buildLog")->toPlainText(),
                        "a name with too few letters from a to z (" + fixture.directory.filePath("c.csv") +
                            ", line 3)");
        fixture.saveScreenshot("new-model-built");
        fixture.clickButton("accept");
        QCOMPARE(fixture.getSession().model.getModel()->getTitle(), "own");
        QCOMPARE(fixture.getSession().model.getModel()->getTraining(0).trainCount, 1);
        QCOMPARE(fixture.getViewModel().getAnnotations().size(), 1U);
    }

    void testDroppedTerminologyGivesCombinedModel()
    {
        MainWindowFixture fixture;
        fixture.window.getFileCommands().openPaths({fixture.directory.writeFile("c.csv", "cui,name\nC1,Neck pain\n")});
        VERIFY_CONTAINS(fixture.getLabelText("buildAdvice"), "needs no training");
        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("own.zip"));
        fixture.clickButton("accept");
        fixture.clickButton("accept");
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "Has pain in the neck."),
                 QStringList{"pain in the neck=C1"});
    }

    void testTableOptionsApplyToTerminology()
    {
        MainWindowFixture fixture({getTestDocumentsPath()});
        fixture.triggerAction("newModel");
        fixture.findObject<QLineEdit>("terminology")
            ->setText(fixture.directory.writeFile("c.csv", "cui,str\nC1,Fi\xE8vre\n#REF!,Gout\n"));
        fixture.findObject<QComboBox>("buildNotesFrom")->setCurrentIndex(1);
        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("own.zip"));
        fixture.findObject<QLineEdit>("buildColumns")->setText("name");
        VERIFY_CONTAINS(fixture.getLabelText("buildAdvice"), "ROLE=HEADING");
        fixture.findObject<QLineEdit>("buildColumns")->setText("name = str");
        fixture.findObject<QComboBox>("encoding")->setCurrentText("ISO-8859-1");
        fixture.clickButton("skipInvalid");
        fixture.clickButton("accept");
        VERIFY_CONTAINS(fixture.findObject<QPlainTextEdit>("buildLog")->toPlainText(), "line 3, “#REF!”");
        fixture.clickButton("accept");
        QCOMPARE(annotateText(*fixture.getSession().model.getModel(), "fièvre or gout"), QStringList{"fièvre=C1"});
    }

    void testCodeMapIsAttachedToOpenModel()
    {
        MainWindowFixture fixture({getTestPackPath()});
        fixture.triggerAction("newModel");
        fixture.findObject<QComboBox>("buildStart")->setCurrentIndex(1);
        fixture.findObject<QComboBox>("buildNotesFrom")->setCurrentIndex(1);
        fixture.findObject<QLineEdit>("codeMap")->setText(
            fixture.directory.writeFile("map.csv", "cui,code\nEX025,M10.9\nNONE,A00\n"));
        fixture.directory.writeFile("stale/model_card.json", "{}");
        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("stale.zip"));
        VERIFY_CONTAINS(fixture.getLabelText("buildAdvice"), "MedCAT will not read");
        QVERIFY(!fixture.findObject<QPushButton>("accept")->isEnabled());

        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("mapped.zip"));
        fixture.saveScreenshot("new-model-map");
        fixture.clickButton("accept");
        VERIFY_CONTAINS(fixture.findObject<QPlainTextEdit>("buildLog")->toPlainText(),
                        "a concept that is not in the model");
        fixture.clickButton("accept");
        const ModelPtr model = fixture.getSession().model.getModel();
        QCOMPARE(model->getTables().ontologies, QStringList{"icd10"});
        QCOMPARE(toQString(model->getTables().mappedCodes.at(0)[model->findConcept(u"EX025"_s)]), R"(["M10.9"])");
    }

    void testHierarchySupportsFilteringAssignmentAndSubsetting()
    {
        MainWindowFixture fixture({getExampleDirectory() + "/example.zip"});
        fixture.triggerAction("conceptsWorkspace");
        auto *tree = fixture.findObject<HierarchyTree>("hierarchy");
        tree->setFocus();
        MainWindowFixture::typeText("Bone");
        fixture.pressKeys({Qt::Key_Right, Qt::Key_Down});
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("detailsTitle"), "Arthritis");
        QCOMPARE(fixture.getLabelText("conceptCount"), "7 concepts");
        QCOMPARE(fixture.getTableRows("parents"), QStringList{"Bone, joint or skin disorder"});
        fixture.saveScreenshot("hierarchy");

        fixture.clickButton("keepListed");
        fixture.findObject<QLineEdit>("builtPack")->setText(fixture.directory.filePath("arthritis.zip"));
        fixture.clickButton("accept");
        fixture.clickButton("accept");
        QCOMPARE(fixture.getSession().model.getModel()->getTitle(), "arthritis");
        QCOMPARE(fixture.getLabelText("conceptCount"), "7 concepts");

        const QString goutCui = toQString(fixture.getSession().model.getModel()->getCui(5));
        fixture.expectFileDialog(
            fixture.directory.writeFile("h.csv", "cui,parent\n" + goutCui.toUtf8() + ",CRYSTAL\n"));
        fixture.expectDialog([&fixture](QDialog &) { fixture.pressKey(Qt::Key_Return); });
        fixture.clickButton("loadHierarchy");
        fixture.triggerAction("typesWorkspace");
        fixture.expectDialog([&](QDialog &dialog) {
            fixture.findObject<QLineEdit>("ancestor")->setText("CRYSTAL");
            fixture.waitUntilIdle();
            QCOMPARE(fixture.getTableRows("assignPreview").size(), 1);
            dialog.reject();
        });
        fixture.clickButton("assignByRule");
    }
};

CATSCOPE_TEST(NewModelTest)
#include "new_model_test.moc"
