#include "core/model/model_description.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_reader.h"
#include "core/relations/linked_corpus.h"
#include "core/serialization/torch.h"
#include "tests/support/ui/main_window_fixture.h"

#include <QJsonDocument>
#include <QMessageBox>

using namespace catscope;
using namespace catscope::test;

/// GUI tests for packs with missing or unsupported components and for packs with add-ons.
class PackPartsTest : public QObject {
    Q_OBJECT

    static QString writePackWithoutSpacyModel(const TemporaryDirectory &directory)
    {
        PackFiles files(getTestPackPath());
        files.put(layout::configDirectory + "general/nlp/" + layout::dataFile,
                  serializeConfigSection({{"provider", "spacy"}, {"modelname", "en_ward"}}));
        return writeZip(directory, files);
    }

    /// All MetaCAT weights are zero except the output bias, so it always predicts Negated with probability 1 / (1 +
    /// e⁻²).
    static QString writePackWithMetaCat(const TemporaryDirectory &directory)
    {
        PackFiles files(getTestPackPath());
        const QString addOnPrefix = layout::componentsDirectory + "addon_meta_cat.Negation/";
        files.put(addOnPrefix + "meta_cat/config/general/" + layout::dataFile,
                  serializeConfigSection({{"category_name", "Negation"},
                                          {"tokenizer_name", "bbpe"},
                                          {"category_value2id", QJsonObject{{"Affirmed", 0}, {"Negated", 1}}}}));
        files.put(addOnPrefix + "meta_cat/config/model/" + layout::dataFile,
                  serializeConfigSection({{"model_name", "lstm"}}));
        QJsonObject vocabulary;
        for (int character = '!'; character < 0x144; ++character)
            vocabulary[QString(QChar(character))] = 0;
        files.put(addOnPrefix + "tokenizer/bbpe-vocab.json", QJsonDocument(vocabulary).toJson());
        files.put(addOnPrefix + "tokenizer/bbpe-merges.txt", {});
        Weights weights{
            {"embeddings.weight", {{1, 1}, {0}}}, {"fc1.weight", {{2, 1}, {0, 0}}}, {"fc1.bias", {{2}, {0, 2}}}};
        for (const char *name : {"rnn.weight_ih_l0", "rnn.weight_hh_l0"})
            weights[name] = {{4, 1}, {0, 0, 0, 0}};
        for (const char *name : {"rnn.bias_ih_l0", "rnn.bias_hh_l0"})
            weights[name] = {{4}, {0, 0, 0, 0}};
        pickle::Document modelPickle;
        modelPickle.setRoot(modelPickle.addDict({{"_model_state_dict", torch::makeStateDict(modelPickle, weights)}}));
        files.put(addOnPrefix + "meta_cat/" + layout::dataFile, modelPickle.serialize());
        return writeZip(directory, files);
    }

private slots:
    void testApproximateModeIsOptInAndIndicated()
    {
        const TemporaryDirectory directory;
        const QString packPath = writePackWithoutSpacyModel(directory);
        VERIFY_CONTAINS(runCli({"annotate", "-m", packPath, "-"}, "MS").standardError, "--spacy-model");
        VERIFY_CONTAINS(runCli({"annotate", "-m", packPath, "--approximate", "-"}, "MS").standardOutput,
                        "\"approximation\":true");

        MainWindowFixture fixture({packPath, getTestDocumentsPath()});
        QVERIFY(!fixture.getSession().model.getModel());
        VERIFY_CONTAINS(qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->text(), "en_ward");
        fixture.saveScreenshot("missing-spacy");
        fixture.clickButton("approximate");
        fixture.waitUntilIdle();
        QVERIFY(!fixture.getViewModel().getAnnotations().empty());
        VERIFY_CONTAINS(fixture.getLabelText("bannerText"), "approximation");

        const QString projectPath = fixture.createProjectFile();
        fixture.getSession().project.closeProject();
        QVERIFY(fixture.getSession().project.openProject(projectPath));
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("bannerText"), "approximation");
        fixture.saveScreenshot("approximation");
    }

    void testSelectingSupportedLinkerEndsApproximateMode()
    {
        const TemporaryDirectory directory;
        PackFiles files(getTestPackPath());
        files.put(layout::linkingDirectory + layout::dataFile, serializeConfigSection({{"comp_name", "exotic"}}));
        MainWindowFixture fixture({writeZip(directory, files), getTestDocumentsPath()});
        fixture.clickButton("approximate");
        fixture.waitUntilIdle();
        VERIFY_CONTAINS(fixture.getLabelText("bannerText"), "exotic");
        fixture.getSession().model.applyLinkerOptions({.linker = twoStepLinkerId});
        fixture.waitUntilIdle();
        QVERIFY(!fixture.isWidgetVisible("bannerText"));
        QCOMPARE(buildModelDescription(*fixture.getSession().model.getModel()).value("approximation"), false);
    }

    void testMissingSpacyModelPromptsForPath()
    {
        const TemporaryDirectory directory;
        directory.writeFile("en_ward/config.cfg", "[nlp]\nlang = \"en\"\npipeline = []\n");
        directory.writeFile("en_ward/meta.json", "{}");
        MainWindowFixture fixture({writePackWithoutSpacyModel(directory), getTestDocumentsPath()});
        fixture.expectFileDialog(directory.filePath("en_ward"));
        fixture.clickButton("chooseSpacyModel");
        QTRY_VERIFY(fixture.getSession().model.getModel());
        fixture.waitUntilIdle();
        QVERIFY(!fixture.getSession().model.getModel()->getConfig().isApproximate());
        QVERIFY(!fixture.getViewModel().getAnnotations().empty());
    }

    void testPredictedNegationAppliesWithoutManualValue()
    {
        const TemporaryDirectory directory;
        Document document = makeAnnotatedDocument(
            "n", "gout and fever", {{"gout", "EX025", Verdict::Correct}, {"fever", "EX033", Verdict::Correct}});
        document.annotations[1].metaAnnotations["Negation"] = "Affirmed";
        relations::LinkedCorpus corpus(readPack(writePackWithMetaCat(directory)), {});
        corpus.addDocument(document);
        QCOMPARE(corpus.getNegatedMentionCount(), 1);
        QCOMPARE(corpus.getCui(corpus.getMentions().front().entity), "EX033");
    }

    void testMetaAnnotationPredictionIsSuggestedAndConfirmedByKey()
    {
        const TemporaryDirectory directory;
        MainWindowFixture fixture({writePackWithMetaCat(directory), getTestDocumentsPath()});
        fixture.createProjectFile();
        VERIFY_CONTAINS(fixture.getLabelText("metaEvidence"), "Suggested Negation: Negated (88%)");
        QVERIFY(fixture.getViewModel().getCurrentAnnotation()->metaAnnotations.isEmpty());
        fixture.saveScreenshot("suggested-value");
        fixture.pressKeys({Qt::Key_1, Qt::Key_Left});
        QCOMPARE(fixture.getViewModel().getCurrentAnnotation()->metaAnnotations.value("Negation"), "Negated");
        fixture.pressKey(Qt::Key_Q);
        QCOMPARE(fixture.getViewModel().getCurrentAnnotation()->metaAnnotations.value("Negation"), "Affirmed");
    }
};

CATSCOPE_TEST(PackPartsTest)
#include "pack_components_test.moc"
