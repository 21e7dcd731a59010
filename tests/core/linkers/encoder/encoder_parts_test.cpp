#include "core/base/json.h"
#include "core/linkers/encoder/input_sequences.h"
#include "core/linkers/encoder/tuned_encoder.h"
#include "core/neural/neural.h"
#include "tests/support/core/tiny_bert.h"

#include <cmath>
#include <numbers>

using namespace catscope;
using namespace catscope::test;

class EncoderPartsTest : public QObject {
    Q_OBJECT

    static std::vector<float> computeLossesForAngles(const std::vector<double> &degrees,
                                                     const std::vector<neural::MentionLabel> &labels)
    {
        Tensor vectors{{std::ssize(degrees), 2}, {}};
        for (const double angle : degrees)
            vectors.values.insert(vectors.values.end(), {float(std::cos(angle * std::numbers::pi / 180)),
                                                         float(std::sin(angle * std::numbers::pi / 180))});
        return neural::loadModule().bert->computeAnchorLosses(vectors, labels);
    }

    static MentionDataset buildDatasetFromDocuments(const WordPieceTokenizer &tokenizer,
                                                    const std::vector<Document> &documents)
    {
        MentionDatasetBuilder builder(*getTestModel(), tokenizer, 0);
        for (const Document &document : documents)
            builder.addDocument({.document = document, .textHash = hashBytes(document.text)});
        return builder.finish();
    }

    static QStringList formatExampleCounts(const MentionDataset &dataset)
    {
        QStringList labels;
        for (const auto &[id, examples] : dataset.concepts)
            labels.append(u"%1×%2"_s.arg(toQString(getTestModel()->getCui(id))).arg(examples.samples.size()));
        return labels;
    }

    TemporaryDirectory m_directory;
    BertModel m_bert = readBertDirectory(writeTinyBert(m_directory));

private slots:
    void testLossMatchesReferenceValue()
    {
        const std::vector<float> losses = computeLossesForAngles({0, 60, 40, 150}, {{0, 0}, {0, 1}, {1, 2}, {1, 3}});
        const std::array expected{0.959192, 1.132840, 1.639974, 1.200281};
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE_LT(std::abs(losses[i] - expected.at(i)), 2e-6);
        QCOMPARE_LT(std::abs(std::accumulate(losses.begin(), losses.end(), 0.0) / 4 - 1.233072), 2e-6);
    }

    void testLossIgnoresEasyTripletsAndSameDocumentPairs()
    {
        QCOMPARE(computeLossesForAngles({0, 5, 170, 175}, {{0, 0}, {0, 1}, {1, 2}, {1, 3}}), std::vector<float>(4));
        QCOMPARE(computeLossesForAngles({0, 60, 40, 150}, {{0, 0}, {0, 0}, {1, 1}, {1, 1}}), std::vector<float>(4));
    }

    void testWordPieceTokenizerPreservesOffsets()
    {
        const WordPieceTokenizer tokenizer("[UNK]\n[CLS]\n[SEP]\n[MASK]\ncafe\n##s\n,\n中\n[\n]\nsep\n", {});
        const TokenizedText text = tokenizer.tokenize("😀 CAFÉs,中x\u00a0ca\u200bfe [SEP]");
        QCOMPARE(text.ids, (std::vector{0, 4, 5, 6, 7, 0, 4, 8, 10, 9}));
        QVERIFY((text.spans[1] == Span{2, 6} && text.spans[6] == Span{11, 16}));
        QVERIFY((text.findOverlappingTokens({3, 7}) == Span{1, 3}));
        QCOMPARE(tokenizer.tokenize("cafe" + std::string(97, 's')).ids, std::vector{0});
    }

