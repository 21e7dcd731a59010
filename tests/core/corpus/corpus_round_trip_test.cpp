#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/source_annotation.h"
#include "tests/support/core/test.h"

#include <random>

using namespace catscope;
using namespace catscope::test;

/// Properties of every format, on seeded random corpora.
class CorpusRoundTripTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seedCount = 12;

    std::size_t drawIndex(std::size_t count) { return m_random() % count; }
    QString drawItem(const QStringList &items) { return items[qsizetype(drawIndex(std::size_t(items.size())))]; }
    QString drawLabel() { return drawItem({"plain", "two words", "a:b|c", "<é&\">", "100%41", "Verdict", "😀"}); }

    /// `words` are the spans of the words of the text.
    Annotation drawAnnotation(const std::vector<Span> &words, qint64 id)
    {
        Annotation annotation{.id = id,
                              .cui = drawItem({"D001", "HP:0001945", "386661006", "A|B", "-1", ""}),
                              .verdict = drawIndex(2) == 0 ? Verdict::Correct : Verdict(drawIndex(6)),
                              .isManuallyCreated = drawIndex(4) == 0,
                              .score = drawIndex(2) == 0 ? 1 : 0.123456789,
                              .user = drawItem({"", "ana"}),
                              .comment = drawItem({"", "", "see <b>", "two\nlines\tand a tab"}),
                              .createdAt = drawItem({"", "2026-03-01 10:20:30.123456"}),
                              .type = drawLabel(),
                              .isPropagated = drawIndex(8) == 0};
        const std::size_t first = drawIndex(words.size() - 2);
        const std::size_t last = first + drawIndex(3);
        setFragments(annotation, last == first + 2 ? std::vector{words[first], words[last]}
                                                   : std::vector{Span{words[first].start, words[last].end}});
        if (annotation.verdict == Verdict::Alternative)
            annotation.replacedCui = "D002";
        if (drawIndex(2) == 0)
            annotation.metaAnnotations[drawLabel()] = drawLabel();
        if (drawIndex(2) == 0)
            annotation.suggestedMetaAnnotations["suggested " + drawLabel()] = drawLabel();
        return annotation;
    }

    Document drawDocument(int number)
    {
        Document document{.name = QString::number(number) + drawItem({"", " a/b", "é.txt", "<%41>"}),
                          .patientId = drawItem({"", "007"}),
                          .date = drawItem({"", "2024-02-29"}),
                          .isComplete = drawIndex(2) == 0};
        if (drawIndex(2) == 0)
            document.columns[drawLabel()] = drawLabel();
        std::vector<Span> words;
        for (int i = 0; i < 8; ++i) {
            const int start = OffsetMap(document.text).getLength();
            document.text +=
                drawItem({"fever", "œdème", "😀", "<a&b>", "]]>", "\"x\"", "1|t|", "\uFEFFx", "\\"}).toStdString();
            words.push_back({start, OffsetMap(document.text).getLength()});
            document.text += drawItem({" ", " ", "\n", "\r\n", "\r", "\t", ", ", "\u00a0"}).toStdString();
        }
        for (qint64 id = 1, count = qint64(drawIndex(5)); id <= count; ++id)
            document.annotations.push_back(drawAnnotation(words, id));
        if (document.annotations.size() > 1)
            document.relations.push_back({2, 1, drawLabel()});
        return document;
    }

    Corpus drawCorpus(unsigned seed)
    {
        m_random.seed(seed);
        Corpus corpus{.collections = {{.name = "ward"}}};
        for (int number = 1; number <= 9; ++number)
            corpus.collections[0].documents.push_back(drawDocument(number));
        return corpus;
    }

    static std::vector<Document> roundTripCorpus(const Corpus &corpus, const QString &formatId)
    {
        const TemporaryDirectory directory;
        writeCorpus(corpus, directory.filePath("out"), *findCorpusFormat(formatId));
        Corpus reloaded = readCorpus(directory.filePath("out"));
        if (!reloaded.validationErrors.isEmpty())
            throw Error(reloaded.validationErrors.first());
        return std::move(reloaded.collections.at(0).documents);
    }

    static QString formatMap(const QMap<QString, QString> &map) { return (map.keys() + map.values()).join('/'); }

    static QString formatLink(const Annotation &annotation)
    {
        return formatFragments(getFragments(annotation)) + ' ' + annotation.cui;
    }

    static QStringList formatDocument(const Document &document, bool includesProvenance)
    {
        QStringList lines{document.name, toQString(document.text)};
        if (includesProvenance)
            lines << document.patientId << document.date << formatMap(document.columns)
                  << QString::number(int(document.isComplete));
        for (const Annotation &annotation : document.annotations) {
            lines << formatLink(annotation) << toVerdictCode(annotation.verdict) << annotation.type
                  << annotation.comment << annotation.replacedCui << formatMap(annotation.metaAnnotations)
                  << formatMap(annotation.suggestedMetaAnnotations)
                  << u"%1 %2"_s.arg(annotation.isManuallyCreated).arg(annotation.isPropagated);
            if (includesProvenance)
                lines << annotation.user << annotation.createdAt << jsonToString(annotation.score);
        }
        for (const Relation &relation : document.relations)
            lines << u"%1 %2 %3"_s.arg(relation.fromAnnotationId).arg(relation.toAnnotationId).arg(relation.label);
        return lines;
    }

    static QStringList formatLinks(const Document &document, AnnotationPredicate isIncluded)
    {
        QStringList links;
        for (const Annotation &annotation : document.annotations) {
            if (isIncluded(annotation))
                links.append(formatLink(annotation));
        }
        return links;
    }

    std::mt19937 m_random{0}; // NOLINT(bugprone-random-generator-seed): the tests must be reproducible.

