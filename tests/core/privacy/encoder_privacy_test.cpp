#include "core/linkers/encoder/tuned_encoder.h"
#include "core/model/linker_state_upgrade.h"
#include "core/privacy/fingerprint.h"
#include "tests/support/core/tiny_bert.h"

using namespace catscope;
using namespace catscope::test;

class EncoderPrivacyTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;

    /// Trains on 12 documents about mitral stenosis, the first `wordDocumentCount` of which contain `word`, and on 4
    /// about multiple sclerosis.
    ModelPtr trainOnCorpus(const QString &word, int wordDocumentCount, int stepCount, bool isPublicCorpus = false) const
    {
        Collection collection;
        for (int i = 0; i < 16; ++i) {
            const QString text = u"with %1 the beat shows %2%3"_s.arg(
                i < wordDocumentCount ? word : u"a"_s, i < 12 ? u"mitral stenosis"_s : u"multiple sclerosis"_s,
                u" a"_s.repeated(i % 4) + u" of"_s.repeated(i / 4));
            collection.documents.push_back({.text = text.toStdString()});
        }
        ModelEditor editor(*getTestModel());
        const std::vector<const Document *> documents = collection.getDocumentPointers();
        EncoderTrainingOptions options = makeTinyBertOptions(m_directory, stepCount);
        options.isPublicCorpus = isPublicCorpus;
        trainEncoder(editor, createMemoryDocumentSource(documents), {}, options);
        return editor.commit("trained");
    }

    static Prototypes parsePrototypes(const Model &model)
    {
        return TunedEncoder::parse(model.findLinkerState("encoder")->getBytes()).second;
    }

    static std::vector<ExampleLocation> getLocations(const Prototypes &prototypes, const QString &cui)
    {
        return std::ranges::find(prototypes.concepts, cui, &ConceptPrototypes::cui)->exampleLocations;
    }

private slots:
    void testEncoderIsIndependentOfRareWord()
    {
        for (const auto &[first, second] : {std::pair("Okonedo", "Li"), {"okonedo", "li"}, {"731942", "5"}})
            QCOMPARE(trainOnCorpus(first, 3, 2)->getVersion(), trainOnCorpus(second, 3, 2)->getVersion());
    }

    void testWeightsNeedFiveDocumentsForContextWord()
    {
        const auto trainWeights = [&](const QString &word, int wordDocumentCount, bool isPublicCorpus = false) {
            const ModelPtr model = trainOnCorpus(word, wordDocumentCount, 2, isPublicCorpus);
            const BertModel bert = TunedEncoder::parse(model->findLinkerState("encoder")->getBytes()).first;
            std::vector<float> values;
            for (const auto &[name, tensor] : bert.weights)
                values.insert(values.end(), tensor.values.begin(), tensor.values.end());
            return values;
        };
        // All three words are public, and "diastolic" has nine word pieces.
        QVERIFY(trainWeights("valve", 4) == trainWeights("diastolic", 4));
        QVERIFY(trainWeights("valve", 5) != trainWeights("brain", 5));
        QVERIFY(trainWeights("valve", 4, true) != trainWeights("brain", 4, true));
    }

    void testStoredExampleNeedsFiveDocuments()
    {
        // Both words are public, so they are not redacted from the input.
        const Prototypes prototypes = parsePrototypes(*trainOnCorpus("valve", 4, 0));
        QVERIFY(prototypes.vectors == parsePrototypes(*trainOnCorpus("brain", 4, 0)).vectors);
        QVERIFY(parsePrototypes(*trainOnCorpus("valve", 5, 0)).vectors !=
                parsePrototypes(*trainOnCorpus("brain", 5, 0)).vectors);
        QCOMPARE(getLocations(prototypes, "EX002").size(), 12U);
        QVERIFY((getLocations(prototypes, "EX002").front().span == Span{5, 7}));
        QVERIFY(getLocations(prototypes, "EX001").empty());
    }

    void testUpgradeRemovesTextHashes()
    {
        ModelEditor editor(*trainOnCorpus("valve", 5, 0));
        QByteArray bytes = editor.getWorkingCopy().findLinkerState("encoder")->getBytes();
        editor.setLinkerState("encoder", bytes.replace("catscope_format\":\"2", "catscope_format\":\"1"));
        const Prototypes legacy = parsePrototypes(editor.getWorkingCopy());
        QVERIFY(legacy.hasTextHashes && !legacy.trainingDocumentHashes.empty());
        upgradeLinkerStates(editor);
        const Prototypes upgraded = parsePrototypes(editor.getWorkingCopy());
        QVERIFY(upgraded.vectors == legacy.vectors && !upgraded.hasTextHashes);
        for (const quint64 hash : legacy.trainingDocumentHashes)
            QVERIFY(
                !editor.getWorkingCopy().findLinkerState("encoder")->getBytes().contains(hashToHex(hash).toLatin1()));
    }
};

CATSCOPE_TEST(EncoderPrivacyTest)
#include "encoder_privacy_test.moc"
