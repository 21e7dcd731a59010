#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/project/versions.h"
#include "core/terminology/model_builder.h"
#include "core/terminology/type_assignment.h"
#include "tests/core/terminology/model_build_fixture.h"

#include <KCompressionDevice>
#include <QRandomGenerator>
#include <QtEndian>

using namespace catscope;
using namespace catscope::test;

class BuildingTest : public QObject, private ModelBuildFixture {
    Q_OBJECT

private slots:
    void testConceptTableImportMatchesMedCat()
    {
        const ModelPtr model = buildAndReload(
            {.terminologyPaths = {
                 m_directory.writeFile("parents.csv", "cui,parent\nc1,c2\n"),
                 m_directory.writeFile("types.csv", "type_id,name\nt1,Finding\n"),
                 m_directory.writeFile("c.csv",
                                       "My list\n\nCUI;Name;Name Status;type_ids;description\n"
                                       "c1;Heart attack|MI;n;t1;\nc1;Heart attack (disorder);P;T2;A blocked artery\n"
                                       "C2;MI;;;\nC3;12;P;;\nC4;NA;P;;\n;Orphan;P;;\n")}});
        QCOMPARE(formatConceptSummaries(*model),
                 (QStringList{"C1: Heart attack; heart~attack=P heart~attack~disorder=P mi=N; Finding T2; C2",
                              "C2: ; mi=A; ; "}));
        QCOMPARE(model->getDescription(0), "A blocked artery");
        VERIFY_CONTAINS(m_summary, "Skipped 1 row: a name with too few letters from a to z (c.csv, line 7)");
        VERIFY_CONTAINS(m_summary, "no name, or one such as “NA”");
        VERIFY_CONTAINS(m_summary, "no id (c.csv, line 9)");
        QCOMPARE(annotateText(*model, "A heart attack."), QStringList{"heart attack=C1"});
    }

    void testOboImportKeepsExactSynonymsAndMapsBranchesToTypes()
    {
        const QByteArray obo = "format-version: 1.2\n\n[Term]\nid: X:1\nname: disease\n\n[Term]\nid: X:2\nname: "
                               "infection ! a comment\nis_a: X:1 ! disease\n\n"
                               "[Term]\nid: X:3\nname: common cold {source=\"a\"}\ndef: \"A \\\"mild\\\" illness.\" "
                               "[url:x]\nsynonym: \"coryza\" EXACT []\n"
                               "synonym: \"sniffles\" RELATED []\nis_a: X:2 {is_inferred=\"true\"}\n\n[Term]\nid: "
                               "X:4\nname: vapours\nis_obsolete: true\n\n"
                               "[Typedef]\nid: part_of\nname: part of\n";
        KCompressionDevice gzipFile(m_directory.filePath("x.obo.gz"), KCompressionDevice::GZip);
        QVERIFY(gzipFile.open(QIODevice::WriteOnly));
        gzipFile.write(obo);
        gzipFile.close();
        const ModelPtr model = buildAndReload({.terminologyPaths = {m_directory.filePath("x.obo.gz")}});
        QCOMPARE(formatConceptSummaries(*model),
                 (QStringList{"X:1: disease; disease=P; ; ", "X:2: infection; infection=P; infection; X:1",
                              "X:3: common cold; common~cold=P coryza=A; infection; X:2"}));
        QCOMPARE(model->getDescription(2), "A \"mild\" illness.");
        VERIFY_CONTAINS(m_summary, "Skipped 1 row: an obsolete term");
        VERIFY_CONTAINS(m_summary, "1 inexact synonym");
    }

