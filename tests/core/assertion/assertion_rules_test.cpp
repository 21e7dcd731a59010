#include "core/assertion/assertion_rules.h"
#include "core/assertion/meta_annotator.h"
#include "core/text/offset_map.h"
#include "tests/support/core/test.h"

#include <QRandomGenerator>

using namespace catscope;
using namespace catscope::test;

class AssertionRulesTest : public QObject {
    Q_OBJECT

    /// Returns the values other than the defaults for the mention in braces.
    static QString classifyMarkup(const QString &markup, const QString &customRules = {})
    {
        const std::string text = QString(markup).remove('{').remove('}').toStdString();
        const Span span = OffsetMap(text).fromUtf16(Span{int(markup.indexOf('{')), int(markup.indexOf('}')) - 1});
        const MetaAnnotationResult result = MetaAnnotator(nullptr, customRules).classify(text, std::span(&span, 1));
        QStringList values;
        for (std::size_t task = 0; task < result.classifiers.size(); ++task) {
            if (result.predictions[task][0].valueIndex != 0)
                values.append(result.getValue(task, 0));
        }
        return values.join(' ');
    }

private slots:
    void testBuiltInRulesClassifyMention_data()
    {
        QTest::addColumn<QString>("markup");
        QTest::addColumn<QString>("expected");
        for (const QByteArray &line : readFileBytes(getTestDataPath("assertion-sentences.txt")).split('\n')) {
            const QString row = QString::fromUtf8(line);
            if (!row.startsWith('#') && !row.isEmpty())
                QTest::newRow(line.constData()) << row.section(" -> ", 0, 0).replace("\\n", "\n").replace("\\t", "\t")
                                                << row.section(" -> ", 1).remove("none").trimmed();
        }
    }

    void testBuiltInRulesClassifyMention()
    {
        QFETCH(QString, markup);
        QFETCH(QString, expected);
        QCOMPARE(classifyMarkup(markup), expected);
    }

    void testTemporalityRulesClassifyMention_data()
    {
        QTest::addColumn<QString>("markup");
        QTest::addColumn<QString>("expected");
        const std::pair<const char *, const char *> rows[] = {
            {"Call Dr. Lee or the clinic with any {fever}.", "Hypothetical"},
            {"She should return to the nearest emergency department for chest pain or {syncope}.", "Hypothetical"},
            {"Follow up in two weeks, or sooner for {vomiting}.", "Hypothetical"},
            {"Should her {rash} recur, stop the drug.", "Hypothetical"},
            {"We reviewed the signs and symptoms of {infection}.", "Hypothetical"},
            {"Complications of this operation include {stroke}.", "Hypothetical"},
            {"Risks include bleeding; {infection}; and scarring.", "Hypothetical"},
            {"Return if fever develops; her {asthma} is controlled.", ""},
            {"Prophylactic heparin for {thrombosis}.", "Hypothetical"},
            {"He will return for follow up of {diabetes}.", ""},
            {"He did not seek medical attention despite {weakness}.", ""},
            {"In case 2, {fever} lasted a week.", ""},
            {"She accepted the risks and elected to proceed with {cataract} surgery.", ""},
            {"Comorbidities included obesity and {gout}.", "Historical"},
            {"She had {preeclampsia} during her last pregnancy.", "Historical"},
            {"Eleven years earlier, he had {hepatitis}.", "Historical"},
            {"No known {drug allergies}.", "Negated Historical"},
            {"Two years before this admission, she had {pancreatitis}.", "Historical"},
            {"In 1998, he had a {stroke}.", "Historical"},
        };
        for (const auto &[markup, expected] : rows)
            QTest::newRow(markup) << QString::fromUtf8(markup) << QString::fromUtf8(expected);
    }

    void testTemporalityRulesClassifyMention() { testBuiltInRulesClassifyMention(); }

    void testEvidenceHasTriggerScopeAndSectionInCodePoints()
    {
        const std::string text = "😀 Denies fever or chills, but has cough. FAMILY HISTORY: gout.\nPlan: rest";
        const std::vector<Span> spans{{57, 61}, {18, 24}, {34, 39}};
        const MetaAnnotationResult result = MetaAnnotator(nullptr).classify(text, spans, true);
        const OffsetMap offsets(text);
        const MetaEvidence trigger = result.predictions[NegationTask][1].evidence.at(0);
        QCOMPARE(toQString(offsets.slice(trigger.span)), "Denies");
        QCOMPARE(toQString(offsets.slice(trigger.scope)), "fever or chills,");
        QVERIFY(result.predictions[NegationTask][2].evidence.empty());
        QCOMPARE(result.predictions[ExperiencerTask][0].evidence.at(0).label, "the section “FAMILY HISTORY”");
        QCOMPARE(result.sections.size(), 2U);
        QCOMPARE(result.sections[0].name, "family_history");
        QCOMPARE(toQString(offsets.slice(result.sections[0].span)), "FAMILY HISTORY: gout.\n");
        QCOMPARE(toQString(offsets.slice(result.sections[1].heading)), "Plan");
    }

