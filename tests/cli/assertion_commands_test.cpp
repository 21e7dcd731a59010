#include "core/corpus/corpus_files.h"
#include "tests/support/core/meta_labels.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace catscope;
using namespace catscope::test;

class AssertionCommandsTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    QString writeExport(const QString &name, const std::vector<Document> &documents)
    {
        writeCorpus({{{.documents = documents}}}, m_directory.filePath(name));
        return m_directory.filePath(name);
    }

    static QJsonValue runForJson(const QStringList &arguments, const QByteArray &input = {})
    {
        const CliResult result = runCli(arguments, input);
        if (result.exitCode != 0)
            QTest::qFail(qPrintable(result.standardError), __FILE__, __LINE__);
        return QJsonDocument::fromJson(result.standardOutput).object();
    }

    static QJsonValue classifyFirstSpan(const QStringList &arguments)
    {
        return runForJson(QStringList{"classify"} +
                          arguments)["projects"][0]["documents"][0]["annotations"][0]["meta_anns"];
    }

private slots:
    void testClassifySuggestsValuesAndKeepsConfirmedOnes()
    {
        const QString path =
            writeExport("spans.json", {makeLabeledDocument("Mother denies any %1", "gout", "Experiencer", "Other")});
        const QJsonValue values = classifyFirstSpan({path, "--explain"});
        QCOMPARE(values.toObject().keys(), QStringList({"Certainty", "Experiencer", "Negation", "Temporality"}));
        QCOMPARE(values["Negation"]["value"], "Negated");
        QCOMPARE(values["Negation"]["validated"], false);
        QCOMPARE(values["Negation"]["acc"], 0.9);
        QCOMPARE(values["Negation"]["evidence"][0]["start"], 7);
        QCOMPARE(values["Experiencer"]["value"], "Other");
        QCOMPARE(values["Experiencer"]["validated"], true);
        QCOMPARE(classifyFirstSpan({path, "--replace-confirmed"})["Experiencer"]["value"], "Patient");
    }

    void testRuleFileIsAppliedOrRejectedWithLineNumber()
    {
        const QString path = writeExport("german.json", {makeLabeledDocument("kein %1", "gout", "Side", "Left")});
        const QString rules = m_directory.writeFile("de.rules", "forward Negation=Negated\n  kein\n");
        QCOMPARE(classifyFirstSpan({path, "--rules", rules})["Negation"]["value"], "Negated");
        const CliResult result = runCli({"classify", path, "--rules", m_directory.writeFile("bad.rules", "\n  kein")});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "bad.rules: line 2");
    }

    void testAnnotateAddsValuesOnlyOnRequest()
    {
        const QString path = m_directory.writeFile("note.txt", "No history of gout.");
        const auto annotate = [&](const QStringList &options) {
            const QJsonObject entities =
                runForJson(QStringList{"annotate", "-m", getTestPackPath(), path} + options)["entities"].toObject();
            return entities[entities.keys().constLast()]["meta_anns"];
        };
        QCOMPARE(annotate({}), QJsonObject());
        QCOMPARE(annotate({"--assertions"})["Negation"],
                 QJsonObject({{"name", "Negation"}, {"value", "Negated"}, {"confidence", 0.9}}));
        QCOMPARE(annotate({"--assertions", "--explain"})["Negation"]["evidence"][0]["kind"], "trigger");
        const CliResult table = runCli({"annotate", "-m", getTestPackPath(), path, "--assertions", "--to", "csv"});
        VERIFY_CONTAINS(table.standardOutput, "\"Negation\",\"Experiencer\",\"Temporality\",\"Certainty\"");
        VERIFY_CONTAINS(table.standardOutput, "\"Negated\",\"Patient\",\"Historical\",\"Certain\"");
    }

    void testMetaCatTakesPrecedenceOverRulesOfSameTask()
    {
        const QString path = m_directory.writeFile("metacat.txt", "Mother is negative for pneumonia.");
        const auto annotate = [&](const QStringList &options) {
            const QJsonObject entities =
                runForJson(QStringList{"annotate", "-m", getTestDataPath("medcat/v2.zip"), path} + options)["entities"]
                    .toObject();
            return entities[entities.keys().value(0)]["meta_anns"].toObject();
        };
        const QJsonObject metaCatValues = annotate({});
        QCOMPARE(metaCatValues.keys(), QStringList{"Negation"});
        const QJsonObject values = annotate({"--assertions"});
        QCOMPARE(values["Negation"], metaCatValues["Negation"]);
        QVERIFY(values["Negation"]["confidence"] != 0.9); // The confidence of a trigger.
        QCOMPARE(values["Experiencer"]["value"], "Other");
    }

    void testMetaOnlyTrainingIsSavedInPackAndEvaluated()
    {
        std::vector<Document> documents = makeSeverityDocuments(10);
        for (Document &document : documents)
            document.annotations[0].cui = "PLACEHOLDER";
        const QString pack = m_directory.filePath("meta.zip");
        runForJson({"train", "-m", getTestPackPath(), "--meta-only", "--annotations",
                    writeExport("train.json", documents), "-o", pack});
        const QString notes = m_directory.writeFile("severe.txt", "severe gout and mild fever");
        QCOMPARE(runForJson({"annotate", "-m", pack, notes}), runForJson({"annotate", "-m", getTestPackPath(), notes}));

        const QString gold =
            writeExport("gold.json", {makeLabeledDocument("a severe %1", "gout", "Severity", "Severe"),
                                      makeLabeledDocument("a mild %1", "gout", "Severity", "Severe"), documents[0]});
        const QJsonValue report = runForJson({"evaluate", "-m", pack, "--meta-only", "--gold", gold});
        const QJsonValue task = report["meta_annotations"]["Severity"];
        QCOMPARE(task["method"], "trained");
        QCOMPARE(task["values"]["Severe"]["recall"], 0.5);
        QCOMPARE(task["confusion_matrix"]["Severe"], QJsonObject({{"Mild", 1}, {"Severe", 1}}));
        QCOMPARE(task["confusion_matrix"]["Mild"], QJsonObject({{"Mild", 0}, {"Severe", 0}}));
    }

    void testPackKeepsRulesThatItWasTrainedWith()
    {
        const QString pack = m_directory.filePath("rules.zip");
        const QString rules = m_directory.writeFile("own.rules", "forward Negation=Negated\n  kein # Mrs Okonedo\n");
        runForJson({"train", "-m", getTestPackPath(), "--meta-only", "--rules", rules, "--annotations",
                    writeExport("labels.json", makeSeverityDocuments(10)), "-o", pack});
        const QString spans = writeExport("kein.json", {makeLabeledDocument("kein %1", "gout", "Side", "Left")});
        QCOMPARE(classifyFirstSpan({"-m", pack, spans})["Negation"]["value"], "Negated");
        const QString otherRules = m_directory.writeFile("other.rules", "# None.\n");
        QCOMPARE(classifyFirstSpan({"-m", pack, spans, "--rules", otherRules})["Negation"]["value"], "Affirmed");
        const QByteArray storedRules = PackFiles(pack).read(".catscope/learned/assertion-rules");
        QVERIFY(storedRules.contains("kein") && !storedRules.contains("Okonedo"));
    }

    void testTrainLearnsMetaAnnotationsWithLinker()
    {
        const QString pack = m_directory.filePath("both.zip");
        runForJson({"train", "-m", getTestPackPath(), "--annotations",
                    writeExport("both.json", makeSeverityDocuments(10)), "-o", pack});
        const QString spans = writeExport("new.json", {makeLabeledDocument("a severe %1", "gout", "Side", "Left")});
        QCOMPARE(classifyFirstSpan({"-m", pack, spans})["Severity"]["value"], "Severe");
    }

    void testMetaOnlyTrainingRejectsFileWithoutValues()
    {
        const QString path =
            writeExport("plain.json", {makeAnnotatedDocument("n", "gout", {{"gout", "EX025", Verdict::Correct}})});
        const CliResult result = runCli({"train", "-m", getTestPackPath(), "--meta-only", "--annotations", path, "-o",
                                         m_directory.filePath("x.zip")});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.standardError, "no confirmed meta-annotation");
    }
};

CATSCOPE_TEST(AssertionCommandsTest)
#include "assertion_commands_test.moc"