    void testUmlsImportFiltersByLanguageAndSource()
    {
        const QString mrconsoPath = m_directory.writeFile(
            "META/MRCONSO.RRF", "C01|ENG|S|L2|PF|S2|Y|A2||||MSH|ET|D1|Pyrexia|0|N||\n"
                                "C01|ENG|P|L1|PF|S1|N|A1||||MSH|MH|D1|Fever|0|N|256|\n"
                                "C01|DUT|P|L3|PF|S3|Y|A3||||MSHDUT|MH|D1|Koorts|3|N||\n"
                                "C01|ENG|S|L4|PF|S4|Y|A4||||MSH|ET|D1|Ague|0|O||\n"
                                "C02|ENG|P|L5|PF|S5|Y|A5||||NCI|PT|N1|Sign \"or\" symptom|0|N||\n");
        m_directory.writeFile("META/MRSTY.RRF", "C01|T184|A2.2.2|Symptom|AT1||\nC09|T047|B2.2|Disease|AT2||\n");
        m_directory.writeFile(
            "META/MRREL.RRF",
            "C01|A1|AUI|PAR|C02|A5|AUI|inverse_isa|R1||NCI|NCI|||N||\nC02|A5|AUI|CHD|C01|A1|AUI|isa|R2||NCI|NCI|||N||\n"
            "C02|A5|AUI|PAR|C01|A1|AUI|has_part|R3||NCI|NCI|||N||\n");
        m_directory.writeFile("META/MRDEF.RRF",
                              "C01|A1|AT3||MSH|A raised temperature.|N||\nC01|A3|AT4||MSHDUT|Verhoging.|N||\n");
        const ModelPtr englishModel = buildAndReload({.terminologyPaths = {mrconsoPath}});
        QCOMPARE(formatConceptSummaries(*englishModel),
                 (QStringList{"C01: Fever; fever=P pyrexia=A; Symptom; C02",
                              "C02: Sign \"or\" symptom; sign~or~symptom=P; ; "}));
        QCOMPARE(englishModel->getDescription(0), "A raised temperature.");
        VERIFY_CONTAINS(m_summary, "1 row: suppressed in UMLS (META/MRCONSO.RRF, line 4)");
        QCOMPARE(formatConceptSummaries(
                     *buildAndReload({.terminologyPaths = {m_directory.filePath("META")}, .filter = {"ENG", {"msh"}}})),
                 QStringList{"C01: Fever; fever=P pyrexia=A; Symptom; "});
        QCOMPARE(formatConceptSummaries(*buildAndReload({.terminologyPaths = {mrconsoPath}, .filter = {"nl"}})),
                 QStringList{"C01: Koorts; koorts=P; Symptom; C02"});
        VERIFY_CONTAINS(formatMessages({captureErrorMessage(
                            [&] { buildAndReload({.terminologyPaths = {mrconsoPath}, .filter = {"fr"}}); })}),
                        "5 rows: another language");
    }

