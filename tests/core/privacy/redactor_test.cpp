#include "core/math/random.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/redactor.h"
#include "core/text/offset_map.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class RedactorTest : public QObject {
    Q_OBJECT

    /// Redacts the first of `texts`, with the words of all counted.
    static QString redactFirstText(const QStringList &texts, const QString &patientId = {})
    {
        Redactor redactor(PublicVocabulary::loadFromModel(*getTestModel()));
        for (const QString &text : texts)
            redactor.countWords({.text = text.toStdString(), .patientId = patientId});
        return toQString(redactor.redactDocument({.text = texts.first().toStdString()}).text);
    }

    /// Returns `count` distinct texts that start with `text`; the first is `text` itself.
    static QStringList repeatText(const QString &text, int count)
    {
        QStringList texts;
        for (int i = 0; i < count; ++i)
            texts.append(text + QString(i, '.'));
        return texts;
    }

    static quint64 computeFingerprint(const QString &text)
    {
        const std::string utf8 = text.toStdString();
        return computeDocumentFingerprint(PublicVocabulary(*getTestModel()), splitIntoTextWords(utf8));
    }

private slots:
    void testRedactorAppliesRuleForWordShape_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("documentCount");
        QTest::addColumn<QString>("expected");
        QTest::newRow("public words") << "the gout and migraines" << 1 << "the gout and migraines";
        QTest::newRow("rare word") << "the kumquat" << 4 << "the qxq";
        QTest::newRow("supported word") << "the kumquat. Kumquat, KUMQUAT" << 5 << "the kumquat. Kumquat, KUMQUAT";
        QTest::newRow("never in lower case") << "Okonedo and OKONEDO" << 9 << "Qxq and QXQ";
        QTest::newRow("proper noun") << "a brown rug for Brown" << 9 << "a brown rug for Qxq";
        QTest::newRow("title") << "see dr okonedo or Mrs. Ada Gout" << 9 << "see dr Qxq or Qxq. Qxq Qxq";
        QTest::newRow("email") << "to okonedo@clinic.org" << 9 << "to Qxq@Qxq.Qxq";
        QTest::newRow("numbers") << "on 12/2020 for MRN88231" << 9 << "on 9090909/9090909 for QXQ9";
        QTest::newRow("non-ASCII") << "with Müller’s 😀 gout" << 1 << "with Qxq’qxq 😀 gout";
        QTest::newRow("upper case text") << "THE GOUT OF OKONEDO" << 1 << "THE GOUT OF qxq";
        QTest::newRow("acronym") << "knee gout (KG), then KG" << 1 << "knee gout (KG), then KG";
        QTest::newRow("initials of a name") << "by Ada Okonedo (AO)" << 1 << "by Qxq Qxq (QXQC)";
    }

    void testRedactorAppliesRuleForWordShape()
    {
        QFETCH(const QString, text);
        QFETCH(const int, documentCount);
        QFETCH(const QString, expected);
        QCOMPARE(redactFirstText(repeatText(text, documentCount)), expected);
    }

    void testRedactorCountsPatientOrCopiedTextOnce()
    {
        QCOMPARE(redactFirstText(repeatText("the kumquat", 9), "patient 1"), "the qxq");
        QCOMPARE(redactFirstText(QStringList(9, "the kumquat")), "the qxq");
    }

    void testRedactorKeepsOnlyGoldSpans()
    {
        Document document = makeAnnotatedDocument("n", "a Zork, b Blip, c Frob, d Grue, Wim of Okonedo Wam, Gout4711",
                                                  {{"Zork", "NEW", Verdict::Correct},
                                                   {"Blip", "NEW", Verdict::Incorrect},
                                                   {"Frob", "-1", Verdict::Correct},
                                                   {"Grue", "NEW", Verdict::Correct},
                                                   {"Wim of Okonedo Wam", "NEW", Verdict::Correct},
                                                   {"Gout", "EX025", Verdict::Correct}});
        document.annotations[3].isPropagated = true;
        const Span coveringSpan = document.annotations[4].span;
        document.annotations[4].fragments = {{coveringSpan.start, coveringSpan.start + 3},
                                             {coveringSpan.end - 3, coveringSpan.end}};
        const Document redacted = Redactor(PublicVocabulary::loadFromModel(*getTestModel())).redactDocument(document);
        QStringList spanTexts;
        for (const Annotation &annotation : redacted.annotations)
            spanTexts.append(toQString(OffsetMap(redacted.text).slice(annotation.span)));
        QCOMPARE(spanTexts, (QStringList{"Zork", "Qxq", "Qxq", "Qxq", "Wim of Qxq Wam", "Gout"}));
        QVERIFY(!redacted.text.contains("4711"));
    }

    void testRedactorKeepsDetectedMentionUnlessSurname()
    {
        Redactor redactor(PublicVocabulary::loadFromModel(*getTestModel()));
        const std::array mentions{Span{4, 8}, Span{13, 17}};
        QCOMPARE(toQString(redactor.redactDocument({.text = "Mrs Gout has Gout"}, mentions).text), "Qxq Qxq has Gout");
    }

    void testRedactorPreservesWordIndicesOfRandomSpans()
    {
        const QStringList pieces{"gout", "Okonedo", "4711", "é", "😀", " ", " ", ". ", "(", "Mr ", "@", "MS", "\n"};
        Random random(1);
        Redactor redactor(PublicVocabulary::loadFromModel(*getTestModel()));
        for (int iteration = 0; iteration < 500; ++iteration) {
            Document document{.text = "x"};
            for (int i = 0; i < 12; ++i)
                document.text += pieces[qsizetype(random.drawIndex(std::size_t(pieces.size())))].toStdString();
            const auto length = std::size_t(OffsetMap(document.text).getLength());
            const std::size_t start = random.drawIndex(length);
            const Span span{int(start), int(start + 1 + random.drawIndex(length - start))};
            const bool isGold = iteration % 2 == 0;
            document.annotations = {
                {.span = span, .cui = "NEW", .verdict = isGold ? Verdict::Correct : Verdict::Unreviewed}};
            const Document redacted = redactor.redactDocument(document);
            const Span redactedSpan = redacted.annotations[0].span;
            QVERIFY(toTextWordSpan(splitIntoTextWords(redacted.text), redactedSpan) ==
                    toTextWordSpan(splitIntoTextWords(document.text), span));
            QVERIFY(!isGold || OffsetMap(redacted.text).slice(redactedSpan) == OffsetMap(document.text).slice(span));
        }
    }

    void testFingerprintIgnoresNamesNumbersAndWhitespace()
    {
        const quint64 fingerprint = computeFingerprint("MRN 731942, Okonedo: Asthma with a cough.");
        for (const QString text : {"MRN 5, Li: Asthma with a cough.", "MRN 731942, Mitral: Asthma with a cough.",
                                   "MRN 731942, okonedo:\r\nAsthma  with a cough."})
            QCOMPARE(computeFingerprint(text), fingerprint);
        for (const QString text :
             {"MRN 731942, Okonedo: Gout with a cough.", "MRN 731942, Okonedo: Asthma with a fever.",
              "MRN 731942, Okonedo: Asthma without a cough.", "MRN 731942 Okonedo: Asthma with a cough.",
              "MRN 731942, Ada Okonedo: Asthma with a cough."})
            QVERIFY2(computeFingerprint(text) != fingerprint, qPrintable(text));
    }
};

CATSCOPE_TEST(RedactorTest)
#include "redactor_test.moc"
