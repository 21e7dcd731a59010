#include "core/base/json.h"
#include "core/corpus/corpus_files.h"
#include "tests/support/core/edge_case_document.h"

using namespace catscope;
using namespace catscope::test;

class AnnotationFormatsTest : public QObject {
    Q_OBJECT

    static Document roundTripThroughFile(const Document &document, const QString &formatId)
    {
        const TemporaryDirectory directory;
        Corpus corpus;
        corpus.collections.emplace_back().documents = {document};
        writeCorpus(corpus, directory.filePath("out"), *findCorpusFormat(formatId));
        const Corpus reloaded = readCorpus(directory.filePath("out"));
        return reloaded.validationErrors.isEmpty() ? reloaded.collections.at(0).documents.at(0) : Document();
    }

    static QStringList formatAnnotations(const Document &document)
    {
        QStringList lines;
        for (const Annotation &annotation : document.annotations)
            lines.append(u"%1-%2 %3 %4 %5 %6 %7"_s.arg(annotation.span.start)
                             .arg(annotation.span.end)
                             .arg(annotation.cui, toVerdictCode(annotation.verdict),
                                  annotation.metaAnnotations.values().join(','), annotation.comment)
                             .arg(annotation.isManuallyCreated));
        for (const Relation &relation : document.relations)
            lines.append(u"%1 %2 %3"_s.arg(relation.fromAnnotationId).arg(relation.label).arg(relation.toAnnotationId));
        return lines;
    }

    static Corpus readCorpusWithAnnotations(const QByteArray &annotations)
    {
        return readCorpus(TemporaryDirectory().writeFile(
            "e.json",
            R"({"name":"p","documents":[{"name":"d","text":"fever and cough","annotations":[)" + annotations + "]}]}"));
    }

private slots:
    void testTrainerJsonBratAndBioCRoundTripLosslessly()
    {
        Document document = makeEdgeCaseDocument();
        for (int verdict = 0; verdict <= int(Verdict::Irrelevant); ++verdict)
            document.annotations[std::size_t(verdict)].verdict = Verdict(verdict);
        document.annotations[1].metaAnnotations = {{"Is it: negated?", "not at all"}};
        document.annotations[1].comment = "two\nlines\tand a tab";
        document.annotations[1].isManuallyCreated = true;
        document.relations = {{2, 5, "is due to", {}, {}}};
        for (const QString formatId : {"trainer", "brat", "bioc-xml", "bioc-json"}) {
            const Document reloaded = roundTripThroughFile(document, formatId);
            QCOMPARE(reloaded.name, document.name);
            QCOMPARE(toQString(reloaded.text), toQString(document.text));
            QCOMPARE(formatAnnotations(reloaded), formatAnnotations(document));
        }
    }

    void testPubTatorPreservesOffsets()
    {
        const Document document = makeEdgeCaseDocument();
        const Document reloaded = roundTripThroughFile(document, "pubtator");
        QCOMPARE(formatAnnotations(reloaded), formatAnnotations(document));
        QCOMPARE(toQString(reloaded.text), toQString(document.text).replace("\r\n", "  "));
    }

    void testTrainerFlagsMapToVerdicts()
    {
        const QList<std::pair<QByteArray, Verdict>> cases{
            {"", Verdict::Correct},
            {R"(,"validated":false,"correct":true)", Verdict::Unreviewed},
            {R"(,"validated":true,"correct":false,"deleted":true)", Verdict::Incorrect},
            {R"(,"killed":true,"deleted":true)", Verdict::Terminated},
            {R"(,"correct":false,"alternative":true)", Verdict::Alternative},
            {R"(,"irrelevant":true)", Verdict::Irrelevant},
            {R"(,"correct":false,"manually_created":true)", Verdict::Correct}};
        for (const auto &[flags, verdict] : cases)
            QCOMPARE(readCorpusWithAnnotations(R"({"start":0,"end":5,"cui":386661006,"value":"fever")" + flags + '}')
                         .getDocumentPointers()
                         .at(0)
                         ->annotations.at(0)
                         .verdict,
                     verdict);
    }