private slots:
    void testFormatPreservesDocuments_data()
    {
        QTest::addColumn<bool>("includesProvenance");
        QTest::newRow("trainer") << true;
        QTest::newRow("bioc-xml") << true;
        QTest::newRow("bioc-json") << true;
        QTest::newRow("brat") << false;
    }

    void testFormatPreservesDocuments()
    {
        QFETCH(bool, includesProvenance);
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            const Corpus corpus = drawCorpus(seed);
            const std::vector<Document> &documents = corpus.collections[0].documents;
            const std::vector<Document> reloaded = roundTripCorpus(corpus, QTest::currentDataTag());
            QCOMPARE(reloaded.size(), documents.size());
            for (std::size_t i = 0; i < documents.size(); ++i)
                QCOMPARE(formatDocument(reloaded[i], includesProvenance),
                         formatDocument(documents[i], includesProvenance));
        }
    }

    void testNoFormatInventsJudgments_data()
    {
        QTest::addColumn<QString>("formatId");
        for (const CorpusFormat &format : getCorpusFormats()) {
            if (format.write && format.id != "csv")
                QTest::newRow(qPrintable(format.id)) << format.id;
        }
    }

    void testNoFormatInventsJudgments()
    {
        QFETCH(QString, formatId);
        const AnnotationPredicate isExported = formatId == "medcat" ? isTrainableInMedCat : isConfirmedAnnotation;
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            const Corpus corpus = drawCorpus(seed);
            const std::vector<Document> reloaded = roundTripCorpus(corpus, formatId);
            QCOMPARE(reloaded.size(), corpus.collections[0].documents.size());
            for (std::size_t i = 0; i < reloaded.size(); ++i) {
                const Document &original = corpus.collections[0].documents[i];
                QCOMPARE(formatLinks(reloaded[i], isConfirmedAnnotation), formatLinks(original, isExported));
                QVERIFY(original.isComplete || !reloaded[i].isComplete);
                if (original.isComplete && std::ranges::all_of(original.annotations, isExported))
                    QVERIFY(reloaded[i].isComplete);
                // A complete document has lost no span that awaits a review.
                const auto isOpen = [](const Annotation &annotation) { return !isJudgedAnnotation(annotation); };
                if (reloaded[i].isComplete)
                    QCOMPARE(formatLinks(reloaded[i], isOpen), formatLinks(original, isOpen));
                for (const Annotation &annotation : reloaded[i].annotations)
                    QVERIFY(!formatMap(annotation.metaAnnotations).contains("suggested"));
            }
        }
    }

    void testFilteredCollectionIsCompleteOnlyWithItsFilter()
    {
        const Corpus corpus{.collections = {{.cuis = {"A"},
                                             .documents = {makeAnnotatedDocument("n", "gout, fever",
                                                                                 {{"gout", "A", Verdict::Correct}})}}}};
        for (const QString formatId : {"trainer", "medcat", "pubtator", "brat", "bioc-xml", "bioc-json"})
            QCOMPARE(roundTripCorpus(corpus, formatId).at(0).isComplete, formatId == "trainer" || formatId == "medcat");
    }

    void testTrainerJsonHasAllFieldsOfUpload()
    {
        Corpus corpus = drawCorpus(1);
        corpus.collections[0].documents[0].annotations = {
            {.id = 1, .span = {0, 1}, .cui = "A", .createdAt = "2026-03-01T01:20:30.5+02:00"}};
        const TemporaryDirectory directory;
        writeCorpus(corpus, directory.filePath("e.json"));
        const QJsonValue project = parseJson(readFileBytes(directory.filePath("e.json")))["projects"][0];
        QVERIFY(project["cuis"].isString());
        QCOMPARE(project["documents"][0]["annotations"][0]["create_time"].toString(), "2026-02-28 23:20:30.500000");
        const QRegularExpression timePattern(R"(^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6}$)");
        int relationCount = 0;
        for (const QJsonValue &document : project["documents"].toArray()) {
            for (const QJsonValue &annotation : document["annotations"].toArray()) {
                QVERIFY(!annotation["user"].toString().isEmpty());
                QVERIFY(annotation["create_time"].toString().contains(timePattern));
                QVERIFY(annotation["last_modified"].toString().contains(timePattern));
                QVERIFY(annotation["meta_anns"].isObject());
            }
            for (const QJsonValue &relation : document["relations"].toArray()) {
                ++relationCount;
                QVERIFY(!relation["user"].toString().isEmpty());
                QVERIFY(relation["create_time"].toString().contains(timePattern));
                QVERIFY(relation["last_modified_time"].toString().contains(timePattern));
                QVERIFY(relation["start_entity_start_idx"].isDouble());
            }
        }
        QVERIFY(relationCount > 0);
    }
};

CATSCOPE_TEST(CorpusRoundTripTest)
#include "corpus_round_trip_test.moc"