    void testInputSequenceContainsMentionAndIgnoresOtherMentions()
    {
        Random random(3);
        for (int iteration = 0; iteration < 200; ++iteration) {
            std::vector<TokenId> tokenIds(1 + random.drawIndex(300));
            std::iota(tokenIds.begin(), tokenIds.end(), 10);
            const int window = int(random.drawIndex(70));
            std::vector<Span> mentions(1 + random.drawIndex(20));
            for (Span &mention : mentions) {
                mention.start = int(random.drawIndex(tokenIds.size()));
                mention.end =
                    std::min(int(tokenIds.size()), mention.start + 1 + int(random.drawIndex(maxMentionTokenCount)));
            }
            std::ranges::sort(mentions);
            auto expected = mentions.begin();
            for (const neural::InputSequence &sequence : buildInputSequences(tokenIds, mentions, window, {})) {
                QCOMPARE_LE(std::ssize(sequence.tokenIds), window + maxMentionTokenCount + 2);
                for (const Span mention : sequence.mentions) {
                    QCOMPARE(sequence.tokenIds.at(std::size_t(mention.start)), expected->start + 10);
                    QCOMPARE(sequence.tokenIds.at(std::size_t(mention.end - 1)), expected->end + 9);
                    QCOMPARE(buildInputSequences(tokenIds, {&*expected++, 1}, window, {}).front().tokenIds,
                             sequence.tokenIds);
                }
            }
            QVERIFY(expected == mentions.end());
        }
    }

    void testEmbeddingIsStableUnderPaddingAndPrecision()
    {
        const std::vector<neural::InputSequence> sequences{{{2, 9, 8, 3}, {{1, 3}}},
                                                           {{2, 7, 8, 9, 10, 11, 3}, {{2, 3}, {4, 6}}}};
        const auto createNetwork = [&](neural::Precision precision) {
            return neural::loadModule().bert->makeBert(m_bert.spec.getConfig(), m_bert.weights, precision);
        };
        const std::vector<float> singleEmbedding =
            createNetwork(neural::Precision::Full)->embed(std::span(sequences).first(1), 1);
        for (const auto &[precision, tolerance] :
             {std::pair(neural::Precision::Full, 1e-5F), {neural::Precision::Fastest, 1e-3F}}) {
            const std::vector<float> batchEmbeddings = createNetwork(precision)->embed(sequences, 1);
            QCOMPARE(batchEmbeddings.size(), 3 * singleEmbedding.size());
            QCOMPARE_LT(std::abs(std::inner_product(singleEmbedding.begin(), singleEmbedding.end(),
                                                    batchEmbeddings.begin(), -1.0F)),
                        tolerance);
        }
    }

    void testDatasetContainsOnlyUnambiguousOrAnnotatedMentions()
    {
        const WordPieceTokenizer &tokenizer = m_bert.spec.getTokenizer();
        const QString text = "MS, mitral stenosis, migraine and a seizure";
        QCOMPARE(formatExampleCounts(buildDatasetFromDocuments(
                     tokenizer, {makeAnnotatedDocument("a", text, {}), makeAnnotatedDocument("copy", text, {})})),
                 (QStringList{"EX002×1", "EX014×1", "EX015×1"}));
        const Document corrected = makeAnnotatedDocument("a", text,
                                                         {{"MS", "EX001", Verdict::Correct},
                                                          {"migraine", "EX015", Verdict::Incorrect},
                                                          {"seizure", "EX013", Verdict::Alternative}});
        QCOMPARE(formatExampleCounts(buildDatasetFromDocuments(tokenizer, {corrected})),
                 (QStringList{"EX001×1", "EX002×1", "EX013×1"}));
    }

    void testReservoirSamplingRetainsAnnotatedExamples()
    {
        std::vector<Document> documents{makeAnnotatedDocument("a", "MS", {{"MS", "EX015", Verdict::Correct}})};
        for (int i = 0; i < 600; ++i)
            documents.push_back(
                makeAnnotatedDocument("b", u"migraine %1 %2"_s.arg(QChar('a' + i % 25)).arg(QChar('a' + i / 25)), {}));
        const ConceptExamples examples =
            buildDatasetFromDocuments(m_bert.spec.getTokenizer(), documents).concepts.begin()->second;
        QCOMPARE(examples.totalCount, 601);
        QCOMPARE(examples.samples.size(), MentionDatasetBuilder::maxExamplesPerConcept);
        QCOMPARE(std::ranges::count_if(examples.samples, &MentionIndex::isManual), 1);
        QCOMPARE_GT(std::ranges::max(examples.samples).documentIndex, 300U);
    }

