#include "core/corpus/concept_resolution.h"
#include "core/model/concept_id_resolver.h"
#include "core/model/model_editor.h"
#include "tests/support/core/test.h"

#include <QJsonArray>

using namespace catscope;
using namespace catscope::test;

class ConceptResolutionTest : public QObject {
    Q_OBJECT

    static ModelPtr createModel()
    {
        ModelEditor editor(*getTestModel());
        for (const char *cui : {"D006073", "HP:0001945", "MP:0001945", "HP:0000118", "DOID:162", "MESH:D015738",
                                "386661006", "401.1", "250"})
            editor.addConcept(cui);
        return editor.commit("Added concepts");
    }

    static Corpus createCorpus(const QStringList &ids)
    {
        Corpus corpus;
        Document &document = corpus.collections.emplace_back().documents.emplace_back();
        for (const QString &id : ids)
            document.annotations.push_back({.cui = id});
        return corpus;
    }

    ModelPtr m_model = createModel();

private slots:
    void testResolveIdReturnsModelSpelling()
    {
        const QList<std::pair<QString, QStringList>> spellingsByCui{
            {"D006073",
             {"MESH:D006073", "mesh:d006073", " D006073\u00a0", "MeSH: D006073", "D006073;", "MESH_D006073",
              "http://id.nlm.nih.gov/mesh/D006073"}},
            {"HP:0001945",
             {"hp:0001945", "HP_0001945", "HPO:HP:0001945", "HPO:0001945",
              "http://purl.obolibrary.org/obo/HP_0001945"}},
            {"HP:0000118", {"0000118"}},
            {"MESH:D015738", {"D015738", "MSH:d015738"}},
            {"386661006", {"386661006.0", "3.86661006E8", "3.86661006E+08", "SNOMEDCT_US:386661006", "S-386661006"}},
            {"401.1", {"401.10000000000002", "ICD9CM:401.1"}},
            {"-1", {"", "-", "-1", "MESH:-1", "CUI-less", "NIL", "nan", "-|-"}},
            {"D006073|386661006", {"MESH:D006073;386661006", "D006073, 386661006.0", "d006073+386661006"}},
            {"D006073|-1", {"D006073|-"}}};
        const ConceptIdResolver resolver(*m_model);
        for (const auto &[cui, spellings] : spellingsByCui) {
            for (const QString &spelling : spellings)
                QCOMPARE(spelling + " → " + resolver.resolveId(spelling), spelling + " → " + cui);
        }
    }

    void testResolveIdLeavesAmbiguousAndForeignIdsUnknown()
    {
        const ConceptIdResolver resolver(*m_model);
        for (const QString id : {"0001945", "MP:0000118", "162", "250.0", "MESH:D999999"}) {
            QVERIFY2(resolver.findConcept(id) == noId, qPrintable(id));
            QCOMPARE(resolver.resolveId(id), id);
        }
    }

    void testResolveIdsKeepsUnknownFilterEntries()
    {
        QCOMPARE(ConceptIdResolver(*m_model).resolveIds({"MESH:D006073;X9", "-", "d006073"}),
                 (QStringList{"D006073", "X9"}));
    }

    void testIsSingleConceptRejectsPlaceholdersAndComposites()
    {
        for (const QString id : {"", "-", "-1", "a;b", "a,b", "a|b", "a+b"})
            QVERIFY2(!isSingleConcept(id), qPrintable(id));
        QVERIFY(isSingleConcept("HP:0001945"));
    }

    void testResolveConceptIdsRewritesAndCounts()
    {
        Corpus corpus = createCorpus({"MESH:D006073", "386661006", "NEW", "-", "a;b", "ICD10:R50", ""});
        corpus.collections[0].cuis = {"MESH:D006073"};
        Document &document = corpus.collections[0].documents[0];
        document.annotations[5].sourceJson[equivalentCuisKey] = QJsonArray{"HP_0001945"};
        document.annotations[6].type = "Disease";
        document.conceptRelations = {{"CID", "D015738", "MESH:D006073"}};
        const ConceptResolution resolution = resolveConceptIds(corpus, *m_model);

        QStringList cuis;
        std::ranges::transform(document.annotations, std::back_inserter(cuis), &Annotation::cui);
        QCOMPARE(cuis, (QStringList{"D006073", "386661006", "NEW", "-1", "a|b", "HP:0001945", "-1"}));
        QCOMPARE(corpus.collections[0].cuis, QStringList{"D006073"});
        QCOMPARE(document.conceptRelations[0].fromCui, "MESH:D015738");
        QCOMPARE(resolution.knownIdCount, 3);
        QCOMPARE(resolution.unknownIds, QStringList{"NEW"});
        QCOMPARE(resolution.noConceptSpanCount, 2);
        QCOMPARE(resolution.compositeSpanCount, 1);
    }

    void testResolveConceptIdsRejectsUnknownMajority()
    {
        Corpus corpus = createCorpus({"D006073", "UMLS:C0000001", "UMLS:C0000002"});
        VERIFY_CONTAINS(captureErrorMessage([&] { resolveConceptIds(corpus, *m_model); }),
                        "2 of its 3 concept ids are not in the model, such as UMLS:C0000001");
        QCOMPARE(resolveConceptIds(corpus, *m_model, UnknownIdPolicy::Allow).unknownIds.size(), 2);
    }
};

CATSCOPE_TEST(ConceptResolutionTest)
#include "concept_resolution_test.moc"
