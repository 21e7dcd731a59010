#include "core/base/cbor.h"
#include "core/linkers/combined/combined_linker.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/pack/layout.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/privacy/fingerprint.h"
#include "core/terminology/model_builder.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class PackPrivacyTest : public QObject {
    Q_OBJECT

    TemporaryDirectory m_directory;
    ModelPtr m_baseModel; ///< The test terminology, with vectors for the rare words "smith" and "johnson".

    static ModelPtr trainModelCopy(const Model &base, LinkerId linker, const std::vector<Document> &documents,
                                   const std::vector<Document> &unlabeledDocuments = {})
    {
        const Collection annotated{.documents = documents};
        const Collection unlabeled{.documents = unlabeledDocuments};
        const std::vector<const Document *> unlabeledPointers = unlabeled.getDocumentPointers();
        ModelEditor editor(base);
        editor.setLinkerOptions(base.getConfig().linkerOptions.withLinker(linker));
        const TrainingReport report =
            trainModel(editor, {createMemoryDocumentSource(unlabeledPointers), {{annotated.getDocumentPointers(), {}}}},
                       {.trainsOnFalsePositives = true});
        return editor.commit(report.formatSummary());
    }

    ModelPtr saveAndReload(const Model &model, const QString &name) const
    {
        writePack(model, m_directory.filePath(name));
        return readPack(m_directory.filePath(name));
    }

    /// Returns a hash of each member of the pack, except for the two that hold the time of saving.
    static QStringList hashModelData(const QString &packPath)
    {
        const PackFiles files(packPath);
        QStringList hashes;
        for (const QString &member : files.listMembers()) {
            if (member != layout::modelCardFile && !member.startsWith(layout::metaDirectory))
                hashes.append(member + ' ' + hashToHex(hashBytes(toStringView(files.read(member)))));
        }
        return hashes;
    }

    /// Returns 30 annotated documents, three of which contain `secret`.
    static std::vector<Document> makeCorpus(const QString &secret, const QString &prefix = {})
    {
        const QStringList contexts{"valve gradient", "diastolic murmur", "brain lesions", "relapse and numbness"};
        std::vector<Document> documents;
        for (int i = 0; i < 30; ++i) {
            const QString text = u"%1Day %2: tender gout, fever and MS with %3."_s.arg(prefix, QString::number(i),
                                                                                       contexts[i % contexts.size()]);
            const QString secretText = u"%1 has hypertension (%1). Seen with %1 asthma %1. "_s.arg(secret);
            documents.push_back(makeAnnotatedDocument("n", i % 10 == 0 ? secretText + text : text,
                                                      {{"gout", "EX025", Verdict::Correct},
                                                       {"fever", "EX033", Verdict::Incorrect},
                                                       {"MS", i % 4 < 2 ? "EX002" : "EX001", Verdict::Correct}}));
        }
        return documents;
    }

    /// The documents that Catscope 0.2.0 trained tests/data/release-0.2.0/combined.zip on.
    static std::vector<Document> makeIdentifyingDocuments()
    {
        return {
            makeAnnotatedDocument("a", "Known gout (Okonedo) today.", {{"gout", "EX025", Verdict::Correct}}),
            makeAnnotatedDocument("b", "Known hypertension (MRN88231) and a cough.",
                                  {{"hypertension", "EX020", Verdict::Correct}, {"cough", "EX037", Verdict::Correct}}),
            makeAnnotatedDocument("c", "MRN 731942: asthma confirmed.", {{"asthma", "EX023", Verdict::Correct}})};
    }

    /// Returns each counter key that the combined linker can compute from `key`.
    static QList<quint64> deriveCounterKeys(const QList<quint64> &keys)
    {
        QList<quint64> counterKeys = keys;
        for (const quint64 key : keys) {
            for (quint64 kind = 1; kind < 32; ++kind)
                counterKeys.append(ranking::combineHashes(key, kind));
        }
        return counterKeys;
    }

    static QList<quint64> deriveWordKeys(const QString &word)
    {
        QList<quint64> keys;
        for (const QString &spelling : {word, word.toLower()}) {
            const quint64 hash = hashBytes(spelling.toStdString());
            keys << hash << ranking::combineHashes(0, hash) << ranking::computeNeighborKey(ranking::Gap::Space, hash);
        }
        for (const quint64 key : QList(keys)) {
            for (const char *cui : {"EX025", "EX020", "EX023"})
                keys.append(ranking::combineHashes(key, hashBytes(cui)));
        }
        return deriveCounterKeys(keys);
    }

    static QList<quint64> deriveRecordNumberKeys(int number)
    {
        const Document document = makeAnnotatedDocument("c", u"MRN %1: asthma confirmed."_s.arg(number),
                                                        {{"asthma", "EX023", Verdict::Correct}});
        const quint64 textHash = hashBytes(document.text);
        const quint64 decisionHash = computeLegacyDecisionHash(textHash, document.annotations[0]);
        return deriveCounterKeys({textHash, decisionHash, textHash + decisionHash});
    }

    /// Returns the guesses whose hashes occur in Catscope's members of the pack.
    static QStringList findConfirmedGuesses(const QString &packPath)
    {
        const PackFiles files(packPath);
        QByteArray bytes;
        for (const QString &member : files.listMembersIn(".catscope/"))
            bytes += files.read(member);
        const auto containsKey = [&](quint64 key) {
            return bytes.contains(encodeNumbers(std::array{key})) || bytes.contains(hashToHex(key).toLatin1());
        };
        QStringList confirmedGuesses;
        for (const QString word : {"Abernathy", "Okonedo", "MRN88230", "MRN88231"}) {
            if (std::ranges::any_of(deriveWordKeys(word), containsKey))
                confirmedGuesses.append(word);
        }
        for (int number = 731940; number < 731945; ++number) {
            if (std::ranges::any_of(deriveRecordNumberKeys(number), containsKey))
                confirmedGuesses.append(QString::number(number));
        }
        return confirmedGuesses;
    }

    static QString getLegacyPackPath() { return getTestDataPath("release-0.2.0/combined.zip"); }

    ModelPtr buildFromTexts(const QString &secret, int secretDocumentCount, const QString &name) const
    {
        const QStringList words =
            u"valve gradient murmur apex thrill pulse beat relapse lesion optic gait spinal balance myelin vision "
            u"tremor nerve swollen tender joint stiff morning"_s.split(' ');
        Random random(1);
        Collection collection;
        for (int i = 0; i < 40; ++i) {
            QString text =
                i < secretDocumentCount ? u"Seen: %1 with Parkinson gout"_s.arg(secret) : u"Parkinson gout"_s;
            for (int word = 0; word < 12; ++word)
                text += ' ' + words[qsizetype(random.drawIndex(std::size_t(words.size())))];
            collection.documents.push_back({.text = text.toStdString()});
        }
        const std::vector<const Document *> documents = collection.getDocumentPointers();
        const BuildResult result = buildModel(
            {.terminologyPaths = {m_directory.writeFile("concepts.csv", "cui,name\nC1,gout\nC2,Parkinson disease\n")},
             .textSource = createMemoryDocumentSource(documents)});
        writePack(*result.model, result.files, m_directory.filePath(name));
        return readPack(m_directory.filePath(name));
    }