    void testSnomedImportKeepsComponentsActiveInLatestRow()
    {
        const auto writeRf2File = [this](const QString &name, QByteArray rows) {
            m_directory.writeFile("rf2/" + name, rows.replace('|', '\t').replace("\n", "\r\n"));
        };
        const QByteArray conceptHeader = "id|effectiveTime|active|moduleId|definitionStatusId\n";
        writeRf2File("Snapshot/Terminology/sct2_Concept_Snapshot_INT_20200131.txt",
                     conceptHeader + "1|20020131|1|9|9\n2|20020131|1|9|9\n3|20020131|1|9|9\n");
        writeRf2File("Extension/sct2_Concept_Snapshot_XX_20210131.txt", conceptHeader + "3|20210131|0|9|9\n");
        writeRf2File("Delta/sct2_Concept_Delta_INT_20220131.txt", conceptHeader + "1|20220131|0|9|9\n");
        writeRf2File(
            "Snapshot/Terminology/sct2_Description_Snapshot-en_INT_20200131.txt",
            "id|effectiveTime|active|moduleId|conceptId|languageCode|typeId|term|caseSignificanceId\n"
            "11|20020131|1|9|1|en|900000000000003001|Abscess "
            "(disorder)|9\n12|20020131|1|9|1|en|900000000000013009|\"Boil\"|9\n"
            "13|20020131|0|9|1|en|900000000000013009|Imposthume|9\n21|20020131|1|9|2|en|900000000000003001|Disease "
            "(disorder)|9\n"
            "31|20020131|1|9|3|en|900000000000003001|Retired (finding)|9\n");
        writeRf2File(
            "Snapshot/Terminology/sct2_Relationship_Snapshot_INT_20200131.txt",
            "id|effectiveTime|active|moduleId|sourceId|destinationId|relationshipGroup|typeId|characteristicTypeId|"
            "modifierId\n"
            "51|20020131|1|9|1|2|0|116680003|9|9\n52|20020131|0|9|2|1|0|116680003|9|9\n53|20020131|1|9|2|1|0|"
            "363698007|9|9\n");
        const ModelPtr model = buildAndReload({.terminologyPaths = {m_directory.filePath("rf2")}});
        QCOMPARE(formatConceptSummaries(*model),
                 (QStringList{"1: Abscess; abscess=P abscess~disorder=P boil=A; disorder; 2",
                              "2: Disease; disease=P disease~disorder=P; disorder; "}));
        QCOMPARE(model->getTypes().at(0).id, "9090192"); // As in MedCAT's public SNOMED packs.
        VERIFY_CONTAINS(m_summary, "Skipped 2 rows: inactive");
    }

    void testTerminologyErrorsIncludeFileAndCause()
    {
        VERIFY_CONTAINS(captureBuildError("a.csv", "cui,label\nC1,Fever\n"), "a.csv: no column is headed “name”");
        VERIFY_CONTAINS(captureBuildError("b.csv", "cui,name\n1.23457E+14,Fever\n"),
                        "b.csv: line 2, “1.23457E+14”: a spreadsheet seems");
        VERIFY_CONTAINS(captureBuildError("c.obo", "[Term]\nid: X:1\ndef: \"cut o"),
                        "c.obo: line 3: a quote mark is missing");
        VERIFY_CONTAINS(
            captureBuildError("cut/MRCONSO.RRF", "C01|ENG|P|L1|PF|S1|N|A1||||MSH|MH|D1|Fever|0|N||\nC01|ENG"),
            "MRCONSO.RRF: line 2: the number of fields is 2, expected 19");
        VERIFY_CONTAINS(captureBuildError("lone/sct2_Concept_Snapshot_1.txt",
                                          "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\n"),
                        "needs both");
        VERIFY_CONTAINS(captureBuildError("release.zip", "PK"), "unpack it");
    }

    void testWordVectorFormatsParseIdentically()
    {
        QByteArray binary = "2 2\n";
        for (const auto &[word, components] :
             {std::pair("Fever ", std::array{1.0F, -0.5F}), {"\ncough ", {0.0F, 2.0F}}}) {
            QByteArray bytes(8, '\0');
            qToLittleEndian<float>(components.data(), 2, bytes.data());
            binary += word + bytes;
        }
        for (const QString &path : {m_directory.writeFile("medcat.txt", "fever\t9\t1 -0.5\nthe\t99\ncough\t3\t0 2\n"),
                                    m_directory.writeFile("v.bin", binary),
                                    m_directory.writeFile("v.vec", "3 2\nFever 1 -0.5 \nfever 7 7 \ncough 0 2e0 \n"),
                                    m_directory.writeFile("glove.txt", "fever 1 -0.5\r\ncough 0 2")}) {
            const std::vector<VocabularyWord> words = readWordVectors(path);
            QCOMPARE(words.size(), 2U);
            QCOMPARE(words[0].word, "fever");
            QCOMPARE(words[0].vector, (std::vector{1.0F, -0.5F}));
            QCOMPARE(words[1].vector, (std::vector{0.0F, 2.0F}));
            QVERIFY(words[0].count > words[1].count);
        }
        const auto captureReadError = [&](const QString &name, const QByteArray &content) {
            return captureErrorMessage([&] { readWordVectors(m_directory.writeFile(name, content)); });
        };
        VERIFY_CONTAINS(captureReadError("cut.bin", binary.chopped(3)), "promises 2 words but holds 1");
        VERIFY_CONTAINS(captureReadError("a.vec", "a 1 2\nb 1\n"), "a.vec: row 2: the vector has 1 numbers where 2");
        VERIFY_CONTAINS(captureReadError("b.vec", "a 1,5 2\n"), "decimal point");
        VERIFY_CONTAINS(captureReadError("c.vec", "a nan 2\n"), "not finite");
    }