    void testCustomRulesExtendAndReplaceBuiltInRules()
    {
        const QString rules = "$kein = kein | keine\n"
                              "forward Negation=Negated within=2 # German\n  $kein [Hinweis auf]\n"
                              "pseudo Negation\n  denies\n"
                              "section familie Experiencer=Other\n  Familienanamnese | $relative anamnesis\n";
        QCOMPARE(classifyMarkup("Kein Hinweis auf {Ödem}", rules), "Negated");
        QCOMPARE(classifyMarkup("keine eins zwei {Gicht}", rules), "");
        QCOMPARE(classifyMarkup("Denies {fever}", rules), "");
        QCOMPARE(classifyMarkup("No {fever}", rules), "Negated");
        QCOMPARE(classifyMarkup("Familienanamnese: {Gicht}", rules), "Other");
    }

    void testInvalidRulesAreRejectedWithLineNumber_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("expected");
        const QString header = "forward Negation=Negated\n";
        QTest::newRow("no header") << "\n  no" << "line 2: phrases must follow";
        QTest::newRow("class without name") << "class\n  nix" << "line 1: a class must have one name";
        QTest::newRow("not indented") << header + "nix" << "line 2: “nix” is not a kind of rule";
        QTest::newRow("task") << "pseudo Mood" << "line 1: “Mood” is not a task";
        QTest::newRow("value") << "forward Negation=No" << "Affirmed, Negated";
        QTest::newRow("no task") << "forward" << "line 1: the rule names no task";
        QTest::newRow("within") << "forward Negation=Negated within=0" << "within=0";
        QTest::newRow("bracket") << header + " {a | b" << "line 2: “}” is missing";
        QTest::newRow("name") << header + " $absent" << "$absent is not defined";
        QTest::newRow("class") << header + " <digit>" << "<digit> is unknown";
        QTest::newRow("optional") << header + " [a]" << "line 2: the phrase is empty";
        QTest::newRow("nesting") << header + " " + QString(100000, '{') << "nested more than 16";
        QTest::newRow("length") << header + QString(" a").repeated(30) << "more than 24 tokens";
        QTest::newRow("expansion") << header + QString(" [a]").repeated(23) + " b"
                                   << "line 2: the rules expand to more";
    }

    void testInvalidRulesAreRejectedWithLineNumber()
    {
        QFETCH(QString, rules);
        QFETCH(QString, expected);
        const TemporaryDirectory directory;
        const QString path = directory.writeFile("site.rules", rules.toUtf8());
        const QString message = captureErrorMessage([&] { readRuleFile(path); });
        VERIFY_CONTAINS(message, expected);
        QVERIFY(message.startsWith(path));
    }

    void testPredictionIsIndependentOfOtherSpans()
    {
        const QStringList fragments{"no", "fever", "mother", "PMH", "if", "but", "ruled out", "possible", "😀",
                                    ":",  ",",     ".",      "(",   ")",  "-",   "\n",        "\n\n",     "1."};
        const MetaAnnotator annotator(nullptr);
        QRandomGenerator random(19);
        for (int iteration = 0; iteration < 300; ++iteration) {
            std::string text;
            for (int i = random.bounded(25); i > 0; --i)
                text += fragments[random.bounded(int(fragments.size()))].toStdString() + (random.bounded(4) ? " " : "");
            std::vector<Span> spans(5);
            for (Span &span : spans) {
                span.start = random.bounded(OffsetMap(text).getLength() + 1);
                span.end = span.start + random.bounded(9);
            }
            const MetaAnnotationResult result = annotator.classify(text, spans, true);
            for (std::size_t i = 0; i < spans.size(); ++i)
                QCOMPARE(annotator.classify(text, std::span(&spans[i], 1)).getValues(0), result.getValues(i));
        }
    }

    void testConfirmedValueOverridesSuggestionOfAnyTaskForSameAspect()
    {
        Document document = makeAnnotatedDocument("n", "Mother has no gout", {{"gout", "EX025", Verdict::Correct}});
        Annotation &annotation = document.annotations[0];
        MetaAnnotator(nullptr).suggestMissingValues(document);
        QVERIFY(annotation.metaAnnotations.isEmpty());
        QVERIFY(getAssertionStatus(annotation) == (AssertionStatus{.isNegated = true, .isOtherExperiencer = true}));
        annotation.metaAnnotations = {{"Presence", "True"}, {"Experiencer", "Patient"}};
        QVERIFY(getAssertionStatus(annotation).isAsserted());
    }
};

CATSCOPE_TEST(AssertionRulesTest)
#include "assertion_rules_test.moc"