private slots:
    void initTestCase()
    {
        QByteArray vectors = readFileBytes(getTestDataPath("small-model/vectors.txt"));
        const QByteArrayList lines = vectors.split('\n');
        vectors += "smith\t0\t" + lines[0].split('\t').last() + "\njohnson\t0\t" + lines[99].split('\t').last() + '\n';
        const BuildResult result = buildModel({.terminologyPaths = {getTestDataPath("small-model/concepts.csv")},
                                               .vectorsPath = m_directory.writeFile("vectors.txt", vectors)});
        writePack(*result.model, result.files, m_directory.filePath("base.zip"));
        m_baseModel = readPack(m_directory.filePath("base.zip"));
        QVERIFY(m_baseModel->findWord("smith") != noId && m_baseModel->findWord("johnson") != noId);
    }

    void testModelDataIsIndependentOfRareWord_data()
    {
        QTest::addColumn<QString>("linkerName");
        QTest::addColumn<QStringList>("secrets");
        for (const char *linker : {"context", "two-step", "type-sequence", "combined"}) {
            for (const QStringList &secrets : {QStringList{"Smith", "Johnson", "Okonedo"},
                                               {"smith", "okonedo"},
                                               {"SMITH", "JOHNSON"},
                                               {"731942", "5"},
                                               {"MRN88231", "A1"}})
                QTest::addRow("%s %s", linker, qPrintable(secrets.first())) << linker << secrets;
        }
    }

    void testModelDataIsIndependentOfRareWord()
    {
        QFETCH(const QString, linkerName);
        QFETCH(const QStringList, secrets);
        QSet<QString> versions;
        QSet<QStringList> packHashes;
        for (const QString &secret : secrets) {
            const ModelPtr model = trainModelCopy(*m_baseModel, parseStoredLinkerName(linkerName), makeCorpus(secret),
                                                  {makeCorpus(secret, "Also: ").front()});
            versions.insert(hashToHex(hashBytes(toStringView(ModelEditor::serializeDelta(*model, *m_baseModel)))));
            writePack(*model, m_directory.filePath("trained.zip"));
            packHashes.insert(hashModelData(m_directory.filePath("trained.zip")));
            QCOMPARE(model->getTraining(model->findConcept(u"EX025"_s)).trainCount, 31);
        }
        QCOMPARE(versions.size(), 1);
        QCOMPARE(packHashes.size(), 1);
    }

    void testPublicCorpusOptionTrainsOnRareWord()
    {
        const auto trainVersion = [&](const QString &secret) {
            ModelEditor editor(*m_baseModel);
            Trainer(editor, {.isPublicCorpus = true}).trainOnText(u"asthma with %1"_s.arg(secret).toStdString());
            return editor.commit({})->getVersion();
        };
        QVERIFY(trainVersion("Smith") != trainVersion("Johnson"));
    }

    void testBuiltModelDataIsIndependentOfName()
    {
        // A capitalized word is left out however many documents have it.
        for (const auto &[firstSecret, secondSecret, documentCount] :
             {std::tuple("Okonedo", "Li", 3), {"Okonedo", "Li", 20}, {"okonedo", "li", 4}, {"A12", "MRN88231", 20}}) {
            const ModelPtr firstModel = buildFromTexts(firstSecret, documentCount, "first.zip");
            const ModelPtr secondModel = buildFromTexts(secondSecret, documentCount, "second.zip");
            QCOMPARE(hashModelData(m_directory.filePath("first.zip")),
                     hashModelData(m_directory.filePath("second.zip")));
            QCOMPARE(firstModel->getSource().modelCard["Model ID"], secondModel->getSource().modelCard["Model ID"]);
            QVERIFY(firstModel->findWord("okonedo") == noId && firstModel->findWord("qxq") == noId);
            QVERIFY(firstModel->findWord("parkinson") != noId && firstModel->findWord("valve") != noId);
        }
    }

    void testContextStatisticNeedsFiveDocuments()
    {
        const auto trainStatistics = [&](const QString &word, int documentCount, bool isOnePatient = false) {
            std::vector<Document> documents;
            for (int i = 0; i < 12; ++i) {
                documents.push_back(makeAnnotatedDocument(
                    "n", u"%1 gout in the knee %2"_s.arg(i < documentCount ? word : u"tender"_s).arg(i),
                    {{"gout", "EX025", Verdict::Correct}}));
                documents.back().patientId = isOnePatient && i < documentCount ? "patient" : "";
            }
            return ranking::CombinedLinkerModel::loadFromModel(
                       *trainModelCopy(*m_baseModel, combinedLinkerId, documents))
                ->statistics;
        };
        const auto getNeighborCount = [](const ranking::CorpusStatistics &statistics) {
            const quint64 neighborKey = ranking::computeNeighborKey(ranking::Gap::Space, hashBytes("valve"));
            return statistics
                .getFrequency(ranking::CounterKind::ConceptNeighborWord,
                              ranking::combineHashes(ranking::combineHashes(neighborKey, 0), hashBytes("EX025")))
                .totalCount;
        };
        QCOMPARE(getNeighborCount(trainStatistics("valve", 4)), 0);
        QCOMPARE(getNeighborCount(trainStatistics("valve", 5)), 5);
        QCOMPARE(getNeighborCount(trainStatistics("valve", 5, true)), 0);
    }

    void testContextVectorOmitsWordWithoutFiveDocuments()
    {
        const auto hasContextVector = [&](int valveDocumentCount, ranking::VectorSumKind kind) {
            // "pyrexia" has no vector, so "valve" is the only word that can contribute. It is frequent in both corpora.
            std::vector<Document> documents;
            for (int i = 0; i < 8; ++i) {
                documents.push_back(makeAnnotatedDocument(
                    "n", (i < valveDocumentCount ? "valve pyrexia " : "pyrexia ") + QString::number(i),
                    {{"pyrexia", "EX033", Verdict::Correct}}));
                documents.push_back(makeAnnotatedDocument("n", "valve brain " + QString::number(i), {}));
            }
            return ranking::CombinedLinkerModel::loadFromModel(
                       *trainModelCopy(*m_baseModel, combinedLinkerId, documents))
                       ->statistics.findVectorSum(kind, hashBytes("EX033")) != nullptr;
        };
        for (const auto kind : {ranking::VectorSumKind::ConceptLocal, ranking::VectorSumKind::ConceptDocument})
            QVERIFY(!hasContextVector(4, kind) && hasContextVector(5, kind));
    }

    void testGuessingRecoversNothingFromTrainedPack()
    {
        writePack(*trainModelCopy(*getTestModel(), combinedLinkerId, makeIdentifyingDocuments()),
                  m_directory.filePath("new.zip"));
        QCOMPARE(findConfirmedGuesses(m_directory.filePath("new.zip")), QStringList());
    }

    void testSavingLegacyPackDropsRecoverableKeys()
    {
        QCOMPARE(findConfirmedGuesses(getLegacyPackPath()), (QStringList{"Okonedo", "MRN88231", "731942"}));
        const ModelPtr legacyModel = readPack(getLegacyPackPath());
        const ModelPtr savedModel = saveAndReload(*legacyModel, "saved.zip");
        QCOMPARE(findConfirmedGuesses(m_directory.filePath("saved.zip")), QStringList());
        const QString text = "Gout, asthma and a cough; MS with a murmur.";
        QCOMPARE(annotateText(*savedModel, text), annotateText(*legacyModel, text));
        QCOMPARE(
            ranking::CombinedLinkerModel::loadFromModel(*savedModel)
                ->statistics.getFrequency(ranking::CounterKind::Surface, ranking::combineHashes(0, hashBytes("gout")))
                .positiveCount,
            1);
    }

    void testRetrainingLegacyPackSkipsLearnedDocuments()
    {
        const ModelPtr legacyModel = readPack(getLegacyPackPath());
        std::vector<Document> documents = makeIdentifyingDocuments();
        QVERIFY(isTrainedOnDocument(*legacyModel, documents[0]));
        documents.push_back(makeAnnotatedDocument("d", "A fever.", {{"fever", "EX033", Verdict::Correct}}));
        QVERIFY(!isTrainedOnDocument(*legacyModel, documents.back()));

        const ModelPtr model = saveAndReload(*trainModelCopy(*legacyModel, combinedLinkerId, documents), "more.zip");
        QCOMPARE(findConfirmedGuesses(m_directory.filePath("more.zip")), QStringList());
        QVERIFY(isTrainedOnDocument(*model, documents[0]));
        const ConceptId gout = model->findConcept(u"EX025"_s);
        QCOMPARE(model->getTraining(gout).trainCount, legacyModel->getTraining(gout).trainCount);
        const ranking::CorpusStatistics statistics = ranking::CombinedLinkerModel::loadFromModel(*model)->statistics;
        for (const char *cui : {"EX025", "EX033"})
            QCOMPARE(statistics.getFrequency(ranking::CounterKind::ConceptInDocuments, hashBytes(cui)).totalCount, 1);
    }

    void testLegacyVersionHashesAreReadButNotWritten()
    {
        const Document document = makeIdentifyingDocuments().back();
        QCborMap delta =
            QCborValue::fromCbor(ModelEditor::serializeDelta(*ModelEditor(*getTestModel()).commit({}), *getTestModel()))
                .toMap();
        delta[u"format"_s] = 2;
        delta.remove(u"fingerprints"_s);
        delta[u"learned"_s] =
            encodeNumbers(std::array{computeLegacyDecisionHash(hashBytes(document.text), document.annotations[0])});
        const ModelPtr model = ModelEditor::restoreVersion(*getTestModel(), {delta.toCborValue().toCbor()});
        QVERIFY(isTrainedOnDocument(*model, document));
        writePack(*model, m_directory.filePath("version.zip"));
        QCOMPARE(findConfirmedGuesses(m_directory.filePath("version.zip")), QStringList());
    }

    void testTrainedDocumentIsRecognizedAfterTerminologyChanges()
    {
        const Document first =
            makeAnnotatedDocument("a", "a gout and a tummy bug", {{"gout", "EX025", Verdict::Correct}});
        const Document second = makeAnnotatedDocument("b", "the tummy bug", {{"tummy bug", "NEW", Verdict::Correct}});
        const Document unlabeled{.text = "an asthma attack"};
        const ModelPtr firstModel =
            saveAndReload(*trainModelCopy(*m_baseModel, contextLinkerId, {first}, {unlabeled}), "one.zip");
        QVERIFY(!isTrainedOnDocument(*firstModel, second) && !isTrainedOnDocument(*firstModel, unlabeled));
        const ModelPtr secondModel = saveAndReload(*trainModelCopy(*firstModel, contextLinkerId, {second}), "two.zip");
        QVERIFY(isTrainedOnDocument(*secondModel, {.text = first.text}) && isTrainedOnDocument(*secondModel, second));
    }
};

CATSCOPE_TEST(PackPrivacyTest)
#include "pack_privacy_test.moc"