    void testTrainedWordVectorsDisambiguateAndExcludeRareWords()
    {
        const QStringList cardiologyWords =
            QString("valve murmur echo atrium gradient apex diastolic ventricle cardiology systolic pulse aorta")
                .split(' ');
        const QStringList neurologyWords =
            QString("relapse lesion optic numbness gait spinal neurology balance myelin vision tremor nerve")
                .split(' ');
        QRandomGenerator random(1);
        QByteArray documentsCsv = "text\nMr Quillfeather born 19520314 has mitral stenosis\n";
        for (int documentIndex = 0; documentIndex < 80; ++documentIndex) {
            documentsCsv += documentIndex % 2 == 0 ? "19520314 mitral stenosis" : "multiple sclerosis";
            for (int wordIndex = 0; wordIndex < 8; ++wordIndex)
                documentsCsv +=
                    ' ' + (documentIndex % 2 == 0 ? cardiologyWords : neurologyWords)[random.bounded(12)].toUtf8();
            documentsCsv += '\n';
        }
        const BuildRequest request{.terminologyPaths = {m_directory.writeFile(
                                       "ms.csv", "cui,name\nHEART,mitral stenosis|MS\nBRAIN,multiple sclerosis|MS\n")},
                                   .textSource =
                                       createFileDocumentSource({m_directory.writeFile("notes.csv", documentsCsv)})};
        const ModelPtr model = buildAndReload(request);
        QCOMPARE(annotateText(*model, "MS with a murmur at the apex"), QStringList{"MS=HEART"});
        QCOMPARE(annotateText(*model, "MS with a relapse of numbness"), QStringList{"MS=BRAIN"});
        QCOMPARE(model->findWord("quillfeather"), noId);
        QCOMPARE(model->findWord("19520314"), noId);
        QVERIFY(
            std::ranges::equal(buildAndReload(request)->getTables().conceptVectors, model->getTables().conceptVectors));

        const Progress cancelledProgress;
        cancelledProgress.cancel();
        QVERIFY_THROWS_EXCEPTION(OperationCanceled, buildModel(request, cancelledProgress));
    }

    void testExtendingModelPreservesTrainingAndEdits()
    {
        ModelEditor editor(*getTestModel());
        addRawName(editor, editor.getWorkingCopy().findConcept(u"EX022"_s), "tummy bug", NameStatus::Automatic);
        const ModelPtr model =
            buildAndReload({.baseModel = editor.commit("edited"),
                            .terminologyPaths = {m_directory.writeFile(
                                "more.csv", "cui,name,parent\nNEW,Frozen shoulder,EX025\nEX025,Podagra|Gout,\n")}});
        QCOMPARE(annotateText(*model, "A tummy bug, podagra and a frozen shoulder. The echo shows MS with a murmur."),
                 (QStringList{"tummy bug=EX022", "podagra=EX025", "frozen shoulder=NEW", "echo=EX040", "MS=EX002",
                              "murmur=EX038"}));
        QCOMPARE(model->getConceptNames(model->findConcept(u"EX025"_s)).size(),
                 getTestModel()->getConceptNames(model->findConcept(u"EX025"_s)).size() + 1);
        QCOMPARE(findMatchingConcepts(*model, {.ancestor = "gout"}).size(), 2U);
    }

