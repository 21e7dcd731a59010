#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/pack/tables_reader.h"
#include "core/terminology/concept_list_reader.h"
#include "core/terminology/type_file_reader.h"
#include "tests/core/terminology/model_build_fixture.h"

using namespace catscope;
using namespace catscope::test;

class TerminologyImportTest : public QObject, private ModelBuildFixture {
    Q_OBJECT

    ModelPtr buildFromFile(const QString &name, const QByteArray &content, const ReadOptions &options = {})
    {
        return buildAndReload({.terminologyPaths = {m_directory.writeFile(name, content)}, .readOptions = options});
    }

    QString writeRf2File(const QString &name, QByteArray rows) const
    {
        const QByteArray columns = name.contains("Concept") ? "definitionStatusId"
                                   : name.contains("Description")
                                       ? "conceptId|languageCode|typeId|term|caseSignificanceId"
                                   : name.contains("Language") ? "refsetId|referencedComponentId|acceptabilityId"
                                                               : "refsetId|referencedComponentId|mapGroup|mapPriority|"
                                                                 "mapRule|mapAdvice|mapTarget";
        rows.prepend("id|effectiveTime|active|moduleId|" + columns + '\n');
        rows.replace("FSN", "900000000000003001").replace("SYN", "900000000000013009");
        return m_directory.writeFile(name, rows.replace('|', '\t').replace("\n", "\r\n"));
    }

    static QByteArray formatUmlsName(const QByteArray &cui, const QByteArray &language, const QByteArray &status,
                                     const QByteArray &sourceAndType, const QByteArray &text)
    {
        return cui + '|' + language + '|' + status + "|L|PF|S|Y|A||||" + sourceAndType + "|1|" + text + "|0|N||\n";
    }

