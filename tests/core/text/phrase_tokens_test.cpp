#include "core/text/phrase_tokens.h"

#include "core/math/random.h"
#include "core/text/offset_map.h"
#include "tests/support/core/test.h"

using namespace catscope;

class PhraseTokensTest : public QObject {
    Q_OBJECT

private slots:
    void testKeyIgnoresCasePluralsAndHyphens()
    {
        QCOMPARE(computePhraseKey("Low-set  Ears"), computePhraseKey("low set\near"));
        QCOMPARE(computePhraseKey("oedema"), computePhraseKey("EDEMA"));
        QCOMPARE(computePhraseKey("ADRs"), computePhraseKey("ADR"));
        QVERIFY(computePhraseKey("ALL") != computePhraseKey("all"));
        QVERIFY(computePhraseKey("B12") != computePhraseKey("B122"));
        QVERIFY(computePhraseKey("pain chest") != computePhraseKey("chest pain"));
        QCOMPARE(computePhraseKey(" - "), PhraseKey(0));
    }

    void testDefinitionsNeedMatchingLetters()
    {
        const PhraseTokens tokens("Known héart failure (HF), pain (left) and fever (CRP high), a rash (XY).");
        QCOMPARE(tokens.getDefinitions().size(), 1U);
        QCOMPARE(tokens.findDefinition(computePhraseKey("HF"))->longFormKey, computePhraseKey("héart failure"));
    }

    void testEachSpanHasTheKeyOfItsText()
    {
        const std::array<std::string_view, 12> parts{"a", "Ab", "MS", "é", "😀", " ", "-", "(", ")", "\n", "12", "s"};
        Random random(1);
        for (int repetition = 0; repetition < 300; ++repetition) {
            std::string text;
            for (int part = 0; part < 12; ++part)
                text += parts[std::size_t(random.drawUniform() * parts.size())];
            const PhraseTokens tokens(text);
            for (int start = 0; start < tokens.size(); ++start) {
                const Span tokenSpan{start, std::min(tokens.size(), start + 1 + repetition % 3)};
                const Span span = tokens.toCharacterSpan(tokenSpan);
                QCOMPARE(tokens.findExactTokenSpan(span), std::optional(tokenSpan));
                QCOMPARE(computePhraseKey(OffsetMap(text).slice(span)), tokens.computeKey(tokenSpan));
            }
        }
    }
};

CATSCOPE_TEST(PhraseTokensTest)
#include "phrase_tokens_test.moc"
