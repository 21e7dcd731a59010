#include "core/text/sentences.h"
#include "tests/support/core/test.h"

#include <QRandomGenerator>

using namespace catscope;

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    /// In each row, ^ marks the start of every sentence but the first.
    void testSplitterFindsBoundaries_data()
    {
        QTest::addColumn<QString>("markup");
        QTest::newRow("lowercase") << "no fever. ^cough since monday";
        QTest::newRow("abbreviations") << "Dr. Lee gave 2.5 mg b.i.d. for E. coli, e.g. Tuesday. ^Pt. denies pain";
        QTest::newRow("abbreviation at the end") << "No hepatitis B. ^Has MS. ^Takes it p.o. ^Stable.";
        QTest::newRow("missing space") << "No fever.^Cough persists.";
        QTest::newRow("comma for a line break") << "No fever.,^PLAN:,^1.  Rest.,^2.  Fluids";
        QTest::newRow("short lines") << "No fever\n^Cough\n^no rash\n^itch";
        QTest::newRow("wrapped lines") << "The patient denies any chest\npain, fever,\nCOPD or\r\nCHF. ^Stable.";
        QTest::newRow("acronym after a full line")
            << "He does not have a history of hypertension, diabetes, or severe\nCOPD.";
        QTest::newRow("list") << "Denies:\n^- fever\n^\u2022 chills\n^1) rash";
        QTest::newRow("table") << "fever: no\n^cough: yes\n^rash\tno\n^itch\tyes";
        QTest::newRow("blank line") << "no fever or\n\n^cough";
        QTest::newRow("question mark") << "Cough, ? Pneumonia. ^Why? ^Unknown.";
    }

    void testSplitterFindsBoundaries()
    {
        QFETCH(QString, markup);
        const std::string text = QString(markup).remove('^').toStdString();
        QStringList sentences;
        for (const Span span : splitSentences(text))
            sentences.append(toQString(text.substr(span.start, span.getLength())));
        QCOMPARE(sentences.join('^'), markup);
    }

    void testSentencesCoverRandomText()
    {
        const QStringList fragments{"a", "Dr", "No", "1", ".", "?", ",", ":", ")", "-", " ", "\n", "\t", "é", "\u2022"};
        QRandomGenerator random(19);
        for (int iteration = 0; iteration < 2000; ++iteration) {
            std::string text = "x";
            for (int i = random.bounded(30); i > 0; --i)
                text += fragments[random.bounded(int(fragments.size()))].toStdString();
            int end = 0;
            for (const Span span : splitSentences(text)) {
                QCOMPARE(span.start, end);
                QVERIFY(!span.isEmpty());
                end = span.end;
            }
            QCOMPARE(end, int(text.size()));
        }
    }
};

CATSCOPE_TEST(SentencesTest)
#include "sentences_test.moc"