    static QString getCodes(const Model &model, const QString &mapName, const QString &cui)
    {
        const auto index = std::size_t(model.getTables().ontologies.indexOf(mapName));
        return toQString(model.getTables().mappedCodes.at(index)[model.findConcept(cui)]);
    }

private slots:
    void testReformattedIdIsRestoredOrRejected_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("expectedId"); // Empty if the row is invalid.
        const std::initializer_list<std::pair<const char *, const char *>> cases{{"73211009.0", "73211009"},
                                                                                 {"73211009,00", "73211009"},
                                                                                 {"73,211,009", "73211009"},
                                                                                 {"73 211 009", "73211009"},
                                                                                 {"7.3211009E7", "73211009"},
                                                                                 {"7.3211009e+07", "73211009"},
                                                                                 {"428.0", "428.0"},
                                                                                 {"1E50", "1E50"},
                                                                                 {"1E32.0", "1E32.0"},
                                                                                 {"0012", "0012"},
                                                                                 {"7.32E+07", ""},
                                                                                 {"1E+15", ""},
                                                                                 {"428,1", ""},
                                                                                 {"73.211.009", ""},
                                                                                 {"900000000000207008.0", ""},
                                                                                 {"#REF!", ""},
                                                                                 {"#DIV/0!", ""},
                                                                                 {"#####", ""},
                                                                                 {"2-Sep", ""},
                                                                                 {"７３２１１００９", "73211009"},
                                                                                 {"73\u202f211\u202f009", "73211009"}};
        for (const auto &[cell, id] : cases)
            QTest::newRow(cell) << QByteArray(cell) << id;
    }

    void testReformattedIdIsRestoredOrRejected()
    {
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, expectedId);
        const QByteArray table = "cui,name\n\"" + cell + "\",Diabetes\nC2,Gout\n";
        if (!expectedId.isEmpty()) {
            QCOMPARE(toQString(buildFromFile("c.csv", table)->getCui(0)), expectedId);
            return;
        }
        VERIFY_CONTAINS(captureBuildError("c.csv", table), "c.csv: line 2, “" + QString::fromUtf8(cell) + "”");
        QCOMPARE(
            formatConceptSummaries(*buildFromFile("c.csv", table, {.report = std::make_shared<ImportReport>(true)})),
            QStringList{"C2: ; gout=A; ; "});
        VERIFY_CONTAINS(m_summary, "Skipped 1 row as invalid");
    }

    void testFloatParentsResolveToConcepts()
    {
        QCOMPARE(formatConceptSummaries(*buildFromFile(
                     "c.csv", "cui,name,parent\n7,Gout,12.0\n12,Arthritis,64572001.0\n64572001,Disease,\n")),
                 (QStringList{"7: ; gout=A; ; 12", "12: ; arthritis=A; ; 64572001", "64572001: ; disease=A; ; "}));
        VERIFY_CONTAINS(captureBuildError("c.csv", "cui,name\n161.0,Paracetamol\n1191.0,Aspirin\n"), "line 2, “161.0”");

        ModelEditor editor(*buildFromFile("c.csv", "cui,name\n7,Gout\n12,Arthritis\n"));
        loadHierarchy(editor, m_directory.writeFile("h.csv", "cui,parent\nSNOMED:7,12.0\n12,\n"));
        QCOMPARE(formatConceptSummaries(editor.getWorkingCopy()).first(), "7: ; gout=A; ; 12");
    }

    void testPrefixedIdExtendsExistingConcept()
    {
        const ModelPtr model =
            buildAndReload({.baseModel = getTestModel(),
                            .terminologyPaths = {m_directory.writeFile("c.csv", "cui,name\nMESH:EX025,Podagra\n")}});
        QCOMPARE(annotateText(*model, "podagra"), QStringList{"podagra=EX025"});
        VERIFY_CONTAINS(m_summary, "read as the plain id (c.csv, line 2, “MESH:EX025”)");
    }

    void testColumnAndEncodingOptionsApply()
    {
        const QByteArray table = "code;str\nC1;M\xE9ni\xE8re disease\n";
        VERIFY_CONTAINS(captureBuildError("c.csv", table), "c.csv");
        QCOMPARE(formatConceptSummaries(
                     *buildFromFile("c.csv", table, {.encoding = "ISO-8859-1", .columns = {{"name", "str"}}})),
                 QStringList{"C1: ; ménière~disease=A; ; "});
    }

    void testDecomposedNameMatchesComposedText()
    {
        QCOMPARE(annotateText(*buildFromFile("c.csv", "cui,name\nA,fie\u0300vre\n"), "une fièvre"),
                 QStringList{"fièvre=A"});
    }

    void testNonAsciiNamesStayWholeAndDistinct_data()
    {
        QTest::addColumn<bool>("usesSpacy");
        QTest::newRow("regex") << false;
        QTest::newRow("spaCy") << true;
    }

    void testNonAsciiNamesStayWholeAndDistinct()
    {
        QFETCH(const bool, usesSpacy);
        const PackFiles fixture(getTestDataPath("medcat/v1.zip"));
        for (const QString &member : fixture.listMembersIn("en_tiny/"))
            m_directory.writeFile(member, fixture.read(member));
        const QString path = m_directory.writeFile(
            "c.csv",
            "cui,name\nA,κ-chain disease\nB,λ-chain disease\nC,Ödem\nD,œsophagite\nE,fièvre\nF,CD20+\nG,CD20-\n");
        const ModelPtr model =
            buildAndReload({.terminologyPaths = {path},
                            .spacyModelDirectory = usesSpacy ? m_directory.filePath("en_tiny") : QString()});
        QCOMPARE(annotateText(*model, "A λ-chain disease and κ-chain disease with ödem and Œsophagite and fièvre"),
                 (QStringList{"λ-chain disease=B", "κ-chain disease=A", "ödem=C", "Œsophagite=D", "fièvre=E"}));
        QCOMPARE(annotateText(*model, "chain disease, dem, sophagite"), QStringList());
        VERIFY_CONTAINS(m_summary, "Check 2 names: the model’s tokenizer drops");
        VERIFY_CONTAINS(m_summary, "(first in c.csv, line 7)");

        // A trained model keeps its tokenizer.
        buildAndReload({.baseModel = getTestModel(), .terminologyPaths = {path}});
        VERIFY_CONTAINS(m_summary, "Check 6 names: the model’s tokenizer drops");
    }

    void testUmlsSourceGivesItsPreferredTerm()
    {
        const QString path = m_directory.writeFile(
            "source/MRCONSO.RRF", formatUmlsName("C1", "ENG", "P", "MSH|MH", "Dyspnea") +
                                      formatUmlsName("C1", "ENG", "P", "SNOMEDCT_US|SY", "Dyspnea") +
                                      formatUmlsName("C1", "ENG", "S", "SNOMEDCT_US|PT", "Breathlessness") +
                                      formatUmlsName("C2", "ENG", "S", "SNOMEDCT_US|SY", "Itch"));
        QCOMPARE(
            formatConceptSummaries(*buildAndReload({.terminologyPaths = {path}, .filter = {"en", {"SNOMEDCT_US"}}})),
            (QStringList{"C1: Breathlessness; breathlessness=P dyspnea=A; ; ", "C2: Itch; itch=P; ; "}));
        QCOMPARE(buildAndReload({.terminologyPaths = {path}})->getPreferredName(0), "Dyspnea");
    }

    void testLanguageCodesSelectUmlsLanguages()
    {
        const QStringList pairs = u"eu:BAQ zh:CHI cs:CZE da:DAN nl:DUT en-GB:ENG et:EST fi:FIN fr:FRE de:GER el:GRE "
                                  "he:HEB hu:HUN is:ISL it:ITA ja:JPN ko:KOR lv:LAV lt:LIT no:NOR nb:NOR pl:POL pt:POR "
                                  "ru:RUS hr:SCR es:SPA sv:SWE tr:TUR uk:UKR ar:ARA"_s.split(' ');
        for (const QString &pair : pairs) {
            const ReleaseFilter filter{pair.section(':', 0, 0)};
            for (const QString &otherPair : pairs)
                QVERIFY2(filter.acceptsLanguage(otherPair.right(3).toStdString()) ==
                             (otherPair.right(3) == pair.right(3)),
                         qPrintable(pair + ' ' + otherPair));
        }
    }

    void testUmlsPartsAreJoinedAtAnyOffset()
    {
        const QByteArray firstLine = formatUmlsName("C1", "ENG", "P", "MSH|MH", "Itch");
        const QByteArray names = firstLine + formatUmlsName("C2", "ENG", "P", "MSH|MH", "Sign");
        m_directory.writeFile("parts/MRREL.RRF.aa", "C1|A1|AUI|PAR|C2|A5|AUI|inverse_isa|R1||MSH|MSH|||N||\n");
        for (const qsizetype offset :
             {firstLine.size() - 1, firstLine.size(), firstLine.size() + 1, names.size() - 9}) {
            const QString path = m_directory.writeFile("parts/MRCONSO.RRF.aa", names.left(offset));
            m_directory.writeFile("parts/MRCONSO.RRF.ab", names.mid(offset));
            QCOMPARE(formatConceptSummaries(*buildAndReload({.terminologyPaths = {path}})),
                     (QStringList{"C1: Itch; itch=P; ; C2", "C2: Sign; sign=P; ; "}));
        }
        VERIFY_CONTAINS(captureBuildError("parts/MRCONSO.RRF.ad", firstLine), "the part “ac” before it is missing");
    }

    void testSnomedTranslationTakesPreferredSynonym()
    {
        writeRf2File("sv/Terminology/sct2_Concept_Snapshot_SE_20240101.txt", "1|20240101|1|9|9\n2|20240101|1|9|9\n");
        writeRf2File("sv/Terminology/sct2_Description_Snapshot-sv_SE_20240101.txt",
                     "11|20240101|1|9|1|en|FSN|Cough (finding)|9\n12|20240101|1|9|1|sv|SYN|hostning|9\n"
                     "13|20240101|1|9|1|sv|SYN|hosta|9\n21|20240101|1|9|2|sv|SYN|gikt|9\n");
        writeRf2File("sv/Refset/der2_cRefset_LanguageSnapshot-sv_SE_20240101.txt",
                     "a|20240101|0|9|5|12|900000000000548007\nb|20240101|1|9|5|12|900000000000549004\n"
                     "c|20240101|1|9|5|13|900000000000548007\n");
        QCOMPARE(formatConceptSummaries(
                     *buildAndReload({.terminologyPaths = {m_directory.filePath("sv")}, .filter = {"sv"}})),
                 (QStringList{"1: hosta; hosta=P hostning=A; finding; ", "2: gikt; gikt=P; ; "}));
    }

    void testSnomedFullReleaseCombinesWithSnapshotExtension()
    {
        writeRf2File("mixed/base/sct2_Concept_Full_INT_20240101.txt",
                     "1|20200101|1|9|9\n3|20200101|1|9|9\n3|20230101|0|9|9\n");
        writeRf2File("mixed/base/sct2_Description_Full-en_INT_20240101.txt",
                     "11|20200101|1|9|1|en|SYN|Itch|9\n31|20200101|1|9|3|en|SYN|Retired|9\n");
        writeRf2File("mixed/extension/sct2_Concept_Snapshot_INT_20240401.txt", "2|20240401|1|9|9\n");
        writeRf2File("mixed/extension/sct2_Concept_Full_INT_20240401.txt", "2|20240401|1|9|9\n");
        writeRf2File("mixed/extension/sct2_Description_Snapshot-en_INT_20240401.txt",
                     "21|20240401|1|9|2|en|SYN|Gout|9\n");
        QCOMPARE(formatConceptSummaries(*buildAndReload({.terminologyPaths = {m_directory.filePath("mixed")}})),
                 (QStringList{"1: Itch; itch=P; ; ", "2: Gout; gout=P; ; "}));
        VERIFY_CONTAINS(m_summary, "is read instead (mixed/extension/sct2_Concept_Full_INT_20240401.txt)");
    }

    void testOboMergesStanzasAndAppliesDefaultNamespace()
    {
        const ModelPtr model = buildFromFile("x.obo", R"(default-namespace: sign
[Term]
id: X:1
name: itch {note="seen ! twice", by="x {y}"} ! a comment
[Term]
id: X:2
name: N-{2-ethyl}amide
namespace: drug
is_a: X:1 {gci_relation="part_of", gci_filler="X:9"}
[Term]
id: X:3
name: vapours
[Term]
id: X:3
is_obsolete: true
[Term]
id: X:1
synonym: "pruritus" EXACT []
is_a: X:0
)");
        QCOMPARE(formatConceptSummaries(*model).first(), "X:1: itch; itch=P pruritus=A; sign; X:0");
        QCOMPARE(formatConceptSummaries(*model).size(), 2);
        QCOMPARE(model->getPreferredName(1), "N-{2-ethyl}amide");
        QCOMPARE(model->getHierarchy().countEdges(), 1U);
        VERIFY_CONTAINS(m_summary, "only under a condition (x.obo, line 9)");
    }

    void testUnreadableVectorWordsAreSkippedAndCounted()
    {
        for (const QByteArray content :
             {"4 2\nitch 1 0\nat a@b.org 0 1\nna\xC3 1 1\ngout 0 1\n", ". . 1 1\nitch 1 0\nna\xC3 1 1\ngout 0 1\n"}) {
            const ReadOptions options;
            const std::vector<VocabularyWord> words = readWordVectors(m_directory.writeFile("v.txt", content), options);
            QCOMPARE(words.size(), 2U);
            QCOMPARE(words.back().word, "gout");
            VERIFY_CONTAINS(formatMessages(options.report->formatEntries()),
                            "Skipped 1 row: a word that contains spaces");
            VERIFY_CONTAINS(formatMessages(options.report->formatEntries()),
                            "Skipped 1 row: a word that is not valid UTF-8");
        }
    }

    void testConceptListFormatsGiveSameConcepts()
    {
        const Model &model = *getTestModel();
        const std::vector expectedIds{model.findConcept(u"EX001"_s), model.findConcept(u"EX002"_s)};
        for (const QByteArray content :
             {"EX001,ex002,NONE9", "EX001\nEX002; NONE9\n", R"( ["EX001", {"cui": "EX002"}, 9])",
              "name,cui\na,EX001\nb,MESH:EX002\nc,NONE9\n"}) {
            const ReadOptions options;
            QCOMPARE(readConceptList(m_directory.writeFile("keep.csv", content), model, options), expectedIds);
            VERIFY_CONTAINS(formatMessages(options.report->formatEntries()),
                            "Skipped 1 concept: it is not in the model");
        }
    }

    void testTypeTableSplitsListsAndReportsMissingTypes()
    {
        ModelEditor editor(*buildFromFile("c.csv", "cui,name,type_ids\n1001,Itch,OLD\n1002,Gout,OLD\n1003,Cough,\n"));
        const ReadOptions options;
        const QString path = m_directory.writeFile(
            "t.csv", "cui,type_id\n1001.0,T1;T2\n1002,#N/A\n1003,\"Amino Acid, Peptide|T3, T4\"\n9,T1\n");
        QCOMPARE(assignTypesFromFile(editor, path, {}, options), 2);
        QCOMPARE(formatConceptSummaries(editor.getWorkingCopy()),
                 (QStringList{"1001: ; itch=A; T1 T2; ", "1002: ; gout=A; OLD; ",
                              "1003: ; cough=A; Amino Acid, Peptide T3 T4; "}));
        const QString report = formatMessages(options.report->formatEntries());
        VERIFY_CONTAINS(report, "no type (t.csv, line 3)");
        VERIFY_CONTAINS(report, "not in the model (t.csv, line 5, “9”)");
    }

    void testTypeLimitIsCheckedBeforeEditing()
    {
        QByteArray table = "cui,type_id\n";
        for (std::size_t type = 0; type <= maxTypeCount; ++type)
            table += (type % 1000 == 0 ? "\nEX001,T" : "|T") + QByteArray::number(type);
        ModelEditor editor(*getTestModel());
        VERIFY_CONTAINS(
            captureErrorMessage([&] { assignTypesFromFile(editor, m_directory.writeFile("t.csv", table)); }),
            "t.csv: would give the model more than the limit");
        QCOMPARE(editor.getWorkingCopy().getTypes().size(), getTestModel()->getTypes().size());
    }

    void testExtendedMapKeepsLatestActiveCodesInOrder()
    {
        const QString concepts = m_directory.writeFile("c.csv", "cui,name\n1001,Itch\n1002,Gout\n");
        const QString path = writeRf2File("der2_iisssccRefset_ExtendedMapFull.txt",
                                          "a|20200101|1|9|447562003|1001|2|1|TRUE|\"x|B02\n"
                                          "b|20230101|1|9|447562003|1001|1|1|TRUE||A01\n"
                                          "b|20200101|1|9|447562003|1001|1|1|TRUE||OLD\n"
                                          "c|20200101|1|9|447562003|1002|1|1|TRUE||GONE\n"
                                          "c|20230101|0|9|447562003|1002|1|1|TRUE||GONE\n"
                                          "d|20200101|1|9|447562003|1002|1|1|TRUE||\n"
                                          "e|20200101|1|9|1126441000000105|1002|1|1|TRUE||W90.1\n"
                                          "f|20200101|1|9|447562003|1009|1|1|TRUE||Z00\n");
        const ModelPtr model =
            buildAndReload({.terminologyPaths = {concepts},
                            .codeMaps = {{"icd10", {path}}, {"opcs4", {path}}, {"own", {path}, "1126441000000105"}}});
        QCOMPARE(getCodes(*model, "icd10", "1001"), R"(["A01","B02"])");
        QCOMPARE(getCodes(*model, "icd10", "1002"), "");
        QCOMPARE(getCodes(*model, "opcs4", "1002"), R"(["W90.1"])");
        QCOMPARE(getCodes(*model, "own", "1002"), R"(["W90.1"])");
        VERIFY_CONTAINS(m_summary, "icd10 codes for 1 concept");
        const auto captureMapError = [&](const QString &name) {
            return captureErrorMessage(
                [&] { buildModel({.terminologyPaths = {concepts}, .codeMaps = {{name, {path}}}}); });
        };
        VERIFY_CONTAINS(captureMapError("own"), "the reference sets are 447562003, 1126441000000105");
        VERIFY_CONTAINS(captureMapError("cui"), "cannot name a code map");
    }

    void testBuildCommandAttachesCodeTable()
    {
        PackFiles files(getTestPackPath());
        const QString member = layout::configDirectory + "general/" + layout::dataFile;
        pickle::Document general = files.readPickle(member);
        general.setDictItem(general.getRoot().getRef(), "map_to_other_ontologies",
                            general.addContainer(pickle::Kind::List));
        files.put(member, general.serialize());
        const QString outputPath = m_directory.filePath("mapped.zip");
        const QString table =
            m_directory.writeFile("m.csv", "CUI;ICD-9\nEX025;274.0\nex025;\"274.9, 274.0\"\nNONE;1\n");
        const CliResult result =
            runCli({"build", "-m", writeZip(m_directory, files), "--map", "icd9=" + table, "-o", outputPath});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        VERIFY_CONTAINS(result.standardError, "a concept that is not in the model (" + table + ", line 4");
        const QByteArray output = runCli({"annotate", "-m", outputPath, "-"}, R"({"text": "gout"})").standardOutput;
        QCOMPARE(jsonToStringList(parseJson(output)["entities"]["0"]["icd9"]), (QStringList{"274.0", "274.9"}));
        QCOMPARE(runCli({"build", "-m", outputPath, "--map", table, "-o", outputPath}).exitCode, 2);
    }
};

CATSCOPE_TEST(TerminologyImportTest)
#include "terminology_import_test.moc"
