#include "core/base/string_table.h"
#include "core/text/offset_map.h"
#include "core/text/regex_tokenizer.h"
#include "core/text/unicode.h"
#include "tests/support/core/test.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace catscope;

class TextTest : public QObject {
    Q_OBJECT

    static QString generateRandomText(QRandomGenerator &random)
    {
        const QStringList fragments{"a", "Z",  "7",  "_",      " ",      "\r\n", ".",      "-",
                                    "é", "😀", "温", "\u00a0", "\u0301", "²",    "\ufeff", "fever"};
        QString text;
        for (int i = random.bounded(90); i > 0; --i)
            text += fragments[random.bounded(int(fragments.size()))];
        return text;
    }

private slots:
    void testOffsetMapMatchesQString()
    {
        QRandomGenerator random(1);
        for (int iteration = 0; iteration < 300; ++iteration) {
            const QString text = generateRandomText(random);
            const std::string utf8 = text.toStdString();
            const std::u32string codePoints = text.toStdU32String();
            const OffsetMap map(utf8);
            QCOMPARE(toQString(utf8), text);
            QCOMPARE(map.getLength(), int(codePoints.size()));
            int utf16Offset = 0;
            for (int i = 0; i <= map.getLength(); ++i) {
                const int byteOffset = int(text.left(utf16Offset).toUtf8().size());
                QCOMPARE((QList{map.toUtf16(i), map.toByte(i), map.fromUtf16(utf16Offset), map.fromByte(byteOffset)}),
                         (QList{utf16Offset, byteOffset, i, i}));
                utf16Offset += codePoints[std::size_t(i)] > 0xFFFF ? 2 : 1;
            }
        }
    }

    void testOffsetMapClampsOutOfRangeOffsets()
    {
        const OffsetMap map("a😀b");
        QCOMPARE(map.fromUtf16(2), 1);
        QCOMPARE(toQString(map.slice({-5, 99})), "a😀b");
        QVERIFY(map.slice({2, 1}).empty());
    }

    void testTokenizerMatchesRegularExpression()
    {
        const QRegularExpression expression(R"([^a-zA-Z0-9\s]+|(?<![\pL\pN_])[\pL\pN_]+|\S+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
        QRandomGenerator random(2);
        for (int iteration = 0; iteration < 2000; ++iteration) {
            const QString text = generateRandomText(random);
            const std::string utf8 = text.toStdString();
            QStringList expected;
            for (const auto &match : expression.globalMatch(text))
                expected.append(match.captured());
            std::vector<Span> tokens;
            tokenizeWithRegexRules(utf8, tokens);
            QStringList actual;
            for (const Span token : tokens)
                actual.append(toQString(utf8.substr(std::size_t(token.start), std::size_t(token.getLength()))));
            QCOMPARE(actual, expected);
        }
    }

    void testUnicodeCaseFunctionsMatchPython()
    {
        QCOMPARE(toQString(unicode::toLowerCase("ΟΔΟΣ Σ İ")), "οδος σ i\u0307");
        QCOMPARE(toQString(unicode::toTitleCase("b12 x-ray o'neil 5fu")), "B12 X-Ray O'Neil 5Fu");
        QVERIFY(unicode::isUpper("B12") && unicode::isUpper("ÉCG"));
        QVERIFY(!unicode::isUpper("12") && !unicode::isUpper("Nº"));
        QVERIFY(unicode::isDigit("2²") && !unicode::isDigit("2½") && !unicode::isDigit(""));
    }

    void testStringTableIdsAreStableAcrossGrowth()
    {
        StringTable table;
        QCOMPARE(table.find(""), noId);
        for (std::uint32_t i = 0; i < 5000; ++i)
            QCOMPARE(table.intern(std::to_string(i)), i);
        for (std::uint32_t i = 0; i < 5000; ++i)
            QCOMPARE(table.find(table[i]), i);
        QCOMPARE(table.intern("17"), 17U);
        QCOMPARE(table.find("5000"), noId);
    }
};

CATSCOPE_TEST(TextTest)
#include "text_test.moc"
