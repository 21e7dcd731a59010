#include "core/corpus/corpus_files.h"
#include "core/relations/sources.h"
#include "core/relations/stored_extraction_config.h"
#include "tests/support/core/synthetic_relations.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/workspaces/relations/relations_workspace.h"

#include <QHeaderView>
#include <QJsonDocument>
#include <QListWidget>
#include <QXmlStreamReader>

using namespace catscope;
using namespace catscope::test;

class RelationsUseTest : public QObject {
    Q_OBJECT

    static QString writeCausalDocuments(const TemporaryDirectory &directory)
    {
        return directory.writeFile("notes.csv", "name,text\n"
                                                "<b>one</b>,😀 Hypertension led to <i>heart failure</i>.\n"
                                                "two,Heart failure led to breathlessness.\n"
                                                "three,Pneumonia led to fever.\n"
                                                "four,Gout and also migraine.\n"
                                                "five,Asthma and also osteoarthritis.\n"
                                                "six,Numbness and also cough.\n");
    }

    static void runRelationSearch(MainWindowFixture &fixture, const std::function<void()> &dialogAction = [] {})
    {
        fixture.triggerAction("relationsWorkspace");
        fixture.expectDialog([&](QDialog &) {
            dialogAction();
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_F4);
    }

    static void filterRelationTable(MainWindowFixture &fixture, const QString &query)
    {
        auto *field = fixture.findObject<QLineEdit>("relationSearch");
        field->setFocus();
        field->selectAll();
        fixture.pressKey(Qt::Key_Backspace);
        MainWindowFixture::typeText(query);
        fixture.waitUntilIdle();
        fixture.pressKey(Qt::Key_Return);
    }

private slots:
    void testVerdictsTrainModelAndProduceHypothesis()
    {
        const TemporaryDirectory directory;
        MainWindowFixture fixture({getTestPackPath(), writeCausalDocuments(directory)});
        const QString path = fixture.createProjectFile();
        runRelationSearch(fixture);
        VERIFY_CONTAINS(fixture.getLabelText("relationSummary"), "association alone");
        QCOMPARE(fixture.getTableRows("relationTable").size(), 6);
        fixture.saveScreenshot("relations-untrained");

        for (const auto &[query, key] : {std::pair("hyper", Qt::Key_1),
                                         {"breath", Qt::Key_1},
                                         {"fever", Qt::Key_1},
                                         {"gout", Qt::Key_2},
                                         {"asthma", Qt::Key_2},
                                         {"cough", Qt::Key_2}}) {
            filterRelationTable(fixture, query);
            fixture.pressKey(key);
            VERIFY_CONTAINS(fixture.getTableRows("relationTable").join('\n'),
                            key == Qt::Key_1 ? "Confirmed" : "Rejected");
        }
        QCOMPARE(relations::loadVerdicts(*Project::openForReading(path)).size(), 6U);
        fixture.pressKey(QKeySequence::Undo);
        QVERIFY(!fixture.getTableRows("relationTable").first().contains("Rejected"));
        fixture.pressKey(Qt::Key_2);
        QVERIFY(fixture.findObject<QLabel>("relationsOutdated")->isVisible());

        filterRelationTable(fixture, "");
        fixture.pressKey(Qt::Key_F5);
        VERIFY_CONTAINS(fixture.getLabelText("relationSummary"), "Trained on 3 related and 3 unrelated");
        QVERIFY(!fixture.findObject<QLabel>("relationsOutdated")->isVisible());
        VERIFY_CONTAINS(fixture.getTableRows("relationTable")[2], "Confirmed");
        VERIFY_CONTAINS(fixture.getTableRows("clues").join('\n'), "Transitivity");

        fixture.pressKey(Qt::CTRL | Qt::Key_Tab);
        QCOMPARE(fixture.getTableRows("hypothesisTable").size(), 1);
        QCOMPARE(fixture.getLabelText("relationTitle"), "Hypertension causes Breathlessness?");
        VERIFY_CONTAINS(fixture.getLabelText("relationAccount"), "Unverified suggestion from text");
        auto *passageView = fixture.findObject<PassageView>();
        VERIFY_CONTAINS(passageView->toPlainText(), "<b>one</b>  😀 Hypertension led to <i>heart failure</i>.");
        VERIFY_CONTAINS(passageView->toPlainText(), "Heart failure led to breathlessness.");

        fixture.expectFileDialog(directory.filePath("out.csv"));
        fixture.clickButton("exportRelationsButton");
        const test::CliResult cliResult = runCli({"relations", "-m", getTestPackPath(), path});
        QCOMPARE(readFileBytes(directory.filePath("out.csv")).mid(3), cliResult.standardOutput);
        VERIFY_CONTAINS(cliResult.standardOutput, "Unverified suggestion from text");

        QTest::mouseClick(passageView->viewport(), Qt::LeftButton, {},
                          passageView->cursorRect(passageView->document()->find("one")).center() - QPoint(6, 0));
        fixture.waitUntilIdle();
        QVERIFY(fixture.getView().isVisible());
        QCOMPARE(fixture.getCurrentMentionText(), "Hypertension");
    }

    void testGraphSupportsMouseAndKeyboardNavigation()
    {
        const TemporaryDirectory directory;
        MainWindowFixture fixture({getTestPackPath(), writeCausalDocuments(directory)});
        runRelationSearch(fixture);
        filterRelationTable(fixture, "hyper");
        fixture.pressKey(Qt::Key_G);
        auto *graph = fixture.findObject<ConceptGraph>();
        const auto getCenterName = [&] {
            return fixture.findObject<RelationTables>()->getAnalysis()->getCorpus().getName(graph->getCenterEntity());
        };
        QCOMPARE(getCenterName(), "Hypertension");
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->getNodeRect(1, 0).center().toPoint());
        fixture.waitUntilIdle();
        QCOMPARE(getCenterName(), "Heart failure");
        graph->setFocus();
        fixture.pressKeys({Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(getCenterName(), "Breathlessness");
    }

    void testFirstVerdictPromptsForProjectAndKeepsSelection()
    {
        const TemporaryDirectory directory;
        MainWindowFixture fixture({getTestPackPath(), writeCausalDocuments(directory)});
        runRelationSearch(fixture);
        fixture.pressKeys({Qt::Key_Down, Qt::Key_Down});
        const QString title = fixture.getLabelText("relationTitle");
        fixture.expectDialog([&](QDialog &) {
            fixture.findObject<QLineEdit>("projectName")->setText("causes");
            fixture.pressKey(Qt::Key_Return);
        });
        fixture.pressKey(Qt::Key_1);
        QVERIFY(!fixture.getSession().project.getProject().isInMemory());
        QCOMPARE(fixture.getLabelText("relationTitle"), title);
        VERIFY_CONTAINS(fixture.getTableRows("relationTable")[2], "Confirmed");
        fixture.pressKey(Qt::Key_0);
        QVERIFY(relations::loadVerdicts(fixture.getSession().project.getProject()).empty());
    }

    void testRelationTypeIsConfigurableAndTableSorts()
    {
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        runRelationSearch(fixture, [&] {
            fixture.findObject<QComboBox>("kindName")->lineEdit()->selectAll();
            MainWindowFixture::typeText("treats");
            auto *causeTypeList = fixture.findObject<QListWidget>("causeTypes");
            causeTypeList->setCurrentItem(causeTypeList->findItems("DRUG", Qt::MatchStartsWith).first());
            causeTypeList->setFocus();
            fixture.pressKey(Qt::Key_Space);
        });
        const relations::RelationType relationType =
            relations::loadExtractionConfig(fixture.getSession().project.getProject()).config.relationTypes.first();
        QCOMPARE(relationType, (relations::RelationType{"treats", {"DRUG"}, {}, {}, true}));
        VERIFY_CONTAINS(fixture.getLabelText("relationQuestion"), "Medicine → treats → Any concept");
        const QHeaderView *header = fixture.findObject<Table>("relationTable")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {20, 8});
        const QStringList rows = fixture.getTableRows("relationTable");
        QVERIFY(rows.size() > 5);
        QVERIFY(std::ranges::is_sorted(rows, {}, [](const QString &row) { return row.section(" | ", 0, 0); }));
        fixture.findObject<Table>("relationTable")->setFocus();
        fixture.pressKeys({Qt::Key_S, Qt::Key_S});
        QVERIFY(std::ranges::is_sorted(fixture.getTableRows("relationTable"), {},
                                       [](const QString &row) { return row.section(" | ", 2, 2).toLower(); }));

        runRelationSearch(fixture,
                          [&] { fixture.findObject<QLineEdit>("labelFile")->setText(getTestDocumentsPath()); });
        VERIFY_CONTAINS(fixture.takeErrorMessage(), "notes.csv: holds no relation");
    }

    void testCliEvaluatesAndExports()
    {
        const TemporaryDirectory directory;
        std::array<Collection, 2> collections;
        for (Document document : generateRelationDocuments(20, 1)) {
            for (Annotation &annotation : document.annotations) {
                annotation.cui.replace(QRegularExpression("^P7$"), "=<&\x01");
                annotation.verdict = Verdict::Correct;
            }
            collections[document.name.toInt() % 3 == 0].documents.push_back(document);
        }
        writeCorpus({.collections = {collections[0]}}, directory.filePath("labels.txt"));
        writeCorpus({.collections = {collections[1]}}, directory.filePath("notes.txt"));
        const QStringList command{"relations",
                                  "-m",
                                  getTestPackPath(),
                                  "--labels",
                                  directory.filePath("labels.txt"),
                                  directory.filePath("notes.txt")};
        const QJsonDocument report =
            QJsonDocument::fromJson(runCli(command + QStringList{"--evaluate"}).standardOutput);
        QVERIFY(report["all"]["f1"].toDouble() > report["association"]["f1"].toDouble() + 0.1);
        const QJsonValue interval = report["association"]["confidence_intervals"]["f1"];
        QVERIFY(interval[0].toDouble() < report["association"]["f1"].toDouble() &&
                report["association"]["f1"].toDouble() < interval[1].toDouble());
        QCOMPARE(report["all"]["sample_sizes"]["recall"], report["relations"]);
        QCOMPARE(report["every_pair"]["across_sentences"]["f1"].toDouble(-1), 0);
        VERIFY_CONTAINS(runCli(command).standardOutput, "\"'=<&");

        QCOMPARE(runCli(command + QStringList{"-o", directory.filePath("out.graphml")}).exitCode, 0);
        QXmlStreamReader xml(readFileBytes(directory.filePath("out.graphml")));
        QSet<QString> nodes;
        int edgeCount = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"node")
                nodes.insert(xml.attributes().value("id").toString());
            if (xml.isStartElement() && xml.name() == u"edge" && ++edgeCount > 0)
                QVERIFY(nodes.contains(
                    {xml.attributes().value("source").toString(), xml.attributes().value("target").toString()}));
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(edgeCount > 20);

        for (const char *invalidOption : {"--window=11", "--relation=a:b", "--encoder=sum", "--hide=2"})
            QCOMPARE(runCli(command + QStringList{invalidOption}).exitCode, 2);
        const test::CliResult unlabeledResult = runCli(command + QStringList{"--relation", "treats"});
        QCOMPARE(unlabeledResult.exitCode, 1);
        VERIFY_CONTAINS(unlabeledResult.standardError, "labels.txt: holds no relation");
    }

    void testRelinkingPreservesRelationLabels()
    {
        const TemporaryDirectory directory;
        const Verdict correct = Verdict::Correct;
        Document document = makeAnnotatedDocument(
            "n", "Gout, fever, cough",
            {{"Gout", "EX025", correct}, {"fever", "EX033", correct}, {"cough", "EX037", Verdict::Incorrect}});
        document.relations = {{1, 2, "causes", {}, {}}, {1, 3, "causes", {}, {}}};
        writeCorpus({.collections = {{.documents = {document}}}}, directory.filePath("n.json"));
        relations::LinkedCorpus corpus(getTestModel(), {});
        addFile(corpus, directory.filePath("n.json"), relations::DatasetSplit::Training, {.replacesAnnotations = true});
        QCOMPARE(corpus.getDocuments()[0].triples.size(), 1U);
        QVERIFY(!corpus.getDocuments()[0].isExhaustivelyAnnotated);
    }
};

CATSCOPE_TEST(RelationsUseTest)
#include "relations_window_test.moc"