    void testBatchSamplerSubstitutesAmbiguousNamesAndNeverMasksMentions()
    {
        const WordPieceTokenizer &tokenizer = m_bert.spec.getTokenizer();
        MentionDataset dataset = buildDatasetFromDocuments(
            tokenizer, {makeAnnotatedDocument("a", "the beat shows mitral stenosis with a thrill", {})});
        dataset.isPublicCorpus = true; // One document supports no context word.
        for (const double swapProbability : {0.0, 0.5}) {
            const neural::TrainingBatch batch =
                BatchSampler(*getTestModel(), tokenizer, dataset, {30, swapProbability, true, 0}).sampleBatch(0);
            int abbreviatedCount = 0;
            for (const neural::InputSequence &sequence : batch.sequences)
                abbreviatedCount +=
                    sequence.tokenIds[std::size_t(sequence.mentions.at(0).start)] == tokenizer.tokenize("ms").ids[0];
            QCOMPARE(abbreviatedCount > 0, swapProbability > 0);
            QCOMPARE(batch.labels.size(), batch.sequences.size()); // The document has one mention.
            QVERIFY(!batch.maskedTokens.empty());
            for (const neural::MaskedToken &maskedToken : batch.maskedTokens) {
                const neural::InputSequence &sequence = batch.sequences[std::size_t(maskedToken.sequenceIndex)];
                QCOMPARE(sequence.tokenIds[std::size_t(maskedToken.position)], tokenizer.getSpecialTokens().mask);
                QVERIFY(!sequence.mentions[0].overlaps({maskedToken.position, maskedToken.position + 1}));
            }
        }
    }

    void testBertDirectoryErrorsIncludeFileAndCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("message");
        const auto addCase = [](const char *file, const QByteArray &from, const QByteArray &to, const char *message) {
            QTest::newRow(message) << file << from << to << message;
        };
        addCase("config.json", "\"bert\"", "\"roberta\"", "config.json: the model is of the type “roberta”");
        addCase("config.json", "heads\":2", "heads\":5", "not a multiple");
        addCase("config.json", "layers\":2", "layers\":3", "encoder.layer.2.attention.self.query.weight: is missing");
        addCase("config.json", "layers\":2", "layers\":-1", "num_hidden_layers: must be");
        addCase("config.json", "hidden_size\":32", "hidden_size\":16", "” has shape [");
        addCase("vocab.txt", "[CLS]", "<s>", "vocab.txt: lacks the mark [CLS]");
        addCase("vocab.txt", "beat", "beat\nmore", "vocab.txt: has more pieces");
        addCase("model.safetensors", "{", "version https://git-lfs",
                "model.safetensors: is not in the safetensors format");
        addCase("model.safetensors", "F32", "I32", "F32, F16 or BF16 is needed");
        addCase("model.safetensors", "[32]", "[33]", "for shape [33]");
        addCase("model.safetensors", QByteArray("\0\0\x80\x3f", 4), QByteArray("\0\0\xc0\x7f", 4), "not finite");
        addCase("model.safetensors", QByteArray("\0\0\x80\x3f", 4), "", "may have been cut short");
    }

    void testBertDirectoryErrorsIncludeFileAndCause()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, message);
        const TemporaryDirectory directory;
        VERIFY_CONTAINS(captureErrorMessage([&] { readBertDirectory(directory.path()); }), "has no config.json");
        writeTinyBert(directory);
        directory.writeFile(file, readFileBytes(directory.filePath(file)).replace(from, to));
        VERIFY_CONTAINS(captureErrorMessage([&] { readBertDirectory(directory.path()); }), message);
    }

    void testSerializedEncoderIsValidated()
    {
        QByteArray serialized =
            TunedEncoder::serialize(m_bert, {16, {{"EX001", 1, {{7, {0, 2}}}, false}}, std::vector(32, 0.5F), {7}});
        const Prototypes prototypes = TunedEncoder::parse(serialized).second;
        QVERIFY((prototypes.concepts.at(0).exampleLocations.at(0).span == Span{0, 2} &&
                 prototypes.trainingDocumentHashes.contains(7) && prototypes.vectors.at(31) == 0.5F));
        VERIFY_CONTAINS(
            captureErrorMessage([&] { TunedEncoder::parse(QByteArray(serialized).replace("1,false", "1,true ")); }),
            "“prototypes” is of length 32; expected length 64");
        VERIFY_CONTAINS(
            captureErrorMessage([&] { TunedEncoder::parse(serialized.replace("format\":\"2", "format\":\"3")); }),
            "newer Catscope");
    }
};

CATSCOPE_TEST(EncoderPartsTest)
#include "encoder_parts_test.moc"