    void testSubsetReconnectsHierarchyAndKeepsSharedNamesAmbiguous()
    {
        const ModelPtr fullModel = buildAndReload(
            {.terminologyPaths = {m_directory.writeFile(
                 "abc.csv", "cui,name,parent\nA,Alpha,\nB,Beta|shared name,A\nC,Gamma|shared name,B\n")}});
        const ModelPtr subsetModel =
            buildAndReload({.baseModel = fullModel, .subsetConcepts = std::vector<ConceptId>{0, 2}});
        QCOMPARE(formatConceptSummaries(*subsetModel),
                 (QStringList{"A: ; alpha=A; ; ", "C: ; gamma=A shared~name=N; ; A"}));
        QCOMPARE(annotateText(*subsetModel, "beta, gamma and a shared name"), QStringList{"gamma=C"});
    }

    void testCyclicHierarchyRoundTripsThroughVersionAndPack()
    {
        ModelEditor editor(*getTestModel());
        QCOMPARE(
            loadHierarchy(editor, m_directory.writeFile(
                                      "h.csv", "cui,parent\nex001,UNKNOWN\nUNKNOWN,EX013\nEX013,EX001\nEX014,EX001\n")),
            "Added 4 is-a links");
        const ModelPtr version = editor.commit("hierarchy");
        writePack(*version, m_directory.filePath("h.zip"));
        for (const ModelPtr &model :
             {ModelEditor::restoreVersion(*getTestModel(), {ModelEditor::serializeDelta(*version, *getTestModel())}),
              readPack(m_directory.filePath("h.zip"))})
            QCOMPARE(std::ranges::count(computeDescendantMask(*model, "EX013"), true), 3);
    }

    void testOpenVersion010Project()
    {
        const QString path =
            m_directory.writeFile("old.catscope", readFileBytes(getTestDataPath("release-0.1.0/review.catscope")));
        const auto project = Project::open(path);
        const ModelPtr model = loadVersion(*project, readPack(getTestDataPath("release-0.1.0/pack.zip")),
                                           project->loadSettings().model.version);
        QCOMPARE(project->loadDecisions(1).at(0).cui, "EX022");
        QCOMPARE(annotateText(*model, "a tummy bug"), QStringList{"tummy bug=EX022"});
        QCOMPARE(model->getTypes().back().name, "A new type");
        QCOMPARE(model->getConfig().linkerOptions, LinkerOptions{.linker = twoStepLinkerId});
    }

    void testBuildCommandMergesFilesAndCreatesSubset()
    {
        const QString packPath = m_directory.filePath("cli.zip");
        const CliResult buildResult =
            runCli({"build", "--concepts", m_directory.writeFile("1.csv", "cui,name\nA,Alpha\nB,Beta\n"),
                    m_directory.writeFile("2.csv", "cui,name,parent\nC,Gamma,B\n"), "-o", packPath});
        VERIFY_CONTAINS(buildResult.standardError, "3 concepts, 3 names, 0 types");
        QCOMPARE(runCli({"types", "-m", packPath, "--descendants", "B=GREEK", "-o", packPath}).exitCode, 0);
        QCOMPARE(runCli({"build", "-m", packPath, "--keep-type", "GREEK", "-o", packPath}).exitCode, 0);
        QCOMPARE(formatConceptSummaries(*readPack(packPath)),
                 (QStringList{"B: ; beta=A; GREEK; ", "C: ; gamma=A; GREEK; B"}));
        QCOMPARE(runCli({"build", "-o", packPath}).exitCode, 2);
        QCOMPARE(runCli({"build", "-m", packPath, "--keep-descendants", "Z", "-o", packPath}).exitCode, 1);
    }
};

CATSCOPE_TEST(BuildingTest)
#include "building_test.moc"
