#include "core/linkers/combined/corpus_shift.h"
#include "core/linkers/combined/registration.h"
#include "core/linking/annotator.h"
#include "core/linking/explanation_text.h"
#include "core/pack/pack_reader.h"
#include "core/terminology/readers.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class CombinedLinkerTest : public QObject {
    Q_OBJECT

    /// Each row is a CUI and its names. A name that starts with "~" is a related synonym.
    static QByteArray formatObo(const QStringList &rows)
    {
        QString obo;
        for (const QString &row : rows) {
            const QStringList fields = row.split('|');
            obo += u"[Term]\nid: %1\nname: %2\n"_s.arg(fields[0], fields[1]);
            for (const QString &name : fields.mid(2))
                obo += name.startsWith('~') ? u"synonym: \"%1\" RELATED []\n"_s.arg(name.mid(1))
                                            : u"synonym: \"%1\" EXACT []\n"_s.arg(name);
        }
        return obo.toUtf8();
    }

    ModelPtr trainOnDocuments(const std::vector<Document> &documents) const
    {
        const Collection collection{.documents = documents};
        ModelEditor editor(*m_model);
        trainModel(editor, {{}, {{collection.getDocumentPointers(), {}}}}, {.isPublicCorpus = true});
        return editor.commit("trained");
    }

    static QString createAbstract(int index)
    {
        return u"We measured plasma glucagon in %1 rats that received the compound. The treated rats developed colitis "
               "and leg pain, whereas the control rats did not. In treated rats the fluid loss was greater than in "
               "control rats. These results suggest that the compound is toxic in rats."_s.arg(index);
    }

    QString explainFirstMention(const QString &text) const
    {
        const std::string utf8 = text.toStdString();
        Annotator annotator(*m_model, m_model->getConfig().linkerOptions);
        Explanation explanation;
        annotator.annotate(utf8, &explanation);
        return formatLinkReason(*m_model, explanation.mentions.at(0), annotator.getTokens().getOffsets());
    }

    TemporaryDirectory m_directory;
    ModelPtr m_model;
    ModelPtr m_abstractModel; ///< Trained on abstracts whose annotators did not mark hormones.