    void testInvalidSpansAreReportedWithLocation()
    {
        const Corpus corpus = readCorpusWithAnnotations(
            R"({"start":1,"end":6,"cui":"A","value":"fever"},{"start":10,"end":15,"cui":"B","value":"cough"},{"start":10,"end":99,"cui":"C"})");
        QCOMPARE(corpus.getDocumentPointers().at(0)->annotations.size(), 1U);
        QCOMPARE(corpus.validationErrors.size(), 2);
        VERIFY_CONTAINS(corpus.validationErrors[0],
                        "e.json, project “p”, document “d”, annotation 1, span 1–6: the span does not match");
        VERIFY_CONTAINS(corpus.validationErrors[1], "annotation 3");

        const TemporaryDirectory directory;
        VERIFY_CONTAINS(readCorpus(directory.writeFile("p.txt", "1|t|fever\n1|a|cough\n1\t0\t5\tcough\tDisease\tD1\n"))
                            .validationErrors.value(0),
                        "line 3");
        directory.writeFile("b/n.txt", "fever and cough");
        VERIFY_CONTAINS(
            readCorpus(directory.writeFile("b/n.ann", "T1\tX 0 5;10 16\tfever cough\n")).validationErrors.value(0),
            "n.ann, line 1, span 0–5: the span is empty or outside");
    }

    void testReadCorpusRejectsExportWithoutText()
    {
        VERIFY_CONTAINS(captureErrorMessage([] {
                            readCorpus(TemporaryDirectory().writeFile(
                                "e.json", R"({"projects":[{"documents":[{"id":1,"annotations":[]}]}]})"));
                        }),
                        "without text");
    }

    void testTrainerCuiFilterIsParsedCompletely()
    {
        QCOMPARE(readCorpus(TemporaryDirectory().writeFile("e.json", R"({"cuis":"A, C,","documents":[]})"))
                     .collections.at(0)
                     .cuis,
                 (QStringList{"A", "C"}));
    }

    void testBratExportRejectsNonEmptyDirectory()
    {
        const TemporaryDirectory directory;
        directory.writeFile("out/theirs.txt", "kept");
        VERIFY_CONTAINS(captureErrorMessage([&] { writeCorpus({}, directory.filePath("out")); }), "in use");
        QCOMPARE(readFileBytes(directory.filePath("out/theirs.txt")), "kept");
    }

    void testBratExportNumbersDocumentsOfSameName()
    {
        const TemporaryDirectory directory;
        writeCorpus({.collections = {{.documents = {{.name = "a"}, {.name = "a-2"}, {.name = "A"}, {.name = "a"}}}}},
                    directory.filePath("out"));
        QCOMPARE(QDir(directory.filePath("out")).entryList({"*.txt"}, QDir::Files, QDir::Name),
                 (QStringList{"A-3.txt", "a-2.txt", "a-4.txt", "a.txt"}));
    }

    void testBratImportIncludesUnannotatedTexts()
    {
        const TemporaryDirectory directory;
        directory.writeFile("a.txt", "fever");
        directory.writeFile("a.ann", "T1\tFinding 0 5\tfever\n");
        directory.writeFile("b.txt", "gout");
        const Corpus corpus = readCorpus(directory.path());
        QCOMPARE(corpus.getDocumentPointers().size(), 2U);
        QCOMPARE(corpus.getDocumentPointers()[0]->annotations.size(), 1U);
        QCOMPARE(corpus.getDocumentPointers()[1]->text, "gout");
        QVERIFY(corpus.getDocumentPointers()[0]->isComplete);
        QVERIFY(!corpus.getDocumentPointers()[1]->isComplete);
    }
};

CATSCOPE_TEST(AnnotationFormatsTest)
#include "annotation_formats_test.moc"
