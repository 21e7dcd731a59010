#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/privacy/fingerprint.h"
#include "core/privacy/unlabeled_texts.h"
#include "core/terminology/model_builder.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class ContextVectorPrivacyTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t wordsPerGroup = 3;
    static constexpr int clusterCount = 4;

    TemporaryDirectory m_directory;
    ModelPtr m_model;
    QStringList m_similarWords; ///< The words of one group.

    struct CorpusOptions {
        int wordDocumentCount = 4;
        bool isSupervised = true;
        bool isOnePatient = false;
        TrainingOptions training{};
        LinkerId linker = contextLinkerId;
    };

    static QString createWord(std::size_t index)
    {
        return u"zo"_s + QChar(int('a' + index % 26)) + QChar(int('a' + index / 26 % 26)) +
               QChar(int('a' + index / 676));
    }

    /// Trains on eight documents about gout, some of which have `word`. Five other documents have all of
    /// `m_similarWords`, so that none is redacted.
    ModelPtr trainOnCorpus(const QString &word, const CorpusOptions &options) const
    {
        Collection collection;
        for (int i = 0; i < 5; ++i)
            collection.documents.push_back({.text = (m_similarWords.join(' ') + u" %1"_s.arg(i)).toStdString()});
        for (int i = 0; i < 8; ++i) {
            const bool hasWord = i < options.wordDocumentCount;
            collection.documents.push_back(
                makeAnnotatedDocument("n", u"%1 gouty arthritis %2"_s.arg(hasWord ? word : createWord(7)).arg(i),
                                      {{"gouty arthritis", "C1", Verdict::Correct}}));
            collection.documents.back().patientId = options.isOnePatient && hasWord ? "patient" : "";
        }
        const std::vector<const Document *> documents = collection.getDocumentPointers();
        ModelEditor editor(*m_model);
        editor.setLinkerOptions(m_model->getConfig().linkerOptions.withLinker(options.linker));
        if (options.isSupervised)
            trainModel(editor, {{}, {{documents, {}}}}, options.training);
        else
            trainModel(editor, {createMemoryDocumentSource(documents), {}}, options.training);
        return editor.commit({});
    }

private slots:
    /// Builds a model whose vocabulary has `clusterCount` distant clusters. Word i is in cluster i % clusterCount.
    void initTestCase()
    {
        Random random(1);
        QString vectors = "the\t1000000\t10 0 0\n";
        for (std::size_t i = 1; i < wordsPerGroup * WordGroups::maxGroupCount; ++i)
            vectors += u"%1\t1\t%2 %3 %4\n"_s.arg(createWord(i))
                           .arg(10 * std::cos(0.4 * double(i % clusterCount)))
                           .arg(10 * std::sin(0.4 * double(i % clusterCount)) + random.drawUniform() - 0.5)
                           .arg(random.drawUniform() - 0.5);
        const BuildResult result =
            buildModel({.terminologyPaths = {m_directory.writeFile("concepts.csv", "cui,name\nC1,gouty arthritis\n")},
                        .vectorsPath = m_directory.writeFile("vectors.txt", vectors.toUtf8())});
        writePack(*result.model, result.files, m_directory.filePath("base.zip"));
        m_model = readPack(m_directory.filePath("base.zip"));
        const WordGroups groups(*m_model);
        for (WordId word = 0; word < m_model->getTables().words.size(); ++word) {
            if (groups.getGroupIndex(word) == groups.getGroupIndex(m_model->findWord(createWord(5).toStdString())))
                m_similarWords.append(toQString(m_model->getTables().words[word]));
        }
        QCOMPARE(std::size_t(m_similarWords.size()), wordsPerGroup);
    }

    void testGroupsAreEquallyLargeAndSimilar()
    {
        const WordGroups groups(*m_model);
        std::vector<std::size_t> groupSizes(WordGroups::maxGroupCount);
        for (WordId word = 0; word < m_model->getTables().words.size(); ++word) {
            ++groupSizes.at(groups.getGroupIndex(word));
            QCOMPARE_LT(std::abs(groups.getMeanVector(word)[1] - m_model->getWordVector(word)[1]), 1.0F);
        }
        QVERIFY(groupSizes == std::vector(WordGroups::maxGroupCount, wordsPerGroup));
        QVERIFY(WordGroups::loadFromModel(*m_model) == WordGroups::loadFromModel(*ModelEditor(*m_model).commit({})));
    }

    void testContextWordNeedsFiveDocuments_data()
    {
        QTest::addColumn<bool>("isSupervised");
        QTest::addColumn<QString>("linkerName");
        for (const char *linker : {"context", "two-step", "type-sequence"}) {
            QTest::addRow("%s supervised", linker) << true << linker;
            QTest::addRow("%s self-supervised", linker) << false << linker;
        }
    }

    void testContextWordNeedsFiveDocuments()
    {
        QFETCH(const bool, isSupervised);
        QFETCH(const QString, linkerName);
        const auto isIndependent = [&](CorpusOptions options) {
            options.isSupervised = isSupervised;
            options.linker = parseStoredLinkerName(linkerName);
            return ModelEditor::serializeDelta(*trainOnCorpus(m_similarWords[0], options), *m_model) ==
                   ModelEditor::serializeDelta(*trainOnCorpus(m_similarWords[1], options), *m_model);
        };
        QVERIFY(isIndependent({}));
        QVERIFY(!isIndependent({.wordDocumentCount = 5}));
        QVERIFY(isIndependent({.wordDocumentCount = 6, .isOnePatient = true}));
        QVERIFY(!isIndependent({.training = {.isPublicCorpus = true}}));
    }

    void testOneDocumentTrainsOnGroupMean()
    {
        ModelEditor editor(*m_model);
        const std::string word = m_similarWords[0].toStdString();
        Trainer(editor, {.negativeProbability = 0}).trainOnRedactedText(word + " gouty arthritis", 1);
        const TrainingView training = editor.getWorkingCopy().getTraining(m_model->findConcept(u"C1"_s));
        QVERIFY(training.hasWindow(0));
        const float *mean = WordGroups::loadFromModel(*m_model)->getMeanVector(m_model->findWord(word));
        QVERIFY(std::equal(mean, mean + m_model->getDimensionCount(), training.vectors));
    }

    void testUnlabeledTextsAreCountedButNotExcluded()
    {
        const Document seen{.text = "Day 1: gouty arthritis, again."};
        const Document unseen{.text = "Day 1: gouty arthritis of the toe."};
        const std::array seenDocuments{&seen};
        ModelEditor editor(*m_model);
        trainModel(editor, {createMemoryDocumentSource(seenDocuments), {}}, {});
        writePack(*editor.commit({}), m_directory.filePath("unlabeled.zip"));
        const ModelPtr model = readPack(m_directory.filePath("unlabeled.zip"));
        QCOMPARE(countUnlabeledTrainingTexts(*model, seenDocuments), 1);
        QCOMPARE(countUnlabeledTrainingTexts(*model, std::array{&unseen}), 0);
        QCOMPARE(countUnlabeledTrainingTexts(*m_model, seenDocuments), 0);
        QVERIFY(!isTrainedOnDocument(*model, seen));
        QCOMPARE(computeLayoutFingerprint("Seen 731942: Okonedo smokes, daily."), computeLayoutFingerprint(seen.text));
    }
};

CATSCOPE_TEST(ContextVectorPrivacyTest)
#include "context_vector_privacy_test.moc"
