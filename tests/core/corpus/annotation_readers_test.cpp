#include "core/base/json.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_files.h"
#include "core/corpus/source_annotation.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class AnnotationReadersTest : public QObject {
    Q_OBJECT

    /// Returns "mention=CUI" for each annotation.
    static QStringList formatLinks(const Corpus &corpus)
    {
        QStringList links = corpus.validationErrors;
        for (const Document *document : corpus.getDocumentPointers()) {
            for (const Annotation &annotation : document->annotations)
                links.append(getFragmentText(OffsetMap(document->text), getFragments(annotation)) + '=' +
                             annotation.cui);
        }
        return links;
    }

    Corpus readFileContent(const QString &name, const QByteArray &content)
    {
        return readCorpus(TemporaryDirectory().writeFile(name, content), m_options);
    }

    Corpus readBratContent(const QByteArray &text, const QByteArray &annotations)
    {
        const TemporaryDirectory directory;
        directory.writeFile("n.txt", text);
        directory.writeFile("n.ann", annotations);
        return readCorpus(directory.path(), m_options);
    }

    QString getReportText() const { return m_options.read.report->formatLines().join('\n'); }
    void skipInvalidInput() { m_options.read.report = std::make_shared<ImportReport>(true); }

    DocumentOptions m_options;

private slots:
    void init() { m_options = {}; }

    void testBratLabelIsNoConcept()
    {
        Corpus corpus = readBratContent("gout, fever", "T1\tDisease 0 4\tgout\nT2\tEX033 6 11\tfever\n");
        QCOMPARE(formatLinks(corpus), (QStringList{"gout=", "fever="}));
        VERIFY_CONTAINS(getReportText(), "no concept id");
        QCOMPARE(resolveConceptIds(corpus, *getTestModel()).noConceptSpanCount, 1);
        QCOMPARE(formatLinks(corpus), (QStringList{"gout=-1", "fever=EX033"}));
    }

    void testBratNormalizationKeepsOboPrefix()
    {
        for (const auto &[reference, cui] : {std::pair{"HP:0001945", "HP:0001945"},
                                             {"HPO:HP:0001945", "HP:0001945"},
                                             {"MeSH:D005334", "D005334"},
                                             {"SNOMEDCT:386661006", "386661006"},
                                             {"CUI:386661006", "386661006"},
                                             {"C0015967", "C0015967"}})
            QCOMPARE(formatLinks(readBratContent("fever", "T1\tX 0 5\tfever\nN1\tReference T1 " +
                                                              QByteArray(reference) + "\tx\n")),
                     QStringList{"fever=" + QString(cui)});
    }

    void testBratKeepsRepeatedNormalizationsAndNotes()
    {
        Corpus corpus = readBratContent(
            "fever gout", "T1\tX 0 5\tfever\nN1\tReference T1 ICD10:R50\tx\nN2\tReference T1 Ex:EX033\tx\n"
                          "#1\tAnnotatorNotes T1\tone\n#2\tAnnotatorNotes T1\ttwo\n"
                          "T2\tX 6 10\tgout\nN3\tReference T2 Ex:A\tx\nN4\tReference T2 Ex:B\tx\n");
        QCOMPARE(formatLinks(corpus), (QStringList{"fever=R50", "gout=A|B"}));
        QCOMPARE(corpus.getDocumentPointers()[0]->annotations[0].comment, "one\ntwo");
        VERIFY_CONTAINS(getReportText(), "further database");
        resolveConceptIds(corpus, *getTestModel());
        QCOMPARE(formatLinks(corpus).first(), "fever=EX033");
    }

    void testBratEventsAreCountedOnce()
    {
        const Corpus corpus =
            readBratContent("gout caused pain", "T1\tX 0 4\tgout\nT2\tCause 5 11\tcaused\nE1\tCause:T2 Agent:T1\n"
                                                "E2\tCause:T2\nA1\tNegation E1\n");
        QCOMPARE(formatLinks(corpus), (QStringList{"gout=", "caused="}));
        QCOMPARE(m_options.read.report->getEntries().first().count, 3);
        QCOMPARE(getReportText().count("events"), 1);
    }

    void testBratReadsDiscontinuousSpan()
    {
        const Corpus corpus = readBratContent("hip and knee pain", "T1\tX 0 3;13 17\thip pain\n");
        QCOMPARE(formatLinks(corpus), QStringList{"hip pain="});
        QCOMPARE(corpus.getDocumentPointers()[0]->annotations[0].span, (Span{0, 17}));
    }

    void testOffsetConventionsAreConverted()
    {
        const QList<std::pair<QByteArray, QByteArray>> cases{
            {"\xEF\xBB\xBFgout now", "1 5"}, {"\xEF\xBB\xBFgout now", "0 4"}, {"😀😀 gout now", "5 9"},
            {"éé gout now", "5 9"},          {"a\r\nb\r\ngout now", "4 8"},   {"a\r\nb\r\ngout now", "6 10"}};
        for (const auto &[text, offsets] : cases)
            QCOMPARE(formatLinks(readBratContent(text, "T1\tX " + offsets + "\tgout\n")), QStringList{"gout="});
        VERIFY_CONTAINS(formatLinks(readBratContent("gout now", "T1\tX 1 5\tgout\n")).value(0), "does not match");
    }

    void testEmptyPubTatorIdSurvivesTrainerJson()
    {
        const QByteArray pubTator = "1|t|Gout\n1|a|Mild.\n1\t0\t4\tGout\tDisease\t\n\n";
        const TemporaryDirectory directory;
        writeCorpus(readFileContent("in.txt", pubTator), directory.filePath("e.json"));
        writeCorpus(readCorpus(directory.filePath("e.json")), directory.filePath("out.txt"));
        QCOMPARE(readFileBytes(directory.filePath("out.txt")), pubTator);
    }

    void testPubTatorMarksSurviveTrailingWhitespace()
    {
        const Corpus corpus =
            readFileContent("p.txt", "1|t|Hip, knee pain\n1\t0\t14\tHip, knee pain\tX\tA\tfragments=0-3;10-14\t \n"
                                     "1\tCatscope\tReview\tIncomplete  \t\t\n");
        QCOMPARE(formatLinks(corpus), QStringList{"Hip pain=A"});
        QVERIFY(!corpus.getDocumentPointers().at(0)->isComplete);
    }

    void testSkipInvalidSkipsOnlyBadRecords()
    {
        const QByteArray pubTator =
            "1|t|Gout\nsplit line\n1\t0\t4\tGout\tX\tA\n\n2|t|Fever\n2\t0\t5\tFever\tX\tB\n2\t1\t3\tzz\tX\tC\n";
        VERIFY_CONTAINS(captureErrorMessage([&] { readFileContent("p.txt", pubTator); }), "p.txt: line 2");
        skipInvalidInput();
        QCOMPARE(formatLinks(readFileContent("p.txt", pubTator)), QStringList{"Fever=B"});
        VERIFY_CONTAINS(getReportText(), "p.txt, line 2");
        VERIFY_CONTAINS(getReportText(), "p.txt, line 7");
    }

    void testReadersUseEncoding()
    {
        m_options.read.encoding = "ISO-8859-1";
        const QStringList expected{"fièvre=A"};
        QCOMPARE(formatLinks(readFileContent("p.txt", "1|t|fi\xE8vre\n1\t0\t6\tfi\xE8vre\tX\tA\n")), expected);
        QCOMPARE(formatLinks(readBratContent("fi\xE8vre", "T1\tX 0 6\tfi\xE8vre\nN1\tReference T1 U:A\tx\n")),
                 expected);
        QCOMPARE(formatLinks(readFileContent(
                     "b.xml", "<?xml version='1.0' encoding='ISO-8859-1'?><collection><document><passage>"
                              "<offset>0</offset><text>fi\xE8vre</text><annotation><infon key='MESH'>A</infon>"
                              "<location offset='0' length='6'/></annotation></passage></document></collection>")),
                 expected);
    }

    void testBioCXmlReadsPassagesSentencesAndRelations()
    {
        const Corpus corpus = readFileContent("b.xml", R"(<?xml version="1.0"?><!DOCTYPE collection SYSTEM "BioC.dtd">
<collection><source/><document><id>7</id>
<passage><infon key="type">title</infon><offset>0</offset><text>Gout.</text>
<annotation id="a"><infon key="MESH">A</infon><location offset="0" length="4"/><text>Gout</text></annotation></passage>
<passage><offset>8</offset><sentence><offset>8</offset><text>No rash.</text></sentence><sentence><offset>17</offset><text>Hip, knee pain.</text>
<annotation id="b"><infon key="identifier">B</infon><location offset="17" length="3"/><location offset="27" length="4"/><text>Hip pain</text></annotation></sentence></passage>
<relation id="r"><infon key="type">causes</infon><node refid="a" role=""/><node refid="b" role=""/></relation>
<relation id="s"><infon key="relation">CID</infon><infon key="Chemical">C</infon><infon key="Disease">A</infon></relation>
</document></collection>)");
        QCOMPARE(formatLinks(corpus), (QStringList{"Gout=A", "Hip pain=B"}));
        const Document &document = *corpus.getDocumentPointers().at(0);
        QCOMPARE(document.name, "7");
        QCOMPARE(document.text, "Gout.   No rash. Hip, knee pain.");
        QVERIFY(document.isComplete);
        QCOMPARE(document.relations, (std::vector<Relation>{{1, 2, "causes"}}));
        QCOMPARE(document.conceptRelations, (std::vector<ConceptRelation>{{"CID", "C", "A"}}));
    }

    void testBioCJsonVariantsAreRead()
    {
        const QByteArray document =
            R"({"id":"1","infons":{},"passages":[{"offset":2000000000,"text":"Gout","annotations":[)"
            R"({"infons":{"identifier":"A"},"text":"Gout","locations":[{"offset":2000000000,"length":4}]}]}]})";
        for (const QByteArray wrapper :
             {R"({"documents":[@,@]})", R"([{"documents":[@]},@])", R"({"PubTator3":[@,@]})", "@\n@\n"})
            QCOMPARE(formatLinks(readFileContent("b.json", QByteArray(wrapper).replace('@', document))),
                     (QStringList{"Gout=A", "Gout=A"}));
    }

    void testBioCXmlRejectsMalformedInput()
    {
        m_options = {.format = DocumentFormat::Annotated, .corpusFormatId = "bioc-xml"};
        VERIFY_CONTAINS(captureErrorMessage([&] { readFileContent("b.xml", "<collection>\n<document><id>1"); }),
                        "at line 2");
        VERIFY_CONTAINS(captureErrorMessage(
                            [&] { readFileContent("b.xml", "<!DOCTYPE collection [<!ENTITY a 'b'>]><collection/>"); }),
                        "entity declarations");
    }

    void testUnvalidatedTrainerRecordsStayOpen()
    {
        const Corpus corpus = readFileContent("e.json", R"({"documents":[
{"text":"gout","annotations":[{"cui":"A","start":0,"end":4,"validated":false}]},
{"text":"gout","annotations":[{"cui":"A","start":0,"end":4,"meta_anns":{"S":{"value":"x","validated":false},"T":{"value":"y"}}}]}]})");
        const auto documents = corpus.getDocumentPointers();
        QVERIFY(!documents.at(0)->isComplete);
        QVERIFY(documents.at(1)->isComplete);
        QCOMPARE(documents[1]->annotations.at(0).suggestedMetaAnnotations.keys(), QStringList{"S"});
        QCOMPARE(documents[1]->annotations[0].metaAnnotations.keys(), QStringList{"T"});
    }

    void testFileWithoutAnnotationsIsNotComplete()
    {
        QVERIFY(!readFileContent("p.txt", "1|t|Gout\n1|a|Mild.\n").getDocumentPointers().at(0)->isComplete);
        QVERIFY(!readFileContent("n.csv", "id,text\n1,gout\n").getDocumentPointers().at(0)->isComplete);
    }

    void testDirectoryOfAnnotationFilesIsOneCorpus()
    {
        const TemporaryDirectory directory;
        directory.writeFile("a.txt", "1|t|Gout\n1\t0\t4\tGout\tX\tA\n");
        directory.writeFile("b/c.pubtator", "2|t|Rash\n2\t0\t4\tRash\tX\tB\n");
        directory.writeFile("other.txt", "A note.");
        QCOMPARE(formatLinks(readCorpus(directory.path(), m_options)), (QStringList{"Gout=A", "Rash=B"}));
        VERIFY_CONTAINS(getReportText(), "other.txt");
    }

    void testOtherFormatsAreRefusedByName()
    {
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {"a.txt", "No O\nchest B-Sign\npain I-Sign\n", "CoNLL"},
            {"a.xml", "<?xml version='1.0'?><xmi:XMI/>", "UIMA XMI"},
            {"a.tsv", "#FORMAT=WebAnno TSV 3.3\n", "WebAnno"},
            {"a.jsonl", R"({"text":"gout","label":[[0,4,"X"]]})", "doccano"},
            {"a.csv", R"("name","start","end","source_value","cui","acc")", "annotate’s CSV"},
            {"a.json", R"({"text":"gout","denotations":[]})", "PubAnnotation"}};
        for (const auto &testCase : cases)
            VERIFY_CONTAINS(captureErrorMessage([&] { readFileContent(std::get<0>(testCase), std::get<1>(testCase)); }),
                            std::get<2>(testCase));
    }
};

CATSCOPE_TEST(AnnotationReadersTest)
#include "annotation_readers_test.moc"