private slots:
    void initTestCase()
    {
        const QString oboPath = m_directory.writeFile(
            "terms.obo", formatObo({"pain|Pain",
                                    "leg-pain|Leg pain",
                                    "neck-pain|Neck pain",
                                    "rash|Rash",
                                    "colitis|Colitis",
                                    "glucagon|Glucagon",
                                    "bursitis|Bursitis",
                                    "speed|Methamphetamine|speed",
                                    "formates|Formates",
                                    "gastritis|Gastritis",
                                    "chronic-gastritis|Chronic gastritis",
                                    "acute-otitis|Acute otitis",
                                    "chronic-otitis|Chronic otitis",
                                    "sjogren|Sjogren syndrome",
                                    "thalassemia|Thalassemia",
                                    "alpha-thalassemia|alpha-Thalassemia",
                                    "behcet|Behcet disease",
                                    "psoriasis|Psoriasis",
                                    "vitamin-a|Vitamin A",
                                    "microcephaly|Microcephaly",
                                    "microglossia|Microglossia",
                                    "macroglossia|Macroglossia",
                                    "microdontia|Microdontia",
                                    "macrodontia|Macrodontia",
                                    "aortic-stenosis|Aortic stenosis",
                                    "ankylosing|Ankylosing spondylitis|AS",
                                    "lung-cancer|Lung cancer",
                                    "colon-cancer|Colon cancer",
                                    "flu-a|Influenza A",
                                    "flu-b|Influenza B",
                                    "broad-thumb|Broad thumb|Wide thumb",
                                    "broad-toe|Broad toe|Wide toe",
                                    "broad-chin|Broad chin",
                                    "cupped-ear|Cupped ear",
                                    "long-eyelashes|Long eyelashes",
                                    "eye-pain|Eye pain",
                                    "myopia|Myopia|~Short sightedness",
                                    "diabetes|Diabetes mellitus|diabetes",
                                    "diabetes-1|Diabetes mellitus, type 1|Type 1 diabetes mellitus",
                                    "burn|Burn injury",
                                    "surgical-loss|Surgical fluid loss",
                                    "fracture|Skull fracture",
                                    "hernia|Hernia, inguinal"}));
        const QString packPath = m_directory.filePath("terms.zip");
        QCOMPARE(runCli({"build", "--concepts", oboPath, "--linker", "combined", "-o", packPath}).exitCode, 0);
        m_model = readPack(packPath);

        std::vector<Document> documents;
        for (int index = 0; index < 30; ++index) {
            documents.push_back(makeAnnotatedDocument("a", createAbstract(index),
                                                      {{"colitis", "colitis", Verdict::Correct},
                                                       {"leg pain", "leg-pain", Verdict::Correct},
                                                       {"fluid loss", "burn", Verdict::Correct}}));
            documents.back().isComplete = true;
        }
        m_abstractModel = trainOnDocuments(documents);
    }

    void testUntrainedModelLinksVariants_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char *name, const QString &text, const QString &expected) {
            QTest::newRow(name) << text << expected;
        };
        addRow("reordered", "Reports pain in the neck.", "pain in the neck=neck-pain");
        addRow("predicate", "The left ear is slightly cupped.", "ear is slightly cupped=cupped-ear");
        addRow("shared noun", "Treated for lung and colon cancer.", "lung=lung-cancer, colon cancer=colon-cancer");
        addRow("shared adjective", "Broad thumbs and toes.", "Broad thumbs=broad-thumb, toes=broad-toe");
        addRow("coordinated letters", "Tested for influenza A and B.", "influenza A=flu-a, B=flu-b");
        addRow("heading", "EARS: mildly cupped.", "cupped=cupped-ear");
        addRow("heading in a compound", "EYES: long lashes", "long lashes=long-eyelashes");
        addRow("adjective", "He is microcephalic.", "microcephalic=microcephaly");
        addRow("learned substitute", "A wide chin.", "wide chin=broad-chin");
        addRow("moved letter", "Has Bechet's disease.", "Bechet's disease=behcet");
        addRow("wrong vowel", "Has psoriesis.", "psoriesis=psoriasis");
        addRow("accent", "Has Sjögren's syndrome.", "Sjögren's syndrome=sjogren");
        addRow("Greek letter", "Carrier of α-thalassemia.", "α-thalassemia=alpha-thalassemia");
        addRow("related synonym", "Mild short sightedness.", "short sightedness=myopia");
        addRow("optional word", "Has type 1 diabetes.", "type 1 diabetes=diabetes-1");
        addRow("short form first", "AS (aortic stenosis). The AS is mild.",
               "AS=aortic-stenosis, aortic stenosis=aortic-stenosis, AS=aortic-stenosis");
        addRow("inverted name", "Hernia, inguinal.", "Hernia, inguinal=hernia");
        addRow("wrapped line", "Some neck\npain today.", "neck\npain=neck-pain");

        addRow("keeps -itis", "The bursa was opened.", "");
        addRow("participle of a name", "He speeded home.", "");
        addRow("noun with the stem", "Scar formation on the form.", "");
        addRow("acute for chronic", "Acute gastritis.", "gastritis=gastritis");
        addRow("macro for micro", "Has macrocephaly.", "");
        addRow("article", "Give one vitamin a week.", "");
        addRow("site without its disorder", "The skull is intact.", "");
        addRow("negation inside", "The ear is not cupped.", "");
        addRow("heading and another noun", "EARS: cupped hands help him hear.", "");
        addRow("neighbouring word", "Aggressive colitis status post surgery.", "colitis=colitis");
        addRow("comma", "A rash on the leg, pain is mild.", "rash=rash, pain=pain");
        addRow("semicolon", "Swollen neck; pain is mild.", "pain=pain");
        addRow("new item", "Site: neck\nPain level: 2", "Pain=pain");
        addRow("new lowercase heading", "site: neck\npain level: 2", "pain=pain");
    }

    void testUntrainedModelLinksVariants()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(annotateText(*m_model, text).join(", "), expected);
    }

    void testExplanationNamesMatchedNameAndTransformations()
    {
        VERIFY_CONTAINS(explainFirstMention("Colitis."), "It matches the name “colitis”.");
        VERIFY_CONTAINS(explainFirstMention("Chins are wide."),
                        "It matches the name “broad chin”: “wide” replaces “broad”, as in other synonyms; “Chins” is a "
                        "form of “chin”; “are” is skipped; the words are in another order.");
        VERIFY_CONTAINS(explainFirstMention("EAR: cupped"), "“EAR” comes from the heading");
        VERIFY_CONTAINS(explainFirstMention("lung and colon cancer"), "“cancer” is shared with a coordinated mention");
        VERIFY_CONTAINS(explainFirstMention("AS (aortic stenosis)"), "defines the abbreviation as “aortic stenosis”");
    }

    void testTrainingAppliesOnlyToSimilarDocuments()
    {
        QCOMPARE(annotateText(*m_abstractModel, createAbstract(99)),
                 (QStringList{"colitis=colitis", "leg pain=leg-pain", "fluid loss=burn"}));
        QCOMPARE(annotateText(*m_abstractModel, "She took glucagon. Estimated fluid loss 20 mL."),
                 QStringList{"glucagon=glucagon"});
    }

    void testUnseenNameKeepsItsPrior()
    {
        QVERIFY(annotateText(*m_abstractModel, createAbstract(99).replace("glucagon", "psoriasis"))
                    .contains("psoriasis=psoriasis"));
    }

    void testSparseRejectionsAffectOnlyTheirSurface()
    {
        std::vector<Document> documents;
        for (int day = 0; day < 40; ++day) {
            documents.push_back(makeAnnotatedDocument("n", u"Walking speed and rash on day %1."_s.arg(day),
                                                      {{"speed", "speed", Verdict::Incorrect}}));
            documents.back().isComplete = false;
        }
        QCOMPARE(annotateText(*trainOnDocuments(documents), "Walking speed, rash and pain in the neck."),
                 (QStringList{"rash=rash", "pain in the neck=neck-pain"}));
    }

    void testCorpusShiftIsDetected()
    {
        const std::string note = "She woke at night with a cough and her husband drove her here. She denies fever. She "
                                 "smokes and drinks a little, lives at home, walks daily, and has never had surgery or "
                                 "any allergy. Her mother had asthma.";
        QVERIFY(differsFromTrainingCorpus(*m_abstractModel, std::vector{note + " " + note + " " + note}));
        QVERIFY(!differsFromTrainingCorpus(*m_abstractModel, std::vector{createAbstract(77).toStdString()}));
        QVERIFY(!differsFromTrainingCorpus(*m_model, std::vector{note}));
    }

    void testTerminologyFilesAreDistinguishedFromDocuments()
    {
        QVERIFY(isTerminologyFile(m_directory.filePath("terms.obo")));
        QVERIFY(isTerminologyFile(m_directory.writeFile("concepts.csv", "cui,name\nC1,Gout\n")));
        QVERIFY(!isTerminologyFile(m_directory.writeFile("notes.csv", "id,name,text\n1,Letter,Has gout.\n")));
        QVERIFY(!isTerminologyFile(m_directory.writeFile("note.txt", "Has gout.\n")));
        QVERIFY(!isTerminologyFile(m_directory.filePath("missing.obo")));
    }

    void testRandomTextGivesDisjointExplainedLinks()
    {
        const QStringList pieces =
            u"pain|neck|leg|ear|cupped|wide|toes|and|of|AS|α|é|'s|1|type|diabetes|,|:|(|)|\n|-|/|."_s.split('|');
        Annotator annotator(*m_model, m_model->getConfig().linkerOptions);
        Random random(1);
        for (int iteration = 0; iteration < 150; ++iteration) {
            std::string text;
            for (std::size_t count = random.drawIndex(90); count > 0; --count)
                text += pieces[qsizetype(random.drawIndex(std::size_t(pieces.size())))].toStdString() +
                        (random.drawIndex(4) == 0 ? "" : " ");
            Explanation explanation;
            int previousEnd = 0;
            for (const LinkedEntity &entity : annotator.annotate(text, &explanation)) {
                QCOMPARE_GE(entity.span.start, previousEnd);
                previousEnd = entity.span.end;
                VERIFY_CONTAINS(formatLinkReason(*m_model, *explanation.findMention(entity.span),
                                                 annotator.getTokens().getOffsets()),
                                "It matches the name");
            }
        }
    }
};

CATSCOPE_TEST(CombinedLinkerTest)
#include "combined_linker_test.moc"
